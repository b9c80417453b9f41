//! What was derived from one assumption, and the steps that can be read from such traces.
//!
//! A trace that ends in a clash refutes its assumption. Otherwise traces are compared: if r1c1 is
//! 2 or 7, and the traces of both have r5c5≠3, then r5c5 is not 3.

use arrayvec::ArrayVec;

use super::ranking::{Argument, Depth, Rank, RankedStep, Ranking, Split, Support};
use crate::analysis::implication::{
    Assertion, Cause, Consequences, Derivation, Graph, Id, IdSet, Side, State,
};

/// An inner step, as it was used in a trace.
#[derive(Clone, Copy)]
pub(super) struct InnerUse<const W: usize> {
    pub step: RankedStep<W>,
    /// The candidates that were undecided when it was found.
    pub live: IdSet<W>,
    /// The "off" nodes that it rests on.
    pub parents: IdSet<W>,
}

#[derive(Default)]
pub(super) struct Trace<const W: usize> {
    pub nodes: Consequences<W>,
    /// The node that contradicted one derived before, and ended the trace.
    pub clash: Option<Derivation>,
    pub inner: Vec<InnerUse<W>>,
    /// The nodes that an inner step turned off.
    pub by_inner: IdSet<W>,
}

impl<const W: usize> Trace<W> {
    /// Where this branch of a step ends: in the conclusion, or in a candidate both on and off.
    #[inline]
    pub fn ends(&self, split: Split, conclusion: Assertion) -> ArrayVec<Derivation, 2> {
        match self.clash.filter(|_| split == Split::Contradiction) {
            Some(clash) if clash.node().is_on => [clash, self.nodes.derivation(clash.id)].into(),
            Some(clash) => [self.nodes.derivation(clash.id), clash].into(),
            None => std::iter::once(self.nodes.derivation(conclusion.id)).collect(),
        }
    }

    /// The complexity of the contradiction `clash`, inner steps included.
    #[inline(always)]
    pub fn complexity(
        &self,
        graph: &Graph<W>,
        source: &State<W>,
        clash: Derivation,
        paid: &mut Vec<u64>,
    ) -> u32 {
        let (known, new) =
            (self.nodes.lineage(clash.id), self.nodes.ancestors(graph, source, clash));
        paid.clear();
        known.len() + new.len() + 1 + self.inner_complexity(known | new, paid)
    }

    /// The complexity of the inner steps behind `nodes`, but for those already `paid` for.
    #[inline(always)]
    pub fn inner_complexity(&self, nodes: IdSet<W>, paid: &mut Vec<u64>) -> u32 {
        let mut complexity = 0;
        for id in nodes & self.by_inner {
            let Cause::Inner(number) = self.nodes.derivation(id).cause else { continue };
            let step = &self.inner[usize::from(number)].step;
            if !paid.contains(&step.support.identity) {
                paid.push(step.support.identity);
                complexity += step.rank.complexity();
            }
        }
        complexity
    }

    /// Adds the branch that ends in `last` to `support`, breadth first through the parents.
    #[inline(always)]
    pub fn describe(
        &self,
        graph: &Graph<W>,
        source: &State<W>,
        last: Derivation,
        support: &mut Support<W>,
        queue: &mut Vec<Derivation>,
    ) {
        let (mut queued, mut next) = (IdSet::<W>::EMPTY, 0);
        queue.clear();
        queue.push(last);
        while let Some(&derivation) = queue.get(next) {
            next += 1;
            support.list(derivation.node());
            let mut visit = |parent: Id| {
                if parent != derivation.id && !queued.contains(parent) {
                    queued.insert(parent);
                    queue.push(self.nodes.derivation(parent));
                }
            };
            match derivation.cause {
                Cause::AssumedOn | Cause::AssumedOff => {}
                Cause::Rival(parent) => visit(parent),
                Cause::Last { group, served } => {
                    support.relies_on |= graph.members(group);
                    visit(served);
                    graph.live_members(source, group).for_each(visit);
                }
                Cause::Inner(number) => {
                    let inner = &self.inner[usize::from(number)];
                    support.relies_on |= inner.step.support.relies_on;
                    inner.parents.iter().for_each(visit);
                }
            }
        }
        support.end_branch();
    }
}

impl Split {
    /// The assumption of each branch, in order.
    #[inline(always)]
    pub fn assumptions<const W: usize>(
        self,
        graph: &Graph<W>,
        source: &State<W>,
        conclusion: Assertion,
    ) -> ArrayVec<Assertion, 9> {
        let mut assumptions = ArrayVec::new();
        match self {
            Self::Contradiction => assumptions.push(!conclusion),
            Self::Both(id) => assumptions.extend([Assertion::on(id), Assertion::off(id)]),
            Self::Group(group) => {
                assumptions.extend(graph.live_members(source, group).map(Assertion::on))
            }
        }
        assumptions
    }
}

