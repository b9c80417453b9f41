//! A list that is a grid: N×N cells, or N rows, each a list or a string.
//!
//! Documents are full of other lists, so one that is only nearly a grid must also look like cells.
//! Eighty digits and zeros are a damaged puzzle anywhere. Eighty flags, or three digits, are one
//! only where a puzzle is expected, as under the key `grid`.

use super::cell_objects;
use crate::board::{Cell, Digit, DigitSet};
use crate::format::characters::plain;
use crate::format::entry::Found;
use crate::format::error::Problem;
use crate::format::grid::{
    Digits, NEARLY_81, Reading, SIDE, WrittenGrid, clue_list, is_about_81, is_zero_based,
    position_of,
};
use crate::format::text;
use crate::format::tree::{Node, NodeKind};
use crate::format::written::Written;

/// The most rows, or cells in a row, of any sudoku.
const WIDEST: usize = 3 * SIDE;

/// The longest text that is a wrong cell, such as `10` or `n/a`. A longer one may be a row of 4×4.
const LONGEST_CELL: usize = 3;

/// The most nodes in an element that is a row: twenty for each cell, with all its attributes.
const LARGEST_ROW: usize = 20 * SIDE;

/// Room for nine rows with a rule and a blank line between each two.
const MOST_DRAWN_LINES: usize = 4 * SIDE;

/// The longest text that is taken for a row, or for part of a cell.
const LONGEST_PART: usize = Cell::COUNT / 2;

/// The puzzle of a list, whole or damaged, or `None` if it is some other list or no list.
pub(super) fn as_grid(list: Node<'_>, is_expected: bool) -> Option<Found> {
    (list.kind() == NodeKind::List).then(|| of_children(list, is_expected))?
}

/// The grid of a record whose keys number its rows or its cells: `row1`, `A1`, `r1c1`.
pub(super) fn with_numbered_keys(record: Node<'_>) -> Option<Found> {
    let is_numbered = |key: &&str| key.ends_with(|it: char| it.is_ascii_digit());
    let keys =
        record.children().take(Cell::COUNT + 1).map(|node| Some(node.key).filter(is_numbered));
    let keys: Vec<_> = keys
        .collect::<Option<_>>()
        .filter(|it: &Vec<_>| [SIDE, Cell::COUNT].contains(&it.len()))?;
    let mut found = of_children(record, false)?;
    if !keys.is_sorted_by_key(|key| (key.len(), key)) {
        found.position = Err(Problem::unsupported("a grid whose keys are not in order"));
    }
    Some(found)
}

fn of_children(list: Node<'_>, is_expected: bool) -> Option<Found> {
    let found = as_rows(list).or_else(|| as_cells(list)).or_else(|| as_drawn_rows(list));
    match found {
        Some(Found { is_sure: true, .. }) => found,
        _ => as_nest(list).or(found.filter(|_| is_expected)),
    }
}

/// A list of lists of cells.
fn as_rows(list: Node<'_>) -> Option<Found> {
    let rows: Vec<_> =
        list.children().take(Cell::COUNT + 1).map(cells_of_row).collect::<Option<_>>()?;
    let written: Vec<_> = rows.iter().map(|row| written_in(row)).collect::<Option<_>>()?;
    let (nodes, cells) = (rows.concat(), written.concat());
    if let Some(cells) = clue_list(&written) {
        return Some(Found::new(list.line(), position_of(&cells)));
    }
    if rows.len() > WIDEST || cells.is_empty() || !cell_objects::have_values(&nodes) {
        return None;
    }
    // The candidates of nine cells, each digit in its place, are no puzzle.
    let is_in_place = |(digit, cell): (Digit, &Written)| cell.digit().is_none_or(|it| it == digit);
    let is_marks = written.iter().all(|row| Digit::all().zip(row).all(is_in_place));
    let has_width = rows.iter().filter(|row| row.len() == SIDE).count() > SIDE / 2;
    let is_large = rows.len() > SIDE && rows.iter().all(|row| row.len() == rows.len());
    let is_sure = !is_marks
        && (is_large || (are_like_cells(&cells) && (has_width || is_about_81(cells.len()))));
    let reading = if rows.len() == SIDE && rows.iter().all(|row| row.len() == SIDE) {
        position(&nodes, cells)
    } else {
        WrittenGrid::from_rows(written).and_then(|grid| grid.position(Digits::Unknown))
    };
    let row = reading.as_ref().err().map_or(0, |problem| problem.row_among(rows.len()));
    let is_sure = is_sure || (reading.is_ok() && rows.len() < SIDE && !is_marks);
    Some(Found { is_sure, ..Found::new(list.children().nth(row)?.line(), reading) })
}

