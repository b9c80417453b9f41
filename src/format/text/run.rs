//! Dividing a run of rows into grids, so that a short grid never borrows a row from the next.
//!
//! A run is the rows between two titles. Blank lines and rules do not end it, since a grid may have
//! them inside, so each row counts the *gap* above it. A grid's gaps are regular, and a gap or the
//! end of the run follows it:
//!
//! ```text
//! gaps    0 0 1 0 0 1 0 | 1 0 0 1 0 0 1 0 0
//!         eight rows      a grid in three bands
//! ```

use super::row::Row;
use super::wrapped;
use crate::board::Cell;
use crate::format::error::Problem;
use crate::format::grid::{GridOfRows, LARGE_SIZES, Reading, SIDE, SMALL_SIZES, WrittenGrid};
use crate::format::word::SHORTEST_FRAGMENT;
use crate::format::written::Written;

/// What some neighbouring rows turn out to be.
pub(super) enum Piece {
    Grid(Vec<Row>, GridOfRows),
    /// The number and the reading of a line that is too long for a row, and no part of a wrapped one.
    Fragment(u64, Reading),
    /// A heading, or numbers that are no puzzle.
    Other(Vec<Row>),
}

/// The rows that are not yet given out.
#[derive(Default)]
pub(super) struct Run {
    rows: Vec<Row>,
    /// The blank lines and rules since the last row.
    gap: usize,
}

impl Run {
    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub(super) fn last(&self) -> Option<&Row> {
        self.rows.last()
    }

    /// Whether it seems to stop in the middle of a grid, so that a comment there is no title.
    pub(super) fn is_inside_a_grid(&self) -> bool {
        let is_spaced = |row: &Row| self.rows.len() < SIDE && row.gap > 0;
        self.rows.last().is_some_and(|last| self.rows.len() <= 6 || is_spaced(last))
            && self.rows.iter().all(Row::is_near_nine)
    }

    pub(super) fn push(&mut self, row: Row) {
        self.rows.push(Row { gap: std::mem::take(&mut self.gap), ..row });
    }

    /// Notes a blank line or a rule.
    pub(super) fn push_gap(&mut self) {
        self.gap += 1;
    }

    /// The next piece, if no later line could change it or the run `has_ended`.
    pub(super) fn next_piece(&mut self, has_ended: bool) -> Option<Piece> {
        // The longest piece is a list with one value a line.
        let sees_enough = has_ended || self.rows.len() > Cell::COUNT;
        if self.is_empty() || !(sees_enough || self.is_one_plain_grid()) {
            return None;
        }
        if let Some((count, cells)) = wrapped::cells(&self.rows) {
            let grid = WrittenGrid::new(&cells).map_err(|problem| (0, problem));
            return Some(Piece::Grid(self.take(count), grid));
        }
        self.turn_spacers_into_gaps();
        let Some(first) = self.rows.first() else { return Some(Piece::Other(Vec::new())) };
        let count = match self.other_size_at(0) {
            Some(size) => size,
            None if first.is_near_nine() || self.is_grid_at(0) => self.classic_length(),
            None if first.cells.len() >= SHORTEST_FRAGMENT => {
                let row = self.rows.remove(0);
                return Some(
                    wrapped::alone(&row)
                        .map_or(Piece::Other(Vec::new()), |it| Piece::Fragment(row.line, it)),
                );
            }
            None => {
                let starts_a_grid =
                    |&at: &usize| self.rows[at].is_near_nine() || self.other_size_at(at).is_some();
                let most = self.rows.len().min(SIDE);
                (1..most).find(starts_a_grid).unwrap_or(most)
            }
        };
        // A long line that happens to follow a row is no part of its grid.
        let is_long = |row: &Row| row.filled() >= SHORTEST_FRAGMENT.max(2 * first.cells.len());
        let count = self.rows[..count].iter().position(is_long).unwrap_or(count);
        let rows = self.take(count);
        let grid = WrittenGrid::from_rows(padded(&rows));
        // An empty row under a grid parts it from the next.
        if grid.is_ok() && rows[count - 1].ambiguous_blank().is_none() && self.is_blank_at(0) {
            self.rows.remove(0);
        }
        Some(if self.is_meant_as_a_grid(&rows, &grid) {
            Piece::Grid(rows, grid)
        } else {
            Piece::Other(rows)
        })
    }

