//! Lines that are not the rows of their puzzle: a list of clues, or 81 cells that mail or a program
//! has wrapped at some other width than nine, such as 37, 37 and 7.

use super::row::Row;
use crate::board::Cell;
use crate::format::error::Problem;
use crate::format::grid::{NEARLY_81, Reading, SIDE, clue_list};
use crate::format::margins::has_clash;
use crate::format::word;
use crate::format::written::Written;

/// If the run starts with such lines, their number and their cells.
pub(super) fn cells(run: &[Row]) -> Option<(usize, Vec<Written>)> {
    // A comma at the end of a line makes an empty field.
    let cells_of =
        |row: &Row| row.cells.strip_suffix(&[Written::EMPTY]).unwrap_or(&row.cells).to_vec();
    let is_plain = |it: &Written| *it != Written::EMPTY && !it.is_stray() && !it.is_marks();
    let first = cells_of(run.first()?);
    let width = first.len();
    if width == 0 || (SIDE - 1..=SIDE).contains(&width) || !first.iter().all(is_plain) {
        return None;
    }
    let unbroken = 1 + run[1..].iter().take_while(|row| row.gap == 0).count();
    let lines: Vec<_> = run[..unbroken].iter().map(cells_of).collect();
    let alike = lines.iter().take_while(|line| line.len() == width).count();
    if let Some(cells) = clue_list(&lines[..alike]) {
        return Some((alike, cells));
    }
    let count = Cell::COUNT.div_ceil(width);
    let all = lines[..count.min(unbroken)].concat();
    if all.len() != Cell::COUNT || alike < count - 1 {
        // A column of single cells, or three thirds, are one damaged puzzle.
        let are_thirds =
            unbroken == 3 && lines.iter().filter(|it| it.len() == 3 * SIDE).count() == 2;
        let count = if width == 1 { alike } else { are_thirds.then_some(3)? };
        let all = lines[..count].concat();
        return ((NEARLY_81..=Cell::COUNT + SIDE).contains(&all.len()) && all.len() != Cell::COUNT)
            .then_some((count, all));
    }
    // Three lines of 27 cells with gaps may as well be the top of three grids side by side.
    let has_gaps = width > 1 && run[0].text.contains([' ', ',', '\t']);
    // A short number may be the next puzzle's, after a line that has lost a character.
    let is_number =
        width > Cell::COUNT - 4 && lines[count - 1].iter().all(|it| it.digit().is_some());
    let is_doubtful = is_number || (has_gaps && has_clash(&Vec::from_iter(all.chunks(SIDE))));
    (!is_doubtful).then_some((count, all))
}

/// What a long line is as a puzzle by itself, if it looks like one.
pub(super) fn alone(row: &Row) -> Option<Reading> {
    if !row.text.contains([' ', ',', ';', '\t', '|']) {
        return word::read(&row.text);
    }
    let blanks = row.cells.iter().filter(|cell| cell.is_blank()).count();
    let has_high_digit = row.cells.iter().any(|cell| cell.number() > Some(4));
    let is_cells = !row.is_labelled && has_high_digit && !row.cells.iter().any(|it| it.is_stray());
    (is_cells && blanks * 3 > row.cells.len()).then_some(Err(Problem::CellCount(row.cells.len())))
}
