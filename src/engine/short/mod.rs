//! Short explanations: paths that are planned by what they cost to read.
//!
//! Taking the easiest step each time is right for rating, but most of those steps lead nowhere. So
//! the path is planned again. Singles are free, basics are used up before any other step, and the
//! `search` chooses among the rest. Then the `plan` loses whatever the solution can do without.

mod choices;
mod cost;
mod plan;
mod plot;
mod repertoire;
mod search;
#[cfg(test)]
mod tests;

use std::rc::Rc;

pub use plot::Plot;

use self::choices::Chooser;
use self::cost::{PREMISE, Priced};
use self::plan::Plan;
use self::repertoire::Repertoire;
use super::pipeline::Task;
use super::{Explanation, Outcome, Settings, Solver};
use crate::board::{Board, Position};
use crate::exact::Unsolvable;
use crate::step::{Family, Rating, Step, message};
use crate::technique::{
    DYNAMIC_FORCING_CHAIN, DYNAMIC_FORCING_CHAIN_PLUS, NESTED_FORCING_CHAIN, NetKind,
};

impl Solver {
    /// Explains a position by a path that is short to read, and opens with a [`Plot`].
    ///
    /// The grade is that of the full path. No step is rated above it. In a puzzle that needs nested
    /// forcing chains one long net may do the work of several, says so, and has the puzzle's rating.
    ///
    /// A path that does not reach the solution is not shortened. The search is bounded by work and
    /// not by time, so if it is stopped there are no steps, and the outcome is a timeout.
    ///
    /// # Errors
    ///
    /// Unless the position has exactly one solution.
    pub fn explain_short(&mut self, position: &Position) -> Result<Explanation, Unsolvable> {
        let mut walk = self.walk(position)?;
        let steps = walk.by_ref().collect();
        let mut path =
            Explanation { steps, grade: walk.graded(), solution: *walk.solution(), plot: None };
        let task = Task { board: position.board(), limit: path.grade.rating(), ..walk.into_task() };
        let short = match path.grade.outcome() {
            Outcome::Solved => shorten(self.settings(), task, &path),
            Outcome::Timeout => Err(Outcome::Timeout),
            Outcome::Stuck | Outcome::AboveLimit | Outcome::Unfinished => return Ok(path),
        };
        match short {
            Ok(steps) => (path.plot, path.steps) = (Some(Plot::of(&steps)), steps),
            Err(outcome) => (path.grade.outcome, path.steps) = (outcome, Vec::new()),
        }
        Ok(path)
    }
}

fn shorten(settings: &Settings, task: Task, full: &Explanation) -> Result<Vec<Step>, Outcome> {
    let (start, mut repertoire) =
        (task.board.clone(), Repertoire::new(settings, task, &full.steps));
    let moves = moves(&full.steps, start.clone());
    let plan = Plan::pruned(&mut repertoire, &start, moves)?;
    let nets = net_kind(full).filter(|_| repertoire.has_every_single());
    let work = work_for(&plan, nets);
    let mut chooser = Chooser::new(full.solution, nets);
    let plan = search::improve(&mut repertoire, &mut chooser, &start, plan, work)?;
    let mut steps = plan.trimmed(&mut repertoire, &start)?.steps(&mut repertoire, &start)?;
    // The scale is for the shortest net that there is. By its size, a long one would be off it.
    for step in steps.iter_mut().filter(|step| step.rating > full.grade.rating()) {
        step.rating = full.grade.rating();
        step.reason.sentences.insert(0, message!("net-in-place-of-several"));
    }
    Ok(steps)
}

/// The steps of a path from `board` that are not singles.
fn moves(steps: &[Step], mut board: Board) -> Vec<Rc<Priced>> {
    let mut moves = Vec::new();
    for step in steps {
        if step.technique.family != Family::Singles {
            moves.push(Rc::new(Priced::new(step.clone(), &board)));
        }
        step.effect.apply(&mut board);
    }
    moves
}

/// The strongest kind of net that the `full` path needs, if it needs any.
fn net_kind(full: &Explanation) -> Option<NetKind> {
    /// From this rating the full path's own inner chains have steps within them.
    const TWICE_NESTED: Rating = Rating::from_tenths(110);
    let uses = |technique| full.steps.iter().any(|step| step.technique == technique);
    if uses(&NESTED_FORCING_CHAIN) {
        Some(NetKind {
            patterns: true,
            nesting: if full.grade.rating() < TWICE_NESTED { 1 } else { 2 },
        })
    } else if uses(&DYNAMIC_FORCING_CHAIN_PLUS) {
        Some(NetKind { patterns: true, nesting: 0 })
    } else {
        uses(&DYNAMIC_FORCING_CHAIN).then_some(NetKind { patterns: false, nesting: 0 })
    }
}

/// How many assumptions the search may follow to improve on `plan`: more, the more there is to save.
fn work_for(plan: &Plan, nets: Option<NetKind>) -> u32 {
    let work = (plan.cost() / PREMISE).saturating_mul(70).clamp(6_000, 60_000);
    if nets.is_some_and(|kind| kind.nesting > 0) { 3 * work } else { work }
}
