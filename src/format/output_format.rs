//! The formats that positions are written in, alone or as the entries of a file.

use super::apps::{coach, hodoku, sudokuwiki};
use super::entry::{Entry, FORUM_BRACKETS};
use super::error::{ParseError, Problem};
use super::safe::for_markup;
use super::variant::{fpuzzles, text};
use super::write;
use crate::board::Position;
use crate::exact;
use crate::step::{Arg, message};

/// A format that other programs and forums take. The reader takes them all back.
///
/// ```
/// use whydoku::Position;
/// use whydoku::format::{Entry, OutputFormat};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let position: Position = line.parse()?;
/// assert!(OutputFormat::Grid.write(&position).contains("| 5 3 . | . 7 . | . . . |"));
///
/// let entry = Entry::new(position).with_names(None, Some("Monday"));
/// assert_eq!(OutputFormat::Line.write_all(&[entry])?, format!("{line} # Monday\n"));
/// # Ok::<(), whydoku::format::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum OutputFormat {
    /// The givens as 81 characters; a variant with its rules, on one line.
    Line,
    /// The givens in a frame; a variant in the text form.
    Grid,
    /// Digits and candidates in a frame.
    PencilMarks,
    /// Digits and candidates in a frame and `[code]` tags, as forums post them.
    Forum,
    /// Digits and candidates as 729 characters: nine for each cell, one place for each digit.
    MarksLine,
    /// A HoDoKu library line: the whole position.
    Hodoku,
    /// A link to SudokuWiki's solver: the whole position.
    SudokuWiki,
    /// A link to the solver of sudoku.coach: the whole position.
    Coach,
    /// A link to f-puzzles: the whole position.
    FPuzzles,
    /// The JSON of f-puzzles, on one line: the whole position.
    FPuzzlesJson,
    /// whydoku's own text form, to which a person can add rules: the whole position.
    Text,
    /// The givens in `sudoku` elements.
    Xml,
    /// The givens as a collection for the OpenSudoku app.
    OpenSudoku,
}

