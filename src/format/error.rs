//! What goes wrong in reading, and where.
//!
//! Each error gives a [`Message`], so that it can be put in the reader's language. It displays in
//! English.

use std::io;
use std::sync::Arc;

use super::variant::VariantError;
use crate::board::{Cell, Digit};
use crate::step::{Arg, Message, message};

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

    /// The number of the line, from 1. In a workbook it is the row, and in a picture 0.
    pub fn line(&self) -> u64 {
        self.line
    }

    pub(crate) fn message(&self) -> Message {
        match &*self.input {
            "" => message!("input-line", line = text(self.line)),
            input if self.line == 0 => message!("photo-file", input = text(input)),
            input => message!("input-file-and-line", input = text(input), line = text(self.line)),
        }
    }
}

/// Why something that looks like a puzzle is not one. It displays its place and then its cause:
/// `puzzles.txt:12: 80 characters, where a puzzle has 81`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(Box<(Option<Place>, Problem)>);

impl ParseError {
    pub(super) fn new(place: Option<Place>, problem: Problem) -> Self {
        // Whoever pastes a text knows where its start is.
        let place = place.filter(|place| !place.input.is_empty() || place.line > 1);
        Self(Box::new((place, problem)))
    }

    /// Where it is, unless it is about the whole or the start of a text that has no name.
    pub fn place(&self) -> Option<&Place> {
        self.0.0.as_ref()
    }

    /// The place and what is wrong, for [`Wording`](crate::text::Wording) to put in any language.
    pub fn message(&self) -> Message {
        let problem = self.0.1.message();
        match self.place() {
            Some(place) => message!("input-at", place = place.message(), problem),
            None => problem,
        }
    }

    /// What is wrong, without the place.
    pub fn reason(&self) -> Self {
        Self::new(None, self.0.1.clone())
    }
}

/// Why an input, or the rest of it, gives nothing.
#[derive(Debug)]
#[non_exhaustive]
pub enum ReadError {
    /// Reading failed.
    Io {
        /// The name of the input.
        input: Arc<str>,
        /// What went wrong.
        error: io::Error,
    },
    /// It is a kind of file that is not read, such as a PDF document.
    Foreign {
        /// The name of the input.
        input: Arc<str>,
        /// What it is, such as `pdf`, `parquet` or `sqlite`.
        kind: &'static str,
    },
    /// The input of this name has nothing that looks like a puzzle.
    NoPuzzle(Arc<str>),
    /// The input of this name has no JSON record.
    NoRecord(Arc<str>),
}

impl ReadError {
    /// What is wrong, for [`Wording`](crate::text::Wording) to put in any language.
    pub fn message(&self) -> Message {
        let (Self::Io { input, .. }
        | Self::Foreign { input, .. }
        | Self::NoPuzzle(input)
        | Self::NoRecord(input)) = self;
        let input = if input.is_empty() { message!("input-unnamed").into() } else { text(input) };
        match self {
            Self::Io { error, .. } => message!("input-unreadable", input, cause = text(error)),
            Self::Foreign { kind, .. } => {
                let cause = message!("input-foreign", kind = Arg::Choice(kind));
                message!("input-unreadable", input, cause)
            }
            Self::NoPuzzle(_) => message!("input-no-puzzle", input),
            Self::NoRecord(_) => message!("input-no-record", input),
        }
    }
}

/// What a [`ParseError`] says is wrong. The reader itself tells these kinds apart, and any other
/// is just its message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    /// A word of so many characters.
    Length(usize),
    /// The same, if it is a number that may have had zeros in front.
    LostZeros(usize),
    CellCount(usize),
    /// Its `row` counts from 1.
    RowLength {
        row: usize,
        cells: usize,
    },
    /// One that is neither a digit nor a blank.
    Character {
        character: char,
        cell: Cell,
    },
    /// A puzzle of this size, which is above nine.
    Size(usize),
    /// A puzzle that a spreadsheet has turned into this number.
    Rounded(String),
    /// The regions of a jigsaw.
    RegionMap,
    ShortLink,
    /// A file or a code that breaks the rules of its format.
    Damaged {
        format: &'static str,
        flaw: String,
    },
    Other(Message),
}

impl Problem {
    pub(super) fn missing() -> Self {
        message!("input-missing").into()
    }

    pub(super) fn damaged(format: &'static str, flaw: impl ToString) -> Self {
        Self::Damaged { format, flaw: start_of(&flaw.to_string(), LONGEST_CAUSE) }
    }

    pub(super) fn unsupported(what: &str) -> Self {
        message!("input-unsupported", what = text(what)).into()
    }

    pub(super) fn unknown_flag(key: &str) -> Self {
        message!("input-unknown-flag", key = quoted(key)).into()
    }

    /// The complaint about a variant of this kind, which may be a user's text.
    pub(super) fn variant(kind: &str) -> Self {
        message!("input-variant", kind = text(start_of(kind, LONGEST_QUOTE))).into()
    }

    pub(super) fn over_limit(what: &str, limit: usize, unit: &str) -> Self {
        message!("input-limit", what = text(what), limit = text(limit), unit = text(unit)).into()
    }

    /// The complaint about something of more than `limit` bytes.
    pub(super) fn too_long(what: &str, limit: usize) -> Self {
        Self::over_limit(what, limit >> 20, "MiB")
    }

    /// The index of the row that it is in, if the puzzle is written as so many `rows`.
    pub(super) fn row_among(&self, rows: usize) -> usize {
        match *self {
            Self::RowLength { row, .. } => row - 1,
            Self::Character { cell, .. } if rows == Digit::COUNT => cell.index() / rows,
            _ => 0,
        }
    }

    pub(super) fn message(&self) -> Message {
        match self.clone() {
            Self::Length(count) => message!("input-length", count),
            Self::LostZeros(count) => message!("input-lost-zeros", count),
            Self::CellCount(count) => message!("input-cell-count", count),
            Self::RowLength { row, cells } => message!("input-row-length", row, cells),
            Self::Character { character, cell } => {
                message!("input-character", character = text(format!("{character:?}")), cell)
            }
            Self::Size(size) => message!("input-size", size),
            Self::Rounded(number) => message!("input-rounded", number = text(number)),
            Self::RegionMap => message!("input-variant", kind = text("jigsaw")),
            Self::ShortLink => message!("input-short-link"),
            Self::Damaged { format, flaw } => {
                message!("input-damaged", format = text(format), flaw = text(flaw))
            }
            Self::Other(message) => message,
        }
    }
}

impl From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self::Other(message)
    }
}

impl From<VariantError> for Problem {
    fn from(error: VariantError) -> Self {
        message!("input-rules", error = text(error)).into()
    }
}

/// So many characters of a user's word are enough to find it by.
pub(super) const LONGEST_QUOTE: usize = 40;

/// So many characters have room for any sentence of ours or of a parser.
pub(super) const LONGEST_CAUSE: usize = 300;

pub(super) fn start_of(text: &str, characters: usize) -> String {
    text.chars().take(characters).collect()
}

/// A user's word in quotes, for a message.
pub(super) fn quoted(word: &str) -> Arg {
    text(format!("{:?}", start_of(word, LONGEST_QUOTE)))
}

pub(super) fn text(text: impl ToString) -> Arg {
    Arg::Text(text.to_string())
}
