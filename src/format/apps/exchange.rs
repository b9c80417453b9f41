//! The short puzzle strings of Sudoku Exchange (`?s=`) and SudokuPad (`classic`, `scf`).
//!
//! Each of `0-9A-Za-x` is a number n, and stands for the digit n mod 10 and then n div 10 blanks.

use std::iter;

use super::{after, sudokupad_id};
use crate::board::{Cell, Position, Rule, Rules};
use crate::format::error::Problem;
use crate::format::grid::{Reading, position_of};
use crate::format::written::Written;

pub(super) fn read_link(link: &str) -> Option<Reading> {
    let on_site = sudokupad_id(link);
    let id = on_site.unwrap_or(link);
    let in_id = || id.strip_prefix("classic").or_else(|| id.strip_prefix("scf"));
    let code = after(link, "?s=").or_else(|| after(link, "&s=")).or_else(in_id)?;
    // After a star may come letters for extra rules, and then `t` and a title.
    let (code, extras) = code.split_once('*').unwrap_or((code, ""));
    let rules = extras.split(['t', 'a', '*']).next().unwrap_or_default();
    // Elsewhere than on these sites, only a string that gives 81 cells is one of these.
    let is_certain = link.contains("sudokuexchange") || (on_site.is_some() && code.len() > 16);
    let cells = code.bytes().take(4 * Cell::COUNT).map(cells_of).collect::<Option<Vec<_>>>();
    let flaw = |flaw| Problem::Encoding { format: "short puzzle string", flaw };
    let reading = match cells.map(|cells| cells.concat()) {
        Some(cells) if cells.len() == Cell::COUNT => {
            position_of(&cells).and_then(|it| with_rules(it, rules))
        }
        Some(cells) => Err(flaw(format!("it has {} cells, where a puzzle has 81", cells.len()))),
        None => Err(flaw("it has a character other than 0-9, A-Z and a-x".into())),
    };
    (is_certain || reading.is_ok()).then_some(reading)
}

fn with_rules(position: Position, letters: &str) -> Reading {
    let rules = letters.chars().map(|letter| match letter {
        'x' => Ok(vec![Rule::RisingDiagonal, Rule::FallingDiagonal]),
        'w' => Ok(vec![Rule::Windoku]),
        _ => Err(Problem::variant(letters)),
    });
    let rules = Rules::classic().and(rules.collect::<Result<Vec<_>, _>>()?.concat());
    rules.and_then(|rules| position.under(rules)).map_err(|error| Problem::Rules(error.into()))
}

fn cells_of(byte: u8) -> Option<Vec<Written>> {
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
