//! Tells the givens from the player's digits.
//!
//! On paper hers are handwritten, often in another ink. On a screen they have another colour,
//! background or weight, and no two apps agree on which. So the digits are grouped by each in turn,
//! and a group is taken for the givens if it looks the part and has exactly one solution.

use super::vision::{Colour, Scan, Style, distance, median};
use crate::board::{Cell, CellSet, Grid};
use crate::exact::two_solutions;

/// No sudoku with fewer givens has one solution.
pub const FEWEST_GIVENS: usize = 17;

/// Inks that are this far apart, by [`ink_distance`], were meant to differ.
const OTHER_INK: f32 = 22.0;
/// The same for backgrounds, which are measured over far more pixels.
const OTHER_PAPER: f32 = 4.0;
/// A bold stroke is at least this much wider than a plain one, as a share of the two together.
const OTHER_STROKE: f32 = 0.045;

/// The cells of the givens, if they can be told from others of the `digits`.
pub fn givens(scan: &Scan, digits: &Grid) -> Option<CellSet> {
    let filled = digits.filled();
    if !scan.is_screenshot {
        let printed = filled - scan.handwritten();
        return (printed != filled && printed.len() >= FEWEST_GIVENS).then_some(printed);
    }
    let style = |cell: Cell| scan.cell(cell).style;
    let typical = |cells: CellSet, measure: &dyn Fn(Style) -> f32| {
        median(cells.iter().map(|cell| measure(style(cell))).collect())
    };
    let is_puzzle = |cells: &CellSet| {
        cells.len() >= FEWEST_GIVENS && two_solutions(&only(digits, *cells)).len() == 1
    };

    // Givens have the plainest and strongest ink. A highlight may recolour a few of them.
    let mut inks = groups(filled, |a, b| ink_distance(style(a), style(b)) < OTHER_INK);
    let plainness = |it: Style| distance(it.ink, it.paper) - 2.0 * saturation(it.ink);
    inks.sort_by(|&a, &b| typical(b, &plainness).total_cmp(&typical(a, &plainness)));
    let with_one_more = inks.iter().flat_map(|&a| inks.iter().map(move |&b| a | b));
    let by_ink = inks.iter().copied().chain(with_one_more).find(is_puzzle).unwrap_or(filled);

    // Or they are shaded, as no empty cell is. A highlighted row or box has empty cells too.
    let same_paper = |a, b| distance(style(a).paper, style(b).paper) < OTHER_PAPER;
    let papers = groups(CellSet::ALL, same_paper);
    let shades = papers.into_iter().filter(|&cells| (cells - filled).is_empty());
    let mut shades: Vec<_> = shades.map(|cells| cells & by_ink).collect();
    shades.sort_by(|&a, &b| {
        let tint = |it: Style| distance(it.paper, [255.0; 3]);
        typical(b, &tint).total_cmp(&typical(a, &tint))
    });
    let all_shaded = shades.iter().fold(CellSet::EMPTY, |all, &cells| all | cells);
    let by_paper = shades.into_iter().chain([all_shaded]).find(is_puzzle);

    let strokes = groups(by_ink, |a, b| {
        let (a, b) = (style(a).stroke, style(b).stroke);
        (a - b).abs() < OTHER_STROKE * (a + b)
    });
    let stroke = |cells: &CellSet| typical(*cells, &|it| it.stroke);
    let boldest =
        strokes.into_iter().filter(is_puzzle).max_by(|a, b| stroke(a).total_cmp(&stroke(b)));
    [Some(by_ink), by_paper, boldest].into_iter().flatten().find(|&cells| cells != filled)
}

/// The digits in some of the cells.
pub fn only(digits: &Grid, cells: CellSet) -> Grid {
    Grid::from_fn(|cell| digits[cell].filter(|_| cells.contains(cell)))
}

/// Divides cells so that any two which are alike are in one group.
fn groups(mut cells: CellSet, are_alike: impl Fn(Cell, Cell) -> bool) -> Vec<CellSet> {
    let mut groups = Vec::new();
    while let Some(first) = cells.iter().next() {
        let (mut group, mut joining) = (CellSet::EMPTY, CellSet::from_iter([first]));
        while !joining.is_empty() {
            (group, cells) = (group | joining, cells - joining);
            joining = cells.iter().filter(|&a| joining.iter().any(|b| are_alike(a, b))).collect();
        }
        groups.push(group);
    }
    groups
}

/// A thin stroke is paler than a thick one of the same ink, so hue counts for more than brightness.
fn ink_distance(a: Style, b: Style) -> f32 {
    let hue = |[red, green, blue]: Colour| [red - green, blue - green];
    let ([a_red, a_blue], [b_red, b_blue]) = (hue(a.ink), hue(b.ink));
    (a_red - b_red).abs() + (a_blue - b_blue).abs() + 0.6 * distance(a.ink, b.ink)
}

fn saturation([red, green, blue]: Colour) -> f32 {
    red.max(green).max(blue) - red.min(green).min(blue)
}
