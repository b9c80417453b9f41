//! Dropping the clues that a puzzle can spare.

use rand::seq::SliceRandom;

use super::Symmetry;
use super::random::seeded;
use crate::board::{Grid, Position};
use crate::exact::{self, Budget, Search, Unsolvable};

/// The puzzle less every given that it can spare: [`minimize_with`] the seed 0 and no symmetry.
///
/// # Errors
///
/// Those of [`solve`](crate::solve).
pub fn minimize(position: &Position) -> Result<Position, Unsolvable> {
    minimize_with(position, 0, Symmetry::None)
}

/// The puzzle less every given that it can spare, tried in an order that `seed` picks.
///
/// Givens go only together with their images under `symmetry`, and any image that is missing is
/// filled in first. The player's digits and pencil marks are dropped, unless the one solution
/// depends on them. The rules stay.
///
/// # Errors
///
/// Those of [`solve`](crate::solve).
pub fn minimize_with(
    position: &Position,
    seed: u64,
    symmetry: Symmetry,
) -> Result<Position, Unsolvable> {
    let solution = exact::solve(position)?;
    let (mut search, mut budget) = (Search::new(position.rules()), Budget::of(Budget::AMPLE));
    search.prefer(exact::options(&solution.into()));
    let mut is_unique = |position: &Position| {
        let found = search.two_solutions(&exact::options(position), &mut budget);
        found.map(|found| found.len() == 1).or(Err(Unsolvable::Undecided))
    };
    let orbits = symmetry.orbits_at(position.givens().filled(), position.rules().size());
    let mut orbits: Vec<_> = orbits.collect();
    let givens =
        Grid::from_fn(|cell| solution[cell].filter(|_| orbits.iter().any(|it| it.contains(cell))));
    let mut kept = position.with_givens(givens);
    if !is_unique(&kept)? {
        kept = position.replayed(givens, *position.digits(), position.marks().copied());
    }
    orbits.shuffle(&mut seeded(seed));
    for orbit in orbits {
        let leaner = orbit.iter().fold(kept.clone(), Position::forgetting);
        if is_unique(&leaner)? {
            kept = leaner;
        }
    }
    Ok(kept)
}
