//! Saved games, in which several grids, or a grid and some moves, make one position.
//!
//! The clipboards of Simple Sudoku and HoDoKu have the givens, the player's digits and the pencil
//! marks in three frames. Their `.ss` files have the givens and then a move on each line. SadMan's
//! `.sdk` has its grids under `[Puzzle]`, `[State]` and `[PencilMarks]`.

use crate::board::{Board, Candidate, Cell, Digit, Grid, Marks, Position};
use crate::format::entry::Found;
use crate::format::grid::WrittenGrid;
use crate::format::solution::extends;

/// A section of an `.sdk` file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    Puzzle,
    State,
    Marks,
    /// One whose grid is no part of the position.
    Other,
}

impl Section {
    /// The section that this line is the heading of.
    pub(super) fn of(text: &str) -> Option<Self> {
        match &*text.trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase() {
            "puzzle" => Some(Self::Puzzle),
            "state" => Some(Self::State),
            "pencilmarks" => Some(Self::Marks),
            "colours" | "colors" | "solution" | "pencilmarkcolours" => Some(Self::Other),
            _ => None,
        }
    }
}

/// What the player of a saved game did.
#[derive(Clone, Copy)]
pub(super) enum Move {
    Place(Candidate),
    Strike(Candidate),
}

impl Move {
    /// `I096` puts 6 in cell 9, counted from 0, and `E10008` strikes 8 from cell 10.
    pub(super) fn of(text: &str) -> Option<Self> {
        let (action, cell, digit): (fn(Candidate) -> Self, _, _) = match *text.trim().as_bytes() {
            [b'I' | b'i', tens, ones, digit] => (Self::Place, [tens, ones], digit),
            [b'E' | b'e', tens, ones, b'0', b'0', digit] => (Self::Strike, [tens, ones], digit),
            _ => return None,
        };
        let cell = Cell::all().nth(str::from_utf8(&cell).ok()?.parse().ok()?)?;
        Some(action(Candidate::new(cell, Digit::from_ascii(digit)?)))
    }
}

/// What may follow a puzzle as part of its game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sequel {
    Sections,
    /// More grids in such frames, if they fit it, or moves.
    Frames,
    Moves,
}

/// A puzzle that is held back, because the next lines may say how far it was played.
pub(super) struct Game {
    puzzle: Found,
    givens: Grid,
    sequel: Sequel,
    /// The player's digits, and their line.
    state: Option<(u64, Grid)>,
    marks: Option<Marks>,
    has_moves: bool,
}

impl Game {
    /// The game that starts with this puzzle, if it is a plain one.
    pub(super) fn new(puzzle: &Found, sequel: Sequel) -> Option<Self> {
        let givens = *puzzle
            .position
            .as_ref()
            .ok()
            .filter(|it| it.is_untouched() && it.is_classic())?
            .givens();
        let puzzle = puzzle.clone();
        Some(Self { puzzle, givens, sequel, state: None, marks: None, has_moves: false })
    }

    /// Whether no more of it can follow. After a section another always can.
    pub(super) fn is_complete(&self) -> bool {
        self.sequel == Sequel::Frames && self.marks.is_some()
    }

    fn digits(&self) -> Grid {
        self.state.map_or(self.givens, |(_, digits)| digits)
    }

    /// Takes the next grid if it is part of the game, by its `section` or since it `is_framed`.
    pub(super) fn take(
        &mut self,
        line: u64,
        grid: Option<&WrittenGrid>,
        section: Option<Section>,
        is_framed: bool,
    ) -> bool {
        let part = match (self.sequel, grid) {
            (Sequel::Sections, _) => section,
            (Sequel::Frames, Some(grid))
                if is_framed && extends(&grid.digits(), &self.digits()) =>
            {
                let is_first = self.state.is_none();
                if grid.has_marks() {
                    Some(Section::Marks)
                } else {
                    is_first.then_some(Section::State)
                }
            }
            _ => None,
        };
        match (part, grid) {
            (Some(Section::Other), _) => {}
            (Some(Section::State), Some(grid)) => self.state = Some((line, grid.digits())),
            (Some(Section::Marks), Some(grid)) => self.marks = Some(grid.marks(&self.digits())),
            _ => return false,
        }
        true
    }

    pub(super) fn play(&mut self, action: Move) {
        (self.sequel, self.has_moves) = (Sequel::Moves, true);
        match action {
            Move::Place(Candidate { cell, digit }) => {
                self.state.get_or_insert((self.puzzle.line, self.givens)).1[cell] = Some(digit);
            }
            Move::Strike(Candidate { cell, digit }) => {
                let allowed = || *Board::new(&self.givens).marks();
                self.marks.get_or_insert_with(allowed)[cell].remove(digit);
            }
        }
    }

    /// The one position; but two grids with neither sections nor pencil marks are two puzzles.
    pub(super) fn entries(self) -> Vec<Found> {
        let is_played = self.state.is_some() && (self.sequel == Sequel::Sections || self.has_moves);
        if is_played || self.marks.is_some() {
            let mut position = Position::played(self.givens, self.digits(), self.marks);
            if self.has_moves && self.marks.is_some() {
                // The program takes a placed digit out of its peers' marks by itself.
                let marks = *position.board().marks();
                position = Position::played(self.givens, self.digits(), Some(marks));
            }
            return vec![Found { position: Ok(position), ..self.puzzle }];
        }
        let second = self.state.map(|(line, digits)| Found::new(line, Ok(digits.into())));
        [self.puzzle].into_iter().chain(second).collect()
    }
}
