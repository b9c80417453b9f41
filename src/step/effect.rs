//! What a step does to the board.

use std::fmt;
use std::ops::Not;

use crate::board::{Board, Candidate, CandidateSet};
use crate::proof::Literal;

/// A step either places one digit or removes candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Effect {
    Place(Candidate),
    Eliminate(CandidateSet),
}

impl Effect {
    #[inline]
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Eliminate(candidates) if candidates.is_empty())
    }

    #[inline]
    pub fn placement(&self) -> Option<Candidate> {
        match *self {
            Self::Place(candidate) => Some(candidate),
            Self::Eliminate(_) => None,
        }
    }

    pub fn eliminations(&self) -> CandidateSet {
        match *self {
            Self::Place(_) => CandidateSet::EMPTY,
            Self::Eliminate(candidates) => candidates,
        }
    }

    /// What the effect asserts, one fact a candidate.
    pub fn facts(&self) -> impl Iterator<Item = Fact> + use<> {
        let placed = self.placement().map(Fact::on);
        placed.into_iter().chain(self.eliminations().iter().map(Fact::off))
    }

    // Inlined into a closure, placing a digit loses its vector instructions.
    #[inline(never)]
    pub fn apply(&self, board: &mut Board) {
        match self {
            Self::Place(candidate) => board.place(*candidate),
            Self::Eliminate(candidates) => board.eliminate_all(candidates),
        }
    }
}

impl From<CandidateSet> for Effect {
    #[inline]
    fn from(eliminations: CandidateSet) -> Self {
        Self::Eliminate(eliminations)
    }
}

impl From<Fact> for Effect {
    fn from(Fact { candidate, holds }: Fact) -> Self {
        if holds { Self::Place(candidate) } else { Self::Eliminate(candidate.into()) }
    }
}

/// A candidate holds (is "on") or does not. It displays as `r4c7=5` or `r4c7-5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fact {
    /// The digit and the cell.
    pub candidate: Candidate,
    /// Whether the cell has that digit.
    pub holds: bool,
}

impl Fact {
    /// That the cell has this digit.
    #[inline]
    pub const fn on(candidate: Candidate) -> Self {
        Self { candidate, holds: true }
    }

    /// That the cell does not have this digit.
    #[inline]
    pub const fn off(candidate: Candidate) -> Self {
        Self { candidate, holds: false }
    }
}

impl Not for Fact {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

impl From<Fact> for Literal {
    fn from(Fact { candidate: Candidate { cell, digit }, holds }: Fact) -> Self {
        Self { row: cell.row_number(), column: cell.column_number(), digit: digit.get(), holds }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Literal::from(*self).fmt(f)
    }
}
