//! The digits of a clue's own cells that no filling has, each by the shortest way to see it.
//!
//! [`Fillings::losses`] says which digits go, and this module looks for an [`Argument`] that a person
//! can check. A cage of 17 in two cells loses 1 to 7 because its only combination is 8+9. Where no such
//! short reason will do, the step lists the fillings, or as a last resort tries the digits one by one.

use super::catalogue::{self, COMBINATIONS, HARD_COMBINATIONS, LAST_CELL, MIN_MAX};
use super::range::Range;
use super::{ClueGroup, explain};
use crate::analysis::clue::{Clue, Combinations, Filling, Fillings, sandwich};
use crate::board::rules::Condition;
use crate::technique::prelude::*;

/// The most fillings that a step lists.
pub(super) const MOST_LISTED: usize = 8;

/// The most cells whose ranges one step works out, and the most digits that one step tries.
const MOST_AT_ONCE: usize = 3;

/// What trying digits one by one adds to a rating, in tenths, before what each try takes.
const TRYING: usize = 6;

/// What each cell beyond two adds to a list of fillings, in tenths: it is harder to see that the list
/// is complete.
const PER_LISTED_CELL: usize = 2;

/// How a loss is seen.
enum Argument {
    /// The sum has one open cell.
    LastCell,
    /// These are all the combinations of the digits that the cells have between them.
    Combinations(Combinations),
    /// Of two cells, the other lacks the digit that would make the sum with it.
    Partner,
    /// These are all the fillings.
    Ways(Vec<Filling>),
    /// The other cells of the sum cannot be small enough, or large enough.
    Range,
    /// A quadruple's missing digits take all its open cells.
    Full,
    /// The ends of a between line leave no room for them.
    Between,
    /// These are all the places for a sandwich's crusts.
    Crusts(u8),
    /// With such a digit in one cell, the others cannot be filled.
    Trial,
}

struct Inside<'a> {
    clue: &'a Clue,
    fillings: &'a Fillings<'a>,
    argument: Argument,
}

pub(crate) fn find_in_stated(search: &Search, sink: &mut Sink) -> Flow {
    find(ClueGroup::Stated, search, sink)
}

pub(crate) fn find_in_joined(search: &Search, sink: &mut Sink) -> Flow {
    find(ClueGroup::Joined, search, sink)
}

pub(crate) fn find_in_lone_leftovers(search: &Search, sink: &mut Sink) -> Flow {
    find(ClueGroup::LoneLeftovers, search, sink)
}

pub(crate) fn find_in_leftovers(search: &Search, sink: &mut Sink) -> Flow {
    find(ClueGroup::Leftovers, search, sink)
}

fn find(clues: ClueGroup, search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    clues.each_changed(search, |clue, fillings| {
        let (own, base) = catalogue::technique_and_rating(clue, board);
        if base >= sink.ceiling() {
            return;
        }
        let Some(lost) = fillings.losses() else { return };
        if lost.is_empty() && fillings.cells.len() > 1 {
            return;
        }
        each_argument(board, clue, fillings, lost, &mut |argument, effect, reading| {
            let in_a_cage = argument.technique();
            let technique = if own == &LAST_CELL { in_a_cage } else { own };
            let rating = catalogue::rating(in_a_cage, base, reading);
            sink.bid(technique, rating, effect, &Inside { clue, fillings, argument });
            // Every later argument is rated at least as one listed filling is.
            sink.ceiling() > catalogue::rating(&HARD_COMBINATIONS, base, 0)
        });
    })
}

