//! What cannot be read line by line: a value in brackets, markup, or a variant in our text form.
//!
//! Its lines are gathered until it ends, and then it is read whole.
//!
//! ```text
//! grid = [[5, 3, 0, …],     a bracket with a cell after it opens a value
//!         [6, 0, 0, …]]     the value closes, and its tree is searched
//! ```
//!
//! If a value has no puzzle, its lines are plain text after all: `[5, 3, 0, …]` may be one row of a
//! grid whose other rows follow.

use super::entry::Found;
use super::error::Problem;
use super::text::{self, LONGEST_LINE, Text};
use super::tree::{NodeKind, TEXT_KEY, Tree, closing_bracket, find_value, read_code, read_xml};
use super::{InputFormat, apps, html, search, variant};
use crate::board::{Cell, Grid};

/// The most bytes in a document. It is held whole, and its tree takes several times as much.
pub(super) const LONGEST_DOCUMENT: usize = 64 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// A value that starts its line, as JSON does. If it `is_strict`, anything else is damage.
    Json {
        is_strict: bool,
    },
    /// A value in a script or in prose.
    Code,
    /// It runs to the end of the input.
    Markup {
        may_be_html: bool,
    },
    Variant,
}

/// The lines so far of a document.
pub(super) struct Document {
    kind: Kind,
    first_line: u64,
    /// Gone once it is over the limit.
    text: Option<String>,
    /// How many brackets are open.
    depth: usize,
}

impl Document {
    fn new(kind: Kind, first_line: u64) -> Self {
        Self { kind, first_line, text: Some(String::new()), depth: 0 }
    }

    /// The markup that starts with this line: a tag at the start of the input or, once that
    /// `has_begun`, a table of HTML, as in Markdown.
    pub(super) fn of_markup(
        line: u64,
        text: &str,
        format: InputFormat,
        has_begun: bool,
    ) -> Option<Self> {
        let tag = text.trim_start().strip_prefix('<').unwrap_or_default();
        let starts = match (format, has_begun) {
            (InputFormat::Xml, false) => !text.trim().is_empty(),
            (InputFormat::Auto, false) => {
                tag.starts_with(|it: char| it.is_alphabetic() || it == '!')
                    || tag.starts_with("?xml")
            }
            (InputFormat::Auto, true) => {
                tag.get(..5).is_some_and(|it| it.eq_ignore_ascii_case("table"))
            }
            _ => false,
        };
        starts.then(|| Self::new(Kind::Markup { may_be_html: format == InputFormat::Auto }, line))
    }

    /// The variant of several lines that starts with this one.
    pub(super) fn of_variant(line: u64, text: &str) -> Option<Self> {
        let starts = variant::text::starts(text) && variant::text::continues(text, "");
        starts.then(|| Self::new(Kind::Variant, line))
    }

    /// The value that starts in this line.
    pub(super) fn of_value(line: u64, text: &str, format: InputFormat) -> Option<Self> {
        let kind = match format {
            InputFormat::Json if !text.trim().is_empty() => Kind::Json { is_strict: true },
            InputFormat::Auto => {
                let (before, value) = text.split_at(find_value(text)?);
                if text::comment(text).is_some() || variant::text::starts(text) {
                    return None;
                }
                let is_json = before.trim().is_empty() && !value.starts_with('(');
                if is_json { Kind::Json { is_strict: false } } else { Kind::Code }
            }
            _ => return None,
        };
        Some(Self::new(kind, line))
    }

    /// Whether this line is no part of it. A value that was cut short must not swallow what follows.
    pub(super) fn ends_before(&self, line: &str) -> bool {
        let so_far = self.text.as_deref().unwrap_or_default();
        // JSON cannot take such a line for a number.
        let is_bare_puzzle = || {
            (line.starts_with('0') || line.matches('.').count() > 1) && line.parse::<Grid>().is_ok()
        };
        match self.kind {
            Kind::Json { is_strict } => {
                let is_next_record = line.starts_with("{\"")
                    && so_far.starts_with("{\"")
                    && !so_far.trim_end().ends_with(['[', ',']);
                is_next_record || (!is_strict && is_bare_puzzle())
            }
            Kind::Code => {
                let is_after_clues = self.depth == 0 && !line.trim_start().starts_with('(');
                is_after_clues || so_far.len() > LONGEST_LINE || is_bare_puzzle()
            }
            Kind::Variant => so_far.len() > LONGEST_LINE || !variant::text::continues(so_far, line),
            Kind::Markup { .. } => false,
        }
    }

    /// Adds a line. True if the document is then whole.
    pub(super) fn push(&mut self, line: &str, reader: &mut Text) -> bool {
        if self.text.take_if(|text| text.len() + line.len() > LONGEST_DOCUMENT).is_some() {
            let problem = Problem::too_long("this document", LONGEST_DOCUMENT);
            reader.push_problem(self.first_line, problem);
        }
        if let Some(text) = &mut self.text {
            text.reserve(line.len() + 1);
            text.extend([line, "\n"]);
        }
        // SQL lists its clues without brackets round them all: `(1, 2, 5),`.
        let is_clue = |last: &str| last.ends_with("),") && last.matches(',').count() == 3;
        match self.kind {
            Kind::Json { .. } => self.closes(line),
            Kind::Code => {
                self.closes(line) && !line.trim_end().rsplit('(').next().is_some_and(is_clue)
            }
            Kind::Markup { .. } | Kind::Variant => false,
        }
    }

