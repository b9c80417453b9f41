//! Pairs that fail in each of the three ways, and those that only nearly do.

use super::*;
use crate::technique::exotic::tests::GOLDEN_NUGGET;
use crate::testing::{effects, position, steps, trimmed_steps, written};

const FATA_MORGANA: &str = INCOMPATIBLE_PAIR.example;
/// Its pairs fail without any rectangle.
const PLAIN: &str =
    "5..1........58..2.27.9.6..3...6....7.5...9.3.3......4.4....129..2......4...8..7..";

/// The lines that open the cases of a step.
fn openings(step: &crate::Step) -> Vec<String> {
    step.cases().filter(|line| line.starts_with("If")).collect()
}

#[test]
fn a_digit_with_no_partner_leaves_the_base_and_the_targets() {
    let [step] = &steps(&INCOMPATIBLE_PAIR, &position(FATA_MORGANA))[..] else { panic!() };
    assert_eq!(written(&step.effect), "r4c2-1 r5c4-1 r5c6-1 r6c8-1");
    let rectangle = "and make a deadly rectangle with the base:";
    let expected = [
        "If r4c2 is 1 and r6c8 is 3, then r9c5 is both 1 and 3:".to_owned(),
        format!("If r4c2 is 1 and r6c8 is 6, then 1 and 6 fill r3c4 and r3c6, {rectangle}"),
        format!("If r4c2 is 3 and r6c8 is 1, then 1 and 3 fill r7c4 and r7c6, {rectangle}"),
        "If r4c2 is 6 and r6c8 is 1, then r1c5 is both 1 and 6:".to_owned(),
    ];
    assert_eq!(openings(step), expected);
}

#[test]
fn a_digit_stays_where_one_partner_is_left_to_it() {
    // 7 goes only with 1, which r2c7 cannot be.
    assert_eq!(effects(&INCOMPATIBLE_PAIR, &position(GOLDEN_NUGGET)), ["r1c7-7"]);
}

#[test]
fn a_rectangle_is_deadly_only_if_it_was_open_to_both_digits_at_the_start() {
    let struck = position(&FATA_MORGANA.replace("::::", ":136:::"));
    assert_eq!(effects(&INCOMPATIBLE_PAIR, &struck), ["r4c2-1 r5c4-1 r5c6-1 r6c8-1"]);
    // This search takes the marks, in which r3c6 has no 1, for the start.
    let [step] = &trimmed_steps(&INCOMPATIBLE_PAIR, &struck)[..] else { panic!() };
    assert_eq!(written(&step.effect), "r6c8-1");
}

#[test]
fn pairs_that_fail_without_a_rectangle_do_not_claim_uniqueness() {
    let steps = steps(&JUNIOR_EXOCET, &position(PLAIN));
    let step = steps.iter().find(|it| written(&it.effect) == "r1c5-2 r4c6-2 r9c6-2").unwrap();
    let expected = [
        "If r4c6 is 2, then box 8 has no place left for 2:",
        "If r4c6 is 3 and r9c6 is 2, then r1c5 is both 2 and 3:",
        "If r4c6 is 4, then box 8 has no place left for 4:",
    ];
    assert_eq!(openings(step), expected);
    assert!(steps.iter().all(|step| step.reason.proof.truths().is_some()));
    assert!(effects(&INCOMPATIBLE_PAIR, &position(PLAIN)).is_empty());
}

#[test]
fn one_elimination_tells_only_its_own_pairs() {
    let trimmed = trimmed_steps(&INCOMPATIBLE_PAIR, &position(FATA_MORGANA));
    assert_eq!(trimmed.iter().map(|it| openings(it).len()).collect::<Vec<_>>(), [2, 4, 4, 2]);
}

#[test]
fn fata_morgana_needs_no_nested_net() {
    let path = crate::Settings::default().solver().explain(&position(FATA_MORGANA)).unwrap();
    assert!(path.steps.iter().any(|step| step.technique == &INCOMPATIBLE_PAIR));
    assert!(path.grade.rating() < crate::technique::NESTED_FORCING_CHAIN.rating);
}
