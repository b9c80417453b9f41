//! The rules of a puzzle: its size, and whatever it adds to classic sudoku.
//!
//! [`Rules`] is plain data, checked once. It compiles to [`Tables`] of three primitives: groups of
//! cells that differ, pairs of cells, and relations among many. Searches know only those.

mod compile;
mod placement;
mod relation;
mod rule;
mod tables;
#[cfg(test)]
mod tests;
mod validate;

use std::fmt;
use std::sync::{Arc, LazyLock};

pub(crate) use relation::{Condition, Equation, Relation};
pub use rule::Rule;
pub(crate) use tables::{Group, Origin, Pair, Tables};
pub use validate::{Flaw, RuleError};

use super::{Cell, CellSet, Grid, House};

/// The size of a puzzle, and its rules beyond "each row, column and box holds each digit once".
///
/// A grid smaller than 9×9 lies in the top left corner of the 81 cells, so cells keep their names.
/// Copies share their data.
///
/// ```
/// use whydoku::{Cell, Grid, Position, Rule, Rules};
///
/// let cells = vec![Cell::new(1, 1).unwrap(), Cell::new(1, 2).unwrap()];
/// let rules = Rules::new(6, vec![Rule::AntiKing, Rule::Cage { cells, sum: Some(3) }])?;
/// let position = Position::new(Grid::EMPTY, rules)?;
/// assert_eq!(position.candidates(Cell::new(6, 6).unwrap()).count(), 6);
/// # Ok::<(), whydoku::RuleError>(())
/// ```
#[derive(Clone)]
pub struct Rules {
    tables: Arc<Tables>,
    prose: Option<Arc<str>>,
    drawings_left_out: usize,
}

static CLASSIC: LazyLock<Rules> = LazyLock::new(|| Rules::of(compile::tables(9, Vec::new())));

impl Rules {
    /// The sizes that a grid may have.
    pub const SIZES: std::ops::RangeInclusive<u8> = 4..=9;

    /// The most rules that one puzzle may have. A dot on every edge and a cage on every cell fit.
    pub const MOST: usize = 400;

    /// The rules of a 9×9 sudoku with nothing added.
    pub fn classic() -> &'static Self {
        &CLASSIC
    }

    /// A grid of `size` rows and columns, with the usual boxes unless a [`Rule::Regions`] gives others.
    ///
    /// # Errors
    ///
    /// If a rule makes no sense, such as a region of the wrong size or a sum that no digits make.
    pub fn new(size: u8, mut rules: Vec<Rule>) -> Result<Self, RuleError> {
        validate::check(size, &rules)?;
        compile::tidy(size, &mut rules);
        if size == 9 && rules.is_empty() {
            return Ok(Self::classic().clone());
        }
        Ok(Self::of(compile::tables(size, rules)))
    }

    fn of(tables: Tables) -> Self {
        Self { tables: Arc::new(tables), prose: None, drawings_left_out: 0 }
    }

    /// These rules and some more.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new).
    pub fn and(&self, more: impl IntoIterator<Item = Rule>) -> Result<Self, RuleError> {
        let rules = self.list().iter().cloned().chain(more).collect();
        Ok(Self { tables: Self::new(self.size(), rules)?.tables, ..self.clone() })
    }

    /// Keeps the setter's own words, to be quoted if a rule seems to be missing.
    #[must_use]
    pub fn with_prose(self, prose: &str) -> Self {
        Self { prose: Some(prose.trim()).filter(|it| !it.is_empty()).map(Arc::from), ..self }
    }

    /// The setter's own words, if the puzzle came with any. Nothing is deduced from them.
    pub fn prose(&self) -> Option<&str> {
        self.prose.as_deref()
    }

    /// Notes that the source has so many lines and shapes whose meaning it does not state.
    #[must_use]
    pub fn with_drawings_left_out(self, drawings_left_out: usize) -> Self {
        Self { drawings_left_out, ..self }
    }

    /// How many lines and shapes the source only draws. They may stand for rules that are missing.
    pub fn drawings_left_out(&self) -> usize {
        self.drawings_left_out
    }

    /// The number of rows, of columns and of digits.
    pub fn size(&self) -> u8 {
        self.tables.size
    }

    /// What is added to the rows and columns. Proofs cite a rule by its place here, from 1.
    pub fn list(&self) -> &[Rule] {
        &self.tables.rules
    }

    /// Whether this is 9×9 sudoku with nothing added.
    pub fn is_classic(&self) -> bool {
        self.size() == 9 && self.list().is_empty()
    }

    /// The cells of the grid, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.tables.cells.iter()
    }

    /// Its rows, columns and boxes or regions, and the houses that the rules add.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone + use<> {
        self.tables.present.iter()
    }

    /// Its boxes, or the regions that take their place.
    pub fn boxes(&self) -> impl Iterator<Item = House> + Clone + use<> {
        self.tables.boxes().iter()
    }

    /// The cells of a house; none, if this grid has no such house.
    pub fn cells_of(&self, house: House) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.tables.houses[house].iter()
    }

    /// The cells that may not hold the same digit as `cell`: by a house, a cage or a chess move.
    pub fn peers(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.tables.peers[cell].iter()
    }

    /// The grid row by row, as size² digits and dots.
    pub fn write(&self, grid: &Grid) -> String {
        let characters = grid.to_ascii();
        self.cells().map(|cell| char::from(characters[cell])).collect()
    }

    /// The rows and columns of the usual box at this size. At a prime size it is a whole row.
    pub fn box_shape(size: u8) -> (u8, u8) {
        let rows = (1..=size.isqrt()).rfind(|rows| size.is_multiple_of(*rows)).unwrap_or(1);
        (rows, size / rows)
    }

    #[inline]
    pub(crate) fn tables(&self) -> &Arc<Tables> {
        &self.tables
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::classic().clone()
    }
}

/// The prose and the drawings do not count.
impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.tables == other.tables
    }
}

impl Eq for Rules {}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.tables.fmt(f)
    }
}

/// The cells of a grid of this size.
pub(crate) fn grid_cells(size: u8) -> CellSet {
    Cell::all().filter(|cell| cell.row_number() <= size && cell.column_number() <= size).collect()
}

/// The set of these cells.
fn set_of(cells: &[Cell]) -> CellSet {
    cells.iter().copied().collect()
}
