//! Makes the moves that need no planning, singles and basics, and lists those that do.

use std::rc::Rc;

use super::cost::Priced;
use crate::board::Board;
use crate::engine::pipeline::{Consumer, Pipeline, Task};
use crate::engine::singles::SinglesTracker;
use crate::engine::{Outcome, Settings, is_basic};
use crate::step::{Family, Rating, Step, Technique};
use crate::technique::{Deadline, Finding, NESTED_FORCING_CHAIN, techniques};

/// These take far longer to check than their few premises suggest, so a short path has them only
/// if the full one does.
const HARD_TO_CHECK: [&str; 5] = [
    "aligned-pair-exclusion",
    "aligned-triple-exclusion",
    "franken-fish",
    "mutant-fish",
    "pattern-overlay",
];

/// From here on steps are nets, which are sought by their size and not listed.
const FIRST_NET: Rating = Rating::from_tenths(85);

fn is_single(technique: &Technique) -> bool {
    technique.family == Family::Singles
}

/// The techniques that a short path may use, on any board of one puzzle.
pub(super) struct Repertoire {
    task: Task,
    settings: Settings,
    singles: Pipeline,
    basics: Pipeline,
    named: Pipeline,
    /// Whether singles can be played without asking which technique makes each.
    has_every_single: bool,
}

impl Repertoire {
    /// What `settings` allow, up to the limit of the `task`.
    pub fn new(settings: &Settings, task: Task, full: &[Step]) -> Self {
        let settings = settings.clone().keeping(|technique| technique.rating <= task.limit);
        let pipeline =
            |keep: &dyn Fn(&Technique) -> bool| Pipeline::new(&settings.clone().keeping(keep));
        let is_worth = |it: &Technique| {
            !HARD_TO_CHECK.contains(&it.id) || full.iter().any(|step| step.technique == it)
        };
        Self {
            singles: pipeline(&is_single),
            basics: pipeline(&is_basic),
            named: pipeline(&|it| !is_single(it) && !is_basic(it) && is_worth(it)),
            has_every_single: techniques().filter(|it| is_single(it)).all(|it| settings.allows(it)),
            task,
            settings,
        }
    }

    pub fn deadline(&self) -> Deadline<'_> {
        (&self.task.stop).into()
    }

    /// Whether a net may be a step. A nested one is bound only by the user's own limit: one that is
    /// long, and so rated high, does the work of many that keep to the puzzle's rating.
    pub fn allows(&self, net: &Finding) -> bool {
        let is_nested = net.technique == &NESTED_FORCING_CHAIN;
        let limit = if is_nested { self.settings.limit } else { self.task.limit };
        net.rating <= limit && self.settings.allows(net.technique)
    }

    pub fn has_every_single(&self) -> bool {
        self.has_every_single
    }

    /// The board that is left when the singles run out.
    pub fn after_singles(&mut self, board: &Board) -> Result<Board, Outcome> {
        if self.has_every_single {
            return Ok(SinglesTracker::new(board).played_out());
        }
        self.tell_singles(board, &mut Vec::new())
    }

    /// The same, adding each single to `steps`.
    pub fn tell_singles(&mut self, board: &Board, steps: &mut Vec<Step>) -> Result<Board, Outcome> {
        self.task.board = board.clone();
        while let Some(step) = easiest(&mut self.singles, &self.task)? {
            step.effect.apply(&mut self.task.board);
            steps.push(step);
        }
        Ok(self.task.board.clone())
    }

    /// The board that is left when singles and basics run out, adding each basic to `moves`.
    pub fn after_basics(
        &mut self,
        board: &Board,
        moves: &mut Vec<Rc<Priced>>,
    ) -> Result<Board, Outcome> {
        let mut board = board.clone();
        loop {
            board = self.after_singles(&board)?;
            self.task.board = board.clone();
            let Some(step) = easiest(&mut self.basics, &self.task)? else { return Ok(board) };
            let effect = step.effect;
            moves.push(Rc::new(Priced::new(step, &board)));
            effect.apply(&mut board);
        }
    }

    /// Visits every step beyond basics and short of nets, perhaps with repeats.
    pub fn each_named(&mut self, board: &Board, visit: Consumer) -> Result<(), Outcome> {
        self.task.board = board.clone();
        self.named.all(&self.task, FIRST_NET.min(self.task.limit.plus(1)), |_, _| true, visit)
    }

    /// The easiest step beyond basics, nets included.
    pub fn easiest(&mut self, board: &Board) -> Result<Option<Step>, Outcome> {
        self.task.board = board.clone();
        Ok(easiest(&mut self.named, &self.task)?.filter(|step| step.rating <= self.task.limit))
    }

    /// Visits every step of the technique of `like` that is rated no higher.
    pub fn each_like(
        &mut self,
        like: &Step,
        board: &Board,
        visit: Consumer,
    ) -> Result<(), Outcome> {
        self.task.board = board.clone();
        let settings = self.settings.clone().keeping(|technique| technique == like.technique);
        Pipeline::new(&settings).all(&self.task, like.rating.plus(1), |_, _| true, visit)
    }
}

fn easiest(pipeline: &mut Pipeline, task: &Task) -> Result<Option<Step>, Outcome> {
    let mut step = None;
    if task.board.is_solved() {
        return Ok(None);
    }
    match pipeline
        .cheapest(task, &mut |it, pattern| step = Some(it.explained(pattern, &task.board)))
    {
        Err(Outcome::Timeout) => Err(Outcome::Timeout),
        _ => Ok(step),
    }
}
