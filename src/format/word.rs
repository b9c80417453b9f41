//! A puzzle that is written as one word, and the words of a line.

use std::collections::HashSet;
use std::ops::{Range, RangeInclusive};

use super::characters::{count_digits, fold, is_blank, is_cell};
use super::error::Problem;
use super::grid::{FEWEST_GIVENS, LARGE_SIZES, NEARLY_81, Reading, SIDE, WrittenGrid, position_of};
use super::solution::completes;
use super::written::Written;
use crate::board::{Cell, Digit, DigitSet, Grid, Position};
use crate::step::message;

/// The length of a line of pencil marks, which has a place for each digit of each cell.
const MARKS_LENGTH: usize = Cell::COUNT * Digit::COUNT;

/// A shorter word is not taken for a damaged puzzle: it may be an id, or a row of a grid.
pub(super) const SHORTEST_FRAGMENT: usize = 20;

/// The shortest word that can be a puzzle: one of 4×4.
pub(super) const SHORTEST_PUZZLE: usize = 16;

/// The powers of ten that a puzzle has as a number, with up to half of it zeros in front.
const EXPONENTS: RangeInclusive<u8> = 40..=80;

/// The usual hashes are shorter: SHA-256 has 64 characters.
const LONGER_THAN_A_HASH: usize = 70;

/// The words of a line, each with its range.
pub(super) fn words(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let is_separator = |it: char| {
        !it.is_ascii_digit() && it != '.' && " \t,;|:=&/\\#\"'`()[]{}<>".contains(fold(it))
    };
    let mut start = 0;
    let pieces = text.split_inclusive(is_separator).map(move |piece| {
        let word = piece.strip_suffix(is_separator).unwrap_or(piece);
        let range = start..start + word.len();
        start += piece.len();
        (word, range)
    });
    pieces.filter(|(word, _)| !word.is_empty())
}

/// The grid of exactly 81 digits, dots and zeros: nearly every line of a large file.
///
/// Neither pass branches, so both compile to vector code.
#[inline]
pub(super) fn bare_grid(bytes: &[u8]) -> Option<Grid> {
    let bytes: &[u8; Cell::COUNT] = bytes.try_into().ok()?;
    let is_bare =
        bytes.iter().fold(true, |so_far, &it| so_far & (it.is_ascii_digit() | (it == b'.')));
    is_bare.then(|| {
        let mut digits = [None; Cell::COUNT];
        for (digit, &byte) in digits.iter_mut().zip(bytes) {
            *digit = Digit::new(byte.saturating_sub(b'0').min(9));
        }
        Grid::from_array(digits)
    })
}

/// The position of a word that is one, or the problem of a word that looks like one.
pub(super) fn read(word: &str) -> Option<Reading> {
    if is_region_map(word) {
        return Some(Err(Problem::RegionMap));
    }
    if let Some(grid) = bare_grid(word.as_bytes()) {
        return Some(Ok(grid.into()));
    }
    if is_rounded(word) {
        return Some(Err(Problem::Rounded(word.to_owned())));
    }
    // A 4×4 puzzle is shorter than any fragment, and NumPy's `5.000000000000000000e+00` is longer.
    if word.len() < SHORTEST_FRAGMENT || Written::of_value(word).is_some() {
        return (word.len() == SHORTEST_PUZZLE).then(|| read_as_cells(word)).filter(Result::is_ok);
    }
    looks_like_cells(word).then(|| read_as_cells(word))
}

/// Whether it shows the regions of a jigsaw: nine signs, nine times each, mostly side by side.
fn is_region_map(word: &str) -> bool {
    let bytes = word.as_bytes();
    let count = |sign: &u8| bytes.iter().filter(|&it| it == sign).count();
    bytes.len() == Cell::COUNT
        && count(&bytes[0]) == SIDE
        && bytes.windows(2).filter(|pair| pair[0] == pair[1]).count() >= 3 * SIDE
        && bytes.iter().all(|sign| count(sign) == SIDE)
}

