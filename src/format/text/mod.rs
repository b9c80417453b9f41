//! Plain text: puzzles on one line, tables of them, and drawn grids, with prose in between.
//!
//! Each line goes down [`RECOGNISERS`] until one knows its [`LineKind`]. What takes several lines is
//! held back by one of four small machines, which see a line in this order:
//!
//! | Machine | Holds |
//! |---|---|
//! | [`OpenRow`] | a row of a table, until its quotes close |
//! | [`Wrapped`] | the start of a line of 81 characters |
//! | [`Flat`] | the start of a list of 81 values |
//! | [`Grids`] | rows, until they make a grid; a grid, while a saved game may follow |

mod block;
mod braces;
mod cells;
mod context;
mod csv;
mod flat;
mod game;
mod grids;
mod kind;
mod line;
mod markup;
mod quoted;
mod row;
mod shape;
mod spread;
mod table;
mod title;
mod unsupported;
mod value;
mod word;
mod wrapped;

use context::Context;
use flat::Flat;
use grids::Grids;
use kind::{Line, LineKind};
use quoted::OpenRow;
use table::Table;
pub(super) use value::Prospect;
pub(super) use word::read_as_cells;
use wrapped::Wrapped;

use super::InputFormat;
use super::characters::plain;
use super::entry::{Finds, Found};
use super::error::Cause;
use super::names::Names;
use super::variant;

const LONGEST_LINE: usize = 1 << 20;

