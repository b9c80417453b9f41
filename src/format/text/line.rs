//! A line that holds a whole puzzle, among ids, ratings, solutions and comments.

use super::kind::{Line, LineKind};
use super::spread;
use super::word::{self, SHORTEST_FRAGMENT, Sighting, words};
use crate::board::Cell;
use crate::format::apps::{self, hodoku, sudokuwiki};
use crate::format::characters::{fold, plain};
use crate::format::entry::Found;
use crate::format::error::Cause;
use crate::format::names::{FieldRole, Names};
use crate::format::sheet::{Reading, is_full, position_of};
use crate::format::variant;
use crate::sort::CompactSort;

/// Knows a line with whole puzzles, or damaged ones.
pub(super) fn puzzles(line: &Line<'_>) -> Option<LineKind> {
    Some(read(line.number, line.text)).filter(|found| !found.is_empty()).map(LineKind::Puzzles)
}

/// The puzzles in a line. There is nearly always one, or none.
pub(super) fn read(line: u64, text: &str) -> Vec<Found> {
    // The short cut for the puzzle's own field in a large table.
    if let Some(position) = word::bare_grid(text.as_bytes()).and_then(|_| word::read(text)) {
        return vec![Found::new(line, position)];
    }
    if variant::text::starts(text) {
        return vec![super::read_own(line, text)];
    }
    let (word, comment) = text.trim().split_once([' ', '\t']).unwrap_or((text.trim(), ""));
    if let Some(puzzle) = variant::read_code(word) {
        let names = Names::from_comment(comment.trim_start().trim_start_matches('#'));
        return vec![Found::decoded(line, puzzle, names)];
    }
    let (sightings, names) = if hodoku::find(text).is_some() {
        let text = text.replace(hodoku::LABEL_COLON, ":");
        let sightings: Vec<_> = hodoku::find(&text).into_iter().collect();
        let names = names_around(&text, &sightings);
        (sightings, names)
    } else {
        let sightings = sightings(text);
        let names = names_around(text, &sightings);
        (sightings, names)
    };
    let found = |position| Found::new(line, position).named(names.clone());
    choose(text, sightings).into_iter().map(found).collect()
}

/// Everything in the line that looks like a puzzle, in its order.
fn sightings(text: &str) -> Vec<Sighting> {
    let mut sightings = in_words(text);
    let is_pieces = |(position, _): &Sighting| position.as_ref().is_err_and(is_miscount);
    if sightings.iter().all(is_pieces) {
        let spread = spread::read(text);
        return if spread.is_empty() { sightings } else { spread };
    }
    let covered: usize = sightings.iter().map(|(_, range)| range.len()).sum();
    if text.len() > covered + Cell::COUNT {
        let body = &text[..text.find('#').unwrap_or(text.len())];
        let is_apart = |(_, range): &Sighting| {
            let next = sightings.partition_point(|(_, other)| other.end <= range.start);
            sightings.get(next).is_none_or(|(_, other)| other.start >= range.end)
        };
        let more: Vec<_> = spread::in_runs(body, SHORTEST_FRAGMENT - 1);
        let more: Vec<_> = more.into_iter().filter(is_apart).collect();
        sightings.extend(more);
        sightings.compact_sort_by_key(|(_, range)| range.start);
    }
    // Beside a puzzle, a short link is where it came from.
    if sightings.iter().any(|(position, _)| position.is_ok()) {
        sightings.retain(|(position, _)| *position != Err(Cause::ShortLink));
    }
    sightings
}

/// Whether it is what any long word or number gets, which need not be a puzzle.
fn is_miscount(cause: &Cause) -> bool {
    matches!(
        cause,
        Cause::Length(_) | Cause::LostZeros(_) | Cause::Size(_) | Cause::Character { .. }
    )
}

/// The puzzles that are each one word, link or code, up to a comment after the first.
fn in_words(text: &str) -> Vec<Sighting> {
    let mut sightings: Vec<Sighting> = Vec::new();
    let (mut end, mut codes) = (0, codes(text).peekable());
    for (word, range) in words(text) {
        let Some(gap) = text.get(end..range.start) else { continue };
        if !sightings.is_empty() && (gap.contains('#') || gap.contains("//")) {
            break;
        }
        let sighting = codes.next_if(|(_, code)| code.start < range.end).or_else(|| {
            let is_long = word.len() > Cell::COUNT - 12;
            let middle = is_long.then(|| hodoku::read_middle(&text[range.start..])).flatten();
            middle.map(|(position, length)| (position, range.start..range.start + length))
        });
        end = sighting.as_ref().map_or(range.end, |(_, it)| it.end.max(range.end));
        sightings.extend(sighting.or_else(|| {
            let is_board = gap == "=" && text[..range.start].ends_with("bd=");
            let position = word::read(&plain(word));
            let position = position.or_else(|| is_board.then(|| word::read_as_cells(&plain(word))));
            Some(with_its_link(text, with_its_units(text, (position?, range))))
        }));
    }
    sightings
}

