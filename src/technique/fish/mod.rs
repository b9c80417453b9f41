//! So many houses of one digit, covered by as many others.

pub(super) mod basic;
mod catalogue;
pub(super) mod complex;
pub(super) mod finned;
mod general;
mod search;
#[cfg(test)]
mod tests;

pub(super) use catalogue::SUBTYPES;
