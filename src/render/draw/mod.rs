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
mod ink;
mod key;
mod lesson;
mod markup;
mod options;
mod outline;
mod overlay;
mod page;
mod palette;
mod picture;
mod route;
mod schematic;
mod shape;
#[cfg(test)]
mod tests;
mod underlay;

pub use book::{
    Answers, Book, BookLayout, Caption, Front, FrontError, Paper, ParseCaptionError,
    ParsePaperError, Puzzle, Sections, TitledPath, exercise_pages, walkthrough_pages,
};
pub use captcha::Captcha;
#[cfg(feature = "pdf")]
pub use export::pdf;
#[cfg(any(feature = "png", feature = "pdf"))]
pub use export::{ExportError, FontError, Fonts, MissingFont};
pub use figure::{cropped, position, step, steps};
pub use ink::Ink;
pub(crate) use key::{KeyEntry, full_key};
pub use lesson::{lesson_pages, lessons};
pub use options::Options;
pub(crate) use overlay::{Focus, Supposed};
pub use page::{Chapter, Game, play, walkthrough};
pub use palette::{Palette, ParsePaletteError};
pub use picture::Picture;
pub(crate) use shape::{Mark, Overlay};
pub use underlay::{Underlay, underlay};
