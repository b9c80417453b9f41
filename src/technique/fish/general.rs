//! A fish on any houses, with fins: what it removes, and why.

use super::catalogue::{JELLYFISH, SUBTYPES, SWORDFISH, X_WING};
use crate::step::Eureka;
use crate::technique::chains::clauses;
use crate::technique::prelude::*;

/// Which kinds of house a fish uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FishKind {
    /// Rows against columns.
    Basic,
    /// The same, with some boxes on either side.
    Franken,
    /// Rows and columns on one side, or the same kind of line on both.
    Mutant,
}

impl FishKind {
    /// The houses that the base and the cover may come from, for each way round.
    pub fn sides(self) -> impl Iterator<Item = [HouseSet; 2]> {
        let (rows, columns) = (HouseKind::Row.houses(), HouseKind::Column.houses());
        let (sides @ [base, cover], ways) = match self {
            Self::Basic => ([rows, columns], 2),
            Self::Franken => ([!columns, !rows], 2),
            Self::Mutant => ([HouseSet::CLASSIC; 2], 1),
        };
        [sides, [cover, base]].into_iter().take(ways)
    }
}

/// Unless a fin is `digit`, each base house has its own `digit` in the cover, which fills it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fish {
    pub base: HouseSet,
    pub cover: HouseSet,
    pub digit: Digit,
}

impl Fish {
    pub fn kind(&self) -> FishKind {
        let fits =
            |[base, cover]: [HouseSet; 2]| self.base.is_subset(base) && self.cover.is_subset(cover);
        let mut simpler = [FishKind::Basic, FishKind::Franken].into_iter();
        simpler.find(|kind| kind.sides().any(fits)).unwrap_or(FishKind::Mutant)
    }

    /// The digit's places in the base.
    fn body(&self, board: &Board) -> CellSet {
        board.places(self.digit) & self.base.cells()
    }

    /// The places that would spoil the count: outside the cover, or in two base houses at once.
    pub fn fins(&self, board: &Board) -> CellSet {
        self.body(board) & (!self.cover.cells() | self.base.overlap())
    }

    /// The places that see every fin, and would use up a cover house that the base needs.
    pub fn targets(&self, board: &Board) -> CellSet {
        let surplus = (self.cover.cells() - self.base.cells()) | self.cover.overlap();
        board.places(self.digit) & surplus & self.fins(board).seen_by_all()
    }

    /// The two diagonals of an X-Wing.
    fn diagonals(&self, board: &Board) -> Option<[CellSet; 2]> {
        let (body, is_square) =
            (self.body(board), self.base.is_pair() && self.kind() == FishKind::Basic);
        let corner = body.first().filter(|_| is_square && body.len() == 4)?;
        let other = body & (corner.row().cells() ^ corner.column().cells());
        Some([body - other, other])
    }

    /// Why `targets` lose the digit, given the places of the base.
    fn argument(&self, board: &Board, targets: CellSet) -> Vec<Message> {
        let Self { base, cover, digit } = *self;
        let fins = self.fins(board);
        let mut sentences = vec![match self.diagonals(board) {
            _ if !fins.is_empty() => message!("fish-finned", fins, digit, base, cover),
            Some([first, second]) => message!("fish-x-wing", digit, first, second, cover),
            None => message!("fish-fills", count = base.len(), digit, cover),
        }];
        for fin in fins & base.overlap() {
            let houses = base & fin.houses().into();
            sentences.push(message!("fish-shared-fin", fin, houses));
        }
        for cell in targets & base.cells() {
            let houses = cover & cell.houses().into();
            sentences.push(message!("fish-cannibal", cell, digit, houses));
        }
        let homes = cover & targets.houses();
        sentences.push(message!("fish-verdict", targets, homes, digit, fins));
        sentences
    }

    /// `Finned Franken Swordfish`. The technique says all there is to say of a basic fish.
    fn name(&self, board: &Board) -> Option<Message> {
        let kind = Arg::Choice(match self.kind() {
            FishKind::Basic => return None,
            FishKind::Franken => "franken",
            FishKind::Mutant => "mutant",
        });
        let name = [&X_WING, &SWORDFISH, &JELLYFISH][self.base.len() - 2];
        Some(message!("fish-name", kind, name, finned = !self.fins(board).is_empty()))
    }
}

impl Pattern for Fish {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { base, cover, digit } = *self;
        let (fins, targets) = (self.fins(board), effect.eliminations()[digit]);
        let mut highlights = Highlights::new()
            .houses(Role::Primary, base)
            .houses(Role::Secondary, cover)
            .group(Role::Primary, CandidateSet::of(self.body(board) - fins - targets, digit))
            .label(Role::Primary, message!("chains-key-places", digits = DigitSet::of(digit)))
            .label(Role::Secondary, message!("chains-key-cover", digit));
        if !fins.is_empty() {
            highlights = highlights
                .group(Role::Exception, CandidateSet::of(fins, digit))
                .label(Role::Exception, message!("chains-key-fin"));
        }
        let places = clauses::places(board, base, digit);
        let reason = Reason::of(
            [places].into_iter().chain(self.argument(board, targets)),
            prove::by_cases(effect, Truth::houses(base, digit)),
            highlights,
        );
        Reason {
            name: self.name(board),
            ..reason.with_eureka(Eureka::Fish { digit, base, cover, fins })
        }
    }

    fn subtype(&self, board: &Board, _: &Effect) -> Option<&'static Subtype> {
        let fins = self.fins(board);
        let is_thin = |house| !(board.places_in(house, self.digit) - fins).has_several();
        let is_sashimi =
            self.kind() == FishKind::Basic && !fins.is_empty() && self.base.iter().any(is_thin);
        is_sashimi.then(|| SUBTYPES[self.base.len() - 2])
    }
}
