//! The links, codes and saves of other programs.

use std::io::Read;

use flate2::Compression;
use flate2::read::ZlibEncoder;

use super::*;
use crate::board::{Cell, Digit};

fn zeros() -> String {
    PUZZLE.replace('.', "0")
}

fn coach_code(json: &str) -> String {
    let mut bytes = Vec::new();
    ZlibEncoder::new(json.as_bytes(), Compression::fast()).read_to_end(&mut bytes).unwrap();
    format!("SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&bytes))
}

/// The puzzle in the JSON of f-puzzles, with these keys first.
fn fpuzzles_json(keys: &str) -> String {
    let cell =
        |it| if it == '.' { "{}".into() } else { format!(r#"{{"value":{it},"given":true}}"#) };
    let cells: Vec<String> = PUZZLE.chars().map(cell).collect();
    let rows: Vec<_> = cells.chunks(9).map(|row| row.join(",")).collect();
    format!(r#"{{{keys}"size":9,"grid":[[{}]]}}"#, rows.join("],["))
}

/// [`PUZZLE`], with up to five blanks folded into the digit before them.
const SHORT_STRING: &str = "5NlQ19j9mGca3OIN1bWGk2m41TjS79";

#[test]
fn the_codes_of_apps_are_read_wherever_they_stand() {
    let state = format!(r#"{{"gridSize":9,"givenDigits":"{}"}}"#, zeros());
    let packed = lz_str::compress_to_base64(&fpuzzles_json(r#""title":"A","antiking":false,"#));
    for code in [
        coach_code(&state),
        coach_code(&state).to_uppercase(),
        format!("https://sudoku.coach/en/play/{}", coach_code(&state)),
        format!("https://www.f-puzzles.com/?load={packed}"),
        format!(
            "https://f-puzzles.com/?load={}&x=1",
            packed.replace('+', "%2B").replace('/', "%2f")
        ),
        format!("https://sudokupad.app/fpuzzles{packed}?setting-nogrid=1"),
        format!("https://sudokuexchange.com/play/?s={SHORT_STRING}&d=1"),
        format!("https://sudokuexchange.com/play/?s={}", zeros()),
        format!("https://sudokupad.app/scf{SHORT_STRING}"),
        format!("https://app.crackingthecryptic.com/sudoku/classic{SHORT_STRING}"),
        "3x3:5_3b7d6b1_9_5d9_8d6a8c6c3_4b8a3b1_7c2c6a6d2_8d4_1_9b5d8b7_9".into(),
    ] {
        assert_reads(&code, &[PUZZLE]);
        assert_reads(&format!("{HOLLOW} or [url={code}]this[/url]"), &[HOLLOW, PUZZLE]);
        assert_reads(&format!("id;link\n7;{code}\n"), &[PUZZLE]);
        assert_reads(&format!(r#"{{"url": "{code}"}}"#), &[PUZZLE]);
        assert_eq!(names(&format!("7 {code} Monday")), ["[7] Monday"]);
    }
    assert_reads(&state, &[PUZZLE]);
    assert_reads(&fpuzzles_json(""), &[PUZZLE]);
}

#[test]
fn a_coach_state_has_the_players_digits_and_marks() {
    // 64 is the mask of 6 alone, which is a mark and not a digit.
    let (played, masks) =
        (format!("004{}", "0".repeat(78)), format!("0-0-0-64{}", "-0".repeat(77)));
    let state = format!(
        r#"{{"givenDigits":"{}","userDigits":"{played}","userCellCandidates":"{masks}"}}"#,
        zeros()
    );
    assert_eq!(library_line(&coach_code(&state)), played_line());
}

#[test]
fn variants_and_what_needs_a_site_are_refused() {
    let state = |keys: &str| coach_code(&format!(r#"{{{keys},"givenDigits":"{}"}}"#, zeros()));
    let packed = |keys| format!("?load={}", lz_str::compress_to_base64(&fpuzzles_json(keys)));
    let whole = state(r#""gridSize":9"#);
    for (text, cause) in [
        (state(r#""givenConstraints":[{"type":"thermo"}]"#), "a variant puzzle (thermo)"),
        (state(r#""regions":[[0,1,2]]"#), "a variant puzzle (jigsaw)"),
        (state(r#""regions":[]"#), "a variant puzzle (jigsaw)"),
        (state(r#""gridSize":16"#), "a 16×16 puzzle"),
        (whole[..whole.len() - 20].to_owned(), "a damaged sudoku.coach code"),
        (packed("")[..90].to_owned(), "a damaged f-puzzles link"),
        ("https://sudokupad.app/8a4gb7x2cd".into(), "only its site has"),
        ("https://f-puzzles.com/?id=y3k9abcd".into(), "only its site has"),
        ("https://sudoku.coach/en/s/1aB2".into(), "only its site has"),
        (format!("https://sudokuexchange.com/?s={}", &SHORT_STRING[1..]), "it has 80 cells"),
        ("\\setrow{9}{5,3,{},{},7}".into(), "LaTeX"),
        ("I096\nE10008".into(), "moves that follow no grid"),
    ] {
        assert_refuses(&text, cause);
    }
    assert_reads(&format!("{PUZZLE}||"), &[PUZZLE]);
    assert_reads(&format!("{PUZZLE} https://sudokupad.app/8a4gb7x2cd"), &[PUZZLE]);
}

#[test]
fn the_middle_of_a_library_line_keeps_its_struck_candidates() {
    let cells = format!("53+4{}", &PUZZLE[3..]);
    for text in [format!("{cells}:214"), format!("7,{cells}:214,easy"), format!("{cells}:214 # a")]
    {
        assert_eq!(library_line(&text), played_line(), "{text}");
    }
    assert_eq!(library_line(&cells), format!(":0000:x:{cells}::::"));
    for gap in [" ", ",", "\t"] {
        let line = library_line(&format!("{PUZZLE}:113{gap}214"));
        assert_eq!(line, format!(":0000:x:{PUZZLE}:113 214:::"));
    }
    assert_refuses(&format!("{PUZZLE}:113 21"), "\"21\" is not a deleted candidate");
    for label in ["easy", "2.3", "100", "123.5"] {
        assert!(position(&format!("{PUZZLE}:{label}")).is_untouched(), "{label}");
    }
}

#[test]
fn moves_and_three_frames_make_one_position() {
    let grid = drawn(PUZZLE, '.', "ooo|ooo|ooo", Some("-----------"));
    let framed =
        OutputFormat::Grid.write(&position(PUZZLE)).replace("\n+", "\n:").replace('+', ".");
    for start in [&grid, &framed] {
        assert_eq!(library_line(&format!("{start}\n\nI024\nE03002\n")), played_line());
        assert_reads(&format!("{start}I024\n\n{start}"), &[PUZZLE; 2]);
    }
    let marks = OutputFormat::Forum.write(&position(&played_line())).replace("[code]", "");
    let state = framed.replacen("5 3 .", "5 3 4", 1);
    assert_eq!(library_line(&format!("{framed}\n{state}\n{marks}")), played_line());
}

#[test]
fn every_version_of_opensudoku_is_read() {
    for (version, layout) in [(2, "V|N|E|"), (2, "V|N||E|"), (4, "V|1|N|E|"), (5, "V|N|0|7|E|")] {
        let cell = |(at, given): (usize, char)| {
            let (value, notes, editable) = match (at, given) {
                (2, _) => ('4', "0", "1"),
                (3, _) => ('0', "32", "1"),
                (_, '.') => ('0', "0", "1"),
                _ => (given, "0", "0"),
            };
            layout.replace('V', &value.to_string()).replace('N', notes).replace('E', editable)
        };
        let cells: String = PUZZLE.chars().enumerate().map(cell).collect();
        let file =
            format!("<opensudoku><game data='version: {version}&#10;{cells}'/></opensudoku>");
        assert_eq!(library_line(&file), played_line(), "{layout}");
    }
}

#[test]
fn links_may_skip_blanks_or_have_a_title() {
    assert_reads(
        "https://puzz.link/p?sudoku/9/9/53h7j6h195j98j6g8i6i34h8g3h17i2i6g6j28j419h5j8h79",
        &[PUZZLE],
    );
    let link = |extras| position(&format!("https://sudokupad.app/scf{SHORT_STRING}*{extras}"));
    assert_eq!(link("tSix%20ways*aAnn"), position(PUZZLE));
    assert_eq!(link("xtCross").rules().list().len(), 2);
}

#[test]
fn a_label_makes_no_tag_in_a_forum_post() {
    let entry = Entry::new(position(PUZZLE)).with_names(Some("b"), Some("[/code][url=x]"));
    let post = OutputFormat::Forum.write_entry(&entry).unwrap();
    assert_eq!(post.matches('[').count(), 2, "{post}");
    assert_eq!(names(&post), ["[b] [/code][url=x]"]);
}

#[test]
fn a_format_of_givens_refuses_a_puzzle_that_needs_its_marks() {
    let mut sukaku = position(HOLLOW);
    assert!(OutputFormat::Line.check(&sukaku).is_ok());
    sukaku.set_marks(Cell::new(1, 1).unwrap(), Digit::new(5));
    let refusal = OutputFormat::Line.write_entry(&sukaku.clone().into()).unwrap_err();
    assert!(refusal.to_string().contains("pencil marks are part of the puzzle"));
    assert!(OutputFormat::MarksLine.check(&sukaku).is_ok());
    assert!(OutputFormat::Line.check(&position(&played_line())).is_ok());
}

#[test]
fn a_library_line_has_seven_colons_whatever_its_label() {
    let entry = Entry::new(position(PUZZLE)).with_names(Some("a:b"), Some("From: 12:30"));
    let line = OutputFormat::Hodoku.write_entry(&entry).unwrap();
    assert_eq!(line.matches(':').count(), 7);
    assert_eq!(names(&line), ["[a:b] From: 12:30"]);
}
