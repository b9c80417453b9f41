use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use super::*;
use crate::proof::{HouseName, Inference, Premise, Truth};

/// A full grid in which r1c1, r1c2, r4c1 and r4c2 could swap their 1s and 2s.
const SOLUTION: &str =
    "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

fn literals(text: &str) -> Vec<Literal> {
    text.split_whitespace().map(|literal| literal.parse().unwrap()).collect()
}

/// An empty grid that lacks just these candidates.
fn lacking(gone: &str) -> Checker {
    let mut checker = Checker::new(&".".repeat(81), None, None).unwrap();
    checker.apply(&literals(gone));
    checker
}

/// An X-Wing on 5 in rows 1 and 4, columns 1 and 4.
fn x_wing() -> Checker {
    let gone = [1, 4].map(|row| [2, 3, 5, 6, 7, 8, 9].map(|column| format!("r{row}c{column}-5")));
    lacking(&gone.concat().join(" "))
}

fn solution_without(cells: &[usize]) -> String {
    SOLUTION
        .char_indices()
        .map(|(at, digit)| if cells.contains(&at) { '.' } else { digit })
        .collect()
}

fn check(checker: &Checker, effects: &str, proof: Value) -> Result<(), Refusal> {
    checker.check(&literals(effects), &serde_json::from_value(proof).unwrap())
}

fn fault(number: usize, fault: Fault) -> Result<(), Refusal> {
    Err(Refusal::Lemma { number, fault })
}

fn not_reached(literal: &str) -> Result<(), Refusal> {
    fault(1, Fault::NotReached(literal.parse().unwrap()))
}

#[test]
fn each_rule_proves_an_x_wing_and_needs_both_its_truths() {
    for rule in ["propagate", "cases", "count"] {
        let proof = |show: &str, from: &[&str]| json!([{"rule": rule, "show": [show], "from": from, "links": ["5c1", "5c4"]}]);
        let both = ["5r1", "5r4"];
        assert_eq!(check(&x_wing(), "r9c1-5", proof("r9c1-5", &both)), Ok(()));
        assert_eq!(check(&x_wing(), "r9c1-5", proof("r9c1-5", &["5r1"])), not_reached("r9c1-5"));
        assert_eq!(check(&x_wing(), "r9c2-5", proof("r9c2-5", &both)), not_reached("r9c2-5"));
    }
}

#[test]
fn a_count_must_cover_each_truth_as_often_as_it_cites_it() {
    let proof = json!([{"rule": "count", "show": ["r9c9-1"], "from": ["5r1", "5r1", "5r1"], "links": ["5c1", "5c4"]}]);
    let uncovered = Fault::Uncovered("r1c1=5".parse().unwrap());
    assert_eq!(check(&x_wing(), "r9c9-1", proof), fault(1, uncovered));
}

#[test]
fn propagation_keeps_to_the_order_of_its_premises() {
    let mut checker = x_wing();
    checker.apply(&literals("r7c2-5 r7c3-5 r7c5-5 r7c6-5 r7c7-5 r7c8-5"));
    let proof = |from| json!([{"rule": "propagate", "assume": ["r2c2=5", "r8c8=5"], "from": from}]);
    let unshown = Err(Refusal::NotShown("r2c2-5".parse().unwrap()));
    assert_eq!(check(&checker, "r2c2-5", proof(["5r1", "5r4", "5r7"])), unshown);
    let out_of_order = check(&checker, "r2c2-5", proof(["5r7", "5r4", "5r1"]));
    assert_eq!(out_of_order, fault(1, Fault::NoContradiction));
}

#[test]
fn a_lemma_is_cited_as_its_clauses_and_only_by_later_lemmas() {
    let proof = |cited: &str| {
        json!([
            {"rule": "propagate", "assume": ["r1c1-5"], "show": ["r4c1=5"], "from": ["5r1", "5r4"]},
            {"rule": "propagate", "show": ["r8c1-5", "r9c1-5"], "from": [cited]},
        ])
    };
    assert_eq!(check(&x_wing(), "r8c1-5 r9c1-5", proof("#1")), Ok(()));
    assert_eq!(check(&x_wing(), "r9c1-5", proof("#2")), fault(2, Fault::NoSuchLemma(2)));
    assert_eq!(check(&x_wing(), "r9c1-5", proof("#0")), fault(2, Fault::NoSuchLemma(0)));
}

