//! Sudoku Explainer's bivalue universal grave: it takes the first step that it meets, whatever
//! its rating, and overlooks some graves and some sets.

use crate::technique::prelude::*;
use crate::technique::uniqueness::argument::DeadlyArgument;
use crate::technique::uniqueness::bug::{BUG, each_grave};
use crate::technique::uniqueness::deadly::Deadly;
use crate::technique::uniqueness::sets;

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    each_grave(board, |deadly| {
        let Some(first) = first_extra_found(&deadly) else { return };
        each_argument(board, &deadly, first, |argument| {
            if sink.wants_all() || !sink.has_taken() {
                deadly.bid(argument, (&BUG, BUG.rating), board, sink);
            }
        });
    });
    CONTINUE
}

/// Sudoku Explainer spots an extra only in a house where no other roof cell has its digit. Returns
/// the cell of the first that it spots, or nothing if it overlooks one.
fn first_extra_found(deadly: &Deadly) -> Option<Cell> {
    let spotted = |Candidate { cell, digit }| {
        let rivals = ((deadly.members[digit] | deadly.extras[digit]) & deadly.roof).without(cell);
        let houses = cell.houses().into_iter().filter(|house| !house.cells().intersects(rivals));
        // Boxes, then rows, then columns.
        let order = houses.map(|house| (house.kind().transposed(), house)).min()?;
        Some((order, digit, cell))
    };
    // `None` is less than any `Some`.
    deadly.extras.iter().map(spotted).min()?.map(|(.., cell)| cell)
}

fn each_argument(
    board: &Board,
    deadly: &Deadly,
    first: Cell,
    mut visit: impl FnMut(DeadlyArgument),
) {
    let direct = deadly.direct_argument();
    direct.into_iter().for_each(&mut visit);
    if deadly.conjugates(board).count() == 1 {
        deadly.conjugates(board).for_each(&mut visit);
    }
    if direct.is_some() {
        return;
    }
    for house in deadly.roof.shared_houses() {
        for size in 2..=6 {
            let others = first.peers_in_order(house.cells() - deadly.roof);
            sets::each_naked(board, deadly, house, others, size, &mut |set| {
                if board.candidates_in(set.cells).len() == size && set.digits.len() == size {
                    visit(DeadlyArgument::Naked(set));
                }
            });
        }
    }
}
