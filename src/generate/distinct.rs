//! Telling new puzzles from earlier ones in disguise.

use std::collections::BTreeSet;

use super::canonical_morph;
use crate::board::{Grid, Marks, Position};

/// A set of positions, in which equivalent ones count as the same.
///
/// Positions whose pencil marks differ never do. Equivalent ones with marks and very few clues may
/// be kept apart, and a variant is the same only as its exact copies.
#[derive(Clone, Debug, Default)]
pub struct Distinct {
    classic: BTreeSet<Form>,
    /// Each as its line of text.
    variants: BTreeSet<String>,
}

/// A position in canonical form.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Form {
    givens: Grid,
    play: Option<Box<(Grid, Option<Marks>)>>,
}

impl Distinct {
    /// Adds a position, and says whether it is new.
    pub fn insert(&mut self, position: &Position) -> bool {
        if !position.is_classic() {
            return self.variants.insert(position.to_string());
        }
        let position = canonical_morph(position.givens()).position(position);
        let play = || Box::new((*position.digits(), position.marks().copied()));
        self.classic.insert(Form {
            givens: *position.givens(),
            play: (!position.is_untouched()).then(play),
        })
    }
}
