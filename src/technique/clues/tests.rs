//! Hits and near misses, on grids that hold one pattern and nothing else.

use super::catalogue::*;
use crate::board::Position;
use crate::step::Technique;
use crate::technique::pairs::{marked_cell, partner};
use crate::technique::regions::{crossover, peer_subset};
use crate::testing::{effects, position, sketch};

/// The `rules`, in the text form, on a [`sketch`].
fn under(rules: &str, words: &str) -> Position {
    sketch(words).under(position(&format!("variant 9x9; {rules}")).rules().clone()).unwrap()
}

/// The technique has `effect` on the sketch `hit`, and not on `miss`.
#[track_caller]
fn assert_hit(technique: &'static Technique, rules: &str, [hit, miss]: [&str; 2], effect: &str) {
    let has = |words| {
        let found = effects(technique, &under(rules, words));
        found.iter().any(|step| effect.split(' ').all(|fact| step.contains(fact)))
    };
    assert_eq!(
        [has(hit), has(miss)],
        [true, false],
        "{:?}",
        effects(technique, &under(rules, hit))
    );
}

const BOX_ONE: &str = "cage 11 r1c1 r1c2 r1c3; cage 12 r2c1 r2c2 r2c3; cage 15 r3c1 r3c2";

#[test]
fn a_cage_s_own_cells() {
    assert_hit(&LAST_CELL, "cage 9 r1c1 r1c2", ["r1c1=2", "r1c1:23"], "r1c2=7");
    assert_hit(&COMBINATIONS, "cage 8 r1c1 r1c2", ["r1c5=1", "r2c5=1"], "r1c1-7 r1c2-4");
    assert_hit(&HARD_COMBINATIONS, "cage 10 r1c1 r1c2", ["r1c1:17", "r1c1:137"], "r1c2-7");
    assert_hit(
        &MIN_MAX,
        "cage 14 r1c1 r1c2 r1c3",
        ["r1c1:456 r1c2:456", "r1c1:456 r1c2:356"],
        "r1c3-6",
    );
}

#[test]
fn a_digit_that_a_cage_needs() {
    let eight = "cage 8 r1c1 r1c2 r2c2";
    assert_hit(&CAGE_HIDDEN_SINGLE, eight, ["r1c1:2345 r1c2:2345", "r1c1:2345"], "r2c2=1");
    assert_hit(&CAGE_OVERLAP, eight, ["r2c2:2345", ""], "r1c9-1");
    assert_hit(&COMMON_PEER, "cage 8 r3c3 r3c4 r4c4", ["r3c4:2345", ""], "r4c3-1");
}

#[test]
fn the_rule_of_45() {
    assert_eq!(effects(&INNIE, &under(BOX_ONE, "")), ["r3c3=7"]);
    assert_eq!(effects(&OUTIE, &under(&format!("{BOX_ONE}; cage 10 r3c3 r3c4"), "")), ["r3c4=3"]);
    assert!(effects(&INNIE, &under("cage 11 r1c1 r1c2 r1c3; cage 15 r3c1 r3c2", "")).is_empty());
    let seven_cells = "cage 28 r1c1 r1c2 r1c3 r2c1 r2c2 r2c3 r3c1";
    assert_hit(&INNIES_OUTIES, seven_cells, ["", "r3c2:89"], "r3c2-7");
    let split = format!("{seven_cells}; cage 24 r3c2 r3c3 r3c4 r3c5");
    assert_hit(&CAGE_SPLITTING, &split, ["", "r3c4:123456"], "r3c4-7");
    let beyond = "cage 30 r1c1 r1c2 r1c3 r2c1 r2c2 r2c3; cage 9 r3c1 r3c2 r4c2";
    assert_hit(&DIFFERENCE, beyond, ["", "r3c3:789"], "r3c3-6");
    let cross = "cage 36 r1c3 r1c4 r1c5 r1c6 r1c7 r1c8 r1c9; cage 9 r1c2 r2c1; \
                 cage 35 r3c1 r4c1 r5c1 r6c1 r7c1 r8c1 r9c1";
    assert_hit(&HOUSE_OVERLAP, cross, ["", "r1c1=5"], "r1c1=5");
}

#[test]
fn an_arrow_takes_part_in_the_rule_of_45() {
    let rules = "cage 30 r1c1 r1c2 r1c3 r2c1 r2c2 r2c3; arrow r4c1 = r3c1 r3c2";
    assert_hit(&DIFFERENCE, rules, ["", "r3c3:6789"], "r3c3-5");
}

