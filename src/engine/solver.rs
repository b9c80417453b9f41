//! The way into the engine.

use std::fmt;

use super::pipeline::{Pipeline, Task};
use super::{Grade, Plot, Reach, Settings, Walk};
use crate::board::{Board, CandidateSet, Grid, Position};
use crate::exact::{self, Budget, Survey, Unsolvable};
use crate::step::{Rating, Step};
use crate::technique::{Profile, Stopped};

/// The guesses spent on finding a draft's true candidates, which tell when to stop reasoning.
const SURVEY: u64 = 300_000;

/// Just below the nested forcing chains.
const HARDEST_IN_A_DRAFT: Rating = Rating::from_tenths(94);

/// Solves puzzles by reasoning. It keeps its working memory, so use one for many puzzles.
/// To choose its techniques or limit its time, make it from [`Settings`].
///
/// ```
/// use whydoku::{Grid, Profile, Solver};
///
/// let puzzle: Grid =
///     "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....".parse()?;
/// let grade = Solver::new(Profile::Se).grade(&puzzle.into())?;
/// assert_eq!(grade.rating().to_string(), "2.6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    pipeline: Pipeline,
    settings: Settings,
}

/// The steps from a position towards its solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Explanation {
    /// The deductions, in order.
    pub steps: Vec<Step>,
    /// Their grade, which also says whether they reach the solution.
    pub grade: Grade,
    /// The one solution, or the digits that all the solutions of a draft share.
    pub solution: Grid,
    /// The outline of a [short](Solver::explain_short) path that reaches the solution.
    pub plot: Option<Plot>,
}

/// Why [`Solver::steps`] has no list to give.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StepsError {
    /// The position does not have exactly one solution.
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    /// The time ran out, or a [`Stop`](crate::Stop) came due.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl From<Settings> for Solver {
    fn from(settings: Settings) -> Self {
        Self { pipeline: Pipeline::new(&settings), settings }
    }
}

impl Solver {
    /// A solver with all the techniques of `profile`, and no limits.
    pub fn new(profile: Profile) -> Self {
        Settings::new(profile).into()
    }

    /// What it may use, and when it gives up.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Rates a position.
    ///
    /// # Errors
    ///
    /// Unless it has exactly one solution.
    pub fn grade(&mut self, position: &Position) -> Result<Grade, Unsolvable> {
        Ok(self.walk(position)?.finish())
    }

    /// Explains a position, step by step.
    ///
    /// ```
    /// use whydoku::{Grid, Profile, Solver};
    ///
    /// let puzzle: Grid =
    ///     "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....".parse()?;
    /// for step in Solver::new(Profile::Human).explain(&puzzle.into())?.steps {
    ///     println!("{}: {}", step.technique().name(), step.text());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless it has exactly one solution.
    pub fn explain(&mut self, position: &Position) -> Result<Explanation, Unsolvable> {
        let mut walk = self.walk(position)?;
        let steps = walk.by_ref().collect();
        Ok(Explanation { steps, solution: *walk.solution(), grade: walk.finish(), plot: None })
    }

    /// Every step that the position offers, easiest first.
    ///
    /// ```
    /// use whydoku::{Settings, TechniqueSet, techniques};
    ///
    /// let xy_wing = techniques().find(|technique| technique.id() == "xy-wing").unwrap();
    /// let mut solver = Settings::default().only(&TechniqueSet::named(&["wings"])?).solver();
    /// let steps = solver.steps(&xy_wing.example().parse()?)?;
    /// assert_eq!(steps[0].technique(), xy_wing);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Unless it has exactly one solution, or if the search is stopped.
    pub fn steps(&mut self, position: &Position) -> Result<Vec<Step>, StepsError> {
        Ok(self.walk(position)?.alternatives(Reach::All)?)
    }

    /// Starts on a position, to take its steps one at a time. A [`timeout`](Settings::timeout) counts
    /// from now.
    ///
    /// # Errors
    ///
    /// Unless it has exactly one solution.
    pub fn walk(&mut self, position: &Position) -> Result<Walk<'_>, Unsolvable> {
        let Settings { limit, measures_effort, .. } = self.settings;
        let stop = self.settings.start_clock();
        let solution = match exact::solve_until(position, &stop) {
            Err(why) if why.is_multiple() && self.settings.takes_drafts => {
                let survey = Survey::of_truth(position, &mut Budget::of(SURVEY).until(&stop));
                let (board, limit) = (position.board(), limit.min(HARDEST_IN_A_DRAFT));
                let task = Task { start: *board.live(), board, stop, limit };
                return Ok(Walk::in_draft(&mut self.pipeline, task, &survey));
            }
            solution => solution?,
        };
        let board = position.board();
        let start = starting_candidates(position, &board);
        let task = Task { board, start, stop, limit };
        Ok(Walk::new(&mut self.pipeline, task, solution, measures_effort))
    }
}

/// The copy has the same settings, and working memory of its own.
impl Clone for Solver {
    fn clone(&self) -> Self {
        self.settings.solver()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("profile", &self.settings.profile()).finish_non_exhaustive()
    }
}

/// The widest candidates that are known to hold just one solution: all that the givens allow if
/// that is so of them, and otherwise those of the position.
fn starting_candidates(position: &Position, board: &Board) -> CandidateSet {
    let givens = position.givens();
    if position.is_classic()
        && !position.is_untouched()
        && exact::count(&Position::from(*givens), 2) == 1
    {
        *Board::new(givens).live()
    } else {
        *board.live()
    }
}
