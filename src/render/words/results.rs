//! What steps and searches come to, as messages.

use std::fmt;

use super::Wording;
use crate::board::{Candidate, Cell, CellSet, Grid};
use crate::engine::{Effort, Grade, Outcome};
use crate::exact::Unsolvable;
use crate::render::text::wrap::NO_BREAK;
use crate::step::{Arg, Effect, Level, Message, Step, message};

impl Wording {
    /// The step's name and rating: `XY-Wing (4.2)`.
    pub fn title(self, step: &Step) -> String {
        self.phrase(&message!("step-title", name = step.name(), rating = step.rating))
    }

    /// That a word on a command line is neither a file nor a puzzle.
    pub fn unknown_argument(self, word: &str) -> String {
        self.phrase(&message!("unknown-argument", word = Arg::Text(word.into())))
    }

    /// What the step does: `r1c2 = 5`, or `r5c5, r5c6 ≠ 2; r7c1 ≠ 3, 8`.
    pub fn effect(self, step: &Step) -> String {
        self.unbroken_effect(&step.effect).replace(NO_BREAK, " ")
    }

    /// The effect, with cells that lose the same digits together, and spaces that hold each group's
    /// digits on one line.
    pub(crate) fn unbroken_effect(self, effect: &Effect) -> String {
        let name = |cell| {
            let mut name = String::new();
            self.notation.write_cell(cell, &mut name);
            name
        };
        if let Some(Candidate { cell, digit }) = effect.placement() {
            return format!("{} = {digit}", name(cell));
        }
        let gone = effect.eliminations();
        let (mut cells, mut groups) = (gone.cells(), Vec::new());
        while let Some(digits) = cells.first().map(|cell| gone.digits_in(cell)) {
            let alike: CellSet = cells.iter().filter(|&it| gone.digits_in(it) == digits).collect();
            cells -= alike;
            let names: Vec<_> = alike.iter().map(name).collect();
            let digits: Vec<_> = digits.iter().map(|digit| digit.to_string()).collect();
            let digits = digits.join(&format!(",{NO_BREAK}"));
            groups.push(format!("{}{NO_BREAK}≠{NO_BREAK}{digits}", names.join(", ")));
        }
        groups.join("; ")
    }
}

impl Level {
    /// The level's name, for a [`Wording`].
    pub fn message(self) -> Message {
        message!("level", level = Arg::Choice(self.name()))
    }
}

impl Effort {
    /// `about 9 minutes`, for a [`Wording`].
    pub fn message(self) -> Message {
        message!("about-minutes", minutes = self.minutes().round().max(1.0) as usize)
    }
}

impl Grade {
    /// The effort, unless it is of only a part of the path. People would take that for the whole.
    pub(in crate::render) fn whole_effort(&self) -> Option<Effort> {
        self.effort().filter(|_| self.outcome() == Outcome::Solved)
    }

    /// `4.2 hard (XY-Wing), about 9 minutes`, for a [`Wording`].
    ///
    /// It gives a time only within the range in which players have been timed.
    pub fn message(&self) -> Message {
        let (rating, level) = (self.rating(), self.level().message());
        let mut grade = match self.hardest() {
            Some(hardest) => message!("grade", rating, level, hardest),
            None => message!("grade-of-no-step", rating, level),
        };
        let is_measured =
            |effort: &Effort| self.level() < Level::Expert && effort.minutes() <= 25.0;
        if let Some(effort) = self.whole_effort().filter(is_measured) {
            grade = message!("grade-with-time", grade, time = effort.message());
        }
        if self.outcome() == Outcome::Solved { grade } else { message!("grade-at-least", grade) }
    }
}

impl Unsolvable {
    /// The status and its cause, for a [`Wording`].
    pub fn message(&self) -> Message {
        match *self {
            Self::Clash { cells, digit } => message!("no-solution-clash", cells, digit),
            Self::NoCandidate { cell } => message!("no-solution-no-candidate", cell),
            Self::NoPlace { house, digit } => message!("no-solution-no-place", house, digit),
            Self::Broken { ref rule, ref cells } => {
                let (rule, cells) = (rule.name(), Arg::list(cells.iter().copied()));
                message!("no-solution-broken-rule", rule, cells)
            }
            Self::NoSolution => message!("no-solution"),
            Self::Undecided => message!("time-ran-out"),
            Self::Multiple { ref solutions } => difference(solutions),
        }
    }
}

/// The [message](Unsolvable::message) in English.
impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Wording::default().phrase(&self.message()))
    }
}

impl std::error::Error for Unsolvable {}

/// Names the first few cells in which two solutions differ.
fn difference([first, second]: &[Grid; 2]) -> Message {
    const MOST_SHOWN: usize = 6;
    let choice = |cell| {
        let digits = [first[cell]?, second[cell]?];
        (digits[0] != digits[1]).then(|| message!("cell-with-choice", cell, digits))
    };
    let mut cells: Vec<_> = Cell::all().filter_map(choice).collect();
    let more = cells.len().saturating_sub(MOST_SHOWN);
    cells.truncate(MOST_SHOWN);
    message!("several-solutions", cells, more)
}
