//! Dynamic forcing chains of every depth: each candidate is assumed on and off, and followed once.
//!
//! Say that r1c1=2 is assumed. At level 0 the trace places every single that follows, and ends when
//! none is left. At level 1 it then looks for a basic pattern that the assumption has brought about,
//! such as a naked pair, strikes what that strikes, and goes on with singles. From level 2 it may
//! also run a whole search for chains on the candidates that are left, which from level 4 is this
//! search again. So [`search`], [`Tracer::follow`] and [`search_inner`] call one another.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::ops::Range;

use super::chains::ChainKinds;
use super::multiple::Starts;
use super::ranking::{Depth, RankedStep, Ranking, Scope};
use super::trace::{InnerUse, Trace, TraceScan};
use super::{Context, basics, chains, multiple};
use crate::analysis::implication::{
    Assertion, Cause, Derivation, Graph, IdSet, Propagation, State,
};
use crate::analysis::templates::Stranded;
use crate::cpu::accelerated;
use crate::technique::{CONTINUE, Flow};

#[derive(Default)]
struct DynamicScratch<const W: usize> {
    tracer: Tracer<W>,
    /// For each candidate, its traces from off and from on.
    traces: Vec<[Trace<W>; 2]>,
    /// The inner steps that the step in hand has been charged for.
    paid: Vec<u64>,
    queue: Vec<Derivation>,
}

/// Breaks if the time runs out.
pub(super) fn search<const W: usize>(
    context: &Context<W>,
    source: &State<W>,
    depth: Depth,
    ranking: &mut Ranking<W>,
) -> Flow {
    let (graph, mut memory) = (context.graph, context.search.scratch::<DynamicScratch<W>>());
    let DynamicScratch { tracer, traces, paid, queue } = &mut *memory;
    traces.resize_with(traces.len().max(graph.len()), Default::default);
    accelerated!({
        let starts = if depth == Depth::Nishio { unexplored(context, source) } else { source.live };
        for id in starts {
            // Deeper levels ask before each inner search, and shallower ones end in no time.
            if depth == Depth::Level(1) {
                context.search.deadline.check()?;
            }
            for (trace, is_on) in traces[id.index()].iter_mut().zip([false, true]) {
                tracer.follow(context, source, depth, Assertion { id, is_on }, trace)?;
            }
        }
        let mut reader = TraceScan { graph, source, depth, traces, paid };
        for id in starts {
            reader.offer_from(id, ranking);
        }
        ranking.finish(
            |_, _| Ordering::Equal,
            #[inline(always)]
            |argument| reader.support(argument, queue),
        );
        CONTINUE
    })
}

/// A Nishio keeps to one digit. It needs a place that no template uses, and a digit that had no
/// Nishio has none until its places change.
fn unexplored<const W: usize>(context: &Context<W>, source: &State<W>) -> IdSet<W> {
    let digits = context.search.changed().digits() & context.search.derived::<Stranded>().digits();
    let starts = digits.iter().map(|digit| context.graph.of_digit(digit));
    starts.fold(IdSet::EMPTY, |all, some| all | some) & source.live
}

/// The memory in which traces are made.
#[derive(Default)]
pub(super) struct Tracer<const W: usize> {
    propagation: Propagation<W>,
    inner_steps: Ranking<W>,
}

impl<const W: usize> Tracer<W> {
    /// Follows `assumption` from `source` into `trace`. Breaks if the time runs out.
    #[inline(always)]
    pub fn follow(
        &mut self,
        context: &Context<W>,
        source: &State<W>,
        depth: Depth,
        assumption: Assertion,
        trace: &mut Trace<W>,
    ) -> Flow {
        let graph = context.graph;
        trace.inner.clear();
        trace.by_inner = IdSet::EMPTY;
        self.propagation.start(graph, source, assumption, depth == Depth::Nishio, &mut trace.nodes);
        loop {
            trace.clash = self.propagation.follow(graph, source, &mut trace.nodes).break_value();
            let (None, Depth::Level(level @ 1..)) = (trace.clash, depth) else { return CONTINUE };
            search_inner(context, source, self.propagation.state(), level, &mut self.inner_steps)?;
            if !self.use_inner_steps(graph, trace) {
                return CONTINUE;
            }
        }
    }

