//! What each rule means, as groups, pairs and relations.
//!
//! A cage of 10 becomes a group, so that its cells differ, and a relation for its sum. A white dot
//! becomes a pair, which lists for each digit of one cell those that the other may hold. A
//! thermometer becomes a pair for each two of its cells, so that its bulb limits its tip at once.

use std::array;

use super::{Condition, Equation, Group, Origin, Pair, Relation, Rule, Rules, Tables};
use super::{grid_cells, set_of};
use crate::board::{Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet};

const KNIGHT_MOVES: [(i8, i8); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const CORNER_MOVES: [(i8, i8); 2] = [(1, -1), (1, 1)];
const EDGE_MOVES: [(i8, i8); 2] = [(0, 1), (1, 0)];

/// Drops what says nothing: a rule that is there already, and regions that are the usual boxes.
/// Other regions are numbered as boxes are, by their first cells as one reads.
pub(super) fn tidy(size: u8, rules: &mut Vec<Rule>) {
    let mut kept = Vec::with_capacity(rules.len());
    for mut rule in rules.drain(..) {
        if let Rule::Regions { regions } = &mut rule {
            regions.iter_mut().for_each(|cells| cells.sort_unstable());
            regions.sort_unstable_by_key(|cells| cells.first().copied());
        }
        let is_usual = |regions: &[Vec<Cell>]| {
            let usual = usual_boxes(size);
            regions.len() == usual.len() && regions.iter().all(|it| usual.contains(&set_of(it)))
        };
        if !matches!(&rule, Rule::Regions { regions } if is_usual(regions)) && !kept.contains(&rule)
        {
            kept.push(rule);
        }
    }
    *rules = kept;
}

/// Compiles rules that have been validated.
pub(super) fn tables(size: u8, rules: Vec<Rule>) -> Tables {
    let cells = grid_cells(size);
    let digits = Digit::all().take(size.into()).collect();
    let regions: Option<Vec<_>> = rules.iter().find_map(|rule| match rule {
        Rule::Regions { regions } => Some(regions.iter().map(|region| set_of(region)).collect()),
        _ => None,
    });
    let mut tables = Tables {
        size,
        rules: Vec::new(),
        cells,
        digits,
        houses: [CellSet::EMPTY; House::COUNT],
        present: HouseSet::EMPTY,
        homes: [HouseSet::EMPTY; Cell::COUNT],
        has_classic_houses: size == 9 && regions.is_none(),
        groups: Vec::new(),
        peers: [CellSet::EMPTY; Cell::COUNT],
        allowed: [digits; Cell::COUNT],
        pairs: array::from_fn(|_| Vec::new()),
        relations: Vec::new(),
    };
    let is_jigsaw = regions.iter().flatten().any(|region| !region.is_rectangle());
    let kind = if is_jigsaw { HouseKind::Region } else { HouseKind::Box };
    for (house, cells) in kind.houses().iter().zip(regions.unwrap_or_else(|| usual_boxes(size))) {
        tables.add_group(cells, Origin::House(house));
    }
    for line in HouseKind::Column.houses() | HouseKind::Row.houses() {
        tables.add_group(line.cells() & cells, Origin::House(line));
    }
    for index in 0..rules.len() {
        Compiler { tables: &mut tables, rules: &rules, index }.compile();
    }
    Tables { rules, ..tables }
}

/// The boxes of a grid of this size, as one reads. A prime size has none.
fn usual_boxes(size: u8) -> Vec<CellSet> {
    let (rows, columns) = Rules::box_shape(size);
    Rule::boxes(rows, columns).cells().chunks(size.into()).map(set_of).collect()
}

impl Tables {
    fn add_group(&mut self, cells: CellSet, origin: Origin) {
        if cells.is_empty() {
            return;
        }
        if let Origin::House(house) = origin {
            self.houses[house] = cells;
            self.present.insert(house);
            cells.iter().for_each(|cell| self.homes[cell].insert(house));
        }
        self.groups.push(Group { cells, origin, is_full: cells.len() == usize::from(self.size) });
        for cell in cells {
            self.peers[cell] |= cells.without(cell);
        }
    }
}

/// Adds the rule at `index` to the tables.
struct Compiler<'a> {
    tables: &'a mut Tables,
    rules: &'a [Rule],
    index: usize,
}

