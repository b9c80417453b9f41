//! The `convert` command.

use std::process::ExitCode;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use whydoku::Settings;
use whydoku::format::OutputFormat;
use whydoku::record::{self, Status};
use whydoku::request::Reading;

use super::driver::{BatchArgs, Job};
use super::exit::complain;
use super::input::InputArgs;
use super::layout::{self, Table};
use super::output::Format;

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
    reading: Reading,

    #[command(flatten)]
    batch: BatchArgs,
}

/// What to write: a format of other programs, or our own records.
#[derive(Clone, Copy, Debug)]
enum Target {
    Puzzles(OutputFormat),
    Records(Format),
}

fn target_parser() -> impl TypedValueParser<Value = Target> {
    let records = [
        PossibleValue::new("csv").help("A table: the whole position"),
        PossibleValue::new("json").help("JSON Lines: the whole position"),
    ];
    let names = PossibleValuesParser::new(OutputFormat::possible_values().chain(records));
    names.try_map(|name| match &*name {
        "csv" => Ok(Target::Records(Format::Csv)),
        "json" => Ok(Target::Records(Format::Json)),
        name => OutputFormat::from_name(name).map(Target::Puzzles).ok_or("no such format"),
    })
}

pub(super) fn run(Args { input, to, bare, reading, batch }: Args) -> anyhow::Result<ExitCode> {
    let table = Table::of_records(&["position"]);
    let job = match to {
        Target::Records(format) => layout::job(Settings::default(), format, &table),
        Target::Puzzles(format) => {
            let (header, separator) = (format.header().into(), format.separator());
            Job { header, separator, footer: format.footer(), ..Job::default() }
        }
    };
    let report = batch.run(input.open(&reading)?, &job, &|_, entry, out| {
        let nameless = bare.then(|| entry.clone().with_names(None, None));
        let entry = nameless.as_ref().unwrap_or(entry);
        if let Some(count @ 1..) =
            entry.position.as_ref().ok().map(|it| it.rules().drawings_left_out())
        {
            let number = entry.index;
            complain(format_args!(
                "puzzle {number} has {count} lines or shapes that are only drawn, and left out"
            ));
        }
        let is_written = match to {
            Target::Records(format) => {
                table.write_as(format, &record::convert(entry), out);
                entry.position.is_ok()
            }
            // These formats have no way to say what is wrong.
            Target::Puzzles(format) => {
                format.write_entry(entry).map(|text| out.push(text)).map_err(complain).is_ok()
            }
        };
        if is_written { Status::Ok } else { Status::Invalid }.into()
    })?;
    Ok(report.exit_code())
}
