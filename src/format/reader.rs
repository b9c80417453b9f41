//! The entries of an input, numbered and placed.

use std::collections::VecDeque;
use std::io::Read;
use std::str::FromStr;

use super::document::LONGEST_DOCUMENT;
use super::entry::Entry;
use super::error::{ParseError, Problem, ReadError};
use super::input::{Kind, Lines};
use super::scanner::{self, Scanner};
#[cfg(feature = "workbooks")]
use super::workbook;
use crate::board::Position;
#[cfg(feature = "photo-files")]
use crate::photo;
use crate::step::message;

/// How to read an input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum InputFormat {
    /// Tell it from the content.
    #[default]
    Auto,
    /// One puzzle a line, as in CSV. Any other line but a header or a comment is invalid.
    Line,
    /// Grids of nine rows, each a puzzle of its own.
    Grid,
    /// Grids of pencil marks, however few. A line of 81 characters is one row.
    PencilMarks,
    /// Grids of pencil marks in which every lone digit is a given.
    Sdx,
    /// JSON or JSON Lines, and nothing else.
    Json,
    /// XML, and nothing else.
    Xml,
}

impl InputFormat {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Auto, Self::Line, Self::Grid, Self::PencilMarks, Self::Sdx, Self::Json, Self::Xml];

    /// Its name, and then the others that it goes by.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Auto => &["auto"],
            Self::Line => &["line", "lines", "csv", "sdm", "729", "hodoku", "sudokuwiki"],
            Self::Grid => &["grid", "sdk", "ss"],
            Self::PencilMarks => &["pencil-marks", "marks", "pencilmarks"],
            Self::Sdx => &["sdx"],
            Self::Json => &["json"],
            Self::Xml => &["xml", "opensudoku"],
        }
    }

    /// The format that has this among its [`names`](Self::names).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.names().contains(&name))
    }
}

/// Reads the puzzles of an input as a stream, in whatever format it is.
///
/// As an iterator it gives each [`Entry`], readable or not, and then perhaps one [`ReadError`].
pub struct Reader<R> {
    lines: Lines<R>,
    kind: Kind,
    scanner: Scanner,
    count: u64,
    /// What is read and not yet given, when this is used as an iterator.
    ready: VecDeque<Result<Entry, ReadError>>,
}

impl<R: Read> Reader<R> {
    /// Starts to read `input`, which messages will call `name`. Give no name to a text that was
    /// typed or pasted. It may be gzipped or in UTF-16. The reader has a buffer of its own.
    pub fn new(name: &str, input: R, format: InputFormat) -> Result<Self, ReadError> {
        let (kind, lines) = Lines::open(name, input, LONGEST_DOCUMENT)?;
        Ok(Self { lines, kind, scanner: Scanner::new(format), count: 0, ready: VecDeque::new() })
    }

    /// Reads once, and appends the entries that are then whole, even if there is an error too.
    /// Gives false at the end. An error is the end too.
    ///
    /// Use this in place of the iterator to hand on, in one batch, all that a pipe has at hand.
    pub fn read_some(&mut self, entries: &mut Vec<Entry>) -> Result<bool, ReadError> {
        if self.lines.has_ended() {
            return Ok(false);
        }
        let outcome = match self.kind {
            #[cfg(feature = "photo-files")]
            Kind::Picture => return self.read_picture(entries).map(|()| false),
            #[cfg(feature = "workbooks")]
            Kind::Zip => self.read_workbook(),
            Kind::Text => self.lines.read(|line, bytes| self.scanner.push_bytes(line, bytes)),
            kind => {
                self.lines.read_whole(0)?;
                let kind = if kind == Kind::Zip { "workbook" } else { "picture" };
                Err(ReadError::Foreign { input: self.lines.name().clone(), kind })
            }
        };
        if self.lines.has_ended() {
            self.scanner.finish();
        }
        entries.extend(self.scanner.found().drain(..).map(|found| {
            self.count += 1;
            Entry::from_found(found, self.count, self.lines.name())
        }));
        outcome?;
        if self.lines.has_ended() && self.count == 0 {
            return Err(ReadError::NoPuzzle(self.lines.name().clone()));
        }
        Ok(!self.lines.has_ended())
    }

    #[cfg(feature = "photo-files")]
    fn read_picture(&mut self, entries: &mut Vec<Entry>) -> Result<(), ReadError> {
        // Uncompressed, the largest picture takes four bytes a pixel.
        let reading = photo::read(&self.lines.read_whole(5 * photo::MAX_PIXELS)?);
        entries.push(Entry::from_photo(reading, self.lines.name()));
        Ok(())
    }

    #[cfg(feature = "workbooks")]
    fn read_workbook(&mut self) -> Result<(), ReadError> {
        let bytes = self.lines.read_whole(workbook::LONGEST_WORKBOOK)?;
        let is_other = || ReadError::Foreign { input: self.lines.name().clone(), kind: "zip" };
        let sheets = workbook::read(&bytes).ok_or_else(is_other)?;
        for sheet in sheets.unwrap_or_else(|problem| vec![Err(problem)]) {
            match sheet {
                Ok(lines) => self.scanner.push_sheet(lines),
                Err(problem) => self.scanner.push_problem(1, problem),
            }
        }
        Ok(())
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.lines.has_ended() {
            let mut entries = Vec::new();
            let error = self.read_some(&mut entries).err();
            self.ready.extend(entries.into_iter().map(Ok).chain(error.map(Err)));
        }
        self.ready.pop_front()
    }
}

/// The one entry that `text` holds, with its id and label.
///
/// It is an error if there is none, more than one, or a damaged one.
pub fn parse_entry(text: &str, format: InputFormat) -> Result<Entry, ParseError> {
    let found = scanner::read(text, format).into_iter();
    only(found.map(|found| Entry::from_found(found, 1, &"".into())).collect())
}

/// The same for the bytes of a file, which may be a picture.
#[cfg(feature = "request")]
pub(crate) fn parse_file(bytes: &[u8], format: InputFormat) -> Result<Entry, ParseError> {
    let entries = Reader::new("", bytes, format).and_then(Iterator::collect);
    only(entries.map_err(|error: ReadError| ParseError::new(None, error.message().into()))?)
}

fn only(entries: Vec<Entry>) -> Result<Entry, ParseError> {
    let problem = match <[Entry; 1]>::try_from(entries) {
        Ok([entry]) => return entry.position.clone().map(|_| entry),
        Err(entries) if entries.is_empty() => Problem::missing(),
        Err(entries) => message!("input-several", count = entries.len()).into(),
    };
    Err(ParseError::new(None, problem))
}

/// Reads a position in any of the usual forms: a line, a drawn grid, pencil marks, a link.
impl FromStr for Position {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_entry(text, InputFormat::Auto)?.position
    }
}
