use super::*;
use crate::board::{Grid, Position};
use crate::engine::{Grade, Settings, TechniqueSet};
use crate::step::{Level, Rating};
use crate::technique::Stop;
use crate::testing::position;

fn named(name: &str) -> TechniqueSet {
    TechniqueSet::named(&[name]).unwrap()
}

fn graded(request: &Request, count: usize) -> Vec<(Grid, Grade)> {
    let mut solver = Settings::default().solver();
    let puzzles = request.generator(1).unwrap().take(count).map(|made| made.unwrap().puzzle);
    puzzles.map(|puzzle| (puzzle, solver.grade(&puzzle.into()).unwrap())).collect()
}

fn minutes(grade: &Grade) -> f64 {
    grade.effort().unwrap().minutes()
}

#[test]
fn a_puzzle_is_the_same_by_number_as_in_turn() {
    let mut generator = Request::new().level(Level::Medium).generator(7).unwrap();
    let third = generator.make(3, |_| true).unwrap();
    assert_eq!(crate::solve(&third.puzzle.into()), Ok(third.solution));
    assert_eq!(generator.nth(2).unwrap().unwrap().puzzle, third.puzzle);
}

#[test]
fn times_and_efforts_are_within_their_ranges() {
    for range in [3.0..=3.5, 8.3..=8.3, 14.0..=16.0] {
        for (_, grade) in graded(&Request::new().minutes(range.clone()), 2) {
            assert!(range.contains(&minutes(&grade)), "{range:?}: {grade:?}");
        }
    }
    for (_, grade) in graded(&Request::new().effort(200.0..250.0), 2) {
        assert!((200.0..250.0).contains(&grade.effort().unwrap().score()));
    }
}

#[test]
fn each_level_is_slower_than_the_one_before_and_quick_puzzles_are_full() {
    let run =
        |level| graded(&Request::new().level(level), 4).iter().map(|it| minutes(&it.1)).collect();
    let runs: [Vec<_>; 3] = [Level::Easy, Level::Medium, Level::Hard].map(run);
    assert!(runs.is_sorted_by(|a, b| a.iter().all(|a| b.iter().all(|b| a < b))), "{runs:?}");
    let slow = graded(&Request::new().level(Level::Easy).minutes(11.0..), 1);
    assert!(minutes(&slow[0].1) >= 11.0);
    for (puzzle, _) in graded(&Request::new().minutes(..=5.0), 3) {
        assert!(puzzle.entries().count() >= 36);
    }
}

#[test]
fn the_limits_of_the_settings_are_part_of_the_request() {
    let limit = Rating::from_tenths(15);
    let easy = Request::new().settings(Settings::default().max_rating(limit));
    assert!(graded(&easy, 10).iter().all(|(_, grade)| grade.rating() <= limit));
    let untimed = Request::new().settings(Settings::default().without_effort());
    assert!(untimed.minutes(5.0..9.0).generator(1).is_err());
}

#[test]
fn a_rising_run_goes_evenly_from_end_to_end_and_stops() {
    let run = graded(&Request::new().minutes(6.0..=12.0).rising(4), 10);
    assert_eq!(run.len(), 4);
    for ((_, grade), target) in run.iter().zip([6.0, 8.0, 10.0, 12.0]) {
        assert!((minutes(grade) / target - 1.0).abs() < 0.026, "{target}: {grade:?}");
    }
    for crowded in [Request::new().minutes(9.0..=9.3), Request::new().level(Level::Easy)] {
        let times: Vec<_> = graded(&crowded.rising(8), 8).iter().map(|it| minutes(&it.1)).collect();
        assert!(times.is_sorted() && times[0] < times[7], "{times:?}");
    }
}

