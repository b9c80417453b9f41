//! The `steps` command.

use std::process::ExitCode;

use whydoku::request::{self, Request};
use whydoku::text::Printer;

use super::driver::BatchArgs;
use super::input::InputArgs;
use super::layout::{self, Table};
use super::output::{Format, FormatArg, PrinterArgs, offering};
use super::{arguments, exit};

/// List the steps on offer in a position, easiest first
///
/// Text has each result once, under its easiest name; --full, --all and the formats for data have it
/// for each technique that reaches it. Techniques rated above 7.3 are searched only with --all or
/// --only, or when nothing easier exists. --format forum starts where the basics end.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku steps position.txt
  whydoku steps --only wings,fish --grids position.txt
  whydoku steps --finishing --format forum position.txt")]
#[command(mut_arg("format", offering(FORMATS)))]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    request: request::Steps,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    printer: PrinterArgs,

    #[command(flatten)]
    batch: BatchArgs,
}

const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Line, Format::Forum];

pub(super) fn run(
    Args { input, mut request, format, printer, batch }: Args,
) -> anyhow::Result<ExitCode> {
    let format = format.choose(FORMATS, &batch.output)?;
    format.shape(&mut request.words, &mut request.steps);
    let (mut printer, table) = (printer.printer(request.words, &batch.output), Table::of_steps());
    let job =
        layout::job(request.drafts.adapt(arguments::settings(&request.reasoning)?), format, &table);
    let job = job.diagnosing(format, printer.wording);
    printer.full |= request.all;
    let mut listing = request.listing();
    listing.after_basics |= format == Format::Forum;

    let report = batch.run(input.open_for(&request)?, &job, &|solver, entry, out| {
        if matches!(format, Format::Json | Format::Csv) {
            let record = request.answer(solver, entry);
            table.write_steps(format, &record, out);
            return record.head.status.into();
        }
        let wording = printer.wording;
        let (head, listed) = listing.steps(solver, entry, wording);
        if let Some(left_out) = head.message.as_ref().filter(|_| listed.is_some()) {
            exit::complain(head.line(left_out, wording));
        }
        match (format, listed) {
            (Format::Line, listed) => {
                layout::write_steps_line(&head, &listed.map(|it| it.1).unwrap_or_default(), out)
            }
            (_, None) => writeln!(out, "{}", head.summary(wording)),
            (Format::Forum, Some((position, steps))) => {
                let post =
                    if listing.finishing { Printer::forum_finishing } else { Printer::forum };
                out.push(post(&printer, &steps, &position));
                if steps.is_empty() {
                    writeln!(out, "{}", printer.offer(&steps));
                }
            }
            (_, Some((position, steps))) => {
                writeln!(out, "{}", head.line(&printer.offer(&steps), wording));
                if entry.position.as_ref().is_ok_and(|read| *read != position) {
                    out.push(printer.after_basics(&position));
                }
                out.push(printer.alternatives(&steps, &position));
            }
        }
        head.status.into()
    })?;
    Ok(report.exit_code())
}
