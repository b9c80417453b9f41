//! Writing the JSON of f-puzzles, and its links.

use serde_json::{Map, Value, json};

use super::{DIRECTIONS, FLAGS, NEGATIVES};
use crate::board::{Cell, Digit, DigitSet, Position, Rule, Rules};
use crate::format::Entry;

const PAGE: &str = "https://www.f-puzzles.com/?load=";

/// A link that opens the position.
pub(in crate::format) fn write_link(position: &Position) -> String {
    let code = lz_str::compress_to_base64(&write_json(position, None));
    // The site reads the address as it stands, so `+` and `/` are not escaped.
    format!("{PAGE}{}", code.trim_end_matches('='))
}

/// The position as an object on one line, with the names of its entry.
pub(in crate::format) fn write_json(position: &Position, entry: Option<&Entry>) -> String {
    let (rules, mut keys) = (position.rules(), Map::new());
    for rule in rules.list() {
        if let Some((flag, _)) = FLAGS.iter().find(|(_, it)| it == rule) {
            keys.insert((*flag).into(), true.into());
        }
        for (key, clue) in clues(rule, rules) {
            if let Value::Array(list) = keys.entry(key).or_insert(json!([])) {
                list.push(clue);
            }
        }
    }
    let texts = [
        ("id", entry.and_then(Entry::id)),
        ("title", entry.and_then(Entry::label)),
        ("ruleset", rules.prose()),
    ]
    .into_iter();
    keys.extend(texts.filter_map(|(key, text)| Some((key.into(), text?.into()))));
    let cells: Vec<_> = rules.cells().map(|cell| cell_object(position, cell)).collect();
    let grid = Value::from(cells.chunks(rules.size().into()).collect::<Vec<_>>());
    // The size and the grid come first, as the site has them.
    let rest: String = keys.iter().map(|(key, value)| format!(",\"{key}\":{value}")).collect();
    format!(r#"{{"size":{},"grid":{grid}{rest}}}"#, rules.size())
}

fn cell_object(position: &Position, cell: Cell) -> Value {
    let marks = position.marks().map(|marks| marks[cell]).filter(|marks| !marks.is_empty());
    let mut object = match (position.givens()[cell], position.digits()[cell], marks) {
        (Some(given), ..) => json!({"value": given.get(), "given": true}),
        (_, Some(played), _) => json!({"value": played.get()}),
        (.., Some(marks)) => json!({"centerPencilMarks": numbers(marks)}),
        _ => json!({}),
    };
    let mut allowed = DigitSet::ALL;
    for rule in position.rules().list() {
        match rule {
            Rule::Regions { regions } => {
                object["region"] = regions.iter().position(|it| it.contains(&cell)).into();
            }
            Rule::OneOf { cell: its, digits } if *its == cell => {
                allowed &= digits.iter().copied().collect();
                object["givenPencilMarks"] = numbers(allowed);
            }
            _ => {}
        }
    }
    object
}

/// What a rule adds to the lists of the object, each with the key of its list.
fn clues(rule: &Rule, rules: &Rules) -> Vec<(&'static str, Value)> {
    let line = |cells: &[Cell]| json!({"lines": [names(cells)]});
    let region = |cells: &[Cell]| ("extraregion", json!({"cells": names(cells)}));
    let single = |cell: &Cell| json!({"cell": name(*cell)});
    let valued = |mut clue: Value, value: Option<u8>| {
        value.into_iter().for_each(|value| clue["value"] = value.to_string().into());
        clue
    };
    let group = |cells: &[Cell], value| valued(json!({"cells": names(cells)}), value);
    let unless = |value: u8, usual: u8| (value != usual).then_some(value);
    vec![match rule {
        Rule::Windoku => return Rule::windows().map(|cells| region(&cells)).into(),
        Rule::ExtraRegion { cells } => region(cells),
        Rule::Cage { cells, sum } => ("killercage", group(cells, *sum)),
        Rule::Odd { cell } => ("odd", single(cell)),
        Rule::Even { cell } => ("even", single(cell)),
        Rule::Minimum { cell } => ("minimum", single(cell)),
        Rule::Maximum { cell } => ("maximum", single(cell)),
        Rule::GreaterThan { cells: [high, low] } => ("thermometer", line(&[*low, *high])),
        Rule::WhiteDot { cells, difference } => {
            ("difference", group(cells, unless(*difference, 1)))
        }
        Rule::BlackDot { cells, ratio } => ("ratio", group(cells, unless(*ratio, 2))),
        Rule::Xv { cells, sum } => {
            ("xv", json!({"cells": names(cells), "value": if *sum == 5 { "V" } else { "X" }}))
        }
        Rule::Thermometer { cells } => ("thermometer", line(cells)),
        Rule::Whisper { cells, difference } => {
            ("whispers", valued(line(cells), unless(*difference, rules.size().div_ceil(2))))
        }
        Rule::Palindrome { cells } => ("palindrome", line(cells)),
        Rule::Renban { cells } => ("renban", line(cells)),
        Rule::BetweenLine { cells } => ("betweenline", line(cells)),
        Rule::RegionSumLine { cells } => ("regionsumline", line(cells)),
        Rule::Clone { cells, copy } => {
            ("clone", json!({"cells": names(cells), "cloneCells": names(copy)}))
        }
        Rule::Arrow { bulb, shaft } => {
            let start = shaft.first().and_then(|&first| Rule::shaft_start(bulb, first));
            let cells: Vec<_> = start.into_iter().chain(shaft.iter().copied()).collect();
            ("arrow", json!({"cells": names(bulb), "lines": [names(&cells)]}))
        }
        Rule::LittleKiller { cells, sum } => {
            let step = Rule::heading(cells, rules.size());
            let mut clue = group(cells, Some(*sum));
            clue["cell"] = before(cells[0], step).into();
            clue["direction"] = DIRECTIONS.iter().find(|it| it.1 == step).map(|it| it.0).into();
            ("littlekillersum", clue)
        }
        Rule::Sandwich { cells, sum } => {
            let step = Rule::heading(cells, rules.size());
            ("sandwichsum", valued(json!({"cell": before(cells[0], step)}), Some(*sum)))
        }
        Rule::Quadruple { cells, digits } => {
            ("quadruple", json!({"cells": names(cells), "values": numbers(digits.iter().copied())}))
        }
        Rule::AllBlackDots | Rule::AllXv => {
            let words = NEGATIVES.iter().filter(|(_, it)| it == rule);
            return words.map(|(word, _)| ("negative", (*word).into())).collect();
        }
        // These are flags, or belong to the cells.
        Rule::RisingDiagonal
        | Rule::FallingDiagonal
        | Rule::Disjoint
        | Rule::AntiKnight
        | Rule::AntiKing
        | Rule::NonConsecutive
        | Rule::Regions { .. }
        | Rule::OneOf { .. } => return Vec::new(),
    }]
}

fn name(cell: Cell) -> String {
    before(cell, (0, 0))
}

/// The name of the place from which this step leads to the cell.
fn before(cell: Cell, (down, right): (i8, i8)) -> String {
    let row = cell.row_number().wrapping_add_signed(-down);
    format!("R{row}C{}", cell.column_number().wrapping_add_signed(-right))
}

fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|&cell| name(cell)).collect()
}

fn numbers(digits: impl IntoIterator<Item = Digit>) -> Value {
    digits.into_iter().map(Digit::get).collect()
}
