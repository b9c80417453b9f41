//! The options that say where the output goes and what it looks like.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ColorChoice, ValueEnum};
use whydoku::request::{StepFields, Words};
use whydoku::text::{Notation, Printer};

use super::files;

/// The form of the output. Each command offers some of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum Format {
    /// For people
    Text,
    /// JSON Lines: one object a line
    Json,
    /// Rows under a header
    Csv,
    /// Bare lines
    Line,
    /// A forum post: the pencil marks in code tags, and a line a step
    Forum,
    /// The manual's catalogue
    Markdown,
    /// A picture of any size
    Svg,
    /// A picture in pixels
    Png,
    /// Pages to print, in one file
    Pdf,
    /// A web page
    Html,
}

impl Format {
    /// The formats of every command that writes records.
    pub(super) const RECORDS: &[Self] = &[Self::Text, Self::Json, Self::Csv, Self::Line];

    /// Whether it is sentences for people, with a blank line between two answers.
    pub(super) fn is_prose(self) -> bool {
        matches!(self, Self::Text | Self::Forum)
    }

    /// Whether it is a picture or a page, which is written whole.
    pub(super) fn is_drawn(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Pdf | Self::Html)
    }

    /// The words of this format. Data always has cells as `r4c7`.
    pub(super) fn words(self, mut words: Words) -> Words {
        if matches!(self, Self::Json | Self::Csv | Self::Line) {
            words.notation = Notation::Rc;
        }
        words
    }

    /// Fits the options of a record with steps to this format. CSV shows few of a step's fields,
    /// and to leave the others out saves their time.
    pub(super) fn shape(self, words: &mut Words, steps: &mut StepFields) {
        *words = self.words(*words);
        if self == Self::Csv {
            steps.fields = "technique,rating,placements,eliminations,text,place".parse().ok();
        }
    }

    /// The format that a file of this name is taken to have.
    fn of_name(path: &Path) -> Option<Self> {
        Some(match &*path.extension()?.to_str()?.to_ascii_lowercase() {
            "csv" => Self::Csv,
            "json" | "jsonl" => Self::Json,
            "html" | "htm" => Self::Html,
            "svg" => Self::Svg,
            "png" => Self::Png,
            "pdf" => Self::Pdf,
            _ => return None,
        })
    }
}

/// Limits an option to these formats: `#[command(mut_arg("format", offering(FORMATS)))]`.
pub(super) fn offering(formats: &'static [Format]) -> impl Fn(Arg) -> Arg {
    move |option| {
        let names = PossibleValuesParser::new(formats.iter().filter_map(Format::to_possible_value));
        option.value_parser(names.try_map(|name| Format::from_str(&name, false)))
    }
}

/// `--format`.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct FormatArg {
    /// The form of the output [default: by the name given to -o, else text]
    #[arg(long, value_enum)]
    format: Option<Format>,
}

impl FormatArg {
    /// The format that was given, or else that of the output's name, which must be `offered`.
    pub(super) fn choose(&self, offered: &[Format], output: &OutputArg) -> anyhow::Result<Format> {
        Ok(output.format(self.format, offered)?.unwrap_or(Format::Text))
    }
}

/// `-o`.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct OutputArg {
    /// Write to this file instead of standard output
    #[arg(short = 'o', long = "output", id = "output", value_name = "FILE")]
    path: Option<PathBuf>,
}

impl OutputArg {
    /// The file to write, if it is not standard output, which `-` also names.
    pub(super) fn file(&self) -> Option<&Path> {
        self.path.as_deref().filter(|path| path.as_os_str() != "-")
    }

    pub(super) fn is_terminal(&self) -> bool {
        self.file().is_none() && io::stdout().is_terminal()
    }

    /// Writes the whole output of a command that runs no batch.
    pub(super) fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        files::write_whole(self.file(), bytes)
    }

    /// The format that was `given`, or else the one that the name implies, if it implies one.
    fn format(&self, given: Option<Format>, offered: &[Format]) -> anyhow::Result<Option<Format>> {
        let (None, Some(path)) = (given, self.file()) else { return Ok(given) };
        let Some(named) = Format::of_name(path) else { return Ok(None) };
        let advice = if named.is_drawn() { "; `whydoku render` draws puzzles" } else { "" };
        ensure!(
            offered.contains(&named),
            "cannot make {}: this command writes {}{advice}",
            path.display(),
            names(offered)
        );
        Ok(Some(named))
    }

    /// The same for a picture, whose name may not end in anything else unless `--to` is `given`.
    pub(super) fn picture_format(
        &self,
        given: Option<Format>,
        offered: &[Format],
    ) -> anyhow::Result<Option<Format>> {
        match (self.format(given, offered), self.file().and_then(Path::extension)) {
            (Ok(None) | Err(_), Some(ending)) => bail!(
                "cannot make a .{} file; name another, or add --to {}",
                ending.display(),
                names(offered)
            ),
            (format, _) => format,
        }
    }
}

fn names(formats: &[Format]) -> String {
    let values = formats.iter().filter_map(Format::to_possible_value);
    values.map(|value| value.get_name().to_owned()).collect::<Vec<_>>().join("|")
}

/// `--color`.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct ColorArg {
    /// When to use colour
    #[arg(long, value_name = "WHEN", default_value_t)]
    color: ColorChoice,
}

impl ColorArg {
    /// The printer of text for `output`. The driver passes its ANSI colours on as they are.
    pub(super) fn printer(&self, words: Words, output: &OutputArg) -> Printer {
        let mut printer = Printer::from(words.wording());
        printer.color = match self.color {
            ColorChoice::Always => true,
            ColorChoice::Never => false,
            ColorChoice::Auto => {
                let choice = anstream::AutoStream::choice(&io::stdout());
                output.file().is_none() && choice != anstream::ColorChoice::Never
            }
        };
        printer
    }
}

/// How steps look as text.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct PrinterArgs {
    /// Draw the pencil marks for each step, with its pattern and its effect picked out
    #[arg(long, help_heading = "Text")]
    grids: bool,

    /// Also write steps in Eureka notation
    #[arg(long, help_heading = "Text")]
    eureka: bool,

    /// Leave nothing out: show every case of a long net, and the reason for every single
    #[arg(long, help_heading = "Text")]
    full: bool,

    #[command(flatten)]
    color: ColorArg,
}

impl PrinterArgs {
    pub(super) fn printer(&self, words: Words, output: &OutputArg) -> Printer {
        let mut printer = self.color.printer(words, output);
        (printer.grids, printer.eureka, printer.full) = (self.grids, self.eureka, self.full);
        printer
    }
}
