//! Variants in the making, and the changes that lead from one to the next.

use std::array;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::cages::{Aim, Cutter};
use super::lines::Pen;
use super::{RuleKind, marks, regions};
use crate::board::{Cell, CellSet, Digit, DigitSet, Grid, Position, Rule, Rules};
use crate::exact::{Budget, Search, options};
use crate::generate::constraints::Constraints;
use crate::generate::random::any_cell;
use crate::generate::{Random, Symmetry};
use crate::step::Level;

/// One question about solutions gets this many guesses. A puzzle that needs more is no puzzle for
/// a person, and regions that need more are quicker drawn again.
const GUESSES: u64 = 1000;

/// A puzzle that needs more than this many is nearly always beyond `hard`.
const GUESSES_UP_TO_HARD: u64 = 60;

/// Finding the solution to start from gets more, since strict rules leave few.
const GUESSES_FOR_A_GRID: u64 = 20_000;

/// How often cages are cut afresh to rule out a second solution.
const MOST_RECUTS: usize = 30;

/// A puzzle with one solution.
#[derive(Clone)]
pub(super) struct Sketch {
    /// All its rules but the cages.
    rules: Rules,
    cages: Vec<CellSet>,
    givens: Grid,
    pub solution: Grid,
}

impl Sketch {
    pub fn position(&self) -> Position {
        // A parity mark under a given says nothing.
        let is_idle = |rule: &Rule| match *rule {
            Rule::Odd { cell } | Rule::Even { cell } => self.givens[cell].is_some(),
            _ => false,
        };
        let mut rules = self.all_rules();
        if rules.list().iter().any(is_idle) {
            let rest = rules.list().iter().filter(|rule| !is_idle(rule)).cloned().collect();
            rules = Rules::new(rules.size(), rest).unwrap_or(rules);
        }
        Position::new(self.givens, rules).expect("the givens are of a solution under these rules")
    }

    fn all_rules(&self) -> Rules {
        if self.cages.is_empty() {
            return self.rules.clone();
        }
        let (cutter, mut cages) = (self.cutter(Symmetry::None), self.cages.clone());
        cages.sort_by_key(|cage| cage.first());
        let cages = cages.into_iter().map(|cage| cutter.rule(cage));
        self.rules.and(cages).expect("cages that are read off a solution make sense")
    }

    /// A search that meets any other solution soon, since one is most likely near this one.
    fn search(&self) -> Search {
        let mut search = Search::new(&self.all_rules());
        search.prefer(options(&self.solution.into()));
        search
    }

    fn cutter(&self, symmetry: Symmetry) -> Cutter<'_> {
        Cutter { solution: &self.solution, size: self.rules.size(), symmetry }
    }

    fn show(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.givens[cell] = self.solution[cell]);
    }

    fn hide(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.givens[cell] = None);
    }
}

/// Makes and changes the sketches of one request. Each way may fail, and is then simply tried again.
pub(super) struct Sketcher<'a> {
    pub constraints: &'a Constraints,
    pub random: &'a mut Random,
    pub budget: Budget,
}

