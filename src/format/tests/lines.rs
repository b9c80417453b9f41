use super::*;
use crate::board::{Cell, Digit};
use crate::format::write;
use crate::text::{Language, Wording};

#[test]
fn every_blank_is_read() {
    for blank in [".", "0", "_", "-", "*", "x", "X", "?", "·", "．"] {
        assert_reads(&PUZZLE.replace('.', blank), &[PUZZLE]);
    }
}

#[test]
fn what_surrounds_a_puzzle_becomes_its_names() {
    for (line, expected) in [
        ("P", ""),
        ("P S", ""),
        ("S,P", ""),
        ("PS", ""),
        ("=\"P\"", ""),
        ("Puzzle: P", ""),
        ("a7 P  3.4", "[a7] 3.4"),
        ("#12 P", "[12]"),
        ("#REF!,P", "[REF!]"),
        ("# 2,P", "[2]"),
        ("#,puzzle\n# b,P", "[# b]"),
        ("12:30:45 P", "[12:30:45]"),
        ("P ED=7.2/1.2/1.2", "ED=7.2/1.2/1.2"),
        ("P;S;hard", "hard"),
        ("P#née “X”…", "née “X”…"),
        ("P // like S", &*format!("like {SOLUTION}")),
        ("P # [7] from a book", "[7] from a book"),
        ("P,8.64371E+80", ""),
        ("Easter\nP", "Easter"),
        ("# my list\nP", ""),
        ("1\nP", ""),
        ("10000000\nP", ""),
    ] {
        let fill = |it| match it {
            'P' if !line.starts_with("Puzzle") => PUZZLE.to_owned(),
            'S' => SOLUTION.to_owned(),
            _ => it.to_string(),
        };
        let text =
            line.chars().map(fill).collect::<String>().replace(": P", &format!(": {PUZZLE}"));
        assert_reads(&text, &[PUZZLE]);
        assert_eq!(names(&text), [expected], "{line}");
    }
}

