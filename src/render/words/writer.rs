//! Fills the slots of messages, and notes which words name something on the board.

use std::ops::Range;

use super::Wording;
use super::fluent::{Catalog, Placeholder};
use super::template::{Piece, template};
use crate::board::{Candidate, Cell, Digit, House};
use crate::render::Notation;
use crate::step::{Arg, Message, message};

/// A piece of text, and what it names, if anything.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Span {
    /// The words.
    pub text: String,
    /// What to mark on the board when they are pointed at.
    pub mention: Option<Mention>,
}

/// Something on the board that a text names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mention {
    /// A cell.
    Cell(Cell),
    /// A digit.
    Digit(Digit),
    /// A digit in a cell.
    Candidate(Candidate),
    /// A row, column or box.
    House(House),
}

pub(super) struct Writer {
    wording: Wording,
    catalog: &'static Catalog,
    text: String,
    mentions: Option<Vec<(Range<usize>, Mention)>>,
    /// Whether the next words start a sentence, whatever stands before them.
    starts_sentence: bool,
}

impl Writer {
    pub fn new(wording: Wording) -> Self {
        let (catalog, text) = (wording.language.catalog(), String::with_capacity(128));
        Self { wording, catalog, text, mentions: None, starts_sentence: false }
    }

    pub fn noting_mentions(wording: Wording) -> Self {
        Self { mentions: Some(Vec::new()), ..Self::new(wording) }
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn into_spans(self) -> Vec<Span> {
        let (mut spans, mut end) = (Vec::new(), 0);
        let mut add = |range: Range<usize>, mention| {
            if !range.is_empty() {
                spans.push(Span { text: self.text[range].to_owned(), mention });
            }
        };
        for (range, mention) in self.mentions.into_iter().flatten() {
            add(end..range.start, None);
            end = range.end;
            add(range, Some(mention));
        }
        add(end..self.text.len(), None);
        spans
    }

    pub fn sentences(&mut self, messages: &[Message]) {
        for message in messages {
            if !self.text.is_empty() {
                self.text += &self.catalog.space;
            }
            self.starts_sentence = true;
            self.phrase(message);
        }
    }

    pub fn phrase(&mut self, message: &Message) {
        self.fill(&[message.id()], message.args());
    }

    /// Writes a `part` of the catalogue's entry with this id, such as its `name` or its `rule`.
    pub fn entry(&mut self, part: &str, id: &str) {
        self.fill(&[part, "-", id], &[]);
    }

    fn fill(&mut self, id_parts: &[&str], arguments: &[(&'static str, Arg)]) {
        // A clause gets its capital from the place where it is used.
        self.starts_sentence |= self.text.ends_with(". ");
        for piece in &*template(self.wording.language, id_parts, arguments) {
            match piece {
                Piece::Words(words) => self.words(words),
                Piece::Slot(slot) => self.slot(*slot, arguments),
            }
        }
    }

    fn words(&mut self, words: &str) {
        let mut rest = words.chars();
        if let Some(first) = rest.next() {
            if std::mem::take(&mut self.starts_sentence) {
                self.text.extend(first.to_uppercase());
                self.text += rest.as_str();
            } else {
                self.text += words;
            }
        }
    }

    fn slot(&mut self, slot: Placeholder, arguments: &[(&'static str, Arg)]) {
        match (slot.spelt(), arguments.get(slot.index)) {
            (Some(number), _) => self.phrase(&message!("number-in-words", number)),
            (None, Some((_, argument))) => self.argument(argument, slot.join),
            (None, None) => {}
        }
    }

    fn argument(&mut self, argument: &Arg, join: usize) {
        let notation = self.wording.notation;
        match *argument {
            Arg::Cell(cell) => self.mention(Mention::Cell(cell), |writer| {
                writer.starts_sentence = false;
                notation.write_cell(cell, &mut writer.text);
            }),
            Arg::Digit(digit) => self.mention(Mention::Digit(digit), |writer| {
                writer.letter(char::from(digit.to_ascii()));
            }),
            Arg::Candidate(candidate @ Candidate { cell, digit }) => {
                let words = message!("candidate", cell, digit);
                self.mention(Mention::Candidate(candidate), |writer| writer.phrase(&words));
            }
            Arg::House(house) => {
                let (kind, ordinal) = (house.kind(), house.ordinal());
                let words = message!("house", kind, ordinal, name = notation.sign_of(house));
                self.mention(Mention::House(house), |writer| writer.phrase(&words));
            }
            Arg::Number(number) => self.words(&number.to_string()),
            Arg::Letter(letter) => self.letter(letter),
            Arg::Choice(choice) => self.words(choice),
            Arg::Name(id) => self.entry("name", id),
            Arg::Text(ref text) => {
                self.starts_sentence = false;
                self.text += text;
            }
            Arg::Message(ref message) => self.phrase(message),
            Arg::List(ref items) => self.list(items, join),
        }
    }

    fn letter(&mut self, letter: char) {
        self.starts_sentence = false;
        self.text.push(letter);
    }

    fn list(&mut self, items: &[Arg], join: usize) {
        let words = &self.catalog.joins[join];
        for (count, item) in (1..).zip(items) {
            self.text += match count {
                1 => "",
                _ if count < items.len() => &words.between,
                _ => words.before_last(self.initial(item)),
            };
            self.argument(item, 0);
        }
    }

    /// The digit or row letter that `item` is written with first, if any.
    fn initial(&self, item: &Arg) -> Option<char> {
        match (item, self.wording.notation) {
            (Arg::Digit(digit), _) => Some(digit.to_ascii().into()),
            (Arg::Cell(cell), a1 @ Notation::A1) => Some(a1.sign_of(cell.row())),
            (Arg::Message(clause), Notation::A1) => self.wording.phrase(clause).chars().next(),
            _ => None,
        }
    }

    /// Notes that all that `write` writes names one thing, and not the parts that it is made of.
    fn mention(&mut self, mention: Mention, write: impl FnOnce(&mut Self)) {
        let (mut mentions, start) = (self.mentions.take(), self.text.len());
        write(self);
        if let Some(mentions) = &mut mentions {
            mentions.push((start..self.text.len(), mention));
        }
        self.mentions = mentions;
    }
}
