//! No command drops a puzzle's rules in silence.

use whydoku::Position;
use whydoku::text::Wording;

use crate::{PUZZLE, records, whydoku};

/// It has several solutions without its diagonals.
const DIAGONAL: &str = "variant 4x4; givens 123./3.../..../....; diagonals";
const BARE: &str = "variant 4x4; givens 123./3.../..../....";

#[test]
fn the_option_gives_what_the_stated_rule_does() {
    assert_eq!(records(&["solve", BARE], "")[0]["status"], "multiple");
    for command in ["solve", "grade", "explain", "steps", "hint", "transform"] {
        let stated = records(&[command, DIAGONAL], "");
        assert_eq!(records(&[command, "--rules", "diagonals", BARE], ""), stated, "{command}");
        assert_eq!(stated[0]["rules"].as_array().unwrap().len(), 2, "{command}");
    }
    let run = whydoku(&["solve", "--rules=windoku", BARE, PUZZLE], "");
    assert!(run.stdout.contains("needs a 9×9 grid") && run.stdout.contains("Puzzle 2"), "{run:?}");
}

#[test]
fn text_says_which_rules_were_used() {
    let kind = Wording::default().kind(DIAGONAL.parse::<Position>().unwrap().rules());
    for command in ["solve", "grade", "explain", "steps", "hint"] {
        let text = whydoku(&[command, "--rules=diagonals", BARE], "").success();
        assert!(text.contains(&kind) || text.contains("diagonal"), "{text}");
    }
}

#[test]
fn a_table_or_a_line_of_puzzles_keeps_their_rules() {
    let solution = &records(&["solve", DIAGONAL], "")[0]["solution"];
    for command in [
        "solve --format=csv",
        "grade --format=csv",
        "grade --puzzles-only",
        "convert --to=csv",
        "transform",
        "transform --format=line",
    ] {
        let written = whydoku(&command.split(' ').collect::<Vec<_>>(), DIAGONAL).success();
        assert_eq!(&records(&["solve"], &written)[0]["solution"], solution, "{written}");
    }
}

#[test]
fn what_has_no_meaning_under_rules_is_refused_and_the_batch_goes_on() {
    for (command, reason) in [
        ("grade --profile=se", "Sudoku Explainer"),
        ("explain --profile=se", "Sudoku Explainer"),
        ("grade --canonical", "canonical form"),
        ("transform --shuffle", "keep the rules only"),
        ("transform --swap-rows=1,2", "diagonal rule"),
    ] {
        let command: Vec<_> = command.split(' ').chain([DIAGONAL, PUZZLE]).collect();
        let [refused, done] = &records(&command, "")[..] else { panic!("{command:?}") };
        assert!(refused["message"].as_str().unwrap().contains(reason), "{refused}");
        assert!(refused["status"] == "invalid" && done.get("message").is_none());
    }
}

#[test]
fn puzzles_with_the_same_givens_and_other_rules_are_no_repeats() {
    let kept = whydoku(&["transform", "--dedupe", DIAGONAL, BARE, DIAGONAL], "").success();
    assert_eq!(kept.lines().count(), 2);
}
