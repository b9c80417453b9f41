//! The one rule: **a puzzle is a group of N×N cells, or N neighbouring groups of N.**
//!
//! Every kind of input ends here. A line, a list or a table row gives one group of cells, for
//! [`WrittenGrid::new`]. The lines of a drawing and the lists in a list give several, for
//! [`WrittenGrid::from_rows`]. What is nearly a puzzle gets the [`Problem`] that says how it differs.
//!
//! | Groups | Are |
//! |---|---|
//! | one of 81, nine of 9, or three of 27 | a puzzle |
//! | six of 6, with no digit above 6 | a small puzzle |
//! | nine of 12 | a puzzle, if three columns are [margins](super::margins) |
//! | thirty of 3 | a list of clues: a row, a column and a digit each |
//! | eight of 9 | damage: "a grid of 8 rows" |

use std::array;
use std::ops::RangeInclusive;

use super::characters::is_odd_blank;
use super::error::Problem;
use super::margins::{drop_margins, has_margin};
use super::variant::VariantError;
use super::written::Written;
use crate::board::{Board, Cell, DigitSet, Grid, Marks, Position, Rules};
use crate::step::message;

/// The number of rows of a classic puzzle, and of cells in one.
pub(super) const SIDE: usize = 9;

/// The sizes below nine that are read.
pub(super) const SMALL_SIZES: RangeInclusive<usize> = 4..=8;

/// The sizes above nine that are in use. They are refused by name.
pub(super) const LARGE_SIZES: [usize; 3] = [12, 16, 25];

/// No classic puzzle with one solution has fewer givens.
pub(super) const FEWEST_GIVENS: usize = 17;

/// So many cells in one group are meant as a puzzle, wherever they stand: it may have lost two rows.
pub(super) const NEARLY_81: usize = 60;

/// A position, or why what looks like one is not.
pub(super) type Reading = Result<Position, Problem>;

/// What the digits and marks of a grid mean, where its content leaves a doubt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Digits {
    /// Tell it from the content.
    Unknown,
    /// Several digits in a cell are pencil marks, however few such cells there are.
    Marks,
    /// Every lone digit is a given, even if a peer still has it as a mark.
    Givens,
}

/// The cells of a whole puzzle as they are written. None of them is [`Written::Stray`].
#[derive(Clone, Debug)]
pub(super) struct WrittenGrid {
    size: usize,
    /// A small puzzle has the top left corner.
    cells: [Written; Cell::COUNT],
}

impl WrittenGrid {
    /// The grid of one group of cells.
    pub(super) fn new(cells: &[Written]) -> Result<Self, Problem> {
        let size = cells.len().isqrt();
        match size * size == cells.len() {
            true if size == SIDE || is_small_puzzle(cells) => Self::of_size(size, cells),
            true if LARGE_SIZES.contains(&size) => Err(Problem::Size(size)),
            _ => Err(Problem::CellCount(cells.len())),
        }
    }

    /// The grid of neighbouring groups.
    pub(super) fn from_rows(mut rows: Vec<Vec<Written>>) -> Result<Self, Problem> {
        let count = rows.len();
        let have_width = |width| rows.iter().all(|row| row.len() == width);
        if let Some(cells) = clue_list(&rows) {
            Self::new(&cells)
        } else if count == 3 && have_width(3 * SIDE) {
            Self::new(&rows.concat())
        } else if count == SIDE {
            drop_margins(&mut rows)?;
            match rows.iter().position(|row| row.len() != SIDE) {
                Some(at) => Err(Problem::RowLength { row: at + 1, cells: rows[at].len() }),
                None => Self::new(&rows.concat()),
            }
        } else if have_width(count) && count > SIDE {
            Err(Problem::Size(count))
        } else if have_width(count) && has_margin(&rows) {
            Self::from_rows(rows[1..].iter().map(|row| row[1..].to_vec()).collect())
        } else if have_width(count) && fits_its_size(&rows.concat()) {
            Self::of_size(count, &rows.concat())
        } else {
            Err(message!("input-row-count", count).into())
        }
    }

