//! Unique, hidden and avoidable rectangles: two digits in two rows, two columns and two boxes.

use std::ops::Range;

use super::argument::{DeadlyArgument, Forced};
use super::deadly::Deadly;
use crate::technique::prelude::*;

pub(crate) static UNIQUE_RECTANGLE: Technique = Technique {
    id: "unique-rectangle",
    family: Family::Uniqueness,
    rating: Rating::from_tenths(45),
    example: ":0000:x:+6+5+8+1+792+347+24+5+8+3.6..3.+4+2+68+7+5...6+15....1.2+4+8.97.8.+39+7.\
              1...5+9+3.....6.8+5....89.+764.+5.:243 249 261 667 179 279 283 289 389 199:::",
};

pub(crate) static HIDDEN_RECTANGLE: Technique = Technique {
    id: "hidden-rectangle",
    family: Family::Uniqueness,
    rating: Rating::from_tenths(47),
    example: ":0000:x:..75+8.1+4+3+5...37+86+9.8...4+752.56+8....4.72...+5.84.+8.+5.6.+1+8.9..\
              5416....16.+8......8...:911 131 631 154 354 954 955 364 964 381 284 784 191 391 \
              294 794 795 798:::",
};

pub(crate) static AVOIDABLE_RECTANGLE: Technique = Technique {
    id: "avoidable-rectangle",
    family: Family::Uniqueness,
    rating: Rating::from_tenths(47),
    example: ":0000:x:+7+589+3+6+2+4+1.3.8+5.+97+6....72+35+8....8+9.3.....6..+9.....+27.154+8\
              +761+3+52+9+521+7+9+84+6+339+62+45+1+87:253 453 154 454:::",
};

/// Four corners in order round the rectangle, and two digits that could alternate along them.
#[derive(Clone, Copy)]
struct Rectangle {
    corners: [Cell; 4],
    digits: DigitSet,
}

/// Finds the rectangles of four empty cells.
pub(crate) fn find_open(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    let mut bivalue = board.bivalue_cells();
    while let Some([a, b]) = bivalue.first().and_then(|cell| board.candidates(cell).pair()) {
        let places = [board.places(a), board.places(b)];
        let floor = bivalue & places[0] & places[1];
        bivalue -= floor;
        each_rectangle(search.start, [a, b], places, floor, |rectangle| {
            rectangle.bid_open(board, sink);
        });
    }
    CONTINUE
}

/// Finds the rectangles with a solved corner.
pub(crate) fn find_avoidable(search: &Search, sink: &mut Sink) -> Flow {
    let (board, start) = (search.board, search.start);
    let solved = start.cells() - board.empty_cells();
    let possible = *board.live() | board.digits().entries().collect();
    for a in Digit::all() {
        for b in DigitSet::ALL.after(a) {
            let places = [possible[a], possible[b]];
            each_rectangle(start, [a, b], places, solved, |rectangle| {
                let rated = (&AVOIDABLE_RECTANGLE, AVOIDABLE_RECTANGLE.rating);
                rectangle.deadly(board).bid_all(rated, board, sink);
            });
        }
    }
    CONTINUE
}

/// Visits, once each, the rectangles with a corner among `anchors` in which the digits could swap,
/// by the `start`, and can still alternate, by their `places`.
#[inline]
fn each_rectangle(
    start: &CandidateSet,
    [a, b]: [Digit; 2],
    places: [CellSet; 2],
    anchors: CellSet,
    mut visit: impl FnMut(Rectangle),
) {
    let mut open = start[a] & start[b] & (places[0] | places[1]);
    for anchor in anchors & open {
        open.remove(anchor);
        let block = anchor.block().cells();
        for across in open & anchor.row().cells() {
            let other_box = if block.contains(across) { !block } else { block };
            for down in open & anchor.column().cells() & other_box {
                let opposite = Cell::at(down.row(), across.column());
                let diagonals = [[anchor, opposite], [across, down]].map(CellSet::from);
                let fits = |first: usize| {
                    diagonals[0].is_subset(places[first])
                        && diagonals[1].is_subset(places[1 - first])
                };
                if open.contains(opposite) && (fits(0) || fits(1)) {
                    visit(Rectangle {
                        corners: [anchor, across, opposite, down],
                        digits: [a, b].into(),
                    });
                }
            }
        }
    }
}

impl Rectangle {
    fn deadly(self, board: &Board) -> Deadly {
        Deadly::of_pair(board, self.corners.into(), self.digits)
    }

