//! A value in brackets: JSON, a line of JSON Lines, or a literal in a script.
//!
//! Its lines are gathered until its brackets close, and then its tree is searched. If that has no
//! puzzle, the lines are read as plain text after all: `[5, 3, 0, …]` may be one row of a grid.

use super::InputFormat;
use super::entry::Found;
use super::error::Problem;
use super::text::{self, LONGEST_LINE, Text};
use super::tree::{
    LONGEST_DOCUMENT, NodeKind, TEXT_KEY, Tree, closing_bracket, find_value, read_code,
};
use super::{search, variant};
use crate::board::Grid;

/// Less than this between two values is the code round them, and no puzzle.
const SHORTEST_PIECE: usize = 40;

/// The lines so far of a value.
pub(super) struct OpenValue {
    first_line: u64,
    /// Gone once it is over the limit.
    text: Option<String>,
    depth: usize,
    /// Whether it was said to be JSON, so that anything else is damage.
    is_strict: bool,
    /// Whether it starts its line as JSON does. Otherwise it is part of a script or of prose.
    is_json: bool,
}

impl OpenValue {
    /// The value that starts in this line, if one does. It has not taken the line yet.
    pub(super) fn starting(line: u64, text: &str, format: InputFormat) -> Option<Self> {
        let is_strict = format == InputFormat::Json && !text.trim().is_empty();
        let start = match format {
            InputFormat::Auto => find_value(text)
                .filter(|_| text::comment(text).is_none() && !variant::text::starts(text))?,
            _ => is_strict.then_some(0)?,
        };
        let is_json = text[..start].trim().is_empty() && !text[start..].starts_with('(');
        Some(Self { first_line: line, text: Some(String::new()), depth: 0, is_strict, is_json })
    }

    /// Whether this line shows that the value was cut short, and must not swallow what follows.
    pub(super) fn is_cut_off_by(&self, line: &str) -> bool {
        let so_far = self.text.as_deref().unwrap_or_default();
        let is_next_record = line.starts_with("{\"")
            && so_far.starts_with("{\"")
            && !so_far.trim_end().ends_with(['[', ',']);
        // JSON cannot take such a line for a number.
        let is_bare_puzzle = (line.starts_with('0') || line.matches('.').count() > 1)
            && line.parse::<Grid>().is_ok();
        is_next_record
            || (is_bare_puzzle && !self.is_strict)
            || (!self.is_json
                && (so_far.len() > LONGEST_LINE
                    || (self.depth == 0 && !line.trim_start().starts_with('('))))
    }

    /// Adds a line. True if the value is then whole.
    pub(super) fn push(&mut self, line: &str, reader: &mut Text) -> bool {
        if self.text.take_if(|text| text.len() + line.len() > LONGEST_DOCUMENT).is_some() {
            reader.push_problem(
                self.first_line,
                Problem::too_long("this document", LONGEST_DOCUMENT),
            );
        }
        if let Some(text) = &mut self.text {
            text.reserve(line.len() + 1);
            text.extend([line, "\n"]);
        }
        let mut rest = line;
        while let Some(start) = if self.depth == 0 { find_value(rest) } else { Some(0) } {
            let Some(end) = closing_bracket(&rest[start..], &mut self.depth) else { break };
            rest = &rest[start + end..];
        }
        // SQL lists its clues without brackets round them all: `(1, 2, 5),`.
        let is_clue = |last: &str| last.ends_with("),") && last.matches(',').count() == 3;
        self.depth == 0
            && (self.is_json || !line.trim_end().rsplit('(').next().is_some_and(is_clue))
    }

    /// Reads what is gathered, whole or not.
    pub(super) fn read(self, reader: &mut Text) {
        let Some(text) = &self.text else { return };
        let has_keys = self.is_json && (text.contains("\":") || text.contains("\" :"));
        let is_document = has_keys || self.is_strict;
        if !self.is_json && reader.push_key(text) {
            return;
        }
        let (mut found, is_closed) = match self.search(text) {
            Ok(outcome) => outcome,
            Err(problem) => return reader.push_problem(self.first_line, problem),
        };
        // In a script, a variable called `grid` need not hold a puzzle.
        found.retain(|found| found.is_sure || has_keys || self.is_strict);
        let flaw = if self.is_strict { json_flaw(text) } else { None };
        let flaw = flaw.or_else(|| (!is_closed).then(|| "it is cut short".into()));
        if let Some(flaw) = flaw.filter(|_| is_document) {
            // A record on one line may have lost something that matters about its puzzle.
            found.retain(|found| found.position.is_ok() && text.trim().contains('\n'));
            let problem = Problem::Encoding { format: "JSON value", flaw };
            found.push(Found::new(self.first_line + count_lines(text.trim_end()), Err(problem)));
        }
        if is_document {
            reader.push_record(found);
        } else if is_closed && !found.is_empty() {
            reader.push_puzzles(found);
        } else {
            (self.first_line..).zip(text.lines()).for_each(|(line, text)| reader.push(line, text));
        }
    }

    /// The puzzles of the values in the text and of what is between them, and whether all closed.
    fn search(&self, text: &str) -> Result<(Vec<Found>, bool), Problem> {
        let mut tree = Tree::new(self.first_line);
        let all = tree.open(NodeKind::List, "", self.first_line);
        let (mut rest, mut line) = (text, self.first_line);
        let (mut is_closed, mut has_text) = (true, false);
        while !rest.is_empty() {
            let start = find_value(rest).unwrap_or(rest.len());
            if start >= SHORTEST_PIECE {
                has_text = true;
                tree.push_text(TEXT_KEY, &rest[..start], line);
            }
            line += count_lines(&rest[..start]);
            rest = &rest[start..];
            let length =
                if rest.is_empty() { Some(0) } else { read_code(&mut tree, "", rest, line)? };
            is_closed &= length.is_some();
            let (value, after) = rest.split_at(length.unwrap_or(rest.len()));
            (line, rest) = (line + count_lines(value), after);
        }
        tree.close(all);
        // If the values have no puzzle, the text round them is better read with them, as a line.
        let mut values = tree.root().children().filter(|node| node.key != TEXT_KEY);
        let is_worth_it =
            !has_text || values.any(|value| search::puzzles(value).iter().any(|it| it.is_sure));
        Ok((if is_worth_it { search::puzzles(tree.root()) } else { Vec::new() }, is_closed))
    }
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
