//! A puzzle's rules in words, and the name of its kind.

use super::Wording;
use crate::board::{Cell, HouseKind, Rule, Rules};
use crate::format::safe::as_quotation;
use crate::sort::CompactSort;
use crate::step::{Arg, Message, message};

impl Wording {
    /// The rules as a setter would state them: a sentence for the grid, and one for each kind of rule.
    ///
    /// ```
    /// use whydoku::{Position, text::Wording};
    ///
    /// let puzzle: Position = "variant 6x6; anti-king".parse()?;
    /// assert_eq!(
    ///     Wording::default().rules(puzzle.rules()),
    ///     ["Each row, column and box holds 1 to 6 once.", "Cells that touch, even at a corner, differ."]
    /// );
    /// # Ok::<(), whydoku::format::ParseError>(())
    /// ```
    pub fn rules(self, rules: &Rules) -> Vec<String> {
        rules.statements().iter().map(|statement| self.sentence(statement)).collect()
    }

    /// The name of the kind of puzzle that has such rules: `Killer Sudoku`, `Sudoku 6×6`.
    pub fn kind(self, rules: &Rules) -> String {
        self.phrase(&rules.kind())
    }
}

impl Rules {
    /// What [`Wording::rules`] words.
    pub(crate) fn statements(&self) -> Vec<Message> {
        let areas = self.boxes().next().map_or("none", |it| it.kind().id());
        let size = usize::from(self.size());
        let grid = message!("statement-grid", areas = Arg::Choice(areas), size);
        // What holds where there is no mark is best understood after the marks.
        let is_negative =
            |rule: &&Rule| matches!(rule, Rule::NonConsecutive | Rule::AllBlackDots | Rule::AllXv);
        let (negative, others): (Vec<_>, Vec<_>) = self.list().iter().partition(is_negative);
        let rules = others.into_iter().chain(negative).filter_map(|rule| self.statement(rule));
        distinct([grid].into_iter().chain(rules).chain(self.left_out()))
    }

    fn statement(&self, rule: &Rule) -> Option<Message> {
        let has = |ids: &[&str]| self.list().iter().any(|it| ids.contains(&it.id()));
        let (id, number) = match *rule {
            Rule::Regions { .. } => return None,
            Rule::RisingDiagonal if has(&["falling-diagonal"]) => ("diagonals", 0),
            Rule::FallingDiagonal if has(&["rising-diagonal"]) => ("diagonals", 0),
            Rule::NonConsecutive if has(&["white-dot", "black-dot"]) => ("all-white-dots", 0),
            Rule::Cage { sum: None, .. } => ("bare-cage", 0),
            Rule::WhiteDot { difference: 2.., .. } => ("numbered-white-dot", 0),
            Rule::BlackDot { ratio: 3.., .. } => ("numbered-black-dot", 0),
            Rule::Arrow { ref bulb, .. } if bulb.len() > 1 => ("long-arrow", 0),
            Rule::Whisper { difference, .. } => (rule.id(), difference),
            Rule::Sandwich { .. } => (rule.id(), self.size()),
            _ => (rule.id(), 0),
        };
        Some(message!("statement", rule = Arg::Choice(id), number = usize::from(number)))
    }

    fn left_out(&self) -> Option<Message> {
        let count = self.drawings_left_out();
        (count > 0).then(|| message!("statement-left-out", count))
    }

    /// A clause for a puzzle with no solution or several, if it has rules or words about them.
    pub(crate) fn doubt(&self) -> Option<Message> {
        let count = self.drawings_left_out();
        let drawings = (count > 0).then(|| message!("doubt-drawings", count));
        let prose =
            self.prose().map(|it| message!("doubt-prose", text = Arg::Text(as_quotation(it))));
        let clauses: Vec<_> =
            [message!("doubt")].into_iter().chain(drawings).chain(prose).collect();
        (clauses.len() > 1 || !self.list().is_empty()).then(|| message!("help-clauses", clauses))
    }

    /// A sentence for each kind of clue, with the cells of those that are wanted.
    pub(crate) fn clue_lists(&self, is_wanted: impl Fn(&Rule) -> bool) -> Vec<Message> {
        let clues = self.list().iter().filter(|rule| !rule.cells().is_empty() && is_wanted(rule));
        let clues: Vec<_> = clues.collect();
        let list = |id| {
            let clues =
                clues.iter().filter(|rule| rule.id() == id).flat_map(|rule| self.clues(rule));
            message!("clue-list", rule = Arg::Choice(id), clues = Arg::list(clues))
        };
        distinct(clues.iter().map(|rule| rule.id())).into_iter().map(list).collect()
    }

    fn clues(&self, rule: &Rule) -> Vec<Message> {
        let of = |cells: &[Cell]| Arg::list(cells.iter().copied());
        let cells = of(&rule.cells());
        let valued =
            |value: String, cells: Arg| message!("clue-valued", value = Arg::Text(value), cells);
        vec![match rule {
            Rule::Regions { regions } => {
                return regions.iter().map(|it| message!("clue-cells", cells = of(it))).collect();
            }
            Rule::Arrow { bulb: left, shaft: right } | Rule::Clone { cells: left, copy: right } => {
                message!("clue-sides", left = of(left), right = of(right))
            }
            Rule::Sandwich { cells, sum } => {
                let is_row = cells[0].row() == cells[1].row();
                let line = cells[0].house(if is_row { HouseKind::Row } else { HouseKind::Column });
                valued(sum.to_string(), Arg::list([line]))
            }
            Rule::Cage { sum: Some(number), .. }
            | Rule::LittleKiller { sum: number, .. }
            | Rule::Xv { sum: number, .. }
            | Rule::WhiteDot { difference: number, .. }
            | Rule::BlackDot { ratio: number, .. } => valued(number.to_string(), cells),
            Rule::Whisper { difference, .. } if *difference != self.size().div_ceil(2) => {
                valued(difference.to_string(), cells)
            }
            Rule::OneOf { digits, .. } | Rule::Quadruple { digits, .. } => {
                valued(digits.iter().map(ToString::to_string).collect(), cells)
            }
            _ => message!("clue-cells", cells),
        }]
    }

    /// What [`Wording::kind`] words.
    pub(crate) fn kind(&self) -> Message {
        let has_dots = self.list().iter().any(|it| matches!(it.id(), "white-dot" | "black-dot"));
        let family = |rule: &Rule| match rule {
            Rule::Regions { regions } if regions.is_empty() => "latin",
            Rule::RisingDiagonal | Rule::FallingDiagonal => "diagonal",
            Rule::Odd { .. } | Rule::Even { .. } => "odd-even",
            Rule::Minimum { .. } | Rule::Maximum { .. } => "fortress",
            Rule::WhiteDot { .. } | Rule::BlackDot { .. } | Rule::AllBlackDots => "kropki",
            Rule::NonConsecutive if has_dots => "kropki",
            Rule::AllXv => "xv",
            _ => rule.id(),
        };
        let has_boxes = self.boxes().any(|it| it.kind() == HouseKind::Box);
        let mut families = distinct(self.list().iter().map(family));
        families.retain(|&family| family != "regions" || !has_boxes);
        families.compact_sort_by(Ord::cmp);
        let name = |it| message!("kind-family", family = Arg::Choice(it));
        let (families, size) =
            (Arg::list(families.into_iter().map(name)), usize::from(self.size()));
        let name = message!("kind-name", families);
        if size == 9 { name } else { message!("kind-sized", name, size) }
    }
}

/// The items in their order, each once.
fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}
