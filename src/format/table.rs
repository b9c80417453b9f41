//! A table under a header that names its columns.
//!
//! Each row becomes a record, and is searched as an object of JSON is. The columns of single cells
//! become one list in it:
//!
//! ```text
//! id,r1c1,r1c2,…,r9c9,name
//! 7,5,3,…,9,Monday            {"id": 7, "name": "Monday", "puzzle": [5, 3, …, 9]}
//! ```
//!
//! Under a header such as `puzzle_id,row,col,value`, a row is only one clue of a puzzle.

use std::borrow::Cow;
use std::mem;

use super::characters::{count_digits, is_cell, plain};
use super::csv::{Splitter, split_fields};
use super::entry::Found;
use super::error::Problem;
use super::grid::{SIDE, clue_list, position_of};
use super::role::{COLUMN_KEYS, ROW_KEYS, Role, VALUE_KEYS, simplified};
use super::safe::FORMULA_SIGNS;
use super::text::{self, LONGEST_LINE, Text};
use super::tree::{NodeKind, Tree, find_value, read_code};
use super::word::SHORTEST_FRAGMENT;
use super::written::Written;
use super::{search, variant};
use crate::board::Cell;
use crate::step::message;

/// The most lines of one row: room for a framed puzzle and its solution. Past it, the quote that
/// opened a field was a stray one.
const MOST_LINES: usize = 64;

/// The most words in the name of a column. With more, the line is prose that has a comma in it.
const MOST_WORDS: usize = 5;

/// A header, and the row that is being read under it.
pub(super) struct Table {
    delimiter: char,
    splitter: Splitter,
    names: Vec<String>,
    roles: Vec<Option<Role>>,
    /// Whether it has a column for each cell.
    is_wide: bool,
    clues: Option<Clues>,
    /// The lines so far of a row that ends inside quotes.
    open_row: Vec<(u64, String)>,
    has_rows: bool,
    /// Whether no space follows a comma in the header, as one would in prose and in code.
    is_tight: bool,
}

impl Table {
    /// The table that this line is the header of, if it is one.
    pub(super) fn under(text: &str) -> Option<Self> {
        let count = |it: &char| text.matches(*it).count();
        let delimiter = ['|', ';', '\t', ','].into_iter().max_by_key(count)?;
        let may_be_header = count(&delimiter) > 0
            && text.len() <= LONGEST_LINE
            && text.split(delimiter).all(|name| count_digits(name) < SIDE);
        if !may_be_header || text::comment(text).is_some() || variant::text::starts(text) {
            return None;
        }
        let names: Vec<_> = split_fields(text, delimiter).into_iter().map(String::from).collect();
        let mut roles: Vec<_> = names.iter().map(|name| Role::of(name)).collect();
        // With one name and many empty fields, it is a title in a spreadsheet.
        let is_named = roles.iter().any(Option::is_some)
            && (names.len() == 2 && names[0].is_empty()
                || names.iter().filter(|name| !name.is_empty()).count() > 1)
            && !is_row_of_a_grid(&names);
        let values = names.iter().filter(|name| Written::of_value(name).is_some()).count();
        let is_wide = names.len() >= Cell::COUNT
            && 2 * values < names.len()
            && names.windows(2).all(|pair| pair[0] != pair[1]);
        let clues = Clues::under(&names);
        if !(is_named || is_wide || clues.is_some()) || !names.iter().all(|name| is_name(name)) {
            return None;
        }
        // pandas gives its index no name. Our own `index` is an id only if there is no other.
        let is_unnamed = simplified(&names[0]).is_empty() && delimiter != '|';
        let index = || names.iter().position(|name| name.eq_ignore_ascii_case("index"));
        let has_id = roles.iter().flatten().any(|role| role.is_id());
        if let Some(at) = is_unnamed.then_some(0).or_else(index).filter(|_| !has_id) {
            roles[at] = Role::of("id");
        }
        Some(Self {
            delimiter,
            splitter: Splitter::new(delimiter),
            names,
            roles,
            is_wide,
            clues,
            open_row: Vec::new(),
            has_rows: false,
            is_tight: !text.contains(", ") && !text.contains("; "),
        })
    }