impl OutputFormat {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Line,
        Self::Grid,
        Self::PencilMarks,
        Self::Forum,
        Self::MarksLine,
        Self::Hodoku,
        Self::SudokuWiki,
        Self::Coach,
        Self::FPuzzles,
        Self::FPuzzlesJson,
        Self::Text,
        Self::Xml,
        Self::OpenSudoku,
    ];

    /// Its name, and then the others that it goes by.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Line => &["line"],
            Self::Grid => &["grid"],
            Self::PencilMarks => &["pencil-marks", "marks", "pencilmarks"],
            Self::Forum => &["forum"],
            Self::MarksLine => &["729", "sukaku"],
            Self::Hodoku => &["hodoku"],
            Self::SudokuWiki => &["sudokuwiki", "link"],
            Self::Coach => &["sudoku-coach", "sudoku.coach", "sudokucoach", "coach"],
            Self::FPuzzles => &["f-puzzles", "fpuzzles"],
            Self::FPuzzlesJson => &["f-puzzles-json", "fpuzzles-json"],
            Self::Text => &["text"],
            Self::Xml => &["xml"],
            Self::OpenSudoku => &["opensudoku"],
        }
    }

    /// The format that has this among its [`names`](Self::names).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.names().contains(&name))
    }

    /// Whether it can hold the puzzle. It need not have room for what a player has added.
    ///
    /// # Errors
    ///
    /// If it is a format for classic sudoku alone, and this is a variant. Or if it has only givens,
    /// and the puzzle needs its pencil marks to have one solution, as a sukaku does.
    pub fn check(self, position: &Position) -> Result<(), ParseError> {
        self.loss(position).map_or(Ok(()), |problem| Err(ParseError::new(None, problem)))
    }

    fn loss(self, position: &Position) -> Option<Problem> {
        let has_only_givens =
            matches!(self, Self::Line | Self::Grid | Self::Xml | Self::OpenSudoku);
        let needs_marks = || {
            position.has_marks()
                && position.board().marks() != position.unmarked_board().marks()
                && exact::solve(&position.puzzle()).is_err_and(|why| why.is_multiple())
        };
        let name = || Arg::Text(self.names()[0].into());
        if !self.holds_rules(position) {
            Some(message!("output-loses-rules", format = name()).into())
        } else {
            (has_only_givens && needs_marks())
                .then(|| message!("output-loses-marks", format = name()).into())
        }
    }

    fn holds_rules(self, position: &Position) -> bool {
        use OutputFormat::{Coach, Hodoku, MarksLine, OpenSudoku, SudokuWiki, Xml};
        position.is_classic()
            || !matches!(self, MarksLine | Hodoku | SudokuWiki | Coach | Xml | OpenSudoku)
    }

    /// One position by itself. A format of one line has no line end; the others end in one.
    ///
    /// No rule is dropped: a variant that it cannot hold is written as the position displays.
    pub fn write(self, position: &Position) -> String {
        let is_variant = !position.is_classic();
        match self {
            _ if !self.holds_rules(position) => text::write_line(position),
            Self::Line if is_variant => text::write_line(&position.puzzle()),
            Self::Grid if is_variant => text::write_lines(&position.puzzle()),
            Self::PencilMarks if is_variant => text::write_lines(&write::marked(position)),
            Self::Forum if is_variant => {
                format!("[code]\n{}[/code]\n", Self::PencilMarks.write(position))
            }
            Self::Text => text::write_lines(position),
            Self::Xml | Self::OpenSudoku => {
                [self.header(), &self.element(position, ""), self.footer()].concat()
            }
            Self::Line => position.givens().to_string(),
            Self::Grid => write::grid(position.givens()),
            Self::PencilMarks => write::pencil_marks(position),
            Self::Forum => write::forum(position),
            Self::MarksLine => write::marks_line(position),
            Self::Hodoku => hodoku::write(position),
            Self::SudokuWiki => sudokuwiki::write(position),
            Self::Coach => coach::write(position),
            Self::FPuzzles => fpuzzles::write_link(position),
            Self::FPuzzlesJson => fpuzzles::write_json(position, None),
        }
    }

    /// A whole file of these entries, or the error of the first that is unreadable.
    pub fn write_all(self, entries: &[Entry]) -> Result<String, ParseError> {
        let texts: Result<Vec<_>, _> = entries.iter().map(|it| self.write_entry(it)).collect();
        Ok([self.header(), &texts?.join(self.separator()), self.footer()].concat())
    }

    /// One entry of a file, with its id and label and a line end. A file is the
    /// [`header`](Self::header), the entries with a [`separator`](Self::separator) between them,
    /// and the [`footer`](Self::footer).
    pub fn write_entry(self, entry: &Entry) -> Result<String, ParseError> {
        let position = entry.position.as_ref().map_err(ParseError::clone)?;
        if let Some(problem) = self.loss(position) {
            return Err(ParseError::new(entry.place().cloned(), problem));
        } else if matches!(self, Self::Xml | Self::OpenSudoku) {
            return Ok(self.element(position, &attributes(entry)));
        } else if self == Self::FPuzzlesJson {
            return Ok(fpuzzles::write_json(position, Some(entry)) + "\n");
        }
        let text = self.write(position);
        let without_tags =
            |text| FORUM_BRACKETS.iter().fold(text, |it: String, (from, to)| it.replace(from, to));
        let comment =
            entry.comment().map(|it| if self == Self::Forum { without_tags(it) } else { it });
        Ok(match (comment, self.is_drawn()) {
            // The text form has its names on its first line.
            (Some(comment), true) if text.lines().next().is_some_and(text::starts) => {
                text.replacen('\n', &format!(" {comment}\n"), 1)
            }
            (None, true) => text,
            (None, false) => text + "\n",
            (Some(comment), true) => format!("{comment}\n{text}"),
            (Some(comment), false) if self == Self::Hodoku => {
                format!("{text} {}\n", comment.replace(':', hodoku::LABEL_COLON))
            }
            (Some(comment), false) => format!("{text} {comment}\n"),
        })
    }

    /// What a file starts with.
    pub fn header(self) -> &'static str {
        match self {
            Self::Xml => "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<sudokus>\n",
            // The app's importer makes a folder of this name, and fails without one.
            Self::OpenSudoku => {
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  \
                 <name>whydoku</name>\n  <source>whydoku</source>\n"
            }
            _ => "",
        }
    }

    /// What comes between two entries.
    pub fn separator(self) -> &'static str {
        if self.is_drawn() { "\n" } else { "" }
    }

    /// What a file ends with.
    pub fn footer(self) -> &'static str {
        match self {
            Self::Xml => "</sudokus>\n",
            Self::OpenSudoku => "</opensudoku>\n",
            _ => "",
        }
    }

    fn is_drawn(self) -> bool {
        matches!(self, Self::Grid | Self::PencilMarks | Self::Forum | Self::Text)
    }

    fn element(self, position: &Position, attributes: &str) -> String {
        let givens = position.givens().to_string();
        if self == Self::OpenSudoku {
            format!("  <game data=\"{}\"{attributes}/>\n", givens.replace('.', "0"))
        } else {
            format!("  <sudoku{attributes}>{givens}</sudoku>\n")
        }
    }
}

/// The entry's names as attributes of XML, each after a space.
fn attributes(entry: &Entry) -> String {
    let names = [("id", entry.id()), ("label", entry.label())].into_iter();
    names.filter_map(|(key, name)| Some(format!(" {key}=\"{}\"", for_markup(name?)))).collect()
}