    fn bid_open(self, board: &Board, sink: &mut Sink) {
        let deadly = self.deadly(board);
        let is_whole =
            self.corners.iter().all(|&cell| self.digits.is_subset(board.candidates(cell)));
        let base = UNIQUE_RECTANGLE.rating.plus(u16::from(!is_whole));
        if sink.wants(&UNIQUE_RECTANGLE, base) {
            deadly.bid_all((&UNIQUE_RECTANGLE, base), board, sink);
            for argument in self.x_wings(board, deadly.roof) {
                deadly.bid(argument, (&UNIQUE_RECTANGLE, base), board, sink);
            }
        }
        if deadly.roof.has_several() && sink.wants(&HIDDEN_RECTANGLE, HIDDEN_RECTANGLE.rating) {
            self.bid_hidden(board, &deadly, sink);
        }
    }

    fn bid_hidden(self, board: &Board, deadly: &Deadly, sink: &mut Sink) {
        let Some([a, b]) = self.digits.pair() else { return };
        for digits in [[a, b], [b, a]] {
            let filling =
                Filling([0, 1, 2, 3].map(|n| Candidate::new(self.corners[n], digits[n % 2])));
            for corner in filling.possible_causes(board) {
                let Some(forced) = filling.forced_by(board, corner) else { continue };
                let (target, other) = (filling.0[corner], digits[(corner + 1) % 2]);
                // With a link along the roof alone, this would be type 4 under another name.
                let is_confined = |side| self.confining(board, side, other).is_some();
                let is_type_4 =
                    deadly.conjugates(board).any(|a| a.targets(deadly, board).contains(target));
                if !is_type_4 || (is_confined(corner) && is_confined(corner + 3)) {
                    let rated = (&HIDDEN_RECTANGLE, HIDDEN_RECTANGLE.rating);
                    deadly.bid(DeadlyArgument::Forces(target, forced), rated, board, sink);
                }
            }
        }
    }

    /// A house of the side from `corner` to the next, in which `digit` fits nowhere else.
    #[inline]
    fn confining(self, board: &Board, corner: usize, digit: Digit) -> Option<House> {
        let side = CellSet::from([self.corners[corner % 4], self.corners[(corner + 1) % 4]]);
        side.shared_houses().find(|&house| board.places_in(house, digit).is_subset(side))
    }

    /// The arguments of type 6.
    fn x_wings(self, board: &Board, roof: CellSet) -> impl Iterator<Item = DeadlyArgument> {
        let is_diagonal = roof.pair().is_some_and(|[a, b]| !a.sees(b));
        self.digits.iter().filter(move |_| is_diagonal).filter_map(move |digit| {
            let confining = |side| self.confining(board, side, digit);
            let houses = (0..2).find_map(|side| Some([confining(side)?, confining(side + 2)?]))?;
            Some(DeadlyArgument::XWing(houses, digit))
        })
    }
}

/// One of the two ways to fill a rectangle with its digits, corner by corner.
struct Filling([Candidate; 4]);

impl Filling {
    /// The corners that might force the rest. A corner that even the other three together do not
    /// force can only be the cause.
    #[inline]
    fn possible_causes(&self, board: &Board) -> Range<usize> {
        if !self.0.iter().all(|&candidate| board.has(candidate)) {
            return 0..0;
        }
        let cells = CellSet::from(self.0.map(|candidate| candidate.cell));
        let mut free = (0..4).filter(|&corner| self.force(board, corner, cells).is_none());
        match (free.next(), free.next()) {
            (None, _) => 0..4,
            (Some(corner), None) => corner..corner + 1,
            _ => 0..0,
        }
    }

    /// How the other corners follow from this one, if they all do.
    fn forced_by(&self, board: &Board, corner: usize) -> Option<[Forced; 3]> {
        let mut known = CellSet::of(self.0[corner].cell);
        let mut next = || {
            let others = (1..4).map(|step| (corner + step) % 4);
            let mut open = others.filter(|&other| !known.contains(self.0[other].cell));
            let forced = open.find_map(|other| self.force(board, other, known))?;
            known.insert(forced.candidate.cell);
            Some(forced)
        };
        Some([next()?, next()?, next()?])
    }

    /// Why a corner takes its digit, if the `known` corners make that a single.
    #[inline]
    fn force(&self, board: &Board, corner: usize, known: CellSet) -> Option<Forced> {
        let candidate @ Candidate { cell, digit } = self.0[corner];
        let [next, opposite] = [1, 2].map(|step| self.0[(corner + step) % 4]);
        if board.candidates(cell) == [digit, next.digit].into() && cell.peers().intersects(known) {
            return Some(Forced { candidate, house: None });
        }
        let mut rivals = board.places(digit).without(cell) - known;
        if known.contains(opposite.cell) {
            rivals -= opposite.cell.peers();
        }
        // A line comes before the box, as it does in the rule.
        let house = cell.houses().into_iter().rfind(|house| !house.cells().intersects(rivals))?;
        Some(Forced { candidate, house: Some(house) })
    }
}