    /// Whether a line that is no row shows that the header was prose or code after all.
    pub(super) fn is_disproved_by(&self, text: &str) -> bool {
        let is_filler = text.trim().is_empty() || text::comment(text).is_some();
        !self.has_rows && !is_filler && split_fields(text, self.delimiter).len() != self.names.len()
    }

    /// Takes a line, and gives its puzzles to `reader`. False if it is no part of a row.
    pub(super) fn push(&mut self, line: u64, text: &str, reader: &mut Text) -> bool {
        // No quote may swallow a puzzle, so a row has at most one line that is a puzzle by itself.
        let has_puzzle = |text: &str| text::read(0, text).iter().any(|it| it.position.is_ok());
        if self.open_row.len() == MOST_LINES
            || text.len() > LONGEST_LINE
            || (self.open_row.iter().any(|(_, text)| has_puzzle(text)) && has_puzzle(text))
        {
            self.close_row(reader);
        }
        if text.len() > LONGEST_LINE {
            return false;
        } else if self.open_row.is_empty()
            && let Ok(fields) = self.splitter.split(text)
        {
            return self.push_row(line, &fields, reader);
        }
        self.open_row.push((line, text.into()));
        let row = self.open_row.iter().map(|(_, text)| &**text).collect::<Vec<_>>().join("\n");
        if let Ok(fields) = self.splitter.split(&row) {
            if self.push_row(self.open_row[0].0, &fields, reader) {
                self.open_row.clear();
            }
            self.close_row(reader);
        }
        true
    }

    /// Gives out whatever is held back, since the table ends.
    pub(super) fn close(mut self, reader: &mut Text) {
        self.close_row(reader);
        self.clues.iter_mut().for_each(|clues| clues.close(reader));
    }

    /// Takes the lines of an open row one by one, since its quote was a stray one.
    fn close_row(&mut self, reader: &mut Text) {
        for (line, text) in mem::take(&mut self.open_row) {
            if !self.push_row(line, &split_fields(&text, self.delimiter), reader) {
                reader.push(line, &text);
            }
        }
    }

