//! A rule as a keyword, perhaps a number, and its cells: `cage 12 r1c1 r1c2`.

use super::super::draft::digit_of;
use super::super::error::shortened;
use crate::board::{Cell, Digit, Rule};

/// The rules of the whole grid, whose keyword is all there is to them.
const WHOLE_GRID: [Rule; 9] = [
    Rule::RisingDiagonal,
    Rule::FallingDiagonal,
    Rule::Windoku,
    Rule::Disjoint,
    Rule::AntiKnight,
    Rule::AntiKing,
    Rule::NonConsecutive,
    Rule::AllBlackDots,
    Rule::AllXv,
];

/// A word that is more like a keyword than this, from 0 to 1, is taken to be a misspelling of it.
const LIKENESS_OF_A_TYPO: f64 = 0.75;

/// The rules of one clue, which may be a list of cells that each have the same mark. The error is
/// what is wrong with its words.
pub(super) fn read(keyword: &str, words: &str, size: u8) -> Result<Vec<Rule>, String> {
    let alone = |rules: &[Rule]| match words.trim() {
        "" => Ok(rules.to_vec()),
        more => Err(format!("{:?} is out of place after {keyword}", shortened(more))),
    };
    if let Some(rule) = WHOLE_GRID.into_iter().find(|rule| rule.id() == keyword) {
        return alone(&[rule]);
    }
    let words = words.trim();
    let (figures, names) = words.split_at(words.bytes().take_while(u8::is_ascii_digit).count());
    let clue = Clue { keyword, figures, names, size };
    let each = |rule: fn(Cell) -> Rule| Ok(clue.plain()?.into_iter().map(rule).collect());
    Ok(vec![match keyword {
        "diagonals" => return alone(&WHOLE_GRID[..2]),
        "odd" => return each(|cell| Rule::Odd { cell }),
        "even" => return each(|cell| Rule::Even { cell }),
        "minimum" => return each(|cell| Rule::Minimum { cell }),
        "maximum" => return each(|cell| Rule::Maximum { cell }),
        "one-of" => {
            let digits = clue.digits()?;
            let rule = |cell| Rule::OneOf { cell, digits: digits.clone() };
            return Ok(clue.cells(names)?.into_iter().map(rule).collect());
        }
        "extra-region" => Rule::ExtraRegion { cells: clue.plain()? },
        "cage" => Rule::Cage { cells: clue.cells(names)?, sum: clue.number()? },
        "greater-than" => Rule::GreaterThan { cells: clue.pair(clue.plain()?)? },
        "x" => Rule::Xv { cells: clue.pair(clue.plain()?)?, sum: 10 },
        "v" => Rule::Xv { cells: clue.pair(clue.plain()?)?, sum: 5 },
        "white-dot" => {
            let cells = clue.pair(clue.cells(names)?)?;
            Rule::WhiteDot { cells, difference: clue.number()?.unwrap_or(1) }
        }
        "black-dot" => {
            let cells = clue.pair(clue.cells(names)?)?;
            Rule::BlackDot { cells, ratio: clue.number()?.unwrap_or(2) }
        }
        "thermometer" | "thermo" => Rule::Thermometer { cells: clue.plain()? },
        "whisper" => {
            let difference = clue.number()?.unwrap_or(size.div_ceil(2));
            Rule::Whisper { cells: clue.cells(names)?, difference }
        }
        "palindrome" => Rule::Palindrome { cells: clue.plain()? },
        "renban" => Rule::Renban { cells: clue.plain()? },
        "between-line" => Rule::BetweenLine { cells: clue.plain()? },
        "region-sum-line" => Rule::RegionSumLine { cells: clue.plain()? },
        "clone" => clue.sides().map(|(cells, copy)| Rule::Clone { cells, copy })?,
        "arrow" => clue.sides().map(|(bulb, shaft)| Rule::Arrow { bulb, shaft })?,
        "little-killer" => Rule::LittleKiller { cells: clue.cells(names)?, sum: clue.sum()? },
        "sandwich" => Rule::Sandwich { cells: clue.cells(names)?, sum: clue.sum()? },
        "quadruple" => Rule::Quadruple { cells: clue.cells(names)?, digits: clue.digits()? },
        _ => return Err(unknown(keyword)),
    }])
}

/// What to say of a word that is no keyword: perhaps it names a kind of puzzle, or is misspelt.
fn unknown(word: &str) -> String {
    const OF_CLUES: &str = "givens regions boxes cages sums cage diagonals odd even minimum maximum \
        one-of extra-region greater-than white-dot black-dot thermometer whisper palindrome renban \
        between-line region-sum-line clone arrow little-killer sandwich quadruple";
    let mut keywords = OF_CLUES.split(' ').chain(WHOLE_GRID.iter().map(Rule::id));
    let meant = match word {
        "killer" => Some("cages"),
        "jigsaw" => Some("regions"),
        "kropki" => Some("white-dot"),
        _ => keywords
            .find(|it| strsim::normalized_damerau_levenshtein(word, it) > LIKENESS_OF_A_TYPO),
    };
    match meant {
        Some(meant) => format!("{word:?} is no keyword; did you mean `{meant}`?"),
        None => format!("the rule {:?} is not supported", shortened(word)),
    }
}

