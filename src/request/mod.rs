//! Each command's options, declared once.
//!
//! A request is a plain struct. clap fills it from the program's arguments, and its doc comments
//! are the program's help. serde fills it from the named arguments of the packages for JavaScript
//! and Python. Either way the same code then answers it, so the three cannot disagree.
//!
//! ```
//! use whydoku::format::Entry;
//! use whydoku::request::{Grade, Request};
//!
//! let request: Grade = serde_json::from_str(r#"{"profile": "se", "without": ["uniqueness"]}"#)?;
//! let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let record = request.answer(&mut request.settings()?.solver(), &Entry::new(puzzle.parse()?));
//! assert_eq!(record.body.unwrap().rating.to_string(), "1.2");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What concerns only files, threads or the terminal is not here, but in the program.

mod advice;
mod generate;
mod groups;
mod picture;
mod reasoning;
mod solve;
mod values;

use std::fmt::Display;

use serde::Serialize;

pub use advice::{Hint, PlayerOptions, Why};
pub use generate::Generate;
pub use groups::{Drafts, GridRule, Reading, Reasoning, StepFields, Words, refuse_variant};
pub use picture::{NoSuchStep, Picture, Svg};
pub use reasoning::{Clues, Explain, Grade, Steps, Techniques};
pub use solve::{Solve, Verify};
pub use values::{Puzzles, TechniqueName};

use crate::engine::{Settings, Solver};
use crate::format::Entry;

/// The options of a command that answers puzzle by puzzle.
pub trait Request {
    /// What it gives for one puzzle, which is a [`Record`](crate::record::Record) for most.
    type Answer: Serialize;

    /// How to read the puzzles.
    fn reading(&self) -> &Reading;

    /// The settings of the solver that is to [answer](Self::answer).
    ///
    /// # Errors
    ///
    /// If the options contradict each other.
    fn settings(&self) -> Result<Settings, WrongOption>;

    /// Makes the entry invalid if these options have no meaning under its rules.
    fn admit(&self, _entry: &mut Entry) {}

    /// Does the command for one puzzle.
    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer;
}

/// An option whose value cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{option}: {reason}")]
#[non_exhaustive]
pub struct WrongOption {
    /// Its name, without dashes in front.
    pub option: &'static str,
    /// What is wrong.
    pub reason: String,
}

impl WrongOption {
    fn new(option: &'static str, reason: impl Display) -> Self {
        Self { option, reason: reason.to_string() }
    }
}