/// The links and codes of apps, and lines of marks in braces, all of which have separators inside.
fn codes(text: &str) -> impl Iterator<Item = Sighting> {
    const ENDS: [char; 14] =
        [' ', '\t', ',', ';', '|', '"', '\'', '`', '<', '>', '(', ')', '[', ']'];
    let mut start = 0;
    text.split(ENDS).filter_map(move |code| {
        let end = start + code.len();
        let code = code.strip_prefix("url=").unwrap_or(code);
        let range = end - code.len()..end;
        start = end + 1;
        let in_braces = || word::in_braces(code).filter(|spots| spots.len() >= 60);
        let position = apps::read_code(code).or_else(|| Some(position_of(&in_braces()?)))?;
        Some((position, range))
    })
}

/// Widens a rounded number to the digit before its decimal comma: `5,3007E+80`.
fn with_its_units(text: &str, (position, range): Sighting) -> Sighting {
    let start = range.start.saturating_sub(2);
    match (&position, text.get(start..range.start).map(str::as_bytes)) {
        (Err(Cause::Rounded(number)), Some([b'1'..=b'9', b',']))
            if !number.contains('.') && !text[..start].ends_with(char::is_alphanumeric) =>
        {
            (Err(Cause::Rounded(text[start..range.end].into())), start..range.end)
        }
        _ => (position, range),
    }
}

/// Widens a sighting to the link that it is part of, if any.
fn with_its_link(text: &str, (position, range): Sighting) -> Sighting {
    const LONGEST_LINK: usize = 300;
    let is_end =
        |it: char| it.is_whitespace() || matches!(it, ',' | ';' | '"' | '<' | '>' | '(' | ')');
    let length = |part: &mut dyn Iterator<Item = char>| -> usize {
        part.take(LONGEST_LINK).take_while(|&it| !is_end(it)).map(char::len_utf8).sum()
    };
    let start = range.start - length(&mut text[..range.start].chars().rev());
    let address = &text[start..range.start];
    if !address.contains("://") && !address.ends_with("bd=") {
        return (position, range);
    }
    let end = range.end + length(&mut text[range.end..].chars());
    (sudokuwiki::variant_of(address).map_or(position, Err), start..end)
}

/// Which of the sightings in one line are its puzzles.
fn choose(text: &str, mut sightings: Vec<Sighting>) -> Vec<Reading> {
    if sightings.iter().any(|(position, _)| *position == Err(Cause::RegionMap)) {
        return vec![Err(Cause::RegionMap)];
    }
    let is_solution = |(it, _): &Sighting| it.as_ref().is_ok_and(|it| is_full(it.givens()));
    if !sightings.iter().all(is_solution) {
        sightings.retain(|sighting| !is_solution(sighting));
    }
    // Damage beside one puzzle may be its rounded solution or its hash, which have few blanks.
    let is_aside = |(position, range): &Sighting| {
        let word = text.get(range.clone()).unwrap_or_default();
        let has_blanks = word.matches(['.', '0']).count() * 3 > word.len();
        position
            .as_ref()
            .is_err_and(|it| matches!(it, Cause::Rounded(_)) || (is_miscount(it) && !has_blanks))
    };
    match sightings.iter().filter(|(position, _)| position.is_ok()).count() {
        0 => sightings.truncate(1),
        1 => sightings.retain(|sighting| !is_aside(sighting)),
        _ => {}
    }
    sightings.into_iter().map(|(position, _)| position).collect()
}

/// What comes before the puzzle is its id, and what comes after it and its solution is its label.
fn names_around(text: &str, sightings: &[Sighting]) -> Names {
    let (Some((_, first)), Some((_, last))) = (sightings.first(), sightings.last()) else {
        return Names::default();
    };
    let is_padding =
        |it| matches!(fold(it), ' ' | '\t' | ',' | ';' | '|' | ':' | '=' | '"' | '\'' | '`');
    let before = text[..first.start].trim_end_matches(|it| is_padding(it) || "([{<".contains(it));
    let before = before.trim_start_matches(|it| is_padding(it) || "#>".contains(it));
    let after = text[last.end..].trim_start_matches(|it| is_padding(it) || ")]}>".contains(it));
    let mut names = match after.strip_prefix('#').or_else(|| after.strip_prefix("//")) {
        Some(comment) => Names::from_comment(comment),
        None => Names::new("", after.trim_end_matches(is_padding)),
    };
    let is_id = before.contains(char::is_alphanumeric)
        && !FieldRole::of(before).is_some_and(FieldRole::is_puzzle);
    if is_id {
        names.id = Names::new(before, "").id;
    }
    names
}
