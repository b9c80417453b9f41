//! Chooses among the chains that a search meets.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::chain::{Chain, ChainKind, Label};
use crate::analysis::links::StrongLink;
use crate::sort::CompactSort;
use crate::technique::Finding;
use crate::technique::best_instance::BestInstance;
use crate::technique::prelude::*;

/// The order of preference among chains: the least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ChainRank {
    rating: Rating,
    length: usize,
    is_tangled: bool,
    bulk: u32,
    removals: Reverse<usize>,
}

/// A chain that owns its links.
struct KeptChain<'a> {
    kind: &'a dyn ChainKind,
    links: Vec<StrongLink>,
    is_loop: bool,
}

impl KeptChain<'_> {
    fn chain(&self) -> Chain<'_> {
        Chain { links: &self.links, is_loop: self.is_loop }
    }
}

impl Pattern for KeptChain<'_> {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        self.kind.explain(self.chain(), board, effect)
    }

    fn subtype(&self, _: &Board, _: &Effect) -> Option<&'static Subtype> {
        self.chain().subtype()
    }
}

/// The chains of one kind that are worth offering.
pub(super) struct Selection<'a, 's> {
    pub kind: &'a dyn ChainKind,
    best: BestInstance<'a, 's, ChainRank, KeptChain<'a>>,
    /// What chains of other kinds show.
    known: HashSet<Fact>,
}

impl<'a, 's> Selection<'a, 's> {
    pub fn new(kind: &'a dyn ChainKind, sink: &'a mut Sink<'s>) -> Self {
        Self { kind, best: BestInstance::new(sink), known: HashSet::new() }
    }

    /// Whether a chain of so many strong links might be kept.
    #[inline]
    pub fn has_room(&self, length: usize) -> bool {
        self.has_room_at(self.kind.floor(length), length)
    }

    #[inline]
    fn has_room_at(&self, rating: Rating, length: usize) -> bool {
        let rivals = |best: &ChainRank| (rating, length) <= (best.rating, best.length);
        rating < self.best.sink().ceiling() && self.best.to_beat().is_none_or(rivals)
    }

    pub fn consider(&mut self, label: Option<Label>, chain: Chain, board: &Board) {
        let (length, wants_all) = (chain.links.len(), self.best.sink().wants_all());
        let Some(Label { technique, rating }) = label else {
            if wants_all {
                self.known.extend(chain.effect(board).facts());
            }
            return;
        };
        if !self.has_room_at(rating, length) {
            return;
        }
        let effect = chain.effect(board);
        if effect.is_empty() {
            return;
        }
        let rank = ChainRank {
            rating,
            length,
            is_tangled: wants_all && chain.is_tangled(&effect),
            bulk: chain.links.iter().map(StrongLink::bulk).sum(),
            removals: Reverse(effect.eliminations().len()),
        };
        let kind = self.kind;
        let keep = || KeptChain { kind, links: chain.links.to_vec(), is_loop: chain.is_loop };
        self.best.add(Finding { technique, rating, effect }, rank, keep);
    }

    /// Hands the sink the chains that were kept, best first.
    ///
    /// A list leaves out those that are only a basic pattern. A chain that crosses itself contains
    /// a shorter one, and one false candidate can give rise to hundreds. So it is listed only if it
    /// shows something that no better chain does.
    pub fn bid(self) {
        let mut known = self.known;
        self.best.bid_after(|all| {
            all.compact_sort_by_key(|it| it.rank.is_tangled);
            all.retain(|it| {
                let known_before = known.len();
                known.extend(it.finding.effect.facts());
                (!it.rank.is_tangled || known.len() > known_before)
                    && !it.pattern.chain().is_degenerate()
            });
        });
    }
}