impl Compiler<'_> {
    fn compile(&mut self) {
        let (size, rule) = (self.tables.size, &self.rules[self.index]);
        match *rule {
            Rule::Regions { .. } => {}
            Rule::FallingDiagonal => self.house(HouseKind::Diagonal, 0, self.cells(|r, c| r == c)),
            Rule::RisingDiagonal => {
                self.house(HouseKind::Diagonal, 1, self.cells(|r, c| r + c == size + 1));
            }
            Rule::Windoku => {
                for (ordinal, window) in Rule::windows().iter().enumerate() {
                    self.house(HouseKind::Window, ordinal, set_of(window));
                }
            }
            Rule::Disjoint => {
                for place in 0..usize::from(size) {
                    let boxes = self.tables.boxes().iter().map(|it| self.tables.houses[it]);
                    let cells = boxes.filter_map(|cells| cells.iter().nth(place)).collect();
                    self.house(HouseKind::Disjoint, place, cells);
                }
            }
            Rule::AntiKnight => self.differ(&KNIGHT_MOVES),
            Rule::AntiKing => self.differ(&CORNER_MOVES),
            Rule::ExtraRegion { ref cells } => {
                let taken = self.tables.present & HouseKind::Extra.houses();
                self.house(HouseKind::Extra, taken.len(), set_of(cells));
            }
            Rule::Cage { ref cells, sum } => {
                self.group(set_of(cells));
                if let Some(sum) = sum {
                    self.sum(weighted(cells, 1), sum);
                }
            }
            Rule::Odd { .. } | Rule::Even { .. } | Rule::OneOf { .. } => {
                if let Some((cell, digits)) = rule.allowed_digits() {
                    self.tables.allowed[cell] &= digits;
                }
            }
            Rule::Minimum { cell } => self.extreme(cell, |cell| Rule::Minimum { cell }, u8::lt),
            Rule::Maximum { cell } => self.extreme(cell, |cell| Rule::Maximum { cell }, u8::gt),
            Rule::GreaterThan { cells } => self.pair(cells, |a, b| a > b),
            Rule::WhiteDot { cells, difference } => {
                self.pair(cells, |a, b| a.abs_diff(b) == difference);
            }
            Rule::BlackDot { cells, ratio } => self.pair(cells, |a, b| in_ratio(a, b, ratio)),
            Rule::Xv { cells, sum } => self.pair(cells, |a, b| a + b == sum),
            Rule::NonConsecutive => self.unmarked_edges(dot, |a, b| a.abs_diff(b) != 1),
            Rule::AllBlackDots => {
                let ratios = self.rules.iter().filter_map(|rule| match *rule {
                    Rule::BlackDot { ratio, .. } => Some(ratio),
                    _ => None,
                });
                let mut ratios: Vec<_> = ratios.collect();
                if ratios.is_empty() {
                    ratios.push(2);
                }
                self.unmarked_edges(dot, |a, b| !ratios.iter().any(|&it| in_ratio(a, b, it)));
            }
            Rule::AllXv => self.unmarked_edges(xv, |a, b| !matches!(a + b, 5 | 10)),
            Rule::Thermometer { ref cells } => {
                for (place, &low) in cells.iter().enumerate() {
                    for (gap, &high) in (1..).zip(&cells[place + 1..]) {
                        self.pair([low, high], |a, b| a + gap <= b);
                    }
                }
            }
            Rule::Whisper { ref cells, difference } => {
                for ends in cells.windows(2) {
                    self.pair([ends[0], ends[1]], |a, b| a.abs_diff(b) >= difference);
                }
            }
            Rule::Palindrome { ref cells } => {
                self.equal(&cells[..cells.len() / 2], cells.iter().rev())
            }
            Rule::Clone { ref cells, ref copy } => self.equal(cells, copy.iter()),
            Rule::Arrow { ref bulb, ref shaft } => {
                let number = bulb.iter().rev().copied().zip([-1, -10, -100]);
                self.sum(weighted(shaft, 1).chain(number), 0);
            }
            Rule::LittleKiller { ref cells, sum } => self.sum(weighted(cells, 1), sum),
            Rule::Sandwich { ref cells, sum } => {
                self.relate(set_of(cells), Condition::Sandwich(sum))
            }
            Rule::Quadruple { ref cells, ref digits } => {
                self.relate(set_of(cells), Condition::Holds(digits.clone()));
            }
            Rule::Renban { ref cells } => {
                self.group(set_of(cells));
                self.relate(set_of(cells), Condition::Run);
            }
            Rule::BetweenLine { ref cells } => {
                if let [first, _, .., last] = cells[..] {
                    self.relate(set_of(cells), Condition::Between([first, last]));
                }
            }
            Rule::RegionSumLine { ref cells } => self.equal_pieces(cells),
        }
    }

    fn group(&mut self, cells: CellSet) {
        self.tables.add_group(cells, Origin::Rule(self.index));
    }

    /// A group, which is a house if it has a cell for each digit and there is a name left for it.
    fn house(&mut self, kind: HouseKind, ordinal: usize, cells: CellSet) {
        let is_full = cells.len() == usize::from(self.tables.size);
        let house = kind.houses().iter().nth(ordinal).filter(|_| is_full);
        self.tables.add_group(cells, house.map_or(Origin::Rule(self.index), Origin::House));
    }

    /// The cells whose row and column pass a test.
    fn cells(&self, is_in: impl Fn(u8, u8) -> bool) -> CellSet {
        let cells = self.tables.cells.iter();
        cells.filter(|cell| is_in(cell.row_number(), cell.column_number())).collect()
    }

    /// Each two cells that are one of `moves` apart.
    fn apart(&self, moves: &[(i8, i8)]) -> Vec<[Cell; 2]> {
        let moved = |cell: Cell, (down, right): (i8, i8)| {
            let row = cell.row_number().checked_add_signed(down)?;
            let other = Cell::new(row, cell.column_number().checked_add_signed(right)?)?;
            self.tables.cells.contains(other).then_some([cell, other])
        };
        let from = |cell| moves.iter().filter_map(move |&step| moved(cell, step));
        self.tables.cells.iter().flat_map(from).collect()
    }

    fn differ(&mut self, moves: &[(i8, i8)]) {
        for [a, b] in self.apart(moves) {
            self.tables.peers[a].insert(b);
            self.tables.peers[b].insert(a);
        }
    }

    /// The digits of the two cells must pass a test.
    fn pair(&mut self, cells: [Cell; 2], fit: impl Fn(u8, u8) -> bool) {
        let fits = self.fits(fit);
        self.add_pair(cells, fits);
    }

    /// For each digit of either cell, the digits of the other that pass the test with it.
    fn fits(&self, fit: impl Fn(u8, u8) -> bool) -> [[DigitSet; Digit::COUNT]; 2] {
        let mut fits = [[DigitSet::EMPTY; Digit::COUNT]; 2];
        for a in self.tables.digits {
            for b in self.tables.digits.iter().filter(|b| fit(a.get(), b.get())) {
                fits[0][a].insert(b);
                fits[1][b].insert(a);
            }
        }
        fits
    }

    fn add_pair(&mut self, [a, b]: [Cell; 2], [forth, back]: [[DigitSet; Digit::COUNT]; 2]) {
        // A clone may map a cell to itself.
        if a == b {
            return;
        }
        self.tables.pairs[a].push(Pair { other: b, fits: forth, rule: self.index });
        self.tables.pairs[b].push(Pair { other: a, fits: back, rule: self.index });
    }

    fn equal<'c>(&mut self, cells: &[Cell], others: impl Iterator<Item = &'c Cell>) {
        cells.iter().zip(others).for_each(|(&a, &b)| self.pair([a, b], |a, b| a == b));
    }

    /// A minimum or a maximum: the cell `beats` each one beside it that does not have the same `mark`.
    fn extreme(&mut self, cell: Cell, mark: fn(Cell) -> Rule, beats: fn(&u8, &u8) -> bool) {
        for edge in self.apart(&EDGE_MOVES).into_iter().filter(|edge| edge.contains(&cell)) {
            let other = if edge[0] == cell { edge[1] } else { edge[0] };
            if !self.rules.contains(&mark(other)) {
                self.pair([cell, other], |a, b| beats(&a, &b));
            }
        }
    }

    /// The digits across each edge that has no `mark` must pass a test.
    fn unmarked_edges(
        &mut self,
        mark: fn(&Rule) -> Option<[Cell; 2]>,
        fit: impl Fn(u8, u8) -> bool,
    ) {
        let marked: Vec<CellSet> = self.rules.iter().filter_map(mark).map(CellSet::from).collect();
        let fits = self.fits(fit);
        for edge in self.apart(&EDGE_MOVES) {
            if !marked.contains(&edge.into()) {
                self.add_pair(edge, fits);
            }
        }
    }

    fn relate(&mut self, cells: CellSet, condition: Condition) {
        self.tables.relations.push(Relation { cells, condition, rule: self.index });
    }

    fn sum(&mut self, terms: impl Iterator<Item = (Cell, i32)>, total: u8) {
        let equation = Equation::new(terms, total.into());
        self.relate(equation.cells(), Condition::Sum(equation));
    }

    /// Each piece of a region-sum line has the sum of the next, and of the shortest.
    fn equal_pieces(&mut self, line: &[Cell]) {
        let region = |cell: Cell| self.tables.homes[cell] & self.tables.boxes();
        let pieces: Vec<_> = line.chunk_by(|&a, &b| region(a) == region(b)).collect();
        let shortest = (0..pieces.len()).min_by_key(|&it| pieces[it].len());
        for a in 0..pieces.len() {
            for b in a + 1..pieces.len() {
                if b == a + 1 || shortest == Some(a) || shortest == Some(b) {
                    self.sum(weighted(pieces[a], 1).chain(weighted(pieces[b], -1)), 0);
                }
            }
        }
    }
}

fn weighted(cells: &[Cell], weight: i32) -> impl Iterator<Item = (Cell, i32)> {
    cells.iter().map(move |&cell| (cell, weight))
}

fn in_ratio(a: u8, b: u8, ratio: u8) -> bool {
    a * ratio == b || b * ratio == a
}

fn dot(rule: &Rule) -> Option<[Cell; 2]> {
    match *rule {
        Rule::WhiteDot { cells, .. } | Rule::BlackDot { cells, .. } => Some(cells),
        _ => None,
    }
}

fn xv(rule: &Rule) -> Option<[Cell; 2]> {
    if let Rule::Xv { cells, .. } = *rule { Some(cells) } else { None }
}
