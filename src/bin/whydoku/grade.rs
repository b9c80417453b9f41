//! The `grade` command.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::ensure;
use whydoku::format::{Entry, OutputFormat};
use whydoku::record::{GradeBody, Head, Record, Status};
use whydoku::request::{self, TechniqueName};
use whydoku::text::Printer;
use whydoku::{
    Grade, Level, Outcome, Position, Rating, Settings, Solver, TechniqueSet, Unsolvable, generate,
};

use super::arguments;
use super::driver::{BatchArgs, ItemResult, Job, Output, Report};
use super::input::InputArgs;
use super::layout::{self, Table};
use super::output::{ColorArg, Format, FormatArg, offering};

/// Rate puzzles by the hardest step that they need, and by the time that a player takes
///
/// Ratings are on Sudoku Explainer's scale. A batch ends with a histogram on standard error.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku grade puzzles.txt
  whydoku grade sudoku.csv -o graded.csv
  whydoku grade --profile se --format line puzzles.txt
  whydoku grade --with m-wing --puzzles-only puzzles.txt
  whydoku grade --min-rating 5 --max-rating 6.9 --puzzles-only puzzles.txt -o expert.txt")]
#[command(mut_arg("format", offering(Format::RECORDS)))]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Leave out the puzzles rated below this
    #[arg(long, value_name = "RATING")]
    min_rating: Option<Rating>,

    /// Leave out the puzzles rated above this, and stop rating each as soon as it is
    #[arg(long, value_name = "RATING")]
    max_rating: Option<Rating>,

    /// Leave out the puzzles whose path does not use each of these techniques or families
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    with: Vec<TechniqueName>,

    /// Print just the puzzles that pass, so that rating can also stop at --min-rating
    #[arg(long, conflicts_with = "format")]
    puzzles_only: bool,

    #[command(flatten)]
    request: request::Grade,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    color: ColorArg,

    #[command(flatten)]
    batch: BatchArgs,
}

const COLUMNS: &str = "rating,pearl,diamond,level,hardest,step_count,techniques,effort,minutes";

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    if let (Some(min), Some(max)) = (args.min_rating, args.max_rating) {
        ensure!(min <= max, "--min-rating {min} is above --max-rating {max}");
    }
    // Bare puzzles are a table too, of one column.
    let offered = if args.puzzles_only { &[Format::Csv] } else { Format::RECORDS };
    let format = args.format.choose(offered, &args.batch.output)?;
    let format = if args.puzzles_only { Format::Line } else { format };
    let settings = arguments::settings(&args.request.reasoning)?;
    let mut settings = args.max_rating.into_iter().fold(settings, Settings::max_rating);
    if format == Format::Line {
        settings = settings.without_effort();
    }
    let printer = args.color.printer(format.words(args.request.words), &args.batch.output);
    let grader = Grader {
        wanted: args.with.iter().map(|name| name.set().clone()).collect(),
        table: Table::of_records(&[COLUMNS]),
        args: &args,
        format,
        printer,
    };
    let job = Job { separator: "", ..layout::job(settings, format, &grader.table) };
    let job = job.diagnosing(format, printer.wording);
    let entries = args.input.open_for(&args.request)?;
    let report =
        args.batch.run(entries, &job, &|solver, entry, out| grader.grade(solver, entry, out))?;
    if report.total() > 1 && !args.batch.quiet {
        // The records are out; a closed standard error is no reason to fail.
        let _ = io::stderr().write_all(summary(&report).as_bytes());
    }
    Ok(report.exit_code())
}

struct Grader<'a> {
    args: &'a Args,
    wanted: Vec<TechniqueSet>,
    format: Format,
    table: Table,
    printer: Printer,
}

/// What rating a puzzle came to.
enum Rated {
    Graded(Grade),
    /// It passes the filter, and nothing more was asked.
    Passes,
    LeftOut,
}

