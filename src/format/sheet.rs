//! One sheet of a workbook, as lines of text.
//!
//! A sheet has no edges, so nothing shows where a grid starts if its outer row or column is empty.
//! Digits in B2:I10 may be a puzzle in A2:I10 or in B2:J10. The one that has a solution is meant.

use std::ops::Range;

use super::characters::count_digits;
use super::csv::join_fields;
use super::error::Problem;
use super::grid::{Digits, SIDE, SMALL_SIZES, WrittenGrid};
use super::written::Written;
use crate::exact;
use crate::step::message;

/// The lines of a sheet, or why it cannot be read.
pub(super) type Lines = Result<Vec<String>, Problem>;

/// The texts of a sheet's cells, by row. A row ends at its last text.
#[derive(Default)]
pub(super) struct Sheet(Vec<Vec<Box<str>>>);

/// A rectangle of a sheet.
#[derive(Clone)]
struct Area {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Sheet {
    pub(super) fn put(&mut self, row: usize, column: usize, text: String) {
        if text.trim().is_empty() {
            return;
        }
        self.0.resize(self.0.len().max(row + 1), Vec::new());
        let cells = &mut self.0[row];
        cells.resize(cells.len().max(column + 1), "".into());
        cells[column] = text.into();
    }

    /// A lone grid loses its margins. Anything else becomes rows of CSV.
    pub(super) fn lines(&self) -> Lines {
        let Some(used) = self.lone_grid() else {
            let width = self.0.iter().map(Vec::len).max().unwrap_or(0);
            let line = |row| join_fields((0..width).map(|column| self.text(row, column)));
            return Ok((0..self.0.len()).map(line).collect());
        };
        let Area { rows, columns } = self.frame(&used)?;
        let line = |row| match rows.contains(&row) {
            true => Vec::from_iter(columns.clone().map(|it| self.cell(row, it))).join(" "),
            false => self.0[row].join(" ").trim().into(),
        };
        Ok((0..self.0.len().max(rows.end)).map(line).collect())
    }

    fn text(&self, row: usize, column: usize) -> &str {
        self.0.get(row).and_then(|cells| cells.get(column)).map_or("", |it| it.trim())
    }

    fn cell(&self, row: usize, column: usize) -> &str {
        Some(self.text(row, column)).filter(|it| !it.is_empty()).unwrap_or(".")
    }

    /// The area that its digits and blanks take, if they are one grid, with only titles and notes around.
    fn lone_grid(&self) -> Option<Area> {
        let mut used: Option<Area> = None;
        for (row, texts) in self.0.iter().enumerate() {
            for (column, text) in texts.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
                if Written::of_value(text.trim()).is_some() {
                    let start = Area { rows: row..row, columns: column..column };
                    let Area { rows, columns } = used.get_or_insert(start);
                    rows.end = row + 1;
                    *columns = columns.start.min(column)..columns.end.max(column + 1);
                } else if count_digits(text) >= SIDE {
                    return None;
                }
            }
        }
        let sides = SMALL_SIZES.start() - 1..=SIDE;
        used.filter(|it| sides.contains(&it.rows.len()) && sides.contains(&it.columns.len()))
            .filter(|it| self.written(it).is_some())
    }

    /// The cells of an area, unless it has a word in it.
    fn written(&self, Area { rows, columns }: &Area) -> Option<Vec<Vec<Written>>> {
        let row = |row| columns.clone().map(|it| Written::of_value(self.cell(row, it))).collect();
        rows.clone().map(row).collect()
    }

    /// The square around the `used` area that is the puzzle.
    fn frame(&self, used: &Area) -> Result<Area, Problem> {
        let digits = self.written(used).into_iter().flatten().flatten().filter_map(Written::number);
        let highest = digits.max().map_or(0, usize::from).max(*SMALL_SIZES.start());
        let least = highest.max(used.rows.len()).max(used.columns.len());
        let has_one_solution = |area: &&Area| self.solutions(area) == 1;
        // A puzzle with one solution may do without its highest digit, but not without two.
        for size in least..=SIDE.min(least + 1) {
            match self.squares(used, size).iter().filter(has_one_solution).collect::<Vec<_>>()[..] {
                [] => {}
                [only] => return Ok(only.clone()),
                _ => break,
            }
        }
        // A draft or a mistyped puzzle is taken where it has no choice, or else no margin.
        let mut squares = self.squares(used, least);
        if squares.iter().any(|it| self.solutions(it) > 0) {
            squares.retain(|it| self.solutions(it) > 0);
        }
        match &squares[..] {
            [only] => Ok(only.clone()),
            [first, ..] if first.rows.start + first.columns.start == 0 => Ok(first.clone()),
            _ => Err(message!("input-margins").into()),
        }
    }

    /// How many solutions the square has as a puzzle, up to two.
    fn solutions(&self, square: &Area) -> u64 {
        let grid = self.written(square).and_then(|rows| WrittenGrid::from_rows(rows).ok());
        let position = grid.and_then(|it| it.position(Digits::Unknown).ok());
        position.map_or(0, |it| exact::count(&it, 2))
    }

    /// The squares of this size that hold the `used` area and no word.
    fn squares(&self, used: &Area, size: usize) -> Vec<Area> {
        let around = |span: &Range<usize>| {
            (span.end.saturating_sub(size)..=span.start).map(move |start| start..start + size)
        };
        let with_rows = |rows: Range<usize>| {
            around(&used.columns).map(move |columns| Area { rows: rows.clone(), columns })
        };
        around(&used.rows).flat_map(with_rows).filter(|it| self.written(it).is_some()).collect()
    }
}
