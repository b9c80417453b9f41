mod variants;

use proptest::prelude::*;
use rand::seq::IteratorRandom;

use super::*;
use crate::board::{Board, Candidate, CandidateSet, Cell, Digit, DigitSet, Grid};
use crate::engine::TechniqueSet;
use crate::engine::needs::assert_each_is_needed;
use crate::technique::Profile;
use crate::testing::{self, position, puzzle, reached};
use crate::{exact, generate};

/// A position that a careful player could reach: some true digits in any order, some false
/// candidates struck, and some cells not yet marked.
fn played(seed: u64) -> (Position, Grid) {
    let (puzzle, random) = (puzzle(seed), &mut generate::seeded(!seed));
    let (solution, mut board) = (exact::solve(&puzzle).unwrap(), puzzle.board());
    let truths: CandidateSet = solution.entries().collect();
    for truth in (truths & *board.live()).iter().sample(random, seed as usize % 8) {
        board.place(truth);
    }
    for false_one in (*board.live() - truths).iter().sample(random, seed as usize % 23) {
        board.eliminate(false_one);
    }
    let mut marks = *board.marks();
    for cell in Cell::all().sample(random, seed as usize % 5) {
        marks[cell] = DigitSet::EMPTY;
    }
    (Position::played(*puzzle.givens(), *board.digits(), Some(marks)), solution)
}

fn hint(position: &Position) -> Hint {
    Solver::new(Profile::Human).hint(position, &Player::new()).unwrap()
}

proptest! {
    #![proptest_config(testing::seeded(24))]

    #[test]
    fn following_the_hints_ends_in_the_solution(seed: u64) {
        let ((mut position, solution), mut solver) = (played(seed), Solver::new(Profile::Human));
        while position.digits() != &solution {
            let Hint { review, steps, .. } = solver.hint(&position, &Player::new()).unwrap();
            position = review.position;
            assert_each_is_needed(&position, &steps);
            let mut board = position.board();
            steps.iter().for_each(|step| step.effect.apply(&mut board));
            prop_assert_eq!(board.empty_cells().len() + 1, position.board().empty_cells().len());
            position = reached(&position, &board);
        }
    }

    #[test]
    fn every_planted_mistake_is_named_and_nothing_else(seed: u64) {
        let (position, solution) = played(seed);
        let (position, random) = (hint(&position).review.position, &mut generate::seeded(seed));
        let (mut digits, mut marks) = (*position.digits(), *position.marks().unwrap());
        let mut planted = Vec::new();
        for cell in position.board().empty_cells().iter().sample(random, 1 + seed as usize % 3) {
            let digit = Digit::all().filter(|&it| Some(it) != solution[cell]).choose(random).unwrap();
            digits[cell] = Some(digit);
            planted.push(Mistake::WrongDigit(Candidate::new(cell, digit)));
        }
        let allowed = Board::new(&digits);
        let can_go = |truth: &Candidate| allowed.has(*truth) && marks[truth.cell].has_several();
        for truth in solution.entries().filter(can_go).sample(random, seed as usize % 4) {
            marks[truth.cell].remove(truth.digit);
            planted.push(Mistake::Struck(truth));
        }
        let spoilt = Position::played(*position.givens(), digits, Some(marks));
        let mut named = hint(&spoilt).review.mistakes;
        named.sort();
        planted.sort();
        prop_assert_eq!(named, planted);
    }

    #[test]
    fn a_wrong_digit_is_a_suspect_when_the_givens_are_unknown(seed: u64) {
        let (position, solution) = played(seed);
        let is_false = |it: &Candidate| solution[it.cell] != Some(it.digit);
        let (mut digits, random) = (*position.digits(), &mut generate::seeded(seed));
        let wrong = Board::new(&digits).live().iter().filter(is_false).choose(random).unwrap();
        digits[wrong.cell] = Some(wrong.digit);
        prop_assert!(crate::Diagnosis::of(&digits.into()).unwrap().suspects.contains(&wrong.cell));
    }
}

/// Ten steps come before its next digit, which needs three of them.
const ROUNDABOUT: &str =
    "6.8.15.3.3.5.9..6..2..3.8.545....18..865413...31....54..3...52.57..6.9.....95...3";

/// The puzzle with its digits filled in up to each place where the singles run out, and no marks.
fn stuck_positions(seed: u64) -> Vec<Position> {
    let puzzle = puzzle(seed);
    let unmarked = |it: Position| Position::played(*puzzle.givens(), *it.digits(), None);
    let mut positions: Vec<_> =
        testing::hard_positions(&puzzle).into_iter().map(unmarked).collect();
    positions.dedup();
    positions
}

