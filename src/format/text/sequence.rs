//! Puzzles in the light of what comes before and after them: titles, solutions, keys and moves.
//!
//! A puzzle is given out at once, unless the next lines may still change it. Then it is *held*:
//! while a record of [keys](super::keys) is open, or if it is drawn as the start of a saved game.
//!
//! ```text
//! Monday          its title
//! 53.|.7.|...     drawn as Simple Sudoku draws it, so it is held
//! …
//! I024            a move, which puts a 4 in its r1c3
//! Tuesday         anything else gives it out
//! ```

use std::mem;
use std::ops::RangeInclusive;

use super::keys::{KeyedLine, Keys};
use super::title::Title;
use crate::board::{Candidate, Cell, Digit, Grid, Position};
use crate::format::InputFormat;
use crate::format::entry::Found;
use crate::format::grid::{Digits, FEWEST_GIVENS, WrittenGrid};
use crate::format::solution::{disagreement, extends, is_full};
use crate::step::message;

/// The givens of a puzzle as it is set. A fuller grid is more likely one stage of a game, and the
/// full grid after it the last.
const USUAL_GIVENS: RangeInclusive<usize> = FEWEST_GIVENS..=50;

/// How a saved game goes on after its puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Game {
    /// SadMan's `.sdk` has more grids, each under the name of a [`Section`].
    Sections,
    /// The clipboards of Simple Sudoku and HoDoKu have the player's digits and the pencil marks in
    /// two more frames, or else moves.
    Frames,
    /// Their `.ss` files have a move on each line.
    Moves,
}

/// What the next grid of an `.sdk` file is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    State,
    Marks,
    Other,
}

