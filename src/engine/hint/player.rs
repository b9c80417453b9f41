//! What is known of the player who asks, and why she may get no answer.

use super::practice::Practice;
use crate::board::{Candidate, Digit, Grid};
use crate::engine::{Diagnosis, Lesson, Outcome, TechniqueSet};
use crate::step::{Fact, Family};
use crate::technique::techniques;

/// What a position does not say about the person who plays it.
#[derive(Clone, Debug, Default)]
pub struct Player {
    pub(crate) givens: Option<Grid>,
    pub(super) marking: Marking,
    pub(super) known: Option<TechniqueSet>,
    pub(super) practice: Option<Practice>,
}

/// What a player's pencil marks mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Marking {
    /// They are all the candidates that are left, so a missing one is struck.
    #[default]
    Complete,
    /// They are reminders, and a missing one says nothing.
    Notes,
}

impl Player {
    /// A player who keeps complete marks, if any, and knows every technique.
    pub fn new() -> Self {
        Self::default()
    }

    /// Names the original puzzle, for a position that does not say which digits are her own.
    #[must_use]
    pub fn givens(self, givens: Grid) -> Self {
        Self { givens: Some(givens), ..self }
    }

    /// Says what her pencil marks mean.
    #[must_use]
    pub fn marking(self, marking: Marking) -> Self {
        Self { marking, ..self }
    }

    /// Says which techniques she knows beside the singles. Only hints heed this.
    #[must_use]
    pub fn known(self, known: TechniqueSet) -> Self {
        let singles = techniques().filter(|it| it.family == Family::Singles).map(Lesson::from);
        Self { known: Some(known.lessons().chain(singles).collect()), ..self }
    }

    /// Says that the position is an exercise in one of these `techniques`, and which `moves` she
    /// has made in it. A hint is then an instance of the technique, and judges the moves.
    #[must_use]
    pub fn practising(self, techniques: TechniqueSet, moves: Vec<Fact>) -> Self {
        Self { practice: Some(Practice { techniques, moves }), ..self }
    }
}

/// Why there is no hint, or no answer to a claim.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoHelp {
    /// The position is not one of the puzzle that was named as its [givens](Player::givens).
    #[error("{} is {found} here, but the givens have {} there", given.cell, given.digit)]
    #[non_exhaustive]
    OtherPuzzle {
        /// One of the givens.
        given: Candidate,
        /// What the position has in that cell.
        found: Digit,
    },
    /// The position does not have one solution, and neither do its givens, which would show why.
    #[error("{}", diagnosis.why)]
    #[non_exhaustive]
    Unsolvable {
        /// What is wrong, and where to look for the cause.
        diagnosis: Diagnosis,
        /// Whether the marks alone are at fault, and are few enough to be [notes](Marking::Notes).
        may_be_notes: bool,
    },
    /// A claim, or one of the givens that were named, has a cell or a digit that the grid lacks.
    #[error("rows, columns and digits run from 1 to {size} in this puzzle")]
    #[non_exhaustive]
    OutsideGrid {
        /// The grid's number of rows.
        size: u8,
    },
    /// The allowed techniques, or the time, ran out.
    #[error("the solver got no further")]
    GaveUp(Outcome),
}
