//! `hint`, `why`, and `explain --interactive`.

use serde_json::json;

use crate::reasoning::POINTING;
use crate::{PUZZLE, SOLUTION, records, whydoku};

/// [`POINTING`] when its singles have run out.
const STUCK: &str =
    "5...68.2.....53.71..3.12.5.7..8.5.4.896247..5.451.678...7.214......892.7...3745..";

/// [`PUZZLE`] with a 2 in r1c3, where 4 belongs.
fn with_a_wrong_digit() -> String {
    format!("532{}", &PUZZLE[3..])
}

#[test]
fn no_stage_gives_away_the_next() {
    for format in ["text", "json", "csv", "line"] {
        let hint =
            |stage| whydoku(&["hint", "--format", format, "--reveal", stage, STUCK], "").success();
        let told = |stage| {
            let text = hint(stage).to_lowercase();
            [text.contains("pointing"), text.contains("box "), text.contains("r5c")]
        };
        assert_eq!(told("nudge"), [true, false, false], "{format}");
        assert_eq!(told("where"), [true, true, false], "{format}");
        assert!(told("full")[2], "{format}");
    }
}

#[test]
fn an_elimination_that_the_marks_already_show_is_skipped() {
    let hint = |position: &str| whydoku(&["hint", "--format", "line", position], "").success();
    assert_eq!(hint(STUCK), "pointing:r5c8-1 hidden-single:r5c7=1\n");
    assert_eq!(hint(&format!(":0000:x:{STUCK}:158:::")), "hidden-single:r5c7=1\n");
}

#[test]
fn mistakes_come_first() {
    let wrong = &records(&["hint", "--givens", PUZZLE, &with_a_wrong_digit()], "")[0];
    assert_eq!((&wrong["mistakes"], &wrong["steps"]), (&json!(["r1c3=2"]), &json!([])));
    let struck = format!(":0000:x:{PUZZLE}:413:::");
    assert_eq!(records(&["hint", &struck], "")[0]["mistakes"], json!(["r1c3-4"]));
    let nudge =
        |format| whydoku(&["hint", "--reveal=nudge", "--format", format, &struck], "").success();
    assert!(!nudge("text").contains('4'));
    for nudge in ["text", "json", "csv", "line"].map(nudge) {
        assert!(nudge.contains("r1c3") && !nudge.contains("r1c3-4"), "{nudge}");
    }
}

#[test]
fn without_the_givens_a_mistake_is_only_suspected() {
    let record = &records(&["hint", &with_a_wrong_digit()], "")[0];
    assert_eq!(record["status"], "no-solution");
    assert!(record["suspects"].as_array().unwrap().contains(&json!("r1c3")));
    assert!(record["message"].as_str().unwrap().contains("r1c3"));
}

#[test]
fn the_givens_of_another_puzzle_are_refused() {
    let record = &records(&["hint", "--givens", POINTING, SOLUTION], "")[0];
    assert_eq!(record["message"], "r2c8 is 4 here, but --givens has 7 there");
    let text = whydoku(&["hint", "--notation=a1", "--givens", POINTING, SOLUTION], "").stdout;
    assert!(text.contains("B8 is 4 here"), "{text}");
}

#[test]
fn a_finished_grid_needs_no_hint() {
    let text = whydoku(&["hint", "--givens", PUZZLE, SOLUTION], "").success();
    assert_eq!(text, "Puzzle 1: the grid is full, and right\n");
}

/// Its next digit needs a step that is harder than the first.
const ROUNDABOUT: &str =
    "6.8.15.3.3.5.9..6..2..3.8.545....18..865413...31....54..3...52.57..6.9.....95...3";

#[test]
fn a_nudge_names_the_hardest_step() {
    let full = &records(&["hint", ROUNDABOUT], "")[0];
    let steps = full["steps"].as_array().unwrap();
    let rating = |step: &&serde_json::Value| step["rating"].to_string();
    let hardest = steps.iter().max_by_key(rating).unwrap();
    assert_ne!(hardest, &steps[0]);
    let key = &records(&["hint", "--reveal", "nudge", ROUNDABOUT], "")[0]["key"];
    assert_eq!((&key["name"], &key["rating"]), (&hardest["name"], &hardest["rating"]));
    assert!(key.get("where").is_none() && full["key"]["where"].is_string());
    let text = whydoku(&["hint", "--reveal", "nudge", ROUNDABOUT], "").success();
    assert!(text.contains(key["name"].as_str().unwrap()) && text.contains("easier step"), "{text}");
}

