//! The regions of a jigsaw.

use crate::board::{Cell, CellSet, Rule, Rules};
use crate::generate::Random;
use crate::generate::random::any_cell;

/// The trades that are tried, for each cell of the grid.
const TRADES: usize = 12;

/// After each so many rounds that leave too many rectangles, an outline may be two edges longer.
const STRICT_ROUNDS: usize = 8;

/// Regions of this size that are all in one piece, compact, and not plain rectangles. Digits may not
/// fit them.
///
/// They start as a path that winds through the grid, cut into equal lengths. Then neighbours trade
/// cells at random, as long as neither gets a long outline.
pub(super) fn jigsaw(size: u8, random: &mut Random) -> Rule {
    let mut regions = winding(size);
    let grid: CellSet = regions.iter().copied().collect();
    // A straight line has 2·size + 2 edges, as has any shape without a 2×2 block.
    let longest = 2 * usize::from(size) + if size < 6 { 2 } else { 0 };
    let is_plain = |regions: &[CellSet]| {
        3 * regions.iter().filter(|it| it.is_rectangle()).count() > regions.len()
    };
    for round in 1.. {
        for _ in 0..TRADES * grid.len() {
            trade(&mut regions, grid, longest + 2 * (round / STRICT_ROUNDS), random);
        }
        if !is_plain(&regions) {
            break;
        }
    }
    regions.sort_by_key(|region| region.first());
    Rule::Regions { regions: regions.iter().map(|region| region.iter().collect()).collect() }
}

/// A path that winds through the grid, cut into regions. At a size that has boxes, these are the boxes.
fn winding(size: u8) -> Vec<CellSet> {
    let height = Rules::box_shape(size).0.max(2);
    let mut path = Vec::new();
    for (band, top) in (1..=size).step_by(height.into()).enumerate() {
        for step in 1..=size {
            let column = if band % 2 == 0 { step } else { size + 1 - step };
            path.extend(
                (top..=size.min(top + height - 1)).filter_map(|row| Cell::new(row, column)),
            );
        }
    }
    path.chunks(size.into()).map(|cells| cells.iter().copied().collect()).collect()
}

/// Has two regions swap a cell each, unless one would then break or its outline grow past `longest`.
fn trade(
    regions: &mut [CellSet],
    grid: CellSet,
    longest: usize,
    random: &mut Random,
) -> Option<()> {
    let region_of = |cell| regions.iter().position(|region| region.contains(cell));
    let a = region_of(any_cell(grid, random)?)?;
    let taken = any_cell(regions[a].beside() & grid, random)?;
    let b = region_of(taken)?;
    let given = any_cell(regions[b].without(taken).beside() & regions[a], random)?;
    let swapped = CellSet::from([taken, given]);
    let may_become = |region: CellSet| {
        (region ^ swapped).is_connected()
            && outline(region ^ swapped) <= longest.max(outline(region))
    };
    (may_become(regions[a]) && may_become(regions[b])).then(|| {
        regions[a] ^= swapped;
        regions[b] ^= swapped;
    })
}

/// The number of edges around `cells`.
fn outline(cells: CellSet) -> usize {
    cells.iter().map(|cell| 4 - (CellSet::of(cell).beside() & cells).len()).sum()
}
