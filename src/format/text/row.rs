//! One line that may be a row of a drawn grid.
//!
//! The frame, the comment and the words round the cells go, and what is left is [cut](super::cut).
//! In `Row 1: | 5 3 . | . 7 . | . . . | <- here` that is the part between the outer bars.

use std::ops::Range;

use super::cut::{BARS, cut, is_gap};
use crate::board::DigitSet;
use crate::format::characters::{count_digits, is_blank, is_cell, is_letter};
use crate::format::grid::{LARGE_SIZES, SIDE, SMALL_SIZES};
use crate::format::margins::is_counting;
use crate::format::written::Written;

/// The most bytes in a row, with its margins and notes.
const LONGEST_ROW: usize = 4000;

/// The most digits of a line of code outside its row, as in `row1[9] = {…}`.
const MOST_INDEX_DIGITS: usize = 3;

/// The longest number of a row before its colon, with the spaces round it.
const LONGEST_ROW_NUMBER: usize = 4;

/// What a line is that holds no whole puzzle.
pub(super) enum Shape {
    Row(Row),
    /// A border, or a line between bands or grids.
    Rule,
    Prose,
}

/// What may be a row of a grid, with any number of cells.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: u64,
    pub(super) text: String,
    pub(super) cells: Vec<Written>,
    /// Whether words come before its cells, as in `Puzzle: 5 3 . . 7 . . . .`.
    pub(super) is_labelled: bool,
    /// How many blank lines and rules are between it and the row above.
    pub(super) gap: usize,
}

impl Row {
    pub(super) fn new(line: u64, text: &str, cells: Vec<Written>) -> Self {
        Self { line, text: text.trim().into(), cells, is_labelled: false, gap: 0 }
    }

    /// The number of its cells, less empty fields and notes.
    pub(super) fn filled(&self) -> usize {
        self.cells.iter().filter(|&&it| it != Written::EMPTY && !it.is_stray()).count()
    }

    /// Whether it has about nine cells, or margins that may leave nine.
    pub(super) fn is_near_nine(&self) -> bool {
        self.cells.len() >= SIDE - 1 && self.filled() <= SIDE + 2
    }

    /// Whether it may be the numbers of the columns.
    pub(super) fn is_counting(&self) -> bool {
        is_counting(self.cells.iter().copied().filter(|&cell| cell != Written::EMPTY))
    }

    /// Its blank, if it has nothing else and that blank also draws rules and spacers.
    pub(super) fn ambiguous_blank(&self) -> Option<Written> {
        let first = *self.cells.first()?;
        let draws_rules = matches!(first, Written::Blank('-' | '_' | '*' | ' '));
        (draws_rules && self.cells.iter().all(|&cell| cell == first)).then_some(first)
    }

    /// Whether it is drawn as in an `.ss` file: `53.|.7.|...`.
    pub(super) fn is_compact(&self) -> bool {
        self.text.split(BARS).map(str::len).eq([3; 3])
    }

    /// Whether a puzzle could have it: it has a digit, and nothing twice but for a row's number.
    pub(super) fn is_plausible(&self) -> bool {
        let digits: Vec<_> = self.cells.iter().filter_map(|cell| cell.digit()).collect();
        let repeats = digits.len() - digits.iter().copied().collect::<DigitSet>().len();
        let extra = self.cells.len().saturating_sub(SIDE);
        let strays = self.cells.iter().filter(|cell| cell.is_stray()).count();
        let has_digit = !digits.is_empty() || self.cells.iter().any(|cell| cell.is_marks());
        has_digit && repeats <= extra.min(1) && strays <= extra
    }

    /// Whether it has digits, and more blanks than those.
    pub(super) fn is_sparse(&self) -> bool {
        let blanks = self.cells.iter().filter(|cell| cell.is_blank()).count();
        (self.cells.len() / 2 + 1..self.cells.len()).contains(&blanks)
            && count_digits(&self.text) > 0
            && !self.is_labelled
    }

