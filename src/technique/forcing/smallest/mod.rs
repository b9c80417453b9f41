//! Nets that are chosen to be short to read, for short explanations and for variants.
//!
//! The searches that rate a puzzle keep to Sudoku Explainer's order. This one assumes a candidate,
//! and looks for the conflict that cites the fewest premises. Where there is none, it picks the cell
//! or house whose cases promise to fail soonest, refutes all of them but one, and goes on.
//!
//! Say that assuming r1c1=5 forces a few singles and then stalls, with r4c4 left as 2 or 7. If
//! assuming r4c4=2 on top of that fails, an inner net strikes the 2. The 7 is then a single, and the
//! outer net goes on from it until some cell or house has nothing left.
//!
//! A [`Trail`] follows the [`Event`]s, a [`Refutation`] keeps those that the conflict needs, and the
//! [`Refuter`] chooses what to assume.

mod event;
mod refutation;
#[cfg(test)]
mod tests;
mod trail;
pub(crate) mod variant;

use std::ops::ControlFlow::{self, Break, Continue};
use std::rc::Rc;

use event::Event;
use refutation::Refutation;
use trail::Trail;

use crate::sort::CompactSort;
use crate::technique::Deadline;
use crate::technique::prelude::*;

/// What a net may use besides singles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct NetKind {
    /// Locked candidates and pairs.
    pub patterns: bool,
    /// How deep nets may stand within it.
    pub nesting: u8,
}

/// Refutes candidates of one board, on which no single is left.
pub(crate) struct Refuter<'a> {
    trail: Trail,
    deadline: Deadline<'a>,
    /// How many assumptions have been followed.
    pub work: u32,
    /// How many consequences may be followed, after which it gives up as if out of time.
    allowance: u64,
}

/// What comes of assuming a candidate.
#[derive(Clone, Copy)]
pub(crate) struct Probe {
    /// Whether it meets a conflict without an inner net.
    pub fails: bool,
    /// The premises of its refutation: a guess, unless it fails.
    pub size: u32,
}

/// A cell or house with more choices than this is split into cases only if none has fewer.
const MOST_CASES: usize = 3;

impl<'a> Refuter<'a> {
    pub fn new(board: &Board, patterns: bool, deadline: Deadline<'a>) -> Self {
        Self { trail: Trail::new(board, patterns), deadline, work: 0, allowance: u64::MAX }
    }

    fn may_go_on(&self) -> Flow {
        if self.trail.work < self.allowance { self.deadline.check() } else { Break(()) }
    }

    pub fn probe(&mut self, candidate: Candidate) -> Probe {
        let mark = self.trail.now.clone();
        self.work += 1;
        let probe = match self.trail.follow(Event::Assumed(candidate)) {
            Some((size, _)) => Probe { fails: true, size },
            None => Probe { fails: false, size: guessed_size(openness(&self.trail.now.board)) },
        };
        self.trail.go_back(&mark);
        probe
    }

    /// A small refutation of `target`, with nets up to `nesting` deep in it, if one is found before
    /// the inner ones cite `most` premises. Breaks if the time runs out.
    pub fn refute(
        &mut self,
        target: Candidate,
        nesting: u8,
        most: u32,
    ) -> ControlFlow<(), Option<Refutation>> {
        let (mark, mut spent) = (self.trail.now.clone(), 0);
        let mut conflict = self.trail.follow(Event::Assumed(target));
        self.work += 1;
        let mut doomed = Vec::new();
        while conflict.is_none() && nesting > 0 && spent < most && self.trail.has_room() {
            doomed.retain(|&candidate| self.trail.now.board.has(candidate));
            if doomed.is_empty() {
                self.may_go_on()?;
                doomed = self.cases_to_refute(nesting > 1);
            }
            let Some(next) = doomed.pop() else { break };
            let Some(inner) = self.refute(next, nesting - 1, most - spent)? else { break };
            spent += inner.size();
            conflict = self.trail.follow(Event::Refuted(Rc::new(inner)));
        }
        let refutation =
            conflict.map(|(_, it)| Refutation::new(&self.trail, mark.len, target, &it));
        self.trail.go_back(&mark);
        Continue(refutation)
    }

