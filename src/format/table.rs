//! A table under a header that names its columns. Each row becomes a record, and is searched as an
//! object of JSON is.

use std::borrow::Cow;

use super::InputFormat;
use super::characters::{count_digits, is_cell};
use super::clues::Clues;
use super::csv::{ends_in_quotes, split_fields};
use super::entry::Found;
use super::error::Problem;
use super::grid::SIDE;
use super::role::{Role, simplified};
use super::safe::FORMULA_SIGNS;
use super::search;
use super::text::{self, Text};
use super::tree::{NodeKind, Tree, find_value, read_code};
use super::variant;
use super::word::SHORTEST_FRAGMENT;
use super::written::Written;
use crate::board::Cell;

/// The most lines of one row: room for a framed puzzle and its solution. Past it, the quote that
/// opened a field was a stray one.
const MOST_LINES: usize = 64;

/// The most words in the name of a column. With more, the line is prose that has a comma in it.
const MOST_WORDS: usize = 5;

/// How the rows hold their puzzles.
enum Layout {
    /// Each in one field.
    Fields,
    /// Each in 81 fields, in the columns that have no role.
    Cells,
    /// One clue a row.
    Clues(Clues),
}

/// A header, and the row that is being read under it.
pub(super) struct Table {
    delimiter: char,
    names: Vec<String>,
    roles: Vec<Option<Role>>,
    layout: Layout,
    /// The lines so far of a row that ends inside quotes.
    open_row: Vec<(u64, String)>,

    has_rows: bool,
    /// Whether no space follows a comma in the header, as one would in prose and in code.
    is_tight: bool,
    tree: Tree,
}

impl Table {
    /// The table that this line is the header of, if it is one.
    pub(super) fn under(text: &str, format: InputFormat) -> Option<Self> {
        let is_short = text.len() <= text::LONGEST_LINE && format != InputFormat::Json;
        let count = |it: &char| text.matches(*it).count();
        let delimiter = ['|', ';', '\t', ',']
            .into_iter()
            .max_by_key(count)
            .filter(|it| is_short && count(it) > 0)?;
        let names: Vec<_> = split_fields(text, delimiter).map(Cow::into_owned).collect();
        let is_name = |name: &String| {
            count_digits(name) < SIDE
                && name.split_whitespace().count() <= MOST_WORDS
                && !name.contains(['=', '{', '}'])
                && name.contains('(') == name.contains(')')
                && name.contains('[') == name.contains(']')
        };
        if !names.iter().all(is_name)
            || text::comment(text).is_some()
            || variant::text::starts(text)
        {
            return None;
        }
        let mut roles: Vec<_> = names.iter().map(|name| Role::of(name)).collect();
        // With one name and many empty fields, it is a title in a spreadsheet.
        let is_named = roles.iter().any(Option::is_some)
            && (names.len() == 2 && names[0].is_empty()
                || names.iter().filter(|name| !name.is_empty()).count() > 1);
        let is_wide = names.len() >= Cell::COUNT
            && names.iter().filter(|name| Written::of_value(name).is_none()).count()
                > names.len() / 2
            && !names[..names.len() - 1]
                .iter()
                .enumerate()
                .any(|(at, name)| *name == names[at + 1]);
        let layout = match Clues::under(&names) {
            Some(clues) => Layout::Clues(clues),
            None if is_wide => Layout::Cells,
            None => (is_named && !is_row_of_a_grid(&names)).then_some(Layout::Fields)?,
        };
        // pandas gives its index no name. Our own `index` is an id only if there is no other.
        let index = names.iter().position(|name| name.eq_ignore_ascii_case("index"));
        let index =
            if simplified(&names[0]).is_empty() && delimiter != '|' { Some(0) } else { index };
        if let Some(at) = index.filter(|_| !roles.iter().flatten().any(|role| role.is_id())) {
            roles[at] = Role::of("id");
        }
        let (open_row, tree) = (Vec::new(), Tree::new(0));
        Some(Self {
            delimiter,
            names,
            roles,
            layout,
            open_row,
            has_rows: false,
            is_tight: !text.contains(", ") && !text.contains("; "),
            tree,
        })
    }

    /// Whether a line that is no row shows that the header was prose or code after all.
    pub(super) fn is_disproved_by(&self, text: &str) -> bool {
        let is_filler = text.trim().is_empty() || text::comment(text).is_some();
        !self.has_rows
            && !is_filler
            && split_fields(text, self.delimiter).count() != self.names.len()
    }

    /// Takes a line, and gives its puzzles to `reader`. False if it is no part of a row.
    pub(super) fn push(&mut self, line: u64, text: &str, reader: &mut Text) -> bool {
        // No quote may swallow a puzzle, so a row has at most one line that is a puzzle by itself.
        let has_puzzle = |text: &str| text::read(0, text).iter().any(|it| it.position.is_ok());
        if self.open_row.len() == MOST_LINES
            || (self.open_row.iter().any(|(_, text)| has_puzzle(text)) && has_puzzle(text))
        {
            self.close_row(reader);
        }
        if self.open_row.is_empty() && !ends_in_quotes(text, self.delimiter) {
            return text.len() <= text::LONGEST_LINE && self.push_row(line, text, reader);
        }
        self.open_row.push((line, text.into()));
        let row = self.open_row.iter().map(|(_, text)| &**text).collect::<Vec<_>>().join("\n");
        if !ends_in_quotes(&row, self.delimiter) {
            if self.push_row(self.open_row[0].0, &row, reader) {
                self.open_row.clear();
            }
            self.close_row(reader);
        }
        true
    }

