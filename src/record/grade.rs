//! The record of `grade`.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Head, Options, Record};
use crate::board::Position;
use crate::engine::{Effort, Grade, Solver};
use crate::exact::{self, Unsolvable};
use crate::format::Entry;
use crate::generate::canonical_morph;
use crate::render::text::Wording;
use crate::step::{Level, Rating};
use crate::technique::Profile;

/// How hard a puzzle is. After `stuck` or `timeout` these are lower bounds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GradeBody {
    /// The techniques that were tried, and their order.
    pub profile: Profile,
    /// The rating of the hardest step (ER).
    pub rating: Rating,
    /// The rating of the hardest step up to the first placement (EP).
    pub pearl: Rating,
    /// The rating of the first step (ED).
    pub diamond: Rating,
    /// The level of the rating.
    pub level: Level,
    /// The id of the hardest technique, or null if there is no step.
    pub hardest: Option<Cow<'static, str>>,
    /// The number of steps.
    pub step_count: u32,
    /// The number of steps of each technique.
    pub techniques: BTreeMap<Cow<'static, str>, u32>,
    /// How much work it is for a person, in the `human` profile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effort: Option<f64>,
    /// A typical player's time, wherever there is an effort.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub minutes: Option<f64>,
    /// What `grade` rated, if not the givens alone: the position with its player's digits and marks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub graded: Option<Position>,
}

impl GradeBody {
    /// The record of a grade that was reached with `profile`.
    pub fn new(profile: Profile, grade: &Grade) -> Self {
        Self {
            profile,
            rating: grade.rating(),
            pearl: grade.pearl(),
            diamond: grade.diamond(),
            level: grade.level(),
            hardest: grade.hardest().map(|technique| technique.id.into()),
            step_count: grade.step_count(),
            techniques: grade.techniques().map(|(each, count)| (each.id.into(), count)).collect(),
            effort: grade.effort().map(Effort::score),
            minutes: grade.effort().map(Effort::minutes),
            graded: None,
        }
    }

    /// The same, saying that it is the grade of `position` if that is more than its givens.
    #[must_use]
    pub fn of(self, position: &Position) -> Self {
        Self { graded: (!position.is_untouched()).then(|| position.clone()), ..self }
    }
}

/// Rates the entry.
pub fn grade(solver: &mut Solver, entry: &Entry, options: Options) -> Record<GradeBody> {
    graded(Solver::grade, solver, entry, options.wording)
}

/// Rates the entry's canonical form, so that all its shuffled copies get the same grade.
pub fn grade_canonical(solver: &mut Solver, entry: &Entry, options: Options) -> Record<GradeBody> {
    graded(|solver, position| solver.grade(&canonical(position)?), solver, entry, options.wording)
}

fn graded(
    grade: fn(&mut Solver, &Position) -> Result<Grade, Unsolvable>,
    solver: &mut Solver,
    entry: &Entry,
    wording: Wording,
) -> Record<GradeBody> {
    match Head::attempt(entry, wording, |position| grade(solver, position)) {
        Ok((position, grade)) => Record::new(
            Head::after(entry, grade.outcome(), wording),
            GradeBody::new(solver.settings().profile(), &grade).of(position),
        ),
        Err(head) => head.into(),
    }
}

fn canonical(position: &Position) -> Result<Position, Unsolvable> {
    // A complaint must name the cells of the puzzle as it was written.
    exact::solve(position)?;
    Ok(canonical_morph(position.givens()).position(position))
}
