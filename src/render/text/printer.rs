//! Steps as text for a person to read.

use std::collections::HashSet;

use anstyle::{AnsiColor, Style};

use super::{Wording, frame, grid, wrap};
use crate::board::rules::Tables;
use crate::board::{Board, Grid, Position, Rules};
use crate::engine::Grade;
use crate::step::{Arg, Branch, Message, Step, message};

/// Output is broken to this width whatever the terminal's, so that it is the same everywhere.
const WIDTH: usize = 100;

/// An argument with more lines than this is shown only on request.
const MOST_LINES: usize = 12;

/// Where the lines of a step start, after its number.
pub(super) const MARGIN: &str = "     ";

/// Sets steps and grids as text. Unless it says otherwise, every method gives whole lines.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Printer {
    /// The language, and the names of cells.
    pub wording: Wording,
    /// Use the colours of an ANSI terminal.
    pub color: bool,
    /// Draw the pencil marks for each step.
    pub grids: bool,
    /// Add Eureka notation where a step has it.
    pub eureka: bool,
    /// Show every line of a long argument, however many.
    pub full: bool,
    /// Point out the narrow places of a path, where just one single is on offer.
    pub narrow: bool,
    /// The columns of a screen that cannot take the usual 100.
    pub width: Option<usize>,
}

impl From<Wording> for Printer {
    fn from(wording: Wording) -> Self {
        Self { wording, ..Self::default() }
    }
}

impl Printer {
    /// The step with this `number`, which is on offer in `position`.
    pub fn step(&self, number: usize, step: &Step, position: &Position) -> String {
        self.step_on(number, step, &position.board())
    }

    /// Steps that follow one another from `position`.
    pub fn path(&self, steps: &[Step], position: &Position) -> String {
        let (mut board, mut text) = (position.board(), String::new());
        for (number, step) in (1..).zip(steps) {
            text += &self.step_on(number, step, &board);
            step.effect.apply(&mut board);
        }
        text
    }

    /// `12 steps on offer`, without a line end.
    pub fn offer(&self, steps: &[Step]) -> String {
        self.wording.phrase(&message!("steps-on-offer", count = steps.len()))
    }

    /// Steps on offer in `position`, easiest first. Unless the printer is to leave nothing out, each
    /// result comes under its easiest name: a step with nothing new is only counted.
    pub fn alternatives(&self, steps: &[Step], position: &Position) -> String {
        let (board, shown) = (position.board(), self.without_repeats(steps));
        let lines = (1..).zip(&shown).map(|(number, step)| self.step_on(number, step, &board));
        let (mut text, count): (String, _) = (lines.collect(), steps.len() - shown.len());
        if count > 0 {
            text += &self.sentences(&[message!("steps-repeating", count)]);
        }
        text
    }

