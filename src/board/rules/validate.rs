//! Whether rules make sense, before any digit is tried.

use super::{Rule, Rules, grid_cells, set_of};
use crate::board::{Cell, CellSet, Digit, HouseKind};

/// The most cells of an arrow's bulb. No shaft adds up to a number of four digits.
const LONGEST_BULB: usize = 3;

/// Why some rules are not those of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The grid has this size.
    #[error("a {0}×{0} grid is not supported: the sizes are 4×4 to 9×9")]
    Size(u8),
    /// There are this many rules.
    #[error("{0} rules, where a puzzle may have {most}", most = Rules::MOST)]
    TooMany(usize),
    /// A digit of the position lies outside the grid, or is too high for it.
    #[error("{digit} in {cell} does not fit a {size}×{size} grid")]
    Digit {
        /// Where it is.
        cell: Cell,
        /// The digit.
        digit: Digit,
        /// The size of the grid.
        size: u8,
    },
    /// One rule makes no sense.
    #[error("the {}{} {flaw}", kind.replace('-', " "), at.map_or_else(String::new, |it| format!(" at {it}")))]
    Rule {
        /// The [id](Rule::id) of its kind, or `region`.
        kind: &'static str,
        /// Its first cell, if it has any.
        at: Option<Cell>,
        /// What is wrong with it.
        flaw: Flaw,
    },
}

/// What is wrong with one rule. It displays as the end of a sentence about that rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Flaw {
    #[error("has {0}, which is outside the grid")]
    Outside(Cell),
    #[error("has {0} twice")]
    Repeated(Cell),
    #[error("has {found} cells, and needs {}", if least == most { least.to_string() } else { format!("{least} to {most}") })]
    Length { found: usize, least: usize, most: usize },
    #[error("has the sum {sum}, but its {cells} cells make {least} to {most}")]
    Sum { sum: u8, cells: usize, least: usize, most: usize },
    #[error("has the value {0}, which no digits of this grid meet")]
    Value(u8),
    #[error("is not a whole row or column")]
    NotALine,
    #[error("is not a whole diagonal, from edge to edge")]
    NotADiagonal,
    #[error("rule needs {0}")]
    Needs(&'static str),
    #[error("are given twice")]
    GivenTwice,
}

pub(super) fn check(size: u8, rules: &[Rule]) -> Result<(), RuleError> {
    if !Rules::SIZES.contains(&size) {
        return Err(RuleError::Size(size));
    }
    if rules.len() > Rules::MOST {
        return Err(RuleError::TooMany(rules.len()));
    }
    let (grid, mut layout) = (grid_cells(size), None);
    for rule in rules {
        let cells = rule.cells();
        let blame =
            |kind, cells: &[Cell], flaw| RuleError::Rule { kind, at: cells.first().copied(), flaw };
        if let Some(outside) = (set_of(&cells) - grid).first() {
            return Err(blame(rule.id(), &cells, Flaw::Outside(outside)));
        }
        if let Rule::Regions { regions } = rule {
            if layout.replace(regions).is_some() {
                return Err(blame(rule.id(), &[], Flaw::GivenTwice));
            }
            for region in regions {
                let size = usize::from(size);
                length(region, size, size).map_err(|flaw| blame("region", region, flaw))?;
            }
        }
        check_rule(size, rule, &cells).map_err(|flaw| blame(rule.id(), &cells, flaw))?;
    }
    let has_boxes = layout.map_or(Rules::box_shape(size).0 > 1, |regions| !regions.is_empty());
    let needs_boxes = |rule: &&Rule| matches!(rule, Rule::Disjoint | Rule::RegionSumLine { .. });
    match rules.iter().find(needs_boxes).filter(|_| !has_boxes) {
        Some(rule) => {
            Err(RuleError::Rule { kind: rule.id(), at: None, flaw: Flaw::Needs("boxes") })
        }
        None => Ok(()),
    }
}