#[test]
fn effects_must_be_news() {
    let proof = json!([{"rule": "propagate", "show": ["r1c2-5"], "from": []}]);
    let stale = Refusal::NotACandidate("r1c2-5".parse().unwrap());
    assert_eq!(check(&x_wing(), "r1c2-5", proof.clone()), Err(stale));
    assert_eq!(check(&x_wing(), "", proof), Err(Refusal::NoEffect));
}

#[test]
fn a_search_that_is_too_long_is_refused() {
    // A whole row can be filled in 9! ways.
    let pattern: Vec<_> = (1..=9)
        .flat_map(|column| (1..=9).map(move |digit| format!("r1c{column}={digit}")))
        .map(|literal| Fact::try_from(literal.parse::<Literal>().unwrap()).unwrap())
        .collect();
    let outcome = deadly::way_out(
        &pattern,
        &State::blank(Geometry::classic()),
        &mut Budget::for_position(true),
    );
    assert_eq!(outcome, Err(Fault::TooManyCases));
}

/// A lemma that so many cells of row 5 cannot share one digit fewer.
fn pigeonhole(cells: u8) -> Value {
    let lacking = |column| (cells..=9).map(move |digit| format!("r5c{column}-{digit}"));
    let assume: Vec<_> = (1..=cells).flat_map(lacking).collect();
    let from: Vec<_> = (1..=cells).map(|column| format!("r5c{column}")).collect();
    json!({"rule": "cases", "assume": assume, "from": from})
}

#[test]
fn the_largest_almost_locked_set_is_within_the_limits_and_a_whole_house_is_not() {
    let x_wing_after = |lemma| {
        let last = json!({"rule": "cases", "show": ["r9c1-5"], "from": ["5r1", "5r4"]});
        check(&x_wing(), "r9c1-5", json!([lemma, last]))
    };
    assert_eq!(x_wing_after(pigeonhole(8)), Ok(()));
    assert_eq!(x_wing_after(pigeonhole(9)), fault(1, Fault::TooManyCases));
}

#[test]
fn a_short_proof_cannot_ask_for_much_work() {
    // Each further fact to show is one more item, and the whole search over again.
    let mut lemma = pigeonhole(8);
    lemma["show"] = (1..=9).map(|digit| format!("r9c9-{digit}")).collect();
    assert_eq!(check(&x_wing(), "r9c1-5", json!([lemma])), fault(1, Fault::TooMuchWork));
}

#[test]
fn a_step_places_one_digit() {
    let checker = Checker::new(&solution_without(&[0, 80]), None, None).unwrap();
    let proof = json!([{"rule": "cases", "show": ["r1c1=1", "r9c9=2"], "from": ["r1c1", "r9c9"]}]);
    assert_eq!(check(&checker, "r1c1=1", proof.clone()), Ok(()));
    assert_eq!(check(&checker, "r1c1=1 r9c9=2", proof), Err(Refusal::SeveralPlacements));
}

fn rectangle(pattern: &str, show: &str) -> Value {
    json!([
        {"rule": "deadly", "pattern": literals(pattern)},
        {"rule": "propagate", "show": [show], "from": ["#1"]},
    ])
}

const SWAP: &str = "r1c1=1 r1c1=2 r1c2=1 r1c2=2 r4c1=1 r4c1=2 r4c2=1 r4c2=2";

#[test]
fn uniqueness_is_not_taken_on_trust() {
    let twins = Checker::new(&solution_without(&[0, 1, 27, 28]), None, None).unwrap();
    let outcome = check(&twins, "r1c1-1", rectangle(SWAP, "r1c1-1"));
    assert_eq!(outcome, fault(1, Fault::SeveralSolutions));
}

#[test]
fn a_pattern_must_lie_among_the_starting_candidates() {
    // The marks alone make this puzzle unique, so they are the starting candidates.
    let marks = format!(".{}", &"123456789".repeat(81)[1..]);
    let marked = Checker::new(&solution_without(&[0, 1, 27, 28]), None, Some(&marks)).unwrap();
    let foreign = Fault::NotAStartingCandidate("r1c1=1".parse().unwrap());
    assert_eq!(check(&marked, "r1c1-2", rectangle(SWAP, "r1c1-2")), fault(1, foreign));
}

