//! The count behind SK loops and multi-sector locked sets: a naked set across several houses.
//!
//! A *link* is a digit in a house, and can fill one cell. When as many links as there are cells
//! take in all the cells' candidates, every link is needed there and none is left for elsewhere.
//!
//! The smallest case is a naked pair: two cells of row 1 with only 3 and 5 use up the links "3 in
//! row 1" and "5 in row 1". An SK loop does the same with sixteen cells and sixteen links.

use super::cover;
use crate::proof::Proof;
use crate::technique::prelude::*;

/// The houses of each digit's links.
type Links = [HouseSet; Digit::COUNT];

/// Empty cells, and as many links that hold all their candidates.
#[derive(Clone, Copy, Debug)]
pub(super) struct LockedSet {
    pub cells: CellSet,
    links: Links,
    /// The houses that links may be in.
    houses: HouseSet,
}

impl LockedSet {
    /// The set of `cells`, if links in `houses` lock it.
    pub fn new(board: &Board, cells: CellSet, houses: HouseSet) -> Option<Self> {
        let places = board.select(cells, DigitSet::ALL);
        let mut least = [0; Digit::COUNT];
        let mut spare = cells.len();
        for digit in Digit::all() {
            least[digit] = cover::lower_bound(places[digit]);
            spare = spare.checked_sub(least[digit])?;
        }
        let mut links = [HouseSet::EMPTY; Digit::COUNT];
        for digit in Digit::all() {
            links[digit] = cover::smallest(places[digit], houses, least[digit] + spare)?;
            spare -= links[digit].len() - least[digit];
        }
        (spare == 0).then_some(Self { cells, links, houses })
    }

    /// What is removed, by these links and by any others that are as few.
    pub fn targets(&self, board: &Board) -> CandidateSet {
        CandidateSet::from_fn(|digit| {
            let mut cleared = CellSet::EMPTY;
            self.each_cover(board, digit, |cover| cleared |= self.cleared(board, digit, cover));
            cleared
        })
    }

    /// The places that would waste a link: outside the set, or in two links at once.
    fn cleared(&self, board: &Board, digit: Digit, cover: HouseSet) -> CellSet {
        board.places(digit) & ((cover.cells() - self.cells) | cover.overlap())
    }

    /// Visits each way to count `digit` by as few links as its own.
    fn each_cover(&self, board: &Board, digit: Digit, mut visit: impl FnMut(HouseSet)) {
        let (places, links) = (board.places(digit) & self.cells, self.links[digit].len());
        let _ = cover::each_cover(places, self.houses, links, &mut |cover| {
            visit(cover);
            CONTINUE
        });
    }

    /// Few ways to count `digit` that between them clear the `targets`, and always one.
    fn covers_for(&self, board: &Board, digit: Digit, mut targets: CellSet) -> Vec<HouseSet> {
        let mut covers = Vec::new();
        loop {
            let left_by = |cover| targets - self.cleared(board, digit, cover);
            let mut best = self.links[digit];
            self.each_cover(board, digit, |cover| {
                if left_by(cover).len() < left_by(best).len() {
                    best = cover;
                }
            });
            if left_by(best) == targets && !covers.is_empty() {
                return covers;
            }
            targets = left_by(best);
            covers.push(best);
        }
    }

    /// The reason for `effect`, from an `opening` that names the cells, with the links in this
    /// `order`.
    pub fn reason(
        &self,
        board: &Board,
        effect: &Effect,
        opening: Message,
        order: impl Iterator<Item = House>,
    ) -> Reason {
        let targets = effect.eliminations();
        let covers: Vec<_> =
            Digit::all().map(|it| self.covers_for(board, it, targets[it])).collect();
        // Each digit is counted by itself, so one count can take a fresh cover of every digit.
        let round = |round: usize| -> Links {
            std::array::from_fn(|digit| covers[digit][round.min(covers[digit].len() - 1)])
        };
        let (links, count) = (round(0), self.cells.len());
        let supplies = Arg::list(order.filter_map(|house| {
            let digits: DigitSet = Digit::all().filter(|&it| links[it].contains(house)).collect();
            (!digits.is_empty()).then(|| message!("locked-set-supply", digits, house))
        }));
        let mut sentences = vec![opening, message!("locked-set-count", supplies, count)];
        for (digit, covers) in Digit::all().zip(&covers) {
            let recount = |&houses: &HouseSet| message!("locked-set-recount", digit, houses);
            sentences.extend(covers[1..].iter().map(recount));
        }
        let inside = targets & board.select(self.cells, DigitSet::ALL);
        if !inside.is_empty() {
            sentences.push(message!("locked-set-overlap", candidates = inside));
        }
        let rounds = covers.iter().map(Vec::len).max().unwrap_or_default();
        let proof = self.proof(board, targets, (0..rounds).map(round));
        Reason::of(sentences, proof, self.highlights(board, links))
    }

    fn proof(
        &self,
        board: &Board,
        mut targets: CandidateSet,
        counts: impl Iterator<Item = Links>,
    ) -> Proof {
        let mut proof = Proof::default();
        for links in counts {
            let cleared = targets & CandidateSet::from_fn(|it| self.cleared(board, it, links[it]));
            let links = Digit::all().flat_map(|digit| Truth::houses(links[digit], digit));
            let counted = prove::by_count(&cleared.into(), Truth::cells(self.cells), links);
            proof.lemmas.extend(counted.lemmas);
            targets -= cleared;
        }
        proof
    }

    /// The candidates take their colours from the kind of house that they are counted in.
    fn highlights(&self, board: &Board, links: Links) -> Highlights {
        let roles = [
            (Role::Primary, HouseKind::Row),
            (Role::Secondary, HouseKind::Column),
            (Role::Tertiary, HouseKind::Box),
        ];
        let mut highlights = Highlights::new().cells(Role::Primary, self.cells);
        for (role, kind) in roles {
            let links = links.map(|houses| houses & kind.houses());
            let counted = |digit| board.places(digit) & self.cells & links[digit].cells();
            if links.iter().any(|houses| !houses.is_empty()) {
                highlights = highlights
                    .houses(role, links.into_iter().collect::<HouseSet>())
                    .candidates(role, CandidateSet::from_fn(counted))
                    .label(role, message!("locked-set-key", kind));
            }
        }
        highlights
    }
}
