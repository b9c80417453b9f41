//! What the solutions of a draft have in common, found without listing them all.
//!
//! Each candidate gets a search of its own, unless the solutions found for others have it already.
//! Quick searches go first, so that a survey that is cut short has settled all but the hard cases.

use std::array;

use super::{Budget, Search, options};
use crate::board::{Candidate, CandidateSet, Cell, Grid, Position};

/// The guesses that a candidate gets in the first round. Each round gives four times as many.
const FIRST_ROUND: u64 = 100;

/// The candidates of a position, its digits among them, by how many solutions have them. Those that
/// are in none of these sets are in no solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Survey {
    /// Those that are in as many solutions as were asked for, or in more.
    pub enough: CandidateSet,
    /// Those that are in just one, if two were asked for.
    pub once: CandidateSet,
    /// Those that the budget did not reach to.
    pub undecided: CandidateSet,
}

impl Survey {
    /// The true candidates are those that are in `enough`.
    pub fn of_truth(position: &Position, budget: &mut Budget) -> Self {
        Self::new(position, 1, budget)
    }

    /// The clues that would finish the draft are those that are in `once`.
    pub fn of_finishes(position: &Position, budget: &mut Budget) -> Self {
        Self::new(position, 2, budget)
    }

    fn new(position: &Position, wanted: u64, budget: &mut Budget) -> Self {
        let (mut left, mut search) = (options(position), Search::new(position.rules()));
        let undecided = *position.board().live() | position.digits().entries().collect();
        let mut survey = Self { enough: CandidateSet::EMPTY, once: CandidateSet::EMPTY, undecided };
        let mut allowance = FIRST_ROUND;
        while !survey.undecided.is_empty() {
            for candidate @ Candidate { cell, digit } in survey.undecided.iter() {
                if !survey.undecided.contains(candidate) {
                    continue;
                }
                if budget.is_spent() {
                    return survey;
                }
                let mut start = left;
                start[cell] = digit.into();
                search
                    .prefer(array::from_fn(|at| survey.undecided.digits_in(Cell::from_index(at))));
                let (found, end) = budget.lend(allowance, |it| search.tally(&start, wanted, it));
                match found.first.as_slice() {
                    _ if end.is_err() => continue,
                    [] => left[cell].remove(digit),
                    [_] if wanted > 1 => survey.once.insert(candidate),
                    solutions => survey.enough |= shared(solutions),
                }
                survey.undecided -= survey.enough | candidate.into();
            }
            allowance = allowance.saturating_mul(4);
        }
        survey
    }

    /// The digits that every solution is known to have, in a survey of the truth.
    pub fn certain(&self) -> Grid {
        Grid::from_fn(|cell| (self.enough | self.undecided).digits_in(cell).single())
    }
}

fn shared(solutions: &[Grid]) -> CandidateSet {
    solutions.iter().fold(CandidateSet::ALL, |shared, grid| shared & grid.entries().collect())
}
