//! A puzzle that is spread over several words of one line.
//!
//! Mostly that is a *stretch* of words of one length: 81 of one cell, 27 of three, or nine of nine.
//! In `7: 53. .7. ... 6.. 195 …` the id is shorter, and so it is no part of the stretch.

use std::ops::Range;

use crate::board::Cell;
use crate::format::characters::{count_digits, is_cell, plain};
use crate::format::csv::split_fields;
use crate::format::error::Problem;
use crate::format::grid::{FEWEST_GIVENS, NEARLY_81, Reading, SIDE, position_of};
use crate::format::solution::is_full;
use crate::format::word::{read_as_cells, words};
use crate::format::written::Written;

/// A puzzle or a damaged one, and where in its line it is.
pub(super) struct Match {
    pub(super) reading: Reading,
    pub(super) range: Range<usize>,
}

impl Match {
    pub(super) fn new(reading: Reading, range: Range<usize>) -> Self {
        Self { reading, range }
    }

    /// Whether it has only the problem that any long word or number has.
    pub(super) fn is_fragment(&self) -> bool {
        use Problem::{Character, Length, LostZeros, Size};
        matches!(self.reading, Err(Length(_) | LostZeros(_) | Size(_) | Character { .. }))
    }

    pub(super) fn is_full(&self) -> bool {
        self.reading.as_ref().is_ok_and(is_full)
    }
}

/// The words that are all cells, each with its cells. Any other word has none.
fn words_of_cells(text: &str) -> Vec<(Vec<Written>, Range<usize>)> {
    // A framed grid that has lost its line ends still has its rules, and `+` may join strings.
    let is_drawing = |word: &str| word.contains('+') && word.chars().all(|it| "+-".contains(it));
    let cells = |word: &str| match Written::of_value(word) {
        Some(value) => vec![value],
        None if word.chars().all(is_cell) => Written::of_characters(word),
        None => Vec::new(),
    };
    // The `n` of `\n` in a string is no word.
    let is_line_end = |range: &Range<usize>| text[..range.end].ends_with("\\n");
    let words = words(text).filter(|(word, range)| !is_drawing(word) && !is_line_end(range));
    words
        .map(|(word, range)| {
            let is_after_line_end = text[..range.start].ends_with('\\') && word.starts_with('n');
            (cells(&plain(&word[is_after_line_end.into()..])), range)
        })
        .collect()
}

/// The puzzles that are stretches of words of one length, up to `longest`.
pub(super) fn in_stretches(text: &str, longest: usize) -> Vec<Match> {
    let (words, mut matches) = (words_of_cells(text), Vec::new());
    for stretch in words.chunk_by(|(a, _), (b, _)| a.len() == b.len()) {
        let [(first, start), .., (_, end)] = stretch else { continue };
        let cells: Vec<_> = stretch.iter().flat_map(|(cells, _)| cells).copied().collect();
        // Nine times `1.3....8.` is a row of pencil marks, and dashes alone are a rule.
        let is_marks = |(_, range): &(_, Range<usize>)| {
            Written::positional(text[range.clone()].as_bytes()).is_some_and(|it| !it.is_empty())
        };
        let is_drawing = cells.iter().all(|it| matches!(it, Written::Blank('-' | '_' | '*')));
        if first.len() > longest || is_drawing || stretch.iter().all(is_marks) {
            continue;
        }
        let found = |cells| Match::new(position_of(cells), start.start..end.end);
        if cells.len().is_multiple_of(Cell::COUNT) && cells.len() != Cell::COUNT * SIDE {
            matches.extend(cells.chunks(Cell::COUNT).map(found));
        } else if cells.len() >= NEARLY_81
            && SIDE.is_multiple_of(first.len())
            && cells.iter().any(|it| it.is_blank())
        {
            matches.push(found(&cells));
        } else if [1, cells.len().isqrt()].contains(&first.len()) && words.len() == stretch.len() {
            // Sixteen single cells are as likely one row of a 16×16 puzzle, or of a wrapped list.
            let is_row = first.len() == 1 && cells.len() < 6 * 6;
            matches.extend(Some(found(&cells)).filter(|it| it.reading.is_ok() && !is_row));
        }
    }
    matches
}