#[test]
fn notes_are_suggested_before_the_player_is_blamed() {
    // r1c3 is 4, but she has noted only its 1; and so on.
    let rows = PUZZLE.as_bytes().chunks(9).map(|row| {
        row.iter().map(|&cell| format!("{} ", char::from(cell))).collect::<String>() + "\n"
    });
    let grid = rows.collect::<String>().replacen("5 3 . . 7 . . .", "5 3 {1} {2} 7 {4} 14 .", 1);
    let blamed = whydoku(&["hint"], &grid).success();
    assert!(blamed.starts_with("Puzzle 1: these marks look like notes\n"), "{blamed}");
    let record = &records(&["hint", "--marks", "notes"], &grid)[0];
    assert_eq!((&record["mistakes"], &record["puzzle"]), (&json!([]), &json!(PUZZLE)));
    assert_eq!(record["steps"].as_array().unwrap().len(), 1);
}

#[test]
fn an_emptied_cell_has_no_solution_for_any_command() {
    let position = format!(":0000:x:.23456789{}:111:::", ".".repeat(72));
    for command in [&["solve"][..], &["hint"], &["why", "r9c9"]] {
        let record = &records(&[command, &[&position]].concat(), "")[0];
        assert_eq!(record["status"], "no-solution", "{command:?}");
    }
}

#[test]
fn why_answers_each_claim_with_steps_that_verify_accepts() {
    let run = whydoku(&["why", "r5c8=1,r5c7,r1c1=5", "--format", "json", STUCK], "");
    let answers =
        run.records().into_iter().map(|it| json!([it["claim"], it["holds"], it["rating"]]));
    let expected = json!([["r5c8=1", false, 2.6], ["r5c7", null, 2.6], ["r1c1=5", true, 0.0]]);
    assert_eq!(answers.collect::<serde_json::Value>(), expected);
    assert_eq!(whydoku(&["verify", "--format", "line"], run.success()).success(), "ok\nok\nok\n");
    let line = whydoku(&["why", "r5c8-1", "--format", "line", STUCK], "").success();
    assert_eq!(line, "r5c8-1 true pointing:r5c8-1\n");
    assert!(whydoku(&["why", "r5c8=0", STUCK], "").trouble().contains("is not a claim"));
}

#[test]
fn a_hint_for_a_forum_is_the_whole_hint() {
    let post = whydoku(&["hint", "--format", "forum", STUCK], "").success();
    assert!(post.starts_with("[code]") && post.contains("1. Pointing: "), "{post}");
    let nudge = whydoku(&["hint", "--format", "forum", "--reveal", "nudge", STUCK], "");
    assert!(nudge.trouble().contains("--reveal full"));
}

#[test]
fn a_hint_and_an_answer_can_be_drawn() {
    for command in [&["hint"][..], &["why", "r5c7"]] {
        let drawn =
            |format| whydoku(&[command, &["--format", format, STUCK]].concat(), "").success();
        for (format, mark) in [("svg", "<svg"), ("html", "<html")] {
            let text = drawn(format);
            assert!(
                [mark, "Pointing", "Hidden Single"].iter().all(|it| text.contains(it)),
                "{format}"
            );
        }
        assert!(drawn("png").contains("PNG"));
    }
}

#[test]
fn stepping_through_needs_a_terminal() {
    assert!(
        whydoku(&["explain", "--interactive", PUZZLE], "").trouble().contains("needs a terminal")
    );
}

#[test]
fn the_file_of_the_givens_is_never_overwritten() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, PUZZLE).unwrap();
    let path = file.path().to_str().unwrap();
    let complaint = whydoku(&["hint", "--givens", path, "-o", path, PUZZLE], "").trouble();
    assert!(complaint.contains("must not be overwritten"), "{complaint}");
    assert_eq!(std::fs::read_to_string(&file).unwrap(), PUZZLE);
}

#[test]
fn a_lone_mark_may_be_a_digit_whose_marks_are_stale() {
    // She has written 5 in r5c5, its only candidate, and rubbed nothing out.
    let marks = whydoku(&["convert", "--to", "729", PUZZLE], "").success();
    let hint = whydoku(&["hint", "--only", "naked-single"], marks).success().replace('\n', " ");
    assert!(
        hint.contains("If you have already written 5 in r5c5, that mark is stale in"),
        "{hint}"
    );
    assert!(!whydoku(&["hint", "--only", "naked-single", PUZZLE], "").success().contains("stale"));
}

#[test]
fn a_step_under_a_harder_name_is_listed_only_without_its_easier_name() {
    let listed = |only| {
        let line = whydoku(&["steps", "--format", "line", "--only", only, STUCK], "").success();
        line.contains("simple-coloring:r3c9-8")
    };
    assert_eq!(["color-trap", "color-trap,pointing"].map(listed), [true, false]);
}

