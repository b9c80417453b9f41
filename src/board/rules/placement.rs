//! Where on the grid a clue stands, which its rule does not say.

use super::Rule;
use crate::board::Cell;

impl Rule {
    /// The step down and to the right that leads from a clue outside a grid of this size along its
    /// `cells`. A lone cell is a corner, and is crossed from a side.
    pub(crate) fn heading(cells: &[Cell], size: u8) -> (i8, i8) {
        let step = |line: fn(Cell) -> u8| line(cells[1]).cmp(&line(cells[0])) as i8;
        match cells {
            [_, _, ..] => (step(Cell::row_number), step(Cell::column_number)),
            [only] if only.row_number() == size => {
                (-1, if only.column_number() == 1 { -1 } else { 1 })
            }
            _ => (1, if cells.iter().any(|it| it.column_number() == 1) { -1 } else { 1 }),
        }
    }

    /// The cell of an arrow's `bulb` from which a shaft leads to its `first` cell.
    pub(crate) fn nearest(bulb: &[Cell], first: Cell) -> Option<Cell> {
        let gap = |cell: Cell, line: fn(Cell) -> u8| line(cell).abs_diff(line(first)).pow(2);
        bulb.iter()
            .copied()
            .min_by_key(|&it| gap(it, Cell::row_number) + gap(it, Cell::column_number))
    }
}
