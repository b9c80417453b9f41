//! Naked subsets whose cells see each other by any rule, and need share no house.

use crate::technique::naming;
use crate::technique::prelude::*;

pub(crate) static PEER_SUBSET: Technique = Technique {
    id: "generalized-subset",
    family: Family::Regions,
    rating: Rating::from_tenths(37),
    example: "variant 6x6; givens ....../.4..../..3..6/2...../...5../.....1; anti-knight; \
              placed 3...45/..5.../45..../....5./....3./53....",
};

/// The most cells of a subset, and what each beyond two adds to its rating, in tenths.
const LARGEST: usize = 4;
const PER_CELL: u16 = 7;

struct PeerSubset {
    cells: CellSet,
    digits: DigitSet,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let mut small = CellSet::EMPTY;
    for size in 2..=LARGEST {
        small |= search.board.cells_with(size);
        let rating = PEER_SUBSET.rating.plus(PER_CELL * (size as u16 - 2));
        if sink.wants(&PEER_SUBSET, rating) {
            let nothing = PeerSubset { cells: CellSet::EMPTY, digits: DigitSet::EMPTY };
            nothing.grow(search.board, small, size, &mut |subset| {
                // Within a house that they share, it is a plain naked subset.
                let tables = search.board.tables();
                let houses = tables.shared_houses(subset.cells).iter().map(|it| tables.houses[it]);
                let seen = tables.seen_by_all(subset.cells) - houses.collect();
                let targets = search.board.select(seen, subset.digits);
                sink.offer_rated(&PEER_SUBSET, rating, targets, subset)
            })?;
        }
    }
    CONTINUE
}

impl PeerSubset {
    /// Visits each subset of `size` cells that this one makes with some of `more`, which see it.
    fn grow(
        &self,
        board: &Board,
        more: CellSet,
        size: usize,
        visit: &mut dyn FnMut(&Self) -> Flow,
    ) -> Flow {
        if self.cells.len() == size {
            return if self.digits.len() == size { visit(self) } else { CONTINUE };
        }
        for cell in more {
            let larger =
                Self { cells: self.cells.with(cell), digits: self.digits | board.candidates(cell) };
            if larger.digits.len() <= size {
                larger.grow(board, more.after(cell) & board.peers(cell), size, visit)?;
            }
        }
        CONTINUE
    }
}

impl Pattern for PeerSubset {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { cells, digits } = *self;
        let (members, targets) = (board.select(cells, digits), effect.eliminations());
        let sentence = message!("generalized-subset", cells, digits, targets = targets.cells());
        // Cells see each other alike for every digit, so one digit stands for all.
        let alike = |cells: CellSet| CandidateSet::of(cells, Digit::from_index(0));
        Reason::of(
            [sentence].into_iter().chain(naming::reach(
                board,
                alike(cells),
                alike(cells | targets.cells()),
            )),
            prove::by_cases(effect, Truth::cells(cells)),
            Highlights::new()
                .group(Role::Primary, members)
                .label(Role::Primary, message!("naked-subset-key", digits)),
        )
    }
}
