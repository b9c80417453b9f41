//! The bivalue universal grave: a whole grid that could switch to its other candidates.

use super::argument::{DeadlyArgument, UniquenessStep};
use super::deadly::{Deadly, DeadlyShape};
use crate::technique::prelude::*;

pub(crate) static BUG: Technique = Technique {
    id: "bug",
    family: Family::Uniqueness,
    rating: Rating::from_tenths(56),
    example: ":0000:x:39+17+8+6.5.4+65+2+1+9+7+38+8723+5+4+16+9.+43+9+7+8.+16+9.+7+1+65.4..1.+\
              4+32.97+1..6+2+39+7.7.+9+841+6+2....5+97.+8+1::::",
};

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    each_grave(board, |deadly| match deadly.extras.iter().next() {
        Some(extra) if deadly.extras.len() == 1 => {
            let deduction = UniquenessStep { deadly, argument: DeadlyArgument::LoneCell };
            sink.bid(&BUG, BUG.rating, Effect::Place(extra), &deduction);
        }
        _ => deadly.bid_all((&BUG, BUG.rating), board, sink),
    });
    CONTINUE
}

/// Visits each grave whose roof some cell sees in full, as every argument needs.
pub(crate) fn each_grave(board: &Board, mut visit: impl FnMut(Deadly)) {
    let roof = board.empty_cells() - board.bivalue_cells();
    let still_seen =
        |seen: CellSet, cell: Cell| Some(seen & cell.peers()).filter(|s| !s.is_empty());
    if !roof.is_empty() && roof.iter().try_fold(CellSet::ALL, still_seen).is_some() {
        let members = CandidateSet::from_fn(|digit| board.places(digit) - roof);
        choose_pairs(board, members, roof, HouseSet::CLASSIC, &mut visit);
    }
}

/// Gives each of the `undecided` cells two members, in every way that could make a grave.
fn choose_pairs(
    board: &Board,
    members: CandidateSet,
    undecided: CellSet,
    unchecked: HouseSet,
    visit: &mut impl FnMut(Deadly),
) {
    let can_have_two = |house: House, digit: Digit| {
        let decided = members[digit] & house.cells();
        let possible = decided | (board.places_in(house, digit) & undecided);
        !decided.rest().has_several() && possible.has_several()
    };
    if !unchecked.iter().all(|house| board.missing(house).iter().all(|d| can_have_two(house, d))) {
        return;
    }
    let Some(cell) = undecided.first() else {
        return visit(Deadly::new(board, DeadlyShape::Grave, members));
    };
    let digits = board.candidates(cell);
    for low in digits {
        for high in digits.after(low) {
            let members = members | CandidateSet::of(cell, [low, high]);
            choose_pairs(board, members, undecided.rest(), cell.houses().into(), visit);
        }
    }
}
