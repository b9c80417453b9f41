//! Sudoku Explainer's static chains and cycles, read off the waves.

use std::cmp::Ordering;

use super::Context;
use super::ranking::{Argument, Chain, Closing, Rank, Ranking, Scope, Support};
use crate::analysis::implication::{
    Assertion, Edge, Graph, Group, GroupSet, Id, IdSet, Pass, State, Waves, cells_on_useful_cycles,
};
use crate::board::DigitSet;
use crate::cpu::accelerated;
use crate::step::Rating;

/// The waves of each pass, kept because the next search may be for the same candidates.
#[derive(Default)]
pub(super) struct Passes<const W: usize>([Waves<W>; 3]);

impl<const W: usize> Passes<W> {
    #[inline(always)]
    pub fn prepare(&mut self, graph: &Graph<W>, state: &State<W>, pass: Pass) -> &mut Waves<W> {
        self.prepare_within(graph, state, pass, pass.groups())
    }

    #[inline(always)]
    fn prepare_within(
        &mut self,
        graph: &Graph<W>,
        state: &State<W>,
        pass: Pass,
        groups: GroupSet,
    ) -> &mut Waves<W> {
        let waves = &mut self.0[pass as usize];
        waves.prepare(graph, state, groups);
        waves
    }
}

/// Which kinds of step are switched on.
#[derive(Clone, Copy)]
pub(super) struct ChainKinds {
    pub cycles: bool,
    pub x_chains: bool,
    pub xy_chains: bool,
    /// The digits that could have a chain or cycle by themselves.
    pub lone_digits: DigitSet,
}

impl ChainKinds {
    pub const ALL: Self =
        Self { cycles: true, x_chains: true, xy_chains: true, lone_digits: DigitSet::ALL };

    fn has_chains(self, pass: Pass) -> bool {
        match pass {
            Pass::X => self.x_chains,
            Pass::Y => false,
            Pass::Xy => self.xy_chains,
        }
    }
}

pub(super) fn rating(pass: Pass, is_cycle: bool, complexity: u32) -> Rating {
    let base = match (pass, is_cycle) {
        (Pass::Xy, _) => 70,
        (_, true) => 65,
        (_, false) => 66,
    };
    Rating::from_tenths(base).plus_length(complexity)
}

#[inline]
fn rank(pass: Pass, is_cycle: bool, complexity: usize, found: usize) -> Rank {
    let rating = rating(pass, is_cycle, complexity as u32);
    // In the reference's floating point, these two sums fall just short of their tenth.
    let is_early = pass == Pass::X && !is_cycle && matches!(rating.tenths(), 72 | 74);
    Rank::new(complexity as u32, 2 + pass as u8, found).in_tier(rating, is_early)
}

pub(super) fn search<const W: usize>(
    context: &Context<W>,
    state: &State<W>,
    kinds: ChainKinds,
    ranking: &mut Ranking<W>,
) {
    let (graph, mut passes) = (context.graph, context.search.scratch::<Passes<W>>());
    let passes = &mut *passes;
    accelerated!({
        let mut digits = kinds.lone_digits;
        // Most inner searches find nothing, and the widest pass alone shows that.
        if ranking.scope() == Scope::EachRemoval {
            let waves = passes.prepare(graph, state, Pass::Xy);
            waves.settle();
            let refuted = waves.refuted(waves.last());
            if refuted.is_empty() {
                return;
            }
            digits =
                digits.iter().filter(|&digit| refuted.intersects(graph.of_digit(digit))).collect();
        }
        for pass in [Pass::X, Pass::Y, Pass::Xy] {
            // The cheapest step that a wave can add is a cycle with as many strong links.
            let is_promising =
                |ranking: &Ranking<W>, wave| ranking.admits(rank(pass, true, 2 * wave, 0));
            let mut wave = 1;
            if !is_promising(ranking, wave) {
                continue;
            }
            let groups = match pass {
                Pass::X => digits.iter().fold(GroupSet::EMPTY, |all, it| all | Group::of_digit(it)),
                Pass::Y => cells_on_useful_cycles(graph, state),
                Pass::Xy => pass.groups(),
            };
            if groups.is_empty() {
                continue;
            }
            let waves = passes.prepare_within(graph, state, pass, groups);
            while is_promising(ranking, wave) && waves.reach(wave) {
                let reader = WaveScan { graph, state, waves, pass, wave };
                if kinds.has_chains(pass) {
                    reader.offer_chains(ranking);
                }
                if kinds.cycles && wave >= 2 {
                    reader.offer_cycles(ranking);
                }
                wave += 1;
            }
        }
        let edges = |chain: Chain| chain.edges(graph, &passes.0[chain.pass as usize]);
        ranking.finish(
            |a, b| match (a, b) {
                (Argument::Chain(a), Argument::Chain(b)) => edges(a).cmp(edges(b)),
                _ => Ordering::Equal,
            },
            |argument| match argument {
                Argument::Chain(chain) => chain.support(graph, edges(chain)),
                _ => Support::default(),
            },
        );
    });
}

/// Reads the steps that are new in one wave.
struct WaveScan<'a, const W: usize> {
    graph: &'a Graph<W>,
    state: &'a State<W>,
    waves: &'a Waves<W>,
    pass: Pass,
    wave: usize,
}

