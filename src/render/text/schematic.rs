//! A lesson's schematic for a terminal, with the signs and colours of a step's grid.

use anstyle::Style;
use textwrap::core::display_width;

use super::Printer;
use super::grid::{MARKS, Mark};
use super::wrap::{self, NO_BREAK};
use crate::engine::{Schematic, SchematicCell, Sign};

/// The lines of the grid and of its key.
pub(super) fn lines(schematic: &Schematic, printer: &Printer) -> Vec<String> {
    let mut labels = vec![".".to_owned(); 9 * schematic.rows];
    for shown in &schematic.cells {
        labels[shown.cell.index()] = label(shown, printer);
    }
    // Columns of one width keep the pattern's shape.
    let width = labels.iter().map(|label| display_width(label)).fold(2, usize::max);
    let line = |name: &str, labels: &[String], wall: &str| {
        let padded = |it: &String| format!(" {it}{}", " ".repeat(width - display_width(it)));
        let stack = |labels: &[String]| labels.iter().map(padded).collect::<String>() + " " + wall;
        let stacks: String = labels.chunks(3).map(stack).collect();
        format!("{name:2} {wall}{stacks}").trim_end().to_owned()
    };
    let notation = printer.wording.notation;
    let heads: Vec<_> = (1..=9).map(|column| notation.column_label(column)).collect();
    let rule = format!("   +{}", format!("{}+", "-".repeat(3 * width + 4)).repeat(3));
    let mut lines = vec![line("", &heads, " "), rule.clone()];
    for (number, row) in (1..).zip(labels.chunks(9)) {
        lines.push(line(&notation.row_label(number), row, "|"));
        lines.extend((number % 3 == 0).then(|| rule.clone()));
    }
    lines.extend(key(schematic, printer).lines().map(String::from));
    lines
}

fn label(shown: &SchematicCell, printer: &Printer) -> String {
    let SchematicCell { role, text, eliminated, absent, .. } = shown;
    let mut label = match role {
        Some(role) if !text.is_empty() => marked(text, Mark::Part(*role), printer),
        _ => text.clone(),
    };
    if !eliminated.is_empty() {
        label += &marked(eliminated, Mark::Eliminated, printer);
    }
    if !absent.is_empty() {
        label += &printer.paint(absent, Style::new().dimmed());
    }
    label
}

fn key(schematic: &Schematic, printer: &Printer) -> String {
    let entries = schematic.key.iter().filter_map(|(sign, name)| {
        let name = printer.wording.phrase(name).replace(' ', &NO_BREAK.to_string());
        let name = if printer.color { name } else { format!("{NO_BREAK}{name}") };
        match *sign {
            // Only colour shows the role of a cell that has no letter.
            Sign::Role(role) => (schematic.cells.iter())
                .any(|it| it.role == Some(role) && !it.text.is_empty())
                .then(|| marked(&name, Mark::Part(role), printer)),
            Sign::Eliminated => Some(marked(&name, Mark::Eliminated, printer)),
            Sign::Text(sign) => Some(format!("{sign}{NO_BREAK}{}", name.trim_start())),
            Sign::Link(_) => None,
        }
    });
    wrap::lines(
        &entries.collect::<Vec<_>>().join("   "),
        printer.columns().saturating_sub(2),
        "   ",
        "   ",
    )
}

/// `text` in the colour of `mark`, or else after its sign.
fn marked(text: &str, mark: Mark, printer: &Printer) -> String {
    match MARKS.iter().find(|(it, ..)| *it == mark) {
        Some(&(_, _, style)) if printer.color => printer.paint(text, style),
        Some((_, sign, _)) => format!("{sign}{text}"),
        None => text.to_owned(),
    }
}
