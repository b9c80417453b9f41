//! A puzzle as somebody left it: its rules and givens, their own digits and their pencil marks.

use super::{Board, Candidate, Cell, Digit, DigitSet, Grid, RuleError, Rules};

/// Pencil marks, cell by cell.
pub(crate) type Marks = [DigitSet; Cell::COUNT];

/// A puzzle, perhaps partly played. Nothing is checked: its digits may clash.
///
/// It parses from any form that [`format`](crate::format) reads, and displays as one line that
/// parses back to it.
///
/// ```
/// use whydoku::{Candidate, Cell, Digit, Position};
///
/// let mut position: Position =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let (cell, digit) = (Cell::new(1, 3).unwrap(), Digit::new(4).unwrap());
/// position.strike(Candidate::new(cell, digit));
/// assert_eq!(position.candidates(cell).map(Digit::get).collect::<Vec<_>>(), [1, 2]);
///
/// position.place(Candidate::new(cell, digit));
/// assert_eq!((position.digits()[cell], position.givens()[cell]), (Some(digit), None));
/// assert_eq!(position.to_string().parse::<Position>()?.digits(), position.digits());
/// # Ok::<(), whydoku::format::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    givens: Grid,
    /// Boxed, so that the plain puzzles of a large batch stay small.
    play: Option<Box<Play>>,
    /// None for plain classic sudoku, for the same reason.
    rules: Option<Box<Rules>>,
}

#[derive(Clone, Debug, Eq)]
struct Play {
    digits: Grid,
    marks: Option<Marks>,
    /// Reminders, which are kept only to be shown again.
    notes: Option<Box<Marks>>,
}

/// The notes do not count.
impl PartialEq for Play {
    fn eq(&self, other: &Self) -> bool {
        (&self.digits, &self.marks) == (&other.digits, &other.marks)
    }
}

impl Position {
    /// The puzzle with these givens and rules.
    ///
    /// # Errors
    ///
    /// If a given lies outside a smaller grid, or is too high for it.
    pub fn new(givens: Grid, rules: Rules) -> Result<Self, RuleError> {
        Self::from(givens).under(rules)
    }

    /// The same digits and marks under other rules.
    ///
    /// # Errors
    ///
    /// If a digit lies outside a smaller grid, or is too high for it.
    pub fn under(self, rules: Rules) -> Result<Self, RuleError> {
        let (size, tables) = (rules.size(), rules.tables());
        let is_unfit = |it: &Candidate| !tables.cells.contains(it.cell) || it.digit.get() > size;
        if let Some(Candidate { cell, digit }) = self.digits().entries().find(is_unfit) {
            return Err(RuleError::Digit { cell, digit, size });
        }
        let says_something =
            !rules.is_classic() || rules.prose().is_some() || rules.drawings_left_out() > 0;
        Ok(Self { rules: says_something.then(|| Box::new(rules)), ..self })
    }

    /// The size of the grid, and its rules.
    #[inline]
    pub fn rules(&self) -> &Rules {
        self.rules.as_deref().unwrap_or_else(|| Rules::classic())
    }

    /// Whether it is 9×9 sudoku with no added rule.
    #[inline]
    pub fn is_classic(&self) -> bool {
        self.rules.as_deref().is_none_or(Rules::is_classic)
    }

    /// The puzzle as it was set: the rules and the givens alone.
    pub fn puzzle(&self) -> Self {
        self.with_givens(self.givens)
    }

    /// The puzzle with the same rules and these givens, which must fit its grid.
    pub(crate) fn with_givens(&self, givens: Grid) -> Self {
        Self { givens, play: None, rules: self.rules.clone() }
    }

    /// The same as [`played`](Self::played), under this position's rules.
    pub(crate) fn replayed(&self, givens: Grid, digits: Grid, marks: Option<Marks>) -> Self {
        Self { rules: self.rules.clone(), ..Self::played(givens, digits, marks) }
    }

    /// The classic position with these givens, the player's `digits` (which may repeat the givens) and,
    /// if there are any, the pencil marks of the cells that are still empty.
    pub(crate) fn played(givens: Grid, digits: Grid, marks: Option<Marks>) -> Self {
        let digits = Grid::from_fn(|cell| givens[cell].or(digits[cell]));
        let marks = marks.map(|mut marks| {
            for Candidate { cell, .. } in digits.entries() {
                marks[cell] = DigitSet::EMPTY;
            }
            marks
        });
        let untouched = digits == givens && marks.is_none();
        let play = (!untouched).then(|| Box::new(Play { digits, marks, notes: None }));
        Self { givens, play, rules: None }
    }

    /// The position of a pencil-mark grid that does not say which digits are placed.
    ///
    /// A cell with one candidate is placed if no peer still has that digit, and counts as given.
    pub(crate) fn from_marks(marks: Marks) -> Self {
        let givens = Grid::from_fn(|cell| {
            let is_gone_from_peers = |&digit: &_| {
                let mut peers = cell.peers().iter();
                peers.all(|peer| !marks[peer].contains(digit))
            };
            marks[cell].single().filter(is_gone_from_peers)
        });
        Self::played(givens, givens, Some(marks))
    }

