//! The records that hold steps: those of `explain` and `steps`.

use serde::{Deserialize, Serialize};

use super::grid::marks_line;
use super::{GradeBody, Head, Options, Record, SizedGrid, Status, StepRecord};
use crate::board::Position;
use crate::engine::{Explanation, Plot, Reach, Solver};
use crate::exact::Unsolvable;
use crate::format::Entry;
use crate::render::text::Wording;
use crate::step::{Step, message};

/// How the steps of a record relate to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum StepsKind {
    /// Each starts where the one before ends.
    Path,
    /// All start from the same position.
    Alternatives,
}

/// What a record needs beside the givens to say where its steps start.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Start {
    /// How the steps relate to each other.
    pub kind: StepsKind,
    /// The givens and the player's digits, if there are any of those.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placed: Option<SizedGrid>,
    /// The pencil marks, if there are any, as nine characters a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub candidates: Option<String>,
}

impl Start {
    /// The start of steps of this kind from `position`.
    pub(crate) fn new(kind: StepsKind, position: &Position) -> Self {
        Self {
            kind,
            placed: Some(SizedGrid::new(*position.digits(), position.rules()))
                .filter(|digits| **digits != *position.givens()),
            candidates: position.has_marks().then(|| marks_line(&position.board())),
        }
    }
}

/// The way from a position to its solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ExplainBody {
    /// The grade of the full path, even where the steps are those of a short one.
    #[serde(flatten)]
    pub grade: GradeBody,
    /// The one solution. A draft has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<SizedGrid>,
    /// Where the steps start.
    #[serde(flatten)]
    pub start: Start,
    /// The outline of a short path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plot: Option<PlotRecord>,
    /// The steps, in order.
    pub steps: Vec<StepRecord>,
}

/// The outline of a short path. Steps are given by their indices, from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct PlotRecord {
    /// The outline, in a few sentences.
    pub text: String,
    /// The first step that is neither a single nor a basic, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_advanced: Option<usize>,
    /// The few steps that the path turns on.
    pub key_steps: Vec<usize>,
    /// The first of the singles that finish the puzzle.
    pub finish: usize,
}

impl PlotRecord {
    fn new(plot: Plot, wording: Wording) -> Self {
        let text = wording.paragraph(plot.messages());
        let Plot { first_advanced, key_steps, finish, .. } = plot;
        Self { text, first_advanced, key_steps, finish }
    }
}

/// Explains the entry, by the easiest step each time.
pub fn explain(solver: &mut Solver, entry: &Entry, options: Options) -> Record<ExplainBody> {
    explained(Solver::explain, solver, entry, options)
}

/// Explains the entry by a path that is short to read.
pub fn explain_short(solver: &mut Solver, entry: &Entry, options: Options) -> Record<ExplainBody> {
    explained(Solver::explain_short, solver, entry, options)
}

fn explained(
    explain: fn(&mut Solver, &Position) -> Result<Explanation, Unsolvable>,
    solver: &mut Solver,
    entry: &Entry,
    options: Options,
) -> Record<ExplainBody> {
    let (position, found) = match Head::attempt(entry, options.wording, |it| explain(solver, it)) {
        Ok(explained) => explained,
        Err(head) => return head.into(),
    };
    let body = ExplainBody {
        grade: GradeBody::new(solver.settings().profile(), &found.grade),
        solution: (found.solution.filled() == position.rules().tables().cells)
            .then(|| SizedGrid::new(found.solution, position.rules())),
        start: Start::new(StepsKind::Path, position),
        plot: found.plot.map(|plot| PlotRecord::new(plot, options.wording)),
        steps: StepRecord::path(&found.steps, position, options),
    };
    Record::new(Head::after(entry, found.grade.outcome(), options.wording), body).by(solver)
}

/// The steps on offer in a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StepsBody {
    /// Where the steps start.
    #[serde(flatten)]
    pub start: Start,
    /// The steps, easiest first.
    pub steps: Vec<StepRecord>,
}

impl Record<StepsBody> {
    /// The effects and proofs of a path, and no more. Its steps need not follow from `position`.
    pub(crate) fn of_proofs(position: &Position, path: &Explanation) -> Self {
        let fields = "placements,eliminations,proof".parse().unwrap_or_default();
        let (board, options) = (position.board(), Options::default().with_fields(fields));
        let steps = path.steps.iter().map(|step| StepRecord::on(step, &board, options)).collect();
        let head = Head::after(&position.clone().into(), path.grade.outcome(), options.wording);
        Self::new(head, StepsBody { start: Start::new(StepsKind::Path, position), steps })
    }
}

/// Which of the steps on offer to list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// Search with every technique, however hard.
    pub all: bool,
    /// Keep only the steps after which singles finish the puzzle.
    pub finishing: bool,
    /// Start [where the basics end](Position::after_basics), as forums do.
    pub after_basics: bool,
}

/// The steps, which come easiest first, less those that are an earlier one under another name.
fn without_disguises(steps: Vec<Step>) -> Vec<Step> {
    let mut kept = Vec::<Step>::new();
    for step in steps {
        if !kept.iter().any(|easier| step.is_disguise_of(easier)) {
            kept.push(step);
        }
    }
    kept
}

impl Listing {
    /// The most steps that are listed. Each may take some kilobytes, and nobody reads more.
    pub const MOST_STEPS: usize = 2500;

    /// The head of the entry's record, and if it has one solution, the position and its steps. Where there
    /// are more than [`MOST_STEPS`](Self::MOST_STEPS), the head's message says so.
    pub fn steps(
        self,
        solver: &mut Solver,
        entry: &Entry,
        wording: Wording,
    ) -> (Head, Option<(Position, Vec<Step>)>) {
        let reach = if self.all { Reach::All } else { Reach::Ordinary };
        let list = |position: &Position| {
            let skips_basics = self.after_basics && !solver.settings().takes_drafts;
            let start = if skips_basics { position.after_basics()? } else { position.clone() };
            let steps = solver.walk(&start)?.list(reach, Self::MOST_STEPS, self.finishing);
            Ok(steps.map(|(steps, left_out)| (start, steps, left_out)))
        };
        match Head::attempt(entry, wording, list) {
            Ok((_, Ok((start, steps, count)))) => {
                let mut head = Head::of(entry, Status::Ok);
                head.message =
                    (count > 0).then(|| wording.phrase(&message!("steps-left-out", count)));
                (head, Some((start, without_disguises(steps))))
            }
            Ok((_, Err(outcome))) => (Head::after(entry, outcome, wording), None),
            Err(head) => (head, None),
        }
    }
}

/// Lists the steps on offer in the entry's position.
pub fn steps(
    solver: &mut Solver,
    entry: &Entry,
    listing: Listing,
    options: Options,
) -> Record<StepsBody> {
    let (head, steps) = listing.steps(solver, entry, options.wording);
    let body = steps.map(|(position, steps)| {
        let (board, start) = (position.board(), Start::new(StepsKind::Alternatives, &position));
        let steps = steps.into_iter().map(|it| StepRecord::on(&it, &board, options)).collect();
        StepsBody { start, steps }
    });
    Record { head, body }.by(solver)
}
