//! A board: its digits, pencil marks and sums, over its underlay.

use std::fmt;

use super::Palette;
use super::drawing::{Anchor, Digits, Drawing};
use super::font::Font;
use super::geometry::{
    BOARD, CELL, HALF_CELL, MarkRows, Point, corner, mark_offset, point, tenths,
};
use super::markup::Markup;
use super::underlay::{self, Shapes};
use crate::board::{
    Board, Candidate, Cell, Digit, DigitSet, Grid, House, HouseKind, Marks, Position, Rules,
};
use crate::render::{Notation, Wording};
use crate::sort::CompactSort;
use crate::step::{Arg, message};

/// The room that the names of rows and columns take, left of a board and above it.
pub(super) const AXIS: f32 = 24.0;
/// The height of a numeral, as a share of its font's size.
const NUMERAL_HEIGHT: f32 = 0.72;
/// The size of [`DigitStyle::key`].
pub(super) const COLOR_KEY: Point = point(BOARD, 56.0);

/// One way to show one number. It displays as its id, such as `g5`, `p5` or `m5`.
///
/// A board only refers to symbols, so colour sudoku is the same board with other definitions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Symbol {
    Given(Digit),
    Placed(Digit),
    Mark(Digit),
    Sum(u8, SumSize),
}

/// How large the sum of a cage is written: as large as pencil marks leave room for, if there are any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum SumSize {
    Small,
    Large,
}

impl SumSize {
    /// From the corner of a cell to the start of its sum.
    const INDENT: f32 = 3.5;

    fn font(self) -> f32 {
        if self == Self::Small { 12.5 } else { 21.0 }
    }

    /// From the corner of its cell to just beyond a sum.
    pub fn extent(self, sum: u8) -> Point {
        let figures = if sum > 9 { 2.0 } else { 1.0 };
        point(0.63 * figures, NUMERAL_HEIGHT) * self.font() + point(1.0, 1.0) * (Self::INDENT + 2.0)
    }

    /// The element that shows a sum, with its origin at the corner of a cell.
    pub fn shape(self, sum: u8) -> String {
        let (x, size) = (Self::INDENT, self.font());
        let y = tenths(x + size * NUMERAL_HEIGHT);
        format!(r#"<text class="sum" x="{x}" y="{y}" font-size="{size}">{sum}</text>"#)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Given(digit) => write!(f, "g{digit}"),
            Self::Placed(digit) => write!(f, "p{digit}"),
            Self::Mark(digit) => write!(f, "m{digit}"),
            Self::Sum(sum, SumSize::Small) => write!(f, "s{sum}"),
            Self::Sum(sum, SumSize::Large) => write!(f, "l{sum}"),
        }
    }
}

/// How digits are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum DigitStyle {
    /// Givens are bold and black, placed digits light and blue.
    Numerals,
    /// Givens are squares, placed digits discs.
    Colors(Palette),
}

impl DigitStyle {
    /// The element that shows `symbol`, with its origin at the corner of a cell.
    pub fn shape(&self, symbol: Symbol) -> String {
        match (self, symbol) {
            (_, Symbol::Sum(sum, size)) => size.shape(sum),
            (Self::Numerals, Symbol::Given(it)) => numeral(it, "given", 40.0, HALF_CELL),
            (Self::Numerals, Symbol::Placed(it)) => numeral(it, "placed", 40.0, HALF_CELL),
            (Self::Numerals, Symbol::Mark(it)) => numeral(it, "mark", 14.5, mark_offset(it)),
            (Self::Colors(colors), Symbol::Given(it)) => swatch(colors, it, HALF_CELL, 48.0, 5.0),
            (Self::Colors(colors), Symbol::Placed(it)) => swatch(colors, it, HALF_CELL, 42.0, 21.0),
            (Self::Colors(colors), Symbol::Mark(it)) => {
                swatch(colors, it, mark_offset(it), 11.0, 5.5)
            }
        }
    }

