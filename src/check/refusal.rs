//! Why a position or a step is refused.

use super::limits::{MAX_OPEN_PREMISES, MAX_SPLITS};
use crate::proof::{HouseName, Literal};

/// Why the checker does not accept a position or a step.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("the position is not {length} digits and dots, each in its place")]
    Unreadable { length: usize },
    #[error("its size is not from 4 to 9, or its rules are not a list of at most 400")]
    UnreadableRules,
    #[error("rule @{0} is of no known kind, or does not fit the grid")]
    BadRule(usize),
    #[error("{0} clashes with another digit of the position")]
    Clash(Literal),
    #[error("the step places nothing and eliminates nothing")]
    NoEffect,
    #[error("the step places more than one digit")]
    SeveralPlacements,
    #[error("{0} is not about a candidate of an empty cell")]
    NotACandidate(Literal),
    #[error("no lemma without assumptions shows {0}")]
    NotShown(Literal),
    #[error("lemma #{number}: {fault}")]
    Lemma { number: usize, fault: Fault },
}

/// What is wrong with one lemma.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("there is no row, column, box or digit {0}")]
    OffTheGrid(u8),
    #[error("the puzzle has no house {0}")]
    NoSuchHouse(HouseName),
    #[error("it cites @{0}, which is no rule of the puzzle that can be cited")]
    NoSuchRule(usize),
    #[error("it adds up @{0}, which has no sum")]
    NotASum(usize),
    #[error("it argues from uniqueness, which an added rule may break")]
    UniquenessUnderRules,
    #[error("it cites #{0}, which is not an earlier lemma")]
    NoSuchLemma(usize),
    #[error("its premises do not reach {0}")]
    NotReached(Literal),
    #[error("its premises do not contradict its assumptions")]
    NoContradiction,
    #[error("it tries cases among more than {MAX_OPEN_PREMISES} premises: a search, not a step")]
    TooManyPremises,
    #[error("it takes more than {MAX_SPLITS} splits into cases")]
    TooManyCases,
    #[error("checking it takes more work than a proof of this size is allowed")]
    TooMuchWork,
    #[error("a count may cite only truths")]
    CountsALemma,
    #[error("{0} lies in more of the truths than of the links")]
    Uncovered(Literal),
    #[error("it argues from uniqueness, but the puzzle has several solutions")]
    SeveralSolutions,
    #[error("it argues from uniqueness, but the puzzle has no solution")]
    NoSolution,
    #[error("{0} is not one of the starting candidates")]
    NotAStartingCandidate(Literal),
    #[error("the pattern is not deadly: some way to fill it has no twin")]
    NotDeadly,
}
