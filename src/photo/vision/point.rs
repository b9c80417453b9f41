//! Points and steps in a picture.

use std::ops::{Add, Mul, Sub};

/// A place in pixels, with y downwards, or the step between two places. The first pixel's middle
/// is at (0.5, 0.5).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area that two steps span; positive if `other` is clockwise from this one.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The point a `share` of the way to `other`.
    #[inline]
    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: f32) -> Self {
        Self { x: self.x * factor, y: self.y * factor }
    }
}

/// A place on a grid, with the steps from there to the next column and the next row.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub origin: Point,
    pub right: Point,
    pub down: Point,
}

impl Frame {
    /// The place that is some columns and rows away.
    pub fn at(&self, columns: f32, rows: f32) -> Point {
        self.origin + self.right * columns + self.down * rows
    }

    /// The side of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        self.right.cross(self.down).abs().sqrt()
    }

    /// Whether a square, seen from a likely angle, could have these sides.
    pub fn is_squarish(&self) -> bool {
        let (right, down) = (self.right.length(), self.down.length());
        right.max(down) < 2.0 * right.min(down) && self.right.cross(self.down) > 0.7 * right * down
    }
}
