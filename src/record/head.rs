//! What every record starts with.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::SizedGrid;
use crate::board::{Cell, Grid, Position, Rule, Rules};
use crate::engine::Outcome;
use crate::exact::Unsolvable;
use crate::format::{Entry, safe};
use crate::render::text::Wording;
use crate::step::{Arg, Message, message};

/// How a command fared with one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Status {
    /// It has one solution, and the command reached it.
    Solved,
    /// The command did what was asked, which was not to solve it.
    Ok,
    /// It has more than one solution.
    Multiple,
    /// It has none.
    NoSolution,
    /// It is not readable as a puzzle, or `verify` refused it.
    Invalid,
    /// The allowed techniques ran out.
    Stuck,
    /// The time ran out.
    Timeout,
}

impl Status {
    /// Every status, in order.
    pub const ALL: &[Self] = &[
        Self::Solved,
        Self::Ok,
        Self::Multiple,
        Self::NoSolution,
        Self::Invalid,
        Self::Stuck,
        Self::Timeout,
    ];

    /// Whether the command did its job.
    pub fn is_success(self) -> bool {
        matches!(self, Self::Solved | Self::Ok)
    }

    /// Its name in records, such as `no-solution`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Solved => "solved",
            Self::Ok => "ok",
            Self::Multiple => "multiple",
            Self::NoSolution => "no-solution",
            Self::Invalid => "invalid",
            Self::Stuck => "stuck",
            Self::Timeout => "timeout",
        }
    }
}

impl From<&Unsolvable> for Status {
    fn from(why: &Unsolvable) -> Self {
        match why {
            Unsolvable::Multiple { .. } => Self::Multiple,
            Unsolvable::Undecided => Self::Timeout,
            _ => Self::NoSolution,
        }
    }
}

impl Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

/// The fields that every record has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Head {
    /// The version of the records' layout: 1 for a classic 9×9 puzzle, and 2 for any other.
    #[serde(deserialize_with = "known_version")]
    pub version: u32,
    /// The puzzle's place in the input, from 1.
    pub index: u64,
    /// The id that the input gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// Its title or comment in the input.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    /// The number of rows, of columns and of digits, in version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<u8>,
    /// The rules beyond rows, columns and the usual boxes, in version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rules: Option<Vec<Rule>>,
    /// The givens, if they are readable.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<SizedGrid>,
    /// True if the command did not take the puzzle to have one solution. Steps then hold in every
    /// solution.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unfinished: bool,
    /// The cells of a picture that a person should check.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubtful: Vec<Cell>,
    /// How the command fared.
    pub status: Status,
    /// What is wrong, if anything.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub message: Option<String>,
}

fn known_version<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    match u32::deserialize(from)? {
        known @ (Head::VERSION | Head::VARIANT_VERSION) => Ok(known),
        other => Err(serde::de::Error::custom(format_args!("version {other} is not known"))),
    }
}

impl Head {
    /// The version of a record about a classic 9×9 puzzle, or about none.
    pub const VERSION: u32 = 1;

    /// The version of a record that has a size and rules. It is the newest that is read.
    pub const VARIANT_VERSION: u32 = 2;

    /// The head of a record that comes from no input.
    pub fn numbered(index: u64, status: Status) -> Self {
        let (id, label, size, rules, puzzle, doubtful, unfinished, message) = Default::default();
        Self {
            version: Self::VERSION,
            index,
            id,
            label,
            size,
            rules,
            puzzle,
            doubtful,
            unfinished,
            status,
            message,
        }
    }

    /// The head of a record about `entry`. An unreadable one brings its own message.
    pub fn of(entry: &Entry, status: Status) -> Self {
        let head = Self {
            id: entry.id().map(String::from),
            label: entry.label().map(String::from),
            doubtful: entry.doubtful().to_vec(),
            message: entry.position.as_ref().err().map(ToString::to_string),
            ..Self::numbered(entry.index, status)
        };
        match &entry.position {
            Ok(position) => head.about(position),
            Err(_) => head,
        }
    }

    /// The head of a record about an entry that is unreadable, with the reason in these words.
    pub fn unreadable(entry: &Entry, wording: Wording) -> Self {
        let message = entry.position.as_ref().err().map(|error| wording.phrase(&error.message()));
        Self { message, ..Self::of(entry, Status::Invalid) }
    }

    /// The same, about the givens and the rules of this position.
    #[must_use]
    pub fn about(self, position: &Position) -> Self {
        let rules = Some(position.rules()).filter(|_| !position.is_classic());
        Self {
            version: rules.map_or(Self::VERSION, |_| Self::VARIANT_VERSION),
            size: rules.map(|rules| rules.size()),
            rules: rules.map(|rules| rules.list().to_vec()),
            puzzle: Some(SizedGrid::new(*position.givens(), position.rules())),
            ..self
        }
    }

