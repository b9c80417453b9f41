//! The exact search: solving a position, and counting its solutions.
//!
//! The whole board fits in three vectors ([`layout`]), so that one round of reasoning about all
//! of it takes about eighty operations and no branch ([`trial`]). When that runs dry, the
//! [`search`] guesses. It is written once, for any kind of vector ([`lanes`]).
//!
//! That layout is made of 3×3 boxes. Other sizes and rules have a search of their own ([`variant`]).

mod blame;
mod budget;
mod lanes;
mod layout;
mod resistance;
mod search;
mod solutions;
mod survey;
#[cfg(test)]
mod tests;
mod trial;
mod unsolvable;
mod variant;

pub(crate) use budget::Budget;
pub(crate) use solutions::{Search, options};
pub(crate) use survey::Survey;
pub use unsolvable::Unsolvable;

use arrayvec::ArrayVec;

use crate::board::{Candidate, Grid, Position};
use crate::stop::{Stop, Stopped};
use lanes::Work;
use layout::Layers;
use resistance::Resistance;
use search::SolutionSearch;

/// The one solution of `position`: of its givens, the player's digits and the pencil marks.
///
/// # Errors
///
/// If there is no solution, or more than one, with the plainest evidence there is. A variant that
/// is still open after 40 million guesses, or a few minutes, is [undecided](Unsolvable::Undecided).
pub fn solve(position: &Position) -> Result<Grid, Unsolvable> {
    solve_until(position, &Stop::default())
}

/// The same, but a variant is also undecided once `stop` is due. Classic sudoku is never that slow.
#[inline]
pub(crate) fn solve_until(position: &Position, stop: &Stop) -> Result<Grid, Unsolvable> {
    let solutions = if position.is_classic() {
        search(Layers::of_position(position), 2).solutions.iter().map(Layers::grid).collect()
    } else {
        let (mut search, start) = (Search::new(position.rules()), options(position));
        let found = search.two_solutions(&start, &mut Budget::of(Budget::AMPLE).until(stop));
        found.map_err(|Stopped| Unsolvable::Undecided)?
    };
    match solutions[..] {
        [] => Err(Unsolvable::diagnose(position)),
        [solution] => Ok(solution),
        [first, second, ..] => Err(Unsolvable::Multiple { solutions: Box::new([first, second]) }),
    }
}

impl Position {
    /// The puzzle without a player's work. That is its givens, unless it takes the rest to settle the
    /// solution, as a sukaku takes its pencil marks.
    #[must_use]
    pub fn as_set(&self) -> Self {
        let givens = self.puzzle();
        if self.is_untouched() || solve(&givens).is_ok() { givens } else { self.clone() }
    }
}

/// The number of solutions of `position`, or `limit` if there are that many or more.
///
/// Nothing bounds its work; [`record::count`](crate::record::count) heeds a timeout.
pub fn count(position: &Position, limit: u64) -> u64 {
    count_within(position, limit, &mut { u64::MAX }).unwrap_or(limit)
}

/// The same, or `None` once a variant has taken more `guesses` than are left.
#[inline]
pub(crate) fn count_within(position: &Position, limit: u64, guesses: &mut u64) -> Option<u64> {
    if position.is_classic() {
        return Some(search(Layers::of_position(position), limit).count);
    }
    let mut budget = Budget::of(*guesses);
    let (tally, end) = Search::new(position.rules()).tally(&options(position), limit, &mut budget);
    *guesses = budget.guesses;
    end.ok().map(|()| tally.count)
}

/// Two solutions of `grid`, or as many as it has. They are the same on every processor.
pub(crate) fn two_solutions(grid: &Grid) -> ArrayVec<Grid, 2> {
    search(Layers::of_grid(grid), 2).solutions.iter().map(Layers::grid).collect()
}

/// Whether `grid` has a solution in which `candidate` is false.
pub(crate) fn is_avoidable(grid: &Grid, candidate: Candidate) -> bool {
    search(Layers::of_grid(grid).denying(candidate), 1).count > 0
}

/// How well `puzzle` stands up to trial and error.
///
/// It is only loosely tied to the rating, but is seldom above 150 for a puzzle that rates below 9.
pub(crate) fn resistance(puzzle: &Grid, solution: &Grid) -> u32 {
    let mut resistance = Resistance { puzzle, solution, survivors: 0 };
    resistance.run_fastest();
    resistance.survivors
}

#[inline]
fn search(start: Layers, limit: u64) -> SolutionSearch {
    let mut search = SolutionSearch::new(start, limit);
    search.run_fastest();
    search
}
