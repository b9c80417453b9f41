//! What each release wrote is still read, and written alike.

use std::fs;

use serde_json::Value;

use crate::reasoning::POINTING;
use crate::{records, whydoku};

fn written_by(release: &str, name: &str) -> String {
    let root = env!("CARGO_MANIFEST_DIR");
    fs::read_to_string(format!("{root}/tests/cli/fixtures/{release}/{name}")).unwrap()
}

/// The file of this name, as each release wrote it.
fn stored(name: &str) -> [String; 3] {
    ["0.1.0", "0.2.0", "0.3.0"].map(|release| written_by(release, name))
}

#[test]
fn variants_keep_their_rules_and_their_proofs() {
    let [lines, proofs] = ["variants.txt", "variant-proofs.json"].map(|it| written_by("0.3.0", it));
    assert_eq!(whydoku(&["verify", "--format=line"], &proofs).success(), "ok\n".repeat(5));
    assert_eq!(whydoku(&["convert", "--to=line"], &lines).success(), lines);
    assert!(whydoku(&["convert", "--to=line"], &proofs).success().starts_with(&lines));
}

#[test]
fn proofs_still_verify() {
    for proofs in stored("proofs.json") {
        let verdicts = whydoku(&["verify"], proofs).success();
        assert_eq!(verdicts.lines().filter(|line| line.contains(" proved")).count(), 6);
    }
}

#[test]
fn graded_records_keep_their_fields() {
    for record in stored("graded.json") {
        let fresh = &records(&["grade", "--profile", "se"], &record)[0];
        let old: Value = serde_json::from_str(&record).unwrap();
        for (field, value) in old.as_object().unwrap() {
            assert_eq!(&fresh[field], value, "{field}");
        }
    }
}

#[test]
fn graded_tables_keep_their_columns() {
    for table in stored("graded.csv") {
        assert!(table.contains(POINTING));
        let fresh = whydoku(&["grade", "--profile", "se", "--format", "csv"], &table).success();
        assert_eq!(fresh.lines().count(), table.lines().count());
        for (fresh, old) in fresh.lines().zip(table.lines()) {
            assert!(format!("{fresh},").starts_with(&format!("{old},")), "{fresh}");
        }
    }
}
