//! Cell and region forcing chains: what every candidate of a group leads to, by static links.
//!
//! The search reads the waves, and so does not stop at a contradiction as Sudoku Explainer would.
//! It runs after the plain chains have failed, when there is none to stop at.

use std::cmp::Ordering;

use super::Context;
use super::chains::Passes;
use super::ranking::{Argument, Rank, Ranking, Split, Support};
use crate::analysis::implication::{
    Assertion, Edge, Graph, Group, GroupSet, Id, IdSet, Pass, Side, State, Waves,
};
use crate::cpu::accelerated;

/// Which groups to start from.
#[derive(Clone, Copy)]
pub(super) struct Starts {
    pub groups: GroupSet,
    /// Sudoku Explainer passes over a house whose first place is in a cell with two candidates.
    pub skips_bivalue_first: bool,
}

impl Starts {
    pub const EXPLAINER: Self = Self { groups: GroupSet::FULL, skips_bivalue_first: true };
}

#[derive(Default)]
struct MultipleScratch<const W: usize> {
    /// For each group, what follows from some of its candidates being off, and from two of them.
    by_group: Vec<[IdSet<W>; 2]>,
    /// For each group, what all of its candidates turn off.
    common: Vec<IdSet<W>>,
    /// For the candidates that have been `measured`, what each turns off wave by wave.
    by_wave: Vec<IdSet<W>>,
    measured: IdSet<W>,
}

pub(super) fn search<const W: usize>(
    context: &Context<W>,
    state: &State<W>,
    starts: Starts,
    ranking: &mut Ranking<W>,
) {
    let graph = context.graph;
    let (mut passes, mut tables) =
        (context.search.scratch::<Passes<W>>(), context.search.scratch::<MultipleScratch<W>>());
    let (passes, tables) = (&mut *passes, &mut *tables);
    accelerated!({
        let waves = passes.prepare(graph, state, Pass::Xy);
        waves.settle();
        let branches = Branches { graph, state, waves };
        tables.intersect(&branches);
        for group in
            state.groups_where(Group::ALL, |slots| slots.rest().has_several()) & starts.groups
        {
            if tables.common[group.index()].is_empty() {
                continue;
            }
            let Some(first) = graph.live_members(state, group).next() else { continue };
            if !(starts.skips_bivalue_first
                && state.slots(graph.group(first, Side::Cell)).is_pair())
            {
                tables.offer(&branches, group, first, ranking);
            }
        }
        let route = |start, goal| {
            waves.route(graph, Assertion::on(start), goal, tables.links(waves, start, goal))
        };
        ranking.finish(
            |a, b| match (a, b) {
                (
                    Argument::Multiple { group, conclusion: a },
                    Argument::Multiple { conclusion: b, .. },
                ) => {
                    let first = graph.live_members(state, group).next().unwrap_or_default();
                    let by_distance =
                        tables.links(waves, first, a).cmp(&tables.links(waves, first, b));
                    by_distance.then_with(|| route(first, a).cmp(route(first, b)))
                }
                _ => Ordering::Equal,
            },
            #[inline(always)]
            |argument| {
                let mut support = Support::default();
                let Argument::Multiple { group, conclusion } = argument else { return support };
                support.relies_on = graph.members(group);
                for start in graph.live_members(state, group) {
                    support.list(Assertion::on(start));
                    for Edge { side, node } in route(start, conclusion) {
                        support.list(node);
                        if node.is_on {
                            support.relies_on |= graph.members(graph.group(node.id, side));
                        }
                    }
                    support.end_branch();
                }
                support
            },
        );
    });
}

/// The edges from `start` being on to `goal`, given settled waves.
pub(super) fn branch<const W: usize>(
    graph: &Graph<W>,
    state: &State<W>,
    waves: &Waves<W>,
    start: Id,
    goal: Assertion,
) -> Vec<Edge> {
    let mut tables = MultipleScratch::default();
    tables.measure(&Branches { graph, state, waves }, start);
    waves.route(graph, Assertion::on(start), goal, tables.links(waves, start, goal)).collect()
}

