//! `--resume`: what it goes on from, what it does again, and what it refuses.

use std::fs;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Out, puzzles};
use crate::reasoning::POINTING;
use crate::{PUZZLE, SOLUTION, whydoku};

#[test]
fn a_killed_run_resumes_from_its_note() {
    let (out, command, input) = (Out::new(), ["solve", "--format=text"], puzzles(60));
    let mut child = out.stall(&command, &puzzles(25));
    assert!(out.resume(&command, &input).trouble().contains("still writing"));
    child.kill().and_then(|()| child.wait()).unwrap();
    let left = out.content() + "\nPuzzle 26: sol";
    fs::write(&out.path, &left).unwrap();

    assert!(out.resume(&["solve", "--format=csv"], &input).trouble().contains("--format=text"));
    assert!(out.resume(&command, &input[82..]).trouble().contains("other input"));
    assert_eq!(out.content(), left);

    // The damaged puzzle came before the kill, and still counts.
    assert_eq!(out.resume(&[&command[..], &["-j3"]].concat(), &input).code, Some(1));
    assert_eq!(out.content(), whydoku(&command, &input).stdout);
}

#[test]
fn only_a_run_that_resumes_keeps_its_note_and_what_it_notes_is_not_done_again() {
    // This format has an end, and complains aside of a damaged puzzle whenever it meets one.
    let (out, command) = (Out::new(), ["convert", "--to=xml"]);
    assert!(!out.resume(&command, &puzzles(5)).stderr.is_empty());
    assert_eq!(out.names(), ["out", "out.whydoku-resume"]);
    let again = out.resume(&command, &puzzles(9));
    assert_eq!((again.code, &*again.stderr), (Some(1), ""));
    assert_eq!(out.content(), whydoku(&command, puzzles(9)).stdout);

    whydoku(&[&command[..], &["-o", &out.path]].concat(), puzzles(2)).success();
    assert_eq!(out.names(), ["out"]);
}

#[test]
fn without_a_note_nothing_in_the_file_is_trusted() {
    let (out, input) = (Out::new(), format!("{POINTING}\n{}", format!("{PUZZLE}\n").repeat(40)));
    whydoku(&["grade", "--format=csv", "-o", &out.path], &input).success();
    let command = ["grade", "--format=csv", "--max-rating=2.4"];
    out.resume(&command, &input).success();
    assert_eq!(out.content(), whydoku(&command, &input).stdout);
    assert!(!out.content().contains(POINTING));
}

#[test]
fn a_record_that_is_falsified_later_does_not_pass() {
    let (out, sound) = (Out::new(), whydoku(&["hint", "--format=json", PUZZLE], "").success());
    out.resume(&["verify"], &sound).success();
    let forged = sound.replacen("\"puzzle\":\"53", "\"puzzle\":\"35", 1);
    assert!(out.resume(&["verify"], &forged).trouble().contains("other input"));
}

#[test]
fn a_file_that_an_option_names_may_not_change() {
    let (out, givens) = (Out::new(), Out::holding(PUZZLE));
    let command = ["hint", "--givens", &givens.path];
    out.resume(&command, PUZZLE).success();
    fs::write(&givens.path, PUZZLE.replacen('5', ".", 1)).unwrap();
    assert!(out.resume(&command, PUZZLE).trouble().contains("was begun by"));
}

#[test]
fn a_resumed_run_takes_the_seed_of_its_note_and_guesses_none() {
    for command in [["generate", "--count=3"], ["transform", "--shuffle"]] {
        let (out, input) = (Out::new(), puzzles(3));
        out.resume(&command, &input).success();
        let whole = out.content();
        fs::write(&out.path, &whole[..100]).unwrap();
        out.resume(&command, &input).success();
        assert_eq!(out.content(), whole);

        fs::remove_file(out.note()).unwrap();
        assert!(out.resume(&command, &input).trouble().contains("--seed"));
        assert_eq!(out.content(), whole);
    }
}

