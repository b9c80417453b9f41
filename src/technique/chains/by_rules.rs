//! Chains in a variant, whose links may come from its rules.
//!
//! Strong links are the usual ones, in any house that the puzzle has. Two candidates are weakly
//! linked if they are peers by any rule, if a dot or a line forbids them together, or if no
//! filling of some cage or other clue has both. The search goes breadth first from each candidate.

use super::catalogue::{CAGE_CHAIN, VARIANT_CHAIN};
use super::chain::Chain;
use crate::analysis::clue::leftovers::LeftoverSums;
use crate::analysis::clue::{Clue, StatedClues};
use crate::analysis::links::{Basis, StrongLink};
use crate::proof::{Lemma, Premise, Proof};
use crate::technique::naming;
use crate::technique::prelude::*;

/// The most open cells of a stated clue, and of a derived sum, that a link goes through.
const MOST_STATED: usize = 4;
const MOST_DERIVED: usize = 3;

/// The links of one board, by candidate.
struct Links<'a> {
    board: &'a Board,
    /// The clues that links may go through.
    clues: Vec<&'a Clue>,
    /// The candidates that have a strong link.
    nodes: CandidateSet,
    strong: Vec<Vec<(Candidate, Basis)>>,
    weak: Vec<CandidateSet>,
}

struct RuleChain<'a> {
    graph: &'a Links<'a>,
    links: Vec<StrongLink>,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    Links::new(search.board, Vec::new()).search(&VARIANT_CHAIN, search, sink)
}

pub(crate) fn find_through_clues(search: &Search, sink: &mut Sink) -> Flow {
    let (board, stated) = (search.board, search.derived::<StatedClues>());
    let mut sums = search.scratch::<LeftoverSums>();
    let is_small =
        |clue: &&Clue| (2..=MOST_STATED).contains(&(clue.cells & board.empty_cells()).len());
    let stated = stated.relations.iter();
    let clues: Vec<_> =
        stated.chain(sums.with_at_most(MOST_DERIVED, board)).filter(is_small).collect();
    if clues.is_empty() {
        CONTINUE
    } else {
        Links::new(board, clues).search(&CAGE_CHAIN, search, sink)
    }
}

/// The rating of a chain of so many strong links. Up to three, it is no harder than a wing.
fn rating(technique: &Technique, links: usize) -> Rating {
    const LONG: u16 = 23;
    match links {
        ..=2 => technique.rating,
        3 => technique.rating.plus(6),
        _ => technique.rating.plus(LONG).plus_length(2 * links as u32 + 2),
    }
}

/// What a clue's fillings lose once `candidate` holds.
fn ruled_out(board: &Board, clue: &Clue, candidate: Candidate) -> Option<CandidateSet> {
    let only = |cell| if cell == candidate.cell { candidate.digit.into() } else { DigitSet::ALL };
    clue.on(board)?.keeping(only).losses().map(|lost| lost & *board.live())
}

impl<'a> Links<'a> {
    fn new(board: &'a Board, clues: Vec<&'a Clue>) -> Self {
        let (mut nodes, mut strong) = (CandidateSet::EMPTY, vec![Vec::new(); Candidate::COUNT]);
        let mut join = |[a, b]: [Candidate; 2], basis| {
            nodes |= [a, b].into_iter().collect();
            strong[a.index()].push((b, basis));
            strong[b.index()].push((a, basis));
        };
        for cell in board.bivalue_cells() {
            let digits = board.candidates(cell).pair();
            digits
                .inspect(|it| join(it.map(|digit| Candidate::new(cell, digit)), Basis::Cell(cell)));
        }
        for (house, digit) in
            board.tables().present.iter().flat_map(|it| Digit::all().map(move |d| (it, d)))
        {
            let places = board.places_in(house, digit).pair();
            places.inspect(|it| {
                join(it.map(|cell| Candidate::new(cell, digit)), Basis::House(house))
            });
        }
        let mut weak = vec![CandidateSet::EMPTY; Candidate::COUNT];
        for node in nodes.iter() {
            weak[node.index()] = (board.excluded_by(node) & *board.live()) - node.into();
        }
        for clue in &clues {
            for node in (nodes & CandidateSet::of(clue.cells, DigitSet::ALL)).iter() {
                weak[node.index()] |= ruled_out(board, clue, node).unwrap_or_default();
            }
        }
        Self { board, clues, nodes, strong, weak }
    }

    fn search(&self, technique: &'static Technique, search: &Search, sink: &mut Sink) -> Flow {
        // For each candidate that the start's failing makes true: the strong link into it, and
        // the true candidate before that.
        let mut reached = vec![None::<(StrongLink, Option<Candidate>)>; Candidate::COUNT];
        for start in self.nodes.iter() {
            search.deadline.check()?;
            let (mut denied, mut granted) = (CandidateSet::from(start), CandidateSet::EMPTY);
            let mut front = vec![(start, None)];
            for length in 1.. {
                if front.is_empty() || rating(technique, length) >= sink.ceiling() {
                    break;
                }
                for (from, before) in std::mem::take(&mut front) {
                    for &(end, basis) in &self.strong[from.index()] {
                        if granted.contains(end) {
                            continue;
                        }
                        granted.insert(end);
                        reached[end.index()] =
                            Some((StrongLink { from: from.into(), to: end.into(), basis }, before));
                        if length > 1 && start <= end {
                            self.consider(technique, [start, end], &reached, sink);
                        }
                        let next = (self.weak[end.index()] & self.nodes) - denied;
                        denied |= next;
                        front.extend(next.iter().map(|it| (it, Some(end))));
                    }
                }
            }
        }
        CONTINUE
    }

