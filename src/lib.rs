//! A sudoku solver that reasons as a person does, and says why.
//!
//! A [`Position`] parses from any usual form of a puzzle. [`solve`] finds its solution by a fast
//! search; a [`Solver`] gets there by named [`techniques`], and so can grade and explain it.
//!
//! ```
//! use whydoku::{Level, Position, Profile, Solver};
//!
//! let puzzle: Position =
//!     "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....".parse()?;
//!
//! let solution = whydoku::solve(&puzzle)?;
//! assert_eq!(solution.entries().count(), 81);
//!
//! let mut solver = Solver::new(Profile::Human);
//! assert_eq!(solver.grade(&puzzle)?.level(), Level::Medium);
//!
//! for step in solver.explain(&puzzle)?.steps {
//!     println!("{} ({}): {}", step.technique().name(), step.rating(), step.text());
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | choose techniques, share settings between threads, stop a search | [`Settings`], [`Stop`] |
//! | help a player | [`Solver::hint`], [`Solver::why`] |
//! | read and write files of puzzles | [`mod@format`] |
//! | make puzzles | [`generate`] |
//! | word steps in a language, or draw them | [`text`], [`draw`] |
//! | get the program's JSON, and check its proofs | [`record`], [`verify`] |
//!
//! The library starts no thread. It reads no clock unless it is given a timeout, and opens no file
//! unless it is asked for the system's fonts.
//!
//! The default `cli` feature builds the `whydoku` program. Turn it off to use the library alone.

mod analysis;
mod board;
mod check;
mod cpu;
mod engine;
mod exact;
pub mod format;
pub mod generate;
#[cfg(feature = "photo")]
pub mod photo;
mod proof;
pub mod record;
mod render;
#[cfg(feature = "request")]
pub mod request;
mod sort;
mod step;
mod stop;
mod technique;
#[cfg(test)]
mod testing;
pub mod verify;

pub use board::{Candidate, Cell, Digit, Grid, House, HouseKind, ParseGridError, Position};
pub use board::{Flaw, Rule, RuleError, Rules};
pub use cpu::{Instructions, ParseInstructionsError};
pub use engine::{
    Attempt, Claim, Diagnosis, Effort, Evidence, Explanation, Grade, Hint, Lesson, Marking,
    Mistake, NoHelp, Outcome, ParseClaimError, Player, Plot, Reach, Review, Settings, Solver,
    StaleMark, StepsError, TechniqueSet, UnknownTechnique, Walk, Whereabouts, Why,
};
pub use engine::{Change, Clue, Clues};
pub use exact::{Unsolvable, count, solve};
pub use render::{draw, text};
pub use step::{
    Arg, Branch, Fact, Family, Highlights, Level, Link, LinkKind, Message, ParseRatingError, Proof,
    Rating, Role, Step, Subtype, Technique,
};
pub use stop::{Stop, Stopped};
pub use technique::{Profile, techniques};

/// Runs the manual's example with the other examples.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
