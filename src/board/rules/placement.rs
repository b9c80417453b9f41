//! How a clue lies on the grid, for reading, drawing and turning it.

use super::{Rule, set_of};
use crate::board::Cell;

impl Rule {
    /// The same rule, with each cell that it lists put where `to` says.
    pub(crate) fn moved(&self, to: &dyn Fn(Cell) -> Cell) -> Self {
        let mut moved = self.clone();
        let lists: Vec<&mut [Cell]> = match &mut moved {
            Self::RisingDiagonal
            | Self::FallingDiagonal
            | Self::Windoku
            | Self::Disjoint
            | Self::AntiKnight
            | Self::AntiKing
            | Self::NonConsecutive
            | Self::AllBlackDots
            | Self::AllXv => Vec::new(),
            Self::Regions { regions } => regions.iter_mut().map(Vec::as_mut_slice).collect(),
            Self::Odd { cell }
            | Self::Even { cell }
            | Self::OneOf { cell, .. }
            | Self::Minimum { cell }
            | Self::Maximum { cell } => vec![std::slice::from_mut(cell)],
            Self::GreaterThan { cells }
            | Self::WhiteDot { cells, .. }
            | Self::BlackDot { cells, .. }
            | Self::Xv { cells, .. } => vec![cells],
            Self::Clone { cells: first, copy: second }
            | Self::Arrow { bulb: first, shaft: second } => vec![first, second],
            Self::ExtraRegion { cells }
            | Self::Cage { cells, .. }
            | Self::Thermometer { cells }
            | Self::Whisper { cells, .. }
            | Self::Palindrome { cells }
            | Self::LittleKiller { cells, .. }
            | Self::Sandwich { cells, .. }
            | Self::Quadruple { cells, .. }
            | Self::Renban { cells }
            | Self::BetweenLine { cells }
            | Self::RegionSumLine { cells } => vec![cells],
        };
        lists.into_iter().flatten().for_each(|cell| *cell = to(*cell));
        moved
    }

    /// Whether it cares only about which digits are the same, so that they may be renamed.
    pub(crate) fn ignores_values(&self) -> bool {
        matches!(
            self,
            Self::Regions { .. }
                | Self::RisingDiagonal
                | Self::FallingDiagonal
                | Self::Windoku
                | Self::Disjoint
                | Self::AntiKnight
                | Self::AntiKing
                | Self::ExtraRegion { .. }
                | Self::Cage { sum: None, .. }
                | Self::Palindrome { .. }
                | Self::Clone { .. }
        )
    }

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
    pub(crate) fn shaft_start(bulb: &[Cell], first: Cell) -> Option<Cell> {
        let gap = |cell: Cell, line: fn(Cell) -> u8| line(cell).abs_diff(line(first)).pow(2);
        bulb.iter()
            .copied()
            .min_by_key(|&it| gap(it, Cell::row_number) + gap(it, Cell::column_number))
    }

    /// The parts of `cells` that hang together by their edges, in the order of their first cells.
    pub(crate) fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
        set_of(cells).pieces().map(|piece| piece.iter().collect()).collect()
    }

    /// The four 3×3 windows of a windoku, in reading order.
    pub(crate) fn windows() -> [Vec<Cell>; 4] {
        [(3, 3), (3, 7), (7, 3), (7, 7)].map(|(row, column)| {
            let middle = Cell::new(row, column);
            Cell::all().filter(|&cell| middle.is_some_and(|it| it.touches(cell))).collect()
        })
    }
}