#[test]
fn separators_and_wrapping_do_not_matter() {
    for text in [
        rows(PUZZLE, ".", "").join(" "),
        rows(PUZZLE, "0", "").join("/"),
        rows(PUZZLE, "0", ",").join(","),
        rows(PUZZLE, "", ";").join(";"),
        format!("board = [[{}]]", rows(PUZZLE, "0", ", ").join("], [")),
        format!("{}\n{}\n{}", &PUZZLE[..27], &PUZZLE[27..54], &PUZZLE[54..]),
        format!("{}\n{}", &PUZZLE[..72], &PUZZLE[72..]),
        PUZZLE.replace("...", "…"),
        PUZZLE.replace('.', "-").replace("--", "—"),
        format!("\u{feff}\u{a0}“{}\u{200b}{}”\u{1a}", &PUZZLE[..9], &PUZZLE[9..]),
        format!("[code]\u{1b}[1m{PUZZLE}\u{1b}[0m[/code]"),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
}

#[test]
fn damage_is_named_and_the_list_goes_on() {
    let with = |at: usize, stray: &str| format!("{}{stray}{}", &PUZZLE[..at], &PUZZLE[at + 1..]);
    let regions = "111222333".repeat(3) + &"444555666".repeat(3) + &"777888999".repeat(3);
    for (line, cause) in [
        (PUZZLE[1..].to_owned(), "80 characters, where a puzzle has 81"),
        (format!("{PUZZLE}."), "82 characters"),
        (PUZZLE[..30].to_owned(), "30 characters"),
        (PUZZLE[..7].to_owned(), "a grid of 1 row"),
        (format!("7 {}", &PUZZLE[1..]), "80 characters"),
        (format!("{},{SOLUTION}", &PUZZLE[1..]), "80 characters"),
        (with(40, "é"), "'é' in r5c5"),
        (PUZZLE.replace('.', "o"), "'o' in r1c3"),
        (with(40, "l").replace('.', "#"), "'l' in r5c5"),
        (rows(&with(40, "l"), ".", "").join("/"), "'l' in r5c5"),
        (rows(&PUZZLE[1..], "", ",").join(","), "80 cells"),
        ("#VALUE!".into(), "no puzzle"),
        (with(2, "x"), "'x' in r1c3"),
        (with(40, ","), "',' in r5c5"),
        (with(40, " "), "' ' in r5c5"),
        (HOLLOW[9..].replace('.', "0"), "72 digits"),
        ("4.3E+78".into(), "a spreadsheet turned the puzzle into the number 4.3E+78"),
        ("4,3E+78;8,6E+80".into(), "a spreadsheet"),
        ("1.A..G.3".repeat(32), "a 16×16 puzzle"),
        (format!("{PUZZLE} {regions}"), "a variant puzzle (jigsaw)"),
        (format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={PUZZLE}"), "a variant puzzle"),
        (format!("S9B{}", "0a".repeat(80)), "160 characters"),
        (format!("S9B{}", "zz".repeat(81)), "\"zz\" for r1c1"),
        (rows(&PUZZLE[1..], "0", ",").join(","), "80 cells"),
        ("123456789".repeat(81)[1..].into(), "728 characters"),
        ("213456789".repeat(81), "in r1c1, 2 stands in the place of 1"),
        (format!(":0000:x:{PUZZLE}:12:::"), "\"12\" is not a deleted candidate"),
        (format!(":0000:x:{}::::", &PUZZLE[1..]), "80 cells"),
        ("1".repeat(2 << 20), "over the limit of 1 MiB"),
    ] {
        let entries = read(&format!("{PUZZLE}\n{line}\n{HOLLOW}"));
        let [first, damaged, last] = &entries[..] else { panic!("{cause}: {entries:?}") };
        assert!(damaged.starts_with("2: ") && damaged.contains(cause), "{cause}: {damaged}");
        assert_eq!([first, last], [PUZZLE, HOLLOW]);
    }
}

#[test]
fn a_pasted_text_gets_its_message_in_any_language_and_without_a_file_name() {
    let message = |text: &str, language: &str| {
        let error = text.parse::<Position>().unwrap_err();
        Wording::from(language.parse::<Language>().unwrap()).phrase(&error.message())
    };
    assert_eq!(message(&PUZZLE[1..], "en"), "80 characters, where a puzzle has 81");
    assert_eq!(message(&PUZZLE[1..], "es"), "hay 80 caracteres, y un sudoku tiene 81");
    let grid = rows(PUZZLE, ".", "").join("\n").replacen("195", "19", 1);
    assert_eq!(message(&grid, "ja"), "2行目：盤面の2行目は9マスのはずですが、8マスあります");
}

#[test]
fn prose_rules_and_numbers_are_not_puzzles() {
    let (dashes, commented) = ("-".repeat(81), format!("# {PUZZLE}"));
    let border = format!(".{0}.{0}.{1}.", "-".repeat(26), "-".repeat(25));
    assert_reads(&border, &[]);
    let hash = "d41d8cd98f00b204e9800998ecf8427e";
    for line in ["hello", "2024-05-13", "13.05.2024", "49151", "9 9", hash, &dashes, &commented] {
        assert_reads(&format!("{PUZZLE}\n{line}\n{HOLLOW}"), &[PUZZLE, HOLLOW]);
    }
}

#[test]
fn a_solution_is_dropped_only_after_its_own_puzzle() {
    assert_reads(&format!("{PUZZLE}\nSolution: {SOLUTION}"), &[PUZZLE]);
    assert_reads(&format!("{PUZZLE} {HOLLOW}"), &[PUZZLE, HOLLOW]);
    let pair = format!("{PUZZLE}\n{SOLUTION}\n");
    assert_reads(&pair.repeat(2), &[PUZZLE; 2]);
    assert_eq!(read_as(&pair, InputFormat::Line), [PUZZLE, SOLUTION]);
    assert_reads(&format!("{pair}{SOLUTION}"), &[PUZZLE, SOLUTION]);
    assert_reads(&format!("{PUZZLE}\n{SOLUTION} # mine"), &[PUZZLE, SOLUTION]);

    let (other, late) = (PUZZLE.replacen("53.", "532", 1), SOLUTION.replace('5', "."));
    let wrong = SOLUTION.replacen("534", "532", 1);
    for pair in
        [[&*other, SOLUTION], [&late, SOLUTION], [&".".repeat(81), SOLUTION], [PUZZLE, &wrong]]
    {
        assert_reads(&pair.join("\n"), &pair);
    }
}

#[test]
fn a_quoted_field_may_run_over_several_lines() {
    let numpy = format!("[[{}]]", rows(PUZZLE, "0", " ").join("]\n ["));
    let lists = format!("[[{}]]", rows(PUZZLE, "0", ", ").join("],\n ["));
    let framed = write::grid(&PUZZLE.parse().unwrap());
    let marks = write::pencil_marks(&position(PUZZLE));
    let solution = rows(SOLUTION, ".", "").join("\n");
    for grid in [rows(PUZZLE, ".", "").join("\n"), numpy, lists, framed, marks] {
        let givens = position(&grid).givens().to_string();
        for column in ["puzzle", "text"] {
            let row = |id| format!("{id},\"{grid}\",\"{solution}\"\n");
            let table = format!("id,{column},solution\n{}{}9,{HOLLOW},\n", row(7), row(8));
            assert_reads(&table, &[&givens, &givens, HOLLOW]);
            assert_eq!(names(&table), ["[7]", "[8]", "[9]"]);
        }
    }
    let noted = format!("note,puzzle\n\"a\n\nb\",{PUZZLE}\n,\"53..7....\n6..195...\"");
    assert_reads(&noted, &[PUZZLE, "5: a grid of 2 rows, where a puzzle has 9"]);
}

#[test]
fn a_stray_quote_swallows_no_puzzle() {
    for rows in [
        format!("{PUZZLE},\"a\n{HOLLOW},b\""),
        format!("{PUZZLE},\"a\n{HOLLOW},b"),
        format!("{PUZZLE},a\n{HOLLOW},\"b"),
        format!("{PUZZLE},\"a{}{HOLLOW}", "\n".repeat(100)),
    ] {
        assert_reads(&format!("puzzle,note\n{rows}"), &[PUZZLE, HOLLOW]);
    }
}

#[test]
fn a_header_names_the_columns() {
    let table = format!(
        "Title\n\nsolution;Name;Quizzes;id\n{SOLUTION};\"a; \"\"b\"\"\";{PUZZLE};7\n;;;\n\
         {SOLUTION};'=c;;8\n{SOLUTION};d;oops;9\n"
    );
    let causes =
        ["6: no puzzle where there should be one", "7: 4 characters, where a puzzle has 81"];
    assert_reads(&table, &[PUZZLE, causes[0], causes[1]]);
    assert_eq!(names(&table), ["[7] a; \"b\"", "[8] =c", "[9] d"]);

    let heads: Vec<_> = Cell::all().map(|cell| cell.to_string()).collect();
    let wide = format!("id,{}\n1,{}", heads.join(","), rows(PUZZLE, "0", ",").join(","));
    assert_reads(&wide, &[PUZZLE]);
    let numbers: Vec<_> = (0..81).map(|number| number.to_string()).collect();
    assert_reads(&wide.replace(&heads.join(","), &numbers.join(",")), &[PUZZLE]);
}

#[test]
fn a_library_line_has_givens_digits_and_candidates() {
    let line = format!(":0100:4:53+4{}:214:115::", &PUZZLE[3..]);
    let played = position(&line);
    assert_eq!(played.givens().to_string(), PUZZLE);
    assert_eq!(played.digits()[Cell::new(1, 3).unwrap()], Digit::new(4));
    assert_eq!(played.board().candidates(Cell::new(1, 4).unwrap()).to_string(), "6");
    assert_eq!(OutputFormat::Hodoku.write(&played), format!(":0000:x:53+4{}:214:::", &PUZZLE[3..]));
}

#[test]
fn links_tell_givens_from_played_digits() {
    // A given 5, a played 3, then the candidates 1 and 4.
    let base_36 = position(&format!("https://example.org/?bd=S9B050c0r{}", "00".repeat(78)));
    let base_32 = position(&format!("11080i{}", "v6".repeat(78)));
    for played in [base_36, base_32] {
        assert_eq!(played.givens().to_string(), format!("5{}", ".".repeat(80)));
        assert_eq!(played.digits().to_string(), format!("53{}", ".".repeat(79)));
        assert_eq!(played.board().candidates(Cell::new(1, 3).unwrap()).to_string(), "14");
    }
}

#[test]
fn the_format_can_be_forced() {
    let text = format!("2\npuzzle\n{PUZZLE}\nhello\n# comment");
    let expected = [PUZZLE, "4: 5 characters, where a puzzle has 81"];
    assert_eq!(read_as(&text, InputFormat::Line), expected);

    let marks = write::marks_line(&position(PUZZLE));
    let nine_lines: String = (0..9).map(|row| format!("{}\n", &marks[81 * row..][..81])).collect();
    assert_eq!(read(&nine_lines).len(), 9);
    assert_eq!(read_as(&nine_lines, InputFormat::PencilMarks), read(&marks));
}

#[test]
fn the_prints_of_python_and_numpy_are_read() {
    let wrapped = |values: Vec<String>, width, gap: &str| {
        values
            .chunks(width)
            .map(|line| line.join(gap))
            .collect::<Vec<_>>()
            .join(&format!("{gap}\n "))
    };
    let values = |blank: &str, suffix: &str| -> Vec<_> {
        PUZZLE.chars().map(|it| it.to_string().replace('.', blank) + suffix).collect()
    };
    let float = ".000000000000000000e+00";
    for text in [
        format!("[[{}]]", rows(PUZZLE, "None", ", ").join("], [")),
        format!("[{}]", wrapped(values("0", ""), 37, " ")),
        format!("array([{}], dtype=int8)", wrapped(values("0", ""), 22, ", ")),
        format!("int grid[81] = {{{}}};", wrapped(values("0", ""), 10, ", ")),
        format!("[{}]", wrapped(values("0", "."), 24, " ")),
        format!("[[{}]]", wrapped(values("0", "."), 9, " ").replace(" \n ", "]\n [")),
        format!("[[{}]]", rows(PUZZLE, "nan", "  ").join("]\n [ ")),
        format!("[np.int64({})]", values("0", "").join("), np.int64(")),
        wrapped(values("0", "E+00"), 9, ","),
        wrapped(values("0", float), 9, " "),
        wrapped(values("0", float), 1, ""),
        values("0", float).join(","),
    ] {
        assert_reads(&text, &[PUZZLE]);
        assert_reads(
            &format!("{HOLLOW}\n{text}\n{text}\n{HOLLOW}"),
            &[HOLLOW, PUZZLE, PUZZLE, HOLLOW],
        );
    }
    let list = |puzzle| rows(puzzle, "None", ", ").join(", ");
    let several = format!("{{'a': [{}], 'b': '{HOLLOW}', 'c': [{}]}}", list(PUZZLE), list(PUZZLE));
    assert_reads(&several, &[PUZZLE, HOLLOW, PUZZLE]);
    assert_refuses(&format!("[{}]", wrapped(values("0", "")[1..].into(), 37, " ")), "80 cells");

    let side_by_side = rows(PUZZLE, "0", " ").into_iter().map(|row| [&*row; 3].join("   "));
    let entries = read(&side_by_side.collect::<Vec<_>>().join("\n"));
    assert!(!entries.is_empty() && entries.iter().all(|it| it.contains(':')), "{entries:?}");
}

#[test]
fn a_mark_in_braces_is_not_a_digit() {
    let cells = format!("53{{124}}{{6}}{}", &PUZZLE[4..]);
    let grid = rows(PUZZLE, ".", "").join("\n").replacen("..", "{124}{6}", 1);
    let spaced = rows(PUZZLE, ".", " ").join("\n").replacen(". .", ". {6}", 1);
    for text in [format!("7,{cells},easy"), cells, grid, spaced] {
        assert_eq!(library_line(&text), format!(":0000:x:{PUZZLE}:214:::"), "{text}");
    }
}

#[test]
fn a_rounded_puzzle_keeps_its_id() {
    for text in ["id;puzzle\n1;5,3007E+80", "1;5,3007E+80"] {
        assert_refuses(text, "the number 5,3007E+80");
        assert_eq!(names(text), ["[1]"]);
    }
}

#[test]
fn a_damaged_puzzle_beside_a_whole_one_is_named() {
    let cause = "1: 80 characters, where a puzzle has 81";
    assert_reads(&format!("{PUZZLE},{}", &HOLLOW[1..]), &[PUZZLE, cause]);
    assert_reads(&format!("{PUZZLE},{}", &SOLUTION[1..]), &[PUZZLE]);
}
