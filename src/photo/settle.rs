//! Turns what the network saw into a position, with the help of the rules, and finds the doubts.
//!
//! The rules are a weak witness: a puzzle with a digit dropped or invented often still has one
//! solution. So they only choose between readings that the network found close, and every cell
//! that they settle stays doubtful.
//!
//! Say that a blurred given looks like an 8, and a little less like a 3. If the row has an 8
//! already and the 3 leaves one solution, it is read as 3, and the player is told.

use super::Reading;
use super::givens::{FEWEST_GIVENS, givens, only};
use super::vision::{CLEAR, CellScan, Scan};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Marks, Position};
use crate::exact::two_solutions;

// These are logarithms of odds, as the network gives them.
/// A reading that is less far ahead than this is doubtful, whatever the rules say.
const TOSS_UP: f32 = 1.0;
/// Handwriting is clear only from here, since the network is surer of it than it should be.
const CLEAR_BY_HAND: f32 = 5.0;
/// The rules may overcome these odds in print, over all the givens that they change.
const MOST_OVERRULED: f32 = 9.0;
/// That the givens are laid out symmetrically, as most printed ones are, and not just nearly so.
const FOR_SYMMETRY: f32 = 4.0;

/// How many of the closest other readings of givens are tried, and how many at a time.
const RIVALS: usize = 14;
const CHANGES: u32 = 3;

/// With this share of its middle beyond the picture's edge, a cell may hide a digit.
const CUT_OFF: f32 = 0.3;

impl Scan {
    pub(super) fn cell(&self, cell: Cell) -> &CellScan {
        &self.cells[cell.index()]
    }

    /// The cells that seem written in. One smudge among clean print is not taken for that.
    pub(super) fn handwritten(&self) -> CellSet {
        let beyond = |odds| cells(|cell| self.cell(cell).odds.handwritten > odds);
        let is_written_on = !self.is_screenshot && !beyond(CLEAR).is_empty();
        if is_written_on { beyond(0.0) } else { CellSet::EMPTY }
    }

    /// Whether there are enough clear digits for it to be a puzzle.
    pub(super) fn has_digits(&self) -> bool {
        let is_clear = |it: &&CellScan| it.odds.digit() > 0 && it.odds.margin() >= CLEAR;
        self.cells.iter().filter(is_clear).count() >= FEWEST_GIVENS / 2
    }

    /// Whether a third of the cells show the outline of a cage.
    pub(super) fn is_killer(&self) -> bool {
        self.cells.iter().filter(|cell| cell.odds.caged > 0.0).count() >= Cell::COUNT / 3
    }

    fn against(&self, cell: Cell, digit: Option<Digit>) -> f32 {
        self.cell(cell).odds.against[digit.map_or(0, |digit| digit.get().into())]
    }

    /// From what odds on the rules must leave a cell alone. Whatever is on a screen or handwritten
    /// may be the player's mistake.
    fn beyond_doubt(&self, cell: Cell) -> f32 {
        match self.is_screenshot {
            true => CLEAR,
            false if self.cell(cell).odds.handwritten > 0.0 => CLEAR_BY_HAND,
            false => MOST_OVERRULED,
        }
    }
}

/// The reading of a scan, and whether its givens have exactly one solution.
pub fn settle(scan: &Scan) -> (Reading, bool) {
    let seen = Grid::from_fn(|cell| Digit::new(scan.cell(cell).odds.digit() as u8));
    let handwritten = scan.handwritten();
    let played = givens(scan, &seen).map_or(CellSet::EMPTY, |givens| seen.filled() - givens);
    // A given that was taken for handwriting leaves the others with several solutions.
    let puzzle = Puzzle::likeliest(scan, &seen, !(played | handwritten))
        .or_else(|| Puzzle::likeliest(scan, &seen, CellSet::ALL));
    let givens = puzzle.as_ref().map_or_else(|| only(&seen, !played), |it| it.givens);
    let solution = puzzle.as_ref().map_or(Grid::EMPTY, |it| it.solution);

    let digits = Grid::from_fn(|cell| match givens[cell] {
        None if (played | handwritten).contains(cell) && puzzle.is_some() => {
            players_digit(scan, cell, seen[cell], solution[cell])
        }
        None => seen[cell].filter(|_| played.contains(cell)),
        given => given,
    });
    let settled = cells(|cell| digits[cell] != seen[cell]);

    let unclear = |odds| cells(|cell| scan.cell(cell).odds.margin() < odds);
    let mut doubtful = settled | handwritten | cells(|cell| scan.cell(cell).missing > CUT_OFF);
    if !handwritten.is_empty() {
        // Neat handwriting can pass for print.
        doubtful |= seen.filled() & cells(|cell| scan.cell(cell).odds.handwritten > -TOSS_UP);
    }
    doubtful |= match &puzzle {
        // In plain print every digit is a given, so the rules have weighed each close reading.
        Some(it) if !scan.is_screenshot && handwritten.is_empty() => it.open | unclear(TOSS_UP),
        Some(it) => it.open | unclear(CLEAR),
        None => suspects(scan, &givens) | unclear(CLEAR),
    };

    let empty = !digits.filled();
    let (marks, unclear_marks) = marks(scan, &digits, &solution);
    let are_candidates = !empty.is_empty() && empty.iter().all(|cell| !marks[cell].is_empty());
    let notes = if are_candidates { CellSet::EMPTY } else { empty - unclear_marks };
    if are_candidates {
        doubtful |= unclear_marks;
    }
    let notes_of = |cell: Cell| marks[cell].iter().map(move |digit| Candidate::new(cell, digit));
    let reading = Reading {
        position: Position::played(givens, digits, are_candidates.then_some(marks)),
        doubtful: doubtful.iter().collect(),
        settled: settled.iter().collect(),
        notes: notes.iter().flat_map(notes_of).collect(),
        corners: scan.corners,
    };
    (reading, puzzle.is_some())
}

