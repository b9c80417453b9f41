//! The record of a puzzle that has just been read, for an app that is to show it.

use serde::{Deserialize, Serialize};

use super::grid::line;
use super::{Head, LayoutRecord, Options, Record, SizedGrid, Start, Status, StepsKind};
use crate::board::Cell;
use crate::exact::{self, Unsolvable};
use crate::format::Entry;

/// A whole position, with its solution or else the cells at fault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReadBody {
    /// The player's digits and marks.
    #[serde(flatten)]
    pub start: Start,
    /// Marks that she wrote in only some cells, or in their corners, as nine characters a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<String>,
    /// How to show it, unless it is a classic 9×9.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<LayoutRecord>,
    /// The solution, if there is just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<SizedGrid>,
    /// The cells that clash, that have no candidate, or in which two solutions differ.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<Cell>,
}

/// The entry's position, with the status that [`solve`](super::solve()) gives it.
pub fn read(entry: &Entry, options: Options) -> Record<ReadBody> {
    let mut record = read_unsolved(entry, options);
    if let (Ok(position), Some(body)) = (&entry.position, &mut record.body) {
        match exact::solve(position) {
            Ok(solution) => {
                record.head.status = Status::Solved;
                body.solution = Some(SizedGrid::new(solution, position.rules()));
            }
            Err(why) => {
                record.head = Head::unsolvable(entry, &why, options.wording);
                body.faults = faults(&why);
            }
        }
    }
    record
}

/// The same without a search, so that any readable position has the status `ok`.
pub fn read_unsolved(entry: &Entry, options: Options) -> Record<ReadBody> {
    let Ok(position) = &entry.position else {
        return Head::unreadable(entry, options.wording).into();
    };
    let body = ReadBody {
        start: Start::new(StepsKind::Path, position),
        notes: position.notes().map(|notes| line(position.rules().cells().map(|cell| notes[cell]))),
        layout: LayoutRecord::of(position, options.wording),
        solution: None,
        faults: Vec::new(),
    };
    Record::new(Head::of(entry, Status::Ok), body)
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
