//! Writes proofs in the board's own terms.

use super::{Effect, Fact};
use crate::board::{Board, CandidateSet, Cell, Digit, DigitSet, House};
use crate::proof::{self, HouseName, Inference, Lemma, Premise, Proof};

/// A set of candidates of which exactly one holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Truth {
    /// The cell holds some digit.
    Cell(Cell),
    /// The house holds the digit somewhere.
    House(House, Digit),
}

impl Truth {
    /// The truth of each of `cells`.
    pub fn cells(cells: impl IntoIterator<Item = Cell>) -> impl Iterator<Item = Self> {
        cells.into_iter().map(Self::Cell)
    }

    /// The truth of each of `digits` in each of `houses`.
    pub fn houses(
        houses: impl IntoIterator<Item = House>,
        digits: impl Into<DigitSet>,
    ) -> impl Iterator<Item = Self> {
        let digits = digits.into();
        houses.into_iter().flat_map(move |house| digits.iter().map(move |d| Self::House(house, d)))
    }

    /// The members that are still candidates.
    pub fn members(self, board: &Board) -> CandidateSet {
        match self {
            Self::Cell(cell) => board.select(cell, DigitSet::ALL),
            Self::House(house, digit) => board.select(board.cells_of(house), digit),
        }
    }
}

impl From<Truth> for proof::Truth {
    fn from(truth: Truth) -> Self {
        match truth {
            Truth::Cell(cell) => {
                Self::Cell { row: cell.row_number(), column: cell.column_number() }
            }
            Truth::House(house, digit) => Self::House { digit: digit.get(), house: house.into() },
        }
    }
}

impl From<House> for HouseName {
    fn from(house: House) -> Self {
        Self { letter: house.kind().letter(), number: house.number() }
    }
}

impl From<Truth> for Premise {
    fn from(truth: Truth) -> Self {
        Self::Truth(truth.into())
    }
}

/// "If all of `assume` hold, so does each of `show`"; with nothing to show, they cannot all hold.
pub(crate) fn claim(
    assume: impl IntoIterator<Item = Fact>,
    show: impl IntoIterator<Item = Fact>,
    from: impl IntoIterator<Item = impl Into<Premise>>,
) -> Inference {
    Inference {
        assume: assume.into_iter().map(Into::into).collect(),
        show: show.into_iter().map(Into::into).collect(),
        from: from.into_iter().map(Into::into).collect(),
    }
}

/// The lemma that some cell of a deadly `pattern` holds a digit outside it.
pub(crate) fn deadly(pattern: CandidateSet) -> Lemma {
    Lemma::Deadly { pattern: pattern.iter().map(|member| Fact::on(member).into()).collect() }
}

/// The one-lemma proof in which the premises, in this order, refute each fact's opposite.
#[inline(never)]
pub(crate) fn by_propagation(
    effect: &Effect,
    from: impl IntoIterator<Item = impl Into<Premise>>,
) -> Proof {
    Lemma::Propagate(claim([], effect.facts(), from)).into()
}

/// The one-lemma proof in which every way to meet the premises gives the effect.
#[inline(never)]
pub(crate) fn by_cases(
    effect: &Effect,
    from: impl IntoIterator<Item = impl Into<Premise>>,
) -> Proof {
    Lemma::Cases(claim([], effect.facts(), from)).into()
}

/// The one-lemma proof in which the `truths` use up the `links` that cover them.
#[inline(never)]
pub(crate) fn by_count(
    effect: &Effect,
    truths: impl IntoIterator<Item = Truth>,
    links: impl IntoIterator<Item = Truth>,
) -> Proof {
    let links = links.into_iter().map(Into::into).collect();
    Lemma::Count { claim: claim([], effect.facts(), truths), links }.into()
}
