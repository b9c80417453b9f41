//! The `hint` command.

use std::process::ExitCode;

use anyhow::ensure;
use whydoku::format::Entry;
use whydoku::record::Head;
use whydoku::request::{self, Request};
use whydoku::text::{Reveal, Wording};
use whydoku::{Hint, Solver};

use super::advice::{self, Answer, FORMATS, mistake_words};
use super::arguments;
use super::driver::{BatchArgs, Output};
use super::input::InputArgs;
use super::layout::{self, Table};
use super::output::{Format, FormatArg, PrinterArgs, offering};

/// Give a stuck player the smallest push
///
/// Mistakes come first: a wrong digit, or a true candidate struck out. Otherwise the hint is the
/// easiest way to the next digit, with only the steps and eliminations that this digit needs.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku hint --reveal nudge saved-game.txt
  whydoku hint --givens puzzle.sdk --marks notes position.txt
  whydoku hint --known intersections,subsets position.txt
  whydoku hint --exercise x-wing --moves r6c9-8,r7c4-8 exercise.txt")]
#[command(mut_arg("format", offering(FORMATS)))]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    request: request::Hint,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    printer: PrinterArgs,

    #[command(flatten)]
    batch: BatchArgs,
}

const COLUMNS: &[&str] = &[
    "mistakes,technique=steps/0/technique,where=steps/0/where,steps",
    "key=key/technique,key_where=key/where,stale_marks,missing_marks",
];
const ATTEMPT_COLUMNS: &str = "verdict=attempt/verdict,left=attempt/left,fault=attempt/fault";

pub(super) fn run(
    Args { input, mut request, format, printer, batch }: Args,
) -> anyhow::Result<ExitCode> {
    let (format, reveal) = (format.choose(FORMATS, &batch.output)?, request.reveal());
    ensure!(
        reveal == Reveal::Full || !(format == Format::Forum || format.is_drawn()),
        "this format shows the whole deduction, so it needs --reveal full"
    );
    format.shape(&mut request.words, &mut request.steps);
    let (printer, player) = (printer.printer(request.words, &batch.output), request.player());
    let attempt = request.moves.as_ref().map(|_| ATTEMPT_COLUMNS);
    let (table, wording) =
        (Table::of_records(&[COLUMNS, attempt.as_slice()].concat()), printer.wording);
    let job =
        layout::job(request.drafts.adapt(arguments::settings(&request.reasoning)?), format, &table);
    let job = job.diagnosing(format, advice::diagnosis_style(&request.player, printer.wording));
    let entries = input.open_for(&request)?;
    let consult = |solver: &mut Solver, entry: &Entry| {
        Head::consult(entry, &player, wording, |position| solver.hint(position, &player))
    };

    if format.is_drawn() {
        let solver = &mut job.settings.solver();
        return advice::draw(entries, &batch, &job, format, wording, |entry| {
            let (head, hint) = consult(solver, entry);
            let answer = |hint: Hint| Answer {
                heading: wording.phrase(&hint.heading()),
                paragraphs: hint.paragraphs(reveal, wording),
                review: hint.review,
                steps: hint.steps,
            };
            vec![(head, hint.map(answer))]
        });
    }
    let report = batch.run(entries, &job, &|solver, entry, out| {
        if matches!(format, Format::Json | Format::Csv) {
            let record = request.answer(solver, entry);
            table.write_as(format, &record, out);
            return record.head.status.into();
        }
        let (head, hint) = consult(solver, entry);
        match (format, hint) {
            (Format::Line, None) => writeln!(out, "{}", head.status),
            (Format::Line, Some(hint)) => write_line(&head, &hint, reveal, wording, out),
            (_, None) => writeln!(out, "{}", head.summary(wording)),
            (Format::Forum, Some(hint)) => out.push(printer.hint_for_forum(&hint)),
            (_, Some(hint)) => {
                writeln!(out, "{}", head.line(&wording.phrase(&hint.heading()), wording));
                out.push(printer.hint(&hint, reveal));
            }
        }
        head.status.into()
    })?;
    Ok(report.exit_code())
}

fn write_line(head: &Head, hint: &Hint, reveal: Reveal, wording: Wording, out: &mut Output<'_>) {
    if let Some(attempt) = hint.attempt {
        return writeln!(out, "{attempt}");
    }
    let key = hint.key().filter(|_| reveal != Reveal::Full).map(|step| step.technique().id());
    let place = hint.key_index().and_then(|index| hint.whereabouts(index));
    match (key, place.filter(|_| reveal != Reveal::Nudge)) {
        (Some(key), Some(place)) => writeln!(out, "{key}: {}", wording.phrase(&place.message())),
        (Some(key), None) => writeln!(out, "{key}"),
        _ if hint.review.mistakes.is_empty() => layout::write_steps_line(head, &hint.steps, out),
        _ => writeln!(out, "{}", mistake_words(&hint.review, reveal)),
    }
}
