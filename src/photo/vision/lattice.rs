//! Grows a guess at one cell into all the crossings of its grid.
//!
//! The crossings found so far say where their neighbours should be, and each is then sought there.
//! Only near crossings have much say, so the lattice follows perspective and bent paper. It needs
//! no border, and its extent tells a 9×9 grid from one of another size.

use std::collections::BTreeMap;

use super::crossing::{Crossing, LINE};
use super::image::Pyramid;
use super::mesh::Mesh;
use super::point::{Frame, Point};

/// How many cells a lattice may grow from its seed, in each direction.
const REACH: i32 = 16;
const SPAN: i32 = 2 * REACH + 1;

/// A column and a row of lines, counted from the seed.
pub type Index = (i32, i32);

/// The crossings of a grid.
#[derive(Default)]
pub struct Lattice {
    crossings: Vec<(Index, Crossing)>,
}

/// A square part of a lattice.
#[derive(Clone, Copy)]
pub struct Window {
    pub corner: Index,
    /// How many cells it has a side.
    pub cells: i32,
    /// How much of its inner lines was seen, from 0 to 1.
    pub seen: f32,
}

impl Lattice {
    /// The lattice around a seed, if its four corners are crossings. Each crossing that is sought
    /// takes one of the `searches`.
    pub fn grow(seed: &Frame, pyramid: &Pyramid, searches: &mut u32) -> Option<Self> {
        let mut seek = |frame: &Frame| {
            *searches = searches.checked_sub(1)?;
            Crossing::near(frame, pyramid).filter(|_| frame.is_squarish())
        };
        let (mut lattice, mut frontier) = (Self::default(), Frontier::default());
        for index in [(0, 0), (1, 1), (1, 0), (0, 1)] {
            let origin = seed.at(index.0 as f32, index.1 as f32);
            lattice.crossings.push((index, seek(&Frame { origin, ..*seed })?));
            frontier.found(index);
        }
        while let Some(index) = frontier.next() {
            let frame = lattice.frame_at(index);
            let is_likely = (0.5..2.0).contains(&(frame.pitch() / seed.pitch()));
            if let Some(crossing) = seek(&frame).filter(|_| is_likely) {
                lattice.crossings.push((index, crossing));
                frontier.found(index);
            }
        }
        Some(lattice)
    }

    /// Whether a seed is one of its cells.
    pub fn has(&self, seed: &Frame) -> bool {
        let near = 0.25 * seed.pitch();
        let index = |point: Point| {
            self.crossings.iter().find(|(_, it)| (it.at - point).length() < near).map(|it| it.0)
        };
        let corners = index(seed.origin).and_then(|a| Some((a, index(seed.at(1.0, 1.0))?)));
        corners.is_some_and(|(a, c)| a.0.abs_diff(c.0) == 1 && a.1.abs_diff(c.1) == 1)
    }

    /// Where the crossings put one of them.
    fn frame_at(&self, index: Index) -> Frame {
        fit(self.crossings.iter().map(|(index, it)| (*index, it.at, it.weight())), index)
    }

    /// How many cells it has across and down: one more than its inner lines.
    pub fn size(&self) -> [usize; 2] {
        let mut counts = [[0; SPAN as usize]; 2];
        for ((column, row), crossing) in &self.crossings {
            if crossing.arms.iter().all(|&arm| arm >= LINE) {
                counts[0][(column + REACH) as usize] += 1;
                counts[1][(row + REACH) as usize] += 1;
            }
        }
        counts.map(|counts| {
            let most = counts.iter().copied().max().unwrap_or(0);
            1 + counts.iter().filter(|&&count| 2 * count > most).count()
        })
    }

    /// Every window of so many cells a side that has the seed in it, the best seen first.
    pub fn windows(&self, cells: i32) -> Vec<Window> {
        let corners = (1 - cells..=0).flat_map(|row| (1 - cells..=0).map(move |it| (it, row)));
        let window = |corner| Window { corner, cells, seen: self.seen(corner, cells) };
        let mut windows: Vec<_> = corners.map(window).collect();
        windows.sort_by(|a, b| b.seen.total_cmp(&a.seen));
        windows
    }

