//! Candidates, groups and inferences as small numbers.

use std::ops::Not;

use crate::analysis::wide_set::{Numbered, WideSet};
use crate::board::{Candidate, Cell, Digit, House};
use crate::step::Truth;

/// The number of a candidate. Numbers ascend by cell, then by digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Id(u16);

pub(crate) type IdSet<const W: usize> = WideSet<Id, W>;

/// The number of a [`Truth`]: the 81 cells, then each digit of each house.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Group(u16);

pub(crate) type GroupSet = WideSet<Group, { Group::PADDED / 64 }>;

macro_rules! numbered {
    ($($name:ident),*) => {$(
        impl $name {
            #[inline]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }

        impl Numbered for $name {
            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }

            #[inline]
            fn from_index(index: usize) -> Self {
                Self(index as u16)
            }
        }
    )*};
}

numbered!(Id, Group);

impl Id {
    /// The size of a table by id: a power of two, so that an index is masked and not checked.
    pub(super) const TABLE: usize = Candidate::COUNT.next_power_of_two();

    #[inline]
    pub(super) const fn in_table(self) -> usize {
        self.index() % Self::TABLE
    }
}

impl Group {
    pub const COUNT: usize = Cell::COUNT + House::CLASSIC * Digit::COUNT;
    /// The count, rounded up to whole words.
    pub(super) const PADDED: usize = Self::COUNT.next_multiple_of(64);

    /// The size of a table by group: a power of two, so that an index is masked and not checked.
    pub(super) const TABLE: usize = Self::COUNT.next_power_of_two();

    pub const ALL: GroupSet = GroupSet::range(0, Self::COUNT);
    pub const CELLS: GroupSet = GroupSet::range(0, Cell::COUNT);
    pub const HOUSES: GroupSet = GroupSet::range(Cell::COUNT, Self::COUNT);
    pub const BOXES: GroupSet = GroupSet::range(Cell::COUNT, 2 * Cell::COUNT);

    #[inline]
    pub const fn of_cell(cell: Cell) -> Self {
        Self(cell.index() as u16)
    }

    #[inline]
    pub const fn of_house(house: House, digit: Digit) -> Self {
        Self((Cell::COUNT + house.index() * Digit::COUNT + digit.index()) as u16)
    }

    #[inline]
    pub(super) const fn in_table(self) -> usize {
        self.index() % Self::TABLE
    }

    /// The groups of `digit` in all houses.
    #[inline]
    pub const fn of_digit(digit: Digit) -> GroupSet {
        const BY_DIGIT: [GroupSet; Digit::COUNT] = {
            let mut words = [[0; Group::PADDED / 64]; Digit::COUNT];
            let mut sets = [GroupSet::EMPTY; Digit::COUNT];
            let mut index = Cell::COUNT;
            while index < Group::COUNT {
                words[index % Digit::COUNT][index / 64] |= 1 << (index % 64);
                sets[index % Digit::COUNT] = GroupSet::from_words(words[index % Digit::COUNT]);
                index += 1;
            }
            sets
        };
        BY_DIGIT[digit.index()]
    }

    #[inline]
    pub const fn truth(self) -> Truth {
        match self.index().checked_sub(Cell::COUNT) {
            None => Truth::Cell(Cell::from_index(self.index())),
            Some(index) => Truth::House(House::from_index(index / 9), Digit::from_index(index % 9)),
        }
    }

    #[inline]
    pub const fn is_cell(self) -> bool {
        self.index() < Cell::COUNT
    }

    #[inline]
    pub const fn side(self) -> Side {
        [Side::Cell, Side::Box, Side::Column, Side::Row][self.index() / Cell::COUNT % 4]
    }
}

/// One of a candidate's four groups, in the order in which links are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Side {
    Cell,
    Box,
    Row,
    Column,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Cell, Self::Box, Self::Row, Self::Column];

    #[inline]
    pub(super) const fn from_index(index: usize) -> Self {
        match index % 4 {
            0 => Self::Cell,
            1 => Self::Box,
            2 => Self::Row,
            _ => Self::Column,
        }
    }
}

/// A candidate, on or off: a node of a forcing chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Assertion {
    pub id: Id,
    pub is_on: bool,
}

impl Assertion {
    #[inline]
    pub const fn on(id: Id) -> Self {
        Self { id, is_on: true }
    }

    #[inline]
    pub const fn off(id: Id) -> Self {
        Self { id, is_on: false }
    }
}

impl Not for Assertion {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self { is_on: !self.is_on, ..self }
    }
}

/// A node, and the group of it through which it follows from the one before. Edges from one
/// node compare as the order in which they are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Edge {
    pub side: Side,
    pub node: Assertion,
}
