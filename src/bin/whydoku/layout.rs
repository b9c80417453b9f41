//! The layouts of records: JSON Lines, CSV and bare lines.

use std::io::Write;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use whydoku::format::safe;
use whydoku::record::{Head, Record};
use whydoku::text::Wording;
use whydoku::{Settings, Step};

use super::driver::{Job, Output};
use super::output::Format;

/// The job of a command that writes its records in `format`, or as rows of this `table`.
pub(super) fn job(settings: Settings, format: Format, table: &Table) -> Job {
    let header = if format == Format::Csv { table.header() } else { String::new() };
    Job { settings, header, separator: if format.is_prose() { "\n" } else { "" }, ..Job::default() }
}

/// Writes one line of JSON.
pub(super) fn write_json(record: &impl Serialize, out: &mut Output<'_>) {
    safe::write_json(record, out.bytes());
    out.push("\n");
}

/// The columns of CSV, each of which shows a field of a record.
///
/// A column is the name of its field, such as `rating`, or else a name and the way to a field
/// within another: `key=key/technique`. A field that a record lacks is empty.
pub(super) struct Table(Vec<(&'static str, &'static str)>);

impl Table {
    /// The columns that every record has, and then these, with commas between them.
    pub(super) fn of_records(columns: &[&'static str]) -> Self {
        Self::new(&[&["index,id,label,puzzle,status,message"], columns].concat())
    }

    pub(super) fn new(columns: &[&'static str]) -> Self {
        let columns = columns.iter().flat_map(|columns| columns.split(','));
        Self(columns.map(|column| column.split_once('=').unwrap_or((column, column))).collect())
    }

    /// A row a step, for [`Self::write_steps`].
    pub(super) fn of_steps() -> Self {
        Self::of_records(&["step,technique,rating,effect,text"])
    }

    pub(super) fn header(&self) -> String {
        self.0.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(",") + "\n"
    }

    /// Writes a record as JSON, or else as a row.
    pub(super) fn write_as(&self, format: Format, record: &impl Serialize, out: &mut Output<'_>) {
        if format == Format::Json {
            write_json(record, out)
        } else {
            self.write(record, out.bytes())
        }
    }

    /// Writes the row of a record.
    pub(super) fn write(&self, record: &impl Serialize, out: &mut Vec<u8>) {
        self.write_fields(&fields(record), out);
    }

    /// Writes the row of a record's [`fields`].
    pub(super) fn write_fields(&self, record: &Value, out: &mut Vec<u8>) {
        for (place, (_, way)) in self.0.iter().enumerate() {
            out.extend_from_slice(if place > 0 { b"," } else { b"" });
            let field = way.split('/').fold(record, |within, key| match within {
                Value::Array(_) => &within[key.parse().unwrap_or(usize::MAX)],
                _ => &within[key],
            });
            // A vector takes whatever it is given.
            let _ = match field {
                Value::Null => Ok(()),
                Value::Number(number) => write!(out, "{number}"),
                Value::String(text) => out.write_all(safe::for_csv(text).as_bytes()),
                other => out.write_all(safe::for_csv(&words(other, " ")).as_bytes()),
            };
        }
        out.push(b'\n');
    }

    /// Writes a record with steps as JSON, or else as a row for each step. If it has none, it still
    /// has a row.
    pub(super) fn write_steps(
        &self,
        format: Format,
        record: &Record<impl Serialize>,
        out: &mut Output<'_>,
    ) {
        match format {
            Format::Json => write_json(record, out),
            _ => self.write_step_rows(fields(&record.head), &fields(record), out),
        }
    }

    fn write_step_rows(&self, mut row: Value, record: &Value, out: &mut Output<'_>) {
        let steps = record["steps"].as_array().map_or(&[][..], Vec::as_slice);
        if steps.is_empty() {
            self.write_fields(&row, out.bytes());
        }
        for (number, step) in (1..).zip(steps) {
            (row["step"], row["effect"]) = (Value::from(number), effect(step, " ").into());
            for name in ["technique", "rating", "text"] {
                row[name] = step[name].clone();
            }
            self.write_fields(&row, out.bytes());
        }
    }
}

/// A record as its JSON has it, but that a variant's `puzzle` is a line with its rules, for which
/// a table has no other column.
pub(super) fn fields(record: &impl Serialize) -> Value {
    // Records are plain data, whose keys are all strings.
    let mut fields = serde_json::to_value(record).unwrap_or_default();
    if let Some(Ok(head)) = fields.get("rules").map(|_| Head::deserialize(&fields)) {
        fields["puzzle"] = head.puzzle_with_rules().map(|it| it.to_string()).into();
    }
    fields
}

/// A field as text: a list has a `joint` between its items, and a step is a [word](step_word).
fn words(field: &Value, joint: &str) -> String {
    match field {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(items) => joined(items.iter().map(|item| words(item, joint)), joint),
        Value::Object(_) => match effect(field, ",") {
            // A glimpse of a step does not give its effect away.
            effect if effect.is_empty() => effect,
            effect => format!("{}:{effect}", words(&field["technique"], joint)),
        },
        other => other.to_string(),
    }
}

fn effect(step: &Value, joint: &str) -> String {
    joined(["placements", "eliminations"].map(|facts| words(&step[facts], joint)), joint)
}

/// The items that are not empty, with a `joint` between them.
pub(super) fn joined(items: impl IntoIterator<Item = String>, joint: &str) -> String {
    items.into_iter().filter(|item| !item.is_empty()).collect::<Vec<_>>().join(joint)
}

/// Writes one line of [words](step_word), and then the status unless it is good.
pub(super) fn write_steps_line(head: &Head, steps: &[Step], out: &mut Output<'_>) {
    let status = (steps.is_empty() || !head.status.is_success()).then(|| head.status.to_string());
    writeln!(out, "{}", joined(steps.iter().map(step_word).chain(status), " "));
}

/// A step as one word: `pointing:r5c5-2,r5c6-2`.
pub(super) fn step_word(step: &Step) -> String {
    format!("{}:{}", step.technique().id(), joined(step.facts().map(|it| it.to_string()), ","))
}

/// Writes why a command that makes puzzles has none. In text that is a comment, so that the output
/// is still a file of puzzles.
pub(super) fn write_no_puzzle(head: &Head, format: Format, wording: Wording, out: &mut Output<'_>) {
    match format {
        Format::Line => writeln!(out, "{}", head.status),
        _ => writeln!(out, "# {}", head.summary(wording)),
    }
}
