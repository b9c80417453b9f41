//! Source code, YAML, SQL and prose.

use super::*;

/// The rows of [`PUZZLE`], each put into `picture` in place of `%`, with `between` between them.
fn in_rows(blank: &str, gap: &str, picture: &str, between: &str) -> String {
    let rows = rows(PUZZLE, blank, gap).into_iter().map(|row| picture.replace('%', &row));
    rows.collect::<Vec<_>>().join(between)
}

fn clues(picture: &str, between: &str) -> String {
    let clue = |(at, digit): (usize, char)| {
        picture.replace('%', &format!("{},{},{digit}", at / 9 + 1, at % 9 + 1))
    };
    PUZZLE.char_indices().filter(|&(_, it)| it != '.').map(clue).collect::<Vec<_>>().join(between)
}

#[test]
fn the_literals_of_many_languages_are_read() {
    let wrapped = |blank, picture: &str| {
        let cell = |it: char| if it == '.' { blank } else { picture }.replace('%', &it.to_string());
        let cells: Vec<_> = PUZZLE.chars().map(cell).collect();
        cells.chunks(9).map(|row| row.join(", ")).collect::<Vec<_>>().join("],\n [")
    };
    let thirds = [&PUZZLE[..27], &PUZZLE[27..54], &PUZZLE[54..]];
    for text in [
        format!("m <- matrix(c({}), 9, 9, byrow = TRUE)", in_rows("NA", ", ", "%", ",\n  ")),
        format!("rbind({})", in_rows("0", ", ", "c(%)", ",\n      ")),
        format!("P = [{}];", in_rows("0", " ", "%", "; ...\n")),
        format!("x = [|\n{}|];", in_rows("_", ", ", "%", "|\n")),
        format!(
            "int[][] a = new int[][]{{\n{}\n}};",
            in_rows("0", ",", "new int[]{%}", ", // row\n")
        ),
        format!("val a = listOf({})", in_rows("0", ", ", "listOf(%)", ", ")),
        format!("(define board '({}))", in_rows("0", " ", "(%)", "\n  ")),
        format!("day = [[{}]]", wrapped("Nothing", "Just %")),
        format!("let day = vec![[{}]];", wrapped("None", "Some(%)")),
        format!("let day = [[{}]];", wrapped("Cell(0)", "Cell(%)")),
        format!("const a = [[{}]]", in_rows("", ",", "%", ",],\n[") + ","),
        format!("rows = [\n{}\n]", in_rows(" ", "", "    '%',", "\n")),
        format!("solve(\"\"\"\n{}\"\"\")", OutputFormat::Grid.write(&position(PUZZLE))),
        format!("s = \"\"\"{}\"\"\"", in_rows(".", "", "%", "\n")),
        format!("new Board(\"{}\");", thirds.join("\" +\n  \"")),
        format!("s = \"{}\";", thirds.join("\" +\n  \"")),
        format!("s = \"{}\";", in_rows(".", "", "%", "\\n")),
        format!("$g = array({});", in_rows("0", ",", "array(%)", ",\n")),
        format!("/*\n{}\n */", in_rows(".", " ", " * %", "\n")),
        in_rows(".", "", "# next row\n%", "\n"),
        format!("s = '{}'", PUZZLE.replace('.', " ")),
        in_rows("0", ", ", "board.add_row(%);", "\n"),
        in_rows("0", ", ", "grid[i++] = [%]", "\n"),
        format!("board:\n{}", in_rows("0", ", ", "  - [%]", "\n")),
        format!("board:\n{}", in_rows("0", "", "  - \"%\"", "\n")),
        format!("board:\n{}", in_rows("0", " ", "  - %", "\n")),
        format!("board:\n{}", in_rows("0", "\n  - ", "- - %", "\n")),
        format!("board: |\n{}", in_rows(".", "", "  %", "\n")),
    ] {
        assert_reads(&text, &[PUZZLE]);
        assert_reads(
            &format!("{HOLLOW}\n{text}\n\n{text}\n{HOLLOW}"),
            &[HOLLOW, PUZZLE, PUZZLE, HOLLOW],
        );
    }
}