struct Branches<'a, const W: usize> {
    graph: &'a Graph<W>,
    state: &'a State<W>,
    waves: &'a Waves<W>,
}

impl<const W: usize> MultipleScratch<W> {
    #[inline(always)]
    fn intersect(&mut self, &Branches { graph, state, waves }: &Branches<W>) {
        self.measured = IdSet::EMPTY;
        self.by_group.clear();
        self.by_group.resize(Group::COUNT, [IdSet::EMPTY; 2]);
        for &end in waves.ends() {
            let onward = *waves.on_by(waves.last(), end);
            for side in Side::ALL {
                let [once, twice] = &mut self.by_group[graph.group(end, side).index()];
                *twice |= *once & onward;
                *once |= onward;
            }
        }
        self.common.clear();
        self.common.resize(Group::COUNT, state.live);
        for id in state.live {
            let is_end = waves.linked().contains(id);
            let own = if is_end { *waves.on_by(waves.last(), id) } else { IdSet::EMPTY };
            let mut turns_off = graph.rivals(id);
            for side in Side::ALL {
                let [once, twice] = self.by_group[graph.group(id, side).index()];
                turns_off |= twice | (once - own);
            }
            for side in Side::ALL {
                self.common[graph.group(id, side).index()] &= turns_off;
            }
        }
    }

    #[inline(always)]
    fn measure(&mut self, &Branches { graph, state, waves }: &Branches<W>, start: Id) {
        if self.measured.contains(start) {
            return;
        }
        self.measured.insert(start);
        let count = waves.last() + 1;
        self.by_wave.resize(self.by_wave.len().max(graph.len() * count), IdSet::EMPTY);
        let row = &mut self.by_wave[start.index() * count..][..count];
        row.fill(graph.rivals(start) & state.live);
        for end in graph.rivals(start) & waves.linked() {
            for (wave, turned_off) in row.iter_mut().enumerate() {
                *turned_off |= *waves.on_by(wave, end);
            }
        }
    }

    /// The strong links on the shortest way from a measured `start` to `goal`.
    #[inline(always)]
    fn links(&self, waves: &Waves<W>, start: Id, goal: Assertion) -> usize {
        let count = waves.last() + 1;
        // The sets only grow, so counting the waves that fall short needs no branch.
        if goal.is_on {
            (0..count).filter(|&wave| !waves.leads_to(start, goal, wave)).count()
        } else {
            let row = &self.by_wave[start.index() * count..][..count];
            row.iter().filter(|turned_off| !turned_off.contains(goal.id)).count()
        }
    }

    #[inline(always)]
    fn offer(&mut self, branches: &Branches<W>, group: Group, first: Id, ranking: &mut Ranking<W>) {
        let Branches { graph, state, waves } = *branches;
        let (starts, common) = (graph.members(group) & state.live, self.common[group.index()]);
        for start in graph.live_members(state, group) {
            self.measure(branches, start);
        }
        let mut offer = |conclusion: Assertion| {
            let mut complexity = 0;
            for start in graph.live_members(state, group) {
                complexity +=
                    2 * self.links(waves, start, conclusion) + 2 - usize::from(conclusion.is_on);
            }
            let found =
                (4 * first.index() + group.side() as usize) * 2 + usize::from(!conclusion.is_on);
            let rank = Rank::new(complexity as u32, Split::Group(group).key(), found);
            ranking.offer(
                rank,
                graph.removals(state, conclusion),
                Argument::Multiple { group, conclusion },
            );
        };
        // A candidate is on in every branch only if the partner that turns it on is off in all.
        let mut suspects = IdSet::EMPTY;
        for end in common & waves.linked() {
            suspects |= graph.rivals(end);
        }
        for end in suspects & waves.linked() {
            if (starts - *waves.on_by(waves.last(), end) - graph.only(end)).is_empty() {
                offer(Assertion::on(end));
            }
        }
        for id in common {
            offer(Assertion::off(id));
        }
    }
}
