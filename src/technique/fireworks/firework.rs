//! The firework itself, from which the six patterns are built.
//!
//! ```text
//! S a a | . R .     S  the stem, whose row and column hold the digit nowhere outside its box
//! a f f |              but in the leaves R and C
//! a f f |           a  the arms, which may hold anything
//! ------+------     f  the far cells of the box
//! C     |   X       X  the corner, which sees both leaves
//! ```
//!
//! A digit in neither leaf lies in the box for both lines, and so in the stem. Hence one of the
//! stem and the leaves holds it; and if just one leaf does, no far cell can.

use std::array;

use crate::analysis::Derived;
use crate::technique::prelude::*;

/// Digits that are all fireworks on the same stem and leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Firework {
    pub stem: Cell,
    pub row_leaf: Cell,
    pub column_leaf: Cell,
    pub digits: DigitSet,
}

impl Firework {
    #[inline]
    pub fn corner(self) -> Cell {
        Cell::at(self.column_leaf.row(), self.row_leaf.column())
    }

    #[inline]
    pub fn leaves(self) -> CellSet {
        [self.row_leaf, self.column_leaf].into()
    }

    /// The stem's row and column.
    #[inline]
    fn lines(self) -> HouseSet {
        [self.stem.row(), self.stem.column()].into()
    }

    /// The firework's digits in the cells of the stem's box that lie in neither of its lines.
    pub fn far_candidates(self, board: &Board) -> CandidateSet {
        board.select(self.stem.block().cells() - self.lines().cells(), self.digits)
    }

    /// The stem's candidates other than the firework's digits.
    pub fn stem_extras(self, board: &Board) -> CandidateSet {
        board.select(self.stem, !self.digits)
    }

    pub fn truths(self) -> impl Iterator<Item = Truth> {
        Truth::houses([self.stem.row(), self.stem.column()], self.digits)
    }

    /// Why each digit is in the stem or a leaf.
    pub fn described(self) -> Message {
        let Self { stem, row_leaf, column_leaf, digits } = self;
        let [block, row, column] = stem.houses();
        message!("firework", digits, block, row, row_leaf, column, column_leaf, stem)
    }

    /// The same for a second firework, without repeating the argument.
    pub fn described_briefly(self) -> Message {
        let Self { stem, digits, .. } = self;
        let (row, column, leaves) = (stem.row(), stem.column(), self.leaves());
        message!("firework-another", digits, row, column, stem, leaves)
    }

    /// Why the stem loses those of `targets` that it has, once it is known to hold one of the digits.
    pub fn stem_losses(self, board: &Board, targets: CandidateSet) -> Option<Branch> {
        let Self { stem, digits, .. } = self;
        let lost = (self.stem_extras(board) & targets).digits();
        let highlights = Highlights::new()
            .group(Role::Primary, board.select(stem, digits))
            .label(Role::Primary, message!("firework-key-stem"));
        (!lost.is_empty())
            .then(|| Branch::new(message!("firework-stem", stem, digits, lost), highlights))
    }

    /// Why the far cells lose those of `targets` that they have, once no digit is in both leaves.
    pub fn far_losses(self, board: &Board, targets: CandidateSet) -> Option<Branch> {
        let lost = self.far_candidates(board) & targets;
        let ([block, row, column], digits) = (self.stem.houses(), lost.digits());
        let (leaves, losses) = (self.leaves(), Message::losses(lost));
        let text = message!("firework-far", digits, leaves, row, column, block, losses);
        let highlights = self.highlight(board, Highlights::new());
        (!lost.is_empty()).then(|| Branch::new(text, highlights))
    }

    /// Adds the stem with its box, and the leaves with their lines, to `highlights`.
    pub fn highlight(self, board: &Board, highlights: Highlights) -> Highlights {
        self.highlight_cells(highlights)
            .candidates(Role::Primary, board.select(self.stem, self.digits))
            .candidates(Role::Secondary, board.select(self.leaves(), self.digits))
    }

    fn highlight_cells(self, highlights: Highlights) -> Highlights {
        highlights
            .houses(Role::Primary, self.stem.block())
            .cells(Role::Primary, self.stem)
            .label(Role::Primary, message!("firework-key-stem"))
            .houses(Role::Secondary, self.lines())
            .cells(Role::Secondary, self.leaves())
            .label(Role::Secondary, message!("firework-key-leaves"))
    }
}

/// What to point at in a single firework, whose stem is the first of its three `cells`.
pub(crate) fn lone_firework(cells: CellSet) -> Option<Highlights> {
    let (stem, [row_leaf, column_leaf]) = (cells.first()?, cells.rest().pair()?);
    let firework = Firework { stem, row_leaf, column_leaf, digits: DigitSet::EMPTY };
    Some(firework.highlight_cells(Highlights::new()))
}

/// A sketch of the pair 1 and 2, with its stem in r1c1 and its leaves in r1c5 and r5c1.
#[cfg(test)]
pub(super) const PAIR: &str = "1r1:c1235 1c1:r1235 2r1:c1235 2c1:r1235";

