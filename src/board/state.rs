//! The digits and candidates that techniques reason on.

use std::sync::Arc;

use super::by_house::ByHouse;
use super::rules::{Rules, Tables};
use super::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, HouseSet, SlotSet,
};
use crate::cpu::accelerated;

/// The placed digits and the candidates of the empty cells.
///
/// The candidates are kept three ways, always in step, because each family of techniques reads
/// a different slice of the same cube: by cell, by digit, and by house and digit. A cell with a
/// digit has no candidates, and its digit is gone from its peers.
///
/// Under the rules of a variant, a digit still takes only itself from its peers; what a dot or a
/// sum rules out is left to a step. The view by house is always of the 3×3 boxes, so it tells of
/// boxes only where the rules [have those](Tables::has_classic_houses).
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    by_digit: CandidateSet,
    by_cell: [DigitSet; Cell::COUNT],
    by_house: [ByHouse<SlotSet>; Digit::COUNT],
    missing: ByHouse<DigitSet>,
    empty: CellSet,
    digits: Grid,
    /// None for classic sudoku, whose geometry is known at compile time.
    variant: Option<Arc<Tables>>,
}

/// The slots that a cell has in its houses, and that it and its peers have in every house.
#[derive(Clone, Copy)]
struct Footprint {
    own: ByHouse<SlotSet>,
    seen: ByHouse<SlotSet>,
}

static FOOTPRINTS: [Footprint; Cell::COUNT] = {
    let none = ByHouse::filled(SlotSet::EMPTY, SlotSet::EMPTY);
    let mut footprints = [Footprint { own: none, seen: none }; Cell::COUNT];
    let mut index = 0;
    while index < Cell::COUNT * Cell::COUNT {
        let (cell, other) = (Cell::from_index(index / 81), Cell::from_index(index % 81));
        let mut kind = 0;
        while kind < 3 && cell.peers().with(cell).contains(other) {
            let (house, slot) = (other.houses()[kind], other.slots()[kind]);
            footprints[cell.index()].seen.get_mut(house).insert(slot);
            footprints[other.index()].own.get_mut(house).insert(slot);
            kind += 1;
        }
        index += 1;
    }
    footprints
};

impl Board {
    const BLANK: Self = Self {
        by_digit: CandidateSet::ALL,
        by_cell: [DigitSet::ALL; Cell::COUNT],
        by_house: [ByHouse::filled(SlotSet::ALL, SlotSet::EMPTY); Digit::COUNT],
        missing: ByHouse::filled(DigitSet::ALL, DigitSet::EMPTY),
        empty: CellSet::ALL,
        digits: Grid::EMPTY,
        variant: None,
    };

    /// The classic board with these digits, and every candidate that they allow.
    pub fn new(digits: &Grid) -> Self {
        let mut board = Self::BLANK;
        accelerated!({
            for cell in digits.filled() {
                if let Some(digit) = digits[cell] {
                    board.place(Candidate::new(cell, digit));
                }
            }
        });
        board
    }

    /// The board with these digits, and every candidate that their peers under `rules` allow.
    pub fn under(rules: &Rules, digits: &Grid) -> Self {
        if rules.is_classic() {
            return Self::new(digits);
        }
        let tables = rules.tables();
        let mut board = Self { empty: tables.cells, variant: Some(tables.clone()), ..Self::BLANK };
        board.eliminate_all(&(CandidateSet::ALL - CandidateSet::of(tables.cells, tables.digits)));
        for house in House::all() {
            let is_there = tables.houses[house] == house.cells() & tables.cells
                && !tables.houses[house].is_empty();
            board.missing[house] = if is_there { tables.digits } else { DigitSet::EMPTY };
        }
        digits.entries().for_each(|entry| board.place(entry));
        board
    }

    /// The rules, compiled.
    #[inline]
    pub fn tables(&self) -> &Tables {
        self.variant.as_ref().unwrap_or_else(|| Rules::classic().tables())
    }

