//! One cell cut out of the picture and made square.

use std::ops::Range;

use super::image::{Colour, Pyramid};
use super::point::Point;

/// The pixels across a patch: those of the cell, and `MARGIN` of each neighbour.
pub const SIDE: usize = 48;
const MARGIN: usize = 2;

/// The rows and columns that grid lines stay out of.
const INNER: Range<usize> = 8..40;
/// The columns that any digit reaches into, and marks in the corners do not.
const MIDDLE: Range<usize> = 17..31;

/// The ink is judged by this many of the inner pixels, the strongest.
const INK_PIXELS: usize = 16;

/// Ink is at least this far from its paper.
pub const FAINTEST_INK: f32 = 8.0;

/// The network's input for ink at full contrast.
const FULL_INK: f32 = 170.0;

/// A cell is brightened no more than one with this share of a usual digit's contrast, so that
/// grain and what shows through the paper stay faint.
const LEAST_CONTRAST: f32 = 0.4;

/// How a cell's digit is printed. Apps tell givens from the player's digits by one of these.
#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub ink: Colour,
    pub paper: Colour,
    /// The width of a stroke, as a share of the cell's.
    pub stroke: f32,
}

/// A cell as the distance of each pixel from its paper, which is the same in light and dark themes.
pub struct Patch {
    distances: Vec<f32>,
    /// The distance of the ink.
    pub contrast: f32,
    /// The median distance, which on a screen is nothing.
    pub grain: f32,
    /// The share of its inner pixels that are beyond the picture's edge.
    pub missing: f32,
    pub style: Style,
}

impl Patch {
    /// The cell with these corners, clockwise from its top left.
    pub fn cut(pyramid: &Pyramid, [a, b, c, d]: [Point; 4]) -> Self {
        let image = pyramid.showing((b - a).length().max((d - a).length()), 1.7 * SIDE as f32);
        let share = |at: usize| share(at as f32 + 0.5);
        let mut colours = Vec::with_capacity(SIDE * SIDE);
        for y in 0..SIDE {
            let (left, right) = (a.towards(d, share(y)), b.towards(c, share(y)));
            colours.extend((0..SIDE).map(|x| image.colour(left.towards(right, share(x)))));
        }
        let mut visible: Vec<Colour> = inner().filter_map(|at| colours[at]).collect();
        let missing = 1.0 - visible.len() as f32 / (INNER.len() * INNER.len()) as f32;
        let paper = [0, 1, 2].map(|it| median(visible.iter().map(|colour| colour[it]).collect()));
        let from_paper = |colour: &Colour| distance(*colour, paper);
        let distances: Vec<_> =
            colours.iter().map(|it| it.as_ref().map_or(0.0, from_paper)).collect();

        visible.resize(visible.len().max(INK_PIXELS), paper);
        let (inked, last, _) = visible
            .select_nth_unstable_by(INK_PIXELS - 1, |a, b| from_paper(b).total_cmp(&from_paper(a)));
        let contrast = from_paper(last);
        let ink = [0, 1, 2].map(|it| median(inked.iter().map(|colour| colour[it]).collect()));
        let grain = median(inner().map(|at| distances[at]).collect());
        let style = Style { ink, paper, stroke: stroke(&distances) };
        Self { distances, contrast, grain, missing, style }
    }

    /// The height of the ink as a share of the cell's, if it is one figure in the middle.
    pub fn lone_figure(&self) -> Option<f32> {
        let (rows, columns) = (self.ink_rows()?, span(self.ink().map(|at| at % SIDE))?);
        let is_centred = |span: &Range<f32>| (span.start + span.end - 1.0).abs() < 0.22;
        let (height, width) = (rows.end - rows.start, columns.end - columns.start);
        (is_centred(&rows) && is_centred(&columns) && width <= height && height > 0.1)
            .then_some(height)
    }

    /// From where to where there is ink, as shares of the way down the cell.
    pub fn ink_rows(&self) -> Option<Range<f32>> {
        span(self.ink().map(|at| at / SIDE))
    }

    /// The same for the middle columns alone.
    pub fn middle_ink(&self) -> Option<Range<f32>> {
        span(self.ink().filter(|at| MIDDLE.contains(&(at % SIDE))).map(|at| at / SIDE))
    }

    fn ink(&self) -> impl Iterator<Item = usize> + Clone {
        inner().filter(|&at| self.distances[at] > (self.contrast * 0.35).max(FAINTEST_INK))
    }

    /// The network's input. `training/cells.py` scales its cells in the same way.
    pub fn input(&self, usual_contrast: f32) -> Vec<i16> {
        let gain = FULL_INK / self.contrast.max(LEAST_CONTRAST * usual_contrast);
        self.distances.iter().map(|distance| ((distance * gain) as u8).into()).collect()
    }
}

/// From the first of some rows or columns to the end of the last, as shares of the cell.
fn span(places: impl Iterator<Item = usize> + Clone) -> Option<Range<f32>> {
    Some(share(places.clone().min()? as f32)..share(places.max()? as f32 + 1.0))
}

/// How far across the cell a place in the patch is.
fn share(at: f32) -> f32 {
    (at - MARGIN as f32) / (SIDE - 2 * MARGIN) as f32
}

fn inner() -> impl Iterator<Item = usize> + Clone {
    INNER.flat_map(|y| INNER.map(move |x| y * SIDE + x))
}

/// A stroke's width is twice its area over the length of its outline.
fn stroke(distances: &[f32]) -> f32 {
    let slope = |at: usize| {
        Point::new(distances[at + 1] - distances[at], distances[at + SIDE] - distances[at]).length()
    };
    let area: f32 = inner().map(|at| distances[at]).sum();
    2.0 * area / inner().map(slope).sum::<f32>().max(1.0) / SIDE as f32
}

/// How different two colours look, from 0 to 255.
#[inline]
pub fn distance(a: Colour, b: Colour) -> f32 {
    (3.0 * (a[0] - b[0]).abs() + 4.0 * (a[1] - b[1]).abs() + 2.0 * (a[2] - b[2]).abs()) / 9.0
}

/// The middle value, or 0 of none.
pub fn median(mut values: Vec<f32>) -> f32 {
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}
