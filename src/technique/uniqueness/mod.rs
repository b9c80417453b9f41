//! Patterns that would give the puzzle a second solution.
//!
//! Each technique finds one shape of [`deadly::Deadly`] pattern, which some extra candidate must
//! break. The [`argument::DeadlyArgument`]s that turn this into an effect, the "types", are shared.
//!
//! Say that r1c1 and r2c1 have 1 and 2, and r1c5 and r2c5 have 1, 2 and 7. The 1s and 2s are the
//! pattern's *members*, the 7s its *extras*, and the two cells with extras its *roof*. One 7 must
//! hold, so the rest of column 5 and of box 2 loses 7: that is type 2.

pub(super) mod argument;
pub(super) mod bug;
pub(super) mod deadly;
mod explain;
pub(super) mod extended;
pub(super) mod loops;
pub(super) mod rectangle;
pub(super) mod sets;
#[cfg(test)]
mod tests;
mod types;

pub(super) use types::SUBTYPES;
