//! Digits without candidates: a puzzle or a solution.

use std::ops::{Index, IndexMut};
use std::str::FromStr;
use std::{array, fmt};

use super::{Candidate, Cell, CellSet, Digit};
use crate::cpu;

/// 81 cells, each empty or with a digit: a puzzle or a solution.
///
/// It parses from and displays as 81 characters, row by row, with `.` (or `0`) for an empty cell.
///
/// ```
/// use whydoku::{Cell, Digit, Grid};
///
/// let grid: Grid = format!("53{}", ".".repeat(79)).parse()?;
/// assert_eq!(grid[Cell::new(1, 2).unwrap()], Digit::new(3));
/// # Ok::<(), whydoku::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid([Option<Digit>; Cell::COUNT]);

/// Why a string is not a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// It has this many characters.
    #[error("{0} characters, where a puzzle has 81")]
    Length(usize),
    /// This cell has this character, which is neither a digit nor a blank.
    #[error("{1:?} in {0} is neither a digit nor a blank")]
    Character(Cell, char),
}

impl Grid {
    /// The grid with no digits.
    pub const EMPTY: Self = Self([None; Cell::COUNT]);

    /// The grid whose cells hold what `digit_of` says.
    #[inline]
    pub fn from_fn(mut digit_of: impl FnMut(Cell) -> Option<Digit>) -> Self {
        Self(array::from_fn(|index| digit_of(Cell::from_index(index))))
    }

    /// The digits, each with its cell, row by row.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.filled().iter().filter_map(|cell| Some(Candidate::new(cell, self[cell]?)))
    }

    #[inline]
    pub(crate) const fn from_array(digits: [Option<Digit>; Cell::COUNT]) -> Self {
        Self(digits)
    }

    #[inline]
    pub(crate) const fn as_array(&self) -> &[Option<Digit>; Cell::COUNT] {
        &self.0
    }

    /// The cells that have a digit.
    pub(crate) fn filled(&self) -> CellSet {
        let is_filled =
            |cells| u128::from(cpu::passing(cells, |digit: Option<Digit>| digit.is_some()));
        let (runs, _) = self.0.as_chunks::<16>();
        let last = u128::from(self.0[Cell::COUNT - 1].is_some());
        CellSet::from_bits(runs.iter().rfold(last, |bits, run| bits << 16 | is_filled(run)))
    }

    /// The 81 characters that [`Display`](fmt::Display) writes.
    #[inline]
    pub fn to_ascii(self) -> [u8; Cell::COUNT] {
        self.0.map(|digit| digit.map_or(b'.', Digit::to_ascii))
    }

    /// The first two cells that see each other and have the same digit, and that digit.
    pub(crate) fn clash(&self) -> Option<([Cell; 2], Digit)> {
        self.entries().find_map(|Candidate { cell, digit }| {
            let mut later = cell.peers().after(cell).iter();
            let twin = later.find(|&peer| self[peer] == Some(digit))?;
            Some(([cell, twin], digit))
        })
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell]
    }
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        let length = text.chars().count();
        if length != Cell::COUNT {
            return Err(ParseGridError::Length(length));
        }
        let mut grid = Self::EMPTY;
        for (cell, character) in Cell::all().zip(text.chars()) {
            grid[cell] = match character {
                '.' | '0' => None,
                '1'..='9' => Digit::from_ascii(character as u8),
                _ => return Err(ParseGridError::Character(cell, character)),
            };
        }
        Ok(grid)
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.to_ascii()))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
