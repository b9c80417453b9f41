//! What goes wrong in reading, and where.
//!
//! Each error gives a [`Message`], so that it can be put in the reader's language. It displays in
//! English.

use std::io;
use std::sync::Arc;

use super::variant::VariantError;
use crate::board::{Candidate, Cell};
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

/// What a [`ParseError`] says is wrong. `src/locales/en/input.ftl` has the sentence for each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Problem {
    // The wrong number of something.
    Length(usize),
    LostZeros(usize),
    MarksLength(usize),
    CellCount(usize),
    RowCount(usize),
    RowLength {
        row: usize,
        cells: usize,
    },
    FieldCount {
        fields: usize,
        columns: usize,
    },
    Missing,
    Several(usize),

    // A wrong cell.
    Character {
        character: char,
        cell: Cell,
    },
    SeveralDigits(Cell),
    Rounded(String),
    Deletion(String),
    WrongSolution(Candidate),
    SolutionClash([Cell; 2]),

    // What could be read in two ways.
    UnknownFlag(String),
    ZeroBased,
    Margins,
    OnlyAnswer,

    // What is whole, and not supported.
    Size(usize),
    Variant(String),
    Rules(VariantError),
    RegionMap,
    Version(String),
    Unsupported(&'static str),
    ShortLink,
    Entities,
    /// What a picture's reader, or the command, cannot do with it.
    Refused(Message),
    Limit {
        what: &'static str,
        limit: usize,
        unit: &'static str,
    },

    // A damaged file.
    Encoding {
        format: &'static str,
        flaw: String,
    },
    MixedEncodings,
    StrayMoves,
    Inherited(String),

    // What an output format of this name has no way to write.
    LosesMarks(&'static str),
    LosesRules(&'static str),
}

impl Problem {
    pub(super) fn unknown_flag(key: &str) -> Self {
        Self::UnknownFlag(excerpt(key))
    }

    /// The complaint about a variant of this kind, which may be a user's text.
    pub(super) fn variant(kind: &str) -> Self {
        Self::Variant(excerpt(kind))
    }

    /// The complaint about something of more than `limit` bytes.
    pub(super) fn too_long(what: &'static str, limit: usize) -> Self {
        Self::Limit { what, limit: limit >> 20, unit: "MiB" }
    }

    pub(super) fn message(&self) -> Message {
        let quoted = |it: &dyn std::fmt::Debug| Arg::Text(format!("{it:?}"));
        match *self {
            Self::Length(count) => message!("input-length", count),
            Self::LostZeros(count) => message!("input-lost-zeros", count),
            Self::MarksLength(count) => message!("input-marks-length", count),
            Self::CellCount(count) => message!("input-cell-count", count),
            Self::RowCount(count) => message!("input-row-count", count),
            Self::RowLength { row, cells } => message!("input-row-length", row, cells),
            Self::FieldCount { fields, columns } => message!("input-field-count", fields, columns),
            Self::Missing => message!("input-missing"),
            Self::Several(count) => message!("input-several", count),
            Self::Character { character, cell } => {
                message!("input-character", character = quoted(&character), cell)
            }
            Self::SeveralDigits(cell) => message!("input-several-digits", cell),
            Self::Rounded(ref number) => message!("input-rounded", number = text(number)),
            Self::Deletion(ref word) => message!("input-deletion", word = quoted(word)),
            Self::WrongSolution(Candidate { cell, digit }) => {
                message!("input-wrong-solution", cell, digit)
            }
            Self::SolutionClash(cells) => message!("input-solution-clash", cells),
            Self::UnknownFlag(ref key) => message!("input-unknown-flag", key = quoted(key)),
            Self::ZeroBased => message!("input-zero-based"),
            Self::Margins => message!("input-margins"),
            Self::OnlyAnswer => message!("input-only-answer"),
            Self::Size(size) => message!("input-size", size),
            Self::Variant(ref kind) => message!("input-variant", kind = text(kind)),
            Self::Rules(ref error) => message!("input-rules", error = text(error)),
            Self::RegionMap => message!("input-variant", kind = text("jigsaw")),
            Self::Version(ref version) => message!("input-version", version = text(version)),
            Self::Unsupported(what) => message!("input-unsupported", what = text(what)),
            Self::ShortLink => message!("input-short-link"),
            Self::Refused(ref reason) => reason.clone(),
            Self::Entities => message!("input-entities"),
            Self::Limit { what, limit, unit } => {
                message!("input-limit", what = text(what), limit = text(limit), unit = text(unit))
            }
            Self::Encoding { format, ref flaw } => {
                message!("input-damaged", format = text(format), flaw = text(flaw))
            }
            Self::MixedEncodings => message!("input-mixed-encodings"),
            Self::StrayMoves => message!("input-stray-moves"),
            Self::Inherited(ref cause) => message!("input-inherited", cause = text(cause)),
            Self::LosesRules(format) => message!("output-loses-rules", format = text(format)),
            Self::LosesMarks(format) => message!("output-loses-marks", format = text(format)),
        }
    }
}

/// As much of a user's text as a message has room for.
pub(super) fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}

fn text(text: impl ToString) -> Arg {
    Arg::Text(text.to_string())
}
