//! The record of a puzzle that has just been read, for an app that is to show it.

use serde::{Deserialize, Serialize};

use super::{Head, Options, Record, SizedGrid, Start, Status, StepsKind};
use crate::board::Cell;
use crate::exact::{self, Unsolvable};
use crate::format::Entry;

/// A whole position, with its solution or else the cells at fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReadBody {
    /// The player's digits and marks.
    #[serde(flatten)]
    pub start: Start,
    /// The solution, if there is just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<SizedGrid>,
    /// The cells that clash, that have no candidate, or in which two solutions differ.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<Cell>,
}

/// The entry's position, with the status that [`solve`](super::solve()) gives it.
pub fn read(entry: &Entry, options: Options) -> Record<ReadBody> {
    let Ok(position) = &entry.position else {
        return Head::unreadable(entry, options.wording).into();
    };
    let (head, solution, faults) = match exact::solve(position) {
        Ok(solution) => (Head::of(entry, Status::Solved), Some(solution), Vec::new()),
        Err(why) => (Head::unsolvable(entry, &why, options.wording), None, faults(&why)),
    };
    let solution = solution.map(|grid| SizedGrid::new(grid, position.rules()));
    Record::new(head, ReadBody { start: Start::new(StepsKind::Path, position), solution, faults })
}

fn faults(why: &Unsolvable) -> Vec<Cell> {
    match why {
        Unsolvable::Clash { cells, .. } => cells.to_vec(),
        Unsolvable::NoCandidate { cell } => vec![*cell],
        Unsolvable::Broken { cells, .. } => cells.clone(),
        Unsolvable::NoPlace { .. } | Unsolvable::NoSolution | Unsolvable::Undecided => Vec::new(),
        Unsolvable::Multiple { solutions } => {
            Cell::all().filter(|&cell| solutions[0][cell] != solutions[1][cell]).collect()
        }
    }
}
