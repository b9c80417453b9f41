//! The record of `why`.

use serde::{Deserialize, Serialize};

use super::{AdviceBody, Head, Options, Record, StepRecord};
use crate::board::Digit;
use crate::engine::{Claim, Player, Solver};
use crate::format::Entry;
use crate::render::text::Reveal;
use crate::step::Rating;

/// The answer to one claim. There is none where the status is bad, or there are mistakes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WhyBody {
    /// What was asked: `r3c4=7`, `r3c4-7` or `r3c4`.
    pub claim: String,
    /// Whether the claim is true. A bare cell claims nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds: Option<bool>,
    /// The cell's digit, if that is what the answer shows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digit: Option<Digit>,
    /// The rating of the hardest step, or 0 if the answer needs none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// The player's position, and what she is told about it.
    #[serde(flatten)]
    pub advice: AdviceBody,
    /// The steps that prove the claim or its opposite, unless the status is bad.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Vec<StepRecord>>,
    /// The sentence that follows the steps, and goes from the last of them to what was asked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conclusion: Option<String>,
}

/// Settles `player`'s claim about the entry's position.
pub fn why(
    solver: &mut Solver,
    claim: Claim,
    entry: &Entry,
    player: &Player,
    options: Options,
) -> Record<WhyBody> {
    let wording = options.wording;
    let (head, why) =
        Head::consult_for_reason(entry, player, wording, |it| solver.why(claim, it, player));
    let claim = claim.to_string();
    let body = match why {
        Ok(why) => WhyBody {
            claim,
            holds: why.holds(),
            digit: why.digit(),
            rating: why.review.mistakes.is_empty().then(|| why.rating()),
            advice: AdviceBody::new(
                &why.review,
                Reveal::Full,
                wording.phrase(&why.heading()),
                why.paragraphs(wording),
            ),
            steps: Some(StepRecord::path(&why.steps, &why.review.position, options)),
            conclusion: why.conclusion().map(|it| wording.sentence(&it)),
        },
        Err(reason) => {
            WhyBody { claim, advice: AdviceBody::without_help(reason), ..WhyBody::default() }
        }
    };
    Record::new(head, body)
}
