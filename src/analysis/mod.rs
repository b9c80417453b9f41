//! What several finders share: structures derived from the board, and the kernels that scan it.

pub(crate) mod almost_locked;
pub(crate) mod clue;
pub(crate) mod implication;
pub(crate) mod links;
pub(crate) mod locked;
pub(crate) mod subset;
pub(crate) mod templates;
pub(crate) mod twins;
pub(crate) mod wide_set;
mod workspace;

pub(crate) use workspace::{Derived, Lease, Workspace};
