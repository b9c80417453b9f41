//! What a decoder has gathered, and the position that it comes to.

use std::array;

use super::{Decoded, Result, VariantError};
use crate::board::rules::grid_cells;
use crate::board::{Cell, Digit, DigitSet, Grid, Position, Rule, RuleError, Rules};
use crate::exact;
use crate::format::safe;
use crate::sort::CompactSort;

/// The parts of a puzzle, not yet checked against each other.
pub(super) struct Draft {
    size: u8,
    pub givens: Grid,
    /// The player's own digits.
    pub placed: Grid,
    /// The pencil marks of the cells that have some.
    pub marks: [Option<DigitSet>; Cell::COUNT],
    pub rules: Vec<Rule>,
    pub title: String,
    /// The rules in the setter's words.
    pub prose: String,
    /// How many lines and shapes the source only draws, without saying what they mean.
    pub drawings: usize,
    /// The solution that the source states.
    pub solution: Option<Grid>,
}

impl Draft {
    /// An empty grid of this size, if the size is one that is supported.
    pub(super) fn new(size: usize) -> Result<Self> {
        let size = u8::try_from(size).unwrap_or(u8::MAX);
        if !Rules::SIZES.contains(&size) {
            return Err(RuleError::Size(size).into());
        }
        Ok(Self {
            size,
            givens: Grid::EMPTY,
            placed: Grid::EMPTY,
            marks: [None; Cell::COUNT],
            rules: Vec::new(),
            title: String::new(),
            prose: String::new(),
            drawings: 0,
            solution: None,
        })
    }

    pub(super) fn size(&self) -> u8 {
        self.size
    }

    /// The cells of the grid, row by row.
    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        grid_cells(self.size).iter()
    }

    /// The cells that share each label, from a label or none for every cell in turn. The groups
    /// come in the order of their first cells.
    pub(super) fn groups<Label: PartialEq>(
        &self,
        labels: impl IntoIterator<Item = Option<Label>>,
    ) -> Vec<(Label, Vec<Cell>)> {
        let mut groups: Vec<(Label, Vec<Cell>)> = Vec::new();
        for (cell, label) in self.cells().zip(labels).filter_map(|(cell, it)| Some((cell, it?))) {
            match groups.iter_mut().find(|(known, _)| *known == label) {
                Some((_, cells)) => cells.push(cell),
                None => groups.push((label, vec![cell])),
            }
        }
        groups
    }

    /// Takes the cells that share a label for the regions. If those are the rows, there are none.
    pub(super) fn add_regions<Label: PartialEq>(
        &mut self,
        labels: impl IntoIterator<Item = Option<Label>>,
    ) {
        let mut regions: Vec<_> = self.groups(labels).into_iter().map(|(_, cells)| cells).collect();
        let is_row = |cells: &Vec<Cell>| {
            cells.len() == usize::from(self.size)
                && cells.iter().all(|it| it.row() == cells[0].row())
        };
        if regions.iter().all(is_row) {
            regions.clear();
        }
        self.rules.push(Rule::Regions { regions });
    }

    /// Adds cages, and the cells of each, in the order in which one reads them.
    pub(super) fn add_cages(&mut self, mut cages: Vec<(Vec<Cell>, Option<u8>)>) {
        cages.iter_mut().for_each(|(cells, _)| cells.compact_sort_by_key(|&cell| cell));
        cages.compact_sort_by_key(|(cells, _)| cells.first().copied());
        self.rules.extend(cages.into_iter().map(|(cells, sum)| Rule::Cage { cells, sum }));
    }

    /// The grid of a digit or none for every cell in turn.
    pub(super) fn grid(&self, digits: impl IntoIterator<Item = Option<Digit>>) -> Grid {
        let mut grid = Grid::EMPTY;
        self.cells().zip(digits).for_each(|(cell, digit)| grid[cell] = digit);
        grid
    }

    /// Takes the stated solution, if it has a digit for every cell. Setters may hide some or all.
    pub(super) fn set_solution(&mut self, digits: impl IntoIterator<Item = Option<Digit>>) {
        let digits: Vec<_> = digits.into_iter().collect();
        if digits.len() == self.cells().count() && !digits.contains(&None) {
            self.solution = Some(self.grid(digits));
        }
    }

    pub(super) fn finish(self) -> Result {
        let rules = Rules::new(self.size, self.rules)?;
        let rules = rules.with_prose(&self.prose).with_drawings_left_out(self.drawings);
        let mut position = Position::played(self.givens, self.placed, None).under(rules)?;
        if self.marks.iter().any(Option::is_some) {
            let board = position.unmarked_board();
            let marks = array::from_fn(|at| self.marks[at].unwrap_or(board.marks()[at]));
            position = position.replayed(self.givens, self.placed, Some(marks));
        }
        if let Some(solution) = &self.solution {
            check_solution(&position, solution)?;
        }
        Ok(Decoded { position, title: self.title })
    }
}

/// Refuses a puzzle that comes with a full grid which is no solution of it: then either a rule was
/// not read as it is meant, or the source is wrong.
fn check_solution(puzzle: &Position, solution: &Grid) -> Result<()> {
    let rules = puzzle.rules();
    let keeps_givens = puzzle.givens().entries().all(|it| solution[it.cell] == Some(it.digit));
    let solved = Position::new(*solution, rules.clone());
    if keeps_givens && solved.is_ok_and(|solved| exact::count(&solved, 1) == 1) {
        return Ok(());
    }
    let quote = |prose| format!("; its setter wrote: \"{}\"", safe::as_quotation(prose));
    Err(VariantError::OtherSolution(rules.prose().map(quote).unwrap_or_default()))
}

/// The digit that a character is.
pub(super) fn digit_of(character: char) -> Option<Digit> {
    Digit::from_ascii(character.try_into().ok()?)
}