    /// The clues of the puzzle.
    #[inline]
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The givens and the player's digits together.
    #[inline]
    pub fn digits(&self) -> &Grid {
        self.play.as_ref().map_or(&self.givens, |play| &play.digits)
    }

    /// The digits that an empty cell may still take: those that no digit rules out and, if there
    /// are pencil marks, that it has a mark for.
    pub fn candidates(&self, cell: Cell) -> impl Iterator<Item = Digit> + use<> {
        let marked = self.marks().map_or(DigitSet::ALL, |marks| marks[cell]);
        let tables = self.rules().tables();
        let seen: DigitSet = tables.peers[cell].iter().filter_map(|it| self.digits()[it]).collect();
        let is_open = self.digits()[cell].is_none() && tables.cells.contains(cell);
        if is_open { (marked & tables.digits) - seen } else { DigitSet::EMPTY }.iter()
    }

    /// Whether there are pencil marks. Without them, a cell may take whatever no digit rules out.
    pub fn has_marks(&self) -> bool {
        self.marks().is_some()
    }

    /// Writes a digit as the player's own. A given stays as it is, and so does a smaller grid that
    /// lacks the cell or the digit.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate) {
        let tables = self.rules().tables();
        if tables.cells.contains(cell) && tables.digits.contains(digit) {
            self.edit(|digits, _| digits[cell] = Some(digit));
        }
    }

    /// Takes the player's digit out of a cell, which may then be anything again.
    pub fn erase(&mut self, cell: Cell) {
        self.edit(|digits, marks| {
            if let (Some(_), Some(marks)) = (digits[cell].take(), marks) {
                marks[cell] = DigitSet::ALL;
            }
        });
    }

    /// The position with nothing known about `cell`, even if it is a given.
    pub(crate) fn forgetting(mut self, cell: Cell) -> Self {
        let (mut digits, mut marks) = (*self.digits(), self.marks().copied());
        (self.givens[cell], digits[cell]) = (None, None);
        marks.iter_mut().for_each(|marks| marks[cell] = DigitSet::ALL);
        self.replayed(self.givens, digits, marks)
    }

    /// Strikes out a candidate. If there were no pencil marks, all others are filled in first.
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate) {
        self.edit_marks(|marks| marks[cell].remove(digit));
    }

    /// Sets a cell's pencil marks. If there were none, those of other cells are filled in first.
    pub fn set_marks(&mut self, cell: Cell, digits: impl IntoIterator<Item = Digit>) {
        self.edit_marks(|marks| marks[cell] = digits.into_iter().collect());
    }

    fn edit_marks(&mut self, change: impl FnOnce(&mut Marks)) {
        let mut marks = self.marks().copied().unwrap_or_else(|| *self.unmarked_board().marks());
        change(&mut marks);
        *self = self.replayed(self.givens, *self.digits(), Some(marks));
    }

    fn edit(&mut self, change: impl FnOnce(&mut Grid, &mut Option<Marks>)) {
        let (mut digits, mut marks) = (*self.digits(), self.marks().copied());
        change(&mut digits, &mut marks);
        *self = self.replayed(self.givens, digits, marks);
    }

    /// The pencil marks as written, if there are any. A cell with a digit has none.
    #[inline]
    pub(crate) fn marks(&self) -> Option<&Marks> {
        self.play.as_ref()?.marks.as_ref()
    }

    /// Whether there are givens and nothing else.
    #[inline]
    pub fn is_untouched(&self) -> bool {
        self.play.as_ref().is_none_or(|play| play.marks.is_none() && play.digits == self.givens)
    }

    /// The marks that a player wrote in only some cells, or in their corners. Nothing follows from them.
    pub(crate) fn notes(&self) -> Option<&Marks> {
        self.play.as_ref()?.notes.as_deref()
    }

    /// The same, with more [notes](Self::notes).
    pub(crate) fn with_notes(mut self, more: impl Fn(Cell) -> DigitSet) -> Self {
        let (digits, known) = (*self.digits(), self.notes().copied());
        let notes: Marks = std::array::from_fn(|index| {
            let cell = Cell::from_index(index);
            let noted = known.map_or(more(cell), |known| known[cell] | more(cell));
            if digits[cell].is_none() { noted } else { DigitSet::EMPTY }
        });
        if notes.iter().any(|noted| !noted.is_empty()) {
            let play = self
                .play
                .get_or_insert_with(|| Box::new(Play { digits, marks: None, notes: None }));
            play.notes = Some(notes.into());
        }
        self
    }

    /// The board of the digits alone, whatever the marks say.
    #[inline]
    pub(crate) fn unmarked_board(&self) -> Board {
        match &self.rules {
            Some(rules) => Board::under(rules, self.digits()),
            None => Board::new(self.digits()),
        }
    }

    /// The board to reason on: each empty cell has those of its marks that no digit rules out.
    pub(crate) fn board(&self) -> Board {
        let mut board = self.unmarked_board();
        if let Some(marks) = self.marks() {
            for cell in board.empty_cells() {
                for digit in board.candidates(cell) - marks[cell] {
                    board.eliminate(Candidate::new(cell, digit));
                }
            }
        }
        board
    }
}

impl From<Grid> for Position {
    #[inline]
    fn from(givens: Grid) -> Self {
        Self { givens, play: None, rules: None }
    }
}
