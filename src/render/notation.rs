//! The names of cells and rows.

use crate::board::{Cell, House, HouseKind};

/// How cells and rows are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Notation {
    /// r4c7: row 4, column 7
    #[default]
    Rc,
    /// D7: rows are the letters A to I
    A1,
}

impl Notation {
    pub(crate) fn write_cell(self, cell: Cell, text: &mut String) {
        let (row, column) = (self.sign_of(cell.row()), self.sign_of(cell.column()));
        match self {
            Self::Rc => text.extend(['r', row, 'c', column]),
            Self::A1 => text.extend([row, column]),
        }
    }

    /// The number or letter that a house goes by.
    pub(crate) fn sign_of(self, house: House) -> char {
        let is_lettered = self == Self::A1 && house.kind() == HouseKind::Row;
        char::from(if is_lettered { b'A' } else { b'1' } + house.ordinal() as u8)
    }

    /// The label of a row, counted from 1, at the side of a grid.
    pub(crate) fn row_label(self, row: u8) -> String {
        match self {
            Self::Rc => format!("r{row}"),
            Self::A1 => char::from(b'A' + row - 1).into(),
        }
    }

    /// The label of a column, counted from 1, above a grid.
    pub(crate) fn column_label(self, column: u8) -> String {
        match self {
            Self::Rc => format!("c{column}"),
            Self::A1 => column.to_string(),
        }
    }
}
