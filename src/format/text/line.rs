//! A line that holds whole puzzles, among ids, ratings, solutions and prose.
//!
//! ```text
//! a7  53..7....6..195...  534678912672195348...  3.4
//! id  puzzle              its solution           label
//! ```
//!
//! A puzzle is one word or an app's link, or else it is [spread](super::spread) over several words.

use std::ops::Range;

use super::spread::{Match, in_stretches, in_uneven_words, in_whole_line, with_odd_blanks};
use crate::board::Cell;
use crate::format::apps::{self, hodoku, sudokuwiki};
use crate::format::characters::{fold, is_letter, plain};
use crate::format::entry::Found;
use crate::format::error::Problem;
use crate::format::grid::{NEARLY_81, position_of};
use crate::format::names::Names;
use crate::format::role::Role;
use crate::format::solution::disagreement;
use crate::format::word::{self, SHORTEST_FRAGMENT, words};
use crate::format::written::Written;
use crate::sort::CompactSort;

/// The puzzles in a line. There is nearly always one, or none.
pub(super) fn read(line: u64, text: &str) -> Vec<Found> {
    if let Some(reading) = word::bare_grid(text.as_bytes()).and_then(|_| word::read(text)) {
        return vec![Found::new(line, reading)];
    }
    if let Some(found) = apps::read_text(line, text) {
        return vec![found];
    }
    let (matches, names) = match hodoku::find(text) {
        Some((reading, range)) => {
            let rest = text[range.end..].replace(hodoku::LABEL_COLON, ":");
            (vec![Match::new(reading, 0..0)], names_around(&text[..range.start], &rest))
        }
        None => {
            let matches = matches(text);
            let (Some(first), Some(last)) = (matches.first(), matches.last()) else {
                return vec![];
            };
            let names = names_around(&text[..first.range.start], &text[last.range.end..]);
            (matches, names)
        }
    };
    let found = |it: Match| {
        // A date, a long number or the address of a source may be just that.
        let is_sure = match &it.reading {
            Err(Problem::ShortLink) => false,
            _ if it.is_fragment() => {
                it.range.len() > Cell::COUNT / 2 || text[it.range].contains("..")
            }
            _ => true,
        };
        Found::new(line, it.reading).sure_if(is_sure).named(names.clone())
    };
    choose(text, matches).into_iter().map(found).collect()
}

/// Everything in the line that looks like a puzzle, in its order.
fn matches(text: &str) -> Vec<Match> {
    let mut matches = in_words(text);
    if matches.iter().all(Match::is_fragment) {
        let stretches = in_stretches(text, Cell::COUNT);
        if stretches.iter().any(|it| it.reading.is_ok()) {
            return stretches;
        }
        let nearest = if matches.is_empty() { stretches } else { matches };
        return with_odd_blanks(text)
            .or_else(|| in_whole_line(text))
            .or_else(|| nearest.is_empty().then(|| in_uneven_words(text))?)
            .map_or(nearest, |it| vec![it]);
    }
    if text.len() > Cell::COUNT + matches.iter().map(|it| it.range.len()).sum::<usize>() {
        let before_comment = &text[..text.find('#').unwrap_or(text.len())];
        matches.extend(in_stretches(before_comment, SHORTEST_FRAGMENT - 1));
        matches.compact_sort_by_key(|it| it.range.start);
        matches.dedup_by(|next, kept| next.range.start < kept.range.end);
    }
    // Beside a puzzle, a short link is where it came from.
    if matches.iter().any(|it| it.reading.is_ok()) {
        matches.retain(|it| it.reading != Err(Problem::ShortLink));
    }
    matches
}

/// The puzzles that are each one word, link or code, up to a comment after the first.
fn in_words(text: &str) -> Vec<Match> {
    let (mut matches, mut end) = (Vec::<Match>::new(), 0);
    let mut codes = codes(text).peekable();
    for (word, range) in words(text) {
        let Some(gap) = text.get(end..range.start) else { continue };
        if !matches.is_empty() && (gap.contains('#') || gap.contains("//")) {
            break;
        }
        let code = codes.next_if(|code| code.range.start < range.end);
        let found = code.or_else(|| one_word(text, word, range.clone()));
        end = found.as_ref().map_or(range.end, |it| it.range.end.max(range.end));
        matches.extend(found);
    }
    matches
}

/// The links and codes of apps, and lines of marks in braces, all of which have separators inside.
fn codes(text: &str) -> impl Iterator<Item = Match> {
    let mut start = 0;
    text.split(|it| " \t,;|\"'`<>()[]".contains(it)).filter_map(move |code| {
        let end = start + code.len();
        start = end + 1;
        let code = code.strip_prefix("url=").unwrap_or(code);
        let in_braces = || Written::among_braces(code).filter(|cells| cells.len() >= NEARLY_81);
        let reading = apps::read_word(code).or_else(|| Some(position_of(&in_braces()?)))?;
        Some(Match::new(reading, end - code.len()..end))
    })
}

