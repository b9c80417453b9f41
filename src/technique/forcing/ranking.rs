//! A forcing step as the searches see it, and the ranking that chooses among them.

use std::cmp::Ordering;

use crate::analysis::implication::{Assertion, Edge, Group, Id, IdSet, Pass};
use crate::step::Rating;

/// A step, with just enough to rebuild its chains on demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RankedStep<const W: usize> {
    pub rank: Rank,
    pub argument: Argument,
    pub removals: IdSet<W>,
    /// Filled in only when all steps are ranked, which is when they serve as inner steps.
    pub support: Support<W>,
}

/// What an outer chain must know of an inner step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Support<const W: usize> {
    /// The step holds because those of these candidates that are gone, are gone.
    pub relies_on: IdSet<W>,
    /// A hash of its nodes in order. An inner step met twice is paid for once.
    pub identity: u64,
}

impl<const W: usize> Support<W> {
    #[inline]
    pub fn list(&mut self, node: Assertion) {
        self.mix(2 * node.id.index() as u64 + u64::from(node.is_on) + 2);
    }

    #[inline]
    pub fn end_branch(&mut self) {
        self.mix(1);
    }

    #[inline]
    fn mix(&mut self, value: u64) {
        const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
        self.identity = (self.identity.rotate_left(23) ^ value).wrapping_mul(GOLDEN_RATIO);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    /// Locked candidates, a pair or an X-Wing, met within a chain.
    Basic(Basic),
    /// A static chain or cycle.
    Chain(Chain),
    /// Static chains from each candidate of a group.
    Multiple { group: Group, conclusion: Assertion },
    /// Dynamic chains.
    Dynamic { depth: Depth, split: Split, conclusion: Assertion },
}

impl Argument {
    /// The one node that it concludes. A pattern or a cycle has only removals.
    pub fn conclusion(self) -> Option<Assertion> {
        match self {
            Self::Basic(_) | Self::Chain(Chain { closing: Some(_), .. }) => None,
            Self::Chain(chain) => Some(!chain.start),
            Self::Multiple { conclusion, .. } | Self::Dynamic { conclusion, .. } => {
                Some(conclusion)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Basic {
    /// What is left of `base` lies in `cover`.
    Locked { base: Group, cover: Group },
    /// Two groups of two: a naked or hidden pair, or an X-Wing.
    Twins([Group; 2]),
}

/// A chain from `start` to its opposite, or with a `closing` a cycle back to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Chain {
    pub pass: Pass,
    pub start: Assertion,
    pub links: u16,
    pub closing: Option<Closing>,
}

/// How a cycle ends: its last "on" node, and the two edges from there to the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Closing {
    pub last: Id,
    pub edges: [Edge; 2],
}

/// The assumptions that a dynamic step follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    /// The opposite of the conclusion, which contradicts itself.
    Contradiction,
    /// One candidate, on and off.
    Both(Id),
    /// Each candidate of a group, on.
    Group(Group),
}

impl Split {
    /// Sudoku Explainer's preference among steps of one complexity; the lowest wins.
    #[inline]
    pub fn key(self) -> u8 {
        match self {
            Self::Both(_) => 1,
            Self::Group(group) if group.is_cell() => 5,
            Self::Group(_) => 6,
            Self::Contradiction => 7,
        }
    }
}

/// What a dynamic chain may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Depth {
    /// One digit's links alone.
    Nishio,
    /// Every link; from level 1 the basic patterns, and from level 2 inner chains.
    Level(u8),
}

/// Orders steps: by tier, then complexity, then key, then as they are found. The lowest wins.
///
/// The four are packed into one word, in 10, 26, 4 and 24 bits, since ranks are compared often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u64);

impl Rank {
    const WORST: Self = Self(u64::MAX);
    const MAX_COMPLEXITY: u32 = (1 << 26) - 1;

    /// A rank among steps of one base rating, for which complexity decides the rating.
    #[inline]
    pub fn new(complexity: u32, key: u8, found: usize) -> Self {
        let complexity = u64::from(complexity.min(Self::MAX_COMPLEXITY));
        Self(complexity << 28 | u64::from(key) << 24 | found as u64)
    }

    #[inline]
    pub fn found_later(self, by: usize) -> Self {
        Self(self.0 + by as u64)
    }

