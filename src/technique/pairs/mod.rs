//! What the rule of one cell, or of two, takes from their candidates.

pub(super) mod marked_cell;
pub(super) mod partner;
pub(super) mod whole;
