//! What every picture and page can be asked for.

use super::board::DigitStyle;
use super::{Ink, Palette};
use crate::render::Wording;

/// How to draw. A [`Wording`] converts into the plain options that use it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options<'a> {
    /// The language, and the names of cells.
    pub wording: Wording,
    /// The heading. It may be a user's text.
    pub title: Option<&'a str>,
    /// The colours to show in place of digits.
    pub palette: Option<Palette>,
    /// Fill in the pencil marks. Steps always have them.
    pub marks: bool,
    /// Whether to print in colour. A palette needs that.
    pub ink: Ink,
}

impl From<Wording> for Options<'_> {
    fn from(wording: Wording) -> Self {
        Self { wording, ..Self::default() }
    }
}

impl<'a> Options<'a> {
    /// The same, under this heading.
    #[must_use]
    pub fn with_title(self, title: impl Into<Option<&'a str>>) -> Self {
        Self { title: title.into(), ..self }
    }

    pub(super) fn digit_style(&self) -> DigitStyle {
        self.palette.map_or(DigitStyle::Numerals, DigitStyle::Colors)
    }
}
