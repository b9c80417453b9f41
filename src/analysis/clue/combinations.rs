//! Sets of combinations: the ways to choose distinct digits for a cage.
//!
//! There are 512 sets of digits, so a set of them is 512 bits. Giving one more cell the digit 3
//! takes every set that lacks a 3 to the set that has it, which is a mask and a shift. Going through
//! the cells forwards and then backwards finds each digit that some combination can be laid out with.

use std::ops::{BitAnd, BitOr, Sub};

use arrayvec::ArrayVec;

use crate::board::{Digit, DigitSet};

/// A set of sets of digits. Bit `n` stands for the set whose own bits are `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Combinations([u64; 8]);

/// For each of the first six digits, the bits of a word whose sets lack it.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// The sets with each sum from 0 to 45.
static BY_SUM: [Combinations; 46] = {
    let mut table = [Combinations::NONE; 46];
    let mut bits = 0;
    while bits < 512 {
        table[DigitSet::from_bits(bits as u16).sum() as usize].0[bits / 64] |= 1 << (bits % 64);
        bits += 1;
    }
    table
};

impl Combinations {
    pub const NONE: Self = Self([0; 8]);
    pub const ALL: Self = Self([u64::MAX; 8]);
    /// The one way to fill no cells.
    const OF_NOTHING: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    /// Those of any size that add up to `sum`.
    pub fn with_sum(sum: i32) -> Self {
        usize::try_from(sum).ok().and_then(|sum| BY_SUM.get(sum)).copied().unwrap_or(Self::NONE)
    }

    /// Those that can be laid out over cells with these `options`.
    pub fn fitting(options: &[DigitSet]) -> Self {
        options.iter().fold(Self::OF_NOTHING, |sets, &digits| sets.extended(digits))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn contains(self, digits: DigitSet) -> bool {
        self.0[usize::from(digits.bits() / 64)] >> (digits.bits() % 64) & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = DigitSet> + Clone {
        (0..).zip(self.0).flat_map(|(index, word): (u16, u64)| {
            let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
            let bits = rests.take_while(|&rest| rest != 0).map(u64::trailing_zeros);
            bits.map(move |bit| DigitSet::from_bits(64 * index + bit as u16))
        })
    }

    /// The members that pass a test.
    pub fn keeping(self, is_kept: impl Fn(DigitSet) -> bool) -> Self {
        self.iter().filter(|&digits| is_kept(digits)).collect()
    }

    /// The digits that every member has.
    pub fn common(self) -> DigitSet {
        self.iter().fold(DigitSet::ALL, |common, digits| common & digits)
    }

    /// Keeps of the `options` of some cells the digits with which a member can be laid out over
    /// them, and says whether any member can be.
    pub fn lay_out(self, options: &mut [DigitSet]) -> bool {
        let mut before = ArrayVec::<Self, { Digit::COUNT }>::new();
        let mut reached = Self::OF_NOTHING;
        for &digits in options.iter() {
            before.push(reached);
            reached = reached.extended(digits);
        }
        let mut wanted = self & reached;
        for (digits, before) in options.iter_mut().zip(before).rev() {
            let mut earlier = Self::NONE;
            for digit in *digits {
                let rests = wanted.taking(digit) & before;
                if rests.is_empty() {
                    digits.remove(digit);
                }
                earlier = earlier | rests;
            }
            wanted = earlier;
        }
        !wanted.is_empty()
    }

    /// Each member with one more digit, which is one of `digits`.
    #[inline]
    fn extended(self, digits: DigitSet) -> Self {
        digits.iter().fold(Self::NONE, |all, digit| all | self.adding(digit))
    }

    /// Each member that lacks `digit`, with it.
    #[inline]
    fn adding(self, digit: Digit) -> Self {
        let bit = 1 << digit.index();
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => self.0.map(|word| (word & lacking) << bit),
            None => std::array::from_fn(|at| {
                if at & (bit / 64) != 0 { self.0[(at ^ (bit / 64)) % 8] } else { 0 }
            }),
        })
    }

    /// Each member that has `digit`, without it.
    #[inline]
    fn taking(self, digit: Digit) -> Self {
        let bit = 1 << digit.index();
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => self.0.map(|word| word >> bit & lacking),
            None => std::array::from_fn(|at| {
                if at & (bit / 64) == 0 { self.0[(at ^ (bit / 64)) % 8] } else { 0 }
            }),
        })
    }

    #[inline]
    fn combine(self, other: Self, operator: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|at| operator(self.0[at], other.0[at])))
    }
}

impl BitAnd for Combinations {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Combinations {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for Combinations {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

impl FromIterator<DigitSet> for Combinations {
    fn from_iter<I: IntoIterator<Item = DigitSet>>(sets: I) -> Self {
        let mut all = Self::NONE;
        for bits in sets.into_iter().map(DigitSet::bits) {
            all.0[usize::from(bits / 64)] |= 1 << (bits % 64);
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn laying_out_keeps_the_digits_of_every_filling(bits: [u16; 3], sum in 6..25) {
            let mut options = bits.map(|bits| DigitSet::from_bits(bits % 512));
            let mut expected = [DigitSet::EMPTY; 3];
            for a in options[0] {
                for b in options[1].without(a) {
                    for c in options[2].without(a).without(b) {
                        if DigitSet::from([a, b, c]).sum() == sum {
                            expected.iter_mut().zip([a, b, c]).for_each(|(set, it)| set.insert(it));
                        }
                    }
                }
            }
            let is_possible = Combinations::with_sum(sum).lay_out(&mut options);
            prop_assert_eq!((is_possible, options), (!expected[0].is_empty(), expected));
        }
    }
}
