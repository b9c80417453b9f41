//! The JSON of f-puzzles, which has a key for each kind of rule.

mod read;
mod write;

pub(super) use read::{is_puzzle, read};
pub(in crate::format) use write::{write_json, write_link};

use crate::board::Rule;

pub(super) const FORMAT: &str = "f-puzzles link";

/// The keys that are true or false.
const FLAGS: [(&str, Rule); 6] = [
    ("diagonal+", Rule::RisingDiagonal),
    ("diagonal-", Rule::FallingDiagonal),
    ("disjointgroups", Rule::Disjoint),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("nonconsecutive", Rule::NonConsecutive),
];

/// The words in the list `negative`.
const NEGATIVES: [(&str, Rule); 2] = [("ratio", Rule::AllBlackDots), ("xv", Rule::AllXv)];

/// The directions of a little killer, each with its step down and to the right.
const DIRECTIONS: [(&str, (i8, i8)); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];