impl<const W: usize> WaveScan<'_, W> {
    /// Each start gives its cycles, then its chain from on, then its chain from off.
    const STEPS_A_START: usize = 3;

    #[inline(always)]
    fn offer_chains(&self, ranking: &mut Ranking<W>) {
        let Self { graph, state, waves, pass, wave } = *self;
        if waves.refuted(wave).is_empty() {
            return;
        }
        let mut offer = |start: Assertion, links: usize| {
            let found = Self::STEPS_A_START * start.id.index() + 2 - usize::from(start.is_on);
            let chain = Chain { pass, start, links: links as u16, closing: None };
            let rank = rank(pass, false, 2 * wave + 2, found);
            ranking.offer(rank, graph.removals(state, !start), Argument::Chain(chain));
        };
        for start in waves.refuted(wave) - waves.refuted(wave - 1) {
            offer(Assertion::on(start), wave);
        }
        // An end that is off turns a partner on. If that turns the end on, it is refuted too.
        let mut ends = IdSet::<W>::EMPTY;
        for partner in waves.refuted(wave) & waves.linked() {
            for Edge { node: end, .. } in waves.partners(partner) {
                if waves.on_by(wave, end.id).contains(partner) {
                    ends.insert(end.id);
                }
            }
        }
        for end in ends {
            let was_on_by = waves.on_by(wave - 1, end);
            if !waves.partners(end).any(|partner| was_on_by.contains(partner.node.id)) {
                offer(Assertion::off(end), wave + 1);
            }
        }
    }

    #[inline(always)]
    fn offer_cycles(&self, ranking: &mut Ranking<W>) {
        let Self { waves, pass, wave, .. } = *self;
        let first = rank(pass, true, 2 * wave, 0);
        let mut wanted = ranking.wanted(first, waves.refuted(wave));
        for &start in waves.ends() {
            let rank = first.found_later(Self::STEPS_A_START * start.index());
            if wanted.is_empty() || !ranking.admits(rank) {
                return;
            }
            // A candidate that a cycle removes sends it round both ways, so it turns each of the
            // cycle's candidates both on and off.
            if wanted.intersects(*waves.on_by(wave, start) & *waves.off_by(wave, start)) {
                wanted -= self.offer_cycles_from(start, rank, ranking);
            }
        }
    }

    /// Returns what the cycles remove between them.
    #[inline(always)]
    fn offer_cycles_from(&self, start: Id, rank: Rank, ranking: &mut Ranking<W>) -> IdSet<W> {
        let Self { graph, waves, pass, wave, .. } = *self;
        let (mut removed, mut tried) = (IdSet::EMPTY, IdSet::<W>::EMPTY);
        for Edge { side, node: Assertion { id: partner, .. } } in waves.partners(start) {
            if !waves.arriving(wave - 1, partner).contains(start) || tried.contains(partner) {
                continue;
            }
            tried |= graph.only(partner);
            for last in *waves.off_by(0, partner) & waves.linked() {
                let is_reached = |wave| waves.on_by(wave, last).contains(start);
                if last == start || !is_reached(wave - 1) || is_reached(wave - 2) {
                    continue;
                }
                let edges = [
                    Edge { side: graph.side_between(last, partner), node: Assertion::off(partner) },
                    Edge { side, node: Assertion::on(start) },
                ];
                let closing = Some(Closing { last, edges });
                let cycle =
                    Chain { pass, start: Assertion::on(start), links: wave as u16, closing };
                let removals = self.removals_of(cycle, partner);
                ranking.offer(rank, removals, Argument::Chain(cycle));
                removed |= removals;
            }
        }
        removed
    }

    /// Nothing, if the cycle has passed through its closing node `partner` before.
    #[inline(always)]
    fn removals_of(&self, cycle: Chain, partner: Id) -> IdSet<W> {
        let (mut seen, mut cells) = ([IdSet::EMPTY; 2], IdSet::EMPTY);
        let mut visits = 0;
        for Edge { node, .. } in cycle.edges(self.graph, self.waves) {
            visits += usize::from(node == Assertion::off(partner));
            seen[usize::from(node.is_on)] |= self.graph.rivals(node.id);
            cells |= self.graph.cell_mates(node.id);
        }
        if visits == 1 { (seen[0] & seen[1] & self.state.live) - cells } else { IdSet::EMPTY }
    }
}

impl Chain {
    /// Every edge after the start, given the waves of the chain's pass.
    #[inline]
    pub fn edges<'a, const W: usize>(
        self,
        graph: &'a Graph<W>,
        waves: &'a Waves<W>,
    ) -> impl Iterator<Item = Edge> + 'a {
        let (goal, links) = match self.closing {
            Some(closing) => (Assertion::on(closing.last), self.links - 1),
            None => (!self.start, self.links),
        };
        let route = waves.route(graph, self.start, goal, usize::from(links));
        route.chain(self.closing.into_iter().flat_map(|closing| closing.edges))
    }

    #[inline(always)]
    fn support<const W: usize>(
        self,
        graph: &Graph<W>,
        edges: impl Iterator<Item = Edge>,
    ) -> Support<W> {
        let mut support = Support::default();
        support.list(self.start);
        for Edge { side, node } in edges {
            support.list(node);
            if node.is_on || self.closing.is_some() {
                support.relies_on |= graph.members(graph.group(node.id, side));
            }
        }
        support
    }
}