    #[inline]
    pub fn is_classic(&self) -> bool {
        self.variant.is_none()
    }

    /// The cells that `cell` sees under the rules.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet {
        self.variant.as_ref().map_or(cell.peers(), |tables| tables.peers[cell])
    }

    /// Those of them that any player sees without being told: in its row, column, and box or region.
    pub fn plain_peers(&self, cell: Cell) -> CellSet {
        let plain = |tables: &Arc<Tables>| {
            let houses = tables.homes[cell] & (tables.boxes() | HouseSet::CLASSIC);
            houses.iter().map(|house| tables.houses[house]).collect::<CellSet>().without(cell)
        };
        self.variant.as_ref().map_or(cell.peers(), plain)
    }

    /// The cells of `house` under the rules.
    #[inline]
    pub fn cells_of(&self, house: House) -> CellSet {
        self.variant.as_ref().map_or(house.cells(), |tables| tables.houses[house])
    }

    /// The houses that `cell` is in under the rules.
    #[inline]
    pub fn houses_of(&self, cell: Cell) -> HouseSet {
        self.variant.as_ref().map_or_else(|| cell.houses().into(), |tables| tables.homes[cell])
    }

    /// The candidates that cannot hold together with `candidate`, whether or not they are left.
    #[inline]
    pub fn excluded_by(&self, candidate: Candidate) -> CandidateSet {
        match &self.variant {
            Some(tables) => tables.excluded_by(candidate),
            None => CandidateSet::excluded_by(candidate),
        }
    }

    /// The digits that `cell` may hold: its candidates, or the one that is placed.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        self.digits[cell].map_or(self.by_cell[cell], DigitSet::of)
    }

    /// The digits that are placed in `cells`.
    #[inline]
    pub fn placed_in(&self, cells: CellSet) -> DigitSet {
        (cells - self.empty).iter().filter_map(|cell| self.digits[cell]).collect()
    }

    /// The placed digits, givens included.
    #[inline]
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.empty
    }

    #[inline]
    pub fn is_solved(&self) -> bool {
        self.empty.is_empty()
    }

    #[inline]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.by_cell[cell]
    }

    /// The candidates of each cell.
    #[inline]
    pub fn marks(&self) -> &[DigitSet; Cell::COUNT] {
        &self.by_cell
    }

    /// The digits that some of `cells` has as a candidate.
    #[inline]
    pub fn candidates_in(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.by_cell[cell]).collect()
    }

    /// Every candidate on the board.
    #[inline]
    pub fn live(&self) -> &CandidateSet {
        &self.by_digit
    }

    /// Those of `digits` in `cells` that are still candidates.
    #[inline]
    pub fn select(&self, cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> CandidateSet {
        let (mut selected, cells) = (CandidateSet::EMPTY, cells.into());
        for digit in digits.into() {
            selected[digit] = self.by_digit[digit] & cells;
        }
        selected
    }

    #[inline]
    pub fn has(&self, Candidate { cell, digit }: Candidate) -> bool {
        let has = self.by_cell[cell].contains(digit);
        debug_assert_eq!(has, self.slots(cell.houses()[0], digit).contains(cell.slots()[0]));
        has
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.by_digit[digit]
    }

    /// The cells of `house` that have `digit` as a candidate.
    #[inline]
    pub fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.by_digit[digit] & self.cells_of(house)
    }

    /// The same as [`places_in`](Self::places_in), as slots of the house.
    #[inline]
    pub fn slots(&self, house: House, digit: Digit) -> SlotSet {
        self.by_house[digit][house]
    }

    /// The slots of each digit in `house`.
    #[inline]
    pub fn slots_by_digit(&self, house: House) -> [SlotSet; Digit::COUNT] {
        std::array::from_fn(|digit| self.by_house[digit][house])
    }

    /// The houses with at least `count` empty cells, for a `count` from 1.
    #[inline]
    pub fn houses_missing(&self, count: usize) -> HouseSet {
        self.missing.houses_where(|digits| digits.len() >= count)
    }

    /// The digits not yet placed in `house`: as many as it has empty cells.
    #[inline]
    pub fn missing(&self, house: House) -> DigitSet {
        match &self.variant {
            Some(tables) => tables.digits - self.placed_in(tables.houses[house]),
            None => self.missing[house],
        }
    }

    /// The houses with one empty cell.
    #[inline]
    pub fn nearly_full_houses(&self) -> HouseSet {
        self.missing.houses_where(DigitSet::is_single)
    }

    /// For each house, the digits that have exactly one place in it.
    #[inline(always)]
    fn lone_digits(&self) -> ByHouse<DigitSet> {
        let mut lone = ByHouse::filled(DigitSet::EMPTY, DigitSet::EMPTY);
        for (digit, slots) in Digit::all().zip(&self.by_house) {
            lone.update(
                slots,
                |lone, slots| if slots.is_single() { lone.with(digit) } else { lone },
            );
        }
        lone
    }

    /// Each house and digit with exactly one place, by house and then by digit.
    #[inline(always)]
    pub fn lone_places(&self) -> impl Iterator<Item = (House, Digit)> + use<> {
        let mut lone = self.lone_digits();
        let mut houses = lone.houses_where(|digits| !digits.is_empty());
        std::iter::from_fn(move || {
            let house = houses.first()?;
            let digit = lone[house].first()?;
            lone[house].remove(digit);
            houses = if lone[house].is_empty() { houses.rest() } else { houses };
            Some((house, digit))
        })
    }

    /// The place of `digit` in `house`, if it has just one.
    #[inline]
    pub fn sole_place(&self, house: House, digit: Digit) -> Option<Cell> {
        match &self.variant {
            Some(tables) => (self.by_digit[digit] & tables.houses[house]).single(),
            None => self.slots(house, digit).single().map(|slot| house.cell(slot)),
        }
    }

    /// Each house with a digit that has just one place in it, under any rules. For classic sudoku,
    /// [`lone_places`](Self::lone_places) is quicker.
    pub fn hidden_singles(&self) -> impl Iterator<Item = (House, Candidate)> {
        self.tables().present.iter().flat_map(move |house| {
            let (mut once, mut twice) = (DigitSet::EMPTY, DigitSet::EMPTY);
            for cell in self.cells_of(house) & self.empty {
                twice |= once & self.by_cell[cell];
                once |= self.by_cell[cell];
            }
            let single =
                move |digit| Some((house, Candidate::new(self.sole_place(house, digit)?, digit)));
            (once - twice).iter().filter_map(single)
        })
    }

    /// The houses where `digit` has exactly two places.
    #[inline]
    pub fn conjugate_houses(&self, digit: Digit) -> HouseSet {
        self.by_house[digit].houses_where(SlotSet::is_pair)
    }

    /// The cells with exactly `count` candidates, for a `count` from 1.
    #[inline]
    pub fn cells_with(&self, count: usize) -> CellSet {
        // Nine sets are added up in binary, all 81 cells at once.
        let mut sum = [CellSet::EMPTY; 4];
        for digit in Digit::all() {
            let mut carry = self.by_digit[digit];
            for bit in &mut sum {
                (*bit, carry) = (*bit ^ carry, *bit & carry);
            }
        }
        let matches =
            |(place, bit): (usize, CellSet)| if count >> place & 1 == 1 { bit } else { !bit };
        sum.into_iter().enumerate().map(matches).fold(self.empty, |all, bit| all & bit)
    }

    /// The cells with exactly two candidates.
    #[inline]
    pub fn bivalue_cells(&self) -> CellSet {
        self.cells_with(2)
    }

    /// Writes the digit in its cell, and removes the candidates that this rules out.
    ///
    /// It clears whatever could be there, since finding out what is takes longer.
    #[inline(always)]
    pub fn place(&mut self, placed @ Candidate { cell, digit }: Candidate) {
        if self.variant.is_some() {
            return self.place_in_variant(placed);
        }
        let Footprint { own, seen } = &FOOTPRINTS[cell];
        for other in Digit::all() {
            self.by_digit[other].remove(cell);
            self.by_house[other].update(own, |slots, own| slots - own);
        }
        self.by_digit[digit] -= cell.peers();
        self.by_house[digit].update(seen, |slots, seen| slots - seen);
        let placed = DigitSet::of(digit);
        self.missing
            .update(own, |missing, own| if own.is_empty() { missing } else { missing - placed });

        let (row, column) = (cell.index() / 9, cell.index() % 9);
        let (rows, _) = self.by_cell.as_chunks_mut::<9>();
        rows[row].iter_mut().for_each(|marks| marks.remove(digit));
        rows.iter_mut().for_each(|row| row[column].remove(digit));
        for row in &mut rows[row / 3 * 3..][..3] {
            row[column / 3 * 3..][..3].iter_mut().for_each(|marks| marks.remove(digit));
        }
        self.by_cell[cell] = DigitSet::EMPTY;
        self.empty.remove(cell);
        self.digits[cell] = Some(digit);
    }

    #[inline(never)]
    fn place_in_variant(&mut self, Candidate { cell, digit }: Candidate) {
        for other in self.by_cell[cell] {
            self.eliminate(Candidate::new(cell, other));
        }
        for peer in self.peers(cell) & self.by_digit[digit] {
            self.eliminate(Candidate::new(peer, digit));
        }
        cell.houses().into_iter().for_each(|house| self.missing[house].remove(digit));
        self.empty.remove(cell);
        self.digits[cell] = Some(digit);
    }

    #[inline]
    pub fn eliminate(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell].remove(digit);
        self.by_digit[digit].remove(cell);
        for (house, slot) in cell.houses().into_iter().zip(cell.slots()) {
            self.by_house[digit][house].remove(slot);
        }
    }

    #[inline]
    pub fn eliminate_all(&mut self, candidates: &CandidateSet) {
        for digit in Digit::all() {
            for cell in candidates[digit] {
                self.eliminate(Candidate::new(cell, digit));
            }
        }
    }

    /// Gives an empty cell a candidate: the reverse of [`eliminate`](Self::eliminate).
    #[cfg(test)]
    pub fn restore(&mut self, Candidate { cell, digit }: Candidate) {
        self.by_cell[cell].insert(digit);
        self.by_digit[digit].insert(cell);
        for (house, slot) in cell.houses().into_iter().zip(cell.slots()) {
            self.by_house[digit][house].insert(slot);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &str =
        "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....";

    #[test]
    fn a_cell_keeps_the_digits_that_no_peer_has() {
        let grid: Grid = PUZZLE.parse().unwrap();
        let board = Board::new(&grid);
        for cell in Cell::all() {
            let seen: DigitSet = cell.peers().iter().filter_map(|peer| grid[peer]).collect();
            let expected = if grid[cell].is_some() { DigitSet::EMPTY } else { !seen };
            assert_eq!(board.candidates(cell), expected, "{cell}");
        }
        for house in House::all() {
            let placed: DigitSet = house.cells().iter().filter_map(|cell| grid[cell]).collect();
            assert_eq!(board.missing(house), !placed, "{house}");
        }
        assert_eq!((board.digits(), board.empty_cells()), (&grid, !grid.filled()));
    }

    #[test]
    fn the_three_views_agree() {
        let board = Board::new(&PUZZLE.parse().unwrap());
        for digit in Digit::all() {
            for house in House::all() {
                let by_cell = house.cells().iter().filter(|&c| board.candidates(c).contains(digit));
                assert_eq!(board.places_in(house, digit), by_cell.collect());
                assert_eq!(
                    board.places_in(house, digit),
                    house.cells_at(board.slots(house, digit))
                );
            }
        }
        for count in 1..=9 {
            let counted = Cell::all().filter(|&cell| board.candidates(cell).len() == count);
            assert_eq!(board.cells_with(count), counted.collect());
        }
    }
}
