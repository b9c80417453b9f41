//! The ways to read an input whose content is ambiguous.

/// How to read an input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum InputFormat {
    /// Tell it from the content.
    #[default]
    Auto,
    /// One puzzle a line, as in CSV. Any other line but a header or a comment is invalid.
    Line,
    /// Grids of nine rows, each a puzzle of its own.
    Grid,
    /// Grids of pencil marks, however few. A line of 81 characters is one row.
    PencilMarks,
    /// Grids of pencil marks in which every lone digit is a given.
    Sdx,
    /// JSON or JSON Lines, and nothing else.
    Json,
    /// XML, and nothing else.
    Xml,
}

impl InputFormat {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Auto, Self::Line, Self::Grid, Self::PencilMarks, Self::Sdx, Self::Json, Self::Xml];

    /// Its name, and then the others that it goes by.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Auto => &["auto"],
            Self::Line => &["line", "lines", "csv", "sdm", "729", "hodoku", "sudokuwiki"],
            Self::Grid => &["grid", "sdk", "ss"],
            Self::PencilMarks => &["pencil-marks", "marks", "pencilmarks"],
            Self::Sdx => &["sdx"],
            Self::Json => &["json"],
            Self::Xml => &["xml", "opensudoku"],
        }
    }

    /// The format that has this among its [`names`](Self::names).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.names().contains(&name))
    }
}
