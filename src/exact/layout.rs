//! Which cell goes in which lane.

use super::lanes::LANES;
use crate::board::{Candidate, Cell, Digit, DigitSet, Grid, Marks, Position};

/// The candidates of all 81 cells, in three layers of one lane a row triad.
///
/// A lane holds digit `d` in bit `d - 1`; a filled cell is one with a single candidate. Each
/// *diagonal* of a box goes to one layer:
///
/// ```text
///              layer of each cell
///            +---------+
///    lane 0  | 0  1  2 |      Every row triad has one cell in each layer, all in one lane.
///    lane 1  | 2  0  1 |      Every column triad has one in each layer too, so rotating
///    lane 2  | 1  2  0 |      layers 1 and 2 within the box is all it takes to transpose.
///            +---------+
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layers(pub [[u16; LANES]; 3]);

/// The cell in each lane of each layer, layer after layer.
const CELLS: [Cell; Cell::COUNT] = {
    let mut cells = [Cell::from_index(0); Cell::COUNT];
    let mut index = 0;
    while index < Cell::COUNT {
        cells[place(Cell::from_index(index))] = Cell::from_index(index);
        index += 1;
    }
    cells
};

/// Where `cell` is in [`CELLS`].
const fn place(cell: Cell) -> usize {
    let (row, column) = (cell.index() / 9, cell.index() % 9);
    let layer = (column + 2 * row) % 3;
    layer * LANES + row / 3 * 9 + column / 3 * 3 + row % 3
}

/// The candidates of a cell before anything is ruled out: when empty, then with each digit. It has
/// a place for any byte, so that an index needs no check.
static OPENING: [u16; 256] = {
    let mut opening = [DigitSet::ALL.bits(); 256];
    let mut index = 0;
    while index < Digit::COUNT {
        opening[index + 1] = 1 << index;
        index += 1;
    }
    opening
};

/// The lowest of each set of digits.
static LOWEST: [Option<Digit>; 1 << Digit::COUNT] = {
    let mut lowest = [None; 1 << Digit::COUNT];
    let mut bits = 0;
    while bits < lowest.len() {
        lowest[bits] = DigitSet::from_bits(bits as u16).first();
        bits += 1;
    }
    lowest
};

impl Layers {
    /// One candidate for each digit of `grid`, and all nine for each empty cell.
    pub fn of_grid(grid: &Grid) -> Self {
        let mut layers = Self([[0; LANES]; 3]);
        for (number, layer) in layers.0.iter_mut().enumerate() {
            for (lane, candidates) in layer.iter_mut().enumerate() {
                let digit = grid[CELLS[number * LANES + lane]];
                *candidates = OPENING[usize::from(digit.map_or(0, Digit::get))];
            }
        }
        layers
    }

    /// The same, but an empty cell has only its pencil marks.
    pub fn of_position(position: &Position) -> Self {
        let mut layers = Self::of_grid(position.digits());
        if let Some(marks) = position.marks() {
            for cell in !position.digits().filled() {
                *layers.lane(cell) = marks[cell].bits();
            }
        }
        layers
    }

    /// Just these candidates.
    pub fn of_marks(marks: &Marks) -> Self {
        let mut layers = Self::of_grid(&Grid::EMPTY);
        layers
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(CELLS)
            .for_each(|(lane, cell)| *lane = marks[cell].bits());
        layers
    }

    /// Each cell, with its candidates.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, DigitSet)> {
        let candidates = self.0.as_flattened().iter().map(|&bits| DigitSet::from_bits(bits));
        CELLS.into_iter().zip(candidates)
    }

    /// The lowest candidate of each cell: the solution, if this is one.
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::EMPTY;
        for (number, layer) in self.0.iter().enumerate() {
            for (lane, &candidates) in layer.iter().enumerate() {
                grid[CELLS[number * LANES + lane]] = LOWEST[usize::from(candidates) % LOWEST.len()];
            }
        }
        grid
    }

    /// These candidates, where `candidate` is the only one of its cell.
    #[must_use]
    pub fn assuming(mut self, Candidate { cell, digit }: Candidate) -> Self {
        *self.lane(cell) = DigitSet::of(digit).bits();
        self
    }

    /// These candidates, less `candidate`.
    #[must_use]
    pub fn denying(mut self, Candidate { cell, digit }: Candidate) -> Self {
        *self.lane(cell) &= !DigitSet::of(digit).bits();
        self
    }

    fn lane(&mut self, cell: Cell) -> &mut u16 {
        &mut self.0.as_flattened_mut()[place(cell)]
    }
}