/// Givens that have exactly one solution.
struct Puzzle {
    givens: Grid,
    solution: Grid,
    /// The cells that are otherwise in another such reading, which is nearly as likely.
    open: CellSet,
}

impl Puzzle {
    /// The likeliest that is close to what was `seen` in some cells.
    fn likeliest(scan: &Scan, seen: &Grid, among: CellSet) -> Option<Self> {
        let solved = |(odds, givens): (f32, Grid)| match two_solutions(&givens)[..] {
            [solution] => Some((odds, givens, solution)),
            _ => None,
        };
        let mut trials = close_readings(scan, &only(seen, among), among).into_iter();
        let (best, givens, solution) = trials.find_map(solved)?;
        let rivals = trials.take_while(|(odds, _)| *odds < best + CLEAR).filter_map(solved);
        let open = rivals.map(|(_, rival, _)| cells(|cell| rival[cell] != givens[cell])).collect();
        Some(Self { givens, solution, open })
    }
}

/// The `givens` with a few unclear cells read otherwise, and the odds against each, the least first.
fn close_readings(scan: &Scan, givens: &Grid, among: CellSet) -> Vec<(f32, Grid)> {
    let odds = |&(cell, digit): &(Cell, Option<Digit>)| scan.against(cell, digit);
    let readings = among.iter().flat_map(|cell| (0..=9).map(move |it| (cell, Digit::new(it))));
    let is_rival = |it: &(Cell, _)| it.1 != givens[it.0] && odds(it) < scan.beyond_doubt(it.0);
    let mut rivals: Vec<_> = readings.filter(is_rival).collect();
    rivals.sort_by(|a, b| odds(a).total_cmp(&odds(b)));
    rivals.truncate(RIVALS);

    let mut trials = Vec::new();
    for chosen in (0..1_u32 << rivals.len()).filter(|chosen| chosen.count_ones() <= CHANGES) {
        let (mut against, mut grid) = (0.0, *givens);
        for (_, change) in rivals.iter().enumerate().filter(|(index, _)| chosen >> index & 1 == 1) {
            grid[change.0] = change.1;
            against += odds(change);
        }
        if against < MOST_OVERRULED {
            let filled = grid.filled().bits();
            let is_symmetric = filled.reverse_bits() >> (128 - Cell::COUNT) == filled;
            let in_favour = if is_symmetric && !scan.is_screenshot { FOR_SYMMETRY } else { 0.0 };
            trials.push((against - in_favour, grid));
        }
    }
    trials.sort_by(|a, b| a.0.total_cmp(&b.0));
    trials
}

/// What the player put in a cell. If it seems wrong but is unclear, it is more likely the right
/// digit, or only notes.
fn players_digit(
    scan: &Scan,
    cell: Cell,
    seen: Option<Digit>,
    answer: Option<Digit>,
) -> Option<Digit> {
    let harmless =
        if scan.against(cell, answer) < scan.against(cell, None) { answer } else { None };
    if scan.against(cell, harmless) < scan.beyond_doubt(cell) { harmless } else { seen }
}

/// Where to look when the givens are no puzzle: at those that clash, and at the least clear cells.
fn suspects(scan: &Scan, givens: &Grid) -> CellSet {
    let clashes = |cell: &Cell| cell.peers().iter().any(|peer| givens[peer] == givens[*cell]);
    let mut cells: Vec<_> = Cell::all().collect();
    cells.sort_by(|&a, &b| scan.cell(a).odds.margin().total_cmp(&scan.cell(b).odds.margin()));
    givens.filled().iter().filter(clashes).chain(cells.into_iter().take(CHANGES as usize)).collect()
}

/// The pencil marks of each empty cell, and the cells where one is unclear. An unclear mark is kept
/// unless a digit rules it out: one too many is harmless, while one too few may be called a mistake.
fn marks(scan: &Scan, digits: &Grid, solution: &Grid) -> (Marks, CellSet) {
    let (mut marks, mut unclear) = ([DigitSet::EMPTY; Cell::COUNT], CellSet::EMPTY);
    for cell in (!digits.filled()).iter() {
        for (digit, odds) in DigitSet::ALL.iter().zip(scan.cell(cell).odds.marks) {
            let is_possible = cell.peers().iter().all(|peer| digits[peer] != Some(digit));
            let least = if solution[cell] == Some(digit) { -CLEAR } else { -TOSS_UP };
            if odds >= TOSS_UP {
                marks[cell].insert(digit);
            } else if odds > least && is_possible {
                marks[cell].insert(digit);
                unclear.insert(cell);
            }
        }
    }
    (marks, unclear)
}

fn cells(is_wanted: impl Fn(Cell) -> bool) -> CellSet {
    Cell::all().filter(|&cell| is_wanted(cell)).collect()
}
