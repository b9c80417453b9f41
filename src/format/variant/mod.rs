//! The forms in which a puzzle comes with its rules: our own text, and those of other programs.
//!
//! Each decoder fills a [`Draft`], which checks what they have in common. A rule is either
//! understood or refused by its name. `docs/variants.md` describes the forms.

mod draft;
mod error;
pub(super) mod fpuzzles;
mod json;
mod link;
mod record;
mod solo;
mod strings;
mod sudokupad;
#[cfg(test)]
mod tests;
pub(crate) mod text;

use serde_json::Value;

use draft::Draft;
pub(super) use error::VariantError;

use crate::board::Position;

/// A puzzle, and what its setter calls it.
#[derive(Clone, Debug)]
pub(super) struct Decoded {
    pub position: Position,
    /// Empty if it has none.
    pub title: String,
}

type Result<T = Decoded> = std::result::Result<T, VariantError>;

/// The puzzle of a JSON object of f-puzzles, of SudokuPad or of our own, if it is one.
pub(super) fn read_json(object: &Value) -> Option<Result> {
    match object {
        _ if fpuzzles::is_puzzle(object) => Some(fpuzzles::read(object)),
        _ if sudokupad::is_puzzle(object) => Some(sudokupad::read(object)),
        _ if record::is_puzzle(object) => Some(record::read(object)),
        _ => None,
    }
}

/// The puzzle of a word that is, or is meant to be, a link or a string of some program.
pub(super) fn read_code(word: &str) -> Option<Result> {
    link::read(word).or_else(|| solo::read(word)).or_else(|| strings::read(word))
}