#[test]
fn puzzles_are_like_their_sample() {
    let originals = [
        "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
        "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....",
    ]
    .map(|text| *position(text).givens());
    let (mut sample, solver) = (Sample::default(), &mut Settings::default().solver());
    originals.iter().for_each(|puzzle| sample.add(puzzle, solver).unwrap());
    let made = graded(&Request::new().like(sample.clone()).rising(2), 2);
    for ((puzzle, grade), original) in made.iter().zip(originals) {
        let model = solver.grade(&original.into()).unwrap();
        assert_eq!(grade.hardest(), model.hardest());
        assert!((minutes(grade) / minutes(&model) - 1.0).abs() < 0.05);
        assert_eq!(puzzle.entries().count(), original.entries().count());
        assert_eq!(Symmetry::of(puzzle), Symmetry::of(&original));
    }
    assert_eq!(Symmetry::of(&originals[0]), Symmetry::HalfTurn);
    let unlike = Request::new().like(sample).level(Level::Expert).generator(1);
    assert_eq!(unlike.unwrap_err(), Impossible::UnlikeSample.into());
}

#[test]
fn an_exercise_has_its_technique_as_the_very_next_step() {
    for made in Request::new().exercise(named("naked-pair")).generator(1).unwrap().take(3) {
        let Exercise { position, answer } = made.unwrap().exercise.unwrap();
        let next = Settings::default().solver().walk(&position).unwrap().next().unwrap();
        assert_eq!((next.technique.id, next.effect), ("naked-pair", answer.effect));
    }
}

#[test]
fn a_technique_too_rare_to_find_quickly_is_practised_on_its_example() {
    let request = Request::new().exercise(named("dynamic-forcing-chain-plus"));
    let [first, second] =
        [1, 2].map(|seed| request.generator(seed).unwrap().next().unwrap().unwrap());
    assert_ne!(first.puzzle, second.puzzle);
    let Exercise { position, answer } = first.exercise.unwrap();
    assert_eq!(answer.technique.id, "dynamic-forcing-chain-plus");
    crate::testing::assert_proved(&crate::testing::checker(&position), &answer);
}

#[test]
fn a_technique_alone_gives_puzzles_that_its_learner_needs_it_for_and_can_finish() {
    for (_, grade) in graded(&Request::new().with(named("claiming")), 4) {
        assert_eq!(grade.hardest().unwrap().id, "claiming");
    }
}

#[test]
fn a_puzzle_that_is_not_new_is_replaced() {
    let mut generator = Request::new().clues(55..=55).generator(1).unwrap();
    let first = generator.make(1, |_| true).unwrap().puzzle;
    assert_ne!(generator.make(1, |puzzle| *puzzle.givens() != first).unwrap().puzzle, first);
    assert_eq!(generator.make(1, |_| false).unwrap_err(), GenerateError::Exhausted);
}

#[test]
fn a_search_that_gives_up_names_the_constraint_at_fault() {
    let miss = |request: Request| {
        let measure = &mut measure::Measure::new(request.constraints);
        let (random, stop) = (&mut seeded(1), &Stop::default());
        search::PuzzleSearch::new(measure, random, stop).run(search::Patience::Rounds(1)).err()
    };
    let too_quick = miss(Request::new().clues(78..).minutes(0.9..=0.9));
    let Some(GenerateError::NotFound(miss)) = too_quick else { panic!("{too_quick:?}") };
    assert!(matches!(miss, Miss::Minutes(..0.9) | Miss::Clues(..78)), "{miss}");
}

#[test]
fn a_stop_ends_the_run() {
    let settings = Settings::default().stop(Stop::when(|| true));
    let request = Request::new().settings(settings).rating(Rating::from_tenths(110)..).persistent();
    let run: Vec<_> = request.generator(1).unwrap().map(Result::unwrap_err).collect();
    assert_eq!(run, [GenerateError::Stopped]);
}

#[test]
fn minimizing_keeps_the_status_and_the_marks_that_the_solution_needs() {
    // The marks settle a rectangle that the clues leave open.
    let solution =
        "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    let open = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
    let (solution, open): (Grid, Position) = (solution.parse().unwrap(), position(open));
    assert!(minimize(&open).unwrap_err().is_multiple());
    let cell = (!open.givens().filled()).first().unwrap();
    let mut marked = open.clone();
    marked.set_marks(cell, solution[cell]);
    let lean = minimize(&marked).unwrap();
    assert_eq!(crate::solve(&lean), Ok(solution));
    assert!(lean.givens().entries().count() < 40);
    marked.set_marks(cell, []);
    assert!(!minimize(&marked).unwrap_err().is_multiple());
}
