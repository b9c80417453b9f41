//! Short paths: proved, cheaper than full ones, honest about basics, and blind to the clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::cost::{cost, premises};
use super::*;
use crate::engine::{Settings, TechniqueSet, is_basic};
use crate::render::text::Wording;
use crate::step::Role;
use crate::technique::{Profile, Stop};
use crate::testing::{assert_proved, checker, literals, position, puzzle, reached};

/// A loop and an ALS chain here remove just what a naked pair does.
const DISGUISED_PAIR: &str =
    ".4.5.....8...9..3..76.2.....146..........9..7.....36....1..4.5..6......3..71..2..";

fn beyond_singles(steps: &[Step]) -> impl Iterator<Item = &Step> {
    steps.iter().filter(|step| step.technique.family != Family::Singles)
}

/// Checks each step of the short path on the board where it stands, and returns both paths.
fn checked(solver: &mut Solver, puzzle: &Position) -> [Explanation; 2] {
    let (full, short) = (solver.explain(puzzle).unwrap(), solver.explain_short(puzzle).unwrap());
    assert_eq!(short.grade, full.grade);
    let (mut board, mut checker) = (puzzle.board(), checker(puzzle));
    let mut basics = Settings::default().keeping(is_basic).solver();
    for step in &short.steps {
        assert_proved(&checker, step);
        assert!(solver.settings().allows(step.technique));
        assert!(step.rating <= full.grade.rating());
        let mut marked = Role::ALL.iter().flat_map(|&it| step.highlights().candidates_in(it));
        assert!(marked.all(|candidate| board.has(candidate)));
        if step.rating.tenths() > 40 && step.effect.placement().is_none() {
            let by_basics = basics.explain(&reached(puzzle, &board)).unwrap().steps;
            let is_basic = |it| by_basics.iter().flat_map(Step::eliminations).any(|any| any == it);
            assert!(!step.eliminations().all(is_basic), "{}", step.text());
        }
        checker.apply(&literals(&step.effect));
        step.effect.apply(&mut board);
    }
    assert_eq!(board.is_solved(), full.grade.outcome() == Outcome::Solved);
    [full, short]
}

#[test]
fn a_short_path_is_proved_and_costs_less() {
    let (mut totals, mut advanced) = ([0, 0], 0);
    for (seed, profile) in (0..30).zip([Profile::Human, Profile::Se].into_iter().cycle()) {
        let paths = checked(&mut Solver::new(profile), &puzzle(seed));
        advanced += paths[1].plot.iter().filter(|plot| plot.first_advanced.is_some()).count();
        let [full, short] = paths.map(|path| beyond_singles(&path.steps).map(cost).sum::<u32>());
        assert!(short <= full);
        totals = [totals[0] + full, totals[1] + short];
    }
    assert!(advanced >= 5 && 2 * totals[1] < totals[0], "{advanced}, {totals:?}");
}

#[test]
fn basics_are_called_basics() {
    let paths = checked(&mut Solver::new(Profile::Human), &position(DISGUISED_PAIR));
    let [full, short] = paths.map(|path| beyond_singles(&path.steps).map(premises).sum::<u32>());
    assert!(4 * short < 3 * full, "{full} premises became {short}");
}

#[test]
fn it_keeps_to_the_techniques_that_are_switched_on() {
    let refused = TechniqueSet::named(&["naked-single", "pointing"]).unwrap();
    let mut solver = Settings::default().without(&refused).solver();
    let solved = (0..8).filter(|&seed| checked(&mut solver, &puzzle(seed))[1].plot.is_some());
    assert!(solved.count() > 2);
}

#[test]
fn a_stop_at_any_time_gives_a_timeout_and_no_other_path() {
    let (puzzle, asked) = (puzzle(first_with_advanced_steps()), Arc::new(AtomicUsize::new(0)));
    let stopping_at = |last: usize| {
        let asked = Arc::clone(&asked);
        asked.store(0, Ordering::Relaxed);
        let stop = Stop::when(move || asked.fetch_add(1, Ordering::Relaxed) >= last);
        Settings::default().stop(stop).solver().explain_short(&puzzle).unwrap()
    };
    assert_eq!(stopping_at(usize::MAX).grade.outcome(), Outcome::Solved);
    let all = asked.load(Ordering::Relaxed);
    for last in [0, all / 4, all / 2, all - 1] {
        let stopped = stopping_at(last);
        assert_eq!((stopped.grade.outcome(), stopped.steps.len()), (Outcome::Timeout, 0));
    }
}

fn first_with_advanced_steps() -> u64 {
    let mut solver = Solver::new(Profile::Human);
    (0..).find(|&seed| solver.grade(&puzzle(seed)).unwrap().rating().tenths() > 40).unwrap()
}

#[test]
fn the_plot_says_where_basics_end_and_singles_take_over() {
    let mut solver = Solver::new(Profile::Human);
    let short = solver.explain_short(&puzzle(first_with_advanced_steps())).unwrap();
    let (plot, steps) = (short.plot.unwrap(), short.steps);
    let first = plot.first_advanced.unwrap();
    assert!(beyond_singles(&steps[..first]).all(|step| is_basic(step.technique)));
    assert!(plot.key_steps.iter().all(|&key| (first..plot.finish).contains(&key)));
    assert_eq!(beyond_singles(&steps[plot.finish - 1..]).count(), 1);
    let (finish, digits) = (plot.finish, steps.len() - plot.finish);
    let ending = format!("After step {finish}, singles place the last {digits} digits.");
    assert!(Wording::default().paragraph(plot.messages()).ends_with(&ending));
}
