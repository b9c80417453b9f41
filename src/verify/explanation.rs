//! Checking an explanation that is at hand as a value.

use super::{Verdict, Verifier};
use crate::board::Position;
use crate::engine::Explanation;
use crate::record::Record;

impl Verifier {
    /// Checks that each step of `explanation` is proved, starting from `position`, and that they
    /// reach the solution if it says so. The checker is told only what a record would tell it.
    ///
    /// ```
    /// use whydoku::verify::Verifier;
    /// use whydoku::{Profile, Solver};
    ///
    /// let puzzle =
    ///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
    /// let mut explanation = Solver::new(Profile::Human).explain(&puzzle)?;
    /// println!("{}", explanation.steps[0].proof());
    /// assert!(Verifier::new().verify_explanation(&puzzle, &explanation).is_accepted());
    ///
    /// explanation.steps.reverse();
    /// let verdict = Verifier::new().verify_explanation(&puzzle, &explanation);
    /// assert_eq!(verdict.objection.and_then(|objection| objection.step()), Some(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn verify_explanation(self, position: &Position, explanation: &Explanation) -> Verdict {
        match serde_json::to_string(&Record::of_proofs(position, explanation)) {
            Ok(record) => self.verify(&record),
            Err(error) => Verdict::unreadable(error),
        }
    }
}
