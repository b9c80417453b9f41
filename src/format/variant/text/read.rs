//! Reading the text form, and finding the slips that a person makes in typing it.

use std::iter::Peekable;
use std::vec;

use super::super::draft::digit_of;
use super::super::error::shortened;
use super::super::{Draft, Result, VariantError};
use super::{END_OF_POST, clue, shape_in, size_in, without_comment};
use crate::board::{CellSet, Grid, HouseKind, Rule, RuleError, Rules};

/// What stands for a cell with no digit, no region or no cage.
const BLANKS: [char; 4] = ['.', '-', '_', '·'];

/// The keywords that may follow a map, by which one that is too short is told.
const MAPS: [&str; 6] = ["givens", "placed", "marks", "regions", "cages", "sums"];

/// The puzzle of a text whose first line is the header.
pub(in crate::format) fn read(text: &str) -> Result {
    let text = text.trim_end().trim_end_matches(END_OF_POST);
    let header = text.lines().next().unwrap_or_default();
    let size = size_in(header).ok_or_else(|| slip(0, "it does not start like `variant 9x9`"))?;
    let lines = text.lines().map(without_comment).enumerate();
    let statements = lines.flat_map(|(at, line)| line.split(';').map(move |it| (at, it.trim())));
    let statements: Vec<_> = statements.skip(1).filter(|(_, it)| !is_frame(it)).collect();
    let statements = statements.into_iter().peekable();
    let mut parser = Parser { draft: Draft::new(size)?, statements, line: 0, seen: Vec::new() };
    while let Some((line, statement)) = parser.statements.next() {
        parser.line = line;
        parser.take(statement)?;
    }
    let decoded = parser.draft.finish()?;
    check_sums(decoded.position.rules()).map_err(|flaw| slip(0, flaw))?;
    Ok(decoded)
}

/// What is wrong with a line that follows a puzzle on one line, if it is a statement meant for that.
pub(in crate::format) fn stray_statement(line: &str) -> Option<VariantError> {
    let (keyword, rest) = split_keyword(line.trim().split([';', ',', '#']).next()?);
    let is_map = MAPS.contains(&&*keyword) && !rest.is_empty();
    let flaw =
        "this was left out of the puzzle above, which is on one line; add it there, after a ;";
    (is_map || clue::read(&keyword, rest, 9).is_ok()).then(|| slip(0, flaw))
}

/// Whether it is empty, or only a line of a frame such as `+---+---+`.
fn is_frame(line: &str) -> bool {
    line.is_empty() || (line.contains('+') && line.chars().all(|it| "+-=| ".contains(it)))
}

fn slip(line: usize, flaw: impl Into<String>) -> VariantError {
    VariantError::Slip { line, flaw: flaw.into() }
}

/// The first word in small letters, and the rest. A colon may part them.
fn split_keyword(statement: &str) -> (String, &str) {
    let (word, rest) = statement.split_once([' ', '\t', ':']).unwrap_or((statement, ""));
    (word.to_ascii_lowercase(), rest.trim())
}

struct Parser<'a> {
    draft: Draft,
    /// Those still to come, each with its line.
    statements: Peekable<vec::IntoIter<(usize, &'a str)>>,
    /// The line that is being read.
    line: usize,
    /// The maps so far.
    seen: Vec<&'static str>,
}

impl<'a> Parser<'a> {
    fn take(&mut self, statement: &'a str) -> Result<()> {
        let (keyword, rest) = split_keyword(statement);
        match &*keyword {
            "givens" => self.draft.givens = self.digits("givens", rest)?,
            "placed" => self.draft.placed = self.digits("placed digits", rest)?,
            "marks" => self.marks(rest)?,
            "regions" => self.regions(rest)?,
            "boxes" => self.boxes(rest)?,
            "cages" => self.cages(rest)?,
            "sums" => return Err(self.slip("sums must come right after the map of cages")),
            // The givens need no keyword.
            _ if !statement.starts_with(char::is_alphabetic) && !self.seen.contains(&"givens") => {
                self.draft.givens = self.digits("givens", statement)?;
            }
            _ if !statement.starts_with(char::is_alphabetic) => {
                return Err(self.slip(format!("{:?} is a row too many", shortened(statement))));
            }
            _ => {
                for words in rest.trim_end_matches(',').split(',') {
                    let rules = clue::read(&keyword, words, self.draft.size());
                    let rules =
                        rules.and_then(|it| it.iter().try_for_each(clue::check_shape).map(|()| it));
                    self.draft.rules.extend(rules.map_err(|flaw| self.slip(flaw))?);
                }
            }
        }
        Ok(())
    }

