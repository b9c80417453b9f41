//! The nine digits.

use std::fmt;
use std::num::NonZeroU8;

use super::bit_set::{bit_set, set_operators};

/// A digit from 1 to 9.
///
/// ```
/// use whydoku::Digit;
///
/// assert_eq!(Digit::new(7).map(Digit::get), Some(7));
/// assert_eq!(Digit::new(0), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Digit(NonZeroU8);

impl Digit {
    pub(crate) const COUNT: usize = 9;

    /// The digit of this value, if it is from 1 to 9.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(value) if value.get() <= 9 => Some(Self(value)),
            _ => None,
        }
    }

    /// The value, from 1 to 9.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The digits in ascending order.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    #[inline]
    pub(crate) const fn from_ascii(byte: u8) -> Option<Self> {
        Self::new(byte.wrapping_sub(b'0'))
    }

    #[inline]
    pub(crate) const fn to_ascii(self) -> u8 {
        b'0' + self.get()
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// A set of digits, such as the candidates of a cell. It displays as `358`.
    DigitSet of Digit in u16, iterated by Digits
}

impl DigitSet {
    /// The digits from `least` to `most`, which may lie beyond 1 and 9.
    #[inline]
    pub(crate) fn within(least: i32, most: i32) -> Self {
        let up_to = |value: i32| (1 << value.clamp(0, 9)) - 1;
        Self::from_bits(up_to(most) & !up_to(least - 1))
    }

    /// The value of the lowest member, for arithmetic. It is above 9 if there is none.
    #[inline]
    pub(crate) const fn lowest(self) -> i32 {
        self.bits().trailing_zeros() as i32 + 1
    }

    /// The value of the highest member, or 0 if there is none.
    #[inline]
    pub(crate) const fn highest(self) -> i32 {
        (u16::BITS - self.bits().leading_zeros()) as i32
    }

    /// What the members add up to.
    #[inline]
    pub(crate) const fn sum(mut self) -> i32 {
        let mut sum = 0;
        while let Some(digit) = self.first() {
            (sum, self) = (sum + digit.get() as i32, self.rest());
        }
        sum
    }
}

impl fmt::Display for DigitSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|digit| write!(f, "{digit}"))
    }
}
