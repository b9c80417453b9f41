//! The strings of SudokuWiki, of the killer forums and of Andoku, and others that are only
//! recognised, so as to be refused by name.

use super::draft::digit_of;
use super::{Draft, Result, VariantError};
use crate::board::{Cell, Digit, DigitSet, Rule};

const DIAGONALS: [Rule; 2] = [Rule::RisingDiagonal, Rule::FallingDiagonal];

pub(super) fn read(word: &str) -> Option<Result> {
    let unsupported = || Some(Err(VariantError::Unsupported(known_by_name(word)?)));
    sudokuwiki(word).or_else(|| perfect_sudoku(word)).or_else(|| andoku(word)).or_else(unsupported)
}

/// A board of SudokuWiki, alone or in its link: a letter for the game, `9B`, and a field a cell.
fn sudokuwiki(word: &str) -> Option<Result> {
    let board = word.split_once("bd=").map_or(word, |(_, board)| board).split(['&', '#']).next()?;
    let (game, fields) = (*board.as_bytes().first()?, board.get(1..)?.strip_prefix("9B")?);
    if fields.len() < Cell::COUNT || !fields.bytes().all(|it| it.is_ascii_alphanumeric()) {
        return None;
    }
    let width = match game {
        b'X' | b'W' => 2,
        b'J' => 3,
        b'L' => 4,
        b'M' => 5,
        b'A'..=b'R' | b'T'..=b'Z' => {
            return Some(Err(VariantError::Unsupported("another game of SudokuWiki")));
        }
        _ => return None,
    };
    Some(read_sudokuwiki(game, fields, width))
}

/// A field is a number in base 36. Its low 10 bits are 1 to 9 for a given, 10 to 18 for a placed
/// digit, and else 18 more than the mask of the candidates. Above them come the sum of a cage, the
/// colour that tells it from its neighbours, and the region.
fn read_sudokuwiki(game: u8, fields: &str, width: usize) -> Result {
    let damaged = |flaw| VariantError::damaged("SudokuWiki board", flaw);
    let (mut draft, length) = (Draft::new(9)?, width * Cell::COUNT);
    if fields.len() != length {
        return Err(damaged(format!("{} characters, where it has {length}", fields.len())));
    }
    let bits = |cell: Cell, from: u32, count: u32| {
        let field = u32::from_str_radix(&fields[width * cell.index()..][..width], 36);
        (field.unwrap_or(0) >> from) % (1 << count)
    };
    for cell in Cell::all() {
        match bits(cell, 0, 10) {
            number @ 0..=9 => draft.givens[cell] = Digit::new(number as u8),
            number @ 10..=18 => draft.placed[cell] = Digit::new(number as u8 - 9),
            number @ 19..529 => draft.marks[cell] = Some(DigitSet::from_bits(number as u16 - 18)),
            // All nine candidates say nothing.
            529 => {}
            _ => return Err(damaged(format!("the field of {cell} means nothing"))),
        }
    }
    match game {
        b'X' => draft.rules.extend(DIAGONALS),
        b'W' => draft.rules.push(Rule::Windoku),
        b'J' => draft.add_regions(Cell::all().map(|cell| Some(bits(cell, 10, 6)))),
        b'M' => draft.add_regions(Cell::all().map(|cell| Some(bits(cell, 19, 6)))),
        _ => {}
    }
    if matches!(game, b'L' | b'M') {
        let colours = draft.groups(Cell::all().map(|cell| Some(bits(cell, 16, 3))));
        let cages = colours.iter().flat_map(|(_, cells)| Rule::pieces(cells)).filter_map(|cells| {
            let sum = cells.iter().map(|&cell| bits(cell, 10, 6) as u8).find(|&sum| sum > 0)?;
            Some((cells, Some(sum)))
        });
        draft.add_cages(cages.collect());
    }
    draft.finish()
}

