//! How hard a puzzle is, summed up from its steps.

use super::Effort;
use crate::step::{Level, Rating, Technique};

/// How a solve ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Every cell is filled.
    Solved,
    /// The allowed techniques have no step.
    Stuck,
    /// The time ran out, or a [`Stop`](crate::Stop) came due.
    Timeout,
    /// The puzzle was found to rate above the solver's limit.
    AboveLimit,
    /// A [draft](crate::Settings::unfinished) has no false candidate left.
    Unfinished,
}

/// The difficulty of a puzzle. Unless it was [solved](Outcome::Solved), a lower bound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    pub(crate) outcome: Outcome,
    rating: Rating,
    pearl: Rating,
    diamond: Rating,
    hardest: Option<&'static Technique>,
    counts: Vec<(&'static Technique, u32)>,
    effort: Option<Effort>,
    has_placed: bool,
}

impl Grade {
    /// The grade of no steps, which stands as stuck until the walk says otherwise.
    pub(crate) fn new() -> Self {
        Self {
            outcome: Outcome::Stuck,
            rating: Rating::default(),
            pearl: Rating::default(),
            diamond: Rating::default(),
            hardest: None,
            counts: Vec::with_capacity(16),
            effort: None,
            has_placed: false,
        }
    }

    /// Counts the next step of the path.
    #[inline(always)]
    pub(crate) fn record(&mut self, technique: &'static Technique, rating: Rating, places: bool) {
        if self.hardest.is_none() {
            self.diamond = rating;
        }
        if rating > self.rating {
            (self.rating, self.hardest) = (rating, Some(technique));
        }
        if !self.has_placed {
            self.pearl = self.rating;
            self.has_placed = places;
        }
        match self.counts.iter_mut().find(|(counted, _)| *counted == technique) {
            Some((_, count)) => *count += 1,
            None => self.counts.push((technique, 1)),
        }
    }

    pub(super) fn with_effort(self, effort: Option<Effort>) -> Self {
        Self { effort, ..self }
    }

    /// How much work the puzzle is for a person. Only the `human` profile has it.
    pub fn effort(&self) -> Option<Effort> {
        self.effort
    }

    /// How the solve ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The rating of the hardest step (ER). A full grid rates 0.0.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The rating of the hardest step up to and including the first placement (EP).
    pub fn pearl(&self) -> Rating {
        self.pearl
    }

    /// The rating of the first step (ED).
    pub fn diamond(&self) -> Rating {
        self.diamond
    }

    /// The level of the rating.
    pub fn level(&self) -> Level {
        self.rating.level()
    }

    /// The technique of the first step with the highest rating, if there was a step.
    pub fn hardest(&self) -> Option<&'static Technique> {
        self.hardest
    }

    /// The number of steps.
    pub fn step_count(&self) -> u32 {
        self.techniques().map(|(_, count)| count).sum()
    }

    /// How often each technique was used, in the order of first use.
    pub fn techniques(&self) -> impl Iterator<Item = (&'static Technique, u32)> + '_ {
        self.counts.iter().copied()
    }
}