    /// All the cases but the hardest of the most promising truth, the easiest last. Unless they
    /// `may_nest`, they all fail at once; if no truth has such cases, it is any candidate that does.
    fn cases_to_refute(&mut self, may_nest: bool) -> Vec<Candidate> {
        let board = self.trail.now.board.clone();
        let mut probes = [None; Candidate::COUNT];
        let mut probe = |it: Candidate| *probes[it.index()].get_or_insert_with(|| self.probe(it));
        let mut best: Option<(u32, Vec<(Probe, Candidate)>)> = None;
        for truth in narrow_truths(&board) {
            let mut cases: Vec<_> =
                truth.members(&board).iter().map(|it| (probe(it), it)).collect();
            let size = cases.iter().map(|(probe, _)| probe.size + 1).sum();
            cases.compact_sort_by_key(|(probe, _)| (!probe.fails, probe.size));
            cases.pop();
            if (may_nest || cases.iter().all(|(probe, _)| probe.fails))
                && best.as_ref().is_none_or(|(least, _)| size < *least)
            {
                best = Some((size, cases));
            }
        }
        if let Some((_, cases)) = best {
            return cases.into_iter().rev().map(|(_, candidate)| candidate).collect();
        }
        let failing = board.live().iter().map(|it| (probe(it), it)).filter(|(it, _)| it.fails);
        failing.min_by_key(|(probe, _)| probe.size).map(|(_, it)| it).into_iter().collect()
    }
}

/// The cells and houses with few enough choices to split.
fn narrow_truths(board: &Board) -> impl Iterator<Item = Truth> {
    let choices = |truth: &Truth| match *truth {
        Truth::Cell(cell) => board.candidates(cell).len(),
        Truth::House(house, digit) => board.places_in(house, digit).len(),
    };
    let all = Truth::cells(board.empty_cells())
        .chain(Truth::houses(board.tables().present, DigitSet::ALL));
    let all: Vec<_> = all.map(|truth| (choices(&truth), truth)).filter(|it| it.0 >= 2).collect();
    let most = all.iter().map(|it| it.0).min().unwrap_or(0).max(MOST_CASES);
    all.into_iter().filter(move |it| it.0 <= most).map(|(_, truth)| truth)
}

/// How much is left to decide: the logarithms of the numbers of choices for each cell, and for each
/// digit in each house. Going from three choices to two counts for more than from six to five.
pub(crate) fn openness(board: &Board) -> u32 {
    const HUNDRED_LOG2: [u32; 10] = [0, 0, 100, 158, 200, 232, 258, 281, 300, 317];
    let of_cells = board.marks().iter().map(|digits| digits.len());
    let of_digits =
        Digit::all().flat_map(|digit| House::all().map(move |it| board.slots(it, digit).len()));
    of_cells.chain(of_digits).map(|choices| HUNDRED_LOG2[choices]).sum()
}

/// A guess at the premises that refute a board of this openness on which nothing is forced. It
/// grows as a tree of cases does, in whole numbers so that every machine guesses alike.
fn guessed_size(openness: u32) -> u32 {
    /// The guess for a board that is no more open than `NARROW`.
    const SMALLEST: u32 = 15;
    const NARROW: u32 = 22_000;
    /// The guess doubles with each so much more openness, and is linear in between.
    const DOUBLING: u32 = 3_500;
    /// This keeps the product below within a `u32`.
    const MOST_DOUBLINGS: u32 = 12;
    let excess = openness.saturating_sub(NARROW);
    ((SMALLEST * (DOUBLING + excess % DOUBLING)) << (excess / DOUBLING).min(MOST_DOUBLINGS))
        / DOUBLING
}