    /// Whether any of them turned something off.
    #[inline(always)]
    fn use_inner_steps(&mut self, graph: &Graph<W>, trace: &mut Trace<W>) -> bool {
        let (live, lost) = (self.propagation.state().live, trace.nodes.off);
        let used_before = trace.inner.len();
        for &step in self.inner_steps.steps() {
            let (parents, news) = (step.support.relies_on & lost, step.removals - trace.nodes.off);
            if !parents.is_empty() && !news.is_empty() {
                let (cause, ancestors) =
                    (Cause::Inner(trace.inner.len() as u16), trace.nodes.lineages(parents));
                self.propagation.turn_off(graph, news, cause, ancestors, &mut trace.nodes);
                trace.by_inner |= news;
                trace.inner.push(InnerUse { step, live, parents });
            }
        }
        trace.inner.len() > used_before
    }
}

/// What a chain may try when its links run out, beyond the basic patterns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum InnerSearch {
    Chains,
    Multiple,
    Dynamic(u8),
}

/// The inner searches of a level, in order.
///
/// Up to level 5 they are Sudoku Explainer's. From there each level may use all those three or
/// more below it, so that chains nest as deep as any position needs.
fn inner_searches(level: u8) -> impl Iterator<Item = InnerSearch> {
    let shallow: &[InnerSearch] = match level {
        0 | 1 => &[],
        2 => &[InnerSearch::Chains],
        3 => &[InnerSearch::Chains, InnerSearch::Multiple],
        _ => &[InnerSearch::Dynamic(0)],
    };
    shallow.iter().copied().chain((2..=level.saturating_sub(3)).map(InnerSearch::Dynamic))
}

/// Ranks all the steps of the first search that has one resting on what was lost since `source`.
fn search_inner<const W: usize>(
    context: &Context<W>,
    source: &State<W>,
    state: &State<W>,
    level: u8,
    ranking: &mut Ranking<W>,
) -> Flow {
    ranking.reset(Scope::EachRemoval, context.graph.len());
    basics::search(context, source, state, ranking);
    let lost = source.live - state.live;
    for method in inner_searches(level) {
        if ranking.steps().iter().any(|step| step.support.relies_on.intersects(lost)) {
            break;
        }
        context.search.deadline.check()?;
        let key = (method, state.live);
        if context.search.scratch::<Memo<W>>().recall(context, &key, ranking) {
            continue;
        }
        ranking.reset(Scope::EachRemoval, context.graph.len());
        match method {
            InnerSearch::Chains => chains::search(context, state, ChainKinds::ALL, ranking),
            InnerSearch::Multiple => multiple::search(context, state, Starts::EXPLAINER, ranking),
            InnerSearch::Dynamic(level) => search(context, state, Depth::Level(level), ranking)?,
        }
        // The basic patterns count the board's empty cells, which the key does not record.
        if !matches!(method, InnerSearch::Dynamic(1..)) {
            context.search.scratch::<Memo<W>>().remember(key, ranking.steps());
        }
    }
    CONTINUE
}

/// The results of inner searches. Different assumptions often leave the same candidates, and so
/// does one assumption before and after a step.
#[derive(Default)]
struct Memo<const W: usize> {
    edition: u64,
    results: HashMap<Key<W>, Range<usize>>,
    steps: Vec<RankedStep<W>>,
}

type Key<const W: usize> = (InnerSearch, IdSet<W>);

impl<const W: usize> Memo<W> {
    /// Past this size the memo starts afresh, which bounds a thread's memory.
    const MAX_BYTES: usize = 16 << 20;

    fn recall(&mut self, context: &Context<W>, key: &Key<W>, ranking: &mut Ranking<W>) -> bool {
        let bytes = size_of_val(&self.steps[..]) + self.results.len() * size_of::<Key<W>>();
        if self.edition != context.graph.edition() || bytes > Self::MAX_BYTES {
            self.edition = context.graph.edition();
            self.results.clear();
            self.steps.clear();
        }
        let range = self.results.get(key);
        range.inspect(|&range| ranking.restore(&self.steps[range.clone()])).is_some()
    }

    fn remember(&mut self, key: Key<W>, steps: &[RankedStep<W>]) {
        self.results.insert(key, self.steps.len()..self.steps.len() + steps.len());
        self.steps.extend_from_slice(steps);
    }
}
