//! Positions and steps as pictures, pages of HTML, and books to print.
//!
//! A step is drawn from its effect and its highlights alone, so a new technique needs no code here.
//! SVG and HTML are always there; PNG and PDF need the features `png` and `pdf`.
//!
//! ```
//! use whydoku::text::{Notation, Wording};
//! use whydoku::{Lesson, draw};
//!
//! let (position, step) = Lesson::named("x-wing")?[0].worked_example().unwrap();
//! let wording = Wording::default().with_notation(Notation::A1);
//! let svg = draw::steps(&[step], &position, wording).svg();
//! assert!(svg.contains("<title>X-Wing (3.2)</title>"));
//! # Ok::<(), whydoku::UnknownTechnique>(())
//! ```

mod board;
mod book;
mod captcha;
mod column;
mod drawing;
#[cfg(any(feature = "png", feature = "pdf"))]
mod export;
mod figure;
mod font;
mod geometry;
mod key;
mod lesson;
mod markup;
mod options;
mod overlay;
mod page;
mod palette;
mod picture;
mod route;
mod schematic;
mod shape;
#[cfg(test)]
mod tests;

pub use book::{
    Book, BookLayout, Caption, Paper, ParseCaptionError, ParsePaperError, Puzzle, TitledPath,
    exercise_pages, walkthrough_pages,
};
pub use captcha::Captcha;
#[cfg(feature = "pdf")]
pub use export::pdf;
#[cfg(any(feature = "png", feature = "pdf"))]
pub use export::{ExportError, Fonts, MissingFont};
pub use figure::{position, step, steps};
pub(crate) use key::{KeyEntry, full_key};
pub use lesson::{lesson_pages, lessons};
pub use options::Options;
pub(crate) use overlay::{Focus, Supposed};
pub use page::{Chapter, Game, play, walkthrough};
pub use palette::{Palette, ParsePaletteError};
pub use picture::Picture;
pub(crate) use shape::{Mark, Overlay};
