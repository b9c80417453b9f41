//! Forcing chains, and the plain chains of Sudoku Explainer that they nest.
//!
//! A rating depends on which step is taken first, so these searches keep to Sudoku Explainer's
//! order in both profiles. They work on numbered candidates and yield a small [`RankedStep`] a
//! step; only the step that is explained is rebuilt as a [`net::Net`] of cells and digits.
//!
//! Say that a cell is 2 or 7, and that either digit rules out r5c5=3. `multiple` or `dynamic` finds
//! that, and notes only the cell, the conclusion and a length. `ranking` keeps the best such step.
//! If it is to be explained, `rebuild` follows the two cases again, and `text`, `proof` and
//! `drawing` make its words, its proof and its picture from the net.

mod basics;
mod catalogue;
mod chains;
mod drawing;
mod dynamic;
mod multiple;
mod net;
#[cfg(test)]
mod plain;
mod proof;
mod ranking;
mod rebuild;
mod refute;
pub(super) mod smallest;
#[cfg(test)]
mod tests;
mod text;
mod trace;
mod words;

pub(crate) use catalogue::{
    CELL_FORCING_CHAIN, DYNAMIC_FORCING_CHAIN, DYNAMIC_FORCING_CHAIN_PLUS, NESTED_FORCING_CHAIN,
    NISHIO, REGION_FORCING_CHAIN,
};

use self::chains::ChainKinds;
use self::multiple::Starts;
use self::ranking::{Argument, Depth, RankedStep, Ranking, Scope};
use super::chains::{AIC, CONTINUOUS_LOOP, X_CHAIN, explain_plain, plain_subtype};
use super::prelude::*;
use crate::analysis::implication::{Assertion, Graph, Group, GroupSet, IdSet, Pass, State};
use crate::analysis::templates::Stranded;
use crate::cpu::accelerated;

/// Sudoku Explainer's chains and cycles.
pub(crate) fn find_chains(search: &Search, sink: &mut Sink) -> Flow {
    let kinds = ChainKinds {
        cycles: sink.allows(&CONTINUOUS_LOOP),
        x_chains: sink.allows(&X_CHAIN),
        xy_chains: sink.allows(&AIC),
        lone_digits: search.derived::<Stranded>().digits(),
    };
    find(search, sink, Method::Chains(kinds))
}

pub(crate) fn find_nishio(search: &Search, sink: &mut Sink) -> Flow {
    find(search, sink, Method::Dynamic(Depth::Nishio))
}

/// Cell and region forcing chains. Sudoku Explainer `SKIPS` some houses, as [`Starts`] says.
pub(crate) fn find_multiple<const SKIPS: bool>(search: &Search, sink: &mut Sink) -> Flow {
    let allowed = |technique, groups| if sink.allows(technique) { groups } else { GroupSet::EMPTY };
    let groups =
        allowed(&CELL_FORCING_CHAIN, Group::CELLS) | allowed(&REGION_FORCING_CHAIN, Group::HOUSES);
    find(search, sink, Method::Multiple(Starts { groups, skips_bivalue_first: SKIPS }))
}

pub(crate) fn find_dynamic<const LEVEL: u8>(search: &Search, sink: &mut Sink) -> Flow {
    find(search, sink, Method::Dynamic(Depth::Level(LEVEL)))
}

/// Level 5, and then each deeper one until there is a step.
pub(crate) fn find_deepest(search: &Search, sink: &mut Sink) -> Flow {
    // Links do not see a single that was there before the assumption, so with singles switched off
    // no depth need ever be enough. Otherwise each nested assumption fills a cell, which ends it.
    let board = search.board;
    let has_single = !board.cells_with(1).is_empty() || board.lone_places().next().is_some();
    let deepest = if has_single { 5 } else { 4 + 3 * board.empty_cells().len() as u8 };
    for level in 5..=deepest {
        find(search, sink, Method::Dynamic(Depth::Level(level)))?;
        if sink.has_taken() {
            break;
        }
    }
    CONTINUE
}

#[derive(Clone, Copy)]
enum Method {
    Chains(ChainKinds),
    Multiple(Starts),
    Dynamic(Depth),
    /// One dynamic chain, from this supposition.
    Refutation(Depth, Fact),
}

/// What every level of one search shares.
struct Context<'a, const W: usize> {
    graph: &'a Graph<W>,
    search: &'a Search<'a>,
}

