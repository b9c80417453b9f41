//! A line that holds whole puzzles, among ids, ratings, solutions and prose.
//!
//! The one rule holds for the words of a line too. A puzzle is one word, or a *stretch* of
//! neighbouring words of one length: 81 of one cell, 27 of three, or nine of nine.
//!
//! ```text
//! 17  53. .7. ... 6.. 195 … .79  534678912672195348…  3.4
//! id  a stretch: the puzzle      its solution         label
//! ```

use std::ops::Range;

use crate::board::Cell;
use crate::format::apps::{self, hodoku, sudokuwiki};
use crate::format::characters::{count_digits, fold, is_cell, is_letter, plain};
use crate::format::csv::split_fields;
use crate::format::entry::{Found, Names};
use crate::format::error::Problem;
use crate::format::grid::{FEWEST_GIVENS, NEARLY_81, Reading, SIDE, is_about_81, position_of};
use crate::format::role::Role;
use crate::format::solution::{disagreement, is_full};
use crate::format::word::{self, is_surely_damage, read_as_cells, words};
use crate::format::written::Written;

/// The longest words of a stretch, which are thirds of a puzzle.
const LONGEST_PART: usize = 3 * SIDE;

/// The most cells in a row of any sudoku. So many single cells need not be a small puzzle.
const LONGEST_ROW: usize = 25;

/// A puzzle or a damaged one, and where in its line it is.
struct Match {
    reading: Reading,
    range: Range<usize>,
}

impl Match {
    /// Whether it has only a problem that any long word or number has.
    fn is_fragment(&self) -> bool {
        use Problem::{Character, Length, LostZeros, Size};
        matches!(self.reading, Err(Length(_) | LostZeros(_) | Size(_) | Character { .. }))
    }
}

/// The puzzles in a line. There is nearly always one, or none.
pub(super) fn read(line: u64, text: &str) -> Vec<Found> {
    if let Some(reading) = word::bare_grid(text.as_bytes()).and_then(|_| word::read(text)) {
        return vec![Found::new(line, reading)];
    } else if let Some(found) = apps::read_text(line, text) {
        return vec![found];
    } else if let Some((reading, range)) = hodoku::find(text) {
        let after = text[range.end..].replace(hodoku::LABEL_COLON, ":");
        return vec![Found::new(line, reading).named(names_around(&text[..range.start], &after))];
    }
    let matches = matches(text);
    let (Some(first), Some(last)) = (matches.first(), matches.last()) else { return Vec::new() };
    let names = names_around(&text[..first.range.start], &text[last.range.end..]);
    let found = |it: Match| {
        // A long number or the address of a source may be just that.
        let is_sure = it.reading != Err(Problem::ShortLink)
            && (!it.is_fragment() || is_surely_damage(&text[it.range]));
        Found::new(line, it.reading).sure_if(is_sure).named(names.clone())
    };
    choose(text, matches).into_iter().map(found).collect()
}

/// Everything in the line that looks like a puzzle, in its order.
fn matches(text: &str) -> Vec<Match> {
    let mut matches = in_words(text);
    let is_part = |it: &Match| it.is_fragment() || matches!(it.reading, Err(Problem::CellCount(_)));
    if matches.iter().all(is_part) {
        // What parts the words may be part of the puzzle.
        let whole = with_odd_blanks(text).or_else(|| {
            let uneven = || matches.is_empty().then(|| in_uneven_words(&plain(text)))?;
            Some(Match {
                reading: in_whole_line(&plain(text)).or_else(uneven)?,
                range: 0..text.len(),
            })
        });
        return whole.map_or(matches, |whole| vec![whole]);
    }
    // Beside a puzzle, a short link is where it came from.
    if matches.iter().any(|it| it.reading.is_ok()) {
        matches.retain(|it| it.reading != Err(Problem::ShortLink));
    }
    matches
}

/// A word of a line, and the number of its cells if it may be part of a stretch.
struct Word<'a> {
    text: &'a str,
    range: Range<usize>,
    width: Option<usize>,
}

fn cells_of(word: &str) -> Vec<Written> {
    let word = plain(word);
    Written::of_value(&word).map_or_else(|| Written::of_characters(&word), |value| vec![value])
}