/// The puzzle of the word at `range`, with what belongs to it before and after.
fn one_word(text: &str, word: &str, range: Range<usize>) -> Option<Match> {
    let before = &text[..range.start];
    if word.len() >= NEARLY_81
        && let Some((reading, length)) = hodoku::read_middle(&text[range.start..])
    {
        return Some(Match::new(reading, range.start..range.start + length));
    }
    let typed = plain(word);
    let reading = sudokuwiki::read(&typed)
        .or_else(|| word::read(without_punctuation(&typed, before)))
        .or_else(|| before.ends_with("bd=").then(|| word::read_as_cells(&typed)))?;
    // A rounded number may have a decimal comma: `5,3007E+80`.
    if let (Err(Problem::Rounded(_)), [rest @ .., b'1'..=b'9', b',']) =
        (&reading, before.as_bytes())
        && !word.contains('.')
        && !rest.last().is_some_and(u8::is_ascii_alphanumeric)
    {
        let range = range.start - 2..range.end;
        return Some(Match::new(Err(Problem::Rounded(text[range.clone()].into())), range));
    }
    Some(with_its_link(text, Match::new(reading, range)))
}

/// A puzzle without the full stop of its sentence, or the stars that make it bold.
fn without_punctuation<'a>(word: &'a str, before: &str) -> &'a str {
    if !(Cell::COUNT + 1..=Cell::COUNT + 5).contains(&word.len()) {
        return word;
    }
    let is_mark = |it: char| ".?!*_~".contains(it);
    let last_words = before.rsplit(' ').take(4);
    let is_in_sentence = last_words.filter(|it| it.starts_with(is_letter)).count() >= 2;
    let fits = |start: usize| {
        let (left, rest) = word.split_at_checked(start)?;
        let (puzzle, right) = rest.split_at_checked(Cell::COUNT)?;
        let is_no_cell = |it| is_mark(it) && !puzzle.contains(it);
        let is_full_stop = is_in_sentence && right.len() == right.trim_end_matches('.').len() + 1;
        let right = if is_full_stop { &right[..right.len() - 1] } else { right };
        left.chars().chain(right.chars()).all(is_no_cell).then_some(puzzle)
    };
    (0..=2).find_map(fits).unwrap_or(word)
}

/// Widens a match to the link that it is part of, if any.
fn with_its_link(text: &str, found: Match) -> Match {
    const LONGEST_ADDRESS: usize = 300;
    let is_inside = |it: &char| !it.is_whitespace() && !",;\"<>()".contains(*it);
    let length = |part: &mut dyn Iterator<Item = char>| -> usize {
        part.take(LONGEST_ADDRESS).take_while(is_inside).map(char::len_utf8).sum()
    };
    let Range { start, end } = found.range;
    let address = &text[start - length(&mut text[..start].chars().rev())..start];
    if !address.contains("://") && !address.ends_with("bd=") {
        return found;
    }
    let range = start - address.len()..end + length(&mut text[end..].chars());
    Match::new(sudokuwiki::variant_of(address).map_or(found.reading, Err), range)
}

/// Which of the matches in one line are its puzzles.
fn choose(text: &str, mut matches: Vec<Match>) -> Vec<Match> {
    if let Some(at) = matches.iter().position(|it| it.reading == Err(Problem::RegionMap)) {
        return vec![matches.swap_remove(at)];
    }
    if !matches.iter().all(Match::is_full) {
        let (full, others): (Vec<_>, Vec<_>) = matches.into_iter().partition(Match::is_full);
        matches = others;
        if let ([Match { reading: Ok(solution), .. }], [only]) = (&full[..], &mut matches[..])
            && let Some(problem) =
                only.reading.as_ref().ok().and_then(|it| disagreement(solution, it))
        {
            only.reading = Err(problem);
        }
    }
    // Damage beside one puzzle may be its rounded solution or its hash, which have few blanks.
    let is_aside = |it: &Match| {
        let has_blanks = text[it.range.clone()].matches(['.', '0']).count() * 3 > it.range.len();
        matches!(it.reading, Err(Problem::Rounded(_))) || (it.is_fragment() && !has_blanks)
    };
    match matches.iter().filter(|it| it.reading.is_ok()).count() {
        0 => matches.truncate(1),
        1 => matches.retain(|it| !is_aside(it)),
        _ => {}
    }
    matches
}

/// What comes before the puzzle is its id, and what comes after it and its solution is its label.
fn names_around(before: &str, after: &str) -> Names {
    let is_padding = |it| " \t,;|:=\"'`".contains(fold(it));
    let before = before.trim_end_matches(|it| is_padding(it) || "([{<".contains(it));
    let before = before.trim_start_matches(|it| is_padding(it) || "#>".contains(it));
    let before = before.strip_prefix("- ").unwrap_or(before);
    let after = after.trim_start_matches(|it| is_padding(it) || ")]}>".contains(it));
    let mut names = match after.strip_prefix('#').or_else(|| after.strip_prefix("//")) {
        Some(comment) => Names::from_comment(comment),
        None => Names::new("", after.trim_end_matches(is_padding)),
    };
    if before.contains(char::is_alphanumeric) && !Role::of(before).is_some_and(Role::is_puzzle) {
        names.id = Names::new(before, "").id;
    }
    names
}
