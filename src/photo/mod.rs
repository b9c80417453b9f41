//! Reads a classic puzzle from a photo or a screenshot.
//!
//! [`read_rgba`] takes pixels, and needs the feature `photo`. `read` takes a PNG, JPEG or WebP file,
//! and needs `photo-files`, with which [`format`](crate::format)'s reader takes such files too.
//!
//! ```no_run
//! let reading = whydoku::photo::read(&std::fs::read("newspaper.jpg")?)?;
//! println!("{}", reading.position);
//! for cell in &reading.doubtful {
//!     println!("Check {cell}.");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "photo-files")]
mod decode;
mod error;
mod givens;
mod settle;
#[cfg(test)]
mod tests;
mod vision;

pub use error::PhotoError;

use crate::board::{Candidate, Cell, Position};
use vision::{Pixels, Scene};

/// A picture with more pixels is refused before it is decoded.
pub const MAX_PIXELS: usize = 64_000_000;

/// How many places in a picture are read in search of a puzzle with one solution.
const MOST_SCANS: usize = 4;

/// What a picture shows.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The givens and the player's digits, with her pencil marks if every empty cell has some.
    pub position: Position,
    /// The cells that a person should compare with the picture, in reading order.
    pub doubtful: Vec<Cell>,
    /// Those of the doubtful cells where the rules chose a reading that looked less likely.
    pub settled: Vec<Cell>,
    /// Pencil marks that are not in the position, since only some empty cells have any.
    pub notes: Vec<Candidate>,
    /// The x and y of the grid's corners in pixels, clockwise from that of r1c1.
    pub corners: [[f32; 2]; 4],
}

/// Reads the puzzle in the bytes of a PNG, JPEG or WebP file.
///
/// # Errors
///
/// If the file cannot be decoded, or shows no classic 9×9 puzzle.
#[cfg(feature = "photo-files")]
pub fn read(file: &[u8]) -> Result<Reading, PhotoError> {
    let scene = Scene::new(decode::Decoded::of(file)?.pixels());
    read_scene(&scene)
}

/// Reads the puzzle in rows of pixels, each four bytes of red, green, blue and alpha.
///
/// # Errors
///
/// If the bytes are not of that size, or show no classic 9×9 puzzle.
pub fn read_rgba(bytes: &[u8], width: usize, height: usize) -> Result<Reading, PhotoError> {
    check_size(width, height)?;
    let (needed, found) = (4 * width * height, bytes.len());
    if found != needed {
        let reason = format!("{width}×{height} pixels take {needed} bytes, but there are {found}");
        return Err(PhotoError::Damaged(reason));
    }
    read_scene(&Scene::new(Pixels { bytes, width, height, channels: 4 }))
}

fn check_size(width: usize, height: usize) -> Result<(), PhotoError> {
    match width.saturating_mul(height) {
        0 => Err(PhotoError::NoGrid),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(PhotoError::TooLarge { width, height }),
    }
}

/// The first place that holds a proper puzzle, or else the first that holds digits.
fn read_scene(scene: &Scene) -> Result<Reading, PhotoError> {
    let mut improper = None;
    for place in scene.places.iter().filter(|it| it.size() == 9).take(MOST_SCANS) {
        let scan = scene.scan(place);
        if place.is_whole && scan.is_killer() {
            return improper.ok_or(PhotoError::Killer);
        }
        if scan.has_digits() {
            match settle::settle(&scan) {
                (reading, true) => return Ok(reading),
                (reading, false) if place.is_whole => improper = improper.or(Some(reading)),
                _ => {}
            }
        }
    }
    match scene.places.iter().find(|it| it.is_whole).map(|it| it.size()) {
        Some(9) => improper.ok_or(PhotoError::NoDigits),
        Some(size) => Err(PhotoError::OtherSize(size)),
        None => Err(PhotoError::NoGrid),
    }
}
