//! The JSON of SudokuPad, which its `scl` and `ctc` links hold.
//!
//! It states givens, regions and cages. Every other clue it only draws, and one drawing may stand
//! for many rules, so drawings are counted and never read.

use serde_json::Value;

use super::draft::digit_of;
use super::error::shortened;
use super::json::{digit, is_blank, is_set, items, number, text};
use super::{Draft, Result, VariantError};
use crate::board::{Cell, Rule};

pub(super) const FORMAT: &str = "SudokuPad link";

const DRAWINGS: [&str; 4] = ["lines", "arrows", "overlays", "underlays"];

/// The keys that links shorten, of those that are read.
#[rustfmt::skip]
const SHORT_KEYS: [(&str, &str); 8] = [
    ("ce", "cells"), ("re", "regions"), ("ca", "cages"), ("v", "value"),
    ("l", "lines"), ("a", "arrows"), ("o", "overlays"), ("u", "underlays"),
];

pub(super) fn is_puzzle(object: &Value) -> bool {
    let mut cells = items(&object["cells"]).iter().flat_map(items).peekable();
    let has_places = |group: &Value| !items(&group[0]).is_empty();
    let is_its_own = object.get("cellSize").is_some()
        || items(&object["regions"]).first().is_some_and(has_places)
        || items(&object["cages"]).iter().any(|cage| has_places(&cage["cells"]));
    is_its_own && cells.peek().is_some() && cells.all(Value::is_object)
}

pub(super) fn read(puzzle: &Value) -> Result {
    let rows = items(&puzzle["cells"]);
    let regions: Vec<_> = items(&puzzle["regions"]).iter().map(places).collect::<Result<_>>()?;
    let frame = Frame::around(&regions, rows)?;
    let mut draft = Draft::new(frame.size)?;
    for (row, cells) in rows.iter().enumerate() {
        for (column, value) in items(cells).iter().map(|cell| &cell["value"]).enumerate() {
            match (frame.cell([row, column]), digit(value)) {
                _ if is_blank(value) => {}
                (Some(cell), Some(given)) => draft.givens[cell] = Some(given),
                _ => draft.drawings += 1,
            }
        }
    }
    let region_of = |cell| {
        regions.iter().position(|places| places.iter().any(|&it| frame.cell(it) == Some(cell)))
    };
    // Without any, the boxes are among the drawings, if there are boxes.
    draft.add_regions(draft.cells().map(region_of));
    read_cages(&mut draft, items(&puzzle["cages"]), &frame)?;
    let metadata = ["metadata", "metaData"].into_iter().filter_map(|key| puzzle[key].as_object());
    metadata.flatten().for_each(|(key, value)| read_metadata(&mut draft, key, value));
    // A shape of this class is invisible, and only positions the board.
    let is_seen = |shape: &&Value| text(&shape["class"]) != "board-position";
    draft.drawings += DRAWINGS.iter().flat_map(|key| items(&puzzle[key])).filter(is_seen).count();
    draft.finish()
}

fn read_cages(draft: &mut Draft, objects: &[Value], frame: &Frame) -> Result<()> {
    let mut cages = Vec::new();
    for cage in objects {
        let (places, value) = (places(&cage["cells"])?, &cage["value"]);
        let cells: Option<Vec<_>> = places.iter().map(|&place| frame.cell(place)).collect();
        let sum = number(&cage["sum"]).or(number(value));
        let may_repeat = cage.get("unique").is_some_and(|it| !is_set(it));
        if let Some((key, value)) = text(value).split_once(':') {
            read_metadata(draft, key, &value.into());
        } else if places.is_empty() || (is_set(&cage["hidden"]) && may_repeat && sum.is_none()) {
            // It neither shows nor says anything.
        } else if let Some(cells) = cells.filter(|cells| {
            !may_repeat && cells.len() <= frame.size && (sum.is_some() || is_blank(value))
        }) {
            // The app is told of the rows and columns of a padded board by hidden cages.
            let is_line = [Cell::row, Cell::column]
                .iter()
                .any(|line| cells.iter().all(|&cell| line(cell) == line(cells[0])));
            if !(is_line && is_set(&cage["hidden"]) && cells.len() == frame.size) {
                cages.push((cells, sum));
            }
        } else {
            draft.drawings += 1;
        }
    }
    draft.add_cages(cages);
    Ok(())
}

