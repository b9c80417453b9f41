//! Any clue that can be reasoned about as a cage is: by its combinations.

use super::ClueGroup;
use crate::analysis::clue::{Clue, Combinations, Fillings, StatedClues};
use crate::technique::prelude::*;

/// The most open cells of a cage whose combinations are weighed.
const MOST_CELLS: usize = 6;

/// A clue whose open cells all differ, with the combinations that fit them.
pub(super) struct Cage<'a> {
    pub clue: &'a Clue,
    pub fillings: Fillings<'a>,
    pub open: CellSet,
    pub sets: Combinations,
}

impl<'a> Cage<'a> {
    pub fn all(board: &'a Board, clues: impl Iterator<Item = &'a Clue>) -> Vec<Self> {
        let cage = |clue: &'a Clue| {
            let fillings =
                clue.on(board).filter(|it| (2..=MOST_CELLS).contains(&it.cells.len()))?;
            Some(Self { clue, open: fillings.cell_set(), sets: fillings.combinations()?, fillings })
        };
        clues.filter_map(cage).collect()
    }

    /// `the 9 cage at r1c1 (1+8 or 2+7)`.
    pub fn described(&self, board: &Board) -> Message {
        message!(
            "cage-with-sets",
            name = self.clue.name(board),
            sets = self.clue.listed(board, self.sets)
        )
    }
}

/// Calls `visit` with the stated cages and then the derived ones.
pub(super) fn with_all_cages(search: &Search, visit: impl FnOnce(&[Cage]) -> Flow) -> Flow {
    let stated = search.derived::<StatedClues>();
    ClueGroup::Leftovers
        .with(search, |derived| visit(&Cage::all(search.board, stated.all().chain(derived))))
}
