//! The `solve` command.

use std::process::ExitCode;
use std::time::Duration;

use anstyle::Style;
use serde::Serialize;
use whydoku::format::{Entry, OutputFormat};
use whydoku::record::{self, Count, Head, Options, Record, SolveBody, Status};
use whydoku::text::Wording;
use whydoku::{Cell, Grid, Settings};

use super::driver::{ItemResult, Job, Output};
use super::layout;
use super::options::{BatchArgs, ColorArg, Format, FormatArg, InputArgs, WordingArgs, seconds};

/// Find the solution, by fast search
///
/// A puzzle with no solution, or with several, gets a message that says why.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku solve puzzle.sdk
  whydoku solve --format line puzzles.txt.gz -o solutions.txt
  whydoku solve --count=500 draft.txt")]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Count the solutions, stopping at LIMIT [default: 1000000]
    #[arg(long, value_name = "LIMIT", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "1000000", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,

    /// Stop counting a puzzle's solutions after about this long; finding one never takes long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    color: ColorArg,

    #[command(flatten)]
    wording: WordingArgs,

    #[command(flatten)]
    batch: BatchArgs,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let job = Solve {
        format: args.format.format,
        limit: args.count,
        settings: args.timeout.into_iter().fold(Settings::default(), Settings::timeout),
        wording: args.wording.wording_of(args.format.format),
        emphasis: args.color.emphasis(&args.batch.output),
    };
    Ok(args.batch.run(&job, args.input.open()?)?.exit_code())
}

struct Solve {
    format: Format,
    limit: Option<u64>,
    settings: Settings,
    wording: Wording,
    emphasis: Style,
}

#[derive(Default, Serialize)]
struct Columns {
    solution: Option<record::SizedGrid>,
}

#[derive(Default, Serialize)]
struct ColumnsWithCount {
    solution: Option<record::SizedGrid>,
    count: Option<u64>,
    count_is_exact: Option<bool>,
}

impl Job for Solve {
    type Item = Entry;
    type State = ();

    fn state(&self) {}

    fn header(&self) -> String {
        match (self.format, self.limit) {
            (Format::Csv, None) => layout::csv_header::<Columns>(),
            (Format::Csv, Some(_)) => layout::csv_header::<ColumnsWithCount>(),
            _ => String::new(),
        }
    }

    fn separator(&self) -> &'static str {
        self.format.separator()
    }

    #[inline]
    fn process(&self, (): &mut (), entry: &Entry, out: &mut Output<'_>) -> ItemResult {
        // The path of large batches: no record is put together.
        if let (Format::Line, None, Ok(position)) = (self.format, self.limit, &entry.position) {
            let status = match whydoku::solve(position) {
                Ok(solution) => {
                    if position.is_classic() {
                        out.push(solution.to_ascii());
                    } else {
                        out.push(position.rules().write(&solution));
                    }
                    out.push("\n");
                    return Status::Solved.into();
                }
                Err(why) => Status::from(&why),
            };
            writeln!(out, "{status}");
            return status.into();
        }
        let record = self.record(entry);
        self.write(&record, out);
        record.head.status.into()
    }
}

impl Solve {
    fn record(&self, entry: &Entry) -> Record<SolveBody> {
        let options = Options::default().with_wording(self.wording);
        let Some(limit) = self.limit else { return record::solve(entry, options) };
        record::count(&self.settings, entry, limit, options)
    }

    fn write(&self, record: &Record<SolveBody>, out: &mut Output<'_>) {
        let (head, SolveBody { solution, count, .. }) =
            (&record.head, record.body.clone().unwrap_or_default());
        match (self.format, count) {
            (Format::Text, _) => self.write_text(head, solution, count, out),
            (Format::Json, _) => layout::write_json(record, out),
            (Format::Line, Some(Count { count, .. })) if head.status != Status::Timeout => {
                writeln!(out, "{count}")
            }
            (Format::Line, _) => writeln!(out, "{}", head.status),
            (Format::Csv, _) if self.limit.is_none() => {
                layout::write_csv(head, Columns { solution }, out);
            }
            (Format::Csv, count) => {
                let (count, count_is_exact) = count.map(|it| (it.count, it.count_is_exact)).unzip();
                layout::write_csv(head, ColumnsWithCount { solution, count, count_is_exact }, out);
            }
        }
    }

    fn write_text(
        &self,
        head: &Head,
        solution: Option<record::SizedGrid>,
        count: Option<Count>,
        out: &mut Output<'_>,
    ) {
        writeln!(out, "{}", head.summary(self.wording));
        if let Some(count) = count {
            writeln!(out, "{}", self.wording.sentence(&count.message()));
        }
        if let Some((solution, givens)) = solution.zip(head.puzzle) {
            self.write_grid(*solution, &givens, out);
        }
    }

    /// Draws the solution, with the givens standing out as they do in print.
    fn write_grid(&self, solution: Grid, givens: &Grid, out: &mut Output<'_>) {
        let grid = OutputFormat::Grid.write(&solution.into());
        if self.emphasis.is_plain() {
            return out.push(grid);
        }
        let mut givens = Cell::all().map(|cell| givens[cell].is_some());
        for character in grid.chars() {
            let is_given = character.is_ascii_digit() && givens.next() == Some(true);
            let style = if is_given { self.emphasis } else { Style::new() };
            write!(out, "{style}{character}{style:#}");
        }
    }
}