/// Visits the ways to see some of the `lost` candidates, each with how much there is to read, for as
/// long as `visit` says to go on.
fn each_argument(
    board: &Board,
    clue: &Clue,
    fillings: &Fillings,
    lost: CandidateSet,
    visit: &mut dyn FnMut(Argument, Effect, usize) -> bool,
) {
    let open = fillings.cell_set() & board.empty_cells();
    if let (&[cell], Some(_)) = (&fillings.cells[..], fillings.sum()) {
        let last = (board.candidates(cell) - lost.digits()).single();
        if let Some(digit) = last {
            visit(Argument::LastCell, Effect::Place(Candidate::new(cell, digit)), 0);
        }
        return;
    }
    let only = |digits: DigitSet| Effect::Eliminate(lost & CandidateSet::of(open, !digits));
    let goes_on = match &clue.condition {
        Some(Condition::Sandwich(sum)) => {
            return each_sandwich_argument(fillings, *sum, lost, visit);
        }
        Some(Condition::Holds(digits)) => {
            let missing = missing_digits(board, clue, digits);
            missing.len() < open.len()
                || visit(Argument::Full, only(missing.into_iter().collect()), 0)
        }
        Some(Condition::Between(ends)) => {
            let beyond = lost & CandidateSet::of(open - (*ends).into(), !between(board, *ends));
            visit(Argument::Between, beyond.into(), 0)
        }
        Some(_) if fillings.sets.is_some() => {
            let sets = available(fillings);
            visit(
                Argument::Combinations(sets),
                only(sets.iter().collect()),
                sets.len().saturating_sub(1),
            )
        }
        _ => true,
    };
    if !goes_on {
        return;
    }
    let unpartnered =
        lost.iter().filter(|&it| partner(fillings, it).is_some_and(|it| !board.has(it)));
    if !visit(Argument::Partner, unpartnered.collect::<CandidateSet>().into(), 0) {
        return;
    }
    let beyond_range = |cell| {
        let (least, most) = Range::of(board, fillings, cell)?.bounds().into_inner();
        let beyond = lost & CandidateSet::of(cell, !DigitSet::within(least, most));
        (!beyond.is_empty()).then_some(beyond)
    };
    let beyond = lost.cells().iter().filter_map(beyond_range).take(MOST_AT_ONCE);
    visit(Argument::Range, beyond.fold(CandidateSet::EMPTY, |all, it| all | it).into(), 0);
    if let Some(ways) = fillings.list(MOST_LISTED) {
        let reading = ways.len().saturating_sub(1) + PER_LISTED_CELL * open.len().saturating_sub(2);
        visit(Argument::Ways(ways), lost.into(), reading);
        return;
    }
    for cell in lost.cells() {
        let digits: DigitSet = lost.digits_in(cell).iter().take(MOST_AT_ONCE).collect();
        let tries =
            digits.iter().map(|digit| cost_of_trying(fillings, Candidate::new(cell, digit)));
        let reading = TRYING + tries.max().unwrap_or(0);
        visit(Argument::Trial, CandidateSet::of(cell, digits).into(), reading);
    }
}

/// In a cage with two open cells, what the other holds if one holds this candidate.
fn partner(fillings: &Fillings, Candidate { cell, digit }: Candidate) -> Option<Candidate> {
    let (&[first, second], Some(_)) = (&fillings.cells[..], fillings.sets) else { return None };
    let rest = u8::try_from(fillings.sum()?.1 - i32::from(digit.get())).ok()?;
    let rest = Digit::new(rest).filter(|&rest| rest != digit)?;
    Some(Candidate::new(if cell == first { second } else { first }, rest))
}

/// The crusts' places show where the crusts are not, and with their fillings, all the rest.
fn each_sandwich_argument(
    fillings: &Fillings,
    sum: u8,
    lost: CandidateSet,
    visit: &mut dyn FnMut(Argument, Effect, usize) -> bool,
) {
    let ways: Vec<_> =
        sandwich::crusts(fillings.options(), sum).map(|it| it.fillings.len()).collect();
    let inner = CandidateSet::of(CellSet::ALL, sandwich::filling_digits(fillings.cells.len()));
    visit(Argument::Crusts(sum), (lost - inner).into(), ways.len());
    visit(Argument::Crusts(sum), (lost & inner).into(), ways.len() + ways.iter().sum::<usize>());
}

/// The sets that meet the clue with only digits that its cells have, however they lie.
fn available(fillings: &Fillings) -> Combinations {
    let digits: DigitSet = fillings.options().iter().copied().collect();
    let sets = fillings.sets.unwrap_or(Combinations::NONE);
    sets.keeping(|set| set.is_subset(digits) && set.len() == fillings.cells.len())
}

/// How much must be ruled out to see that `tried` fails: combinations, or else ways to fill the
/// cells but the last, by their logarithm.
pub(super) fn cost_of_trying(fillings: &Fillings, tried: Candidate) -> usize {
    if fillings.sets.is_some() && fillings.sum().is_some() {
        return fillings.cells.len()
            + available(fillings).keeping(|it| it.contains(tried.digit)).len();
    }
    let others =
        fillings.cells.iter().zip(fillings.options()).filter(|(cell, _)| **cell != tried.cell);
    others.skip(1).map(|(_, digits)| 2 * digits.len().max(1).ilog2() as usize).sum()
}

/// The digits of a quadruple that its filled cells do not yet hold.
fn missing_digits(board: &Board, clue: &Clue, listed: &[Digit]) -> Vec<Digit> {
    let mut missing = listed.to_vec();
    for placed in clue.cells.iter().filter_map(|cell| board.digits()[cell]) {
        if let Some(at) = missing.iter().position(|&digit| digit == placed) {
            missing.remove(at);
        }
    }
    missing
}

/// The digits that can lie between those of two cells.
fn between(board: &Board, ends: [Cell; 2]) -> DigitSet {
    let digits = board.options(ends[0]) | board.options(ends[1]);
    DigitSet::within(digits.lowest() + 1, digits.highest() - 1)
}

