use super::*;
use crate::board::{Cell, Digit};
use crate::format::write;

#[test]
fn every_way_to_draw_a_grid_is_read() {
    for (blank, picture, rule) in [
        ('0', "ooooooooo", None),
        ('X', "ooooooooo", None),
        ('_', "ooo ooo ooo", Some("")),
        ('.', "ooo|ooo|ooo", Some("---|---|---")),
        ('-', "ooo|ooo|ooo", Some("---+---+---")),
        ('*', "o o o o o o o o o", Some("---------")),
        ('-', "| o o o | o o o | o o o |", Some("+-------+-------+-------+")),
        ('.', "> % | o o o | o o o | o o o | <- hint", Some(">   :-------+-------:")),
        ('.', "R% o o o o o o o o o", None),
        ('.', "A o o o o o o o o o", None),
        ('0', "%: ooooooooo", None),
        ('.', "ooooooooo // hint", None),
        ('.', "ooooooooo\n", None),
        ('·', "║ o │ o │ o ║ o │ o │ o ║ o │ o │ o ║", Some("╠═══╪═══╬═══╣")),
        (' ', "| o o o | o o o | o o o |", Some("+-------+-------+-------+")),
        (' ', "|ooo|ooo|ooo|", None),
        (' ', "| o | o | o || o | o | o || o | o | o |", Some("=====")),
        ('0', "o,o,o, o,o,o, o,o,o,", Some(",,,,,,,,,")),
        (' ', "o;o;o;o;o;o;o;o;o", None),
        (' ', "o\to\to\to\to\to\to\to\to", None),
        (' ', "\"o\",\"o\",\"o\",\"o\",\"o\",\"o\",\"o\",\"o\",\"o\"", None),
        ('0', ",o,o,o,o,o,o,o,o,o", None),
        ('0', "%,o.0,o.0,o.0,o.0,o.0,o.0,o.0,o.0,o.0", None),
        ('0', "  {o, o, o, o, o, o, o, o, o},", None),
        ('0', "(o, o, o, o, o, o, o, o, o),", None),
        ('.', "# o o o # o o o # o o o #", Some("#########################")),
        (' ', "| o : o : o | o : o : o | o : o : o |", None),
        ('.', "oooIoooIooo", None),
        (' ', "o & o & o & o & o & o & o & o & o \\\\ \\hline", None),
        ('0', " [o o o o o o o o o]", None),
        ('.', "['o','o','o','o','o','o','o','o','o'],", None),
    ] {
        for puzzle in [PUZZLE, HOLLOW, SOLUTION] {
            let grid = drawn(puzzle, blank, picture, rule);
            assert_reads(&grid, &[puzzle]);
            assert_reads(&format!("Puzzle 1\n{grid}\n2024-05-13\n{grid}{grid}"), &[puzzle; 3]);
        }
    }
}

#[test]
fn odd_blanks_and_notes_are_read() {
    let trimmed: Vec<_> =
        rows(PUZZLE, "", "\t").iter().map(|row| row.trim_end().to_owned()).collect();
    for text in [
        trimmed.join("\n"),
        rows(PUZZLE, " ", "").join("\n"),
        rows(PUZZLE, "-1", " ").join("\n"),
        rows(PUZZLE, "", ",").join(",checked\n"),
        rows(PUZZLE, ".", "").join("\n") + "  (easy)",
        write::grid(&PUZZLE.parse().unwrap()).replace('\n', " "),
    ] {
        assert_reads(&text, &[PUZZLE]);
    }
}

#[test]
fn a_row_of_tabs_that_has_lost_a_cell_is_not_filled_up() {
    let text = rows(PUZZLE, "", "\t").join("\n").replacen("\t9\t5", "\t5", 1);
    assert_reads(&text, &["2: row 2 has 8 cells, where it needs 9"]);
}

#[test]
fn column_numbers_are_not_a_row() {
    let counting = format!("123456789{}", ".".repeat(72));
    assert_reads(&rows(&counting, ".", " ").join("\n"), &[&counting]);
    for (heads, blank, picture) in [
        ("    1 2 3   4 5 6   7 8 9", '.', "% | o o o | o o o | o o o |"),
        ("1 2 3 4 5 6 7 8 9", '.', "o o o o o o o o o"),
        ("A B C D E F G H I", '.', "o o o o o o o o o"),
        ("c1,c2,c3,c4,c5,c6,c7,c8,c9", ' ', "o,o,o,o,o,o,o,o,o"),
        (",0,1,2,3,4,5,6,7,8", '0', "%,o,o,o,o,o,o,o,o,o"),
        (",,,,,,,,", ' ', "o,o,o,o,o,o,o,o,o"),
    ] {
        let text = format!("{heads}\n{}", drawn(PUZZLE, blank, picture, None));
        assert_reads(&text, &[PUZZLE]);
        assert_eq!(names(&text), [""]);
    }
}

