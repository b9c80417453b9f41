//! Hands each line of an input to the reader of its kind, as a stream.
//!
//! Most lines are plain [text](super::text). A row under a header goes to its
//! [table](super::table). The lines of a [value in brackets](super::value) are gathered until it
//! closes, and those of XML or HTML to the end of the input.

use super::InputFormat;
use super::characters::{decode, without_zero_bytes};
use super::entry::Found;
use super::error::Problem;
use super::html::{self, Page};
use super::lines::Splitter;
use super::table::Table;
use super::text::{self, Text};
use super::tree::{LONGEST_DOCUMENT, declared_encoding, read_xml};
use super::value::OpenValue;
use super::{apps, search, variant};

/// So many bytes of a line show whether it starts with a tag.
const LONGEST_START: usize = 100;

/// What is being gathered over several lines.
enum Open {
    Value(OpenValue),
    /// A puzzle in our own text form, and its first line.
    Variant(u64, String),
    /// XML or HTML, and its first line. The bytes are gone once they are over the limit.
    Markup(u64, Option<Vec<u8>>),
}

/// Finds the entries in the lines of one input.
pub(super) struct Scanner {
    format: InputFormat,
    text: Text,
    /// The table that the last header announced.
    table: Option<Table>,
    open: Option<Open>,
    /// Whether there has been a line that is not blank.
    has_begun: bool,
}

/// The entries of a whole text.
pub(super) fn read(text: &str, format: InputFormat) -> Vec<Found> {
    let (mut scanner, mut splitter) = (Scanner::new(format), Splitter::new(LONGEST_DOCUMENT));
    let mut on_line = |line, bytes: Option<&[u8]>| scanner.push_bytes(line, bytes);
    splitter.push(text.as_bytes(), &mut on_line);
    splitter.finish(on_line);
    scanner.finish();
    std::mem::take(scanner.found())
}

impl Scanner {
    pub(super) fn new(format: InputFormat) -> Self {
        Self { format, text: Text::new(format), table: None, open: None, has_begun: false }
    }

    /// The entries that are whole.
    pub(super) fn found(&mut self) -> &mut Vec<Found> {
        self.text.found()
    }

    /// Takes a line, or `None` for one that is over the limit.
    #[inline]
    pub(super) fn push_bytes(&mut self, line: u64, bytes: Option<&[u8]>) {
        let is_plain = self.open.is_none() && self.table.is_none();
        if is_plain && bytes.is_some_and(|bytes| self.text.push_if_bare(line, bytes)) {
            self.has_begun = true;
            return;
        }
        match bytes.map(without_zero_bytes) {
            Some(Some(bytes)) => self.push_encoded(line, &bytes),
            Some(None) => self.push_problem(line, Problem::MixedEncodings),
            None => self.push_problem(line, Problem::too_long("this line", LONGEST_DOCUMENT)),
        }
    }

    pub(super) fn push_problem(&mut self, line: u64, problem: Problem) {
        self.finish();
        self.text.push_problem(line, problem);
    }

    /// Takes a line that may be part of markup, which says itself how it is encoded.
    fn push_encoded(&mut self, line: u64, bytes: &[u8]) {
        let start = decode(&bytes[..bytes.len().min(LONGEST_START)]);
        if self.open.is_none() && self.starts_markup(&start) {
            self.finish();
            self.open = Some(Open::Markup(line, Some(Vec::new())));
        }
        self.has_begun |= !start.trim().is_empty();
        let Some(Open::Markup(first_line, document)) = &mut self.open else {
            return self.push(line, &decode(bytes));
        };
        if document.take_if(|it| it.len() + bytes.len() > LONGEST_DOCUMENT).is_some() {
            self.text
                .push_problem(*first_line, Problem::too_long("this document", LONGEST_DOCUMENT));
        }
        if let Some(document) = document {
            document.reserve(bytes.len() + 1);
            document.extend_from_slice(bytes);
            document.push(b'\n');
        }
    }

