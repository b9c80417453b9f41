//! The `why` command.

use std::ffi::OsString;
use std::process::ExitCode;

use whydoku::record::{Settlement, Status};
use whydoku::request;
use whydoku::text::{Printer, Reveal};
use whydoku::{Claim, Why};

use super::advice::{self, Answer, FORMATS, mistake_words};
use super::arguments;
use super::driver::{BatchArgs, Output};
use super::input::{Input, InputArgs};
use super::layout::{self, Table};
use super::output::{Format, FormatArg, PrinterArgs, offering};

/// Settle a claim about a cell of your choosing, true or false
///
/// The answer is the argument that is least work to follow, with only the steps that it needs.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku why r3c4-7 position.txt
  whydoku why r3c4=7,r5c5 --givens puzzle.sdk position.sdk
  whydoku why --in-order --format csv attempts.txt")]
#[command(mut_arg("format", offering(FORMATS)))]
pub(super) struct Args {
    /// r3c4=7, r3c4-7, or r3c4 to ask for its digit; several take commas
    #[arg(value_name = "CLAIMS", required_unless_present = "in_order")]
    claims: Option<OsString>,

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

const COLUMNS: &str = "claim,holds,digit,rating,mistakes,steps";

pub(super) fn run(
    Args { claims, mut request, mut input, format, printer, batch }: Args,
) -> anyhow::Result<ExitCode> {
    if let Some(first) = claims {
        match Claim::list(&first.to_string_lossy()) {
            Ok(claims) => request.claims = claims,
            // The moves come with the puzzles, so this is the first of the inputs.
            Err(_) if request.in_order && Input::from_argument(&first).is_ok() => {
                input.prepend(first)
            }
            Err(error) => return Err(error.into()),
        }
    }
    let format = format.choose(FORMATS, &batch.output)?;
    format.shape(&mut request.words, &mut request.steps);
    let printer = printer.printer(request.words, &batch.output);
    let numbered = request.in_order.then_some("move");
    let table = Table::of_records(&[&[COLUMNS], numbered.as_slice()].concat());
    let job = layout::job(arguments::settings(&request.reasoning)?, format, &table);
    let job = job.diagnosing(format, advice::diagnosis_style(&request.player, printer.wording));
    let (entries, wording) = (input.open_for(&request)?, printer.wording);

    if format.is_drawn() {
        let solver = &mut job.settings.solver();
        let answer = |why: Why| Answer {
            heading: wording.phrase(&why.heading()),
            paragraphs: why.paragraphs(wording),
            review: why.review,
            steps: why.steps,
        };
        return advice::draw(entries, &batch, &job, format, wording, |entry| {
            let settled = request.settle(solver, entry).into_iter();
            settled.map(|it| (it.head, it.why.map(answer))).collect()
        });
    }
    let options = request.steps.options(request.words);
    let report = batch.run(entries, &job, &|solver, entry, out| {
        let settled = request.settle(solver, entry);
        let worst = settled.iter().map(|it| it.head.status).fold(Status::Ok, Status::max);
        match format {
            Format::Json | Format::Csv => {
                for settlement in settled {
                    table.write_as(format, &settlement.into_record(options), out);
                }
            }
            Format::Text if request.in_order => write_moves(&settled, printer, out),
            Format::Line if request.in_order => {
                writeln!(out, "{}", layout::joined(settled.iter().map(move_word), " "))
            }
            _ => {
                for (index, settlement) in settled.iter().enumerate() {
                    out.push(if index > 0 { job.separator } else { "" });
                    write_answer(settlement, format, printer, out);
                }
            }
        }
        worst.into()
    })?;
    Ok(report.exit_code())
}

fn write_answer(settled: &Settlement, format: Format, printer: Printer, out: &mut Output<'_>) {
    let (head, wording) = (&settled.head, printer.wording);
    let claim = settled.claim.map(|it| it.to_string()).unwrap_or_default();
    match (format, &settled.why) {
        (Format::Line, None) => writeln!(out, "{claim} {}", head.status),
        (Format::Line, Some(why)) => writeln!(out, "{claim} {}", words(why)),
        (_, None) => writeln!(out, "{}", head.summary(wording)),
        (Format::Forum, Some(why)) => out.push(printer.why_for_forum(why)),
        (_, Some(why)) => {
            writeln!(out, "{}", head.line(&wording.phrase(&why.heading()), wording));
            out.push(printer.why(why));
        }
    }
}

fn write_moves(settled: &[Settlement], printer: Printer, out: &mut Output<'_>) {
    let answers: Vec<_> = settled.iter().filter_map(|it| it.why.as_ref()).collect();
    let Some(Settlement { head, why, .. }) = settled.last() else { return };
    match why {
        Some(_) => {
            writeln!(out, "{}", head.line(&printer.moves_heading(&answers), printer.wording))
        }
        None => writeln!(out, "{}", head.summary(printer.wording)),
    }
    out.push(printer.moves(&answers));
}

/// A true move with its rating, `r5c8-1:2.6`; a false one, `r5c8=1:false`; or what held it up.
fn move_word(settled: &Settlement) -> String {
    match &settled.why {
        None => settled.head.status.to_string(),
        Some(why) if !why.review.mistakes.is_empty() => mistake_words(&why.review, Reveal::Full),
        Some(why) if why.holds() == Some(false) => format!("{}:false", why.claim),
        Some(why) => format!("{}:{}", why.claim, why.rating()),
    }
}

/// `true`, `false` or the digit, and a word for each step; or else the mistakes.
fn words(why: &Why) -> String {
    let answer = why.holds().map(|it| it.to_string()).or(why.digit().map(|it| it.to_string()));
    let answer = answer.unwrap_or_else(|| mistake_words(&why.review, Reveal::Full));
    layout::joined([answer].into_iter().chain(why.steps.iter().map(layout::step_word)), " ")
}
