//! The changes that turn any sudoku into an equivalent one.

use std::array;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::Random;
use super::random::seeded_for;
use crate::board::{Candidate, Cell, Digit, DigitSet, Grid, Position};

/// For each of the nine rows (or columns) of the result, the one that it comes from.
pub(super) type LineOrder = [u8; 9];

/// The order that moves nothing.
pub(super) const IN_ORDER: LineOrder = [0, 1, 2, 3, 4, 5, 6, 7, 8];

/// A rearrangement of the cells that takes houses to houses, and a relabelling of the digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Morph {
    /// Where each cell goes.
    cells: [Cell; Cell::COUNT],
    /// What each digit becomes.
    digits: [Digit; Digit::COUNT],
}

impl Morph {
    /// The morph that changes nothing.
    pub fn identity() -> Self {
        Self::rearranging(false, IN_ORDER, IN_ORDER)
    }

    /// Random morphs without end, each of the 1,218,998,108,160 as likely as any other. One seed
    /// has a separate `stream` of them for each puzzle of a batch.
    pub fn shuffles(seed: u64, stream: u64) -> impl Iterator<Item = Self> {
        let mut random = seeded_for(seed, stream);
        std::iter::repeat_with(move || Self::random(&mut random))
    }

    pub(crate) fn random(random: &mut Random) -> Self {
        let (rows, columns) = (random_order(random), random_order(random));
        let mut morph = Self::rearranging(random.random(), rows, columns);
        morph.digits.shuffle(random);
        morph
    }

    /// Transposes if asked, then reorders rows and columns. Each order must keep triples whole.
    pub(super) fn rearranging(transpose: bool, rows: LineOrder, columns: LineOrder) -> Self {
        let mut cells = [Cell::from_index(0); Cell::COUNT];
        for target in Cell::all() {
            let (row, column) = (rows[target.index() / 9], columns[target.index() % 9]);
            let source = if transpose { column * 9 + row } else { row * 9 + column };
            cells[usize::from(source)] = target;
        }
        Self { cells, digits: array::from_fn(Digit::from_index) }
    }

    /// Turns 1 into the first of `digits`, 2 into the second, and so on. They must all differ.
    pub(super) fn relabelling(digits: [Digit; Digit::COUNT]) -> Self {
        Self { digits, ..Self::identity() }
    }

    /// This morph, followed by `next`.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        Self {
            cells: self.cells.map(|cell| next.cell(cell)),
            digits: self.digits.map(|digit| next.digit(digit)),
        }
    }

    /// Where `cell` goes.
    pub fn cell(&self, cell: Cell) -> Cell {
        self.cells[cell]
    }

    /// What `digit` becomes.
    pub fn digit(&self, digit: Digit) -> Digit {
        self.digits[digit]
    }

    /// What a digit in a cell becomes.
    pub fn candidate(&self, Candidate { cell, digit }: Candidate) -> Candidate {
        Candidate::new(self.cell(cell), self.digit(digit))
    }

    /// The grid, morphed.
    pub fn grid(&self, grid: &Grid) -> Grid {
        let mut morphed = Grid::EMPTY;
        for Candidate { cell, digit } in grid.entries().map(|entry| self.candidate(entry)) {
            morphed[cell] = Some(digit);
        }
        morphed
    }

    /// The position with its givens, the player's digits and the pencil marks all morphed, and its
    /// rules too. A variant that this would break stays as it is; [`Self::try_position`] says why.
    pub fn position(&self, position: &Position) -> Position {
        self.try_position(position).unwrap_or_else(|_| position.clone())
    }

    /// The digits and marks, morphed, under classic rules.
    pub(super) fn classic_position(&self, position: &Position) -> Position {
        let marks = position.marks().map(|marks| {
            let mut morphed = [DigitSet::EMPTY; Cell::COUNT];
            for cell in Cell::all() {
                morphed[self.cell(cell)] = marks[cell].iter().map(|d| self.digit(d)).collect();
            }
            morphed
        });
        Position::played(self.grid(position.givens()), self.grid(position.digits()), marks)
    }
}

fn random_order(random: &mut Random) -> LineOrder {
    let mut chutes = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    chutes.shuffle(random);
    chutes.iter_mut().for_each(|lines| lines.shuffle(random));
    array::from_fn(|line| chutes[line / 3][line % 3])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exact;
    use crate::generate::{random_puzzle, seeded};

    #[test]
    fn cells_that_saw_each_other_still_do() {
        let mut random = seeded(1);
        for _ in 0..20 {
            let morph = Morph::random(&mut random);
            for cell in Cell::all() {
                let peers = cell.peers().iter().map(|peer| morph.cell(peer));
                assert_eq!(morph.cell(cell).peers(), peers.collect());
            }
        }
    }

    #[test]
    fn marks_and_solutions_follow_the_puzzle() {
        let mut random = seeded(2);
        let puzzle = Position::from(random_puzzle(&mut random));
        let marked = Position::played(Grid::EMPTY, *puzzle.givens(), Some(*puzzle.board().marks()));
        let (first, second) = (Morph::random(&mut random), Morph::random(&mut random));
        let morphed = second.position(&first.position(&marked));
        let solution = exact::solve(&puzzle).unwrap();
        assert_eq!(exact::solve(&morphed), Ok(first.then(&second).grid(&solution)));
    }
}
