//! What follows from a candidate being true or false: the machinery of the forcing chains.
//!
//! A candidate is a member of four *groups*, of each of which exactly one member holds: its cell,
//! and its digit in its box, its row and its column. Two rules give every consequence:
//!
//! - a candidate that is *on* turns *off* its *rivals*, the other members of its groups;
//! - the last member of a group that is not off turns on.
//!
//! Say that r1c1 is 2 or 7, and that column 1 has its 7 in r1c1 or r5c1. Then r1c1=2 on turns
//! r1c1=7 off, by the cell, which turns r5c1=7 on, by the column. Each of those three is a *node*.
//!
//! [`Graph`] numbers the candidates of a position, so that a set of them is usually one 256-bit
//! vector; every type takes that width, in 64-bit words, as `W`. [`State`] says which are left.
//! [`Waves`] uses only the groups that have two members to begin with, for all starts at once.
//! [`Propagation`] follows one assumption, and also uses the groups that it has itself worn down.

mod consequences;
mod cycles;
mod graph;
mod ids;
mod memberships;
mod propagation;
mod state;
mod waves;

pub(crate) use consequences::{Cause, Consequences, Derivation};
pub(crate) use cycles::cells_on_useful_cycles;
pub(crate) use graph::Graph;
pub(crate) use ids::{Assertion, Edge, Group, GroupSet, Id, IdSet, Side};
pub(crate) use propagation::Propagation;
pub(crate) use state::State;
pub(crate) use waves::{Pass, Waves};
