//! The one search behind every kind of chain.
//!
//! A chain is of use if some candidate clashes with both its ends. Say that r1c1 is 1 or 2, r1c5 is 2
//! or 3, and r4c5 is 3 or 1: if r1c1 is not 1, r4c5 is, so the 1 of r4c1 goes.
//!
//! Following every chain would be slow. So the `Sieve` first spreads from all nodes at once, a strong
//! link at a time, and names the nodes that end a useful chain. Only from those are the `Paths`
//! traced, and the `Selection` keeps the best.

use super::chain::{Chain, ChainKind};
use super::selection::Selection;
use crate::analysis::almost_locked::AlsIndex;
use crate::analysis::links::{Basis, LinkGraph, NodeId, Paths, Rivals, Sieve, StrongLink};
use crate::analysis::templates::Stranded;
use crate::cpu::accelerated;
use crate::technique::prelude::*;

/// Offers the chains of `kind`: for each two nodes the shortest that joins them, if it is of use.
pub(crate) fn find(kind: &dyn ChainKind, search: &Search, sink: &mut Sink) -> Flow {
    if kind.floor(2) >= sink.ceiling() {
        return CONTINUE;
    }
    let (board, mut kinds) = (search.board, kind.links());
    if !kinds.cells && !kinds.sets {
        // A chain that keeps to one digit can remove only what no template uses.
        kinds.without = !search.derived::<Stranded>().digits();
        if kinds.without == DigitSet::ALL {
            return CONTINUE;
        }
    }
    let sets = kinds.sets.then(|| search.derived::<AlsIndex>());
    let rivals = search.derived::<Rivals>();
    let (memory, mut selection) =
        (&mut *search.scratch::<ChainScratch>(), Selection::new(kind, sink));
    accelerated!({
        memory.graph.rebuild(board, kinds, sets.as_deref());
        memory.sieve.start(&memory.graph, &rivals);
        memory.run(search, &mut selection)
    })?;
    selection.bid();
    CONTINUE
}

/// What a search keeps from one board to the next, to save allocating it.
#[derive(Default)]
struct ChainScratch {
    graph: LinkGraph,
    sieve: Sieve,
    paths: Paths,
    ends: Vec<NodeId>,
    is_explored: Vec<bool>,
    links: Vec<StrongLink>,
}

impl ChainScratch {
    /// Explores each node that ends a useful chain, in the order of their shortest such chains.
    #[inline(always)]
    fn run(&mut self, search: &Search, selection: &mut Selection) -> Flow {
        self.is_explored.clear();
        self.is_explored.resize(self.graph.len(), false);
        self.sieve.follow_strong(&self.graph);
        for length in 2.. {
            if !selection.has_room(length) {
                break;
            }
            self.sieve.follow_weak(&self.graph);
            let has_spread = self.sieve.follow_strong(&self.graph);
            self.sieve.chain_ends(&mut self.ends);
            for index in 0..self.ends.len() {
                let node = self.ends[index];
                if !self.is_explored[node] {
                    self.is_explored[node] = true;
                    search.deadline.check()?;
                    self.explore(node, search.board, selection);
                }
            }
            if !has_spread {
                break;
            }
        }
        CONTINUE
    }

    /// Considers the chains from `start`. Each is met from both ends, and taken from the lower.
    #[inline(always)]
    fn explore(&mut self, start: NodeId, board: &Board, selection: &mut Selection) {
        self.paths.start(&self.graph, start);
        self.paths.advance(&self.graph);
        for length in 2.. {
            let is_wanted = selection.has_room(length);
            if !is_wanted || !self.paths.advance(&self.graph) {
                return;
            }
            for index in 0..self.paths.ends().len() {
                let end = self.paths.ends()[index];
                if end >= start && self.sieve.have_common_rival(start, end) {
                    self.consider(start, end, board, selection);
                }
            }
        }
    }

    fn consider(&mut self, start: NodeId, end: NodeId, board: &Board, selection: &mut Selection) {
        let kind = selection.kind;
        self.paths.trace(&self.graph, end, &mut self.links);
        let mut is_loop = kind.has_loops() && self.graph.clash(start, end);
        let label = kind.label(Chain { links: &self.links, is_loop });
        if kind.has_loops() && start == end {
            is_loop = close_through_set(&mut self.links);
        }
        selection.consider(label, Chain { links: &self.links, is_loop }, board);
    }
}

/// A chain that leaves a set from one digit and comes back through it to the same digit is a loop
/// in disguise, which locks that digit in the set. Makes it that loop, if it is one.
fn close_through_set(links: &mut Vec<StrongLink>) -> bool {
    let [first, _, .., last] = &mut links[..] else { return false };
    let is_loop =
        matches!(first.basis, Basis::Set(_)) && first.basis == last.basis && first.to != last.from;
    if is_loop {
        first.from = last.from;
        links.pop();
    }
    is_loop
}