/// Takes the puzzles of a text in their order, and gives out the entries.
#[derive(Default)]
pub(super) struct Sequence {
    pub(super) format: InputFormat,
    pub(super) title: Title,
    pub(super) found: Vec<Found>,
    /// The last puzzle, whose solution may follow it.
    last: Option<Position>,
    /// A puzzle that may still change, and perhaps a second that may be its later stage.
    held: Vec<Found>,
    keys: Keys,
    game: Option<Game>,
    section: Option<Section>,
    /// Whether a frame such as saved games have has opened since the last grid.
    pub(super) is_framed: bool,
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
            self.push(Found::new(line, Ok(position)), None);
        } else {
            self.last = Some(grid.into());
            self.found.push(Found::new(line, Ok(position)));
        }
    }

    /// Takes a puzzle that is not drawn as a grid.
    pub(super) fn push_line(&mut self, puzzle: Found) {
        let title = self.title.take_for_line();
        self.push(puzzle.named(title), None);
    }

    /// Takes a drawn grid that is damaged.
    pub(super) fn push_damage(&mut self, damage: Found) {
        self.is_framed = false;
        let is_unused =
            (self.game, self.section.take()) == (Some(Game::Sections), Some(Section::Other));
        if !is_unused {
            let title = self.title.take();
            self.push(damage.named(title), None);
        }
    }

    /// Takes a drawn grid, which may be a puzzle or a part of a saved game. One that `is_compact`
    /// is drawn as in an `.ss` file.
    pub(super) fn push_grid(&mut self, line: u64, grid: &WrittenGrid, is_compact: bool) {
        let is_framed = mem::take(&mut self.is_framed);
        let (section, digits) = (self.section.take(), grid.digits());
        let game = match section {
            Some(Section::Puzzle) => Some(Game::Sections),
            _ if is_framed && self.format == InputFormat::Auto => Some(Game::Frames),
            _ => (is_framed || is_compact).then_some(Game::Moves),
        };
        let latest =
            self.held.last().and_then(|it| it.position.as_ref().ok()).map(Position::digits);
        let is_next_frame = [self.game, game] == [Some(Game::Frames); 2]
            && latest.is_some_and(|latest| extends(&digits, latest));
        let latest = latest.copied().unwrap_or(Grid::EMPTY);
        if let [Found { position: Ok(played), .. }, ..] = &mut self.held[..] {
            let (givens, marks) = (*played.givens(), played.marks().copied());
            let with_marks = || Position::played(givens, latest, Some(grid.marks(&latest)));
            match section.filter(|_| self.game == Some(Game::Sections)) {
                Some(Section::Other) => return,
                Some(Section::State) => return *played = Position::played(givens, digits, marks),
                Some(Section::Marks) => return *played = with_marks(),
                _ if is_next_frame && grid.has_marks() => {
                    *played = with_marks();
                    self.held.truncate(1);
                    return self.end_game();
                }
                _ => {}
            }
        }
        let meaning = match self.format {
            InputFormat::PencilMarks => Digits::Marks,
            InputFormat::Sdx => Digits::Givens,
            _ => Digits::Unknown,
        };
        let puzzle = Found::new(line, grid.position(meaning)).named(self.title.take());
        // Two frames are two puzzles, unless pencil marks follow them.
        if is_next_frame && self.held.len() == 1 {
            let second = self.unless_a_solution(puzzle);
            return self.held.extend(second);
        }
        let is_plain =
            puzzle.position.as_ref().is_ok_and(|it| it.is_untouched() && it.is_classic());
        self.push(puzzle, game.filter(|_| is_plain));
    }

    /// Takes a line that is about a saved game.
    pub(super) fn push_game_line(&mut self, line: u64, text: GameLine) {
        let game = self.held.last_mut().filter(|_| self.game.is_some());
        match (text, game.and_then(|it| it.position.as_mut().ok())) {
            (GameLine::Heading(section), game) => {
                if section == Section::Other && game.is_none() {
                    self.title.prose("Solution");
                }
                return self.section = Some(section);
            }
            (GameLine::Place(candidate), Some(game)) => game.place(candidate),
            (GameLine::Strike(candidate), Some(game)) => game.strike(candidate),
            // One message is enough for them all.
            (_, None) if self.game == Some(Game::Moves) => {}
            (_, None) => {
                self.push(Found::new(line, Err(message!("input-stray-moves").into())), None)
            }
        }
        self.game = Some(Game::Moves);
    }

    pub(super) fn push_key(&mut self, line: &KeyedLine<'_>) {
        self.end_game();
        if self.keys.is_ended_by(line) {
            self.release();
        }
        self.keys.push(line);
    }

    /// Notes that no more of a saved game follows.
    pub(super) fn end_game(&mut self) {
        self.game = None;
        if !self.keys.is_open() {
            self.release();
        }
    }

    /// Gives out whatever is held.
    pub(super) fn close(&mut self) {
        self.game = None;
        self.release();
    }

    /// Takes the next entry, which may be the start of a `game`.
    fn push(&mut self, entry: Found, game: Option<Game>) {
        let Some(entry) = self.unless_a_solution(entry) else { return self.end_game() };
        if !self.held.is_empty() {
            self.release();
            self.keys.close_if_plain();
        }
        self.game = game;
        let is_held = game.is_some() || self.keys.is_open();
        if is_held { self.held.push(entry) } else { self.found.push(entry) }
    }

    /// The entry, unless it is there as the solution of the one before.
    fn unless_a_solution(&mut self, entry: Found) -> Option<Found> {
        let last = mem::replace(&mut self.last, entry.position.as_ref().ok().cloned());
        let (full, puzzle) = match (&entry.position, &last) {
            (Ok(full), Some(puzzle)) if is_full(full) && !is_full(puzzle) => (full, puzzle),
            _ => return Some(entry),
        };
        let is_announced = entry.names.as_ref().is_some_and(|it| it.announce_a_solution());
        // Some generators print each solution under its puzzle, without a title.
        let may_be_untitled = entry.names.is_none()
            && self.format == InputFormat::Auto
            && USUAL_GIVENS.contains(&puzzle.givens().entries().count());
        match disagreement(full, puzzle) {
            None if is_announced || may_be_untitled => None,
            Some(problem) if is_announced => Some(Found { position: Err(problem), ..entry }),
            _ => Some(entry),
        }
    }

    fn release(&mut self) {
        self.found.extend(self.held.drain(..).map(|entry| self.keys.apply_to(entry)));
    }
}

/// A line of a saved game that is no part of a grid.
#[derive(Clone, Copy)]
pub(super) enum GameLine {
    Heading(Section),
    Place(Candidate),
    Strike(Candidate),
}

impl GameLine {
    /// `I096` puts 6 in cell 9, counted from 0, and `E10008` strikes 8 from cell 10.
    pub(super) fn of(text: &str) -> Option<Self> {
        let candidate = |cell: [u8; 2], digit| {
            let cell = Cell::all().nth(str::from_utf8(&cell).ok()?.parse().ok()?)?;
            Some(Candidate::new(cell, Digit::from_ascii(digit)?))
        };
        Some(match *text.trim().to_ascii_lowercase().as_bytes() {
            [b'i', tens, ones, digit] => Self::Place(candidate([tens, ones], digit)?),
            [b'e', tens, ones, b'0', b'0', digit] => Self::Strike(candidate([tens, ones], digit)?),
            ref heading => Self::Heading(match heading {
                b"[puzzle]" => Section::Puzzle,
                b"[state]" => Section::State,
                b"[pencilmarks]" => Section::Marks,
                b"[colours]" | b"[colors]" | b"[solution]" | b"[pencilmarkcolours]" => {
                    Section::Other
                }
                _ => return None,
            }),
        })
    }
}
