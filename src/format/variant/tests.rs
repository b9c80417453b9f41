use serde_json::json;

use crate::board::{Candidate, Cell, Digit, Position, Rule};
use crate::format::{Entry, InputFormat, OutputFormat, Reader};

const KILLER: &str = "variant 4x4; cages AABB/CDDB/CEFF/EEGG; sums 3 9 5 5 8 7 3";

/// Every kind of rule that may stand beside the others.
const EVERY_RULE: &str = "variant 9x9; givens 1......../........./........./........./\
    ........./........./........./........./........2; windoku; rising-diagonal; falling-diagonal; \
    disjoint; anti-knight; anti-king; non-consecutive; all-black-dots; all-xv; \
    cage 12 r1c2 r3c3, r4c4 r4c5; arrow r2c1 r2c2 = r3c3 r4c3; between-line r5c1 r5c2 r5c3; \
    clone r1c1 r1c2 = r8c1 r8c2; white-dot r1c1 r1c2, 3 r2c1 r2c2; even r7c7; \
    extra-region r1c1 r9c1 r9c9; little-killer 9 r3c1 r2c2 r1c3, 4 r9c9; maximum r6c6; \
    minimum r6c8; odd r1c9, r2c9; palindrome r7c1 r7c2 r7c3; quadruple 112 r3c3 r3c4 r4c3 r4c4; \
    black-dot r3c1 r3c2, 3 r4c1 r4c2; region-sum-line r9c3 r9c4; renban r8c4 r8c5; \
    sandwich 0 r2, 35 c7; thermometer r6c1 r6c2 r6c3; whisper r1c5 r1c6, 4 r2c5 r2c6; \
    x r3c5 r3c6; v r4c7 r4c8; one-of 135 r5c5";

fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{error}: {text}"))
}

fn refusal(text: &str) -> String {
    text.parse::<Position>().unwrap_err().to_string()
}

fn entries(text: &str) -> Vec<Entry> {
    Reader::new("", text.as_bytes(), InputFormat::Auto).unwrap().map(Result::unwrap).collect()
}

