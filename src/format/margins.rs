//! Finding the nine columns of a puzzle in rows that are wider, as those of a spreadsheet are.
//!
//! ```text
//! ,1,5,3,,,7,,,,,easy       a margin, the row's number, nine cells and a note
//! ,2,6,,,1,9,5,,,,
//! ```

use super::error::Problem;
use super::written::Written;
use crate::board::{Cell, Digit, Grid};
use crate::step::message;

const SIDE: usize = Digit::COUNT;

/// Where the nine columns may be, from the first: side by side, or with a spacer between the boxes.
const LAYOUTS: [[usize; SIDE]; 2] = [[0, 1, 2, 3, 4, 5, 6, 7, 8], [0, 1, 2, 4, 5, 6, 8, 9, 10]];

type Rows = Vec<Vec<Written>>;

/// Removes the columns of nine rows that are not the puzzle's: labels, notes, spacers and margins.
/// Rows of unequal length stay as they are, since one of them has lost or gained a cell.
pub(super) fn drop_margins(rows: &mut Rows) -> Result<(), Problem> {
    drop_ragged_ends(rows);
    let width = rows[0].len();
    if width <= SIDE || rows.iter().any(|row| row.len() != width) {
        return Ok(());
    }
    // The puzzle's own first or last column may be empty. Then it fits in several places, and only
    // its boxes can tell which is right.
    let mut fits = LAYOUTS.iter().map(|layout| placings(rows, layout));
    let Some(mut fits) = fits.find(|fits| !fits.is_empty()) else { return Ok(()) };
    let is_sound = |rows: &Rows| !has_clash(rows);
    if fits.iter().any(is_sound) {
        fits.retain(is_sound);
    }
    // Just one column too many is most likely a separator at the end of each row.
    if fits.len() > 1 && width > SIDE + 1 {
        return Err(message!("input-margins").into());
    }
    *rows = fits.swap_remove(0);
    Ok(())
}

/// Whether a square of fields is a smaller grid, with an empty row above it and a column before it.
pub(super) fn has_margin(rows: &Rows) -> bool {
    let Some((top, rest @ [_, ..])) = rows.split_first() else { return false };
    let is_too_high = |it: &Written| it.number().is_some_and(|it| usize::from(it) > rest.len());
    top.iter().chain(rest.iter().map(|row| &row[0])).all(|&it| it == Written::EMPTY)
        && !rest.iter().flatten().any(is_too_high)
}

/// Removes a note after some rows, and a separator that ends each row but the last.
fn drop_ragged_ends(rows: &mut Rows) {
    let narrowest = rows.iter().map(Vec::len).min().unwrap_or(0).max(SIDE);
    let has_empty_cells =
        rows.iter().any(|row| row.iter().take(SIDE).any(|&it| it == Written::EMPTY));
    let ends_in_separator =
        !has_empty_cells || rows[..SIDE - 1].iter().all(|row| row.len() > narrowest);
    let is_excess =
        |it: &mut Written| it.is_stray() || (ends_in_separator && *it == Written::EMPTY);
    for row in rows {
        while row.len() > narrowest && row.pop_if(is_excess).is_some() {}
    }
}

/// Each way to pick nine columns in this layout that leaves out no digit.
fn placings(rows: &Rows, layout: &[usize; SIDE]) -> Vec<Rows> {
    let column = |at: usize| rows.iter().map(move |row| row[at]);
    let is_aside = |at: usize| column(at).all(|it| it.is_stray() || it == Written::EMPTY);
    // A list in YAML has a dash before each row, and a comment in C a star.
    let is_label = |at| {
        is_counting(column(at))
            || ['-', '*'].iter().any(|&sign| column(at).all(|it| it == Written::Blank(sign)))
    };
    let mut free = 0..rows[0].len();
    let used: Vec<_> = free.clone().filter(|&at| !is_aside(at)).collect();
    let mut used = &used[..];
    if let [first, .., last] = *used
        && last - first >= SIDE
        && is_label(first)
    {
        (free.start, used) = (first + 1, &used[1..]);
    }
    if let [first, .., last] = *used
        && last - first >= SIDE
        && is_label(last)
    {
        (free.end, used) = (last, &used[..used.len() - 1]);
    }
    let first = used.first().copied().unwrap_or(0);
    let starts = first.saturating_sub(SIDE).max(free.start)..=first;
    let is_note = |&at: &usize| is_aside(at) && column(at).any(Written::is_stray);
    let fits = |columns: &[usize; SIDE]| {
        columns[SIDE - 1] < free.end
            && used.iter().all(|at| columns.contains(at))
            && !columns.iter().any(is_note)
    };
    let picked =
        |columns: [usize; SIDE]| rows.iter().map(|row| columns.map(|at| row[at]).into()).collect();
    starts.map(|start| layout.map(|offset| start + offset)).filter(fits).map(picked).collect()
}

/// Whether the cells count up from 0 or from 1, as the numbers of rows and columns do.
pub(super) fn is_counting(cells: impl Iterator<Item = Written> + Clone) -> bool {
    let numbers = cells.map(Written::number);
    numbers.clone().eq((1..=9).map(Some)) || numbers.eq((0..9).map(Some))
}

/// Whether a digit is twice in a house, if these are the rows of a classic puzzle.
pub(super) fn has_clash(rows: &[impl AsRef<[Written]>]) -> bool {
    let written = |cell: Cell| rows.get(cell.index() / SIDE)?.as_ref().get(cell.index() % SIDE);
    Grid::from_fn(|cell| written(cell)?.digit()).clash().is_some()
}
