//! The `convert` command.

use std::process::ExitCode;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;
use whydoku::format::{Entry, OutputFormat};
use whydoku::record::{self, Status};

use super::driver::{ItemResult, Job, Output};
use super::exit::complain;
use super::input::possible_value;
use super::layout;
use super::options::{BatchArgs, InputArgs};

/// Write puzzles in another file format
///
/// Ids and labels go with their puzzles. The player's digits and pencil marks go where the format
/// has room for them. Nothing is solved or checked.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku convert --to line collection.opensudoku
  whydoku convert --to pencil-marks saved.sdk
  whydoku convert --to opensudoku puzzles.txt -o puzzles.opensudoku")]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// The format to write
    #[arg(long, value_parser = target_parser(), value_name = "FORMAT")]
    to: Target,

    /// Leave out ids and labels
    #[arg(long)]
    bare: bool,

    #[command(flatten)]
    batch: BatchArgs,
}

/// What to write: a format of other programs, or our own records.
#[derive(Clone, Copy, Debug)]
enum Target {
    Format(OutputFormat),
    Csv,
    Json,
}

fn target_parser() -> impl TypedValueParser<Value = Target> {
    let values = [
        (OutputFormat::Line.names(), "The givens as 81 characters"),
        (OutputFormat::Grid.names(), "The givens in a frame"),
        (OutputFormat::PencilMarks.names(), "Digits and candidates in a frame"),
        (OutputFormat::Forum.names(), "Digits and candidates as forums post them"),
        (OutputFormat::MarksLine.names(), "Digits and candidates as 729 characters"),
        (OutputFormat::Hodoku.names(), "A HoDoKu library line: the whole position"),
        (OutputFormat::SudokuWiki.names(), "A link to SudokuWiki's solver: the whole position"),
        (OutputFormat::Coach.names(), "A link to sudoku.coach's solver: the whole position"),
        (OutputFormat::FPuzzles.names(), "A link to f-puzzles: the whole position"),
        (OutputFormat::FPuzzlesJson.names(), "The JSON of f-puzzles: the whole position"),
        (OutputFormat::Text.names(), "Our own text form, with rules: the whole position"),
        (&["csv"], "A table: the whole position"),
        (&["json"], "JSON Lines: the whole position"),
        (OutputFormat::Xml.names(), "The givens in `sudoku` elements"),
        (OutputFormat::OpenSudoku.names(), "The givens as a collection for the OpenSudoku app"),
    ];
    let names = PossibleValuesParser::new(values.map(|(names, help)| possible_value(names, help)));
    names.try_map(|name| match &*name {
        "csv" => Ok(Target::Csv),
        "json" => Ok(Target::Json),
        name => OutputFormat::from_name(name).map(Target::Format).ok_or("no such format"),
    })
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let job = Convert { to: args.to, is_bare: args.bare };
    Ok(args.batch.run(&job, args.input.open()?)?.exit_code())
}

struct Convert {
    to: Target,
    is_bare: bool,
}

#[derive(Default, Serialize)]
struct Columns {
    position: Option<String>,
}

impl Job for Convert {
    type Item = Entry;
    type State = ();

    fn state(&self) {}

    fn header(&self) -> String {
        match self.to {
            Target::Format(format) => format.header().into(),
            Target::Csv => layout::csv_header::<Columns>(),
            Target::Json => String::new(),
        }
    }

    fn separator(&self) -> &'static str {
        if let Target::Format(format) = self.to { format.separator() } else { "" }
    }

    fn footer(&self) -> String {
        if let Target::Format(format) = self.to { format.footer() } else { "" }.into()
    }

    fn process(&self, (): &mut (), entry: &Entry, out: &mut Output<'_>) -> ItemResult {
        let bare = self.is_bare.then(|| entry.clone().with_names(None, None));
        let entry = bare.as_ref().unwrap_or(entry);
        let status = if entry.position.is_ok() { Status::Ok } else { Status::Invalid };
        match self.to {
            Target::Json => layout::write_json(&record::convert(entry), out),
            Target::Csv => {
                let record = record::convert(entry);
                let position = record.body.and_then(|body| body.position);
                layout::write_csv(&record.head, Columns { position }, out);
            }
            Target::Format(format) => match format.write_entry(entry) {
                Ok(text) => out.push(text),
                // These formats have no way to say it.
                Err(error) => complain(error),
            },
        }
        status.into()
    }
}