    fn of_size(size: usize, written: &[Written]) -> Result<Self, Problem> {
        let is_usual_blank = |it: &Written| matches!(*it, Written::Blank(it) if !is_odd_blank(it));
        let mut cells = [Written::EMPTY; Cell::COUNT];
        for (at, &content) in written.iter().enumerate() {
            let cell = Cell::from_index(at / size * SIDE + at % size);
            cells[cell] = match content {
                Written::Stray(character) => return Err(Problem::Character { character, cell }),
                Written::Blank(character)
                    if is_odd_blank(character) && written.iter().any(is_usual_blank) =>
                {
                    return Err(Problem::Character { character, cell });
                }
                _ => content,
            };
        }
        if size == SIDE && is_zero_based(written) {
            return Err(message!("input-zero-based").into());
        }
        Ok(Self { size, cells })
    }

    pub(super) fn has_marks(&self) -> bool {
        self.cells.iter().any(|cell| cell.is_marks())
    }

    /// The digits that stand alone.
    pub(super) fn digits(&self) -> Grid {
        Grid::from_fn(|cell| self.cells[cell].digit())
    }

    /// Every cell as pencil marks. A blank has all that `digits` allow.
    pub(super) fn marks(&self, digits: &Grid) -> Marks {
        let allowed = if self.size == SIDE { Board::new(digits) } else { Board::new(&Grid::EMPTY) };
        array::from_fn(|index| match self.cells[index] {
            Written::Digit(digit) | Written::Played(digit) => digit.into(),
            Written::Marks(marks) | Written::Unplaced(marks) => marks,
            Written::Blank(_) | Written::Stray(_) => allowed.marks()[index],
        })
    }

    /// The position that the cells stand for.
    pub(super) fn position(&self, meaning: Digits) -> Reading {
        let digits = self.digits();
        let is_played = |it: &Written| matches!(it, Written::Played(_));
        let is_explicit = |it: &Written| matches!(it, Written::Played(_) | Written::Unplaced(_));
        let mut marked = Cell::all().filter(|&cell| self.cells[cell].is_marks());
        let position = if meaning == Digits::Givens || self.cells.iter().any(is_explicit) {
            let givens = Grid::from_fn(|it| digits[it].filter(|_| !is_played(&self.cells[it])));
            Position::played(givens, digits, self.has_marks().then(|| self.marks(&digits)))
        } else if let Some(first) = marked.next() {
            if !self.cells.iter().any(|cell| cell.is_blank()) {
                Position::from_marks(self.marks(&digits))
            } else if meaning == Digits::Marks || marked.count() >= 2 {
                Position::played(digits, digits, Some(self.marks(&digits)))
            } else {
                // Among blanks, one or two cells with several digits are likelier slips than notes.
                return Err(message!("input-several-digits", cell = first).into());
            }
        } else {
            digits.into()
        };
        let is_partly_marked =
            position.has_marks() && self.cells.iter().any(|cell| cell.is_blank());
        let position = if is_partly_marked {
            position.with_notes(|it| self.cells[it].marks())
        } else {
            position
        };
        with_size(position, self.size)
    }
}

fn with_size(position: Position, size: usize) -> Reading {
    if size == SIDE {
        return Ok(position);
    }
    let sized = Rules::new(size as u8, Vec::new()).and_then(|rules| position.under(rules));
    sized.map_err(|error| VariantError::from(error).into())
}

/// Whether so many cells are as near to 81 as [`NEARLY_81`] is.
pub(super) fn is_about_81(count: usize) -> bool {
    count.abs_diff(Cell::COUNT) <= Cell::COUNT - NEARLY_81
}

/// The position of one group of cells.
pub(super) fn position_of(cells: &[Written]) -> Reading {
    WrittenGrid::new(cells)?.position(Digits::Unknown)
}

