//! The techniques: a folder a family, a file a pattern, and the profiles that order them.

mod aligned;
mod als;
mod best_instance;
mod chains;
mod clues;
mod coloring;
mod exotic;
mod explainer;
mod fireworks;
mod fish;
mod forcing;
mod intersections;
mod naming;
mod pairs;
mod profile;
mod regions;
mod remote_pairs;
mod rung;
mod search;
mod single_digit;
mod singles;
mod subsets;
mod uniqueness;
mod wings;

pub(crate) use fireworks::lone_firework;
pub(crate) use forcing::smallest::{NetKind, Refuter, openness};
pub(crate) use forcing::{DYNAMIC_FORCING_CHAIN, DYNAMIC_FORCING_CHAIN_PLUS, NESTED_FORCING_CHAIN};
pub use profile::{Profile, subtypes, techniques};
pub(crate) use rung::{Layout, Rung, Turn};
pub(crate) use search::{CONTINUE, Filter, Finder, Finding, Flow, Goal, Pattern, Search, Sink};
pub(crate) use singles::{DEAREST_HOUSE_SINGLE, HOUSE_SINGLES, first_house_single};

pub(crate) use crate::stop::{Deadline, Stop, Stopped};

/// What nearly every technique's file needs.
mod prelude {
    #[cfg(test)]
    pub(super) use super::Profile;
    pub(super) use super::{CONTINUE, Flow, Pattern, Search, Sink};
    pub(super) use crate::board::{
        Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet,
    };
    pub(super) use crate::step::{
        Arg, Branch, Effect, Fact, Family, Highlights, LinkKind, Message, Rating, Reason, Role,
        Subtype, Technique, Truth, message, prove,
    };
}