    /// Whether a tag opens the input, or a table of HTML follows other text, as in Markdown.
    fn starts_markup(&self, start: &str) -> bool {
        let tag = start.trim_start().strip_prefix('<').unwrap_or_default();
        match self.format {
            InputFormat::Xml => !self.has_begun && !start.trim().is_empty(),
            InputFormat::Auto if self.has_begun => {
                tag.get(..5).is_some_and(|it| it.eq_ignore_ascii_case("table"))
            }
            InputFormat::Auto => {
                tag.starts_with(|it: char| it.is_alphabetic() || it == '!')
                    || tag.starts_with("?xml")
            }
            _ => false,
        }
    }

    /// Takes a line that is no markup.
    pub(super) fn push(&mut self, line: u64, text: &str) {
        match &mut self.open {
            Some(Open::Variant(_, so_far))
                if so_far.len() < text::LONGEST_LINE && variant::text::continues(so_far, text) =>
            {
                return so_far.extend([text, "\n"]);
            }
            Some(Open::Value(value)) if !value.is_cut_off_by(text) => {}
            _ => self.close_open(),
        }
        if self.open.is_none() {
            if variant::text::starts(text) && variant::text::continues(text, "") {
                self.open = Some(Open::Variant(line, format!("{text}\n")));
                return;
            }
            if self.table.as_mut().is_some_and(|table| table.push(line, text, &mut self.text)) {
                return;
            }
            self.open = OpenValue::starting(line, text, self.format).map(Open::Value);
        }
        if let Some(Open::Value(value)) = &mut self.open {
            if value.push(text, &mut self.text) {
                self.close_open();
            }
        } else if let Some(table) = Table::under(text, self.format) {
            if let Some(mut last) = self.table.replace(table) {
                last.close(&mut self.text);
            }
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
        self.close_open();
        if let Some(mut table) = self.table.take() {
            table.close(&mut self.text);
        }
        self.text.close();
    }

    fn close_open(&mut self) {
        match self.open.take() {
            Some(Open::Value(value)) => value.read(&mut self.text),
            Some(Open::Variant(line, text)) => {
                self.text.push_record(Vec::from_iter(apps::read_text(line, &text)))
            }
            Some(Open::Markup(line, Some(bytes))) => {
                // An editor that saves a file as UTF-8 or UTF-16 leaves its declaration as it was.
                let declared = declared_encoding(&bytes).map(|it| it.output_encoding());
                let text = match declared
                    .filter(|&it| it != encoding_rs::UTF_8 && str::from_utf8(&bytes).is_err())
                {
                    Some(encoding) => encoding.decode_without_bom_handling(&bytes).0,
                    None => decode(&bytes),
                };
                let is_html = self.format == InputFormat::Auto && html::is_html(&text);
                self.text.push_record(if is_html {
                    in_html(line, &text)
                } else {
                    in_xml(line, &text)
                });
            }
            Some(Open::Markup(_, None)) | None => {}
        }
    }
}

fn in_xml(first_line: u64, text: &str) -> Vec<Found> {
    match read_xml(first_line, text.trim_end()) {
        Ok(tree) => search::puzzles(tree.root()),
        Err((line, problem)) => {
            // One wrong tag should not cost a whole collection.
            let is_syntax = matches!(problem, Problem::Encoding { .. });
            let salvaged = if is_syntax { text::read(first_line, text) } else { Vec::new() };
            let salvaged = salvaged.into_iter().map(|found| Found { names: None, ..found });
            salvaged.chain([Found::new(line, Err(problem))]).collect()
        }
    }
}

/// What a page shows and what it hides are read apart, each as an input of its own.
fn in_html(first_line: u64, text: &str) -> Vec<Found> {
    let mut scanners = [InputFormat::Auto; 2].map(Scanner::new);
    let attributes = html::read(first_line, text, &mut |part, line, text| {
        scanners[usize::from(part == Page::Hidden)].push(line, text);
    });
    let [shown, mut hidden] = scanners.map(|mut scanner| {
        scanner.finish();
        std::mem::take(scanner.found())
    });
    hidden.extend(search::puzzles(attributes.root()));
    html::choose(shown, hidden)
}
