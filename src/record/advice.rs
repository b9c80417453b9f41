//! What the records of `hint` and `why` have in common: the review of a player's position.

use serde::{Deserialize, Serialize};

use super::{Head, Start, Status, StepsKind};
use crate::board::{Candidate, Cell, Position};
use crate::engine::{Diagnosis, Mistake, NoHelp, Outcome, Player, Review};
use crate::format::Entry;
use crate::render::text::{Reveal, Wording};
use crate::step::Fact;

/// A player's position, what is amiss in it, and what she is told beside any steps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct AdviceBody {
    /// Where the steps start, unless the status is bad.
    #[serde(flatten)]
    pub start: Option<Start>,
    /// What she takes to be so: `r1c3=2` is a wrong digit, and `r1c3-4` a true candidate struck.
    pub mistakes: Vec<Fact>,
    /// Short of a full hint, the cells whose answer she has struck, which `mistakes` then leaves out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missing_marks: Vec<Cell>,
    /// Without exactly one solution, the cells to compare with the source, likeliest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub suspects: Vec<Cell>,
    /// Her marks that a placed digit rules out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stale_marks: Vec<Candidate>,
    /// True where the trouble may only be that notes were taken for complete marks.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub looks_like_notes: bool,
    /// What it all comes to, in a few words.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub heading: Option<String>,
    /// The paragraphs that come before the steps, or in place of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub advice: Vec<String>,
}

impl AdviceBody {
    pub(super) fn new(
        review: &Review,
        reveal: Reveal,
        heading: String,
        advice: Vec<String>,
    ) -> Self {
        let is_told = |mistake: &&Mistake| reveal == Reveal::Full || !mistake.is_struck();
        let (told, withheld): (Vec<&Mistake>, Vec<_>) = review.mistakes.iter().partition(is_told);
        Self {
            start: Some(Start::new(StepsKind::Path, &review.position)),
            mistakes: told.iter().map(|mistake| mistake.belief()).collect(),
            missing_marks: withheld.iter().map(|it| it.belief().candidate.cell).collect(),
            suspects: Vec::new(),
            stale_marks: review.stale_marks.iter().map(|stale| stale.mark).collect(),
            looks_like_notes: review.looks_like_notes,
            heading: Some(heading),
            advice,
        }
    }

    pub(super) fn without_help(reason: Option<NoHelp>) -> Self {
        match reason {
            Some(NoHelp::Unsolvable { diagnosis: Diagnosis { suspects, .. }, may_be_notes }) => {
                Self { suspects, looks_like_notes: may_be_notes, ..Self::default() }
            }
            _ => Self::default(),
        }
    }
}

impl Head {
    /// The head of a record about `player`'s position in the entry, and the answer of `ask` if
    /// there is one.
    pub fn consult<T>(
        entry: &Entry,
        player: &Player,
        wording: Wording,
        ask: impl FnOnce(&Position) -> Result<T, NoHelp>,
    ) -> (Self, Option<T>) {
        let (head, answer) = Self::consult_for_reason(entry, player, wording, ask);
        (head, answer.ok())
    }

    /// The same, with the reason for there being no answer, unless the entry is unreadable.
    pub(super) fn consult_for_reason<T>(
        entry: &Entry,
        player: &Player,
        wording: Wording,
        ask: impl FnOnce(&Position) -> Result<T, NoHelp>,
    ) -> (Self, Result<T, Option<NoHelp>>) {
        let Ok(position) = &entry.position else {
            return (Self::unreadable(entry, wording), Err(None));
        };
        let answer = ask(position);
        let puzzle = player.givens.unwrap_or(*position.givens());
        let failure =
            |status, reason| Self::of(entry, status).with_message(wording.phrase(&reason));
        let head = match &answer {
            Ok(_) => Self::of(entry, Status::Ok).with_puzzle(puzzle),
            Err(it @ NoHelp::GaveUp(Outcome::Unfinished)) => {
                failure(Status::Ok, it.message()).with_puzzle(puzzle)
            }
            Err(NoHelp::GaveUp(end)) => Self::after(entry, *end, wording).with_puzzle(puzzle),
            Err(it @ NoHelp::Unsolvable { diagnosis, .. }) => {
                Self::doubting(entry, &diagnosis.why, it.message(), wording).with_puzzle(puzzle)
            }
            Err(it) => Self::of(entry, Status::Invalid).with_message(wording.phrase(&it.message())),
        };
        (head, answer.map_err(Some))
    }
}
