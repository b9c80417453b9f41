//! What a program needs in order to show a variant, without knowing any of its rules.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::board::rules::{Condition, Tables};
use crate::board::{Cell, Digit, House, Position};
use crate::render::{Wording, draw};

/// The grid that a variant's size and rules make.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LayoutRecord {
    /// The puzzle with its rules, on one line.
    pub text: String,
    /// What such a puzzle is called.
    pub kind: String,
    /// Its rules, as sentences.
    pub words: Vec<String>,
    /// Its lines, cages, dots and the like as elements of SVG, at 60 to a cell.
    pub underlay: String,
    /// The room that those take outside the grid, on each side.
    pub margin: f32,
    /// How far below the top of a cell the middles of its three rows of pencil marks are.
    pub mark_rows: [f32; 3],
    /// The cells of each house.
    pub houses: BTreeMap<House, Vec<Cell>>,
    /// For each of 81 cells, those that cannot have its digit. They count from 0, nine to a row.
    pub peers: Vec<Vec<usize>>,
    /// What the rules forbid to one cell, or to two together.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub limits: Vec<LimitRecord>,
    /// The sums that cages, arrows and the like ask for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sums: Vec<SumRecord>,
}

/// What one cell or two may not hold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct LimitRecord {
    /// The cells.
    pub cells: Vec<Cell>,
    /// Each way to fill them that is forbidden, such as `13`.
    pub barred: Vec<String>,
}

/// Some digits, each times a weight, must come to a total.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SumRecord {
    /// The cells.
    pub cells: Vec<Cell>,
    /// The weight of each: 1 in a cage, and -1 in the bulb of an arrow.
    pub weights: Vec<i32>,
    /// The total.
    pub total: i32,
}

impl LayoutRecord {
    /// The layout of a position, unless it is a classic 9×9.
    pub fn of(position: &Position, wording: Wording) -> Option<Self> {
        let rules = Some(position.rules()).filter(|rules| !rules.is_classic())?;
        let draw::Underlay { svg, margin, mark_rows, .. } = draw::underlay(rules);
        Some(Self {
            text: position.puzzle().to_string(),
            kind: wording.kind(rules),
            words: wording.rules(rules),
            underlay: svg,
            margin,
            mark_rows,
            houses: rules.houses().map(|house| (house, rules.cells_of(house).collect())).collect(),
            peers: Cell::all().map(|cell| rules.peers(cell).map(Cell::index).collect()).collect(),
            limits: rules.cells().flat_map(|cell| limits(rules.tables(), cell)).collect(),
            sums: sums(rules.tables()),
        })
    }
}

/// The limits on `cell` alone, and on it together with a later cell.
fn limits(tables: &Tables, cell: Cell) -> impl Iterator<Item = LimitRecord> {
    let alone = (tables.digits - tables.allowed[cell]).iter().map(|digit| digit.to_string());
    let alone = LimitRecord { cells: vec![cell], barred: alone.collect() };
    let pairs = tables.pairs[cell].iter().filter(move |pair| pair.other > cell).map(move |pair| {
        let beside = |own: Digit| {
            (tables.digits - pair.fits[own]).iter().map(move |other| format!("{own}{other}"))
        };
        LimitRecord {
            cells: vec![cell, pair.other],
            barred: tables.digits.iter().flat_map(beside).collect(),
        }
    });
    [alone].into_iter().chain(pairs).filter(|limit| !limit.barred.is_empty())
}

fn sums(tables: &Tables) -> Vec<SumRecord> {
    let sums = tables.relations.iter().filter_map(|relation| {
        let Condition::Sum(equation) = &relation.condition else { return None };
        let (cells, weights) = equation.terms.iter().copied().unzip();
        Some(SumRecord { cells, weights, total: equation.total })
    });
    sums.collect()
}
