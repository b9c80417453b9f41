//! Puzzles in the light of what comes before and after them: titles, solutions, keys and moves.

use std::mem;
use std::ops::RangeInclusive;

use super::game::{Game, Move, Section, Sequel};
use super::keys::{KeyedLine, Keys};
use super::row::Row;
use super::title::Title;
use crate::board::{Grid, Position};
use crate::format::InputFormat;
use crate::format::entry::Found;
use crate::format::error::Problem;
use crate::format::grid::{Digits, FEWEST_GIVENS, GridOfRows};
use crate::format::solution::{disagreement, is_full};

/// The givens of a puzzle as it is set. A fuller grid is more likely one stage of a game, and the
/// full grid after it the last.
const USUAL_GIVENS: RangeInclusive<usize> = FEWEST_GIVENS..=50;

/// Takes the puzzles of a text in their order, and gives out the entries.
#[derive(Default)]
pub(super) struct Sequence {
    pub(super) format: InputFormat,
    pub(super) title: Title,
    pub(super) found: Vec<Found>,
    /// The last puzzle, whose solution may follow it.
    last: Option<Position>,

    keys: Keys,
    /// The puzzle of an open record of keys, since a later key may name or refuse it.
    held: Option<Found>,

    game: Option<Game>,
    /// The section that the next grid stands in.
    section: Option<Section>,
    /// Whether a frame such as saved games have has opened since the last grid.
    pub(super) is_framed: bool,
    /// Whether it was said already that the moves being read belong to no game.
    has_stray_moves: bool,
}

impl Sequence {
    pub(super) fn new(format: InputFormat) -> Self {
        Self { format, ..Self::default() }
    }

    /// Whether nothing that came before bears on a line of 81 cells.
    #[inline]
    pub(super) fn is_idle(&self) -> bool {
        matches!(self.format, InputFormat::Auto | InputFormat::Line)
            && !self.title.is_pending()
            && !self.keys.is_open()
            && self.game.is_none()
    }

    /// The short cut for a line of 81 cells and nothing else.
    #[inline]
    pub(super) fn push_bare(&mut self, line: u64, grid: Grid) {
        self.title.take();
        let position = Position::from(grid);
        if is_full(&position) {
            self.give(Found::new(line, Ok(position)));
        } else {
            self.last = Some(grid.into());
            self.found.push(Found::new(line, Ok(position)));
        }
    }

    /// Takes a puzzle that is not drawn as a grid.
    pub(super) fn push_line(&mut self, puzzle: Found) {
        self.close_game();
        let title = self.title.take_for_line();
        self.give(puzzle.named(title));
    }

    /// Takes a drawn grid, which may be a puzzle or one part of a saved game.
    pub(super) fn push_grid(&mut self, rows: &[Row], grid: GridOfRows) {
        let is_framed = mem::take(&mut self.is_framed);
        let frames_make_games = is_framed && self.format == InputFormat::Auto;
        if let Some(game) = &mut self.game
            && game.take(rows[0].line, grid.as_ref().ok(), self.section, frames_make_games)
        {
            if game.is_complete() {
                self.close_game();
            }
            return;
        }
        self.close_game();
        let meaning = match self.format {
            InputFormat::PencilMarks => Digits::Marks,
            InputFormat::Sdx => Digits::Givens,
            _ => Digits::Unknown,
        };
        let puzzle = match grid {
            Ok(grid) => Found::new(rows[0].line, grid.position(meaning)),
            Err((row, problem)) => Found::new(rows[row].line, Err(problem)).sure_if(rows.len() > 4),
        };
        let puzzle = puzzle.named(self.title.take());
        let sequel = match self.section.take() {
            Some(Section::Puzzle) => Some(Sequel::Sections),
            _ if frames_make_games => Some(Sequel::Frames),
            _ => (is_framed || rows.iter().all(Row::is_compact)).then_some(Sequel::Moves),
        };
        self.game = sequel.and_then(|sequel| Game::new(&puzzle, sequel));
        if self.game.is_none() {
            self.give(puzzle);
        }
    }

    pub(super) fn push_section(&mut self, section: Section) {
        if section == Section::Puzzle {
            self.close_game();
        } else if self.game.is_none() && section == Section::Other {
            self.title.prose("Solution");
        }
        self.section = Some(section);
    }

    pub(super) fn push_move(&mut self, line: u64, action: Move) {
        match &mut self.game {
            Some(game) => game.play(action),
            None if mem::replace(&mut self.has_stray_moves, true) => {}
            None => self.give(Found::new(line, Err(Problem::StrayMoves))),
        }
    }

    pub(super) fn push_key(&mut self, line: &KeyedLine<'_>) {
        self.close_game();
        if self.keys.is_ended_by(line) {
            self.release();
        }
        self.keys.push(line);
    }

    pub(super) fn close_game(&mut self) {
        self.has_stray_moves = false;
        for entry in self.game.take().into_iter().flat_map(Game::entries) {
            self.give(entry);
        }
    }

    /// Gives out whatever is held back.
    pub(super) fn close(&mut self) {
        self.close_game();
        self.release();
    }

    /// Gives out an entry, unless it is there as the solution of the one before.
    fn give(&mut self, entry: Found) {
        let last = mem::replace(&mut self.last, entry.position.as_ref().ok().cloned());
        let mut entry = entry;
        if let (Ok(full), Some(puzzle)) = (&entry.position, &last)
            && is_full(full)
            && !is_full(puzzle)
        {
            // Some generators print each solution under its puzzle, without a title.
            let is_announced = entry.names.as_ref().is_some_and(|it| it.announce_a_solution());
            let may_be_untitled = entry.names.is_none()
                && self.format == InputFormat::Auto
                && USUAL_GIVENS.contains(&puzzle.givens().entries().count());
            match disagreement(full, puzzle) {
                None if is_announced || may_be_untitled => return,
                Some(problem) if is_announced => entry.position = Err(problem),
                _ => {}
            }
        }
        if self.held.is_some() {
            self.release();
            self.keys.close_if_plain();
        }
        if self.keys.is_open() { self.held = Some(entry) } else { self.found.push(entry) }
    }

    /// Gives out the puzzle of a record of keys.
    fn release(&mut self) {
        let Some(mut entry) = self.held.take() else { return };
        let names = self.keys.take_names();
        if !names.is_empty() {
            entry.names = Some(names.into());
        }
        if let Some(problem) = self.keys.variant() {
            entry.position = Err(problem.clone());
        }
        self.found.push(entry);
    }
}
