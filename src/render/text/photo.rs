//! What was read from a photo or a screenshot, for the player to check.

use std::fmt;

use anstyle::Style;

use super::frame::{Label, frame};
use super::{Printer, Wording};
use crate::board::Cell;
use crate::exact::count;
use crate::photo::{PhotoError, Reading};
use crate::step::message;

/// More doubtful cells than this are only marked in the grid.
const MOST_NAMED: usize = 10;

impl Printer {
    /// The grid that was read, what is doubtful in it, and a line to correct and paste.
    pub fn reading(&self, reading: &Reading) -> String {
        let Reading { position, doubtful, settled, notes, .. } = reading;
        let label = |cell: Cell| {
            let digit = position.digits()[cell];
            let hers = if position.givens()[cell] == digit { " " } else { "+" };
            let doubt = if doubtful.contains(&cell) { "?" } else { " " };
            let digit = digit.map_or(".".into(), |digit| digit.to_string());
            let mut label = Label::default();
            label.push(&format!("{hers}{digit}{doubt}"), Style::new());
            label
        };
        let (labels, notation) =
            (Cell::all().map(label).collect::<Vec<_>>(), self.wording.notation);
        let head = |column| format!(" {}", notation.column_label(column));
        let lines = frame(&labels, position.rules().tables(), notation, &head);
        let is_played = position.digits() != position.givens();
        let remarks = [
            Some(if is_played { message!("photo-played") } else { message!("photo-all-givens") }),
            position.has_marks().then(|| message!("photo-candidates")),
            (!notes.is_empty()).then(|| message!("photo-notes")),
            match doubtful.len() {
                0 => None,
                1..=MOST_NAMED => Some(message!("photo-doubtful", cells = doubtful.clone())),
                _ => Some(message!("photo-many-doubtful")),
            },
            (!settled.is_empty()).then(|| message!("photo-settled", cells = settled.clone())),
            (count(&position.puzzle(), 2) != 1).then(|| message!("photo-perhaps-variant")),
            Some(message!("photo-correct")),
        ];
        let mut text = self.sentences(&[message!("photo-read")]);
        text.extend(lines.iter().map(|line| format!("  {line}\n")));
        text += &self.sentences(&remarks.into_iter().flatten().collect::<Vec<_>>());
        text + &format!("  {position}\n")
    }
}

impl fmt::Display for PhotoError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Wording::default().phrase(&self.message()))
    }
}

impl std::error::Error for PhotoError {}