    /// Whether it is part of a puzzle even with no other row about, rather than a number.
    pub(super) fn is_surely_a_row(&self) -> bool {
        let has_blank_pair = self.cells.windows(2).any(|it| it[0].is_blank() && it[0] == it[1]);
        let is_number = count_digits(&self.text) == self.text.len() && !self.text.starts_with('0');
        let is_count = is_number && (self.cells.len() != SIDE || self.line == 1);
        (self.cells.len() == SIDE || (has_blank_pair && self.cells.len() >= SIDE - 2))
            && self.is_plausible()
            && !self.text.contains(is_letter)
            && !(is_count || self.is_counting())
    }
}

/// The shape of a line as it was typed.
pub(super) fn shape(line: u64, text: &str) -> Shape {
    if text.len() > LONGEST_ROW {
        return Shape::Prose;
    }
    if is_rule_with_a_note(text) {
        return Shape::Rule;
    }
    if let Some(cells) = large_row(text) {
        return Shape::Row(Row::new(line, text, cells));
    }
    let (label, body, has_words) = body(text);
    let cells = cut(body);
    let strays = cells.iter().filter(|cell| cell.is_stray()).count();
    let is_row = if !cells.iter().any(|cell| cell.digit().is_some() || cell.is_marks()) {
        is_blank_row(body, &cells)
    } else {
        // A row may have some slips, or a label at each end, but three in five are cells.
        strays * 5 <= cells.len() * 2
    };
    // Among words, a few digits are just numbers. Three in brackets may be a clue in SQL.
    let is_clue = cells.len() == 3 && text.contains('(') && body.contains(',');
    if is_row && !is_date(body.trim()) && (!has_words || is_clue || cells.len() >= SIDE - 1) {
        Shape::Row(Row { is_labelled: label.contains(is_letter), ..Row::new(line, text, cells) })
    } else if text.contains(char::is_alphanumeric) {
        Shape::Prose
    } else {
        Shape::Rule
    }
}

/// Whether it is like `2024-05-13` or `13.05.2024`. Nine characters are a row, whatever else.
fn is_date(text: &str) -> bool {
    let lengths: Vec<_> = text.split(['-', '.', '/']).take(4).map(count_digits).collect();
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4]) && text.len() == SIDE + 1
}

/// Whether it is a line of a frame with something written beside it, such as a program's menu.
fn is_rule_with_a_note(text: &str) -> bool {
    let first = text.split_whitespace().next().unwrap_or_default();
    first.len() > 2 * SIDE
        && first.contains(['+', '='])
        && first.chars().all(|it| "+-=|".contains(it))
}

/// Whether cells without a digit are a row, rather than a rule of some other length.
fn is_blank_row(body: &str, cells: &[Written]) -> bool {
    // It may have margins, and a letter for its name.
    let has_name = cells.len() > SIDE && body.matches(is_letter).count() == 1;
    let mut shown =
        cells.iter().filter(|it| **it != Written::EMPTY && !(has_name && it.is_stray()));
    let (count, first) = (shown.clone().count(), shown.next().unwrap_or(&Written::EMPTY));
    let has_its_length = match first {
        Written::Blank('-' | '*') => (*SMALL_SIZES.start()..=SIDE).contains(&count),
        Written::Blank('_') => count <= SIDE,
        _ => first.is_blank() && !cells.is_empty(),
    };
    has_its_length && shown.all(|cell| cell == first) && !body.contains("-+") && !body.contains('=')
}

/// A row of a puzzle above 9×9, whose digits go on with numbers or capitals.
fn large_row(text: &str) -> Option<Vec<Written>> {
    let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
    let is_symbol = |it: char| it.is_ascii_digit() || it.is_ascii_uppercase() || is_blank(it);
    let symbols: Vec<_> = if LARGE_SIZES.contains(&words.len())
        && words.iter().all(|it| it.len() <= 2)
    {
        words.iter().map(|word| Written::of_value(word).unwrap_or(Written::Stray('A'))).collect()
    } else {
        Written::of_characters(&words.concat())
    };
    let strays = symbols.iter().filter(|it| it.is_stray()).count();
    let is_large = LARGE_SIZES.contains(&symbols.len()) && words.concat().chars().all(is_symbol);
    // All that is needed of it is its size, so any digit will do for those above 9.
    let as_digit = |it: Written| if it.is_stray() { Written::of_character('9') } else { it };
    (is_large && strays > 0 && symbols.iter().any(|it| it.is_blank()))
        .then(|| symbols.into_iter().map(as_digit).collect())
}

