//! Does the reasoning that pictures need, and reports the entries that fall short.

use std::num::NonZeroUsize;
use std::process::ExitCode;

use anyhow::bail;
use whydoku::draw::{Game, Puzzle, TitledPath};
use whydoku::format::Entry;
use whydoku::record::Head;
use whydoku::request::{NoSuchStep, Picture};
use whydoku::text::Wording;
use whydoku::{Outcome, Position, Solver, Step, Unsolvable};

use crate::exit::complain;

/// Turns entries into what is drawn. Where it gives nothing, it has said why.
pub(super) struct Preparer {
    solver: Solver,
    wording: Wording,
    has_failed: bool,
}

impl Preparer {
    pub fn new(solver: Solver, wording: Wording) -> Self {
        Self { solver, wording, has_failed: false }
    }

    pub fn exit_code(&self) -> ExitCode {
        if self.has_failed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
    }

    /// The position, or its solution. Unless that is wanted, it need not have one.
    pub fn position(&mut self, entry: &Entry, is_solved: bool) -> Option<Position> {
        self.attempt(entry, |_, position| match is_solved {
            true => numbered(entry, position).find_solution(),
            false => Ok(position.clone()),
        })
    }

    /// The step of this number and the position before it. A path that is shorter is wrong usage.
    pub fn step(
        &mut self,
        entry: &Entry,
        number: NonZeroUsize,
        picture: &Picture,
    ) -> anyhow::Result<Option<(Position, Step)>> {
        match self.attempt(entry, |solver, position| picture.find_step(solver, position, number)) {
            None => {}
            Some(Ok(found)) => return Ok(Some(found)),
            Some(Err(NoSuchStep { count, outcome: Outcome::Solved, .. })) => {
                let steps = if count == 1 { "step" } else { "steps" };
                bail!("there is no step {number}: the puzzle takes {count} {steps}")
            }
            Some(Err(end)) => self.report_outcome(entry, end.outcome),
        }
        Ok(None)
    }

    /// The entry's walkthrough.
    pub fn path(&mut self, entry: &Entry, is_short: bool) -> Option<TitledPath> {
        let explain = if is_short { Solver::explain_short } else { Solver::explain };
        let (position, path) =
            self.attempt(entry, |solver, it| Ok((it.clone(), explain(solver, it)?)))?;
        let head = Head::after(entry, path.grade.outcome(), self.wording);
        self.report(&head);
        Some(TitledPath::new(head.title(self.wording), position, path.steps))
    }

    /// A puzzle without exactly one solution keeps its place in a book, but has no answer.
    pub fn puzzle(&mut self, entry: &Entry) -> Option<Puzzle> {
        let mut puzzle = None;
        let solve = |solver: &mut _, it: &_| puzzle.insert(numbered(entry, it)).solve(solver);
        if let Some(outcome) = self.attempt(entry, solve) {
            self.report_outcome(entry, outcome);
        }
        puzzle
    }

    pub fn game(&mut self, entry: &Entry) -> Option<Game> {
        let wording = self.wording;
        let game =
            self.attempt(entry, |solver, it| Game::new(numbered(entry, it), solver, wording))?;
        self.report_outcome(entry, game.outcome());
        Some(game)
    }

    /// What `work` makes of the entry's position, unless that fails and is reported.
    fn attempt<T>(
        &mut self,
        entry: &Entry,
        work: impl FnOnce(&mut Solver, &Position) -> Result<T, Unsolvable>,
    ) -> Option<T> {
        let result = Head::attempt(entry, self.wording, |it| work(&mut self.solver, it));
        result.inspect_err(|head| self.report(head)).ok().map(|(_, made)| made)
    }

    fn report_outcome(&mut self, entry: &Entry, outcome: Outcome) {
        self.report(&Head::after(entry, outcome, self.wording));
    }

    fn report(&mut self, head: &Head) {
        if !head.status.is_success() {
            self.has_failed = true;
            complain(head.summary(self.wording));
        }
    }
}

/// A puzzle's number is its place in the input, whatever becomes of the others.
fn numbered(entry: &Entry, position: &Position) -> Puzzle {
    Puzzle::new(entry.index, entry.label().or(entry.id()), position.clone())
}
