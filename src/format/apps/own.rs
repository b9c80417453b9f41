//! The records that whydoku writes for a classic puzzle, in JSON or CSV. Their other grids are all
//! about their one puzzle. Those with a size and rules are read in [`variant`](crate::format::variant).

use super::hodoku;
use crate::board::Position;
use crate::format::characters::plain;
use crate::format::error::{LONGEST_CAUSE, Problem, start_of};
use crate::format::grid::Reading;
use crate::format::tree::Node;
use crate::format::word::read_as_cells;
use crate::format::write;
use crate::step::{Arg, message};

/// The columns that our tables start with. They have no version, since their layout is the first.
const COLUMNS: [&str; 6] = ["index", "id", "label", "puzzle", "status", "message"];

/// The position of a record that is one of ours.
pub(super) fn read(record: Node<'_>) -> Option<Reading> {
    let text = |key| record.text_of(key).filter(|text| !text.is_empty());
    let is_row = record.children().map(|it| it.key).take(COLUMNS.len()).eq(COLUMNS);
    let has_rules = || record.get("rules").is_some_and(Node::is_set);
    let version = text("version").filter(|it| it.parse::<u64>().is_ok());
    match (version, text("status")) {
        (Some("2"), _) if has_rules() => {
            return Some(Err(Problem::unsupported("a record with rules in this layout")));
        }
        (Some(version), status)
            if version != "1"
                && (has_rules() || status.and(text("index")).is_some())
                && !(version == "2" && status == Some("invalid")) =>
        {
            return Some(
                Err(message!("input-version", version = Arg::Text(version.into())).into()),
            );
        }
        (_, Some("invalid")) if text("puzzle").is_none() => {
            let cause = Arg::Text(start_of(text("message")?, LONGEST_CAUSE));
            return Some(Err(message!("input-inherited", cause).into()));
        }
        (Some(_), Some(_)) if text("index").is_some() => {}
        _ if is_row => {}
        _ => return None,
    }
    if let Some(found) = text("position").or(text("puzzle")).and_then(|it| super::read_text(1, it))
    {
        return Some(found.position);
    }
    let line = text("position").and_then(hodoku::find);
    line.map(|(reading, _)| reading).or_else(|| Some(with_play(record, text("puzzle")?)))
}

/// Adds the player's digits and marks, which explanations keep beside the givens.
fn with_play(record: Node<'_>, puzzle: &str) -> Reading {
    let puzzle = read_as_cells(&plain(puzzle))?;
    let read = |key| record.get("kind").and(record.text_of(key)).map(read_as_cells).transpose();
    let (placed, marked) = (read("placed")?, read("candidates")?);
    if placed.is_none() && marked.is_none() {
        return Ok(puzzle);
    }
    let digits = *placed.as_ref().unwrap_or(&puzzle).digits();
    Ok(Position::played(*puzzle.givens(), digits, marked.as_ref().map(write::marks)))
}
