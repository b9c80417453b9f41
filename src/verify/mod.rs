//! Checks the JSON records of `explain`, `steps`, `hint` and `why`, whoever wrote them.
//!
//! The position is solved, and each proof checked, by code that shares nothing with the
//! techniques. `docs/proofs.md` lists what is checked, and the limits on the work.
//!
//! ```
//! use whydoku::record::StartsFrom;
//! use whydoku::verify::Verifier;
//!
//! let record = r#"{
//!     "version": 1, "status": "ok", "kind": "path",
//!     "puzzle": "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
//!     "steps": [{
//!         "placements": ["r1c6=8"],
//!         "proof": [{"rule": "propagate", "show": ["r1c6=8"], "from": ["8b2"]}]
//!     }]
//! }"#;
//! let verdict = Verifier::new().verify(record);
//! assert!(verdict.is_accepted());
//! assert_eq!(verdict.start, Some(StartsFrom::Givens));
//!
//! let forged = Verifier::new().verify(&record.replace("r1c6=8", "r1c6=2"));
//! assert_eq!(forged.objection.and_then(|objection| objection.step()), Some(1));
//! ```

mod claims;
mod ending;
mod explanation;
mod grade;
mod objection;
mod position;
mod steps;
#[cfg(test)]
mod tests;

use std::fmt;

use crate::record::{Head, Record, SizedGrid, StartsFrom, Status, StepsKind, VerifyBody};
use claims::ClaimedRecord;
pub use objection::Objection;
use objection::{Cause, counted};

/// Checks records.
#[derive(Clone, Copy, Debug, Default)]
pub struct Verifier {
    from_givens: bool,
}

/// What a [`Verifier`] makes of one record. It displays as a line of English.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Verdict {
    /// The record's givens, if they are readable.
    pub puzzle: Option<SizedGrid>,
    /// The number of its steps, if it is readable.
    pub step_count: Option<usize>,
    /// Where its steps start, if its position is readable.
    pub start: Option<StartsFrom>,
    /// Why it is refused, if it is.
    pub objection: Option<Objection>,
    /// What the steps of an accepted record come to, in words.
    upshot: String,
}

impl Verifier {
    /// A verifier that accepts steps from any position with one solution.
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether to refuse a record that starts from a [stated](StartsFrom::Stated) position.
    #[must_use]
    pub fn from_givens(self, from_givens: bool) -> Self {
        Self { from_givens }
    }

    /// Checks one record, a JSON object.
    pub fn verify(self, record: &str) -> Verdict {
        let mut verdict = Verdict::default();
        verdict.objection = self.check(record, &mut verdict).err().map(Objection);
        verdict
    }

    /// Fills in `verdict` as far as the first objection.
    fn check(self, record: &str, verdict: &mut Verdict) -> Result<(), Cause> {
        let claims = ClaimedRecord::read(record)?;
        verdict.puzzle = claims.puzzle.parse().ok();
        verdict.step_count = Some(claims.steps.len());
        if claims.mistake_count() > 0 {
            self.admit(verdict.start.insert(StartsFrom::Stated))?;
            verdict.upshot = format!(", {} confirmed", counted(claims.mistake_count(), "mistake"));
            position::check_mistakes(&claims)?;
            return grade::check(&claims);
        }
        let (placed, candidates) = (claims.placed.as_deref(), claims.candidates.as_deref());
        let mut checker = claims.checker(placed, candidates)?;
        let start =
            if checker.start().is_givens() { StartsFrom::Givens } else { StartsFrom::Stated };
        self.admit(verdict.start.insert(start))?;
        position::check_start(&claims, checker.start())?;
        position::check_stale_marks(&claims)?;
        steps::check(&claims, &mut checker)?;
        ending::check(&claims, &checker)?;
        grade::check(&claims)?;
        verdict.upshot = upshot(&claims, start);
        Ok(())
    }

    fn admit(self, start: &StartsFrom) -> Result<(), Cause> {
        if self.from_givens && *start == StartsFrom::Stated {
            Err(Cause::NotFromGivens)
        } else {
            Ok(())
        }
    }
}

fn upshot(claims: &ClaimedRecord, start: StartsFrom) -> String {
    let origin = match (claims.kind, start) {
        (StepsKind::Path, StartsFrom::Givens) => " from the givens",
        (StepsKind::Path, StartsFrom::Stated) => " from a stated position",
        (StepsKind::Alternatives, StartsFrom::Givens) => ", each from the givens",
        (StepsKind::Alternatives, StartsFrom::Stated) => ", each from a stated position",
    };
    let end = match claims.status {
        Status::Solved => ", ending in the solution",
        _ if claims.unfinished => ", true in every solution",
        _ => "",
    };
    [origin, end].concat()
}

impl Verdict {
    /// The verdict on a record that could not even be read as text.
    pub fn unreadable(reason: impl fmt::Display) -> Self {
        Self { objection: Some(Objection(Cause::NotRead(reason.to_string()))), ..Self::default() }
    }

    /// Whether everything that was checked holds.
    pub fn is_accepted(&self) -> bool {
        self.objection.is_none()
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.objection {
            Some(objection) => write!(f, "refused: {objection}"),
            None => {
                write!(f, "{} proved{}", counted(self.step_count.unwrap_or(0), "step"), self.upshot)
            }
        }
    }
}

/// The record of a verdict, with the index 1.
impl From<&Verdict> for Record<VerifyBody> {
    fn from(verdict: &Verdict) -> Self {
        let mut head = match &verdict.objection {
            None => Head::numbered(1, Status::Ok),
            Some(objection) => Head::numbered(1, Status::Invalid).with_message(objection),
        };
        head.puzzle = verdict.puzzle;
        let refused_step = verdict.objection.as_ref().and_then(Objection::step);
        Self::new(
            head,
            VerifyBody { step_count: verdict.step_count, refused_step, start: verdict.start },
        )
    }
}
