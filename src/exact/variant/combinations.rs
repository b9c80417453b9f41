//! Cells that all differ and have a known sum.
//!
//! At most 12 sets of digits have one size and one sum, so all of them fit in one vector and are
//! tried at once, each as if it were a tiny house. Three cells that make 7 have one set, 124. If two
//! of the cells lack 4, the third is 4.

use super::domains::Domains;
use crate::board::{Cell, Digit, DigitSet};

const LANES: usize = 16;
const GREATEST_SUM: usize = 45;

/// Some sets of digits, and then empty ones.
pub(super) type Combinations = [DigitSet; LANES];

const NONE: Combinations = [DigitSet::EMPTY; LANES];

/// By size, and then by sum.
static TABLE: [[Combinations; GREATEST_SUM + 1]; Digit::COUNT + 1] = {
    let mut table = [[NONE; GREATEST_SUM + 1]; Digit::COUNT + 1];
    let mut bits = 1;
    while bits <= DigitSet::ALL.bits() {
        let set = DigitSet::from_bits(bits);
        let (lanes, mut lane) = (&mut table[set.len()][set.sum() as usize], 0);
        while !lanes[lane].is_empty() {
            lane += 1;
        }
        lanes[lane] = set;
        bits += 1;
    }
    table
};

static SUMS: [u8; 1 << Digit::COUNT] = {
    let (mut sums, mut bits) = ([0; 1 << Digit::COUNT], 0);
    while bits < sums.len() {
        sums[bits] = DigitSet::from_bits(bits as u16).sum() as u8;
        bits += 1;
    }
    sums
};

/// [`DigitSet::sum`] from a table.
#[inline(always)]
pub(super) fn sum_of(digits: DigitSet) -> i32 {
    SUMS[usize::from(digits.bits())].into()
}

/// The sets of `size` digits that add up to `sum`.
#[inline(always)]
pub(super) fn combinations(size: usize, sum: i32) -> &'static Combinations {
    TABLE[size].get(sum as usize).unwrap_or(&NONE)
}

/// Keeps the digits with which `cells`, which all differ, may hold one of `sets`. Returns the digits
/// that all such sets have and no cell has yet, or `None` if no set fits.
#[inline(always)]
pub(super) fn fit(domains: &mut Domains, cells: &[Cell], sets: &Combinations) -> Option<DigitSet> {
    // For each set: its digits that have a place, that have several, and that fill a cell.
    let (mut once, mut twice, mut taken) = (NONE, NONE, NONE);
    let (mut failed, mut placed) = (NONE, DigitSet::EMPTY);
    for &cell in cells {
        let digits = domains[cell];
        placed |= only_if(digits.is_single(), digits);
        for lane in 0..LANES {
            let own = sets[lane] & digits;
            let single = only_if(own.rest().is_empty(), own);
            failed[lane] |= only_if(own.is_empty(), DigitSet::ALL) | (taken[lane] & single);
            taken[lane] |= single;
            twice[lane] |= once[lane] & own;
            once[lane] |= own;
        }
    }
    let (mut live, mut optional) = (NONE, DigitSet::EMPTY);
    for lane in 0..LANES {
        let fits = (failed[lane] | (sets[lane] - once[lane])).is_empty();
        live[lane] = only_if(fits, sets[lane]);
        optional |= only_if(fits, !sets[lane]);
    }
    if live == NONE {
        return None;
    }
    for &cell in cells {
        let (digits, mut kept) = (domains[cell], DigitSet::EMPTY);
        for lane in 0..LANES {
            let own = live[lane] & digits;
            let free = own - only_if(own.has_several(), taken[lane]);
            let hidden = own - twice[lane];
            kept |= only_if(hidden.is_empty(), free) | only_if(hidden.rest().is_empty(), hidden);
        }
        domains[cell] = kept;
    }
    Some(!optional - placed)
}

/// `digits` or none, without a branch.
#[inline(always)]
pub(super) fn only_if(condition: bool, digits: DigitSet) -> DigitSet {
    DigitSet::from_bits(digits.bits() & u16::from(condition).wrapping_neg())
}
