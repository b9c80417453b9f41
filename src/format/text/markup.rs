//! What forums and terminals add to a line, and telling comments from the rest.

use std::borrow::Cow;

use crate::board::Cell;
use crate::format::characters::{count_digits, is_letter};
use crate::format::grid::SIDE;

/// A longer word after `#` is a puzzle that is commented out, and no name of a column.
const LONGEST_FIELD: usize = 20;

/// The line as its author wrote it: without colours or tags, and with no `#` that draws a grid.
pub(super) fn strip(text: &str) -> Cow<'_, str> {
    if !text.contains(['\u{1b}', '[', '<', '&', '#']) {
        return text.into();
    }
    let text = remove(text, "\u{1b}[", |rest| {
        rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';').strip_prefix('m')
    });
    let text = remove(&text, "[", |rest| after_tag(rest, ']'));
    let text = remove(&text, "<", |rest| after_tag(rest, '>')).replace("&nbsp;", " ");
    let (hashes, signs) = (text.matches('#').count(), text.matches(|it| it != ' ').count());
    let others = signs - hashes - text.matches(|it| matches!(it, '1'..='9')).count();
    // A frame has a sign at each side of each stack.
    let is_frame = hashes == 4
        && text.trim().strip_prefix('#').is_some_and(|rest| rest.ends_with('#'))
        && signs > SIDE
        && !text.contains(is_letter);
    // In `#8#43#5#1` they are blanks, and so they are in a whole puzzle, even one with a slip.
    let are_blanks =
        (signs == SIDE && others == 0) || (signs > Cell::COUNT / 2 && hashes > SIDE && others <= 1);
    match (is_frame, are_blanks) {
        (true, _) => text.replace('#', "|").into(),
        // A star too is a blank that may as well draw a rule.
        (_, true) => text.replace('#', "*").into(),
        _ => text.into(),
    }
}

/// Removes what starts with `opener`, wherever `skip` finds its end.
fn remove(text: &str, opener: &str, skip: impl Fn(&str) -> Option<&str>) -> String {
    let mut parts = text.split(opener);
    let mut bare = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        bare.extend(skip(part).map_or([opener, part], |rest| ["", rest]));
    }
    bare
}

fn after_tag(text: &str, closer: char) -> Option<&str> {
    const TAGS: [&str; 9] = ["code", "pre", "br", "b", "i", "u", "color", "span", "font"];
    let (tag, rest) = text.split_once(closer)?;
    let name = tag.trim_matches('/').split([' ', '=']).next()?;
    TAGS.iter().any(|it| name.eq_ignore_ascii_case(it)).then_some(rest)
}

/// Whether the line is what a spreadsheet shows in place of a value.
pub(super) fn is_spreadsheet_error(text: &str) -> bool {
    ["#VALUE!", "#NUM!", "#NAME?", "#REF!", "#DIV/0!", "#N/A"].contains(&text.trim())
}

/// The text of a line that is a comment, without its sign.
pub(in crate::format) fn comment(text: &str) -> Option<&str> {
    let text = text.trim();
    let Some(rest) = text.strip_prefix('#') else { return text.strip_prefix("//") };
    let (word, after) = rest.split_at(rest.find([' ', '\t', ',', ';', ':']).unwrap_or(0));
    // `#12` numbers a puzzle, and `#367` marks a cell.
    let is_number = (1..=SIDE).contains(&word.len()) && count_digits(word) == word.len();
    // `#VALUE!,`, `#,name` and `# 2,` start the rows of a table.
    let after_number = rest.trim_start_matches(|it: char| it == ' ' || it.is_ascii_digit());
    let is_field =
        |next: &str| next.strip_prefix(['\t', ',', ';']).is_some_and(|it| !it.starts_with(' '));
    let is_row = ((1..=LONGEST_FIELD).contains(&word.len()) && is_field(after))
        || (is_field(after_number) && !after_number.starts_with('\t'));
    // `## Monday` is a heading of Markdown, and so is one with code in backticks.
    let is_heading = (rest.starts_with('#') || rest.contains('`'))
        && rest.trim_start_matches('#').starts_with(' ');
    (!is_number && !is_row && !is_heading).then_some(rest)
}
