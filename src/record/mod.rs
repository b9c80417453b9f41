//! The JSON of every command, declared once for writing, reading and the schema.
//!
//! A [`Record`] is a [`Head`], which every record has, and what one command adds to it. Each
//! function here does a command's work for one puzzle. Trouble with the puzzle is no error, but the
//! record's [`Status`]. `docs/json.md` describes the fields.
//!
//! ```
//! use whydoku::format::{InputFormat, parse_entry};
//! use whydoku::record::{self, ExplainBody, Options, Record, Status};
//! use whydoku::{Profile, Solver};
//!
//! let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let entry = parse_entry(puzzle, InputFormat::Auto)?;
//! let options = Options::default().with_fields("+board".parse()?);
//! let written = record::explain(&mut Solver::new(Profile::Human), &entry, options);
//!
//! let read: Record<ExplainBody> = serde_json::from_str(&serde_json::to_string(&written)?)?;
//! assert_eq!(read.head.status, Status::Solved);
//! assert_eq!(read.body.unwrap().steps.len(), 51);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod clues;
mod convert;
mod drawing;
mod fields;
mod generate;
mod grade;
mod grid;
mod head;
mod highlights;
mod hint;
mod layout;
mod lesson;
mod path;
mod prose;
mod read;
#[cfg(feature = "schema")]
mod schema;
mod solve;
mod step;
#[cfg(test)]
mod tests;
mod values;
mod verify;
mod why;

use serde::{Deserialize, Serialize};

pub use advice::AdviceBody;
pub use clues::{ClueRecord, CluesBody, Difficulty, clues};
pub use convert::{ConvertBody, convert};
pub use drawing::{DrawingRecord, KeyRecord, MarkRecord};
pub use fields::{Fields, UnknownField};
pub use generate::{ExerciseBody, GenerateBody, TransformBody, generate, transform};
pub use grade::{GradeBody, grade, grade_canonical};
pub use grid::SizedGrid;
pub use head::{Head, Status};
pub use highlights::{HighlightsRecord, LinkRecord};
pub use hint::{AttemptRecord, AttemptVerdict, HintBody, HintStep, WhereaboutsRecord, hint};
pub use layout::{LayoutRecord, LimitRecord, SumRecord};
pub use lesson::{
    IntroductionRecord, LessonRecord, SchematicCellRecord, SchematicKeyRecord, SchematicLinkRecord,
    SchematicRecord,
};
pub use path::{
    ExplainBody, Listing, PlotRecord, Start, StepsBody, StepsKind, explain, explain_short, steps,
};
pub use prose::{ArgRecord, MessageRecord, SpanRecord};
pub use read::{ReadBody, read, read_unsolved};
#[cfg(feature = "schema")]
pub use schema::schema;
pub use solve::{Count, Inquiry, SolveBody, count, inquire, solve};
pub use step::{BranchRecord, StepRecord};
pub use verify::{StartsFrom, VerifyBody};
pub use why::{Settlement, WhyBody, why};

use crate::engine::Solver;
use crate::render::text::Wording;

/// One line of a command's JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Record<Body> {
    /// Which puzzle it is about, and how the command fared.
    #[serde(flatten)]
    pub head: Head,
    /// What the command found, if it got that far.
    #[serde(flatten)]
    pub body: Option<Body>,
}

impl<Body> Record<Body> {
    /// The same, saying whether `solver` takes drafts.
    fn by(mut self, solver: &Solver) -> Self {
        self.head.unfinished = solver.settings().takes_drafts;
        self
    }

    /// A record with something to show.
    pub fn new(head: Head, body: Body) -> Self {
        Self { head, body: Some(body) }
    }
}

/// A record with nothing to show but its status.
impl<Body> From<Head> for Record<Body> {
    fn from(head: Head) -> Self {
        Self { head, body: None }
    }
}

/// What a record says, and in which words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The language of its text. The program's JSON always has cells as `r4c7`.
    pub wording: Wording,
    /// The fields of each step.
    pub fields: Fields,
}

impl Options {
    /// The same, in other words.
    #[must_use]
    pub fn with_wording(self, wording: impl Into<Wording>) -> Self {
        Self { wording: wording.into(), ..self }
    }

    /// The same, with other fields.
    #[must_use]
    pub fn with_fields(self, fields: Fields) -> Self {
        Self { fields, ..self }
    }
}
