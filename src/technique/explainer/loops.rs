//! Sudoku Explainer's unique rectangles and loops.
//!
//! Its rating depends on which step it meets first, and its searches overlook a few patterns. The
//! complete searches say quickly whether there is a step at all; the choice is then made its way.

use crate::sort::CompactSort;
use crate::technique::prelude::*;
use crate::technique::uniqueness::argument::{DeadlyArgument, UniquenessStep};
use crate::technique::uniqueness::deadly::Deadly;
use crate::technique::uniqueness::loops::{Path, UNIQUE_LOOP, base_rating, each_loop, holders};
use crate::technique::uniqueness::rectangle::UNIQUE_RECTANGLE;
use crate::technique::uniqueness::sets;

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    let (mut useful, mut ideal) = (CellSet::EMPTY, None);
    each_loop(board, |cells, digits| {
        let deadly = Deadly::of_pair(board, cells, digits);
        each_loop_argument(board, &deadly, |argument| {
            let rank = LoopRank::new(cells, &deadly, argument);
            ideal = Some(ideal.map_or(rank, |ideal| rank.min(ideal)));
            useful |= cells;
        });
    });
    // No step can beat the `ideal`, so the first of that rank to be taken ends the search.
    let mut runners_up = Vec::new();
    each_loop_in_order(board, useful, |cells, digits| {
        let deadly = Deadly::of_pair(board, cells, digits);
        each_loop_argument(board, &deadly, |argument| {
            let rank = LoopRank::new(cells, &deadly, argument);
            if sink.wants_all() || Some(rank) == ideal {
                deadly.bid(argument, rated(cells), board, sink);
            } else {
                runners_up.push((rank, UniquenessStep { deadly, argument }));
            }
        });
        if sink.has_taken() && !sink.wants_all() { Flow::Break(()) } else { CONTINUE }
    })?;
    runners_up.compact_sort_by_key(|&(rank, _)| rank);
    for (_, UniquenessStep { deadly, argument }) in runners_up {
        deadly.bid(argument, rated(deadly.members.cells()), board, sink);
    }
    CONTINUE
}

/// The technique and base rating of a loop of these cells.
fn rated(cells: CellSet) -> (&'static Technique, Rating) {
    (if cells.len() == 4 { &UNIQUE_RECTANGLE } else { &UNIQUE_LOOP }, base_rating(cells))
}

/// The order of preference among the steps of loops.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LoopRank {
    rating: Rating,
    /// In floating point, a six-cell loop's 4.7 and 4.9 come out just below everyone else's.
    is_exact: bool,
    type_number: usize,
}

impl LoopRank {
    fn new(cells: CellSet, deadly: &Deadly, argument: DeadlyArgument) -> Self {
        let rating = base_rating(cells).plus(argument.surcharge(deadly));
        let is_exact = cells.len() != 6 || !matches!(rating.tenths(), 47 | 49);
        Self { rating, is_exact, type_number: argument.type_number() }
    }
}

/// Visits the loops within `useful` as Sudoku Explainer meets them, repeats included.
fn each_loop_in_order(
    board: &Board,
    useful: CellSet,
    mut visit: impl FnMut(CellSet, DigitSet) -> Flow,
) -> Flow {
    for start in useful.iter().filter(|&cell| board.candidates(cell).is_pair()) {
        let digits = board.candidates(start);
        let mut walk =
            LoopWalk { board, digits, holders: holders(board, digits), useful, visit: &mut visit };
        walk.go_on(Path::EMPTY.with(board, digits, start, 0), start, None, DigitSet::EMPTY)?;
    }
    CONTINUE
}

/// The depth-first search from one bivalue cell.
struct LoopWalk<'a, V> {
    board: &'a Board,
    digits: DigitSet,
    /// The cells that are tried, and those that are worth taking.
    holders: CellSet,
    useful: CellSet,
    visit: V,
}

