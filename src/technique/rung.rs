//! A finder's place in a profile.

use super::Finder;
use crate::board::Board;
use crate::step::{Rating, Technique};

/// One search of a profile, and the techniques whose steps it reports.
#[derive(Clone, Copy)]
pub(crate) struct Rung {
    pub techniques: &'static [&'static Technique],
    pub find: Finder,
    pub turn: Turn,
    /// How far above its techniques' own ratings its steps start, in tenths.
    pub surcharge: u16,
    /// Whether all its steps have one rating, so that no ceiling can hide some of them.
    pub is_flat: bool,
    /// The furthest from classic sudoku that its finder is sound for.
    pub reach: Layout,
}

/// How far a puzzle is from classic sudoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Layout {
    Classic,
    /// It has added rules, which keep every classic step true but those that rest on uniqueness.
    ClassicHouses,
    /// It is smaller, or has other regions.
    Any,
}

impl Layout {
    #[inline]
    pub fn of(board: &Board) -> Self {
        match board.is_classic() {
            true => Self::Classic,
            false if board.tables().has_classic_houses => Self::ClassicHouses,
            false => Self::Any,
        }
    }
}

/// When a rung is tried although an earlier one has a step.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Turn {
    /// If it might have a cheaper one, and whenever all steps are listed.
    Competing,
    /// Only when all steps are listed.
    Fallback,
    /// Never: it is a deeper search for the technique of the rung before.
    Deeper,
}

impl Rung {
    pub const fn new(techniques: &'static [&'static Technique], find: Finder) -> Self {
        Self {
            techniques,
            find,
            turn: Turn::Competing,
            surcharge: 0,
            is_flat: false,
            reach: Layout::ClassicHouses,
        }
    }

    /// Its steps start so many tenths above the easiest of its techniques.
    pub const fn surcharged(self, surcharge: u16) -> Self {
        Self { surcharge, ..self }
    }

    /// The lowest rating of its steps.
    pub fn floor(&self) -> Rating {
        self.techniques.iter().map(|it| it.rating).min().unwrap_or_default().plus(self.surcharge)
    }

    /// Its finder takes the houses and the peers from the board.
    pub const fn anywhere(self) -> Self {
        Self { reach: Layout::Any, ..self }
    }

    /// It rests on uniqueness, or is a slow search that would be blind to a variant's rules.
    pub const fn classic_only(self) -> Self {
        Self { reach: Layout::Classic, ..self }
    }

    pub const fn flat(techniques: &'static [&'static Technique], find: Finder) -> Self {
        Self { is_flat: true, ..Self::new(techniques, find) }
    }

    pub const fn fallback(techniques: &'static [&'static Technique], find: Finder) -> Self {
        Self { turn: Turn::Fallback, ..Self::new(techniques, find) }
    }

    pub const fn deeper(
        techniques: &'static [&'static Technique],
        surcharge: u16,
        find: Finder,
    ) -> Self {
        Self { turn: Turn::Deeper, surcharge, ..Self::new(techniques, find) }
    }
}
