//! Pictures as PNG and PDF, for which their text must be set in real fonts.

mod fonts;
#[cfg(feature = "pdf")]
mod pdf;
#[cfg(feature = "png")]
mod png;

use std::collections::BTreeSet;
use std::fmt;

pub use fonts::{FontError, Fonts};
#[cfg(feature = "pdf")]
pub use pdf::pdf;

/// Why a picture could not be made into a file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// No font has some character of its text.
    #[error(transparent)]
    MissingFont(MissingFont),
    /// It has too many pixels.
    #[error("a PNG of {width} by {height} pixels is too large; choose a smaller cell size, or SVG")]
    TooLarge {
        /// In pixels.
        width: u64,
        /// In pixels.
        height: u64,
    },
    /// A font, or the encoder, failed.
    #[error("the picture could not be drawn: {0}")]
    Failed(String),
}

impl ExportError {
    fn failed(cause: impl fmt::Display) -> Self {
        Self::Failed(cause.to_string())
    }
}

/// Characters that no font has. It displays as advice on which font to install.
#[derive(Debug, thiserror::Error)]
pub struct MissingFont {
    characters: BTreeSet<char>,
}

impl MissingFont {
    /// Fails if any `characters` are missing.
    fn check(characters: BTreeSet<char>) -> Result<(), ExportError> {
        if characters.is_empty() {
            Ok(())
        } else {
            Err(ExportError::MissingFont(Self { characters }))
        }
    }
}

impl fmt::Display for MissingFont {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_SHOWN: usize = 3;
        let name = |&it: &char| format!("{it:?} (U+{:04X})", u32::from(it));
        let shown: Vec<_> = self.characters.iter().take(MOST_SHOWN).map(name).collect();
        write!(f, "no font has {}", shown.join(", "))?;
        if let more @ 1.. = self.characters.len() - shown.len() {
            write!(f, " and {more} more")?;
        }
        let is_japanese =
            |it: &char| matches!(it, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}');
        f.write_str(match self.characters.iter().any(is_japanese) {
            true => "; install Noto Sans CJK JP (on Debian and Ubuntu, fonts-noto-cjk), or use SVG",
            false => "; install one that does, such as a Noto font of that script, or use SVG",
        })
    }
}
