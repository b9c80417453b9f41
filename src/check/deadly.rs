//! Uniqueness arguments, which take nothing on trust.

use std::collections::HashMap;
use std::ops::ControlFlow::Continue;

use super::Fault;
use super::geometry::{CELLS, Fact, Geometry};
use super::lemmas::Clause;
use super::limits::Budget;
use super::search;
use super::state::{Cited, State};

/// What noting one filling of a pattern is charged as.
const FILLING_WORK: usize = 1000;

/// The candidates of the pattern's cells that it does not list, once it is shown to be deadly.
///
/// Were the solution to fill these cells from the pattern, the twin of that filling would make a
/// second solution from the starting candidates. So one of the others holds.
pub(super) fn way_out(
    pattern: &[Fact],
    start: &State,
    budget: &mut Budget,
) -> Result<Clause, Fault> {
    let is_foreign = |fact: &&Fact| !fact.holds || start.value(**fact) == Some(false);
    if let Some(&fact) = pattern.iter().find(is_foreign) {
        return Err(Fault::NotAStartingCandidate(fact.into()));
    }
    let cells: Vec<&[Fact]> = pattern.chunk_by(|a, b| a.cell() == b.cell()).collect();
    if !all_fillings_have_twins(&cells, budget)? {
        return Err(Fault::NotDeadly);
    }
    let unlisted = |listed: &&[Fact]| {
        let all = start.geometry().candidates_of(listed[0].cell());
        all.iter().copied().filter(|fact| !listed.contains(fact)).collect::<Vec<_>>()
    };
    Ok(cells.iter().flat_map(unlisted).collect())
}

fn all_fillings_have_twins(cells: &[&[Fact]], budget: &mut Budget) -> Result<bool, Fault> {
    let mut fillings: HashMap<[u16; 27], usize> = HashMap::new();
    let cells: Vec<_> = cells.iter().copied().map(Cited::Clause).collect();
    let _ = search::each_way(
        State::blank(Geometry::classic()),
        &cells,
        search::FILLINGS,
        budget,
        |filling| {
            *fillings.entry(digits_by_house(filling)).or_default() += 1;
            Continue(())
        },
    )?;
    budget.spend(FILLING_WORK * fillings.values().sum::<usize>())?;
    Ok(fillings.values().all(|&alike| alike > 1))
}

fn digits_by_house(filling: &State) -> [u16; 27] {
    let mut digits = [0; 27];
    for cell in 0..CELLS {
        let (row, column) = (cell / 9, cell % 9);
        for house in [row, 9 + column, 18 + row / 3 * 3 + column / 3] {
            digits[house] |= filling.digit(cell).map_or(0, |digit| 1 << digit);
        }
    }
    digits
}
