//! Reading puzzles in whatever form people paste or save them, and writing those forms.
//!
//! A [`Reader`] gives an [`Entry`] for everything that looks like a puzzle, in the order of the
//! input. A damaged one has a [`ParseError`] in place of its position, and the reader goes on.
//! An [`OutputFormat`] writes positions and entries.
//!
//! ```
//! use whydoku::format::{InputFormat, Reader};
//!
//! let file = "id,puzzle\n\
//!     a,53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79\n\
//!     b,4.3E+78\n";
//! let reader = Reader::new("week.csv", file.as_bytes(), InputFormat::Auto)?;
//! let entries = reader.collect::<Result<Vec<_>, _>>()?;
//!
//! assert_eq!(entries[0].id(), Some("a"));
//! let error = entries[1].position.as_ref().unwrap_err();
//! assert!(error.to_string().starts_with("week.csv:3: a spreadsheet turned"));
//! # Ok::<(), whydoku::format::ReadError>(())
//! ```

// input ─► bytes ─► lines ─► parser ─┬─► text: lines, tables, grids ─┬─► reader ─► entries
//          (gzip, UTF-16)            └─► document: JSON, XML ────────┘
//
// `document` searches a `tree`, and hands its strings to `text`. Both know the links and saves of
// other programs through `apps`, choose among the values of a record by `fields`, and make
// positions of `spot`s through `sheet`.

mod apps;
mod brackets;
mod bytes;
mod characters;
mod document;
mod entry;
mod error;
mod fields;
mod input_format;
mod json_records;
mod lines;
mod names;
mod output_format;
mod parser;
mod reader;
pub mod safe;
mod sheet;
mod spot;
#[cfg(test)]
mod tests;
mod text;
mod tree;
pub(crate) mod variant;
mod write;

pub use entry::Entry;
pub use error::{ParseError, Place, ReadError};
pub use input_format::InputFormat;
pub use json_records::{JsonRecord, JsonRecordReader};
pub use output_format::OutputFormat;
pub use reader::{Reader, parse_entry};
