//! The requests that go through the techniques: `grade`, `explain`, `steps`, `clues` and
//! `techniques`.

use serde::Deserialize;

use super::{
    Drafts, Reading, Reasoning, Request, StepFields, TechniqueName, Words, WrongOption,
    refuse_variant,
};
use crate::board::Position;
use crate::engine::{Explanation, Lesson, Settings, Solver};
use crate::exact::Unsolvable;
use crate::format::Entry;
use crate::record::{
    self, CluesBody, ExplainBody, GradeBody, LessonRecord, Listing, Record, StepsBody,
};

/// The options of `grade`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Grade {
    /// Rate each puzzle's canonical form, so that all its shuffled copies get the same grade
    #[arg(long, visible_alias = "minlex")]
    #[serde(alias = "minlex")]
    pub canonical: bool,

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

impl Request for Grade {
    type Answer = Record<GradeBody>;

    fn reading(&self) -> &Reading {
        &self.reading
    }

    fn settings(&self) -> Result<Settings, WrongOption> {
        self.reasoning.settings()
    }

    fn admit(&self, entry: &mut Entry) {
        self.reasoning.admit(entry);
        if self.canonical {
            refuse_variant(entry, "a canonical form is defined only for");
        }
    }

    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer {
        let grade = if self.canonical { record::grade_canonical } else { record::grade };
        grade(solver, entry, self.words.options())
    }
}

/// The options of `explain`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Explain {
    /// Plan the path to be short to read, and open with its plot
    ///
    /// The grade is still that of the full path. No step is rated above it.
    #[arg(long)]
    pub short: bool,

    /// How to read the puzzles.
    #[command(flatten)]
    #[serde(flatten)]
    pub reading: Reading,

    /// Which techniques to use.
    #[command(flatten)]
    #[serde(flatten)]
    pub reasoning: Reasoning,

    /// Whether a draft will do.
    #[command(flatten)]
    #[serde(flatten)]
    pub drafts: Drafts,

    /// The language.
    #[command(flatten)]
    #[serde(flatten)]
    pub words: Words,

    /// What the record says of each step.
    #[command(flatten)]
    #[serde(flatten)]
    pub steps: StepFields,
}

impl Explain {
    /// The path that is asked for.
    ///
    /// # Errors
    ///
    /// Unless the position has exactly one solution.
    pub fn path(
        &self,
        solver: &mut Solver,
        position: &Position,
    ) -> Result<Explanation, Unsolvable> {
        if self.short { solver.explain_short(position) } else { solver.explain(position) }
    }
}

impl Request for Explain {
    type Answer = Record<ExplainBody>;

    fn reading(&self) -> &Reading {
        &self.reading
    }

    fn settings(&self) -> Result<Settings, WrongOption> {
        Ok(self.drafts.adapt(self.reasoning.settings()?))
    }

    fn admit(&self, entry: &mut Entry) {
        self.reasoning.admit(entry);
    }

    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer {
        let explain = if self.short { record::explain_short } else { record::explain };
        explain(solver, entry, self.steps.options(self.words))
    }
}

/// The options of `steps`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Steps {
    /// Search with every technique, however hard
    #[arg(long)]
    pub all: bool,

    /// Play the basics, then list only the steps after which singles finish (the forums' "stte")
    #[arg(long)]
    pub finishing: bool,

    /// How to read the puzzles.
    #[command(flatten)]
    #[serde(flatten)]
    pub reading: Reading,

    /// Which techniques to use.
    #[command(flatten)]
    #[serde(flatten)]
    pub reasoning: Reasoning,

    /// Whether a draft will do.
    #[command(flatten)]
    #[serde(flatten)]
    pub drafts: Drafts,

    /// The language.
    #[command(flatten)]
    #[serde(flatten)]
    pub words: Words,

    /// What the record says of each step.
    #[command(flatten)]
    #[serde(flatten)]
    pub steps: StepFields,
}

impl Steps {
    /// Which steps to list. A technique that is asked for by name is searched, however hard.
    pub fn listing(&self) -> Listing {
        Listing {
            all: self.all || !self.reasoning.only.is_empty(),
            finishing: self.finishing,
            after_basics: self.finishing,
        }
    }
}

impl Request for Steps {
    type Answer = Record<StepsBody>;

    fn reading(&self) -> &Reading {
        &self.reading
    }

    fn settings(&self) -> Result<Settings, WrongOption> {
        Ok(self.drafts.adapt(self.reasoning.settings()?))
    }

    fn admit(&self, entry: &mut Entry) {
        self.reasoning.admit(entry);
    }

    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer {
        record::steps(solver, entry, self.listing(), self.steps.options(self.words))
    }
}

/// The options of `clues`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Clues {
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

impl Request for Clues {
    type Answer = Record<CluesBody>;

    fn reading(&self) -> &Reading {
        &self.reading
    }

    fn settings(&self) -> Result<Settings, WrongOption> {
        self.reasoning.settings()
    }

    fn admit(&self, entry: &mut Entry) {
        self.reasoning.admit(entry);
    }

    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer {
        record::clues(solver, entry, self.words.options())
    }
}

/// The options of `techniques`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Techniques {
    /// The language.
    #[command(flatten)]
    #[serde(flatten)]
    pub words: Words,

    /// What the record says of each step.
    #[command(flatten)]
    #[serde(flatten)]
    pub steps: StepFields,
}

impl Techniques {
    /// The whole catalogue, or else the entries of this `name`, each with its worked example.
    pub fn records(&self, name: Option<&TechniqueName>) -> Vec<LessonRecord> {
        let options = self.steps.options(self.words);
        match name {
            None => Lesson::all().map(|it| LessonRecord::new(it, options)).collect(),
            Some(name) => {
                name.set().lessons().map(|it| LessonRecord::worked(it, options)).collect()
            }
        }
    }
}
