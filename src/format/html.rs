//! A web page as lines of text.
//!
//! Each row of a table becomes a line of CSV, and all other text stays as it is laid out. What the
//! page does not show, in scripts, attributes and hidden elements, is kept apart, since that is
//! where a page has its answer.
//!
//! ```text
//! <h2>Monday</h2>                       shown:  Monday
//! <table><tr><td>5<td>3<td>…            shown:  5,3,…
//! <script>a = "534678…"</script>        hidden: a = "534678…"
//! ```

use std::collections::HashSet;
use std::mem;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::csv::join_fields;
use super::entry::Found;
use super::search;
use super::solution::is_full;
use super::text::LONGEST_LINE;
use super::tree::{NodeKind, Tree};
use crate::board::Cell;
use crate::sort::CompactSort;
use crate::step::message;

/// Elements that end a line.
#[rustfmt::skip]
const BLOCKS: &[&str] = &[
    "html", "head", "body", "title", "div", "p", "br", "hr", "pre", "form", "center", "section",
    "article", "main", "ul", "ol", "li", "h1", "h2", "h3", "h4", "h5", "h6", "table", "caption",
    "script", "textarea", "blockquote",
];

/// Tables inside more tables than this are read as text.
const DEEPEST_TABLE: usize = 20;

/// Whether markup is a web page, by its first element or by a cell of a table.
pub(super) fn is_html(text: &str) -> bool {
    let mut names = text
        .split('<')
        .skip(1)
        .map(|tag| tag.split([' ', '>', '/', '\n', '\t']).next().unwrap_or(tag));
    let is_known = |name: &str| {
        let others = ["code", "input", "meta", "span", "tr", "tbody", "style", "link"];
        BLOCKS.iter().chain(&others).any(|it| name.eq_ignore_ascii_case(it))
    };
    let first = names.clone().find(|name| name.starts_with(char::is_alphabetic));
    first.is_some_and(is_known) || names.any(|name| name.eq_ignore_ascii_case("td"))
}

/// Takes whether the page hides a line, and its number and text.
type OnLine<'a> = &'a mut dyn FnMut(bool, u64, &str);

/// Calls `on_line` with each line of the page, and gives the puzzles in its attributes.
pub(super) fn read(first_line: u64, text: &str, on_line: OnLine<'_>) -> Vec<Found> {
    let mut emitter = DefaultEmitter::<usize>::new_with_span();
    emitter.naively_switch_states(true);
    let mut attributes = Tree::new(first_line);
    let record = attributes.open(NodeKind::Record, "", first_line);
    let mut layout =
        Layout { on_line, line: first_line, text: String::new(), tables: Vec::new(), hidden: None };
    let mut counted = 0;
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::StartTag(tag) => {
                let passed = text.as_bytes().get(counted..tag.span.start).unwrap_or_default();
                layout.line += memchr::memchr_iter(b'\n', passed).count() as u64;
                counted += passed.len();
                keep_attributes(&tag, layout.line, &mut attributes);
                layout.start(&tag);
            }
            Token::EndTag(tag) => layout.end(&String::from_utf8_lossy(&tag.name)),
            Token::String(text) => layout.push_text(&String::from_utf8_lossy(&text.value)),
            _ => {}
        }
    }
    while !layout.tables.is_empty() {
        layout.end("table");
    }
    layout.end_line();
    attributes.close(record);
    search::puzzles(attributes.root())
}

