//! The plain twin of the fast searches: Sudoku Explainer's rules, followed one node at a time.

use std::collections::{BTreeSet, VecDeque};

use crate::sort::CompactSort;
use crate::technique::prelude::*;

/// A step, with the fields in the order that ranks it. Equal steps rank as they were found.
struct Ranked {
    /// Twice the rating in tenths, less one for a step that leads those of its rating.
    tier: u16,
    complexity: usize,
    key: u8,
    effect: Effect,
}

/// The steps in their ranked order, less those that remove nothing new.
fn ranked(board: &Board, mut steps: Vec<Ranked>) -> Vec<(Rating, Effect)> {
    steps.compact_sort_by_key(|step| (step.tier, step.complexity, step.key));
    let mut removed = CandidateSet::EMPTY;
    steps.retain(|step| {
        let removals = match step.effect {
            Effect::Place(placed) => board.select(placed.cell, !DigitSet::of(placed.digit)),
            Effect::Eliminate(removals) => removals,
        };
        let is_news = !(removals - removed).is_empty();
        removed |= removals;
        is_news
    });
    steps.iter().map(|step| (Rating::from_tenths(step.tier.div_ceil(2)), step.effect)).collect()
}

fn step(base: u16, complexity: usize, key: u8, effect: impl Into<Effect>) -> Ranked {
    let tier = 2 * Rating::from_tenths(base).plus_length(complexity as u32).tenths();
    Ranked { tier, complexity, key, effect: effect.into() }
}

#[derive(Clone, Copy)]
struct Links {
    in_cells: bool,
    strong_in_houses: bool,
}

const X: Links = Links { in_cells: false, strong_in_houses: true };
const Y: Links = Links { in_cells: true, strong_in_houses: false };
const XY: Links = Links { in_cells: true, strong_in_houses: true };

impl Links {
    /// What follows from `fact` in one link, in order, each with the truth behind a strong link.
    fn consequences(self, board: &Board, fact: Fact) -> Vec<(Fact, Truth)> {
        let Candidate { cell, digit } = fact.candidate;
        let in_cell = self.in_cells.then_some(Truth::Cell(cell));
        let in_houses =
            Truth::houses(cell.houses(), digit).filter(|_| fact.holds || self.strong_in_houses);
        let mut consequences = Vec::<(Fact, Truth)>::new();
        for truth in in_cell.into_iter().chain(in_houses) {
            let others = truth.members(board) - fact.candidate.into();
            for candidate in others.iter().filter(|_| fact.holds || others.len() == 1) {
                let next = Fact { candidate, holds: !fact.holds };
                if consequences.iter().all(|&(known, _)| known != next) {
                    consequences.push((next, truth));
                }
            }
        }
        consequences
    }
}

/// Every line of derivation from `start`, breadth first. For `cycles`, an "off" node is followed
/// each time it is derived.
fn lines(board: &Board, links: Links, start: Fact, cycles: bool) -> Vec<Vec<Fact>> {
    let (mut lines, mut queue) = (Vec::new(), VecDeque::from([vec![start]]));
    let mut known = BTreeSet::from([start]);
    while let Some(line) = queue.pop_front() {
        for (next, _) in links.consequences(board, line[line.len() - 1]) {
            let longer = [&line[..], &[next]].concat();
            if known.insert(next) || (cycles && !next.holds && !line.contains(&next)) {
                queue.push_back(longer.clone());
            }
            lines.push(longer);
        }
    }
    lines
}

fn cycle_removals(board: &Board, cycle: &[Fact]) -> CandidateSet {
    let sees = |target: Candidate, holds| {
        cycle.iter().any(|node| node.holds == holds && node.candidate.excludes(target))
    };
    let outside =
        board.live().iter().filter(|c| cycle.iter().all(|node| node.candidate.cell != c.cell));
    outside.filter(|&target| sees(target, true) && sees(target, false)).collect()
}

