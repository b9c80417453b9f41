//! Plain text, line by line: puzzles on one line and drawn grids, with prose in between.
//!
//! ```text
//!          ┌─► line: whole puzzles ─────────────────────┐
//! a line ──┼─► row: one row of cells ─► run: grids ─────┼─► sequence ─► entries
//!          └─► a title, a key, a comment or a move ─────┘
//! ```

mod cut;
mod keys;
mod line;
mod markup;
mod row;
mod run;
mod sequence;
mod title;

use keys::KeyedLine;
pub(super) use markup::comment;
use row::{Row, Shape};
use run::Run;
use sequence::{GameLine, Sequence};

use super::InputFormat;
use super::apps;
use super::characters::{count_digits, has_paired_cells, is_cell, plain};
use super::entry::Found;
use super::error::Problem;
use super::grid::SIDE;
use super::role::Role;
use super::word::{self, SHORTEST_PUZZLE, read_as_cells};
use super::written::Written;
use crate::board::Cell;
use crate::step::message;

/// The most bytes in a line. Its words and cells take many times as much.
pub(super) const LONGEST_LINE: usize = 1 << 20;

/// The entries of a text that is part of a document, and starts on this line of it.
pub(super) fn read(first_line: u64, text: &str) -> Vec<Found> {
    if text.len() <= LONGEST_LINE && !text.contains('\n') {
        return line::read(first_line, text);
    }
    if let Some(found) = apps::read_text(first_line, text) {
        return vec![found];
    }
    let mut reader = Text::default();
    (first_line..).zip(text.lines()).for_each(|(line, text)| reader.push(line, text));
    reader.close();
    reader.sequence.found
}

/// Finds the entries in lines of text.
#[derive(Default)]
pub(super) struct Text {
    run: Run,
    sequence: Sequence,
}

impl Text {
    pub(super) fn new(format: InputFormat) -> Self {
        Self { run: Run::default(), sequence: Sequence::new(format) }
    }

    /// The entries that are whole.
    pub(super) fn found(&mut self) -> &mut Vec<Found> {
        &mut self.sequence.found
    }

    /// The short cut for a line that is a puzzle and nothing else. False if it does not apply.
    #[inline]
    pub(super) fn push_if_bare(&mut self, line: u64, bytes: &[u8]) -> bool {
        let is_idle = self.run.is_empty() && self.sequence.is_idle();
        let Some(grid) = is_idle.then(|| word::bare_grid(bytes)).flatten() else { return false };
        self.sequence.push_bare(line, grid);
        true
    }

    pub(super) fn push(&mut self, line: u64, text: &str) {
        if text.len() > LONGEST_LINE {
            return self.push_problem(line, Problem::too_long("this line", LONGEST_LINE));
        }
        // Word processors have line breaks of their own.
        let breaks = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
        markup::strip(text).split(breaks).for_each(|part| self.push_part(line, part));
    }

    /// Takes puzzles that were found in some other way, and that a title or a key may be about.
    pub(super) fn push_puzzles(&mut self, puzzles: Vec<Found>) {
        self.end_run();
        puzzles.into_iter().for_each(|puzzle| self.sequence.push_line(puzzle));
    }

    /// Takes the puzzles of a record, which has all that there is to say about them.
    pub(super) fn push_record(&mut self, puzzles: Vec<Found>) {
        self.close();
        self.sequence.title.take();
        self.sequence.found.extend(puzzles);
    }

    pub(super) fn push_problem(&mut self, line: u64, problem: Problem) {
        self.push_record(vec![Found::new(line, Err(problem))]);
    }

    /// Takes note of the key that starts a text, if any. True if the rest is a variant's rules.
    pub(super) fn push_key(&mut self, text: &str) -> bool {
        let Some(keyed) = KeyedLine::of(text) else { return false };
        self.end_run();
        self.sequence.push_key(&keyed);
        keyed.variant().is_some()
    }

    /// Gives out whatever is held back, since something else follows, or nothing.
    pub(super) fn close(&mut self) {
        self.end_run();
        self.sequence.close();
    }

