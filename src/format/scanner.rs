//! Hands each line of an input to the reader of its kind, as a stream.
//!
//! Most lines are plain [text](super::text). A row under a header goes to its
//! [table](super::table), and the lines of a [document](super::document) are gathered until it ends.

use encoding_rs::Encoding;

use super::characters::{decode, without_zero_bytes};
use super::document::{Document, LONGEST_DOCUMENT};
use super::entry::Found;
use super::error::Problem;
use super::input::Splitter;
use super::table::Table;
use super::text::Text;
use super::tree::declared_encoding;
use super::{InputFormat, html, variant};
use crate::step::message;

/// Finds the entries in the lines of one input.
pub(super) struct Scanner {
    format: InputFormat,
    /// It has all entries in their order, so the table and the document give theirs to it.
    text: Text,
    /// The table that the last header announced.
    table: Option<Table>,
    document: Option<Document>,
    /// Whether a variant on one line came last, so that a rule on the next is a slip.
    follows_variant: bool,
    /// Whether there has been a line that is not blank.
    has_begun: bool,
    /// What the first of those declares, as that of XML may.
    encoding: Option<&'static Encoding>,
}

/// The entries of a whole text.
pub(super) fn read(text: &str, format: InputFormat) -> Vec<Found> {
    let (mut scanner, mut splitter) = (Scanner::new(format), Splitter::new(LONGEST_DOCUMENT));
    let mut on_line = |line, bytes: Option<&[u8]>| scanner.push_bytes(line, bytes);
    splitter.push(text.as_bytes(), &mut on_line);
    splitter.finish(on_line);
    scanner.into_found()
}

/// What a web page shows and what it hides are read apart, each as an input of its own.
fn in_page(first_line: u64, text: &str) -> Vec<Found> {
    let mut scanners = [InputFormat::Auto; 2].map(Scanner::new);
    let in_attributes = html::read(first_line, text, &mut |is_hidden, line, text| {
        scanners[usize::from(is_hidden)].push(line, text);
    });
    let [shown, mut hidden] = scanners.map(Scanner::into_found);
    hidden.extend(in_attributes);
    html::choose(shown, hidden)
}

impl Scanner {
    pub(super) fn new(format: InputFormat) -> Self {
        let text = Text::new(format);
        Self {
            format,
            text,
            table: None,
            document: None,
            follows_variant: false,
            has_begun: false,
            encoding: None,
        }
    }

    /// The entries that are whole.
    pub(super) fn found(&mut self) -> &mut Vec<Found> {
        self.text.found()
    }

    /// All entries, now that the input has ended.
    fn into_found(mut self) -> Vec<Found> {
        self.finish();
        std::mem::take(self.found())
    }

    /// Takes a line, or `None` for one that is over the limit.
    #[inline]
    pub(super) fn push_bytes(&mut self, line: u64, bytes: Option<&[u8]>) {
        let is_plain = self.document.is_none() && self.table.is_none();
        if is_plain && bytes.is_some_and(|bytes| self.text.push_if_bare(line, bytes)) {
            self.has_begun = true;
            return;
        }
        match bytes.map(without_zero_bytes) {
            Some(Some(bytes)) => self.push_encoded(line, &bytes),
            Some(None) => self.push_problem(line, message!("input-mixed-encodings").into()),
            None => self.push_problem(line, Problem::too_long("this line", LONGEST_DOCUMENT)),
        }
    }

    pub(super) fn push_problem(&mut self, line: u64, problem: Problem) {
        self.finish();
        self.text.push_problem(line, problem);
    }

    fn push_encoded(&mut self, line: u64, bytes: &[u8]) {
        if !self.has_begun {
            self.encoding = declared_encoding(bytes);
        }
        let text = decode(bytes, self.encoding);
        if self.document.is_none()
            && let Some(markup) = Document::of_markup(line, &text, self.format, self.has_begun)
        {
            self.finish();
            self.document = Some(markup);
        }
        self.has_begun |= !text.trim().is_empty();
        self.push(line, &text);
    }

    /// Takes a line that starts no markup.
    fn push(&mut self, line: u64, text: &str) {
        if self.document.as_ref().is_some_and(|document| document.ends_before(text)) {
            self.close_document();
        }
        self.document = self.document.take().or_else(|| Document::of_variant(line, text));
        if self.document.is_none() {
            if self.follows_variant
                && let Some(error) = variant::text::stray_statement(text)
            {
                return self.push_problem(line, error.into());
            }
            self.follows_variant =
                variant::text::starts(text) || (self.follows_variant && text.trim().is_empty());
            if self.table.as_mut().is_some_and(|table| table.push(line, text, &mut self.text)) {
                return;
            }
            self.document = Document::of_value(line, text, self.format);
        }
        if let Some(document) = &mut self.document {
            if document.push(text, &mut self.text) {
                self.close_document();
            }
        } else if let Some(table) = Table::under(text) {
            self.close_table();
            self.table = Some(table);
        } else {
            self.table.take_if(|table| table.is_disproved_by(text));
            self.text.push(line, text);
        }
    }

    /// Takes a whole sheet of a workbook, as rows of CSV.
    #[cfg(feature = "workbooks")]
    pub(super) fn push_sheet(&mut self, rows: Vec<String>) {
        for (number, row) in (1..).zip(rows) {
            row.split('\n').for_each(|line| self.push(number, line));
        }
        self.finish();
    }

    /// Gives out whatever is held back, since the input or the sheet ends.
    pub(super) fn finish(&mut self) {
        self.close_document();
        self.close_table();
        self.text.close();
    }

    fn close_document(&mut self) {
        let Some(document) = self.document.take() else { return };
        match document.as_page() {
            Some((line, text)) => self.text.push_record(in_page(line, text)),
            None => document.read(&mut self.text),
        }
    }

    fn close_table(&mut self) {
        if let Some(table) = self.table.take() {
            table.close(&mut self.text);
        }
    }
}