impl Grader<'_> {
    fn grade(&self, solver: &mut Solver, entry: &Entry, out: &mut Output<'_>) -> ItemResult {
        let wording = self.printer.wording;
        let (head, grade) = match Head::attempt(entry, wording, |it| self.rate(solver, it)) {
            Ok((_, Rated::LeftOut)) => return Status::Ok.into(),
            Ok((position, Rated::Passes)) => {
                write_puzzle(position, out);
                out.push("\n");
                return Status::Solved.into();
            }
            Ok((_, Rated::Graded(grade))) => {
                (Head::after(entry, grade.outcome(), wording), Some(grade))
            }
            Err(head) => (head, None),
        };
        let (status, rating) = (head.status, grade.as_ref().map(Grade::rating));
        self.write(entry, head, grade.as_ref(), out);
        ItemResult {
            status,
            bin: rating.filter(|_| status.is_success()).map(|it| it.tenths().into()),
        }
    }

    fn rate(&self, solver: &mut Solver, position: &Position) -> Result<Rated, Unsolvable> {
        if !self.args.request.canonical {
            return self.rate_as_it_is(solver, position);
        }
        // A complaint must name the cells of the puzzle as it was written.
        whydoku::solve(position)?;
        self.rate_as_it_is(solver, &generate::canonical_morph(position.givens()).position(position))
    }

    fn rate_as_it_is(&self, solver: &mut Solver, position: &Position) -> Result<Rated, Unsolvable> {
        let Args { min_rating, max_rating, puzzles_only, .. } = *self.args;
        let (min_rating, mut walk) = (min_rating.unwrap_or_default(), solver.walk(position)?);
        let has_wanted = walk.uses(&self.wanted);
        // To hold a puzzle to `--min-rating`, its path need not be followed beyond that.
        let can_stop = puzzles_only && max_rating.is_none() && self.args.min_rating.is_some();
        if has_wanted && can_stop && walk.reaches(min_rating) {
            return Ok(Rated::Passes);
        }
        let grade = walk.finish();
        Ok(match grade.outcome() {
            Outcome::AboveLimit => Rated::LeftOut,
            Outcome::Solved if !has_wanted || grade.rating() < min_rating => Rated::LeftOut,
            Outcome::Solved if puzzles_only => Rated::Passes,
            _ => Rated::Graded(grade),
        })
    }

    fn write(&self, entry: &Entry, head: Head, grade: Option<&Grade>, out: &mut Output<'_>) {
        let (wording, profile) = (self.printer.wording, self.args.request.reasoning.profile);
        let graded = grade.zip(entry.position.as_ref().ok());
        let body = || graded.map(|(grade, position)| GradeBody::new(profile, grade).of(position));
        let record = |head| Record { head, body: body() };
        match (self.format, graded) {
            // A comment, so that the output stays a file of puzzles.
            _ if self.args.puzzles_only => writeln!(out, "# {}", head.summary(wording)),
            (Format::Json, _) => layout::write_json(&record(head), out),
            (Format::Csv, _) => {
                let mut fields = layout::fields(&record(head));
                // A row has the grade beside what it is the grade of.
                if let Some(position) = fields.get("graded") {
                    fields["puzzle"] = position.clone();
                }
                // A row has the techniques in the order in which the path first uses them.
                let counts = grade.into_iter().flat_map(Grade::techniques);
                fields["techniques"] = counts.map(|(it, n)| format!("{}:{n}", it.id())).collect();
                self.table.write_fields(&fields, out.bytes());
            }
            (Format::Line, _) => write_line(entry, head.status, grade, out),
            (_, None) => writeln!(out, "{}", head.summary(wording)),
            (_, Some((grade, position))) => {
                writeln!(out, "{}", head.line(&self.printer.grade_of(position, grade), wording))
            }
        }
    }
}

/// `PUZZLE ED=7.2/1.2/1.2`, with the status in place of a rating that is not final.
fn write_line(entry: &Entry, status: Status, grade: Option<&Grade>, out: &mut Output<'_>) {
    if let Ok(position) = &entry.position {
        write_puzzle(position, out);
        out.push(" ");
    }
    match grade.filter(|_| status.is_success()) {
        Some(grade) => writeln!(out, "ED={}/{}/{}", grade.rating(), grade.pearl(), grade.diamond()),
        None => writeln!(out, "{status}"),
    }
}

/// The position that was rated: 81 characters, 729 if it has pencil marks, or a variant's line.
fn write_puzzle(position: &Position, out: &mut Output<'_>) {
    if !position.is_classic() {
        write!(out, "{position}");
    } else if position.has_marks() {
        out.push(OutputFormat::MarksLine.write(position));
    } else {
        out.push(position.digits().to_ascii());
    }
}

/// The number of puzzles by status, and a histogram of their levels.
fn summary(report: &Report) -> String {
    const LONGEST_BAR: u64 = 40;
    let statuses = report.statuses().map(|(status, count)| match status {
        Status::Ok => format!("{count} left out"),
        _ => format!("{count} {status}"),
    });
    let statuses = statuses.collect::<Vec<_>>().join(", ");
    let mut text = format!("\n{} puzzles: {statuses}\n", report.total());
    let count = |level: Level| -> u64 {
        let level_of = |tenths| u16::try_from(tenths).map(|it| Rating::from_tenths(it).level());
        let bins = report.histogram.iter().filter(|&(&tenths, _)| level_of(tenths) == Ok(level));
        bins.map(|(_, count)| count).sum()
    };
    let most = Level::ALL.iter().map(|&level| count(level)).max().unwrap_or(0);
    for &level in Level::ALL.iter().filter(|_| most > 0) {
        let bar = "#".repeat((count(level) * LONGEST_BAR).div_ceil(most) as usize);
        let width = most.to_string().len();
        text += format!("  {level:8} {:width$} {bar}", count(level)).trim_end();
        text += "\n";
    }
    text
}
