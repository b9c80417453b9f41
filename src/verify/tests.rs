use serde_json::{Value, json};

use super::*;
use crate::check::Checker;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
const ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn single(placed: &str, from: &str) -> Value {
    json!({
        "technique": "hidden-single", "rating": 1.2, "placements": [placed],
        "proof": [{"rule": "propagate", "show": [placed], "from": [from]}],
    })
}

/// A true record of one step, with these fields added or replaced.
fn record(changes: Value) -> Value {
    let steps = [single("r1c6=8", "8b2")];
    let mut record =
        json!({"version": 1, "status": "ok", "kind": "path", "puzzle": PUZZLE, "steps": steps});
    record.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    record
}

fn verdict(changes: Value) -> Verdict {
    Verifier::new().verify(&record(changes).to_string())
}

#[track_caller]
fn assert_refused(changes: Value, why: &str) {
    let verdict = verdict(changes);
    assert!(!verdict.is_accepted() && verdict.to_string().contains(why), "{verdict}");
}

#[track_caller]
fn assert_accepted(changes: Value) {
    let verdict = verdict(changes);
    assert!(verdict.is_accepted(), "{verdict}");
}

/// Every candidate of the grid, but that `cell` has just these.
fn marks(cell: usize, left: &str) -> String {
    (0..81).map(|each| if each == cell { left } else { "123456789" }).collect()
}

#[test]
fn nothing_is_proved_from_a_position_without_exactly_one_solution() {
    let false_digit = [single("r1c3=2", "r1c3")];
    assert_refused(json!({"candidates": marks(2, ".2......."), "steps": false_digit}), "no solu");
    assert_refused(json!({"candidates": marks(2, ".........")}), "no solution");
    assert_refused(json!({"puzzle": ".".repeat(81), "steps": []}), "several solutions");
    let owned_up = json!({"candidates": marks(2, "........."), "status": "no-solution"});
    assert_refused(owned_up, "needs a position with one solution");
}

#[test]
fn the_status_and_the_solution_must_be_true() {
    for status in ["no-solution", "multiple", "invalid"] {
        assert_refused(json!({"status": status, "steps": []}), "has one solution");
    }
    assert_accepted(json!({"puzzle": ".".repeat(81), "status": "multiple", "steps": []}));
    assert_refused(json!({"status": "solved"}), "leave 50 cells empty");
    assert_refused(json!({"status": "stuck", "puzzle": SOLUTION, "steps": []}), "fill the grid");
    assert_accepted(json!({"solution": SOLUTION}));
    assert_refused(json!({"solution": "1".repeat(81)}), "not the record's solution");
}

#[test]
fn a_stated_position_is_told_from_the_givens() {
    let starts = |changes: Value| {
        let text = record(changes).to_string();
        let strict = Verifier::new().from_givens(true).verify(&text);
        let plain = Verifier::new().verify(&text);
        assert!(plain.is_accepted(), "{plain}");
        (plain.start.unwrap(), strict.is_accepted())
    };
    let idle = json!({"placed": PUZZLE, "candidates": marks(2, "12.4.....")});
    assert_eq!(starts(idle), (StartsFrom::Givens, true));
    assert_eq!(starts(json!({"candidates": marks(2, ".2.4.....")})), (StartsFrom::Stated, false));
    let answer = json!({"placed": SOLUTION, "status": "solved", "steps": []});
    assert_eq!(starts(answer), (StartsFrom::Stated, false));
}

#[test]
fn a_search_of_the_whole_grid_is_no_step() {
    let cells = (0..81).map(|cell| format!("r{}c{}", cell / 9 + 1, cell % 9 + 1));
    let proof = json!([{"rule": "cases", "show": ["r1c2=6"], "from": cells.collect::<Vec<_>>()}]);
    let steps = json!([{"placements": ["r1c2=6"], "proof": proof}]);
    assert_refused(json!({"puzzle": ESCARGOT, "steps": steps}), "a search, not a step");
}

#[test]
fn a_mistake_must_be_made_and_be_one() {
    let wrong = format!("535{}", &PUZZLE[3..]);
    let listing = |mistake| {
        let candidates = marks(3, ".2.......");
        json!({"placed": wrong, "candidates": candidates, "mistakes": [mistake], "steps": []})
    };
    assert_accepted(listing("r1c3=5"));
    assert_accepted(listing("r1c4-6"));
    let with = |field: &str, value: Value| {
        let mut record = listing("r1c3=5");
        record[field] = value;
        record
    };
    assert_accepted(with("missing_marks", json!(["r1c4"])));
    assert_refused(with("missing_marks", json!(["r1c6"])), "r1c6 is not a mistake");
    assert_refused(with("candidates", json!("xxxxxxxxx")), "729");
    assert_refused(with("placed", json!(&wrong[..9])), "`placed`");
    assert_refused(with("placed", json!(format!("635{}", &PUZZLE[3..]))), "`placed`");
    assert_refused(with("level", json!("hard")), "`level`");
    for other in ["r1c3=2", "r1c1=5", "r1c4-1", "r1c6-8"] {
        assert_refused(listing(other), "is not a mistake");
    }
}

