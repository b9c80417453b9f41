//! The links, codes and records of other programs. Each has a small decoder, which knows its own by
//! a prefix or a key. To add one, write a function and name it in [`WORDS`] or [`RECORDS`].

pub(super) mod coach;
pub(super) mod hodoku;
mod links;
pub(super) mod opensudoku;
mod own;
pub(super) mod sudokuwiki;

use super::entry::{Found, Names};
use super::error::Problem;
use super::grid::Reading;
use super::tree::Node;
use super::variant;
use super::word::SHORTEST_PUZZLE;

/// What knows a link or a code that is one word, in the order in which they are asked.
const WORDS: [fn(&str) -> Option<Reading>; 6] = [
    coach::read_code,
    with_rules,
    links::with_a_short_string,
    links::of_puzzlink,
    links::with_an_id,
    links::with_a_word,
];

/// What knows a record by its keys, in the order in which they are asked.
const RECORDS: [fn(Node<'_>) -> Option<Reading>; 3] = [own::read, coach::read_state, ksudoku];

/// The most values in one field of a record that describes a variant.
const LARGEST_FIELD: usize = 100_000;

/// The position of a word that is, or is meant to be, a link or code of some app.
pub(super) fn read_word(word: &str) -> Option<Reading> {
    let has_letters = word.contains(|it: char| it.is_ascii_alphabetic());
    (word.len() >= SHORTEST_PUZZLE && has_letters)
        .then(|| WORDS.iter().find_map(|read| read(word)))?
}

/// The puzzle of a text that is in our own form, or that starts with the code of a variant. Those
/// may have any separator inside.
pub(super) fn read_text(line: u64, text: &str) -> Option<Found> {
    let first_line = text.lines().next()?.trim();
    if variant::text::starts(first_line) {
        let comment = first_line.split_once('#').unwrap_or_default().1;
        return Some(Found::decoded(line, variant::text::read(text), Names::from_comment(comment)));
    }
    let (word, comment) = first_line.split_once([' ', '\t']).unwrap_or((first_line, ""));
    // In `7,https://…` and `[url=https://…]` the code is only a part of the word.
    let start = word.split("://").next().unwrap_or(word);
    let is_alone =
        !text.trim_end().contains('\n') && (start.len() == word.len() || start.starts_with("http"));
    let puzzle = is_alone.then(|| variant::read_code(word))??;
    // A browser or a chat may have turned each plus sign of a link into a space.
    let rejoined = || variant::read_code(&first_line.replace(' ', "+"))?.ok();
    if let Some(puzzle) = (puzzle.is_err() && word.starts_with("http")).then(rejoined).flatten() {
        return Some(Found::decoded(line, Ok(puzzle), Names::default()));
    }
    Some(Found::decoded(line, puzzle, Names::from_comment(comment.trim_start_matches([' ', '#']))))
}

/// The puzzle of a record that some program writes, with these names unless it has its own.
pub(super) fn read_record(record: Node<'_>, names: impl Fn() -> Names) -> Option<Found> {
    let with_rules = || {
        record.get("size").or(record.get("cells"))?;
        // The steps of our explanations are nearly all of them, and none of their puzzle.
        let fields = record.children().filter(|it| it.key != "steps" && it.size() < LARGEST_FIELD);
        let object = fields.take(LARGEST_FIELD).map(|it| (it.key, it.to_json())).collect();
        Some(Found::decoded(record.line(), variant::read_json(&object)?, names()))
    };
    let classic = || Some(Found::new(record.line(), RECORDS.iter().find_map(|read| read(record))?));
    with_rules().or_else(|| Some(classic()?.named(names())))
}

fn with_rules(word: &str) -> Option<Reading> {
    Some(variant::read_code(word)?.map(|it| it.position).map_err(Problem::from))
}

fn ksudoku(record: Node<'_>) -> Option<Reading> {
    record.get("graph")?.get("order").and(record.get("values"))?;
    Some(Err(Problem::unsupported("a saved game of KSudoku")))
}
