//! Turns a deduction back into its cases, by following just those again.

use std::rc::Rc;

use super::chains::Passes;
use super::dynamic::Tracer;
use super::net::{Case, Ground, Inference, Inner, Net, Reasoning};
use super::ranking::{Argument, Basic, Chain, Depth, Split};
use super::trace::{InnerUse, Trace};
use super::{Context, multiple};
use crate::analysis::implication::{Assertion, Cause, Derivation, Edge, Group, IdSet, Pass, State};
use crate::technique::prelude::*;

pub(super) struct Rebuilder<'a, const W: usize> {
    pub context: &'a Context<'a, W>,
    /// The candidates on the board itself.
    pub root: IdSet<W>,
}

impl<const W: usize> Rebuilder<'_, W> {
    pub fn argument(&self, state: &State<W>, argument: Argument) -> Reasoning {
        let graph = self.context.graph;
        let net = |group: Option<Group>, cases, conclusion| {
            Reasoning::Net(Net {
                truth: group.map(Group::truth),
                cases,
                conclusion: self.fact(conclusion),
            })
        };
        match argument {
            Argument::Basic(Basic::Locked { base, cover }) => {
                Reasoning::Locked { base: base.truth(), cover: cover.truth() }
            }
            Argument::Basic(Basic::Twins(groups)) => {
                let members = (graph.members(groups[0]) | graph.members(groups[1])) & state.live;
                Reasoning::Twins {
                    truths: groups.map(Group::truth),
                    members: self.candidates(members),
                }
            }
            Argument::Chain(chain) if chain.closing.is_some() => {
                let edges = self.edges(state, chain);
                let link = |&[off, on]: &[Edge; 2]| {
                    let ends = [off, on].map(|edge| graph.candidate(edge.node.id));
                    (graph.group(on.node.id, on.side).truth(), ends)
                };
                Reasoning::Loop(edges.as_chunks().0.iter().map(link).collect())
            }
            Argument::Chain(chain) => net(
                None,
                vec![self.static_case(chain.start, &self.edges(state, chain))],
                !chain.start,
            ),
            Argument::Multiple { group, conclusion } => {
                let mut passes = self.context.search.scratch::<Passes<W>>();
                let waves = passes.prepare(graph, state, Pass::Xy);
                waves.settle();
                let case = |start| {
                    let edges = multiple::branch(graph, state, waves, start, conclusion);
                    self.static_case(Assertion::on(start), &edges)
                };
                net(Some(group), graph.live_members(state, group).map(case).collect(), conclusion)
            }
            Argument::Dynamic { depth, split, conclusion } => {
                let assumptions = split.assumptions(graph, state, conclusion);
                let case = |&start| self.dynamic_case(state, depth, start, split, conclusion);
                let group = if let Split::Group(group) = split { Some(group) } else { None };
                net(group, assumptions.iter().map(case).collect(), conclusion)
            }
        }
    }

    /// The candidates of a chain or cycle, from the start of one strong link to the end of another.
    pub fn chain_candidates(&self, state: &State<W>, chain: Chain) -> Vec<Candidate> {
        let mut nodes: Vec<Assertion> =
            self.edges(state, chain).iter().map(|edge| edge.node).collect();
        if !chain.start.is_on {
            nodes.insert(0, chain.start);
        } else if chain.closing.is_none() {
            nodes.pop();
        }
        nodes.into_iter().map(|node| self.fact(node).candidate).collect()
    }

    fn edges(&self, state: &State<W>, chain: Chain) -> Vec<Edge> {
        let mut passes = self.context.search.scratch::<Passes<W>>();
        let waves = passes.prepare(self.context.graph, state, chain.pass);
        waves.reach(usize::from(chain.links));
        chain.edges(self.context.graph, waves).collect()
    }

    fn static_case(&self, start: Assertion, edges: &[Edge]) -> Case {
        let mut case = vec![Inference { fact: self.fact(start), ground: Ground::Assumed }];
        for &Edge { side, node } in edges {
            let ground = match node.is_on {
                true => Ground::Last(self.context.graph.group(node.id, side).truth()),
                false => Ground::Rival(case[case.len() - 1].fact.candidate),
            };
            case.push(Inference { fact: self.fact(node), ground });
        }
        case
    }

    fn dynamic_case(
        &self,
        source: &State<W>,
        depth: Depth,
        start: Assertion,
        split: Split,
        conclusion: Assertion,
    ) -> Case {
        let (graph, mut trace) = (self.context.graph, Trace::default());
        let _ = self.context.search.scratch::<Tracer<W>>().follow(
            self.context,
            source,
            depth,
            start,
            &mut trace,
        );
        let clash = trace.clash.filter(|_| split == Split::Contradiction);
        let needed = match clash {
            Some(clash) => {
                trace.nodes.lineage(clash.id) | trace.nodes.ancestors(graph, source, clash)
            }
            None => trace.nodes.lineage(conclusion.id),
        };
        let mut inner_steps = vec![None; trace.inner.len()];
        let inference = |derivation: Derivation| {
            let ground = match derivation.cause {
                Cause::AssumedOn | Cause::AssumedOff => Ground::Assumed,
                Cause::Rival(rival) => Ground::Rival(graph.candidate(rival)),
                Cause::Last { group, .. } => Ground::Last(group.truth()),
                Cause::Inner(number) => {
                    let number = usize::from(number);
                    let rebuilt = inner_steps[number]
                        .get_or_insert_with(|| self.inner(&trace.inner[number], needed));
                    Ground::Inner(Rc::clone(rebuilt))
                }
            };
            Inference { fact: self.fact(derivation.node()), ground }
        };
        trace.nodes.derivations_of(needed).chain(clash).map(inference).collect()
    }

    /// An inner step, showing only those of its removals that are `needed`.
    fn inner(&self, InnerUse { step, live, .. }: &InnerUse<W>, needed: IdSet<W>) -> Rc<Inner> {
        let shows = match step.argument.conclusion() {
            Some(conclusion) => vec![self.fact(conclusion)],
            None => self.candidates(step.removals & needed).into_iter().map(Fact::off).collect(),
        };
        let premises = self.candidates((step.support.relies_on & self.root) - *live);
        let reasoning = self.argument(&self.context.graph.state_with(*live), step.argument);
        Rc::new(Inner { premises, reasoning, shows })
    }

    fn fact(&self, Assertion { id, is_on }: Assertion) -> Fact {
        Fact { candidate: self.context.graph.candidate(id), holds: is_on }
    }

    fn candidates(&self, ids: IdSet<W>) -> Vec<Candidate> {
        ids.iter().map(|id| self.context.graph.candidate(id)).collect()
    }
}
