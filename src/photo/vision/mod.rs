//! Finds the grids in a picture and reads their cells. It knows nothing of sudoku's rules.
//!
//! [`seeds`] guesses where a cell is, [`lattice`] grows each guess into a grid by finding one
//! [`crossing`] after another, [`patch`] cuts out the cells, and [`network`] reads them.
//!
//! Floating point is held to `+`, `-`, `*`, `/` and the square root, which every machine rounds
//! alike.

mod crossing;
mod image;
mod lattice;
mod mesh;
mod network;
mod patch;
mod places;
mod point;
mod seeds;

pub use image::{Colour, Pixels};
pub use network::Odds;
pub use patch::{Style, distance, median};

use image::Pyramid;
use mesh::Mesh;
use patch::{FAINTEST_INK, Patch};
use places::{Place, places};
use point::Point;

/// How many of the cells with the most ink are read to tell which way up the grid is.
const TRIAL_CELLS: usize = 14;

/// Some apps' digits are no taller than others' pencil marks, which are at most this share of a cell.
const TALLEST_MARK: f32 = 0.33;
/// A lone figure is a pencil mark if it has less than the first share of a usual digit's height,
/// and a digit if it has more than the second.
const MARK_OR_DIGIT: [f32; 2] = [0.62, 0.8];

/// Cells with less grain than this are on a screen.
const SCREEN_GRAIN: f32 = 0.6;

/// A picture, with the places where a sudoku may be.
pub struct Scene {
    pyramid: Pyramid,
    /// The likeliest first.
    pub places: Vec<Place>,
}

/// The 81 cells of a place, the right way up.
pub struct Scan {
    pub cells: Vec<CellScan>,
    /// The grid's corners in pixels, clockwise from r1c1.
    pub corners: [[f32; 2]; 4],
    pub is_screenshot: bool,
}

/// What is seen in a cell.
#[derive(Clone, Copy)]
pub struct CellScan {
    pub odds: Odds,
    pub style: Style,
    /// The share of its middle that is beyond the picture's edge.
    pub missing: f32,
}

impl Scene {
    /// The picture must have at least one pixel.
    pub fn new(pixels: Pixels) -> Self {
        let pyramid = Pyramid::new(pixels);
        Self { places: places(&pyramid), pyramid }
    }

    /// Reads the cells at a 9×9 place.
    pub fn scan(&self, place: &Place) -> Scan {
        let mut mesh = place.mesh.clone();
        let mut patches = self.patches(&mesh);
        let mut by_ink: Vec<_> = (0..81).collect();
        by_ink.sort_by(|&a, &b| patches[b].contrast.total_cmp(&patches[a].contrast));
        // A puzzle has at least 17 digits, so this is one of them.
        let usual_contrast = patches[by_ink[11]].contrast.max(FAINTEST_INK);

        let trial = by_ink[..TRIAL_CELLS].iter().map(|&cell| mesh.cell(cell));
        let turns = self.turns(trial.collect(), usual_contrast);
        if turns > 0 {
            mesh = (0..turns).fold(mesh, |mesh, _| mesh.turned());
            patches = self.patches(&mesh);
        }
        let read = |patch: &Patch| CellScan {
            odds: Odds::of(patch.input(usual_contrast)),
            style: patch.style,
            missing: patch.missing,
        };
        let mut cells: Vec<_> = patches.iter().map(read).collect();
        let is_screenshot = median(patches.iter().map(|it| it.grain).collect()) < SCREEN_GRAIN;
        if is_screenshot {
            self.compare_heights(&mesh, &patches, &mut cells, usual_contrast);
        }
        Scan { cells, corners: mesh.corners().map(|corner| [corner.x, corner.y]), is_screenshot }
    }

    /// Decides whether a small figure in the middle of a cell is a digit or a mark. The network
    /// sees one cell, so it cannot know how tall the other digits are.
    fn compare_heights(
        &self,
        mesh: &Mesh,
        patches: &[Patch],
        cells: &mut [CellScan],
        contrast: f32,
    ) {
        let heights: Vec<_> = patches.iter().map(Patch::lone_figure).collect();
        let usual = median(heights.iter().flatten().copied().collect());
        for (index, cell) in cells.iter_mut().enumerate() {
            match heights[index].filter(|&height| height < TALLEST_MARK) {
                Some(height) if height < MARK_OR_DIGIT[0] * usual => cell.odds.take_for_mark(),
                Some(height) if height > MARK_OR_DIGIT[1] * usual => {
                    // The middle half of the cell, so that the digit is twice as tall.
                    let corners = mesh.cell(index);
                    let closer = [0, 1, 2, 3].map(|it| corners[it].towards(corners[it ^ 2], 0.25));
                    cell.odds = Odds::of(Patch::cut(&self.pyramid, closer).input(contrast));
                }
                _ => {}
            }
        }
    }

    fn patches(&self, mesh: &Mesh) -> Vec<Patch> {
        (0..81).map(|cell| Patch::cut(&self.pyramid, mesh.cell(cell))).collect()
    }

    /// After how many quarter turns the cells with these corners look most like upright digits.
    /// What a file says of its rotation is no help, since a phone held flat cannot know.
    fn turns(&self, cells: Vec<[Point; 4]>, usual_contrast: f32) -> usize {
        let mut best = (f32::MAX, 0);
        for turns in 0..4 {
            let look_turned = cells.iter().copied().map(|mut corners| {
                corners.rotate_left(turns);
                let patch = Patch::cut(&self.pyramid, corners);
                Odds::of(patch.input(usual_contrast)).turned.clamp(-4.0, 4.0)
            });
            let odds = look_turned.sum::<f32>() / cells.len() as f32;
            if odds < best.0 {
                best = (odds, turns);
            }
            if odds < -3.5 {
                break;
            }
        }
        best.1
    }
}
