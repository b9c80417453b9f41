//! Tests of the program as its users run it.

#![cfg(feature = "cli")]

mod batches;
mod drafts;
mod hints;
mod input;
mod instructions;
mod making;
mod manual;
mod photos;
mod pictures;
mod reasoning;
mod rules;
mod solve;
mod stored;

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

use serde_json::Value;

/// A puzzle that singles solve.
const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

const PROGRAM: &str = env!("CARGO_BIN_EXE_whydoku");

/// What a run of the program left.
#[derive(Debug)]
struct Run {
    code: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Run {
    /// The output of a run that must have succeeded.
    #[track_caller]
    fn success(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    /// The complaint of a run that must have ended with exit status 2.
    #[track_caller]
    fn trouble(self) -> String {
        assert_eq!(self.code, Some(2), "{self:?}");
        self.stderr
    }

    /// The output as JSON Lines.
    #[track_caller]
    fn records(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// Runs the program with `input` on its standard input.
fn whydoku(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = thread::scope(|scope| {
        // The program need not read all of it.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
}

/// The records of a run with `--format json`.
#[track_caller]
fn records(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<Value> {
    whydoku(&[arguments, &["--format", "json"]].concat(), input).records()
}
