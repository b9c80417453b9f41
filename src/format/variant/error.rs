//! Why a puzzle with rules is refused.

use std::fmt::Display;

use crate::board::RuleError;

/// The most characters of a user's word that a message repeats.
const LONGEST_QUOTE: usize = 40;

/// Why a text or a document gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum VariantError {
    #[error(transparent)]
    Rules(#[from] RuleError),
    #[error("the rule {0:?} is not supported")]
    UnknownRule(String),
    #[error("{0}, which is not supported; whydoku's text form or an f-puzzles link will do")]
    Unsupported(&'static str),
    #[error("a damaged {format}: {flaw}")]
    Damaged { format: &'static str, flaw: String },
    #[error("this link is over the limit of {0} characters")]
    TooLong(usize),
    /// What is known about the rules follows.
    #[error("the solution that comes with this puzzle breaks its rules as they were read{0}")]
    OtherSolution(String),
    /// A slip in our text form, on this line of the puzzle, counted from 0.
    #[error("{flaw}")]
    Slip { line: usize, flaw: String },
}

impl VariantError {
    pub(super) fn damaged(format: &'static str, flaw: impl Display) -> Self {
        Self::Damaged { format, flaw: flaw.to_string() }
    }

    pub(super) fn unknown_rule(name: &str) -> Self {
        Self::UnknownRule(shortened(name))
    }

    /// The line of a text that it is about, counted from 0.
    pub(in crate::format) fn line(&self) -> usize {
        if let Self::Slip { line, .. } = self { *line } else { 0 }
    }
}

/// The start of a user's text, for a message.
pub(super) fn shortened(text: &str) -> String {
    text.chars().take(LONGEST_QUOTE).collect()
}
