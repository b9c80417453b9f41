//! Puzzles planted in source code, prose and tables: each whole one comes back, each damaged one
//! gives one message, and nothing else gives anything.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use super::*;

/// How a puzzle is written: what comes before it, between two cells, between two rows and after it,
/// and its blank.
type Style = [&'static str; 5];

const STYLES: &[Style] = &[
    ["", "", "", "", "."],
    ["Has anyone tried ", "", "", " yet?", "0"],
    ["let text = \"", "", "", "\";", "."],
    ["", "", "\n", "", "."],
    ["", " ", "\n", "", "_"],
    ["", ",", "\n", "", "0"],
    ["", "\t", "\n", "", "0"],
    ["| ", " | ", " |\n| ", " |", " "],
    ["grid = [[", ", ", "],\n        [", "]]", "None"],
    ["int cells[81] = {", ", ", ",\n    ", "};", "0"],
    ["m <- matrix(c(", ", ", ",\n  ", "), nrow = 9, byrow = TRUE)", "NA"],
    ["P = [", " ", "; ", "];", "0"],
    ["solve(new int[][] {\n  {", ",", "},\n  {", "}\n});", "0"],
    ["rows = [\"", "", "\",\n  \"", "\"]", "."],
    ["  - [", ", ", "]\n  - [", "]", "0"],
    ["[[", " ", "]\n [", "]]", "0."],
];

/// What stands between two puzzles. Each ends a run of rows.
const NOISE: &[&str] = &[
    "",
    "========",
    "# Tuesday",
    "Grid 07",
    "2024-05-13\n",
    "It took me 12 minutes (see page 3), and I can't say why.",
    "for (int i = 0; i < 9; i++) {\n    seen[i] = 0;\n}",
    "def solve(grid, row=0):\n    return all(ok(grid, n) for n in range(1, 10))",
    "digits = [1, 2, 3, 4, 5, 6, 7, 8, 9]\nprint(digits)",
    "name,score\nAnn,12\n",
    "Given the input, a grid\nof digits, it solves it.",
    "const SEED: u64 = 14757395258967641293;\nconst MASK: u32 = 0x00ff0000;",
    "// checked on 13.05.2024, hash d41d8cd98f00b204e9800998ecf8427e",
];

#[derive(Clone, Copy, Debug)]
enum Damage {
    LostRow(usize),
    LostCell(usize),
    DoubledRow(usize),
}

/// [`PUZZLE`] with its digits renamed and its bands turned, differently for each number.
fn puzzle(number: usize) -> String {
    let digit = |it: u32| char::from_digit((it + number as u32) % 9 + 1, 10);
    let cells = PUZZLE.chars().map(|it| it.to_digit(10).and_then(digit).unwrap_or('.'));
    cells.cycle().skip(27 * number).take(81).collect()
}

fn written(puzzle: &str, style: Style, damage: Option<Damage>) -> String {
    let [before, between_cells, between_rows, after, blank] = style;
    let cells: Vec<_> = puzzle.chars().map(|it| it.to_string().replace('.', blank)).collect();
    let mut rows: Vec<_> = cells.chunks(9).map(<[_]>::to_vec).collect();
    match damage {
        Some(Damage::LostRow(row)) => drop(rows.remove(row)),
        Some(Damage::LostCell(cell)) => drop(rows[cell / 9].remove(cell % 9)),
        Some(Damage::DoubledRow(row)) => rows.insert(row, rows[row].clone()),
        None => {}
    }
    let rows: Vec<_> = rows.iter().map(|row| row.join(between_cells)).collect();
    [before, &rows.join(between_rows), after].concat()
}

#[test]
fn whole_puzzles_come_back_and_damaged_ones_are_named() {
    let damage = prop_oneof![
        (0..9_usize).prop_map(Damage::LostRow),
        (0..81_usize).prop_map(Damage::LostCell),
        (0..9_usize).prop_map(Damage::DoubledRow),
    ];
    let part = (select(NOISE), select(STYLES), prop::option::weighted(0.4, damage));
    let (files, met) = (prop::collection::vec(part, 1..6), Cell::new([0, 0]));
    let outcome =
        TestRunner::new(crate::testing::seeded(300)).run(&files, |parts| {
            let (mut text, mut expected) = (String::new(), Vec::new());
            for (number, (noise, style, damage)) in parts.into_iter().enumerate() {
                text += &format!("{noise}\n{}\n", written(&puzzle(number), style, damage));
                expected.push(damage.is_none().then(|| puzzle(number)));
                met.update(|[whole, damaged]| {
                    if damage.is_none() { [whole + 1, damaged] } else { [whole, damaged + 1] }
                });
            }
            let entries = read(&text);
            let whole: Vec<_> =
                entries.iter().map(|it| Some(it.clone()).filter(|it| !it.contains(':'))).collect();
            prop_assert_eq!(whole, expected, "{:?} from:\n{}", entries, text);
            Ok(())
        });
    outcome.unwrap_or_else(|error| panic!("{error}"));
    assert!(met.get().iter().all(|&count| count > 200), "only {:?} were planted", met.get());
}