/// What comes before the cells, the part with the cells, and whether words were left out.
fn body(text: &str) -> (&str, &str, bool) {
    let text = without_comment(text);
    let is_one_cell =
        |outside: &str| outside.trim().len() == 1 && outside.trim().starts_with(is_cell);
    // Eight bars are those between nine cells, and no frame.
    if let (4..=7 | 9.., Some(first), Some(last)) =
        (text.matches(BARS).count(), text.find(BARS), text.rfind(BARS))
        && !(is_one_cell(&text[..first]) && is_one_cell(&text[last + 1..]))
    {
        return ("", &text[first + 1..last], false);
    }
    if let Some((before, list)) = in_brackets(text) {
        return (before, list, before.contains(is_letter));
    }
    let is_fields = [',', ';', '\t'].iter().any(|&it| text.matches(it).count() >= SIDE);
    let (before, text) = text.rfind(" =").map_or(("", text), |at| text.split_at(at + 2));
    if is_fields && before.is_empty() && !text.contains(": ") {
        return ("", text, false);
    }
    between_words(before, text)
}

/// The line without a comment at its end, and without the dashes of a value in a list of YAML.
fn without_comment(text: &str) -> &str {
    // Two backslashes end a row of LaTeX.
    let ends = ["//", r"\\", "/*"].iter().filter_map(|sign| text.find(sign));
    // `#367` is a marked cell, and no comment.
    let is_comment = |&at: &usize| text[at + 2..].trim_start().starts_with(is_letter);
    let ends = ends.chain(text.match_indices(" #").map(|(at, _)| at).find(is_comment));
    let text = &text[..ends.min().unwrap_or(text.len())];
    let item = text.trim_start().strip_prefix("- ").map(|it| it.strip_prefix("- ").unwrap_or(it));
    item.filter(|it| !it.trim().contains([' ', '\t']) || it.starts_with(['"', '\'']))
        .unwrap_or(text)
}

/// A row of an array in source code, and what comes before it.
fn in_brackets(text: &str) -> Option<(&str, &str)> {
    let start = text.rfind(['[', '{', '('])? + 1;
    let list = text[start..].split([']', '}', ')']).next()?;
    let is_list = list.split([',', ' ']).count() >= 3
        && count_digits(text) - count_digits(list) <= MOST_INDEX_DIGITS;
    (is_list && cut(list).iter().all(|cell| !cell.is_stray()) && !list.trim().is_empty())
        .then_some((&text[..start], list))
        .filter(|_| Written::among_braces(text).is_none_or(|cells| cells.len() < SIDE - 1))
}

/// The longest part of a line that has no word in it, as [`body`] gives it.
fn between_words<'a>(before: &'a str, text: &'a str) -> (&'a str, &'a str, bool) {
    let is_word = |piece: &str| {
        let letters = piece.chars().filter(|&it| is_letter(it)).count();
        // With mostly cells in it, it is a mistyped row.
        let is_name = letters >= 2
            && piece.starts_with(is_letter)
            && piece.chars().filter(|&it| is_cell(it)).count() <= letters.max(SIDE / 2);
        (is_name && Written::of_value(piece).is_none())
            || ["0x", "0o", "0b"].iter().any(|base| piece.starts_with(base))
    };
    let (mut longest, mut start, mut at) = (0..0, 0, 0);
    for piece in text.split_inclusive(is_gap).chain(["end"]) {
        if is_word(piece.trim_end_matches(is_gap)) {
            let cells = |range: &Range<usize>| text[range.clone()].matches(is_cell).count();
            if start == 0 || cells(&(start..at)) > cells(&longest) {
                longest = start..at;
            }
            start = at + piece.len();
        }
        at += piece.len();
    }
    let has_words = longest.len() < text.len() || !before.is_empty();
    let label = if longest.start > 0 { &text[..longest.start] } else { before };
    let mut body = &text[longest];
    if has_words {
        // The number in `Row 1:` belongs to the label, and an arrow to the note.
        body = body
            .split_once(": ")
            .filter(|(it, _)| it.len() <= LONGEST_ROW_NUMBER)
            .map_or(body, |(_, it)| it);
        body = body.trim_end().trim_end_matches("<-");
    }
    (label, body, has_words)
}