fn check_rule(size: u8, rule: &Rule, cells: &[Cell]) -> Result<(), Flaw> {
    let side = usize::from(size);
    let value = |value: u8, least, most| {
        (least..=most).contains(&value).then_some(()).ok_or(Flaw::Value(value))
    };
    let digits_fit = |digits: &[Digit]| digits.iter().try_for_each(|it| value(it.get(), 1, size));
    let sum_within = |sum: u8, least, most| {
        let fits = (least..=most).contains(&usize::from(sum));
        fits.then_some(()).ok_or(Flaw::Sum { sum, cells: cells.len(), least, most })
    };
    match rule {
        // These lines may close into a loop or cross themselves.
        Rule::Whisper { difference, .. } => {
            cells.windows(2).try_for_each(distinct)?;
            return length(cells, 2, 2 * Cell::COUNT).and(value(*difference, 1, size - 1));
        }
        Rule::Renban { .. } => {
            let once_each: Vec<_> = set_of(cells).iter().collect();
            return length(&once_each, 1, side).and(length(cells, 1, Cell::COUNT));
        }
        // A copy may overlap its original.
        Rule::Clone { cells, copy } => {
            return length(cells, 1, Cell::COUNT).and(length(copy, cells.len(), cells.len()));
        }
        _ => distinct(cells)?,
    }
    match rule {
        Rule::Windoku if size != 9 => Err(Flaw::Needs("a 9×9 grid")),
        Rule::ExtraRegion { .. } | Rule::Cage { sum: None, .. } => length(cells, 1, side),
        Rule::Cage { sum: Some(sum), .. } => {
            length(cells, 1, side)?;
            let least = cells.len() * (cells.len() + 1) / 2;
            sum_within(*sum, least, cells.len() * (side + 1) - least)
        }
        Rule::OneOf { digits, .. } if digits.len() > side => {
            Err(Flaw::Needs("each digit listed once"))
        }
        Rule::OneOf { digits, .. } => digits_fit(digits),
        Rule::WhiteDot { difference, .. } => value(*difference, 1, size - 1),
        Rule::BlackDot { ratio, .. } => value(*ratio, 2, size),
        Rule::Xv { sum, .. } => matches!(sum, 5 | 10).then_some(()).ok_or(Flaw::Value(*sum)),
        Rule::Thermometer { .. } => length(cells, 2, side),
        Rule::Palindrome { .. } | Rule::BetweenLine { .. } | Rule::RegionSumLine { .. } => {
            length(cells, 2, Cell::COUNT)
        }
        Rule::Arrow { bulb, shaft } => {
            length(bulb, 1, LONGEST_BULB).and(length(shaft, 1, Cell::COUNT))
        }
        Rule::LittleKiller { sum, .. } => {
            length(cells, 1, side)?;
            if !is_whole_diagonal(cells, size) {
                return Err(Flaw::NotADiagonal);
            }
            sum_within(*sum, cells.len(), cells.len() * side)
        }
        Rule::Sandwich { sum, .. } => {
            length(cells, side, side)?;
            let is_line = set_of(cells).shared_houses().any(|it| it.kind() != HouseKind::Box);
            let is_in_order = cells.is_sorted() || cells.iter().rev().is_sorted();
            if !is_line || !is_in_order {
                return Err(Flaw::NotALine);
            }
            value(*sum, 0, size * (size - 1) / 2 - 1)
        }
        Rule::Quadruple { digits, .. } => {
            length(cells, digits.len().max(1), 4).and(digits_fit(digits))
        }
        _ => Ok(()),
    }
}

/// Whether `cells`, of which there is at least one, run diagonally from edge to edge.
fn is_whole_diagonal(cells: &[Cell], size: u8) -> bool {
    let (down, right) = Rule::heading(cells, size);
    let next = |cell: Cell, way: i8| {
        let (row, column) = (cell.row_number(), cell.column_number());
        Cell::new(row.checked_add_signed(way * down)?, column.checked_add_signed(way * right)?)
            .filter(|&it| grid_cells(size).contains(it))
    };
    let diagonal = std::iter::successors(Some(cells[0]), |&cell| next(cell, 1));
    down * right != 0 && next(cells[0], -1).is_none() && diagonal.eq(cells.iter().copied())
}

fn length(cells: &[Cell], least: usize, most: usize) -> Result<(), Flaw> {
    let found = cells.len();
    (least..=most).contains(&found).then_some(()).ok_or(Flaw::Length { found, least, most })
}

fn distinct(cells: &[Cell]) -> Result<(), Flaw> {
    let add = |seen: CellSet, &cell: &Cell| {
        if seen.contains(cell) { Err(Flaw::Repeated(cell)) } else { Ok(seen.with(cell)) }
    };
    cells.iter().try_fold(CellSet::EMPTY, add).map(drop)
}
