//! What a reader finds: a position or the reason why there is none, with its place and names.

use std::fmt;
use std::sync::Arc;

use super::error::{ParseError, Place, start_of};
use super::grid::Reading;
use super::role::Role;
use super::safe;
use super::variant::{Decoded, VariantError};
use crate::board::{Cell, Position};
#[cfg(feature = "photo")]
use crate::photo;
use crate::step::{Arg, message};

/// One puzzle of an input, or something that looks like a damaged one.
///
/// ```
/// use whydoku::format::Entry;
/// use whydoku::{Grid, Position};
///
/// let entry = Entry::new(Position::from(Grid::EMPTY)).with_names(Some("7"), None);
/// assert_eq!((entry.index, entry.id(), entry.label()), (1, Some("7"), None));
/// ```
#[derive(Clone, Debug)]
pub struct Entry {
    /// Its number among the entries, from 1.
    pub index: u64,
    /// The position, or why there is none.
    pub position: Result<Position, ParseError>,
    place: Option<Place>,
    /// Boxed, so that the plain puzzles of a large batch stay small.
    names: Option<Box<Names>>,
    #[cfg(feature = "photo")]
    photo: Option<Box<photo::Reading>>,
}

impl Entry {
    /// The entry of a position that comes from no input. Its index is 1.
    pub fn new(position: Position) -> Self {
        Self {
            index: 1,
            position: Ok(position),
            place: None,
            names: None,
            #[cfg(feature = "photo")]
            photo: None,
        }
    }

    #[inline]
    pub(super) fn from_found(found: Found, index: u64, input: &Arc<str>) -> Self {
        let place = Some(Place::new(input, found.line));
        let position = found.position.map_err(|it| ParseError::new(place.clone(), it));
        Self {
            index,
            position,
            place,
            names: found.names,
            #[cfg(feature = "photo")]
            photo: None,
        }
    }

    /// The one entry of a picture.
    #[cfg(feature = "photo-files")]
    pub(super) fn from_photo(
        reading: Result<photo::Reading, photo::PhotoError>,
        input: &Arc<str>,
    ) -> Self {
        let found = match &reading {
            Ok(reading) => Ok(reading.position.clone()),
            Err(error) => Err(error.message().into()),
        };
        Self {
            photo: reading.ok().map(Box::new),
            ..Self::from_found(Found::new(0, found), 1, input)
        }
    }

    /// What was read, if it comes from a picture.
    #[cfg(feature = "photo")]
    pub fn photo(&self) -> Option<&photo::Reading> {
        self.photo.as_deref()
    }

    /// The cells that a person should check, if it comes from a picture.
    pub fn doubtful(&self) -> &[Cell] {
        #[cfg(feature = "photo")]
        if let Some(reading) = &self.photo {
            return &reading.doubtful;
        }
        &[]
    }

    /// The same entry with this id and label in place of its own.
    #[must_use]
    pub fn with_names(self, id: Option<&str>, label: Option<&str>) -> Self {
        let names = Names::new(id.unwrap_or_default(), label.unwrap_or_default());
        Self { names: (!names.is_empty()).then(|| names.into()), ..self }
    }

    /// Makes it invalid, since what is asked of it cannot be done, for this reason.
    pub fn refuse(&mut self, reason: impl ToString) {
        let reason = message!("input-refused", reason = Arg::Text(reason.to_string()));
        self.position = Err(ParseError::new(self.place.clone(), reason.into()));
    }

    /// Where it was read, if it was.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    /// What the input calls it. This is a user's text: pass it through [`safe`].
    pub fn id(&self) -> Option<&str> {
        self.names.as_ref()?.id.as_deref()
    }

    /// Its title or comment. This is a user's text: pass it through [`safe`].
    pub fn label(&self) -> Option<&str> {
        self.names.as_ref()?.label.as_deref()
    }

    /// Its names as `# [id] label`, which is safe to print and is read back after a puzzle.
    pub fn comment(&self) -> Option<String> {
        self.names.as_ref().map(|names| format!("# {names}"))
    }
}

impl From<Position> for Entry {
    fn from(position: Position) -> Self {
        Self::new(position)
    }
}

#[cfg(feature = "photo")]
impl From<photo::Reading> for Entry {
    fn from(reading: photo::Reading) -> Self {
        let entry = Self::new(reading.position.clone());
        Self { photo: Some(reading.into()), ..entry }
    }
}

/// An entry as it is found, before it has a number and the name of its input.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub(super) line: u64,
    pub(super) position: Reading,
    pub(super) names: Option<Box<Names>>,
    /// Whether it looks like a puzzle by itself. Otherwise it is damage only if it stands where a
    /// puzzle should: `12345` is nothing under the key `score`, and damage under `puzzle`.
    pub(super) is_sure: bool,
}

impl Found {
    #[inline]
    pub(super) fn new(line: u64, position: Reading) -> Self {
        Self { line, position, names: None, is_sure: true }
    }

    /// What a decoder gave for a text that starts on this line. Its title is the label, if the
    /// `names` have none.
    pub(super) fn decoded(line: u64, puzzle: Result<Decoded, VariantError>, names: Names) -> Self {
        match puzzle {
            Ok(it) => Self::new(line, Ok(it.position)).named(names).labelled(&it.title),
            Err(it) => Self::new(line + it.line() as u64, Err(it.into())).named(names),
        }
    }

    /// The same, but if it is damaged, it is sure only if it `looks_like_a_puzzle`.
    pub(super) fn sure_if(self, looks_like_a_puzzle: bool) -> Self {
        Self { is_sure: looks_like_a_puzzle || self.position.is_ok(), ..self }
    }

    /// Gives it these names, unless it has some.
    pub(super) fn named(mut self, names: Names) -> Self {
        self.names = self.names.or_else(|| (!names.is_empty()).then(|| names.into()));
        self
    }

    /// Gives it this label, unless it has one.
    pub(super) fn labelled(mut self, label: &str) -> Self {
        if let Some(label) = Names::new("", label).label {
            self.names.get_or_insert_default().label.get_or_insert(label);
        }
        self
    }
}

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
            (!text.is_empty() && !is_frame).then(|| start_of(text, LONGEST_NAME))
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