    /// Whether the rows that were just taken are a puzzle, whole or damaged, or else just numbers.
    fn is_meant_as_a_grid(&self, rows: &[Row], grid: &GridOfRows) -> bool {
        let plausible = rows
            .iter()
            .filter(|row| row.cells.len() >= SIDE - 1 && (row.is_plausible() || row.is_sparse()))
            .count();
        let is_heading =
            rows.len() == 1 && self.rows.first().is_some_and(|it| it.gap == 0 && it.is_near_nine());
        match grid {
            Ok(_) | Err((_, Problem::Size(_))) => {
                rows.iter().any(|it| it.ambiguous_blank().is_none())
            }
            Err(_) => {
                plausible > SIDE / 2 || (!is_heading && rows.iter().any(Row::is_surely_a_row))
            }
        }
    }

    fn take(&mut self, count: usize) -> Vec<Row> {
        self.rows.drain(..count).collect()
    }

    /// Whether the rows are nine sound ones and a gap, so that a pipe can have its answer at once.
    fn is_one_plain_grid(&self) -> bool {
        self.rows.len() == SIDE
            && self.gap > self.rows[1].gap
            && self
                .rows
                .iter()
                .all(|row| row.cells.len() == SIDE && row.ambiguous_blank().is_none())
            && self.is_regular_at(0)
            && self.is_sound_at(0)
    }

    /// A line of dashes or of empty fields is a row only in a grid that has such blanks, and even
    /// there two of them may stand between the bands.
    fn turn_spacers_into_gaps(&mut self) {
        let start = self.rows.iter().position(|row| row.ambiguous_blank().is_none());
        let near = self.rows.len().min(start.unwrap_or(0) + 3 * SIDE);
        let others = self.rows[..near].iter().filter(|row| row.ambiguous_blank().is_none());
        let cells = others.clone().flat_map(|row| &row.cells);
        let count = |blank| cells.clone().filter(|&&cell| cell == blank).count();
        // Beside a blank that shows, or after nine digits, an empty field is only a margin.
        let has_empty_cells = others.clone().any(|row| row.filled() < SIDE - 1)
            && cells.clone().filter(|&&it| it.is_blank() && it != Written::EMPTY).count() <= SIDE;
        let is_used =
            |blank| if blank == Written::EMPTY { has_empty_cells } else { count(blank) > SIDE / 2 };
        let is_banded = self.rows.get(SIDE + 1).is_some_and(|row| row.gap == 0)
            && (0..=SIDE + 1).all(|at| self.is_blank_at(at) == (at % 4 == 3))
            && self.rows.get(SIDE + 2).is_none_or(|row| row.gap > 0 || self.is_blank_at(SIDE + 2));
        let is_spacer = |&at: &usize| {
            self.rows[at]
                .ambiguous_blank()
                .is_some_and(|it| (is_banded && at < SIDE) || !is_used(it))
        };
        for at in (0..near).rev().filter(is_spacer).collect::<Vec<_>>() {
            let gap = self.rows.remove(at).gap + 1;
            *self.rows.get_mut(at).map_or(&mut self.gap, |next| &mut next.gap) += gap;
        }
    }

    /// N, if N rows of N cells start here, and N is not nine.
    fn other_size_at(&self, start: usize) -> Option<usize> {
        let (rows, size) = (&self.rows[start..], self.rows[start].cells.len());
        let is_in_use = SMALL_SIZES.contains(&size) || LARGE_SIZES.contains(&size);
        let square =
            rows.get(..size).filter(|rows| rows.iter().all(|it| it.cells.len() == size))?;
        // Nine rows of eight have lost a column, and rows of twelve may be nine and margins.
        let has_ninth = rows.get(size).is_some_and(|row| row.gap == 0 && row.cells.len() == size);
        let is_classic = (size == SIDE - 1 && has_ninth)
            || (size > SIDE && square.iter().all(Row::is_near_nine));
        (is_in_use && !is_classic).then_some(size)
    }

