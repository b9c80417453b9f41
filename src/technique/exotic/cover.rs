//! How often one digit can occur in some cells: no more often than it takes houses to cover them.

use crate::technique::prelude::*;

/// A quick lower bound on the size of any cover: so many of `cells` do not see each other.
#[inline]
pub(super) fn lower_bound(mut cells: CellSet) -> usize {
    let mut count = 0;
    while let Some(cell) = cells.first() {
        cells = cells.rest() - cell.peers();
        count += 1;
    }
    count
}

/// Visits the sets of at most `limit` of `houses` that hold all of `cells`. Every such set that
/// has no house to spare is among them.
pub(super) fn each_cover(
    cells: CellSet,
    houses: HouseSet,
    limit: usize,
    visit: &mut impl FnMut(HouseSet) -> Flow,
) -> Flow {
    extend(HouseSet::EMPTY, cells, houses, limit, visit)
}

fn extend(
    chosen: HouseSet,
    left: CellSet,
    mut houses: HouseSet,
    limit: usize,
    visit: &mut impl FnMut(HouseSet) -> Flow,
) -> Flow {
    let Some(cell) = left.first() else { return visit(chosen) };
    if lower_bound(left) > limit {
        return CONTINUE;
    }
    // Lines come before the box, as they read better.
    let [block, row, column] = cell.houses();
    for house in [row, column, block] {
        if houses.contains(house) {
            houses.remove(house);
            extend(chosen.with(house), left - house.cells(), houses, limit - 1, visit)?;
        }
    }
    CONTINUE
}

/// A smallest set of `houses` that holds all of `cells`, if it takes at most `limit`.
pub(super) fn smallest(cells: CellSet, houses: HouseSet, limit: usize) -> Option<HouseSet> {
    (lower_bound(cells)..=limit).find_map(|size| {
        let mut found = None;
        let _ = each_cover(cells, houses, size, &mut |cover| {
            found = Some(cover);
            Flow::Break(())
        });
        found
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn no_smaller_cover_exists(indices in prop::collection::vec(0..45_usize, 1..7)) {
            let cells: CellSet = indices.into_iter().map(Cell::from_index).collect();
            let triples = House::all().flat_map(|a| {
                House::all().flat_map(move |b| House::all().map(move |c| HouseSet::from([a, b, c])))
            });
            let least = triples.filter(|set| cells.is_subset(set.cells())).map(HouseSet::len).min();
            let found = smallest(cells, HouseSet::CLASSIC, 3);
            prop_assert_eq!(found.map(HouseSet::len), least);
            prop_assert!(found.is_none_or(|cover| cells.is_subset(cover.cells())));
        }
    }
}
