//! Cells, digits, houses, their sets, the rules of variants, and the board made of them.

mod adjacency;
pub(crate) mod bit_set;
mod by_house;
mod candidate;
mod cell;
mod digit;
mod grid;
mod house;
mod position;
pub(crate) mod rules;
mod state;

pub use candidate::Candidate;
pub(crate) use candidate::CandidateSet;
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::{Grid, ParseGridError};
pub use house::{House, HouseKind};
pub(crate) use house::{HouseSet, Slot, SlotSet};
pub(crate) use position::Marks;
pub use position::Position;
pub use rules::{Flaw, Rule, RuleError, Rules};
pub(crate) use state::Board;
