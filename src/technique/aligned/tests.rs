//! Hits and near misses, and the search for triples held against a plain one.

use super::*;
use crate::board::{Board, Candidate, CandidateSet, DigitSet};
use crate::engine::Solver;
use crate::technique::Profile;
use crate::testing::{effects, position, reached, sketch, steps, truths};

#[test]
fn a_pair_loses_a_digit_whose_every_way_empties_an_excluder() {
    let position = sketch("r1c1:156 r1c2:23 r1c7:12 r2c3:13");
    assert!(effects(&PAIR_EXCLUSION, &position).contains(&"r1c1-1".to_owned()));
    assert_eq!(truths(&steps(&PAIR_EXCLUSION, &position)[0]), ["r1c2", "r1c7", "r2c3"]);
    assert!(effects(&PAIR_EXCLUSION, &sketch("r1c1:156 r1c2:234 r1c7:12 r2c3:13")).is_empty());
}

#[test]
fn a_triple_loses_a_digit_whose_every_way_empties_an_excluder() {
    let with = |excluder| sketch(&format!("r1c1:156 r1c2:234 r1c3:234 r1c7:123 r2c3:{excluder}"));
    assert!(effects(&TRIPLE_EXCLUSION, &with("14")).contains(&"r1c1-1".to_owned()));
    let cited = truths(&steps(&TRIPLE_EXCLUSION, &with("14"))[0]);
    assert_eq!(cited, ["r1c2", "r1c3", "r1c7", "r2c3"]);
    assert!(effects(&TRIPLE_EXCLUSION, &with("124")).is_empty());
}

#[test]
fn ways_that_fail_alike_are_one_case() {
    let position = sketch("r1c1:156 r1c2:234 r1c3:234 r1c7:123 r2c3:14");
    let step = &steps(&TRIPLE_EXCLUSION, &position)[0];
    let cases = [
        "Suppose r1c1 is 1. Then r1c2 is 2, 3 or 4 and r1c3 is 2, 3 or 4:",
        "  If r1c2 is 2 and r1c3 is 3, r1c7 has no digit left.",
        "  If r1c3 is 4, r2c3 has no digit left.",
        "  If r1c2 is 3 and r1c3 is 2, r1c7 has no digit left.",
        "  If r1c2 is 4, r2c3 has no digit left.",
    ];
    assert_eq!(step.cases().collect::<Vec<_>>(), cases);
}

/// Random puzzles whose paths have several triples.
const RICH_IN_TRIPLES: [&str; 3] = [
    ".59.....71...56.....41......6....32.....2...9.2..79.4........5...18....6.....34..",
    "....53....8...7.5...146..8..52..6..18.6.....5.......9..17..8............9..7.523.",
    "......7..91....48.3..14....52.8....9..69.5.......1.....5..8..6.8..536.4....4.9...",
];

/// What Sudoku Explainer's triples remove, in its order, by trying every way to fill each.
fn plain_triples(board: &Board) -> Vec<CandidateSet> {
    let small = board.bivalue_cells() | board.cells_with(3);
    let is_base =
        |cell: &Cell| board.candidates(*cell).has_several() && cell.peers().intersects(small);
    let bases: Vec<Cell> = Cell::all().filter(is_base).collect();
    let mut found = Vec::new();
    for (index, &second) in bases.iter().enumerate() {
        for &first in &bases[..index] {
            let thirds = first.peers_in_order(small).chain(second.peers_in_order(small));
            for third in thirds.filter(|cell| is_base(cell) && ![first, second].contains(cell)) {
                let excluders = first.peers() & second.peers() & third.peers() & small;
                if excluders.has_several() {
                    found.push(in_no_way(board, [first, second, third], excluders));
                }
            }
        }
    }
    found.retain(|removals| !removals.is_empty());
    found
}

fn in_no_way(board: &Board, cells: [Cell; 3], excluders: CellSet) -> CandidateSet {
    let choices = |index: usize| board.select(cells[index], DigitSet::ALL).iter();
    let mut left = board.select(CellSet::from(cells), DigitSet::ALL);
    for a in choices(0) {
        for (b, c) in choices(1).flat_map(|b| choices(2).map(move |c| (b, c))) {
            let digits: DigitSet = [a, b, c].iter().map(|each: &Candidate| each.digit).collect();
            let repeats = a.excludes(b) || a.excludes(c) || b.excludes(c);
            if !repeats && !excluders.iter().any(|cell| board.candidates(cell).is_subset(digits)) {
                left -= CandidateSet::from_iter([a, b, c]);
            }
        }
    }
    left
}

#[test]
fn the_triple_taken_is_the_first_in_sudoku_explainers_order() {
    let mut triples = crate::testing::solver_with(Profile::Se, &[TRIPLE_EXCLUSION.id]);
    let (mut solver, mut real_choices) = (Solver::new(Profile::Se), 0);
    for puzzle in RICH_IN_TRIPLES.map(position) {
        let mut walk = solver.walk(&puzzle).unwrap();
        let mut board = walk.board().clone();
        while let Some(step) = walk.advance() {
            // The search leaves what lies in one house to the subsets, which by now have failed.
            if step.rating >= PAIR_EXCLUSION.rating {
                let plain = plain_triples(&board);
                let taken = triples.walk(&reached(&puzzle, &board)).unwrap().advance();
                assert_eq!(taken.map(|step| step.effect.eliminations()), plain.first().copied());
                real_choices += usize::from(plain.iter().any(|other| *other != plain[0]));
            }
            board = walk.board().clone();
        }
    }
    assert!(real_choices >= 3, "{real_choices}");
}
