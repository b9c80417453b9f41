//! Digits that a row and a column both nearly confine to one box.

pub(super) mod almost_locked_pair;
mod firework;
pub(super) mod locked_set;
pub(super) mod wing;

pub(crate) use firework::lone_firework;
