//! What is asked of a run of new puzzles.

use std::ops::{Bound, RangeBounds};

use super::constraints::{Constraints, Scale, Tenths, overlap};
use super::{GenerateError, Generator, Impossible, Pattern, RuleKind, Sample, Symmetry};
use crate::engine::{Settings, TechniqueSet};
use crate::step::{Level, Rating};

/// What new puzzles must be like. Each has one solution, and no clue that the request can spare.
///
/// The constraints add up: a second range of the same thing narrows the first.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Request {
    pub(super) constraints: Constraints,
    pub(super) sample: Option<Sample>,
    /// The number of puzzles over which the difficulty rises.
    pub(super) rising: Option<u64>,
    pub(super) exercise: Option<TechniqueSet>,
    pub(super) level: Option<Level>,
    /// Unless it is given, it is that of the pattern, or 9.
    pub(super) size: Option<u8>,
    pub(super) persists: bool,
}

impl Request {
    /// A request for any puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// The techniques that must be enough, and by which puzzles are rated. Their timeout is on the
    /// whole search for each puzzle, and their [`Stop`](crate::Stop) ends it.
    pub fn settings(mut self, settings: Settings) -> Self {
        self.constraints.settings = settings;
        self
    }

    /// Puzzles of this level. If nothing else bears on their time, classic ones also take as long
    /// as is typical of it, so that each level is slower than the one before.
    pub fn level(mut self, level: Level) -> Self {
        self.level = Some(level);
        match Level::ALL.iter().find(|&&other| other > level) {
            Some(next) => self.rating(level.floor()..next.floor()),
            None => self.rating(level.floor()..),
        }
    }

    /// Puzzles with such a rating.
    pub fn rating(mut self, range: impl RangeBounds<Rating>) -> Self {
        let (low, high) = whole_numbers(&range, |rating| rating.tenths().into()).into_inner();
        let rating = |tenths: u32| Rating::from_tenths(tenths.try_into().unwrap_or(u16::MAX));
        let ratings = &mut self.constraints.ratings;
        *ratings = overlap(ratings, &(rating(low)..=rating(high)));
        self
    }

    /// Puzzles that take a typical player so many [minutes](crate::Effort::minutes). If that is 5
    /// at most, they have 36 clues or more, unless the request says how many.
    pub fn minutes(mut self, range: impl RangeBounds<f64>) -> Self {
        self.constraints.narrow(Scale::Minutes, &whole_numbers(&range, |value| value * 10.0));
        self
    }

    /// Puzzles with such a [score](crate::Effort::score) for effort.
    pub fn effort(mut self, range: impl RangeBounds<f64>) -> Self {
        self.constraints.narrow(Scale::Score, &whole_numbers(&range, |value| value * 10.0));
        self
    }

    /// Puzzles whose explanation uses something from `set`. Call it again to ask for more.
    ///
    /// If nothing else says how hard they are to be, the search first seeks puzzles that a learner
    /// can finish: with `set`, and techniques rated below it.
    pub fn with(mut self, set: TechniqueSet) -> Self {
        self.constraints.with.push(set);
        self
    }

    /// The same, and each comes with an [`Exercise`](super::Exercise): the position in which such
    /// a step is the very next.
    ///
    /// If that is all that is asked, the first comes quickly: where a short search finds none, it
    /// is the catalogue's example, shuffled. A [persistent](Self::persistent) request searches on.
    pub fn exercise(self, set: TechniqueSet) -> Self {
        Self { exercise: Some(set.clone()), ..self.with(set) }
    }

    /// Puzzles with so many clues.
    pub fn clues(mut self, range: impl RangeBounds<usize>) -> Self {
        let (low, high) = whole_numbers(&range, |&count| count as f64).into_inner();
        let clues = &mut self.constraints.clues;
        *clues = overlap(clues, &(low as usize..=high as usize));
        self
    }

    /// Puzzles whose clues make this shape.
    pub fn symmetry(mut self, symmetry: Symmetry) -> Self {
        self.constraints.symmetry = Some(symmetry);
        self
    }

