//! Drives the techniques: one step at a time, to a grade, or to an explanation.

mod basics;
mod clues;
mod diagnosis;
pub(crate) mod effort;
mod grade;
mod hint;
mod lesson;
mod needs;
mod pipeline;
mod prune;
mod settings;
mod short;
pub(crate) mod singles;
mod solver;
mod technique_set;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod variant_tests;
mod walk;
mod why;

pub(crate) use basics::is_basic;
pub use clues::{Change, Clue, Clues};
pub use diagnosis::Diagnosis;
pub use effort::Effort;
pub use grade::{Grade, Outcome};
pub use hint::{Attempt, Hint, Marking, Mistake, NoHelp, Player, Review, StaleMark, Whereabouts};
pub use lesson::{Lesson, UnknownTechnique};
pub(crate) use lesson::{Schematic, SchematicCell, Section, Sign};
#[cfg(test)]
pub(crate) use needs::PathStart;
pub use settings::Settings;
pub use short::Plot;
pub use solver::{Explanation, Solver, StepsError};
pub use technique_set::TechniqueSet;
pub use walk::{Reach, Walk};
pub use why::{Claim, Evidence, ParseClaimError, Why};
