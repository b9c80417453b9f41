//! The layouts of records: JSON Lines, CSV and bare lines.

use std::borrow::Cow;

use serde::Serialize;
use whydoku::format::safe;
use whydoku::record::{Head, Status};
use whydoku::text::Wording;
use whydoku::{Rating, Step};

use super::output::Output;

/// Writes one line of JSON.
pub(super) fn write_json(record: &impl Serialize, out: &mut Output<'_>) {
    safe::write_json(record, out.bytes());
    out.push("\n");
}

/// Text in a field of CSV, guarded against being taken for a formula.
#[derive(Clone, Default)]
pub(super) struct Text<'a>(Cow<'a, str>);

impl<'a, T: Into<Cow<'a, str>>> From<Option<T>> for Text<'a> {
    fn from(text: Option<T>) -> Self {
        Self(text.map(Into::into).unwrap_or_default())
    }
}

impl Serialize for Text<'_> {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&safe::for_csv(&self.0))
    }
}

/// The columns that every row starts with.
#[derive(Default, Serialize)]
struct HeadColumns<'a> {
    index: u64,
    id: Text<'a>,
    label: Text<'a>,
    puzzle: Option<whydoku::record::SizedGrid>,
    status: Option<Status>,
    message: Text<'a>,
}

/// The header of a command whose own columns are the fields of `Columns`.
pub(super) fn csv_header<Columns: Default + Serialize>() -> String {
    let table = csv_table([(HeadColumns::default(), Columns::default())]);
    table.split_inclusive('\n').next().unwrap_or_default().to_owned()
}

/// Writes one row: the head, and then a command's own columns.
pub(super) fn write_csv(head: &Head, columns: impl Serialize, out: &mut Output<'_>) {
    let head = HeadColumns {
        index: head.index,
        id: head.id.as_deref().into(),
        label: head.label.as_deref().into(),
        puzzle: head.puzzle,
        status: Some(head.status),
        message: head.message.as_deref().into(),
    };
    write_rows([(head, columns)], false, out.bytes());
}

/// These rows, under their header.
pub(super) fn csv_table(rows: impl IntoIterator<Item = impl Serialize>) -> String {
    let mut table = Vec::new();
    write_rows(rows, true, &mut table);
    String::from_utf8_lossy(&table).into_owned()
}

fn write_rows(rows: impl IntoIterator<Item = impl Serialize>, header: bool, out: &mut Vec<u8>) {
    // `Text` has done its own quoting, and no other field needs any.
    let mut builder = csv::WriterBuilder::new();
    builder.has_headers(header).quote_style(csv::QuoteStyle::Never).buffer_capacity(256);
    let mut writer = builder.from_writer(out);
    let written = rows.into_iter().try_for_each(|row| writer.serialize(row));
    debug_assert!(written.is_ok(), "rows are flat, and a vector takes any bytes");
}

/// The columns of a step.
#[derive(Default, Serialize)]
pub(super) struct StepColumns<'a> {
    step: Option<usize>,
    technique: &'a str,
    rating: Option<Rating>,
    effect: String,
    text: Text<'a>,
}

/// Writes a row for each step, or one row without a step if there is none.
pub(super) fn write_steps_csv(head: &Head, steps: &[Step], wording: Wording, out: &mut Output<'_>) {
    if steps.is_empty() {
        write_csv(head, StepColumns::default(), out);
    }
    for (number, step) in (1..).zip(steps) {
        let columns = StepColumns {
            step: Some(number),
            technique: step.technique().id(),
            rating: Some(step.rating()),
            effect: effect(step, " "),
            text: Some(wording.paragraph(step.messages())).into(),
        };
        write_csv(head, columns, out);
    }
}

/// Writes one line of [words](step_word), and then the status unless it is good.
pub(super) fn write_steps_line(head: &Head, steps: &[Step], out: &mut Output<'_>) {
    let status = (steps.is_empty() || !head.status.is_success()).then(|| head.status.to_string());
    writeln!(out, "{}", steps.iter().map(step_word).chain(status).collect::<Vec<_>>().join(" "));
}

/// A step as one word: `pointing:r5c5-2,r5c6-2`.
pub(super) fn step_word(step: &Step) -> String {
    format!("{}:{}", step.technique().id(), effect(step, ","))
}

fn effect(step: &Step, joint: &str) -> String {
    step.facts().map(|fact| fact.to_string()).collect::<Vec<_>>().join(joint)
}
