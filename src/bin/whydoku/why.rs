//! The `why` command.

use std::process::ExitCode;

use whydoku::format::Entry;
use whydoku::record::{Head, Status};
use whydoku::request::{self, Request};
use whydoku::{Solver, Why};

use super::advice::{self, Answer, FORMATS, mistake_words};
use super::arguments;
use super::driver::BatchArgs;
use super::input::InputArgs;
use super::layout::{self, Table};
use super::output::{Format, FormatArg, PrinterArgs, offering};

/// Settle a claim about a cell of your choosing, true or false
///
/// The answer is the argument that is least work to follow, with only the steps that it needs.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku why r3c4-7 position.txt
  whydoku why r3c4=7,r5c5 --givens puzzle.sdk position.sdk")]
#[command(mut_arg("format", offering(FORMATS)))]
pub(super) struct Args {
    #[command(flatten)]
    request: request::Why,

    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    printer: PrinterArgs,

    #[command(flatten)]
    batch: BatchArgs,
}

pub(super) fn run(
    Args { mut request, input, format, printer, batch }: Args,
) -> anyhow::Result<ExitCode> {
    let format = format.choose(FORMATS, &batch.output)?;
    format.shape(&mut request.words, &mut request.steps);
    let (printer, player) =
        (printer.printer(request.words, &batch.output), request.player.player());
    let table = Table::of_records(&["claim,holds,digit,rating,mistakes,steps"]);
    let job = layout::job(arguments::settings(&request.reasoning)?, format, &table);
    let (entries, wording) = (input.open(&request.reading)?, printer.wording);
    let consult = |solver: &mut Solver, entry: &Entry, claim| {
        Head::consult(entry, &player, wording, |position| solver.why(claim, position, &player))
    };

    if format.is_drawn() {
        let solver = &mut job.settings.solver();
        let answer = |why: Why| Answer {
            heading: wording.phrase(&why.heading()),
            paragraphs: why.paragraphs(wording),
            review: why.review,
            steps: why.steps,
        };
        return advice::draw(entries, &batch, format, wording, |entry| {
            let answers = request.claims.iter().map(|&claim| consult(solver, entry, claim));
            answers.map(|(head, why)| (head, why.map(answer))).collect()
        });
    }
    let report = batch.run(entries, &job, &|solver, entry, out| {
        let mut worst = Status::Ok;
        if matches!(format, Format::Json | Format::Csv) {
            for record in request.answer(solver, entry) {
                table.write_as(format, &record, out);
                worst = worst.max(record.head.status);
            }
            return worst.into();
        }
        for (index, &claim) in request.claims.iter().enumerate() {
            out.push(if index > 0 { job.separator } else { "" });
            let (head, why) = consult(solver, entry, claim);
            match (format, why) {
                (Format::Line, None) => writeln!(out, "{claim} {}", head.status),
                (Format::Line, Some(why)) => writeln!(out, "{claim} {}", words(&why)),
                (_, None) => writeln!(out, "{}", head.summary(wording)),
                (Format::Forum, Some(why)) => out.push(printer.why_for_forum(&why)),
                (_, Some(why)) => {
                    writeln!(out, "{}", head.line(&wording.phrase(&why.heading()), wording));
                    out.push(printer.why(&why));
                }
            }
            worst = worst.max(head.status);
        }
        worst.into()
    })?;
    Ok(report.exit_code())
}

/// `true`, `false` or the digit, and a word for each step; or else the mistakes.
fn words(why: &Why) -> String {
    let answer = why.holds().map(|it| it.to_string()).or(why.digit().map(|it| it.to_string()));
    let answer = answer.unwrap_or_else(|| mistake_words(&why.review));
    layout::joined([answer].into_iter().chain(why.steps.iter().map(layout::step_word)), " ")
}