/// Whether N×N cells have the digits of a small puzzle: the highest is N, or the one before.
fn fits_its_size(cells: &[Written]) -> bool {
    let size = cells.len().isqrt();
    let highest = cells.iter().filter_map(|cell| cell.number()).max().unwrap_or(0);
    SMALL_SIZES.contains(&size) && (size - 1..=size).contains(&highest.into())
}

/// Whether one group of N×N cells is a small puzzle, and not the start of a classic one.
///
/// Such a start nearly always has a digit above N. If N is 7 or 8 it may not, but then its digits
/// clash when they are put into rows of N.
fn is_small_puzzle(cells: &[Written]) -> bool {
    let size = cells.len().isqrt();
    let clash = |a: usize, b: usize| {
        (a / size == b / size || a % size == b % size)
            && cells[a].digit().is_some_and(|digit| cells[b].digit() == Some(digit))
    };
    fits_its_size(cells)
        && cells.iter().filter_map(|cell| cell.digit()).collect::<DigitSet>().len() > size / 2
        && !cells.iter().any(|cell| cell.is_stray())
        && (size < 7 || !(0..cells.len()).any(|a| (0..a).any(|b| clash(a, b))))
}

/// The 81 cells of a list of clues, each a row, a column and a digit.
pub(super) fn clue_list(rows: &[Vec<Written>]) -> Option<Vec<Written>> {
    let clue = |row: &Vec<Written>| match row[..] {
        [row, column, digit] => Some(([row.number()?, column.number()?], digit)),
        _ => None,
    };
    let givens = rows.iter().filter_map(|row| row.last()?.digit()).count();
    let is_enough = givens >= FEWEST_GIVENS && rows.len() <= Cell::COUNT;
    let clues = is_enough.then(|| rows.iter().map(clue).collect::<Option<Vec<_>>>())??;
    let (pairs, digits): (Vec<_>, Vec<_>) = clues.into_iter().unzip();
    let mut cells = vec![Written::NULL; Cell::COUNT];
    for (place, digit) in cells_at(&pairs)?.into_iter().zip(digits) {
        cells[place.index()] = if digit.is_blank() { Written::NULL } else { digit };
    }
    Some(cells)
}

/// The cells at these rows and columns, which count from 0 unless there is a 9. `None` if two are
/// the same, or one is outside the grid.
pub(super) fn cells_at(pairs: &[[u8; 2]]) -> Option<Vec<Cell>> {
    let shift = u8::from(!pairs.as_flattened().contains(&9));
    let cell =
        |&[row, column]: &[u8; 2]| Cell::new(row.checked_add(shift)?, column.checked_add(shift)?);
    let cells: Vec<_> = pairs.iter().map(cell).collect::<Option<_>>()?;
    (0..cells.len()).all(|at| !cells[..at].contains(&cells[at])).then_some(cells)
}

/// Whether zeros seem to be digits: there are a few among many empty cells, and there is no 9.
pub(super) fn is_zero_based(cells: &[Written]) -> bool {
    let count = |wanted: Written| cells.iter().filter(|&&cell| cell == wanted).count();
    (1..=SIDE).contains(&count(Written::Blank('0')))
        && count(Written::EMPTY) + count(Written::NULL) > SIDE
        && count(Written::of_character('9')) == 0
}

/// The digits of a mask in which 1 is the lowest bit.
pub(super) fn digits_of_mask(mask: u32) -> Option<DigitSet> {
    (mask <= DigitSet::ALL.bits().into()).then(|| DigitSet::from_bits(mask as u16))
}

/// Whether these regions of the 81 cells, however they are named, are the usual boxes.
pub(super) fn are_the_boxes(regions: &[impl PartialEq]) -> bool {
    let agrees = |a: usize, b: usize| (regions[a] == regions[b]) == (box_of(a) == box_of(b));
    regions.len() == Cell::COUNT && (0..Cell::COUNT).all(|a| (0..a).all(|b| agrees(a, b)))
}

/// The box of the cell with this index, from 0.
pub(super) fn box_of(index: usize) -> usize {
    index / (3 * SIDE) * 3 + index % SIDE / 3
}
