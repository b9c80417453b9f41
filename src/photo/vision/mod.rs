//! Finds the grids in a picture and reads their cells. It knows nothing of sudoku's rules.
//!
//! [`seeds`] guesses where a cell is, [`lattice`] grows each guess into a grid by finding one
//! [`crossing`] after another, [`patch`] cuts out the cells, and [`network`] reads them.
//!
//! Floating point is held to `+`, `-`, `*`, `/` and the square root, which every machine rounds
//! alike.

mod context;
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
pub use network::{CLEAR, Odds};
pub use patch::{Style, distance, median};

use image::Pyramid;
use mesh::Mesh;
use patch::{FAINTEST_INK, Patch};
use places::{Place, places};
use point::Point;

/// How many of the cells with the most ink are read to tell which way up the grid is.
const TRIAL_CELLS: usize = 14;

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
        let mut cells: Vec<CellScan> = patches.iter().map(read).collect();
        for (cell, patch) in cells.iter_mut().zip(&patches) {
            context::weigh_faintness(&mut cell.odds, patch, usual_contrast);
        }
        // A scanner's paper is as even as a screen, but may be written on.
        let is_even = median(patches.iter().map(|it| it.grain).collect()) < SCREEN_GRAIN;
        let is_written = |cell: &&CellScan| cell.odds.handwritten > CLEAR;
        let is_screenshot = is_even && cells.iter().filter(is_written).count() < 2;
        let is_filled_in = cells.iter().filter(|cell| cell.odds.digit() == 0).count() < 81 / 4;
        let usual_height = median(patches.iter().filter_map(Patch::lone_figure).collect());
        for (index, (CellScan { odds, .. }, patch)) in cells.iter_mut().zip(&patches).enumerate() {
            if !is_screenshot {
                context::weigh_paper(odds, patch, is_filled_in);
            } else if context::is_small_digit(patch, usual_height) {
                // The middle half of the cell, in which the digit is twice as tall.
                let corners = mesh.cell(index);
                let closer = [0, 1, 2, 3].map(|it| corners[it].towards(corners[it ^ 2], 0.25));
                *odds = Odds::of(Patch::cut(&self.pyramid, closer).input(usual_contrast));
            } else if context::is_too_small_for_digit(patch, usual_height) {
                odds.take_for_mark();
            }
        }
        if !is_screenshot {
            context::weigh_inks(&mut cells);
        }
        Scan { cells, corners: mesh.corners().map(|corner| [corner.x, corner.y]), is_screenshot }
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