/// What a page hides counts if it is a whole puzzle that the page does not show,
/// or if there is nothing else. A hidden full grid is an answer, and never the puzzle.
pub(super) fn choose(mut shown: Vec<Found>, hidden: Vec<Found>) -> Vec<Found> {
    let givens = |found: &Found| Some(*found.position.as_ref().ok()?.givens());
    let is_answer = |found: &Found| found.position.as_ref().is_ok_and(is_full);
    let (answers, hidden): (Vec<_>, Vec<_>) = hidden.into_iter().partition(is_answer);
    let (puzzles, damaged): (Vec<_>, Vec<_>) =
        hidden.into_iter().partition(|it| it.position.is_ok());
    // A page that fills in its grid by a script has an empty table.
    shown.retain(|it| {
        puzzles.is_empty() || givens(it).is_none_or(|it| it.entries().next().is_some())
    });
    let mut known: HashSet<_> = shown.iter().map(givens).collect();
    shown.extend(puzzles.into_iter().filter(|puzzle| known.insert(givens(puzzle))));
    shown.compact_sort_by_key(|found| found.line);
    if shown.is_empty() {
        let only_answer = answers
            .first()
            .map(|it| Found::new(it.line, Err(message!("input-only-answer").into())));
        shown.extend(only_answer.or(damaged.into_iter().find(|it| it.is_sure)));
    }
    shown
}

fn attribute(tag: &StartTag<usize>, name: &str) -> Option<String> {
    Some(String::from_utf8_lossy(&tag.attributes.get(name.as_bytes())?.value).into())
}

/// Adds the attributes that are long enough for a puzzle. An input's value goes by its name.
fn keep_attributes(tag: &StartTag<usize>, line: u64, record: &mut Tree) {
    for (key, value) in tag.attributes.iter().filter(|(_, it)| it.value.len() >= Cell::COUNT / 2) {
        let key = String::from_utf8_lossy(key);
        let name =
            (key == "value").then(|| attribute(tag, "name").or(attribute(tag, "id"))).flatten();
        let key = name.as_deref().unwrap_or(key.trim_start_matches("data-"));
        record.push_text(key, &String::from_utf8_lossy(&value.value), line);
    }
}

/// A row of a table, and its line.
type TableRow = (u64, Vec<String>);

/// Lays the tokens of a page out in lines.
struct Layout<'a> {
    on_line: OnLine<'a>,
    /// The line of the source that the last start tag is on.
    line: u64,
    /// The text since the last line ended, outside any table.
    text: String,
    /// The open tables, the innermost last.
    tables: Vec<Vec<TableRow>>,
    /// The name of the open element that hides its content, and how many of that name are open.
    hidden: Option<(String, usize)>,
}

