use rand::seq::IteratorRandom;

use super::*;
use crate::engine::needs::assert_each_is_needed;
use crate::step::Family;
use crate::technique::Profile;
use crate::testing::{self, position, puzzle};
use crate::{exact, generate};

const STUCK: &str =
    "5...68.2.....53.71..3.12.5.7..8.5.4.896247..5.451.678...7.214......892.7...3745..";

fn why(claim: &str, position: &Position) -> Why {
    Solver::new(Profile::Human).why(claim.parse().unwrap(), position, &Player::new()).unwrap()
}

fn ids(why: &Why) -> Vec<&'static str> {
    why.steps.iter().map(|step| step.technique.id).collect()
}

#[test]
fn a_claim_is_read_as_people_write_it() {
    let read = |text: &str| text.parse::<Claim>().map(|claim| claim.to_string());
    for text in ["r3c4-7", "R3C4 <> 7", "r3c4!=7", "r3c4≠7", "C4-7"] {
        assert_eq!(read(text).as_deref(), Ok("r3c4-7"));
    }
    assert_eq!([read("J9=1"), read("i9")].map(Result::unwrap), ["r9c9=1", "r9c9"]);
    for (text, flaw) in [
        ("", "start with a cell"),
        ("é", "start with a cell"),
        ("r0c4", "from 1 to 9"),
        ("r3c4=0", "one digit"),
        ("r3c4=12", "one digit"),
        ("r3c10", "must follow"),
    ] {
        assert!(read(text).unwrap_err().to_string().contains(flaw), "{text}");
    }
}

#[test]
fn what_the_position_shows_needs_no_step() {
    let digit = |digit| Digit::new(digit).unwrap();
    let played = position(&format!(":0000:x:{}:158:::", STUCK.replacen("247..5", "247+1.5", 1)));
    let struck = position(&format!(":0000:x:{STUCK}:158:::"));
    for (claim, position, holds, evidence) in [
        ("r1c1=5", &struck, Some(true), Evidence::Given(digit(5))),
        ("r1c1=4", &struck, Some(false), Evidence::Given(digit(5))),
        ("r5c7", &played, None, Evidence::Placed(digit(1))),
        ("r1c2=5", &struck, Some(false), Evidence::SeenIn(Cell::new(1, 1).unwrap())),
        ("r5c8-1", &struck, Some(true), Evidence::Struck),
    ] {
        let why = why(claim, position);
        assert_eq!((why.holds(), why.evidence, why.steps.len()), (holds, Some(evidence), 0));
    }
}

#[test]
fn a_claim_gets_its_own_steps_and_no_others() {
    assert_eq!(ids(&why("r5c8-1", &position(STUCK))), ["pointing"]);
    let asked = why("r5c7", &position(STUCK));
    assert_eq!((asked.steps.len(), asked.digit()), (2, Digit::new(1)));
}

#[test]
fn a_mistake_comes_before_any_answer() {
    let why = why("r5c8-1", &position(&format!(":0000:x:{STUCK}:157:::")));
    assert_eq!((why.holds(), why.review.mistakes.len(), why.steps.len()), (None, 1, 0));
}

#[test]
fn every_answer_is_true_and_needs_each_of_its_steps() {
    let (mut solver, random) = (Solver::new(Profile::Human), &mut generate::seeded(1));
    let (mut several, mut patterns, mut contradictions) = (0, 0, 0);
    for puzzle in (0..24).map(puzzle) {
        let solution = exact::solve(&puzzle).unwrap();
        let stuck = testing::hard_positions(&puzzle).into_iter().take(1);
        for position in stuck.chain([puzzle.clone()]) {
            let candidate = position.board().live().iter().choose(random).unwrap();
            let claims =
                [Claim::Is(candidate), Claim::IsNot(candidate), Claim::DigitOf(candidate.cell)];
            let claim = claims.into_iter().choose(random).unwrap();
            let why = solver.why(claim, &position, &Player::new()).unwrap();
            let is_so = |fact: Fact| {
                (solution[fact.candidate.cell] == Some(fact.candidate.digit)) == fact.holds
            };
            assert_eq!(why.holds(), claim.fact().map(is_so));
            let end = assert_each_is_needed(&position, &why.steps);
            assert_eq!(end.value(why.truth.unwrap().into()), Some(true));

            let families = || why.steps.iter().map(|step| step.technique.family);
            several += usize::from(why.steps.len() > 2);
            patterns +=
                usize::from(families().any(|it| it > Family::Singles && it < Family::Forcing));
            contradictions += usize::from(families().any(|it| it == Family::Forcing));
        }
    }
    assert!(
        several >= 10 && patterns >= 5 && contradictions >= 1,
        "{several} {patterns} {contradictions}"
    );
}

#[test]
fn a_list_of_claims_may_have_spaces_between_and_within_them() {
    let claims = Claim::list("r3c4 <> 7, r1c1=5;C4 r9c9 = 2").unwrap();
    let written: Vec<_> = claims.iter().map(Claim::to_string).collect();
    assert_eq!(written, ["r3c4-7", "r1c1=5", "r3c4", "r9c9=2"]);
    assert!(Claim::list(" ").is_err() && Claim::list("r1c1=5 oops").is_err());
}

#[test]
fn each_move_is_judged_where_the_earlier_ones_lead() {
    let judged = |moves: &str| {
        let (moves, mut solver) = (Claim::list(moves).unwrap(), Solver::new(Profile::Human));
        let answers = solver.why_in_order(&moves, &position(STUCK), &Player::new());
        let verdict = |why: Why| (why.holds().unwrap(), why.rating().tenths());
        answers.into_iter().map(|why| verdict(why.unwrap())).collect::<Vec<_>>()
    };
    assert_eq!(judged("r5c7=1"), [(true, 26)]);
    assert_eq!(judged("r5c8-1 r5c7=1 r5c7=1"), [(true, 26), (true, 15), (true, 0)]);
    assert_eq!(judged("r5c7=3 r5c8-1"), [(false, 26)]);
}

#[test]
fn moves_are_read_as_a_step_s_result_is_printed() {
    let spelt_out = Claim::list("r6c9-3 r6c9-8 r7c4-3 r7c4-8 r1c1=5 r2c2-1 r3c3-2");
    assert_eq!(Claim::moves("r6c9, r7c4 ≠ 3, 8; r1c1 = 5; r2c2<>1, r3c3<>2"), spelt_out);
}
