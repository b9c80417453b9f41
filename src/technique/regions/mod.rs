//! What new houses and peers allow: jigsaw regions, diagonals, windows and chess moves.

pub(super) mod crossover;
pub(super) mod leftovers;
pub(super) mod peer_subset;
