//! HoDoKu's library line: `:0000:x:CELLS:DELETED:::`.
//!
//! In CELLS, `+` comes before a digit that the player placed. DELETED lists the candidates that
//! are gone as digit, row and column. The other fields describe a step, and are not read.
//! Sudoku Studio and YZF write only the middle: `CELLS:DELETED`, or just CELLS.

use std::ops::Range;

use crate::board::{Board, Candidate, Cell, Digit, Position};
use crate::format::characters::{is_cell, plain};
use crate::format::error::{Problem, quoted};
use crate::format::grid::{FEWEST_GIVENS, NEARLY_81, Reading, position_of};
use crate::format::written::Written;
use crate::step::message;

/// Stands for a colon in a label, since HoDoKu tells its lines by counting their colons.
pub(in crate::format) const LABEL_COLON: &str = "\u{a789}";

/// The position of the library line in `text`, if there is one, and where that line is.
pub(in crate::format) fn find(text: &str) -> Option<(Reading, Range<usize>)> {
    let opens = |&at: &usize| text[at + 1..].starts_with(|it: char| it.is_ascii_digit());
    let start = text.match_indices(':').map(|(at, _)| at).take(4).find(opens)?;
    let is_inside = |it: char| !matches!(it, '#' | ',' | ';' | '"' | '\t');
    let line = text[start..].split(|it| !is_inside(it)).next()?;
    let mut fields = line.split(':').skip(3);
    let (cells, deleted) = (plain(fields.next()?.trim()), fields.next().unwrap_or_default());
    let has_cells = cells.chars().filter(|&it| is_cell(it)).count() >= Cell::COUNT / 2;
    // A time of day before a puzzle has colons too, but a digit before the first.
    let stands_alone = !text[..start].ends_with(char::is_alphanumeric);
    (has_cells && stands_alone).then(|| (read(&cells, deleted), start..start + line.len()))
}

/// The position of a text that starts with the middle of a library line, and that middle's length.
/// Cells with neither a `+` nor deleted candidates are a plain puzzle, and give `None`.
pub(in crate::format) fn read_middle(text: &str) -> Option<(Reading, usize)> {
    let (cells, rest) =
        text.split_at(text.find(|it| !is_cell(it) && it != '+').unwrap_or(text.len()));
    let has_digits = cells.bytes().filter(u8::is_ascii_digit).count() >= FEWEST_GIVENS;
    let is_played = |it: &str| it.starts_with(|it| matches!(it, '1'..='9'));
    let has_played = has_digits && cells.split('+').skip(1).any(is_played);
    let deleted = rest.strip_prefix(':').map_or("", deletions);
    let is_whole = cells.len() >= NEARLY_81 && !rest.starts_with(char::is_alphanumeric);
    let length = cells.len() + if deleted.is_empty() { 0 } else { 1 + deleted.len() };
    (is_whole && (has_played || !deleted.is_empty())).then(|| (read(cells, deleted), length))
}

/// The list of deleted candidates that starts the text: numbers with one kind of gap between them.
fn deletions(text: &str) -> &str {
    let start = text.trim_start_matches(' ');
    let gap = start.chars().nth(3).filter(|&it| is_gap(it)).unwrap_or(' ');
    let list = text.split(|it: char| !it.is_ascii_digit() && it != gap && it != ' ').next();
    let mut list = list.unwrap_or_default();
    // The start of a rating or of a word is not part of it.
    if text[list.len()..].starts_with(|it: char| it == '.' || it.is_alphabetic()) {
        list = list.trim_end_matches(|it: char| it.is_ascii_digit());
    }
    let first = list.trim_start().split(is_gap).next().and_then(candidate);
    if first.is_some() { list.trim_end_matches(is_gap) } else { "" }
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';')
}

fn read(cells: &str, deleted: &str) -> Reading {
    let (mut written, mut is_played) = (Vec::new(), false);
    for character in cells.chars() {
        match Written::of_character(character) {
            Written::Stray('+') => {}
            Written::Digit(digit) if is_played => written.push(Written::Played(digit)),
            other => written.push(other),
        }
        is_played = character == '+';
    }
    if written.len() != Cell::COUNT {
        return Err(Problem::CellCount(written.len()));
    }
    let mut position = position_of(&written)?;
    for word in deleted.split(is_gap).filter(|word| !word.is_empty()) {
        let gone =
            candidate(word).ok_or_else(|| message!("input-deletion", word = quoted(word)))?;
        position.strike(gone);
    }
    Ok(position)
}

fn candidate(word: &str) -> Option<Candidate> {
    let &[digit, row, column] = word.as_bytes() else { return None };
    let cell = Cell::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))?;
    Some(Candidate::new(cell, Digit::from_ascii(digit)?))
}

pub(in crate::format) fn write(position: &Position) -> String {
    let cell_text = |cell| match (position.givens()[cell], position.digits()[cell]) {
        (Some(given), _) => given.to_string(),
        (None, Some(played)) => format!("+{played}"),
        (None, None) => ".".to_owned(),
    };
    let cells: String = Cell::all().map(cell_text).collect();
    let (allowed, left) = (Board::new(position.digits()), position.board());
    let gone = allowed.live().iter().filter(|&candidate| !left.has(candidate));
    let deleted: Vec<_> = gone
        .map(|Candidate { cell, digit }| {
            format!("{digit}{}{}", cell.row_number(), cell.column_number())
        })
        .collect();
    format!(":0000:x:{cells}:{}:::", deleted.join(" "))
}
