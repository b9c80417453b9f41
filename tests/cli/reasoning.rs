//! `grade`, `explain`, `steps`, `verify` and `techniques`.

use serde_json::{Value, json};

use crate::{PUZZLE, SOLUTION, records, whydoku};

/// A puzzle whose one step beyond singles is its 17th: pointing, which removes 1 from r5c8.
pub const POINTING: &str =
    "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....";

/// The position of a unique rectangle, with the givens that it rests on.
fn rectangle() -> Value {
    let example = &records(&["techniques", "unique-rectangle"], "")[0]["example"];
    records(&["steps", "--only", "unique-rectangle", example.as_str().unwrap()], "").remove(0)
}

/// Why `verify` refuses the record.
#[track_caller]
fn refusal(record: &Value) -> String {
    let run = whydoku(&["verify"], record.to_string());
    assert_eq!(run.code, Some(1), "{run:?}");
    run.stdout
}

#[test]
fn grade_has_a_form_for_each_reader() {
    let grade = |format| whydoku(&["grade", "--format", format, POINTING], "").success();
    assert_eq!(grade("line"), format!("{POINTING} ED=2.6/1.2/1.2\n"));
    assert!(grade("text").starts_with("Puzzle 1: 2.6 medium (Pointing), about "));
    assert!(grade("csv").contains(",solved,,2.6,1.2,1.2,medium,pointing,57,hidden-single:"));
    let record = &records(&["grade", POINTING], "")[0];
    assert_eq!((&record["rating"], &record["techniques"]["pointing"]), (&json!(2.6), &json!(1)));
    assert!(record["effort"].is_number());
    assert!(records(&["grade", "--profile", "se", POINTING], "")[0].get("effort").is_none());
}

#[test]
fn grade_filters_by_rating_and_sums_up_a_batch() {
    let both = format!("{PUZZLE}\n{POINTING}\n");
    let kept = |options: &[&str]| whydoku(&[&["grade", "--puzzles-only"], options].concat(), &both);
    assert_eq!(kept(&["--min-rating", "2.6"]).success(), format!("{POINTING}\n"));
    assert_eq!(kept(&["--max-rating", "2.5"]).success(), format!("{PUZZLE}\n"));
    assert!(kept(&["--min-rating", "3", "--max-rating", "2"]).trouble().contains("is above"));
    let summary = whydoku(&["grade", "--min-rating", "2"], &both).stderr;
    assert!(
        summary.contains("2 puzzles: 1 solved, 1 left out") && summary.contains("medium   1 #")
    );
    assert_eq!(whydoku(&["grade", "--quiet"], &both).stderr, "");
}

#[test]
fn every_command_reports_trouble_and_goes_on() {
    let input = format!("55{}\n{}\n{POINTING}\n", &PUZZLE[2..], ".".repeat(81));
    for command in ["grade", "explain", "hint"] {
        let only = if command == "hint" { "fish" } else { "singles" };
        let run = whydoku(&[command, "--only", only, "--format", "json"], &input);
        let statuses: Vec<_> = run.records().iter().map(|it| it["status"].clone()).collect();
        assert_eq!(statuses, ["no-solution", "multiple", "stuck"], "{command}");
        assert_eq!(run.code, Some(1));
    }
    for command in ["grade", "explain", "hint", "steps"] {
        assert_eq!(records(&[command, "--timeout", "0", PUZZLE], "")[0]["status"], "timeout");
        assert!(
            whydoku(&[command, "--without", "swordfsh", PUZZLE], "")
                .trouble()
                .contains("did you mean swordfish?")
        );
    }
}

#[test]
fn explain_folds_singles_unless_asked_and_marks_narrow_places() {
    let explain =
        |options: &[&str]| whydoku(&[&["explain", POINTING], options].concat(), "").success();
    let text = explain(&[]);
    assert!(
        text.contains("  1. 16 singles  r6c3=5 ") && text.contains("r1c8=2\n 17. Pointing (2.6)")
    );
    assert!(!text.contains("Narrow"));
    assert!(explain(&["--narrow"]).contains("with one single on offer: steps 16 and 19."));
    assert_eq!(explain(&["--singles"]).matches("=> ").count(), 57);
    let a1 = explain(&["--notation", "a1", "--full", "--grids"]);
    assert!(a1.contains("=> E8 ≠ 1") && !a1.contains("r5c") && !a1.contains("row 5"));
}

#[test]
fn grids_show_the_pattern_by_signs_or_by_colour() {
    let grids = |color| whydoku(&["explain", "--grids", "--color", color, POINTING], "").success();
    let (plain, colored) = (grids("never"), grids("always"));
    assert!(plain.contains(" 3-1 ") && plain.contains("* 1 in box 9") && !plain.contains('\u{1b}'));
    assert!(colored.contains(" \u{1b}[7m\u{1b}[31m1\u{1b}[0m3 ") && !colored.contains("3-1"));
}

