//! The record of `clues`.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Head, Options, Record, Status};
use crate::board::Cell;
use crate::engine::{Change, Clue, Clues, Grade, Outcome, Solver};
use crate::format::Entry;
use crate::render::text::Wording;
use crate::step::{Fact, Level, Rating};

/// What each clue does for a puzzle, or which clues would finish a draft.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct CluesBody {
    /// How hard the puzzle is, unless it is a draft.
    #[serde(flatten)]
    pub difficulty: Option<Difficulty>,
    /// The puzzle's givens and then its rules. For a draft, each given that leaves one solution.
    pub clues: Vec<ClueRecord>,
}

/// A clue, and what the puzzle is like without it, or a draft with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ClueRecord {
    /// The digit, as `r1c2=5`, if the clue is a given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given: Option<Fact>,
    /// Its place in the record's `rules`, from 1, if it is a rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<usize>,
    /// The cells of that rule.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
    /// Whether the one solution needs it. A draft's clues do not say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub needed: Option<bool>,
    /// How hard the changed puzzle is, unless the clue is needed.
    #[serde(flatten)]
    pub difficulty: Option<Difficulty>,
}

/// The gist of a grade.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Difficulty {
    /// The rating of the hardest step.
    pub rating: Rating,
    /// The level of the rating.
    pub level: Level,
    /// The id of the hardest technique, or null if there is no step.
    pub hardest: Option<Cow<'static, str>>,
    /// True if the techniques or the time ran out, so that the rating is a lower bound.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub at_least: bool,
}

impl From<&Grade> for Difficulty {
    fn from(grade: &Grade) -> Self {
        Self {
            rating: grade.rating(),
            level: grade.level(),
            hardest: grade.hardest().map(|technique| technique.id.into()),
            at_least: grade.outcome() != Outcome::Solved,
        }
    }
}

impl Head {
    /// The head of the record of `clues` for an entry, and what was found if it has a solution.
    pub fn of_clues(solver: &Solver, entry: &Entry, wording: Wording) -> (Self, Option<Clues>) {
        match Self::attempt(entry, wording, |position| solver.clues(position)) {
            Ok((_, found)) => {
                let head = match found.is_complete {
                    true => Self::of(entry, Status::Ok),
                    false => Self::after(entry, Outcome::Timeout, wording),
                };
                (Self { unfinished: found.grade.is_none(), ..head }, Some(found))
            }
            Err(head) => (head, None),
        }
    }
}

/// Tells which clues the entry needs, or which would finish it.
pub fn clues(solver: &Solver, entry: &Entry, options: Options) -> Record<CluesBody> {
    let (head, found) = Head::of_clues(solver, entry, options.wording);
    let record = |Change { clue, grade }: &Change| {
        let (given, rule, cells) = match clue {
            &Clue::Given(candidate) => (Some(Fact { candidate, holds: true }), None, Vec::new()),
            Clue::Rule(number, rule) => (None, Some(*number), rule.cells()),
        };
        let needed = (!head.unfinished).then_some(grade.is_none());
        ClueRecord { given, rule, cells, needed, difficulty: grade.as_ref().map(Into::into) }
    };
    let body = found.map(|found| CluesBody {
        difficulty: found.grade.as_ref().map(Into::into),
        clues: found.changes.iter().map(record).collect(),
    });
    Record { head, body }
}