impl Argument {
    /// What this way of reasoning is called in a cage.
    fn technique(&self) -> &'static Technique {
        match self {
            Self::LastCell => &LAST_CELL,
            Self::Combinations(_) | Self::Full | Self::Between | Self::Crusts(_) => &COMBINATIONS,
            Self::Partner | Self::Ways(_) | Self::Trial => &HARD_COMBINATIONS,
            Self::Range => &MIN_MAX,
        }
    }

    /// The sentences between a clue's opening and the end of the step.
    fn sentences(
        &self,
        board: &Board,
        clue: &Clue,
        fillings: &Fillings,
        effect: &Effect,
    ) -> Vec<Message> {
        let (lost, open) = (effect.eliminations(), clue.cells & board.empty_cells());
        let reason = match (self, &clue.condition) {
            (Self::Range, _) => {
                let ranges = lost
                    .cells()
                    .iter()
                    .filter_map(|cell| Some((cell, Range::of(board, fillings, cell)?)));
                return ranges
                    .flat_map(|(cell, it)| it.sentences(lost.digits_in(cell)).collect::<Vec<_>>())
                    .collect();
            }
            (Self::Combinations(sets), _) => {
                let all = fillings.sets.unwrap_or(*sets);
                let all =
                    all.keeping(|it| it.len() == open.len() && it.is_subset(board.tables().digits));
                let absent = all.iter().collect::<DigitSet>() - board.candidates_in(open);
                let digits = sets.iter().collect::<DigitSet>();
                let sets = clue.listed(board, *sets);
                let end = match digits.len() < lost.digits().len() {
                    true => message!("clue-only", cells = lost.cells(), digits),
                    false => explain::conclusion(effect),
                };
                return vec![message!("clue-combinations", absent, sets), end];
            }
            (Self::Partner, _) => {
                let lacking = lost.iter().filter_map(|it| partner(fillings, it)).collect();
                vec![message!("cage-partner", lacking = Message::losses(lacking))]
            }
            (Self::Ways(ways), _) => vec![explain::only_ways(fillings, ways)],
            (Self::Full, Some(Condition::Holds(digits))) => {
                vec![message!("quadruple-full", missing = missing_digits(board, clue, digits))]
            }
            (Self::Between, Some(Condition::Between(ends))) => {
                let digits = between(board, *ends);
                vec![message!(
                    "between-range",
                    least = digits.lowest() as usize,
                    most = digits.highest() as usize
                )]
            }
            (Self::Crusts(sum), _) => crusts(board, clue, fillings, *sum, lost),
            (Self::Trial, _) => trial(board, clue, fillings, lost),
            _ => return Vec::new(),
        };
        reason.into_iter().chain([explain::conclusion(effect)]).collect()
    }
}

fn crusts(
    board: &Board,
    clue: &Clue,
    fillings: &Fillings,
    sum: u8,
    lost: CandidateSet,
) -> Vec<Message> {
    let inner = sandwich::filling_digits(fillings.cells.len());
    let sets = Combinations::with_sum(sum.into()).keeping(|set| set.is_subset(inner));
    let mut lengths: Vec<_> = sets.iter().map(DigitSet::len).collect();
    lengths.sort_unstable();
    lengths.dedup();
    let way = |way: sandwich::Crusts| {
        let [first, second] = way.places.map(|at| fillings.cells[at]);
        match lost.digits().intersects(inner) && way.fillings.iter().all(|it| it.sum() > 0) {
            true => {
                message!("sandwich-filled", first, second, sets = clue.listed(board, way.fillings))
            }
            false => message!("sandwich-crusts", first, second),
        }
    };
    let ways = Arg::list(sandwich::crusts(fillings.options(), sum).map(way));
    let (touch, top) = (lengths == [0], fillings.cells.len());
    vec![message!("sandwich-lengths", lengths, touch), message!("sandwich-ways", top, ways)]
}

/// What each `lost` digit of one cell would ask of the others, and what those have.
fn trial(board: &Board, clue: &Clue, fillings: &Fillings, lost: CandidateSet) -> Vec<Message> {
    let others = fillings.cells.iter().filter(|&&cell| !lost.cells().contains(cell));
    let others = Arg::list(others.map(|&cell| explain::with_options(board, cell)));
    if fillings.sets.is_none() || fillings.sum().is_none() {
        return vec![message!("clue-trial", cells = lost.cells(), digits = lost.digits(), others)];
    }
    let needs = |Candidate { cell, digit }| {
        let with_digit = available(fillings).keeping(|set| set.contains(digit));
        let rests = with_digit.iter().map(|set| set.without(digit)).collect();
        message!("cage-trial", cell, digit, rests = clue.listed(board, rests))
    };
    lost.iter().map(needs).chain([message!("cage-trial-fails", others)]).collect()
}

impl Pattern for Inside<'_> {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { clue, fillings, argument } = self;
        let mut sentences = clue.opening(board);
        sentences.extend(argument.sentences(board, clue, fillings, effect));
        Reason::of(sentences, clue.proof(board, effect), clue.highlights(board))
    }
}