fn fpuzzles(keys: &str) -> String {
    format!(r#"{{"size":4,"grid":{},{keys}}}"#, json!(vec![vec![json!({}); 4]; 4]))
}

#[test]
fn a_rule_under_a_puzzle_on_one_line_is_not_passed_over() {
    for (next, is_rule) in [("anti-king", true), ("cage 3 r1c1 r1c2", true), ("odd one", false)] {
        let found = entries(&format!("{KILLER}\n{next}\n{KILLER}\n"));
        let errors = found.iter().filter(|it| it.position.is_err()).count();
        assert_eq!((found.len() - errors, errors), (2, is_rule.into()), "{next}");
    }
}

#[test]
fn a_position_displays_as_the_line_that_it_was_read_from() {
    let jigsaw = "variant 5x5; regions AAABB/AABBB/CCCDD/CEDDD/CEEEE; greater-than r1c1 r1c2";
    for line in [KILLER, EVERY_RULE, jigsaw, "variant 6x6; boxes none", "variant 7x7;"] {
        assert_eq!(position(line).to_string(), line);
    }
}

#[test]
fn every_rule_and_the_play_come_back_from_each_format_that_takes_them() {
    let candidate = |row, column, digit| {
        Candidate::new(Cell::new(row, column).unwrap(), Digit::new(digit).unwrap())
    };
    for line in [KILLER, EVERY_RULE, "variant 6x6; boxes 3x2", "variant 4x4; boxes none"] {
        let mut game = position(line);
        game.place(candidate(2, 3, 4));
        game.strike(candidate(4, 4, 3));
        assert_eq!(position(&game.to_string()), game);
        let record = serde_json::to_string(&crate::record::convert(&game.clone().into())).unwrap();
        assert_eq!(position(&record), game);
        for &format in OutputFormat::ALL {
            let Ok(text) = format.write_entry(&game.clone().into()) else { continue };
            assert_eq!(position(&text).rules(), game.rules(), "{format:?}");
        }
        for format in [OutputFormat::Text, OutputFormat::FPuzzles, OutputFormat::FPuzzlesJson] {
            assert_eq!(position(&format.write(&game)), game, "{format:?}");
        }
    }
}

#[test]
fn a_link_may_have_spaces_for_its_plus_signs() {
    let link = OutputFormat::FPuzzles.write(&position(EVERY_RULE));
    assert!(link.contains('+'));
    assert_eq!(position(&link.replace('+', " ")), position(EVERY_RULE));
}

#[test]
fn a_format_for_classic_sudoku_refuses_a_variant() {
    let error = OutputFormat::Hodoku.write_entry(&position(KILLER).into()).unwrap_err();
    assert!(error.to_string().starts_with("the format hodoku cannot hold this puzzle's rules"));
}

#[test]
fn a_typed_puzzle_may_have_gaps_comments_and_named_sums() {
    let typed = "Variant 4x4 # [7] Monday\n\nCages:\nA A B B\nC D D B # a remark\nCEFF\nEEGG\n\n\
        sums: B=9, A=3, C=5\nD=5 E=8 F=7 G=3\n";
    let classic = format!("1{}", ".".repeat(80));
    let found = entries(&format!("{typed}\n{classic}\n{KILLER} # Tuesday\n{typed}"));
    let names: Vec<_> = found.iter().map(|it| (it.id(), it.label())).collect();
    let monday = (Some("7"), Some("Monday"));
    assert_eq!(names, [monday, (None, None), (None, Some("Tuesday")), monday]);
    assert_eq!(found[0].position, Ok(position(KILLER)));
}

#[test]
fn a_slip_is_named_with_its_place() {
    for (right, wrong, message) in [
        ("sums 3", "sums 2", "cage A at r1c1 has the sum 2, but its 2 cells make 3 to 7"),
        ("EEGG", "EEAA", "cage A is in pieces, at r1c1 and r4c3"),
        ("7 3", "7 4", "the cages of box 4 add up to 11, and not to 10"),
        (" 7 3", " 7", "there are 7 cages and 6 sums, which leaves none for cage G"),
        ("CDDB", "CDB", "row 2 of the cages has 3 cells"),
        ("; sums", "; thermos r1c1; sums", "the cages need `sums`"),
        ("; cages", "; lockout r1c1 r1c2; cages", "the rule \"lockout\" is not supported"),
        ("; cages", "; odd r1c5; cages", "the odd at r1c5 has r1c5, which is outside the grid"),
        ("; cages", "; regions AAAB/AABB/CCDD/CCDD; cages", "region A at r1c1 has 5 cells and"),
        ("4x4", "16x16", "a 16×16 grid is not supported"),
    ] {
        let found = refusal(&KILLER.replacen(right, wrong, 1));
        assert!(found.starts_with(message), "{found}");
    }
    assert!(
        refusal("variant 4x4\n\nodd r1c1\n\nevne r1c2\n").starts_with("line 5: the rule \"evne\"")
    );
}

#[test]
fn fpuzzles_names_what_it_cannot_read() {
    let lockout = fpuzzles(r#""lockout":[{"lines":[["R1C1","R1C2"]]}]"#);
    assert_eq!(refusal(&lockout), "the rule \"lockout\" is not supported");
    let cage = fpuzzles(r#""killercage":[{"cells":["R1C1"],"value":"<3"}]"#);
    assert!(refusal(&cage).ends_with("\"<3\" makes no sense in \"killercage\""));
}

#[test]
fn a_stated_solution_must_keep_the_rules() {
    let stating = |cell| {
        let solution = "[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]";
        fpuzzles(&format!(
            r#""odd":[{{"cell":"{cell}"}}],"ruleset":"Grey is odd.","solution":{solution}"#
        ))
    };
    assert_eq!(position(&stating("R1C1")).rules().prose(), Some("Grey is odd."));
    assert!(refusal(&stating("R1C2")).ends_with("its setter wrote: \"Grey is odd.\""));
}

#[test]
fn thermometers_that_run_into_each_other_are_signs() {
    let rules = |second| {
        let keys = format!(r#""thermometer":[{{"lines":[["R1C1","R1C2"],["{second}","R2C2"]]}}]"#);
        position(&fpuzzles(&keys)).rules().list().iter().map(Rule::id).collect::<Vec<_>>()
    };
    assert_eq!(rules("R1C2"), ["greater-than"; 2]);
    assert_eq!(rules("R2C1"), ["thermometer"; 2]);
}

#[test]
fn sudokupad_gives_its_cages_and_counts_its_drawings() {
    // The board has a margin of one cell above and to the left.
    let regions = json!([[1, 1], [1, 3], [3, 1], [3, 3]].map(|[r, c]| [
        [r, c],
        [r, c + 1],
        [r + 1, c],
        [r + 1, c + 1]
    ]));
    let packed = lz_str::compress_to_base64(&format!(
        "{{ce:[[,,,,],[,{{v:4}},,,],[,,,,],[,,,,],[,,,,]],re:{regions},l:[{{c:#F,wp:[[1.5,1.5]]}}],\
         ca:[{{ce:[[2,2],[2,1]],v:'3',unique:t}},{{v:'rules: It\\'s \"easy\", really.'}}]}}"
    ));
    let found = position(&format!("https://sudokupad.app/scl{packed}"));
    assert_eq!(found.to_string(), "variant 4x4; givens 4.../..../..../....; cage 3 r2c1 r2c2");
    assert_eq!(found.rules().prose(), Some("It's \"easy\", really."));
    assert_eq!(found.rules().drawings_left_out(), 1);
}

#[test]
fn the_strings_of_other_programs_give_their_rules() {
    let in_threes = |field: &dyn Fn(usize) -> String| (0..81).map(field).collect::<String>();
    let forum = in_threes(&|at| if at < 3 { format!("{}:", 6 * 256 + 1) } else { "1:".into() });
    // 6 << 10 | 1 << 16 and 1 << 16, in base 36.
    let wiki = in_threes(&|at| ["1jb4", "1ekg", "1ekg"].get(at).unwrap_or(&"0000").to_string());
    for (string, line) in [
        (format!("3x3:d:k:{forum}"), "9x9; diagonals; cage 6 r1c1 r1c2 r1c3"),
        (format!("L9B{wiki}"), "9x9; cage 6 r1c1 r1c2 r1c3"),
        (format!("{}||H", ".".repeat(81)), "9x9; windoku"),
        (format!("{}|1112133244324432|", ".".repeat(16)), "4x4; regions AAAB/ACCB/DDCB/DDCB"),
        ("3x2x:zj".into(), "6x6; boxes 3x2; diagonals"),
        (
            "2x2k:3o,l____________,10c10c10c10c".into(),
            "4x4; 3.../..../..../....; cage 10 r1, 10 r2, 10 r3, 10 r4",
        ),
    ] {
        let wanted = format!("variant {line}").parse::<Position>().map_err(|it| it.to_string());
        let found = string.parse::<Position>().map_err(|it| it.to_string());
        assert_eq!(found, Ok(wanted.unwrap()), "{string}");
    }
    assert!(refusal(".Thermo~R1C1~R1C2~R1C3").starts_with("a string of Interactive Sudoku Solver"));
}

#[test]
fn a_player_s_mistake_casts_no_doubt_on_the_rules() {
    let killer = "variant 4x4; cages ABBC/ADDC/AEDC/EEFF; sums 9 3 6 8 7 7";
    let head = |text: &str| crate::record::solve(&position(text).into(), Default::default()).head;
    let played = head(&format!("{killer}; placed 1.../..../..../...."));
    assert!(played.status.is_success() && played.message.unwrap().ends_with("wrong in r1c1"));
    assert!(head(KILLER).message.unwrap().ends_with("a rule may be missing or misread"));
}
