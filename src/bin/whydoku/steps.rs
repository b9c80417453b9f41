//! The `steps` command.

use std::process::ExitCode;

use whydoku::request::{self, Request};

use super::driver::BatchArgs;
use super::input::InputArgs;
use super::layout::{self, Table};
use super::output::{Format, FormatArg, PrinterArgs, offering};
use super::{arguments, exit};

/// List the steps on offer in a position, easiest first
///
/// Each effect is listed once for each technique that reaches it. Techniques rated above 7.3 are
/// searched only with --all or --only, or when nothing easier exists.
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
    let (printer, table) = (printer.printer(request.words, &batch.output), Table::of_steps());
    let job = layout::job(arguments::settings(&request.reasoning)?, format, &table);

    let report = batch.run(input.open(&request.reading)?, &job, &|solver, entry, out| {
        if matches!(format, Format::Json | Format::Csv) {
            let record = request.answer(solver, entry);
            table.write_steps(format, &record, out);
            return record.head.status.into();
        }
        let wording = printer.wording;
        let (head, steps) = request.listing().steps(solver, entry, wording);
        let position = entry.position.as_ref().ok().filter(|_| steps.is_some());
        if let Some(left_out) = head.message.as_ref().filter(|_| steps.is_some()) {
            exit::complain(head.line(left_out, wording));
        }
        let steps = steps.unwrap_or_default();
        match (format, position) {
            (Format::Line, _) => layout::write_steps_line(&head, &steps, out),
            (_, None) => writeln!(out, "{}", head.summary(wording)),
            (Format::Forum, Some(position)) => {
                out.push(printer.forum(&steps, position));
                if steps.is_empty() {
                    writeln!(out, "{}", printer.offer(&steps));
                }
            }
            (_, Some(position)) => {
                writeln!(out, "{}", head.line(&printer.offer(&steps), wording));
                for (number, step) in (1..).zip(&steps) {
                    out.push(printer.step(number, step, position));
                }
            }
        }
        head.status.into()
    })?;
    Ok(report.exit_code())
}