/// A puzzle whose blanks are spaces or `#`, which elsewhere part the words.
pub(super) fn with_odd_blanks(text: &str) -> Option<Match> {
    [' ', '#'].into_iter().find_map(|blank| {
        // A row of pencil marks has only nine words, and a spaced row has no two digits together.
        let is_puzzle = |piece: &&str| {
            let words = || piece.split(blank).filter(|word| !word.is_empty());
            (NEARLY_81..=Cell::COUNT + SIDE).contains(&piece.len())
                && (FEWEST_GIVENS..piece.len() * 4 / 7).contains(&count_digits(piece))
                && words().count() > SIDE + 2
                && words().any(|word| word.len() > 1)
                && piece.contains(&format!("{blank}{blank}"))
        };
        let piece = text.split(|it| it != blank && !matches!(it, '1'..='9')).find(is_puzzle)?;
        let start = text.find(piece)?;
        Some(Match::new(read_as_cells(&piece.replace(blank, ".")), start..start + piece.len()))
    })
}

/// A whole line as one puzzle: 81 fields of which some are empty, or 81 characters of which one is
/// a separator by mistake.
pub(super) fn in_whole_line(text: &str) -> Option<Match> {
    let typed = plain(text);
    let has_81_fields = |&it: &char| typed.matches(it).count() == Cell::COUNT - 1;
    let cells: Vec<_> = match [',', ';', '\t'].into_iter().find(has_81_fields) {
        Some(delimiter) => {
            split_fields(&typed, delimiter).map(|it| Written::of_word(&it)).collect()
        }
        None if typed.trim().len() == Cell::COUNT
            && typed.matches(is_cell).count() == Cell::COUNT - 1 =>
        {
            let written =
                |it| if it == ' ' { Written::Stray(it) } else { Written::of_character(it) };
            typed.trim().chars().map(written).collect()
        }
        None => return None,
    };
    let count = |is_wanted: fn(Written) -> bool| cells.iter().filter(|&&it| is_wanted(it)).count();
    let is_puzzle =
        count_digits(&typed) > 0 && count(Written::is_blank) > 1 && count(Written::is_stray) < SIDE;
    is_puzzle.then(|| Match::new(position_of(&cells), 0..text.len()))
}

/// Too many cells for a row, in words of different lengths: pencil marks, or a damaged puzzle.
pub(super) fn in_uneven_words(text: &str) -> Option<Match> {
    let typed = plain(text);
    let words: Vec<_> = words(&typed).map(|(word, _)| word).collect();
    let marks: Vec<_> = words.iter().map(|word| Written::of_word(word)).collect();
    let cells = Written::of_characters(&words.concat());
    let count = |is_wanted: fn(Written) -> bool| cells.iter().filter(|&&it| is_wanted(it)).count();
    let is_row = marks.len() <= SIDE + 2 && !marks.iter().any(|it| it.is_stray());
    let is_list = words.iter().all(|word| Written::of_value(word).is_some());
    let is_cells = cells.len() >= NEARLY_81 && count(Written::is_stray) * 10 <= cells.len();
    let reading = if is_row || is_list || !is_cells || count_digits(&typed) == 0 {
        return None;
    } else if marks.len() == Cell::COUNT {
        position_of(&marks)
    } else {
        // Even if there are 81 cells, an id has made up for one that is lost.
        let problem = position_of(&cells).err().unwrap_or(Problem::CellCount(words.len()));
        (count(Written::is_blank) * 3 > cells.len()).then_some(Err(problem))?
    };
    Some(Match::new(reading, 0..text.len()))
}
