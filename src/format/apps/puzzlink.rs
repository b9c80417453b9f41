//! A link of puzz.link or pzv.jp: `?sudoku/9/9/`, then the cells. A digit is a clue, and the letters
//! from `g` to `z` skip from 1 to 20 cells.

use std::iter;

use super::after;
use crate::board::Cell;
use crate::format::error::Problem;
use crate::format::grid::{Reading, SIDE, position_of};
use crate::format::written::Written;

pub(super) fn read_link(link: &str) -> Option<Reading> {
    let mut parts = after(link, "?sudoku/").or_else(|| after(link, "?sudoku_edit/"))?.split('/');
    let size: usize = parts.next()?.parse().ok()?;
    if size > SIDE {
        return Some(Err(Problem::Size(size)));
    }
    let code = parts.nth(1)?.bytes().take(2 * Cell::COUNT);
    let cells = code.flat_map(|byte| match byte {
        b'g'..=b'z' => iter::repeat_n(Written::EMPTY, usize::from(byte - b'f')),
        // A dot is a clue whose digit is not told.
        b'.' => iter::repeat_n(Written::Stray('.'), 1),
        _ => iter::repeat_n(Written::of_character(byte.into()), 1),
    });
    let cells: Vec<_> = cells.collect();
    let is_whole = cells.len() == size * size;
    Some(if is_whole { position_of(&cells) } else { Err(Problem::CellCount(cells.len())) })
}