impl Layout<'_> {
    fn start(&mut self, tag: &StartTag<usize>) {
        let name = &*String::from_utf8_lossy(&tag.name);
        if name == "tr" {
            self.give_early_rows();
        }
        let style = attribute(tag, "style").unwrap_or_default().replace(' ', "");
        let is_hidden = ["script", "style", "template", "details"].contains(&name)
            || attribute(tag, "hidden").is_some()
            || style.contains("display:none")
            || (name == "input"
                && attribute(tag, "type").is_some_and(|it| it.eq_ignore_ascii_case("hidden")));
        let has_content = !["input", "br", "hr", "img", "meta", "link"].contains(&name);
        match &mut self.hidden {
            Some((open, depth)) => *depth += usize::from(open == name),
            None if is_hidden && has_content => {
                self.end_line();
                self.hidden = Some((name.into(), 1));
            }
            None => {}
        }
        let (line, depth) = (self.line, self.tables.len());
        match (name, self.tables.last_mut()) {
            ("table", _) if depth < DEEPEST_TABLE => {
                self.end_line();
                self.tables.push(Vec::new());
            }
            ("tr", Some(rows)) => rows.push((line, Vec::new())),
            ("td" | "th", Some(rows)) => match rows.last_mut() {
                // With so many cells, its line will be refused anyway.
                Some((_, cells)) if cells.len() > LONGEST_LINE + 1 => {}
                Some((_, cells)) => cells.push(String::new()),
                None => rows.push((line, vec![String::new()])),
            },
            ("input", table) if !is_hidden => {
                // Outside a table, each input is a cell by itself.
                let value = attribute(tag, "value").unwrap_or_default();
                let text = if table.is_some() { value } else { format!(" {value:0>1} ") };
                self.push_text(&text);
            }
            _ if BLOCKS.contains(&name) => self.push_break(),
            _ => {}
        }
    }

    fn end(&mut self, name: &str) {
        if let Some(rows) = self.tables.pop_if(|_| name == "table") {
            self.end_table(rows);
        } else if BLOCKS.contains(&name) {
            self.push_break();
        }
        if let Some((open, depth)) = &mut self.hidden {
            *depth -= usize::from(open == name);
            if *depth == 0 {
                self.end_line();
                self.hidden = None;
            }
        }
    }

    /// The text that what comes next is added to: that of the open cell, or of the page.
    fn open_text(&mut self) -> &mut String {
        // What a cell hides is no part of it, but a hidden table has cells like any other.
        let hides_table =
            |(name, _): &(String, usize)| ["table", "div", "details", "section"].contains(&&**name);
        let cell = self.tables.last_mut().and_then(|rows| rows.last_mut()?.1.last_mut());
        cell.filter(|_| self.hidden.as_ref().is_none_or(hides_table)).unwrap_or(&mut self.text)
    }

    fn push_text(&mut self, text: &str) {
        if self.hidden.as_ref().is_none_or(|(name, _)| name != "style") {
            self.open_text().push_str(text);
        }
    }

    fn push_break(&mut self) {
        if self.tables.is_empty() { self.end_line() } else { self.open_text().push('\n') }
    }

    /// Gives out the text of the page so far. Line ends next to a tag only lay out the source.
    fn end_line(&mut self) {
        let text = mem::take(&mut self.text);
        let text = if text.trim().is_empty() { "" } else { text.trim_matches('\n') };
        self.give(self.line, text);
    }

    fn give(&mut self, line: u64, text: &str) {
        let is_hidden = self.hidden.is_some();
        (line..).zip(text.lines()).for_each(|(line, text)| (self.on_line)(is_hidden, line, text));
    }

    /// Only a table of three rows is needed whole. A longer one is given out as it comes.
    fn give_early_rows(&mut self) {
        while let Some(rows) = self.tables.last_mut().filter(|rows| rows.len() > 3) {
            let (line, cells) = rows.remove(0);
            self.give(line, &join_fields(cells.iter()));
        }
    }

    fn end_table(&mut self, rows: Vec<TableRow>) {
        let rows = unboxed(&rows).unwrap_or(rows);
        let is_box = rows.len() == 3 && rows.iter().all(|(_, cells)| cells.len() == 3);
        if is_box && !self.tables.is_empty() {
            let cells: Vec<_> =
                rows.iter().flat_map(|(_, cells)| cells).map(|it| it.trim()).collect();
            return self.push_text(&cells.join(BETWEEN_CELLS));
        }
        for (line, cells) in &rows {
            self.give(*line, &join_fields(cells.iter()));
        }
        // A blank line parts it from the next table.
        self.give(self.line, "\n");
    }
}

/// What parts the cells of a 3×3 table, which is kept as the text of the cell that it stands in.
const BETWEEN_CELLS: &str = "\u{1f}";

/// The nine rows of a 3×3 table that has a 3×3 table, a box, in each cell.
fn unboxed(bands: &[TableRow]) -> Option<Vec<TableRow>> {
    let mut rows = Vec::new();
    for (line, boxes) in bands {
        let boxes: Vec<Vec<_>> = boxes.iter().map(|it| it.split(BETWEEN_CELLS).collect()).collect();
        if bands.len() != 3 || boxes.len() != 3 || boxes.iter().any(|cells| cells.len() != 9) {
            return None;
        }
        let row = |row: usize| boxes.iter().flat_map(move |cells| &cells[3 * row..][..3]);
        rows.extend((0..3).map(|at| (*line, row(at).map(|&cell| cell.to_owned()).collect())));
    }
    Some(rows)
}