    fn push_part(&mut self, line: u64, text: &str) {
        let typed = &*plain(text);
        // Eight tabs are a row of empty cells.
        if typed.trim().is_empty() && typed.matches('\t').count() < SIDE - 1 {
            self.run.push_gap(&mut self.sequence);
            if self.run.is_empty() {
                self.sequence.title.blank_line();
            }
        } else if let Some(problem) = unreadable(text) {
            self.push_problem(line, problem);
        } else if let Some(comment) = markup::comment(text) {
            self.push_comment(comment);
        } else if let Some(text) = GameLine::of(typed) {
            self.end_run();
            self.sequence.push_game_line(line, text);
        } else if let Some(row) = self.long_row(line, typed) {
            self.run.push(row, &mut self.sequence);
        } else {
            self.push_key(typed);
            self.push_content(line, text, typed);
        }
    }

    /// Takes a line that has puzzles, a row or prose.
    fn push_content(&mut self, line: u64, text: &str, typed: &str) {
        let mut puzzles = line::read(line, text);
        // In a line of code, a long number is just a number.
        let is_code = || typed.contains(['=', '(', '*']) && !typed.contains("://");
        puzzles.retain(|found| found.is_sure || !is_code());
        if !puzzles.is_empty() {
            return self.push_puzzles(puzzles);
        }
        let is_count = line == 1 && count_digits(typed) == typed.trim().len();
        match row::shape(line, typed) {
            Shape::Rule => {
                self.run.push_gap(&mut self.sequence);
                let top = typed.trim_start();
                self.sequence.is_framed |=
                    self.run.is_empty() && (top.starts_with("*-") || top.starts_with(".-"));
            }
            _ if self.sequence.format == InputFormat::Line && !is_count => {
                let is_header = Role::of(typed).is_some();
                let damaged = Found::new(line, read_as_cells(typed.trim()));
                self.push_puzzles(Vec::from_iter((!is_header).then_some(damaged)));
            }
            Shape::Row(row) => self.run.push(row, &mut self.sequence),
            Shape::Prose => {
                self.end_run();
                self.sequence.end_game();
                if KeyedLine::of(typed).is_none_or(|keyed| keyed.is_title()) {
                    self.sequence.title.prose(text);
                }
            }
        }
    }

    /// A row that is long enough to be taken for a puzzle: the start of a wrapped line, or, in the
    /// format for pencil marks, nine cells of nine characters.
    fn long_row(&self, line: u64, typed: &str) -> Option<Row> {
        let text = typed.trim();
        let cells = match (self.sequence.format, text.len()) {
            (InputFormat::PencilMarks, Cell::COUNT) if count_digits(text) > 0 => {
                let cells = text.as_bytes().chunks(SIDE).map(Written::positional);
                cells.map(|marks| marks.map(Written::Marks)).collect::<Option<_>>()?
            }
            (InputFormat::Auto, SHORTEST_PUZZLE..Cell::COUNT) => {
                // In source code the parts are strings, joined by `+` or a backslash.
                let is_joined = text.ends_with(['+', '\\']) || text.starts_with(['"', '\'', '+']);
                let text = text.split(['"', '\'']).nth(1).filter(|_| is_joined).unwrap_or(text);
                let is_part = text.len() >= SHORTEST_PUZZLE
                    && text.chars().all(is_cell)
                    && !matches!(word::read(text), Some(Ok(_)) if self.run.is_empty());
                let is_rule = count_digits(text) == 0 && !text.bytes().all(|it| it == b'.');
                return (is_part && !is_rule)
                    .then(|| Row::new(line, text, Written::of_characters(text)));
            }
            _ => return None,
        };
        Some(Row::new(line, text, cells))
    }

    /// A comment inside a grid is a gap. Any other is a title.
    fn push_comment(&mut self, comment: &str) {
        if self.run.is_inside_a_grid() || !comment.contains(char::is_alphanumeric) {
            return self.run.push_gap(&mut self.sequence);
        }
        self.end_run();
        if KeyedLine::of(comment).is_some_and(|keyed| keyed.variant().is_some()) {
            self.push_key(comment.trim_start());
        }
        self.sequence.title.comment(comment);
    }

    fn end_run(&mut self) {
        self.run.end(&mut self.sequence);
    }
}

/// What a line is that stands for a puzzle, and would be misread or passed over as prose.
fn unreadable(text: &str) -> Option<Problem> {
    let start = text.trim_start();
    if start.starts_with("\\setrow") || start.starts_with("\\setcolumn") {
        Some(Problem::unsupported("part of a grid of LaTeX's logicpuzzle package"))
    } else if start.starts_with("SAVEFILE:") {
        Some(Problem::unsupported("a saved game of Solo"))
    } else if markup::is_spreadsheet_error(text) {
        Some(Problem::missing())
    } else {
        has_paired_cells(text).then(|| message!("input-mixed-encodings").into())
    }
}
