//! No failure costs a user what was in a file before.

use std::fs;
use std::process::Command;

use super::{Out, puzzles};
use crate::{PROGRAM, PUZZLE, whydoku};

/// The commands that write a file whole, from a puzzle on standard input.
#[cfg(unix)]
const WHOLE: [&str; 5] = [
    "explain --format=html",
    "render --to=svg",
    "render --to=html",
    "captcha --seed=1 --to=svg",
    "completions bash",
];

/// Runs a script in the folder of `out`, in which `whydoku` has a puzzle on its standard input.
#[cfg(unix)]
fn shell(out: &Out, script: &str) -> std::process::Output {
    let script = format!("whydoku() {{ echo {PUZZLE} | \"$0\" \"$@\"; }}; {script}");
    Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(&out.folder).output().unwrap()
}

#[test]
fn the_output_never_replaces_an_input() {
    let (out, link) = (Out::new(), Out::new());
    fs::write(&out.path, PUZZLE).unwrap();
    fs::hard_link(&out.path, &link.path).unwrap();
    assert!(
        whydoku(&["solve", &out.path, "-o", &out.path], "").trouble().contains("also an input")
    );
    whydoku(&["solve", "-o", &out.path], "no puzzle").trouble();
    whydoku(&["solve", &link.path, "-o", &out.path], "").trouble();
    let mut redirected = Command::new(PROGRAM);
    redirected.args(["solve", "-o", &out.path]).stdin(fs::File::open(&out.path).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(out.content(), PUZZLE);
}

#[test]
#[cfg(unix)]
fn a_pipe_into_its_own_source_gives_the_whole_result() {
    // More than a pipe and the buffers on both sides of it hold.
    let input = format!("{PUZZLE}\n").repeat(8000);
    let out = Out::holding(&input);
    assert!(shell(&out, r#"cat out | "$0" transform --transpose -o out"#).status.success());
    assert!(out.content() == whydoku(&["transform", "--transpose"], input).stdout);
    assert_eq!(out.names(), ["out"]);
}

#[test]
fn a_file_is_what_its_name_says_or_is_not_written() {
    let out = Out::new();
    for (command, drawn) in [
        ("solve", ""),
        ("solve --format=json", ""),
        ("grade --puzzles-only", ""),
        ("explain", ""),
        ("generate", ""),
        ("convert --to=line", ""),
        ("schema", ""),
        ("render --to=svg", ""),
        ("render --to=pdf", "pdf"),
        ("hint", "pdf png"),
        ("techniques full-house", "pdf png"),
    ] {
        for (ending, signature) in [("pdf", &b"%PDF"[..]), ("png", b"\x89PNG")] {
            let path = format!("{}.{ending}", out.path);
            let run = whydoku(&command.split(' ').chain(["-o", &path]).collect::<Vec<_>>(), PUZZLE);
            let found = fs::read(&path).map(|file| file.starts_with(signature)).ok();
            let expected = if drawn.contains(ending) { (0, Some(true)) } else { (2, None) };
            assert_eq!((run.code.unwrap(), found), expected, "{command} {ending}");
            let _ = fs::remove_file(path);
        }
    }
}

#[test]
fn a_run_that_fails_without_a_record_touches_no_file() {
    let (old, absent) = (Out::holding("keep"), Out::new());
    for command in [["explain", "--format=html"], ["render", "--to=svg"], ["convert", "--to=xml"]] {
        for out in [&old, &absent] {
            let run = whydoku(&[&command[..], &[&PUZZLE[1..], "-o", &out.path]].concat(), "");
            assert_eq!(run.code, Some(1), "{run:?}");
        }
        assert_eq!((old.content(), absent.names().len()), ("keep".into(), 0));
    }
}

#[test]
fn an_answer_with_no_records_still_replaces_the_old_one() {
    let out = Out::holding("stale");
    whydoku(&["grade", "--min-rating=9", PUZZLE, "-o", &out.path], "").success();
    assert_eq!(out.content(), "");
}

#[test]
#[cfg(unix)]
fn a_failed_write_leaves_the_old_file_and_no_other() {
    for command in WHOLE {
        let out = Out::holding("keep");
        let run = shell(&out, &format!("ulimit -f 1; whydoku {command} -o out"));
        assert_eq!(run.status.code(), Some(2), "{command}");
        assert_eq!((out.content(), out.names()), ("keep".into(), vec!["out".into()]));
    }
}

#[test]
#[cfg(unix)]
fn a_replaced_file_keeps_its_permissions_and_the_links_to_it() {
    use std::os::unix::fs::PermissionsExt;

    let out = Out::holding("old");
    let script = "chmod 604 out; ln -s out link; ln -s new dangling; umask 027
                  whydoku render -o link; whydoku render -o dangling";
    assert!(shell(&out, script).status.success());
    let metadata = |name| fs::symlink_metadata(out.folder.path().join(name)).unwrap();
    assert!(out.content().contains("<svg"));
    assert!(metadata("link").is_symlink() && metadata("dangling").is_symlink());
    assert_eq!(["out", "new"].map(|it| metadata(it).permissions().mode() & 0o777), [0o604, 0o640]);
}

#[test]
#[cfg(unix)]
fn devices_and_pipes_are_written_rather_than_replaced() {
    for command in ["render", "explain --format=html", "solve"] {
        let out = Out::holding("log\n");
        let script = format!(
            "mkfifo pipe; cat pipe & whydoku {command} -o pipe; wait
             whydoku {command} -o /dev/stdout >> out"
        );
        let piped = String::from_utf8(shell(&out, &script).stdout).unwrap();
        assert!(piped.len() > 81 && out.content() == format!("log\n{piped}"), "{command}");
    }
}

#[test]
fn a_sheet_checks_all_its_names_first_and_tells_of_pages_left_over() {
    let out = Out::new();
    let path = |name| out.folder.path().join(name).to_str().unwrap().to_owned();
    let render = || whydoku(&["render", "-o", &path("s.svg")], puzzles(2));
    for name in ["s.svg", "s-3.svg", "s-answers-2.svg"] {
        fs::write(path(name), "old").unwrap();
    }
    fs::create_dir(path("s-answers.svg")).unwrap();
    assert!(render().trouble().contains("s-answers.svg"));
    assert_eq!((fs::read_to_string(path("s.svg")).unwrap(), out.names().len()), ("old".into(), 4));

    fs::remove_dir(path("s-answers.svg")).unwrap();
    let told = render().stderr;
    assert_eq!(told.matches("was there before").count(), 2, "{told}");
    assert!(told.contains("s-3.svg was") && told.contains("s-answers-2.svg was"));
}
