//! Cutting one line of a drawn grid into its cells.
//!
//! First the frame and the words round the cells go. What is left is cut in one of four ways:
//!
//! | By | Example |
//! |---|---|
//! | fields | `5,3,,,7,,,,` |
//! | words | `5 3 124 \| 26 7 2468 \| 1489 1249 248` |
//! | characters | `53. .7. ...` |
//! | columns | `5 3   \|   7   \|      ` |

use crate::format::characters::{count_digits, is_blank, is_cell, is_letter};
use crate::format::csv::split_fields;
use crate::format::grid::{LARGE_SIZES, SIDE};
use crate::format::margins::is_counting;
use crate::format::written::Written;

const BARS: [char; 2] = ['|', '!'];

/// The most bytes in a row, with its margins and notes.
const LONGEST_ROW: usize = 4000;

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
        let draws_rules = matches!(first, Written::Blank('-' | '_' | '*' | '#' | ' '));
        (draws_rules && self.cells.iter().all(|&cell| cell == first)).then_some(first)
    }

    /// Whether it is drawn as in an `.ss` file: `53.|.7.|...`.
    pub(super) fn is_compact(&self) -> bool {
        self.text.split(BARS).map(str::len).eq([3; 3])
    }

    /// Whether it is part of a puzzle even with no other row about, rather than a number or a date.
    pub(super) fn is_surely_a_row(&self) -> bool {
        let mut blanks = self.cells.iter().filter(|cell| cell.is_blank());
        let has_one_blank = blanks.next().is_none_or(|first| blanks.all(|it| it == first));
        let has_blank_pair = self.cells.windows(2).any(|it| it[0].is_blank() && it[0] == it[1]);
        let is_number = count_digits(&self.text) == self.text.len() && !self.text.starts_with('0');
        let is_count = is_number && (self.cells.len() != SIDE || self.line == 1);
        self.cells.len() > 3
            && !self.cells.iter().all(|cell| cell.is_blank() || cell.is_stray())
            && !(is_count || self.is_labelled || self.is_counting())
            && ((has_blank_pair && has_one_blank) || self.cells.len() == SIDE)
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
    let is_row = if count_digits(body) == 0 && (strays > 0 || !body.contains(is_letter)) {
        is_blank_row(body, &cells)
    } else {
        !cells.is_empty() && strays * 5 <= cells.len() * 2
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
    let Some(&Written::Blank(blank)) = cells.first() else { return false };
    let has_its_length = match blank {
        '-' | '*' | '#' => (4..=SIDE).contains(&cells.len()),
        '_' => cells.len() <= SIDE,
        _ => true,
    };
    has_its_length
        && cells.iter().all(|&cell| cell == cells[0])
        && !body.contains("-+")
        && !body.contains('=')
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

fn is_gap(character: char) -> bool {
    character.is_whitespace() || "|!,;:\"'`/\\>&[](){}".contains(character)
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
    let is_list =
        list.split([',', ' ']).count() >= 3 && count_digits(text) - count_digits(list) < 4;
    (is_list && cut(list).iter().all(|cell| !cell.is_stray()) && !list.trim().is_empty())
        .then_some((&text[..start], list))
        .filter(|_| Written::among_braces(text).is_none_or(|cells| cells.len() < SIDE - 1))
}

/// The longest part of a line that has no word in it, as [`body`] gives it.
fn between_words<'a>(before: &'a str, text: &'a str) -> (&'a str, &'a str, bool) {
    let is_word = |piece: &str| {
        let letters = piece.chars().filter(|&it| is_letter(it)).count();
        // With mostly cells in it, it is a mistyped row.
        letters >= 2
            && piece.starts_with(is_letter)
            && piece.chars().filter(|&it| is_cell(it)).count() <= letters.max(4)
            && Written::of_value(piece).is_none()
    };
    let (mut longest, mut start, mut at) = (0..0, 0, 0);
    for piece in text.split_inclusive(is_gap).chain(["end"]) {
        if is_word(piece.trim_end_matches(is_gap)) {
            let cells =
                |range: &std::ops::Range<usize>| text[range.clone()].matches(is_cell).count();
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
        body = body.split_once(": ").filter(|(it, _)| it.len() <= 4).map_or(body, |(_, it)| it);
        body = body.trim_end().trim_end_matches("<-");
    }
    (label, body, has_words)
}

/// The cells of a line that has nothing else.
fn cut(body: &str) -> Vec<Written> {
    let in_braces = Written::among_braces(body).filter(|cells| cells.len() >= SIDE - 1);
    if let Some(cells) =
        in_braces.or_else(|| with_commas_in_marks(body)).or_else(|| by_fields(body))
    {
        return cells;
    }
    let is_gap = |it: char| is_gap(it) && !"[](){}".contains(it);
    let words: Vec<_> =
        body.split(is_gap).filter(|word| !word.is_empty() && *word != "+").collect();
    let mut cells: Vec<_> = words.iter().map(|word| Written::of_word(word)).collect();
    let is_values = words.iter().all(|word| Written::of_value(word).is_some());
    let is_threes =
        words.iter().any(|it| it.len() == 3 && it.contains("..") && it.contains(|it| it != '.'));
    let has_hash_blanks = body.contains('#')
        && body.chars().all(|it| "#123456789 ".contains(it))
        && !words.iter().any(|it| it.len() > 1 && words.len() > 5);
    if (words.len() <= SIDE / 2 + 1 && !is_values) || is_threes || has_hash_blanks {
        let written = |it| {
            if it == '#' && has_hash_blanks {
                Written::Blank(it)
            } else {
                Written::of_character(it)
            }
        };
        cells = words.concat().chars().filter(|&it| !"+[]{}()".contains(it)).map(written).collect();
    } else if cells.iter().any(|cell| cell.is_marks()) {
        // Among pencil marks, a sign that stands apart is markup.
        let is_cell = |cell: &Written| cell.digit().is_some() || cell.is_marks();
        if cells.iter().filter(|cell| is_cell(cell)).count() == SIDE {
            cells.retain(is_cell);
        }
    }
    // Any sign may stand for the bars between the boxes, such as `I`.
    if let [_, _, _, bar @ Written::Stray(_), _, _, _, second, _, _, _] = cells[..]
        && bar == second
    {
        cells.retain(|&cell| cell != bar);
    }
    if cells.len() < SIDE { by_columns(body).unwrap_or(cells) } else { cells }
}

/// Nine cells of pencil marks with commas between the marks: `5 3 1,2,4 | …`.
fn with_commas_in_marks(body: &str) -> Option<Vec<Written>> {
    let words: Vec<_> = body.split([' ', '|', '!']).filter(|word| !word.is_empty()).collect();
    let is_whole = |word: &&str| !word.starts_with(',') && !word.ends_with(',');
    (words.len() == SIDE && body.contains(',') && words.iter().all(is_whole))
        .then(|| words.into_iter().map(Written::of_word).collect())
}

/// The cells of a row with a delimiter after each, so that a blank may be nothing at all.
fn by_fields(body: &str) -> Option<Vec<Written>> {
    let is_used = |&delimiter: &char| {
        let is_single =
            |field: &str| field.len() <= 1 && field.chars().all(|it| it.is_ascii_digit());
        let count = body.matches(delimiter).count();
        // An editor may have trimmed the tabs at the end of a row.
        let fewest = if delimiter == '\t' { 1 } else { 3 };
        count >= SIDE - 2 || (count >= fewest && body.split(delimiter).all(is_single))
    };
    let delimiter = [',', ';', '\t', '|', '&'].into_iter().find(is_used)?;
    // A doubled bar is a thick line, and a bar in a field of its own is one too.
    if delimiter == '|' && body.matches("||").count() == 2 && body.matches('|').count() == SIDE + 1
    {
        return by_fields(&body.replace("||", "|"));
    }
    let fields = split_fields(body, delimiter);
    let cells = fields.map(|field| {
        Written::of_word(field.trim_matches(|it| "'\" []()|".contains(it) && field.len() > 1))
    });
    Some(cells.filter(|cell| !matches!(cell, Written::Stray('|' | '!'))).collect())
}

/// The cells of a row whose blanks are spaces, where its width or its bars show each cell's place.
fn by_columns(body: &str) -> Option<Vec<Written>> {
    let unquoted = body.split(['"', '\'']).nth(1).unwrap_or(body);
    if unquoted.len() == SIDE && unquoted.bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9')) {
        return Some(Written::of_characters(unquoted));
    }
    let [left, middle, right] = body.split(BARS).collect::<Vec<_>>()[..] else { return None };
    let width = middle.len();
    let places = match width {
        3 => [0, 1, 2],
        5 => [0, 2, 4],
        7 => [1, 3, 5],
        9 => [1, 4, 7],
        11 => [1, 5, 9],
        _ => return None,
    };
    // An outer stack without a frame may lack its outer spaces.
    let left = format!("{:>width$}", left.trim_start());
    let right = format!("{:width$}", right.trim_end());
    let mut cells = Vec::new();
    for stack in [&left, middle, &right] {
        let is_in_place = |(at, it): (usize, char)| it == ' ' || it == ':' || places.contains(&at);
        if !stack.is_ascii() || !stack.char_indices().all(is_in_place) {
            return None;
        }
        cells.extend(places.map(|at| Written::of_character(stack.as_bytes()[at].into())));
    }
    Some(cells)
}
