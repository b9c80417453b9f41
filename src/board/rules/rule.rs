//! Every kind of rule, as plain data.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, Digit, DigitSet};

/// One rule of a variant. In JSON it is an object such as `{"rule": "odd", "cell": "r1c1"}`.
///
/// A digit may repeat on a line, unless its rule or another says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "rule", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's comment names its fields")]
pub enum Rule {
    /// These `regions` take the place of the boxes. With none, the grid has only rows and columns.
    Regions { regions: Vec<Vec<Cell>> },
    /// No digit repeats from the bottom left corner to the top right.
    RisingDiagonal,
    /// No digit repeats from the top left corner to the bottom right.
    FallingDiagonal,
    /// No digit repeats in the four 3×3 windows that start at r2c2, r2c6, r6c2 and r6c6.
    Windoku,
    /// No digit repeats among the cells that have the same place in their boxes.
    Disjoint,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells that touch, even at a corner, differ.
    AntiKing,
    /// No digit repeats in `cells`.
    ExtraRegion { cells: Vec<Cell> },
    /// No digit repeats in `cells`, and they add up to `sum` if there is one.
    Cage {
        cells: Vec<Cell>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        sum: Option<u8>,
    },
    /// The `cell` is odd.
    Odd { cell: Cell },
    /// The `cell` is even.
    Even { cell: Cell },
    /// The `cell` holds one of `digits`.
    OneOf { cell: Cell, digits: Vec<Digit> },
    /// The `cell` is less than each cell beside it that is not a minimum too.
    Minimum { cell: Cell },
    /// The `cell` is greater than each cell beside it that is not a maximum too.
    Maximum { cell: Cell },
    /// The first of `cells` is greater than the second.
    GreaterThan { cells: [Cell; 2] },
    /// The two `cells` differ by `difference`, which is usually 1.
    WhiteDot { cells: [Cell; 2], difference: u8 },
    /// One of the two `cells` is `ratio` times the other, which is usually 2.
    BlackDot { cells: [Cell; 2], ratio: u8 },
    /// The two `cells` add up to `sum`: 10 for an X, and 5 for a V.
    Xv { cells: [Cell; 2], sum: u8 },
    /// Cells side by side are not consecutive, unless there is a dot between them.
    NonConsecutive,
    /// Cells side by side with no dot between them are in no black dot's ratio; with no black dots,
    /// neither is twice the other.
    AllBlackDots,
    /// Cells side by side with no X or V between them do not add up to 5 or 10.
    AllXv,
    /// The digits of `cells` rise from the first, which is the bulb.
    Thermometer { cells: Vec<Cell> },
    /// Neighbours along `cells` differ by `difference` or more.
    Whisper { cells: Vec<Cell>, difference: u8 },
    /// The `cells` read the same from either end.
    Palindrome { cells: Vec<Cell> },
    /// Each of `cells` equals the cell at the same place in `copy`.
    Clone { cells: Vec<Cell>, copy: Vec<Cell> },
    /// The cells of the `shaft` add up to the `bulb`, whose digits are read as one number.
    Arrow { bulb: Vec<Cell>, shaft: Vec<Cell> },
    /// The `cells`, a diagonal that starts beside its clue, add up to `sum`.
    LittleKiller { cells: Vec<Cell>, sum: u8 },
    /// In `cells`, a whole row or column, those between the 1 and the highest digit add up to `sum`.
    Sandwich { cells: Vec<Cell>, sum: u8 },
    /// The `cells` around a corner hold each of `digits`, as often as it is listed.
    Quadruple { cells: Vec<Cell>, digits: Vec<Digit> },
    /// The `cells` hold a run of consecutive digits, in any order.
    Renban { cells: Vec<Cell> },
    /// The inner `cells` lie strictly between the first and the last.
    BetweenLine { cells: Vec<Cell> },
    /// Cut at each border of a box or region, all the pieces of `cells` have the same sum.
    RegionSumLine { cells: Vec<Cell> },
}

impl Rule {
    /// The name of its kind in JSON, such as `black-dot`.
    pub const fn id(&self) -> &'static str {
        match self {
            Self::Regions { .. } => "regions",
            Self::RisingDiagonal => "rising-diagonal",
            Self::FallingDiagonal => "falling-diagonal",
            Self::Windoku => "windoku",
            Self::Disjoint => "disjoint",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::ExtraRegion { .. } => "extra-region",
            Self::Cage { .. } => "cage",
            Self::Odd { .. } => "odd",
            Self::Even { .. } => "even",
            Self::OneOf { .. } => "one-of",
            Self::Minimum { .. } => "minimum",
            Self::Maximum { .. } => "maximum",
            Self::GreaterThan { .. } => "greater-than",
            Self::WhiteDot { .. } => "white-dot",
            Self::BlackDot { .. } => "black-dot",
            Self::Xv { .. } => "xv",
            Self::NonConsecutive => "non-consecutive",
            Self::AllBlackDots => "all-black-dots",
            Self::AllXv => "all-xv",
            Self::Thermometer { .. } => "thermometer",
            Self::Whisper { .. } => "whisper",
            Self::Palindrome { .. } => "palindrome",
            Self::Clone { .. } => "clone",
            Self::Arrow { .. } => "arrow",
            Self::LittleKiller { .. } => "little-killer",
            Self::Sandwich { .. } => "sandwich",
            Self::Quadruple { .. } => "quadruple",
            Self::Renban { .. } => "renban",
            Self::BetweenLine { .. } => "between-line",
            Self::RegionSumLine { .. } => "region-sum-line",
        }
    }

    /// Boxes of so many rows and columns, in a grid of as many cells a side as a box has.
    pub(crate) fn boxes(rows: u8, columns: u8) -> Self {
        let mut regions = vec![Vec::new(); (rows * columns).into()];
        for cell in super::grid_cells(rows * columns) {
            let (row, column) = (cell.row_number() - 1, cell.column_number() - 1);
            regions[usize::from(row / rows * rows + column / columns)].push(cell);
        }
        // A box that is a whole line says nothing new.
        regions.retain(|_| rows > 1 && columns > 1);
        Self::Regions { regions }
    }

    /// If it is a rule of one cell alone, that cell and the digits that it allows there.
    pub(crate) fn allowed_digits(&self) -> Option<(Cell, DigitSet)> {
        let odd: DigitSet = Digit::all().step_by(2).collect();
        match self {
            Self::Odd { cell } => Some((*cell, odd)),
            Self::Even { cell } => Some((*cell, !odd)),
            Self::OneOf { cell, digits } => Some((*cell, digits.iter().copied().collect())),
            _ => None,
        }
    }

    /// The cells that it lists, in its own order. A rule of the whole grid lists none.
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::RisingDiagonal
            | Self::FallingDiagonal
            | Self::Windoku
            | Self::Disjoint
            | Self::AntiKnight
            | Self::AntiKing
            | Self::NonConsecutive
            | Self::AllBlackDots
            | Self::AllXv => Vec::new(),
            Self::Regions { regions } => regions.concat(),
            Self::Odd { cell }
            | Self::Even { cell }
            | Self::OneOf { cell, .. }
            | Self::Minimum { cell }
            | Self::Maximum { cell } => vec![*cell],
            Self::GreaterThan { cells }
            | Self::WhiteDot { cells, .. }
            | Self::BlackDot { cells, .. }
            | Self::Xv { cells, .. } => cells.to_vec(),
            Self::Clone { cells: first, copy: second }
            | Self::Arrow { bulb: first, shaft: second } => [&first[..], second].concat(),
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
            | Self::RegionSumLine { cells } => cells.clone(),
        }
    }
}