/// The fireworks of a board, by stem.
#[derive(Default)]
pub(super) struct Fireworks {
    /// Every two digits that share a stem and leaves.
    pub pairs: Vec<Firework>,
    /// Every three that do.
    pub triples: Vec<Firework>,
}

/// What a line holds outside one of its three boxes.
#[derive(Clone, Copy, Default)]
struct Outside {
    /// The digits with a place there.
    some: DigitSet,
    /// Those with more than one.
    several: DigitSet,
}

impl Outside {
    fn with(self, other: Self) -> Self {
        let several = self.several | other.several | (self.some & other.some);
        Self { some: self.some | other.some, several }
    }

    /// What lies outside each box of each line of one kind.
    fn of_lines(board: &Board, kind: HouseKind) -> [[Self; 3]; 9] {
        array::from_fn(|line| {
            let cells = House::new(kind, line).members();
            let at = |slot: usize| Self { some: board.candidates(cells[slot]), ..Self::default() };
            let [a, b, c] = [0, 3, 6].map(|slot| at(slot).with(at(slot + 1)).with(at(slot + 2)));
            [b.with(c), a.with(c), a.with(b)]
        })
    }

    /// The empty cells of `line` outside the box of `stem`, each with those of `digits` that
    /// have no other place there, if they are two or more.
    fn leaves(
        self,
        board: &Board,
        stem: Cell,
        line: House,
        digits: DigitSet,
    ) -> impl Iterator<Item = (Cell, DigitSet)> {
        let cells = (board.empty_cells() & line.cells()) - stem.block().cells();
        let kept = move |leaf| (leaf, digits - (self.some - board.candidates(leaf)));
        cells.iter().map(kept).filter(|(_, digits)| digits.has_several())
    }
}

impl Derived for Fireworks {
    fn rebuild(&mut self, board: &Board) {
        self.pairs.clear();
        self.triples.clear();
        let rows = Outside::of_lines(board, HouseKind::Row);
        let columns = Outside::of_lines(board, HouseKind::Column);
        for stem in board.empty_cells() {
            let [block, row, column] = stem.houses();
            let in_row = rows[row.ordinal()][column.ordinal() / 3];
            let in_column = columns[column.ordinal()][row.ordinal() / 3];
            let unplaced = board.missing(block) & board.missing(row) & board.missing(column);
            let digits =
                (unplaced & (in_row.some | in_column.some)) - in_row.several - in_column.several;
            if !digits.has_several() {
                continue;
            }
            for (row_leaf, digits) in in_row.leaves(board, stem, row, digits) {
                for (column_leaf, digits) in in_column.leaves(board, stem, column, digits) {
                    self.add(Firework { stem, row_leaf, column_leaf, digits });
                }
            }
        }
    }
}

impl Fireworks {
    fn add(&mut self, firework: Firework) {
        if firework.digits.is_pair() {
            return self.pairs.push(firework);
        }
        // Three cells cannot hold a fourth digit, so these are three.
        self.triples.push(firework);
        let without = |digit| Firework { digits: firework.digits.without(digit), ..firework };
        self.pairs.extend(firework.digits.iter().map(without));
    }

    /// Each two of the pairs, once, where the first passes `is_wanted`.
    pub fn couples(
        &self,
        is_wanted: impl Fn(Firework) -> bool,
    ) -> impl Iterator<Item = [Firework; 2]> {
        let firsts = self.pairs.iter().enumerate().filter(move |&(_, &first)| is_wanted(first));
        firsts.flat_map(|(index, &first)| {
            self.pairs[index + 1..].iter().map(move |&second| [first, second])
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{hard_positions, puzzle};

    /// Every two digits that meet the definition, for every stem and leaves.
    fn plain_pairs(board: &Board) -> Vec<Firework> {
        let mut pairs = Vec::new();
        for stem in board.empty_cells() {
            let outside = |line: House| (line.cells() & board.empty_cells()) - stem.block().cells();
            let (in_row, in_column) = (outside(stem.row()), outside(stem.column()));
            let placed: DigitSet =
                stem.peers().iter().filter_map(|it| board.digits()[it]).collect();
            for row_leaf in in_row {
                for column_leaf in in_column {
                    let leaves = CellSet::from([row_leaf, column_leaf]);
                    let elsewhere = board.candidates_in((in_row | in_column) - leaves);
                    let all = board.candidates_in(leaves) - elsewhere - placed;
                    for (a, b) in all.iter().flat_map(|a| all.after(a).iter().map(move |b| (a, b)))
                    {
                        pairs.push(Firework { stem, row_leaf, column_leaf, digits: [a, b].into() });
                    }
                }
            }
        }
        pairs
    }

    #[test]
    fn the_pairs_are_those_of_the_definition() {
        let (mut fireworks, mut met) = (Fireworks::default(), 0);
        for position in (0..12).flat_map(|seed| hard_positions(&puzzle(seed))) {
            fireworks.rebuild(&position.board());
            let plain = plain_pairs(&position.board());
            assert_eq!(fireworks.pairs.len(), plain.len());
            assert!(plain.iter().all(|pair| fireworks.pairs.contains(pair)));
            met += plain.len();
        }
        assert!(met >= 50, "{met}");
    }
}
