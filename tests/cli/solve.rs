//! Solving, and the command line as a whole.

use serde_json::json;

use crate::{PUZZLE, SOLUTION, records, whydoku};

/// The solution without a rectangle of 1s and 3s, which can go back either way round.
fn two_ways() -> String {
    let is_gone = |at| [32, 35, 41, 44].contains(&at);
    SOLUTION.char_indices().map(|(at, digit)| if is_gone(at) { '.' } else { digit }).collect()
}

fn one_of_each() -> String {
    format!("{PUZZLE}\n{}\n55{}\n{}\n", two_ways(), &PUZZLE[2..], &PUZZLE[1..])
}

#[test]
fn a_solution_comes_in_every_format() {
    let solve = |format| whydoku(&["solve", PUZZLE, "--format", format], "").success();
    assert_eq!(solve("line"), format!("{SOLUTION}\n"));
    assert!(solve("text").contains("| 5 3 4 | 6 7 8 | 9 1 2 |"));
    let header = "index,id,label,puzzle,status,message,solution";
    assert_eq!(solve("csv"), format!("{header}\n1,,,{PUZZLE},solved,,{SOLUTION}\n"));
    let record = json!({"version": 1, "index": 1, "puzzle": PUZZLE, "status": "solved", "solution": SOLUTION});
    assert_eq!(records(&["solve"], PUZZLE), [record]);
}

#[test]
fn a_bad_puzzle_gets_a_status_and_the_rest_go_on() {
    let run = whydoku(&["solve", "--format", "line"], one_of_each());
    assert_eq!(run.stdout, format!("{SOLUTION}\nmultiple\nno-solution\ninvalid\n"));
    assert_eq!(run.code, Some(1));
    let records = records(&["solve"], one_of_each());
    assert_eq!(records[3]["message"], "<stdin>:4: 80 characters, where a puzzle has 81");
    assert_eq!(records[3].get("puzzle"), None);
}

#[test]
fn solutions_are_counted_up_to_the_limit() {
    let counts = whydoku(&["solve", "--count", "--format", "line"], one_of_each()).stdout;
    assert_eq!(counts, "1\n2\n0\ninvalid\n");
    let record = &records(&["solve", "--count=50"], ".".repeat(81))[0];
    assert_eq!((&record["count"], &record["count_is_exact"]), (&json!(50), &json!(false)));
}

#[test]
fn an_input_alone_is_explained() {
    let explained = whydoku(&["explain", PUZZLE], "").success();
    assert_eq!(whydoku(&[PUZZLE], "").success(), explained);
    assert_eq!(whydoku(&[], PUZZLE).success(), explained);
}

#[test]
fn a_puzzle_may_start_with_a_dash() {
    let puzzle = format!("--{}", &SOLUTION[2..]);
    assert_eq!(whydoku(&["solve", &puzzle, "--format", "line"], "").success().trim(), SOLUTION);
}

#[test]
fn wrong_usage_is_explained() {
    assert!(whydoku(&["sovle", PUZZLE], "").trouble().contains("'solve'"));
    assert!(whydoku(&["puzzles.txt"], "").trouble().contains("neither a file nor a puzzle"));
    assert!(whydoku(&["solve", "--shard", "3/2"], "").trouble().contains("from 1 to N"));
    assert!(whydoku(&["solve", "--resume"], "").trouble().contains("--output"));
}

#[test]
fn completions_and_manual_pages_know_the_options() {
    assert!(whydoku(&["completions", "bash"], "").success().contains("--input-format"));
    assert!(whydoku(&["man"], "").success().contains("whydoku\\-solve(1)"));
    assert!(whydoku(&["man", "solve"], "").success().contains("\\-\\-count"));
    let folder = tempfile::tempdir().unwrap();
    whydoku(&["man", "--dir", folder.path().to_str().unwrap()], "").success();
    assert!(folder.path().join("whydoku-grade.1").exists());
}

#[test]
fn counting_stops_when_the_time_runs_out() {
    let count =
        |time, puzzle| records(&["solve", "--count=5000", "--timeout", time], puzzle).remove(0);
    let (cut, whole) = (count("0", ".".repeat(81)), count("1000", ".".repeat(81)));
    assert_eq!((&cut["status"], &cut["count_is_exact"]), (&json!("timeout"), &json!(false)));
    assert_eq!((&whole["status"], &whole["count"]), (&json!("multiple"), &json!(5000)));
    assert_eq!(count("0", two_ways())["count"], 2);
}

#[test]
fn every_command_that_answers_takes_the_shared_options() {
    let clash = format!("55{}", &PUZZLE[2..]);
    for command in ["solve", "grade", "explain", "hint", "steps"] {
        let run = |color, puzzle| {
            whydoku(&[command, "--notation=a1", "--timeout=1000", "--color", color], puzzle).stdout
        };
        assert!(run("never", &*clash).contains("A1 and A2 are both 5"), "{command}");
        assert!(run("always", PUZZLE).contains('\u{1b}'), "{command}");
        assert!(!run("never", PUZZLE).contains('\u{1b}'), "{command}");
    }
}

#[test]
fn the_name_of_the_output_chooses_a_format_unless_one_is_given() {
    let folder = tempfile::tempdir().unwrap();
    for (command, name, start) in [
        (&["grade"][..], "a.CSV", "index,"),
        (&["explain"], "a.jsonl", "{\"version\""),
        (&["explain"], "a.html", "<!doctype"),
        (&["grade", "--input-format", "sdm"], "a.txt", "Puzzle 1"),
        (&["grade", "--format", "text"], "a.csv", "Puzzle 1"),
        (&["grade", "--puzzles-only"], "a.csv", PUZZLE),
    ] {
        let path = folder.path().join(name);
        whydoku(&[command, &["-o", path.to_str().unwrap()]].concat(), PUZZLE).success();
        assert!(std::fs::read_to_string(path).unwrap().starts_with(start), "{command:?} {name}");
    }
}

#[test]
fn a_puzzle_may_be_typed_in_groups_without_quotes() {
    for size in [1, 3, 9, 27] {
        let groups = (0..81).step_by(size).map(|at| &PUZZLE[at..at + size]);
        let arguments: Vec<_> = ["solve", "--format=line"].into_iter().chain(groups).collect();
        assert_eq!(whydoku(&arguments, "").success().trim(), SOLUTION);
    }
    let rows = (0..72).step_by(9).map(|at| &PUZZLE[at..at + 9]);
    let short = whydoku(&["solve"].into_iter().chain(rows).collect::<Vec<_>>(), "").stdout;
    assert!(short.contains("72 cells") && !short.contains("Puzzle 2"), "{short}");
}
