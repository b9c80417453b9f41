//! The houses: the 27 boxes, columns and rows, and those that variants add.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::bit_set::{bit_set, set_operators};
use super::{Cell, CellSet};

/// The shape of a house, in the order in which searches visit them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum HouseKind {
    /// Three rows by three columns, or fewer in a small grid. Boxes are numbered as one reads.
    Box,
    /// A column.
    Column,
    /// A row.
    Row,
    /// A region of a jigsaw, which takes the place of a box.
    Region,
    /// The falling diagonal (1) or the rising one (2).
    Diagonal,
    /// A window of a windoku.
    Window,
    /// The cells that have the same place in their boxes.
    Disjoint,
    /// An extra region that has a cell for each digit.
    Extra,
}

impl HouseKind {
    const ALL: [Self; 8] = [
        Self::Box,
        Self::Column,
        Self::Row,
        Self::Region,
        Self::Diagonal,
        Self::Window,
        Self::Disjoint,
        Self::Extra,
    ];

    /// The index of the first house of each kind, and the number of all houses.
    const STARTS: [usize; 9] = [0, 9, 18, 27, 36, 38, 42, 51, House::COUNT];

    /// The letter by which records and proofs name a house of this kind, as in `r4`.
    pub(crate) const fn letter(self) -> u8 {
        b"bcrjdwpx"[self as usize]
    }

    pub(crate) const fn id(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Column => "column",
            Self::Row => "row",
            Self::Region => "region",
            Self::Diagonal => "diagonal",
            Self::Window => "window",
            Self::Disjoint => "disjoint",
            Self::Extra => "extra",
        }
    }

    /// The houses of this kind.
    #[inline]
    pub(crate) const fn houses(self) -> HouseSet {
        let [first, end] = [Self::STARTS[self as usize], Self::STARTS[self as usize + 1]];
        HouseSet::from_bits((1 << end) - (1 << first))
    }

    /// The houses of this kind that cross a line at these slots.
    #[inline]
    pub(crate) const fn houses_at(self, slots: SlotSet) -> HouseSet {
        HouseSet::from_bits((slots.bits() as u64) << (9 * self as u32))
    }

    /// Rows for columns, and columns for rows; other kinds stay as they are.
    #[inline]
    pub(crate) const fn transposed(self) -> Self {
        match self {
            Self::Column => Self::Row,
            Self::Row => Self::Column,
            other => other,
        }
    }
}

impl fmt::Display for HouseKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// The name of some cells that hold each digit once. Boxes come first, then columns, then rows.
///
/// It displays as `row 4`. Under a variant, [`Rules::cells_of`](crate::Rules::cells_of) has its cells.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct House(u8);

/// The kind of each house, and its place from 0 among those of that kind.
static KINDS: [(HouseKind, u8); House::COUNT] = {
    let mut kinds = [(HouseKind::Box, 0); House::COUNT];
    let (mut index, mut kind) = (0, 0);
    while index < House::COUNT {
        kind += (index == HouseKind::STARTS[kind + 1]) as usize;
        kinds[index] = (HouseKind::ALL[kind], (index - HouseKind::STARTS[kind]) as u8);
        index += 1;
    }
    kinds
};

/// The cell in each slot of each classic house.
static MEMBERS: [[Cell; Slot::COUNT]; House::CLASSIC] = {
    let mut members = [[Cell::from_index(0); Slot::COUNT]; House::CLASSIC];
    let mut index = 0;
    while index < Cell::COUNT {
        let (house, slot) = (index / 9, index % 9);
        let corner = house / 3 * 27 + house % 3 * 3;
        members[house][slot] = Cell::from_index(corner + slot / 3 * 9 + slot % 3);
        members[9 + house][slot] = Cell::from_index(slot * 9 + house);
        members[18 + house][slot] = Cell::from_index(house * 9 + slot);
        index += 1;
    }
    members
};

static CELLS: [CellSet; House::COUNT] = {
    let mut cells = [CellSet::EMPTY; House::COUNT];
    let mut index = 0;
    while index < House::CLASSIC * Slot::COUNT {
        cells[index / 9].insert(MEMBERS[index / 9][index % 9]);
        index += 1;
    }
    cells
};

