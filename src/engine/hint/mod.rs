//! The smallest push for a player who is stuck: her mistakes, or else the way to the next digit.

mod known;
mod mistakes;
mod player;
mod practice;
mod review;
#[cfg(test)]
mod tests;
mod whereabouts;

pub use mistakes::Mistake;
pub use player::{Marking, NoHelp, Player};
pub use practice::Attempt;
pub use review::{Review, StaleMark};
pub(super) use review::{is_in_sight, ruled_out_by};
pub use whereabouts::Whereabouts;

use super::needs::PathStart;
use super::prune::prune;
use super::{Outcome, Solver, Walk, singles};
use crate::board::Position;
use crate::step::{Fact, Step, Technique};

/// What to tell a player who is stuck.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Hint {
    /// Her position, and what is amiss in it.
    pub review: Review,
    /// The steps that the next digit needs, ending in it. After a mistake, or in a full grid, none.
    /// In an [exercise](Player::practising), the one instance that is nearest to her moves.
    pub steps: Vec<Step>,
    /// The techniques of those steps that she has yet to learn, if she said which she knows.
    pub new_techniques: Vec<&'static Technique>,
    /// What her moves in an exercise come to, if she has made any.
    pub attempt: Option<Attempt>,
    /// Whether it is for an exercise.
    pub(crate) is_practice: bool,
}

impl Hint {
    /// The real obstacle: the hardest step, and the first of those that are as hard.
    pub fn key(&self) -> Option<&Step> {
        self.key_index().map(|index| &self.steps[index])
    }

    /// How many steps come before the [key](Self::key).
    pub fn key_index(&self) -> Option<usize> {
        (0..self.steps.len()).rev().max_by_key(|&index| self.steps[index].rating)
    }

    /// Where to look for the step with this index, in terms that do not give the next digit away.
    pub fn whereabouts(&self, index: usize) -> Option<Whereabouts> {
        let answer = self.steps.last()?.effect.placement();
        Whereabouts::new(self.steps.get(index)?, answer, self.review.position.rules())
    }
}

impl Solver {
    /// The easiest way from a player's position to one more digit, or else her mistakes.
    ///
    /// ```
    /// use whydoku::{Player, Profile, Solver};
    ///
    /// let position =
    ///     "5...68.2.....53.71..3.12.5.7..8.5.4.896247..5.451.678...7.214......892.7...3745..".parse()?;
    /// let hint = Solver::new(Profile::Human).hint(&position, &Player::new())?;
    /// assert_eq!(hint.steps.len(), 2);
    /// assert_eq!(hint.key().map(|step| step.technique().id()), Some("pointing"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the position is not of a puzzle with one solution, or the solver gets no further.
    pub fn hint(&mut self, position: &Position, player: &Player) -> Result<Hint, NoHelp> {
        let review = Review::new(position, player, &self.settings().start_clock())?;
        let (steps, new_techniques, is_practice) =
            (Vec::new(), Vec::new(), player.practice.is_some());
        let mut hint = Hint { review, steps, new_techniques, attempt: None, is_practice };
        if !hint.review.mistakes.is_empty() {
            return Ok(hint);
        }
        let position = &hint.review.position;
        let mut walk = self.walk(position).map_err(|why| hint.review.unsolvable(why))?;
        if let Some(practice) = &player.practice {
            let (step, attempt) =
                practice.judge(self.settings(), position).map_err(NoHelp::GaveUp)?;
            return Ok(Hint { steps: vec![step], attempt, ..hint });
        }
        let origin = PathStart::new(position);
        let steps = match &player.known {
            None => to_next_digit(&mut walk, &origin),
            Some(known) => known::to_next_digit(self.settings(), position, &origin, known),
        };
        hint.steps = steps.map_err(NoHelp::GaveUp)?;
        for step in &hint.steps {
            let is_new = player.known.as_ref().is_some_and(|known| !known.contains(step));
            if is_new && !hint.new_techniques.contains(&step.technique) {
                hint.new_techniques.push(step.technique);
            }
        }
        Ok(hint)
    }
}

/// Takes the easiest steps until a digit can be placed, then keeps only what that digit needs.
/// If it is stuck, the walk is left where that happened.
fn to_next_digit(walk: &mut Walk<'_>, origin: &PathStart) -> Result<Vec<Step>, Outcome> {
    if origin.board.is_solved() {
        return Ok(Vec::new());
    }
    let mut path = Vec::new();
    let (board, first) = loop {
        let board = walk.board().clone();
        let step = walk.next_step().ok_or_else(|| walk.grade().outcome())?;
        if step.effect.placement().is_some() {
            break (board, step);
        }
        path.push(step);
    };
    if path.is_empty() {
        return Ok(vec![first]);
    }
    // The last elimination may have freed several singles, and some need less than others.
    let mut endings = vec![first];
    walk.set_board(&board);
    walk.each_finding(singles::CEILING, |finding, pattern| {
        if finding.effect.placement().is_some() {
            endings.push(finding.explained(pattern, &board));
        }
    })?;
    let goal = |ending: &Step| ending.effect.facts().collect::<Vec<Fact>>();
    let cost = |ending: &Step| {
        let steps: Vec<_> = path.iter().chain([ending]).collect();
        let needed = origin.needed(&steps, &goal(ending));
        needed.iter().map(|it| u32::from(steps[it.index].rating.tenths())).sum::<u32>()
    };
    let ending = endings.into_iter().min_by_key(cost).ok_or(Outcome::Stuck)?;
    let goal = goal(&ending);
    path.push(ending);
    prune(walk, origin, path, &goal)
}
