//! Why a record is refused.

use crate::check::Refusal;
use crate::proof::Literal;

/// Why a record is refused.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Objection(pub(super) Cause);

impl Objection {
    /// The number of the step at fault, from 1, if it is a step.
    pub fn step(&self) -> Option<usize> {
        match self.0 {
            Cause::Step { number, .. }
            | Cause::NotAProof { number, .. }
            | Cause::Misfiled { number, .. }
            | Cause::OtherBoard { number }
            | Cause::NotNarrow { number } => Some(number),
            _ => None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("{0}")]
    NotRead(String),
    #[error("not a record of explain, steps, hint or why, in JSON: {0}")]
    NotARecord(serde_json::Error),
    #[error("the record has version {0}, and this whydoku reads only versions 1 and 2")]
    UnknownVersion(u64),
    #[error("the record has no steps to check")]
    NoSteps,

    #[error(transparent)]
    Position(#[from] Refusal),
    #[error("the record starts from digits or candidates of its own, not from the givens")]
    NotFromGivens,
    #[error("the record's status is false: the puzzle has {0} in the stated position")]
    Status(&'static str),
    #[error("counting the solutions of the stated position takes more work than is allowed")]
    Uncounted,
    #[error("a record with steps needs a position with one solution, and a status that says so")]
    StepsWithoutSolution,
    #[error("the position leads to {0}, which is not the record's solution")]
    OtherSolution(String),
    #[error("{0} is not a mistake of the stated position")]
    NoMistake(String),

    #[error("step {number} ({technique}): {refusal}")]
    Step { number: usize, technique: String, refusal: Refusal },
    #[error("the proof of step {number} is not readable: {error}")]
    NotAProof { number: usize, error: serde_json::Error },
    #[error("step {number} lists {literal} among its {list}")]
    Misfiled { number: usize, literal: Literal, list: &'static str },
    #[error("step {number} does not start from the board that it states")]
    OtherBoard { number: usize },
    #[error("step {number} is called narrow, but is not the only single on offer")]
    NotNarrow { number: usize },

    #[error("the record says solved, but its steps leave {} empty", counted(*.0, "cell"))]
    Unfinished(usize),
    #[error("the record says stuck, but its steps fill the grid")]
    NotStuck,
    #[error("the steps do not settle the record's claim as it says")]
    Unsettled,
    #[error("the record's `{0}` does not agree with {1}")]
    Disagrees(&'static str, &'static str),
}

/// `1 step`, `2 steps`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Objects to the record's `field`, unless it `agrees` with what is described.
pub(super) fn agree(field: &'static str, with: &'static str, agrees: bool) -> Result<(), Cause> {
    if agrees { Ok(()) } else { Err(Cause::Disagrees(field, with)) }
}