impl Sketcher<'_> {
    pub fn fresh(&mut self) -> Option<Sketch> {
        let Constraints { size, kinds, ratings, pattern, .. } = self.constraints;
        let is_jigsaw = kinds.contains(&RuleKind::Jigsaw);
        let regions = is_jigsaw.then(|| regions::jigsaw(*size, self.random));
        let layout = self.constraints.fixed_rules(regions).ok()?;
        let solution =
            self.solution(&layout, if is_jigsaw { GUESSES } else { GUESSES_FOR_A_GRID })?;
        let rules = layout.and(self.read_off(&layout, &solution)).ok()?;
        let mut sketch = Sketch { rules, cages: Vec::new(), givens: Grid::EMPTY, solution };
        if kinds.contains(&RuleKind::Killer) {
            let aim = if ratings.end().level() == Level::Easy { Aim::Easier } else { Aim::Any };
            sketch.cages = sketch.cutter(self.symmetry()).cut(solution.filled(), aim, self.random);
        }
        if let Some(pattern) = pattern {
            sketch.show(pattern.cells());
            return self.settled(sketch);
        }
        while sketch.givens.filled().len() < *self.constraints.clues.start() {
            sketch.show(self.any_orbit(solution.filled() - sketch.givens.filled())?);
        }
        self.settled(sketch).map(|sketch| self.trimmed(sketch, |_| true))
    }

    /// A sketch that gives more help in the `open` cells.
    pub fn easier(&mut self, sketch: &Sketch, open: CellSet) -> Option<Sketch> {
        let mut next = sketch.clone();
        if self.constraints.pattern.is_some() {
            // A pattern fixes where the givens are, so all that can change is their digits.
            return self.harder(sketch);
        } else if sketch.cages.is_empty() {
            next.show(self.any_orbit(open)?);
            return Some(next);
        }
        self.recut(&mut next, open, Aim::Easier)?;
        self.settled(next)
    }

    /// A sketch that differs a little, and gives less help where it can.
    pub fn harder(&mut self, sketch: &Sketch) -> Option<Sketch> {
        let mut next = sketch.clone();
        if let Some(pattern) = &self.constraints.pattern {
            let mut search = next.search();
            next.givens =
                pattern.shaken(next.givens, &mut search, self.random, &mut self.budget)?;
        } else if sketch.cages.is_empty() {
            next.hide(self.any_orbit(sketch.givens.filled())?);
            next.hide(self.any_orbit(sketch.givens.filled())?);
        } else {
            self.recut(&mut next, sketch.solution.filled(), Aim::Harder)?;
        }
        let next = self.settled(next)?;
        Some(self.trimmed(next, |_| true))
    }

    /// The sketch less each orbit of givens without which it keeps its one solution and `is_good`.
    pub fn trimmed(
        &mut self,
        mut sketch: Sketch,
        mut is_good: impl FnMut(&Position) -> bool,
    ) -> Sketch {
        if self.constraints.pattern.is_some() || sketch.givens == Grid::EMPTY {
            return sketch;
        }
        let orbits = self.symmetry().orbits_at(sketch.givens.filled(), self.constraints.size);
        let (mut orbits, mut search) = (orbits.collect::<Vec<_>>(), sketch.search());
        orbits.shuffle(self.random);
        for orbit in orbits {
            sketch.hide(orbit);
            if sketch.givens.filled().len() < *self.constraints.clues.start()
                || self.doubtful(&sketch, &mut search) != CellSet::EMPTY
                || !is_good(&sketch.position())
            {
                sketch.show(orbit);
            }
        }
        sketch
    }

    /// The sketch, changed until it has one solution.
    fn settled(&mut self, mut sketch: Sketch) -> Option<Sketch> {
        let mut search = sketch.search();
        if let Some(pattern) = &self.constraints.pattern {
            let (givens, solution) =
                pattern.settled(sketch.givens, &mut search, self.random, &mut self.budget)?;
            // The solution may have changed, and the cages must keep their sums.
            return Some(Sketch {
                rules: search.rules().clone(),
                cages: Vec::new(),
                givens,
                solution,
            });
        }
        for _ in 0..if sketch.cages.is_empty() { Cell::COUNT } else { MOST_RECUTS } {
            let doubtful = self.doubtful(&sketch, &mut search);
            if doubtful.is_empty() {
                return Some(sketch);
            } else if sketch.cages.is_empty() {
                sketch.show(self.any_orbit(doubtful)?);
            } else {
                self.recut(&mut sketch, doubtful, Aim::Any)?;
                search = sketch.search();
            }
        }
        None
    }

    /// The cells in which another solution differs; all the empty ones, if that is hard to tell.
    fn doubtful(&mut self, sketch: &Sketch, search: &mut Search) -> CellSet {
        let start = options(&sketch.givens.into());
        let empty = sketch.solution.filled() - sketch.givens.filled();
        let is_gentle = self.constraints.ratings.end().level() <= Level::Hard;
        let guesses = if is_gentle { GUESSES_UP_TO_HARD } else { GUESSES };
        self.budget.lend(guesses, |it| search.two_solutions(&start, it)).map_or(empty, |found| {
            empty
                .iter()
                .filter(|&cell| found.iter().any(|it| it[cell] != sketch.solution[cell]))
                .collect()
        })
    }

    /// A random solution, which has the digits that the pattern keeps.
    fn solution(&mut self, layout: &Rules, guesses: u64) -> Option<Grid> {
        let mut search = Search::new(layout);
        // From a random digit upwards, and then round to 1.
        search.prefer(array::from_fn(|_| {
            let first = Digit::from_index(self.random.random_range(0..layout.size().into()));
            DigitSet::ALL.after(first).with(first)
        }));
        let (start, mut found) = (options(&self.constraints.kept_digits().into()), None);
        let mut keep = |&grid: &Grid| found.replace(grid).is_some();
        self.budget.lend(guesses, |it| search.each(&start, it, &mut keep)).ok()?;
        found
    }

    /// The dots, signs, marks and lines that the request asks for.
    fn read_off(&mut self, layout: &Rules, solution: &Grid) -> Vec<Rule> {
        let (kinds, symmetry) = (&self.constraints.kinds, self.symmetry());
        let (mut rules, mut pen, random) = (Vec::new(), Pen::new(solution), &mut *self.random);
        // Lines cover about two cells of five, as in published puzzles.
        let line_kinds = kinds.iter().filter(|it| matches!(it, RuleKind::Thermo | RuleKind::Arrow));
        let share = 2 * layout.cells().count() / (5 * line_kinds.count().max(1));
        for kind in kinds {
            rules.extend(match kind {
                RuleKind::Kropki => marks::kropki(layout, solution, random),
                RuleKind::GreaterThan => marks::signs(layout, &rules, solution, random),
                RuleKind::OddEven => marks::parities(layout, solution, symmetry, random),
                RuleKind::Thermo => pen.thermometers(share, random),
                RuleKind::Arrow => pen.arrows(share, random),
                _ => Vec::new(),
            });
        }
        rules
    }

    fn recut(&mut self, sketch: &mut Sketch, near: CellSet, aim: Aim) -> Option<()> {
        let (cell, mut cages) = (any_cell(near, self.random)?, sketch.cages.clone());
        sketch.cutter(self.symmetry()).recut(&mut cages, cell, aim, self.random);
        sketch.cages = cages;
        Some(())
    }

    fn any_orbit(&mut self, cells: CellSet) -> Option<CellSet> {
        let cell = any_cell(cells, self.random)?;
        Some(self.symmetry().images(cell.into(), self.constraints.size).collect())
    }

    fn symmetry(&self) -> Symmetry {
        self.constraints.symmetry.unwrap_or_default()
    }
}
