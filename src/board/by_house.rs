//! A small value for each house, laid out so that all houses are worked on at once.

use std::ops::{Index, IndexMut};

use super::{House, HouseSet};
use crate::cpu;

/// The houses, rounded up to whole vectors.
const LANES: usize = 32;

/// A value for each house. Loops over it become vector instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ByHouse<T>([T; LANES]);

impl<T: Copy> ByHouse<T> {
    /// `value` for each house, and `spare` in the lanes that belong to none.
    pub const fn filled(value: T, spare: T) -> Self {
        let mut lanes = [spare; LANES];
        let mut index = 0;
        while index < House::CLASSIC {
            lanes[index] = value;
            index += 1;
        }
        Self(lanes)
    }

    #[inline]
    pub const fn get_mut(&mut self, house: House) -> &mut T {
        &mut self.0[house.index() % LANES]
    }

    /// Combines each value with that of the same house in `others`.
    #[inline]
    pub fn update<U: Copy>(&mut self, others: &ByHouse<U>, combine: impl Fn(T, U) -> T) {
        for (value, &other) in self.0.iter_mut().zip(&others.0) {
            *value = combine(*value, other);
        }
    }

    /// The houses whose value passes `test`, which should have no branch.
    #[inline]
    pub fn houses_where(&self, test: impl Fn(T) -> bool + Copy) -> HouseSet {
        let (halves, _) = self.0.as_chunks::<16>();
        let bits = |half: usize| u32::from(cpu::passing(&halves[half], test)) << (16 * half);
        HouseSet::from_bits(u64::from(bits(0) | bits(1)) & HouseSet::CLASSIC.bits())
    }
}

impl<T> Index<House> for ByHouse<T> {
    type Output = T;

    #[inline]
    fn index(&self, house: House) -> &T {
        &self.0[house.index() % LANES]
    }
}

impl<T: Copy> IndexMut<House> for ByHouse<T> {
    #[inline]
    fn index_mut(&mut self, house: House) -> &mut T {
        self.get_mut(house)
    }
}
