//! The search for a variant, or for a puzzle with a given pattern of clues.
//!
//! A [`Sketch`] starts from a random solution, from which its cages, dots and lines are read off. It
//! is then measured. One that is too hard is helped where the solver got stuck, and one that is too
//! easy is changed at random, for as long as that brings it nearer. Then the search starts afresh.

mod cages;
mod kind;
mod lines;
mod marks;
mod regions;
mod sketch;
#[cfg(test)]
mod tests;

pub use kind::RuleKind;

use super::measure::{Distance, Gap, Measure};
use super::search::Patience;
use super::{GenerateError, Miss, Random};
use crate::board::{Cell, Grid, Position};
use crate::exact::Budget;
use crate::stop::Stop;
use sketch::{Sketch, Sketcher};

/// A sketch is dropped after this many changes that bring it no nearer.
const MOST_IDLE: usize = 12;

/// A long search gives up after this many sketches or this many guesses, which take some seconds.
const MOST_SKETCHES: usize = 1500;
const MOST_GUESSES: u64 = 10_000_000;

/// A shorter [`Patience`] is stated in the rounds or puzzles of the classic search. These turn it into
/// sketches, and bound its guesses.
const SKETCHES_PER_ROUND: usize = 30;
const PUZZLES_PER_SKETCH: usize = 20;
const SHORT_GUESSES: u64 = MOST_GUESSES / 10;

/// The puzzle that the `random` numbers lead to, and its solution.
pub(super) fn search(
    measure: &mut Measure,
    random: &mut Random,
    stop: &Stop,
    patience: Patience,
) -> Result<(Position, Grid), GenerateError> {
    let (sketches, guesses) = match patience {
        Patience::Rounds(rounds) => (rounds * SKETCHES_PER_ROUND, SHORT_GUESSES),
        Patience::Puzzles(puzzles) => (puzzles / PUZZLES_PER_SKETCH, SHORT_GUESSES),
        Patience::Long => (MOST_SKETCHES, MOST_GUESSES),
        Patience::Endless => (usize::MAX, u64::MAX),
    };
    let constraints = measure.constraints.clone();
    let budget = Budget::of(guesses).until(stop);
    let mut sketcher = Sketcher { constraints: &constraints, random, budget };
    let (mut current, mut idle): (Option<(Sketch, Gap)>, _) = (None, 0);
    let mut nearest = (Distance::MAX, Miss::Solutions);
    for _ in 0..sketches {
        let next = match current.as_ref().filter(|_| idle < MOST_IDLE) {
            Some((sketch, gap)) if !gap.open.is_empty() => sketcher.easier(sketch, gap.open),
            Some((sketch, _)) => sketcher.harder(sketch),
            None => {
                (current, idle) = (None, 0);
                sketcher.fresh()
            }
        };
        idle += 1;
        if let Some(next) = next {
            let gap = measure.gap(&next.position(), Distance::MAX);
            if gap.distance == 0 {
                let next = sketcher.trimmed(next, |it| measure.gap(it, 0).distance == 0);
                // What was measured as the time ran out depends on the clock, so it must not count.
                if stop.is_due() {
                    break;
                }
                return Ok((next.position(), next.solution));
            }
            if let Some((_, miss)) = gap.worst.as_ref().filter(|_| gap.distance < nearest.0) {
                nearest = (gap.distance, miss.clone());
            }
            let before = current.as_ref().map_or(Distance::MAX, |(_, gap)| gap.distance);
            // A sketch that was helped and is still too hard is kept even if it came no nearer,
            // since it may take several changes to get the solver past one place.
            let is_helped =
                current.as_ref().is_some_and(|(_, it)| !it.open.is_empty()) && !gap.open.is_empty();
            idle = if gap.distance < before && !is_helped { 0 } else { idle };
            if gap.distance <= before || is_helped {
                current = Some((next, gap));
            }
        }
        if sketcher.budget.is_spent() {
            break;
        }
    }
    Err(if stop.is_due() { GenerateError::Stopped } else { nearest.1.into() })
}

/// The value of a cell in a full grid.
fn value(solution: &Grid, cell: Cell) -> u8 {
    solution[cell].map_or(0, |digit| digit.get())
}
