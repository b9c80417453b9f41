//! Words: messages in a language, and steps, paths and lessons laid out as plain text.
//!
//! A [`Wording`] words one message. A [`Printer`] sets whole steps in lines, as the program does.
//!
//! ```
//! use whydoku::Lesson;
//! use whydoku::text::Printer;
//!
//! let (position, step) = Lesson::named("x-wing")?[0].worked_example().unwrap();
//! let mut printer = Printer::default();
//! printer.grids = true;
//! assert!(printer.step(1, &step, &position).starts_with("  1. X-Wing (3.2)"));
//! # Ok::<(), whydoku::UnknownTechnique>(())
//! ```

mod advice;
mod clues;
mod forum;
mod frame;
mod grid;
mod lesson;
mod narrator;
#[cfg(feature = "photo")]
mod photo;
mod printer;
mod schematic;
pub(crate) mod wrap;

pub use super::notation::Notation;
pub use super::words::{Language, Mention, Span, UnknownLanguage, Wording};
pub use advice::Reveal;
pub use narrator::Narrator;
pub use printer::Printer;