pub fn chains(board: &Board) -> Vec<(Rating, Effect)> {
    let mut steps = Vec::new();
    for (links, key, cycle_base, chain_base) in
        [(X, 2, 65, Some(66)), (Y, 3, 65, None), (XY, 4, 70, Some(70))]
    {
        for candidate in board.live().iter() {
            let start = Fact::on(candidate);
            for line in lines(board, links, start, true) {
                if line.len() >= 5 && line.ends_with(&[start]) {
                    steps.push(step(cycle_base, line.len() - 1, key, cycle_removals(board, &line)));
                }
            }
            let Some(base) = chain_base else { continue };
            for start in [start, !start] {
                let lines = lines(board, links, start, false);
                if let Some(line) = lines.iter().find(|line| line.ends_with(&[!start])) {
                    let mut chain = step(base, line.len(), key, !start);
                    chain.tier -= u16::from(key == 2 && matches!(chain.tier / 2, 72 | 74));
                    steps.push(chain);
                }
            }
        }
    }
    ranked(board, steps)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Forcing {
    Nishio,
    Static,
    Dynamic,
}

/// The nodes derived from an assumption, each with the set of itself and its ancestors, and the
/// complexity of the contradiction that ended them.
#[derive(Default)]
struct Derived {
    nodes: Vec<(Fact, BTreeSet<Fact>)>,
    contradiction: Option<usize>,
}

impl Derived {
    fn lineage(&self, fact: Fact) -> Option<&BTreeSet<Fact>> {
        self.nodes.iter().find(|(node, _)| *node == fact).map(|(_, lineage)| lineage)
    }

    fn of(source: &Board, forcing: Forcing, start: Fact) -> Self {
        let links = if forcing == Forcing::Nishio { X } else { XY };
        let (mut board, mut derived) = (source.clone(), Self::default());
        derived.nodes.push((start, BTreeSet::from([start])));
        let mut queues = [VecDeque::new(), VecDeque::new()];
        queues[usize::from(start.holds)].push_back(start);
        while let Some(served) = queues[1].pop_front().or_else(|| queues[0].pop_front()) {
            for (next, truth) in links.consequences(&board, served) {
                let lost = (truth.members(source) - *board.live()).iter().filter(|_| next.holds);
                let parents = lost.map(Fact::off).chain([served]);
                let ancestors = parents.flat_map(|parent| derived.lineage(parent).unwrap());
                let lineage: BTreeSet<Fact> = ancestors.copied().chain([next]).collect();
                if let Some(opposite) = derived.lineage(!next) {
                    derived.contradiction = Some(opposite.len() + lineage.len());
                    return derived;
                } else if derived.lineage(next).is_none() {
                    derived.nodes.push((next, lineage));
                    queues[usize::from(next.holds)].push_back(next);
                }
            }
            if !served.holds && forcing != Forcing::Static {
                board.eliminate(served.candidate);
            }
        }
        derived
    }
}

pub fn forcing(board: &Board, forcing: Forcing) -> Vec<(Rating, Effect)> {
    let base = [75, 80, 85][forcing as usize];
    let common = |assumptions: Vec<Fact>, key| {
        let branches: Vec<_> =
            assumptions.iter().map(|&start| Derived::of(board, forcing, start)).collect();
        let mut nodes: Vec<Fact> = branches[0].nodes.iter().map(|&(node, _)| node).collect();
        nodes.compact_sort_by_key(|node| !node.holds);
        let conclude = |node| {
            let sizes = branches.iter().map(|branch| branch.lineage(node).map(BTreeSet::len));
            Some(step(base, sizes.sum::<Option<usize>>()?, key, node))
        };
        nodes.into_iter().filter_map(conclude).collect::<Vec<_>>()
    };
    let each_of = |truth: Truth| truth.members(board).iter().map(Fact::on).collect::<Vec<_>>();
    let mut steps = Vec::new();
    for cell in board.empty_cells() {
        let is_bivalue = board.candidates(cell).is_pair();
        if forcing == Forcing::Static && is_bivalue {
            continue;
        }
        for on in each_of(Truth::Cell(cell)) {
            for start in [on, !on].into_iter().filter(|_| forcing != Forcing::Static) {
                let contradiction = Derived::of(board, forcing, start).contradiction;
                steps.extend(contradiction.map(|complexity| step(base, complexity, 7, !start)));
            }
            if forcing == Forcing::Dynamic && !is_bivalue {
                steps.extend(common(vec![on, !on], 1));
            }
            for places in Truth::houses(cell.houses(), on.candidate.digit).map(each_of) {
                if forcing != Forcing::Nishio && places[0] == on {
                    steps.extend(common(places, 6));
                }
            }
        }
        if forcing != Forcing::Nishio {
            steps.extend(common(each_of(Truth::Cell(cell)), 5));
        }
    }
    ranked(board, steps)
}
