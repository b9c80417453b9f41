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

// Every kind of input becomes groups of cells, and `grid` has the one rule for those: a puzzle is
// a group of N×N cells, or N neighbouring groups of N.
//
//            ┌─► document: JSON, code, XML ─┬─► tree ─► search ─┐
// input ─► scanner ─► table: a row of CSV ──┘             ▼     ├─► grid ─► entries
//            ▲  └─► text: lines, drawn grids, prose ──────┴─────┘
//            └── workbook, html: as lines of CSV
//
// `apps` and `variant` have a decoder for the link, code or record of each other program.

mod apps;
mod characters;
mod csv;
mod document;
mod entry;
mod error;
mod grid;
mod html;
mod input;
mod json_records;
mod margins;
mod output_format;
mod reader;
mod role;
pub mod safe;
mod scanner;
mod search;
#[cfg(feature = "workbooks")]
mod sheet;
mod solution;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod tree;
pub(crate) mod variant;
mod word;
#[cfg(feature = "workbooks")]
mod workbook;
mod write;
mod written;

pub use entry::Entry;
pub use error::{ParseError, Place, ReadError};
pub use json_records::{JsonRecord, JsonRecordReader};
pub use output_format::OutputFormat;
#[cfg(feature = "request")]
pub(crate) use reader::parse_file;
pub use reader::{InputFormat, Reader, parse_entry};
