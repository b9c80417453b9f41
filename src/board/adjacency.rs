//! Which cells lie next to which, for the cages, regions and lines of variants.

use super::{Cell, CellSet, House, HouseKind};

impl Cell {
    /// Whether the two lie side by side, or one above the other.
    pub(crate) fn shares_an_edge(self, other: Self) -> bool {
        let [rows, columns] = self.distance(other);
        rows + columns == 1
    }

    /// Whether the two are the same cell, or meet at an edge or a corner.
    pub(crate) fn touches(self, other: Self) -> bool {
        let [rows, columns] = self.distance(other);
        rows.max(columns) <= 1
    }

    /// How many rows and columns apart the two are.
    fn distance(self, other: Self) -> [u8; 2] {
        [Self::row_number, Self::column_number].map(|line| line(self).abs_diff(line(other)))
    }
}

impl CellSet {
    /// The cells that share an edge with a member, and are not members.
    pub(crate) fn beside(self) -> Self {
        let column = |ordinal| House::new(HouseKind::Column, ordinal).cells();
        let (left, right) = ((self - column(0)).bits() >> 1, (self - column(8)).bits() << 1);
        let all = left | right | self.bits() >> 9 | self.bits() << 9;
        Self::from_bits(all & Self::ALL.bits()) - self
    }

    /// Whether it hangs together by its edges.
    pub(crate) fn is_connected(self) -> bool {
        self.first_piece() == self
    }

    /// The parts that hang together by their edges, in the order of their first cells.
    pub(crate) fn pieces(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let piece = self.first_piece();
            self -= piece;
            (!piece.is_empty()).then_some(piece)
        })
    }

    fn first_piece(self) -> Self {
        let mut reached = self - self.rest();
        while reached.beside().intersects(self) {
            reached |= reached.beside() & self;
        }
        reached
    }

    /// Whether it fills the rectangle around it.
    pub(crate) fn is_rectangle(self) -> bool {
        let span = |line: fn(Cell) -> u8| {
            let lines = self.iter().map(line);
            usize::from(lines.clone().max().unwrap_or(0) - lines.min().unwrap_or(0)) + 1
        };
        span(Cell::row_number) * span(Cell::column_number) == self.len()
    }
}