/// The puzzles that are a code, a stretch or a word, up to a comment after the first.
fn in_words(text: &str) -> Vec<Match> {
    let word = |(word, range): (_, Range<usize>)| {
        // The `n` of `\n` in a string is no cell.
        let is_after_backslash = text[..range.start].ends_with('\\');
        let text: &str =
            str::strip_prefix(word, 'n').filter(|_| is_after_backslash).unwrap_or(word);
        // A framed grid that has lost its line ends still has its rules, and `+` may join strings.
        let is_drawing = text.contains('+') && text.chars().all(|it| "+-".contains(it));
        let cells =
            if text.chars().nth(LONGEST_PART).is_none() { cells_of(text) } else { Vec::new() };
        let is_part = (1..=LONGEST_PART).contains(&cells.len());
        let has_few_slips = count(&cells, Written::is_stray) <= cells.len() / SIDE;
        let width = (is_part && has_few_slips).then_some(cells.len());
        (!is_drawing && !text.is_empty()).then_some(Word { text, range, width })
    };
    let words: Vec<_> = words(text).filter_map(word).collect();
    let (mut matches, mut codes, mut end) = (Vec::<Match>::new(), codes(text).peekable(), 0);
    for stretch in words.chunk_by(|a, b| a.width.is_some() && a.width == b.width) {
        let range = stretch[0].range.start..stretch[stretch.len() - 1].range.end;
        let Some(gap) = text.get(end..range.start) else { continue };
        if !matches.is_empty() && (gap.contains('#') || gap.contains("//")) {
            break;
        } else if let Some(code) = codes.next_if(|code| code.range.start < range.end) {
            matches.push(code);
        } else if let Some(readings) = in_stretch(stretch, stretch.len() == words.len()) {
            let found = |reading| Match { reading, range: range.clone() };
            matches.extend(readings.into_iter().map(found));
        } else {
            matches.extend(stretch.iter().filter_map(|word| in_word(text, word)));
        }
        end = matches.last().map_or(range.end, |last| last.range.end.max(range.end));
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
        Some(Match { reading, range: end - code.len()..end })
    })
}

/// The puzzles of a stretch. It is a small one only if it `is_alone` in its line.
fn in_stretch(stretch: &[Word<'_>], is_alone: bool) -> Option<Vec<Reading>> {
    let width = stretch[0].width.filter(|_| stretch.len() > 1)?;
    let cells: Vec<_> = stretch.iter().flat_map(|word| cells_of(word.text)).collect();
    // Nine times `1.3....8.` is a row of pencil marks, and dashes alone are a rule.
    let is_marks =
        |it: &Word<'_>| Written::positional(it.text.as_bytes()).is_some_and(|it| !it.is_empty());
    let is_rule = cells.iter().all(|it| matches!(it, Written::Blank('-' | '_' | '*')));
    if is_rule || stretch.iter().all(is_marks) {
        None
    } else if cells.len().is_multiple_of(Cell::COUNT) && cells.len() != Cell::COUNT * SIDE {
        Some(cells.chunks(Cell::COUNT).map(position_of).collect())
    } else if cells.len() >= NEARLY_81 && SIDE.is_multiple_of(width) {
        cells.iter().any(|it| it.is_blank()).then(|| vec![position_of(&cells)])
    } else {
        let is_square = width == stretch.len() || (width == 1 && cells.len() > LONGEST_ROW);
        Some(vec![Ok((is_alone && is_square).then(|| position_of(&cells))?.ok()?)])
    }
}

/// The puzzle of one word of a line, with what belongs to it before and after.
fn in_word(line: &str, Word { text, range, .. }: &Word<'_>) -> Option<Match> {
    let (before, rest) = line.split_at(range.start);
    if text.len() >= NEARLY_81
        && let Some((reading, length)) = hodoku::read_middle(rest)
    {
        return Some(Match { reading, range: range.start..range.start + length });
    }
    let typed = plain(text);
    let reading =
        sudokuwiki::read(&typed).or_else(|| word::read(without_punctuation(&typed, before)))?;
    // A rounded number may have a decimal comma: `5,3007E+80`.
    if let (Err(Problem::Rounded(_)), [rest @ .., b'1'..=b'9', b',']) =
        (&reading, before.as_bytes())
        && !text.contains('.')
        && !rest.last().is_some_and(u8::is_ascii_alphanumeric)
    {
        let range = rest.len()..range.end;
        return Some(Match { reading: Err(Problem::Rounded(line[range.clone()].into())), range });
    }
    Some(Match { reading, range: range.clone() })
}

/// A puzzle without the full stop of its sentence, or the stars that make it bold: `**…**.`
fn without_punctuation<'a>(word: &'a str, before: &str) -> &'a str {
    let is_in_sentence =
        || before.rsplit(' ').take(4).filter(|it| it.starts_with(is_letter)).count() >= 2;
    let fits = |start: usize| {
        let (left, rest) = word.split_at_checked(start)?;
        let (puzzle, right) = rest.split_at_checked(Cell::COUNT)?;
        let is_no_cell = |it| ".?!*_~".contains(it) && !puzzle.contains(it);
        let bare = right.strip_suffix('.').filter(|it| !it.ends_with('.') && is_in_sentence());
        left.chars().chain(bare.unwrap_or(right).chars()).all(is_no_cell).then_some(puzzle)
    };
    (0..="**".len()).find_map(fits).unwrap_or(word)
}

