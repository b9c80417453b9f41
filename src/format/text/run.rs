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

use super::line::has_blanks_of_a_puzzle;
use super::row::Row;
use super::sequence::Sequence;
use crate::board::Cell;
use crate::format::entry::Found;
use crate::format::error::Problem;
use crate::format::grid::{
    LARGE_SIZES, NEARLY_81, Reading, SIDE, SMALL_SIZES, WrittenGrid, clue_list,
};
use crate::format::margins::has_clash;
use crate::format::word::{self, SHORTEST_FRAGMENT};
use crate::format::written::Written;

/// What holds for so many rows holds for most of a grid.
const MOST_ROWS: usize = SIDE / 2 + 1;

/// The most digits in the number of a puzzle, on a line of its own.
const LONGEST_NUMBER: usize = 3;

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

    /// Whether it seems to stop in the middle of a grid, so that a comment there is no title.
    pub(super) fn is_inside_a_grid(&self) -> bool {
        let is_spaced = |row: &Row| self.rows.len() < SIDE && row.gap > 0;
        self.rows.last().is_some_and(|last| self.rows.len() <= SIDE - 3 || is_spaced(last))
            && self.rows.iter().all(Row::is_near_nine)
    }

    pub(super) fn push(&mut self, row: Row, sequence: &mut Sequence) {
        // Words before a row are a title, unless each row has some.
        if row.is_labelled && self.rows.last().is_some_and(|last| !last.is_labelled) {
            self.end(sequence);
        }
        self.rows.push(Row { gap: std::mem::take(&mut self.gap), ..row });
        // The longest piece is a list with one value a line.
        while self.rows.len() > Cell::COUNT {
            self.give_piece(sequence);
        }
    }

    /// Notes a blank line or a rule.
    pub(super) fn push_gap(&mut self, sequence: &mut Sequence) {
        self.gap += 1;
        if self.is_one_plain_grid() {
            self.give_piece(sequence);
        }
    }

    /// Gives out all rows, since no more follow.
    pub(super) fn end(&mut self, sequence: &mut Sequence) {
        while !self.is_empty() {
            self.give_piece(sequence);
        }
    }

    /// Gives out the first few rows, as a puzzle, as a damaged one or as a title.
    fn give_piece(&mut self, sequence: &mut Sequence) {
        if let Some((count, cells)) = wrapped(&self.rows) {
            let rows: Vec<_> = self.rows.drain(..count).collect();
            return give_grid(&rows[..1], WrittenGrid::new(&cells), true, sequence);
        }
        self.turn_spacers_into_gaps();
        let Some(first) = self.rows.first() else { return };
        let count = match self.other_size_at(0) {
            Some(size) => size,
            None if first.is_near_nine() || self.is_grid_at(0) => self.classic_length(),
            None if first.cells.len() >= SHORTEST_FRAGMENT => {
                let row = self.rows.remove(0);
                let found = alone(&row).map(|reading| Found::new(row.line, reading));
                return found.into_iter().for_each(|found| sequence.push_line(found));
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
        let rows: Vec<_> = self.rows.drain(..count).collect();
        let (last, grid) = (&rows[count - 1], grid_of(&rows));
        // An empty row under a grid parts it from the next.
        if grid.is_ok() && last.ambiguous_blank().is_none() && self.is_blank_at(0) {
            self.rows.remove(0);
        }
        // The first line of a file may be a count.
        let may_be_title = last.line > 1 && !last.is_counting() && last.ambiguous_blank().is_none();
        if self.is_meant_as_a_grid(&rows, grid.as_ref().err()) {
            give_grid(&rows, grid, count >= MOST_ROWS, sequence);
        } else if last.is_labelled || may_be_title {
            sequence.title.prose(&last.text);
        }
    }

    /// Whether the rows that were just taken are a puzzle, whole or damaged, or else just numbers.
    fn is_meant_as_a_grid(&self, rows: &[Row], problem: Option<&Problem>) -> bool {
        if let None | Some(Problem::Size(_)) = problem {
            return rows.iter().any(|it| it.ambiguous_blank().is_none());
        }
        let is_likely =
            |it: &&Row| it.cells.len() >= SIDE - 1 && (it.is_plausible() || it.is_sparse());
        let is_heading =
            rows.len() == 1 && self.rows.first().is_some_and(|it| it.gap == 0 && it.is_near_nine());
        rows.iter().filter(is_likely).count() >= MOST_ROWS
            || (!is_heading && rows.iter().any(Row::is_surely_a_row))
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
        rows.iter().filter(|row| row.is_near_nine()).count() >= MOST_ROWS
            && between_bands >= in_band
            && (1..SIDE).all(|at| rows[at].gap == if at % 3 == 0 { between_bands } else { in_band })
    }

    /// Whether the nine rows from here are a grid in which no digit clashes. Rows of two different
    /// grids hardly ever are.
    fn is_sound_at(&self, start: usize) -> bool {
        grid_of(&self.rows[start..start + SIDE]).is_ok_and(|grid| grid.digits().clash().is_none())
    }

    /// The gap above a row. The end of the run is the widest of all.
    fn gap_at(&self, at: usize) -> usize {
        self.rows.get(at).map_or(usize::MAX, |row| row.gap)
    }

    fn is_blank_at(&self, at: usize) -> bool {
        self.rows.get(at).is_some_and(|row| row.ambiguous_blank().is_some())
    }
}

/// The grid of the rows. An editor may have trimmed the tabs at their ends, which are put back.
fn grid_of(rows: &[Row]) -> Result<WrittenGrid, Problem> {
    let mut cells: Vec<_> = rows.iter().map(|row| row.cells.clone()).collect();
    let is_tabbed = rows.iter().any(|row| row.text.contains("\t\t"));
    // If any row still has one, a short row has lost a cell.
    let is_trimmed = cells.iter().all(|row| row.last() != Some(&Written::EMPTY));
    if is_tabbed && is_trimmed && rows.len() == SIDE {
        let width = cells.iter().map(Vec::len).max().unwrap_or(0).max(SIDE);
        cells.iter_mut().for_each(|row| row.resize(width, Written::EMPTY));
    }
    WrittenGrid::from_rows(cells)
}

/// If it is damaged and not `is_sure`, it counts only where a puzzle is expected.
fn give_grid(rows: &[Row], grid: Result<WrittenGrid, Problem>, is_sure: bool, to: &mut Sequence) {
    match grid {
        Ok(grid) => to.push_grid(rows[0].line, &grid, rows.iter().all(Row::is_compact)),
        Err(problem) => {
            let line = rows[problem.row_among(rows.len())].line;
            to.push_damage(Found::new(line, Err(problem)).sure_if(is_sure));
        }
    }
}

/// If the run starts with lines that are not the rows of their puzzle, their number and their
/// cells. They are a list of clues, or 81 cells that are wrapped at another width: 37, 37 and 7.
fn wrapped(run: &[Row]) -> Option<(usize, Vec<Written>)> {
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
    let is_number = Cell::COUNT <= width + LONGEST_NUMBER
        && lines[count - 1].iter().all(|it| it.digit().is_some());
    let is_doubtful = is_number || (has_gaps && has_clash(&Vec::from_iter(all.chunks(SIDE))));
    (!is_doubtful).then_some((count, all))
}

/// What a long line is as a puzzle by itself, if it looks like one.
fn alone(row: &Row) -> Option<Reading> {
    if !row.text.contains([' ', ',', ';', '\t', '|']) {
        return word::read(&row.text);
    }
    // Flags and small counts have only low digits.
    let has_high_digit = row.cells.iter().any(|cell| cell.number() > Some(SIDE as u8 / 2));
    let is_cells = !row.is_labelled && has_high_digit && !row.cells.iter().any(|it| it.is_stray());
    (is_cells && has_blanks_of_a_puzzle(&row.cells))
        .then_some(Err(Problem::CellCount(row.cells.len())))
}
