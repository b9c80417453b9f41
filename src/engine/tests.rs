//! What must hold for every technique in the catalogue.

use std::collections::BTreeSet;
use std::env;

use proptest::prelude::*;

use super::{Lesson, Outcome, Reach, Settings, Solver, StepsError, TechniqueSet};
use crate::board::{CandidateSet, Position};
use crate::format;
use crate::generate::{self, Morph};
use crate::step::{Branch, Family, LinkKind, Rating, Role, Step};
use crate::technique::Profile;
use crate::testing::{self, assert_proved, checker, hard_positions, literals, position, puzzle};

/// Above this, listing all steps is too slow for a property test; the examples cover the rest.
const LISTED: Rating = Rating::from_tenths(84);

fn listed_steps(profile: Profile, position: &Position) -> Vec<Step> {
    let mut solver =
        Settings::new(profile).keeping(|technique| technique.rating <= LISTED).solver();
    solver.walk(position).unwrap().alternatives(Reach::All).unwrap()
}

/// A position in which singles have run out, from the first puzzle after `seed` that has any.
fn hard_position(seed: u64) -> Position {
    let mut lists = (0..).map(|tries| hard_positions(&puzzle(seed.wrapping_add(tries))));
    let positions = lists.find(|positions| !positions.is_empty()).unwrap();
    positions[seed as usize % positions.len()].clone()
}

/// Whatever the step or one of its lines points at is on the board, and its links are true there.
#[track_caller]
fn assert_drawn_truly(step: &Step, position: &Position) {
    let (board, solution) = (position.board(), crate::exact::solve(position).unwrap());
    let about = format!("{} in {position}", step.technique.id);
    let lines = Branch::lines(step.branches()).map(|(_, line)| line.highlights());
    assert!(step.highlights().roles().next().is_some(), "{about}");
    for highlights in lines.chain([step.highlights()]) {
        let marked = Role::ALL.iter().flat_map(|&role| highlights.candidates_in(role));
        let linked = highlights.links().iter().flat_map(|link| link.from().chain(link.to()));
        assert_eq!(marked.chain(linked).find(|&it| !board.has(it)), None, "{about}");
        for link in highlights.links() {
            let holds =
                |end: CandidateSet| end.iter().any(|it| solution[it.cell] == Some(it.digit));
            let is_true = match link.kind {
                LinkKind::Strong => holds(link.from) || holds(link.to),
                LinkKind::Weak => !(holds(link.from) && holds(link.to)),
                LinkKind::Implies => true,
            };
            assert!(is_true, "{about}: {link:?}");
        }
    }
}

#[test]
fn every_example_shows_its_entry_in_a_true_and_proved_step() {
    for lesson in Lesson::all() {
        let (position, step) = lesson.worked_example().unwrap_or_else(|| panic!("{}", lesson.id()));
        assert!(TechniqueSet::from_iter([lesson]).contains(&step), "{}", lesson.id());
        assert_proved(&checker(&position), &step);
        assert_drawn_truly(&step, &position);
    }
}

#[test]
fn switching_a_subtype_off_leaves_the_rest_of_its_technique() {
    for lesson in Lesson::all().filter(|lesson| lesson.subtype().is_some()) {
        let (own, position) = (TechniqueSet::from_iter([lesson]), position(lesson.example()));
        let whole = Settings::default().only(&TechniqueSet::from_iter([lesson.technique().into()]));
        let steps = |settings: &Settings| settings.solver().steps(&position).unwrap();
        let (all, rest) = (steps(&whole), steps(&whole.clone().without(&own)));
        assert!(rest.iter().all(|step| !own.contains(step)), "{}", lesson.id());
        assert!(rest.len() >= all.iter().filter(|step| !own.contains(step)).count());
    }
}

#[track_caller]
fn assert_rated_as_recorded(table: &str) {
    let mut solver = Solver::new(Profile::Se);
    for line in table.lines().filter(|line| !line.starts_with('#')) {
        let puzzle = &line[..81];
        let grade = solver.grade(&position(puzzle)).unwrap();
        let (er, ep, ed) = (grade.rating(), grade.pearl(), grade.diamond());
        assert_eq!(format!("{puzzle}\t{er}\t{ep}\t{ed}"), line);
    }
}

#[test]
fn the_se_profile_rates_as_sudoku_explainer_does() {
    assert_rated_as_recorded(include_str!("../../tests/fixtures/explainer-ratings.tsv"));
}

#[test]
fn the_se_ratings_of_the_hardest_puzzles_stay_as_they_are() {
    assert_rated_as_recorded(include_str!("../../tests/fixtures/hardest-ratings.tsv"));
}

#[test]
fn ids_are_distinct() {
    let ids: BTreeSet<&str> = Lesson::all().map(Lesson::id).collect();
    assert_eq!(ids.len(), Lesson::all().count());
}

#[test]
fn an_unknown_name_is_refused() {
    let error = TechniqueSet::named(&["fish", "q-wing"]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "\"q-wing\" is neither a technique nor a family; did you mean l-wing?"
    );
}

