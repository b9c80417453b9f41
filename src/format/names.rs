//! The ids and labels of puzzles.

use std::fmt;

use super::role::Role;
use super::safe;

/// An id or a label is cut off after this many characters. A label may list a whole game's moves.
const LONGEST_NAME: usize = 5000;

/// What stands for the brackets of a name in a forum post, where they would make tags.
pub(super) const FORUM_BRACKETS: [(&str, &str); 2] = [("[", "⁅"), ("]", "⁆")];

/// What the input says about a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Names {
    pub(super) id: Option<String>,
    pub(super) label: Option<String>,
}

impl Names {
    /// An empty text is no name, and nor is a piece of a frame.
    pub(super) fn new(id: &str, label: &str) -> Self {
        let name = |text: &str| {
            let text = text.trim();
            let is_frame = text.len() > 3 && text.chars().all(|it| "+-=#| ".contains(it));
            (!text.is_empty() && !is_frame).then(|| text.chars().take(LONGEST_NAME).collect())
        };
        Self { id: name(id), label: name(label) }
    }

    /// Reads `[id] label`, which is how they display. Either may be missing.
    pub(super) fn from_comment(text: &str) -> Self {
        let restore = |text: String, (bracket, sign)| text.replace(sign, bracket);
        let text = &FORUM_BRACKETS.into_iter().fold(text.trim().to_owned(), restore);
        let parts = text
            .strip_prefix('[')
            .and_then(|rest| rest.split_once("] ").or_else(|| Some((rest.strip_suffix(']')?, ""))));
        parts.map_or_else(|| Self::new("", text), |(id, label)| Self::new(id, label))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.id.is_none() && self.label.is_none()
    }

    /// Whether they call what they name a solution.
    pub(super) fn announce_a_solution(&self) -> bool {
        let mut words = self.id.iter().chain(&self.label).flat_map(|name| name.split(' '));
        words.any(|word| Role::of(word) == Some(Role::Solution))
    }
}

impl fmt::Display for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match (self.id.as_deref(), self.label.as_deref().unwrap_or_default()) {
            (None, label) if !label.starts_with('[') => label.to_owned(),
            (id, label) => format!("[{}] {label}", id.unwrap_or_default()),
        };
        f.write_str(safe::for_terminal(&text).trim_end())
    }
}
