//! The basics: what every player is taken to know beyond singles, and where forums start.

use super::{Outcome, Settings};
use crate::board::Position;
use crate::exact::Unsolvable;
use crate::step::{Family, Level, Technique};

const BASICS: [&str; 7] = [
    "pointing",
    "claiming",
    "naked-pair",
    "hidden-pair",
    "naked-triple",
    "hidden-triple",
    "x-wing",
];

/// Whether it is locked candidates, a pair, a triple or the X-Wing; or in a variant, anything easier
/// than that.
pub(crate) fn is_basic(technique: &Technique) -> bool {
    BASICS.contains(&technique.id)
        || (technique.rating.level() < Level::Hard && technique.needs_rules())
}

impl Position {
    /// The position where singles and basics run out, which is where forums take a puzzle up.
    ///
    /// If they solve it, this is where singles alone run out. If those do, it is left as it is.
    ///
    /// # Errors
    ///
    /// Unless it has exactly one solution.
    pub fn after_basics(&self) -> Result<Self, Unsolvable> {
        for with_basics in [true, false] {
            let is_known =
                |it: &Technique| it.family == Family::Singles || (with_basics && is_basic(it));
            let mut solver = Settings::default().keeping(is_known).without_effort().solver();
            let mut walk = solver.walk(self)?;
            while walk.advance().is_some() {}
            if walk.grade().outcome() != Outcome::Solved {
                let board = walk.board();
                return Ok(self.replayed(*self.givens(), *board.digits(), Some(*board.marks())));
            }
        }
        Ok(self.clone())
    }
}