#[test]
fn a_run_that_is_killed_in_its_draft_leaves_the_old_file_and_resumes() {
    let (out, command) = (Out::holding("old"), ["solve", "--format=json"]);
    let mut child = super::start(&[&command[..], &["-o", &out.path]].concat());
    super::send(&mut child, &puzzles(5));
    super::wait_until("a note", || out.note().exists());
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(out.content(), "old");
    out.resume(&command, &puzzles(9));
    assert_eq!(out.content(), whydoku(&command, puzzles(9)).stdout);
    // One of the puzzles is unreadable, and the pipe might have come from the old file.
    assert_eq!(out.names(), ["out", "out.whydoku-old", "out.whydoku-resume"]);
}

/// Commands, each beside one that differs from it as little as can be.
const COMMANDS: [[&str; 2]; 6] = [
    ["solve --format=csv", "solve --format=csv --count"],
    ["solve --format=text", "solve --format=text --lang=es"],
    ["grade --format=json", "grade --format=json --min-rating=2"],
    ["convert --to=xml", "convert --to=xml --bare"],
    ["convert --to=csv --shard=1/2", "convert --to=csv --shard=2/2"],
    ["transform --rotate=90 --transpose", "transform --transpose --rotate=90"],
];

fn change_input(lines: &mut Vec<String>, random: &mut ChaCha8Rng) {
    let (at, other) = (random.random_range(0..lines.len()), random.random_range(0..lines.len()));
    match random.random_range(0..7) {
        0 => drop(lines.remove(at)),
        1 => lines.swap(at, other),
        2 => lines.push(SOLUTION.into()),
        3 => lines[at] = POINTING.into(),
        4 => lines[at] += " # a label",
        5 => lines[at] = lines[at][2..].into(),
        _ => lines.truncate(at + 1),
    }
}

fn change_file(path: &std::path::Path, random: &mut ChaCha8Rng) {
    let Ok(mut bytes) = fs::read(path) else { return };
    let at = random.random_range(0..bytes.len().max(1));
    match (random.random_range(0..5), bytes.get_mut(at..).filter(|rest| !rest.is_empty())) {
        (0, Some(rest)) => rest[0] ^= 1,
        (1, Some(rest)) => rest.iter_mut().take(200).for_each(|byte| *byte = 0),
        (2, _) => bytes.truncate(at),
        (3, _) => bytes.extend(b"more\n"),
        _ => return fs::remove_file(path).unwrap(),
    }
    fs::write(path, bytes).unwrap();
}

#[test]
fn after_any_change_resuming_gives_the_right_file_or_a_refusal() {
    let (random, mut refusals) = (&mut ChaCha8Rng::seed_from_u64(1), 0);
    const ROUNDS: usize = 120;
    for round in 0..ROUNDS {
        let (out, commands) = (Out::new(), COMMANDS.choose(random).unwrap());
        let mut lines: Vec<_> = puzzles(8).lines().map(String::from).collect();
        let mut command: Vec<_> = commands[0].split(' ').collect();
        out.resume(&command, &lines.join("\n"));
        for _ in 0..random.random_range(1..=2) {
            match random.random_range(0..6) {
                0 | 1 if lines.len() > 1 => change_input(&mut lines, random),
                2 => command = commands[1].split(' ').collect(),
                3 => drop(fs::remove_file(out.note())),
                _ => change_file(out.path.as_ref(), random),
            }
        }
        let (input, before) = (lines.join("\n"), fs::read(&out.path).ok());
        let (resumed, fresh) = (out.resume(&command, &input), whydoku(&command, &input));
        if resumed.stderr.contains("cannot resume") {
            assert_eq!((resumed.code, fs::read(&out.path).ok()), (Some(2), before), "{round}");
            refusals += 1;
        } else {
            assert_eq!((resumed.code, out.content()), (fresh.code, fresh.stdout), "{round}");
        }
    }
    assert!((ROUNDS / 5..ROUNDS * 4 / 5).contains(&refusals), "{refusals}");
}
