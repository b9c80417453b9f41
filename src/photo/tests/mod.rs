#[cfg(all(feature = "photo-files", feature = "png"))]
mod pictures;
mod rules;

use crate::board::Grid;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn puzzle() -> Grid {
    PUZZLE.parse().unwrap()
}
