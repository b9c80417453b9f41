//! The outline of some cells: of a house, a region or a cage.

use super::geometry::{CELL, Point, centre, point, tenths};
use crate::board::{Cell, CellSet};

/// The steps to the right and down that go round a shape clockwise, starting along its top.
const HEADINGS: [(i8, i8); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The corners of each loop that runs `inset` inside the edge of `cells`. The first loop starts at
/// the top left corner of the first cell.
///
/// It walks along the edge with the cells on its right. At the end of each cell's side it turns
/// right if no cell lies ahead, and left if one lies ahead and to the left.
pub(super) fn loops(cells: CellSet, inset: f32) -> Vec<Vec<Point>> {
    let next = |cell: Cell, heading: usize| {
        let (right, down) = HEADINGS[heading % 4];
        let row = cell.row_number().checked_add_signed(down)?;
        Cell::new(row, cell.column_number().checked_add_signed(right)?)
            .filter(|&it| cells.contains(it))
    };
    let way =
        |heading: usize| point(HEADINGS[heading % 4].0.into(), HEADINGS[heading % 4].1.into());
    let (mut loops, mut walked) = (Vec::new(), [CellSet::EMPTY; 4]);
    // Every loop, even that round a hole, runs along the top of some cell.
    for start in cells.iter().filter(|&cell| next(cell, 3).is_none()) {
        let (mut cell, mut heading, mut corners) = (start, 0, Vec::new());
        while !walked[heading].contains(cell) {
            walked[heading].insert(cell);
            let left = (heading + 3) % 4;
            let side = centre(cell) + way(left) * (CELL / 2.0 - inset);
            match next(cell, heading).map(|ahead| (ahead, next(ahead, left))) {
                None => {
                    corners.push(side + way(heading) * (CELL / 2.0 - inset));
                    heading = (heading + 1) % 4;
                }
                Some((_, Some(beyond))) => {
                    corners.push(side + way(heading) * (CELL / 2.0 + inset));
                    (cell, heading) = (beyond, left);
                }
                Some((ahead, None)) => cell = ahead,
            }
        }
        if !corners.is_empty() {
            corners.rotate_right(1);
            loops.push(corners);
        }
    }
    loops
}

/// The data of an SVG path `inset` inside the edge of `cells`.
pub(super) fn outline(cells: CellSet, inset: f32) -> String {
    loops(cells, inset).iter().map(|corners| along(corners) + "z").collect()
}

/// The data of an SVG path through points of which each is level with the last, or straight below
/// or above it.
pub(super) fn along(points: &[Point]) -> String {
    let stretch = |ends: &[Point]| match ends[0].y == ends[1].y {
        true => format!("H{}", tenths(ends[1].x)),
        false => format!("V{}", tenths(ends[1].y)),
    };
    points.iter().take(1).map(|it| format!("M{it}")).chain(points.windows(2).map(stretch)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn traced(places: &[(u8, u8)]) -> String {
        outline(places.iter().filter_map(|&(row, column)| Cell::new(row, column)).collect(), 5.0)
    }

    #[test]
    fn an_inner_corner_keeps_its_distance() {
        assert_eq!(traced(&[(1, 1), (1, 2), (2, 1)]), "M5 5H115V55H55V115H5z");
    }

    #[test]
    fn a_hole_and_cells_that_meet_at_a_corner_have_loops_of_their_own() {
        assert_eq!(traced(&[(1, 1), (2, 2)]), "M5 5H55V55H5zM65 65H115V115H65z");
        let ring = [(1, 1), (1, 2), (1, 3), (2, 1), (2, 3), (3, 1), (3, 2), (3, 3)];
        assert_eq!(traced(&ring), "M5 5H175V175H5zM55 125H125V55H55z");
    }
}
