//! A deduction: what it changes, why it holds, and what to point at.

mod effect;
mod eureka;
mod highlight;
mod message;
pub(crate) mod prove;
mod rating;
mod reason;
mod technique;

use std::fmt;

pub(crate) use effect::Effect;
pub use effect::Fact;
pub(crate) use eureka::{Eureka, Term};
pub use highlight::{Highlights, Link, LinkKind, Role};
pub(crate) use message::message;
pub use message::{Arg, Message};
pub(crate) use prove::Truth;
pub use rating::{Level, ParseRatingError, Rating};
pub use reason::Branch;
pub(crate) use reason::Reason;
pub use technique::{Family, Subtype, Technique};

use crate::board::{Candidate, Position};

/// One deduction, with its reason and its proof.
///
/// [`text`](Self::text) and its like give English. For another language or notation, hand the
/// step to a [`Wording`](crate::text::Wording).
#[derive(Clone, Debug)]
pub struct Step {
    pub(crate) technique: &'static Technique,
    pub(crate) subtype: Option<&'static Subtype>,
    pub(crate) rating: Rating,
    pub(crate) effect: Effect,
    pub(crate) reason: Reason,
}

impl Step {
    /// The technique that makes the deduction.
    pub fn technique(&self) -> &'static Technique {
        self.technique
    }

    /// The special case of the technique that this is, if experts have a name for it.
    pub fn subtype(&self) -> Option<&'static Subtype> {
        self.subtype
    }

    /// What an expert calls this instance, such as `Sashimi X-Wing`.
    pub fn name(&self) -> Message {
        let id = self.subtype.map_or(self.technique.id, Subtype::id);
        self.reason.name.clone().unwrap_or_else(|| message!("named", name = Arg::Name(id)))
    }

    /// How hard the deduction is.
    pub fn rating(&self) -> Rating {
        self.rating
    }

    /// The digits that the step places. The candidates that they rule out are not listed.
    pub fn placements(&self) -> impl Iterator<Item = Candidate> + use<> {
        self.effect.placement().into_iter()
    }

    /// The candidates that the step removes.
    pub fn eliminations(&self) -> impl Iterator<Item = Candidate> + use<> {
        self.effect.eliminations().iter()
    }

    /// The placements and the eliminations together.
    pub fn facts(&self) -> impl Iterator<Item = Fact> + use<> {
        self.effect.facts()
    }

    /// Makes the step in `position`.
    pub fn apply(&self, position: &mut Position) {
        self.placements().for_each(|placed| position.place(placed));
        self.eliminations().for_each(|gone| position.strike(gone));
    }

    /// Whether it is the `easier` step under a harder name: it needs all of that step's premises,
    /// and strikes nothing more.
    pub(crate) fn is_disguise_of(&self, easier: &Self) -> bool {
        let struck = self.effect.eliminations();
        let has_its_premises = || {
            let truths = self.reason.proof.truths().zip(easier.reason.proof.truths());
            truths.is_some_and(|(ours, its)| its.iter().all(|truth| ours.contains(truth)))
        };
        easier.rating < self.rating
            && easier.technique != self.technique
            && self.effect.placement().is_none()
            && (struck - easier.effect.eliminations()).is_empty()
            && has_its_premises()
    }

    /// The reason, sentence by sentence.
    pub fn messages(&self) -> &[Message] {
        &self.reason.sentences
    }

    /// The lines of a longer argument, such as a net, which the [messages](Self::messages) sum up.
    pub fn branches(&self) -> &[Branch] {
        &self.reason.branches
    }

    /// What to point at.
    pub fn highlights(&self) -> &Highlights {
        &self.reason.highlights
    }

    /// Why it holds, as data that a [`Verifier`](crate::verify::Verifier) checks.
    pub fn proof(&self) -> Proof<'_> {
        Proof(&self.reason.proof)
    }
}

/// The proof of a [`Step`]. It serializes as the `proof` of a record, and displays as that JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Proof<'a>(&'a crate::proof::Proof);

impl fmt::Display for Proof<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}
