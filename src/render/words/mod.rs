//! Puts messages into words: the one place where a sentence becomes text.

mod catalog;
mod english;
mod errors;
mod eureka;
mod fluent;
mod language;
mod results;
mod statements;
mod template;
#[cfg(test)]
mod tests;
mod writer;

pub use language::{Language, UnknownLanguage};
use writer::Writer;
pub use writer::{Mention, Span};

use super::Notation;
use crate::step::{Branch, Message, Step};

/// The language, and the names of cells, in which messages are put.
///
/// ```
/// use whydoku::text::{Notation, Wording};
/// use whydoku::{Profile, Solver};
///
/// let puzzle =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let step = &Solver::new(Profile::Human).explain(&puzzle)?.steps[0];
/// let wording = Wording::default().with_notation(Notation::A1);
/// assert_eq!(wording.phrase(&step.name()), "Hidden Single");
/// println!("{}", wording.paragraph(step.messages()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wording {
    /// The language.
    pub language: Language,
    /// How cells and rows are named.
    pub notation: Notation,
}

impl From<Language> for Wording {
    fn from(language: Language) -> Self {
        Self { language, notation: Notation::default() }
    }
}

impl Wording {
    /// The same language, with cells named this way.
    #[must_use]
    pub fn with_notation(self, notation: Notation) -> Self {
        Self { notation, ..self }
    }

    /// The message as it would stand within a sentence, or in a key: `row 4`, `set A`.
    pub fn phrase(self, message: &Message) -> String {
        let mut writer = Writer::new(self);
        writer.phrase(message);
        writer.into_text()
    }

    /// The message as a sentence, which starts with a capital unless with the name of a cell.
    pub fn sentence(self, message: &Message) -> String {
        self.paragraph(std::slice::from_ref(message))
    }

    /// The messages as sentences, on one line.
    pub fn paragraph(self, messages: &[Message]) -> String {
        let mut writer = Writer::new(self);
        writer.sentences(messages);
        writer.into_text()
    }

    /// The [paragraph](Self::paragraph) in pieces, each with what it names on the board.
    pub fn spans(self, messages: &[Message]) -> Vec<Span> {
        let mut writer = Writer::noting_mentions(self);
        writer.sentences(messages);
        writer.into_spans()
    }

    /// The [phrase](Self::phrase) in such pieces.
    pub(crate) fn phrase_spans(self, message: &Message) -> Vec<Span> {
        let mut writer = Writer::noting_mentions(self);
        writer.phrase(message);
        writer.into_spans()
    }

    /// The step's branches, one a line, nested by two spaces a level.
    pub(crate) fn cases(self, step: &Step) -> Vec<String> {
        let line = |(depth, it): (usize, &Branch)| "  ".repeat(depth) + &self.sentence(&it.message);
        Branch::lines(step.branches()).map(line).collect()
    }

    /// The step in Eureka notation, if it has such a form.
    pub fn eureka(self, step: &Step) -> Option<String> {
        Some(eureka::line(step.reason.eureka.as_ref()?, &step.effect, self.notation))
    }
}
