//! What a setter asks of a puzzle in the making.

use serde_json::json;

use crate::{PUZZLE, SOLUTION, records, whydoku};

/// Two solutions, which differ in a rectangle of 1s and 3s.
const DRAFT: &str =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";

/// [`PUZZLE`] without its first row, which has several solutions.
fn loose() -> String {
    format!("{}{}", ".".repeat(9), &PUZZLE[9..])
}

#[test]
fn a_list_says_whether_it_is_whole() {
    let [whole] = &records(&["solve", "--list=2"], DRAFT)[..] else { panic!() };
    assert_eq!(
        (&whole["solutions"][0], &whole["count_is_exact"]),
        (&json!(SOLUTION), &json!(true))
    );
    let [part] = &records(&["solve", "--list=3"], ".".repeat(81))[..] else { panic!() };
    assert_eq!((&part["count"], &part["count_is_exact"]), (&json!(3), &json!(false)));
}

#[test]
fn the_true_candidates_are_those_of_the_listed_solutions() {
    let [record] = &records(&["solve", "--list", "--candidates"], loose())[..] else { panic!() };
    let mut expected = vec!['.'; 729];
    for solution in record["solutions"].as_array().unwrap() {
        for (cell, digit) in solution.as_str().unwrap().bytes().enumerate() {
            expected[9 * cell + usize::from(digit - b'1')] = digit.into();
        }
    }
    assert_eq!((&record["status"], &record["count_is_exact"]), (&json!("multiple"), &json!(true)));
    assert_eq!(record["true_candidates"], String::from_iter(expected));
}

#[test]
fn the_steps_of_a_draft_are_proved_for_every_solution() {
    for command in ["explain", "steps", "hint"] {
        let record = whydoku(&[command, "--unfinished", "--format", "json"], loose()).success();
        let verdict = whydoku(&["verify"], &record).success();
        assert!(verdict.contains("true in every solution") && !verdict.contains(": 0 steps"));
        let unmarked = record.replace(r#""unfinished":true,"#, "");
        assert!(whydoku(&["verify"], unmarked).stdout.contains("several solutions"));
    }
}

#[test]
fn a_draft_may_not_argue_from_uniqueness() {
    let example = whydoku::techniques().find(|it| it.id() == "unique-rectangle").unwrap().example();
    let steps =
        |more: &[&str]| records(&[&["steps", "--only", "uniqueness"], more].concat(), example);
    assert_eq!(steps(&["--unfinished"])[0]["steps"], json!([]));
    let mut forged = steps(&[]).remove(0);
    forged["unfinished"] = true.into();
    assert!(whydoku(&["verify"], forged.to_string()).stdout.contains("assumes one solution"));
}

#[test]
fn an_empty_grid_is_done_with_at_once() {
    let empty = ".".repeat(81);
    for command in ["explain", "steps"] {
        let record = records(&[command, "--unfinished"], &empty).remove(0);
        assert_eq!((&record["status"], &record["steps"]), (&json!("ok"), &json!([])), "{command}");
    }
    let cut_short = records(&["solve", "--candidates", "--timeout", "0"], &empty).remove(0);
    assert_eq!(cut_short["status"], "timeout");
    assert_eq!(cut_short["undecided"].as_array().unwrap().len(), 729);
}

#[test]
fn clues_are_needed_or_graded() {
    let finishes = records(&["clues"], DRAFT).remove(0);
    assert_eq!(
        (&finishes["unfinished"], &finishes["clues"][0]["given"]),
        (&json!(true), &json!("r4c6=1"))
    );
    let rows = whydoku(&["clues", "--format", "csv"], PUZZLE).success();
    assert_eq!(rows.lines().count(), 31);
    assert!(rows.contains(",true,,,,") && rows.contains(",false,1.2,easy,"), "{rows}");
}

#[test]
fn the_checker_can_afford_the_cases_of_a_long_arrow() {
    let draft = "variant 9x9; arrow r3c1 r3c2 = r4c2 r4c3 r4c4 r4c5 r3c5 r2c5 r2c4 r1c4 r1c3";
    let path = whydoku(&["explain", "--unfinished", "--format=json", draft], "").success();
    assert!(path.contains(r#""rule":"cases""#));
    assert_eq!(whydoku(&["verify", "--format=line"], path).success(), "ok\n");
}
