//! Puzzles to be matched.

use super::Symmetry;
use super::constraints::{ANY_CLUES, ANY_TENTHS, Constraints, Scale, overlap};
use crate::board::{Grid, Rules};
use crate::engine::{Effort, Lesson, Outcome, Solver, TechniqueSet};
use crate::exact::Unsolvable;
use crate::sort::CompactSort;
use crate::step::{Rating, Technique};

/// With fewer clues than this, puzzles take too long to find to be worth matching.
const FEWEST_MATCHED_CLUES: usize = 21;

/// What some puzzles are like, for [`Request::like`](super::Request::like).
///
/// ```
/// use whydoku::Settings;
/// use whydoku::generate::{Request, Sample};
///
/// let monday =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let mut sample = Sample::default();
/// sample.add(&monday, &mut Settings::default().solver())?;
/// let tuesday = Request::new().like(sample).generator(1)?.next().unwrap()?;
/// assert_eq!(tuesday.puzzle.entries().count(), 30);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Sample(Vec<Model>);

/// Why a puzzle cannot be part of a [`Sample`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SampleError {
    /// It has no solution, or several.
    #[error(transparent)]
    Unsolvable(#[from] Unsolvable),
    /// The solver does not get to its end.
    #[error("the allowed techniques do not finish it, or not in time")]
    Unfinished,
    /// It is not classic sudoku.
    #[error("it is a variant, which has no minutes")]
    Variant,
    /// It is a full grid.
    #[error("it has no empty cell")]
    Full,
    /// The solver does not measure effort.
    #[error("minutes and effort are measured only in the human profile")]
    NoEffort,
}

impl Sample {
    /// Adds a puzzle, as `solver` grades it.
    ///
    /// # Errors
    ///
    /// If that gives it no time.
    pub fn add(&mut self, puzzle: &Grid, solver: &mut Solver) -> Result<(), SampleError> {
        let grade = solver.grade(&(*puzzle).into())?;
        if grade.outcome() != Outcome::Solved {
            return Err(SampleError::Unfinished);
        }
        self.0.push(Model {
            hardest: grade.hardest().ok_or(SampleError::Full)?,
            effort: grade.effort().ok_or(SampleError::NoEffort)?,
            rating: grade.rating(),
            clues: puzzle.entries().count(),
            symmetry: Symmetry::of(puzzle),
        });
        Ok(())
    }

    /// Whether no puzzle has been added.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The puzzles that are as hard as `constraints` asks, quickest first.
    pub(super) fn models(&self, constraints: &Constraints) -> Vec<Model> {
        let fits =
            |it: &&Model| constraints.ratings.contains(&it.rating) && constraints.admits(it.effort);
        let mut models: Vec<_> = self.0.iter().filter(fits).copied().collect();
        models.compact_sort_by_key(|model| model.effort);
        models
    }
}

/// What is matched of one puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Model {
    pub effort: Effort,
    rating: Rating,
    hardest: &'static Technique,
    clues: usize,
    symmetry: Symmetry,
}

impl Model {
    /// Ever looser ways to be like this puzzle, each within `request`.
    pub fn likenesses(self, request: &Constraints) -> [Constraints; 4] {
        let mut shaped = request.clone();
        if request.symmetry.is_none()
            && request.pattern.is_none()
            && self.symmetry.allows(&request.clues, Rules::classic())
        {
            shaped.symmetry = Some(self.symmetry);
        }
        let minutes = Scale::Minutes.tenths(self.effort);
        let within = |percent: u32| {
            let (mut near, slack) = (shaped.clone(), (minutes / 10 * percent).div_ceil(10));
            // A rising run has set the time already.
            let range = minutes.saturating_sub(slack)..=minutes.saturating_add(slack);
            let is_apart = overlap(&near.minutes, &range).is_empty();
            near.narrow(Scale::Minutes, if is_apart { &ANY_TENTHS } else { &range });
            near
        };
        let alike = |percent, spare_clues: usize, easiest| {
            let mut near = within(percent);
            near.ratings = overlap(&near.ratings, &(easiest..=self.rating));
            near.with.push(TechniqueSet::from_iter([Lesson::from(self.hardest)]));
            if near.clues == ANY_CLUES {
                let clues = self.clues.max(FEWEST_MATCHED_CLUES);
                near.clues = clues - spare_clues..=clues + spare_clues;
            }
            near
        };
        [alike(3, 0, self.rating), alike(8, 2, self.hardest.rating), within(8), shaped]
    }
}
