//! Dots, signs and parity marks, read off a solution.

use rand::RngExt;

use super::value;
use crate::board::{Cell, CellSet, Grid, Rule, Rules};
use crate::generate::{Random, Symmetry};

/// Each two cells that share an edge.
fn edges(rules: &Rules) -> impl Iterator<Item = [Cell; 2]> {
    let grid = rules.tables().cells;
    grid.iter()
        .flat_map(move |a| (CellSet::of(a).beside() & grid).after(a).iter().map(move |b| [a, b]))
}

/// Every dot, and the rules that say so. Between a 1 and a 2 it may be of either colour.
pub(super) fn kropki(rules: &Rules, solution: &Grid, random: &mut Random) -> Vec<Rule> {
    let dot = |cells: [Cell; 2]| {
        let [a, b] = cells.map(|cell| value(solution, cell));
        let (is_white, is_black) = (a.abs_diff(b) == 1, a.max(b) == 2 * a.min(b));
        if is_black && !(is_white && random.random()) {
            return Some(Rule::BlackDot { cells, ratio: 2 });
        }
        is_white.then_some(Rule::WhiteDot { cells, difference: 1 })
    };
    edges(rules).filter_map(dot).chain([Rule::NonConsecutive, Rule::AllBlackDots]).collect()
}

/// A sign on each edge within a box or region that has no dot; without boxes, on half of all edges.
pub(super) fn signs(
    rules: &Rules,
    others: &[Rule],
    solution: &Grid,
    random: &mut Random,
) -> Vec<Rule> {
    let boxes: Vec<CellSet> = rules.boxes().map(|it| rules.cells_of(it).collect()).collect();
    let has_sign = |&edge: &[Cell; 2]| {
        let is_inside = boxes.iter().any(|&cells| CellSet::from(edge).is_subset(cells));
        (is_inside || boxes.is_empty() && random.random())
            && others.iter().all(|it| it.cells() != edge)
    };
    let sign = |[a, b]: [Cell; 2]| Rule::GreaterThan {
        cells: if solution[a] > solution[b] { [a, b] } else { [b, a] },
    };
    edges(rules).filter(has_sign).map(sign).collect()
}

/// A mark in about two cells of five, which make a shape with the symmetry.
pub(super) fn parities(
    rules: &Rules,
    solution: &Grid,
    symmetry: Symmetry,
    random: &mut Random,
) -> Vec<Rule> {
    let orbits = symmetry.orbits_at(rules.tables().cells, rules.size());
    let marked: CellSet = orbits.filter(|_| random.random_ratio(2, 5)).collect();
    let mark = |cell| match value(solution, cell) % 2 {
        0 => Rule::Even { cell },
        _ => Rule::Odd { cell },
    };
    marked.iter().map(mark).collect()
}
