//! Hands each line to the reader of its format.

use super::InputFormat;
use super::characters::{decode, without_zero_bytes};
use super::document::{Json, LONGEST_DOCUMENT, Xml};
use super::entry::Found;
use super::error::Cause;
use super::lines::Splitter;
use super::text::Text;
use super::variant;

/// Finds the entries in the lines of one input.
pub(super) struct Parser {
    format: InputFormat,
    text: Text,
    json: Json,
    xml: Option<Xml>,
    /// The first line and the text so far of a puzzle in our own form.
    own: Option<(u64, String)>,
    /// Whether there has been a line that is not blank.
    has_begun: bool,
}

impl Parser {
    pub(super) fn new(format: InputFormat) -> Self {
        let json = Json::new(format == InputFormat::Json);
        Self { format, text: Text::new(format), json, xml: None, own: None, has_begun: false }
    }

    #[inline]
    pub(super) fn push(&mut self, line: u64, bytes: Option<&[u8]>, found: &mut Vec<Found>) {
        let Some(bytes) = bytes else {
            std::mem::replace(self, Self::new(self.format)).finish(found);
            return found
                .push(Found::new(line, Err(Cause::too_long("this line", LONGEST_DOCUMENT))));
        };
        let is_text = self.own.is_none() && self.xml.is_none() && !self.json.is_open();
        if is_text && self.text.push_if_bare(line, bytes, found) {
            self.has_begun = true;
        } else if let Some(bytes) = without_zero_bytes(bytes) {
            self.push_any(line, &bytes, found);
        } else {
            self.text.close(found);
            found.push(Found::new(line, Err(Cause::MixedEncodings)));
        }
    }

    fn push_any(&mut self, line: u64, bytes: &[u8], found: &mut Vec<Found>) {
        if let Some(xml) = &mut self.xml {
            return xml.push(bytes, found);
        }
        let (text, is_auto) = (&*decode(bytes), self.format == InputFormat::Auto);
        let is_first = !self.has_begun && !text.trim().is_empty();
        self.has_begun |= is_first;
        if let Some((_, so_far)) = &mut self.own
            && variant::text::continues(so_far, text)
            && so_far.len() < LONGEST_DOCUMENT
        {
            return so_far.extend([text, "\n"]);
        }
        self.close_own(found);
        if variant::text::starts(text) && !self.json.is_open() {
            self.text.close(found);
            self.own = Some((line, format!("{text}\n")));
            if text.contains(';') && !variant::text::continues(text, "") {
                self.close_own(found);
            }
        } else if is_first && (self.format == InputFormat::Xml || (is_auto && Xml::starts(text))) {
            self.xml.insert(Xml::new(line)).push(bytes, found);
        } else if self.json.is_open()
            || self.format == InputFormat::Json
            || (is_auto && Json::starts(text) && !self.text.is_in_table(text))
        {
            self.json.push(line, text, &mut self.text, found);
        } else {
            self.text.push(line, text, found);
        }
    }

    fn close_own(&mut self, found: &mut Vec<Found>) {
        found.extend(self.own.take().map(|(line, text)| super::text::read_own(line, &text)));
    }

    pub(super) fn finish(mut self, found: &mut Vec<Found>) {
        self.close_own(found);
        if let Some(xml) = self.xml {
            xml.finish(found);
        }
        self.json.close(&mut self.text, found);
        self.text.close(found);
    }
}

/// The entries of a whole text.
pub(super) fn parse(text: &str, format: InputFormat) -> Vec<Found> {
    let (mut parser, mut found, mut splitter) =
        (Parser::new(format), Vec::new(), Splitter::new(LONGEST_DOCUMENT));
    let mut on_line = |line, bytes: Option<&[u8]>| parser.push(line, bytes, &mut found);
    splitter.push(text.as_bytes(), &mut on_line);
    splitter.finish(on_line);
    parser.finish(&mut found);
    found
}
