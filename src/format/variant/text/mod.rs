//! whydoku's own text form, which a person can type from a newspaper.
//!
//! ```text
//! variant 4x4            variant 4x4; cages AABB/CDDB/CEFF/EEGG; sums 3 9 5 5 8 7 3; odd r1c1
//! cages
//! AABB
//! CDDB
//! CEFF
//! EEGG
//! sums 3 9 5 5 8 7 3
//! odd r1c1
//! ```
//!
//! Each statement starts with a keyword. A semicolon is as good as a new line, and so is a slash
//! between the rows of a map. `#` starts a comment.

mod clue;
mod read;
mod write;

pub(in crate::format) use read::{read, stray_statement};
pub(crate) use write::{write_line, write_lines};

const HEADER: &str = "variant";

/// What ends a puzzle in a post on a forum.
const END_OF_POST: &str = "[/code]";

/// A word this long is taken for a puzzle in another form. Ours has none, but for a map without slashes.
const SHORTEST_OTHER_PUZZLE: usize = 36;

/// Whether a puzzle in this form starts with the line.
pub(in crate::format) fn starts(line: &str) -> bool {
    size_in(line).is_some()
}

/// Whether the line belongs to the puzzle of which `so_far` is the start, with its line ends.
///
/// A puzzle on one line ends there. Another runs until the next one starts, in this form or, after an
/// empty line, in another. So a misspelt rule is refused, and never passed over as prose.
pub(in crate::format) fn continues(so_far: &str, line: &str) -> bool {
    let is_one_line = so_far.lines().next().is_some_and(|it| without_comment(it).contains(';'));
    let follows_gap = so_far.lines().next_back().is_some_and(|it| it.trim().is_empty());
    let word = line.split_whitespace().next().unwrap_or_default();
    let is_other = word.starts_with(['{', '[']) || word.len() >= SHORTEST_OTHER_PUZZLE;
    let is_closed = so_far.trim_end().ends_with(END_OF_POST);
    let starts_another = starts(line) || (follows_gap && is_other && !word.starts_with('#'));
    !(is_one_line || is_closed || starts_another)
}

/// The size in a header such as `variant 6x6`.
fn size_in(line: &str) -> Option<usize> {
    let (word, rest) = line.trim_start().split_at_checked(HEADER.len())?;
    let shape = word.eq_ignore_ascii_case(HEADER).then(|| rest.split([';', '#']).next())??;
    shape_in(shape).filter(|(rows, columns)| rows == columns).map(|(size, _)| size.into())
}

/// The rows and columns of `2x3`.
fn shape_in(text: &str) -> Option<(u8, u8)> {
    let (rows, columns) = text.split_once(['x', 'X', '×'])?;
    rows.trim().parse().ok().zip(columns.trim().parse().ok())
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}
