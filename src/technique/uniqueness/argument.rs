//! What follows from "some extra candidate holds": the types of a deadly pattern.

use super::deadly::{Deadly, DeadlyShape};
use super::sets::{self, Set};
use crate::technique::prelude::*;

/// The most digits in a naked set, and in a hidden one. Any larger set has a smaller counterpart.
const LARGEST_NAKED: usize = 6;
const LARGEST_HIDDEN: usize = 4;

/// One way to use a deadly pattern.
#[derive(Clone, Copy, Debug)]
pub(crate) enum DeadlyArgument {
    /// Type 1: one cell has all the extras, so it takes one of them.
    LoneCell,
    /// Type 2, or 5 across a rectangle: the extras are all this digit.
    SameDigit(Digit),
    /// Type 3: the extras act as one cell of a naked set.
    Naked(Set),
    /// Type 3: the roof acts as one cell of a hidden set.
    Hidden(Set),
    /// Type 4: a digit of the pattern fits only in the two roof cells of this house.
    Conjugate(House, Digit),
    /// Type 6: in these two houses, a digit fits only in the rectangle.
    XWing([House; 2], Digit),
    /// A hidden rectangle: this candidate would force the other corners, in this order.
    Forces(Candidate, [Forced; 3]),
}

/// A corner's digit that follows from its neighbour's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forced {
    pub candidate: Candidate,
    /// The house where the digit has no other place left. Otherwise the cell has no other digit.
    pub house: Option<House>,
}

/// A deadly pattern, and an argument from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct UniquenessStep {
    pub deadly: Deadly,
    pub argument: DeadlyArgument,
}

impl DeadlyArgument {
    /// The number that experts give it. A hidden rectangle counts as the seventh.
    pub fn type_number(self) -> usize {
        match self {
            Self::LoneCell => 1,
            Self::SameDigit(_) => 2,
            Self::Naked(_) | Self::Hidden(_) => 3,
            Self::Conjugate(..) => 4,
            Self::XWing(..) => 6,
            Self::Forces(..) => 7,
        }
    }

    /// The candidates that the argument removes.
    #[inline]
    pub fn targets(self, deadly: &Deadly, board: &Board) -> CandidateSet {
        let roof = deadly.roof;
        match self {
            Self::LoneCell => deadly.roof_members(board),
            Self::SameDigit(digit) => board.select(roof.seen_by_all(), digit),
            Self::Naked(set) => board.select(set.house.cells() - roof - set.cells, set.digits),
            Self::Hidden(set) => board.select(set.cells, !set.digits),
            Self::Conjugate(_, digit) => deadly.roof_members(board) - CandidateSet::of(roof, digit),
            Self::XWing(_, digit) => board.select(roof, digit),
            Self::Forces(candidate, _) => candidate.into(),
        }
    }

    /// The tenths that the argument adds to its pattern's rating.
    #[inline]
    pub fn surcharge(self, deadly: &Deadly) -> u16 {
        let in_grave = u16::from(matches!(deadly.shape, DeadlyShape::Grave));
        match self {
            Self::LoneCell | Self::Forces(..) => 0,
            Self::SameDigit(_) | Self::Conjugate(..) => in_grave,
            Self::Naked(set) => in_grave + set.digits.len() as u16 - 1,
            Self::Hidden(set) => in_grave + set.digits.len() as u16 - 2,
            Self::XWing(..) => 1,
        }
    }
}

impl Deadly {
    /// The argument of type 1 or 2, if the extras have one cell or one digit.
    #[inline]
    pub fn direct_argument(&self) -> Option<DeadlyArgument> {
        if self.roof.is_single() {
            return Some(DeadlyArgument::LoneCell);
        }
        self.extras.digits().single().map(DeadlyArgument::SameDigit)
    }

    /// The arguments of type 4, by digit.
    #[inline]
    pub fn conjugates(&self, board: &Board) -> impl Iterator<Item = DeadlyArgument> {
        let roof = self.roof;
        let in_both = |[a, b]: [Cell; 2]| board.candidates(a) & board.candidates(b);
        let digits = roof.pair().map_or(DigitSet::EMPTY, in_both) - self.extras.digits();
        digits.iter().filter_map(move |digit| {
            let house = roof.shared_houses().find(|&house| board.slots(house, digit).is_pair())?;
            Some(DeadlyArgument::Conjugate(house, digit))
        })
    }

    /// Offers `argument`, for a pattern that is rated `base`.
    #[inline]
    pub fn bid(
        &self,
        argument: DeadlyArgument,
        (technique, base): (&'static Technique, Rating),
        board: &Board,
        sink: &mut Sink,
    ) {
        let (rating, targets) =
            (base.plus(argument.surcharge(self)), argument.targets(self, board));
        if !targets.is_empty() {
            sink.bid(technique, rating, targets, &UniquenessStep { deadly: *self, argument });
        }
    }

    /// Offers every argument of types 1 to 4.
    pub fn bid_all(&self, rated: (&'static Technique, Rating), board: &Board, sink: &mut Sink) {
        if let Some(argument) = self.direct_argument() {
            self.bid(argument, rated, board, sink);
        }
        for argument in self.conjugates(board) {
            self.bid(argument, rated, board, sink);
        }
        if self.roof.has_several() && self.extras.digits().has_several() {
            for house in self.roof.shared_houses() {
                let mut bid = |argument| self.bid(argument, rated, board, sink);
                sets::each_hidden(board, self, house, LARGEST_HIDDEN, &mut |set| {
                    bid(DeadlyArgument::Hidden(set))
                });
                let others = house.cells() - self.roof;
                sets::each_naked(board, self, house, others, LARGEST_NAKED, &mut |set| {
                    bid(DeadlyArgument::Naked(set))
                });
            }
        }
    }
}