/// The killers of the forums: `3x3::k:` (`3x3:d:k:` with diagonals), and then for each cell 256
/// times the sum of its cage plus the number of that cage, and a colon.
fn perfect_sudoku(word: &str) -> Option<Result> {
    let (options, fields) = word.strip_prefix("3x3:")?.split_once(":k:")?;
    let damaged = |flaw| VariantError::damaged("3x3::k: string", flaw);
    Some(Draft::new(9).and_then(|mut draft| {
        match options {
            "" => {}
            "d" => draft.rules.extend(DIAGONALS),
            other => return Err(VariantError::unknown_rule(other)),
        }
        let numbers: Option<Vec<u16>> =
            fields.split_terminator(':').map(|field| field.parse().ok()).collect();
        let numbers = numbers.ok_or_else(|| damaged("a field is not a number".into()))?;
        if numbers.len() != Cell::COUNT {
            return Err(damaged(format!("{} cells, where a puzzle has 81", numbers.len())));
        }
        let labels = numbers.into_iter().map(|it| Some(it.to_be_bytes()).filter(|it| it[0] > 0));
        let cages = draft.groups(labels).into_iter().map(|([sum, _], cells)| (cells, Some(sum)));
        draft.add_cages(cages.collect());
        draft.finish()
    }))
}

/// A line of Andoku: `givens|regions|extra`. Only a variant has anything in the last two.
fn andoku(word: &str) -> Option<Result> {
    let (givens, rest) = word.split_once('|')?;
    let (regions, extra) = rest.split_once('|').unwrap_or((rest, ""));
    let size = givens.len().isqrt();
    // A solution beside a puzzle has no digit twice in a row, and another puzzle is mostly blanks.
    let is_map = regions.len() == givens.len()
        && regions.bytes().all(|it| it.is_ascii_alphanumeric())
        && regions.as_bytes().windows(2).filter(|it| it[0] == it[1]).count() >= size
        && regions.matches('0').count() <= 2 * size;
    let is_extra = rest.starts_with('|') && extra.starts_with(char::is_alphabetic);
    let is_grid = size >= 4
        && size * size == givens.len()
        && givens.bytes().all(|it| it == b'.' || it.is_ascii_digit());
    if !is_grid || !(is_map || is_extra) {
        return None;
    }
    Some(Draft::new(size).and_then(|mut draft| {
        draft.givens = draft.grid(givens.chars().map(digit_of));
        if is_map {
            draft.add_regions(regions.bytes().map(Some));
        }
        let extra_region = |at: usize| Rule::ExtraRegion { cells: Rule::windows()[at].clone() };
        draft.rules.extend(match &*extra.to_ascii_uppercase() {
            "" => vec![],
            "X" => DIAGONALS.into(),
            "H" => vec![Rule::Windoku],
            "P" => vec![Rule::RisingDiagonal, extra_region(0), extra_region(3)],
            "C" => vec![Rule::Disjoint],
            _ => return Err(VariantError::unknown_rule(extra)),
        });
        draft.finish()
    }))
}

/// The name of a form that is not read.
fn known_by_name(word: &str) -> Option<&'static str> {
    let is_long = word.len() >= Cell::COUNT;
    let count = |signs: &[char]| word.matches(signs).count();
    if word.starts_with("SumoCueV1") {
        Some("a string of SumoCue")
    } else if word.starts_with('.') && word.contains("~R") {
        Some("a string of Interactive Sudoku Solver")
    } else if word.contains("killersudoku.htm?bd=") {
        Some("an old killer link of SudokuWiki")
    } else if word.len() == Cell::COUNT && count(&['<', '^']) >= 20 && count(&['^']) > 0 {
        Some("a killer as a map of arrows")
    } else if is_long && word.starts_with("KA") && word.bytes().all(|it| it.is_ascii_alphabetic()) {
        Some("a killer as Krazydad's map of letters")
    } else {
        None
    }
}
