//! What goes wrong in reading, and where.

use std::sync::Arc;
use std::{fmt, io};

use super::variant::VariantError;
use crate::board::Cell;

/// A line of an input. It displays as `puzzles.txt:12`, or as `line 12` if the input has no name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    input: Arc<str>,
    line: u64,
}

impl Place {
    #[inline]
    pub(super) fn new(input: &Arc<str>, line: u64) -> Self {
        Self { input: Arc::clone(input), line }
    }

    /// The name of the input.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The number of the line, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &*self.input {
            "" => write!(f, "line {}", self.line),
            input => write!(f, "{input}:{}", self.line),
        }
    }
}

/// Why something that looks like a puzzle is not one. It displays its place and then its cause:
/// `puzzles.txt:12: 80 characters, where a puzzle has 81`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<(Option<Place>, Cause)>);

impl ParseError {
    pub(super) fn new(place: Option<Place>, cause: Cause) -> Self {
        Self(Box::new((place, cause)))
    }

    /// Where it is, unless it is about a whole text, or one of a single line.
    pub fn place(&self) -> Option<&Place> {
        self.0.0.as_ref()
    }

    /// What is wrong, without the place.
    pub fn reason(&self) -> impl fmt::Display + '_ {
        &self.0.1
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place() {
            Some(place) => write!(f, "{place}: {}", self.reason()),
            None => self.reason().fmt(f),
        }
    }
}

impl std::error::Error for ParseError {}

/// Why an input, or the rest of it, gives nothing.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// Reading failed, or the input is not text.
    #[error("cannot read {input}: {error}")]
    Io {
        /// The name of the input.
        input: Arc<str>,
        /// What went wrong.
        error: io::Error,
    },
    /// The input of this name has nothing that looks like a puzzle.
    #[error("{0} holds no puzzle")]
    NoPuzzle(Arc<str>),
    /// The input of this name has no JSON record.
    #[error("{0} holds no record")]
    NoRecord(Arc<str>),
}

/// What a [`ParseError`] says is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("{0} character{s}, where a puzzle has 81", s = plural(*.0))]
    Length(usize),
    #[error("{0} digits, where a puzzle has 81; a spreadsheet may have dropped its leading zeros")]
    LostZeros(usize),
    #[error("{0} characters, where a line of pencil marks has 729")]
    MarksLength(usize),
    #[error("{0} cells, where a puzzle has 81")]
    CellCount(usize),
    #[error("{character:?} in {cell} is neither a digit nor a blank")]
    Character { character: char, cell: Cell },
    #[error("{0} has several digits, in a grid that has no other pencil marks")]
    SeveralDigits(Cell),
    #[error("a spreadsheet turned the puzzle into the number {0}; import its column as text")]
    Rounded(String),
    #[error("a grid of {0} row{s}, where a puzzle has 9", s = plural(*.0))]
    RowCount(usize),
    #[error("row {row} has {cells} cells, where it needs 9")]
    RowLength { row: usize, cells: usize },
    #[error("a {0}×{0} puzzle; only 9×9 is supported")]
    Size(usize),
    #[error("a variant puzzle ({0}); only classic sudoku is supported")]
    Variant(String),
    #[error("{0}")]
    Refused(String),
    #[error(transparent)]
    Rules(#[from] VariantError),
    #[error("the format {0} cannot hold this puzzle's rules; text, line, json and f-puzzles can")]
    Unwritable(&'static str),
    #[error("a variant puzzle (jigsaw); only classic sudoku is supported")]
    RegionMap,
    #[error("{0}, which is not supported")]
    Unsupported(&'static str),
    #[error(
        "a short link, whose puzzle only its site has; export the puzzle or its long link there"
    )]
    ShortLink,
    #[error("{0:?} may say which digits are the givens, and is not understood")]
    UnknownFlag(String),
    #[error("there are zeros as well as empty cells, and no 9; the digits may run from 0 to 8")]
    ZeroBased,
    #[error("moves that follow no grid of Simple Sudoku")]
    StrayMoves,
    #[error("this line is in another encoding than the start of the file, or is not text")]
    MixedEncodings,
    #[error("{0:?} is not a deleted candidate, which is a digit, a row and a column")]
    Deletion(String),
    #[error("a damaged {format}: {flaw}")]
    Encoding { format: &'static str, flaw: String },
    #[error("the document declares entities, which are not supported")]
    Entities,
    #[error("no puzzle where there should be one")]
    Missing,
    #[error("{0} puzzles where there should be one")]
    Several(usize),
    #[error("already unreadable when this record was written: {0}")]
    Inherited(String),
    #[error("{what} is over the limit of {limit} {unit}")]
    Limit { what: &'static str, limit: usize, unit: &'static str },
}

fn plural(count: usize) -> &'static str {
    if count == 1 { "" } else { "s" }
}

impl Cause {
    pub(super) fn unknown_flag(key: &str) -> Self {
        Self::UnknownFlag(key.chars().take(40).collect())
    }

    /// The complaint about a variant of this kind, which may be a user's text.
    pub(super) fn variant(kind: &str) -> Self {
        Self::Variant(kind.chars().take(40).collect())
    }

    /// The complaint about something of more than `limit` bytes.
    pub(super) fn too_long(what: &'static str, limit: usize) -> Self {
        Self::Limit { what, limit: limit >> 20, unit: "MiB" }
    }

    /// The size of another kind of sudoku with this many cells.
    pub(super) fn other_size(cells: usize) -> Option<Self> {
        [4, 6, 12, 16, 25].into_iter().find(|size| size * size == cells).map(Self::Size)
    }
}
