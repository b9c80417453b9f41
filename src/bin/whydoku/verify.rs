//! The `verify` command.

use std::ffi::OsString;
use std::process::ExitCode;

use whydoku::format::safe;
use whydoku::record::{Record, VerifyBody};
use whydoku::text::Wording;
use whydoku::verify::Verdict;
use whydoku::{Settings, request};

use super::driver::{BatchArgs, Job};
use super::input::{self, Input, Source};
use super::layout::{self, Table};
use super::output::{Format, FormatArg, offering};

/// Check the JSON of explain, steps, hint or why: its position, its proofs and what it claims
///
/// The checker shares no code with the techniques. It says which step it refuses and why, and goes
/// on with the next record.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku explain --format json puzzles.txt | whydoku verify
  whydoku verify --from-givens paths.json")]
#[command(mut_arg("format", offering(Format::RECORDS)))]
pub(super) struct Args {
    /// A file of JSON records, in any layout, or - for standard input (the default)
    #[arg(value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,

    #[command(flatten)]
    request: request::Verify,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    batch: BatchArgs,
}

pub(super) fn run(Args { inputs, request, format, batch }: Args) -> anyhow::Result<ExitCode> {
    let format = format.choose(Format::RECORDS, &batch.output)?;
    let table = Table::of_records(&["step_count,refused_step,start"]);
    let job = Job { separator: "", ..layout::job(Settings::default(), format, &table) };
    let records =
        Source::records(input::or_stdin(&inputs)?.into_iter().map(Input::named).collect());

    let report = batch.run(records, &job, &|_, input, out| {
        let verdict = match &input.text {
            Ok(text) => request.verifier().verify(text),
            Err(error) => Verdict::unreadable(error.reason()),
        };
        let mut record = Record::<VerifyBody>::from(&verdict);
        record.head.index = input.index;
        record.head.message = record.head.message.map(|why| format!("{}: {why}", input.place));
        let (head, title) = (&record.head, record.head.title(Wording::default()));
        match (format, &head.message) {
            (Format::Json | Format::Csv, _) => table.write_as(format, &record, out),
            (Format::Line, _) => writeln!(out, "{}", head.status),
            (_, Some(why)) => writeln!(out, "{title}: refused: {}", safe::for_terminal(why)),
            (_, None) => writeln!(out, "{title}: {verdict}"),
        }
        head.status.into()
    })?;
    Ok(report.exit_code())
}
