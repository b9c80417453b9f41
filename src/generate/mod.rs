//! Making puzzles, reshaping them, and telling when two are the same puzzle in disguise.
//!
//! A [`Request`] says what the puzzles must be like, and gives a [`Generator`] for a seed. The
//! seed is the only source of chance: the same one gives the same puzzles on every machine.
//!
//! ```
//! use whydoku::Level;
//! use whydoku::generate::{Request, Symmetry};
//!
//! let request = Request::new().level(Level::Easy).minutes(6.0..=9.0).symmetry(Symmetry::HalfTurn);
//! for made in request.generator(1)?.take(3) {
//!     let made = made?;
//!     println!("{}\n{}", made.puzzle, made.solution);
//! }
//! # Ok::<(), whydoku::generate::GenerateError>(())
//! ```
//!
//! A [`Morph`] turns a puzzle into an equivalent one, [`canonical_morph`] into the form that all
//! its equivalents share, and [`minimize`] drops the clues that it can spare.
//!
//! ```
//! use whydoku::Position;
//! use whydoku::generate::{Distinct, Morph, minimize};
//!
//! let puzzle: Position =
//!     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
//! let mut seen = Distinct::default();
//! assert!(seen.insert(&puzzle));
//! assert!(!seen.insert(&Morph::rotation(1).position(&puzzle)));
//! assert!(seen.insert(&minimize(&puzzle)?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod canonical;
mod constraints;
mod distinct;
mod draft;
mod error;
mod generator;
mod measure;
mod minimize;
mod morph;
mod morph_rules;
mod moves;
mod pattern;
mod random;
mod range;
mod request;
mod sample;
mod search;
mod spread;
mod symmetry;
#[cfg(test)]
mod tests;
mod variant;
mod wanted;

pub use canonical::canonical_morph;
pub use distinct::Distinct;
pub use error::{GenerateError, Impossible, Miss};
pub use generator::{Exercise, Generated, Generator};
pub use minimize::{minimize, minimize_with};
pub use morph::Morph;
pub use moves::{Direction, ImpossibleMove};
pub use pattern::{ParsePatternError, Pattern};
pub(crate) use random::{Random, random_solution};
#[cfg(test)]
pub(crate) use random::{random_puzzle, seeded};
pub use range::{Bounds, ParseBoundsError};
pub use request::Request;
pub use sample::{Sample, SampleError};
pub use symmetry::{ParseSymmetryError, Symmetry};
pub use variant::RuleKind;
