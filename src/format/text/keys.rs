//! Lines of the form `key: value` or `key = value`, as YAML and scripts have them round a puzzle.
//!
//! ```yaml
//! - title: Monday
//!   puzzle: 53..7....6..195...
//!   cages: [[r1c1, r1c2]]
//! - title: Tuesday
//! ```
//!
//! Such lines make a record, which ends where one of its keys comes again. Its id and label go to
//! its puzzle, and a key that declares a variant refuses the puzzle, before or after it.

use crate::board::Cell;
use crate::format::entry::{Found, Names};
use crate::format::error::Problem;
use crate::format::grid::are_the_boxes;
use crate::format::role::Role;

/// Room for an indent, a type and a name before the sign.
const LONGEST_HEAD: usize = 60;

/// A line that starts with a key whose role is known.
pub(super) struct KeyedLine<'a> {
    key: &'a str,
    role: Role,
    value: &'a str,
    /// How far the key is indented.
    column: usize,
    /// Whether it starts an item of a list, with a dash.
    is_item: bool,
}

impl<'a> KeyedLine<'a> {
    pub(super) fn of(text: &'a str) -> Option<Self> {
        let sign = text.bytes().take(LONGEST_HEAD).position(|it| b":=<".contains(&it))?;
        let (head, value) = (&text[..sign], text[sign + 1..].trim_start_matches(['-', '=']));
        let words = head.trim_start_matches([' ', '-', '\t']);
        // A declaration may have a type before its name, but prose has more words still.
        let key = words.split_whitespace().last().filter(|_| words.split(' ').count() <= 3)?;
        let key = if text.as_bytes()[sign] == b':' { words.trim_end() } else { key };
        // Each row of a grid may be called `row`.
        let role = Role::of(key).filter(|_| !key.eq_ignore_ascii_case("row"))?;
        let value = value.trim().trim_end_matches([',', ';']).trim_matches(['"', '\'']);
        let (column, is_item) = (head.len() - words.len(), head.trim_start().starts_with("- "));
        Some(Self { key, role, value, column, is_item })
    }

    /// The variant that it declares, if any.
    pub(super) fn variant(&self) -> Option<Problem> {
        let digits: Vec<_> = self.value.matches(char::is_numeric).take(Cell::COUNT + 1).collect();
        match self.role {
            // The data may follow on the next lines. With a capital, it is a heading in prose.
            Role::Rule(name) if ["", "[", "{", "|"].contains(&self.value) => {
                self.key.starts_with(char::is_lowercase).then(|| Problem::variant(name))
            }
            Role::Rule(name) if self.value.starts_with(['[', '{']) => {
                (!digits.is_empty() && !are_the_boxes(&digits)).then(|| Problem::variant(name))
            }
            Role::Rule(_) if self.value.contains(['(', ' ']) || are_the_boxes(&digits) => None,
            Role::Variant if self.value.contains('(') => None,
            role => role.variant_in(self.value),
        }
    }

    /// Whether it may be the title of a puzzle, rather than a line of YAML or of a script.
    pub(super) fn is_title(&self) -> bool {
        self.role == Role::Solution || !self.key.starts_with(char::is_lowercase)
    }

    fn is_name(&self) -> bool {
        self.key.starts_with(char::is_lowercase)
            && matches!(self.role, Role::Id { .. } | Role::Label { .. } | Role::Moves)
    }
}

/// What the keyed lines of the current record have said.
#[derive(Default)]
pub(super) struct Keys {
    /// The role and column of each.
    seen: Vec<(Role, usize)>,
    names: Names,
    /// A declared variant, and its column. It holds for all records that are indented further.
    variant: Option<(Problem, usize)>,
}

impl Keys {
    /// Whether a record is open, so that more may be said about its puzzle.
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        !self.seen.is_empty()
    }

    /// Whether the line belongs to the next record.
    pub(super) fn is_ended_by(&self, line: &KeyedLine<'_>) -> bool {
        let mut in_column = self.seen.iter().filter(|&&(_, column)| column == line.column);
        in_column.any(|&(role, _)| line.is_item || role == line.role)
    }

    pub(super) fn push(&mut self, line: &KeyedLine<'_>) {
        if self.is_ended_by(line) {
            self.seen.retain(|&(_, column)| column < line.column);
            self.variant.take_if(|(_, column)| *column >= line.column);
            self.names = Names::default();
        }
        self.seen.push((line.role, line.column));
        self.variant = self.variant.take().or_else(|| Some((line.variant()?, line.column)));
        if line.is_name() {
            let name = if line.role.is_id() { &mut self.names.id } else { &mut self.names.label };
            *name = name.take().or(Names::new(line.value, "").id);
        }
    }

    /// A puzzle of the record, with what the keys say about it. Only the first gets the names.
    pub(super) fn apply_to(&mut self, puzzle: Found) -> Found {
        let (names, variant) = (std::mem::take(&mut self.names), self.variant.clone());
        let names = if names.is_empty() { puzzle.names } else { Some(names.into()) };
        let position = variant.map_or(puzzle.position, |(problem, _)| Err(problem));
        Found { names, position, ..puzzle }
    }

    /// Closes a record that has declared nothing, since plain puzzles follow it.
    pub(super) fn close_if_plain(&mut self) {
        if self.variant.is_none() {
            self.seen.clear();
        }
    }
}
