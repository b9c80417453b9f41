//! What one new puzzle must be like, and whether any puzzle could be like that.

use std::ops::RangeInclusive;

use super::{Impossible, Symmetry};
use crate::board::Cell;
use crate::engine::{Effort, Lesson, Settings, TechniqueSet};
use crate::step::{Family, Rating, Technique};
use crate::technique::techniques;

/// No puzzle with fewer clues has one solution: McGuire, Tugemann and Civario searched them all.
pub(super) const FEWEST_CLUES: usize = 17;
/// A full grid is no puzzle.
pub(super) const MOST_CLUES: usize = Cell::COUNT - 1;
/// With so few empty cells, some house always has just one of them.
pub(super) const TRIVIAL_FROM: usize = Cell::COUNT - 3;
/// Each full house finishes a house, and in each band and stack the last one comes for free.
pub(super) const FEWEST_FOR_FULL_HOUSES: usize = Cell::COUNT - (27 - 6);

pub(super) const ANY_RATING: RangeInclusive<Rating> = Rating::from_tenths(0)..=Rating::UNLIMITED;
pub(super) const ANY_CLUES: RangeInclusive<usize> = 0..=u32::MAX as usize;
pub(super) const ANY_TENTHS: Tenths = 0..=u32::MAX;

/// A range of minutes or of effort, in the tenths to which both are rounded.
pub(super) type Tenths = RangeInclusive<u32>;

/// One of the two numbers that an [`Effort`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scale {
    Minutes,
    Score,
}

impl Scale {
    pub fn tenths(self, effort: Effort) -> u32 {
        let value = if self == Self::Minutes { effort.minutes() } else { effort.score() };
        (value * 10.0).round() as u32
    }
}

/// What a puzzle must be like, besides having one solution.
#[derive(Clone, Debug)]
pub(super) struct Constraints {
    /// The techniques that must be enough to solve it, and by which it is rated.
    pub settings: Settings,
    pub ratings: RangeInclusive<Rating>,
    pub minutes: Tenths,
    pub scores: Tenths,
    /// Its explanation must use something from each.
    pub with: Vec<TechniqueSet>,
    /// If there are any, these of the settings' techniques must be enough to solve it.
    pub known: Option<TechniqueSet>,
    pub symmetry: Option<Symmetry>,
    pub clues: RangeInclusive<usize>,
}

impl Default for Constraints {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            ratings: ANY_RATING,
            minutes: ANY_TENTHS,
            scores: ANY_TENTHS,
            with: Vec::new(),
            known: None,
            symmetry: None,
            clues: ANY_CLUES,
        }
    }
}

impl Constraints {
    pub fn range(&self, scale: Scale) -> &Tenths {
        if scale == Scale::Minutes { &self.minutes } else { &self.scores }
    }

    pub fn narrow(&mut self, scale: Scale, to: &Tenths) {
        let range = if scale == Scale::Minutes { &mut self.minutes } else { &mut self.scores };
        *range = overlap(range, to);
    }

    pub fn limits_effort(&self) -> bool {
        self.minutes != ANY_TENTHS || self.scores != ANY_TENTHS
    }

    pub fn admits(&self, effort: Effort) -> bool {
        [Scale::Minutes, Scale::Score].iter().all(|&it| self.range(it).contains(&it.tenths(effort)))
    }

