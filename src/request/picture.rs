//! The request for a picture of one puzzle: the packages' `svg`, and the core of `render`.

use std::num::NonZeroUsize;

use serde::Deserialize;

use super::{Reading, Reasoning, Words, WrongOption};
use crate::board::Position;
use crate::engine::{Outcome, Settings, Solver};
use crate::exact::Unsolvable;
use crate::render::draw::{Options, Palette};
use crate::render::text::Wording;
use crate::step::Step;

/// What to draw of a puzzle.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default)]
#[non_exhaustive]
pub struct Picture {
    /// Draw the solution
    #[arg(long, group = "content")]
    pub solution: bool,

    /// Fill in the pencil marks
    #[arg(long, visible_alias = "candidates", alias = "pencil-marks", group = "content")]
    pub marks: bool,

    /// Draw the deduction that `whydoku explain` numbers N
    #[arg(long, value_name = "N", group = "content")]
    pub step: Option<NonZeroUsize>,

    /// Follow the path of `whydoku explain --short`; without --step, it implies --walkthrough
    #[arg(long, conflicts_with_all = ["solution", "marks"])]
    pub short: bool,

    /// The heading of the picture or page [default: the puzzle's label]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,

    /// Show colours in place of digits, with a key
    #[arg(long, alias = "colours")]
    pub colors: bool,

    /// The colours of 1 to 9: nine CSS names or #RRGGBB with commas, or `colorblind`; implies --colors
    #[arg(long, value_name = "COLORS")]
    pub palette: Option<Palette>,
}

/// A path that ends before the step that is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NoSuchStep {
    /// The number of steps that it has.
    pub count: usize,
    /// Why it ends there.
    pub outcome: Outcome,
}

impl Picture {
    /// How the picture is to look.
    pub fn options(&self, wording: Wording) -> Options<'_> {
        let mut options = Options::from(wording).with_title(self.title.as_deref());
        options.palette = self.palette.or(self.colors.then(Palette::default));
        options.marks = self.marks;
        options
    }

    /// The step of this `number` on the path that is asked for, and the position before it.
    ///
    /// # Errors
    ///
    /// Unless the position has exactly one solution.
    pub fn find_step(
        &self,
        solver: &mut Solver,
        position: &Position,
        number: NonZeroUsize,
    ) -> Result<Result<(Position, Step), NoSuchStep>, Unsolvable> {
        let (mut steps, outcome) = if self.short {
            let path = solver.explain_short(position)?;
            (path.steps, path.grade.outcome())
        } else {
            let mut walk = solver.walk(position)?;
            let steps: Vec<_> = (0..number.get()).map_while(|_| walk.next()).collect();
            let has_arrived = steps.len() == number.get();
            (steps, if has_arrived { Outcome::Solved } else { walk.finish().outcome() })
        };
        if steps.len() < number.get() {
            return Ok(Err(NoSuchStep { count: steps.len(), outcome }));
        }
        let (mut before, index) = (position.clone(), number.get() - 1);
        steps[..index].iter().for_each(|step| step.apply(&mut before));
        Ok(Ok((before, steps.swap_remove(index))))
    }
}

/// The options of one picture. `render` has these, and those of books.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Svg {
    /// What to draw.
    #[command(flatten)]
    #[serde(flatten)]
    pub picture: Picture,

    /// How to read the puzzles.
    #[command(flatten)]
    #[serde(flatten)]
    pub reading: Reading,

    /// Which techniques to use.
    #[command(flatten)]
    #[serde(flatten)]
    pub reasoning: Reasoning,

    /// The language.
    #[command(flatten)]
    #[serde(flatten)]
    pub words: Words,
}

impl Svg {
    /// The settings of the solver, for a caller who draws a single picture.
    ///
    /// # Errors
    ///
    /// If the options do not make one picture.
    pub fn settings(&self) -> Result<Settings, WrongOption> {
        let Picture { step, short, solution, .. } = self.picture;
        match step {
            None if short => Err(WrongOption::new("short", "it needs a step")),
            Some(_) if solution => Err(WrongOption::new("solution", "it cannot go with a step")),
            _ => self.reasoning.settings(),
        }
    }
}