/// What may know a line, in the order in which they are asked. If none does, it is prose.
const RECOGNISERS: [fn(&Line<'_>) -> Option<LineKind>; 16] = [
    markup::gap,
    markup::spreadsheet_error,
    // Before comments, since the first field of a row may start with `#`.
    table_row,
    markup::comment,
    game::heading,
    game::player_move,
    unsupported::line,
    shape::marks_row,
    braces::line,
    // Before whole puzzles, which would call these lines damaged.
    flat::start,
    wrapped::start,
    line::puzzles,
    table_header,
    shape::rule_or_count,
    shape::forced_line,
    shape::row,
];

fn table_row(line: &Line<'_>) -> Option<LineKind> {
    let found = line.table?.read(line.number, line.text, line::read);
    (!found.is_empty()).then_some(LineKind::Puzzles(found))
}

fn table_header(line: &Line<'_>) -> Option<LineKind> {
    Table::from_header(line.text).filter(|_| shape::may_be_header(line)).map(LineKind::Header)
}

/// The entries of a text that is part of a document, and starts on this line of it.
pub(super) fn parse(first_line: u64, text: &str) -> Vec<Found> {
    if variant::text::starts(text.lines().next().unwrap_or_default()) {
        return vec![read_own(first_line, text)];
    }
    let (mut parser, mut found) = (Text::default(), Vec::new());
    for (line, text) in (first_line..).zip(text.lines()) {
        if !parser.push_if_bare(line, text.as_bytes(), &mut found) {
            parser.push(line, text, &mut found);
        }
    }
    parser.close(&mut found);
    found
}

/// The puzzle of a text in our own form, named by the comment on its first line.
pub(super) fn read_own(line: u64, text: &str) -> Found {
    let comment = text.lines().next().and_then(|it| it.split_once('#')).unwrap_or_default().1;
    Found::decoded(line, variant::text::read(text), Names::from_comment(comment))
}

/// What is in one value of a document.
pub(super) fn read_value(line: u64, text: &str, prospect: Prospect) -> Finds {
    value::read(line, text, prospect, parse)
}

/// Finds the entries in lines of text.
#[derive(Default)]
pub(super) struct Text {
    context: Context,
    open_row: Option<OpenRow>,
    wrapped: Option<Wrapped>,
    flat: Option<Flat>,
    grids: Grids,
}

impl Text {
    pub(super) fn new(format: InputFormat) -> Self {
        Self { context: Context::new(format), ..Self::default() }
    }

    /// The short cut for a line that is a puzzle and nothing else. False if it does not apply.
    #[inline]
    pub(super) fn push_if_bare(&mut self, line: u64, bytes: &[u8], found: &mut Vec<Found>) -> bool {
        let is_idle = self.open_row.is_none()
            && self.wrapped.is_none()
            && self.flat.is_none()
            && self.grids.is_idle()
            && self.context.takes_bare_lines();
        let Some(grid) = is_idle.then(|| word::bare_grid(bytes)).flatten() else { return false };
        self.context.give_bare(line, grid, found);
        true
    }

    /// Whether the line is part of a table, whatever else it may look like.
    pub(super) fn is_in_table(&self, text: &str) -> bool {
        self.open_row.is_some() || self.context.table.as_ref().is_some_and(|it| it.is_row(text))
    }

    pub(super) fn push(&mut self, line: u64, text: &str, found: &mut Vec<Found>) {
        if text.len() > LONGEST_LINE {
            self.close(found);
            found.push(Found::new(line, Err(Cause::too_long("this line", LONGEST_LINE))));
        } else if let Some(row) = self.open_row.take() {
            self.continue_row(row, line, text, found);
        } else if self.context.table.as_ref().is_some_and(|table| table.ends_in_quotes(text)) {
            self.open_row = Some(OpenRow::new(line, text));
        } else {
            self.push_line(line, text, found);
        }
    }

    /// Gives out whatever is held back, since something else follows, or nothing.
    pub(super) fn close(&mut self, found: &mut Vec<Found>) {
        if let Some(row) = self.open_row.take() {
            self.push_singly(&row, found);
        }
        self.close_flat(found);
        self.close_wrapped(found);
        self.grids.close(&mut self.context, found);
    }

    /// Adds a line to a row of the table, and reads the row if its quotes are then closed.
    fn continue_row(&mut self, mut row: OpenRow, line: u64, text: &str, found: &mut Vec<Found>) {
        if !row.extend(text) {
            self.push_singly(&row, found);
            return self.push(line, text, found);
        }
        let Some(table) = self.context.table.as_ref().filter(|it| !it.ends_in_quotes(&row.text))
        else {
            self.open_row = Some(row);
            return;
        };
        let read_field = |line, text: &str| {
            if text.contains('\n') { parse(line, text) } else { line::read(line, text) }
        };
        let puzzles = table.read(row.line, &row.text, read_field);
        if puzzles.is_empty() || (row.has_puzzle && puzzles.iter().all(|it| it.position.is_err())) {
            return self.push_singly(&row, found);
        }
        self.close(found);
        self.take(LineKind::Puzzles(puzzles), found);
    }

    /// Takes the lines one by one, since the quote that opened them was a stray one.
    fn push_singly(&mut self, row: &OpenRow, found: &mut Vec<Found>) {
        let lines = (row.line..).zip(row.text.split('\n'));
        lines.for_each(|(line, text)| self.push_line(line, text, found));
    }

    fn push_line(&mut self, line: u64, text: &str, found: &mut Vec<Found>) {
        // Word processors have line breaks of their own.
        let breaks = ['\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
        for part in markup::strip(text).split(breaks) {
            if !self.continue_wrapped(part, found) && !self.continue_flat(line, part, found) {
                self.recognise(line, part, self.grids.is_between_grids(), found);
            }
        }
    }

    fn recognise(&mut self, number: u64, text: &str, may_start_list: bool, found: &mut Vec<Found>) {
        let (format, table) = (self.context.format, self.context.table.as_ref());
        let line = Line { number, text, typed: &plain(text), format, table, may_start_list };
        let kind = RECOGNISERS.iter().find_map(|recognise| recognise(&line));
        match kind {
            Some(LineKind::FlatStart(values)) => self.flat = Some(Flat::new(number, text, values)),
            kind => self.take(kind.unwrap_or_else(|| LineKind::Prose(text.into())), found),
        }
    }

    fn take(&mut self, kind: LineKind, found: &mut Vec<Found>) {
        let Self { context, grids, .. } = self;
        if kind.ends_a_grid() {
            grids.close(context, found);
        }
        match kind {
            LineKind::Gap => grids.gap(context),
            LineKind::Comment(comment) => grids.comment(&comment, context, found),
            LineKind::Heading(section) => grids.open_section(section, context, found),
            LineKind::Move(line, action) => grids.play(line, action, context, found),
            LineKind::Frame => grids.open_frame(),
            LineKind::Row(row) => grids.push(row, context, found),
            LineKind::Header(table) => context.start_table(table),
            LineKind::Puzzles(puzzles) => {
                puzzles.into_iter().for_each(|it| context.give_line(it, found))
            }
            LineKind::WrappedStart(line, cells) => self.wrapped = Some(Wrapped::new(line, cells)),
            LineKind::Prose(text) => context.title.prose(&text),
            LineKind::FlatStart(_) | LineKind::Decoration => {}
        }
    }

    /// Joins the line to a wrapped puzzle. False if it is not the rest of one.
    fn continue_wrapped(&mut self, text: &str, found: &mut Vec<Found>) -> bool {
        let Some(wrapped) = &mut self.wrapped else { return false };
        let fits = wrapped.extend(plain(text).trim());
        if !fits || wrapped.is_whole() {
            self.close_wrapped(found);
        }
        fits
    }

    fn close_wrapped(&mut self, found: &mut Vec<Found>) {
        if let Some(wrapped) = self.wrapped.take() {
            self.context.give_line(wrapped.into_puzzle(), found);
        }
    }

    /// Joins the line to a list of values. False if it is not the rest of one.
    fn continue_flat(&mut self, line: u64, text: &str, found: &mut Vec<Found>) -> bool {
        let Some(flat) = &mut self.flat else { return false };
        let fits = flat.extend(line, text);
        if !fits || flat.is_full() {
            self.close_flat(found);
        }
        fits
    }

    /// Gives out the list if it is a puzzle, and else reads its lines as if it had never started.
    fn close_flat(&mut self, found: &mut Vec<Found>) {
        match self.flat.take().map(Flat::into_puzzle) {
            Some(Ok(puzzle)) => self.take(LineKind::Puzzles(vec![puzzle]), found),
            Some(Err(lines)) => {
                for (line, text) in lines {
                    self.close_wrapped(found);
                    self.recognise(line, &text, false, found);
                }
                self.close_wrapped(found);
            }
            None => {}
        }
    }
}
