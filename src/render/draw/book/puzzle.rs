//! One puzzle of a book, or of a page to play in.

use crate::board::{Cell, Digit, Grid, Position, Rule, Rules};
use crate::engine::{Grade, Outcome, Solver};
use crate::exact::{self, Unsolvable};
use crate::generate::{Request, RuleKind};
use crate::render::Wording;
use crate::step::{Arg, Level, Message, message};

/// A position with its number and, once it is solved, its answer and its grade.
#[derive(Clone, Debug)]
pub struct Puzzle {
    number: u64,
    label: Option<String>,
    position: Position,
    solution: Option<Position>,
    grade: Option<Grade>,
}

impl Puzzle {
    /// A puzzle that keeps this number wherever it stands.
    pub fn new(number: u64, label: Option<&str>, position: Position) -> Self {
        Self { number, label: label.map(String::from), position, solution: None, grade: None }
    }

    /// Finds the answer and the grade, and says how far the solver's techniques got.
    ///
    /// # Errors
    ///
    /// If there is no solution, or more than one.
    pub fn solve(&mut self, solver: &mut Solver) -> Result<Outcome, Unsolvable> {
        let walk = solver.walk(&self.position.as_set())?;
        let solution = *walk.solution();
        Ok(self.settle(&solution, walk.finish()))
    }

    /// The givens with the solution filled in, whatever mistakes a player has made.
    ///
    /// # Errors
    ///
    /// If there is no solution, or more than one.
    pub fn find_solution(&self) -> Result<Position, Unsolvable> {
        Ok(self.filled(&exact::solve(&self.position.as_set())?))
    }

    /// Shows the answer, if it is known, in place of the puzzle and not at the back.
    pub fn reveal(&mut self) {
        if let Some(solution) = self.solution.take() {
            self.position = solution;
        }
    }

    pub(in crate::render::draw) fn settle(&mut self, solution: &Grid, grade: Grade) -> Outcome {
        self.solution = Some(self.filled(solution));
        self.grade.insert(grade).outcome()
    }

    fn filled(&self, solution: &Grid) -> Position {
        self.position.replayed(*self.position.givens(), *solution, None)
    }

    /// A solved example of its kind: a new, easy puzzle if such ones can be made, or else itself.
    pub(super) fn as_example(&self) -> Option<Position> {
        easy_example(self.position.rules()).or_else(|| self.disguised())
    }

    /// Its solution upside down and, where the rules do not mind which digit is which, with other
    /// digits, so that it gives nothing away at sight.
    fn disguised(&self) -> Option<Position> {
        let (solved, rules) = (self.solution()?, self.position.rules());
        let size = rules.size();
        // The digits of a long bulb are read from the left.
        if rules.list().iter().any(|it| matches!(it, Rule::Arrow { bulb, .. } if bulb.len() > 1)) {
            return None;
        }
        let opposite = |line: u8| (size + 1).saturating_sub(line);
        let turned = |it: Cell| Cell::new(opposite(it.row_number()), opposite(it.column_number()));
        let minds_digits = !rules.list().iter().all(Rule::ignores_values);
        let other = |digit: Digit| {
            if minds_digits { Some(digit) } else { Digit::new(digit.get() % size + 1) }
        };
        let grid = |grid: &Grid| Grid::from_fn(|cell| other(grid[turned(cell)?]?));
        let list = rules.list().iter().map(|rule| rule.moved(&|it| turned(it).unwrap_or(it)));
        let rules = Rules::new(size, list.collect()).ok()?;
        Position::played(grid(solved.givens()), grid(solved.digits()), None).under(rules).ok()
    }

    pub(super) fn number(&self) -> u64 {
        self.number
    }

    /// The whole minutes that it takes, if that is known.
    pub(super) fn minutes(&self) -> Option<usize> {
        Some(self.grade()?.whole_effort()?.minutes().round().max(1.0) as usize)
    }

    pub(in crate::render::draw) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn solution(&self) -> Option<&Position> {
        self.solution.as_ref()
    }

    /// The solution for a small grid at the back, where cages, dots and lines would hide the digits.
    pub(super) fn bare_solution(&self) -> Option<Position> {
        let (solved, rules) = (self.solution()?, self.position.rules());
        let is_layout =
            |rule: &&Rule| rule.cells().is_empty() || matches!(rule, Rule::Regions { .. });
        let layout =
            Rules::new(rules.size(), rules.list().iter().filter(is_layout).cloned().collect());
        solved.clone().under(layout.ok()?).ok()
    }

    pub(super) fn grade(&self) -> Option<&Grade> {
        self.grade.as_ref()
    }

    pub(super) fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// `Puzzle 3`, or `3. Its label`.
    pub(in crate::render::draw) fn title(&self, has_label: bool, wording: Wording) -> String {
        self.title_as(self.number, has_label, wording)
    }

    /// The same, under another number.
    pub(super) fn title_as(&self, number: u64, has_label: bool, wording: Wording) -> String {
        let index = Arg::Text(number.to_string());
        wording.phrase(&match self.label().filter(|_| has_label) {
            Some(label) => message!("book-labelled", index, label = Arg::Text(label.into())),
            None => message!("puzzle-title", index),
        })
    }

    pub(super) fn level(&self) -> Option<Message> {
        self.grade().map(|grade| level(grade.level(), grade.outcome() == Outcome::Solved))
    }

    /// `medium, about 9 minutes`.
    pub(super) fn difficulty(&self, wording: Wording) -> String {
        wording.phrase(&match (self.level(), self.grade().and_then(Grade::whole_effort)) {
            (Some(level), Some(it)) => message!("book-level-and-time", level, time = it.message()),
            (Some(level), None) => level,
            (None, _) => message!("book-no-single-solution"),
        })
    }
}

/// A new puzzle with the same kinds of rule, and its solution filled in.
fn easy_example(rules: &Rules) -> Option<Position> {
    /// Any number that a publisher is unlikely to choose for her own puzzles.
    const SEED: u64 = 0x5eed_e8a3_91e0;
    let mut request = Request::new().size(rules.size()).level(Level::Easy);
    let has = |id| rules.list().iter().any(|rule| rule.id() == id);
    for rule in rules.list() {
        // A full kropki's negative rules come with its dots.
        if !(has("all-black-dots") && matches!(rule, Rule::AllBlackDots | Rule::NonConsecutive)) {
            request = request.rule(RuleKind::of(rule)?);
        }
    }
    let made = request.generator(SEED).ok()?.next()?.ok()?;
    let is_alike = made.rules.kind() == rules.kind()
        && rules.list().iter().all(|it| made.rules.list().iter().any(|own| own.id() == it.id()))
        && made.rules.list().iter().all(|it| has(it.id()));
    is_alike.then(|| made.position().replayed(made.puzzle, made.solution, None))
}

/// The level of a whole path, or the bound that a part of one gives.
pub(in crate::render::draw) fn level(level: Level, is_whole: bool) -> Message {
    if is_whole { level.message() } else { message!("grade-at-least", grade = level.message()) }
}