fn find(search: &Search, sink: &mut Sink, method: Method) -> Flow {
    if search.board.live().len() <= IdSet::<4>::CAPACITY {
        find_in_width::<4>(search, sink, method)
    } else {
        find_in_width::<12>(search, sink, method)
    }
}

fn find_in_width<const W: usize>(search: &Search, sink: &mut Sink, method: Method) -> Flow {
    let (mut graph, mut ranking) = (search.scratch::<Graph<W>>(), search.scratch::<Ranking<W>>());
    let state = accelerated!(graph.state_of(search.board));
    let context = Context { graph: &graph, search };
    ranking.reset(if sink.wants_all() { Scope::EachRemoval } else { Scope::Best }, graph.len());
    match method {
        Method::Chains(kinds) => chains::search(&context, &state, kinds, &mut ranking),
        Method::Multiple(starts) => multiple::search(&context, &state, starts, &mut ranking),
        Method::Dynamic(depth) => dynamic::search(&context, &state, depth, &mut ranking)?,
        Method::Refutation(depth, supposed) => {
            refute::search(&context, &state, depth, supposed, &mut ranking)?
        }
    }
    for deduction in ranking.steps() {
        search.deadline.check()?;
        let found = ForcingPattern { context: &context, state: &state, deduction };
        if let Some((technique, rating)) = found.technique() {
            sink.offer_rated(technique, rating, found.effect(), &found)?;
        }
    }
    CONTINUE
}

/// A deduction, with what it takes to explain it.
struct ForcingPattern<'a, const W: usize> {
    context: &'a Context<'a, W>,
    state: &'a State<W>,
    deduction: &'a RankedStep<W>,
}

impl<const W: usize> ForcingPattern<'_, W> {
    fn technique(&self) -> Option<(&'static Technique, Rating)> {
        let complexity = self.deduction.rank.complexity();
        let (technique, rating) = match self.deduction.argument {
            Argument::Basic(_) => return None,
            Argument::Chain(chain) => {
                let technique = match (chain.closing, chain.pass) {
                    (Some(_), _) => &CONTINUOUS_LOOP,
                    (None, Pass::X) => &X_CHAIN,
                    (None, _) => &AIC,
                };
                return Some((
                    technique,
                    chains::rating(chain.pass, chain.closing.is_some(), complexity),
                ));
            }
            Argument::Multiple { group, .. } if group.is_cell() => {
                (&CELL_FORCING_CHAIN, CELL_FORCING_CHAIN.rating)
            }
            Argument::Multiple { .. } => (&REGION_FORCING_CHAIN, REGION_FORCING_CHAIN.rating),
            Argument::Dynamic { depth, .. } => match depth {
                Depth::Nishio => (&NISHIO, NISHIO.rating),
                Depth::Level(level) => catalogue::of_level(level.into()),
            },
        };
        Some((technique, rating.plus_length(complexity)))
    }

    fn effect(&self) -> Effect {
        let graph = self.context.graph;
        match self.deduction.argument.conclusion() {
            Some(Assertion { id, is_on: true }) => Effect::Place(graph.candidate(id)),
            _ => graph.candidates(self.deduction.removals).into(),
        }
    }
}

impl<const W: usize> Pattern for ForcingPattern<'_, W> {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        // A step that was found in time is explained in full.
        let search = Search { deadline: Default::default(), ..*self.context.search };
        let context = Context { search: &search, ..*self.context };
        let rebuilder = rebuild::Rebuilder { context: &context, root: self.state.live };
        let argument = rebuilder.argument(self.state, self.deduction.argument);
        let proof = proof::prove(board, &argument, effect);
        match (self.deduction.argument, argument) {
            (Argument::Chain(chain), _) => {
                let nodes = rebuilder.chain_candidates(self.state, chain);
                Reason { proof, ..explain_plain(board, effect, &nodes, chain.closing.is_some()) }
            }
            (_, net::Reasoning::Net(net)) => text::tell(board, &net, proof),
            _ => unreachable!("a basic pattern is only ever an inner step"),
        }
    }

    fn subtype(&self, board: &Board, _: &Effect) -> Option<&'static Subtype> {
        let Argument::Chain(chain) = self.deduction.argument else { return None };
        let rebuilder = rebuild::Rebuilder { context: self.context, root: self.state.live };
        let nodes = rebuilder.chain_candidates(self.state, chain);
        plain_subtype(board, &nodes, chain.closing.is_some())
    }
}
