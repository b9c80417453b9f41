//! Keeps track of the singles on a board, for looking ahead faster than the pipeline can.

use crate::board::{Board, Candidate, Cell, CellSet, Digit};
use crate::step::{Effect, Rating};

/// Just above the hardest single.
pub(crate) const CEILING: Rating = Rating::from_tenths(24);

/// The cells of `board` that a single fills.
pub(crate) fn on_offer(board: &Board) -> CellSet {
    hidden_singles(board) | board.cells_with(1)
}

/// Whether `effect` is the one digit that a single places on `board`, while others are still to find.
pub(crate) fn is_narrow(board: &Board, effect: &Effect) -> bool {
    // Most boards have another naked single, which is quicker to see.
    let is_alone = |Candidate { cell, .. }| {
        board.cells_with(1).without(cell).is_empty() && on_offer(board).single() == Some(cell)
    };
    board.empty_cells().has_several() && effect.placement().is_some_and(is_alone)
}

fn hidden_singles(board: &Board) -> CellSet {
    if board.is_classic() {
        board.lone_places().map(|(house, digit)| board.places_in(house, digit)).collect()
    } else {
        board.hidden_singles().map(|(_, single)| single.cell).collect()
    }
}

/// A board, and the cells of the singles on it.
#[derive(Clone)]
pub(super) struct SinglesTracker {
    pub board: Board,
    pub hidden: CellSet,
    pub naked: CellSet,
}

impl SinglesTracker {
    pub fn new(board: &Board) -> Self {
        Self { board: board.clone(), hidden: hidden_singles(board), naked: board.cells_with(1) }
    }

    /// Plays the single in `cell`, if there is one.
    pub fn play(&mut self, cell: Cell) -> Option<Candidate> {
        let candidates = self.board.candidates(cell);
        let is_hidden = |&digit: &Digit| {
            self.board.houses_of(cell).iter().any(|it| self.board.sole_place(it, digit).is_some())
        };
        let digit = candidates.single().or_else(|| candidates.iter().find(is_hidden))?;
        let single = Candidate::new(cell, digit);
        self.place(single);
        Some(single)
    }

    /// The board that is left when the singles run out.
    pub fn played_out(mut self) -> Board {
        while (self.hidden | self.naked).first().and_then(|cell| self.play(cell)).is_some() {}
        self.board
    }

    /// A single stays one until it is played, so only what loses a candidate needs a look.
    fn place(&mut self, placed @ Candidate { cell, digit }: Candidate) {
        let other_digits = self.board.candidates(cell).without(digit);
        let other_cells = self.board.places(digit) & self.board.peers(cell);
        self.board.place(placed);
        self.hidden.remove(cell);
        self.naked.remove(cell);
        other_digits.iter().for_each(|other| self.look_around(Candidate::new(cell, other)));
        other_cells.iter().for_each(|other| self.look_around(Candidate::new(other, digit)));
    }

    fn look_around(&mut self, Candidate { cell, digit }: Candidate) {
        if self.board.candidates(cell).is_single() {
            self.naked.insert(cell);
        }
        for house in self.board.houses_of(cell) {
            if let Some(place) = self.board.sole_place(house, digit) {
                self.hidden.insert(place);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::puzzle;

    #[test]
    fn a_table_kept_up_move_by_move_is_the_one_read_from_its_board() {
        for seed in 0..20 {
            let mut table = SinglesTracker::new(&puzzle(seed).board());
            while let Some(cell) = (table.hidden | table.naked).first() {
                assert!(table.play(cell).is_some());
                let fresh = SinglesTracker::new(&table.board);
                assert_eq!((table.hidden, table.naked), (fresh.hidden, fresh.naked));
            }
        }
    }
}
