//! Showing what was read from a photo or a screenshot, so that no misreading passes in silence.

use std::io::{self, Write};

use whydoku::format::{Entry, safe};
use whydoku::text::{Printer, Wording};

use super::diagnosis::DiagnosisStyle;
use super::driver::Output;

/// Shows the reading of a picture ahead of the text about it. Beside data it can only [`warn`].
pub(super) fn show(entry: &Entry, style: DiagnosisStyle, out: &mut Output<'_>) {
    match entry.photo() {
        Some(reading) if style.continues_output => {
            writeln!(out, "{}", Printer::from(style.wording).reading(reading));
        }
        _ => warn(entry, style.wording),
    }
}

/// Shows a reading that has doubts on standard error, under the name of its file.
pub(super) fn warn(entry: &Entry, wording: Wording) {
    let Some(reading) = entry.photo().filter(|it| !it.doubtful.is_empty()) else { return };
    let name = safe::for_terminal(entry.place().map_or("", |place| place.input()));
    let text = format!("{name}:\n{}", Printer::from(wording).reading(reading));
    // Standard error that cannot be written is no reason to fail.
    let _ = io::stderr().write_all(text.as_bytes());
}
