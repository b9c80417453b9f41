//! One row of CSV, and its fields.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

/// Cuts rows into fields, one row at a time. A parser of whole files would let one stray quote
/// swallow the puzzles after it.
pub(super) struct Splitter {
    delimiter: char,
    /// It has a table to build, so it waits for the first quote.
    reader: Option<Box<Reader>>,
}

impl Splitter {
    /// The delimiter is one of ASCII.
    pub(super) fn new(delimiter: char) -> Self {
        Self { delimiter, reader: None }
    }

    /// The fields of a row, trimmed and without their quotes. If the row stops inside a quoted
    /// field, they are the error.
    pub(super) fn split<'a>(&mut self, row: &'a str) -> Result<Fields<'a>, Fields<'a>> {
        if !row.contains('"') {
            return Ok(row.split(self.delimiter).map(|field| field.trim().into()).collect());
        }
        let build = || ReaderBuilder::new().delimiter(self.delimiter as u8).build().into();
        let reader = self.reader.get_or_insert_with(build);
        let row = format!("{row}\n");
        let (mut bytes, mut ends) = (vec![0; row.len()], vec![0; row.len()]);
        reader.reset();
        let (outcome, _, length, count) = reader.read_record(row.as_bytes(), &mut bytes, &mut ends);
        let is_whole = outcome == ReadRecordResult::Record;
        ends.truncate(count);
        ends.extend((!is_whole).then_some(length));
        let field = |(&start, &end)| {
            let field = String::from_utf8_lossy(&bytes[start..end]);
            // People put a space before a quote, and CSV then takes the quote for text.
            let quoted = field.strip_prefix(" \"").and_then(|it| it.strip_suffix('"'));
            quoted.unwrap_or(&field).trim().to_owned().into()
        };
        let fields = [0].iter().chain(&ends).zip(&ends).map(field).collect();
        if is_whole { Ok(fields) } else { Err(fields) }
    }
}

pub(super) type Fields<'a> = Vec<Cow<'a, str>>;

/// The fields of a row that stands alone. A quote that is not closed runs to its end.
pub(super) fn split_fields(row: &str, delimiter: char) -> Fields<'_> {
    Splitter::new(delimiter).split(row).unwrap_or_else(|fields| fields)
}

/// One row of CSV with these fields, and commas between them.
pub(super) fn join_fields(fields: impl Iterator<Item = impl AsRef<str>>) -> String {
    let field = |text: &str| match text.trim() {
        text if text.contains([',', '"', '\n']) => format!("\"{}\"", text.replace('"', "\"\"")),
        text => text.to_owned(),
    };
    fields.map(|it| field(it.as_ref())).collect::<Vec<_>>().join(",")
}
