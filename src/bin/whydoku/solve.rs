//! The `solve` command.

use std::process::ExitCode;

use anstyle::Style;
use whydoku::format::{Entry, OutputFormat};
use whydoku::record::{Record, SolveBody, Status};
use whydoku::request::{self, Request};
use whydoku::text::Printer;
use whydoku::{Cell, Grid};

use super::driver::{BatchArgs, Output};
use super::input::InputArgs;
use super::layout::{self, Table};
use super::output::{ColorArg, Format, FormatArg, offering};

/// Find the solution, by fast search
///
/// A puzzle with no solution, or with several, gets a message that says why.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku solve puzzle.sdk
  whydoku solve --format line puzzles.txt.gz -o solutions.txt
  whydoku solve --count=500 draft.txt")]
#[command(mut_arg("format", offering(Format::RECORDS)))]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    request: request::Solve,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    color: ColorArg,

    #[command(flatten)]
    batch: BatchArgs,
}

pub(super) fn run(
    Args { input, mut request, format, color, batch }: Args,
) -> anyhow::Result<ExitCode> {
    let format = format.choose(Format::RECORDS, &batch.output)?;
    request.words = format.words(request.words);
    let printer = color.printer(request.words, &batch.output);
    let counts = request.count.is_some();
    let table =
        Table::of_records(&[if counts { "solution,count,count_is_exact" } else { "solution" }]);
    let job = layout::job(request.settings()?, format, &table);
    // Whoever counts the solutions expects several.
    let job = if counts { job } else { job.diagnosing(format, printer.wording) };

    let report = batch.run(input.open(&request.reading)?, &job, &|solver, entry, out| {
        if format == Format::Line && !counts {
            return write_solution(entry, out).into();
        }
        let record = request.answer(solver, entry);
        let (status, count) = (record.head.status, record.body.as_ref().and_then(|it| it.count));
        match (format, count) {
            (Format::Json, _) => layout::write_json(&record, out),
            (Format::Csv, _) => table.write(&record, out.bytes()),
            (Format::Line, Some(it)) if status != Status::Timeout => writeln!(out, "{}", it.count),
            (Format::Line, _) => writeln!(out, "{status}"),
            _ => write_text(&record, printer, out),
        }
        status.into()
    })?;
    Ok(report.exit_code())
}

/// The path of large batches, on which no record is put together.
#[inline]
fn write_solution(entry: &Entry, out: &mut Output<'_>) -> Status {
    let status = match entry.position.as_ref().map(|it| (it, whydoku::solve(it))) {
        Ok((position, Ok(solution))) => {
            match position.is_classic() {
                true => out.push(solution.to_ascii()),
                false => out.push(position.rules().write(&solution)),
            }
            out.push("\n");
            return Status::Solved;
        }
        Ok((_, Err(why))) => Status::from(&why),
        Err(_) => Status::Invalid,
    };
    writeln!(out, "{status}");
    status
}

fn write_text(Record { head, body }: &Record<SolveBody>, printer: Printer, out: &mut Output<'_>) {
    writeln!(out, "{}", head.summary(printer.wording));
    let Some(body) = body else { return };
    if let Some(count) = body.count {
        writeln!(out, "{}", printer.wording.sentence(&count.message()));
    }
    if let Some((solution, givens)) = body.solution.zip(head.puzzle) {
        write_grid(*solution, &givens, printer.color, out);
    }
}

/// Draws the solution. In colour, the givens stand out as they do in print.
fn write_grid(solution: Grid, givens: &Grid, has_color: bool, out: &mut Output<'_>) {
    let grid = OutputFormat::Grid.write(&solution.into());
    if !has_color {
        return out.push(grid);
    }
    let mut givens = Cell::all().map(|cell| givens[cell].is_some());
    for character in grid.chars() {
        let is_given = character.is_ascii_digit() && givens.next() == Some(true);
        let style = if is_given { Style::new().bold() } else { Style::new() };
        write!(out, "{style}{character}{style:#}");
    }
}
