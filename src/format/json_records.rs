//! The JSON objects of an input, as text: one a line, pretty-printed, or in an array.

use std::io::Read;

use super::characters::decode;
use super::error::{ParseError, Place, Problem, ReadError};
use super::input::{Kind, Lines};
use super::tree::closing_bracket;

/// The proof of a monster runs to many megabytes.
const LONGEST_RECORD: usize = 256 << 20;

/// The text of one JSON object, whole or not, or of a line that stands where one should.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct JsonRecord {
    /// Its number among the records, from 1.
    pub index: u64,
    /// Where it starts.
    pub place: Place,
    /// Its text, unless it is over the limit of 256 MiB.
    pub text: Result<String, ParseError>,
}

/// Cuts an input into JSON records without parsing them, so that a damaged one costs only itself.
///
/// ```
/// use whydoku::format::JsonRecordReader;
///
/// let mut reader = JsonRecordReader::new("paths.json", &b"[{\"a\": 1},\n {\"b\": 2}]"[..])?;
/// let mut records = Vec::new();
/// while reader.read_some(&mut records)? {}
/// assert_eq!(records[1].place.to_string(), "paths.json:2");
/// # Ok::<(), whydoku::format::ReadError>(())
/// ```
pub struct JsonRecordReader<R> {
    lines: Lines<R>,
    cutter: Cutter,
    count: u64,
}

impl<R: Read> JsonRecordReader<R> {
    /// Starts to read `input`, which messages will call `name`. It may be gzipped or in UTF-16.
    pub fn new(name: &str, input: R) -> Result<Self, ReadError> {
        match Lines::open(name, input, LONGEST_RECORD)? {
            (Kind::Text, lines) => Ok(Self { lines, cutter: Cutter::default(), count: 0 }),
            _ => Err(ReadError::Foreign { input: name.into(), kind: "binary" }),
        }
    }

    /// Reads once, and appends the records that are then whole, even if there is an error too.
    /// Gives false at the end. An error is the end too.
    pub fn read_some(&mut self, records: &mut Vec<JsonRecord>) -> Result<bool, ReadError> {
        if self.lines.has_ended() {
            return Ok(false);
        }
        let outcome = self.lines.read(|line, bytes| match bytes {
            Some(bytes) => self.cutter.push(line, &decode(bytes, None)),
            None => self.cutter.refuse(line),
        });
        if self.lines.has_ended() {
            self.cutter.close();
        }
        for (line, text) in self.cutter.cut.drain(..) {
            self.count += 1;
            let place = Place::new(self.lines.name(), line);
            let text = text.map_err(|cause| ParseError::new(Some(place.clone()), cause));
            records.push(JsonRecord { index: self.count, place, text });
        }
        outcome?;
        if self.lines.has_ended() && self.count == 0 {
            return Err(ReadError::NoRecord(self.lines.name().clone()));
        }
        Ok(!self.lines.has_ended())
    }
}

/// Cuts lines into records, where their brackets balance.
#[derive(Default)]
struct Cutter {
    /// The first line of the open record, and its text so far.
    open: Option<(u64, Result<String, Problem>)>,
    depth: usize,
    cut: Vec<(u64, Result<String, Problem>)>,
}

impl Cutter {
    fn push(&mut self, line: u64, mut text: &str) {
        // In JSON Lines, a record that was cut short must not swallow the next.
        if text.starts_with("{\"") {
            self.close();
        }
        loop {
            if self.open.is_none() {
                text = text.trim_start_matches(|it: char| {
                    it.is_whitespace() || "[],\u{feff}".contains(it)
                });
                if !text.starts_with('{') {
                    return self
                        .cut
                        .extend((!text.is_empty()).then(|| (line, Ok(text.to_owned()))));
                }
            }
            let Some(end) = closing_bracket(text, &mut self.depth) else {
                return self.keep(line, text);
            };
            self.keep(line, &text[..end]);
            self.close();
            text = &text[end..];
        }
    }

    fn keep(&mut self, line: u64, part: &str) {
        let (_, kept) = self.open.get_or_insert_with(|| (line, Ok(String::new())));
        match kept {
            Ok(text) if text.len() + part.len() <= LONGEST_RECORD => text.extend([part, "\n"]),
            _ => *kept = Err(Problem::too_long("this record", LONGEST_RECORD)),
        }
    }

    fn refuse(&mut self, line: u64) {
        self.close();
        self.cut.push((line, Err(Problem::too_long("this record", LONGEST_RECORD))));
    }

    fn close(&mut self) {
        self.cut.extend(self.open.take());
        self.depth = 0;
    }
}
