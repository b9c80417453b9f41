//! The `clues` command.

use std::process::ExitCode;

use serde_json::Value;
use whydoku::record::Head;
use whydoku::request::{self, Request};

use super::arguments;
use super::driver::BatchArgs;
use super::input::InputArgs;
use super::layout::{self, Table};
use super::output::{ColorArg, Format, FormatArg, offering};

/// Tell which clues a puzzle needs, or which clue would finish a draft
///
/// For a puzzle, each given and each rule is taken away in turn: it is needed, or else the puzzle
/// is graded without it. For a draft with several solutions, each single given that leaves one is
/// graded.
#[derive(Debug, clap::Args)]
#[command(
    mut_arg("timeout", |it| it.help("Keep what is found about a puzzle in this long")),
    after_help = "\
Examples:
  whydoku clues puzzle.sdk
  whydoku clues --format csv draft.txt"
)]
#[command(mut_arg("format", offering(FORMATS)))]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    request: request::Clues,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    color: ColorArg,

    #[command(flatten)]
    batch: BatchArgs,
}

const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv];

/// A row is of one clue.
const COLUMNS: &str = "given=clue/given,rule=clue/rule,cells=clue/cells,needed=clue/needed,\
    rating=clue/rating,level=clue/level,hardest=clue/hardest,at_least=clue/at_least";

pub(super) fn run(
    Args { input, mut request, format, color, batch }: Args,
) -> anyhow::Result<ExitCode> {
    let format = format.choose(FORMATS, &batch.output)?;
    request.words = format.words(request.words);
    let (printer, table) =
        (color.printer(request.words, &batch.output), Table::of_records(&[COLUMNS]));
    let job = layout::job(arguments::settings(&request.reasoning)?, format, &table);
    let job = job.diagnosing(format, printer.wording);

    let report = batch.run(input.open_for(&request)?, &job, &|solver, entry, out| {
        if format == Format::Text {
            let (head, found) = Head::of_clues(solver, entry, printer.wording);
            match head.status.is_success() {
                true => writeln!(out, "{}", head.title(printer.wording)),
                false => writeln!(out, "{}", head.summary(printer.wording)),
            }
            found.iter().for_each(|clues| out.push(printer.clues(clues)));
            return head.status.into();
        }
        let record = request.answer(solver, entry);
        if format == Format::Json {
            layout::write_json(&record, out);
        } else {
            let mut row = layout::fields(&record.head);
            let clues = record.body.iter().flat_map(|body| &body.clues).map(layout::fields);
            let mut clues = clues.peekable();
            let none = clues.peek().is_none().then_some(Value::Null);
            for clue in clues.chain(none) {
                row["clue"] = clue;
                table.write_fields(&row, out.bytes());
            }
        }
        record.head.status.into()
    })?;
    Ok(report.exit_code())
}
