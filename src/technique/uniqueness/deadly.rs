//! Candidates that cannot be the whole story of their cells in a puzzle with one solution.

use crate::technique::prelude::*;

/// Why every way to fill a pattern would give a second solution.
#[derive(Clone, Copy, Debug)]
pub(crate) enum DeadlyShape {
    /// Each house has two of the cells or none, so the two digits can be swapped.
    Loop(DigitSet),
    /// The cells face each other in these two lines, which can trade their three digits.
    Ladder([House; 2]),
    /// Every empty cell has two candidates, and every digit two places in each house that lacks
    /// it, so each cell can switch to its other candidate.
    Grave,
}

/// A deadly pattern, and the candidates of its cells that could break it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadly {
    pub shape: DeadlyShape,
    /// The pattern. All are starting candidates, though some may have gone since.
    pub members: CandidateSet,
    /// The other candidates of its cells, of which at least one holds.
    pub extras: CandidateSet,
    /// The cells that have extras.
    pub roof: CellSet,
}

impl Deadly {
    #[inline]
    pub fn new(board: &Board, shape: DeadlyShape, members: CandidateSet) -> Self {
        let cells = members.cells();
        let extras = CandidateSet::from_fn(|digit| (board.places(digit) & cells) - members[digit]);
        Self { shape, members, extras, roof: extras.cells() }
    }

    /// The rectangle or longer loop of two `digits` in `cells`.
    #[inline]
    pub fn of_pair(board: &Board, cells: CellSet, digits: DigitSet) -> Self {
        Self::new(board, DeadlyShape::Loop(digits), CandidateSet::of(cells, digits))
    }

    /// The members in the roof that are still candidates.
    #[inline]
    pub fn roof_members(&self, board: &Board) -> CandidateSet {
        CandidateSet::from_fn(|digit| board.places(digit) & self.members[digit] & self.roof)
    }
}
