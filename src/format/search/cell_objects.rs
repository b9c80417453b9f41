//! Cells as objects, as apps keep a game: `{"row": 0, "col": 2, "value": 5, "given": true}`.

use std::array;

use crate::board::{Cell, Digit, DigitSet, Marks};
use crate::format::error::Problem;
use crate::format::grid::{
    FEWEST_GIVENS, Reading, SIDE, are_the_boxes, box_of, cells_at, position_of,
};
use crate::format::role::{COLUMN_KEYS, ROW_KEYS, VALUE_KEYS, simplified};
use crate::format::tree::{Node, NodeKind};
use crate::format::written::Written;
use crate::sort::CompactSort;

const INDICES: &[&str] = &["index", "idx", "pos"];
/// Keys for all that a cell may still be. Corner marks and notes are only some of that.
const CANDIDATES: &[&str] = &["centerPencilMarks", "givenPencilMarks", "candidates", "pencilMarks"];
/// Flags that are true of a given, and flags that are false of one. `is` may come before them.
const GIVEN: &[&str] =
    &["given", "fixed", "locked", "readonly", "clue", "initial", "original", "prefilled", "preset"];
const NOT_GIVEN: &[&str] = &["editable", "modifiable", "mutable"];

fn field<'a>(cell: Node<'a>, keys: &[&str]) -> Option<Node<'a>> {
    keys.iter().find_map(|key| cell.get(key))
}