/// A puzzle whose blanks are spaces or `#`.
fn with_odd_blanks(text: &str) -> Option<Match> {
    [' ', '#'].into_iter().find_map(|blank| {
        // A row of pencil marks has only nine words, and over four sevenths of it may be digits.
        // A spaced row has no two digits together.
        let is_puzzle = |piece: &&str| {
            let words = || piece.split(blank).filter(|word| !word.is_empty());
            (NEARLY_81..=Cell::COUNT + SIDE).contains(&piece.len())
                && (FEWEST_GIVENS..piece.len() * 4 / 7).contains(&count_digits(piece))
                && words().count() > SIDE + 2
                && words().any(|word| word.len() > 1)
                && piece.contains(&format!("{blank}{blank}"))
        };
        let piece = text.split(|it| it != blank && !matches!(it, '1'..='9')).find(is_puzzle)?;
        let (start, reading) = (text.find(piece)?, read_as_cells(&piece.replace(blank, ".")));
        Some(Match { reading, range: start..start + piece.len() })
    })
}

/// About 81 fields of which some are empty, or 81 characters of which one is a separator by mistake.
fn in_whole_line(text: &str) -> Option<Reading> {
    // A row of a wide sheet may have about as many, but it has few digits.
    let has_81_fields = |&it: &char| match text.matches(it).count() + 1 {
        Cell::COUNT => true,
        fields => is_about_81(fields) && count_digits(text) >= FEWEST_GIVENS,
    };
    let cells: Vec<_> = if let Some(delimiter) = [',', ';', '\t'].into_iter().find(has_81_fields) {
        split_fields(text, delimiter).iter().map(|it| Written::of_word(it)).collect()
    } else if text.trim().len() == Cell::COUNT && text.matches(is_cell).count() == Cell::COUNT - 1 {
        let written = |it| if is_cell(it) { Written::of_character(it) } else { Written::Stray(it) };
        text.trim().chars().map(written).collect()
    } else {
        return None;
    };
    let has_blanks = count(&cells, Written::is_blank) > 1;
    let is_puzzle = has_blanks && count_digits(text) > 0 && count(&cells, Written::is_stray) < SIDE;
    is_puzzle.then(|| position_of(&cells))
}

/// Too many cells for a row, in words of different lengths: pencil marks, or a damaged puzzle.
fn in_uneven_words(text: &str) -> Option<Reading> {
    let words: Vec<_> = words(text).map(|(word, _)| word).collect();
    let marks: Vec<_> = words.iter().map(|word| Written::of_word(word)).collect();
    let cells = Written::of_characters(&words.concat());
    let is_row = marks.len() <= SIDE + 2 && count(&marks, Written::is_stray) == 0;
    let is_list = words.iter().all(|word| Written::of_value(word).is_some());
    let is_cells = cells.len() >= NEARLY_81 && count(&cells, Written::is_stray) * 10 <= cells.len();
    if is_row || is_list || !is_cells || count_digits(text) == 0 {
        None
    } else if marks.len() == Cell::COUNT {
        Some(position_of(&marks))
    } else {
        // Even if there are 81 cells, an id has made up for one that is lost.
        let problem = position_of(&cells).err().unwrap_or(Problem::CellCount(words.len()));
        has_blanks_of_a_puzzle(&cells).then_some(Err(problem))
    }
}

fn count(cells: &[Written], is_wanted: fn(Written) -> bool) -> usize {
    cells.iter().filter(|&&cell| is_wanted(cell)).count()
}

/// Whether over a third of the cells are blank. In a number or a hash about a tenth are.
pub(super) fn has_blanks_of_a_puzzle(cells: &[Written]) -> bool {
    count(cells, Written::is_blank) * 3 > cells.len()
}

/// Which of the matches in one line are its puzzles.
fn choose(text: &str, mut matches: Vec<Match>) -> Vec<Match> {
    if let Some(at) = matches.iter().position(|it| it.reading == Err(Problem::RegionMap)) {
        return vec![matches.swap_remove(at)];
    }
    let is_solution = |it: &Match| it.reading.as_ref().is_ok_and(is_full);
    if !matches.iter().all(is_solution) {
        let solutions: Vec<_> = matches.extract_if(.., |it| is_solution(it)).collect();
        if let ([Match { reading: Ok(solution), .. }], [only]) = (&solutions[..], &mut matches[..])
            && let Ok(puzzle) = &only.reading
            && let Some(problem) = disagreement(solution, puzzle)
        {
            only.reading = Err(problem);
        }
    }
    // Damage beside one puzzle may be its rounded solution or its hash.
    let is_aside = |it: &Match| {
        let has_blanks = || has_blanks_of_a_puzzle(&cells_of(&text[it.range.clone()]));
        matches!(it.reading, Err(Problem::Rounded(_))) || (it.is_fragment() && !has_blanks())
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