    /// The head of a record about an entry that has no solution, or several.
    pub(super) fn unsolvable(entry: &Entry, why: &Unsolvable, wording: Wording) -> Self {
        Self::doubting(entry, why, why.message(), wording)
    }

    /// The same with this `message`, and what there is to doubt about the rules.
    pub(super) fn doubting(
        entry: &Entry,
        why: &Unsolvable,
        message: Message,
        wording: Wording,
    ) -> Self {
        let position = entry.position.as_ref().ok().filter(|_| *why != Unsolvable::Undecided);
        let doubt = position.and_then(|position| position.rules().doubt());
        let clauses = Arg::list([message].into_iter().chain(doubt));
        Self::of(entry, why.into()).with_message(wording.phrase(&message!("help-clauses", clauses)))
    }

    /// The head of a record whose search ended in `outcome`.
    pub fn after(entry: &Entry, outcome: Outcome, wording: Wording) -> Self {
        let (status, cause) = match outcome {
            Outcome::Solved => return Self::of(entry, Status::Solved),
            Outcome::Unfinished => (Status::Ok, message!("all-candidates-true")),
            Outcome::Timeout => (Status::Timeout, message!("time-ran-out")),
            Outcome::Stuck | Outcome::AboveLimit => (Status::Stuck, message!("no-technique")),
        };
        Self::of(entry, status).with_message(wording.phrase(&cause))
    }

    /// The entry's position, and what `work` makes of it.
    ///
    /// # Errors
    ///
    /// The head of a record that says why, if the entry is unreadable or `work` fails.
    #[allow(clippy::result_large_err, reason = "a head is what both outcomes go on to make")]
    pub fn attempt<'a, T>(
        entry: &'a Entry,
        wording: Wording,
        work: impl FnOnce(&'a Position) -> Result<T, Unsolvable>,
    ) -> Result<(&'a Position, T), Self> {
        let position = entry.position.as_ref().map_err(|_| Self::unreadable(entry, wording))?;
        Ok((position, work(position).map_err(|why| Self::unsolvable(entry, &why, wording))?))
    }

    /// The same, about these givens under the same rules.
    #[must_use]
    pub(super) fn with_puzzle(self, puzzle: Grid) -> Self {
        Self { puzzle: Some(self.puzzle.map_or(puzzle.into(), |it| it.with(puzzle))), ..self }
    }

    /// The givens under their rules, if the puzzle is readable.
    pub fn puzzle_with_rules(&self) -> Option<Position> {
        let rules = Rules::new(self.size.unwrap_or(9), self.rules.clone().unwrap_or_default());
        Position::new(*self.puzzle?, rules.ok()?).ok()
    }

    /// The same, with this message.
    #[must_use]
    pub fn with_message(self, message: impl Display) -> Self {
        Self { message: Some(message.to_string()), ..self }
    }

    /// `Puzzle 3`, with its id and label in brackets, safe for a terminal.
    pub fn title(&self, wording: Wording) -> String {
        let index = Arg::Text(self.index.to_string());
        let names = self.id.iter().chain(&self.label).map(|name| shown(name));
        wording.phrase(&match names.collect::<Vec<_>>() {
            names if names.is_empty() => message!("puzzle-title", index),
            names => message!("puzzle-title-named", index, names),
        })
    }

    /// The status and its message in words, safe for a terminal.
    pub fn verdict(&self, wording: Wording) -> String {
        let status = message!("status", status = Arg::Choice(self.status.id()));
        wording.phrase(&match &self.message {
            // These messages begin with the status.
            Some(text) if matches!(self.status, Status::Multiple | Status::NoSolution) => {
                return safe::for_terminal(text).into();
            }
            Some(text) => topic(status.into(), shown(text)),
            None => status,
        })
    }

    /// The [title](Self::title) and the [verdict](Self::verdict): the line for a puzzle about which
    /// there is no more to say.
    pub fn summary(&self, wording: Wording) -> String {
        wording.phrase(&topic(Arg::Text(self.title(wording)), Arg::Text(self.verdict(wording))))
    }

    /// The [title](Self::title), the kind of a variant, the [verdict](Self::verdict) if there is
    /// trouble, and then `text`.
    pub fn line(&self, text: &str, wording: Wording) -> String {
        let variant = self.rules.as_ref().and_then(|_| self.puzzle_with_rules());
        let kind = variant.map(|puzzle| wording.kind(puzzle.rules()));
        let trouble = (!self.status.is_success()).then(|| self.verdict(wording));
        let clauses =
            Arg::list(kind.into_iter().chain(trouble).chain([text.into()]).map(Arg::Text));
        wording.phrase(&topic(
            Arg::Text(self.title(wording)),
            message!("help-clauses", clauses).into(),
        ))
    }
}

fn shown(text: &str) -> Arg {
    Arg::Text(safe::for_terminal(text).into())
}

fn topic(topic: Arg, text: Arg) -> Message {
    message!("topic-and-text", topic, text)
}