#[test]
fn a_hint_needs_each_of_its_steps_and_its_whereabouts_keep_the_secret() {
    assert_eq!(hint(&position(ROUNDABOUT)).steps.len(), 3);
    let (mut long, mut chains) = (0, 0);
    for position in (0..40).flat_map(stuck_positions).chain([position(ROUNDABOUT)]) {
        let hint = hint(&position);
        assert_each_is_needed(&position, &hint.steps);
        let answer = hint.steps.last().unwrap().effect.placement().unwrap();
        for index in 0..hint.steps.len() {
            let place = hint.whereabouts(index).unwrap();
            assert_ne!(place.start, Some(answer.cell));
            assert!(!place.digits.contains(&answer.digit));
            let board = position.board();
            let is_there = |&digit| !board.places_in(place.house, digit).is_empty();
            assert!(place.digits.is_empty() || place.digits.iter().any(is_there), "{place:?}");
            chains += usize::from(place.start.is_some());
        }
        long += usize::from(hint.steps.len() > 2);
    }
    assert!(long >= 10 && chains >= 5, "{long} long hints, {chains} chains");
}

#[test]
fn a_rectangle_is_found_by_its_pair_less_the_digit_to_be_placed() {
    let rectangle = crate::techniques().find(|it| it.id == "unique-rectangle").unwrap();
    let step = testing::steps(rectangle, &position(rectangle.example)).remove(0);
    let crate::proof::Lemma::Deadly { pattern } = &step.reason.proof.lemmas[0] else { panic!() };
    let pair: DigitSet = pattern.iter().filter_map(|it| Digit::new(it.digit)).collect();
    let digits = |answer| Whereabouts::new(&step, answer, crate::Rules::classic()).unwrap().digits;
    assert_eq!(digits(None), Vec::from_iter(pair));
    let answer = Candidate::new(Cell::new(1, 1).unwrap(), pair.first().unwrap());
    assert_eq!(digits(Some(answer)), Vec::from_iter(pair.rest()));
}

#[test]
fn true_notes_are_never_called_a_mistake() {
    let (mut solver, mut suggested) = (Solver::new(Profile::Human), 0);
    for seed in 0..24 {
        // Snyder's notes: the two places of a digit in a box.
        let (puzzle, mut marks) = (puzzle(seed), [DigitSet::EMPTY; Cell::COUNT]);
        let (board, random) = (puzzle.board(), &mut generate::seeded(seed));
        let boxes = crate::board::HouseKind::Box.houses();
        let all = boxes.iter().flat_map(|house| Digit::all().map(move |digit| (house, digit)));
        let pairs = all.filter(|&(house, digit)| board.places_in(house, digit).len() == 2);
        for (house, digit) in pairs.sample(random, 1 + seed as usize) {
            board.places_in(house, digit).iter().for_each(|cell| marks[cell].insert(digit));
        }
        let noted = Position::played(*puzzle.givens(), *puzzle.givens(), Some(marks));
        let as_notes = solver.hint(&noted, &Player::new().marking(Marking::Notes)).unwrap();
        assert_eq!((as_notes.review.mistakes, as_notes.review.position), (Vec::new(), puzzle));
        assert!(!as_notes.steps.is_empty());
        let as_complete = hint(&noted).review;
        assert_eq!(as_complete.looks_like_notes, !as_complete.mistakes.is_empty(), "{seed}");
        suggested += usize::from(as_complete.looks_like_notes);
    }
    assert!(suggested >= 18, "{suggested}");
}

#[test]
fn a_stale_mark_is_named_and_its_digit_is_not_placed_again() {
    let board = position(ROUNDABOUT).board();
    let mut marks = *board.marks();
    board.digits().entries().for_each(|it| marks[it.cell] = it.digit.into());
    for cell in board.empty_cells() {
        let (mut marks, digit) = (marks, (!board.candidates(cell)).first().unwrap());
        marks[cell].insert(digit);
        let review =
            Review::new(&Position::from_marks(marks), &Player::new(), &Default::default()).unwrap();
        assert_eq!(review.position.digits(), board.digits());
        let named: Vec<_> = review.stale_marks.iter().map(|it| it.mark).collect();
        assert_eq!(named, [Candidate::new(cell, digit)]);
    }
}

#[test]
fn a_hint_keeps_to_what_the_player_knows_or_names_what_is_new() {
    let with = |known: &[&str], position: &Position| {
        let player = Player::new().known(TechniqueSet::named(known).unwrap());
        Solver::new(Profile::Human).hint(position, &player).unwrap()
    };
    let stuck = position(
        "5...68.2.....53.71..3.12.5.7..8.5.4.896247..5.451.678...7.214......892.7...3745..",
    );
    let ids = |techniques: &[&Technique]| techniques.iter().map(|it| it.id).collect::<Vec<_>>();
    assert_eq!(ids(&with(&["singles"], &stuck).new_techniques), ["pointing"]);
    assert!(with(&["pointing"], &stuck).new_techniques.is_empty());
    let by_subsets = with(&["subsets"], &stuck);
    assert!(by_subsets.new_techniques.is_empty());
    assert_eq!(by_subsets.key().unwrap().technique.family, crate::step::Family::Subsets);
}
