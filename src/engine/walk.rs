//! One puzzle on its way to the solution.

use std::collections::HashMap;

use super::pipeline::{Pipeline, Task};
use super::singles::SinglesTracker;
use super::{Effort, Grade, Outcome, TechniqueSet};
use crate::board::{Board, CandidateSet, Grid};
use crate::cpu::accelerated;
use crate::exact::Survey;
use crate::sort::CompactSort;
use crate::step::{Effect, Fact, Family, Rating, Step, Subtype, Technique};
use crate::technique::{DEAREST_HOUSE_SINGLE, Finding, Pattern, Stopped, first_house_single};

/// Which techniques a list of steps draws on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reach {
    /// Those rated up to 7.3, and beyond that the first that has a step if none of those has.
    Ordinary,
    /// Every one that is switched on.
    All,
}

/// Just above the named patterns that are quick to list.
pub(super) const PATTERN_CEILING: Rating = Rating::from_tenths(74);

/// A position on its way to the solution: an iterator that finds each step when asked for it.
///
/// ```
/// use whydoku::{Grid, Profile, Reach, Solver};
///
/// let puzzle: Grid =
///     "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....".parse()?;
/// let mut solver = Solver::new(Profile::Human);
/// let mut walk = solver.walk(&puzzle.into())?;
/// let first = walk.next().unwrap();
/// let choices = walk.alternatives(Reach::Ordinary)?;
/// println!("{} Then there are {} ways on.", first.text(), choices.len());
/// assert_eq!(walk.finish().rating().to_string(), "2.6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Walk<'a> {
    pipeline: &'a mut Pipeline,
    task: Task,
    solution: Grid,
    /// In a draft, the candidates that some solution is known to have.
    true_candidates: Option<Box<CandidateSet>>,
    grade: Grade,
    /// What the effort is worked out from, if it is wanted: the first board, and the steps since
    /// that were not singles.
    history: Option<(Board, Vec<(Rating, Effect)>)>,
}

impl Iterator for Walk<'_> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.next_step()
    }
}

impl std::fmt::Debug for Walk<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Walk").field("grade", &self.grade).finish_non_exhaustive()
    }
}

impl<'a> Walk<'a> {
    pub(super) fn new(
        pipeline: &'a mut Pipeline,
        task: Task,
        solution: Grid,
        measures_effort: bool,
    ) -> Self {
        pipeline.reset(&task);
        // There are no players' times to fit a variant's effort to.
        let measures_effort = measures_effort && task.board.is_classic();
        let history = measures_effort.then(|| (task.board.clone(), Vec::new()));
        Self { pipeline, task, solution, true_candidates: None, grade: Grade::new(), history }
    }

    pub(super) fn in_draft(pipeline: &'a mut Pipeline, task: Task, survey: &Survey) -> Self {
        let true_candidates = Some(Box::new(survey.enough));
        Self { true_candidates, ..Self::new(pipeline, task, survey.certain(), false) }
    }

    /// Whether it is a draft in which no step can be left: every candidate is true, and none single.
    #[inline]
    fn is_exhausted(&self) -> bool {
        let board = &self.task.board;
        self.true_candidates.as_ref().is_some_and(|true_candidates| {
            (*board.live() - **true_candidates).is_empty() && board.cells_with(1).is_empty()
        })
    }

    pub(crate) fn board(&self) -> &Board {
        &self.task.board
    }

    /// Moves to another board of the same puzzle, which must still hold its solution.
    pub(crate) fn set_board(&mut self, board: &Board) {
        self.task.board = board.clone();
    }

    /// The puzzle as it stands, with the walk's stop, for another pipeline to work on.
    pub(super) fn into_task(self) -> Task {
        self.task
    }

    /// The one solution, or the digits that all the solutions of a draft share.
    pub fn solution(&self) -> &Grid {
        &self.solution
    }

    pub(crate) fn grade(&self) -> &Grade {
        &self.grade
    }

    /// Takes the next step without explaining it. At the end, the grade has the outcome.
    #[inline]
    pub(crate) fn advance(&mut self) -> Option<Finding> {
        let mut found = None;
        self.choose(|finding, _, _| found = Some(*finding))?;
        self.take(found.as_ref()?);
        found
    }

    /// Takes and explains the next step. At the end, the grade has the outcome.
    pub(crate) fn next_step(&mut self) -> Option<Step> {
        let mut found = None;
        self.choose(|finding, pattern, board| {
            found = Some((*finding, finding.explained(pattern, board)));
        })?;
        let (finding, step) = found?;
        self.take(&finding);
        Some(step)
    }

    /// Takes every step that is left, and grades the whole path.
    pub fn finish(mut self) -> Grade {
        let may_hurry = self.pipeline.starts_with_house_singles();
        while self.advance().is_some() {
            if may_hurry && self.grade.rating().max(DEAREST_HOUSE_SINGLE) <= self.task.limit {
                self.take_house_singles();
            }
        }
        let effort = self.effort();
        self.grade.with_effort(effort)
    }

    /// Takes the steps that [`advance`](Self::advance) would, for as long as they are such singles.
    fn take_house_singles(&mut self) {
        let (board, grade) = (&mut self.task.board, &mut self.grade);
        accelerated!({
            while let Some((technique, rating, single)) = first_house_single(board) {
                board.place(single);
                grade.record(technique, rating, true);
            }
        });
    }

    /// The grade of the steps so far, with their effort.
    pub(crate) fn graded(&self) -> Grade {
        self.grade.clone().with_effort(self.effort())
    }