    /// The same rank among steps of several base ratings. An early step leads those of its rating.
    #[inline]
    pub fn in_tier(self, rating: Rating, is_early: bool) -> Self {
        Self(self.0 | u64::from(2 * rating.tenths() - u16::from(is_early)) << 54)
    }

    #[inline]
    pub fn complexity(self) -> u32 {
        (self.0 >> 28) as u32 & Self::MAX_COMPLEXITY
    }
}

/// Which steps a search must report.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Scope {
    #[default]
    Best,
    /// For each candidate that can be removed, the best step that removes it.
    EachRemoval,
}

/// Collects the steps of one search, keeping those that its scope asks for.
#[derive(Default)]
pub(super) struct Ranking<const W: usize> {
    scope: Scope,
    steps: Vec<RankedStep<W>>,
    /// The best rank for each candidate, or in [`Scope::Best`] the one best rank.
    best: Vec<Rank>,
    /// The places in `best` that an offer may have changed.
    contested: IdSet<W>,
}

impl<const W: usize> Ranking<W> {
    #[inline]
    pub fn reset(&mut self, scope: Scope, candidates: usize) {
        self.scope = scope;
        self.steps.clear();
        for id in std::mem::take(&mut self.contested) {
            self.best[id.index()] = Rank::WORST;
        }
        if self.best.len() <= candidates {
            self.best.resize(candidates + 1, Rank::WORST);
        }
        self.best[0] = Rank::WORST;
    }

    #[inline]
    pub fn scope(&self) -> Scope {
        self.scope
    }

    /// Whether a step of this rank could be kept, whatever it removes.
    #[inline]
    pub fn admits(&self, rank: Rank) -> bool {
        self.scope == Scope::EachRemoval || rank <= self.best[0]
    }

    /// Those of `removals` for which a step of this rank would be the best so far.
    #[inline(always)]
    pub fn wanted(&self, rank: Rank, mut removals: IdSet<W>) -> IdSet<W> {
        if self.scope == Scope::Best {
            return if self.admits(rank) { removals } else { IdSet::EMPTY };
        }
        for id in removals {
            if self.best[id.index()] < rank {
                removals.remove(id);
            }
        }
        removals
    }

    #[inline(always)]
    pub fn offer(&mut self, rank: Rank, removals: IdSet<W>, argument: Argument) {
        let mut is_kept = false;
        let mut compete = |best: &mut Rank| {
            is_kept |= rank <= *best;
            *best = rank.min(*best);
        };
        match self.scope {
            Scope::Best if removals.is_empty() => {}
            Scope::Best => compete(&mut self.best[0]),
            Scope::EachRemoval => {
                removals.iter().for_each(|id| compete(&mut self.best[id.index()]))
            }
        }
        if is_kept {
            if self.scope == Scope::EachRemoval {
                self.contested |= removals;
            }
            self.steps.push(RankedStep { rank, argument, removals, support: Support::default() });
        }
    }

    /// Puts the steps in order, settling equal ranks by `tie`, and drops those that lost.
    /// Where they may serve as inner steps, `support` is asked for what each relies on.
    #[inline(always)]
    pub fn finish(
        &mut self,
        tie: impl Fn(Argument, Argument) -> Ordering,
        mut support: impl FnMut(Argument) -> Support<W>,
    ) {
        let mut steps = std::mem::take(&mut self.steps);
        steps.retain(|step| !self.wanted(step.rank, step.removals).is_empty());
        steps
            .sort_unstable_by(|a, b| a.rank.cmp(&b.rank).then_with(|| tie(a.argument, b.argument)));
        if self.scope == Scope::Best {
            steps.truncate(1);
        } else {
            let mut removed = IdSet::EMPTY;
            steps.retain(|step| {
                let is_news = !(step.removals - removed).is_empty();
                removed |= step.removals;
                is_news
            });
            for step in &mut steps {
                step.support = support(step.argument);
            }
        }
        self.steps = steps;
    }

    /// Takes the finished steps of an earlier search as its own.
    pub fn restore(&mut self, steps: &[RankedStep<W>]) {
        self.steps.clear();
        self.steps.extend_from_slice(steps);
    }

    /// The steps kept, best first once the search has finished.
    #[inline]
    pub fn steps(&self) -> &[RankedStep<W>] {
        &self.steps
    }
}