    /// The definitions of the symbols that these boards refer to.
    pub fn definitions(&self, boards: &[Digits]) -> Markup {
        let mut used: Vec<_> = boards.iter().flat_map(|it| &it.symbols).map(|it| it.0).collect();
        used.compact_sort_by(Ord::cmp);
        used.dedup();
        used.iter().map(|it| format!(r#"<g id="{it}">{}</g>"#, self.shape(*it))).collect()
    }

    /// Each colour above its digit, if there are colours.
    pub fn key(&self) -> Option<Drawing> {
        let Self::Colors(palette) = self else { return None };
        let mut key = Drawing::default();
        for digit in Digit::all() {
            let x = (digit.index() as f32 + 0.5) * CELL;
            write!(key, "{}", swatch(palette, digit, point(x, 15.0), 28.0, 4.0));
            write!(key, "{}", numeral(digit, "given", 22.0, point(x, 45.0)));
        }
        Some(key)
    }
}

/// Figures or capitals of our own, about their centre.
pub(super) fn numeral(text: impl fmt::Display, class: &str, size: f32, centre: Point) -> String {
    let (x, y) = (tenths(centre.x), tenths(centre.y + size * NUMERAL_HEIGHT / 2.0));
    format!(r#"<text class="{class}" x="{x}" y="{y}" font-size="{size}">{text}</text>"#)
}

/// A square in the colour of `digit`, with its corners rounded by `radius`.
pub(super) fn swatch(
    palette: &Palette,
    digit: Digit,
    centre: Point,
    side: f32,
    radius: f32,
) -> String {
    let Point { x, y } = centre - point(side, side) * 0.5;
    let place = format!(r#"x="{x}" y="{y}" width="{side}" height="{side}" rx="{radius}""#);
    format!(r#"<rect class="swatch" {place} fill="{}"/>"#, palette.color(digit))
}

/// What a board shows.
#[derive(Clone, Debug)]
pub(super) struct Diagram {
    rules: Rules,
    givens: Grid,
    /// The givens and the placed digits together.
    digits: Grid,
    marks: Marks,
}

impl Diagram {
    /// The position as it was written, or with all its candidates.
    pub fn of(position: &Position, fills_marks: bool) -> Self {
        if fills_marks {
            return Self::marked(position, &position.board());
        }
        let marks = position.marks().copied().unwrap_or([DigitSet::EMPTY; Cell::COUNT]);
        Self::new(position, position.digits(), marks)
    }

    /// A board that this puzzle led to, with all its candidates.
    pub fn marked(puzzle: &Position, board: &Board) -> Self {
        Self::new(puzzle, board.digits(), *board.marks())
    }

    fn new(puzzle: &Position, digits: &Grid, marks: Marks) -> Self {
        let rules = puzzle.rules().clone();
        let marks = marks.map(|marks| marks & rules.tables().digits);
        Self { rules, givens: *puzzle.givens(), digits: *digits, marks }
    }

    /// The side of the square that it takes, with the clues outside its grid.
    pub fn side(&self) -> f32 {
        f32::from(self.rules.size()) * CELL + 2.0 * underlay::margin(&self.rules)
    }

    /// The board in that square, with `overlay` between its underlay and its digits.
    pub fn draw(&self, overlay: impl fmt::Display) -> Drawing {
        let has_marks = self.rules.cells().any(|cell| !self.marks[cell].is_empty());
        let size = if has_marks { SumSize::Small } else { SumSize::Large };
        let Shapes { markup, sums } = Shapes::of(&self.rules, size);
        let sums = sums.into_iter().map(|(sum, origin)| (Symbol::Sum(sum, size), origin));
        let symbols = self.symbols().chain(sums).collect();
        let digits = vec![Digits { symbols, origin: Point::default(), scale: 1.0 }];
        let (mut grid, mut whole) = (Drawing { digits, ..Drawing::default() }, Drawing::default());
        write!(grid, "{markup}\n{overlay}\n");
        whole.place(grid, point(1.0, 1.0) * underlay::margin(&self.rules), 1.0);
        whole
    }

    /// The digits and the pencil marks, each with the corner that it is written from.
    fn symbols(&self) -> impl Iterator<Item = (Symbol, Point)> {
        let rows = MarkRows::under(self.rules.tables());
        // Digits keep to the middle row of marks, and so clear of a sum.
        let lowered = point(0.0, rows.0[1] - HALF_CELL.y);
        self.rules.cells().flat_map(move |cell| {
            let origin = move |digit| rows.spot(Candidate::new(cell, digit)) - mark_offset(digit);
            let marks = self.marks[cell].iter().map(move |it| (Symbol::Mark(it), origin(it)));
            let digit =
                self.givens[cell].map(Symbol::Given).or(self.digits[cell].map(Symbol::Placed));
            marks.chain(digit.map(|it| (it, corner(cell) + lowered)))
        })
    }

    /// The names of the rows and columns, just outside its square.
    pub fn axes(&self, notation: Notation) -> Drawing {
        let mut axes = Drawing::default();
        for line in 1..=self.rules.size() {
            let middle = (f32::from(line) - 0.5) * CELL + underlay::margin(&self.rules);
            axes.label(
                &notation.column_label(line),
                Font::NOTE,
                Anchor::Middle,
                point(middle, -9.0),
            );
            axes.label(
                &notation.row_label(line),
                Font::NOTE,
                Anchor::End,
                point(-8.0, middle + 4.5),
            );
        }
        axes
    }

    /// The digits and the clues in words, for those who cannot see the picture.
    pub fn describe(&self, wording: Wording) -> String {
        let blank = wording.phrase(&message!("picture-blank"));
        let name = |cell| self.digits[cell].map_or_else(|| blank.clone(), |it| it.to_string());
        let describe = |row: House| {
            let digits: Vec<_> = self.rules.cells_of(row).map(name).collect();
            message!("picture-row", row, digits = Arg::Text(digits.join(" ")))
        };
        let rows = HouseKind::Row.houses().iter().take(self.rules.size().into()).map(describe);
        wording.paragraph(&rows.chain(self.rules.clue_lists(|_| true)).collect::<Vec<_>>())
    }
}
