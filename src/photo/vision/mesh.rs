//! A square grid as it lies in the picture.

use super::crossing::steady;
use super::image::{Image, Pyramid};
use super::point::Point;

/// How many samples across a cell are searched for lines.
const STEPS: usize = 24;
/// This many of them at each side belong to the grid line there.
const SIDE_STEPS: usize = 3;
/// A change in brightness of this much is as likely to be grain as a line.
const FAINT: f32 = 1.5;

/// The corners of the cells of a grid.
#[derive(Clone)]
pub struct Mesh {
    /// How many cells it has a side.
    pub size: usize,
    /// Row by row.
    points: Vec<Point>,
}

impl Mesh {
    /// The mesh with the given point at each column and row of lines.
    pub fn from_fn(size: usize, point: impl Fn(usize, usize) -> Point) -> Self {
        let points = (0..=size).flat_map(|row| (0..=size).map(move |column| (column, row)));
        Self { size, points: points.map(|(column, row)| point(column, row)).collect() }
    }

    fn point(&self, column: usize, row: usize) -> Point {
        self.points[row * (self.size + 1) + column]
    }

    /// The same grid, with its right side as the top.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.size, |column, row| self.point(self.size - row, column))
    }

    /// The grid with each cell divided into 3×3.
    pub fn divided(&self) -> Self {
        Self::from_fn(3 * self.size, |column, row| {
            let (left, top) = ((column / 3).min(self.size - 1), (row / 3).min(self.size - 1));
            let [a, b, c, d] = self.square(left, top, 1);
            let (across, down) = ((column - 3 * left) as f32 / 3.0, (row - 3 * top) as f32 / 3.0);
            a.towards(b, across).towards(d.towards(c, across), down)
        })
    }

    /// The corners of a cell, clockwise from its top left.
    pub fn cell(&self, index: usize) -> [Point; 4] {
        self.square(index % self.size, index / self.size, 1)
    }

    /// The corners of the grid, clockwise from its top left.
    pub fn corners(&self) -> [Point; 4] {
        self.square(0, 0, self.size)
    }

    fn square(&self, column: usize, row: usize, side: usize) -> [Point; 4] {
        [(0, 0), (side, 0), (side, side), (0, side)].map(|(x, y)| self.point(column + x, row + y))
    }

    /// The mean length of its sides, in pixels.
    pub fn width(&self) -> f32 {
        let [a, b, c, d] = self.corners();
        ((c - a).cross(d - b).abs() / 2.0).sqrt()
    }

    /// Whether the two are the same grid, in any turn.
    pub fn coincides(&self, other: &Self) -> bool {
        let near = 0.4 * self.width() / self.size as f32;
        let is_shared = |&a: &Point| other.corners().iter().any(|&b| (a - b).length() < near);
        self.size == other.size && self.corners().iter().all(is_shared)
    }

    /// How much its cells look like cells, from 0 to 1: with a line along each side, and none
    /// through the middle. Columns of text fail that, and so does every other line of a finer grid.
    pub fn clarity(&self, pyramid: &Pyramid) -> f32 {
        let image = pyramid.showing(self.width() / self.size as f32, 1.8 * STEPS as f32);
        let cells = (0..self.size * self.size).map(|index| {
            let [a, b, c, d] = self.cell(index);
            let (across, down) = (sides(image, [a, b, c, d]), sides(image, [a, d, c, b]));
            across * down
        });
        cells.sum::<f32>() / (self.size * self.size) as f32
    }
}

/// How far a cell's left and right sides stand out from any line between them, from 0 to 1.
fn sides(image: &Image, [a, b, c, d]: [Point; 4]) -> f32 {
    let rows =
        [0.1, 0.2, 0.32, 0.44, 0.56, 0.68, 0.8, 0.9].map(|y| (a.towards(d, y), b.towards(c, y)));
    let samples: [_; STEPS + 2 * SIDE_STEPS + 2] = std::array::from_fn(|step| {
        let x = (step as f32 - SIDE_STEPS as f32 - 0.5) / STEPS as f32;
        rows.map(|(left, right)| image.grey(left.towards(right, x)))
    });
    let line = |columns: &[[Option<f32>; 8]]| {
        let change = |row: usize| Some(columns[2][row]? - columns[0][row]?);
        steady(std::array::from_fn(|row| change(row).unwrap_or(0.0)))
    };
    let lines: Vec<_> = samples.windows(3).map(line).collect();
    let strongest = |lines: &[f32]| lines.iter().copied().fold(0.0, f32::max);
    // The blur of a side's line reaches a little into the cell.
    let between = FAINT + strongest(&lines[2 * SIDE_STEPS + 2..STEPS - 2]);
    let [left, right] = [&lines[..2 * SIDE_STEPS], &lines[STEPS..]].map(strongest);
    (left / (left + between) + right / (right + between)) / 2.0
}