/// Reads the steps from the traces of all candidates.
pub(super) struct TraceScan<'a, const W: usize> {
    pub graph: &'a Graph<W>,
    pub source: &'a State<W>,
    pub depth: Depth,
    pub traces: &'a [[Trace<W>; 2]],
    pub paid: &'a mut Vec<u64>,
}

impl<'a, const W: usize> TraceScan<'a, W> {
    #[inline]
    fn trace(&self, assumption: Assertion) -> &'a Trace<W> {
        &self.traces[assumption.id.index()][usize::from(assumption.is_on)]
    }

    /// Offers the steps that start from `id`, or from a group in which it comes first.
    #[inline(always)]
    pub fn offer_from(&mut self, id: Id, ranking: &mut Ranking<W>) {
        let (graph, source) = (self.graph, self.source);
        let in_cell = source.slots(graph.group(id, Side::Cell));
        if !in_cell.has_several() {
            return;
        }
        for assumption in [Assertion::on(id), Assertion::off(id)] {
            if let Some(clash) = self.trace(assumption).clash {
                self.offer_contradiction(assumption, clash, ranking);
            }
        }
        if self.depth == Depth::Nishio {
            return;
        }
        if !in_cell.is_pair() {
            self.offer_common(Split::Both(id), id.index(), ranking);
        }
        for side in Side::ALL {
            let group = graph.group(id, side);
            if source.slots(group).has_several()
                && graph.live_members(source, group).next() == Some(id)
            {
                self.offer_common(Split::Group(group), 4 * id.index() + side as usize, ranking);
            }
        }
    }

    #[inline(always)]
    fn offer_contradiction(
        &mut self,
        assumption: Assertion,
        clash: Derivation,
        ranking: &mut Ranking<W>,
    ) {
        let complexity =
            self.trace(assumption).complexity(self.graph, self.source, clash, self.paid);
        let found = 2 * assumption.id.index() + usize::from(!assumption.is_on);
        self.offer(Split::Contradiction, !assumption, complexity, found, ranking);
    }

    /// Offers each node that every branch of `split` derives. `turn` orders the splits.
    #[inline(always)]
    fn offer_common(&mut self, split: Split, turn: usize, ranking: &mut Ranking<W>) {
        let assumptions = split.assumptions(self.graph, self.source, Assertion::on(Id::default()));
        let (mut on, mut off) = (IdSet::FULL, IdSet::FULL);
        for &assumption in &assumptions {
            on &= self.trace(assumption).nodes.on;
            off &= self.trace(assumption).nodes.off;
        }
        if (on | off).is_empty() {
            return;
        }
        for id in on | off {
            let conclusion = Assertion { id, is_on: on.contains(id) };
            let mut complexity = 0;
            for &assumption in &assumptions {
                complexity += self.trace(assumption).nodes.size(conclusion);
            }
            if !ranking.admits(Rank::new(complexity, 0, 0)) {
                continue;
            }
            if matches!(self.depth, Depth::Level(2..)) {
                self.paid.clear();
                for &assumption in &assumptions {
                    let trace = self.trace(assumption);
                    complexity += trace.inner_complexity(trace.nodes.lineage(id), self.paid);
                }
            }
            // "On" nodes come first, and each kind in the order of the first branch.
            let kind = 2 * turn + usize::from(!conclusion.is_on);
            let found = kind << 10 | self.trace(assumptions[0]).nodes.place(id);
            self.offer(split, conclusion, complexity, found, ranking);
        }
    }

    #[inline]
    fn offer(
        &self,
        split: Split,
        conclusion: Assertion,
        complexity: u32,
        found: usize,
        ranking: &mut Ranking<W>,
    ) {
        let argument = Argument::Dynamic { depth: self.depth, split, conclusion };
        let removals = self.graph.removals(self.source, conclusion);
        ranking.offer(Rank::new(complexity, split.key(), found), removals, argument);
    }

    #[inline(always)]
    pub fn support(&self, argument: Argument, queue: &mut Vec<Derivation>) -> Support<W> {
        let mut support = Support::default();
        let Argument::Dynamic { split, conclusion, .. } = argument else { return support };
        if let Split::Group(group) = split {
            support.relies_on = self.graph.members(group);
        }
        for assumption in split.assumptions(self.graph, self.source, conclusion) {
            let trace = self.trace(assumption);
            for last in trace.ends(split, conclusion) {
                trace.describe(self.graph, self.source, last, &mut support, queue);
            }
        }
        support
    }
}
