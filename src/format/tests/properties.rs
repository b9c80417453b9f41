//! Seeded fuzzing. Set `PROPTEST_CASES` and `PROPTEST_RNG_SEED` for a longer or another run.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::board::{Digit, DigitSet, Grid};
use crate::format::input::Splitter;
use crate::format::write;

/// Any digits at all, from none to 81.
fn grids() -> impl Strategy<Value = Grid> {
    (0..=100_u8, prop::collection::vec((0..100_u8, 1..=9_u8), 81)).prop_map(|(density, cells)| {
        Grid::from_fn(|cell| {
            Digit::new(cells[cell.index()].1).filter(|_| cells[cell.index()].0 < density)
        })
    })
}

/// A game on its way to [`SOLUTION`], with some of the false candidates gone.
fn games() -> impl Strategy<Value = Position> {
    prop::collection::vec((0..6, 0..512_u16), 81).prop_map(|cells| {
        let solution: Grid = SOLUTION.parse().unwrap();
        let part =
            |kinds| Grid::from_fn(|cell| solution[cell].filter(|_| cells[cell.index()].0 < kinds));
        let marks =
            |at: usize| DigitSet::from_bits(cells[at].1).with(solution.as_array()[at].unwrap());
        Position::played(part(2), part(3), Some(std::array::from_fn(marks)))
    })
}

fn samples() -> Vec<String> {
    let played = position(&format!(":0000:x:53+4{}:214:::", &PUZZLE[3..]));
    let grid = drawn(PUZZLE, '.', "ooooooooo", None);
    vec![
        format!("id,puzzle,solution\n1,{PUZZLE},{SOLUTION}\n"),
        format!("a7 {PUZZLE} # note\n{}\n", rows(PUZZLE, "0", " ").join(" ")),
        format!("[Puzzle]\n{grid}[State]\n{grid}"),
        format!("2024-05-13\n{}", drawn(HOLLOW, ' ', "o,o,o,o,o,o,o,o,o", Some(""))),
        drawn(PUZZLE, ' ', "| o o o | o o o | o o o |", None),
        write::grid(played.givens()).replace('+', "*") + &write::pencil_marks(&played),
        [
            write::marks_line,
            crate::format::apps::hodoku::write,
            crate::format::apps::sudokuwiki::write,
        ]
        .map(|write| write(&played) + "\n")
        .concat(),
        [OutputFormat::Coach, OutputFormat::FPuzzles].map(|it| it.write(&played) + "\n").concat(),
        format!("53+4{}:214\n{{12}}3{{4}}567891\nI024\n3x3:5_3b7d6b1_9_5d9_8d6a8\n", &PUZZLE[3..]),
        format!(
            "a = {{\"b\": [{}]}}\n",
            rows(PUZZLE, "0", ",").join(",").replacen("8,", "8,\n", 3)
        ),
        format!("{{\"id\": 1, \"grid\": [[{}]]}}\n", rows(PUZZLE, "0", ",").join("],\n[")),
        format!(
            "<a><game data='version: 2 {}'/><sudoku>{PUZZLE}</sudoku></a>\n",
            "0|5|1|".repeat(81)
        ),
    ]
}

/// Good files, joined and then cut about.
fn mutants() -> impl Strategy<Value = Vec<u8>> {
    let signs = "[-0-9a-x .,;:|!#+*=&?'\"<>/\\[\\]{}\n\r\t…—é５│∅\u{a0}\u{feff}\u{1b}]{0,3}";
    let patch = prop_oneof![4 => signs.prop_map(String::into_bytes), 1 => any::<[u8; 1]>().prop_map(Vec::from)];
    let edits =
        prop::collection::vec((any::<Index>(), prop_oneof![0..3_usize, 0..100_usize], patch), 1..8);
    (prop::collection::vec(select(samples()), 1..3), edits).prop_map(|(samples, edits)| {
        let mut bytes = samples.concat().into_bytes();
        for (place, length, patch) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), patch);
        }
        bytes
    })
}

/// What the parser finds when the bytes come in pieces of this size.
fn in_pieces(bytes: &[u8], size: usize, format: InputFormat) -> String {
    let (mut scanner, mut splitter) = (scanner::Scanner::new(format), Splitter::new(usize::MAX));
    let mut on_line = |line, bytes: Option<&[u8]>| scanner.push_bytes(line, bytes);
    bytes.chunks(size).for_each(|piece| splitter.push(piece, &mut on_line));
    splitter.finish(on_line);
    scanner.finish();
    format!("{:?}", scanner.found())
}

proptest! {
    #![proptest_config(crate::testing::seeded(256))]

    #[test]
    fn any_givens_come_back(givens in grids()) {
        let puzzle = Position::from(givens);
        use OutputFormat::{Coach, Grid, Hodoku, Line, OpenSudoku, SudokuWiki, Xml};
        for format in [Line, Grid, Hodoku, SudokuWiki, Coach, Xml, OpenSudoku] {
            let text = format.write(&puzzle);
            prop_assert_eq!(&position(&text), &puzzle, "{}", text);
        }
    }

    #[test]
    fn whole_positions_come_back(game in games()) {
        use OutputFormat::{Coach, FPuzzles, Hodoku, SudokuWiki};
        for format in [Hodoku, SudokuWiki, Coach, FPuzzles] {
            let again = position(&format.write(&game));
            prop_assert_eq!((again.givens(), again.digits()), (game.givens(), game.digits()));
            prop_assert_eq!(*again.board().marks(), *game.board().marks());
        }
    }

    #[test]
    fn candidates_come_back(game in prop_oneof![games(), grids().prop_map(Position::from)]) {
        let expected = Position::from_marks(write::marks(&game));
        prop_assert_eq!(&position(&write::marks_line(&game)), &expected);
        let again = position(&write::pencil_marks(&game));
        // A grid of lone digits is a plain one, even if they clash.
        prop_assert!(again == expected || write::marks(&again) == write::marks(&game));
    }

    #[test]
    fn one_slip_never_loses_a_puzzle(
        puzzle in select(vec![PUZZLE.to_owned(), PUZZLE.replace('.', "0"), rows(PUZZLE, ".", "").join("\n")]),
        place in any::<Index>(),
        length in 0..2_usize,
        slip in "[ -~é]?",
    ) {
        let (mut damaged, start) = (puzzle.clone(), 1 + place.index(puzzle.len() - 1));
        damaged.replace_range(start..start + length, &slip);
        let entries = read(&format!("{HOLLOW}\n{damaged}\n{HOLLOW}"));
        prop_assert!(entries.len() >= 3, "{:?} from\n{}", entries, damaged);
        prop_assert_eq!([&entries[0], &entries[entries.len() - 1]], [HOLLOW; 2]);
    }

    #[test]
    fn nothing_panics_or_depends_on_how_the_bytes_arrive(
        bytes in mutants(),
        size in 1..200_usize,
        format in select(&[InputFormat::Line, InputFormat::PencilMarks, InputFormat::Json, InputFormat::Xml][..]),
    ) {
        for format in [InputFormat::Auto, format] {
            prop_assert_eq!(in_pieces(&bytes, size, format), in_pieces(&bytes, usize::MAX, format));
        }
    }
}
