//! The `explain` command.

mod page;
mod session;
mod terminal;

use std::process::ExitCode;

use anyhow::ensure;
use whydoku::format::Entry;
use whydoku::record::{Head, Status};
use whydoku::request::{self, Request};
use whydoku::text::{Narrator, Printer};
use whydoku::{Explanation, Grade, Position, Solver, Unsolvable};

use super::driver::{BatchArgs, Output};
use super::input::{InputArgs, Source};
use super::layout::{self, Table};
use super::output::{Format, FormatArg, PrinterArgs, offering};
use super::{arguments, exit};
use session::Session;

/// Show every deduction from the puzzle to its solution
///
/// Each step names its technique and gives the reason in the position's own cells and digits. As
/// JSON each also carries a proof, which `whydoku verify` checks.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku explain puzzle.sdk
  whydoku explain --short --grids puzzle.sdk
  whydoku explain --format json puzzles.txt | whydoku verify")]
#[command(mut_arg("format", offering(FORMATS)))]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,

    #[command(flatten)]
    request: request::Explain,

    /// Step through one puzzle in the terminal, trying alternatives
    #[arg(short, long, conflicts_with_all = ["format", "short", "timeout", "output", "shard", "unfinished"])]
    interactive: bool,

    #[command(flatten)]
    format: FormatArg,

    /// Give the reason for every single, rather than list runs of them
    #[arg(long, help_heading = "Text")]
    singles: bool,

    /// Point out the narrow places, where just one single is on offer
    #[arg(long, help_heading = "Text")]
    narrow: bool,

    #[command(flatten)]
    printer: PrinterArgs,

    #[command(flatten)]
    batch: BatchArgs,
}

const FORMATS: &[Format] =
    &[Format::Text, Format::Json, Format::Csv, Format::Line, Format::Forum, Format::Html];

pub(super) fn run(mut args: Args) -> anyhow::Result<ExitCode> {
    let format = args.format.choose(FORMATS, &args.batch.output)?;
    format.shape(&mut args.request.words, &mut args.request.steps);
    let Args { request, batch, .. } = &args;
    let (mut printer, table) =
        (args.printer.printer(request.words, &batch.output), Table::of_steps());
    printer.narrow = args.narrow;
    let job =
        layout::job(request.drafts.adapt(arguments::settings(&request.reasoning)?), format, &table);
    let job = job.diagnosing(format, printer.wording);
    let explainer = Explainer { request, printer, tells_singles: args.singles };
    ensure!(!args.interactive || batch.output.is_terminal(), "--interactive needs a terminal");
    let entries = args.input.open_for(request)?;
    if args.interactive {
        return interact(entries, job.settings.solver(), printer);
    }
    if format == Format::Html {
        return page::run(&explainer, entries, &job, batch);
    }
    let report = batch.run(entries, &job, &|solver, entry, out| {
        match format {
            Format::Json | Format::Csv => {
                let record = request.answer(solver, entry);
                table.write_steps(format, &record, out);
                record.head.status
            }
            Format::Line => {
                let (head, path) = explainer.explain(solver, entry);
                layout::write_steps_line(&head, &path.map(|it| it.steps).unwrap_or_default(), out);
                head.status
            }
            Format::Forum => explainer.write_for_forum(solver, entry, out),
            _ => explainer.write_text(solver, entry, out),
        }
        .into()
    })?;
    Ok(report.exit_code())
}

fn interact(entries: Source<Entry>, solver: Solver, printer: Printer) -> anyhow::Result<ExitCode> {
    let only_puzzle = entries.only_puzzle.clone();
    let entry = entries.only("--interactive")?;
    match Head::attempt(&entry, printer.wording, whydoku::solve) {
        Ok((position, _)) => terminal::run(Session::new(solver, position.clone(), printer))?,
        Err(head) => {
            exit::complain(head.summary(printer.wording));
            only_puzzle.diagnose(printer.wording.into())?;
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}

struct Explainer<'a> {
    request: &'a request::Explain,
    printer: Printer,
    tells_singles: bool,
}

impl Explainer<'_> {
    /// The head of the entry's record, and its steps if it has one solution.
    fn explain(&self, solver: &mut Solver, entry: &Entry) -> (Head, Option<Explanation>) {
        let wording = self.printer.wording;
        match Head::attempt(entry, wording, |position| self.request.path(solver, position)) {
            Ok((_, path)) => (Head::after(entry, path.grade.outcome(), wording), Some(path)),
            Err(head) => (head, None),
        }
    }

    /// A short path from where the basics end, unless nothing is to be left out.
    fn write_for_forum(&self, solver: &mut Solver, entry: &Entry, out: &mut Output<'_>) -> Status {
        let printer = self.printer;
        let post = |position: &Position| {
            if printer.full {
                let path = self.request.path(solver, position)?;
                return Ok((printer.forum(&path.steps, position), path.grade));
            }
            let start = position.after_basics()?;
            let path = solver.explain_short(&start)?;
            Ok((printer.forum_solution(&path.steps, &start), path.grade))
        };
        let head = match Head::attempt(entry, printer.wording, post) {
            Ok((_, (post, grade))) => {
                out.push(post);
                Head::after(entry, grade.outcome(), printer.wording)
            }
            Err(head) => head,
        };
        if !head.status.is_success() {
            writeln!(out, "{}", head.summary(self.printer.wording));
        }
        head.status
    }

    fn write_text(&self, solver: &mut Solver, entry: &Entry, out: &mut Output<'_>) -> Status {
        let wording = self.printer.wording;
        let title = Head::of(entry, Status::Ok).title(wording);
        match Head::attempt(entry, wording, |position| self.narrate(solver, position, &title, out))
        {
            Ok((_, grade)) => Head::after(entry, grade.outcome(), wording).status,
            Err(head) => {
                writeln!(out, "{}", head.summary(wording));
                head.status
            }
        }
    }

    /// Writes each step as soon as it is settled.
    fn narrate(
        &self,
        solver: &mut Solver,
        position: &Position,
        title: &str,
        out: &mut Output<'_>,
    ) -> Result<Grade, Unsolvable> {
        let mut narrator = Narrator::new(self.printer, title, position);
        if self.tells_singles {
            narrator = narrator.telling_singles();
        }
        let grade = if self.request.short {
            let short = solver.explain_short(position)?;
            narrator = short.plot.iter().fold(narrator, Narrator::with_plot);
            short.steps.iter().for_each(|step| out.push(narrator.tell(step)));
            short.grade
        } else {
            let mut walk = solver.walk(position)?;
            for step in walk.by_ref() {
                out.push(narrator.tell(&step));
                out.stream();
            }
            walk.finish()
        };
        out.push(narrator.finish(&grade));
        Ok(grade)
    }
}
