//! What to tell someone whose one puzzle has no solution or several: most likely, it is mistyped.
//!
//! A batch gets none of this, which takes about as long as solving a thousand puzzles.

use std::sync::{Arc, Mutex};

use whydoku::format::Entry;
use whydoku::text::{Printer, Wording};
use whydoku::{Diagnosis, Grid, Position};

use super::driver::lock;
use super::files;

/// Keeps the puzzle of an input for as long as no other has followed it.
#[derive(Clone, Default)]
pub(super) struct OnlyPuzzle(Arc<Mutex<Option<Position>>>);

/// How a command tells its diagnosis.
#[derive(Clone, Copy, Default)]
pub(super) struct DiagnosisStyle {
    pub wording: Wording,
    /// The puzzle that the input is said to be a position of.
    pub givens: Option<Grid>,
    /// Whether it goes on from text on standard output. Beside data, it goes to standard error.
    pub continues_output: bool,
}

impl From<Wording> for DiagnosisStyle {
    fn from(wording: Wording) -> Self {
        Self { wording, ..Self::default() }
    }
}

impl OnlyPuzzle {
    /// Takes note of the next entries of the input.
    pub(super) fn see(&self, entries: &[Entry]) {
        if let Some(last) = entries.last() {
            *lock(&self.0) = last.position.as_ref().ok().filter(|_| last.index == 1).cloned();
        }
    }

    /// Once the input is read, gives the diagnosis of its only puzzle, if that needs one.
    pub(super) fn diagnose(&self, style: DiagnosisStyle) -> anyhow::Result<()> {
        let Some(read) = lock(&self.0).take() else { return Ok(()) };
        let original = style.givens.and_then(|it| Position::new(it, read.rules().clone()).ok());
        let position = original.unwrap_or(read);
        let Some(diagnosis) = Diagnosis::of(&position) else { return Ok(()) };
        let text = Printer::from(style.wording).diagnosis(&diagnosis, &position);
        if style.continues_output {
            return files::write_whole(None, text.as_bytes());
        }
        // Standard error that cannot be written is no reason to fail.
        let _ = std::io::Write::write_all(&mut std::io::stderr(), text.as_bytes());
        Ok(())
    }
}
