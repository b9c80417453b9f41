//! What the catalogue says about a technique.

use std::fmt;

use super::Rating;

/// A named way of reasoning.
// Its name and its rule are the messages `name-ID` and `rule-ID`.
#[derive(Debug)]
pub struct Technique {
    pub(crate) id: &'static str,
    pub(crate) family: Family,
    pub(crate) rating: Rating,
    pub(crate) example: &'static str,
}

impl Technique {
    /// The stable name that options and JSON use, such as `xy-wing`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The group of techniques that it belongs to.
    pub fn family(&self) -> Family {
        self.family
    }

    /// The lowest rating of its steps. Longer and larger instances may rate higher.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// A position in which it applies, as a line that parses as a [`Position`](crate::Position).
    pub fn example(&self) -> &'static str {
        self.example
    }

    /// Whether it holds only in a puzzle with one solution.
    pub fn needs_uniqueness(&self) -> bool {
        self.family == Family::Uniqueness
    }
}

/// Each technique is one `static`, so its address is its identity.
impl PartialEq for Technique {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Technique {}

/// A special case of a technique that experts have a name for, such as the M-Wing among chains.
// Its name and its rule are the messages `name-ID` and `rule-ID`.
#[derive(Debug, PartialEq, Eq)]
pub struct Subtype {
    pub(crate) id: &'static str,
    /// The first is the one that the example shows.
    pub(crate) techniques: &'static [&'static Technique],
    pub(crate) example: &'static str,
}

impl Subtype {
    /// The stable name that options and JSON use, such as `m-wing`.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The technique that it refines.
    pub fn technique(&self) -> &'static Technique {
        self.techniques[0]
    }

    /// A position in which it applies, as a line that parses as a [`Position`](crate::Position).
    pub fn example(&self) -> &'static str {
        self.example
    }
}

/// A group of related techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Family {
    /// A cell or a digit with one possibility left.
    Singles,
    /// A digit confined to where a box and a line cross.
    Intersections,
    /// So many cells of a house, and as many digits.
    Subsets,
    /// So many houses of one digit, covered by as many others.
    Fish,
    /// Distant cells with the same two candidates.
    RemotePairs,
    /// Other patterns in the places of one digit.
    SingleDigit,
    /// A few cells with few candidates, around a pivot.
    Wings,
    /// Patterns that would give the puzzle a second solution.
    Uniqueness,
    /// Candidates that are all true or all false together.
    Coloring,
    /// Digits that a row and a column both nearly confine to one box.
    Fireworks,
    /// Almost locked sets: so many cells, and one digit more.
    Als,
    /// Strong and weak links in turn.
    Chains,
    /// The large patterns that open the hardest puzzles.
    Exotic,
    /// An assumption, followed through every consequence.
    Forcing,
    /// Sudoku Explainer's patterns that lead straight to a placement.
    Direct,
    /// In a variant: what jigsaw regions, diagonals, windows and chess moves allow.
    Regions,
    /// In a variant: the rules of one cell or two, such as dots, signs and thermometers.
    Pairs,
    /// In a variant: cages, and the sums that follow from them.
    Killer,
    /// In a variant: arrows, sandwiches and other rules of many cells.
    Lines,
}

impl Family {
    /// The stable name that options and JSON use, such as `remote-pairs`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Intersections => "intersections",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::RemotePairs => "remote-pairs",
            Self::SingleDigit => "single-digit",
            Self::Wings => "wings",
            Self::Uniqueness => "uniqueness",
            Self::Coloring => "coloring",
            Self::Fireworks => "fireworks",
            Self::Als => "als",
            Self::Chains => "chains",
            Self::Exotic => "exotic",
            Self::Forcing => "forcing",
            Self::Direct => "direct",
            Self::Regions => "regions",
            Self::Pairs => "pairs",
            Self::Killer => "killer",
            Self::Lines => "lines",
        }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}
