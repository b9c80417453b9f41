//! Why a position does not have exactly one solution.

use std::array;

use super::variant;
use crate::board::rules::{Origin, Pair, Tables};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, House, Marks, Position, Rule};

/// Why a position does not have exactly one solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unsolvable {
    /// Two cells that see each other hold the same digit.
    Clash {
        /// The two cells.
        cells: [Cell; 2],
        /// The digit in both.
        digit: Digit,
    },
    /// An empty cell has no candidate.
    NoCandidate {
        /// The cell.
        cell: Cell,
    },
    /// A house lacks a digit and has no place for it.
    NoPlace {
        /// The row, column or box.
        house: House,
        /// The digit that it lacks.
        digit: Digit,
    },
    /// A rule of a variant cannot be met.
    Broken {
        /// The rule.
        rule: Rule,
        /// Those of its cells where it fails.
        cells: Vec<Cell>,
    },
    /// Nothing is wrong on the surface, but every way to go on ends in a contradiction.
    NoSolution,
    /// There is more than one solution.
    Multiple {
        /// Two of the solutions.
        solutions: Box<[Grid; 2]>,
    },
    /// The search of a variant was stopped before it could tell.
    Undecided,
}

impl Unsolvable {
    /// Whether there are too many solutions, rather than none.
    pub const fn is_multiple(&self) -> bool {
        matches!(self, Self::Multiple { .. })
    }

    /// The plainest reason why `position`, which is known to have no solution, has none.
    #[cold]
    pub(super) fn diagnose(position: &Position) -> Self {
        let (tables, digits) = (position.rules().tables(), position.digits());
        let written = array::from_fn(|index| {
            digits[Cell::from_index(index)].map_or(tables.digits, DigitSet::of)
        });
        let mut left = written;
        for cell in tables.cells - digits.filled() {
            left[cell] = position.candidates(cell).collect();
        }
        let no_candidate = || tables.cells.iter().find(|&cell| left[cell].is_empty());
        (clash(digits, tables).or_else(|| broken_rule(&written, tables)))
            .or_else(|| no_candidate().map(|cell| Self::NoCandidate { cell }))
            .or_else(|| no_place(&left, tables))
            .or_else(|| broken_rule(&left, tables))
            .unwrap_or(Self::NoSolution)
    }
}

fn clash(digits: &Grid, tables: &Tables) -> Option<Unsolvable> {
    digits.entries().find_map(|Candidate { cell, digit }| {
        let twin = tables.peers[cell].after(cell).iter().find(|&it| digits[it] == Some(digit))?;
        Some(Unsolvable::Clash { cells: [cell, twin], digit })
    })
}

/// A house, or another group that needs every digit, with no place for one.
fn no_place(left: &Marks, tables: &Tables) -> Option<Unsolvable> {
    tables.full_groups().find_map(|group| {
        let digit =
            (tables.digits - group.cells.iter().map(|cell| left[cell]).collect()).first()?;
        Some(match group.origin {
            Origin::House(house) => Unsolvable::NoPlace { house, digit },
            Origin::Rule(rule) => broken(rule, group.cells, tables),
        })
    })
}

/// A rule that plainly cannot be met, even alone, if each cell holds one of what is `left` there.
fn broken_rule(left: &Marks, tables: &Tables) -> Option<Unsolvable> {
    let of_cell = |cell: Cell| {
        let names_it = |rule: &Rule| matches!(*rule, Rule::Odd { cell: it } | Rule::Even { cell: it } | Rule::OneOf { cell: it, .. } if it == cell);
        let is_broken = !left[cell].intersects(tables.allowed[cell]);
        let rule = tables.rules.iter().position(names_it).filter(|_| is_broken)?;
        Some(broken(rule, cell.into(), tables))
    };
    let of_pair = |cell: Cell| {
        let is_broken = |pair: &&Pair| !pair.fitting(left[cell]).intersects(left[pair.other]);
        let pair = tables.pairs[cell].iter().find(is_broken)?;
        Some(broken(pair.rule, [cell, pair.other].into(), tables))
    };
    let of_relation = || {
        let relation = variant::broken_relation(left, tables)?;
        Some(broken(relation.rule, relation.cells, tables))
    };
    tables.cells.iter().find_map(|it| of_cell(it).or_else(|| of_pair(it))).or_else(of_relation)
}

fn broken(rule: usize, cells: CellSet, tables: &Tables) -> Unsolvable {
    Unsolvable::Broken { rule: tables.rules[rule].clone(), cells: cells.iter().collect() }
}
