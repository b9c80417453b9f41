use super::*;

fn matrix(puzzle: &str) -> String {
    format!("[\n[{}]\n]", rows(puzzle, "0", ", ").join("],\n["))
}

#[test]
fn json_of_every_shape_is_read() {
    for text in [
        matrix(PUZZLE),
        matrix(PUZZLE).replace('0', "null"),
        matrix(PUZZLE).replace("]\n]", "],\n]"),
        format!("[{}]", rows(PUZZLE, "0", ",").join(",")),
        format!("[\"{PUZZLE}\"]"),
        format!("[\"{}\"]", rows(PUZZLE, ".", "").join("\",\n\"")),
        format!(r#"{{"solution": "{SOLUTION}", "clues": 30, "Puzzle": "{PUZZLE}"}}"#),
        format!(
            r#"{{"a": {{"grids": [{{"value": {}, "solution": {}}}]}}}}"#,
            matrix(PUZZLE),
            matrix(SOLUTION)
        ),
        format!(
            r#"{{"date": "2024.10.1", "times": [1, 2, 3], "x": "{}"}}"#,
            rows(PUZZLE, ".", "").join("\\n")
        ),
        format!("// saved\nconst list = [\n  {{\"board\": \"{PUZZLE}\"}},\n];"),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
}

#[test]
fn records_keep_their_names() {
    let text = format!(r#"[{{"id": 7, "name": "é", "grid": "{PUZZLE}"}}, {{"quiz": "{HOLLOW}"}}]"#);
    assert_eq!(names(&text), ["[7] é", ""]);
    let by_level = format!(r#"{{"easy": ["{PUZZLE}"], "hard": ["{HOLLOW}"]}}"#);
    assert_eq!(names(&by_level), ["easy", "hard"]);
}

#[test]
fn a_damaged_record_costs_only_itself() {
    let good = format!(r#"{{"puzzle": "{PUZZLE}"}}"#);
    for (record, cause) in [
        (r#"{"puzzle": "53..7"#.to_owned(), "a damaged JSON value"),
        (r#"{"id": 1, "puzzle":"#.to_owned(), "a damaged JSON value"),
        (r#"{"puzzle": null}"#.to_owned(), "no puzzle"),
        (format!(r#"{{"puzzle": "", "solution": "{SOLUTION}"}}"#), "no puzzle"),
        (format!(r#"{{"clues": 30, "grid": "{}"}}"#, &PUZZLE[1..]), "80 characters"),
        (r#"{"puzzle": 5.3007e80}"#.to_owned(), "the number 5.3007e80"),
        (format!(r#"{{"puzzle": "{PUZZLE}", "cages": [{{"sum": 3}}]}}"#), "a variant puzzle"),
        (r#"{"grid": [[1,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,7]]}"#.to_owned(), "a grid of 4 rows"),
        (r#"{"status": "invalid", "message": "a:1: why"}"#.to_owned(), "a:1: why"),
        (format!("{{\"a\": {}{}}}", "[".repeat(5000), "]".repeat(5000)), "limit of 100 levels"),
    ] {
        for (text, at) in
            [(format!("{good}\n{record}\n{good}"), 1), (format!("{record}\n{good}\n{good}"), 0)]
        {
            let mut entries = read(&text);
            let damaged = entries.remove(at);
            assert!(
                damaged.starts_with(&format!("{}: ", at + 1)) && damaged.contains(cause),
                "{damaged}"
            );
            assert_eq!(entries, [PUZZLE; 2], "{cause}");
        }
    }
}

#[test]
fn damage_in_a_document_has_its_own_line() {
    let short = matrix(PUZZLE).replacen("8, 0, 0, 0, 6", "8, 0, 0, 6", 1);
    assert_reads(&short, &["5: row 4 has 8 cells, where it needs 9"]);
    let xml = format!(
        "<sudokus>\n<sudoku>{PUZZLE}</sudoku>\n<sudoku id='2'>5</sudoku>\n<sudoku/>\n</sudokus>"
    );
    let causes =
        ["3: 1 character, where a puzzle has 81", "4: no puzzle where there should be one"];
    assert_reads(&xml, &[PUZZLE, causes[0], causes[1]]);
}

#[test]
fn xml_of_every_shape_is_read() {
    let saved: String = PUZZLE
        .chars()
        .map(|it| if it == '.' { "0|-|1|".into() } else { format!("{it}|-|0|") })
        .collect();
    for text in [
        format!("<sudokus><sudoku>{PUZZLE}</sudoku></sudokus>"),
        format!("\n <?xml version='1.0'?><!DOCTYPE a><!-- {HOLLOW} --><a><b>\n{PUZZLE}\n</b></a>"),
        format!("<opensudoku><name>x</name><game data='{PUZZLE}'/></opensudoku>"),
        format!("<opensudoku><folder><game data='version: 1&#10;{saved}'/></folder></opensudoku>"),
        format!("<sudoku><solution>{SOLUTION}</solution><puzzle>{PUZZLE}</puzzle></sudoku>"),
        format!("<sudoku><row>{}</row></sudoku>", rows(PUZZLE, "0", "").join("</row><row>")),
        format!("<opensudoku><name>A & B</name><game data='{PUZZLE}' note='&'/></opensudoku>"),
        format!(
            "<a><row n='1'><c>{}</c></row></a>",
            rows(PUZZLE, "", "</c><c>").join("</c></row><row><c>")
        ),
        format!("<pre>{}</pre>", rows(PUZZLE, "0", "").join("\n")),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
}

#[test]
fn broken_xml_gives_what_it_has_and_says_so() {
    let entries =
        read(&format!("<opensudoku>\n<name>A</nme>\n<game data='{PUZZLE}'/>\n</opensudoku>"));
    assert!(
        matches!(&entries[..], [puzzle, damage] if puzzle == PUZZLE && damage.starts_with("2: a damaged XML"))
    );
    assert_reads(
        &"<a><!--</a>-->".repeat(50_000),
        &["1: the nesting is over the limit of 100 levels"],
    );
    let entities = read("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>");
    assert!(entities[0].contains("declares entities"), "{entities:?}");
}

#[test]
fn an_answer_or_a_later_stage_is_not_taken_for_the_puzzle() {
    let (state, entries) = (format!("534{}", &PUZZLE[3..]), format!("004{}", "0".repeat(78)));
    for text in [
        format!(r#"{{"grid": {}, "holes": {}}}"#, matrix(SOLUTION), matrix(PUZZLE)),
        format!(r#"{{"board": "{state}", "original": "{PUZZLE}"}}"#),
        format!(
            r#"{{"puzzle": "{PUZZLE}", "saved": "{entries}", "notes": {}}}"#,
            matrix(&".".repeat(81))
        ),
        format!(r#"{{"grids": ["{SOLUTION}"], "holes": ["{PUZZLE}"]}}"#),
        format!(r#"[[7, "{PUZZLE}", "{SOLUTION}", "easy"]]"#),
        format!("grid,holes\n{SOLUTION},{PUZZLE}"),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
    let marks = OutputFormat::MarksLine.write(&position(&format!("{PUZZLE}:214")));
    let game = format!(r#"{{"puzzle": "{PUZZLE}", "marks": "{marks}"}}"#);
    assert!(library_line(&game).ends_with(":214:::"));
}

#[test]
fn what_would_be_another_puzzle_is_refused() {
    let flags: Vec<_> = PUZZLE.chars().map(|it| it != '.').collect();
    let origin = |(digit, flag)| format!("<Cell><value>{digit}</value><by>{flag}</by></Cell>");
    let cells: String = SOLUTION.chars().zip(&flags).map(origin).collect();
    let mask: String = flags.iter().map(|&it| if it { '1' } else { '0' }).collect();
    let holes: Vec<_> = (0..81).filter(|&at| !flags[at]).collect();
    for (text, cause) in [
        (format!(r#"{{"grid": "{SOLUTION}", "mask": "{mask}"}}"#), "\"mask\" may say"),
        (format!("<game grid='{SOLUTION}' mask='{mask}'/>"), "\"mask\" may say"),
        (format!("grid,mask\n{SOLUTION},{mask}"), "\"mask\" may say"),
        (format!(r#"{{"grid": "{SOLUTION}", "holes": {holes:?}}}"#), "\"holes\" may say"),
        (format!(r#"{{"grid": "{PUZZLE}", "is_diagonal": true}}"#), "(diagonal)"),
        (format!(r#"{{"grid": "{PUZZLE}", "rules": ["antiknight"]}}"#), "(antiknight)"),
        (format!(r#"{{"grid": "{PUZZLE}", "meta": {{"variant": "X"}}}}"#), "a variant puzzle (X)"),
        (format!("<Sudoku>{cells}</Sudoku>"), "\"by\" may say which digits are the givens"),
        (format!(r#"{{"grid": "{SOLUTION}", "shown": {flags:?}}}"#), "\"shown\" may say"),
        (format!(r#"{{"type": "Killer", "grid": "{PUZZLE}"}}"#), "a variant puzzle (Killer)"),
        (format!(r#"{{"diagonal": true, "grid": "{PUZZLE}"}}"#), "a variant puzzle (diagonal)"),
        (format!("variant,puzzle\nX,{PUZZLE}"), "a variant puzzle (X)"),
        (format!("{:?}", [[[5, 0, 0]; 3]; 9]), "neither in one list nor in nine rows"),
        ("<puzzle><graph order='9'/><values>fd__h</values></puzzle>".into(), "KSudoku"),
    ] {
        assert_refuses(&text, cause);
    }
}

#[test]
fn settings_of_a_plain_sudoku_are_no_variant() {
    let settings = r#""rules": "classic", "meta": {"symmetry": "diagonal", "diagonal": false}"#;
    assert_reads(&format!(r#"{{"grid": "{PUZZLE}", {settings}}}"#), &[PUZZLE]);
}

#[test]
fn candidates_beside_a_puzzle_are_its_marks() {
    let mut lists = vec![vec![]; 81];
    lists[3] = vec![6];
    let mut words = vec![""; 81];
    words[3] = "6";
    for marks in [format!("{lists:?}"), format!("{:?}", Vec::from_iter(words.chunks(9)))] {
        let text = format!(r#"{{"puzzle": "{PUZZLE}", "candidates": {marks}}}"#);
        assert_eq!(library_line(&text), format!(":0000:x:{PUZZLE}:214:::"));
    }
}

#[test]
fn the_rule_of_a_markdown_table_is_no_row() {
    let table = format!("| id | puzzle |\n|---|:---:|\n| 7 | {PUZZLE} |\n");
    assert_reads(&table, &[PUZZLE]);
    assert_eq!(names(&table), ["[7]"]);
}

#[test]
fn cells_may_be_objects() {
    let list = |cell: &dyn Fn(usize, char) -> Option<String>| {
        let cells = PUZZLE.chars().enumerate().filter_map(|(at, it)| cell(at, it));
        format!("[{}]", cells.collect::<Vec<_>>().join(",\n"))
    };
    let game = list(&|at, digit| {
        Some(match (at, digit) {
            (2, _) => r#"{"val": 4, "isFixed": false}"#.into(),
            (3, _) => r#"{"val": null, "candidates": [null, 6]}"#.into(),
            (_, '.') => r#"{"val": null}"#.into(),
            _ => format!(r#"{{"val": {digit}, "isFixed": true}}"#),
        })
    });
    assert_eq!(library_line(&game), played_line());
    let placed =
        |at: usize, digit| format!(r#"{{"y": {}, "x": {}, "value": "{digit}"}}"#, at / 9, at % 9);
    assert_reads(&list(&|at, digit| (digit != '.').then(|| placed(at, digit))), &[PUZZLE]);
    let by_column = |at: usize| at % 9 * 9 + at / 9;
    let digit = |at: usize| char::from(PUZZLE.as_bytes()[at]);
    assert_reads(&list(&|at, _| Some(placed(by_column(at), digit(by_column(at))))), &[PUZZLE]);
}

#[test]
fn digits_from_0_to_8_are_read_so_or_named() {
    let lower = |it: char| it.to_digit(10).map_or("null".into(), |it| (it - 1).to_string());
    let values = PUZZLE.chars().map(lower).collect::<Vec<_>>().join(",");
    assert_reads(&format!("[{values}]"), &[PUZZLE]);
    assert_refuses(&values.replace("null", "None"), "the digits may run from 0 to 8");
}

#[test]
fn json_is_found_inside_a_script() {
    let day =
        |id, puzzle| format!(r#"{{"puzzle_id": {id}, "data": {{"puzzle": {}}}}}"#, matrix(puzzle));
    let days = format!(r#"{{"easy": {}, "hard": {}}}"#, day(1, PUZZLE), day(2, HOLLOW));
    for text in [
        format!("window.gameData = {days};"),
        format!("ipuz({days})"),
        format!("<html><p>It's \"on</p><script>a = {{}}; b={}</script>", days.replace('\n', "")),
    ] {
        assert_reads(&text, &[PUZZLE, HOLLOW]);
        assert_eq!(names(&text), ["[1] easy", "[2] hard"]);
    }
    assert_reads(&format!("{PUZZLE} meta={{\"a\": 1}}\n{HOLLOW}"), &[PUZZLE, HOLLOW]);
}

#[test]
fn a_number_keeps_its_own_text() {
    for id in ["18446744073709551617", "1.10", "-0", "1E5"] {
        let text = format!(r#"{{"id":{id},"puzzle": {}}}"#, PUZZLE.replace('.', "0"));
        assert_reads(&text, &[PUZZLE]);
        assert_eq!(names(&text), [format!("[{id}]")]);
    }
}

#[test]
fn a_short_puzzle_in_a_list_keeps_its_place() {
    let short = PUZZLE[..30].replace('.', "0");
    let cause = "1: 30 characters, where a puzzle has 81";
    assert_reads(&format!(r#"["{PUZZLE}", "{short}"]"#), &[PUZZLE, cause]);
    let missing = "1: no puzzle where there should be one";
    assert_reads(&format!(r#"["{PUZZLE}", null, "{HOLLOW}"]"#), &[PUZZLE, missing, HOLLOW]);
}

#[test]
fn xml_is_read_in_the_encoding_that_it_declares() {
    let text = format!("<?xml version='1.0' encoding='koi8-r'?>\n<a name='Утро'>{PUZZLE}</a>");
    for bytes in [encoding_rs::KOI8_R.encode(&text).0, text.as_bytes().into()] {
        let mut reader = crate::format::Reader::new("", &*bytes, InputFormat::Auto).unwrap();
        assert_eq!(reader.next().unwrap().unwrap().label(), Some("Утро"));
    }
}

#[test]
fn keys_may_number_the_cells_or_be_the_puzzles() {
    let object = |fields: Vec<String>| format!("{{{}}}", fields.join(","));
    let cells =
        crate::Cell::all().zip(PUZZLE.chars()).map(|(cell, it)| format!(r#""{cell}":"{it}""#));
    assert_reads(&object(cells.clone().collect()), &[PUZZLE]);
    let backwards = cells.collect::<Vec<_>>().into_iter().rev().collect();
    assert_refuses(&object(backwards), "keys are not in order");
    let lines =
        rows(PUZZLE, "0", "").into_iter().zip(1..).map(|(row, at)| format!("<r{at}>{row}</r{at}>"));
    assert_reads(&format!("<a>{}</a>", lines.collect::<String>()), &[PUZZLE]);
    assert_reads(&format!(r#"{{"{PUZZLE}": "{SOLUTION}", "{HOLLOW}": 3}}"#), &[PUZZLE, HOLLOW]);

    let indexed =
        PUZZLE.char_indices().rev().map(|(at, it)| format!("<c index='{at}' value='{it}'/>"));
    assert_reads(&format!("<a>{}</a>", indexed.collect::<String>()), &[PUZZLE]);
}

#[test]
fn a_value_that_never_closes_leaves_the_puzzles_after_it() {
    for start in ["[".repeat(200), r#"{"a": [1,"#.into()] {
        let entries = read(&format!("{start}\n{PUZZLE}\n{HOLLOW}"));
        assert!(entries[0].starts_with("1: "), "{entries:?}");
        assert_eq!(entries[1..], [PUZZLE, HOLLOW]);
    }
}

#[test]
fn damage_without_end_is_cut_off() {
    let entries =
        read(&format!(r#"{{"puzzles": [{}"{PUZZLE}"]}}"#, r#"{"grid":""},"#.repeat(100_005)));
    assert_eq!(entries.len(), 100_002);
    assert!(entries[100_000].contains("over the limit of 100000 entries"));
    assert_eq!(entries[100_001], PUZZLE);
}
