//! Rules that tie many cells together, each as a small automaton.
//!
//! It reads the digits of its cells in order, keeps two numbers in memory, and in the end accepts
//! or not. For a cage of 4 in two cells the memory is the sum so far, and 1, 3 is accepted. A
//! candidate that lies on no accepted path is false.

use std::collections::HashMap;

use super::Fault;
use super::geometry::{CELLS, Fact};
use super::limits::Budget;
use super::state::State;

/// What following one digit from one memory is charged as.
const STEP_WORK: usize = 8;

/// What an automaton remembers, as `(a, b)`. Both start at 0.
///
/// | Condition | `a` | `b` |
/// |---|---|---|
/// | `Sum` | the sum so far | |
/// | `Run` | the digits so far, a bit each | |
/// | `Holds` | the listed digits that have a cell, a bit each | |
/// | `Sandwich` | how many crusts have been passed | the sum between them |
/// | `Between` | one end | the other |
/// | `EqualPieces` | the sum of each finished piece | that of the present one |
type Memory = (i64, i64);

#[derive(Clone, Debug)]
pub(super) struct Relation {
    /// Distinct.
    pub cells: Vec<usize>,
    pub condition: Condition,
}

#[derive(Clone, Debug)]
pub(super) enum Condition {
    /// Each digit times its cell's weight makes the total.
    Sum {
        weights: Vec<i64>,
        total: i64,
    },
    OneOf(Vec<i64>),
    /// The digits are distinct, and leave no gap.
    Run,
    /// Each of these digits has a cell of its own.
    Holds(Vec<i64>),
    /// The digits between the 1 and `top` make the sum.
    Sandwich {
        top: i64,
        sum: i64,
    },
    /// The others lie strictly between the first two.
    Between,
    /// The pieces, which end where this says, have equal sums.
    EqualPieces(Vec<bool>),
}

impl Condition {
    /// The memory after the cell `at` this place holds `digit`, unless that already fails.
    fn step(&self, at: usize, (a, b): Memory, digit: i64) -> Option<Memory> {
        match self {
            Self::Sum { weights, .. } => Some((a + weights[at] * digit, 0)),
            Self::OneOf(digits) => digits.contains(&digit).then_some((0, 0)),
            Self::Run => (a >> digit & 1 == 0).then_some((a | 1 << digit, 0)),
            Self::Holds(digits) => {
                let met = (0..digits.len()).find(|&it| a >> it & 1 == 0 && digits[it] == digit);
                Some((a | met.map_or(0, |it| 1 << it), 0))
            }
            Self::Sandwich { top, .. } if digit == 1 || digit == *top => Some((a + 1, b)),
            Self::Sandwich { sum, .. } if a == 1 => (b + digit <= *sum).then_some((a, b + digit)),
            Self::Sandwich { .. } => Some((a, b)),
            Self::Between if at < 2 => Some((digit, a)),
            Self::Between => (a.min(b) < digit && digit < a.max(b)).then_some((a, b)),
            Self::EqualPieces(ends) if ends[at] => {
                (a == 0 || a == b + digit).then_some((b + digit, 0))
            }
            Self::EqualPieces(_) => Some((a, b + digit)),
        }
    }

    fn accepts(&self, (a, b): Memory) -> bool {
        match self {
            Self::Sum { total, .. } => a == *total,
            // Adding the lowest bit clears them all just if they have no gap.
            Self::Run => (a + (a & -a)) & a == 0,
            Self::Holds(digits) => a.count_ones() as usize == digits.len(),
            Self::Sandwich { sum, .. } => (a, b) == (2, *sum),
            Self::OneOf(_) | Self::Between | Self::EqualPieces(_) => true,
        }
    }
}

impl Relation {
    /// The equation with these weighted cells, among which one may stand several times.
    pub fn sum(terms: impl IntoIterator<Item = (usize, i64)>, total: i64) -> Self {
        let mut weights = [0; CELLS];
        terms.into_iter().for_each(|(cell, weight)| weights[cell] += weight);
        let (cells, weights) = (0..).zip(weights).filter(|&(_, weight)| weight != 0).unzip();
        Self { cells, condition: Condition::Sum { weights, total } }
    }

    /// For each of its cells, the digits on some accepted path, a bit each; or none, if no path is.
    ///
    /// If the open cells all see each other, a path uses no digit twice among them.
    pub fn supported(&self, state: &State, budget: &mut Budget) -> Result<Option<Vec<u16>>, Fault> {
        let options: Vec<_> = self.cells.iter().map(|&cell| state.options(cell)).collect();
        let is_open: Vec<_> = self.cells.iter().map(|&cell| state.digit(cell).is_none()).collect();
        let open = || self.cells.iter().zip(&is_open).filter(|(_, is)| **is).map(|(cell, _)| cell);
        let peers = &state.geometry().peers;
        let all_differ = open().all(|&a| open().all(|b| a == *b || peers[a].contains(b)));
        budget.spend(STEP_WORK * self.cells.len())?;
        let mut paths = Paths {
            condition: &self.condition,
            options,
            differs: is_open.iter().map(|&is| is && all_differ).collect(),
            supported: vec![0; self.cells.len()],
            known: HashMap::new(),
            budget,
        };
        Ok(paths.accepts_from(0, (0, 0), 0)?.then_some(paths.supported))
    }

    /// The first candidate of the open cell that has the fewest, and how many that is.
    pub fn narrowest(&self, state: &State) -> Option<(usize, Fact)> {
        let open = self.cells.iter().filter(|&&cell| state.digit(cell).is_none());
        let choices = open.map(|&cell| (state.options(cell), cell));
        let (options, cell) = choices.min_by_key(|(options, _)| options.count_ones())?;
        Some((options.count_ones() as usize, Fact::new(cell, options.trailing_zeros() as usize)))
    }
}

/// A walk through every path of an automaton, which visits each state once.
struct Paths<'a> {
    condition: &'a Condition,
    options: Vec<u16>,
    differs: Vec<bool>,
    supported: Vec<u16>,
    known: HashMap<(usize, Memory, u16), bool>,
    budget: &'a mut Budget,
}

impl Paths<'_> {
    fn accepts_from(&mut self, at: usize, memory: Memory, used: u16) -> Result<bool, Fault> {
        let Some(&options) = self.options.get(at) else {
            return Ok(self.condition.accepts(memory));
        };
        if let Some(&accepts) = self.known.get(&(at, memory, used)) {
            return Ok(accepts);
        }
        let (options, mut accepts) =
            (if self.differs[at] { options & !used } else { options }, false);
        self.budget.spend(STEP_WORK * options.count_ones() as usize)?;
        for digit in (0..9).filter(|digit| options >> digit & 1 == 1) {
            let Some(next) = self.condition.step(at, memory, digit + 1) else { continue };
            if self.accepts_from(at + 1, next, used | u16::from(self.differs[at]) << digit)? {
                self.supported[at] |= 1 << digit;
                accepts = true;
            }
        }
        self.known.insert((at, memory, used), accepts);
        Ok(accepts)
    }
}
