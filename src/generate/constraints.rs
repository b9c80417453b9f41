//! What one new puzzle must be like, and whether any puzzle could be like that.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::{Impossible, Pattern, RuleKind, Symmetry};
use crate::board::{Cell, CellSet, Grid, Position, Rule, RuleError, Rules};
use crate::engine::{Effort, Lesson, Settings, TechniqueSet};
use crate::exact::{Budget, Search, options};
use crate::step::{Family, Level, Rating, Technique};
use crate::technique::{Profile, techniques};

/// No puzzle with fewer clues has one solution: McGuire, Tugemann and Civario searched them all.
pub(super) const FEWEST_CLUES: usize = 17;
/// A full grid is no puzzle.
pub(super) const MOST_CLUES: usize = Cell::COUNT - 1;
/// With so few empty cells, some house always has just one of them.
pub(super) const TRIVIAL_FROM: usize = Cell::COUNT - 3;
/// Each full house finishes a house, and in each band and stack the last one comes for free.
pub(super) const FEWEST_FOR_FULL_HOUSES: usize = Cell::COUNT - (27 - 6);

/// A puzzle is quick up to this many tenths of a minute, which still round to 5, and then has at
/// least so many clues.
const QUICK: u32 = 54;
const CLUES_FOR_BEGINNERS: usize = 36;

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
    pub size: u8,
    pub kinds: BTreeSet<RuleKind>,
    pub pattern: Option<Pattern>,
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
            size: 9,
            kinds: BTreeSet::new(),
            pattern: None,
        }
    }
}

impl Constraints {
    pub fn is_classic(&self) -> bool {
        self.size == 9 && self.kinds.is_empty()
    }

    /// The rules that every puzzle has, with these `regions` in place of the boxes.
    pub fn fixed_rules(&self, regions: Option<Rule>) -> Result<Rules, RuleError> {
        let fixed = self.kinds.iter().flat_map(|kind| kind.fixed_rules()).cloned();
        Rules::new(self.size, regions.into_iter().chain(fixed).collect())
    }

    pub fn kept_digits(&self) -> Grid {
        self.pattern.map_or(Grid::EMPTY, |pattern| pattern.kept)
    }

    /// Adds the rules that a wanted technique cannot do without, if no rule is asked for.
    pub fn take_rules_from_examples(&mut self) -> Result<(), Impossible> {
        for set in if self.kinds.is_empty() { &self.with[..] } else { &[] } {
            let kinds = |lesson: Lesson| {
                let example: Position = lesson.example().parse().ok()?;
                example.rules().list().iter().map(RuleKind::of).collect::<Option<BTreeSet<_>>>()
            };
            let fewest = set.lessons().filter_map(kinds).min_by_key(BTreeSet::len);
            self.kinds.extend(fewest.ok_or_else(|| Impossible::NeedsRules(name(set)))?);
        }
        Ok(())
    }

    /// Keeps a variant to the level `hard`, or else below the nets, unless more is asked for.
    pub fn keep_variant_gentle(&mut self) {
        let wanted = self.with.iter().filter_map(|set| self.lowest_rating(set));
        let floor = wanted.map(|it| it.plus(5)).fold(*self.ratings.start(), Rating::max);
        let ceiling =
            [Level::Expert, Level::Extreme].map(Level::floor).into_iter().find(|&it| it > floor);
        if let Some(ceiling) = ceiling.filter(|_| *self.ratings.end() == Rating::UNLIMITED) {
            self.ratings = *self.ratings.start()..=Rating::from_tenths(ceiling.tenths() - 1);
        }
    }

    /// Keeps classic puzzles to the times that most of this `level` have, if nothing else bears on
    /// their time. The ranges do not overlap, so that the sections of a book get ever slower.
    pub fn keep_typical_of(&mut self, level: Level) {
        let is_open = Self { ratings: ANY_RATING, ..self.clone() }.leaves_difficulty_open()
            && (self.settings.measures_effort && self.with.is_empty() && self.clues == ANY_CLUES);
        self.minutes = match level {
            _ if !is_open => return,
            Level::Easy => 50..=94,
            Level::Medium => 95..=134,
            Level::Hard => 135..=184,
            Level::Expert => 185..=320,
            _ => return,
        };
    }

    /// Gives many clues to whoever asks for quick puzzles. A sparse grid can be quick too, by luck,
    /// but it puts a beginner off.
    pub fn keep_quick_ones_full(&mut self) {
        if *self.minutes.end() <= QUICK && self.clues == ANY_CLUES {
            self.clues = CLUES_FOR_BEGINNERS..=MOST_CLUES;
        }
    }

    /// The same for an easy small grid with no rules, which is a child's: four cells in nine.
    pub fn keep_small_ones_full(&mut self) {
        if self.kinds.is_empty() && self.clues == ANY_CLUES {
            self.clues = usize::from(self.size).pow(2) * 4 / 9..=MOST_CLUES;
        }
    }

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
        self.with.len() == 1
            && self.kinds.is_empty()
            && self.pattern.is_none()
            && self.leaves_difficulty_open()
            && !is_shaped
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

        let layout = self.check_layout()?;
        let (fewest, most) =
            (if self.is_classic() { FEWEST_CLUES } else { 0 }, layout.cells().count() - 1);
        let clues = overlap(&self.clues, &(fewest..=most));
        ensure(*self.clues.end() >= fewest, Impossible::TooFewClues)?;
        ensure(*self.clues.start() <= most, Impossible::TooManyClues(most))?;
        ensure(!clues.is_empty(), Impossible::EmptyRange("clues"))?;
        ensure(self.symmetry.unwrap_or_default().allows(&clues, &layout), Impossible::Lopsided)?;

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
        ensure(
            has_more || !self.is_classic() || *clues.end() >= FEWEST_FOR_FULL_HOUSES,
            Impossible::FullHousesOnly,
        )
    }

    /// Checks the size, the rules and the pattern, and gives the rules that every puzzle has.
    fn check_layout(&self) -> Result<Rules, Impossible> {
        let rules = self.fixed_rules(None)?;
        if let Some(pattern) = self.pattern {
            ensure(pattern.size == self.size, Impossible::UnlikePattern("size"))?;
            let cells = pattern.cells();
            let shape: CellSet =
                self.symmetry.unwrap_or_default().images(cells, self.size).collect();
            ensure(shape == cells, Impossible::UnlikePattern("symmetry"))?;
            ensure(
                self.clues.contains(&cells.len()),
                Impossible::UnlikePattern("number of clues"),
            )?;
        }
        if !self.is_classic() {
            ensure(!self.limits_effort(), Impossible::NoTimes)?;
            ensure(self.settings.profile() == Profile::Human, Impossible::ClassicProfile)?;
        }
        if !self.kinds.contains(&RuleKind::Jigsaw) && (!self.is_classic() || self.pattern.is_some())
        {
            let (start, budget) = (options(&self.kept_digits().into()), &mut Budget::of(100_000));
            let (found, end) = Search::new(&rules).tally(&start, 1, budget);
            ensure(found.count > 0 || end.is_err(), Impossible::NoGrid)?;
        }
        Ok(rules)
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