    /// How many rows the first piece has, if they have about nine cells.
    fn classic_length(&self) -> usize {
        let is_whole_at = |start: usize| self.is_grid_at(start) && self.is_sound_at(start);
        let heading = self.rows.iter().take_while(|row| row.ambiguous_blank().is_some()).count();
        let heading = heading.max(self.starts_with_heading().into());
        // Whatever comes before the first sound grid is a heading, or a damaged grid.
        let may_start = |&at: &usize| {
            at <= heading
                || (at != 1 && at.abs_diff(SIDE) == 1)
                || self.gap_at(at) > self.gap_at(at + 1)
        };
        let starts = (0..=heading.max(1)).chain([SIDE - 1, SIDE + 1]).chain((2..SIDE - 1).rev());
        // Nine rows that look whole are a grid, even with a mistake in them, unless the number of
        // all rows shows that some are missing.
        let is_in_step = |&at: &usize| {
            at <= heading || !self.is_grid_at(0) || self.rows.len() % SIDE == at % SIDE
        };
        let start = starts.filter(may_start).filter(is_in_step).find(|&at| is_whole_at(at));
        match start.or_else(|| (0..=heading).find(|&at| self.is_grid_at(at))) {
            Some(0) => SIDE,
            Some(start) => start,
            // With no grid in sight, the widest gap ends the piece, or the one nearest to nine rows.
            None => {
                let ends = 1..=self.rows.len().min(SIDE + 3);
                let likelihood = |&end: &usize| (self.gap_at(end), SIDE - end.abs_diff(SIDE));
                ends.rev().max_by_key(likelihood).unwrap_or(1)
            }
        }
    }

    /// Whether the first row is unlike the second, as a date or the numbers of the columns are.
    fn starts_with_heading(&self) -> bool {
        let [first, second, ..] = &self.rows[..] else { return false };
        first.is_counting()
            || (first.cells.len(), first.is_labelled) != (second.cells.len(), second.is_labelled)
    }

    /// Whether nine rows with regular gaps start here, and something shows that they end there.
    fn is_grid_at(&self, start: usize) -> bool {
        let end = start + SIDE;
        if !self.is_regular_at(start) {
            return false;
        }
        let Some(next) = self.rows.get(end) else { return true };
        let last = &self.rows[end - 1];
        let is_next_a_grid = |at: usize| self.is_regular_at(at) && self.is_sound_at(at);
        if next.gap > self.rows[start + 1].gap || next.is_counting() || !next.is_near_nine() {
            true
        } else if self.is_blank_at(end) {
            // If only a few rows follow an empty one, it is inside the grid.
            self.rows.len() == end + 1
                || self.is_blank_at(end + 1)
                || self.rows.len() >= end + SIDE - 1
        } else if self.is_blank_at(end - 1) {
            false
        } else {
            (next.cells.len() != last.cells.len() && !next.is_surely_a_row()) || is_next_a_grid(end)
        }
    }

    /// Whether nine rows start here whose gaps are all alike, or wider only between the bands.
    fn is_regular_at(&self, start: usize) -> bool {
        let Some(rows) = self.rows.get(start..start + SIDE) else { return false };
        let (in_band, between_bands) = (rows[1].gap, rows[3].gap);
        rows.iter().filter(|row| row.is_near_nine()).count() > SIDE / 2
            && between_bands >= in_band
            && (1..SIDE).all(|at| rows[at].gap == if at % 3 == 0 { between_bands } else { in_band })
    }

    /// Whether the nine rows from here are a grid in which no digit clashes. Rows of two different
    /// grids hardly ever are.
    fn is_sound_at(&self, start: usize) -> bool {
        let grid = WrittenGrid::from_rows(padded(&self.rows[start..start + SIDE]));
        grid.is_ok_and(|grid| grid.digits().clash().is_none())
    }

    /// The gap above a row. The end of the run is the widest of all.
    fn gap_at(&self, at: usize) -> usize {
        self.rows.get(at).map_or(usize::MAX, |row| row.gap)
    }

    fn is_blank_at(&self, at: usize) -> bool {
        self.rows.get(at).is_some_and(|row| row.ambiguous_blank().is_some())
    }
}

/// The cells of the rows. An editor may have trimmed the tabs at the ends, which are put back.
fn padded(rows: &[Row]) -> Vec<Vec<Written>> {
    let mut cells: Vec<_> = rows.iter().map(|row| row.cells.clone()).collect();
    let is_tabbed = rows.iter().any(|row| row.text.contains("\t\t"));
    if is_tabbed && rows.len() == SIDE {
        let width = cells.iter().map(Vec::len).max().unwrap_or(0).max(SIDE);
        cells.iter_mut().for_each(|row| row.resize(width, Written::EMPTY));
    }
    cells
}
