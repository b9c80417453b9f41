//! Where things are on a board. The origin is its top left corner, and y grows downwards.

use std::fmt;
use std::ops::{Add, Mul, Sub};

use crate::board::rules::Tables;
use crate::board::{Candidate, Cell, Digit, Rule};

/// The side of a cell, which is also its size in pixels unless another is asked for.
pub(super) const CELL: f32 = 60.0;
/// The side of a board of 9×9.
pub(super) const BOARD: f32 = 9.0 * CELL;
/// A millimetre on a page.
pub(super) const MILLIMETRE: f32 = 7.0;
/// The distance between neighbouring pencil marks.
pub(super) const MARK_PITCH: f32 = 18.0;
/// The radius of the badge behind a highlighted pencil mark.
pub(super) const BADGE: f32 = 9.0;

/// A place or a displacement. It displays as `12.5 30`, to a tenth.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

pub(super) const fn point(x: f32, y: f32) -> Point {
    Point { x, y }
}

impl Point {
    /// The place of item `index` in a table of unit squares, filled row by row.
    pub fn in_table(index: usize, columns: usize) -> Self {
        point((index % columns) as f32, (index / columns) as f32)
    }

    pub fn distance(self, other: Self) -> f32 {
        // Unlike `hypot`, a square root is the same on every machine.
        let Self { x, y } = other - self;
        (x * x + y * y).sqrt()
    }

    /// The displacement of length 1 that leads towards `target`.
    pub fn direction(self, target: Self) -> Self {
        (target - self) * self.distance(target).max(f32::EPSILON).recip()
    }

    /// This displacement after a quarter turn.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", tenths(self.x), tenths(self.y))
    }
}

/// `length`, rounded so that it displays briefly.
pub(super) fn tenths(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

/// From a cell's corner to its centre.
pub(super) const HALF_CELL: Point = point(CELL / 2.0, CELL / 2.0);

/// The top left corner of `cell`.
pub(super) fn corner(cell: Cell) -> Point {
    Point::in_table(cell.index(), 9) * CELL
}

/// The centre of `cell`.
pub(super) fn centre(cell: Cell) -> Point {
    corner(cell) + HALF_CELL
}

/// From a cell's corner to the centre of its pencil mark for `digit`.
pub(super) fn mark_offset(digit: Digit) -> Point {
    HALF_CELL + (Point::in_table(digit.index(), 3) - point(1.0, 1.0)) * MARK_PITCH
}

/// How far below the top of a cell its three rows of pencil marks are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct MarkRows(pub [f32; 3]);

impl MarkRows {
    pub const PLAIN: Self = Self([CELL / 2.0 - MARK_PITCH, CELL / 2.0, CELL / 2.0 + MARK_PITCH]);
    const BELOW_SUMS: Self = Self([20.5, 34.5, 48.5]);

    /// Where cages have sums, the marks make room for them.
    pub fn under(tables: &Tables) -> Self {
        let has_sum = |rule: &Rule| matches!(rule, Rule::Cage { sum: Some(_), .. });
        if tables.rules.iter().any(has_sum) { Self::BELOW_SUMS } else { Self::PLAIN }
    }

    /// The centre of a pencil mark.
    pub fn spot(self, Candidate { cell, digit }: Candidate) -> Point {
        corner(cell) + point(mark_offset(digit).x, self.0[digit.index() / 3])
    }
}

/// The cell that `place` is in, if it is on the board.
pub(super) fn cell_at(place: Point) -> Option<Cell> {
    let number = |length: f32| (length / CELL + 1.0) as u8;
    Cell::new(number(place.y), number(place.x))
}
