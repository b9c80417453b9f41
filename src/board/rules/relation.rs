//! Rules that tie many cells together: sums, runs, sandwiches and the like.

use crate::board::{Cell, CellSet, Digit};

/// A condition on the digits of some cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Relation {
    pub cells: CellSet,
    pub condition: Condition,
    /// The index of the rule that it comes from.
    pub rule: usize,
}

/// What a relation asks. That its cells differ, as in a cage or a run, is left to a group.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Condition {
    /// A cage, an arrow, a little killer, or two pieces of a region-sum line.
    Sum(Equation),
    /// A renban: the digits are consecutive, in any order.
    Run,
    /// The cells hold each of these digits, as often as it is listed.
    Holds(Vec<Digit>),
    /// In the order of the cells, those between the 1 and the highest digit have this sum.
    Sandwich(u8),
    /// The other cells lie strictly between these two.
    Between([Cell; 2]),
}

/// Some cells, each times its weight, add up to a total.
///
/// A cage of 10 is `a + b = 10`, and an arrow `shaft − bulb = 0`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Equation {
    /// In the order of the cells, each once. No weight is 0.
    pub terms: Vec<(Cell, i32)>,
    pub total: i32,
}

impl Equation {
    /// The equation with these terms, among which a cell may stand several times.
    pub fn new(terms: impl IntoIterator<Item = (Cell, i32)>, total: i32) -> Self {
        let (mut cells, mut weights) = (CellSet::EMPTY, [0; Cell::COUNT]);
        for (cell, weight) in terms {
            cells.insert(cell);
            weights[cell] += weight;
        }
        let terms = cells.iter().map(|cell| (cell, weights[cell]));
        Self { terms: terms.filter(|&(_, weight)| weight != 0).collect(), total }
    }

    pub fn cells(&self) -> CellSet {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    /// Whether it simply adds its cells up.
    pub fn is_plain(&self) -> bool {
        self.terms.iter().all(|&(_, weight)| weight == 1)
    }
}