    /// The techniques that are switched on and can give a rating in the range.
    pub fn deciders(&self) -> impl Iterator<Item = &'static Technique> {
        allowed(&self.settings).filter(|technique| can_rate(technique, &self.ratings))
    }

    /// The lowest rating of a step from `set`, unless it is all switched off.
    pub fn lowest_rating(&self, set: &TechniqueSet) -> Option<Rating> {
        allowed(&self.settings.clone().only(set)).map(Technique::rating).min()
    }

    fn leaves_difficulty_open(&self) -> bool {
        self.ratings == ANY_RATING && !self.limits_effort() && self.settings.allows_all()
    }

    /// Whether one set of techniques is all that is asked for.
    pub fn is_one_technique(&self) -> bool {
        let is_shaped =
            self.symmetry.is_some_and(|it| it != Symmetry::None) || self.clues != ANY_CLUES;
        self.with.len() == 1 && self.leaves_difficulty_open() && !is_shaped
    }

    /// The same, for someone who is learning the wanted techniques and knows only easier ones.
    /// There is no such person if anything else says how hard the puzzle is to be.
    pub fn for_learner(&self) -> Option<Self> {
        let wanted = || self.with.iter().flat_map(TechniqueSet::lessons);
        // These occur in the hardest puzzles alone, which nothing easier finishes.
        let is_exotic = wanted().any(|it| it.technique().family == Family::Exotic);
        let hardest = self.with.iter().filter_map(|set| self.lowest_rating(set)).max()?;
        let is_known = |it: &&Technique| it.rating < hardest || it.id == "hidden-single";
        let known = techniques().filter(is_known).map(Lesson::from).chain(wanted()).collect();
        (self.leaves_difficulty_open() && !is_exotic)
            .then(|| Self { known: Some(known), ..self.clone() })
    }

    /// Refuses what is impossible on its face. What passes may still be too rare ever to find.
    pub fn check(&self) -> Result<(), Impossible> {
        ensure(!self.ratings.is_empty(), Impossible::RatingsApart)?;
        for (range, name) in [(&self.minutes, "minutes"), (&self.scores, "effort")] {
            ensure(!range.is_empty() && *range.end() > 0, Impossible::EmptyRange(name))?;
        }
        ensure(self.settings.measures_effort || !self.limits_effort(), Impossible::NoEffort)?;

        let clues = overlap(&self.clues, &(FEWEST_CLUES..=MOST_CLUES));
        ensure(*self.clues.end() >= FEWEST_CLUES, Impossible::TooFewClues)?;
        ensure(*self.clues.start() <= MOST_CLUES, Impossible::TooManyClues)?;
        ensure(!clues.is_empty(), Impossible::EmptyRange("clues"))?;
        ensure(self.symmetry.unwrap_or_default().allows(&clues), Impossible::Lopsided)?;

        let singles = allowed(&self.settings).filter(|it| it.family == Family::Singles);
        let easiest = singles.map(Technique::rating).min().ok_or(Impossible::NoSingles)?;
        let mut floor = *self.ratings.start();
        for set in &self.with {
            let rating =
                self.lowest_rating(set).ok_or_else(|| Impossible::SwitchedOff(name(set)))?;
            ensure(rating <= *self.ratings.end(), Impossible::TooHard { name: name(set), rating })?;
            floor = floor.max(rating);
        }
        ensure(*clues.start() < TRIVIAL_FROM || floor <= easiest, Impossible::Trivial)?;
        ensure(self.deciders().next().is_some(), Impossible::NoSuchRating)?;

        let mut usable = allowed(&self.settings).filter(|it| it.rating <= *self.ratings.end());
        let has_more = usable.any(|technique| technique.id != "full-house");
        ensure(has_more || *clues.end() >= FEWEST_FOR_FULL_HOUSES, Impossible::FullHousesOnly)
    }
}

/// The techniques that `settings` allows.
pub(super) fn allowed(settings: &Settings) -> impl Iterator<Item = &'static Technique> {
    techniques().filter(|technique| settings.allows(technique))
}

/// What is in both ranges.
pub(super) fn overlap<T: Ord + Copy>(
    a: &RangeInclusive<T>,
    b: &RangeInclusive<T>,
) -> RangeInclusive<T> {
    *a.start().max(b.start())..=*a.end().min(b.end())
}

/// The id of a whole family, or else those of the members.
pub(super) fn name(set: &TechniqueSet) -> String {
    let family = set.lessons().next().map(|lesson| lesson.technique().family.id());
    let is_whole = |id: &&str| TechniqueSet::named(&[id]).as_ref() == Ok(set);
    let members = || set.lessons().map(Lesson::id).collect::<Vec<_>>().join(" or ");
    family.filter(is_whole).map_or_else(members, str::to_owned)
}

fn ensure(holds: bool, otherwise: Impossible) -> Result<(), Impossible> {
    if holds { Ok(()) } else { Err(otherwise) }
}

/// Whether a step of `technique` might rate within `ratings`. In doubt, it might.
fn can_rate(technique: &Technique, ratings: &RangeInclusive<Rating>) -> bool {
    let lowest = technique.rating;
    let most_added = match technique.family {
        // In a line it rates three tenths more than in a box.
        _ if technique.id == "hidden-single" => {
            return ratings.contains(&lowest) || ratings.contains(&lowest.plus(3));
        }
        // Nested chains reach 11.9, the highest rating of any known puzzle.
        Family::Forcing if lowest >= Rating::from_tenths(95) => 25,
        Family::Uniqueness | Family::Als | Family::Chains | Family::Exotic | Family::Forcing => 15,
        _ => 0,
    };
    lowest <= *ratings.end() && lowest.plus(most_added) >= *ratings.start() && !ratings.is_empty()
}
