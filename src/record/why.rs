//! The record of `why`.

use serde::{Deserialize, Serialize};

use super::{AdviceBody, Head, Options, Record, Status, StepRecord};
use crate::board::{Digit, Position};
use crate::engine::{Claim, NoHelp, Player, Solver, Why};
use crate::format::Entry;
use crate::render::text::{Reveal, Wording};
use crate::step::{Rating, message};

/// The answer to one claim. There is none where the status is bad, or there are mistakes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct WhyBody {
    /// What was asked: `r3c4=7`, `r3c4-7` or `r3c4`.
    pub claim: String,
    /// Its number, from 1, among moves that are taken in order.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub move_number: Option<usize>,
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
    Settlement::new(solver, claim, entry, player, options.wording).into_record(options)
}

/// What becomes of one claim about an entry, before it is put into a record or into words.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settlement {
    /// Which puzzle it is about, and how the search fared.
    pub head: Head,
    /// What was asked, unless the entry's own moves are unreadable.
    pub claim: Option<Claim>,
    /// The answer, unless the status is bad.
    pub why: Option<Why>,
    trouble: Option<NoHelp>,
    move_number: Option<usize>,
}

impl Settlement {
    /// Settles `player`'s claim about the entry's position.
    pub fn new(
        solver: &mut Solver,
        claim: Claim,
        entry: &Entry,
        player: &Player,
        wording: Wording,
    ) -> Self {
        let ask = |position: &Position| solver.why(claim, position, player);
        Self::of(Some(claim), Head::consult_for_reason(entry, player, wording, ask))
    }

    /// Settles `moves` [in order](Solver::why_in_order). If there are none, it takes those of the
    /// entry's label, where a name and a colon may come before them.
    pub fn in_order(
        solver: &mut Solver,
        moves: &[Claim],
        entry: &Entry,
        player: &Player,
        wording: Wording,
    ) -> Vec<Self> {
        let invalid = |head| vec![Self::of(moves.first().copied(), (head, Err(None)))];
        let Ok(position) = &entry.position else {
            return invalid(Head::of(entry, Status::Invalid));
        };
        let own = || {
            let label = entry.label().ok_or_else(|| wording.phrase(&message!("moves-missing")))?;
            Claim::list(label.rsplit(':').next().unwrap_or(label)).map_err(|it| it.to_string())
        };
        let moves = match if moves.is_empty() { own() } else { Ok(moves.to_vec()) } {
            Ok(moves) => moves,
            Err(why) => return invalid(Head::of(entry, Status::Invalid).with_message(why)),
        };
        let answers = (1..).zip(moves.iter().zip(solver.why_in_order(&moves, position, player)));
        let settled = answers.map(|(number, (&claim, answer))| Self {
            move_number: Some(number),
            ..Self::of(Some(claim), Head::consult_for_reason(entry, player, wording, |_| answer))
        });
        settled.collect()
    }

    fn of(claim: Option<Claim>, (head, answer): (Head, Result<Why, Option<NoHelp>>)) -> Self {
        let (why, trouble) = answer.map_or_else(|trouble| (None, trouble), |why| (Some(why), None));
        Self { head, claim, why, trouble, move_number: None }
    }

    /// Its record.
    pub fn into_record(self, options: Options) -> Record<WhyBody> {
        let Self { head, claim, why, trouble, move_number } = self;
        let (claim, wording) =
            (claim.map(|it| it.to_string()).unwrap_or_default(), options.wording);
        let Some(why) = why else {
            let advice = AdviceBody::without_help(trouble);
            return Record::new(head, WhyBody { claim, move_number, advice, ..WhyBody::default() });
        };
        let (heading, paragraphs) = (wording.phrase(&why.heading()), why.paragraphs(wording));
        let body = WhyBody {
            claim,
            move_number,
            holds: why.holds(),
            digit: why.digit(),
            rating: why.review.mistakes.is_empty().then(|| why.rating()),
            advice: AdviceBody::new(&why.review, Reveal::Full, heading, paragraphs),
            steps: Some(StepRecord::path(&why.steps, &why.review.position, options)),
            conclusion: why.conclusion().map(|it| wording.sentence(&it)),
        };
        Record::new(head, body)
    }
}
