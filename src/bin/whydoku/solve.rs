//! The `solve` command.

use std::process::ExitCode;

use anstyle::Style;
use whydoku::format::{Entry, OutputFormat};
use whydoku::record::{Inquiry, Record, SolveBody, Status};
use whydoku::request::{self, Request};
use whydoku::text::Printer;
use whydoku::{Cell, Grid};

use super::driver::{BatchArgs, Job, Output};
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
  whydoku solve --count=500 draft.txt
  whydoku solve --candidates draft.txt")]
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
    let inquiry = request.inquiry();
    let columns = [
        (true, "solution"),
        (inquiry.count.is_some(), "count,count_is_exact"),
        (inquiry.lists, "solutions"),
        (inquiry.candidates, "true_candidates,undecided"),
    ];
    let columns: Vec<_> = columns.iter().filter(|it| it.0).map(|it| it.1).collect();
    let table = Table::of_records(&columns);
    let is_plain = inquiry == Inquiry::default() && request.timeout.is_none();
    let job = layout::job(request.settings()?, format, &table);
    let job = Job { takes_drafts: inquiry != Inquiry::default(), ..job };
    let job = job.diagnosing(format, printer.wording);

    let report = batch.run(input.open(&request.reading)?, &job, &|solver, entry, out| {
        let is_played = |it: &whydoku::Position| !it.is_untouched();
        if format == Format::Line && is_plain && !entry.position.as_ref().is_ok_and(is_played) {
            return write_solution(entry, out).into();
        }
        let record = request.answer(solver, entry);
        match format {
            Format::Json | Format::Csv => table.write_as(format, &record, out),
            Format::Line => writeln!(out, "{}", line(&record)),
            _ => write_text(&record, entry, printer, out),
        }
        record.head.status.into()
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

/// The answers with spaces between them, or else the status. A count or marks that the clock cut
/// short would pass for whole ones; a list is kept, and ends in the status.
fn line(Record { head, body }: &Record<SolveBody>) -> String {
    let (mut words, is_whole) = (Vec::new(), head.status != Status::Timeout);
    if let Some(body) = body {
        match (&body.solutions, body.count) {
            (Some(solutions), _) => words.extend(solutions.iter().map(ToString::to_string)),
            (None, count) => {
                words.extend(count.filter(|_| is_whole).map(|it| it.count.to_string()))
            }
        }
        words.extend(body.true_candidates.clone().filter(|_| is_whole));
        words.extend(body.solution.filter(|_| words.is_empty()).map(|it| it.to_string()));
    }
    if words.is_empty() || !is_whole {
        words.push(head.status.to_string());
    }
    words.join(" ")
}

fn write_text(
    Record { head, body }: &Record<SolveBody>,
    entry: &Entry,
    printer: Printer,
    out: &mut Output<'_>,
) {
    writeln!(out, "{}", head.summary(printer.wording));
    let Some(body) = body else { return };
    if let Some(count) = body.count {
        writeln!(out, "{}", printer.wording.sentence(&count.message()));
    }
    if body.solution.is_none() {
        body.solutions.iter().flatten().for_each(|solution| writeln!(out, "{solution}"));
        if let Some(marked) = entry.position.as_ref().ok().and_then(|it| body.marked(it)) {
            out.push(printer.true_candidates(&marked, &body.undecided));
        }
    }
    match (&entry.position, body.solution) {
        (Ok(puzzle), Some(solution)) if puzzle.is_classic() => {
            write_grid(*solution, puzzle.givens(), printer.color, out);
        }
        (Ok(puzzle), Some(solution)) => {
            out.push(printer.solved(puzzle, &solution) + &printer.rules(puzzle.rules()));
        }
        _ => {}
    }
}

/// Draws a classic solution, in a frame that is read back. In colour, the givens stand out as they do in print.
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
