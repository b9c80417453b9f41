//! Grids and pencil marks as records hold them: with as many cells as the puzzle has.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use crate::board::{Board, CandidateSet, Cell, Digit, DigitSet, Grid, ParseGridError, Rules};

/// A [`Grid`] that knows its size. It parses from and displays as size² digits and dots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SizedGrid {
    grid: Grid,
    size: u8,
}

impl SizedGrid {
    /// The grid of a puzzle that has these rules.
    pub fn new(grid: Grid, rules: &Rules) -> Self {
        Self { grid, size: rules.size() }
    }

    /// Other digits at the same size.
    pub(super) fn with(self, grid: Grid) -> Self {
        Self { grid, ..self }
    }

    /// The characters that [`Display`](fmt::Display) writes.
    pub(super) fn characters(&self) -> Vec<u8> {
        let (all, size) = (self.grid.to_ascii(), usize::from(self.size));
        all.chunks(9).take(size).flat_map(|row| &row[..size]).copied().collect()
    }
}

/// A 9×9 grid.
impl From<Grid> for SizedGrid {
    fn from(grid: Grid) -> Self {
        Self { grid, size: 9 }
    }
}

impl Deref for SizedGrid {
    type Target = Grid;

    fn deref(&self) -> &Grid {
        &self.grid
    }
}

impl fmt::Display for SizedGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.characters()))
    }
}

impl FromStr for SizedGrid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let characters: Vec<_> = text.chars().collect();
        let size = Rules::SIZES.into_iter().find(|&it| usize::from(it * it) == characters.len());
        let size = size.ok_or(ParseGridError::Length(characters.len()))?;
        let rows =
            characters.chunks(size.into()).map(|row| format!("{:.<9}", String::from_iter(row)));
        Ok(Self { grid: format!("{:.<1$}", rows.collect::<String>(), Cell::COUNT).parse()?, size })
    }
}

/// Nine characters for each cell of the board, in which each digit has its place. A filled cell has
/// its digit.
pub(super) fn marks_line(board: &Board) -> String {
    line(board.tables().cells.iter().map(|cell| board.options(cell)))
}

/// The same for these candidates.
pub(super) fn candidates_line(candidates: &CandidateSet, rules: &Rules) -> String {
    line(rules.cells().map(|cell| candidates.digits_in(cell)))
}

pub(super) fn line(cells: impl Iterator<Item = DigitSet>) -> String {
    let characters = |marks: DigitSet| {
        Digit::all().map(move |it| if marks.contains(it) { char::from(it.to_ascii()) } else { '.' })
    };
    cells.flat_map(characters).collect()
}