    /// Gives out whatever is held back, since the table ends.
    pub(super) fn close(&mut self, reader: &mut Text) {
        self.close_row(reader);
        if let Layout::Clues(clues) = &mut self.layout {
            clues.close(reader);
        }
    }

    /// Takes the lines of an open row one by one, since its quote was a stray one.
    fn close_row(&mut self, reader: &mut Text) {
        for (line, text) in std::mem::take(&mut self.open_row) {
            if text.len() > text::LONGEST_LINE || !self.push_row(line, &text, reader) {
                reader.push(line, &text);
            }
        }
    }

    fn push_row(&mut self, line: u64, text: &str, reader: &mut Text) -> bool {
        let fields: Vec<_> = split_fields(text, self.delimiter).collect();
        let is_whole = fields.len() == self.names.len();
        // A comment is a row only if it fits, and its sign is not in front of the puzzle.
        let is_comment = text.trim_start().starts_with('#') || text.trim_start().starts_with("//");
        if is_comment
            && !matches!(self.layout, Layout::Clues(_))
            && (!is_whole || self.roles[0].is_some_and(Role::is_puzzle))
        {
            return false;
        }
        // Markdown draws a rule under the header.
        if text.chars().all(|it| it == self.delimiter || " -:\"".contains(it)) {
            return self.has_rows || self.delimiter == '|';
        }
        let found = match self.layout {
            Layout::Clues(ref mut clues) => {
                self.has_rows |= is_whole;
                return is_whole && clues.push(line, &fields, reader);
            }

            Layout::Cells if is_whole => self.search(line, &fields),
            Layout::Cells if fields.len() > Cell::COUNT / 2 => {
                let problem =
                    Problem::FieldCount { fields: fields.len(), columns: self.names.len() };
                vec![Found::new(line, Err(problem))]
            }
            Layout::Cells => return false,
            Layout::Fields => self.search(line, &fields),
        };
        // A row with no puzzle is damage, unless it is a note, another header or a row of a grid.
        let is_damage = || {
            let is_note =
                fields[1..].iter().all(|it| it.is_empty()) && !fields[0].chars().all(is_cell);
            let is_header =
                fields.iter().zip(&self.names).any(|(it, name)| it == name && !it.is_empty());
            is_whole
                && (self.has_rows || self.is_tight)
                && !(is_comment || is_note || is_header || is_row_of_a_grid(&fields))
        };
        // With a field too many or too few, only a puzzle in its own column shows that it is a row.
        let is_in_place = || {
            let mut columns = self.roles.iter().zip(&fields);
            is_whole
                || matches!(self.layout, Layout::Cells)
                || columns.any(|(role, it)| {
                    role.is_some_and(Role::is_puzzle) && it.len() >= SHORTEST_FRAGMENT
                })
        };
        let is_row = if found.iter().any(|it| it.is_sure) {
            is_in_place()
        } else {
            !found.is_empty() && is_damage()
        };
        if is_row {
            self.has_rows = true;
            reader.push_record(found);
        }
        is_row
    }

    /// The puzzles in the record of a row.
    fn search(&mut self, line: u64, fields: &[Cow<'_, str>]) -> Vec<Found> {
        let (tree, mut roles) = (&mut self.tree, Vec::with_capacity(fields.len()));
        tree.reset(line);
        let record = tree.open(NodeKind::Record, "", line);
        let is_cell = |at: usize| {
            let is_numbered = |name: &String| name.ends_with(|it: char| it.is_ascii_digit());
            matches!(self.layout, Layout::Cells)
                && self.roles[at].is_none()
                && is_numbered(&self.names[at])
        };
        for (at, field) in fields.iter().enumerate().filter(|&(at, _)| !is_cell(at)) {
            let name = self.names.get(at).map_or("", String::as_str);
            // An apostrophe keeps a spreadsheet from taking a text for a formula.
            let field = field
                .strip_prefix('\'')
                .filter(|it| it.starts_with(FORMULA_SIGNS))
                .unwrap_or(field);
            if field.starts_with('{')
                && field.ends_with('}')
                && field.contains(':')
                && find_value(field) == Some(0)
            {
                _ = read_code(tree, name, field, line);
            } else {
                tree.push_text(name, field, line);
            }
            roles.push(self.roles.get(at).copied().flatten());
        }
        let cells: Vec<_> = (0..fields.len()).filter(|&at| is_cell(at)).collect();
        // The solution may follow in 81 more columns.
        for (columns, key) in cells.chunks(Cell::COUNT).zip(["puzzle", "more"]) {
            let list = tree.open(NodeKind::List, key, line);
            columns.iter().for_each(|&at| tree.push_text("", &fields[at], line));
            tree.close(list);
            roles.push(Role::of(key));
        }
        tree.close(record);
        search::in_row(tree.root(), &roles)
    }
}

fn is_row_of_a_grid(fields: &[impl AsRef<str>]) -> bool {
    let cells = fields.iter().filter_map(|field| Written::of_value(field.as_ref()));
    cells.clone().count() >= SIDE && cells.filter(|&cell| cell != Written::EMPTY).count() > 1
}
