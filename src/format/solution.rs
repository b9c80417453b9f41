//! Telling a puzzle from the solution that is written beside it.

use super::error::Problem;
use crate::board::{Cell, DigitSet, Grid, Position};
use crate::step::message;

/// Whether `later` has every digit of `earlier`.
pub(super) fn extends(later: &Grid, earlier: &Grid) -> bool {
    Cell::all()
        .fold(true, |so_far, it| so_far & (earlier[it].is_none() | (earlier[it] == later[it])))
}

/// Whether every cell is a given.
#[inline]
pub(super) fn is_full(position: &Position) -> bool {
    let givens = position.givens();
    if position.is_classic() {
        !givens.as_array().contains(&None)
    } else {
        position.rules().cells().all(|cell| givens[cell].is_some())
    }
}

/// Whether `full` is a full grid with all the givens of `puzzle`, which is not full itself.
pub(super) fn completes(full: &Position, puzzle: &Position) -> bool {
    is_full(full) && !is_full(puzzle) && extends(full.givens(), puzzle.givens())
}

/// What is wrong with a full grid that is said to be the solution of `puzzle`, if anything.
/// There is no telling which of the two was mistyped.
pub(super) fn disagreement(full: &Position, puzzle: &Position) -> Option<Problem> {
    let solution = full.givens();
    let differs = puzzle.givens().entries().find(|given| solution[given.cell] != Some(given.digit));
    let clash = || {
        puzzle.rules().cells().find_map(|cell| {
            let twin = puzzle.rules().peers(cell).find(|&peer| solution[peer] == solution[cell])?;
            Some(message!("input-solution-clash", cells = [cell, twin]))
        })
    };
    // Most large tables have a solution in every row, so a right one is known quickly.
    let may_clash = !puzzle.is_classic() || !has_whole_houses(solution);
    let differs =
        differs.map(|it| message!("input-wrong-solution", cell = it.cell, digit = it.digit));
    differs.or_else(|| may_clash.then(clash)?).map(Problem::from)
}

/// Whether each row, column and box has every digit.
fn has_whole_houses(grid: &Grid) -> bool {
    let mut houses = [[DigitSet::EMPTY; 9]; 3];
    for (at, digit) in grid.as_array().iter().enumerate() {
        let digit = digit.map_or(DigitSet::EMPTY, DigitSet::of);
        houses[0][at / 9] |= digit;
        houses[1][at % 9] |= digit;
        houses[2][at / 27 * 3 + at % 9 / 3] |= digit;
    }
    houses == [[DigitSet::ALL; 9]; 3]
}
