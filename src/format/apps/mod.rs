//! The links and codes of other programs, one file each.

pub(super) mod coach;
mod exchange;
pub(super) mod hodoku;
pub(super) mod opensudoku;
pub(super) mod sudokuwiki;

use super::error::Cause;
use super::sheet::Reading;
use super::variant;

/// What knows a link or a code that is one word, in the order in which they are asked.
const CODES: [fn(&str) -> Option<Reading>; 4] =
    [coach::read_code, with_rules, exchange::read_link, short_link];

/// The position of a word that is, or is meant to be, a link or code of some app.
pub(super) fn read_code(word: &str) -> Option<Reading> {
    let has_letters = word.contains(|it: char| it.is_ascii_alphabetic());
    (word.len() >= 16 && has_letters).then(|| CODES.iter().find_map(|read| read(word)))?
}

/// What follows `marker` in a link, up to the next parameter.
fn after<'a>(link: &'a str, marker: &str) -> Option<&'a str> {
    link.split_once(marker)?.1.split(['&', '#', '?']).next()
}

/// What follows the address of SudokuPad, under any of its names.
fn sudokupad_id(link: &str) -> Option<&str> {
    let sites = ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];
    let path = sites.into_iter().find_map(|site| link.split_once(site))?.1;
    let path = path.strip_prefix("sudoku/").unwrap_or(path);
    after(path, "puzzleid=").or_else(|| after(path, ""))
}

fn with_rules(word: &str) -> Option<Reading> {
    Some(variant::read_code(word)?.map(|it| it.position).map_err(Cause::from))
}

/// A link that has only the id under which a site keeps the puzzle.
fn short_link(link: &str) -> Option<Reading> {
    let coach = || after(link, "sudoku.coach/")?.split_once("/s/").map(|(_, id)| id);
    let id = sudokupad_id(link).or_else(|| after(link, "f-puzzles.com/?id=")).or_else(coach)?;
    (1..=40).contains(&id.len()).then_some(Err(Cause::ShortLink))
}
