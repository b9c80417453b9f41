//! Candidates that are all true or all false together.
//!
//! A finder colours a whole [cluster](cluster::Cluster). Its step then tells, shows and cites only
//! the [ways](way::Way) through the cluster that its eliminations need.
//!
//! Say that 5 has just two places in each of row 1 (r1c2, r1c7), column 7 (r1c7, r5c7) and box 6
//! (r5c7, r6c9). Then r1c2 and r5c7 have colour A, and r1c7 and r6c9 colour B. The 5 of r6c2 sees
//! r1c2 and r6c9, so it goes, and the way is the three links between those two.

mod catalogue;
mod cluster;
mod explain;
pub(super) mod medusa;
mod multi;
pub(super) mod single_digit;
mod way;

pub(super) use catalogue::SUBTYPES;
