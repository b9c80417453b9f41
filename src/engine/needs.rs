//! What a step depends on, read from its proof.
//!
//! A step *mentions* the members of every truth that it cites, and its text describes them. It
//! *uses* only those whose return would break its proof, which the checker decides.

use crate::board::rules::{Condition, Equation, Tables};
use crate::board::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position};
use crate::check::Checker;
use crate::proof::{HouseName, Inference, Lemma, Literal, Premise, Summand, Truth};
use crate::step::{Effect, Fact, Step};

/// A step, and the candidates that must be gone for it to hold as it is told.
#[derive(Clone, Debug)]
pub(super) struct Move {
    pub step: Step,
    pub needs: CandidateSet,
}

impl Move {
    /// The step that was found on `board`. It needs whatever its proof mentions and `board` lacks.
    pub fn new(step: Step, board: &Board) -> Self {
        Self { needs: mentioned(&step, board.tables()) - *board.live(), step }
    }

    /// Whether the step holds on `board`, which has every candidate that it was found among.
    pub fn holds_on(&self, board: &Board) -> bool {
        (self.needs & *board.live()).is_empty()
    }
}

/// The position that paths start from.
pub(crate) struct PathStart {
    pub board: Board,
    pub checker: Checker,
}

/// A step of a path that its goal needs, and as much of its effect as is used.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Needed {
    pub index: usize,
    pub effect: Effect,
}

impl PathStart {
    /// The origin at `position`, which has a solution.
    pub fn new(position: &Position) -> Self {
        let (board, rules) = (position.board(), position.rules());
        let (givens, digits) = (rules.write(position.givens()), rules.write(position.digits()));
        let mark = |it: Candidate| if board.has(it) { it.digit.to_ascii().into() } else { '.' };
        let marks: String = rules
            .cells()
            .flat_map(|cell| Digit::all().map(move |digit| mark(Candidate::new(cell, digit))))
            .collect();
        let checker = if position.is_classic() {
            Checker::new(&givens, Some(&digits), Some(&marks))
        } else {
            let list = serde_json::json!(rules.list());
            Checker::under(rules.size(), &list, &givens, Some(&digits), Some(&marks))
        };
        Self { board, checker: checker.expect("a position that has a solution makes sense") }
    }

    /// The steps of `path` that `goal` needs, in order. The path must make each of its facts so.
    ///
    /// It goes backwards, and drops each step, then each elimination, without which the proofs
    /// after it still pass. A proof that fails with all earlier steps fails with fewer too, so
    /// nothing that is kept could be dropped.
    pub fn needed(&self, path: &[&Step], goal: &[Fact]) -> Vec<Needed> {
        let (mut board, mut checker) = (self.board.clone(), self.checker.clone());
        let mut stages = Vec::with_capacity(path.len());
        for step in path {
            let (before, live) = (checker.clone(), *board.live());
            step.effect.apply(&mut board);
            checker.apply(&literals(&step.effect));
            stages.push((before, live - *board.live()));
        }
        let (mut rest, mut needed) = (Rest::new(goal), Vec::new());
        for (index, (before, removed)) in stages.iter().enumerate().rev() {
            if let Some(effect) = rest.uses(before, path[index].effect, *removed) {
                rest.prepend(path[index], &effect, self.board.tables());
                needed.push(Needed { index, effect });
            }
        }
        needed.reverse();
        needed
    }
}

/// The end of a path: the steps that are known to be needed, last first, and their goal.
struct Rest<'a> {
    goal: &'a [Fact],
    steps: Vec<(&'a Step, Vec<Literal>, CandidateSet)>,
    /// What the goal or any of the steps mentions.
    mentioned: CandidateSet,
}

impl<'a> Rest<'a> {
    fn new(goal: &'a [Fact]) -> Self {
        Self { goal, steps: Vec::new(), mentioned: goal.iter().map(|it| it.candidate).collect() }
    }

    fn prepend(&mut self, step: &'a Step, effect: &Effect, tables: &Tables) {
        let mentioned = mentioned(step, tables);
        self.mentioned |= mentioned;
        self.steps.push((step, literals(effect), mentioned));
    }

    /// The part of `effect` that they use, if any. It takes the `removed` from the position `before`.
    fn uses(&self, before: &Checker, effect: Effect, removed: CandidateSet) -> Option<Effect> {
        if self.holds_after(before, &CandidateSet::EMPTY.into(), removed) {
            return None;
        }
        let Effect::Eliminate(mut used) = effect else { return Some(effect) };
        for candidate in removed.iter() {
            let others = used - candidate.into();
            if !others.is_empty() && self.holds_after(before, &others.into(), candidate.into()) {
                used = others;
            }
        }
        Some(used.into())
    }

