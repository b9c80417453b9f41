//! Seeded random solutions and puzzles.

use rand::{RngExt, SeedableRng};

use crate::board::{Cell, CellSet, DigitSet, Grid, House};

/// The source of all randomness: one seed gives one sequence, on every machine.
pub(crate) type Random = rand_chacha::ChaCha8Rng;

/// The sequence of this seed.
pub(crate) fn seeded(seed: u64) -> Random {
    Random::seed_from_u64(seed)
}

/// The sequence for item `index` of a batch, which is the same whichever thread asks for it.
pub(super) fn seeded_for(seed: u64, index: u64) -> Random {
    let mut random = seeded(seed);
    random.set_stream(index);
    random
}

/// One of `items`, of which there are `count`.
pub(super) fn any_of<T>(
    mut items: impl Iterator<Item = T>,
    count: usize,
    random: &mut Random,
) -> Option<T> {
    items.nth(random.random_range(0..count.max(1)))
}

/// One of `cells`.
pub(super) fn any_cell(cells: CellSet, random: &mut Random) -> Option<Cell> {
    any_of(cells.iter(), cells.len(), random)
}

/// A puzzle with one solution, from which no clue can be spared.
#[cfg(test)]
pub(crate) fn random_puzzle(random: &mut Random) -> Grid {
    super::draft::Draft::random(Default::default(), random).puzzle
}

/// A full grid.
pub(crate) fn random_solution(random: &mut Random) -> Grid {
    let mut grid = Grid::EMPTY;
    fill_from(0, &mut grid, &mut [DigitSet::ALL; House::CLASSIC], random);
    grid
}

/// Fills the cells from number `index` on, if that can be done.
fn fill_from(
    index: usize,
    grid: &mut Grid,
    missing: &mut [DigitSet; House::CLASSIC],
    random: &mut Random,
) -> bool {
    if index == Cell::COUNT {
        return true;
    }
    let cell = Cell::from_index(index);
    let houses = cell.houses();
    let mut untried = houses.iter().fold(DigitSet::ALL, |digits, &house| digits & missing[house]);
    while let Some(digit) = any_of(untried.iter(), untried.len(), random) {
        untried.remove(digit);
        grid[cell] = Some(digit);
        houses.iter().for_each(|&house| missing[house].remove(digit));
        if fill_from(index + 1, grid, missing, random) {
            return true;
        }
        houses.iter().for_each(|&house| missing[house].insert(digit));
    }
    false
}