impl<V: FnMut(CellSet, DigitSet) -> Flow> LoopWalk<'_, V> {
    /// Extends a `path` that came to `last` through the house `via`.
    ///
    /// `extras` gathers those of every cell that is tried, taken or not. So a cell that is merely
    /// nearby can hide a loop with three or more roof cells.
    fn go_on(&mut self, path: Path, last: Cell, via: Option<House>, mut extras: DigitSet) -> Flow {
        let (board, digits, side) = (self.board, self.digits, path.cells.len() % 2);
        if path.unbalanced().is_empty() {
            return (self.visit)(path.cells, digits);
        }
        for house in last.houses().into_iter().filter(|&house| Some(house) != via) {
            for cell in (self.holders & house.cells()) - path.cells {
                let candidates = board.candidates(cell);
                extras |= candidates - digits;
                let is_taken = candidates == digits || extras.is_single() || path.roof_size < 2;
                if is_taken && self.useful.contains(cell) && path.admits(cell, side) {
                    self.go_on(path.with(board, digits, cell, side), cell, Some(house), extras)?;
                }
            }
        }
        CONTINUE
    }
}

/// Visits a loop's arguments that remove something. Those of one type and rating come in order.
fn each_loop_argument(board: &Board, deadly: &Deadly, mut visit: impl FnMut(DeadlyArgument)) {
    let mut visit = |argument: DeadlyArgument| {
        if !argument.targets(deadly, board).is_empty() {
            visit(argument);
        }
    };
    match deadly.direct_argument() {
        Some(argument) => visit(argument),
        None => each_loop_set(board, deadly, &mut visit),
    }
    deadly.conjugates(board).take(1).for_each(visit);
}

/// A naked set rates as a hidden set of one more digit, and goes before it.
fn each_loop_set(board: &Board, deadly: &Deadly, visit: &mut impl FnMut(DeadlyArgument)) {
    let (roof, extras) = (deadly.roof, deadly.extras.digits());
    let common: DigitSet = extras.iter().filter(|&digit| deadly.extras[digit] == roof).collect();
    for house in roof.shared_houses() {
        let largest = board.missing(house).len() / 2;
        sets::each_naked(board, deadly, house, house.cells() - roof, largest, &mut |set| {
            if board.candidates_in(set.cells) | common == set.digits {
                visit(DeadlyArgument::Naked(set));
            }
        });
    }
    for house in roof.shared_houses() {
        let largest = (board.missing(house).len() - 1) / 2;
        sets::each_hidden(board, deadly, house, largest, &mut |set| {
            if set.digits.len() >= extras.len() {
                visit(DeadlyArgument::Hidden(set));
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{self, hard_positions, puzzle};

    /// The search as Sudoku Explainer runs it: every path, and validity judged only at the end.
    fn plain_walk(
        board: &Board,
        path: &mut Vec<Cell>,
        via: Option<House>,
        mut extras: DigitSet,
        loops: &mut Vec<CellSet>,
    ) {
        let (start, last) = (path[0], path[path.len() - 1]);
        let digits = board.candidates(start);
        for house in last.houses().into_iter().filter(|&house| Some(house) != via) {
            for cell in house.cells() & holders(board, digits) {
                if cell == start && path.len() >= 4 && is_valid(path) {
                    loops.push(path.iter().copied().collect());
                } else if !path.contains(&cell) {
                    extras |= board.candidates(cell) - digits;
                    let roof = path.iter().filter(|&&cell| board.candidates(cell) != digits);
                    if board.candidates(cell) == digits || extras.is_single() || roof.count() < 2 {
                        path.push(cell);
                        plain_walk(board, path, Some(house), extras, loops);
                        path.pop();
                    }
                }
            }
        }
    }

    fn is_valid(path: &[Cell]) -> bool {
        let [even, odd] =
            [0, 1].map(|side| path[side..].iter().step_by(2).copied().collect::<CellSet>());
        even.houses() == odd.houses()
            && even.houses().len() == 3 * path.len().div_ceil(2)
            && path.len().is_multiple_of(2)
    }

    proptest! {
        #![proptest_config(testing::seeded(60))]

        #[test]
        fn pruning_loses_no_loop_and_keeps_their_order(seed: u64) {
            for board in hard_positions(&puzzle(seed)).iter().map(|position| position.board()) {
                let mut useful = CellSet::EMPTY;
                each_loop(&board, |cells, _| useful |= cells);
                let (mut plain, mut pruned) = (Vec::new(), Vec::new());
                for start in board.bivalue_cells() {
                    plain_walk(&board, &mut vec![start], None, DigitSet::EMPTY, &mut plain);
                }
                let _ = each_loop_in_order(&board, useful, |cells, _| {
                    pruned.push(cells);
                    CONTINUE
                });
                // The plain search closes a loop twice if its ends share two houses.
                plain.dedup();
                pruned.dedup();
                prop_assert_eq!(pruned, plain);
            }
        }
    }
}
