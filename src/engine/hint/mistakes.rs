//! Where a player has gone wrong.

use crate::board::{Candidate, Grid, Position};
use crate::step::Fact;

/// Something that a player takes to be so, and is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mistake {
    /// She placed this digit.
    WrongDigit(Candidate),
    /// She struck this candidate, which is its cell's answer.
    Struck(Candidate),
}

impl Mistake {
    /// Whether it is a struck candidate. To name its digit is to give its cell's answer away.
    pub fn is_struck(self) -> bool {
        matches!(self, Self::Struck(_))
    }

    /// What she takes to be so.
    pub fn belief(self) -> Fact {
        match self {
            Self::WrongDigit(candidate) => Fact::on(candidate),
            Self::Struck(candidate) => Fact::off(candidate),
        }
    }

    /// The wrong digits of `position`, then the true candidates struck from it.
    pub(in crate::engine) fn all(position: &Position, solution: &Grid) -> Vec<Self> {
        let wrong = position.digits().entries().filter(|it| solution[it.cell] != Some(it.digit));
        // A candidate that a wrong digit rules out was struck because of it: that is one mistake.
        let allowed = position.unmarked_board();
        let is_struck = |&truth: &Candidate| {
            allowed.has(truth)
                && position.marks().is_some_and(|it| !it[truth.cell].contains(truth.digit))
        };
        let struck = solution.entries().filter(is_struck);
        wrong.map(Self::WrongDigit).chain(struck.map(Self::Struck)).collect()
    }
}
