//! The 81 cells, and which of them see each other.

use std::fmt;

use super::bit_set::{bit_set, set_operators};
use super::{House, HouseKind, HouseSet, Slot};

/// One of the 81 cells. Cells are ordered row by row, and display as `r4c7`.
///
/// ```
/// use whydoku::Cell;
///
/// let cell = Cell::new(4, 7).unwrap();
/// assert_eq!(cell.to_string(), "r4c7");
/// assert!(cell.sees(Cell::new(6, 9).unwrap()));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

/// For each cell, the 20 others that share a house with it.
static PEERS: [CellSet; Cell::COUNT] = {
    let mut peers = [CellSet::EMPTY; Cell::COUNT];
    let mut index = 0;
    while index < Cell::COUNT {
        let [a, b, c] = HOMES[index].houses;
        let seen = a.cells().bits() | b.cells().bits() | c.cells().bits();
        peers[index] = CellSet::from_bits(seen).without(Cell::from_index(index));
        index += 1;
    }
    peers
};

/// A cell's box, row and column, and its slot in each.
#[derive(Clone, Copy)]
struct Home {
    houses: [House; 3],
    slots: [Slot; 3],
}

static HOMES: [Home; Cell::COUNT] = {
    const fn home(row: usize, column: usize) -> Home {
        Home {
            houses: [
                House::new(HouseKind::Box, row / 3 * 3 + column / 3),
                House::new(HouseKind::Row, row),
                House::new(HouseKind::Column, column),
            ],
            slots: [
                Slot::from_index(row % 3 * 3 + column % 3),
                Slot::from_index(column),
                Slot::from_index(row),
            ],
        }
    }
    let mut homes = [home(0, 0); Cell::COUNT];
    let mut index = 0;
    while index < Cell::COUNT {
        homes[index] = home(index / 9, index % 9);
        index += 1;
    }
    homes
};

impl Cell {
    pub(crate) const COUNT: usize = 81;

    /// The cell in this row and column, each counted from 1.
    pub const fn new(row: u8, column: u8) -> Option<Self> {
        match (row, column) {
            (1..=9, 1..=9) => Some(Self((row - 1) * 9 + column - 1)),
            _ => None,
        }
    }

    /// The cells, row by row.
    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// The number of the cell's row, from 1.
    pub const fn row_number(self) -> u8 {
        self.0 / 9 + 1
    }

    /// The number of the cell's column, from 1.
    pub const fn column_number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Whether the two are different cells of one row, column or box.
    #[inline]
    pub const fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell where a row and a column cross.
    #[inline]
    pub(crate) const fn at(row: House, column: House) -> Self {
        Self::from_index(row.ordinal() * 9 + column.ordinal())
    }

    /// The cell's box, row and column, in that order.
    #[inline]
    pub(crate) const fn houses(self) -> [House; 3] {
        HOMES[self.index()].houses
    }

    /// The cell's slots in its box, row and column, in that order.
    #[inline]
    pub(crate) const fn slots(self) -> [Slot; 3] {
        HOMES[self.index()].slots
    }

    /// The cell's box (`box` is a keyword).
    #[inline]
    pub(crate) const fn block(self) -> House {
        self.houses()[0]
    }

    #[inline]
    pub(crate) const fn row(self) -> House {
        self.houses()[1]
    }

    #[inline]
    pub(crate) const fn column(self) -> House {
        self.houses()[2]
    }

    /// The cell's row, its column, or else its box.
    #[inline]
    pub(crate) const fn house(self, kind: HouseKind) -> House {
        match kind {
            HouseKind::Row => self.row(),
            HouseKind::Column => self.column(),
            _ => self.block(),
        }
    }

    /// The cells that this one sees.
    #[inline]
    pub(crate) const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// The peers among `cells`: those of the box, then the rest of the row, then of the column.
    #[inline]
    pub(crate) fn peers_in_order(self, cells: CellSet) -> impl Iterator<Item = Self> + Clone {
        self.in_order(self.peers() & cells)
    }

    /// The same, for cells that it is known to see by whatever rules.
    #[inline]
    pub(crate) fn in_order(self, seen: CellSet) -> impl Iterator<Item = Self> + Clone {
        let in_box = seen & self.block().cells();
        let in_row = (seen - in_box) & self.row().cells();
        in_box.iter().chain(in_row).chain(seen - in_box - in_row)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row_number(), self.column_number())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bit_set! {
    /// A set of cells.
    CellSet of Cell in u128, iterated by Cells
}

impl CellSet {
    /// The cells that see every member; all 81 if there is none.
    #[inline]
    pub(crate) fn seen_by_all(self) -> Self {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The cells that see some member.
    #[inline]
    pub(crate) fn seen_by_any(self) -> Self {
        self.iter().map(Cell::peers).collect()
    }

    /// The houses that hold some member.
    #[inline]
    pub(crate) fn houses(self) -> HouseSet {
        self.iter().map(|cell| HouseSet::from(cell.houses())).collect()
    }

    /// The houses that hold every member, in the order box, row, column.
    #[inline]
    pub(crate) fn shared_houses(self) -> impl Iterator<Item = House> + Clone {
        let houses = self.first().into_iter().flat_map(Cell::houses);
        houses.filter(move |house| self.is_subset(house.cells()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn peers_share_a_row_a_column_or_a_box() {
        for (a, b) in Cell::all().flat_map(|a| Cell::all().map(move |b| (a, b))) {
            let (i, j) = (a.index(), b.index());
            let same_box = i / 27 == j / 27 && i % 9 / 3 == j % 9 / 3;
            let shared = i / 9 == j / 9 || i % 9 == j % 9 || same_box;
            assert_eq!(a.sees(b), shared && a != b, "{a} and {b}");
        }
    }

    #[test]
    fn slots_lead_back_to_the_cell() {
        for cell in Cell::all() {
            for (house, slot) in cell.houses().into_iter().zip(cell.slots()) {
                assert_eq!(house.cell(slot), cell);
            }
        }
    }
}
