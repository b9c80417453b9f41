//! What only the `se` profile searches for, so as to take the very steps of Sudoku Explainer.
//!
//! The *direct* techniques are its own: patterns that lead straight to a placement. The rest are
//! techniques of other families, with the instances that it overlooks left out, and in its order.

pub(super) mod bug;
pub(super) mod direct_locked;
pub(super) mod direct_subset;
pub(super) mod loops;
pub(super) mod shared;
