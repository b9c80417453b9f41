//! The readers, tested through the one door that commands use.

mod apps;
mod code;
mod documents;
mod grids;
mod lines;
mod pages;
mod planted;
mod planted_in_text;
mod properties;
#[cfg(feature = "workbooks")]
mod workbooks;

use super::{Entry, InputFormat, OutputFormat, ParseError, scanner};
use crate::board::Position;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first and last rows are blank.
const HOLLOW: &str =
    ".........6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5.........";

/// For each entry its givens, or its line and what is wrong with it.
fn read_as(text: &str, format: InputFormat) -> Vec<String> {
    let describe = |found: super::entry::Found| match found.position {
        Ok(position) => position.rules().write(position.givens()),
        Err(cause) => format!("{}: {}", found.line, ParseError::new(None, cause)),
    };
    scanner::read(text, format).into_iter().map(describe).collect()
}

fn read(text: &str) -> Vec<String> {
    read_as(text, InputFormat::Auto)
}

#[track_caller]
fn assert_reads(text: &str, expected: &[&str]) {
    assert_eq!(read(text), expected, "in:\n{text}");
}

#[track_caller]
fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|cause| panic!("{cause}, in:\n{text}"))
}

/// Checks that the text is one damaged entry, with this in its message.
#[track_caller]
fn assert_refuses(text: &str, cause: &str) {
    let entries = read(text);
    assert!(matches!(&entries[..], [only] if only.contains(cause)), "{entries:?} from:\n{text}");
}

#[track_caller]
fn library_line(text: &str) -> String {
    OutputFormat::Hodoku.write(&position(text))
}

/// [`PUZZLE`] with a 4 entered in r1c3, and the 2 struck from r1c4.
fn played_line() -> String {
    format!(":0000:x:53+4{}:214:::", &PUZZLE[3..])
}

/// Each entry's names, as `[id] label`.
fn names(text: &str) -> Vec<String> {
    let found = scanner::read(text, InputFormat::Auto).into_iter();
    found.map(|found| found.names.unwrap_or_default().to_string()).collect()
}

/// The rows of a puzzle, with this blank and this text between the cells.
fn rows(puzzle: &str, blank: &str, between: &str) -> Vec<String> {
    let cells: Vec<_> = puzzle.chars().map(|it| it.to_string().replace('.', blank)).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

/// The puzzle with a blank or digit in place of each `o` of the picture of a row, its number in
/// place of `%`, and `rule` between the bands.
fn drawn(puzzle: &str, blank: char, picture: &str, rule: Option<&str>) -> String {
    let mut cells = puzzle.chars().map(|it| if it == '.' { blank } else { it });
    let mut text = String::new();
    for row in 1..=9 {
        let picture = picture.replace('%', &row.to_string());
        text.extend(picture.chars().map(|it| if it == 'o' { cells.next().unwrap() } else { it }));
        text.push('\n');
        text.extend(rule.filter(|_| row == 3 || row == 6).map(|rule| format!("{rule}\n")));
    }
    text
}
