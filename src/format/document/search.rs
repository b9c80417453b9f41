//! Finding the puzzles in a tree, by their shape and by the names of their keys.

use super::own_record;
use crate::board::{Cell, Position};
use crate::format::apps::{coach, opensudoku};
use crate::format::entry::{Finds, Found};
use crate::format::error::Cause;
use crate::format::fields::{self, Field};
use crate::format::names::{FieldRole, Names};
use crate::format::sheet::{Reading, SIDE};
use crate::format::text::{self, Prospect};
use crate::format::tree::{self, NodeKind, TEXT_KEY, TreeValue};
use crate::format::variant;

/// The most damaged entries of one list or record. Each takes many times the memory of its text.
const MOST_DAMAGED: usize = 100_000;

/// Keys whose fields are about the puzzle beside them.
const SETTINGS: [&str; 6] = ["settings", "options", "config", "meta", "metadata", "info"];

/// What knows the records of one program, in the order in which they are asked.
const LAYOUTS: [fn(TreeValue<'_>) -> Option<Reading>; 3] =
    [own_record::read, coach::read_state, ksudoku];

/// The puzzles of a document, in its order.
pub(super) fn puzzles(root: TreeValue<'_>) -> Finds {
    in_node(root, Prospect::Unknown)
}

fn in_node(node: TreeValue<'_>, prospect: Prospect) -> Finds {
    match node.text() {
        Some(text) => match opensudoku::read(text) {
            Some(position) => Finds::direct(vec![Found::new(node.line(), position)], true),
            None if text.len() < 4 && prospect != Prospect::Expected => Finds::default(),
            None => text::read_value(node.line(), text, prospect),
        },
        None if node.kind() == NodeKind::List => in_list(node, prospect == Prospect::Expected),
        None => in_record(node, prospect == Prospect::Expected),
    }
}

fn in_list(list: TreeValue<'_>, is_expected: bool) -> Finds {
    let grid = tree::read_grid(list, is_expected).or_else(|| in_drawn_rows(list, is_expected));
    grid.unwrap_or_else(|| in_items(list, is_expected))
}

fn in_items(list: TreeValue<'_>, is_expected: bool) -> Finds {
    let is_puzzle = |text: &str| text.len() == Cell::COUNT && text.contains(['.', '0']);
    let puzzles = list.children().filter(|item| item.text().is_some_and(is_puzzle)).count();
    let prospect = match puzzles {
        _ if is_expected || 2 * puzzles > list.children().count() => Prospect::Expected,
        0 => Prospect::Unknown,
        _ => Prospect::AmongPuzzles,
    };
    let (mut all, mut budget) = (Finds::default(), Budget::default());
    for item in list.children() {
        let mut finds = match item.kind() {
            // A list in a list is a grid, or else a row of fields that have no names.
            NodeKind::List => tree::read_grid(item, is_expected)
                .or_else(|| in_drawn_rows(item, is_expected))
                .unwrap_or_else(|| in_row(item)),
            _ => in_node(item, prospect),
        };
        budget.apply(&mut finds);
        all.is_sure |= finds.is_sure;
        all.found.append(&mut finds.found);
    }
    all
}

/// The puzzles of a list such as `[id, puzzle, solution]`.
fn in_row(list: TreeValue<'_>) -> Finds {
    let mut finds = in_items(list, false);
    if let [puzzle, second] = &finds.found[..]
        && fields::solves(second, puzzle)
    {
        finds.found.pop();
    }
    finds
}

/// The grids of a list of short strings, each a row.
fn in_drawn_rows(list: TreeValue<'_>, is_expected: bool) -> Option<Finds> {
    let is_row = |row: TreeValue<'_>| {
        row.content().is_some() && row.leaves().all(|text| text.len() <= Cell::COUNT / 2)
    };
    let count =
        list.children().all(is_row).then(|| list.children().count()).filter(|&it| it >= 4)?;
    let text: String =
        list.children().flat_map(|row| [row.content().unwrap_or(""), "\n"]).collect();
    let mut found = text::parse(list.line(), &text);
    found.iter_mut().for_each(|found| found.line = list.line());
    let is_sure = found.iter().any(|it| it.position.is_ok())
        || (found.len() == 1 && (SIDE - 1..=SIDE + 1).contains(&count));
    (is_sure || (is_expected && found.len() == 1)).then(|| Finds::direct(found, is_sure))
}

fn in_record(record: TreeValue<'_>, is_expected: bool) -> Finds {
    let may_have_rules = ["size", "cells"].iter().any(|key| record.get(key).is_some());
    if let Some(puzzle) = may_have_rules.then(|| variant::read_json(&to_json(record))).flatten() {
        let found = vec![Found::decoded(record.line(), puzzle, names(record))];
        return Finds { found, is_sure: true, is_direct: false };
    }
    if let Some(position) = LAYOUTS.iter().find_map(|read| read(record)) {
        let found = vec![Found::new(record.line(), position).named(names(record))];
        return Finds { found, is_sure: true, is_direct: false };
    }
    if let Some(grid) = in_numbered_fields(record) {
        return grid;
    }
    let (mut fields, mut budget) = (Vec::new(), Budget::default());
    let (mut variant, mut has_solution) = (None, false);
    for node in record.children() {
        if node.key.len() >= Cell::COUNT {
            fields.extend(Field::new(
                "",
                None,
                text::read_value(node.line(), node.key, Prospect::Unknown),
            ));
        }
        let role = FieldRole::of(node.key);
        let is_puzzle =
            role.is_some_and(FieldRole::is_puzzle) || (is_expected && node.key == TEXT_KEY);
        let mut finds =
            in_node(node, if is_puzzle { Prospect::Expected } else { Prospect::Unknown });
        match role.and_then(|role| variant_of(node, role)) {
            // Under such a name, puzzles are variants, and anything else is the rules of one.
            Some(cause) if finds.is_sure && !finds.is_direct => finds.refuse(&cause),
            Some(cause) => (variant, finds) = (variant.or(Some(cause)), Finds::default()),
            None if matches!(role, Some(FieldRole::Variant(_))) && is_usual(node) => continue,
            None => {}
        }
        if role.is_none() && SETTINGS.iter().any(|it| node.key.eq_ignore_ascii_case(it)) {
            let declared = |it: TreeValue<'_>| variant_of(it, FieldRole::of(it.key)?);
            variant = variant.or_else(|| node.children().find_map(declared));
        }
        has_solution |= role == Some(FieldRole::Solution);
        budget.apply(&mut finds);
        fields.extend(Field::new(node.key, role, finds));
    }
    let mut finds = joined(record, fields::choose(fields));
    if finds.found.is_empty() && has_solution {
        finds.found.push(Found::new(record.line(), Err(Cause::Missing)).named(names(record)));
    }
    if let Some(cause) = variant.or_else(|| masked_solution(record, &finds)) {
        finds.refuse(&cause);
    }
    if let [Found { position: Ok(position), .. }] = &mut finds.found[..]
        && position.marks().is_none()
        && let Some(marks) = tree::candidate_fields(record).find_map(tree::read_marks)
    {
        *position = Position::played(*position.givens(), *position.digits(), Some(marks));
    }
    finds
}

/// The grid of a record whose keys number its rows or its cells: `row1`, `A1`, `r1c1`.
fn in_numbered_fields(record: TreeValue<'_>) -> Option<Finds> {
    let keys: Vec<_> = record.children().take(Cell::COUNT + 1).map(|node| node.key).collect();
    let is_numbered = [SIDE, Cell::COUNT].contains(&keys.len())
        && keys.iter().all(|key| key.ends_with(|it: char| it.is_ascii_digit()));
    let grid = || tree::read_grid(record, false).or_else(|| in_drawn_rows(record, false));
    let mut finds = is_numbered.then(grid)?.filter(|finds| finds.is_sure)?;
    if !keys.is_sorted_by_key(|key| (key.len(), key)) {
        finds.refuse(&Cause::Unsupported("a grid whose keys are not in order"));
    }
    Some(finds)
}

/// The puzzles of the fields, with the record's names for its own puzzle and keys for the others.
fn joined(record: TreeValue<'_>, mut fields: Vec<Field<'_>>) -> Finds {
    let are_keys_labels = fields.len() > 1;
    let own = fields.iter().position(Field::is_named).or((fields.len() == 1).then_some(0));
    if let Some([only]) = own.map(|at| &mut fields[at].finds.found[..]) {
        *only = only.clone().named(names(record));
    }
    let mut all = Finds::default();
    for Field { key, role, finds } in fields {
        let label = if are_keys_labels && role.is_none() && key != TEXT_KEY { key } else { "" };
        all.is_sure |= finds.is_sure;
        all.found.extend(finds.found.into_iter().map(|found| found.labelled(label)));
    }
    all
}

fn names(record: TreeValue<'_>) -> Names {
    let name = |is_wanted: fn(FieldRole) -> bool| {
        let named = record.children().filter_map(|node| {
            let text = node.text().filter(|text| !text.is_empty())?;
            Some((FieldRole::of(node.key).filter(|&role| is_wanted(role))?, text))
        });
        named.min_by_key(|&(role, _)| role).map_or("", |(_, text)| text)
    };
    Names::new(name(FieldRole::is_id), name(FieldRole::is_label))
}

/// The variant that a field of this role declares.
fn variant_of(node: TreeValue<'_>, role: FieldRole) -> Option<Cause> {
    match role {
        FieldRole::Variant(kind) if node.size() > 1 => {
            (!is_usual(node)).then(|| Cause::variant(kind))
        }
        FieldRole::Kind if node.size() > SIDE => None,
        _ => node.leaves().take(SIDE).find_map(|text| role.variant_in(text)),
    }
}

/// Whether regions or constraints are only those of every sudoku.
fn is_usual(node: TreeValue<'_>) -> bool {
    let is_house =
        |text: &str| ["row", "col", "box", "block"].iter().any(|it| text.starts_with(it));
    tree::are_the_boxes(&node.leaves().take(Cell::COUNT + 1).collect::<Vec<_>>())
        || node.leaves().all(is_house)
}

/// Why a lone full grid is not the puzzle, if flags beside it say which of its cells are.
fn masked_solution(record: TreeValue<'_>, finds: &Finds) -> Option<Cause> {
    let mask = finds.is_one_full_grid().then(|| record.children().find(|&it| tree::is_mask(it)));
    Some(Cause::unknown_flag(mask??.key))
}

fn to_json(node: TreeValue<'_>) -> serde_json::Value {
    match node.kind() {
        NodeKind::Text => node.text().into(),
        NodeKind::List => node.children().map(to_json).collect(),
        NodeKind::Record => node.children().map(|it| (it.key, to_json(it))).collect(),
    }
}

fn ksudoku(record: TreeValue<'_>) -> Option<Reading> {
    record.get("graph")?.get("order").and(record.get("values"))?;
    Some(Err(Cause::Unsupported("a saved game of KSudoku")))
}

/// Counts the damaged entries of a list or record.
#[derive(Default)]
struct Budget {
    damaged: usize,
}

impl Budget {
    /// Lets the first one over the limit say so, and drops those after it.
    fn apply(&mut self, finds: &mut Finds) {
        finds.found.retain_mut(|found| {
            let Err(cause) = &mut found.position else { return true };
            self.damaged += 1;
            if self.damaged == MOST_DAMAGED + 1 {
                let what = "the damage in this document";
                *cause = Cause::Limit { what, limit: MOST_DAMAGED, unit: "entries" };
            }
            self.damaged <= MOST_DAMAGED + 1
        });
    }
}
