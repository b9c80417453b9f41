//! Sifts out the nodes that end a useful chain, by supposing every candidate true at once, a bit
//! for each, and following the links one at a time.

use super::{LinkGraph, Node, NodeId};
use crate::analysis::Derived;
use crate::analysis::wide_set::Bits;
use crate::board::{Board, Candidate, Cell, Digit, House};
use crate::cpu::accelerated;

/// What each candidate of a board clashes with, as sets of numbered candidates.
///
/// On the rare board with more than 256, some share a bit. Sets then seem to meet that do not,
/// which costs a fruitless look and loses nothing.
pub(crate) struct Rivals {
    numbers: [[u16; Cell::COUNT]; Digit::COUNT],
    entries: Vec<SieveEntry>,
}

struct SieveEntry {
    candidate: Candidate,
    own: Bits,
    in_houses: Bits,
    in_cell: Bits,
}

impl Default for Rivals {
    fn default() -> Self {
        Self { numbers: [[0; Cell::COUNT]; Digit::COUNT], entries: Vec::new() }
    }
}

impl Derived for Rivals {
    fn rebuild(&mut self, board: &Board) {
        accelerated!({
            self.entries.clear();
            for digit in Digit::all() {
                for cell in board.places(digit) {
                    self.numbers[digit][cell] = self.entries.len() as u16;
                    self.entries.push(SieveEntry {
                        candidate: Candidate::new(cell, digit),
                        own: Bits::of(self.entries.len() % Bits::CAPACITY),
                        in_houses: Bits::EMPTY,
                        in_cell: Bits::EMPTY,
                    });
                }
            }
            meet_earlier(self.entries.iter_mut());
            meet_earlier(self.entries.iter_mut().rev());
        });
    }
}

/// Adds to each entry its rivals among those that come before it. They come digit by digit.
#[inline(always)]
fn meet_earlier<'a>(entries: impl Iterator<Item = &'a mut SieveEntry>) {
    let (mut houses, mut cells) = ([Bits::EMPTY; House::CLASSIC], [Bits::EMPTY; Cell::COUNT]);
    let mut current = None;
    for entry in entries {
        let Candidate { cell, digit } = entry.candidate;
        if current.replace(digit) != Some(digit) {
            houses.fill(Bits::EMPTY);
        }
        for house in cell.houses() {
            entry.in_houses |= houses[house];
            houses[house] |= entry.own;
        }
        entry.in_cell |= cells[cell];
        cells[cell] |= entry.own;
    }
}

impl Rivals {
    #[inline(always)]
    fn of(&self, Node { cells, digit }: Node, within_cells: bool) -> Bits {
        let entry = |cell| &self.entries[usize::from(self.numbers[digit][cell])];
        match cells.single() {
            Some(cell) if within_cells => entry(cell).in_houses | entry(cell).in_cell,
            _ => cells.iter().fold(Bits::FULL, |all, cell| all & entry(cell).in_houses),
        }
    }
}

/// For each node of a graph, the candidates that force it on, or off, within so many links.
#[derive(Default)]
pub(crate) struct Sieve {
    rivals: Vec<Bits>,
    on: Vec<Bits>,
    off: Vec<Bits>,
}

impl Sieve {
    /// Starts with no link followed.
    #[inline(always)]
    pub fn start(&mut self, graph: &LinkGraph, rivals: &Rivals) {
        self.rivals.clear();
        for &node in &graph.nodes {
            self.rivals.push(rivals.of(node, graph.kinds.turns_in_cells()));
        }
        self.off.clone_from(&self.rivals);
        self.on.clear();
        self.on.resize(graph.nodes.len(), Bits::EMPTY);
    }

    /// Follows one more strong link, and says whether that led anywhere new.
    #[inline(always)]
    pub fn follow_strong(&mut self, graph: &LinkGraph) -> bool {
        let (off, on) = (&self.off[..], &mut self.on[..self.off.len()]);
        let mut news = Bits::EMPTY;
        for link in &graph.strong.all {
            let [a, b] = link.ends.map(|end| end as NodeId);
            let (to_a, to_b, on_a, on_b) = (off[b], off[a], on[a], on[b]);
            news |= (to_a - on_a) | (to_b - on_b);
            (on[a], on[b]) = (on_a | to_a, on_b | to_b);
        }
        !news.is_empty()
    }

    /// Follows the weak links from what is on.
    #[inline(always)]
    pub fn follow_weak(&mut self, graph: &LinkGraph) {
        let (on, off) = (&self.on[..], &mut self.off[..self.on.len()]);
        for link in &graph.weak.all {
            let [a, b] = link.ends.map(|end| end as NodeId);
            off[a] |= on[b];
            off[b] |= on[a];
        }
    }

    /// The nodes that some candidate has forced on and yet clashes with: each ends a chain that
    /// removes that candidate.
    #[inline(always)]
    pub fn chain_ends(&self, ends: &mut Vec<NodeId>) {
        ends.clear();
        for (node, (on, &rivals)) in self.on.iter().zip(&self.rivals).enumerate() {
            if on.intersects(rivals) {
                ends.push(node);
            }
        }
    }

    /// Whether some candidate clashes with both nodes.
    #[inline]
    pub fn have_common_rival(&self, a: NodeId, b: NodeId) -> bool {
        !(self.rivals[a] & self.rivals[b]).is_empty()
    }
}
