//! One puzzle's part of a page.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::board::{Position, Rule};
use crate::engine::{Explanation, Outcome};
use crate::format::safe::{for_markup, for_terminal};
use crate::record::{self, LayoutRecord, SizedGrid, Start, StepRecord, StepsKind};
use crate::render::Wording;
use crate::render::draw::book::level;
use crate::render::draw::markup::Markup;
use crate::step::{Family, Rating, Step, message};

/// What the scripts read of a step.
const FIELDS: &str = "+spans,+branches,+drawing,-proof,-text,-cases,-narrow";

/// One puzzle's part of a [`walkthrough`](super::walkthrough). It takes far less memory than its
/// steps.
#[derive(Clone, Debug)]
pub struct Chapter {
    pub(super) title: String,
    /// The techniques and subtypes of its steps, whose rules the page gives once.
    pub(super) lessons: BTreeMap<&'static str, Family>,
    /// Its [`Data`].
    pub(super) json: String,
    /// Its steps for a reader without scripts.
    pub(super) fallback: String,
}

/// The `Chapter` of `page.js`.
#[derive(Serialize)]
pub(super) struct Data {
    title: String,
    level: String,
    ending: String,
    puzzle: SizedGrid,
    size: u8,
    rules: Vec<Rule>,
    layout: Option<LayoutRecord>,
    #[serde(flatten)]
    pub start: Start,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<SizedGrid>,
    steps: Vec<StepRecord>,
}

impl Chapter {
    /// The `steps` that lead from `position` to the solution, or as near to it as a solver got.
    pub fn new(title: &str, steps: &[Step], position: &Position, wording: Wording) -> Self {
        Self::of(&Data::new(title, steps, position, wording, false), steps, wording)
    }

    /// The same, headed by the puzzle's grade, which the steps of a short explanation do not tell.
    pub fn graded(title: &str, path: &Explanation, position: &Position, wording: Wording) -> Self {
        let mut data = Data::new(title, &path.steps, position, wording, false);
        data.level = rated(path.grade.rating(), path.grade.outcome() == Outcome::Solved, wording);
        Self::of(&data, &path.steps, wording)
    }

    /// Steps that are not meant to reach the solution, such as a hint.
    pub fn excerpt(title: &str, steps: &[Step], position: &Position, wording: Wording) -> Self {
        Self::of(&Data::new(title, steps, position, wording, true), steps, wording)
    }

    /// The bytes that it adds to the page.
    pub fn size(&self) -> usize {
        self.json.len() + self.fallback.len()
    }

    pub(super) fn of(data: &Data, steps: &[Step], wording: Wording) -> Self {
        let lessons = steps.iter().flat_map(|step| {
            let ids = step.subtype.map(|it| it.id).into_iter().chain([step.technique.id]);
            ids.map(|id| (id, step.technique.family))
        });
        let items: Markup = steps.iter().map(|step| item(step, wording)).collect();
        let (title, ending) = (for_markup(&data.title), for_markup(&data.ending));
        let rules = data.layout.iter().flat_map(|layout| &layout.words);
        let rules: Markup = rules.map(|rule| format!("<p>{}</p>", for_markup(rule))).collect();
        Self {
            title: data.title.clone(),
            lessons: lessons.collect(),
            // It is plain data, whose keys are all strings.
            json: serde_json::to_string(data).unwrap_or_default(),
            fallback: format!("<h2>{title}</h2>{rules}<ol>\n{items}</ol><p>{ending}</p>\n"),
        }
    }
}

impl Data {
    pub fn new(
        title: &str,
        steps: &[Step],
        position: &Position,
        wording: Wording,
        is_excerpt: bool,
    ) -> Self {
        let mut board = position.board();
        steps.iter().for_each(|step| step.effect.apply(&mut board));
        let rating = steps.iter().map(Step::rating).max().unwrap_or_default();
        let ending = match board.is_solved() {
            true => message!("web-ending-solved"),
            false if is_excerpt => message!("web-ending-excerpt"),
            false => message!("web-ending-unsolved"),
        };
        let options = record::Options::default().with_wording(wording);
        let options = options.with_fields(FIELDS.parse().unwrap_or_default());
        Self {
            title: for_terminal(title).into(),
            level: rated(rating, is_excerpt || board.is_solved(), wording),
            ending: wording.phrase(&ending),
            puzzle: SizedGrid::new(*position.givens(), position.rules()),
            size: position.rules().size(),
            rules: position.rules().list().to_vec(),
            layout: LayoutRecord::of(position, wording),
            start: Start::new(StepsKind::Path, position),
            solution: None,
            steps: StepRecord::path(steps, position, options),
        }
    }
}

/// The level and rating of a whole path, or the bound that a part of one gives.
fn rated(rating: Rating, is_whole: bool, wording: Wording) -> String {
    wording.phrase(&message!("web-level", level = level(rating.level(), is_whole), rating))
}

/// The step as an item of a list.
fn item(step: &Step, wording: Wording) -> String {
    let [title, reason, effect] =
        [wording.title(step), wording.paragraph(step.messages()), wording.effect(step)]
            .map(|text| for_markup(&text));
    let lines: Markup = wording.cases(step).iter().map(|line| for_markup(line) + "\n").collect();
    format!(
        "<li><h3>{title}</h3><p>{reason}</p><pre>{lines}</pre><p class=\"effect\">{effect}</p>\n"
    )
}
