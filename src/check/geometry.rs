//! The candidates of a grid, the truths that they fall into, and which of them exclude each other.

use std::ops::Not;
use std::rc::Rc;

use super::Fault;
use super::relation::Relation;
use crate::proof::{HouseName, Literal, Truth};

pub(super) const CELLS: usize = 81;
pub(super) const CANDIDATES: usize = 9 * CELLS;

/// A literal known to be on the 9×9 grid. Cells and digits count from 0 here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Fact {
    candidate: u16,
    pub holds: bool,
}

impl Fact {
    /// "`cell` holds `digit`."
    pub const fn new(cell: usize, digit: usize) -> Self {
        Self { candidate: (9 * cell + digit) as u16, holds: true }
    }

    pub const fn candidate(self) -> usize {
        self.candidate as usize
    }

    pub const fn cell(self) -> usize {
        self.candidate() / 9
    }

    pub const fn digit(self) -> usize {
        self.candidate() % 9
    }
}

impl Not for Fact {
    type Output = Self;

    fn not(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

impl TryFrom<Literal> for Fact {
    type Error = Fault;

    fn try_from(Literal { row, column, digit, holds }: Literal) -> Result<Self, Fault> {
        let cell = 9 * from_zero(row, 9)? + from_zero(column, 9)?;
        Ok(Self { holds, ..Self::new(cell, from_zero(digit, 9)?) })
    }
}

impl From<Fact> for Literal {
    fn from(fact: Fact) -> Self {
        let [row, column, digit] =
            [fact.cell() / 9, fact.cell() % 9, fact.digit()].map(|number| number as u8 + 1);
        Self { row, column, digit, holds: fact.holds }
    }
}

/// A grid and its rules. A smaller grid lies in the top left corner of the 81 cells.
#[derive(Debug)]
pub(super) struct Geometry {
    pub size: usize,
    pub is_classic: bool,
    /// The candidates of each cell; none, outside a smaller grid.
    of_cells: Vec<Vec<Fact>>,
    /// Each house, with the places in it of each digit.
    houses: Vec<(HouseName, Vec<Vec<Fact>>)>,
    /// The cells that differ from each cell.
    pub peers: Vec<Vec<usize>>,
    /// For each candidate, those of other cells that a dot, a line or the like forbids with it.
    pub conflicts: Vec<Vec<Fact>>,
    /// What citing each rule gives, if it can be cited.
    pub relations: Vec<Option<Relation>>,
}

thread_local! {
    static CLASSIC: Rc<Geometry> = {
        let mut geometry = Geometry::of_lines(9);
        geometry.add_boxes();
        Rc::new(Geometry { is_classic: true, ..geometry })
    };
}

impl Geometry {
    pub fn classic() -> Rc<Self> {
        CLASSIC.with(Rc::clone)
    }

    /// A grid with rows and columns, and nothing else yet.
    pub fn of_lines(size: usize) -> Self {
        let digits_of = |cell| if cell / 9 < size && cell % 9 < size { size } else { 0 };
        let of_cell = |cell| (0..digits_of(cell)).map(|digit| Fact::new(cell, digit)).collect();
        let mut geometry = Self {
            size,
            is_classic: false,
            of_cells: (0..CELLS).map(of_cell).collect(),
            houses: Vec::new(),
            peers: vec![Vec::new(); CELLS],
            conflicts: vec![Vec::new(); CANDIDATES],
            relations: Vec::new(),
        };
        for line in 0..size {
            geometry.add_house(b'r', line, &geometry.cells_where(|row, _| row == line));
            geometry.add_house(b'c', line, &geometry.cells_where(|_, column| column == line));
        }
        geometry
    }

    /// Adds the usual boxes, which are as near square as may be and no taller than wide.
    pub fn add_boxes(&mut self) {
        let size = self.size;
        let Some(height) =
            [3, 2].into_iter().find(|it| size.is_multiple_of(*it) && it * it <= size)
        else {
            return;
        };
        let box_of = |row, column| row / height * height + column / (size / height);
        for number in 0..size {
            self.add_house(b'b', number, &self.cells_where(|r, c| box_of(r, c) == number));
        }
    }

    /// Makes distinct `cells` differ. If there is one for each digit, they are a house of this name.
    pub fn add_house(&mut self, letter: u8, from_zero: usize, cells: &[usize]) {
        self.add_group(cells);
        if cells.len() == self.size && from_zero < 9 {
            let places = |digit| cells.iter().map(|&cell| Fact::new(cell, digit)).collect();
            let name = HouseName { letter, number: from_zero as u8 + 1 };
            self.houses.push((name, (0..self.size).map(places).collect()));
        }
    }

    /// Makes `cells` differ.
    pub fn add_group(&mut self, cells: &[usize]) {
        for &cell in cells {
            for &other in cells {
                if other != cell && !self.peers[cell].contains(&other) {
                    self.peers[cell].push(other);
                }
            }
        }
    }

    /// The cells of the grid, row by row.
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let size = self.size;
        (0..size * size).map(move |at| 9 * (at / size) + at % size)
    }

    /// The cells whose row and column, from 0, pass a test.
    pub fn cells_where(&self, is_in: impl Fn(usize, usize) -> bool) -> Vec<usize> {
        self.cells().filter(|cell| is_in(cell / 9, cell % 9)).collect()
    }

    /// The cells of each house whose name starts with one of these letters.
    pub fn houses_lettered(&self, letters: &[u8]) -> Vec<Vec<usize>> {
        let houses = self.houses.iter().filter(|(name, _)| letters.contains(&name.letter));
        houses.map(|(_, places)| places[0].iter().map(|fact| fact.cell()).collect()).collect()
    }

    pub fn candidates_of(&self, cell: usize) -> &[Fact] {
        &self.of_cells[cell]
    }

    /// The members of every truth: first the cells, then each digit of each house.
    pub fn truths(&self) -> impl Iterator<Item = &[Fact]> {
        let of_houses = self.houses.iter().flat_map(|(_, places)| places);
        self.cells().map(|cell| &self.of_cells[cell]).chain(of_houses).map(Vec::as_slice)
    }

    /// The candidates of which `truth` says that one holds. It must be a truth of this grid.
    pub fn members(&self, truth: Truth) -> Result<&[Fact], Fault> {
        match truth {
            Truth::Cell { row, column } => {
                Ok(&self.of_cells[9 * from_zero(row, self.size)? + from_zero(column, self.size)?])
            }
            Truth::House { digit, house } => {
                let found = self.houses.iter().find(|(name, _)| *name == house);
                Ok(&found.ok_or(Fault::NoSuchHouse(house))?.1[from_zero(digit, self.size)?])
            }
        }
    }

    /// The relation of the rule with this number, from 1.
    pub fn relation(&self, number: usize) -> Result<&Relation, Fault> {
        let rule = number.checked_sub(1).and_then(|index| self.relations.get(index));
        rule.and_then(Option::as_ref).ok_or(Fault::NoSuchRule(number))
    }
}

fn from_zero(number: u8, size: usize) -> Result<usize, Fault> {
    let index = usize::from(number).checked_sub(1).filter(|&index| index < size);
    index.ok_or(Fault::OffTheGrid(number))
}
