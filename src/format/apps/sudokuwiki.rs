//! The board strings in SudokuWiki's links, which have two characters a cell.
//!
//! | Form | A cell's number |
//! |---|---|
//! | base 32 | bit 0 marks a given; the rest is the mask of its digits |
//! | `S9B`, then base 36 | 1-9 a given, 10-18 a placed digit, above that 18 plus the mask |

use std::array;

use crate::board::{Cell, Digit, DigitSet, Grid, Position};
use crate::format::error::Problem;
use crate::format::grid::{Digits, Reading, SIDE, WrittenGrid, digits_of_mask};
use crate::format::written::Written;

const PAGE: &str = "https://www.sudokuwiki.org/sudoku.htm?bd=";
const HEADER: &str = "S9B";
const LENGTH: usize = 2 * Cell::COUNT;
const PLACED: u32 = 9;
const MASK: u32 = 18;

/// The position of a word that is, or is meant to be, a board string.
pub(in crate::format) fn read(word: &str) -> Option<Reading> {
    if word.len() < Cell::COUNT || !word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    match word.as_bytes() {
        [b'S', b'9', b'B', ..] => Some(read_base_36(&word[HEADER.len()..])),
        _ => {
            let letters = word.bytes().filter(|byte| (b'a'..=b'v').contains(byte)).count();
            // Letters tell it from a puzzle and its solution in one word, even one with a slip.
            (word.len().abs_diff(LENGTH) < SIDE && letters > 3).then(|| read_base_32(word))
        }
    }
}

fn flaw(flaw: String) -> Problem {
    Problem::damaged("SudokuWiki board", flaw)
}

/// Reads each cell's two characters as a number in this base, and that by `meaning`.
fn cells<T>(text: &str, base: u32, meaning: impl Fn(u32) -> Option<T>) -> Result<Vec<T>, Problem> {
    if text.len() != LENGTH {
        return Err(flaw(format!("{} characters, where it has {LENGTH}", text.len())));
    }
    let read = |cell: Cell| {
        let pair = &text[2 * cell.index()..][..2];
        let value = u32::from_str_radix(pair, base).ok().and_then(&meaning);
        value.ok_or_else(|| flaw(format!("{pair:?} for {cell} means nothing")))
    };
    Cell::all().map(read).collect()
}

fn read_base_32(text: &str) -> Reading {
    let cells = cells(text, 32, |number| Some((number & 1 == 1, digits_of_mask(number >> 1)?)))?;
    let givens = Grid::from_fn(|cell| {
        let (is_given, digits) = cells[cell.index()];
        digits.single().filter(|_| is_given)
    });
    // A cell without a mask is one whose candidates were not filled in.
    let marks =
        array::from_fn(|at| if cells[at].1.is_empty() { DigitSet::ALL } else { cells[at].1 });
    Ok(Position::played(givens, *Position::from_marks(marks).digits(), Some(marks)))
}

fn read_base_36(text: &str) -> Reading {
    let digit = |number: u32| Digit::new(number as u8);
    let cells = cells(text, 36, |number| match number {
        0 => Some(Written::EMPTY),
        1..=PLACED => digit(number).map(Written::Digit),
        _ if number <= MASK => digit(number - PLACED).map(Written::Played),
        _ => digits_of_mask(number - MASK).map(Written::Marks),
    })?;
    WrittenGrid::new(&cells)?.position(Digits::Givens)
}

pub(in crate::format) fn write(position: &Position) -> String {
    if position.is_untouched() {
        return PAGE.to_owned() + &position.givens().to_string().replace('.', "0");
    }
    let board = position.board();
    let number = |cell| match (position.givens()[cell], position.digits()[cell]) {
        (Some(given), _) => u32::from(given.get()),
        (None, Some(placed)) => PLACED + u32::from(placed.get()),
        (None, None) if board.candidates(cell).is_empty() => 0,
        (None, None) => MASK + u32::from(board.candidates(cell).bits()),
    };
    let figures = Cell::all().map(number).flat_map(|number| [number / 36, number % 36]);
    let board: String = figures.filter_map(|figure| char::from_digit(figure, 36)).collect();
    format!("{PAGE}{HEADER}{board}")
}
