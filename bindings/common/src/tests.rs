//! Inputs and options, as the packages hand them over.

use serde_json::{Value, json};

use super::*;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn call(name: &str, input: Value, options: Value) -> Result<Value, Error> {
    let mut command = Command::new(name, &options.to_string(), Stop::default())?;
    Ok(serde_json::from_str(&command.run(&input.to_string(), 1)?).unwrap())
}

#[test]
fn text_numbers_and_rows_are_the_same_puzzle() {
    let numbers: Vec<_> = PUZZLE.chars().map(|cell| cell.to_digit(10).unwrap_or(0)).collect();
    let rows: Vec<_> = numbers.chunks(9).collect();
    for input in [json!(PUZZLE), json!(numbers), json!(rows)] {
        assert_eq!(call("solve", input, Value::Null).unwrap()["puzzle"], PUZZLE);
    }
}

#[test]
fn unreadable_input_is_an_error_and_a_clash_is_a_status() {
    assert!(matches!(call("grade", json!("123"), json!({})), Err(Error::Input(_))));
    let clash = json!(PUZZLE.replacen("53", "55", 1));
    assert_eq!(call("grade", clash, json!({})).unwrap()["status"], "no-solution");
}

#[test]
fn a_wrong_option_is_named() {
    let complaint = |options| call("explain", json!(PUZZLE), options).unwrap_err().to_string();
    assert!(complaint(json!({"shrot": true})).starts_with("\"shrot\" is not an option"));
    assert!(complaint(json!({"only": ["q-wing"]})).starts_with("only: "));
    assert!(complaint(json!({"timeout": -1})).starts_with("timeout: "));
}

#[test]
fn lists_of_techniques_mean_what_they_do_in_the_program() {
    let grade = |options| call("grade", json!(PUZZLE), options);
    assert_eq!(grade(json!({"only": []})), grade(json!({})));
    assert!(grade(json!({"only": "skyscraper", "profile": "se"})).is_err());
    let misspelt = grade(json!({"only": "skyscrapper"})).unwrap_err().to_string();
    assert!(misspelt.ends_with("did you mean skyscraper?"), "{misspelt}");
}

#[test]
fn a_format_has_all_its_names() {
    let link =
        |to| call("convert", json!(PUZZLE), json!({"to": to, "input_format": "sdk"})).unwrap();
    assert_eq!(link("coach"), link("sudoku-coach"));
}

#[test]
fn a_picture_ignores_no_option_and_says_why_it_lacks_a_step() {
    let svg = |options| call("svg", json!(PUZZLE), options).map_err(|error| error.to_string());
    assert!(svg(json!({"short": true})).is_err());
    assert!(svg(json!({"step": 1, "solution": true})).is_err());
    assert_eq!(svg(json!({"step": 60})).unwrap_err(), "step: the puzzle is solved after step 51");
    assert!(svg(json!({"step": 1, "only": "full-house"})).unwrap_err().contains("ran out"));

    let mistaken = json!(format!(":0000:x:53+1{}::::", &PUZZLE[3..]));
    let solution = json!({"solution": true});
    assert_eq!(call("svg", mistaken, solution.clone()).ok(), svg(solution).ok());
}

#[test]
fn a_hint_is_verified_under_either_spelling_of_an_option() {
    let hint = call("hint", json!(PUZZLE), json!({"fields": ["+board"]})).unwrap();
    for options in [json!({"fromGivens": true}), json!({"from_givens": true})] {
        assert_eq!(call("verify", hint.clone(), options).unwrap()["start"], "givens");
    }
}

#[test]
fn a_range_is_text_or_a_pair() {
    let made = |clues: Value| {
        let options = json!({"clues": clues, "count": 2}).to_string();
        Generate::new(&options, 1, Stop::default()).unwrap().collect::<Result<Vec<_>, _>>().unwrap()
    };
    assert_eq!(made(json!("30..")), made(json!([30, null])));
    assert!(made(json!(31)).iter().all(|record| record.contains("\"clues\":31")));
}

#[test]
fn reading_gives_a_record_for_every_entry() {
    let file = format!("{PUZZLE}\n{}\n{}\n", &PUZZLE[1..], PUZZLE.replacen("53", "55", 1));
    let records: Vec<Value> = serde_json::from_str(&read(file.as_bytes(), "{}").unwrap()).unwrap();
    let statuses: Vec<_> = records.iter().map(|record| &record["status"]).collect();
    assert_eq!(statuses, ["solved", "invalid", "no-solution"]);
    assert_eq!(records[2]["faults"], json!(["r1c1", "r1c2"]));
}

#[test]
fn rules_are_added_and_what_has_no_meaning_under_them_is_refused() {
    let record = call("solve", json!(PUZZLE), json!({"rules": ["anti-king"]})).unwrap();
    assert_eq!((&record["version"], &record["status"]), (&json!(2), &json!("no-solution")));
    let record =
        call("grade", json!(PUZZLE), json!({"rules": "windoku", "profile": "se"})).unwrap();
    assert_eq!(record["status"], "invalid");
    assert!(call("convert", json!(PUZZLE), json!({"rules": "diagonals", "to": "hodoku"})).is_err());
    assert!(matches!(
        call("solve", json!(PUZZLE), json!({"rules": "killer"})),
        Err(Error::Option(_))
    ));
}
