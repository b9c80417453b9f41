//! Multi-sector locked sets: the cells where some rows cross some columns, locked as one set.

use std::array;
use std::ops::RangeInclusive;

use super::locked_set::LockedSet;
use crate::board::{Grid, SlotSet};
use crate::cpu::accelerated;
use crate::sort::CompactSort;
use crate::technique::prelude::*;

pub(crate) static MSLS: Technique = Technique {
    id: "msls",
    family: Family::Exotic,
    rating: Rating::from_tenths(84),
    example: ":0000:x:8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1.\
              .9....4..::::",
};

/// How many rows cross, and how many columns.
const LINES: RangeInclusive<u8> = 3..=6;
const FEWEST_CELLS: u8 = 12;
const MOST_SOLVED: u8 = 4;

/// The most links that boxes and lost candidates may have to save on the rough count. On the
/// hardest known puzzles, allowing more finds no further set.
const SLACK: u8 = 2;

/// The ways to choose some of nine lines.
const CHOICES: usize = 1 << 9;

/// The crossings that are worth an exact count. They depend on the placed digits alone, which in
/// a hard puzzle stay the same for many steps.
#[derive(Default)]
struct Shortlist {
    digits: Option<Grid>,
    /// The empty cells of each crossing, with its rows and columns.
    crossings: Vec<(CellSet, HouseSet)>,
}

struct Msls {
    lines: HouseSet,
    set: LockedSet,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    let mut shortlist = search.scratch::<Shortlist>();
    if shortlist.digits.as_ref() != Some(board.digits()) {
        shortlist.rebuild(board);
    }
    let changed = search.changed().cells();
    // A placement can put a crossing on the list without touching it.
    let changed = if changed.is_subset(board.empty_cells()) { changed } else { CellSet::ALL };
    for &(cells, lines) in shortlist.crossings.iter().filter(|(cells, _)| cells.intersects(changed))
    {
        search.deadline.check()?;
        if let Some(set) = LockedSet::new(board, cells, HouseSet::CLASSIC) {
            sink.offer(&MSLS, set.targets(board), &Msls { lines, set })?;
        }
    }
    CONTINUE
}

impl Shortlist {
    fn rebuild(&mut self, board: &Board) {
        self.digits = Some(*board.digits());
        self.crossings.clear();
        accelerated!({
            each_nearly_locked(board, |rows, columns| {
                let (rows, columns) =
                    (HouseKind::Row.houses_at(rows), HouseKind::Column.houses_at(columns));
                let cells = rows.cells() & columns.cells() & board.empty_cells();
                self.crossings.push((cells, rows | columns));
            });
        });
        self.crossings.compact_sort_by_key(|&(cells, lines)| (cells.len(), lines));
    }
}

/// Visits the rows and columns whose crossing is nearly locked by a rough count, which gives each
/// digit a link in every row that lacks it, or else in every such column, whichever are fewer.
///
/// For each choice of rows, all choices of columns are counted side by side, a byte each.
#[inline(always)]
fn each_nearly_locked(board: &Board, mut visit: impl FnMut(SlotSet, SlotSet)) {
    let lacking = |kind: HouseKind| -> [SlotSet; Digit::COUNT] {
        array::from_fn(|digit| {
            lines_where(|line| {
                board.missing(House::new(kind, line)).contains(Digit::from_index(digit))
            })
        })
    };
    let rows_lacking = lacking(HouseKind::Row);
    let columns_lacking = lacking(HouseKind::Column).map(overlaps);
    let empty_in_row: [_; 9] = array::from_fn(|row| {
        overlaps(lines_where(|column| {
            board.empty_cells().contains(Cell::from_index(9 * row + column))
        }))
    });
    let widths = overlaps(SlotSet::ALL);
    for (rows, &height) in widths.iter().enumerate().filter(|(_, height)| LINES.contains(height)) {
        let rows = SlotSet::from_bits(rows as u16);
        let (mut cells, mut links) = ([0_u8; CHOICES], [0_u8; CHOICES]);
        for row in rows {
            cells.iter_mut().zip(&empty_in_row[row]).for_each(|(sum, more)| *sum += more);
        }
        for digit in Digit::all() {
            let by_rows = (rows & rows_lacking[digit]).len() as u8;
            let sums = links.iter_mut().zip(&columns_lacking[digit]);
            sums.for_each(|(sum, &by_columns)| *sum += by_columns.min(by_rows));
        }
        let is_near: [u8; CHOICES] = array::from_fn(|columns| {
            let (width, cells) = (widths[columns], cells[columns]);
            let is_dense = (cells >= FEWEST_CELLS) & (cells + MOST_SOLVED >= width * height);
            u8::from(LINES.contains(&width) & is_dense & (links[columns] <= cells + SLACK))
        });
        for columns in memchr::memchr_iter(1, &is_near) {
            visit(rows, SlotSet::from_bits(columns as u16));
        }
    }
}

#[inline]
fn lines_where(holds: impl Fn(usize) -> bool) -> SlotSet {
    SlotSet::from_bits((0..9).map(|line| u16::from(holds(line)) << line).sum())
}

/// How many of `lines` each choice includes.
#[inline]
fn overlaps(lines: SlotSet) -> [u8; CHOICES] {
    array::from_fn(|choice| (choice as u16 & lines.bits()).count_ones() as u8)
}

impl Pattern for Msls {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let [rows, columns] =
            [HouseKind::Row, HouseKind::Column].map(|kind| self.lines & kind.houses());
        let opening = message!("msls", count = self.set.cells.len(), rows, columns);
        let order = rows.iter().chain(columns).chain(HouseKind::Box.houses());
        self.set.reason(board, effect, opening, order)
    }
}
