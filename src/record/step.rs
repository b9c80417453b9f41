//! A step as data.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::slice;

use serde::{Deserialize, Serialize};

use super::fields::Field;
use super::grid::marks_line;
use super::{DrawingRecord, HighlightsRecord, MessageRecord, Options, SpanRecord};
use crate::board::{Board, Position};
use crate::engine::singles;
use crate::proof::Proof;
use crate::step::{Branch, Fact, Message, Rating, Role, Step};

/// One step. A field is absent if it was not among the [`Fields`](super::Fields) asked for, or if
/// the step has nothing of its kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct StepRecord {
    /// The id of its technique.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub technique: Option<Cow<'static, str>>,
    /// What an expert calls this instance.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The id of its subtype.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub subtype: Option<Cow<'static, str>>,
    /// How hard it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<Rating>,
    /// The digits that it places. The eliminations that these imply are not listed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub placements: Option<Vec<Fact>>,
    /// The candidates that it removes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eliminations: Option<Vec<Fact>>,
    /// The reason.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub text: Option<String>,
    /// The lines of a longer argument, nested by two spaces a level.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cases: Option<Vec<String>>,
    /// The step in Eureka notation.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub eureka: Option<String>,
    /// True where this is the only single on offer in a path.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub narrow: Option<bool>,
    /// What to point at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub highlights: Option<HighlightsRecord>,
    /// What a key calls each role of the highlights.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legend: Option<BTreeMap<Role, String>>,
    /// The position that it starts from, as nine characters a cell. A filled cell has its digit.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// The text in pieces, each with what it names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spans: Option<Vec<SpanRecord>>,
    /// The sentences of the text, as ids with typed arguments.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<Vec<MessageRecord>>,
    /// The lines of a longer argument, as a tree.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branches: Option<Vec<BranchRecord>>,
    /// Its picture, laid out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawing: Option<DrawingRecord>,
    /// What `verify` checks.
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<Proof>,
}

/// One line of a longer argument, and the lines that hold under it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct BranchRecord {
    /// What the line says.
    pub text: String,
    /// What to point at while it is read.
    pub highlights: HighlightsRecord,
    /// The text in pieces, if the step has its own so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spans: Option<Vec<SpanRecord>>,
    /// The text as an id with typed arguments, if the step has its own so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<Vec<MessageRecord>>,
    /// The lines under it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub branches: Option<Vec<BranchRecord>>,
}

impl StepRecord {
    /// The record of a step that is on offer in `position`.
    pub fn new(step: &Step, position: &Position, options: Options) -> Self {
        Self::on(step, &position.board(), options)
    }

    /// The records of steps that follow one another from `position`.
    pub fn path(steps: &[Step], position: &Position, options: Options) -> Vec<Self> {
        let mut board = position.board();
        let record = |step: &Step| {
            let mut record = Self::on(step, &board, options);
            if options.fields.has(Field::Narrow) && singles::is_narrow(&board, &step.effect) {
                record.narrow = Some(true);
            }
            step.effect.apply(&mut board);
            record
        };
        steps.iter().map(record).collect()
    }

    pub(super) fn on(step: &Step, board: &Board, options: Options) -> Self {
        let (wording, has) = (options.wording, |field| options.fields.has(field));
        let is_tree = !step.branches().is_empty();
        Self {
            technique: has(Field::Technique).then(|| step.technique.id.into()),
            name: has(Field::Name).then(|| wording.phrase(&step.name())),
            subtype: step.subtype.filter(|_| has(Field::Subtype)).map(|it| it.id.into()),
            rating: has(Field::Rating).then_some(step.rating),
            placements: has(Field::Placements).then(|| step.placements().map(Fact::on).collect()),
            eliminations: has(Field::Eliminations)
                .then(|| step.facts().filter(|fact| !fact.holds).collect()),
            text: has(Field::Text).then(|| wording.paragraph(step.messages())),
            cases: (is_tree && has(Field::Cases)).then(|| wording.cases(step)),
            eureka: has(Field::Eureka).then(|| wording.eureka(step)).flatten(),
            narrow: None,
            highlights: has(Field::Highlights).then(|| step.highlights().into()),
            legend: has(Field::Legend).then(|| legend(step, options)),
            board: has(Field::Board).then(|| marks_line(board)),
            spans: spans(step.messages(), options),
            message: messages(step.messages(), options),
            branches: has(Field::Branches).then(|| branches(step.branches(), options)).flatten(),
            drawing: has(Field::Drawing).then(|| DrawingRecord::new(step, board, wording)),
            proof: has(Field::Proof).then(|| step.reason.proof.clone()),
        }
    }
}

fn legend(step: &Step, options: Options) -> BTreeMap<Role, String> {
    let lines = Branch::lines(step.branches()).map(|(_, line)| line.highlights());
    let mut legend = BTreeMap::new();
    for highlights in std::iter::once(step.highlights()).chain(lines) {
        for role in highlights.roles() {
            legend
                .entry(role)
                .or_insert_with(|| options.wording.phrase(&highlights.label_of(role)));
        }
    }
    legend
}

fn spans(messages: &[Message], options: Options) -> Option<Vec<SpanRecord>> {
    let spans = || options.wording.spans(messages).into_iter().map(Into::into).collect();
    options.fields.has(Field::Spans).then(spans)
}

fn messages(messages: &[Message], options: Options) -> Option<Vec<MessageRecord>> {
    options.fields.has(Field::Message).then(|| messages.iter().map(Into::into).collect())
}

fn branches(lines: &[Branch], options: Options) -> Option<Vec<BranchRecord>> {
    let record = |line: &Branch| BranchRecord {
        text: options.wording.sentence(line.message()),
        highlights: line.highlights().into(),
        spans: spans(slice::from_ref(line.message()), options),
        message: messages(slice::from_ref(line.message()), options),
        branches: branches(line.branches(), options),
    };
    (!lines.is_empty()).then(|| lines.iter().map(record).collect())
}
