//! Batches: order, shards, interruption and resuming.

mod files;
mod resuming;
#[cfg(target_os = "linux")]
mod signals;

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use tempfile::TempDir;

use crate::{PROGRAM, PUZZLE, Run, SOLUTION, whydoku};

/// Puzzles that differ from their neighbours, with a damaged one early on.
fn puzzles(count: usize) -> String {
    let line = |number: usize| match number % 81 {
        _ if number == 3 => format!("{}\n", &PUZZLE[1..]),
        at => format!("{}{}\n", &SOLUTION[..at], &PUZZLE[at..]),
    };
    (0..count).map(line).collect()
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn send(child: &mut Child, text: &str) {
    child.stdin.as_mut().unwrap().write_all(text.as_bytes()).unwrap();
}

fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let patience = Instant::now() + Duration::from_secs(60);
    while !condition() {
        assert!(Instant::now() < patience, "never: {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

/// An output file in a folder of its own.
struct Out {
    folder: TempDir,
    path: String,
}

impl Out {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { path: folder.path().join("out").to_str().unwrap().into(), folder }
    }

    fn holding(content: &str) -> Self {
        let out = Self::new();
        fs::write(&out.path, content).unwrap();
        out
    }

    /// The names of all files in the folder, in order.
    fn names(&self) -> Vec<String> {
        let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
        let mut names: Vec<_> = fs::read_dir(&self.folder).unwrap().flatten().map(name).collect();
        names.sort();
        names
    }

    fn content(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    fn note(&self) -> PathBuf {
        self.folder.path().join("out.whydoku-resume")
    }

    fn resume(&self, command: &[&str], input: &str) -> Run {
        whydoku(&[command, &["--resume", "-o", &self.path]].concat(), input)
    }

    /// Starts a run whose input stalls, and waits for its records and a note.
    fn stall(&self, command: &[&str], input: &str) -> Child {
        let mut child = start(&[command, &["-o", &self.path]].concat());
        send(&mut child, input);
        let records = whydoku(command, input).stdout;
        let is_noted = |note: String| note.contains(&format!("\"length\":{},", records.len()));
        wait_until("a note", || fs::read_to_string(self.note()).is_ok_and(is_noted));
        child
    }
}

#[test]
fn the_output_does_not_depend_on_the_threads() {
    let input = puzzles(3000);
    let run = |jobs| whydoku(&["solve", "--jobs", jobs], &input).stdout;
    let alone = run("1");
    assert_eq!(alone.matches("\n\nPuzzle").count(), 2999);
    assert!(run("2") == alone && run("7") == alone);
}

#[test]
fn shards_share_out_the_records() {
    let run =
        |shard| whydoku(&["solve", "--format=json", "--shard", shard], puzzles(100)).records();
    let mut joined = ["1/3", "2/3", "3/3"].map(run).concat();
    assert_eq!(joined[1]["index"], 4);
    joined.sort_by_key(|record| record["index"].as_u64());
    assert_eq!(joined, run("1/1"));
    assert_eq!(whydoku(&["solve", "--shard", "2/2", PUZZLE], "").success(), "");
}

#[test]
fn a_slow_pipe_gets_each_answer_before_its_next_puzzle() {
    let grid: String = (0..9).map(|row| format!("{}\n", &PUZZLE[9 * row..][..9])).collect();
    for jobs in ["1", "3"] {
        let mut child = start(&["solve", "--format=line", "--jobs", jobs]);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for puzzle in [
            &format!("{PUZZLE}\n"),
            &format!("{grid}\n"),
            &format!("{{\"puzzle\": \"{PUZZLE}\"}}\r"),
        ] {
            send(&mut child, puzzle);
            assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn finished_records_do_not_wait_for_an_endless_one() {
    for jobs in ["1", "2"] {
        let mut child = start(&["solve", "--format=line", "--count=99999999999999", "-j", jobs]);
        send(&mut child, &format!("{PUZZLE}\n{PUZZLE}\n{}\n", ".".repeat(81)));
        let answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let answers: Vec<_> = answers.take(2).map(Result::unwrap).collect();
        child.kill().and_then(|()| child.wait()).unwrap();
        assert_eq!(answers, ["1", "1"]);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start(&["solve"]);
    drop(child.stdout.take());
    send(&mut child, &puzzles(3));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    assert!(whydoku(&["solve", "-o", "/dev/full"], puzzles(3)).trouble().contains("cannot write"));
}

#[test]
fn large_outputs_of_single_items_keep_their_order() {
    // A long label makes the 5 MB of each puzzle quick to write.
    let input = format!("{PUZZLE} {}\n", "label".repeat(40)).repeat(2);
    let command = ["transform", "--shuffle", "--count=18000", "--seed=1", "--jobs"];
    let run = |jobs| whydoku(&[&command[..], &[jobs]].concat(), &input).success();
    let alone = run("1");
    assert!(alone.len() > 9 << 20 && alone.lines().count() == 36_000);
    assert!(run("2") == alone);
}

#[test]
#[cfg(target_os = "linux")]
fn the_large_output_of_one_item_is_not_held_until_its_end() {
    for jobs in ["1", "2"] {
        let command = ["transform", "--shuffle", "--count=1000000", "-j", jobs];
        let mut child = start(&command);
        send(&mut child, &format!("{PUZZLE} {}\n", "label".repeat(40)).repeat(2));
        BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
        let status = fs::read_to_string(format!("/proc/{}/status", child.id()));
        child.kill().and_then(|()| child.wait()).unwrap();
        let status = status.unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        let kilobytes: u32 = peak.trim_end_matches("kB").trim().parse().unwrap();
        assert!(kilobytes < 64 << 10, "{peak} for an output of 280 MB a puzzle");
    }
}

#[test]
fn a_page_refuses_too_many_puzzles_but_takes_a_shard_of_them() {
    let (out, input) = (Out::holding("keep"), format!("{PUZZLE}\n").repeat(1001));
    let command = ["explain", "--format=html", "-o", &out.path];
    assert!(whydoku(&command, &input).trouble().contains("at most 1000 puzzles"));
    assert_eq!(out.content(), "keep");
    whydoku(&[&command[..], &["--shard=1/1000"]].concat(), &input).success();
    assert!(out.content().contains("Puzzle 1001"));
}

#[test]
fn completion_offers_techniques_and_families() {
    let script = whydoku(&["completions", "bash"], "").success();
    for option in ["--only)", "--without)", "--with)"] {
        let offer = script.split(option).nth(1).unwrap().lines().nth(1).unwrap();
        assert!(offer.contains(" x-wing ") && offer.contains(" singles "), "{option} {offer}");
    }
    whydoku(&["steps", "--only", "Naked Single", PUZZLE], "").success();
}

/// What `mandoc -Tlint` asks for, so that the test needs no mandoc.
#[test]
fn the_manual_pages_are_tidy_roff() {
    let out = Out::new();
    whydoku(&["man", "--dir", out.folder.path().to_str().unwrap()], "").success();
    assert!(out.names().contains(&"whydoku-grade.1".into()));
    for name in out.names() {
        let page = fs::read_to_string(out.folder.path().join(&name)).unwrap();
        let title = name.trim_end_matches(".1").to_uppercase();
        assert!(page.contains(&format!(".TH {title} 1 20")) && !page.contains(".br\n\n"), "{name}");
        for line in page.lines() {
            let is_text = !line.starts_with(['.', '\\', ' ']);
            assert!(line == line.trim_end() && !(is_text && line.len() > 80), "{name}: {line}");
        }
    }
}
