//! Our own JSON records of version 2, which have a size and rules.

use serde_json::Value;

use super::draft::digit_of;
use super::json::{items, number, text};
use super::{Draft, Result, VariantError};
use crate::board::Digit;

const FORMAT: &str = "record";

pub(super) fn is_puzzle(object: &Value) -> bool {
    number(&object["version"]) == Some(2)
        && ["status", "size", "puzzle"].iter().all(|key| object.get(key).is_some())
}

pub(super) fn read(record: &Value) -> Result {
    if let Some(position) = record["position"].as_str() {
        return super::text::read(position);
    }
    let mut draft = Draft::new(number(&record["size"]).unwrap_or(0).into())?;
    for rule in items(&record["rules"]) {
        let rule = serde_json::from_value(with_numbers(rule));
        draft.rules.push(rule.map_err(|error| VariantError::damaged(FORMAT, error))?);
    }
    draft.givens = draft.grid(characters(&draft, &record["puzzle"], 1)?);
    // Only with a `kind` are these the player's.
    if record.get("kind").is_some() {
        if let Some(placed) = record.get("placed") {
            draft.placed = draft.grid(characters(&draft, placed, 1)?);
        }
        if let Some(marks) = record.get("candidates") {
            let marks = characters(&draft, marks, Digit::COUNT)?;
            for (cell, marks) in draft.cells().zip(marks.chunks(Digit::COUNT)) {
                draft.marks[cell] = Some(marks.iter().flatten().copied().collect());
            }
        }
    }
    draft.finish()
}

/// The same value with each string of figures as a number, since a reader may keep only text.
fn with_numbers(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(with_numbers).collect(),
        Value::Object(fields) => fields.iter().map(|(key, it)| (key, with_numbers(it))).collect(),
        _ => number(value).map_or_else(|| value.clone(), Value::from),
    }
}

/// The digits and dots of a string that has so many for each cell.
fn characters(draft: &Draft, line: &Value, each: usize) -> Result<Vec<Option<Digit>>> {
    let (line, length) = (text(line), draft.cells().count() * each);
    if line.len() != length || !line.chars().all(|it| it == '.' || it.is_ascii_digit()) {
        return Err(VariantError::damaged(
            FORMAT,
            format!("a grid is not {length} digits and dots"),
        ));
    }
    Ok(line.chars().map(digit_of).collect())
}