    fn consider(
        &self,
        technique: &'static Technique,
        [start, end]: [Candidate; 2],
        reached: &[Option<(StrongLink, Option<Candidate>)>],
        sink: &mut Sink,
    ) {
        let targets = self.weak[start.index()] & self.weak[end.index()];
        if targets.is_empty() {
            return;
        }
        let steps =
            std::iter::successors(reached[end.index()], |(_, before)| reached[(*before)?.index()]);
        let mut links: Vec<_> = steps.map(|(link, _)| link).collect();
        links.reverse();
        let effect = if start == end { Effect::Place(start) } else { targets.into() };
        let (rating, chain) = (rating(technique, links.len()), RuleChain { graph: self, links });
        if !sink.wants(technique, rating) || Chain::open(&chain.links).is_tangled(&effect) {
            return;
        }
        // Without a link of its own kind, a chain belongs to a plainer technique.
        let is_ours = match (self.clues.is_empty(), self.board.tables().has_classic_houses) {
            (false, _) => chain.clashes(&effect).any(|[a, b]| self.clue_between(a, b).is_some()),
            (true, false) => true,
            (true, true) => {
                let is_new = |it: &StrongLink| matches!(it.basis, Basis::House(house) if !HouseSet::CLASSIC.contains(house));
                chain.links.iter().any(is_new)
                    || chain.clashes(&effect).any(|[a, b]| !a.excludes(b))
            }
        };
        if is_ours {
            sink.bid(technique, rating, effect, &chain);
        }
    }

    /// The clue by which `a` rules out `b`, if it takes one.
    fn clue_between(&self, a: Candidate, b: Candidate) -> Option<&'a Clue> {
        let forbids = |clue: &&Clue| {
            clue.cells.contains(a.cell)
                && ruled_out(self.board, clue, a).is_some_and(|it| it.contains(b))
        };
        let is_direct = self.board.excluded_by(a).contains(b);
        self.clues.iter().copied().filter(|_| !is_direct).find(forbids)
    }
}

impl RuleChain<'_> {
    /// Each true candidate with one that it rules out: along the chain, then from its ends.
    fn clashes(&self, effect: &Effect) -> impl Iterator<Item = [Candidate; 2]> {
        let (chain, targets) = (Chain::open(&self.links), effect.eliminations());
        let along =
            chain.weak_links().flat_map(|[a, b]| a.candidates().iter().zip(b.candidates().iter()));
        let ends = chain.ends().into_iter().flat_map(|end| end.candidates().iter());
        let from_ends = ends.flat_map(move |end| targets.iter().map(move |target| (end, target)));
        along.chain(from_ends).map(Into::into)
    }
}

impl Pattern for RuleChain<'_> {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (mut proof, mut notes, mut used) = (Proof::default(), Vec::new(), Vec::new());
        let truth = |link: &StrongLink| match link.basis {
            Basis::House(house) => Truth::House(house, link.to.digit),
            Basis::Cell(_) | Basis::Set(_) => {
                Truth::Cell(link.from.cells.first().expect("a node has a cell"))
            }
        };
        let mut from: Vec<Premise> = self.links.iter().map(|link| truth(link).into()).collect();
        let mut ruled = Vec::<(Message, Vec<[Candidate; 2]>)>::new();
        for [a, b] in self.clashes(effect) {
            let rule = match self.graph.clue_between(a, b) {
                Some(clue) => {
                    if !used.contains(&clue) {
                        used.push(clue);
                        notes.extend(clue.derivation(board));
                    }
                    let cited = clue.cite_with_cells(board, &mut proof);
                    from.push(proof.add(Lemma::Cases(prove::claim(
                        [Fact::on(a)],
                        [Fact::off(b)],
                        cited,
                    ))));
                    Some(clue.name(board))
                }
                None => naming::link(board, a, b),
            };
            let Some(rule) = rule else { continue };
            match ruled.iter_mut().find(|(known, _)| *known == rule) {
                Some((_, clashes)) => clashes.push([a, b]),
                None => ruled.push((rule, vec![[a, b]])),
            }
        }
        notes.extend(ruled.into_iter().map(|(rule, clashes)| naming::clashes(rule, &clashes)));
        // Nothing has to be tried: each premise forces the next, in whatever order they stand.
        proof.add(Lemma::Cases(prove::claim([], effect.facts(), from)));
        let mut reason = Chain::open(&self.links).explain_calling(board, effect, |_| None);
        reason.sentences.extend(notes);
        Reason { proof, ..reason }
    }
}