    /// Follows the brackets of a line, and says whether all are closed after it.
    fn closes(&mut self, mut line: &str) -> bool {
        while let Some(start) = if self.depth == 0 { find_value(line) } else { Some(0) } {
            let Some(end) = closing_bracket(&line[start..], &mut self.depth) else { break };
            line = &line[start + end..];
        }
        self.depth == 0
    }

    /// Its first line and its text, if it is a web page. That is laid out in lines, and read again.
    pub(super) fn as_page(&self) -> Option<(u64, &str)> {
        let is_page =
            |text: &&str| self.kind == Kind::Markup { may_be_html: true } && html::is_html(text);
        Some((self.first_line, self.text.as_deref().filter(is_page)?))
    }

    /// Reads what is gathered, whole or not, and gives its puzzles to `reader`.
    pub(super) fn read(self, reader: &mut Text) {
        let (line, Some(text)) = (self.first_line, &self.text) else { return };
        let has_keys = || text.contains("\":") || text.contains("\" :");
        let found = match self.kind {
            Kind::Variant => Vec::from_iter(apps::read_text(line, text)),
            Kind::Markup { .. } => in_xml(line, text),
            Kind::Json { is_strict } if is_strict || has_keys() => in_json(line, text, is_strict),
            Kind::Code if reader.push_key(text) => return,
            Kind::Json { .. } | Kind::Code => return read_literal(line, text, reader),
        };
        reader.push_record(found);
    }
}

fn in_xml(first_line: u64, text: &str) -> Vec<Found> {
    match read_xml(first_line, text.trim_end()) {
        Ok(tree) => search::puzzles(tree.root()),
        // One wrong tag should not cost a whole collection.
        Err((line, problem @ Problem::Damaged { .. })) => {
            let salvaged = text::read(first_line, text).into_iter();
            let salvaged = salvaged.map(|found| Found { names: None, ..found });
            salvaged.chain([Found::new(line, Err(problem))]).collect()
        }
        Err((line, problem)) => vec![Found::new(line, Err(problem))],
    }
}

fn in_json(first_line: u64, text: &str, is_strict: bool) -> Vec<Found> {
    let (mut found, is_closed) = match in_values(first_line, text) {
        Ok(outcome) => outcome,
        Err(problem) => return vec![Found::new(first_line, Err(problem))],
    };
    let flaw = is_strict.then(|| json_flaw(text)).flatten();
    if let Some(flaw) = flaw.or_else(|| (!is_closed).then(|| "it is cut short".into())) {
        // A record on one line may have lost something that matters about its puzzle.
        let lines = count_lines(text.trim_end());
        found.retain(|found| found.position.is_ok() && lines > 0);
        found.push(Found::new(first_line + lines, Err(Problem::damaged("JSON value", flaw))));
    }
    found
}

/// Reads a value that is no record of JSON, so that the text round it may name it or go on with it.
fn read_literal(first_line: u64, text: &str, reader: &mut Text) {
    match in_values(first_line, text) {
        Err(problem) => reader.push_problem(first_line, problem),
        Ok((mut found, true)) if found.iter().any(|it| it.is_sure) => {
            // In a script, a variable called `grid` need not hold a puzzle.
            found.retain(|it| it.is_sure);
            reader.push_puzzles(found);
        }
        _ => (first_line..).zip(text.lines()).for_each(|(line, text)| reader.push(line, text)),
    }
}

/// The puzzles of the values in a text and of what is between them, and whether all values close.
fn in_values(first_line: u64, text: &str) -> Result<(Vec<Found>, bool), Problem> {
    let mut tree = Tree::new(first_line);
    let all = tree.open(NodeKind::List, "", first_line);
    let (mut rest, mut line, mut is_closed, mut has_text) = (text, first_line, true, false);
    while !rest.is_empty() {
        let (between, value) = rest.split_at(find_value(rest).unwrap_or(rest.len()));
        // Less than half a puzzle is only the code round the values.
        if between.len() >= Cell::COUNT / 2 {
            has_text = true;
            tree.push_text(TEXT_KEY, between, line);
        }
        line += count_lines(between);
        let length =
            if value.is_empty() { Some(0) } else { read_code(&mut tree, "", value, line)? };
        is_closed &= length.is_some();
        let (value, after) = value.split_at(length.unwrap_or(value.len()));
        (line, rest) = (line + count_lines(value), after);
    }
    tree.close(all);
    // If the values have no puzzle, the text round them is better read with them, as a line.
    let mut values = tree.root().children().filter(|node| node.key != TEXT_KEY);
    let is_worth_it = !has_text || values.any(|it| search::puzzles(it).iter().any(|it| it.is_sure));
    Ok((if is_worth_it { search::puzzles(tree.root()) } else { Vec::new() }, is_closed))
}

/// Why the text is not JSON.
fn json_flaw(text: &str) -> Option<String> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter::<serde::de::IgnoredAny>();
    let error = values.find_map(Result::err)?.to_string();
    Some(error.rsplit_once(" at line ").map_or(&*error, |(flaw, _)| flaw).into())
}

fn count_lines(text: &str) -> u64 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u64
}
