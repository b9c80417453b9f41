//! Pictures as input. `src/photo/tests` has the harder ones.

use std::fs;

use super::{PUZZLE, SOLUTION, records, whydoku};

/// The file of a drawing of a position, under a name that does not say what it is.
fn drawn(position: &str, folder: &tempfile::TempDir) -> String {
    let path = folder.path().join("screenshot").to_str().unwrap().to_owned();
    whydoku(&["render", "--to", "png", position, "-o", &path], "").success();
    path
}

#[test]
fn a_hint_shows_what_was_read_and_names_the_players_mistake() {
    let (folder, played) = (tempfile::tempdir().unwrap(), PUZZLE.replacen('.', "+1", 1));
    let text = whydoku(&["hint", &drawn(&played, &folder)], "").stdout;
    assert!(text.contains(" 5   3  +1  |"), "{text}");
    let (reading, hint) = text.split_once("\n\n").unwrap();
    let line = reading.lines().last().unwrap().trim();
    assert_eq!(hint, whydoku(&["hint", line], "").stdout);
    assert!(hint.contains("r1c3"), "{hint}");
}

#[test]
fn doubts_are_in_the_record_and_on_standard_error() {
    let folder = tempfile::tempdir().unwrap();
    let clashing = drawn(&PUZZLE.replacen('3', "5", 1), &folder);
    let run = whydoku(&["convert", "--to", "json", &clashing], "");
    let doubtful = run.records()[0]["doubtful"].to_string();
    assert!(doubtful.starts_with(r#"["r1c1","r1c2""#), "{doubtful}");
    assert!(run.stderr.contains(" 5?  5? "), "{run:?}");
}

#[test]
fn a_damaged_picture_is_a_record_and_the_batch_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let picture = drawn(PUZZLE, &folder);
    let found = records(&["solve", "-", &picture], &fs::read(&picture).unwrap()[..200]);
    let message = found[0]["message"].as_str().unwrap();
    assert!(message.starts_with("<stdin>: the picture is damaged"), "{message}");
    assert_eq!(found[1]["solution"], SOLUTION);
    assert_eq!(found[1].get("doubtful"), None);
}

#[test]
fn heic_is_refused_with_advice() {
    let complaint = whydoku(&["solve"], b"\0\0\0\x18ftypheic\0\0\0\0mif1heic").trouble();
    assert!(complaint.contains("HEIC") && complaint.contains("JPEG"), "{complaint}");
}