    /// Takes the fields of a line. False if they are no row.
    fn push_row(&mut self, line: u64, fields: &[Cow<'_, str>], reader: &mut Text) -> bool {
        let is_whole = fields.len() == self.names.len();
        // Markdown draws a rule under the header.
        if fields.iter().all(|field| field.chars().all(|it| "-: ".contains(it))) {
            return self.has_rows || self.delimiter == '|';
        } else if let Some(clues) = &mut self.clues {
            self.has_rows |= is_whole;
            return is_whole && clues.push(line, fields, reader);
        }
        let Some(found) = self.puzzles_of_row(line, fields) else { return false };
        self.has_rows = true;
        reader.push_record(found);
        true
    }

    fn puzzles_of_row(&self, line: u64, fields: &[Cow<'_, str>]) -> Option<Vec<Found>> {
        let is_whole = fields.len() == self.names.len();
        // A comment is a row only if it fits, and its sign is not in front of the puzzle.
        let is_comment = fields[0].starts_with('#') || fields[0].starts_with("//");
        if is_comment && (!is_whole || self.roles[0].is_some_and(Role::is_puzzle)) {
            return None;
        } else if self.is_wide && !is_whole {
            let (fields, columns) = (fields.len(), self.names.len());
            let problem = message!("input-field-count", fields, columns).into();
            return (fields > Cell::COUNT / 2).then(|| vec![Found::new(line, Err(problem))]);
        }
        let found = self.search(line, fields);
        let is_row = if found.iter().any(|it| it.is_sure) {
            // With a field too many or too few, only a puzzle in its own column makes it a row.
            let mut columns = self.roles.iter().zip(fields);
            let is_long = |field: &str| field.len() >= SHORTEST_FRAGMENT;
            is_whole || columns.any(|(role, it)| role.is_some_and(Role::is_puzzle) && is_long(it))
        } else {
            // With no puzzle it is damage, unless it is a note, another header or a row of a grid.
            let is_note =
                fields[1..].iter().all(|it| it.is_empty()) && !fields[0].chars().all(is_cell);
            let is_header =
                fields.iter().zip(&self.names).any(|(it, name)| it == name && !it.is_empty());
            let is_other = is_comment || is_note || is_header || is_row_of_a_grid(fields);
            is_whole && !found.is_empty() && (self.has_rows || self.is_tight) && !is_other
        };
        is_row.then_some(found)
    }

    /// The puzzles in the record of a row.
    fn search(&self, line: u64, fields: &[Cow<'_, str>]) -> Vec<Found> {
        let (mut tree, mut roles, mut cells) = (Tree::new(line), Vec::new(), Vec::new());
        let record = tree.open(NodeKind::Record, "", line);
        for (at, field) in fields.iter().enumerate() {
            let name = self.names.get(at).map_or("", String::as_str);
            let role = self.roles.get(at).copied().flatten();
            if self.is_wide && role.is_none() && name.ends_with(|it: char| it.is_ascii_digit()) {
                cells.push(field);
                continue;
            }
            let is_object = field.starts_with('{') && field.ends_with('}') && field.contains(':');
            if is_object && find_value(field) == Some(0) {
                _ = read_code(&mut tree, name, field, line);
            } else {
                // An apostrophe keeps a spreadsheet from taking a text for a formula.
                let formula = field.strip_prefix('\'').filter(|it| it.starts_with(FORMULA_SIGNS));
                tree.push_text(name, formula.unwrap_or(field), line);
            }
            roles.push(role);
        }
        // The solution may follow in 81 more columns.
        for (cells, key) in cells.chunks(Cell::COUNT).zip(["puzzle", "more"]) {
            let list = tree.open(NodeKind::List, key, line);
            cells.iter().for_each(|cell| tree.push_text("", cell, line));
            tree.close(list);
            roles.push(Role::of(key));
        }
        tree.close(record);
        search::in_row(tree.root(), &roles)
    }
}

/// Whether a field may be the name of a column, rather than a piece of prose or code.
fn is_name(field: &str) -> bool {
    field.split_whitespace().count() <= MOST_WORDS
        && !field.contains(['=', '{', '}'])
        && field.contains('(') == field.contains(')')
        && field.contains('[') == field.contains(']')
}

fn is_row_of_a_grid(fields: &[impl AsRef<str>]) -> bool {
    let cells = fields.iter().filter_map(|field| Written::of_value(field.as_ref()));
    cells.clone().count() >= SIDE && cells.filter(|&cell| cell != Written::EMPTY).count() > 1
}

/// The columns of a table with one clue a row, and the clues so far of one puzzle.
struct Clues {
    /// Those of the row, the column and the digit.
    columns: [usize; 3],
    /// The one that tells a puzzle from the next.
    id_column: Option<usize>,
    /// The first line of the puzzle, and its id.
    start: Option<(u64, String)>,
    clues: Vec<Vec<Written>>,
}

impl Clues {
    fn under(names: &[String]) -> Option<Self> {
        let column = |keys: &[&str]| names.iter().position(|it| keys.contains(&&*simplified(it)));
        let columns = [column(ROW_KEYS)?, column(COLUMN_KEYS)?, column(VALUE_KEYS)?];
        let id_column = column(&["puzzle", "puzzleid", "sudoku", "sudokuid", "grid", "gridid"]);
        Some(Self { columns, id_column, start: None, clues: Vec::new() })
    }

    /// Takes a row that has a field for each column. False if it has nothing of a clue.
    fn push(&mut self, line: u64, fields: &[Cow<'_, str>], reader: &mut Text) -> bool {
        let clue = self.columns.map(|at| Written::of_word(&plain(&fields[at])));
        if clue.iter().all(|it| it.is_stray() || *it == Written::EMPTY) {
            return false;
        }
        let id = self.id_column.map_or("", |at| &fields[at]);
        if self.start.as_ref().is_none_or(|(_, last)| last != id) {
            self.close(reader);
            self.start = Some((line, id.into()));
        }
        self.clues.extend((self.clues.len() <= Cell::COUNT).then(|| clue.into()));
        true
    }

    /// Gives out the puzzle of the clues so far.
    fn close(&mut self, reader: &mut Text) {
        let Some((line, _)) = self.start.take() else { return };
        let flaw = "it needs 17 to 81 clues, each in a cell of its own";
        let cells = clue_list(&mem::take(&mut self.clues));
        let cells = cells.ok_or_else(|| Problem::damaged("list of clues", flaw));
        reader.push_record(vec![Found::new(line, cells.and_then(|it| position_of(&it)))]);
    }
}