#[test]
fn a_damaged_grid_does_not_take_rows_from_the_next() {
    for rule in [None, Some("")] {
        let grid = drawn(PUZZLE, '.', "ooooooooo", rule);
        for (damaged, cause) in [
            (grid.replacen("53..7....\n", "", 1), "1: a grid of 8 rows, where a puzzle has 9"),
            (grid.replacen("....8..79\n", "", 1), "1: a grid of 8 rows, where a puzzle has 9"),
            (grid[..10].to_owned(), "1: a grid of 1 row, where a puzzle has 9"),
            (grid.replacen("53.", "53", 1), "1: row 1 has 8 cells, where it needs 9"),
            (grid.replacen("195", "l95", 1), "2: 'l' in r2c4 is neither a digit nor a blank"),
        ] {
            assert_reads(&format!("{damaged}\n{grid}"), &[cause, PUZZLE]);
        }
    }
}

#[test]
fn a_stray_blank_line_does_no_harm() {
    for at in 1..9 {
        let mut lines = rows(PUZZLE, ".", "");
        lines.insert(at, String::new());
        assert_reads(&format!("{0}\n\n{0}", lines.join("\n")), &[PUZZLE; 2]);
    }
}

#[test]
fn slips_and_other_sizes_are_refused() {
    let spaced = rows(PUZZLE, ".", " ").join("\n").replacen('7', "71", 1);
    assert_reads(
        &spaced,
        &["1: r1c5 has several digits, in a grid that has no other pencil marks"],
    );
    let shifted = rows(PUZZLE, "", ",").join("\n").replacen("6,", "6,,", 1);
    assert_reads(&shifted, &["2: row 2 has 10 cells, where it needs 9"]);
    for (row, size) in [("1.A. .BCD ..G3 ....\n", 16), ("0 12 0 0 7 16 0 0 3 0 0 10 0 0 0 1\n", 16)]
    {
        assert_reads(
            &row.repeat(size),
            &[&format!("1: a {size}×{size} puzzle; the largest that is supported is 9×9")],
        );
    }
}

#[test]
fn titles_stay_with_their_grids() {
    let grid = drawn(PUZZLE, '.', "ooooooooo", None);
    let text = format!(
        "Grid 01\n{grid}Solved in 3 ms\n\n{grid}\n#AAnn\n#Ddaily\n{grid}\n== Three ==\n\n{grid}"
    );
    assert_eq!(names(&text), ["Grid 01", "", "daily", "Three"]);
    assert_reads(
        &format!("{grid}Solution:\n{}", drawn(SOLUTION, '.', "ooooooooo", None)),
        &[PUZZLE],
    );
}

#[test]
fn a_solution_drawn_under_its_puzzle_is_no_puzzle() {
    let draw = |grid| drawn(grid, '.', " o o o | o o o | o o o", Some("-------|-------|-------"));
    let pair = format!("{}\n{}\n", draw(PUZZLE), draw(SOLUTION));
    assert_reads(&pair.repeat(2), &[PUZZLE; 2]);
    assert_eq!(read_as(&pair, InputFormat::Grid), [PUZZLE, SOLUTION]);
}

#[test]
fn markup_in_pencil_marks_is_ignored() {
    let clean = write::pencil_marks(&position(PUZZLE));
    let marked = clean
        .replacen("124", "*4(1)2a", 1)
        .replacen("247", "#2-47", 1)
        .replace('|', "!")
        .replace(' ', "\u{a0}");
    assert_ne!(clean, marked);
    let tagged = clean.replace("124 ", "[color=red]1,2,4[/color] ");
    assert_eq!(position(&tagged), position(&clean));
    assert_eq!(position(&marked), position(&clean));
    assert_eq!(position(&clean).board().marks()[2].to_string(), "124");
}

#[test]
fn saved_games_are_one_position() {
    let state = format!("534{}", &PUZZLE[3..]);
    let expected = position(&format!(":0000:x:53+4{}:214:::", &PUZZLE[3..]));
    let marks = write::pencil_marks(&expected);
    let starred = |grid: String| grid.replace('+', "*");
    let [first, second] = [PUZZLE, &state].map(|it| starred(write::grid(&it.parse().unwrap())));
    let clipboard = format!("{first}\n\n{second}\n\n{}", starred(marks));
    assert_eq!(position(&clipboard), expected);
    assert_reads(&format!("{first}\n{second}"), &[PUZZLE, &state]);

    let [first, second] = [PUZZLE, &state].map(|it| drawn(it, '.', "ooooooooo", None));
    let notes = format!(",,,6,,,,,\n{}", ",,,,,,,,\n".repeat(8));
    let sections =
        format!("[Puzzle]\n{first}[State]\n{second}[PencilMarks]\n{notes}[Colours]\n{first}");
    assert_eq!(position(&sections), expected);
}

#[test]
fn sdx_marks_the_players_digits() {
    let text = rows(PUZZLE, "12", " ").join("\n").replacen("12", "u4", 1);
    let played = position(&text);
    assert_eq!(played.givens().to_string(), PUZZLE);
    assert_eq!(played.digits()[Cell::new(1, 3).unwrap()], Digit::new(4));
}