#[test]
fn too_few_techniques_leave_a_puzzle_stuck_and_a_limit_stops_it() {
    let needs_pointing = position(
        "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....",
    );
    let outcome = |settings: Settings| settings.solver().grade(&needs_pointing).unwrap().outcome();
    let (all, singles) = (Settings::default, TechniqueSet::named(&["singles"]).unwrap());
    assert_eq!(outcome(all().only(&singles)), Outcome::Stuck);
    assert_eq!(outcome(all().max_rating(Rating::from_tenths(25))), Outcome::AboveLimit);
    assert_eq!(outcome(all().max_rating(Rating::from_tenths(26))), Outcome::Solved);
    let hurried = all().timeout(std::time::Duration::ZERO);
    assert!(matches!(hurried.solver().steps(&needs_pointing), Err(StepsError::Stopped(_))));
    assert_eq!(outcome(hurried), Outcome::Timeout);
}

#[test]
fn an_argument_about_exocets_goes_off_with_them_and_with_uniqueness() {
    let pair = Lesson::named("incompatible-pair").unwrap()[0].technique();
    for (name, is_left) in [("exotic", false), ("uniqueness", false), ("tridagon", true)] {
        let settings = Settings::default().without(&TechniqueSet::named(&[name]).unwrap());
        assert_eq!(settings.allows(pair), is_left, "{name}");
    }
}

proptest! {
    #![proptest_config(testing::seeded(40))]

    #[test]
    fn every_step_on_offer_is_true_proved_and_drawn_truly(seed: u64) {
        let position = hard_position(seed);
        let (solution, checker) = (crate::exact::solve(&position).unwrap(), checker(&position));
        for step in [Profile::Human, Profile::Se].iter().flat_map(|&p| listed_steps(p, &position)) {
            for fact in step.effect.facts() {
                let is_right = solution[fact.candidate.cell] == Some(fact.candidate.digit);
                prop_assert_eq!(is_right, fact.holds, "{}: {}", step.technique.id, fact);
            }
            assert_proved(&checker, &step);
            assert_drawn_truly(&step, &position);
        }
    }

    #[test]
    fn a_path_is_proved_step_by_step_and_grades_as_it_explains(seed: u64) {
        let puzzle = puzzle(seed);
        for profile in [Profile::Human, Profile::Se] {
            let mut solver = Solver::new(profile);
            let explanation = solver.explain(&puzzle).unwrap();
            let mut checker = checker(&puzzle);
            for step in &explanation.steps {
                assert_proved(&checker, step);
                checker.apply(&literals(&step.effect));
            }
            prop_assert_eq!(explanation.grade, solver.grade(&puzzle).unwrap());
        }
    }

    /// A walk skips what has not changed since a search failed; a fresh start skips nothing.
    #[test]
    fn skipping_unchanged_patterns_loses_no_step(seed: u64) {
        let puzzle = puzzle(seed);
        for profile in [Profile::Human, Profile::Se] {
            let (mut solver, mut fresh) = (Solver::new(profile), Solver::new(profile));
            let mut walk = solver.walk(&puzzle).unwrap();
            loop {
                let mut restart = fresh.walk(&puzzle).unwrap();
                restart.set_board(walk.board());
                let step = walk.advance();
                prop_assert_eq!(step, restart.advance());
                if step.is_none() {
                    break;
                }
            }
        }
    }

    /// Which of several equally short chains is listed depends on the order of search, so for
    /// those families only the candidates removed between them must follow the symmetry.
    #[test]
    fn a_symmetry_carries_each_technique_s_effects_along(seed: u64) {
        let position = hard_position(seed);
        let morph = Morph::random(&mut generate::seeded(seed));
        let effects = |position: &Position, morph: &Morph| {
            let mut effects = BTreeSet::new();
            for step in listed_steps(Profile::Human, position) {
                let facts = step.effect.facts().map(|f| (morph.candidate(f.candidate), f.holds));
                match step.technique.family {
                    Family::Forcing => {}
                    family @ (Family::Chains | Family::Als) => {
                        effects.extend(facts.map(|fact| (family.id(), BTreeSet::from([fact]))));
                    }
                    _ => drop(effects.insert((step.technique.id, facts.collect()))),
                }
            }
            effects
        };
        let (carried, found) =
            (effects(&position, &morph), effects(&morph.position(&position), &Morph::identity()));
        prop_assert_eq!(carried.symmetric_difference(&found).next(), None);
    }
}

/// Prints positions to use as examples and tests, from random puzzles whose path has a technique:
/// `TECHNIQUES=xq-wing,w-wing PUZZLES=5000 cargo test --lib print_examples -- --ignored --nocapture`
#[test]
#[ignore = "a tool for writing techniques"]
fn print_examples() {
    let ids = env::var("TECHNIQUES").unwrap();
    let mut wanted: Vec<&str> = ids.split(',').flat_map(|id| [id; 2]).collect();
    let mut solvers = [Solver::new(Profile::Human), Solver::new(Profile::Se)];
    let profile = usize::from(ids.contains("direct-"));
    for seed in 0..env::var("PUZZLES").map_or(2000, |count| count.parse().unwrap()) {
        let puzzle = puzzle(seed);
        let mut walk = solvers[profile].walk(&puzzle).unwrap();
        let mut board = walk.board().clone();
        while let Some(step) = walk.advance() {
            if let Some(index) = wanted.iter().position(|&id| id == step.technique.id) {
                let line = format::OutputFormat::Hodoku.write(&testing::reached(&puzzle, &board));
                println!(
                    "{}\t{line}\t{}",
                    wanted.swap_remove(index),
                    testing::written(&step.effect)
                );
                break;
            }
            board = walk.board().clone();
        }
        if wanted.is_empty() {
            return;
        }
    }
    panic!("no more examples of {wanted:?}");
}