impl House {
    pub(crate) const COUNT: usize = 60;

    /// The number of boxes, columns and rows, which come before all other houses.
    pub(crate) const CLASSIC: usize = 27;

    /// The house at this place, from 0, among those of its kind.
    #[inline]
    pub(crate) const fn new(kind: HouseKind, ordinal: usize) -> Self {
        debug_assert!(ordinal < kind.houses().len());
        Self::from_index(HouseKind::STARTS[kind as usize] + ordinal)
    }

    /// The classic houses: all boxes, then all columns, then all rows.
    #[inline]
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::CLASSIC).map(Self::from_index)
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

    /// Its number among the houses of its kind, from 1.
    pub const fn number(self) -> u8 {
        self.ordinal() as u8 + 1
    }

    /// Whether it is a row, a column, a box or a house of some variant.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        KINDS[self.index()].0
    }

    /// The house's place, from 0, among those of its kind.
    #[inline]
    pub(crate) const fn ordinal(self) -> usize {
        KINDS[self.index()].1 as usize
    }

    /// Its cells in classic sudoku. A house of a variant has none.
    #[inline]
    pub(crate) const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    #[inline]
    pub(crate) const fn cell(self, slot: Slot) -> Cell {
        MEMBERS[self.index()][slot.index()]
    }

    /// The nine cells, in the order of their slots.
    #[inline]
    pub(crate) const fn members(self) -> &'static [Cell; Slot::COUNT] {
        &MEMBERS[self.index()]
    }

    #[inline]
    pub(crate) fn cells_at(self, slots: SlotSet) -> CellSet {
        slots.iter().map(|slot| self.cell(slot)).collect()
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.kind(), self.ordinal() + 1)
    }
}

impl fmt::Debug for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A table of the classic houses alone.
impl<T> Index<House> for [T; House::CLASSIC] {
    type Output = T;

    #[inline]
    fn index(&self, house: House) -> &T {
        &self.as_slice()[house.index()]
    }
}

impl<T> IndexMut<House> for [T; House::CLASSIC] {
    #[inline]
    fn index_mut(&mut self, house: House) -> &mut T {
        &mut self.as_mut_slice()[house.index()]
    }
}

bit_set! {
    /// A set of houses.
    HouseSet of House in u64, iterated by Houses
}

impl HouseSet {
    /// The boxes, the columns and the rows.
    pub(crate) const CLASSIC: Self = Self::from_bits((1 << House::CLASSIC) - 1);

    /// The houses that hold some of `cells`. For many cells, quicker than [`CellSet::houses`].
    #[inline]
    pub(crate) fn meeting(cells: CellSet) -> Self {
        let mut houses = 0;
        for band in 0..3 {
            let cells = (cells.bits() >> (27 * band)) as u32;
            let columns = (cells | cells >> 9 | cells >> 18) & 0x1ff;
            houses |= columns << 9;
            for n in 0..3 {
                houses |= u32::from(columns >> (3 * n) & 7 != 0) << (3 * band + n);
                houses |= u32::from(cells >> (9 * n) & 0x1ff != 0) << (18 + 3 * band + n);
            }
        }
        Self::from_bits(houses.into())
    }

    /// The cells that lie in some member.
    #[inline]
    pub(crate) fn cells(self) -> CellSet {
        self.iter().map(House::cells).collect()
    }

    /// The cells that lie in two members or more.
    #[inline]
    pub(crate) fn overlap(self) -> CellSet {
        self.iter().map(|house| house.cells() & self.after(house).cells()).collect()
    }
}

/// One of the nine places within a house, in the order of the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(u8);

impl Slot {
    pub(crate) const COUNT: usize = 9;

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < Self::COUNT);
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

bit_set! {
    /// A set of places within one house.
    SlotSet of Slot in u16, iterated by Slots
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_houses_that_meet_some_cells_are_those_of_each() {
        for (a, b) in Cell::all().zip(Cell::all().cycle().step_by(7)) {
            let cells = CellSet::from([a, b]);
            assert_eq!(HouseSet::meeting(cells), cells.houses());
        }
    }
}
