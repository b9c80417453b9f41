//! Many searches under one set of rules.

use arrayvec::ArrayVec;

use super::layout::Layers;
use super::variant::VariantSearch;
use super::{Budget, search};
use crate::board::{Cell, DigitSet, Grid, Marks, Position, Rules};
use crate::stop::Stopped;

/// Finds solutions under one set of rules, by the search that suits them. Setting that up is paid
/// for once, and what it learns serves its later runs.
///
/// A run starts from the digits that each cell may hold, as [`options`] gives them.
pub(crate) struct Search {
    rules: Rules,
    preferred: Marks,
    variant: Option<Box<VariantSearch>>,
}

impl Search {
    pub fn new(rules: &Rules) -> Self {
        Self { rules: rules.clone(), preferred: [DigitSet::ALL; Cell::COUNT], variant: None }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Has [`each`](Self::each), and any search of a variant, try these digits first in each cell.
    pub fn prefer(&mut self, digits: Marks) {
        self.preferred = digits;
    }

    /// Two solutions, or as many as there are.
    pub fn two_solutions(
        &mut self,
        start: &Marks,
        budget: &mut Budget,
    ) -> Result<ArrayVec<Grid, 2>, Stopped> {
        let (tally, end) = self.tally(start, 2, budget);
        end.map(|()| tally.first)
    }

    /// Counts up to `limit` solutions, and says whether the `budget` cut that short. In classic
    /// sudoku it cannot, and the work is paid for afterwards.
    pub fn tally(
        &mut self,
        start: &Marks,
        limit: u64,
        budget: &mut Budget,
    ) -> (Tally, Result<(), Stopped>) {
        if self.rules.is_classic() || limit == 0 {
            let found = search(Layers::of_marks(start), limit);
            budget.guesses = budget.guesses.saturating_sub(1 + found.dead_ends + found.count / 4);
            let first = found.solutions.iter().map(Layers::grid).collect();
            return (Tally { count: found.count, first }, Ok(()));
        }
        let mut tally = Tally::default();
        let end = self.each(start, budget, &mut |&solution| {
            let _ = tally.first.try_push(solution);
            tally.count += 1;
            tally.count < limit
        });
        (tally, end)
    }

    /// Shows `visit` each solution, for as long as it returns true.
    pub fn each(
        &mut self,
        start: &Marks,
        budget: &mut Budget,
        visit: &mut dyn FnMut(&Grid) -> bool,
    ) -> Result<(), Stopped> {
        let search = self.variant.get_or_insert_with(|| Box::new(VariantSearch::new(&self.rules)));
        search.run(start, &self.preferred, budget, visit)
    }
}

/// A number of solutions, and the first two of them.
#[derive(Default)]
pub(crate) struct Tally {
    pub count: u64,
    pub first: ArrayVec<Grid, 2>,
}

/// What each cell may hold as far as the cell itself says: its digit, or else its marks.
pub(crate) fn options(position: &Position) -> Marks {
    let mut options = position.marks().copied().unwrap_or([DigitSet::ALL; Cell::COUNT]);
    position.digits().entries().for_each(|it| options[it.cell] = it.digit.into());
    options
}