    /// Grids of this many rows and columns, from 4 to 9.
    pub fn size(self, size: u8) -> Self {
        Self { size: Some(size), ..self }
    }

    /// Variants with this kind of rule. Call it again to ask for more.
    ///
    /// Unless a rating or a technique asks for more, they are at most `hard`.
    pub fn rule(mut self, kind: RuleKind) -> Self {
        self.constraints.kinds.insert(kind);
        self
    }

    /// Puzzles with clues in just these cells, whether or not each is needed.
    pub fn pattern(mut self, pattern: Pattern) -> Self {
        self.constraints.pattern = Some(pattern);
        self
    }

    /// Puzzles with the sample's spread of times, hardest techniques, clue counts and symmetries,
    /// as far as the rest of the request leaves those open.
    pub fn like(self, sample: Sample) -> Self {
        Self { sample: Some(sample), ..self }
    }

    /// Just `count` puzzles, which go evenly from the low end of the minutes (or else of the
    /// effort) to the high end. An end that is open is that of typical puzzles of this request.
    pub fn rising(self, count: u64) -> Self {
        Self { rising: Some(count), ..self }
    }

    /// Never gives up of itself, so that only a timeout or a stop ends a hopeless search.
    pub fn persistent(self) -> Self {
        Self { persists: true, ..self }
    }

    /// The puzzles of this seed.
    ///
    /// # Errors
    ///
    /// If the request is [impossible](super::Impossible) on its face, or if it is
    /// [rising](Self::rising) to an open end and no typical puzzle is found.
    pub fn generator(&self, seed: u64) -> Result<Generator, GenerateError> {
        Generator::new(self, seed)
    }

    /// The constraints, with all that the request implies.
    pub(super) fn settled(&self) -> Result<Constraints, Impossible> {
        let mut constraints = self.constraints.clone();
        if let Some(set) = &self.exercise {
            constraints.settings = constraints.settings.able_to_use(set);
        }
        let is_level_alone =
            |level: &Level| constraints.ratings == Self::new().level(*level).constraints.ratings;
        let level = self.level.filter(is_level_alone);
        let (easiest, hardest) = constraints.ratings.into_inner();
        constraints.ratings = easiest..=hardest.min(constraints.settings.limit);
        constraints.size = self.size.or(constraints.pattern.map(|it| it.size)).unwrap_or(9);
        match constraints.take_rules_from_examples() {
            // An exercise can fall back on the example itself.
            Err(why) if self.exercise.is_none() => return Err(why),
            _ => constraints.check()?,
        }
        if let Some(count) = constraints.pattern.map(|it| it.cells().len()) {
            constraints.clues = count..=count;
            constraints.check()?;
        }
        if !constraints.is_classic() {
            if self.sample.is_some() || self.rising.is_some() {
                return Err(Impossible::NoTimes);
            }
            if level == Some(Level::Easy) {
                constraints.keep_small_ones_full();
            }
        } else if self.sample.is_none() {
            constraints.keep_quick_ones_full();
            level.into_iter().for_each(|level| constraints.keep_typical_of(level));
        }
        Ok(constraints)
    }
}

/// The whole numbers in `range`, once `scaled`.
fn whole_numbers<T>(range: &impl RangeBounds<T>, scaled: impl Fn(&T) -> f64) -> Tenths {
    // Ten times a decimal such as 8.3 need not be whole.
    const SLACK: f64 = 1e-6;
    let low = match range.start_bound().map(&scaled) {
        Bound::Included(low) => (low - SLACK).ceil(),
        Bound::Excluded(low) => (low + SLACK).ceil(),
        Bound::Unbounded => 0.0,
    };
    let high = match range.end_bound().map(&scaled) {
        Bound::Included(high) => (high + SLACK).floor(),
        Bound::Excluded(high) => (high - SLACK).floor(),
        Bound::Unbounded => f64::INFINITY,
    };
    if low <= high { low as u32..=high as u32 } else { Tenths::new(1, 0) }
}