    /// Those of some steps on offer that give something which no earlier one does.
    pub(super) fn without_repeats<'a>(&self, steps: &'a [Step]) -> Vec<&'a Step> {
        let mut seen = HashSet::new();
        let is_new = |step: &&Step| step.facts().filter(|&fact| seen.insert(fact)).count() > 0;
        if self.full { steps.iter().collect() } else { steps.iter().filter(is_new).collect() }
    }

    /// The line that parts exercises from their answers, with a blank one before it.
    pub fn answers_heading(&self) -> String {
        format!("\n{}", self.sentences(&[message!("book-answers")]))
    }

    /// The pencil marks of a `position` that the basics have led to.
    pub fn after_basics(&self, position: &Position) -> String {
        self.sentences(&[message!("steps-after-basics")]) + &self.marks(position)
    }

    /// `4.2 hard (XY-Wing), about 9 minutes, 51 steps`, without a line end.
    pub fn grade(&self, grade: &Grade) -> String {
        let words = self.paint(&self.wording.phrase(&grade.message()), Style::new().bold());
        let (grade, count) = (Arg::Text(words), grade.step_count() as usize);
        self.wording.phrase(&message!("grade-and-steps", grade, count))
    }

    /// The same for `position`. If that is more than a puzzle's givens, it says so.
    pub fn grade_of(&self, position: &Position, grade: &Grade) -> String {
        let grade = self.grade(grade);
        if position.is_untouched() {
            return grade;
        }
        let (grade, played) = (Arg::Text(grade), position.digits() != position.givens());
        self.wording.phrase(&message!("grade-of-position", grade, played))
    }

    /// A grid of digits, in the regions and cages of these rules.
    pub fn digits(&self, grid: &Grid, rules: &Rules) -> String {
        self.digits_on(grid, rules.tables())
    }

    /// The solution of a puzzle. In colour, its givens stand out as they do in print.
    pub fn solved(&self, puzzle: &Position, solution: &Grid) -> String {
        let bold = if self.color { puzzle.givens() } else { &Grid::EMPTY };
        indented(grid::digits(solution, bold, puzzle.rules().tables(), self.wording.notation))
    }

    /// The rules of a variant in words, after an empty line, with the cells of each clue that a grid
    /// of text cannot show. Classic sudoku has none.
    pub fn rules(&self, rules: &Rules) -> String {
        if rules.is_classic() && rules.drawings_left_out() == 0 {
            return String::new();
        }
        let key = frame::key(rules.tables());
        let lists = rules.clue_lists(|rule| !frame::shows(rule, rules.tables()));
        let lines =
            key.iter().chain(&lists).map(|it| self.wrap("  ", "    ", &self.wording.sentence(it)));
        let words = self.wrap("  ", "  ", &self.wording.paragraph(&rules.statements()));
        format!("\n{words}{}", lines.collect::<String>())
    }

    pub(super) fn digits_on(&self, grid: &Grid, tables: &Tables) -> String {
        indented(grid::digits(grid, &Grid::EMPTY, tables, self.wording.notation))
    }

    /// A grid of pencil marks.
    pub fn marks(&self, position: &Position) -> String {
        self.marks_on(&position.board(), None)
    }

    /// Prose at the left margin.
    pub fn paragraph(&self, text: &str) -> String {
        self.wrap("", "", text)
    }

    /// Sentences at the left margin.
    pub(crate) fn sentences(&self, messages: &[Message]) -> String {
        self.paragraph(&self.wording.paragraph(messages))
    }

    pub(crate) fn step_on(&self, number: usize, step: &Step, board: &Board) -> String {
        let title = self.wording.title(step);
        let mut text = self.numbered(number, &title, &self.wording.paragraph(step.messages()));
        text += &self.branches(step.branches());
        if let Some(eureka) = self.eureka.then(|| self.wording.eureka(step)).flatten() {
            // One line, so that it can be pasted.
            text += &format!("{MARGIN}{eureka}\n");
        }
        let arrow = self.paint("=>", AnsiColor::Green.on_default().bold());
        let result = self.wording.unbroken_effect(&step.effect);
        text += &self.wrap(&format!("{MARGIN}{arrow} "), "        ", &result);
        if self.grids {
            text += &format!("\n{}\n", self.marks_on(board, Some(step)));
        }
        text
    }

    pub(super) fn numbered(&self, number: usize, title: &str, text: &str) -> String {
        let title = self.paint(title, Style::new().bold());
        self.wrap(&format!("{number:3}. {title}  "), MARGIN, text)
    }

    pub(super) fn marks_on(&self, board: &Board, step: Option<&Step>) -> String {
        indented(grid::marks(board, step, self.wording, self.color))
    }

    fn branches(&self, branches: &[Branch]) -> String {
        let count = Branch::lines(branches).count();
        if count > MOST_LINES && !self.full {
            return format!(
                "{MARGIN}{}\n",
                self.wording.phrase(&message!("lines-left-out", count))
            );
        }
        let line = |(depth, line): (usize, &Branch)| {
            let margin = MARGIN.to_owned() + &"  ".repeat(depth + 1);
            self.wrap(&margin, &format!("{margin}    "), &self.wording.sentence(line.message()))
        };
        Branch::lines(branches).map(line).collect()
    }

    fn wrap(&self, opening: &str, margin: &str, text: &str) -> String {
        wrap::lines(text, self.columns(), opening, margin)
    }

    /// The width of a line.
    pub(super) fn columns(&self) -> usize {
        self.width.unwrap_or(WIDTH).min(WIDTH)
    }

    pub(super) fn paint(&self, text: &str, style: Style) -> String {
        if self.color { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

fn indented(lines: Vec<String>) -> String {
    lines.iter().map(|line| format!("  {line}\n")).collect()
}
