//! The record of `hint`.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::fields::Field;
use super::{AdviceBody, Head, Options, Record, StepRecord};
use crate::board::{Cell, Digit, House};
use crate::engine::{Attempt, Hint, Player, Solver};
use crate::format::Entry;
use crate::render::text::{Reveal, Wording};
use crate::step::Fact;

/// The way to a player's next digit, as far as it is revealed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HintBody {
    /// Her position, and what she is told about it.
    #[serde(flatten)]
    pub advice: AdviceBody,
    /// The ids of the steps' techniques that she has yet to learn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub new_techniques: Vec<Cow<'static, str>>,
    /// What her moves in an exercise come to, if she has made any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<AttemptRecord>,
    /// A glimpse of the hardest step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub key: Option<HintStep>,
    /// The steps, unless the status is bad. Short of the full hint, a glimpse of the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<HintStep>>,
}

/// What a player's moves in an exercise come to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AttemptRecord {
    /// Whether they solve it.
    pub verdict: AttemptVerdict,
    /// If they are right so far, how many more moves the nearest instance has.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left: Option<usize>,
    /// The first move that is false, or else unfounded.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fact>,
    /// The verdict and its reason, in words.
    pub text: String,
}

/// Whether some moves solve an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum AttemptVerdict {
    /// They do all that an instance of the technique does.
    Right,
    /// They are part of one.
    SoFar,
    /// One of them contradicts the solution.
    False,
    /// One of them is true, but no instance gives it.
    Unfounded,
}

impl AttemptRecord {
    fn of(hint: &Hint, wording: Wording) -> Option<Self> {
        let (verdict, left, fault) = match hint.attempt? {
            Attempt::Right => (AttemptVerdict::Right, None, None),
            Attempt::SoFar { left } => (AttemptVerdict::SoFar, Some(left), None),
            Attempt::False(fact) => (AttemptVerdict::False, None, Some(fact)),
            Attempt::Unfounded(fact) => (AttemptVerdict::Unfounded, None, Some(fact)),
        };
        Some(Self { verdict, left, fault, text: wording.sentence(&hint.verdict()?) })
    }
}

/// A step of a hint, or a glimpse of one: its technique, name and rating, and perhaps where it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HintStep {
    /// As much of the step as is revealed.
    #[serde(flatten)]
    pub step: StepRecord,
    /// Where to look for it, in words.
    #[serde(rename = "where", skip_serializing_if = "Option::is_none")]
    pub whereabouts: Option<String>,
    /// The same as data.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<WhereaboutsRecord>,
}

/// Where to look for a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WhereaboutsRecord {
    /// The pattern's own digits, unless they would give the answer away.
    pub digits: Vec<Digit>,
    /// The house where it lies or starts.
    pub house: House,
    /// The cell where a chain starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<Cell>,
}

/// Gives `player` a hint for the entry's position.
pub fn hint(
    solver: &mut Solver,
    entry: &Entry,
    player: &Player,
    reveal: Reveal,
    options: Options,
) -> Record<HintBody> {
    let (head, hint) =
        Head::consult_for_reason(entry, player, options.wording, |it| solver.hint(it, player));
    let body = match hint {
        Ok(hint) => HintBody::new(&hint, reveal, options),
        Err(reason) => HintBody { advice: AdviceBody::without_help(reason), ..HintBody::default() },
    };
    Record::new(head, body).by(solver)
}

impl HintBody {
    /// As much of `hint` as `reveal` allows.
    pub fn new(hint: &Hint, reveal: Reveal, options: Options) -> Self {
        let wording = options.wording;
        let glimpse = |index| HintStep::glimpse(hint, index, reveal, wording);
        let whole = |(index, step)| {
            let place = options.fields.has(Field::Place).then(|| glimpse(index)).flatten();
            HintStep { step, ..place.unwrap_or_default() }
        };
        let steps = if reveal == Reveal::Full {
            StepRecord::path(&hint.steps, &hint.review.position, options)
                .into_iter()
                .enumerate()
                .map(whole)
                .collect()
        } else {
            Vec::from_iter(glimpse(0))
        };
        let heading = wording.phrase(&hint.heading());
        Self {
            advice: AdviceBody::new(
                &hint.review,
                reveal,
                heading,
                hint.paragraphs(reveal, wording),
            ),
            new_techniques: hint.new_techniques.iter().map(|it| it.id.into()).collect(),
            attempt: AttemptRecord::of(hint, wording),
            key: hint.key_index().and_then(glimpse),
            steps: Some(steps),
        }
    }
}

impl HintStep {
    fn glimpse(hint: &Hint, index: usize, reveal: Reveal, wording: Wording) -> Option<Self> {
        let (step, mut named) = (hint.steps.get(index)?, StepRecord::default());
        named.technique = Some(step.technique.id.into());
        named.subtype = step.subtype.map(|subtype| subtype.id.into());
        named.name = Some(wording.phrase(&step.name()));
        named.rating = Some(step.rating);
        let place = hint.whereabouts(index).filter(|_| reveal != Reveal::Nudge);
        Some(Self {
            step: named,
            whereabouts: place.as_ref().map(|place| wording.phrase(&place.message())),
            place: place.map(|it| WhereaboutsRecord {
                digits: it.digits,
                house: it.house,
                cell: it.start,
            }),
        })
    }
}