fn read_metadata(draft: &mut Draft, key: &str, value: &Value) {
    match key {
        "title" => draft.title = text(value).into(),
        "rules" => {
            let paragraphs = items(value).iter().chain([value]).map(text);
            paragraphs.for_each(|paragraph| draft.prose.extend([paragraph, "\n"]));
        }
        "solution" => draft.set_solution(text(value).chars().map(digit_of)),
        "antiknight" | "antiking" if is_set(value) || text(value) == "true" => {
            draft.rules.push(if key == "antiking" { Rule::AntiKing } else { Rule::AntiKnight });
        }
        _ => {}
    }
}

/// The rows and columns, from 0, in a list of them.
fn places(list: &Value) -> Result<Vec<[usize; 2]>> {
    let place = |it: &Value| match (number(&it[0]), number(&it[1])) {
        (Some(row), Some(column)) => Ok([row.into(), column.into()]),
        _ => {
            Err(VariantError::damaged(FORMAT, format!("{} is no cell", shortened(&it.to_string()))))
        }
    };
    items(list).iter().map(place).collect()
}

/// Where the grid lies on the board, which may have a margin for clues.
struct Frame {
    corner: [usize; 2],
    size: usize,
}

impl Frame {
    /// The square that the regions fill, or else the whole board.
    fn around(regions: &[Vec<[usize; 2]>], rows: &[Value]) -> Result<Self> {
        let board = [rows.len(), rows.first().map_or(0, |row| items(row).len())];
        let [(top, height), (left, width)] = [0, 1].map(|axis| {
            let lines = regions.iter().flatten().map(|place| place[axis]);
            let ends = lines.clone().min().zip(lines.max());
            ends.map_or((0, board[axis]), |(first, last)| (first, last - first + 1))
        });
        if height != width {
            return Err(VariantError::Unsupported("a grid that is not square"));
        }
        Ok(Self { corner: [top, left], size: height })
    }

    fn cell(&self, place: [usize; 2]) -> Option<Cell> {
        let number = |axis: usize| {
            let index = place[axis].checked_sub(self.corner[axis]).filter(|&it| it < self.size)?;
            u8::try_from(index + 1).ok()
        };
        Cell::new(number(0)?, number(1)?)
    }
}

/// The value of a text in the dialect of links: `{ce:[[{v:4},,]],ca:[{v:'title: A',hidden:t}]}`.
///
/// Keys and colours have no quotes, strings have single ones, and an empty slot is an empty object.
pub(super) fn expand(mut rest: &str) -> Option<Value> {
    let mut json = String::new();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '\'' | '"' => {
                let length = quoted_length(rest, first)?;
                let content = rest[1..length - 1].replace("\\'", "'").replace("\\\"", "\"");
                json.extend(["\"", &content.replace('"', "\\\"").replace('\n', "\\n"), "\""]);
                length
            }
            '{' | '}' | '[' | ']' | ',' | ':' => {
                let follows_gap = json.ends_with(',') || (first == ',' && json.ends_with('['));
                json += if follows_gap && matches!(first, ',' | ']') { "{}" } else { "" };
                json.push(first);
                1
            }
            _ => {
                let (word, after) = rest.split_at(rest.find(['}', ']', ',', ':'])?);
                let long_key = SHORT_KEYS.iter().find(|it| it.0 == word && after.starts_with(':'));
                json += &match word {
                    "t" | "true" if !after.starts_with(':') => "true".into(),
                    "f" | "false" if !after.starts_with(':') => "false".into(),
                    "null" => "null".into(),
                    _ => Value::from(long_key.map_or(word, |it| it.1)).to_string(),
                };
                word.len()
            }
        };
        rest = &rest[length..];
    }
    serde_json::from_str(&json).ok()
}

/// The length of the string that starts the text, with both of its quotes.
fn quoted_length(text: &str, quote: char) -> Option<usize> {
    let mut is_escaped = false;
    let is_end = |&(_, character): &(usize, char)| {
        let was_escaped = std::mem::replace(&mut is_escaped, false);
        is_escaped = character == '\\' && !was_escaped;
        character == quote && !was_escaped
    };
    text.char_indices().skip(1).find(is_end).map(|(at, _)| at + 1)
}
