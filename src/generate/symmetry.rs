//! The shapes that the clues of a puzzle can make.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::board::{Cell, CellSet, Grid};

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

    /// The cells that have a clue if and only if `cell` has, itself among them.
    pub(super) fn orbit(self, cell: Cell) -> CellSet {
        let (row, column) = (cell.index() / 9, cell.index() % 9);
        let (up, left) = (8 - row, 8 - column);
        let images: &[(usize, usize)] = match self {
            Self::None => &[],
            Self::HalfTurn => &[(up, left)],
            Self::QuarterTurn => &[(up, left), (column, up), (left, row)],
            Self::LeftRight => &[(row, left)],
            Self::TopBottom => &[(up, column)],
            Self::BothAxes => &[(up, left), (row, left), (up, column)],
            Self::Diagonal => &[(column, row)],
            Self::AntiDiagonal => &[(left, up)],
            Self::BothDiagonals => &[(up, left), (column, row), (left, up)],
            Self::Full => {
                let mirrored = Cell::from_index(row * 9 + left);
                return Self::QuarterTurn.orbit(cell) | Self::QuarterTurn.orbit(mirrored);
            }
        };
        let images = images.iter().map(|(row, column)| Cell::from_index(row * 9 + column));
        images.chain([cell]).collect()
    }

    /// The orbits that make up `cells`, each once.
    pub(super) fn orbits(self, mut cells: CellSet) -> impl Iterator<Item = CellSet> {
        std::iter::from_fn(move || {
            let orbit = self.orbit(cells.first()?);
            cells -= orbit;
            Some(orbit)
        })
    }

    /// Whether some shape with this symmetry has a number of cells in `sizes`.
    pub(super) fn allows(self, sizes: &RangeInclusive<usize>) -> bool {
        // Bit n says whether some of the orbits have n cells between them.
        let sums = self.orbits(CellSet::ALL).fold(1_u128, |sums, orbit| sums | sums << orbit.len());
        (0..=Cell::COUNT).any(|size| sizes.contains(&size) && sums >> size & 1 == 1)
    }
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
        let sizes: Vec<_> = (24..=29).filter(|&n| QuarterTurn.allows(&(n..=n))).collect();
        assert_eq!(sizes, [24, 25, 28, 29]);
    }
}
