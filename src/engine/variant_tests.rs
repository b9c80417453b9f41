//! What must hold under any mix of rules, at any size.

use std::collections::BTreeSet;

use super::{Lesson, Outcome, Reach, Settings, Solver, TechniqueSet};
use crate::board::{Position, Rule, Rules};
use crate::exact;
use crate::proof::{Lemma, Premise};
use crate::step::{Family, Rating, Step};
use crate::technique::Profile;
use crate::testing::variants::random_variant;
use crate::testing::{self, assert_proved, checker, literals, position};

/// Random puzzles of each size that have one solution.
fn puzzles(seeds: std::ops::Range<u64>) -> impl Iterator<Item = Position> {
    seeds.map(|seed| random_variant(4 + (seed % 6) as u8, seed).0)
}

#[test]
fn every_path_is_true_proved_and_whole_and_grades_as_it_explains() {
    let (mut solver, mut used) = (Solver::new(Profile::Human), BTreeSet::new());
    for puzzle in puzzles(0..60) {
        let (path, mut checker) = (solver.explain(&puzzle).unwrap(), checker(&puzzle));
        for step in &path.steps {
            let is_true = |it: crate::step::Fact| {
                (path.solution[it.candidate.cell] == Some(it.candidate.digit)) == it.holds
            };
            assert!(step.facts().all(is_true), "{}\n{puzzle}", step.text());
            assert!(!step.technique.needs_uniqueness());
            assert_proved(&checker, step);
            checker.apply(&literals(&step.effect));
            used.insert(step.technique.id);
        }
        assert_eq!(path.grade.outcome(), Outcome::Solved, "{puzzle}");
        assert_eq!(path.grade, solver.grade(&puzzle).unwrap());
        assert_eq!(path.grade.effort(), None);
    }
    assert!(used.len() > 22, "{used:?}");
}

#[test]
fn every_step_on_offer_is_proved_and_can_be_worded() {
    let quick = |it: &crate::Technique| it.rating < Rating::from_tenths(55);
    let mut solver = Settings::default().keeping(quick).solver();
    for puzzle in puzzles(100..118) {
        let mut walk = solver.walk(&puzzle).unwrap();
        walk.nth(5);
        let checker = checker(&testing::reached(&puzzle, walk.board()));
        for step in walk.alternatives(Reach::All).unwrap().iter().step_by(3) {
            assert_proved(&checker, step);
            assert!(!step.text().is_empty());
        }
    }
}

#[test]
fn nets_alone_solve_a_variant() {
    let mut solver = testing::solver_with(Profile::Human, &["singles", "forcing", "pairs"]);
    for puzzle in puzzles(200..224).filter(|it| it.rules().size() <= 6 && !it.is_classic()) {
        let mut checker = checker(&puzzle);
        for step in solver.explain(&puzzle).unwrap().steps {
            assert_proved(&checker, &step);
            checker.apply(&literals(&step.effect));
        }
        assert!(!checker.digits().contains('.'), "{puzzle}");
    }
}

/// The position with its digits and candidates, but with each rule but the regions replaced by one
/// that says nothing.
fn disarmed(position: &Position) -> Position {
    let (rules, digits) = (position.rules(), position.rules().tables().digits);
    let mut blanks = rules.cells().cycle().enumerate().map(|(count, cell)| {
        // Equal rules would be merged, so each round lists the digits in another order.
        let mut digits: Vec<_> = digits.iter().collect();
        digits.rotate_left(count / rules.cells().count() % 4);
        Rule::OneOf { cell, digits }
    });
    let harmless = |rule: &Rule| match rule {
        Rule::Regions { .. } => rule.clone(),
        _ => blanks.next().unwrap(),
    };
    let rules = rules.list().iter().map(harmless).collect();
    let marked = testing::reached(position, &position.board());
    marked.under(Rules::new(position.rules().size(), rules).unwrap()).unwrap()
}

fn cites_a_rule(step: &Step) -> bool {
    step.reason.proof.lemmas.iter().any(|lemma| match lemma {
        Lemma::Propagate(claim) | Lemma::Cases(claim) => {
            claim.from.iter().any(|it| matches!(it, Premise::Rule(_)))
        }
        _ => matches!(lemma, Lemma::Sum { .. }),
    })
}

#[test]
fn a_step_that_rests_on_a_rule_is_refused_without_it() {
    let (mut solver, mut refused) = (Solver::new(Profile::Human), 0);
    for mut position in puzzles(300..324) {
        for step in solver.explain(&position).unwrap().steps {
            let is_a_pair =
                step.technique.family == Family::Pairs && step.technique.id != "dot-chain";
            if is_a_pair || (cites_a_rule(&step) && step.technique.family != Family::Forcing) {
                let verdict = checker(&disarmed(&position))
                    .check(&literals(&step.effect), &step.reason.proof);
                // What is left of a house may show the same, by chance.
                refused += usize::from(verdict.is_err());
                assert!(
                    verdict.is_err() || follows_without_rules(&position, &step),
                    "{}",
                    step.text()
                );
            }
            step.apply(&mut position);
        }
    }
    assert!(refused > 80, "{refused}");
}

/// Whether every solution of the [`disarmed`] position agrees with the step.
fn follows_without_rules(position: &Position, step: &Step) -> bool {
    step.facts().all(|fact| {
        let mut denied = disarmed(position);
        if fact.holds {
            denied.strike(fact.candidate)
        } else {
            denied.place(fact.candidate)
        }
        exact::count(&denied, 1) == 0
    })
}

/// Each example is a hit. With the step made, the same pattern is a near miss.
#[test]
fn a_technique_of_variants_needs_its_rules_and_a_target() {
    for lesson in Lesson::all().filter(|it| it.technique().needs_rules()) {
        let (example, step) =
            lesson.worked_example().unwrap_or_else(|| panic!("{} has no example", lesson.id()));
        let effects = |position: &Position| testing::effects(lesson.technique(), position);
        let effect = testing::written(&step.effect);
        assert!(effects(&example).contains(&effect), "{}", lesson.id());
        let mut after = example.clone();
        step.apply(&mut after);
        assert!(!effects(&after).contains(&effect), "{}", lesson.id());
    }
}

#[test]
fn one_solver_goes_from_one_kind_of_puzzle_to_another() {
    let mut all: Vec<_> = puzzles(400..412).collect();
    all.insert(5, testing::puzzle(1));
    let mut solver = Solver::new(Profile::Human);
    for puzzle in &all {
        assert_eq!(solver.grade(puzzle), Solver::new(Profile::Human).grade(puzzle));
    }
}

#[test]
fn sudoku_explainer_has_no_step_in_a_variant() {
    let puzzle = position(Lesson::named("innie").unwrap()[0].example());
    assert_eq!(Solver::new(Profile::Se).grade(&puzzle).unwrap().outcome(), Outcome::Stuck);
    let without = Settings::default().without(&TechniqueSet::named(&["killer"]).unwrap());
    assert!(
        without
            .solver()
            .walk(&puzzle)
            .unwrap()
            .take(3)
            .all(|it| it.technique.family != Family::Killer)
    );
}