#[test]
fn a_list_of_clues_is_a_puzzle() {
    let turned = clues("%", "\n")
        .lines()
        .map(|it| it.chars().rev().collect::<String>() + "\n")
        .collect::<String>();
    for text in [
        clues("%", "\n"),
        clues("%", "\n").replace(',', " "),
        format!("row,col,value\n{}", clues("%", "\n")),
        format!("digit,column,row\n{turned}"),
        format!("INSERT INTO clues (r, c, v) VALUES {};", clues("(%)", ", ")),
        format!("INSERT INTO clues VALUES\n{};", clues("(%)", ",\n")),
        clues("INSERT INTO clues VALUES (%);", "\n"),
        format!("[{}]", clues("[%]", ",")),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
    let damaged = format!("row,col,value\n{}", clues("%", "\n")).replacen("\n2,", "\n#REF!,", 1);
    assert_refuses(&damaged, "2: a damaged list of clues");
    let without_digits =
        clues("%", "\n").lines().map(|it| format!("\n{}", &it[..4])).collect::<String>();
    assert_refuses(&format!("row,col,value{without_digits}"), "a damaged list of clues");
    let two = format!("puzzle_id,row,col,value\n{}\n{}", clues("1,%", "\n"), clues("2,%", "\n"));
    assert_reads(&two, &[PUZZLE; 2]);
}

#[test]
fn a_puzzle_may_stand_in_a_sentence_or_a_heading() {
    let zeros = PUZZLE.replace('.', "0");
    for text in [
        format!("I am stuck on {PUZZLE}. Any ideas?"),
        format!("Can you solve {zeros}?"),
        format!("**{PUZZLE}**"),
        format!("### Monday: `{}`", rows(PUZZLE, ".", "").join(" ")),
        format!(
            "Puzzle: {}\nAnswer: {}",
            in_rows("_", " ", "%", "\n"),
            rows(SOLUTION, "", " ").join("\n")
        ),
        PUZZLE.replace('.', "#"),
        PUZZLE.replace('.', " "),
        in_rows("#", "", "%", "\n"),
        in_rows("#", " ", "%", " "),
        in_rows("#", "", "- \"%\"", "\n"),
    ] {
        assert_reads(&format!("{HOLLOW}\n{text}\n{HOLLOW}"), &[HOLLOW, PUZZLE, HOLLOW]);
    }
}

#[test]
fn a_key_that_declares_a_variant_refuses_its_puzzle_and_no_other() {
    let grid = format!("[{}]", in_rows("0", ", ", "[%]", ",\n"));
    for text in [
        format!("type: killer\npuzzle: {PUZZLE}"),
        format!("puzzle: {PUZZLE}\ncages:\n  - sum: 10\n    cells: [r1c1, r1c2]"),
        format!("grid = {grid}\n\ncages = [(10, [(0, 0), (0, 1)])]"),
        format!("diagonal = True\ngrid = {grid}"),
        format!("{{'grid': {grid}, 'cages': [{{'sum': 10}}]}}"),
        format!("const day = {{ mode: 'thermo', grid: {grid} }};"),
        format!("# variant: even-odd\n{PUZZLE}"),
        format!(r#"{{"variant": "frame", "puzzle": "{PUZZLE}"}}"#),
        format!(r#"{{"rules": {{"no-touch": true}}, "puzzle": "{PUZZLE}"}}"#),
    ] {
        assert_refuses(&text, "a variant puzzle");
    }
    let list = format!(
        "- puzzle: {PUZZLE}\n  title: One\n- type: killer\n  puzzle: {PUZZLE}\n- id: 3\n  puzzle: {HOLLOW}"
    );
    let entries = read(&list);
    assert!(entries[1].contains("(killer)"), "{entries:?}");
    assert_eq!([&entries[0], &entries[2]], [PUZZLE, HOLLOW]);
    assert_eq!(names(&list), ["One", "", "[3]"]);
    for plain in ["variant: classic", "type: daily", "Constraints:", "cages = []"] {
        assert_reads(&format!("{plain}\n{PUZZLE}"), &[PUZZLE]);
    }
}

#[test]
fn small_puzzles_are_read_by_the_same_rule() {
    for puzzle in ["1..4.4..2......3", "..6.3..1......5..21..4......2..5.1.."] {
        let size = puzzle.len().isqrt();
        let cells: Vec<_> = puzzle.chars().map(String::from).collect();
        let rows = |gap, between| {
            cells.chunks(size).map(|row| row.join(gap)).collect::<Vec<_>>().join(between)
        };
        for text in [
            puzzle.to_owned(),
            rows("", "\n"),
            rows(" ", "\n"),
            rows("", "/"),
            rows(",", "\n").replace('.', ""),
            format!("| {} |", rows(" | ", " |\n| ")),
            format!("[[{}]]", rows(", ", "],\n[").replace('.', "0")),
            format!("{{\"grid\": \"{puzzle}\"}}"),
            format!("id,puzzle\n7,{puzzle}"),
        ] {
            assert_reads(&text, &[puzzle]);
            assert_reads(&format!("{text}\n\n{text}"), &[puzzle; 2]);
        }
    }
}

#[test]
fn no_part_of_a_classic_puzzle_is_a_small_one() {
    let without_nine = PUZZLE.replace('9', ".");
    for length in [25, 36, 49, 64] {
        assert_refuses(&without_nine[..length], &format!("{length} characters"));
    }
    let corner: Vec<_> = rows(PUZZLE, ".", "")[..8].iter().map(|row| row[..8].to_owned()).collect();
    assert_refuses(&corner.join("\n"), "a grid of 8 rows");
}

#[test]
fn a_solution_that_disagrees_is_not_passed_over() {
    let (other, clashing) = (
        SOLUTION.replace('5', "x").replace('4', "5").replace('x', "4"),
        SOLUTION.replacen("534", "532", 1),
    );
    for (solution, cause) in
        [(other, "the puzzle has 5 in r1c1"), (clashing, "the same digit in r1c3 and r1c9")]
    {
        assert_refuses(&format!("puzzle,solution\n{PUZZLE},{solution}"), cause);
        assert_refuses(&format!("{PUZZLE},{solution}"), cause);
        assert_refuses(&format!(r#"{{"puzzle": "{PUZZLE}", "answer": "{solution}"}}"#), cause);
        assert!(read(&format!("{PUZZLE}\nSolution: {solution}"))[1].contains(cause));
        assert_reads(&format!("puzzle,model_answer\n{PUZZLE},{solution}"), &[PUZZLE]);
    }
}

#[test]
fn a_record_of_an_unknown_version_is_refused() {
    let record = |rest| format!(r#"{{"index": 1, "puzzle": "{PUZZLE}", "status": "ok", {rest}}}"#);
    assert_reads(&record(r#""version": 1"#), &[PUZZLE]);
    assert_refuses(&record(r#""version": 3"#), "version 3");
    assert_refuses(&record(r#""version": 2, "rules": {"anti-knight": true}"#), "not supported");
    assert_reads(&format!(r#"{{"version": 3, "puzzle": "{PUZZLE}"}}"#), &[PUZZLE]);
}
