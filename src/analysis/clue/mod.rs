//! Clues: conditions on several cells, such as a cage's sum, and the ways to fill those cells.
//!
//! A clue is one of the puzzle's relations, a sum that [`leftovers`] derives from houses and cages,
//! or a few cells joined by dots or a line. [`Fillings`] says which digits can meet it.

mod combinations;
mod fillings;
pub(crate) mod leftovers;
pub(crate) mod sandwich;

pub(crate) use combinations::Combinations;
pub(crate) use fillings::{Filling, Fillings};
use leftovers::Derivation;

use super::Derived;
use crate::board::rules::{Condition, Tables};
use crate::board::{Board, Cell, CellSet, Rule};

/// The most cells of a run of dots or a line that are taken together.
const MOST_JOINED: usize = 5;

/// A condition on the digits of some cells, and where it comes from.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Clue {
    pub cells: CellSet,
    /// None for joined cells, of which only the pairs ask anything.
    pub condition: Option<Condition>,
    pub source: ClueSource,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum ClueSource {
    /// The rule with this index.
    Rule(usize),
    Derived(Derivation),
    /// Dots, signs or a line join the cells.
    Joined,
}

/// The clues that the puzzle states, as opposed to derived sums.
#[derive(Default)]
pub(crate) struct StatedClues {
    pub relations: Vec<Clue>,
    pub joined: Vec<Clue>,
    is_built: bool,
}

impl StatedClues {
    pub fn all(&self) -> impl Iterator<Item = &Clue> {
        self.relations.iter().chain(&self.joined)
    }
}

/// They depend on the rules alone, so they are built once: each variant gets a fresh workspace.
impl Derived for StatedClues {
    fn rebuild(&mut self, board: &Board) {
        if !std::mem::replace(&mut self.is_built, true) {
            self.relations.extend(relations(board.tables()));
            self.joined.extend(joined(board.tables()));
        }
    }
}

/// The clue of each relation.
pub(crate) fn relations(tables: &Tables) -> impl Iterator<Item = Clue> {
    tables.relations.iter().map(|relation| Clue {
        cells: relation.cells,
        condition: Some(relation.condition.clone()),
        source: ClueSource::Rule(relation.rule),
    })
}

/// Each two cells that a mark joins, each three in a row, and each short run as a whole.
pub(crate) fn joined(tables: &Tables) -> impl Iterator<Item = Clue> {
    let partners = |cell: Cell| -> CellSet {
        let is_marked = |rule| {
            !matches!(tables.rules[rule], Rule::NonConsecutive | Rule::AllBlackDots | Rule::AllXv)
        };
        tables.pairs[cell]
            .iter()
            .filter(|pair| is_marked(pair.rule))
            .map(|pair| pair.other)
            .collect()
    };
    let mut sets = Vec::new();
    for cell in tables.cells {
        let near = partners(cell);
        for first in near {
            sets.push(CellSet::from([cell, first]));
            sets.extend(
                near.after(first).iter().map(|second| CellSet::from([cell, first, second])),
            );
        }
        let grow = |run: CellSet, _| run | run.iter().map(partners).collect();
        let run = (0..MOST_JOINED).fold(near, grow);
        // Runs of two and three cells are among those above.
        sets.extend((4..=MOST_JOINED).contains(&run.len()).then_some(run));
    }
    sets.sort_unstable_by_key(|&cells| (cells.len(), cells));
    sets.dedup();
    sets.into_iter().map(|cells| Clue { cells, condition: None, source: ClueSource::Joined })
}
