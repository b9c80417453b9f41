//! What a record says of how hard its steps are: a grade, a plot, the key of a hint.
//!
//! Any field may be missing, from the grade or from a step, so each is checked on its own against
//! what the others allow. A step that has no rating still has at least that of its technique.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use super::claims::{ClaimedRecord, ClaimedStep, Status};
use super::objection::{Cause, agree};
use crate::step::Level;
use crate::technique::techniques;

/// What a rating may be, as far as the record shows.
type Ratings = RangeInclusive<f64>;

/// The number of steps of each technique.
type Counts = BTreeMap<String, u32>;

pub(super) fn check(claims: &ClaimedRecord) -> Result<(), Cause> {
    let (steps, counts) = (&claims.steps[..], claims.techniques()?);
    let is_key = claims.key.as_ref().is_none_or(|key| {
        may_be_hardest(steps, key.technique.as_deref(), &stated_or(key.rating, hardest_of(steps)))
    });
    agree("key", "its steps", is_key)?;
    let has_plotted_steps = claims.plot.iter().all(|plot| {
        let mut named = plot.key_steps.iter().chain(&plot.first_advanced);
        named.all(|&index| usize::from(index) < steps.len())
            && plot.finish.is_none_or(|index| usize::from(index) <= steps.len())
    });
    agree("plot", "its steps", has_plotted_steps)?;

    let ratings = if is_of_a_fuller_path(claims, counts.as_ref()) {
        check_fuller(claims, counts.as_ref())?
    } else {
        check_own(claims, counts.as_ref())?
    };
    agree("rating", "its steps", is_within(claims.rating, &ratings))?;
    let ratings = stated_or(claims.rating, ratings);
    agree("pearl", "its `rating`", is_within(claims.pearl, &(0.0..=*ratings.end())))?;
    let up_to_pearl = 0.0..=claims.pearl.unwrap_or(*ratings.end());
    agree("diamond", "its `pearl` and `rating`", is_within(claims.diamond, &up_to_pearl))?;
    let levels = level_of(*ratings.start())..=level_of(*ratings.end());
    let is_level =
        |name: &String| Level::ALL.iter().any(|it| it.name() == name && levels.contains(it));
    agree("level", "its rating", claims.level.as_ref().is_none_or(is_level))
}

/// A short path and an exercise carry the grade of the full path, whose steps they leave out.
fn is_of_a_fuller_path(claims: &ClaimedRecord, counts: Option<&Counts>) -> bool {
    // Release 0.1.0 wrote no plot. Nor did it write minutes, or names for steps.
    let is_early_short_path = claims.status == Status::Solved
        && claims.minutes.is_none()
        && claims.steps.iter().all(|step| step.name.is_none())
        && counts.is_some_and(|counts| !are_counted(&claims.steps, counts));
    let is_stopped_short_path = claims.status == Status::Timeout && claims.steps.is_empty();
    claims.plot.is_some() || claims.seed.is_some() || is_stopped_short_path || is_early_short_path
}

/// Checks a grade of the record's own steps, and gives what its rating may be.
fn check_own(claims: &ClaimedRecord, counts: Option<&Counts>) -> Result<Ratings, Cause> {
    let steps = &claims.steps[..];
    agree("step_count", "its steps", claims.step_count.is_none_or(|it| it == steps.len()))?;
    agree("techniques", "its steps", counts.is_none_or(|counts| are_counted(steps, counts)))?;
    let first_digit = steps.iter().position(|step| !step.placements.is_empty());
    let opening = &steps[..first_digit.map_or(steps.len(), |index| index + 1)];
    agree("pearl", "its steps", is_within(claims.pearl, &hardest_of(opening)))?;
    let first = steps.first().map_or(0.0..=0.0, ratings_of);
    agree("diamond", "its steps", is_within(claims.diamond, &first))?;
    let ratings = at_least(hardest_of(steps), claims, counts);
    agree("rating", "its steps", is_within(claims.rating, &ratings))?;
    let stated = stated_or(claims.rating, ratings.clone());
    let is_hardest =
        claims.hardest.as_deref().is_none_or(|id| may_be_hardest(steps, Some(id), &stated));
    agree("hardest", "its steps", is_hardest)?;
    Ok(ratings)
}

