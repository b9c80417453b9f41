//! Cutting the text of one row into its cells, in the first of these ways that fits it.
//!
//! | By | Example |
//! |---|---|
//! | braces | `53{124}{26}7...` |
//! | fields | `5,3,,,7,,,,` |
//! | words | `5 3 124 \| 26 7 2468 \| 1489 1249 248` |
//! | characters | `53. .7. ...` |
//! | columns | `5 3   \|   7   \|      ` |

use crate::format::csv::split_fields;
use crate::format::grid::SIDE;
use crate::format::written::Written;

/// What draws the lines between the boxes.
pub(super) const BARS: [char; 2] = ['|', '!'];

/// The most words of a row that is written in groups: three stacks, and a label at each end.
const MOST_GROUPS: usize = 5;

/// Whether the character may part two cells.
pub(super) fn is_gap(character: char) -> bool {
    character.is_whitespace() || "|!,;:\"'`/\\>&[](){}".contains(character)
}

/// The cells of a line that has nothing else.
pub(super) fn cut(body: &str) -> Vec<Written> {
    let is_nine_words = body.split(is_gap).filter(|word| !word.is_empty()).count() == SIDE;
    let fewest_and_most = if is_nine_words { SIDE..=SIDE } else { SIDE - 1..=usize::MAX };
    let by_braces = Written::among_braces(body).filter(|it| fewest_and_most.contains(&it.len()));
    by_braces.or_else(|| with_commas_in_marks(body)).or_else(|| by_fields(body)).unwrap_or_else(
        || {
            // Brackets may be markup inside a word of pencil marks: `4(1)2`.
            let words = body.split(|it| is_gap(it) && !"[](){}".contains(it));
            let words: Vec<_> = words.filter(|&word| !word.is_empty() && word != "+").collect();
            let cells = by_words(&words).unwrap_or_else(|| by_characters(&words.concat()));
            if cells.len() < SIDE { by_columns(body).unwrap_or(cells) } else { cells }
        },
    )
}

/// One cell for each word, unless the words are few and long, or are plainly threes: `53. .7.`.
fn by_words(words: &[&str]) -> Option<Vec<Written>> {
    let mut cells: Vec<_> = words.iter().map(|word| Written::of_word(word)).collect();
    let are_values = words.iter().all(|word| Written::of_value(word).is_some());
    let are_threes = words.iter().any(|it| it.len() == 3 && it.contains("..") && *it != "...");
    let has_marks = cells.iter().any(|cell| cell.is_marks());
    // Among pencil marks, a sign that stands apart is markup.
    let is_filled = |cell: &Written| cell.digit().is_some() || cell.is_marks();
    if has_marks && cells.iter().filter(|cell| is_filled(cell)).count() == SIDE {
        cells.retain(is_filled);
    }
    let has_hash_blanks = !has_marks && words.contains(&"#");
    (are_values || (words.len() > MOST_GROUPS && !are_threes && !has_hash_blanks)).then_some(cells)
}

fn by_characters(text: &str) -> Vec<Written> {
    let mut cells = Written::of_characters(&text.replace(['+', '[', ']', '{', '}', '(', ')'], ""));
    if !cells.iter().any(|cell| cell.is_blank()) {
        cells
            .iter_mut()
            .filter(|it| **it == Written::Stray('#'))
            .for_each(|it| *it = Written::Blank('*'));
    }
    // Any sign may stand for the bars between the boxes, such as `I`.
    if let [_, _, _, bar @ Written::Stray(_), _, _, _, second, _, _, _] = cells[..]
        && bar == second
    {
        cells.retain(|&cell| cell != bar);
    }
    cells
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
    let cells = fields.iter().map(|field| {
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