#[test]
fn combinations_that_the_surroundings_rule_out() {
    let nine = "cage 9 r1c1 r1c2";
    assert_hit(&MANDATORY_INCLUSION, nine, ["2r1:c12", "2r1:c123"], "r1c1-1");
    assert_hit(&BLOCKED, nine, ["r1c9:18", "r1c9:128"], "r1c1-1");
    assert_hit(&BLOCKED, "cage 8 r1c1 r1c2; cage 5 r1c4 r1c5", ["r1c4:14", ""], "r1c1-7");
    assert_hit(&HIDDEN_KILLER_PAIR, nine, ["1r1:c125 2r1:c125", "1r1:c125 2r1:c126"], "r1c1-3");
    assert_hit(&KILLER_PAIR, "cage 5 r1c1 r1c2", ["r1c5:12", "r1c5:125"], "r1c9-1 r1c9-2");
    let two = "cage 7 r1c1 r1c2; cage 7 r1c4 r1c5";
    assert_hit(&KILLER_TRIPLE, two, ["r1c7:123", "r1c7:1237"], "r1c9-1 r1c9-3");
}

#[test]
fn lines_and_outside_clues() {
    assert_hit(&ARROW, "arrow r1c1 = r1c2 r1c3 r1c4", ["", "r1c1:6789"], "r1c1-5");
    assert!(!effects(&ARROW, &under("arrow r3c2 = r3c3 r4c4", "")).concat().contains("r3c2-2"));
    assert_hit(&LITTLE_KILLER, "little-killer 5 r1c2 r2c1", ["r1c2:12", "r1c2:123"], "r2c1-2");
    assert_hit(&RENBAN, "renban r1c1 r1c2 r1c3", ["r1c1=2", "r1c1=3"], "r1c2-5");
    assert_hit(
        &QUADRUPLE,
        "quadruple 12 r1c1 r1c2 r2c1 r2c2",
        ["r2c1=5 r2c2=6", "r2c1=5"],
        "r1c1-3",
    );
    assert_hit(
        &BETWEEN_LINE,
        "between-line r1c1 r1c2 r1c3",
        ["r1c1:34 r1c3:78", "r1c1:24 r1c3:78"],
        "r1c2-3",
    );
    assert_hit(&EQUAL_SUMS, "region-sum-line r1c2 r1c3 r1c4", ["r1c2:345", "r1c2:245"], "r1c4-3");
    assert_hit(&SANDWICH, "sandwich 2 r1", ["r1c1=1", "r1c4=1"], "r1c2-3");
}

#[test]
fn dots_signs_and_short_lines() {
    let [white, black, xv, unmarked, greater, thermometer, whisper, equal] = partner::TECHNIQUES;
    assert_hit(&marked_cell::MARKED_CELL, "odd r1c1", ["", "r1c1:13"], "r1c1-2");
    assert_hit(white, "white-dot r1c1 r1c2", ["r1c1:25", "r1c1:26"], "r1c2-7");
    assert_hit(black, "black-dot r1c1 r1c2", ["r1c1:34", "r1c1:24"], "r1c2-1");
    assert_hit(xv, "x r1c1 r1c2", ["r1c1:12", "r1c1:13"], "r1c2-7");
    assert_hit(unmarked, "non-consecutive", ["r5c5:46", "r5c5:47"], "r5c6-5");
    assert_hit(greater, "greater-than r1c1 r1c2", ["r1c2:56", "r1c2:46"], "r1c1-5");
    assert_hit(thermometer, "thermometer r1c1 r1c2 r1c3", ["r1c1:34", "r1c1:24"], "r1c3-4");
    assert_hit(whisper, "whisper r1c1 r1c2", ["r1c1:34", "r1c1:24"], "r1c2-7");
    assert_hit(equal, "palindrome r3c3 r3c4 r4c4", ["r3c3:12", "r3c3:13"], "r4c4-3");
    let run = "white-dot r1c1 r1c2, r1c2 r1c3";
    assert_hit(&DOT_CHAIN, run, ["r1c1:24 r1c3:24", "r1c1:24 r1c3:246"], "r1c2-5");
}

#[test]
fn new_peers() {
    assert_hit(&crossover::CROSSOVER, "anti-knight", ["5r1:c15", "5r1:c16"], "r2c3-5");
    assert_hit(
        &peer_subset::PEER_SUBSET,
        "anti-king",
        ["r3c3:12 r4c4:12", "r3c3:12 r4c4:13"],
        "r3c4-1",
    );
}
