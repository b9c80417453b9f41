//! Subsets, fish and wings by the finders of their own families, as Sudoku Explainer sees them.

use crate::technique::fish::basic;
use crate::technique::prelude::*;
use crate::technique::subsets::{hidden, naked};
use crate::technique::wings::xy;

/// Of a naked subset and the hidden one that fills the rest of its house, it sees only the smaller;
/// of two alike, the naked.
pub(crate) fn find_naked<const N: usize>(search: &Search, sink: &mut Sink) -> Flow {
    naked::find_in_houses::<N>(search, sink, 2 * N)
}

pub(crate) fn find_hidden<const N: usize>(search: &Search, sink: &mut Sink) -> Flow {
    hidden::find_in_houses::<N>(search, sink, 2 * N + 1)
}

/// Of a fish and the one that the other lines make crosswise, it sees only the smaller.
pub(crate) fn find_fish<const N: usize>(search: &Search, sink: &mut Sink) -> Flow {
    basic::find_fish::<N>(2 * N, search, sink)
}

/// Wings that see each other make a naked triple, which it calls a wing too.
pub(crate) fn find_wings<const N: usize>(search: &Search, sink: &mut Sink) -> Flow {
    xy::find_wings::<N>(true, search, sink)
}
