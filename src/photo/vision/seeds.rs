//! Guesses at where one cell of the grid is.
//!
//! Any patch of ink or of paper with four corners may be a cell, a box or the whole grid. Each
//! gives a guess at the cell in its middle. Most guesses are wrong, and cost little to refute.

use super::image::{Image, Pyramid};
use super::point::{Frame, Point};

/// Patches are sought in an image of at most this many pixels.
const MOST_PIXELS: usize = 1_300_000;

/// No digit can be read in a cell of fewer pixels across.
const LEAST_PITCH: f32 = 10.0;

/// A pixel is compared with those within this distance, which is more than a line's width.
const NEIGHBOURHOOD: usize = 7;

/// By how much a pixel of a line is darker than its neighbourhood: a faint line, a bold one on
/// grainy paper, and a light one on a dark screen.
const LINE_CONTRASTS: [i16; 3] = [3, 12, -3];

/// The guesses, largest first, each with its origin at a corner of the cell.
pub fn seeds(pyramid: &Pyramid) -> Vec<Frame> {
    let image = pyramid.first(|image| image.width * image.height <= MOST_PIXELS);
    let darkness = darkness(image);
    let mut seeds = Vec::new();
    for contrast in LINE_CONTRASTS {
        let is_line = |it: i16| if contrast > 0 { it >= contrast } else { it <= contrast };
        for outline in patches(&darkness, image.width, is_line) {
            let corners = corners(&outline).map(|corner| corner * image.scale);
            let cells = [1.0, 3.0, 9.0].into_iter().filter_map(|n| middle_cell(corners, n));
            seeds.extend(cells.filter(|cell| cell.pitch() >= LEAST_PITCH * image.scale));
        }
    }
    seeds.sort_by(|a, b| b.pitch().total_cmp(&a.pitch()));
    seeds
}

/// How much darker each pixel is than the mean of its neighbourhood.
fn darkness(image: &Image) -> Vec<i16> {
    let (greys, width, height) = (image.greys(), image.width, image.height);
    // The sum of all pixels above and to the left of each place.
    let mut sums = vec![0_u32; (width + 1) * (height + 1)];
    for y in 0..height {
        let mut row = 0;
        for x in 0..width {
            row += u32::from(greys[y * width + x]);
            sums[(y + 1) * (width + 1) + x + 1] = sums[y * (width + 1) + x + 1].wrapping_add(row);
        }
    }
    let span =
        |at: usize, end| (at.saturating_sub(NEIGHBOURHOOD), (at + NEIGHBOURHOOD + 1).min(end));
    let mut darkness = Vec::with_capacity(greys.len());
    for y in 0..height {
        let (top, bottom) = span(y, height);
        let up_to =
            |x: usize| sums[bottom * (width + 1) + x].wrapping_sub(sums[top * (width + 1) + x]);
        darkness.extend((0..width).map(|x| {
            let (left, right) = span(x, width);
            let area = ((right - left) * (bottom - top)) as u32;
            let mean = (up_to(right).wrapping_sub(up_to(left)) + area / 2) / area;
            mean as i16 - i16::from(greys[y * width + x])
        }));
    }
    darkness
}

/// Neighbouring pixels of a row that are all of a line, or all not.
struct Run {
    row: u32,
    start: u32,
    end: u32,
    is_line: bool,
    /// An earlier run of the same patch, or this one itself.
    parent: usize,
}

/// The outline of each connected patch of lines, and of what lies between lines.
fn patches(darkness: &[i16], width: usize, is_line: impl Fn(i16) -> bool) -> Vec<Vec<Point>> {
    let mut runs: Vec<Run> = Vec::new();
    let mut above = 0..0;
    for (row, pixels) in (0..).zip(darkness.chunks_exact(width.max(1))) {
        let (first, mut start) = (runs.len(), 0);
        for pixels in pixels.chunk_by(|&a, &b| is_line(a) == is_line(b)) {
            let (this, end, is_line) =
                (runs.len(), start + pixels.len() as u32, is_line(pixels[0]));
            runs.push(Run { row, start, end, is_line, parent: this });
            for other in above.clone() {
                if runs[other].is_line == is_line {
                    let (a, b) = (root(&mut runs, this), root(&mut runs, other));
                    runs[a.max(b)].parent = a.min(b);
                }
                above.start += usize::from(runs[other].end <= end);
                if runs[other].end >= end {
                    break;
                }
            }
            start = end;
        }
        above = first..runs.len();
    }

    let mut sizes = vec![0; runs.len()];
    for index in 0..runs.len() {
        runs[index].parent = root(&mut runs, index);
        sizes[runs[index].parent] += runs[index].end - runs[index].start;
    }
    runs.retain(|run| sizes[run.parent] as f32 >= LEAST_PITCH * LEAST_PITCH);
    runs.sort_by_key(|run| run.parent);
    // The lines around a patch are a pixel or so beyond it.
    let ends = |run: &Run| {
        [run.start as f32 - 1.0, run.end as f32 + 1.0].map(|x| Point::new(x, run.row as f32 + 0.5))
    };
    let patches = runs.chunk_by(|a, b| a.parent == b.parent);
    patches.map(|patch| patch.iter().flat_map(ends).collect()).collect()
}

/// The first run of a patch.
fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].parent != index {
        runs[index].parent = runs[runs[index].parent].parent;
        index = runs[index].parent;
    }
    index
}

/// The ends of an outline's long diagonal and its farthest points to either side, clockwise from
/// the top left.
fn corners(outline: &[Point]) -> [Point; 4] {
    let farthest = |measure: &dyn Fn(Point) -> f32| {
        let measured = outline.iter().map(|&point| (measure(point), point));
        measured.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(Point::default(), |it| it.1)
    };
    let middle =
        outline.iter().fold(Point::default(), |a, &b| a + b) * (1.0 / outline.len() as f32);
    let a = farthest(&|point| (point - middle).length());
    let c = farthest(&|point| (point - a).length());
    let b = farthest(&|point| (point - a).cross(c - a));
    let d = farthest(&|point| (c - a).cross(point - a));
    let mut corners = [a, b, c, d];
    let rightwards = |first: usize| corners[(first + 1) % 4].x - corners[first].x;
    let top_left = (0..4).max_by(|&a, &b| rightwards(a).total_cmp(&rightwards(b)));
    corners.rotate_left(top_left.unwrap_or(0));
    corners
}

/// The middle cell of a square with these corners and an odd number of `cells` a side.
fn middle_cell([a, b, c, d]: [Point; 4], cells: f32) -> Option<Frame> {
    // In perspective too, the middle is where the diagonals meet.
    let share = (b - a).cross(d - b) / (c - a).cross(d - b);
    let (right, down) = ((b - a + c - d) * (0.5 / cells), (d - a + c - b) * (0.5 / cells));
    let cell = Frame { origin: a.towards(c, share) - (right + down) * 0.5, right, down };
    ((0.3..0.7).contains(&share) && cell.is_squarish()).then_some(cell)
}