pub(super) fn value(cell: Node<'_>) -> Option<Node<'_>> {
    field(cell, VALUE_KEYS).filter(|value| value.kind() == NodeKind::Text)
}

/// Whether some of them have a value, or all are empty. Else they are objects of another kind.
pub(super) fn have_values(cells: &[Node<'_>]) -> bool {
    let mut objects = cells.iter().filter(|cell| cell.kind() == NodeKind::Record);
    objects.clone().all(|cell| cell.size() == 1) || objects.any(|&cell| value(cell).is_some())
}

pub(super) fn truth(text: &str) -> Option<bool> {
    let is = |words: [&str; 2]| words.iter().any(|word| text.trim().eq_ignore_ascii_case(word));
    is(["true", "1"]).then_some(true).or(is(["false", "0"]).then_some(false))
}

/// The position of 81 cells that have these values.
pub(super) fn read(cells: &[Node<'_>], values: &[Written]) -> Reading {
    let places = places(cells).unwrap_or_else(|| Cell::all().collect());
    read_at(cells, values, &places)
}

/// The position of a list of only the cells in use, each with its row and column.
pub(super) fn read_scattered(cells: &[Node<'_>]) -> Option<Reading> {
    let places = (FEWEST_GIVENS..Cell::COUNT).contains(&cells.len()).then(|| places(cells))??;
    let values = cells.iter().map(|&cell| Written::of_value(value(cell)?.text()?));
    let values: Vec<_> = values.collect::<Option<_>>()?;
    let digits = values.iter().filter_map(|value| value.digit()).count();
    (digits >= FEWEST_GIVENS).then(|| read_at(cells, &values, &places))
}

fn read_at(cells: &[Node<'_>], values: &[Written], places: &[Cell]) -> Reading {
    let mut regions: [_; Cell::COUNT] = array::from_fn(|at| box_of(at).to_string());
    for (cell, &place) in cells.iter().zip(places) {
        if let Some(region) = cell.text_of("region").filter(|it| !["", "null"].contains(it)) {
            regions[place] = region.into();
        }
    }
    if !are_the_boxes(&regions) {
        return Err(Problem::RegionMap);
    }
    let flags: Vec<_> = cells.iter().map(|&cell| given_flag(cell)).collect();
    // A flag may be left out where it is false.
    let default = flags.iter().flatten().next().is_none_or(|&(marks_givens, _)| !marks_givens);
    if flags.iter().all(Option::is_none) {
        refuse_unknown_flags(cells, values)?;
    }
    let mut written = [Written::EMPTY; Cell::COUNT];
    for (at, &place) in places.iter().enumerate() {
        let is_given = flags[at].map_or(default, |(marks_givens, value)| value == marks_givens);
        written[place] = match values[at] {
            Written::Digit(digit) if !is_given => Written::Played(digit),
            Written::Blank(_) => candidates(cells[at]).map_or(Written::EMPTY, Written::Unplaced),
            other => other,
        };
    }
    position_of(&written)
}

/// The cells that the objects name, from 0 or from 1, if each names one of its own.
fn places(cells: &[Node<'_>]) -> Option<Vec<Cell>> {
    let pair = |&cell: &Node<'_>| {
        let mut listed = cell.get("position").into_iter().flat_map(Node::children);
        let mut number = |keys| field(cell, keys).or(listed.next())?.text()?.trim().parse().ok();
        Some([number(ROW_KEYS)?, number(COLUMN_KEYS)?])
    };
    let pairs = cells.iter().map(pair).collect::<Option<Vec<[u8; 2]>>>();
    cells_at(&pairs.or_else(|| pairs_of_indices(cells))?)
}

/// The rows and columns, from 0, of cells that are numbered from 0 or from 1.
fn pairs_of_indices(cells: &[Node<'_>]) -> Option<Vec<[u8; 2]>> {
    let index = |&cell: &Node<'_>| field(cell, INDICES)?.text()?.trim().parse().ok();
    let indices: Vec<u8> = cells.iter().map(index).collect::<Option<_>>()?;
    // Only the first or the last cell tells which, and a wrong guess would move every digit.
    let first = [(0, 0), (81, 1)].into_iter().find(|(end, _)| indices.contains(end))?.1;
    Some(indices.iter().map(|index| [(index - first) / 9, (index - first) % 9]).collect())
}

/// Whether a cell's flag is one that is true of givens, and then whether it is true.
fn given_flag(cell: Node<'_>) -> Option<(bool, bool)> {
    cell.children().find_map(|field| {
        let key = simplified(field.key);
        let key = key.strip_prefix("is").unwrap_or(&key);
        let marks_givens = GIVEN.contains(&key);
        let value = truth(field.text()?).filter(|_| marks_givens || NOT_GIVEN.contains(&key))?;
        Some((marks_givens, value))
    })
}

/// Refuses a key that parts the digits in two, since only one part may be the puzzle.
fn refuse_unknown_flags(cells: &[Node<'_>], values: &[Written]) -> Result<(), Problem> {
    let of_kind = |is_filled: bool| {
        let cells = cells.iter().zip(values);
        cells.filter(move |(_, value)| value.digit().is_some() == is_filled).map(|(&cell, _)| cell)
    };
    let mut keys: Vec<_> = of_kind(true).flat_map(Node::children).map(|it| it.key).collect();
    keys.compact_sort_by(Ord::cmp);
    keys.dedup();
    let parts_the_digits = |key: &&str| {
        let marks: Vec<_> = of_kind(true).map(|cell| cell.text_of(key)).collect();
        marks.iter().any(|mark| {
            (FEWEST_GIVENS..marks.len()).contains(&marks.iter().filter(|&it| it == mark).count())
                && !of_kind(false).any(|cell| cell.text_of(key) == *mark)
        })
    };
    let flag = keys.into_iter().filter(|key| !VALUE_KEYS.contains(key)).find(parts_the_digits);
    flag.map_or(Ok(()), |key| Err(Problem::unknown_flag(key)))
}

fn candidates(cell: Node<'_>) -> Option<DigitSet> {
    let lists = candidate_fields(cell).filter(|list| list.kind() == NodeKind::List);
    lists.map(marks).find(|marks| !marks.is_empty())
}

/// The candidates that a record has for 81 cells, in one list or in rows. A cell with none has not
/// been marked.
pub(super) fn marks_beside(record: Node<'_>) -> Option<Marks> {
    candidate_fields(record).find_map(|list| {
        let cells: Vec<_> = match list.children().count() {
            Cell::COUNT => list.children().collect(),
            SIDE => list.children().flat_map(Node::children).take(Cell::COUNT + 1).collect(),
            _ => return None,
        };
        let marks = |&cell| Some(marks(cell)).filter(|it| !it.is_empty()).unwrap_or(DigitSet::ALL);
        let marks: Marks = cells.iter().map(marks).collect::<Vec<_>>().try_into().ok()?;
        (marks != [DigitSet::ALL; Cell::COUNT]).then_some(marks)
    })
}

/// The fields of a record that are named for candidates.
fn candidate_fields(record: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    CANDIDATES.iter().filter_map(move |key| record.get(key))
}

/// The candidates of one cell, as digits or as nine flags.
fn marks(list: Node<'_>) -> DigitSet {
    match list.leaves().map(truth).collect::<Option<Vec<_>>>() {
        Some(flags) if flags.len() == SIDE => {
            Digit::all().zip(flags).filter_map(|(digit, is_on)| is_on.then_some(digit)).collect()
        }
        _ => {
            let words = list.leaves().filter(|word| !word.starts_with('-'));
            words.flat_map(str::bytes).filter_map(|it| Digit::new(it.wrapping_sub(b'0'))).collect()
        }
    }
}
