//! The `generate` command.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::{Context, ensure};
use whydoku::generate::{Distinct, GenerateError, Generated, Generator, Miss};
use whydoku::record::{self, Status};
use whydoku::request::{self, Reading};
use whydoku::{Position, Solver};

use super::arguments;
use super::driver::{BatchArgs, ItemResult, Job, Output, lock};
use super::exercises::Sheet;
use super::exit::{self, OrExit};
use super::input::{Input, Source};
use super::layout::{self, Table};
use super::output::{Format, FormatArg, offering};
use super::pictures::MOST_PUZZLES;

/// Make new puzzles, classic or not, by level, time or technique, or like those of a file
///
/// Every puzzle has one solution, and meets the request as `grade` sees it with the same
/// --profile, --only and --without. A RANGE is A..B with both ends included, A.., ..B, or one value.
#[derive(Debug, clap::Args)]
#[command(
    mut_arg("timeout", |it| it.help("Search this long for each puzzle, and give up no sooner")),
    after_help = "\
Examples:
  whydoku generate --count 20 --level hard --symmetry rotate-180
  whydoku generate --count 100 --minutes 4..20 --rising -o book.txt
  whydoku generate --count 30 --like last-month.txt
  whydoku generate --count 10 --rules killer --level medium
  whydoku generate --count 50 --size 6 --level easy
  whydoku generate --count 10 --exercise x-wing -o practice.pdf
  whydoku generate --with firework-triple"
)]
#[command(mut_arg("format", offering(FORMATS)))]
pub(super) struct Args {
    #[command(flatten)]
    request: request::Generate,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    batch: BatchArgs,
}

const FORMATS: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Line, Format::Pdf];

const COLUMNS: &str = "seed,clues,rating,level,hardest,effort,minutes,solution";
const EXERCISE_COLUMNS: &str = "position,answer=steps/0,text=steps/0/text";

pub(super) fn run(Args { mut request, format, batch }: Args) -> anyhow::Result<ExitCode> {
    let format = format.choose(FORMATS, &batch.output)?;
    ensure!(
        format != Format::Pdf || !request.exercise.is_empty(),
        "a PDF is made here only with --exercise; `whydoku render` draws puzzles"
    );
    format.shape(&mut request.words, &mut request.steps);
    let (settings, mut has_whole_sample) = (arguments::settings(&request.reasoning)?, true);
    let wishes = request.request(settings, &mut |left_out| {
        exit::complain(left_out.reason);
        has_whole_sample = false;
    })?;
    let seed = batch.seed(request.seed)?;
    let generator = wishes.generator(seed).context("cannot make such a puzzle")?;

    let has_exercises = !request.exercise.is_empty();
    let table =
        Table::of_records(if has_exercises { &[COLUMNS, EXERCISE_COLUMNS] } else { &[COLUMNS] });
    let job = layout::job(generator.settings().clone(), format, &table);
    let job =
        Job { separator: if has_exercises { job.separator } else { "" }, seed: Some(seed), ..job };
    let maker = Maker {
        earlier: Mutex::new(Earlier { resumed: batch.records_so_far(), ..Earlier::default() }),
        request: &request,
        format,
        table,
        sheet: Sheet::new(request.words.wording()),
        is_whole: batch.is_whole(),
    };
    // A thread takes a generator that is idle, or else a copy of the first.
    let idle = Mutex::new(vec![generator]);
    let take = |idle: &mut Vec<Generator>| {
        if idle.len() > 1 { idle.swap_remove(1) } else { idle[0].clone() }
    };
    let work = |_: &mut Solver, &index: &u64, out: &mut Output<'_>| -> ItemResult {
        let mut generator = take(&mut lock(&idle));
        let status = maker.make(&mut generator, index, out);
        lock(&idle).push(generator);
        let is_last = index == request.count() || !maker.is_whole;
        if has_exercises && format == Format::Text && is_last {
            maker.sheet.write_answers(index, out);
        }
        status.into()
    };
    let numbers = Source::numbers(request.count());
    let report = if format == Format::Pdf {
        let report = batch.gather(numbers, &job, MOST_PUZZLES, &work)?;
        maker.sheet.write_pdf(&batch.output)?;
        report
    } else {
        batch.run(numbers, &job, &work)?
    };
    Ok(if has_whole_sample { report.exit_code() } else { ExitCode::FAILURE })
}

struct Maker<'a> {
    request: &'a request::Generate,
    earlier: Mutex<Earlier>,
    format: Format,
    table: Table,
    sheet: Sheet,
    /// Whether the run makes all of its puzzles, so that the answers of exercises can wait.
    is_whole: bool,
}

impl Maker<'_> {
    fn make(&self, generator: &mut Generator, index: u64, out: &mut Output<'_>) -> Status {
        let made = generator.make(index, |puzzle| {
            out.wait_for_turn();
            lock(&self.earlier).insert(puzzle)
        });
        let is_record = matches!(self.format, Format::Json | Format::Csv);
        // Bare lines need no grade, which may take longer than the making.
        if let (Ok(made), false) = (&made, is_record) {
            self.write_plainly(made, out);
            return Status::Ok;
        }
        let options = self.request.steps.options(self.request.words);
        match record::generate(generator, index, made, options) {
            Ok(record) => {
                match is_record {
                    true => self.table.write_as(self.format, &record, out),
                    false => {
                        layout::write_no_puzzle(&record.head, self.format, options.wording, out)
                    }
                }
                record.head.status
            }
            Err(error) => {
                // The rest would fare no better, but what came before is kept.
                out.wait_for_turn();
                Err(give_up(index, &error)).or_exit();
                Status::Stuck
            }
        }
    }

    fn write_plainly(&self, made: &Generated, out: &mut Output<'_>) {
        match (&made.exercise, self.format) {
            (None, _) => writeln!(out, "{}", made.position()),
            (Some(exercise), Format::Line) => writeln!(out, "{}", exercise.position),
            (Some(exercise), Format::Pdf) => self.sheet.add(made.index, exercise),
            (Some(exercise), _) => self.sheet.write_task(made.index, exercise, out),
        }
    }
}

fn give_up(index: u64, error: &GenerateError) -> anyhow::Error {
    let advice = match error {
        GenerateError::NotFound(Miss::Unused(id)) => {
            format!(", and --only singles,{id} lets no easier technique stand in for it")
        }
        _ => String::new(),
    };
    anyhow::anyhow!(
        "gave up on puzzle {index}: {error}; --timeout SECONDS searches for longer{advice}"
    )
}

/// The puzzles of the run so far that a later one might repeat.
#[derive(Default)]
struct Earlier {
    /// The file of an interrupted run, until it is read.
    resumed: Option<PathBuf>,
    forms: Distinct,
}

impl Earlier {
    /// Whether the puzzle is new.
    fn insert(&mut self, puzzle: &Position) -> bool {
        if let Some(file) = self.resumed.take() {
            let entries = Source::puzzles(vec![Input::File(file)], &Reading::default()).items();
            for position in entries.flatten().filter_map(|entry| entry.position.ok()) {
                self.forms.insert(&position.puzzle());
            }
        }
        self.forms.insert(puzzle)
    }
}
