//! What the rules may and may not do to a scan, which these tests make up.

use super::puzzle;
use crate::board::{Candidate, Cell, Digit, Grid, Position};
use crate::photo::Reading;
use crate::photo::settle::settle;
use crate::photo::vision::{CellScan, Odds, Scan, Style};

const PLAIN: Style = Style { ink: [0.0; 3], paper: [255.0; 3], stroke: 0.05 };
const BLUE: Style = Style { ink: [30.0, 90.0, 220.0], ..PLAIN };

fn clear(digit: usize, style: Style) -> CellScan {
    let against = std::array::from_fn(|it| if it == digit { 0.0 } else { 15.0 });
    let odds = Odds { against, marks: [-9.0; 9], handwritten: -9.0, caged: -9.0, turned: -9.0 };
    CellScan { odds, style, missing: 0.0 }
}

/// A `digit` that has these `odds` over a `rival`.
fn close(digit: usize, rival: usize, odds: f32, style: Style) -> CellScan {
    let mut cell = clear(digit, style);
    cell.odds.against[rival] = odds;
    cell
}

fn scan(is_screenshot: bool, givens: Style) -> Scan {
    let given = |digit: Digit| clear(digit.get().into(), givens);
    let cells = Cell::all().map(|cell| puzzle()[cell].map_or(clear(0, PLAIN), given)).collect();
    Scan { cells, corners: [[0.0; 2]; 4], is_screenshot }
}

/// The reading of a scan with one cell of the first row changed. That row is solved by 534678912.
fn read(mut scan: Scan, column: usize, cell: CellScan) -> Reading {
    scan.cells[column - 1] = cell;
    settle(&scan).0
}

fn first_row(digits: &Grid) -> String {
    digits.to_string()[..9].into()
}

fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().map(Cell::to_string).collect()
}

#[test]
fn the_rules_settle_an_unclear_given_and_say_so() {
    let reading = read(scan(false, PLAIN), 2, close(8, 3, 2.0, PLAIN));
    assert_eq!(reading.position, puzzle().into());
    assert_eq!(names(&reading.settled), ["r1c2"]);
    assert_eq!(reading.doubtful, reading.settled);
}

#[test]
fn a_clear_given_that_clashes_is_kept_and_doubted() {
    let reading = read(scan(false, PLAIN), 2, clear(8, PLAIN));
    assert_eq!(first_row(reading.position.givens()), "58..7....");
    assert!(reading.settled.is_empty());
    assert!(["r1c2", "r3c3"].iter().all(|&it| names(&reading.doubtful).contains(&it.into())));
}

#[test]
fn a_close_reading_is_a_doubt_only_if_the_rules_allow_it() {
    assert_eq!(read(scan(false, PLAIN), 2, close(3, 8, 2.0, PLAIN)).doubtful, []);
    let on_screen = read(scan(true, PLAIN), 3, close(0, 4, 2.0, PLAIN));
    assert_eq!(names(&on_screen.doubtful), ["r1c3"]);
}

#[test]
fn a_smudge_that_spoils_the_symmetry_is_no_given() {
    let reading = read(scan(false, PLAIN), 3, close(4, 0, 2.0, PLAIN));
    assert_eq!((reading.position, names(&reading.settled)), (puzzle().into(), vec!["r1c3".into()]));
}

#[test]
fn the_players_clear_mistake_is_never_overruled() {
    // Even where her digits look just like the givens.
    for style in [BLUE, PLAIN] {
        let reading = read(scan(true, PLAIN), 3, close(1, 4, 4.0, style));
        assert_eq!(first_row(reading.position.digits()), "531.7....");
        assert!(reading.settled.is_empty());
    }
}

#[test]
fn givens_are_told_by_ink_or_shade_or_weight() {
    let shaded = Style { paper: [225.0; 3], ..PLAIN };
    let bold = Style { stroke: 0.07, ..PLAIN };
    for (givens, hers) in [(PLAIN, BLUE), (BLUE, PLAIN), (shaded, PLAIN), (bold, PLAIN)] {
        let Reading { position, doubtful, .. } = read(scan(true, givens), 3, clear(4, hers));
        assert_eq!((*position.givens(), doubtful), (puzzle(), vec![]), "{givens:?}");
        assert_eq!(first_row(position.digits()), "534.7....");
    }
}

#[test]
fn handwriting_is_the_players_and_always_doubtful() {
    for (digit, odds, row) in [(4, 9.0, "534.7...."), (1, 2.0, "534.7...."), (1, 9.0, "531.7....")]
    {
        let mut written = close(digit, if digit == 4 { 1 } else { 4 }, odds, PLAIN);
        written.odds.handwritten = 6.0;
        let Reading { position, doubtful, .. } = read(scan(false, PLAIN), 3, written);
        assert_eq!((*position.givens(), first_row(position.digits())), (puzzle(), row.into()));
        assert_eq!(names(&doubtful), ["r1c3"]);
    }
}

#[test]
fn marks_are_candidates_only_if_every_empty_cell_has_some() {
    let mut marked = clear(0, PLAIN);
    marked.odds.marks[1] = 9.0;
    let two = Candidate::new(Cell::new(1, 3).unwrap(), Digit::new(2).unwrap());
    let few = read(scan(true, PLAIN), 3, marked);
    assert_eq!((few.position, few.notes), (Position::from(puzzle()), vec![two]));

    let mut full = scan(true, PLAIN);
    full.cells.iter_mut().for_each(|cell| cell.odds.marks = [9.0; 9]);
    let all = read(full, 3, marked);
    assert_eq!(all.position.candidates(two.cell).collect::<Vec<_>>(), [two.digit]);
    assert_eq!(all.notes, []);
}