/// Checks a grade of steps that are not in the record, and gives what its rating may be.
fn check_fuller(claims: &ClaimedRecord, counts: Option<&Counts>) -> Result<Ratings, Cause> {
    let placements = claims.steps.iter().filter(|step| !step.placements.is_empty()).count();
    let is_enough = claims.step_count.is_none_or(|count| count >= placements);
    agree("step_count", "its steps", is_enough)?;
    if let Some(counts) = counts {
        agree("techniques", "its steps", total(counts) >= placements as u64)?;
        let is_total = claims.step_count.is_none_or(|count| count as u64 == total(counts));
        agree("step_count", "its `techniques`", is_total)?;
        let is_listed = claims.hardest.as_ref().is_none_or(|id| counts.contains_key(id));
        agree("hardest", "its `techniques`", is_listed)?;
    }
    // Release 0.2.0 rated a long nested chain by its own size, where it stood in for several.
    const NESTED: &str = "nested-forcing-chain";
    let stands_in = |step: &ClaimedStep| {
        let is_counted = counts.is_some_and(|counts| counts.contains_key(NESTED));
        claims.plot.is_some() && is_counted && step.technique.as_deref() == Some(NESTED)
    };
    let bounded = claims.steps.iter().filter(|step| !stands_in(step));
    let least = bounded.map(|step| *ratings_of(step).start()).fold(0.0, f64::max);
    Ok(at_least(least..=f64::INFINITY, claims, counts))
}

/// Those of `ratings` that are enough for each technique that the grade names.
fn at_least(ratings: Ratings, claims: &ClaimedRecord, counts: Option<&Counts>) -> Ratings {
    let counted = counts.into_iter().flat_map(Counts::keys);
    // A false `hardest` is an objection of its own, if the steps can show that.
    let hardest = claims.hardest.iter().filter(|_| ratings.end().is_infinite());
    let least = counted.chain(hardest).map(|id| lowest_rating(id)).fold(*ratings.start(), f64::max);
    least..=*ratings.end()
}

/// Whether `counts` are those of `steps`, of which some may not name their technique.
fn are_counted(steps: &[ClaimedStep], counts: &Counts) -> bool {
    let mut left = counts.clone();
    let mut take = |id: &String| {
        left.get_mut(id).and_then(|count| count.checked_sub(1).map(|less| *count = less)).is_some()
    };
    total(counts) == steps.len() as u64
        && steps.iter().filter_map(|step| step.technique.as_ref()).all(&mut take)
}

fn total(counts: &Counts) -> u64 {
    counts.values().copied().map(u64::from).sum()
}

/// Whether the hardest of `steps` may be of this technique, and have one of these `ratings`.
fn may_be_hardest(steps: &[ClaimedStep], technique: Option<&str>, ratings: &Ratings) -> bool {
    let least = ratings.start().max(*hardest_of(steps).start());
    steps.iter().any(|step| {
        let (own, ids) = (ratings_of(step), step.technique.as_deref().zip(technique));
        ids.is_none_or(|(its, wanted)| its == wanted)
            && least.max(*own.start()) <= ratings.end().min(*own.end())
    })
}

fn hardest_of(steps: &[ClaimedStep]) -> Ratings {
    let harder = |a: Ratings, b: Ratings| a.start().max(*b.start())..=a.end().max(*b.end());
    steps.iter().map(ratings_of).fold(0.0..=0.0, harder)
}

fn ratings_of(step: &ClaimedStep) -> Ratings {
    stated_or(step.rating, step.technique.as_deref().map_or(0.0, lowest_rating)..=f64::INFINITY)
}

/// Another program's techniques are not in the catalogue, and may have any rating.
fn lowest_rating(id: &str) -> f64 {
    static LOWEST: LazyLock<BTreeMap<&str, f64>> =
        LazyLock::new(|| techniques().map(|it| (it.id, it.rating.to_f64())).collect());
    LOWEST.get(id).copied().unwrap_or(0.0)
}

fn level_of(rating: f64) -> Level {
    Level::ALL.iter().copied().rfind(|it| it.floor().to_f64() <= rating).unwrap_or(Level::Easy)
}

fn stated_or(rating: Option<f64>, otherwise: Ratings) -> Ratings {
    rating.map_or(otherwise, |rating| rating..=rating)
}

fn is_within(rating: Option<f64>, ratings: &Ratings) -> bool {
    rating.is_none_or(|rating| ratings.contains(&rating))
}
