//! A table with one clue a row, under a header such as `puzzle_id,row,col,value`.

use std::borrow::Cow;

use super::characters::plain;
use super::entry::Found;
use super::error::Problem;
use super::grid::{clue_list, position_of};
use super::role::simplified;
use super::search::{COLUMN_KEYS, ROW_KEYS, VALUE_KEYS};
use super::text::Text;
use super::written::Written;
use crate::board::Cell;

/// The columns of such a table, and the clues so far of one puzzle.
pub(super) struct Clues {
    /// Those of the row, the column and the digit.
    columns: [usize; 3],
    /// The one that tells a puzzle from the next.
    id_column: Option<usize>,
    id: String,
    first_line: u64,
    clues: Vec<Vec<Written>>,
}

impl Clues {
    /// The table that these are the names of the columns of, if it is such a one.
    pub(super) fn under(names: &[String]) -> Option<Self> {
        let column = |keys: &[&str]| names.iter().position(|it| keys.contains(&&*simplified(it)));
        let columns = [column(ROW_KEYS)?, column(COLUMN_KEYS)?, column(VALUE_KEYS)?];
        let id_column = column(&["puzzle", "puzzleid", "sudoku", "sudokuid", "grid", "gridid"]);
        Some(Self { columns, id_column, id: String::new(), first_line: 0, clues: Vec::new() })
    }

    /// Takes a row that has a field for each column. False if it has nothing of a clue.
    pub(super) fn push(&mut self, line: u64, fields: &[Cow<'_, str>], reader: &mut Text) -> bool {
        let clue = self.columns.map(|at| Written::of_word(&plain(&fields[at])));
        if clue.iter().all(|it| it.is_stray() || *it == Written::EMPTY) {
            return false;
        }
        let id = self.id_column.map_or("", |at| &fields[at]);
        if self.clues.is_empty() || id != self.id {
            self.close(reader);
            (self.id, self.first_line) = (id.into(), line);
        }
        if self.clues.len() <= Cell::COUNT {
            self.clues.push(clue.into());
        }
        true
    }

    /// Gives out the puzzle of the clues so far.
    pub(super) fn close(&mut self, reader: &mut Text) {
        let clues = std::mem::take(&mut self.clues);
        let flaw = "it needs 17 to 81 clues, each in a cell of its own".into();
        let damaged = Problem::Encoding { format: "list of clues", flaw };
        let reading = clue_list(&clues).ok_or(damaged).and_then(|cells| position_of(&cells));
        let puzzle = (!clues.is_empty()).then(|| Found::new(self.first_line, reading));
        reader.push_record(Vec::from_iter(puzzle));
    }
}
