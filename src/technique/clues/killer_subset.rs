//! Killer pairs and triples: so many cages or cells of a house, each needing one of as many digits.
//!
//! A cage of 5 in two cells (1+4 or 2+3) takes a 1 or a 2, and so does one of 6 (1+5 or 2+4). If both
//! lie in one row they use up its 1 and its 2, and the rest of the row loses those.

use super::cage::{Cage, with_all_cages};
use super::catalogue::{self, KILLER_PAIR, KILLER_TRIPLE};
use super::explain;
use crate::analysis::clue::Combinations;
use crate::proof::{Lemma, Premise, Proof};
use crate::technique::prelude::*;

struct KillerSubset<'a> {
    house: House,
    digits: DigitSet,
    cages: Vec<&'a Cage<'a>>,
    /// The cells that have no other candidates.
    cells: CellSet,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    with_all_cages(search, |cages| {
        for house in board.tables().present {
            let open = board.cells_of(house) & board.empty_cells();
            let inside: Vec<_> = cages.iter().filter(|cage| cage.open.is_subset(open)).collect();
            let missing = [board.candidates_in(open); 3];
            for (size, technique) in [(2, &KILLER_PAIR), (3, &KILLER_TRIPLE)] {
                if inside.is_empty() || !sink.wants(technique, technique.rating) {
                    continue;
                }
                for digits in Combinations::fitting(&missing[..size]).iter() {
                    if let Some(subset) = KillerSubset::of(board, house, digits, &inside) {
                        subset.bid(board, technique, sink);
                    }
                }
            }
        }
        CONTINUE
    })
}

impl<'a> KillerSubset<'a> {
    /// The cells and then the first cages that each take one of `digits`, if there are enough.
    fn of(board: &Board, house: House, digits: DigitSet, inside: &[&'a Cage<'a>]) -> Option<Self> {
        let open = board.cells_of(house) & board.empty_cells();
        let cells: CellSet =
            open.iter().filter(|&it| board.candidates(it).is_subset(digits)).collect();
        let (mut cages, mut taken) = (Vec::new(), cells);
        for &cage in inside {
            let is_wanted =
                cages.len() + cells.len() < digits.len() && !cage.open.intersects(taken);
            if is_wanted && cage.sets.iter().all(|set| set.intersects(digits)) {
                cages.push(cage);
                taken |= cage.open;
            }
        }
        let is_whole = !cages.is_empty() && cages.len() + cells.len() == digits.len();
        is_whole.then_some(Self { house, digits, cages, cells })
    }

    fn bid(&self, board: &Board, technique: &'static Technique, sink: &mut Sink) {
        let taken = self.cages.iter().fold(self.cells, |all, cage| all | cage.open);
        let targets = board.select(board.cells_of(self.house) - taken, self.digits);
        if !targets.is_empty() {
            let bases =
                self.cages.iter().map(|cage| catalogue::technique_and_rating(cage.clue, board).1);
            let listed: usize = self.cages.iter().map(|cage| cage.sets.len()).sum();
            let rating = catalogue::rating(
                technique,
                bases.max().unwrap_or_default(),
                listed.saturating_sub(2) / 2,
            );
            sink.bid(technique, rating, targets, self);
        }
    }
}

impl Pattern for KillerSubset<'_> {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { house, digits, cells, .. } = *self;
        let mut proof = Proof::default();
        let (mut sentences, mut members, mut taken) = (Vec::new(), Vec::new(), cells);
        let mut from: Vec<Premise> = Truth::cells(cells).map(Into::into).collect();
        for cage in &self.cages {
            sentences.extend(cage.clue.derivation(board));
            members.push(cage.described(board));
            taken |= cage.open;
            let cited = cage.clue.cite_with_cells(board, &mut proof);
            let lacking = board.select(cage.open, digits).iter().map(Fact::off);
            from.push(proof.add(Lemma::Cases(prove::claim(lacking, [], cited))));
        }
        proof.add(Lemma::Cases(prove::claim([], effect.facts(), from)));
        members.extend(cells.iter().map(|cell| explain::with_options(board, cell)));
        sentences.extend([
            message!("killer-subset", house, members, digits),
            explain::conclusion(effect),
        ]);
        let highlights = Highlights::new()
            .houses(Role::Secondary, house)
            .cells(Role::Primary, taken)
            .candidates(Role::Primary, board.select(taken, digits))
            .label(Role::Primary, message!("killer-subset-key", digits))
            .label(Role::Secondary, message!("the-house", house));
        Reason::of(sentences, proof, highlights)
    }
}
