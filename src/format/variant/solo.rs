//! A game id of Solo, in Simon Tatham's collection: `kind:givens[,regions][,cages,sums]`.
//!
//! The kind is `3x3`, `2x3` or the like, then `x` for diagonals, `j` for a jigsaw (`9j`) and `k` for
//! a killer. Among givens and sums a letter is a run of blanks, `a` for one, and `_` parts two
//! numbers. Regions and cages are given by their walls.

use std::iter;

use super::{Draft, Result, VariantError};
use crate::board::{Cell, Digit, Rule};

pub(super) fn read(word: &str) -> Option<Result> {
    let id =
        word.split_once("solo.html#").map(|(_, id)| id.replace("%3A", ":").replace("%2C", ","));
    let parts = id.as_deref().unwrap_or(word).split_once(':');
    match parts.and_then(|(kind, parts)| Some((Kind::read(kind)?, parts))) {
        Some((kind, parts)) if is_its_text(parts) => Some(read_parts(kind, parts)),
        _ => id.map(|_| Err(VariantError::Unsupported("a random seed of Solo"))),
    }
}

fn is_its_text(parts: &str) -> bool {
    let is_run = |it: char| it == '_' || it.is_ascii_lowercase();
    parts.contains(is_run) && parts.chars().all(|it| is_run(it) || it == ',' || it.is_ascii_digit())
}

struct Kind<'a> {
    /// Of a box.
    rows: u8,
    columns: u8,
    letters: &'a str,
}

impl<'a> Kind<'a> {
    fn read(text: &'a str) -> Option<Self> {
        let shape = text.trim_end_matches(['x', 'j', 'k']);
        let letters = &text[shape.len()..];
        let (rows, columns) =
            shape.split_once('x').or(letters.contains('j').then_some(("1", shape)))?;
        Some(Self { rows: rows.parse().ok()?, columns: columns.parse().ok()?, letters })
    }
}

fn read_parts(Kind { rows, columns, letters }: Kind<'_>, parts: &str) -> Result {
    let mut draft = Draft::new(usize::from(rows) * usize::from(columns))?;
    let mut parts = parts.split(',');
    let mut part = |name| parts.next().ok_or_else(|| damaged(format!("it has no {name}")));
    for (cell, number) in draft.cells().zip(numbers(&draft, part("givens")?)?) {
        let digit =
            |number| Digit::new(number).ok_or_else(|| damaged(format!("{cell} has {number}")));
        draft.givens[cell] = number.map(digit).transpose()?;
    }
    if letters.contains('j') {
        draft.add_regions(rooms(&draft, part("regions")?)?);
    } else {
        let box_of = |it: Cell| ((it.row_number() - 1) / rows, (it.column_number() - 1) / columns);
        draft.add_regions(draft.cells().map(box_of).map(Some));
    }
    if letters.contains('x') {
        draft.rules.extend([Rule::RisingDiagonal, Rule::FallingDiagonal]);
    }
    if letters.contains('k') {
        let cages = draft.groups(rooms(&draft, part("cages")?)?);
        let sums: Vec<_> = draft.cells().zip(numbers(&draft, part("sums")?)?).collect();
        let sum_of =
            |cells: &[Cell]| sums.iter().find_map(|it| it.1.filter(|_| cells.contains(&it.0)));
        draft.add_cages(
            cages.into_iter().map(|(_, cells)| (cells.clone(), sum_of(&cells))).collect(),
        );
    }
    draft.finish()
}

fn damaged(flaw: String) -> VariantError {
    VariantError::damaged("game id of Solo", flaw)
}

/// A number or none for each cell.
fn numbers(draft: &Draft, mut text: &str) -> Result<Vec<Option<u8>>> {
    let (mut numbers, count) = (Vec::new(), draft.cells().count());
    while let Some(first) = text.chars().next().filter(|_| numbers.len() <= count) {
        let figures = text.bytes().take_while(u8::is_ascii_digit).count();
        match first {
            '_' => {}
            'a'..='z' => numbers.extend(iter::repeat_n(None, usize::from(first as u8 - b'a') + 1)),
            _ => {
                let number = text[..figures].parse();
                numbers
                    .push(Some(number.map_err(|_| damaged(format!("{first:?} is out of place")))?));
            }
        }
        text = &text[figures.max(1)..];
    }
    if numbers.len() != count {
        return Err(damaged(format!("{} cells, where its grid has {count}", numbers.len())));
    }
    Ok(numbers)
}

/// For each cell, a number that those within the same walls share.
///
/// The edges come row by row for those that stand, and then column by column for those that lie.
/// `_` is a wall, `a` to `y` are 1 to 25 gaps and a wall, and `z` is 25 gaps alone.
fn rooms(draft: &Draft, text: &str) -> Result<Vec<Option<usize>>> {
    let size = usize::from(draft.size());
    let along = (0..size).flat_map(|line| (0..size - 1).map(move |at| (line, at)));
    let standing = along.clone().map(|(row, at)| [row * size + at, row * size + at + 1]);
    let lying = along.map(|(column, at)| [at * size + column, (at + 1) * size + column]);
    let edges: Vec<_> = standing.chain(lying).collect();
    let mut walls = Vec::new();
    for sign in text.chars().take(edges.len() + 2) {
        let gaps = match sign {
            '_' => 0,
            'a'..='z' => usize::from(sign as u8 - b'a' + 1).min(25),
            _ => return Err(damaged(format!("{sign:?} is out of place"))),
        };
        walls.extend(iter::repeat_n(false, gaps).chain((sign != 'z').then_some(true)));
    }
    // One more wall ends the list.
    if walls.len() != edges.len() + 1 {
        return Err(damaged("its walls do not fit its grid".into()));
    }
    let mut rooms: Vec<_> = (0..size * size).map(Some).collect();
    for ([a, b], _) in edges.into_iter().zip(walls).filter(|(_, is_wall)| !is_wall) {
        let (kept, joined) = (rooms[a], rooms[b]);
        rooms.iter_mut().filter(|room| **room == joined).for_each(|room| *room = kept);
    }
    Ok(rooms)
}
