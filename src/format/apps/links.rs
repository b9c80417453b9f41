//! Links that have a puzzle's givens in them, as they are or with the blanks left out.

use std::iter;

use super::sudokuwiki;
use crate::board::{Cell, Position, Rule, Rules};
use crate::format::characters::plain;
use crate::format::error::Problem;
use crate::format::grid::{Reading, SIDE, position_of};
use crate::format::solution::is_full;
use crate::format::variant::VariantError;
use crate::format::word::{self, SHORTEST_PUZZLE, words};
use crate::format::written::Written;

/// The longest id under which a site keeps a puzzle.
const LONGEST_ID: usize = 40;

/// A link to any site, in which one word is a puzzle. SudokuWiki has it after `bd=`.
pub(super) fn with_a_word(link: &str) -> Option<Reading> {
    let link = (link.contains("://") || link.contains("bd=")).then(|| plain(link))?;
    let readings = words(&link).filter_map(|(word, range)| {
        let is_expected = link[..range.start].ends_with("bd=");
        let reading = sudokuwiki::read(word).or_else(|| word::read(word));
        // Any address may have a long number in it.
        let reading = reading.filter(|it| it.is_ok() || word::is_surely_damage(word));
        reading.or_else(|| is_expected.then(|| word::read_as_cells(word)))
    });
    let reading = readings.min_by_key(|it| it.as_ref().is_ok_and(is_full))?;
    // The board of a variant may look like a classic one.
    let address = link.to_ascii_lowercase();
    let mut pages = ["sudokux", "jigsaw", "killer", "windoku", "colour", "kenken"].into_iter();
    Some(pages.find(|it| address.contains(it)).map_or(reading, |it| Err(Problem::variant(it))))
}

/// The short strings of Sudoku Exchange (`?s=`) and SudokuPad (`classic`, `scf`). Each of
/// `0-9A-Za-x` is a number n, and stands for the digit n mod 10 and then n div 10 blanks.
pub(super) fn with_a_short_string(link: &str) -> Option<Reading> {
    let on_site = sudokupad_id(link);
    let id = on_site.unwrap_or(link);
    let in_id = || id.strip_prefix("classic").or_else(|| id.strip_prefix("scf"));
    let code = after(link, "?s=").or_else(|| after(link, "&s=")).or_else(in_id)?;
    // After a star may come letters for extra rules, and then `t` and a title.
    let (code, extras) = code.split_once('*').unwrap_or((code, ""));
    let rules = extras.split(['t', 'a', '*']).next().unwrap_or_default();
    // Elsewhere than on these sites, only a string that gives 81 cells is one of these.
    let is_certain =
        link.contains("sudokuexchange") || (on_site.is_some() && code.len() > SHORTEST_PUZZLE);
    let cells = code.bytes().map(digit_and_blanks).collect::<Option<Vec<_>>>();
    let flaw = |flaw| Err(Problem::damaged("short puzzle string", flaw));
    let reading = match cells.map(|cells| cells.concat()) {
        Some(cells) if cells.len() == Cell::COUNT => {
            position_of(&cells).and_then(|it| with_rules(it, rules))
        }
        Some(cells) => flaw(format!("it has {} cells, where a puzzle has 81", cells.len())),
        None => flaw("it has a character other than 0-9, A-Z and a-x".into()),
    };
    (is_certain || reading.is_ok()).then_some(reading)
}

fn digit_and_blanks(byte: u8) -> Option<Vec<Written>> {
    let number = match byte {
        b'.' => 0,
        b'0'..=b'9' => byte - b'0',
        b'A'..=b'Z' => byte - b'A' + 10,
        b'a'..=b'x' => byte - b'a' + 36,
        _ => return None,
    };
    let digits = iter::once(number % 10).chain(iter::repeat_n(0, (number / 10).into()));
    Some(digits.map(|digit| Written::of_character((b'0' + digit).into())).collect())
}

fn with_rules(position: Position, letters: &str) -> Reading {
    let rules = letters.chars().map(|letter| match letter {
        'x' => Ok(vec![Rule::RisingDiagonal, Rule::FallingDiagonal]),
        'w' => Ok(vec![Rule::Windoku]),
        _ => Err(Problem::variant(letters)),
    });
    let rules = Rules::classic().and(rules.collect::<Result<Vec<_>, _>>()?.concat());
    Ok(rules.and_then(|rules| position.under(rules)).map_err(VariantError::from)?)
}

/// A link of puzz.link or pzv.jp. After `?sudoku/9/9/` a digit is a clue, and the letters from `g`
/// to `z` skip from 1 to 20 cells.
pub(super) fn of_puzzlink(link: &str) -> Option<Reading> {
    let mut parts = after(link, "?sudoku/").or_else(|| after(link, "?sudoku_edit/"))?.split('/');
    let size: usize = parts.next()?.parse().ok()?;
    if size > SIDE {
        return Some(Err(Problem::Size(size)));
    }
    let cells = parts.nth(1)?.bytes().flat_map(|byte| match byte {
        b'g'..=b'z' => iter::repeat_n(Written::EMPTY, usize::from(byte - b'f')),
        // A dot is a clue whose digit is not told.
        b'.' => iter::repeat_n(Written::Stray('.'), 1),
        _ => iter::repeat_n(Written::of_character(byte.into()), 1),
    });
    Some(match cells.clone().count() {
        count if count == size * size => position_of(&Vec::from_iter(cells)),
        count => Err(Problem::CellCount(count)),
    })
}

/// A link that has only the id under which a site keeps the puzzle.
pub(super) fn with_an_id(link: &str) -> Option<Reading> {
    let coach = || after(link, "sudoku.coach/")?.split_once("/s/").map(|(_, id)| id);
    let id = sudokupad_id(link).or_else(|| after(link, "f-puzzles.com/?id=")).or_else(coach)?;
    (1..=LONGEST_ID).contains(&id.len()).then_some(Err(Problem::ShortLink))
}

/// What follows `marker` in a link, up to the next parameter.
fn after<'a>(link: &'a str, marker: &str) -> Option<&'a str> {
    link.split_once(marker)?.1.split(['&', '#', '?']).next()
}

/// What follows the address of SudokuPad, under any of its names.
fn sudokupad_id(link: &str) -> Option<&str> {
    let sites = ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];
    let path = sites.into_iter().find_map(|site| link.split_once(site))?.1;
    let path = path.strip_prefix("sudoku/").unwrap_or(path);
    after(path, "puzzleid=").or_else(|| after(path, ""))
}
