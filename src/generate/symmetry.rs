//! The shapes that the clues of a puzzle can make.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::board::{Cell, CellSet, Grid, Rules};

/// A symmetry of the cells that have clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Symmetry {
    /// Clues anywhere.
    #[default]
    None,
    /// The same after a half turn, as in newspapers.
    HalfTurn,
    /// The same after a quarter turn.
    QuarterTurn,
    /// The left half mirrors the right.
    LeftRight,
    /// The top half mirrors the bottom.
    TopBottom,
    /// Both left-right and top-bottom.
    BothAxes,
    /// Mirrored in the diagonal from r1c1 to r9c9.
    Diagonal,
    /// Mirrored in the diagonal from r1c9 to r9c1.
    AntiDiagonal,
    /// Mirrored in both diagonals.
    BothDiagonals,
    /// All of these at once.
    Full,
}

/// A name that is no [`Symmetry`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a symmetry, such as rotate-180 or none")]
pub struct ParseSymmetryError(String);

impl FromStr for Symmetry {
    type Err = ParseSymmetryError;

    fn from_str(name: &str) -> Result<Self, ParseSymmetryError> {
        let found = Self::ALL.iter().find(|symmetry| symmetry.names().contains(&name));
        found.copied().ok_or_else(|| ParseSymmetryError(name.to_owned()))
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.names()[0])
    }
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::BothAxes,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::BothDiagonals,
        Self::Full,
    ];

    /// The name that it displays as, and then the others that it parses from.
    pub const fn names(self) -> &'static [&'static str] {
        match self {
            Self::None => &["none"],
            Self::HalfTurn => &["rotate-180", "180", "rotate180", "rotational"],
            Self::QuarterTurn => &["rotate-90", "90", "rotate90"],
            Self::LeftRight => &["left-right", "mirror", "horizontal"],
            Self::TopBottom => &["top-bottom", "flip", "vertical"],
            Self::BothAxes => &["both-axes"],
            Self::Diagonal => &["diagonal"],
            Self::AntiDiagonal => &["anti-diagonal"],
            Self::BothDiagonals => &["both-diagonals"],
            Self::Full => &["full"],
        }
    }

    /// The richest symmetry that the clues of `puzzle` have.
    pub fn of(puzzle: &Grid) -> Self {
        let clues = puzzle.filled();
        let held =
            Self::ALL.iter().filter(|it| it.orbits(clues).all(|orbit| orbit.is_subset(clues)));
        held.copied().min_by_key(|it| it.orbits(CellSet::ALL).count()).unwrap_or_default()
    }

    /// The cells of a 9×9 grid that have a clue if and only if `cell` has, itself among them.
    pub(super) fn orbit(self, cell: Cell) -> CellSet {
        self.moves().iter().map(|&how| moved(cell, how, 9)).collect()
    }

    /// What each move of the symmetry makes of `cells`, in a grid of this size.
    pub(super) fn images(self, cells: CellSet, size: u8) -> impl Iterator<Item = CellSet> {
        self.moves().iter().map(move |&how| cells.iter().map(|it| moved(it, how, size)).collect())
    }

    /// The orbits that make up `cells` in a 9×9 grid, each once.
    pub(super) fn orbits(self, cells: CellSet) -> impl Iterator<Item = CellSet> {
        self.orbits_at(cells, 9)
    }

    /// The same, in a grid of this size.
    pub(super) fn orbits_at(self, mut cells: CellSet, size: u8) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let orbit = self.images(cells.first()?.into(), size).collect();
            cells -= orbit;
            Some(orbit)
        })
    }

    /// The moves that leave such a shape as it is, staying put among them.
    fn moves(self) -> &'static [u8] {
        match self {
            Self::None => &[0],
            Self::HalfTurn => &[0, UP | LEFT],
            Self::QuarterTurn => &[0, UP | LEFT, UP | SWAP, LEFT | SWAP],
            Self::LeftRight => &[0, LEFT],
            Self::TopBottom => &[0, UP],
            Self::BothAxes => &[0, UP, LEFT, UP | LEFT],
            Self::Diagonal => &[0, SWAP],
            Self::AntiDiagonal => &[0, UP | LEFT | SWAP],
            Self::BothDiagonals => &[0, UP | LEFT, SWAP, UP | LEFT | SWAP],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        }
    }

    /// Whether some shape with this symmetry has a number of cells in `sizes`.
    pub(super) fn allows(self, sizes: &RangeInclusive<usize>, rules: &Rules) -> bool {
        // Bit n says whether some of the orbits have n cells between them.
        let orbits = self.orbits_at(rules.cells().collect(), rules.size());
        let sums = orbits.fold(1_u128, |sums, orbit| sums | sums << orbit.len());
        (0..=Cell::COUNT).any(|size| sizes.contains(&size) && sums >> size & 1 == 1)
    }
}

// A move is made of these: counting rows from the bottom, counting columns from the right, and then
// swapping the two numbers.
const UP: u8 = 1;
const LEFT: u8 = 2;
const SWAP: u8 = 4;

fn moved(cell: Cell, how: u8, size: u8) -> Cell {
    let flipped = |number, flip| if how & flip == 0 { number } else { size + 1 - number };
    let (row, column) = (flipped(cell.row_number(), UP), flipped(cell.column_number(), LEFT));
    if how & SWAP == 0 { Cell::new(row, column) } else { Cell::new(column, row) }.unwrap_or(cell)
}

#[cfg(test)]
mod tests {
    use super::Symmetry::*;
    use super::*;

    #[test]
    fn orbits_divide_the_grid() {
        let counts = [
            (None, 81),
            (HalfTurn, 41),
            (QuarterTurn, 21),
            (LeftRight, 45),
            (TopBottom, 45),
            (BothAxes, 25),
            (Diagonal, 45),
            (AntiDiagonal, 45),
            (BothDiagonals, 25),
            (Full, 15),
        ];
        for (symmetry, count) in counts {
            assert_eq!(symmetry.orbits(CellSet::ALL).count(), count, "{symmetry:?}");
            for orbit in symmetry.orbits(CellSet::ALL) {
                assert!(orbit.iter().all(|cell| symmetry.orbit(cell) == orbit), "{symmetry:?}");
            }
        }
    }

    #[test]
    fn quarter_turns_take_clues_in_fours_and_the_centre() {
        let sizes: Vec<_> =
            (24..=29).filter(|&n| QuarterTurn.allows(&(n..=n), Rules::classic())).collect();
        assert_eq!(sizes, [24, 25, 28, 29]);
    }
}
