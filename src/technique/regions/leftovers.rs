//! The law of leftovers: lines and regions that cover nearly the same cells.
//!
//! Two rows hold two 5s, and so do two regions. Take away the cells that they share, and the cells
//! left of the rows hold as many 5s as those left of the regions. With three rows and two windows
//! inside them, the rows hold three 5s and the windows two. So the nine cells that are left hold one
//! 5, and one of every other digit: they are a hidden window.

use crate::analysis::Derived;
use crate::proof::{Lemma, Proof};
use crate::technique::prelude::*;

pub(crate) static HIDDEN_WINDOW: Technique = Technique {
    id: "hidden-window",
    family: Family::Regions,
    rating: Rating::from_tenths(31),
    example: "variant 9x9; givens ...1....8/.....4.../...985.../.27....../.9....1../....6..2./\
              ........./48......2/.....2...; windoku; placed 9...2..../..8....../........./\
              ....9..../...2...../8.......9/..2..9.../..9....../...8.....",
};

pub(crate) static LEFTOVERS: Technique = Technique {
    id: "law-of-leftovers",
    family: Family::Regions,
    rating: Rating::from_tenths(35),
    example: "variant 6x6; givens ...2.6/.....1/.21.../5.6.../.....5/....3.; regions AAAABB/\
              AABBBB/CCCCCC/DDDDDD/EEEEFF/EEFFFF; placed ..5.4./....../....../....../2...../\
              .5....; marks 13 13 . . . ./46 46 23 35 25 ./346 . . 456 56 34/. 134 . 14 12 234/. \
              16 34 34 126 ./16 . 24 16 . 24",
};

/// The most cells that are left on either side.
const MOST_LEFT: usize = 9;

/// Some houses that share no cell, and those of their cells that the other side lacks.
#[derive(Clone, Copy)]
struct Side {
    houses: HouseSet,
    left: CellSet,
}

/// The comparisons that the puzzle's houses allow: lines first, then regions or windows.
#[derive(Default)]
struct Comparisons(Option<Vec<[Side; 2]>>);

impl Derived for Comparisons {
    fn rebuild(&mut self, board: &Board) {
        self.0.get_or_insert_with(|| comparisons(board));
    }
}

fn comparisons(board: &Board) -> Vec<[Side; 2]> {
    let tables = board.tables();
    let cells = |houses: HouseSet| houses.iter().map(|it| tables.houses[it]).collect::<CellSet>();
    let mut found = Vec::new();
    for kind in [HouseKind::Region, HouseKind::Window, HouseKind::Extra] {
        for lines in tables.bands() {
            let band = cells(lines);
            let mut others: Vec<_> = (tables.present & kind.houses()).iter().collect();
            others.sort_by_key(|&house| (tables.houses[house] - band).len());
            for count in [lines.len(), lines.len() - 1] {
                let others: HouseSet = others.iter().copied().take(count).collect();
                let covered = cells(others);
                let is_apart = covered.len() == count * usize::from(tables.size);
                let is_close = (1..=MOST_LEFT).contains(&(band - covered).len());
                if count > 0
                    && is_apart
                    && is_close
                    && (count == lines.len() || covered.is_subset(band))
                {
                    let lines = Side { houses: lines, left: band - covered };
                    found.push([lines, Side { houses: others, left: covered - band }]);
                }
            }
        }
    }
    found
}

/// Digits that have no candidates left on the `settled` side, so that it is known how often the
/// `open` side still holds each: once if it `needs` them, and otherwise not at all.
struct Leftovers {
    open: Side,
    settled: Side,
    digits: DigitSet,
    needs: bool,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    for &[lines, others] in search.derived::<Comparisons>().0.iter().flatten() {
        let is_window = others.left.is_empty();
        let technique = if is_window { &HIDDEN_WINDOW } else { &LEFTOVERS };
        let rating = technique.rating.plus(others.left.len().saturating_sub(1) as u16);
        for [open, settled] in [[lines, others], [others, lines]] {
            // How often each side's leftovers hold a digit differs by this, placed digits aside.
            let lacking = |side: Side, digit| {
                let placed = side.left.iter().filter(|&cell| board.digits()[cell] == Some(digit));
                side.houses.len() as i32 - placed.count() as i32
            };
            let wanted = |count: i32| -> DigitSet {
                let digits = board.candidates_in(open.left) - board.candidates_in(settled.left);
                digits
                    .iter()
                    .filter(|&it| lacking(open, it) - lacking(settled, it) == count)
                    .collect()
            };
            let spare = Leftovers { open, settled, digits: wanted(0), needs: false };
            sink.bid(technique, rating, board.select(open.left, spare.digits), &spare);
            for digit in wanted(1) {
                let places = board.places(digit) & open.left;
                let effect = match places.single() {
                    Some(cell) => Effect::Place(Candidate::new(cell, digit)),
                    None => board.select(board.tables().seen_by_all(places), digit).into(),
                };
                sink.bid(
                    technique,
                    rating,
                    effect,
                    &Leftovers { digits: digit.into(), needs: true, ..spare },
                );
            }
        }
    }
    CONTINUE
}

impl Pattern for Leftovers {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { open, settled, needs, .. } = *self;
        let digits = if needs { self.digits } else { effect.eliminations().digits() };
        let mut sides = [open, settled];
        sides.sort_by_key(|side| std::cmp::Reverse(side.houses.len()));
        let [Side { houses: first, left: first_left }, Side { houses: second, left: second_left }] =
            sides;
        let law = if second_left.is_empty() {
            message!("hidden-window", first, second, cells = first_left)
        } else {
            message!("law-of-leftovers", first, second, first_left, second_left)
        };
        let places = board.select(open.left, digits).cells();
        let count = match (needs, settled.left.is_empty()) {
            (true, _) => message!("leftovers-need", digits, places),
            (false, true) => message!("leftovers-have", digits),
            (false, false) => message!("leftovers-spare", digits, cells = settled.left, places),
        };
        let (truths, links) = if needs { (open, settled) } else { (settled, open) };
        let mut proof = Proof::default();
        for digit in digits {
            let facts = effect.facts().filter(|fact| fact.candidate.digit == digit);
            let claim = prove::claim([], facts, Truth::houses(truths.houses, digit));
            let links = Truth::houses(links.houses, digit).map(Into::into).collect();
            proof.add(Lemma::Count { claim, links });
        }
        let mut highlights = Highlights::new()
            .houses(Role::Secondary, second)
            .cells(Role::Primary, first_left)
            .candidates(
                Role::Primary,
                board.select(places, if needs { digits } else { DigitSet::EMPTY }),
            )
            .label(Role::Primary, message!("leftovers-key", houses = first))
            .label(Role::Secondary, message!("all-of", clauses = second));
        if !second_left.is_empty() {
            let label = message!("leftovers-key", houses = second);
            highlights = highlights.cells(Role::Tertiary, second_left).label(Role::Tertiary, label);
        }
        Reason::of(
            [law, count, message!("so", outcome = Message::outcome(effect))],
            proof,
            highlights,
        )
    }
}