/// The items of a list, or the only list of elements in an element.
fn cells_of_row(row: Node<'_>) -> Option<Vec<Node<'_>>> {
    let mut lists = row.children().filter(|child| child.kind() == NodeKind::List);
    let list = match row.kind() {
        NodeKind::List => row,
        _ if row.size() < LARGEST_ROW && has_only_parts(row) => {
            lists.next().filter(|it| it.is_siblings())?
        }
        _ => return None,
    };
    let cells: Vec<_> = list.children().take(WIDEST + 1).collect();
    (cells.len() <= WIDEST).then_some(cells)
}

/// A list of cells.
fn as_cells(list: Node<'_>) -> Option<Found> {
    let count = list.children().count();
    if count == 0 || !list.children().all(|cell| written(cell).is_some()) {
        return None;
    }
    // The start of a very long list is enough to say what is wrong with it.
    let nodes: Vec<_> = list.children().take(WIDEST * WIDEST).collect();
    let cells = written_in(&nodes)?;
    if let Some(reading) = cell_objects::read_scattered(&nodes) {
        return Some(Found::new(list.line(), reading));
    }
    // Strings of several digits are cells only if there are 81. Otherwise they are rows.
    let is_long = |node: &Node<'_>| node.content().is_some_and(|it| it.trim().len() > LONGEST_CELL);
    let is_rows = nodes
        .iter()
        .zip(&cells)
        .any(|(node, it)| is_long(node) && (it.is_stray() || it.is_marks()));
    let is_like_cells = are_like_cells(&cells);
    if (is_rows && !(count == Cell::COUNT && is_like_cells)) || !cell_objects::have_values(&nodes) {
        return None;
    }
    let reading = if count > nodes.len() {
        Err(Problem::CellCount(count))
    } else {
        position(&nodes, cells.clone())
    };
    let is_small = reading.is_ok() && count < Cell::COUNT && cells.iter().any(|it| it.is_blank());
    let is_sure =
        is_like_cells && (is_small || is_about_81(count) || count.is_multiple_of(Cell::COUNT));
    Some(Found { is_sure, ..Found::new(list.line(), reading) })
}

/// A list of short strings, which are the lines of a drawn grid.
fn as_drawn_rows(list: Node<'_>) -> Option<Found> {
    let is_line = |row: Node<'_>| row.content().is_some() && has_only_parts(row);
    let count = list.children().take(MOST_DRAWN_LINES).take_while(|&row| is_line(row)).count();
    if count < 3 || list.children().nth(count).is_some() {
        return None;
    }
    let text: String =
        list.children().flat_map(|row| [row.content().unwrap_or(""), "\n"]).collect();
    let [found] = <[Found; 1]>::try_from(text::read(list.line(), &text)).ok()?;
    let found = Found { line: list.line(), ..found };
    Some(found.sure_if(count.abs_diff(SIDE) <= 1 || (count == 3 && text.len() > NEARLY_81)))
}

/// 81 digits in boxes, bands or threes, whose order there is no telling.
fn as_nest(list: Node<'_>) -> Option<Found> {
    let mut cells = list.leaves().map(Written::of_value);
    let is_nest = list.size() <= 2 * Cell::COUNT
        && list.children().count() >= 3
        && cells.clone().count() == Cell::COUNT
        && cells.clone().flatten().any(is_above_one)
        && cells.all(|cell| cell.is_some());
    let problem = Problem::unsupported("81 cells that are neither in one list nor in nine rows");
    is_nest.then(|| Found::new(list.line(), Err(problem)))
}

/// Whether it is a digit that no grid of flags has.
fn is_above_one(cell: Written) -> bool {
    cell.digit().is_some_and(|digit| digit.get() > 1)
}

/// Whether they are pencil marks, or nine in ten are digits and blanks, and not just flags.
fn are_like_cells(cells: &[Written]) -> bool {
    let singles = cells.iter().filter(|it| it.is_blank() || it.digit().is_some()).count();
    let is_marks = !cells.iter().any(|it| it.is_blank() || it.is_stray());
    (is_marks || singles * 10 >= cells.len() * 9) && cells.iter().copied().any(is_above_one)
}

/// The position of the nodes, in which these cells are written.
fn position(nodes: &[Node<'_>], mut cells: Vec<Written>) -> Reading {
    // npm's `sudoku` writes the digits from 0 to 8, and a blank as JSON's null.
    if is_zero_based(&cells) && nodes.iter().any(|node| node.text() == Some("null")) {
        let next = |cell: Written| Some(Written::Digit(Digit::new(cell.number()? + 1)?));
        let shifted: Vec<_> = cells.iter().map(|&cell| next(cell).unwrap_or(cell)).collect();
        if WrittenGrid::new(&shifted).is_ok_and(|grid| grid.digits().clash().is_none()) {
            cells = shifted;
        }
    }
    let grid = WrittenGrid::new(&cells)?;
    if cells.len() == Cell::COUNT && nodes.iter().any(|node| node.kind() == NodeKind::Record) {
        cell_objects::read(nodes, &cells)
    } else {
        grid.position(Digits::Unknown)
    }
}

fn written_in(nodes: &[Node<'_>]) -> Option<Vec<Written>> {
    nodes.iter().copied().map(written).collect()
}

fn has_only_parts(node: Node<'_>) -> bool {
    node.leaves().all(|text| text.len() <= LONGEST_PART)
}

/// What stands in a cell, if the node may be one: a value, a list of candidates, or an object.
fn written(cell: Node<'_>) -> Option<Written> {
    match cell.kind() {
        NodeKind::Text => {
            let text = plain(cell.text().filter(|text| text.len() <= LONGEST_PART)?.trim());
            let is_number = text.len() <= SIDE && text.bytes().all(|it| it.is_ascii_digit());
            let is_word = text.len() <= LONGEST_CELL || is_number;
            Written::of_value(&text).or_else(|| is_word.then(|| Written::of_word(&text)))
        }
        NodeKind::List => {
            let values = cell.children().take(SIDE + 1).map(|it| Written::of_value(it.text()?));
            let values: Vec<_> = values.collect::<Option<_>>()?;
            let marks: DigitSet = values.iter().filter_map(|it| it.digit()).collect();
            match values[..] {
                [] => Some(Written::EMPTY),
                [only] => Some(only),
                _ => marks.iter().map(Written::Digit).eq(values).then_some(Written::Marks(marks)),
            }
        }
        NodeKind::Record if cell.size() < Cell::COUNT && has_only_parts(cell) => {
            cell_objects::value(cell).map_or(Some(Written::EMPTY), written)
        }
        NodeKind::Record => None,
    }
}