    /// Whether they hold after `effect`, given that they did with the `restored` gone as well.
    fn holds_after(&self, before: &Checker, effect: &Effect, restored: CandidateSet) -> bool {
        if (self.mentioned & restored).is_empty() {
            return true;
        }
        let mut checker = before.clone();
        checker.apply(&literals(effect));
        for (step, effects, mentioned) in self.steps.iter().rev() {
            let is_touched = !(*mentioned & restored).is_empty();
            if is_touched && checker.check(effects, &step.reason.proof).is_err() {
                return false;
            }
            checker.apply(effects);
        }
        self.goal.iter().all(|&fact| checker.value(fact.into()) == Some(true))
    }
}

pub(super) fn literals(effect: &Effect) -> Vec<Literal> {
    effect.facts().map(Literal::from).collect()
}

/// The candidates that the step's proof mentions, whether or not they are on the board.
pub(super) fn mentioned(step: &Step, tables: &Tables) -> CandidateSet {
    union(step.reason.proof.lemmas.iter().map(|lemma| match lemma {
        Lemma::Propagate(claim) | Lemma::Cases(claim) => in_claim(claim, tables),
        // A count may rest on a link having no member left, so all of their members matter.
        Lemma::Count { claim, links } => {
            in_claim(claim, tables) | union(links.iter().filter_map(|&it| members(it, tables)))
        }
        Lemma::Sum { add, subtract } => {
            CandidateSet::of(left_over(add, subtract, tables), DigitSet::ALL)
        }
        Lemma::Deadly { pattern } => {
            let cells: CellSet =
                pattern.iter().filter_map(|it| Cell::new(it.row, it.column)).collect();
            CandidateSet::of(cells, DigitSet::ALL)
        }
    }))
}

fn in_claim(Inference { assume, show, from }: &Inference, tables: &Tables) -> CandidateSet {
    let cited = from.iter().filter_map(|premise| match premise {
        Premise::Truth(truth) => members(*truth, tables),
        Premise::Lemma(_) => None,
        Premise::Rule(number) => {
            let cells: CellSet = tables.rules[number - 1].cells().into_iter().collect();
            Some(CandidateSet::of(cells, DigitSet::ALL))
        }
    });
    let candidate = |&Literal { row, column, digit, .. }: &Literal| {
        Some(CandidateSet::of(Cell::new(row, column)?, Digit::new(digit)?))
    };
    union(cited.chain(assume.iter().chain(show).filter_map(candidate)))
}

fn members(truth: Truth, tables: &Tables) -> Option<CandidateSet> {
    Some(match truth {
        Truth::Cell { row, column } => CandidateSet::of(Cell::new(row, column)?, DigitSet::ALL),
        Truth::House { digit, house } => {
            CandidateSet::of(cells_of(house, tables), Digit::new(digit)?)
        }
    })
}

fn cells_of(house: HouseName, tables: &Tables) -> CellSet {
    let named = tables.present.iter().find(|&it| HouseName::from(it) == house);
    named.map_or(CellSet::EMPTY, |house| tables.houses[house])
}

/// The cells that do not cancel out of a sum.
fn left_over(add: &[Summand], subtract: &[Summand], tables: &Tables) -> CellSet {
    let mut terms = Vec::new();
    for (summand, sign) in add.iter().map(|it| (it, 1)).chain(subtract.iter().map(|it| (it, -1))) {
        match *summand {
            Summand::House(house) => {
                terms.extend(cells_of(house, tables).iter().map(|it| (it, sign)))
            }
            Summand::Rule(number) => {
                let relation = tables.relations.iter().find(|it| it.rule + 1 == number);
                if let Some(Condition::Sum(equation)) = relation.map(|it| &it.condition) {
                    terms
                        .extend(equation.terms.iter().map(|&(cell, weight)| (cell, sign * weight)));
                }
            }
        }
    }
    Equation::new(terms, 0).cells()
}

fn union(sets: impl Iterator<Item = CandidateSet>) -> CandidateSet {
    sets.fold(CandidateSet::EMPTY, |all, set| all | set)
}

/// Checks that `steps` are proved from `position`, but not without any one before the last.
/// Returns the checker at their end.
#[cfg(test)]
pub(super) fn assert_each_is_needed(position: &Position, steps: &[Step]) -> Checker {
    let start = crate::testing::checker(position);
    let follow = |left_out: usize| {
        let mut checker = start.clone();
        for (_, step) in steps.iter().enumerate().filter(|(index, _)| *index != left_out) {
            checker.check(&literals(&step.effect), &step.reason.proof)?;
            checker.apply(&literals(&step.effect));
        }
        Ok::<_, crate::check::Refusal>(checker)
    };
    for index in 0..steps.len().saturating_sub(1) {
        assert!(follow(index).is_err(), "step {index} of {} is idle in {position}", steps.len());
    }
    follow(steps.len()).unwrap()
}