    fn slip(&self, flaw: impl Into<String>) -> VariantError {
        slip(self.line, flaw)
    }

    /// An item for each cell, from the rest of a statement and as many more as it takes.
    fn map<T>(
        &mut self,
        name: &'static str,
        mut text: &'a str,
        items_of: impl Fn(&'a str) -> Vec<T>,
    ) -> Result<Vec<T>> {
        if self.seen.contains(&name) {
            return Err(self.slip(format!("the {name} are given twice")));
        }
        self.seen.push(name);
        let (size, mut items) = (usize::from(self.draft.size()), Vec::new());
        loop {
            for row in text.split('/').map(&items_of).filter(|row| !row.is_empty()) {
                if !row.len().is_multiple_of(size) || items.len() + row.len() > size * size {
                    let (number, found) = (items.len() / size + 1, row.len());
                    let flaw = format!("row {number} of the {name} has {found} cells");
                    return Err(self.slip(format!("{flaw}, in a grid of {size} by {size}")));
                }
                items.extend(row);
            }
            if items.len() == size * size {
                return Ok(items);
            }
            let next = self.statements.next_if(|(_, it)| !MAPS.contains(&&*split_keyword(it).0));
            let rows = items.len() / size;
            let short = || self.slip(format!("the {name} have {rows} rows, and need {size}"));
            (self.line, text) = next.ok_or_else(short)?;
        }
    }

    /// A map of one character a cell, with none for a blank.
    fn letters(&mut self, name: &'static str, text: &'a str) -> Result<Vec<Option<char>>> {
        self.map(name, text, |row| {
            let signs = row.chars().filter(|&it| !it.is_whitespace() && it != '|');
            signs.map(|it| Some(it).filter(|it| !BLANKS.contains(it))).collect()
        })
    }

    fn digits(&mut self, name: &'static str, text: &'a str) -> Result<Grid> {
        let mut grid = Grid::EMPTY;
        for (cell, sign) in self.draft.cells().zip(self.letters(name, text)?) {
            let digit = |sign| {
                let flaw = || format!("{sign:?} in {cell} is neither a digit nor a blank");
                digit_of(sign).ok_or_else(|| self.slip(flaw()))
            };
            grid[cell] = sign.filter(|&it| it != '0').map(digit).transpose()?;
        }
        Ok(grid)
    }

    /// A word for each cell: its digits, `0` for none, or a dot where none are written.
    fn marks(&mut self, text: &'a str) -> Result<()> {
        let words =
            |row: &'a str| row.split([' ', '\t', '|']).filter(|it| !it.is_empty()).collect();
        for (cell, word) in self.draft.cells().zip(self.map("marks", text, words)?) {
            if word.bytes().all(|it| it.is_ascii_digit()) {
                self.draft.marks[cell] = Some(word.chars().filter_map(digit_of).collect());
            } else if !word.trim_matches(BLANKS).is_empty() {
                return Err(self.slip(format!("{:?} in {cell} is not digits", shortened(word))));
            }
        }
        Ok(())
    }

    fn regions(&mut self, text: &'a str) -> Result<()> {
        let (line, size) = (self.line, usize::from(self.draft.size()));
        let letters = self.letters("regions", text)?;
        let regions = self.draft.groups(letters);
        let misfits = regions.iter().filter(|(_, cells)| cells.len() != size);
        let misfits: Vec<_> = misfits
            .map(|(letter, it)| format!("region {letter} at {} has {} cells", it[0], it.len()))
            .collect();
        if !misfits.is_empty() {
            return Err(slip(line, format!("{}, where each needs {size}", misfits.join(" and "))));
        }
        let regions = regions.into_iter().map(|(_, cells)| cells).collect();
        self.draft.rules.push(Rule::Regions { regions });
        Ok(())
    }

    fn boxes(&mut self, shape: &str) -> Result<()> {
        let size = self.draft.size();
        let shape = if shape == "none" { Some((1, size)) } else { shape_in(shape) };
        let shape = shape.filter(|&(rows, columns)| rows.checked_mul(columns) == Some(size));
        let wrong =
            || self.slip(format!("boxes needs none, or the rows x columns of {size} cells"));
        let (rows, columns) = shape.ok_or_else(wrong)?;
        self.draft.rules.push(Rule::boxes(rows, columns));
        Ok(())
    }

    fn cages(&mut self, text: &'a str) -> Result<()> {
        let (line, size) = (self.line, self.draft.size());
        let letters = self.letters("cages", text)?;
        let cages = self.draft.groups(letters);
        for (letter, cells) in &cages {
            if let [first, second, ..] = &Rule::pieces(cells)[..] {
                let flaw = format!("cage {letter} is in pieces, at {} and {}", first[0], second[0]);
                return Err(slip(line, flaw + "; if that is meant, list its cells after `cage`"));
            }
        }
        let sums = self.sums(&cages.iter().map(|(letter, _)| *letter).collect::<Vec<_>>())?;
        let cage = |((_, cells), sum): (&(_, Vec<_>), _)| Rule::Cage { cells: cells.clone(), sum };
        let rules: Vec<_> = cages.iter().zip(sums).map(cage).collect();
        if let Err(RuleError::Rule { at: Some(at), flaw, .. }) = Rules::new(size, rules.clone())
            && let Some((letter, _)) = cages.iter().find(|(_, cells)| cells[0] == at)
        {
            return Err(self.slip(format!("cage {letter} at {at} {flaw}")));
        }
        self.draft.rules.extend(rules);
        Ok(())
    }

    /// The sum of each of these cages: `3 15 ?` in their order, or `A=3 B=15 C=?` in any.
    fn sums(&mut self, letters: &[char]) -> Result<Vec<Option<u8>>> {
        let first = self.statements.next_if(|(_, it)| split_keyword(it).0 == "sums");
        let (line, first) = first.ok_or_else(|| self.slip("the cages need `sums` after them"))?;
        self.line = line;
        let mut text = split_keyword(first).1.to_owned();
        let is_more = |(_, it): &(usize, &str)| {
            it.starts_with(|it: char| it.is_ascii_digit() || it == '?')
                || it.chars().nth(1) == Some('=')
        };
        let words = |text: &str| text.split([' ', '\t', ',']).filter(|it| !it.is_empty()).count();
        while words(&text) < letters.len()
            && let Some((_, more)) = self.statements.next_if(is_more)
        {
            text.extend([" ", more]);
        }
        let mut sums = vec![None; letters.len()];
        for (place, word) in text.split([' ', '\t', ',']).filter(|it| !it.is_empty()).enumerate() {
            let (place, sum) = match word.split_once('=') {
                Some((name, sum)) => (letters.iter().position(|it| it.to_string() == name), sum),
                None => (Some(place), word),
            };
            let wrong = |flaw| self.slip(format!("{:?} among the sums {flaw}", shortened(word)));
            let place = place.ok_or_else(|| wrong("is for a letter that no cage has".into()))?;
            let slot = sums.get_mut(place).filter(|it| it.is_none());
            let slot =
                slot.ok_or_else(|| wrong(format!("is left over by {} cages", letters.len())))?;
            let sum = (sum != "?").then(|| sum.parse().map_err(|_| wrong("is no sum".into())));
            *slot = Some(sum.transpose()?);
        }
        let missing = |letter| {
            let counts = format!("{} cages and {} sums", letters.len(), words(&text));
            self.slip(format!("there are {counts}, which leaves none for cage {letter}"))
        };
        letters.iter().zip(sums).map(|(letter, sum)| sum.ok_or_else(|| missing(letter))).collect()
    }
}

/// Where whole cages fill some houses exactly, their sums must be those of the houses. The error
/// names the fewest houses for which they are not, since the slip lies there.
fn check_sums(rules: &Rules) -> std::result::Result<(), String> {
    let cages: Vec<(CellSet, u8)> = (rules.list().iter())
        .filter_map(|rule| match rule {
            Rule::Cage { cells, sum } => Some((cells.iter().copied().collect(), (*sum)?)),
            _ => None,
        })
        .collect();
    let size = usize::from(rules.size());
    let kinds = [HouseKind::Box, HouseKind::Region, HouseKind::Row, HouseKind::Column];
    for (count, kind) in (1..=size).flat_map(|count| kinds.map(|kind| (count, kind))) {
        for run in kind.houses().iter().collect::<Vec<_>>().windows(count) {
            let area: CellSet = run.iter().flat_map(|&it| rules.cells_of(it)).collect();
            let inside = cages.iter().filter(|(cells, _)| cells.is_subset(area));
            let covered = inside.clone().flat_map(|(cells, _)| *cells);
            let is_filled =
                [area.len(), covered.clone().count(), covered.collect::<CellSet>().len()]
                    == [count * size; 3];
            let found: usize = inside.map(|&(_, sum)| usize::from(sum)).sum();
            let needed = count * size * (size + 1) / 2;
            if is_filled && found != needed {
                let place = match count {
                    1 => run[0].to_string(),
                    _ if count == size => "the grid".into(),
                    _ => format!("{} to {}", run[0], run[count - 1]),
                };
                return Err(format!("the cages of {place} add up to {found}, and not to {needed}"));
            }
        }
    }
    Ok(())
}