#[test]
fn the_answer_of_why_must_follow_from_its_steps() {
    assert_accepted(json!({"claim": "r1c6=2", "holds": false, "rating": 1.2}));
    assert_accepted(json!({"claim": "r1c6", "digit": 8}));
    assert_accepted(json!({"claim": "r1c6=8", "holds": true, "digit": 8}));
    assert_accepted(json!({"claim": "r1c6-8", "holds": false, "digit": 8}));
    for answer in [
        json!({"claim": "r1c6=8", "holds": true, "digit": 2}),
        json!({"claim": "r1c6=2", "holds": true}),
        json!({"claim": "r1c3=4", "holds": true}),
        json!({"claim": "r1c6", "digit": 2}),
        json!({"claim": "r1c3"}),
        json!({"digit": 8}),
    ] {
        assert_refused(answer, "do not settle");
    }
}

#[test]
fn only_a_short_path_s_nested_chain_may_rate_above_the_grade() {
    let graded = |counted: &str, plot: Value| {
        let mut step = single("r1c6=8", "8b2");
        (step["technique"], step["rating"]) = (json!("nested-forcing-chain"), json!(11.5));
        json!({"rating": 10.5, "techniques": {counted: 9}, "steps": [step], "plot": plot})
    };
    assert_accepted(graded("nested-forcing-chain", json!({})));
    assert_refused(graded("nested-forcing-chain", Value::Null), "`techniques`");
    assert_refused(graded("aic", json!({})), "`rating`");
}

#[test]
fn each_false_field_of_a_grade_is_refused_whatever_else_is_missing() {
    let fields = [
        ("rating", json!(1.2), json!(1.0)),
        ("pearl", json!(1.2), json!(1.0)),
        ("diamond", json!(1.2), json!(1.0)),
        ("level", json!("easy"), json!("monster")),
        ("hardest", json!("hidden-single"), json!("aic")),
        ("step_count", json!(1), json!(3)),
        ("techniques", json!({"hidden-single": 1}), json!({"hidden-single": 1, "pointing": 1})),
        ("key", json!({"technique": "hidden-single", "rating": 1.2}), json!({"technique": "aic"})),
    ];
    for present in 0..1 << fields.len() {
        let kept = fields.iter().enumerate().filter(|(index, _)| present >> index & 1 == 1);
        let grade: Value = kept.map(|(_, (name, right, _))| (*name, right.clone())).collect();
        assert_accepted(grade.clone());
        for (name, _, wrong) in fields.iter().filter(|(name, ..)| grade.get(name).is_none()) {
            let mut forged = grade.clone();
            forged[name] = wrong.clone();
            assert_refused(forged, &format!("`{name}`"));
        }
    }
}

#[test]
fn a_step_without_a_rating_rates_at_least_as_its_technique_does() {
    let mut step = single("r1c6=8", "8b2");
    (step["technique"], step["rating"]) = (json!("naked-single"), Value::Null);
    assert_accepted(json!({"steps": [step], "rating": 2.3, "pearl": 2.3}));
    assert_refused(json!({"steps": [step], "rating": 1.2}), "`rating`");
    assert_refused(json!({"steps": [step], "diamond": 1.2}), "`diamond`");
}

#[test]
fn the_grade_of_a_fuller_path_agrees_with_itself_and_bounds_the_steps() {
    let short = |changes: Value| {
        let techniques = json!({"hidden-single": 1, "pointing": 1});
        let mut grade = json!({"plot": {"key_steps": [0]}, "techniques": techniques});
        grade.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
        grade
    };
    assert_accepted(short(json!({"rating": 2.6, "hardest": "pointing", "step_count": 2})));
    for (changes, field) in [
        (json!({"rating": 1.2}), "`rating`"),
        (json!({"level": "easy"}), "`level`"),
        (json!({"rating": 2.6, "pearl": 2.8}), "`pearl`"),
        (json!({"pearl": 1.2, "diamond": 1.5}), "`diamond`"),
        (json!({"step_count": 1}), "`step_count`"),
        (json!({"hardest": "aic"}), "`hardest`"),
        (json!({"plot": {"key_steps": [1]}}), "`plot`"),
    ] {
        assert_refused(short(changes), field);
    }
}

#[test]
fn a_stale_mark_must_be_ruled_out_by_a_digit() {
    assert_accepted(json!({"stale_marks": ["r1c3=5"]}));
    assert_refused(json!({"stale_marks": ["r1c3=2"]}), "`stale_marks`");
}

#[test]
fn a_record_is_refused_before_it_fills_the_memory() {
    let with_steps = |steps: String| {
        let text = record(json!({"steps": "STEPS"})).to_string().replace("\"STEPS\"", &steps);
        Verifier::new().verify(&text).to_string()
    };
    let many = format!("[{}]", vec![r#"{"proof":[]}"#; 100_001].join(","));
    assert!(with_steps(many).contains("more than 100000 steps"));
    let long = format!(r#"[{{"proof":["{}"]}}]"#, " ".repeat(4 << 20));
    assert!(with_steps(long).contains("over 4 MiB"));
}

#[test]
fn what_a_step_says_of_its_board_must_be_so() {
    let with = |field: &str, value: Value| {
        let mut step = single("r1c6=8", "8b2");
        step[field] = value;
        json!({"steps": [step]})
    };
    let board = Checker::new(PUZZLE, None, None).unwrap().candidates();
    assert!(board.starts_with("....5......3......12.4....."));
    assert_accepted(with("board", json!(board)));
    assert_refused(with("board", json!(marks(0, "....5...."))), "the board that it states");
    assert_refused(with("narrow", json!(true)), "not the only single");
}
