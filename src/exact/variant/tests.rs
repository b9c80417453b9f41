use std::collections::BTreeSet;

use rand::RngExt;

use crate::board::{Candidate, Cell, Digit, Grid, Position, Rule, Rules};
use crate::exact::{Budget, Search, Unsolvable, count, count_within, options, solve, solve_until};
use crate::generate::seeded;
use crate::stop::Stop;
use crate::testing::variants::{brute_force, random_rules, random_variant};

fn cells(names: &str) -> Vec<Cell> {
    let cell = |name: &str| Cell::new(name.as_bytes()[0] - b'0', name.as_bytes()[1] - b'0');
    names.split(' ').map(|name| cell(name).unwrap()).collect()
}

/// The puzzle whose `givens` are written as row, column and digit.
fn puzzle(size: u8, givens: &str, rules: Vec<Rule>) -> Position {
    let mut grid = Grid::EMPTY;
    for given in givens.split_whitespace() {
        grid[cells(given)[0]] = Digit::from_ascii(given.as_bytes()[2]);
    }
    Position::new(grid, Rules::new(size, rules).unwrap()).unwrap()
}

#[test]
fn the_search_agrees_with_brute_force_on_any_mix_of_rules() {
    let (mut kinds, mut outcomes) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..150 {
        let (size, random) = (4 + (seed % 6) as u8, &mut seeded(seed));
        let (rules, solution) = random_rules(size, seed);
        // All of a 4×4 grid is open, and about 22 cells of any other, most of them in a few rows.
        let top = random.random_range(0..size - 2);
        let is_open = |cell: Cell| (top + 1..=top + 3).contains(&cell.row_number()) || size == 4;
        let keeps = |&cell: &Cell| !is_open(cell) || random.random_ratio((size - 4).into(), 20);
        let kept: Vec<_> = rules.cells().filter(keeps).collect();
        let givens = Grid::from_fn(|cell| solution[cell].filter(|_| kept.contains(&cell)));
        let mut position = Position::new(givens, rules.clone()).unwrap();
        if let Some(cell) = rules.cells().find(|&it| givens[it].is_none() && seed % 5 == 0) {
            position.strike(Candidate::new(cell, solution[cell].unwrap()));
        }
        let (mut found, mut expected) = (Vec::new(), brute_force(&position));
        let mut keep = |&grid: &Grid| {
            found.push(grid);
            true
        };
        Search::new(&rules)
            .each(&options(&position), &mut Budget::of(u64::MAX), &mut keep)
            .unwrap();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{seed}: {position:?}");
        assert_eq!(count(&position, 3), expected.len().min(3) as u64);
        assert_eq!(solve(&position).is_ok(), expected.len() == 1);
        kinds.extend(rules.list().iter().map(Rule::id));
        outcomes.insert(expected.len().min(2));
    }
    assert_eq!((kinds.len(), outcomes.len()), (32, 3), "{kinds:?}");
}

#[test]
fn a_sparse_puzzle_of_any_rules_has_the_solution_that_it_was_made_from() {
    for seed in 0..36 {
        let (position, solution) = random_variant(4 + (seed % 6) as u8, seed);
        assert_eq!(solve(&position), Ok(solution), "{seed}");
    }
}

#[test]
fn the_plainest_fault_is_named() {
    let why = |givens, rule| solve(&puzzle(6, givens, vec![rule])).unwrap_err().to_string();
    assert_eq!(why("135 255", Rule::AntiKnight), "no solution: r1c3 and r2c5 are both 5");
    let cage = Rule::Cage { cells: cells("11 12"), sum: Some(4) };
    for (givens, rule, at) in [
        ("112", cage.clone(), "11 12"),
        ("163", cage, "11 12"),
        ("112", Rule::Odd { cell: cells("11")[0] }, "11"),
        ("333 344", Rule::NonConsecutive, "33 34"),
    ] {
        let broken = Unsolvable::Broken { rule: rule.clone(), cells: cells(at) };
        assert_eq!(solve(&puzzle(6, givens, vec![rule])), Err(broken));
    }
}

#[test]
fn sums_that_do_not_add_up_need_no_guess() {
    let cage = |names, sum| Rule::Cage { cells: cells(names), sum: Some(sum) };
    let row = vec![cage("11 12 13 14", 20), cage("15 16 17 18 19", 24)];
    assert_eq!(count_within(&puzzle(9, "", row), 1, &mut 0), Some(0));
}

#[test]
fn a_search_ends_with_its_budget_or_its_stop() {
    let (empty, mut guesses) = (puzzle(9, "", vec![Rule::AntiKing]), 100);
    assert_eq!((count_within(&empty, u64::MAX, &mut guesses), guesses), (None, 0));
    let knotty = puzzle(9, "", vec![Rule::AntiKing, Rule::AntiKnight, Rule::Windoku, Rule::AllXv]);
    assert_eq!(solve_until(&knotty, &Stop::when(|| true)), Err(Unsolvable::Undecided));
}
