//! Settles a player's claim about a cell of her own choosing.

mod claim;
mod search;
#[cfg(test)]
mod tests;

pub use claim::{Claim, ParseClaimError};

use super::Solver;
use super::hint::{NoHelp, Player, Review, is_in_sight, ruled_out_by};
use super::needs::PathStart;
use crate::board::{Candidate, Cell, Digit, Position};
use crate::step::{Fact, Rating, Step};
use search::Prefer;

/// The answer to a [`Claim`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Why {
    /// What was asked.
    pub claim: Claim,
    /// The player's position, and what is amiss in it.
    pub review: Review,
    /// The steps that prove the claim or its opposite. There are none if the answer is
    /// [evident](Self::evidence), or the position has a mistake.
    pub steps: Vec<Step>,
    /// What in the position itself settles the claim, if anything does.
    pub evidence: Option<Evidence>,
    /// The true one of the claim and its opposite, unless a mistake comes first.
    pub(crate) truth: Option<Fact>,
}

/// What settles a claim at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Evidence {
    /// The cell has this given.
    Given(Digit),
    /// The player has placed this digit in the cell, and rightly.
    Placed(Digit),
    /// This cell, which it sees, has the digit.
    SeenIn(Cell),
    /// A rule on the two cells, such as a dot, does not allow the digit beside this one.
    Beside(Candidate),
    /// A rule does not allow the digit in the cell, whatever the other cells hold.
    Forbidden,
    /// The player has struck the digit from the cell's marks, and rightly.
    Struck,
}

impl Why {
    /// Whether the claim is true. A question has no such answer, nor does a position with a mistake.
    pub fn holds(&self) -> Option<bool> {
        Some(self.claim.fact()? == self.truth?)
    }

    /// The digit of the cell, if the answer shows it.
    pub fn digit(&self) -> Option<Digit> {
        self.truth.filter(|truth| truth.holds).map(|truth| truth.candidate.digit)
    }

    /// The rating of the hardest step, which is 0.0 where there is none.
    pub fn rating(&self) -> Rating {
        self.steps.iter().map(Step::rating).max().unwrap_or_default()
    }

    /// The position once the claim is written into it, unless it is false or was not settled.
    fn review_after(&self) -> Option<Review> {
        let truth = self.truth.filter(|_| self.holds() != Some(false))?;
        let mut review = Review { stale_marks: Vec::new(), ..self.review.clone() };
        match truth {
            _ if self.evidence.is_some() => {}
            Fact { candidate, holds: true } => review.position.place(candidate),
            Fact { candidate, holds: false } => review.position.strike(candidate),
        }
        Some(review)
    }
}

impl Solver {
    /// Settles `claim`, true or false, by the argument that is least work to follow.
    ///
    /// ```
    /// use whydoku::{Player, Profile, Solver};
    ///
    /// let position =
    ///     "5...68.2.....53.71..3.12.5.7..8.5.4.896247..5.451.678...7.214......892.7...3745..".parse()?;
    /// let why = Solver::new(Profile::Human).why("r5c8=1".parse()?, &position, &Player::new())?;
    /// assert_eq!(why.holds(), Some(false));
    /// assert_eq!(why.steps[0].technique().id(), "pointing");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the position is not of a puzzle with one solution, or the solver gets no further.
    pub fn why(
        &mut self,
        claim: Claim,
        position: &Position,
        player: &Player,
    ) -> Result<Why, NoHelp> {
        let review = Review::new(position, player, &self.settings().start_clock())?;
        self.settle(claim, review, Prefer::LeastReading)
    }

    /// Settles each of a player's `moves` in the position that the earlier ones lead to, by its
    /// easiest argument. The answers end with the first that is false, or that is not settled.
    ///
    /// ```
    /// use whydoku::{Claim, Player, Profile, Solver};
    ///
    /// let position =
    ///     "5...68.2.....53.71..3.12.5.7..8.5.4.896247..5.451.678...7.214......892.7...3745..".parse()?;
    /// let moves = Claim::list("r5c8-1 r5c7=1 r5c8=9 r1c2=7")?;
    /// let answers = Solver::new(Profile::Human).why_in_order(&moves, &position, &Player::new());
    /// let verdicts: Vec<_> = answers.into_iter().flatten().map(|why| why.holds()).collect();
    /// assert_eq!(verdicts, [Some(true), Some(true), Some(false)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn why_in_order(
        &mut self,
        moves: &[Claim],
        position: &Position,
        player: &Player,
    ) -> Vec<Result<Why, NoHelp>> {
        let mut review = Review::new(position, player, &self.settings().start_clock());
        let mut answers = Vec::new();
        for &claim in moves {
            let answer = review.and_then(|it| self.settle(claim, it, Prefer::LowestRating));
            let next = answer.as_ref().ok().and_then(Why::review_after);
            answers.push(answer);
            let Some(next) = next else { break };
            review = Ok(next);
        }
        answers
    }

    fn settle(&mut self, claim: Claim, review: Review, prefer: Prefer) -> Result<Why, NoHelp> {
        let tables = review.position.rules().tables();
        let has_digit = claim.fact().is_none_or(|it| tables.digits.contains(it.candidate.digit));
        if !tables.cells.contains(claim.cell()) || !has_digit {
            return Err(NoHelp::OutsideGrid { size: tables.size });
        }
        let (mut truth, mut evidence, mut steps) = (None, None, Vec::new());
        if review.mistakes.is_empty() {
            let (position, limit) = (&review.position, self.settings().limit);
            let mut walk = self.walk(position).map_err(|why| review.unsolvable(why))?;
            truth = claim.truth(walk.solution());
            evidence = truth.and_then(|truth| evident(truth.candidate, position));
            if let (Some(goal), None) = (truth, evidence) {
                let origin = PathStart::new(position);
                let argued = search::argue(&mut walk, &origin, goal, limit, prefer);
                steps = argued.map_err(NoHelp::GaveUp)?;
            }
        }
        Ok(Why { claim, review, steps, evidence, truth })
    }
}

fn evident(candidate: Candidate, position: &Position) -> Option<Evidence> {
    let by_digit = |placed: Candidate| match is_in_sight(candidate, placed, position) {
        true => Evidence::SeenIn(placed.cell),
        false => Evidence::Beside(placed),
    };
    (position.givens()[candidate.cell].map(Evidence::Given))
        .or(position.digits()[candidate.cell].map(Evidence::Placed))
        .or_else(|| ruled_out_by(candidate, position).map(by_digit))
        .or_else(|| (!position.unmarked_board().has(candidate)).then_some(Evidence::Forbidden))
        .or_else(|| (!position.board().has(candidate)).then_some(Evidence::Struck))
}