    /// The share of the arms of a window's inner crossings that are lines.
    fn seen(&self, corner: Index, cells: i32) -> f32 {
        let is_inner = |at: i32, start: i32| (start + 1..start + cells).contains(&at);
        let inner = self
            .crossings
            .iter()
            .filter(|((column, row), _)| is_inner(*column, corner.0) && is_inner(*row, corner.1));
        let arms = inner.flat_map(|(_, crossing)| crossing.arms);
        let lines: f32 = arms.map(|arm| (2.0 * arm / LINE - 1.2).clamp(0.0, 1.0)).sum();
        lines / (4 * (cells - 1) * (cells - 1)) as f32
    }

    /// The corners of a window's cells, whether they were found or not.
    pub fn mesh(&self, Window { corner, cells, .. }: Window) -> Mesh {
        let inside = self.crossings.iter().filter_map(|((column, row), crossing)| {
            let index = (column - corner.0, row - corner.1);
            let is_inside = (0..=cells).contains(&index.0) && (0..=cells).contains(&index.1);
            is_inside.then_some((index, crossing))
        });
        let inside: Vec<_> = inside.map(|(index, it)| (index, it.at, it.weight())).collect();
        // A crossing that is not where the others put it was misled by a digit or a frame.
        let trusted = inside.iter().map(|&(index, at, weight)| {
            let expected = fit(inside.iter().copied().filter(|other| other.0 != index), index);
            let error = (at - expected.origin).length() / (0.06 * expected.pitch());
            (index, at, weight / (1.0 + error * error * error * error).min(1e4))
        });
        let trusted: Vec<_> = trusted.collect();
        let place = |column, row| fit(trusted.iter().copied(), (column as i32, row as i32)).origin;
        Mesh::from_fn(cells as usize, place)
    }
}

/// The frame at an index that fits weighted crossings best, by least squares, the nearest most.
fn fit(crossings: impl Iterator<Item = (Index, Point, f32)>, at: Index) -> Frame {
    // The normal equations, for the terms 1, column and row; then their right sides for x and y.
    let mut equations = [[0.0_f64; 5]; 3];
    for ((column, row), point, weight) in crossings {
        let (column, row) = (f64::from(column - at.0), f64::from(row - at.1));
        let remoteness = 2.0 + column * column + row * row;
        let weight = f64::from(weight) / (remoteness * remoteness * remoteness);
        let terms = [1.0, column, row, point.x.into(), point.y.into()];
        for i in 0..3 {
            for j in 0..5 {
                equations[i][j] += weight * terms[i] * terms[j];
            }
        }
    }
    for pivot in 0..3 {
        let unit = equations[pivot].map(|it| it / equations[pivot][pivot]);
        equations = equations.map(|it| std::array::from_fn(|j| it[j] - it[pivot] * unit[j]));
        equations[pivot] = unit;
    }
    let [origin, right, down] = equations.map(|it| Point::new(it[3] as f32, it[4] as f32));
    Frame { origin, right, down }
}

/// The order in which crossings are sought: first those with the most neighbours found.
#[derive(Default)]
struct Frontier {
    /// The indices beside a found one, each with its support now and the support at which it is
    /// worth seeking.
    places: BTreeMap<Index, (u32, u32)>,
}

impl Frontier {
    fn found(&mut self, (column, row): Index) {
        self.places.insert((column, row), (0, u32::MAX));
        for (right, down) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
            // Beside it, diagonally, and beyond a line that may be too faint to see.
            let steps =
                [(right, down, 3), (right - down, right + down, 2), (2 * right, 2 * down, 1)];
            for (right, down, support) in steps {
                let index = (column + right, row + down);
                if index.0.abs().max(index.1.abs()) <= REACH {
                    self.places.entry(index).or_insert((0, 1)).0 += support;
                }
            }
        }
    }

    fn next(&mut self) -> Option<Index> {
        let ready = self.places.iter_mut().filter(|(_, (support, needed))| support >= needed);
        let (index, (support, needed)) = ready.max_by_key(|(_, (support, _))| *support)?;
        // If it is not found, it is sought again once there is a better idea of where.
        *needed = *support + 5;
        Some(*index)
    }
}
