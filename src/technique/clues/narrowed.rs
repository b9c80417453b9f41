//! Combinations that a cage's surroundings rule out, and what follows from the rest.
//!
//! A cage of 5 in two cells is 1+4 or 2+3. If both cells see one whose candidates are 1 and 4, then
//! 1+4 would leave that cell nothing. That is an [`Objection`], and the cage is 2+3.
//!
//! The board keeps candidates and not combinations, so each step says afresh why it drops some.

use super::cage::{Cage, with_all_cages};
use super::catalogue::{self, BLOCKED, HIDDEN_KILLER_PAIR, MANDATORY_INCLUSION};
use super::explain;
use super::inside::MOST_LISTED;
use super::needed::{Need, each_need};
use crate::analysis::clue::{Combinations, StatedClues};
use crate::proof::{Lemma, Premise, Proof};
use crate::technique::prelude::*;

/// The most reasons that one step gives, and what each beyond the first adds, in tenths.
const MOST_REASONS: usize = 3;
const PER_REASON: usize = 5;

/// What it adds, in tenths, to go on from the combinations that are left to a digit that they need.
const VIA_NEED: u16 = 2;

/// Why some combinations of a cage cannot be.
#[derive(Clone, Copy)]
enum Objection<'a> {
    /// The house has no place for the digit outside the cage.
    Includes(House, Digit),
    /// They would take every candidate of this cell.
    Cell(Cell),
    /// They clash with every combination of this cage.
    Cage(&'a Cage<'a>),
    /// The house has two digits only here and in one cell, or in a cage that cannot take both.
    Shares(House, [Digit; 2], CellSet, Option<&'a Cage<'a>>),
}

struct Narrowed<'a> {
    cage: &'a Cage<'a>,
    /// Each with the combinations that it drops.
    objections: &'a [(Objection<'a>, Combinations)],
    need: Option<Need>,
}

pub(crate) fn find_in_stated(search: &Search, sink: &mut Sink) -> Flow {
    find(search, &Cage::all(search.board, search.derived::<StatedClues>().all()), sink)
}

pub(crate) fn find_in_all(search: &Search, sink: &mut Sink) -> Flow {
    with_all_cages(search, |cages| find(search, cages, sink))
}

fn find(search: &Search, cages: &[Cage], sink: &mut Sink) -> Flow {
    let board = search.board;
    for cage in cages.iter().filter(|cage| cage.sets.len() > 1) {
        search.deadline.check()?;
        let base = catalogue::technique_and_rating(cage.clue, board).1;
        if catalogue::rating(&MANDATORY_INCLUSION, base, 0) >= sink.ceiling() {
            continue;
        }
        let objections = objections(board, cage, cages, sink);
        for objection in &objections {
            offer(board, cage, std::slice::from_ref(objection), sink);
        }
        // Then the plainest objections together, for as long as each drops something new.
        let (mut together, mut left) = (Vec::new(), cage.sets);
        for &(objection, dropped) in &objections {
            if together.len() < MOST_REASONS && !(left & dropped).is_empty() {
                together.push((objection, dropped));
                left = left - dropped;
                if together.len() > 1 {
                    offer(board, cage, &together, sink);
                }
            }
        }
    }
    CONTINUE
}

/// Every objection that the sink allows and that drops some combination, the plainest first.
fn objections<'a>(
    board: &Board,
    cage: &Cage,
    cages: &'a [Cage<'a>],
    sink: &Sink,
) -> Vec<(Objection<'a>, Combinations)> {
    let (tables, mut found) = (board.tables(), Vec::new());
    let mut note = |objection: Objection<'a>, is_dropped: &dyn Fn(DigitSet) -> bool| {
        let dropped = cage.sets.keeping(is_dropped);
        if !dropped.is_empty() && sink.allows(objection.technique()) {
            found.push((objection, dropped));
        }
    };
    let houses: HouseSet = cage.open.iter().map(|cell| tables.homes[cell]).collect();
    let (digits, optional) =
        (board.candidates_in(cage.open), board.candidates_in(cage.open) - cage.sets.common());
    let elsewhere = |house, digit| board.places_in(house, digit) - cage.open;
    for house in houses {
        for digit in optional & board.candidates_in(cage.open & tables.houses[house]) {
            if elsewhere(house, digit).is_empty() {
                note(Objection::Includes(house, digit), &|set| !set.contains(digit));
            }
        }
    }
    let around = tables.seen_by_all(cage.open) & board.empty_cells();
    for cell in around.iter().filter(|&cell| board.candidates(cell).is_subset(digits)) {
        note(Objection::Cell(cell), &|set| board.candidates(cell).is_subset(set));
    }
    let neighbours: Vec<_> = cages.iter().filter(|other| other.open.is_subset(around)).collect();
    for &other in &neighbours {
        note(Objection::Cage(other), &|set| other.sets.iter().all(|theirs| theirs.intersects(set)));
    }
    for house in tables.shared_houses(cage.open) {
        for (a, b) in optional.iter().flat_map(|a| optional.after(a).iter().map(move |b| (a, b))) {
            let (both, rest) = (DigitSet::from([a, b]), elsewhere(house, a) | elsewhere(house, b));
            let takes_one = |other: &&&Cage| {
                rest.is_subset(other.open) && other.sets.iter().all(|it| !both.is_subset(it))
            };
            let other = neighbours.iter().find(takes_one).copied().filter(|_| rest.has_several());
            let has_both = both.is_subset(board.candidates_in(rest));
            if has_both && (rest.is_single() || other.is_some()) {
                note(Objection::Shares(house, [a, b], rest, other), &|set| !set.intersects(both));
            }
        }
    }
    found
}

