//! What a reader finds: a position or the reason why there is none, with its place and names.

use std::sync::Arc;

use super::error::{Cause, ParseError, Place};
use super::names::Names;
use super::sheet::is_full;
use super::variant::{Decoded, VariantError};
use crate::board::Position;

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
}

impl Entry {
    /// The entry of a position that comes from no input. Its index is 1.
    pub fn new(position: Position) -> Self {
        Self { index: 1, position: Ok(position), place: None, names: None }
    }

    #[inline]
    pub(super) fn from_found(found: Found, index: u64, input: &Arc<str>) -> Self {
        let place = Some(Place::new(input, found.line));
        let position = found.position.map_err(|cause| ParseError::new(place.clone(), cause));
        Self { index, position, place, names: found.names }
    }

    /// The same entry with this id and label in place of its own.
    #[must_use]
    pub fn with_names(self, id: Option<&str>, label: Option<&str>) -> Self {
        let names = Names::new(id.unwrap_or_default(), label.unwrap_or_default());
        Self { names: (!names.is_empty()).then(|| names.into()), ..self }
    }

    /// Makes it invalid, since what is asked of it cannot be done, for this reason.
    pub fn refuse(&mut self, reason: impl ToString) {
        self.position =
            Err(ParseError::new(self.place.clone(), Cause::Refused(reason.to_string())));
    }

    /// Where it was read, if it was.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    /// What the input calls it. This is a user's text: pass it through [`safe`](super::safe).
    pub fn id(&self) -> Option<&str> {
        self.names.as_ref()?.id.as_deref()
    }

    /// Its title or comment. This is a user's text: pass it through [`safe`](super::safe).
    pub fn label(&self) -> Option<&str> {
        self.names.as_ref()?.label.as_deref()
    }

    /// Its names as `# [id] label`, which is safe to print and is read back after a puzzle.
    pub fn comment(&self) -> Option<String> {
        self.names.as_ref().map(|names| format!("# {names}"))
    }

    /// The message of its error, if it is unreadable.
    pub(crate) fn complaint(&self) -> Option<String> {
        self.position.as_ref().err().map(ParseError::to_string)
    }
}

impl From<Position> for Entry {
    fn from(position: Position) -> Self {
        Self::new(position)
    }
}

/// An entry as a parser finds it, knowing nothing of files.
#[derive(Clone, Debug)]
pub(super) struct Found {
    pub(super) line: u64,
    pub(super) position: Result<Position, Cause>,
    pub(super) names: Option<Box<Names>>,
}

impl Found {
    #[inline]
    pub(super) fn new(line: u64, position: Result<Position, Cause>) -> Self {
        Self { line, position, names: None }
    }

    /// What a decoder gave for a text that starts on this line. Its title is the label, if the
    /// `names` have none.
    pub(super) fn decoded(line: u64, puzzle: Result<Decoded, VariantError>, names: Names) -> Self {
        match puzzle {
            Ok(it) => Self::new(line, Ok(it.position)).named(names).labelled(&it.title),
            Err(error) => Self::new(line + error.line() as u64, Err(error.into())).named(names),
        }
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

/// What is found in one value of a document, or one field of a table.
#[derive(Default)]
pub(super) struct Finds {
    pub(super) found: Vec<Found>,
    /// Whether some of it looks like a puzzle, rather than only stands where one should.
    pub(super) is_sure: bool,
    /// Whether the value is itself a text or a grid, rather than something that holds them.
    pub(super) is_direct: bool,
}

impl Finds {
    pub(super) fn direct(found: Vec<Found>, is_sure: bool) -> Self {
        Self { found, is_sure, is_direct: true }
    }

    pub(super) fn is_one_full_grid(&self) -> bool {
        matches!(&self.found[..], [Found { position: Ok(only), .. }] if is_full(only.givens()))
    }

    /// Makes all of it unreadable, for this cause.
    pub(super) fn refuse(&mut self, cause: &Cause) {
        self.found.iter_mut().for_each(|found| found.position = Err(cause.clone()));
    }
}
