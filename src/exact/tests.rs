use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;

use super::*;
use crate::board::{Board, Cell, Digit, DigitSet, House, HouseKind, Marks};
use crate::cpu::Instructions;
use crate::generate::{Morph, random_puzzle, random_solution, seeded};

/// The obvious search, which shares nothing with the fast one: try each digit of the tightest cell.
fn plain_count(board: &Board, limit: u64) -> u64 {
    let tightest = board.empty_cells().iter().min_by_key(|&cell| board.candidates(cell).len());
    let Some(cell) = tightest else { return 1 };
    let mut count = 0;
    for digit in board.candidates(cell) {
        if count < limit {
            let mut next = board.clone();
            next.place(Candidate::new(cell, digit));
            count += plain_count(&next, limit - count);
        }
    }
    count
}

fn position(text: &str) -> Position {
    format!("{text:.<81}").parse::<Grid>().unwrap().into()
}

fn marked(marks: Marks) -> Position {
    Position::played(Grid::EMPTY, Grid::EMPTY, Some(marks))
}

/// Puzzles with clues dropped or mistyped, and pencil marks with the solution in or not quite in.
fn any_position(seed: u64) -> Position {
    let mut random = seeded(seed);
    let slips = random.random_range(0..3);
    if random.random() {
        let mut puzzle = random_puzzle(&mut random);
        for _ in 0..slips {
            let cell = Cell::from_index(random.random_range(0..Cell::COUNT));
            puzzle[cell] =
                Digit::new(random.random_range(0..=9)).filter(|_| puzzle[cell].is_none());
        }
        return puzzle.into();
    }
    let mut marks = random_solution(&mut random).as_array().map(|digit| {
        let noise = Digit::all().filter(|_| random.random_ratio(2, 7));
        noise.chain(digit).collect::<DigitSet>()
    });
    for _ in 0..slips {
        let cell = random.random_range(0..Cell::COUNT);
        marks[cell] = marks[cell].rest();
    }
    marked(marks)
}

/// Runs the search on every kind of vector that this processor has, and checks that they agree.
fn on_every_processor(position: &Position, limit: u64) -> SolutionSearch {
    let fresh = SolutionSearch::new(Layers::of_position(position), limit);
    let mut portable = fresh.clone();
    portable.run_with(Instructions::Portable);
    for instructions in Instructions::ALL.into_iter().skip(1).filter(|set| set.is_available()) {
        let mut search = fresh.clone();
        search.run_with(instructions);
        assert_eq!(search, portable, "{instructions}");
    }
    portable
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_processor_agrees_with_the_plain_search(seed: u64) {
        let position = any_position(seed);
        let search = on_every_processor(&position, 20);
        let clashes = position.digits().clash().is_some();
        prop_assert_eq!(search.count, if clashes { 0 } else { plain_count(&position.board(), 20) });
        let board = position.board();
        for solution in search.solutions.iter().map(Layers::grid) {
            prop_assert_eq!((solution.entries().count(), solution.clash()), (81, None));
            let is_allowed = |c: Candidate| board.has(c) || board.digits()[c.cell] == Some(c.digit);
            prop_assert!(solution.entries().all(is_allowed));
        }
    }
}

#[test]
fn counting_stops_at_the_limit() {
    for limit in [0, 1, 2, 1000] {
        assert_eq!(count(&Grid::EMPTY.into(), limit), limit);
    }
}

#[test]
fn a_blank_band_has_as_many_fillings_as_the_plain_search_finds() {
    let solution = random_solution(&mut seeded(5));
    let grid = Grid::from_fn(|cell| solution[cell].filter(|_| cell.row_number() > 3));
    assert_eq!(count(&grid.into(), u64::MAX), plain_count(&Board::new(&grid), u64::MAX));
}

#[test]
fn failures_name_their_evidence() {
    let message = |text| solve(&position(text)).unwrap_err().to_string();
    assert_eq!(message(".99"), "no solution: r1c2 and r1c3 are both 9");
    assert_eq!(message("12345678.........9"), "no solution: r1c9 is empty and no digit fits there");
    assert_eq!(message("......234...1.....1"), "no solution: box 3 has no place for 1");
    let hidden = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4";
    assert_eq!(solve(&position(hidden)), Err(Unsolvable::NoSolution));
}

#[test]
fn several_solutions_are_told_apart_by_their_cells() {
    let solution = random_solution(&mut seeded(7)).to_string();
    let without_two_digits = position(&solution.replace(['1', '2'], "."));
    let error = solve(&without_two_digits).unwrap_err();
    assert!(error.is_multiple());
    let message = error.to_string();
    assert!(message.starts_with("more than one solution: two of them differ in r"), "{message}");
    assert!(message.contains("(1 or 2)") && message.contains("(2 or 1)"), "{message}");
}

#[test]
fn only_a_very_hard_puzzle_resists_trial_and_error() {
    let resistance_of = |text| {
        let puzzle = position(text);
        resistance(puzzle.givens(), &solve(&puzzle).unwrap())
    };
    let easy = "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37";
    let ai_escargot =
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3";
    assert_eq!(resistance_of(easy), 0);
    assert!(resistance_of(ai_escargot) > 1000);
}

/// Pencil marks that are wide open but for `size` things with one place too few between them.
fn pigeonholes(size: usize) -> [Marks; 3] {
    let mut grids = [[DigitSet::ALL; Cell::COUNT]; 3];
    let row = House::new(HouseKind::Row, 0).members();
    for (pigeon, closed) in (0..size).flat_map(|i| (size - 1..9).map(move |j| (i, j))) {
        // Scattered, so that they do not line up with the boxes.
        let (pigeon, closed) = (pigeon * 4 % 9, closed * 4 % 9);
        grids[0][row[pigeon]].remove(Digit::from_index(closed));
        grids[1][row[closed]].remove(Digit::from_index(pigeon));
        grids[2][pigeon * 9 + closed].remove(Digit::from_index(0));
    }
    grids
}

#[test]
fn a_contradiction_among_harmless_choices_is_found_soon() {
    let mut random = seeded(6);
    let mut blamed = 0;
    for marks in (3..8).flat_map(pigeonholes) {
        let position = Morph::random(&mut random).position(&marked(marks));
        let search = on_every_processor(&position, 1);
        assert_eq!(search.count, 0);
        assert!(search.dead_ends < 20_000, "{} dead ends", search.dead_ends);
        blamed += u32::from(search.dead_ends > search::PATIENCE);
    }
    assert!(blamed > 0, "no case was hard enough to test anything");
}
