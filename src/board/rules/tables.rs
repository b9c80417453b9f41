//! The rules as searches read them: groups, pairs and relations.

use std::fmt;

use super::{Relation, Rule};
use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet,
};

/// What a puzzle's rules come to. They are compiled once, and shared by its boards.
pub(crate) struct Tables {
    pub size: u8,
    /// What they were compiled from. A `rule` field elsewhere is an index into this.
    pub rules: Vec<Rule>,
    /// The cells and the digits that a grid of this size uses.
    pub cells: CellSet,
    pub digits: DigitSet,
    /// The cells of each house. One that the grid lacks has none.
    pub houses: [CellSet; House::COUNT],
    /// The houses that the grid has.
    pub present: HouseSet,
    /// The houses that each cell is in.
    pub homes: [HouseSet; Cell::COUNT],
    /// Whether it has the 27 classic houses, which many classic techniques assume.
    pub has_classic_houses: bool,
    /// The houses, and the other cells that differ: cages, renbans and short extra regions.
    pub groups: Vec<Group>,
    /// The cells that differ from each cell: those of its groups, and a chess move away.
    pub peers: [CellSet; Cell::COUNT],
    /// The digits that the rules of single cells, such as odd and even, leave to each.
    pub allowed: [DigitSet; Cell::COUNT],
    /// The pairs that each cell is in, as seen from that cell.
    pub pairs: [Vec<Pair>; Cell::COUNT],
    pub relations: Vec<Relation>,
}

/// Cells in which no digit repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Group {
    pub cells: CellSet,
    pub origin: Origin,
    /// Whether it has a cell for each digit, and so holds every one.
    pub is_full: bool,
}

/// What makes some cells a group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    House(House),
    Rule(usize),
}

/// How a cell's digit limits that of one other cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub other: Cell,
    /// For each digit here, those that the rule lets the other cell hold.
    pub fits: [DigitSet; Digit::COUNT],
    pub rule: usize,
}

impl Pair {
    /// The digits of the other cell that go with some of `digits` here.
    #[inline]
    pub fn fitting(&self, digits: DigitSet) -> DigitSet {
        digits.iter().map(|digit| self.fits[digit]).collect()
    }
}

impl Tables {
    /// The boxes, or the regions that take their place.
    pub fn boxes(&self) -> HouseSet {
        self.present & (HouseKind::Box.houses() | HouseKind::Region.houses())
    }

    /// Each run of rows side by side, and of columns, from one line to all of them.
    pub fn bands(&self) -> impl Iterator<Item = HouseSet> + use<> {
        let size = usize::from(self.size);
        let spans =
            (1..=size).flat_map(move |count| (0..=size - count).map(move |it| it..it + count));
        spans.flat_map(|span| {
            [HouseKind::Row, HouseKind::Column]
                .map(|kind| span.clone().map(|it| House::new(kind, it)).collect())
        })
    }

    /// The houses that hold every one of `cells`.
    #[inline]
    pub fn shared_houses(&self, cells: CellSet) -> HouseSet {
        cells.iter().fold(self.present, |shared, cell| shared & self.homes[cell])
    }

    /// The groups that hold every digit: the houses, and any cage that is as large.
    pub fn full_groups(&self) -> impl Iterator<Item = &Group> + Clone {
        self.groups.iter().filter(|group| group.is_full)
    }

    /// What the digits of a full group add up to.
    pub fn house_sum(&self) -> i32 {
        i32::from(self.size * (self.size + 1) / 2)
    }

    /// The cells that see every one of `cells`.
    #[inline]
    pub fn seen_by_all(&self, cells: CellSet) -> CellSet {
        cells.iter().fold(self.cells, |seen, cell| seen & self.peers[cell])
    }

    /// Whether each of `cells` sees all the others.
    #[inline]
    pub fn all_differ(&self, cells: CellSet) -> bool {
        cells.iter().all(|cell| cells.after(cell).is_subset(self.peers[cell]))
    }

    /// The candidates that cannot hold together with `candidate`: by its cell, a peer or a pair.
    #[inline]
    pub fn excluded_by(&self, Candidate { cell, digit }: Candidate) -> CandidateSet {
        let mut excluded = CandidateSet::of(cell, DigitSet::ALL);
        excluded[digit] = self.peers[cell];
        for pair in &self.pairs[cell] {
            for unfit in self.digits - pair.fits[digit] {
                excluded[unfit].insert(pair.other);
            }
        }
        excluded
    }

    /// The digits that `other` may hold beside `candidate`, as far as those two cells decide.
    #[inline]
    pub fn fitting(&self, Candidate { cell, digit }: Candidate, other: Cell) -> DigitSet {
        let sees = self.peers[cell].contains(other);
        let free = if sees { self.digits.without(digit) } else { self.digits };
        let pairs = self.pairs[cell].iter().filter(|pair| pair.other == other);
        pairs.fold(free, |fits, pair| fits & pair.fits[digit])
    }
}

/// All else follows from the size and the rules.
impl PartialEq for Tables {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other) || (self.size, &self.rules) == (other.size, &other.rules)
    }
}

impl Eq for Tables {}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rules").field("size", &self.size).field("rules", &self.rules).finish()
    }
}
