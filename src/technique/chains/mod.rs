//! Strong and weak links in turn.
//!
//! Wings, sets and single-digit patterns are short chains too, so their families borrow [`Chain`]
//! and the [`clauses`].

pub(super) mod alternating;
pub(super) mod by_rules;
mod catalogue;
mod chain;
pub(super) mod clauses;
mod explain;
mod proof;
pub(super) mod search;
mod selection;
mod subtype;
#[cfg(test)]
mod tests;

pub(super) use catalogue::SUBTYPES;
pub(crate) use catalogue::{
    AIC, ALS_AIC, CAGE_CHAIN, CONTINUOUS_LOOP, GROUPED_AIC, VARIANT_CHAIN, X_CHAIN, XY_CHAIN,
};
pub(super) use chain::{Chain, ChainKind, Label};

use crate::analysis::links::StrongLink;
use crate::technique::prelude::*;

/// Explains a chain of single candidates whose links are strong and weak in turn, strong at both
/// ends. A loop closes with a weak link from the last candidate to the first.
pub(super) fn explain_plain(
    board: &Board,
    effect: &Effect,
    nodes: &[Candidate],
    is_loop: bool,
) -> Reason {
    Chain { links: &strong_links(board, nodes), is_loop }.explain(board, effect)
}

/// The subtype of such a chain.
pub(super) fn plain_subtype(
    board: &Board,
    nodes: &[Candidate],
    is_loop: bool,
) -> Option<&'static Subtype> {
    Chain { links: &strong_links(board, nodes), is_loop }.subtype()
}

fn strong_links(board: &Board, nodes: &[Candidate]) -> Vec<StrongLink> {
    let link = |pair: &[Candidate]| StrongLink::between(board, pair[0].into(), pair[1].into());
    let links: Vec<_> = nodes.chunks_exact(2).filter_map(link).collect();
    debug_assert_eq!(links.len() * 2, nodes.len(), "every second link must be strong");
    links
}
