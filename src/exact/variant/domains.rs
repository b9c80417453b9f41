//! The digits that each cell may still hold, laid out for loops that the compiler turns into vectors.

use std::ops::{Index, IndexMut};

use crate::board::{Cell, CellSet, DigitSet, Grid, Marks};
use crate::cpu::passing;

/// The 81 cells, rounded up to whole vectors of 16.
const PADDED: usize = 96;

/// A set of digits for each cell. A cell with just one is filled.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Domains([DigitSet; PADDED]);

impl Domains {
    pub const EMPTY: Self = Self([DigitSet::EMPTY; PADDED]);

    pub fn new(marks: &Marks) -> Self {
        let mut domains = Self::EMPTY;
        domains.0[..Cell::COUNT].copy_from_slice(marks);
        domains
    }

    /// Every digit in `cells`, and none elsewhere.
    pub fn covering(cells: CellSet) -> Self {
        let mut domains = Self::EMPTY;
        cells.iter().for_each(|cell| domains[cell] = DigitSet::ALL);
        domains
    }

    /// The digits of the filled cells.
    pub fn grid(&self) -> Grid {
        Grid::from_fn(|cell| self[cell].single())
    }

    /// Each cell's set, combined with its set in `other`.
    #[inline(always)]
    pub fn update(&mut self, other: &Self, combine: impl Fn(DigitSet, DigitSet) -> DigitSet) {
        for index in 0..PADDED {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
    }

    /// The cells whose sets pass a test, which the empty set of the padding must fail.
    #[inline(always)]
    pub fn cells_where(&self, test: impl Fn(DigitSet) -> bool + Copy) -> CellSet {
        let mut bits = 0;
        for (place, run) in self.0.as_chunks::<16>().0.iter().enumerate() {
            bits |= u128::from(passing(run, test)) << (16 * place);
        }
        CellSet::from_bits(bits)
    }

    /// The cells whose sets are not the same in `other`.
    #[inline(always)]
    pub fn differences(mut self, other: &Self) -> CellSet {
        self.update(other, |own, other| own ^ other);
        self.cells_where(|digits| !digits.is_empty())
    }
}

impl Index<Cell> for Domains {
    type Output = DigitSet;

    #[inline(always)]
    fn index(&self, cell: Cell) -> &DigitSet {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Domains {
    #[inline(always)]
    fn index_mut(&mut self, cell: Cell) -> &mut DigitSet {
        &mut self.0[cell.index()]
    }
}

/// For each cell, its peers as [`Domains::covering`] gives them.
pub(super) struct Peers(Vec<Domains>);

impl Peers {
    pub fn new(peers: &[CellSet; Cell::COUNT]) -> Self {
        Self(peers.iter().map(|&cells| Domains::covering(cells)).collect())
    }

    /// Takes `digit`, a set of one, from the peers of `cell`.
    #[inline(always)]
    pub fn strike(&self, domains: &mut Domains, cell: Cell, digit: DigitSet) {
        domains.update(&self.0[cell.index()], |digits, peer| digits - (peer & digit));
    }

    /// Each of `needed` is somewhere in `cells`, so takes it from the cells that see all its places.
    #[inline(always)]
    pub fn lock(&self, domains: &mut Domains, cells: &[Cell], needed: DigitSet) {
        let mut spared = Domains([!needed; PADDED]);
        for &cell in cells {
            let digits = domains[cell];
            spared.update(&self.0[cell.index()], |spared, peer| spared | (digits - peer));
        }
        domains.update(&spared, |digits, spared| digits & spared);
    }
}