/// Whether it is a number such as `4.3E+78`, with about as many digits as a puzzle.
fn is_rounded(word: &str) -> bool {
    let exponent = word.split_once(['e', 'E']).map(|(_, exponent)| exponent);
    // Without a point or a sign it may be a hash.
    let exponent = exponent.filter(|it| it.starts_with('+') || word.contains(['.', ',']));
    word.len() < NEARLY_81
        && exponent.and_then(|it| it.parse().ok()).is_some_and(|it| EXPONENTS.contains(&it))
        && word.replace(',', ".").parse::<f64>().is_ok()
}

/// Whether a long word is meant as a puzzle, rather than a hash, a token or a rule across the page.
fn looks_like_cells(word: &str) -> bool {
    let length = word.chars().count();
    let cells = word.chars().filter(|&it| is_cell(it)).count();
    let kinds_of_stray = || word.chars().filter(|&it| !is_cell(it)).collect::<HashSet<_>>().len();
    if count_digits(word) == 0
        && !(length >= Cell::COUNT
            && length.isqrt().pow(2) == length
            && word.matches('.').count() > length / 3)
    {
        return false;
    }
    match length {
        // Every blank may be wrong, as when it is typed `o`.
        Cell::COUNT if cells >= FEWEST_GIVENS && kinds_of_stray() <= 2 => true,
        // The digits of larger puzzles go on into the alphabet.
        _ if LARGE_SIZES.iter().any(|size| size * size == length) => {
            cells > length / 4 && word.chars().all(|it| it.is_ascii_alphanumeric() || is_blank(it))
        }
        // Five in eight characters of a hash are digits, and in a short one they may be many more.
        ..LONGER_THAN_A_HASH => cells * 10 >= length * 9,
        _ => cells * 4 >= length * 3,
    }
}

/// Whether a word that is nearly a puzzle cannot be just a long number, a date or an id.
pub(super) fn is_surely_damage(word: &str) -> bool {
    word.len() > Cell::COUNT / 2 || word.contains("..")
}

/// Reads a word that is known to be meant as a puzzle.
pub(super) fn read_as_cells(word: &str) -> Reading {
    let cells = Written::of_characters(word);
    let is_number = !word.starts_with('0') && count_digits(word) == word.len();
    match (cells.len(), position_of(&cells)) {
        (0, _) => Err(Problem::missing()),
        (MARKS_LENGTH, _) => read_marks(&cells),
        (length, Err(Problem::CellCount(_))) => {
            with_solution(&cells).unwrap_or(Err(match length {
                NEARLY_81..Cell::COUNT if is_number && word.contains('0') => {
                    Problem::LostZeros(length)
                }
                _ if length.abs_diff(MARKS_LENGTH) < Cell::COUNT => {
                    message!("input-marks-length", count = length).into()
                }
                _ => Problem::Length(length),
            }))
        }
        (_, reading) => reading,
    }
}

/// The puzzle of 162 cells whose second half solves the first.
fn with_solution(cells: &[Written]) -> Option<Reading> {
    let (puzzle, solution) = cells.split_at_checked(Cell::COUNT)?;
    let read = |cells| Some(WrittenGrid::new(cells).ok()?.digits().into());
    let (puzzle, solution) = (read(puzzle)?, read(solution)?);
    completes(&solution, &puzzle).then_some(Ok(puzzle))
}

fn read_marks(places: &[Written]) -> Reading {
    let mut marks = [DigitSet::EMPTY; Cell::COUNT];
    for (cell, places) in Cell::all().zip(places.chunks(SIDE)) {
        for (expected, &written) in Digit::all().zip(places) {
            match written {
                Written::Stray(character) => return Err(Problem::Character { character, cell }),
                Written::Digit(digit) if digit == expected => marks[cell].insert(digit),
                Written::Digit(digit) => {
                    let flaw = format!("in {cell}, {digit} stands in the place of {expected}");
                    return Err(Problem::damaged("line of pencil marks", flaw));
                }
                _ => {}
            }
        }
    }
    Ok(Position::from_marks(marks))
}