#[test]
fn one_page_walks_through_every_puzzle_that_has_a_path() {
    let input = format!("{PUZZLE}\n{}\n{POINTING}\n", ".".repeat(81));
    let run = whydoku(&["explain", "--format", "html"], input);
    assert_eq!(run.stdout.matches("<html").count(), 1);
    assert_eq!(run.stdout.matches(r#""steps":["#).count(), 2);
    assert!(run.code == Some(1) && run.stderr.contains("Puzzle 2: more than one solution"));
}

#[test]
fn verify_accepts_what_the_other_commands_write() {
    for command in [&["explain"][..], &["explain", "--short"], &["steps"], &["hint"]] {
        let written = records(&[command, &[POINTING]].concat(), "");
        assert!(whydoku(&["verify"], written[0].to_string()).success().contains(" proved"));
    }
    whydoku(&["verify"], rectangle().to_string()).success();
}

#[test]
fn verify_reads_records_in_any_layout() {
    let mut record = records(&["hint", PUZZLE], "").remove(0);
    record["label"] = json!("} \" ]");
    let both = json!([record, record]);
    for text in [
        format!("{record:#}\n{record:#}"),
        format!("{both}"),
        format!("{both:#}"),
        format!("\u{feff}{record}{record}"),
    ] {
        assert_eq!(whydoku(&["verify", "--format", "line"], text).success(), "ok\nok\n");
    }
    let (line, cut) = (record.to_string(), &record.to_string()[..200]);
    let run = whydoku(&["verify", "--format", "line"], format!("{cut}\n{line}\nhello\n{cut}"));
    assert_eq!(run.stdout, "invalid\nok\ninvalid\ninvalid\n");
}

#[test]
fn verify_does_not_pass_what_is_not_there() {
    for nothing in ["", "\n", "[]"] {
        assert!(whydoku(&["verify"], nothing).trouble().contains("<stdin> holds no record"));
    }
    assert!(whydoku(&["verify", "gone.json"], "").trouble().contains("cannot read gone.json"));
}

#[test]
fn the_grade_of_a_saved_game_is_never_given_to_its_givens() {
    let game = ":0000:x:+9+21+7+3+45+6...+49+6+5+32+1+536...9.+4+8..41..+9..+4+5+2+93..6+27+9.56+413..\
                +2+5+49+83+7+3.+7+62.+1+4+9498+37.+6+5+2::::";
    let grade = |format, input: &str| whydoku(&["grade", "--format", format, input], "").success();
    assert!(grade("text", game).contains("what is left of this game, 1.2 easy"));
    assert!(whydoku(&["explain", game], "").success().contains("Rating: for what is left"));
    let record = &records(&["grade", game], "")[0];
    assert_eq!((&record["graded"], &record["rating"]), (&game.into(), &1.2.into()));
    assert!(grade("csv", game).contains(&format!(",{game},solved,,1.2,")));
    let givens = &records(&["grade", record["puzzle"].as_str().unwrap()], "")[0];
    assert!(givens["rating"].as_f64() > Some(3.0) && givens.get("graded").is_none());
}

#[test]
fn a_technique_that_the_profile_lacks_is_pointed_out() {
    let grade = |only| whydoku(&["grade", "--profile", "se", "--only", only, PUZZLE], "");
    let message = "whydoku: the se profile has no skyscraper; --profile human has\n";
    assert_eq!(grade("skyscraper").trouble(), message);
    let partly = grade("singles,skyscraper");
    assert_eq!((partly.code, &*partly.stderr), (Some(0), message));
}

#[test]
fn verify_says_what_is_wrong_with_a_forged_path() {
    let path = records(&["explain", POINTING], "").remove(0);
    let forged = |pointer: &str, value: Value| {
        let mut record = path.clone();
        *record.pointer_mut(pointer).unwrap() = value;
        refusal(&record)
    };
    let steps = path["steps"].as_array().unwrap();
    for (pointer, value, why) in [
        ("/steps/16/eliminations/0", json!("r5c8-3"), "step 17 (pointing): no lemma"),
        ("/steps/16/eliminations/0", json!("r5c8=3"), "step 17 lists r5c8=3 among its elim"),
        ("/steps/16/proof/0/from", json!([]), "lemma #1: its premises do not reach r5c8-1"),
        ("/steps", json!(steps[..56]), "its steps leave 1 cell empty"),
        ("/solution", json!(SOLUTION), "which is not the record's solution"),
        ("/kind", json!("alternatives"), "its premises do not reach"),
        ("/puzzle", json!("12"), "not 81 digits"),
        ("/version", json!(2), "`version` does not agree with its `size`"),
    ] {
        assert!(forged(pointer, value.clone()).contains(why), "{}", forged(pointer, value));
    }
    assert!(refusal(&json!({"version": 7, "moves": []})).contains("has version 7"));
    assert!(refusal(&records(&["grade", PUZZLE], "")[0]).contains("no steps"));
    assert!(refusal(&json!("\u{1b}[2J")).contains("not a record"));
}

#[test]
fn verify_refuses_a_uniqueness_step_where_there_are_several_solutions() {
    let mut record = rectangle();
    record["puzzle"] = json!(".".repeat(81));
    record["placed"] = Value::Null;
    record["candidates"] = Value::Null;
    assert!(refusal(&record).contains("the puzzle has several solutions"));
}

#[test]
fn a_technique_is_found_by_id_name_or_family() {
    let ids = |name| whydoku(&["techniques", "--format", "line", name], "");
    assert_eq!(ids("X-Wing").success(), "x-wing\n");
    assert_eq!(ids("intersections").success(), "pointing\nclaiming\n");
    assert_eq!(ids("firework").success(), ids("fireworks").success());
    for (name, id) in [
        ("Y-Wing", "xy-wing"),
        ("xwing", "x-wing"),
        ("Naked Pairs", "naked-pair"),
        ("simple colouring", "simple-coloring"),
    ] {
        assert_eq!(ids(name).success().trim(), id);
    }
    let unquoted = whydoku(&["techniques", "--format=line", "WXYZ", "Wing", "type", "D"], "");
    assert_eq!(unquoted.success(), "wxyz-wing-d\n");
    let several = ["techniques", "--format=line", "x-wing", "naked", "pair,kite", "xwing"];
    assert_eq!(whydoku(&several, "").success(), "x-wing\nnaked-pair\ntwo-string-kite\n");
    assert!(ids("zzz").trouble().contains("`whydoku techniques` lists them"));
    assert!(ids("sword").trouble().contains("did you mean swordfish"));
    assert!(whydoku(&["techniques", "x-wing"], "").success().contains("- eliminated"));
}

#[test]
fn a_lesson_is_also_a_picture_and_a_record_with_its_schematic() {
    let svg = whydoku(&["techniques", "--format=svg", "xy-wing"], "").success();
    assert!(["Whichever", ">−z<", "Example: XY-Wing"].iter().all(|it| svg.contains(it)), "{svg}");
    let lesson = &records(&["techniques", "xy-wing"], "")[0];
    let pivot = json!({"cell": "r1c1", "role": "primary", "text": "xy"});
    assert_eq!(lesson["schematic"]["cells"][0], pivot);
    assert_eq!(lesson["introduction"]["name"], "Wings");
}

#[test]
fn the_catalog_and_the_schema_in_the_manual_are_current() {
    let pages =
        [("techniques.md", &["techniques", "--format=markdown"][..]), ("schema.json", &["schema"])];
    for (name, command) in pages {
        let page = format!("{}/docs/{name}", env!("CARGO_MANIFEST_DIR"));
        let current = whydoku(command, "").success();
        if std::env::var_os("UPDATE_DOCS").is_some() {
            std::fs::write(&page, &current).unwrap();
        }
        let is_current = std::fs::read_to_string(&page).unwrap() == current;
        assert!(is_current, "{name} is stale: run `UPDATE_DOCS=1 cargo test --test cli catalog`");
    }
}

#[test]
fn forums_start_where_the_basics_end() {
    let puzzle =
        ".8..24.3........8.6..1...49...24.87....7.9....12.56...86...7..3.2........9.58..6.";
    let record = &records(&["steps", "--finishing", "--only", "wings,chains", puzzle], "")[0];
    assert!(record["placed"].is_string() && record["steps"][0].is_object());

    let post = whydoku(&["explain", "--format=forum", puzzle], "").success();
    let (grid, lines) = post.split_once("[/code]\n").unwrap();
    assert!(lines.starts_with("1. ") && lines.ends_with("\nstte\n"), "{post}");
    assert!(lines.lines().count() < 5, "{post}");
    let basics =
        whydoku(&["steps", "--format=line", "--only", "singles,basics"], format!("{grid}[/code]"));
    assert_eq!(basics.success(), "ok\n");

    let options = ["steps", "--finishing", "--only", "wings,chains", "--format=forum", puzzle];
    let finishing = whydoku(&options, "").success();
    assert!(finishing.strip_prefix(grid).unwrap().lines().skip(1).all(|it| it.ends_with("; stte")));
}

#[test]
fn grade_keeps_the_puzzles_that_use_each_technique_named() {
    let kept =
        |with| whydoku(&["grade", "-q", "--puzzles-only", "--with", with, PUZZLE, POINTING], "");
    assert_eq!(kept("pointing,singles").success(), format!("{POINTING}\n"));
    assert_eq!(kept("pointing,m-wing").success(), "");
}

#[test]
fn a_language_changes_the_words_and_nothing_else() {
    let step = |language| records(&["hint", "--lang", language, PUZZLE], "")[0]["steps"][0].clone();
    for language in ["es", "ja"] {
        assert_ne!(step(language)["text"], step("en")["text"]);
        assert_eq!(step(language)["proof"], step("en")["proof"]);
    }
    assert!(whydoku(&["hint", "--lang=tlh", PUZZLE], "").trouble().contains("en, es, ja"));
}