/// Refuses a mark or a line whose cells do not touch, which in a typed puzzle is a slip.
pub(super) fn check_shape(rule: &Rule) -> Result<(), String> {
    let is_around_corner = matches!(rule, Rule::Quadruple { .. });
    let cells = match rule.id() {
        "greater-than" | "white-dot" | "black-dot" | "xv" | "quadruple" | "thermometer"
        | "whisper" | "between-line" | "region-sum-line" => rule.cells(),
        _ => return Ok(()),
    };
    for (at, &a) in cells.iter().enumerate() {
        for &b in cells[at + 1..].iter().take(if is_around_corner { cells.len() } else { 1 }) {
            if !a.touches(b) {
                return Err(format!(
                    "{a} and {b} of this {} do not touch; list every cell",
                    rule.id()
                ));
            }
        }
    }
    Ok(())
}

/// The words of one clue.
struct Clue<'a> {
    keyword: &'a str,
    /// Those before its cells.
    figures: &'a str,
    names: &'a str,
    size: u8,
}

impl Clue<'_> {
    /// The cells of names such as `r1c2`. `r1` is a whole row, and `c2` a whole column.
    fn cells(&self, names: &str) -> Result<Vec<Cell>, String> {
        let mut cells = Vec::new();
        for name in names.split_whitespace() {
            let at =
                |row: u8, column: u8| Cell::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'));
            let all = b'1'..=b'0' + self.size;
            let named: Option<Vec<_>> = match *name.to_ascii_lowercase().as_bytes() {
                [b'r', row, b'c', column] => at(row, column).map(|cell| vec![cell]),
                [b'r', row] => all.map(|column| at(row, column)).collect(),
                [b'c', column] => all.map(|row| at(row, column)).collect(),
                _ => None,
            };
            let wrong = || format!("{:?} is not a cell such as r4c7", shortened(name));
            cells.extend(named.ok_or_else(wrong)?);
        }
        if cells.is_empty() { Err(self.needs("its cells")) } else { Ok(cells) }
    }

    /// The cells of a clue that has no number.
    fn plain(&self) -> Result<Vec<Cell>, String> {
        self.cells(&[self.figures, self.names].concat())
    }

    fn pair(&self, cells: Vec<Cell>) -> Result<[Cell; 2], String> {
        cells.try_into().map_err(|_| self.needs("two cells, and a comma before the next two"))
    }

    /// The cells before `=`, or else the first one, and the others.
    fn sides(&self) -> Result<(Vec<Cell>, Vec<Cell>), String> {
        let words = [self.figures, self.names].concat();
        let sides = words.split_once('=').or_else(|| words.split_once(' '));
        let (left, right) = sides.ok_or_else(|| self.needs("cells on both sides of ="))?;
        Ok((self.cells(left)?, self.cells(right)?))
    }

    fn number(&self) -> Result<Option<u8>, String> {
        let figures = Some(self.figures).filter(|it| !it.is_empty());
        figures.map(|it| it.parse().map_err(|_| self.needs("a smaller number"))).transpose()
    }

    fn sum(&self) -> Result<u8, String> {
        self.number()?.ok_or_else(|| self.needs("its sum before its cells"))
    }

    fn digits(&self) -> Result<Vec<Digit>, String> {
        let digits: Option<Vec<_>> = self.figures.chars().map(digit_of).collect();
        digits.filter(|it| !it.is_empty()).ok_or_else(|| self.needs("its digits before its cells"))
    }

    fn needs(&self, what: &str) -> String {
        format!("{} needs {what}", self.keyword)
    }
}

/// The keyword of a rule, and the words that follow it.
pub(super) fn write(rule: &Rule, size: u8) -> (&'static str, String) {
    let names = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" ");
    let unless = |number: u8, usual: u8| (number != usual).then(|| number.to_string());
    let figures = match rule {
        Rule::Xv { cells, sum } => return (if *sum == 5 { "v" } else { "x" }, names(cells)),
        Rule::Clone { cells: left, copy: right } | Rule::Arrow { bulb: left, shaft: right } => {
            return (rule.id(), format!("{} = {}", names(left), names(right)));
        }
        Rule::Sandwich { cells, sum } if cells.is_sorted() => {
            let line = match Rule::heading(cells, size) {
                (0, _) => format!("r{}", cells[0].row_number()),
                _ => format!("c{}", cells[0].column_number()),
            };
            return (rule.id(), format!("{sum} {line}"));
        }
        Rule::Cage { sum, .. } => sum.map(|sum| sum.to_string()),
        Rule::LittleKiller { sum, .. } | Rule::Sandwich { sum, .. } => Some(sum.to_string()),
        Rule::WhiteDot { difference, .. } => unless(*difference, 1),
        Rule::BlackDot { ratio, .. } => unless(*ratio, 2),
        Rule::Whisper { difference, .. } => unless(*difference, size.div_ceil(2)),
        Rule::OneOf { digits, .. } | Rule::Quadruple { digits, .. } => {
            Some(digits.iter().map(Digit::to_string).collect())
        }
        _ => None,
    };
    (rule.id(), figures.map(|it| it + " ").unwrap_or_default() + &names(&rule.cells()))
}
