//! A chain as a value: its strong links in order, and what follows from them.

use crate::analysis::links::{Basis, LinkKinds, Node, StrongLink};
use crate::technique::prelude::*;

/// Strong links, each of which ends in a node that clashes with the start of the next.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chain<'a> {
    /// Never empty.
    pub links: &'a [StrongLink],
    /// Whether the end of the last link also clashes with the start of the first.
    pub is_loop: bool,
}

impl StrongLink {
    /// The link from one candidate of a cell that has two, to the other.
    pub fn in_cell(cell: Cell, from: Digit, to: Digit) -> Self {
        let [from, to] = [from, to].map(|digit| Candidate::new(cell, digit).into());
        Self { from, to, basis: Basis::Cell(cell) }
    }

    /// The link from the places of `digit` in `house` that lie among `cells`, to its other places.
    pub fn in_house(board: &Board, house: House, digit: Digit, cells: CellSet) -> Self {
        let sides = [house.cells() & cells, house.cells() - cells];
        let [from, to] = sides.map(|side| Node::within(board, side, digit));
        Self { from, to, basis: Basis::House(house) }
    }

    /// The cells that the link rests on.
    pub fn cells(&self) -> CellSet {
        match self.basis {
            Basis::Set(cells) => cells,
            Basis::Cell(_) | Basis::House(_) => self.from.cells | self.to.cells,
        }
    }
}

impl<'a> Chain<'a> {
    pub fn open(links: &'a [StrongLink]) -> Self {
        Self { links, is_loop: false }
    }

    pub fn closed(links: &'a [StrongLink]) -> Self {
        Self { links, is_loop: true }
    }

    /// The first node and the last, of which one holds.
    pub fn ends(self) -> [Node; 2] {
        [self.links[0].from, self.links[self.links.len() - 1].to]
    }

    /// The node that the end of the `index`th link rules out.
    pub fn after(self, index: usize) -> Option<Node> {
        let next = self.links.get(index + 1).or(self.links.first().filter(|_| self.is_loop));
        next.map(|link| link.from)
    }

    /// The two ends of each weak link.
    pub fn weak_links(self) -> impl Iterator<Item = [Node; 2]> {
        let links = self.links.iter().enumerate();
        links.filter_map(move |(index, link)| Some([link.to, self.after(index)?]))
    }

    /// The length as Sudoku Explainer counts it, where a removed candidate stands at both ends.
    pub fn node_count(self) -> u32 {
        let [first, last] = self.ends();
        let is_closed = self.is_loop || (first == last && first.cells.is_single());
        2 * self.links.len() as u32 + if is_closed { 0 } else { 2 }
    }

    /// Whether the chain passes a candidate twice, counting those that it sets out to remove.
    pub fn is_tangled(self, effect: &Effect) -> bool {
        let [first, last] = self.ends();
        let nodes = self.links.iter().flat_map(|link| [link.from, link.to]);
        let mut passed = CandidateSet::EMPTY;
        for Node { cells, digit } in nodes.skip(usize::from(first == last)) {
            if passed[digit].intersects(cells) {
                return true;
            }
            passed[digit] |= cells;
        }
        effect.placement().is_none() && (effect.eliminations() - passed).is_empty()
    }

    /// Whether every node is of the same digit.
    pub fn has_one_digit(self) -> bool {
        let digit = self.links[0].from.digit;
        self.links.iter().all(|link| link.from.digit == digit && link.to.digit == digit)
    }

    /// Whether a link is an almost locked set of several cells.
    pub fn has_set(self) -> bool {
        self.links.iter().any(|link| matches!(link.basis, Basis::Set(_)))
    }

    /// Whether a link in a house ends in a group of places.
    pub fn has_group(self) -> bool {
        let is_in_house = |link: &&StrongLink| matches!(link.basis, Basis::House(_));
        self.links.iter().filter(is_in_house).any(|link| !link.cells().is_pair())
    }

    /// Whether it is only a basic pattern: a subset of one house, or an X-Wing.
    pub fn is_degenerate(self) -> bool {
        let cells: CellSet = self.links.iter().map(StrongLink::cells).collect();
        let is_square = self.is_loop && self.links.len() == 2 && !self.has_group();
        cells.shared_houses().next().is_some() || is_square && self.has_one_digit()
    }

    /// All that the chain shows.
    pub fn effect(self, board: &Board) -> Effect {
        let clashing = |[a, b]: [Node; 2]| a.rivals() & b.rivals() & *board.live();
        let [first, last] = self.ends();
        match first.cells.single() {
            Some(cell) if first == last => Effect::Place(Candidate::new(cell, first.digit)),
            _ if self.is_loop => {
                let locked_out = self.links.iter().map(|link| link.locked_out(board));
                let targets = self.weak_links().map(clashing).chain(locked_out);
                targets.fold(CandidateSet::EMPTY, |all, some| all | some).into()
            }
            _ => clashing([first, last]).into(),
        }
    }
}

/// What a chain is called, and how hard it is.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label {
    pub technique: &'static Technique,
    pub rating: Rating,
}

/// A kind of chain: the links that it may use, and its names and ratings.
pub(crate) trait ChainKind {
    fn links(&self) -> LinkKinds;

    /// Whether a chain whose ends clash is taken as a loop.
    fn has_loops(&self) -> bool;

    /// The lowest rating of a chain of at least so many strong links.
    fn floor(&self, length: usize) -> Rating;

    /// The name and rating of a chain, unless it belongs to another kind.
    fn label(&self, chain: Chain) -> Option<Label>;

    fn explain(&self, chain: Chain, board: &Board, effect: &Effect) -> Reason {
        chain.explain(board, effect)
    }
}
