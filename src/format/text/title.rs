//! The prose and comments before a puzzle, of which one line may be its title.

use crate::format::entry::Names;
use crate::format::grid::SIDE;
use crate::format::role::Role;

/// A longer run of lines is a preamble or a report, and has no title in it.
const LONGEST_HEADING: usize = 3;

/// The title of the next puzzle, if it has one.
#[derive(Default)]
pub(super) struct Title {
    names: Option<Names>,
    is_comment: bool,
    /// The lines of prose or comment in a row so far.
    line_count: usize,
    /// Whether those lines come straight after the last puzzle, and so may be about that one.
    is_trailing: bool,
}

impl Title {
    #[inline]
    pub(super) fn is_pending(&self) -> bool {
        self.names.is_some()
    }

    pub(super) fn prose(&mut self, text: &str) {
        let text = text.trim_matches(|it: char| it.is_whitespace() || "-=*#,;:\"`".contains(it));
        let is_column_heads = text.matches([',', ';', '\t']).count() >= SIDE - 1
            || text.split([' ', '|']).filter(|word| word.len() == 1).count() >= SIDE;
        // Forums put "Code: Select all" above a grid, and "Puzzle" tells no puzzle from another.
        let says_nothing = text.starts_with("Code") || Role::of(text).is_some_and(Role::is_puzzle);
        if !is_column_heads && !says_nothing {
            self.set(Names::new("", text), false);
        }
    }

    /// Takes a comment without its sign. In `.sdk` a capital first says what it is.
    pub(super) fn comment(&mut self, text: &str) {
        match text.split_at_checked(1) {
            Some(("D", description)) => self.set(Names::new("", description), true),
            Some(("A" | "B" | "C" | "H" | "L" | "N" | "S" | "U" | "!", _)) => {}
            _ => self.set(Names::from_comment(text), true),
        }
    }

    /// The first line is the title, unless it is a comment and prose follows.
    fn set(&mut self, names: Names, is_comment: bool) {
        self.line_count += 1;
        if self.line_count > LONGEST_HEADING {
            self.names = None;
        } else if self.line_count == 1 || self.names.is_none() || (self.is_comment && !is_comment) {
            (self.names, self.is_comment) = (Some(names), is_comment);
        }
    }

    pub(super) fn blank_line(&mut self) {
        if self.is_trailing {
            self.names = None;
        }
        (self.line_count, self.is_trailing) = (0, false);
    }

    /// The names for a grid.
    #[inline]
    pub(super) fn take(&mut self) -> Names {
        (self.line_count, self.is_trailing) = (0, true);
        self.names.take().unwrap_or_default()
    }

    /// The names for a puzzle on one line. A comment above a list is about the whole list.
    pub(super) fn take_for_line(&mut self) -> Names {
        let names = self.take();
        if self.is_comment { Names::default() } else { names }
    }
}
