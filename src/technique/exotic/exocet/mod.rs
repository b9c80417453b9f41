//! Junior exocets: two base cells whose digits must come back in two target cells.
//!
//! ```text
//! B B . | . . . | . . .     B  the base
//! . . . | T . . | c . .     T  the targets
//! . . . | c . . | T . .     c  their companions, which can hold no base digit
//! ------+-------+------
//! . . S | S . . | S . .     S  the three cross-lines outside the band, where two
//! . . S | S . . | S . .        houses hold all the places of each base digit
//!   (and four rows more)
//! ```
//!
//! The cross-lines need each digit three times, and get it at most twice from the S cells. For a
//! digit of the base, the only other places are the targets.

mod explain;
mod pair;
mod rules;

use arrayvec::ArrayVec;

use super::cover;
use crate::technique::prelude::*;
pub(crate) use pair::INCOMPATIBLE_PAIR;

pub(crate) static JUNIOR_EXOCET: Technique = Technique {
    id: "junior-exocet",
    family: Family::Exotic,
    rating: Rating::from_tenths(84),
    example: ":0000:x:........3..1..56...9..4..7......9.5.7.......8.5.4.2....8..2..9...35..1..6.\
              .......::::",
};

pub(crate) static DOUBLE_EXOCET: Subtype = Subtype {
    id: "double-exocet",
    techniques: &[&JUNIOR_EXOCET],
    example: ":0000:x:+2+91+65..7.48.3.....+63.1.....+8+6...59..+9..+8..6.5.+5..96.8.3+26+5..+8+19.\
              .+89+6+32+545+4+92..7..:743 753 763:::",
};

const MOST_BASE_DIGITS: usize = 5;

/// A band has 27 bases, each with three cross-lines to choose from for either target.
const MOST_IN_A_BAND: usize = 27 * 3 * 3;

#[derive(Clone, Copy, Debug)]
struct Exocet {
    base: CellSet,
    /// The line of the base.
    line: House,
    digits: DigitSet,
    /// The cross-line beside the base.
    beside: House,
    targets: [Target; 2],
    /// The cross-lines outside the band.
    outside: CellSet,
}

/// Where a cross-line can take one base digit within the band.
#[derive(Clone, Copy, Debug)]
struct Target {
    cross_line: House,
    block: House,
    /// One cell, or two of which a `locked` digit takes one.
    cells: CellSet,
    /// A digit outside the base that must take one of two cells.
    locked: Option<LockedDigit>,
}

/// A digit that fits in only two cells of a house.
#[derive(Clone, Copy, Debug)]
struct LockedDigit {
    house: House,
    digit: Digit,
}

impl LockedDigit {
    /// A digit, not among `digits`, that must take one of two `cells`.
    fn of(board: &Board, cells: CellSet, digits: DigitSet) -> Option<Self> {
        let [a, b] = cells.pair()?;
        ((board.candidates(a) & board.candidates(b)) - digits).iter().find_map(|digit| {
            let house = cells.shared_houses().find(|&house| board.slots(house, digit).is_pair())?;
            Some(Self { house, digit })
        })
    }
}

/// The board, and where each digit is or could be.
struct View<'a> {
    board: &'a Board,
    possible: CandidateSet,
}

impl<'a> View<'a> {
    fn new(board: &'a Board) -> Self {
        Self { board, possible: *board.live() | board.digits().entries().collect() }
    }

    /// The cells that have or could have one of `digits`.
    #[inline]
    fn places(&self, digits: DigitSet) -> CellSet {
        digits.iter().map(|digit| self.possible[digit]).collect()
    }

    /// The digits that some of `cells` has or could have.
    #[inline]
    fn digits(&self, cells: CellSet) -> DigitSet {
        Digit::all().filter(|&digit| self.possible[digit].intersects(cells)).collect()
    }
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let view = View::new(search.board);
    for kind in [HouseKind::Row, HouseKind::Column] {
        for band in 0..3 {
            let lines = [0, 1, 2].map(|line| House::new(kind, 3 * band + line));
            let mut exocets = ArrayVec::<Exocet, MOST_IN_A_BAND>::new();
            each_exocet(&view, lines, |exocet| exocets.push(exocet));
            for (index, exocet) in exocets.iter().enumerate() {
                rules::offer_single(&view, exocet, sink)?;
                for other in &exocets[..index] {
                    rules::offer_double(&view, [other, exocet], sink)?;
                }
            }
            exocets.iter().try_for_each(|exocet| pair::offer(search, exocet, sink))?;
        }
    }
    CONTINUE
}

/// Visits the exocets of the band of these `lines`.
fn each_exocet(view: &View, lines: [House; 3], mut visit: impl FnMut(Exocet)) {
    let (board, band) = (view.board, HouseSet::from(lines).cells());
    let crossing = |slot: usize| House::new(lines[0].kind().transposed(), slot);
    for (line, slot) in lines.into_iter().flat_map(|line| (0..9).map(move |slot| (line, slot))) {
        let third = slot / 3;
        let [a, b] = [1, 2].map(|step| line.members()[3 * third + (slot + step) % 3]);
        let (base, digits) = (CellSet::from([a, b]), board.candidates(a) | board.candidates(b));
        if !base.is_subset(board.empty_cells()) || digits.len() > MOST_BASE_DIGITS {
            continue;
        }
        let open = (view.places(digits) & band) - line.cells();
        let targets_in = |third: usize| {
            let cross_lines = (0..3).map(move |offset| crossing(third % 3 * 3 + offset));
            cross_lines.filter_map(move |cross_line| Target::new(board, cross_line, open, digits))
        };
        for first in targets_in(third + 1) {
            for second in targets_in(third + 2) {
                let beside = crossing(slot);
                let outside =
                    HouseSet::from([beside, first.cross_line, second.cross_line]).cells() - band;
                let targets =
                    if first.block < second.block { [first, second] } else { [second, first] };
                let exocet = Exocet { base, line, digits, beside, targets, outside };
                if digits.iter().all(|digit| exocet.cover(view, digit).is_some()) {
                    visit(exocet);
                }
            }
        }
    }
}

impl Target {
    /// The target of `cross_line`, if it has room for just one base digit among the `open` cells.
    #[inline]
    fn new(board: &Board, cross_line: House, open: CellSet, digits: DigitSet) -> Option<Self> {
        let cells = open & cross_line.cells();
        let locked =
            if cells.is_single() { None } else { Some(LockedDigit::of(board, cells, digits)?) };
        Some(Self { cross_line, block: cells.first()?.block(), cells, locked })
    }
}

impl Exocet {
    /// At most two houses that hold all the places of `digit` in the cross-lines outside the band.
    #[inline]
    fn cover(&self, view: &View, digit: Digit) -> Option<HouseSet> {
        cover::smallest(view.possible[digit] & self.outside, HouseSet::CLASSIC, 2)
    }

    fn cross_lines(&self) -> HouseSet {
        self.targets.iter().map(|target| target.cross_line).collect::<HouseSet>().with(self.beside)
    }

    fn target_cells(&self) -> CellSet {
        self.targets[0].cells | self.targets[1].cells
    }

    /// Each target, with the other one.
    fn sides(&self) -> [(Target, Target); 2] {
        let [first, second] = self.targets;
        [(first, second), (second, first)]
    }

    /// Where the box of the `other` target must repeat a base digit in the target cell `cell`.
    fn mirror(&self, cell: Cell, other: Target) -> CellSet {
        other.block.cells() - self.line.cells() - cell.peers() - other.cross_line.cells()
    }
}
