//! What a setter asks of a puzzle in the making, as text: its true candidates and its clues.

use super::Printer;
use crate::board::{Candidate, Position};
use crate::engine::{Change, Clue, Clues};
use crate::sort::CompactSort;
use crate::step::{Arg, Message, message};

impl Printer {
    /// The grid of a position whose marks are its true candidates, of which some may be `undecided`.
    pub fn true_candidates(&self, marked: &Position, undecided: &[Candidate]) -> String {
        let mut text = self.sentences(&[message!("true-candidates")]) + &self.marks(marked);
        if !undecided.is_empty() {
            let candidates = Arg::list(undecided.iter().copied().map(given));
            text += &self.sentences(&[message!("undecided-candidates", candidates)]);
        }
        text
    }

    /// The clues that a puzzle needs, and then a line for each that it can spare. For a draft, a
    /// line for each clue that would finish it. The lines go from easy to hard.
    pub fn clues(&self, clues: &Clues) -> String {
        let (needed, mut graded): (Vec<_>, Vec<_>) =
            clues.changes.iter().partition(|change| change.grade.is_none());
        graded.compact_sort_by_key(|change| change.grade.as_ref().map(|grade| grade.rating()));
        let (count, all) = (graded.len(), clues.is_complete);
        let mut text = String::new();
        if let Some(grade) = &clues.grade {
            text += &self.sentences(&[message!("path-rating", grade = grade.message())]);
            if !needed.is_empty() {
                let clues = Arg::list(needed.iter().map(|change| name(change)));
                text += &self.sentences(&[message!("clues-needed", clues)]);
            }
        }
        if all || count > 0 {
            text += &self.sentences(&[match clues.grade {
                Some(_) => message!("clues-spare", count),
                None => message!("clues-finishing", count),
            }]);
        }
        for change in graded {
            let Some(grade) = &change.grade else { continue };
            let (topic, text_of_grade) = (name(change), grade.message());
            let line = message!("topic-and-text", topic, text = text_of_grade);
            text += &format!("  {}\n", self.wording.phrase(&line));
        }
        text
    }
}

fn given(Candidate { cell, digit }: Candidate) -> Message {
    message!("clue-given", cell, digit)
}

fn name(change: &Change) -> Message {
    match &change.clue {
        &Clue::Given(candidate) => given(candidate),
        Clue::Rule(_, rule) => rule.name(),
    }
}
