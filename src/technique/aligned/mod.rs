//! Aligned pair and triple exclusion.
//!
//! Two or three cells are filled together in every possible way. A way is impossible if it repeats
//! a digit in a house, or takes all the candidates of an *excluder*: a small cell that sees them
//! all. A candidate that is in no possible way goes.
//!
//! Say that r1c1 is 1 or 4 and r2c5 is 2 or 3, and that both see r1c4, which is 1 or 2, and r2c2,
//! which is 1 or 3. With 1 in r1c1, either digit of r2c5 would empty one of those. So r1c1 is not 1.

mod chute;
mod explain;
mod fillings;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use search::{find_pairs, find_triples};

use crate::board::{Cell, CellSet};
use crate::step::{Family, Rating, Technique};

pub(crate) static PAIR_EXCLUSION: Technique = Technique {
    id: "aligned-pair-exclusion",
    family: Family::Als,
    rating: Rating::from_tenths(62),
    example: ":0000:x:14+32.7....9......3.26.3.....7......5...8.3.4.9...+7.6.24.+2+769+35....4\
              8.9....+9+3.1.7.:524 827 628 828 837 838 139 839 939 641 159 188:::",
};

pub(crate) static TRIPLE_EXCLUSION: Technique = Technique {
    id: "aligned-triple-exclusion",
    family: Family::Als,
    rating: Rating::from_tenths(75),
    example: ":0000:x:.59.....71...56..+4..41.....+96+7...32.+4+1..2...9.2..79.4........5...18\
              ....6.....34..:314 324 831 236 149 554 564 671 772 674 691 694:::",
};

/// `N` cells, and the excluders that could be emptied by them.
#[derive(Clone, Copy)]
struct Aligned<const N: usize> {
    cells: [Cell; N],
    excluders: CellSet,
}
