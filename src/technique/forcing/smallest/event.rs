//! One inference of a net: an assumption, or something that follows from those before it.

use std::rc::Rc;

use super::Refutation;
use crate::analysis::clue::Clue;
use crate::technique::prelude::*;

#[derive(Clone)]
pub(super) enum Event {
    Assumed(Candidate),
    /// The truth has only this member left.
    Forced(Candidate, Truth),
    /// What is left of the digit in the first house lies in the second.
    Locked(Digit, [House; 2]),
    /// A naked or hidden pair: two truths, and the cells and digits that are left of them.
    Pair([Truth; 2], CellSet, DigitSet),
    /// An inner net rules out a candidate.
    Refuted(Rc<Refutation>),
    /// The truth has no member left.
    Conflict(Truth),
    Clue(Rc<ClueEvent>),
}

/// What a clue of a variant rules out once its cells have lost some candidates.
pub(super) struct ClueEvent {
    pub clue: Rc<Clue>,
    pub gone: CandidateSet,
    /// None if it can no longer be met.
    pub losses: Option<CandidateSet>,
}

impl ClueEvent {
    /// Few of the candidates that are gone, but enough for the clue to rule out `shows`; or if
    /// that is empty, to fail.
    pub fn needed(&self, root: &Board, shows: CandidateSet) -> CandidateSet {
        let suffices = |gone: CandidateSet| {
            let fillings = self.clue.on(root).map(|it| it.keeping(|cell| !gone.digits_in(cell)));
            let losses = fillings.and_then(|it| it.losses());
            losses.is_none_or(|lost| !shows.is_empty() && (shows - lost).is_empty())
        };
        let cells = self.gone.cells().iter().map(|cell| CandidateSet::of(cell, DigitSet::ALL));
        let parts = cells.chain(self.gone.iter().map(Into::into));
        parts.fold(self.gone, |gone, part| if suffices(gone - part) { gone - part } else { gone })
    }
}

impl Event {
    pub fn is_conflict(&self) -> bool {
        match self {
            Self::Clue(event) => event.losses.is_none(),
            _ => matches!(self, Self::Conflict(_)),
        }
    }

    /// What it adds to the size of a net, in premises.
    #[inline]
    pub fn size(&self) -> u32 {
        match self {
            Self::Assumed(_) => 0,
            Self::Forced(..) | Self::Conflict(_) => 1,
            Self::Locked(..) | Self::Clue(_) => 2,
            Self::Pair(..) => 3,
            Self::Refuted(inner) => inner.size() + 1,
        }
    }

    /// What it rules out, if it is a locked candidate or a pair.
    pub fn targets(&self, board: &Board) -> CandidateSet {
        match *self {
            Self::Locked(digit, [base, cover]) => {
                CandidateSet::of(board.cells_of(cover) - board.cells_of(base), digit)
            }
            Self::Pair([Truth::Cell(_), _], cells, digits) => {
                CandidateSet::of(board.tables().seen_by_all(cells), digits)
            }
            Self::Pair(_, cells, digits) => CandidateSet::of(cells, !digits),
            _ => CandidateSet::EMPTY,
        }
    }
}