#[test]
fn a_deadly_pattern_needs_a_twin_for_every_filling() {
    let way_out = |pattern: &str| {
        let facts: Vec<_> = literals(pattern).into_iter().map(|l| l.try_into().unwrap()).collect();
        deadly::way_out(&facts, &State::blank(Geometry::classic()), &mut Budget::for_position(true))
            .map(|way| way.len())
    };
    assert_eq!(way_out(SWAP), Ok(4 * 7));
    assert_eq!(way_out(&SWAP.replace("c2", "c4")), Err(Fault::NotDeadly), "four boxes");
    assert_eq!(way_out(&format!("{SWAP} r4c2=3")), Err(Fault::NotDeadly));
    assert_eq!(way_out(""), Err(Fault::NotDeadly));
}

#[test]
fn a_position_must_be_readable_and_free_of_clashes() {
    let refusal =
        |givens: &str, marks: Option<&str>| Checker::new(givens, None, marks).unwrap_err();
    assert_eq!(refusal("12", None), Refusal::Unreadable { length: 81 });
    assert_eq!(refusal(SOLUTION, Some(&"1".repeat(729))), Refusal::Unreadable { length: 729 });
    assert_eq!(refusal(&"1".repeat(81), None), Refusal::Clash("r1c2=1".parse().unwrap()));
}

/// Mostly the first two, so that random premises have to do with each other.
fn number() -> impl Strategy<Value = u8> + Clone {
    prop_oneof![200 => 1..=2_u8, 50 => Just(4), 1 => any::<u8>()]
}

fn any_literal() -> impl Strategy<Value = Literal> + Clone {
    (number(), number(), number(), any::<bool>()).prop_map(|(row, column, digit, holds)| Literal {
        row,
        column,
        digit,
        holds,
    })
}

fn any_truth() -> impl Strategy<Value = Truth> + Clone {
    (0..4_usize, number(), number()).prop_map(|(kind, digit, number)| match kind {
        0 => Truth::Cell { row: digit, column: number },
        _ => Truth::House { digit, house: HouseName { letter: b" rcb"[kind], number } },
    })
}

fn any_lemma() -> impl Strategy<Value = Lemma> {
    use proptest::collection::vec;
    let premise = prop_oneof![
        9 => any_truth().prop_map(Premise::Truth),
        1 => (0..3_usize).prop_map(Premise::Lemma),
    ];
    let assume = prop_oneof![2 => Just(Vec::new()), 1 => vec(any_literal(), 1..3)];
    let claim = (assume, vec(any_literal(), 0..3), vec(premise, 0..8))
        .prop_map(|(assume, show, from)| Inference { assume, show, from });
    let pattern = proptest::sample::subsequence(literals(SWAP), 0..=8);
    (0..7, claim, vec(any_truth(), 0..5), pattern).prop_map(|(rule, claim, links, pattern)| {
        match rule {
            0 | 1 => Lemma::Propagate(claim),
            2 | 3 => Lemma::Cases(claim),
            4 | 5 => Lemma::Count { claim, links },
            _ => Lemma::Deadly { pattern },
        }
    })
}

#[test]
fn no_random_proof_gets_a_false_effect_accepted() {
    use proptest::collection::vec;
    let config = Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let accepted = std::cell::Cell::new(0);
    let effects = literals(&format!("{SWAP} r1c4=4 r2c1=4 r2c2=5 r4c3=4"));
    let near = vec![0, 1, 3, 9, 10, 12, 27, 28, 29, 30];
    let inputs = (proptest::sample::subsequence(near, 7..=10), vec(any_lemma(), 1..3));
    let outcome = proptest::test_runner::TestRunner::new(config).run(&inputs, |(empty, lemmas)| {
        let checker = Checker::new(&solution_without(&empty), None, None).unwrap();
        let is_accepted = |&effect: &Literal| {
            let mut proof = Proof { lemmas: lemmas.clone() };
            if let Some(
                Lemma::Propagate(claim) | Lemma::Cases(claim) | Lemma::Count { claim, .. },
            ) = proof.lemmas.last_mut()
            {
                claim.show = vec![effect];
            }
            checker.check(&[effect], &proof).is_ok()
        };
        for effect in effects.iter().flat_map(|&effect| [effect, !effect]).filter(is_accepted) {
            let cell = usize::from(9 * (effect.row - 1) + effect.column - 1);
            prop_assert_eq!(SOLUTION.as_bytes()[cell] - b'0' == effect.digit, effect.holds);
            accepted.set(accepted.get() + 1);
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(accepted.get() > 100, "only {} proofs were accepted", accepted.get());
}
