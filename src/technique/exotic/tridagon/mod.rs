//! Tridagons: twelve cells in four boxes that three digits cannot fill.
//!
//! Read a box's three digits by rows: they run in the cyclic order of 123, or against it. The box
//! beside it has a different digit in each row, so it runs the same way; likewise by columns for
//! the box below. Rows and columns read alike in a box whose cells slope down to the right, and
//! opposite in one that slopes up. Round four boxes, an odd number of each cannot add up.

mod explain;
mod reach;

use arrayvec::ArrayVec;

use crate::technique::prelude::*;
use reach::GuardianReaches;

pub(crate) static TRIDAGON: Technique = Technique {
    id: "tridagon",
    family: Family::Exotic,
    rating: Rating::from_tenths(82),
    example: ":0000:x:57....9..........8.1.........168..4+2...+1.28.9..2.9416.....2+6....6.9.82.4\
              ...41.6..::::",
};

const MOST_GUARDIANS: usize = 8;
const MOST_GUARDED_CELLS: usize = 6;

/// Three cells of a box, in different rows and columns.
#[derive(Clone, Copy, Debug)]
struct Diagonal {
    cells: CellSet,
    /// Whether it goes down to the right, wrapping round the box.
    falls: bool,
}

#[derive(Clone, Copy, Debug)]
struct Tridagon {
    diagonals: [Diagonal; 4],
    digits: DigitSet,
    guardians: CandidateSet,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    each_tridagon(board, |tridagon| {
        sink.offer(&TRIDAGON, tridagon.direct_effect(board), tridagon)
    })?;
    let mut reaches = search.scratch::<GuardianReaches>();
    reaches.clear();
    each_tridagon(board, |tridagon| {
        if tridagon.guardians.len() > 1 {
            reaches.follow(board, &tridagon.guardians);
            tridagon.bid_chains(board, &reaches, sink);
        }
        search.deadline.check()
    })
}

fn each_tridagon(board: &Board, mut visit: impl FnMut(&Tridagon) -> Flow) -> Flow {
    let mut trivalue = board.cells_with(3);
    while let Some(cell) = trivalue.first() {
        let digits = board.candidates(cell);
        let places = |digits: DigitSet| digits.iter().map(|d| board.places(d)).collect::<CellSet>();
        let (usable, guarded) = (places(digits), places(!digits));
        let (pure, exact) = (usable - guarded, trivalue - guarded);
        trivalue -= exact;
        if pure.len() + MOST_GUARDED_CELLS < 12 {
            continue;
        }
        let by_box = std::array::from_fn(|n| diagonals(House::new(HouseKind::Box, n), usable));
        each_odd_rectangle(&by_box, guarded, |diagonals| {
            let cells = cells_of(&diagonals);
            let guardians = board.select(cells, !digits);
            if cells.intersects(exact) && (1..=MOST_GUARDIANS).contains(&guardians.len()) {
                visit(&Tridagon { diagonals, digits, guardians })?;
            }
            CONTINUE
        })?;
    }
    CONTINUE
}

/// The diagonals of a box that lie within `usable`.
fn diagonals(block: House, usable: CellSet) -> ArrayVec<Diagonal, 6> {
    let diagonal = |(shift, falls): (usize, bool)| {
        let column = |row: usize| if falls { shift + row } else { shift + 3 - row } % 3;
        Diagonal {
            cells: [0, 1, 2].map(|row| block.members()[3 * row + column(row)]).into(),
            falls,
        }
    };
    let all = (0..3).flat_map(|shift| [(shift, true), (shift, false)]).map(diagonal);
    all.filter(|diagonal| diagonal.cells.is_subset(usable)).collect()
}

/// Visits the diagonals of four boxes in a rectangle, of which an odd number fall, and which have
/// few enough `guarded` cells.
fn each_odd_rectangle(
    by_box: &[ArrayVec<Diagonal, 6>; 9],
    guarded: CellSet,
    mut visit: impl FnMut([Diagonal; 4]) -> Flow,
) -> Flow {
    const PAIRS: [(usize, usize); 3] = [(0, 1), (0, 2), (1, 2)];
    let fits = |chosen: &[Diagonal]| (cells_of(chosen) & guarded).len() <= MOST_GUARDED_CELLS;
    for (top, bottom) in PAIRS {
        for (left, right) in PAIRS {
            let boxes = [(top, left), (top, right), (bottom, left), (bottom, right)];
            let [first, second, third, fourth] =
                boxes.map(|(band, stack)| &by_box[3 * band + stack]);
            if third.is_empty() || fourth.is_empty() {
                continue;
            }
            for (&a, &b) in first.iter().flat_map(|a| second.iter().map(move |b| (a, b))) {
                for &c in third.iter().filter(|&&c| fits(&[a, b, c])) {
                    let is_odd = |d: &&Diagonal| a.falls ^ b.falls ^ c.falls ^ d.falls;
                    for &d in fourth.iter().filter(is_odd).filter(|&&d| fits(&[a, b, c, d])) {
                        visit([a, b, c, d])?;
                    }
                }
            }
        }
    }
    CONTINUE
}

fn cells_of(diagonals: &[Diagonal]) -> CellSet {
    diagonals.iter().map(|diagonal| diagonal.cells).collect()
}

impl Tridagon {
    /// A lone guardian, or the candidates that every guardian rules out by itself.
    fn direct_effect(&self, board: &Board) -> Effect {
        match self.guardians.iter().next() {
            Some(guardian) if self.guardians.len() == 1 => Effect::Place(guardian),
            _ => {
                let excluded = self.guardians.iter().map(CandidateSet::excluded_by);
                excluded.fold(*board.live(), |common, each| common & each).into()
            }
        }
    }

    /// Offers each further candidate that every guardian rules out by a chain.
    fn bid_chains(&self, board: &Board, reaches: &GuardianReaches, sink: &mut Sink) {
        let all = || self.guardians.iter().filter_map(|guardian| reaches.of(guardian));
        let common = all().fold(*board.live(), |common, reach| common & reach.ruled_out());
        for target in (common - self.direct_effect(board).eliminations()).iter() {
            let nodes = all().map(|reach| reach.nodes_to(target)).sum();
            let rating = TRIDAGON.rating.plus_length(nodes);
            sink.bid(&TRIDAGON, rating, CandidateSet::from(target), self);
        }
    }
}
