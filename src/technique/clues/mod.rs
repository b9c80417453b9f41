//! Reasoning from a [`Clue`]: a cage, an innie or an outie, an arrow, a sandwich, a run of dots.
//!
//! All clues are reasoned about in the same few ways, and the [`catalogue`] names each way for each
//! kind of clue. A step is rated as its clue is, plus what must be read to check it.
//!
//! | File | Finds |
//! |---|---|
//! | [`inside`] | the digits of a clue's own cells that no filling has |
//! | [`needed`] | a digit that every filling has, and the cells around that lose it |
//! | [`narrowed`] | the same two, once the surroundings have ruled out some combinations |
//! | [`killer_subset`] | cages and cells of a house that use up two or three digits between them |

mod cage;
pub(super) mod catalogue;
pub(super) mod explain;
pub(super) mod inside;
pub(super) mod killer_subset;
pub(super) mod narrowed;
pub(super) mod needed;
mod range;
#[cfg(test)]
mod tests;

use crate::analysis::clue::leftovers::{LeftoverSums, MOST_LEFT};
use crate::analysis::clue::{Clue, Fillings, StatedClues};
use crate::technique::prelude::*;

/// Which clues a search looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ClueGroup {
    /// The puzzle's relations.
    Stated,
    /// The few cells that dots, signs or a line join.
    Joined,
    /// The derived sums with one open cell.
    LoneLeftovers,
    /// Those with up to [`MOST_LEFT`].
    Leftovers,
}

impl ClueGroup {
    fn with<T>(self, search: &Search, visit: impl FnOnce(&[Clue]) -> T) -> T {
        let most = match self {
            Self::Stated => return visit(&search.derived::<StatedClues>().relations),
            Self::Joined => return visit(&search.derived::<StatedClues>().joined),
            Self::LoneLeftovers => 1,
            Self::Leftovers => MOST_LEFT,
        };
        visit(search.scratch::<LeftoverSums>().with_at_most(most, search.board))
    }

    /// Visits those whose cells have changed since the search last found nothing.
    fn each_changed(self, search: &Search, mut visit: impl FnMut(&Clue, &Fillings)) -> Flow {
        let changed = search.changed().cells();
        self.with(search, |clues| {
            for clue in clues.iter().filter(|clue| clue.cells.intersects(changed)) {
                search.deadline.check()?;
                if let Some(fillings) = clue.on(search.board) {
                    visit(clue, &fillings);
                }
            }
            CONTINUE
        })
    }
}