/// Bids what follows from the combinations that these objections leave.
fn offer(board: &Board, cage: &Cage, objections: &[(Objection, Combinations)], sink: &mut Sink) {
    let Some(technique) =
        objections.iter().map(|(it, _)| it.technique()).max_by_key(|it| it.rating)
    else {
        return;
    };
    let others = objections.iter().filter_map(|(it, _)| it.cage());
    let base = others
        .chain([cage])
        .map(|it| catalogue::technique_and_rating(it.clue, board).1)
        .max()
        .unwrap_or_default();
    let listed: usize =
        objections.iter().filter_map(|(it, _)| it.cage()).map(|it| it.sets.len()).sum();
    let reading = (cage.sets.len() + listed) / 2 + PER_REASON * (objections.len() - 1);
    let rating = catalogue::rating(technique, base, reading.saturating_sub(1));
    if rating >= sink.ceiling() {
        return;
    }
    let left = objections.iter().fold(cage.sets, |left, (_, dropped)| left - *dropped);
    let fillings = cage.fillings.narrowed(left);
    let Some((before, after)) = cage.fillings.losses().zip(fillings.losses()) else { return };
    sink.bid(technique, rating, after - before, &Narrowed { cage, objections, need: None });
    each_need(board, &fillings, &mut |need, effect| {
        if !need.digits.intersects(cage.sets.common()) {
            sink.bid(
                technique,
                rating.plus(VIA_NEED),
                effect,
                &Narrowed { cage, objections, need: Some(need) },
            );
        }
    });
}

impl<'a> Objection<'a> {
    fn technique(self) -> &'static Technique {
        match self {
            Self::Includes(..) => &MANDATORY_INCLUSION,
            Self::Cell(_) | Self::Cage(_) => &BLOCKED,
            Self::Shares(..) => &HIDDEN_KILLER_PAIR,
        }
    }

    /// The other cage that it rests on.
    fn cage(self) -> Option<&'a Cage<'a>> {
        match self {
            Self::Cage(other) | Self::Shares(.., Some(other)) => Some(other),
            _ => None,
        }
    }

    /// The truths that it rests on.
    fn truths(self) -> Vec<Truth> {
        match self {
            Self::Includes(house, digit) => vec![Truth::House(house, digit)],
            Self::Cell(cell) => vec![Truth::Cell(cell)],
            Self::Cage(_) => Vec::new(),
            Self::Shares(house, digits, ..) => Truth::houses([house], digits).collect(),
        }
    }

    fn sentence(self, board: &Board, dropped: Arg) -> Message {
        match self {
            Self::Includes(house, digit) => message!("cage-includes", house, digit, dropped),
            Self::Cell(cell) => {
                message!("cage-blocked-by-cell", cell, digits = board.candidates(cell), dropped)
            }
            Self::Cage(other) => {
                message!("cage-blocked-by-cage", other = other.described(board), dropped)
            }
            Self::Shares(house, digits, cells, other) => {
                let other = other.map_or_else(|| Arg::from(cells), |it| it.described(board).into());
                message!("cage-shares", house, digits, other, dropped)
            }
        }
    }
}

impl Pattern for Narrowed<'_> {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (Cage { clue, sets, fillings, .. }, mut proof) = (self.cage, Proof::default());
        let (mut sentences, mut highlights) = (clue.opening(board), clue.highlights(board));
        let (mut from, mut left) = (clue.cite_with_cells(board, &mut proof), *sets);
        sentences.push(message!("clue-fitting", sets = clue.listed(board, *sets)));
        for &(objection, dropped) in self.objections {
            if let Some(other) = objection.cage() {
                sentences.extend(other.clue.derivation(board));
                from.extend(other.clue.cite(board, &mut proof));
                highlights = highlights.cells(Role::Tertiary, other.open);
            }
            for truth in objection.truths() {
                from.push(Premise::from(truth));
                highlights = highlights.candidates(Role::Tertiary, truth.members(board));
            }
            sentences.push(objection.sentence(board, clue.listed(board, left & dropped)));
            left = left - dropped;
        }
        let lost = effect.eliminations();
        let is_plain = !lost.digits().intersects(left.iter().collect());
        let ways = fillings.narrowed(left).list(MOST_LISTED);
        sentences.push(match ways.filter(|_| !is_plain) {
            Some(ways) => explain::only_ways(fillings, &ways),
            None => message!("cage-left", sets = clue.listed(board, left)),
        });
        match self.need {
            Some(need) => sentences.extend(need.sentences(board, effect)),
            None => sentences.push(explain::conclusion(effect)),
        }
        proof.add(Lemma::Cases(prove::claim([], effect.facts(), from)));
        Reason::of(
            sentences,
            proof,
            highlights.label(Role::Tertiary, message!("cage-key-objection")),
        )
    }
}
