//! Hints and answers under added rules, and in smaller grids.

use super::super::*;
use crate::board::{Candidate, Cell, Digit};
use crate::engine::needs::literals;
use crate::engine::{Claim, Evidence};
use crate::format::Entry;
use crate::record::{self, Options};
use crate::render::text::Reveal;
use crate::technique::Profile;
use crate::testing::position;
use crate::testing::variants::random_variant;
use crate::verify::Verifier;

fn candidate(row: u8, column: u8, digit: u8) -> Candidate {
    Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
}

fn verdict(record: &impl serde::Serialize) -> String {
    Verifier::new().verify(&serde_json::to_string(record).unwrap()).to_string()
}

#[test]
fn following_the_hints_ends_in_the_solution() {
    let mut solver = Solver::new(Profile::Human);
    for (size, seed) in [(4, 1), (4, 2), (5, 3), (6, 4)] {
        let (mut position, solution) = random_variant(size, seed);
        while *position.digits() != solution {
            let hint = solver.hint(&position, &Player::new()).unwrap();
            let mut checker = PathStart::new(&position).checker;
            for (index, step) in hint.steps.iter().enumerate() {
                checker.check(&literals(&step.effect), &step.reason.proof).unwrap();
                checker.apply(&literals(&step.effect));
                let house = hint.whereabouts(index).unwrap().house;
                assert!(position.rules().houses().any(|it| it == house), "{position}");
            }
            position.place(hint.steps.last().unwrap().placements().next().unwrap());
        }
    }
}

#[test]
fn every_answer_is_true_and_verified() {
    let mut solver = Solver::new(Profile::Human);
    for (size, seed) in [(4, 5), (5, 6), (6, 7)] {
        let (puzzle, solution) = random_variant(size, seed);
        let entry = Entry::new(puzzle.clone());
        for cell in puzzle.rules().cells().step_by(7) {
            let asked = Candidate::new(cell, Digit::new(2).unwrap());
            let record = record::why(
                &mut solver,
                Claim::Is(asked),
                &entry,
                &Player::new(),
                Options::default(),
            );
            assert!(verdict(&record).contains("proved"), "{}: {puzzle}", verdict(&record));
            assert_eq!(record.body.unwrap().holds, Some(solution[cell] == Some(asked.digit)));
        }
    }
}

/// Its solution is 1234/3412/2143/4321.
const DOTTED: &str = "variant 4x4; givens 12../3..2/..4./.3.1; white-dot r1c2 r1c3";

#[test]
fn a_rule_settles_a_claim_at_a_glance_and_makes_a_mark_stale() {
    let (mut solver, mut puzzle) = (Solver::new(Profile::Human), position(DOTTED));
    let mut why = |claim: &str| solver.why(claim.parse().unwrap(), &puzzle, &Player::new());
    assert_eq!(why("r3c4=4").unwrap().evidence, Some(Evidence::SeenIn(Cell::new(3, 3).unwrap())));
    for outside in ["r5c1", "r1c3=5"] {
        assert_eq!(why(outside).unwrap_err(), NoHelp::OutsideGrid { size: 4 });
    }
    let mut dotted = position("variant 4x4; givens 12../3..2/2.../.3.1; white-dot r1c2 r1c3");
    let why = solver.why(Claim::IsNot(candidate(1, 3, 4)), &dotted, &Player::new()).unwrap();
    assert_eq!(why.evidence, Some(Evidence::Beside(candidate(1, 2, 2))));

    dotted.place(candidate(2, 2, 4));
    dotted.set_marks(Cell::new(1, 3).unwrap(), [3, 4].into_iter().filter_map(Digit::new));
    let stale = solver.hint(&dotted, &Player::new()).unwrap().review.stale_marks;
    assert_eq!(
        stale,
        [StaleMark { mark: candidate(1, 3, 4), ruled_out_by: Cell::new(1, 2).unwrap() }]
    );
    puzzle.place(candidate(4, 3, 3));
    let mistakes = solver.hint(&puzzle, &Player::new()).unwrap().review.mistakes;
    assert_eq!(mistakes, [Mistake::WrongDigit(candidate(4, 3, 3))]);
}

#[test]
fn mistakes_in_a_smaller_grid_are_verified_in_their_own_cells() {
    let mut played = position(DOTTED);
    played.strike(candidate(4, 1, 4));
    played.place(candidate(4, 3, 3));
    let (solver, entry) = (&mut Solver::new(Profile::Human), Entry::new(played));
    let mut record =
        record::hint(solver, &entry, &Player::new(), Reveal::Nudge, Options::default());
    assert!(verdict(&record).contains("2 mistakes confirmed"), "{}", verdict(&record));
    record.body.as_mut().unwrap().advice.missing_marks = vec![Cell::new(9, 9).unwrap()];
    assert!(verdict(&record).contains("r9c9 is not a mistake"));
}