    fn effort(&self) -> Option<Effort> {
        let (start, steps) = self.history.as_ref()?;
        Some(Effort::of(start, &self.solution, steps.iter().copied()))
    }

    /// Takes steps until each of `wanted` has had one, and says whether that came about.
    pub fn uses(&mut self, wanted: &[TechniqueSet]) -> bool {
        let mut missing: Vec<_> = wanted.iter().collect();
        while !missing.is_empty() {
            let Some((finding, subtype)) = self.advance_named() else { return false };
            missing.retain(|set| !set.has(finding.technique, subtype));
        }
        true
    }

    /// The same as [`advance`](Self::advance), with the step's subtype.
    pub(crate) fn advance_named(&mut self) -> Option<(Finding, Option<&'static Subtype>)> {
        let mut found = None;
        self.choose(|finding, pattern, board| {
            found = Some((*finding, pattern.subtype(board, &finding.effect)));
        })?;
        found.inspect(|(finding, _)| self.take(finding))
    }

    /// Takes steps until one is rated `rating` or more, and says whether one was.
    pub fn reaches(&mut self, rating: Rating) -> bool {
        while self.grade.rating() < rating && self.advance().is_some() {}
        self.grade.rating() >= rating
    }

    /// The steps on offer, easiest first, each effect once for each technique. None is taken.
    ///
    /// # Errors
    ///
    /// If the search is stopped.
    pub fn alternatives(&mut self, reach: Reach) -> Result<Vec<Step>, Stopped> {
        Ok(self.list(reach, usize::MAX, false).or(Err(Stopped))?.0)
    }

    /// The first `most` [alternatives](Self::alternatives) that are met, and how many more there
    /// are. With `only_finishing`, just those after which singles finish the puzzle count.
    pub(crate) fn list(
        &mut self,
        reach: Reach,
        most: usize,
        only_finishing: bool,
    ) -> Result<(Vec<Step>, usize), Outcome> {
        if self.is_exhausted() {
            return Ok((Vec::new(), 0));
        }
        let hardest = self.true_candidates.as_ref().map_or(Rating::UNLIMITED, |_| self.task.limit);
        let board = &self.task.board;
        let finishes = |effect: &Effect| {
            let mut board = board.clone();
            effect.apply(&mut board);
            SinglesTracker::new(&board).played_out().is_solved()
        };
        let (mut steps, mut places) = (Vec::<Step>::new(), HashMap::new());
        let is_wanted = |floor, has_found: bool| {
            (reach == Reach::All || floor < PATTERN_CEILING || !has_found) && floor <= hardest
        };
        self.pipeline.all(&self.task, Rating::UNLIMITED, is_wanted, &mut |finding, pattern| {
            if only_finishing && !finishes(&finding.effect) {
                return;
            }
            let count = places.len();
            let place = *places.entry((finding.technique.id, finding.effect)).or_insert(count);
            match steps.get_mut(place) {
                Some(step) if finding.rating < step.rating => {
                    *step = finding.explained(pattern, board)
                }
                None if place < most => steps.push(finding.explained(pattern, board)),
                _ => {}
            }
        })?;
        steps.compact_sort_by_key(Step::rating);
        let left_out = places.len() - steps.len();
        Ok((steps, left_out))
    }

    /// Visits every step rated below `ceiling`, rung by rung and perhaps with repeats, leaving
    /// it to `visit` whether to explain them. None is taken.
    pub(crate) fn each_finding(
        &mut self,
        ceiling: Rating,
        mut visit: impl FnMut(&Finding, &dyn Pattern),
    ) -> Result<(), Outcome> {
        self.pipeline.all(&self.task, ceiling, |_, _| true, &mut visit)
    }

    /// Visits the steps rated below `ceiling` of `technique`, and of any that share its search.
    pub(crate) fn each_finding_of(
        &mut self,
        technique: &Technique,
        ceiling: Rating,
        mut visit: impl FnMut(&Finding, &dyn Pattern),
    ) -> Result<(), Outcome> {
        self.pipeline.all_like(&self.task, technique, ceiling, &mut visit)
    }

    /// The step, rated below `ceiling`, that follows `supposed` to a contradiction. It is not taken.
    pub(crate) fn refutation(
        &mut self,
        supposed: Fact,
        ceiling: Rating,
    ) -> Result<Option<Step>, Outcome> {
        let mut step = None;
        self.pipeline.refute(&self.task, supposed, ceiling, &mut |finding, pattern| {
            step = Some(finding.explained(pattern, &self.task.board));
        })?;
        Ok(step)
    }

    /// Applies a step found on the present board, and counts it in the grade.
    #[inline]
    pub(crate) fn take(&mut self, finding: &Finding) {
        finding.effect.apply(&mut self.task.board);
        self.grade.record(finding.technique, finding.rating, finding.effect.placement().is_some());
        if finding.technique.family != Family::Singles
            && let Some((_, steps)) = &mut self.history
        {
            steps.push((finding.rating, finding.effect));
        }
    }

    /// Shows `consider` ever better steps, the last of which is the one to take.
    #[inline]
    fn choose(&mut self, mut consider: impl FnMut(&Finding, &dyn Pattern, &Board)) -> Option<()> {
        let task = &self.task;
        let searched = if self.grade.rating() > task.limit {
            Err(Outcome::AboveLimit)
        } else if task.board.is_solved() {
            Err(Outcome::Solved)
        } else if self.is_exhausted() {
            Err(Outcome::Unfinished)
        } else {
            self.pipeline
                .cheapest(task, &mut |found, pattern| consider(found, pattern, &task.board))
        };
        searched.map_err(|outcome| self.grade.outcome = outcome).ok()
    }
}
