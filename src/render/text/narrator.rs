//! Tells a path as text, one step at a time.

use std::mem;

use super::Printer;
use crate::board::{Board, Candidate, Position};
use crate::engine::{Grade, Outcome, Plot, singles};
use crate::step::{Arg, Family, Step, message};

/// Follows a path, and gives the text that each step makes ready, so that a slow puzzle's first
/// steps can be shown while the next are sought.
///
/// ```
/// use whydoku::text::{Narrator, Printer};
/// use whydoku::{Position, Profile, Solver};
///
/// let puzzle: Position =
///     "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....".parse()?;
/// let mut solver = Solver::new(Profile::Human);
/// let mut walk = solver.walk(&puzzle)?;
/// let mut narrator = Narrator::new(Printer::default(), "Monday", &puzzle);
/// for step in walk.by_ref() {
///     print!("{}", narrator.tell(&step));
/// }
/// print!("{}", narrator.finish(&walk.finish()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Narrator {
    printer: Printer,
    folds_singles: bool,
    board: Board,
    /// The title and the grid, until they have gone out with the first step.
    opening: String,
    count: usize,
    /// The singles not yet told, and the first in full in case it stays alone.
    run: Vec<Single>,
    first_of_run: Option<Box<(Step, Board)>>,
    narrow_places: Vec<usize>,
    has_folded: bool,
    /// Whether the path starts from a player's digits, so that its grade is not the puzzle's.
    is_played: bool,
}

/// A single within a run of them.
#[derive(Clone, Copy, Debug)]
struct Single {
    placed: Candidate,
    /// Whether it was the only move on offer.
    is_narrow: bool,
}

impl Narrator {
    /// Starts at `position`. Runs of singles are listed without their reasons, unless the printer
    /// is to leave nothing out.
    pub fn new(printer: Printer, title: &str, position: &Position) -> Self {
        let board = position.board();
        let grid = match position.marks() {
            Some(_) => printer.marks_on(&board, None),
            None => printer.digits(position.digits(), position.rules()),
        } + &printer.rules(position.rules());
        Self {
            printer,
            folds_singles: !printer.full,
            board,
            opening: format!("{title}\n\n{grid}\n"),
            count: 0,
            run: Vec::new(),
            first_of_run: None,
            narrow_places: Vec::new(),
            has_folded: false,
            is_played: position.digits() != position.givens(),
        }
    }

    /// Gives the reason for every single.
    #[must_use]
    pub fn telling_singles(self) -> Self {
        Self { folds_singles: false, ..self }
    }

    /// Opens with the plot of the path that is to be told.
    #[must_use]
    pub fn with_plot(mut self, plot: &Plot) -> Self {
        self.opening += &(self.printer.sentences(plot.messages()) + "\n");
        self
    }

    /// Takes the next step. The text may be empty, while a run of singles goes on.
    pub fn tell(&mut self, step: &Step) -> String {
        let mut text = mem::take(&mut self.opening);
        let is_folded = self.folds_singles && step.technique.family == Family::Singles;
        let is_asked_for = self.printer.narrow || self.printer.full;
        let is_narrow = is_asked_for && singles::is_narrow(&self.board, &step.effect);
        match step.effect.placement().filter(|_| is_folded) {
            Some(placed) => {
                if self.run.is_empty() {
                    self.first_of_run = Some(Box::new((step.clone(), self.board.clone())));
                }
                self.run.push(Single { placed, is_narrow });
            }
            None => {
                text += &self.end_run();
                text += &self.printer.step_on(self.count + 1, step, &self.board);
            }
        }
        self.count += 1;
        self.narrow_places.extend(is_narrow.then_some(self.count));
        step.effect.apply(&mut self.board);
        // The next step may be long in coming.
        if singles::on_offer(&self.board).is_empty() {
            text += &self.end_run();
        }
        text
    }

    /// The rest of the text: where the path ends, its grade and, on request, its narrow places.
    pub fn finish(mut self, grade: &Grade) -> String {
        let mut text = mem::take(&mut self.opening) + &self.end_run();
        if !text.ends_with("\n\n") {
            text += "\n";
        }
        let (printer, count) = (self.printer, self.count);
        let ending = match grade.outcome() {
            Outcome::Solved => message!("path-solved", count),
            Outcome::Unfinished => message!("path-unfinished", count),
            Outcome::Timeout => message!("path-timeout", count),
            Outcome::Stuck | Outcome::AboveLimit => message!("path-stuck", count),
        };
        text += &if self.board.is_solved() {
            printer.digits_on(self.board.digits(), self.board.tables())
        } else {
            printer.marks_on(&self.board, None)
        };
        text += "\n";
        let mut grade = grade.message();
        if self.is_played {
            grade = message!("grade-of-position", grade, played = true);
        }
        text += &printer.sentences(&[ending, message!("path-rating", grade)]);
        if !self.narrow_places.is_empty() {
            let (steps, starred) = (self.narrow_places, self.has_folded);
            text += &printer.sentences(&[message!("narrow-places", steps, starred)]);
        }
        if self.has_folded {
            text += &printer.sentences(&[message!("singles-left-out")]);
        }
        text
    }

    fn end_run(&mut self) -> String {
        let (run, first) = (mem::take(&mut self.run), self.first_of_run.take());
        let Some((step, board)) = first.as_deref() else { return String::new() };
        let (number, wording) = (self.count + 1 - run.len(), self.printer.wording);
        if run.len() == 1 {
            return self.printer.step_on(number, step, board);
        }
        self.has_folded = true;
        let mut words = String::new();
        for Single { placed, is_narrow } in run.iter().copied() {
            wording.notation.write_cell(placed.cell, &mut words);
            words.extend(['=', char::from(placed.digit.to_ascii())]);
            words += if is_narrow { "* " } else { " " };
        }
        let title = wording.phrase(&message!("run-of-singles", count = Arg::Number(run.len())));
        self.printer.numbered(number, &title, words.trim_end())
    }
}
