//! Writing grids and pencil marks.

use std::array;
use std::sync::LazyLock;

use super::grid::SIDE;
use super::written::NO_MARKS;
use crate::board::{Cell, Digit, DigitSet, Grid, Marks, Position};

/// A framed grid, with a line end after its last line.
pub(super) fn grid(grid: &Grid) -> String {
    // `solve` prints one for each puzzle, so only the digits are written anew.
    static BLANK: LazyLock<String> = LazyLock::new(|| framed(&array::from_fn(|_| ".".into())));
    let mut cells = grid.to_ascii().into_iter();
    let filled = BLANK.bytes().map(|it| if it == b'.' { cells.next().unwrap_or(it) } else { it });
    String::from_utf8(filled.collect()).unwrap_or_default()
}

/// A framed grid of pencil marks, as forums show them.
pub(super) fn pencil_marks(position: &Position) -> String {
    let text = |marks: DigitSet| if marks.is_empty() { NO_MARKS.into() } else { marks.to_string() };
    framed(&marks(position).map(text))
}

/// The pencil marks as a forum post, in the frame that HoDoKu draws.
pub(super) fn forum(position: &Position) -> String {
    let grid = pencil_marks(position);
    let last = grid.lines().count() - 1;
    let redrawn = grid.lines().enumerate().map(|(at, line)| match at {
        0 => line.replace('+', "."),
        _ if at == last => line.replace('+', "'"),
        _ if line.starts_with('+') => format!(":{}:", line.trim_matches('+')),
        _ => line.to_owned(),
    });
    format!("[code]\n{}\n[/code]\n", redrawn.collect::<Vec<_>>().join("\n"))
}

/// 729 characters: nine for each cell, in which each digit has its place.
pub(super) fn marks_line(position: &Position) -> String {
    let character = |marks: DigitSet, digit: Digit| {
        if marks.contains(digit) { char::from(digit.to_ascii()) } else { '.' }
    };
    let cells = marks(position).into_iter();
    cells.flat_map(|marks| Digit::all().map(move |digit| character(marks, digit))).collect()
}

/// The position with a pencil mark for each candidate.
pub(super) fn marked(position: &Position) -> Position {
    position.replayed(*position.givens(), *position.digits(), Some(marks(position)))
}

/// Each cell's digit, or else its candidates.
pub(super) fn marks(position: &Position) -> Marks {
    let board = position.board();
    array::from_fn(|index| {
        let cell = Cell::from_index(index);
        position.digits()[cell].map_or(board.candidates(cell), DigitSet::of)
    })
}

fn framed(cells: &[String; Cell::COUNT]) -> String {
    let widest =
        |column| cells.iter().skip(column).step_by(SIDE).map(|it| it.chars().count()).max();
    let widths: [usize; SIDE] = array::from_fn(|column| widest(column).unwrap_or_default());
    let dashes = |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + 4) + "+";
    let rule = format!("+{}\n", widths.chunks(3).map(dashes).collect::<String>());
    let mut text = rule.clone();
    for band in cells.chunks(3 * SIDE) {
        for row in band.chunks(SIDE) {
            for (column, (cell, width)) in row.iter().zip(widths).enumerate() {
                text += &format!("{}{cell:width$} ", if column % 3 == 0 { "| " } else { "" });
            }
            text += "|\n";
        }
        text += &rule;
    }
    text
}
