//! A chain from one chosen supposition to a contradiction.

use std::cmp::Ordering;

use super::dynamic::Tracer;
use super::ranking::{Argument, Depth, Rank, Ranking, Split, Support};
use super::smallest::variant;
use super::trace::Trace;
use super::{
    Context, DYNAMIC_FORCING_CHAIN, DYNAMIC_FORCING_CHAIN_PLUS, Method, NESTED_FORCING_CHAIN,
    NISHIO, find,
};
use crate::analysis::implication::{Assertion, State};
use crate::technique::prelude::*;

impl Search<'_> {
    /// Offers the shallowest chain by which `supposed` contradicts itself, if the sink wants any.
    pub(crate) fn find_refutation(&self, sink: &mut Sink, supposed: Fact) -> Flow {
        if !self.board.is_classic() {
            return if supposed.holds {
                variant::find_against(self, sink, supposed.candidate)
            } else {
                CONTINUE
            };
        }
        for (technique, depth) in [
            (&NISHIO, Depth::Nishio),
            (&DYNAMIC_FORCING_CHAIN, Depth::Level(0)),
            (&DYNAMIC_FORCING_CHAIN_PLUS, Depth::Level(1)),
            (&NESTED_FORCING_CHAIN, Depth::Level(2)),
        ] {
            if !sink.has_taken() && sink.wants(technique, technique.rating) {
                find(self, sink, Method::Refutation(depth, supposed))?;
            }
        }
        CONTINUE
    }
}

/// Breaks if the time runs out.
pub(super) fn search<const W: usize>(
    context: &Context<W>,
    source: &State<W>,
    depth: Depth,
    supposed: Fact,
    ranking: &mut Ranking<W>,
) -> Flow {
    let graph = context.graph;
    let Some(id) = source.live.iter().find(|&id| graph.candidate(id) == supposed.candidate) else {
        return CONTINUE;
    };
    let (assumption, mut trace) = (Assertion { id, is_on: supposed.holds }, Trace::default());
    context.search.scratch::<Tracer<W>>().follow(context, source, depth, assumption, &mut trace)?;
    let Some(clash) = trace.clash else { return CONTINUE };
    let complexity = trace.complexity(graph, source, clash, &mut Vec::new());
    let (split, conclusion) = (Split::Contradiction, !assumption);
    let argument = Argument::Dynamic { depth, split, conclusion };
    ranking.offer(Rank::new(complexity, 0, 0), graph.removals(source, conclusion), argument);
    ranking.finish(|_, _| Ordering::Equal, |_| Support::default());
    CONTINUE
}
