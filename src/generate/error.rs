//! Why there is no puzzle.

use super::constraints::{FEWEST_CLUES, FEWEST_FOR_FULL_HOUSES, TRIVIAL_FROM};
use crate::board::RuleError;
use crate::step::Rating;

/// Why a request gave no puzzle.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// No puzzle can be like that.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// A long search found none. This is where the nearest puzzle fell short.
    #[error(transparent)]
    NotFound(#[from] Miss),
    /// All that were found are earlier puzzles, or an example of the catalogue, in disguise.
    #[error("the search finds no puzzle that is new")]
    Exhausted,
    /// The time ran out, or a [`Stop`](crate::Stop) came due.
    #[error("none was found in time")]
    Stopped,
}

/// What makes a request impossible on its face.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Impossible {
    /// It allows too few clues.
    #[error("a puzzle with one solution has at least {FEWEST_CLUES} clues")]
    TooFewClues,
    /// It leaves no cell empty.
    #[error("a puzzle has at most {0} clues")]
    TooManyClues(usize),
    /// It leaves too few cells empty for the difficulty.
    #[error("with {TRIVIAL_FROM} clues or more, nothing but the easiest single is ever needed")]
    Trivial,
    /// It leaves too many cells empty for the one kind of single that it allows.
    #[error("full-house alone finishes no puzzle with fewer than {FEWEST_FOR_FULL_HOUSES} clues")]
    FullHousesOnly,
    /// The symmetry and the number of clues do not go together.
    #[error("no shape with this symmetry has that number of clues")]
    Lopsided,
    /// Every single is switched off.
    #[error("no puzzle can be finished without some kind of single")]
    NoSingles,
    /// The technique, subtype or family with this id is both wanted and switched off.
    #[error("{0} is wanted, but is switched off or is not in this profile")]
    SwitchedOff(String),
    /// Something wanted is too hard for the ratings.
    #[error("{name} rates at least {rating}, which is above the ratings asked for")]
    TooHard {
        /// Its id.
        name: String,
        /// Its lowest rating.
        rating: Rating,
    },
    /// Two ranges of rating, such as that of a level, do not meet.
    #[error("the level has no rating in that range")]
    RatingsApart,
    /// The allowed techniques give none of the ratings.
    #[error("none of the techniques that are switched on gives a rating in that range")]
    NoSuchRating,
    /// The range of this measure is empty.
    #[error("the range of {0} holds no value above zero, to one decimal")]
    EmptyRange(&'static str),
    /// It goes by effort, which its settings do not measure.
    #[error("minutes and effort are measured only in the human profile")]
    NoEffort,
    /// It goes by time or effort, and is for a variant.
    #[error("minutes and effort are known only for classic 9×9 sudoku")]
    NoTimes,
    /// It is for a variant, and its profile is not.
    #[error("the se profile rates only classic 9×9 sudoku")]
    ClassicProfile,
    /// The rules make no sense at this size.
    #[error(transparent)]
    Rules(#[from] RuleError),
    /// No full grid meets the rules and has the digits of the pattern.
    #[error("no grid of this size meets these rules, with any digits that the pattern keeps")]
    NoGrid,
    /// The pattern has another size, number of clues or symmetry than is asked for.
    #[error("the pattern does not have that {0}")]
    UnlikePattern(&'static str),
    /// The technique with this id is wanted, and needs rules that cannot be made.
    #[error("{0} needs a kind of rule that cannot be generated")]
    NeedsRules(String),
    /// No puzzle of the sample has the ratings and times.
    #[error("no puzzle of the sample is as hard or as easy as that")]
    UnlikeSample,
}

/// The constraint that a puzzle is furthest from meeting, with what the puzzle has instead.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Miss {
    /// Not even one solution.
    #[error("one solution is out of reach: the pattern or the rules leave several, or none")]
    Solutions,
    /// Its number of clues.
    #[error("the number of clues is out of reach: the nearest puzzle has {0}")]
    Clues(usize),
    /// Its rating, which is too low.
    #[error("the rating is out of reach: the nearest puzzle rates {0}")]
    TooEasy(Rating),
    /// It rates too high.
    #[error("the rating is out of reach: the nearest puzzle needs a harder step")]
    TooHard,
    /// The allowed techniques do not finish it.
    #[error("the allowed techniques are too few: they do not finish the nearest puzzle")]
    Stuck,
    /// The id of what its explanation does not use.
    #[error("{0} is out of reach: the nearest puzzle does not need it")]
    Unused(String),
    /// Its minutes.
    #[error("the minutes are out of reach: the nearest puzzle takes {0}")]
    Minutes(f64),
    /// Its effort.
    #[error("the effort is out of reach: the nearest puzzle has {0}")]
    Effort(f64),
}
