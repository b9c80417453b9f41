//! Thermometers and arrows that neither share a cell nor cross, nor fold back on themselves.

use rand::seq::IteratorRandom;

use super::value;
use crate::board::{Cell, CellSet, Grid, Rule};
use crate::generate::Random;
use crate::generate::random::any_cell;

/// Each line is the longest of this many random walks.
const WALKS: usize = 24;

/// The lengths of lines, in cells and with their bulbs.
const SHORTEST: usize = 3;
const LONGEST_THERMOMETER: usize = 6;
const LONGEST_ARROW: usize = 5;

/// The most that a thermometer rises in one step. A steeper one would leave no digits for the rest.
const STEEPEST: u8 = 3;

/// Lays lines over a solution.
pub(super) struct Pen<'a> {
    solution: &'a Grid,
    /// The cells that no line has.
    free: CellSet,
    /// The corners that a line runs through, each by the cell above it on the left.
    corners: CellSet,
}

impl<'a> Pen<'a> {
    pub fn new(solution: &'a Grid) -> Self {
        Self { solution, free: solution.filled(), corners: CellSet::EMPTY }
    }

    /// Thermometers of three to six cells, on about so many cells in all.
    pub fn thermometers(&mut self, cells: usize, random: &mut Random) -> Vec<Rule> {
        let rises = |line: &[u8], next| {
            line.len() < LONGEST_THERMOMETER
                && (1..=STEEPEST).any(|it| line[line.len() - 1] + it == next)
        };
        let lines = self.lines(cells, &rises, &|_| true, random);
        lines.into_iter().map(|cells| Rule::Thermometer { cells }).collect()
    }

    /// Arrows with shafts of two to four cells, on about so many cells in all.
    pub fn arrows(&mut self, cells: usize, random: &mut Random) -> Vec<Rule> {
        let shaft = |line: &[u8]| line[1..].iter().sum::<u8>();
        let fits = |line: &[u8], next| line.len() < LONGEST_ARROW && shaft(line) + next <= line[0];
        let lines = self.lines(cells, &fits, &|line| shaft(line) == line[0], random);
        let arrow =
            |line: Vec<Cell>| Rule::Arrow { bulb: vec![line[0]], shaft: line[1..].to_vec() };
        lines.into_iter().map(arrow).collect()
    }

    /// Lines of three cells or more, each of whose digits `may_follow` those before it.
    fn lines(
        &mut self,
        cells: usize,
        may_follow: &dyn Fn(&[u8], u8) -> bool,
        is_whole: &dyn Fn(&[u8]) -> bool,
        random: &mut Random,
    ) -> Vec<Vec<Cell>> {
        let mut lines = Vec::<Vec<Cell>>::new();
        for _ in 0..cells {
            let walks = (0..WALKS).map(|_| self.walk(may_follow, random));
            let whole = walks.filter(|(line, digits)| line.len() >= SHORTEST && is_whole(digits));
            let Some((line, _)) = whole.max_by_key(|(line, _)| line.len()) else { continue };
            self.free -= line.iter().copied().collect();
            self.corners |= line.windows(2).filter_map(|ends| corner(ends[0], ends[1])).collect();
            lines.push(line);
            if lines.iter().map(Vec::len).sum::<usize>() >= cells {
                break;
            }
        }
        lines
    }

    fn walk(
        &self,
        may_follow: &dyn Fn(&[u8], u8) -> bool,
        random: &mut Random,
    ) -> (Vec<Cell>, Vec<u8>) {
        let (mut line, mut digits, mut barred) = (Vec::new(), Vec::new(), CellSet::EMPTY);
        let mut next = any_cell(self.free, random);
        while let Some(cell) = next {
            line.push(cell);
            digits.push(value(self.solution, cell));
            let is_step = |&to: &Cell| {
                to.touches(cell)
                    && corner(cell, to).is_none_or(|it| !self.corners.contains(it))
                    && may_follow(&digits, value(self.solution, to))
            };
            next = (self.free - barred).without(cell).iter().filter(is_step).choose(random);
            barred |= CellSet::of(cell).beside().with(cell);
        }
        (line, digits)
    }
}

/// The corner between two cells that touch only there.
fn corner(a: Cell, b: Cell) -> Option<Cell> {
    let (row, column) =
        (a.row_number().min(b.row_number()), a.column_number().min(b.column_number()));
    Cell::new(row, column).filter(|_| a.row() != b.row() && a.column() != b.column())
}
