//! A game in progress as OpenSudoku exports it: `version: 1`, then `value|notes|editable|` for each
//! cell. The notes are `1,2,` or `-` in version 1, and a mask later. Version 4 has corner notes
//! and then centre marks, of which only the second are candidates. Version 5 has two sets of
//! marks, and a colour.

use std::ops::Range;

use crate::board::{Cell, Digit, DigitSet};
use crate::format::error::Problem;
use crate::format::grid::{Digits, Reading, WrittenGrid, digits_of_mask};
use crate::format::written::Written;

/// More than any size of game has.
const MOST_FIELDS: usize = 100 * Cell::COUNT;

/// The position of a text that is, or is meant to be, a saved game.
pub(in crate::format) fn read(text: &str) -> Option<Reading> {
    let rest = text.trim().strip_prefix("version:")?.trim_start();
    let (version, cells) = rest.split_once(char::is_whitespace)?;
    // Some releases put a second bar after the notes.
    let fields = cells.split('|').map(str::trim).filter(|field| !field.is_empty());
    let fields: Vec<_> = fields.take(MOST_FIELDS).collect();
    if fields.len() < Cell::COUNT {
        return None;
    }
    let (candidates, width) = match version {
        "1" | "2" | "3" => (0..1, 3),
        "4" => (1..2, 4),
        "5" => (0..2, 5),
        _ => return Some(Err(Problem::unsupported("an OpenSudoku game after version 5"))),
    };
    let read =
        |cell: &[&str]| written(cell, candidates.clone(), version).filter(|_| cell.len() == width);
    let cells: Option<Vec<_>> = fields.chunks(width).map(read).collect();
    let flaw = || Problem::damaged("OpenSudoku game", "a cell is unreadable");
    Some(
        cells.ok_or_else(flaw).and_then(|cells| WrittenGrid::new(&cells)?.position(Digits::Givens)),
    )
}

/// Reads one cell. The `candidates` are those of its sets of notes that are read.
fn written(fields: &[&str], candidates: Range<usize>, version: &str) -> Option<Written> {
    let [value, notes @ .., editable] = fields else { return None };
    let digits_of = |note: &&str| match version {
        "1" => Some(note.bytes().filter_map(Digit::from_ascii).collect()),
        _ => digits_of_mask(note.parse().ok()?),
    };
    let marks: DigitSet = notes.get(candidates)?.iter().map(digits_of).collect::<Option<_>>()?;
    Some(match (value.parse().ok()?, *editable) {
        (0, _) if marks.is_empty() => Written::EMPTY,
        (0, _) => Written::Marks(marks),
        (value, "0") => Written::Digit(Digit::new(value)?),
        (value, _) => Written::Played(Digit::new(value)?),
    })
}
