//! Puzzles whose clues are in given cells.
//!
//! The digits of a random solution seldom make such a puzzle: at 22 clues they leave thousands of
//! solutions. So one clue at a time gets another digit, and the change stays if it leaves fewer. A
//! change that leaves a few more is allowed now and then, to get out of a dead end.

use std::str::FromStr;

use rand::RngExt;

use super::Random;
use super::random::{any_cell, any_of};
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, Rules};
use crate::exact::{Budget, Search, options};

/// Solutions are counted up to this number. Any with more count as equally far off.
const MOST_SOLUTIONS: u64 = 20_000;

/// A descent ends after this many changes without a new low.
const MOST_IDLE: usize = 2000;

/// The cells that are to have clues, and any digits that those must be.
///
/// It parses from a grid of 4×4 to 9×9 characters: `.` or `0` for no clue, a digit for that clue, and
/// `x`, `*` or `#` for any clue. In a grid of just `0` and `1`, as on the forums, `1` is any clue.
/// Blanks and the lines of a drawn grid do not count.
///
/// ```
/// use whydoku::generate::{Pattern, Request};
///
/// let pattern: Pattern = "1x.. ...x x... ..xx".parse()?;
/// let made = Request::new().pattern(pattern).generator(1)?.next().unwrap()?;
/// assert!(made.rules.write(&made.puzzle).starts_with('1'));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub(super) size: u8,
    /// The clues that may be any digit.
    free: CellSet,
    pub(super) kept: Grid,
}

/// Why some text is no [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePatternError {
    /// It has this many cells.
    #[error("{0} cells, where a pattern has 16, 25, 36, 49, 64 or 81")]
    Length(usize),
    /// This cell has this character.
    #[error("{1:?} in {0} is not a digit of this grid, x for any clue, or . for none")]
    Character(Cell, char),
}

impl FromStr for Pattern {
    type Err = ParsePatternError;

    fn from_str(text: &str) -> Result<Self, ParsePatternError> {
        let is_cell = |it: &char| !it.is_whitespace() && !"|+-/".contains(*it);
        let symbols: Vec<_> = text.chars().filter(is_cell).collect();
        let size = Rules::SIZES.into_iter().find(|&it| usize::from(it * it) == symbols.len());
        let size = size.ok_or(ParsePatternError::Length(symbols.len()))?;
        let is_binary = symbols.iter().all(|it| matches!(it, '0' | '1'));
        let mut pattern = Self { size, free: CellSet::EMPTY, kept: Grid::EMPTY };
        let cells = Cell::all().filter(|cell| cell.column_number() <= size);
        for (cell, symbol) in cells.zip(symbols) {
            let digit = u8::try_from(symbol).ok().and_then(Digit::from_ascii);
            match (symbol, digit.filter(|digit| digit.get() <= size)) {
                ('.' | '0', _) => {}
                ('x' | 'X' | '*' | '#', _) => pattern.free.insert(cell),
                _ if is_binary => pattern.free.insert(cell),
                (_, None) => return Err(ParsePatternError::Character(cell, symbol)),
                (_, digit) => pattern.kept[cell] = digit,
            }
        }
        Ok(pattern)
    }
}

impl Pattern {
    pub(super) fn cells(&self) -> CellSet {
        self.free | self.kept.filled()
    }

    /// Clues that have one solution, reached from `givens`, and that solution.
    pub(super) fn settled(
        &self,
        mut givens: Grid,
        search: &mut Search,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<(Grid, Grid)> {
        let (mut count, mut lowest, mut idle) = (MOST_SOLUTIONS, u64::MAX, 0);
        let mut next = givens;
        while idle < MOST_IDLE && !budget.is_spent() {
            // Each step back of a quarter more is half as likely.
            let slack = u64::from(random.random::<u8>().trailing_zeros());
            let limit = MOST_SOLUTIONS.min(count + 1 + count * slack / 4);
            let start = options(&next.into());
            let (found, end) = budget.lend(2 * limit + 1000, |it| search.tally(&start, limit, it));
            if end.is_ok() && found.count == 1 {
                return Some((next, found.first[0]));
            }
            if end.is_ok() && found.count > 0 && (found.count < limit || count == MOST_SOLUTIONS) {
                (givens, count) = (next, found.count);
            }
            idle = if count < lowest { 0 } else { idle + 1 };
            lowest = lowest.min(count);
            next = self.changed(givens, search.rules(), random)?;
        }
        None
    }

    /// `givens` with another digit in some clue, and still with a solution.
    pub(super) fn shaken(
        &self,
        givens: Grid,
        search: &mut Search,
        random: &mut Random,
        budget: &mut Budget,
    ) -> Option<Grid> {
        (0..Cell::COUNT).find_map(|_| {
            let next = self.changed(givens, search.rules(), random)?;
            let (found, _) = budget.lend(1000, |it| search.tally(&options(&next.into()), 1, it));
            (found.count > 0).then_some(next)
        })
    }

    /// `givens` with another digit in one free clue, which none of its peers has.
    fn changed(&self, mut givens: Grid, rules: &Rules, random: &mut Random) -> Option<Grid> {
        let (cell, digit) = (0..Cell::COUNT).find_map(|_| {
            let cell = any_cell(self.free, random)?;
            let taken: DigitSet =
                rules.peers(cell).chain([cell]).filter_map(|it| givens[it]).collect();
            let others = rules.tables().digits - taken;
            Some((cell, any_of(others.iter(), others.len(), random)?))
        })?;
        givens[cell] = Some(digit);
        Some(givens)
    }
}
