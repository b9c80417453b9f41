//! Records read back as they were written, and hold the fields that were asked for.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::*;
use crate::engine::{Lesson, Solver};
use crate::format::Entry;
use crate::technique::Profile;
use crate::testing::puzzle;

#[track_caller]
fn assert_reads_back<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(record: &T) {
    assert_eq!(
        &serde_json::from_str::<T>(&serde_json::to_string(record).unwrap()).unwrap(),
        record
    );
}

#[test]
fn every_record_reads_back_with_all_its_fields() {
    let (mut solver, options) =
        (Solver::new(Profile::Human), Options::default().with_fields(Fields::ALL));
    let entry = Entry::new(puzzle(1)).with_names(Some("7"), Some("Monday"));
    assert_reads_back(&count(&Default::default(), &entry, 5, options));
    assert_reads_back(&grade(&mut solver, &entry, options));
    assert_reads_back(&explain(&mut solver, &entry, options));
    assert_reads_back(&steps(&mut solver, &entry, Listing::default(), options));
    assert_reads_back(&LessonRecord::worked(Lesson::named("nishio").unwrap()[0], options));
}

#[test]
fn a_newer_version_is_refused() {
    let error = serde_json::from_str::<Head>(r#"{"version":3,"index":1,"status":"ok"}"#);
    assert!(error.unwrap_err().to_string().starts_with("version 3 is not known"));
}

#[test]
fn fields_are_added_taken_away_or_listed() {
    let keys = |fields: &str| {
        let options = Options::default().with_fields(fields.parse().unwrap());
        let step = LessonRecord::worked(Lesson::named("full-house").unwrap()[0], options).step;
        let Value::Object(step) = serde_json::to_value(step).unwrap() else { panic!() };
        step.keys().cloned().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(keys("technique, placements"), "placements technique");
    assert_eq!(
        keys("+board,-proof"),
        "board eliminations highlights name placements rating technique text"
    );
    assert!("+bored".parse::<Fields>().unwrap_err().to_string().contains("board"));
}