#[test]
fn a_technique_is_known_by_its_name_in_any_language() {
    let ids = |name| whydoku(&["techniques", "--format", "line", name], "").success();
    assert_eq!(ids("pez espada"), "swordfish\n");
    assert_eq!(ids("sashimi"), "sashimi-x-wing\nsashimi-swordfish\nsashimi-jellyfish\n");
}

#[test]
fn every_command_diagnoses_a_lone_puzzle_and_none_a_batch() {
    let typed = PUZZLE.replacen("8.3..1", "8.3..7", 1);
    let commands =
        [&[][..], &["solve"], &["grade"], &["steps"], &["hint"], &["why", "r1c3"], &["explain"]];
    for command in commands {
        let text = whydoku(&[command, &[&typed]].concat(), "").stdout.replace('\n', " ");
        assert!(text.contains("| 4 . . | 8 . 3 | . . 7 |"), "{command:?}: {text}");
        assert!(text.contains("compare it with its source"), "{command:?}: {text}");
        assert!(text.split_once("likeliest").unwrap().1.contains("r5c9"), "{command:?}: {text}");
    }
    let line = whydoku(&["solve", "--format=line", &typed], "");
    assert!(line.stdout == "no-solution\n" && line.stderr.contains("r5c9"), "{}", line.stderr);
    let batch = whydoku(&["solve", &typed, &typed], "");
    assert!(!(batch.stdout + &batch.stderr).contains("source"));
}

#[test]
fn why_ends_with_what_was_asked() {
    let ending = |claim| whydoku(&["why", claim, STUCK], "").success();
    assert!(ending("r5c8=1").ends_with("\nSo r5c8 is not 1.\n"));
    assert!(ending("r5c7=3").ends_with("\nr5c7 is 1, so r5c7 is not 3.\n"));
}

#[test]
fn a_file_of_attempts_is_scored_move_by_move() {
    let attempts =
        format!("{STUCK} # r5c8-1 r5c7=1\n{STUCK} # Ana: r5c7=1, r5c8=9, r1c2=7\n{STUCK}\n");
    let run = whydoku(&["why", "--in-order", "--format=line"], &attempts);
    assert_eq!(run.stdout, "r5c8-1:2.6 r5c7=1:1.5\nr5c7=1:2.6 r5c8=9:false\ninvalid\n");
    let table = format!("name,puzzle,moves\nAna,{STUCK},r5c8-1\n");
    assert_eq!(records(&["why", "--in-order"], &table)[0]["label"], "Ana: r5c8-1");
    let text = whydoku(&["why", "--in-order", "r5c7=1,r5c8=9", STUCK], "").success();
    assert!(text.starts_with("Puzzle 1: move 2 is the first false one\n"), "{text}");
    let json = whydoku(&["why", "--in-order", "--format=json", "r5c8-1,r5c7=1", STUCK], "");
    assert_eq!(json.records()[1]["move"], 2);
    assert_eq!(whydoku(&["verify", "--format=line"], json.success()).success(), "ok\nok\n");
}

#[test]
fn a_try_at_an_exercise_is_judged_without_giving_the_rest_away() {
    let made = &records(&["generate", "--exercise=x-wing", "--seed=1"], "")[0];
    let (position, answer) =
        (made["position"].as_str().unwrap(), &made["steps"][0]["eliminations"]);
    let moves: Vec<_> = answer.as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect();
    let judged = |moves: &[&str]| {
        records(&["hint", "--exercise=x-wing", "--moves", &moves.join(","), position], "").remove(0)
    };
    assert_eq!(judged(&moves)["attempt"]["verdict"], "right");
    let begun = judged(&moves[1..]);
    assert_eq!(
        (&begun["attempt"]["verdict"], &begun["attempt"]["left"]),
        (&json!("so-far"), &json!(1))
    );
    assert!(!begun.to_string().contains(moves[0]));
}

#[test]
fn the_answers_of_exercises_come_after_all_the_tasks() {
    let sheet = |format| {
        whydoku(&["generate", "--exercise=pointing", "--seed=1", "-n2", "--format", format], "")
            .success()
    };
    let text = sheet("text");
    let (tasks, answers) = text.split_once("\nAnswers\n").unwrap();
    assert_eq!([tasks, answers].map(|it| it.matches("=>").count()), [0, 2]);
    assert!(tasks.contains("Exercise 2. Look for: Pointing.") && sheet("pdf").starts_with("%PDF"));
}

#[test]
fn text_lists_an_elimination_once_unless_asked_for_more() {
    let count = |options: &[&str]| {
        let text =
            whydoku(&[&["steps", "--only", "basics", STUCK], options].concat(), "").success();
        text.matches("=> r5c8 ≠ 1\n").count()
    };
    assert!(count(&[]) == 1 && count(&["--full"]) > 1);
}
