//! A digit that a clue cannot do without in some of its cells, so that their common peers lose it.
//!
//! A cage of 8 in three cells is 1+2+5 or 1+3+4, so it needs a 1. A cell that sees all of the cage's
//! places for 1 cannot be 1, and if there is only one such place, the 1 goes there.

use super::catalogue::{self, CAGE_HIDDEN_SINGLE, CAGE_OVERLAP, COMMON_PEER, LAST_CELL};
use super::inside::{MOST_LISTED, cost_of_trying};
use super::{ClueGroup, explain};
use crate::analysis::clue::{Clue, ClueSource, Fillings};
use crate::board::rules::Condition;
use crate::technique::naming;
use crate::technique::prelude::*;

/// Every filling has each of `digits` in one of `places`.
#[derive(Clone, Copy)]
pub(super) struct Need {
    pub digits: DigitSet,
    pub places: CellSet,
}

struct Needed<'a> {
    clue: &'a Clue,
    fillings: &'a Fillings<'a>,
    need: Need,
}

pub(crate) fn find_in_stated(search: &Search, sink: &mut Sink) -> Flow {
    find(ClueGroup::Stated, search, sink)
}

pub(crate) fn find_in_joined(search: &Search, sink: &mut Sink) -> Flow {
    find(ClueGroup::Joined, search, sink)
}

pub(crate) fn find_in_leftovers(search: &Search, sink: &mut Sink) -> Flow {
    find(ClueGroup::Leftovers, search, sink)
}

fn find(clues: ClueGroup, search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    clues.each_changed(search, |clue, fillings| {
        let (own, base) = catalogue::technique_and_rating(clue, board);
        if catalogue::rating(&CAGE_HIDDEN_SINGLE, base, 0) >= sink.ceiling() {
            return;
        }
        each_need(board, fillings, &mut |need, effect| {
            let (in_a_cage, needed) =
                (need.technique(board, &effect), Needed { clue, fillings, need });
            let is_cage = own == &LAST_CELL || matches!(clue.source, ClueSource::Derived(_));
            if catalogue::rating(in_a_cage, base, 0) < sink.ceiling() {
                let rating = catalogue::rating(in_a_cage, base, needed.evidence(board).1);
                sink.bid(if is_cage { in_a_cage } else { own }, rating, effect, &needed);
            }
        });
    })
}

/// Visits each need that places a digit or removes one, with that effect.
pub(super) fn each_need(board: &Board, fillings: &Fillings, visit: &mut dyn FnMut(Need, Effect)) {
    let open = fillings.cell_set() & board.empty_cells();
    if !open.has_several() {
        return;
    }
    // A digit that some combination lacks is not needed.
    let common = fillings.combinations().map(|sets| sets.common());
    let digits = common.unwrap_or(DigitSet::ALL);
    // What the cells need between them is said in one step, if it is more than one digit.
    let around = board.select(board.tables().seen_by_all(open), common.unwrap_or_default());
    if around.digits().has_several() {
        visit(Need { digits: around.digits(), places: open }, around.into());
    }
    for digit in digits & board.candidates_in(open) {
        let is_needed = |places| !fillings.without(places, digit.into()).is_possible();
        let all = board.places(digit) & open;
        if !is_needed(all) {
            continue;
        }
        if let Some(cell) = all.single() {
            visit(
                Need { digits: digit.into(), places: all },
                Effect::Place(Candidate::new(cell, digit)),
            );
            continue;
        }
        let mut outside = board.places(digit) - open;
        while let Some(target) = outside.first() {
            let places = all & board.peers(target);
            let alike = outside & board.tables().seen_by_all(places);
            if places.has_several() && is_needed(places) {
                visit(Need { digits: digit.into(), places }, CandidateSet::of(alike, digit).into());
                outside -= alike;
            }
            outside.remove(target);
        }
    }
}

impl Need {
    /// What this is called in a cage.
    pub fn technique(self, board: &Board, effect: &Effect) -> &'static Technique {
        let houses = board.tables().shared_houses(self.places).iter().map(|it| board.cells_of(it));
        match effect {
            Effect::Place(_) => &CAGE_HIDDEN_SINGLE,
            Effect::Eliminate(targets) if targets.cells().is_subset(houses.collect()) => {
                &CAGE_OVERLAP
            }
            Effect::Eliminate(_) => &COMMON_PEER,
        }
    }

    /// The sentences that go from the need to `effect`.
    pub fn sentences(self, board: &Board, effect: &Effect) -> Vec<Message> {
        let (Self { digits, places }, targets) = (self, effect.eliminations());
        let mut sentences = vec![message!("clue-needs", digits, places)];
        if !targets.is_empty() {
            let digits = targets.digits();
            sentences.push(message!("clue-needs-seen", targets = targets.cells(), places, digits));
            sentences.extend(naming::reach(board, self.candidates() & *board.live(), targets));
        }
        sentences
    }

    pub fn candidates(self) -> CandidateSet {
        CandidateSet::of(self.places, self.digits)
    }
}

impl Needed<'_> {
    /// The sentence that shows the need, if the opening does not, and how much there is to read.
    fn evidence(&self, board: &Board) -> (Option<Message>, usize) {
        let Self { clue, fillings, need: Need { digits, places } } = *self;
        let is_everywhere = board.select(clue.cells - places, digits).is_empty();
        if is_everywhere && matches!(clue.condition, Some(Condition::Holds(_))) {
            return (None, 0);
        }
        if let Some(sets) = fillings.combinations().filter(|_| is_everywhere) {
            return (
                Some(message!("clue-fitting", sets = clue.listed(board, sets))),
                sets.len().saturating_sub(1),
            );
        }
        if let Some(ways) = fillings.list(MOST_LISTED) {
            return (Some(explain::only_ways(fillings, &ways)), ways.len() + 1);
        }
        let cells =
            Arg::list(fillings.cells.iter().map(|&cell| explain::with_options(board, cell)));
        let tries =
            digits.iter().map(|it| cost_of_trying(fillings, Candidate::new(fillings.cells[0], it)));
        (
            Some(message!("clue-fails-without", cells, digit = digits, places)),
            MOST_LISTED + tries.sum::<usize>(),
        )
    }
}

impl Pattern for Needed<'_> {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { clue, need, .. } = *self;
        let mut sentences = clue.opening(board);
        sentences.extend(self.evidence(board).0);
        sentences.extend(need.sentences(board, effect));
        let highlights =
            clue.highlights(board).candidates(Role::Primary, need.candidates() & *board.live());
        Reason::of(sentences, clue.proof(board, effect), highlights)
    }
}
