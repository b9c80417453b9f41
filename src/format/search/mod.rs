//! Finding the puzzles in a tree, by their shape and by the names of their keys.
//!
//! A text is read as [plain text](super::text). A list is a [grid](list) if it has the shape of one,
//! and otherwise each item is searched. Each field of a record is searched, and then
//! [those are chosen](record) that hold puzzles of their own.

mod cell_objects;
mod list;
mod record;

use record::Field;

use super::apps;
use super::characters::{is_cell, plain};
use super::entry::Found;
use super::error::Problem;
use super::role::Role;
use super::solution::completes;
use super::text;
use super::tree::{Node, NodeKind, TEXT_KEY};
use super::word::{SHORTEST_FRAGMENT, SHORTEST_PUZZLE, read_as_cells};
use crate::board::Cell;

/// The most damaged entries of one list or record. Each takes many times the memory of its text.
const MOST_DAMAGED: usize = 100_000;

/// The puzzles of a document, in its order.
pub(super) fn puzzles(root: Node<'_>) -> Vec<Found> {
    in_node(root, false)
}

/// The puzzles of a row of a table, whose fields have these roles.
pub(super) fn in_row(row: Node<'_>, roles: &[Option<Role>]) -> Vec<Found> {
    in_record(row, &mut roles.iter().copied(), false)
}

/// If a puzzle `is_expected`, because of a key such as `grid`, then anything else is damage.
fn in_node(node: Node<'_>, is_expected: bool) -> Vec<Found> {
    match (node.text(), node.kind()) {
        (Some(text), _) => in_text(node.line(), text, is_expected),
        (None, NodeKind::List) => match list::as_grid(node, is_expected) {
            Some(grid) => vec![grid],
            None => in_items(node, is_expected),
        },
        (None, _) => in_record(node, &mut node.children().map(|it| Role::of(it.key)), is_expected),
    }
}

fn in_text(line: u64, text: &str, is_expected: bool) -> Vec<Found> {
    let mut found = match apps::opensudoku::read(text) {
        Some(reading) => vec![Found::new(line, reading)],
        None if text.len() < SHORTEST_PUZZLE && !is_expected && !text.contains("E+") => Vec::new(),
        None => text::read(line, text),
    };
    if is_expected && found.is_empty() {
        let text = if text == "null" { "" } else { text.trim() };
        found.push(Found::new(line, read_as_cells(&plain(text))).sure_if(false));
    }
    found.retain(|found| found.is_sure || is_expected);
    found
}

fn in_items(list: Node<'_>, is_expected: bool) -> Vec<Found> {
    // Among many puzzles, whatever else is in their list is a damaged one.
    let is_puzzle = |text: &str| text.len() == Cell::COUNT && text.contains(['.', '0']);
    let is_part = |text: &str| text.len() >= SHORTEST_FRAGMENT && text.chars().all(is_cell);
    let puzzles = list.children().filter(|item| item.text().is_some_and(is_puzzle)).count();
    let are_most = 2 * puzzles > list.children().count();
    let (mut all, mut damaged) = (Vec::<Found>::new(), 0);
    for item in list.children() {
        let is_fragment = puzzles > 0 && item.text().is_some_and(is_part);
        let mut found = match (item.kind(), list::as_grid(item, is_expected)) {
            (_, Some(grid)) => vec![grid],
            // Any other list in a list is a row of fields without names: `[7, puzzle, solution]`.
            (NodeKind::List, None) => in_items(item, false),
            _ => in_node(item, is_expected || are_most || is_fragment),
        };
        found.iter_mut().for_each(|found| found.is_sure |= are_most || is_fragment);
        limit_damage(&mut found, &mut damaged);
        all.append(&mut found);
    }
    if let [Found { position: Ok(puzzle), .. }, Found { position: Ok(next), names: None, .. }] =
        &all[..]
        && completes(next, puzzle)
    {
        all.pop();
    }
    all
}

fn in_record<'a>(
    record: Node<'a>,
    roles: &mut dyn Iterator<Item = Option<Role>>,
    is_expected: bool,
) -> Vec<Found> {
    let nodes: Vec<_> = record.children().zip(roles).take(record::MOST_NAMED_FIELDS).collect();
    let known = apps::read_record(record, || record::names(&nodes));
    if let Some(found) = known.or_else(|| list::with_numbered_keys(record)) {
        return vec![found];
    }
    let others = record.children().skip(nodes.len()).map(|node| (node, Role::of(node.key)));
    let (mut fields, mut damaged) = (Vec::new(), 0);
    let mut keep = |field: Field<'a>| fields.extend((!field.found.is_empty()).then_some(field));
    for (node, role) in nodes.iter().copied().chain(others) {
        // A puzzle may be the key, and its solution or rating the value.
        if node.key.len() >= Cell::COUNT {
            keep(Field { node, key: "", role: None, found: in_text(node.line(), node.key, false) });
        }
        let is_puzzle = role.is_some_and(Role::is_puzzle) || (is_expected && node.key == TEXT_KEY);
        let mut found = in_node(node, is_puzzle);
        limit_damage(&mut found, &mut damaged);
        keep(Field { node, key: node.key, role, found });
    }
    record::puzzles(record, &nodes, fields)
}

/// Counts the damaged entries of a list or record. The first one over the limit says so, and those
/// after it are dropped.
fn limit_damage(found: &mut Vec<Found>, damaged: &mut usize) {
    found.retain_mut(|found| {
        let Err(problem) = &mut found.position else { return true };
        *damaged += 1;
        if *damaged == MOST_DAMAGED + 1 {
            *problem = Problem::over_limit("the damage in this document", MOST_DAMAGED, "entries");
        }
        *damaged <= MOST_DAMAGED + 1
    });
}
