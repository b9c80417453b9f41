//! The `transform` command.

mod moves;

use std::process::ExitCode;

use whydoku::format::{Entry, safe};
use whydoku::generate::{
    Distinct, ImpossibleMove, Morph, Symmetry, canonical_morph, minimize_with,
};
use whydoku::record::{self, Head, Record, Status, TransformBody};
use whydoku::request::{Reading, refuse_variant};
use whydoku::text::Wording;
use whydoku::{Position, Settings, Unsolvable};

use super::driver::{BatchArgs, Job, Output};
use super::input::InputArgs;
use super::layout::{self, Table};
use super::output::{Format, FormatArg, offering};
use moves::Moves;

/// Turn puzzles into equivalent ones, or into their least or leanest form
///
/// First --dedupe drops repeats, then the moves are made, then --minimize, and last --shuffle or
/// --canonical. The player's digits and pencil marks move with the clues, and so do a variant's
/// rules. A move that would break one is refused.
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  whydoku transform --rotate 90 --swap-digits 1,9 puzzle.sdk
  whydoku transform --shuffle --count 20 --seed 7 puzzle.sdk
  whydoku transform --dedupe collection.txt -o distinct.txt")]
#[command(mut_arg("format", offering(Format::RECORDS)))]
pub(super) struct Args {
    #[command(flatten)]
    input: InputArgs,

    /// Drop each puzzle that is equivalent to an earlier one
    #[arg(long)]
    dedupe: bool,

    /// Remove every clue that the one solution does not need, in an order that --seed picks
    #[arg(long)]
    minimize: bool,

    /// Keep this shape of the clues in minimizing, after adding any that it lacks
    #[arg(long, requires = "minimize", value_parser = Symmetry::parser())]
    symmetry: Option<Symmetry>,

    /// Give the least form of the clues, which all equivalent puzzles share
    #[arg(long, visible_alias = "minlex")]
    canonical: bool,

    /// Give a random equivalent puzzle
    #[arg(long, conflicts_with = "canonical")]
    shuffle: bool,

    /// The number of shuffles of each puzzle
    #[arg(long, value_name = "N", default_value_t = 1, requires = "shuffle")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=MOST_SHUFFLES))]
    count: u32,

    /// Pick the shuffles, and the order of minimizing [default: 0, but a fresh seed to shuffle]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    reading: Reading,

    #[command(flatten)]
    format: FormatArg,

    #[command(flatten)]
    moves: Moves,

    #[command(flatten)]
    batch: BatchArgs,
}

/// Of one puzzle, whose shuffles are the work of one thread.
const MOST_SHUFFLES: i64 = 1_000_000;

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let format = args.format.choose(Format::RECORDS, &args.batch.output)?;
    let seed = args.shuffle.then(|| args.batch.seed(args.seed)).transpose()?;
    let table = Table::of_records(&["position,seed"]);
    let job = Job { separator: "", seed, ..layout::job(Settings::default(), format, &table) };
    // Even its text is a file of puzzles.
    let job = job.diagnosing(Format::Line, Wording::default());
    let mut entries = args.input.open(&args.reading)?;
    if args.dedupe {
        let mut seen = Distinct::default();
        let mut is_new = move |it: &Entry| it.position.iter().all(|position| seen.insert(position));
        entries = entries.map(move |entries| entries.retain(&mut is_new));
    }
    let (moves, rearranges) = (args.moves.0, args.shuffle || args.canonical);
    let entries = entries.map(move |entries| {
        for entry in entries {
            if rearranges {
                refuse_variant(entry, "--shuffle and --canonical keep the rules only of");
            }
            if let Ok(Err(why)) = entry.position.as_ref().map(|it| check(&moves, it)) {
                entry.refuse(why);
            }
        }
    });

    let report = args.batch.run(entries, &job, &|_, entry, out| {
        let mut write = |record| write(format, &table, entry, &record, out);
        match (
            Head::attempt(entry, Wording::default(), |position| args.reshape(position, seed)),
            seed,
        ) {
            (Ok((_, position)), None) => write(record::transform(entry, position, None)),
            (Ok((_, position)), Some(seed)) => {
                for morph in Morph::shuffles(seed, entry.index).take(args.count as usize) {
                    write(record::transform(entry, morph.position(&position), Some(seed)));
                }
            }
            (Err(head), _) => {
                let status = head.status;
                write(head.into());
                return status.into();
            }
        }
        Status::Ok.into()
    })?;
    Ok(report.exit_code())
}

/// Whether the moves keep the position's rules. They always keep classic ones.
fn check(moves: &Morph, position: &Position) -> Result<(), ImpossibleMove> {
    if position.is_classic() { Ok(()) } else { moves.try_position(position).map(drop) }
}

impl Args {
    /// Does everything but shuffle.
    fn reshape(&self, position: &Position, seed: Option<u64>) -> Result<Position, Unsolvable> {
        let mut position = self.moves.0.position(position);
        if self.minimize {
            let seed = seed.or(self.seed).unwrap_or_default();
            position = minimize_with(&position, seed, self.symmetry.unwrap_or_default())?;
        }
        if self.canonical {
            position = canonical_morph(position.givens()).position(&position);
        }
        Ok(position)
    }
}

fn write(
    format: Format,
    table: &Table,
    entry: &Entry,
    record: &Record<TransformBody>,
    out: &mut Output<'_>,
) {
    let Record { head, body } = record;
    match (format, body.as_ref().zip(head.puzzle_with_rules())) {
        (Format::Json | Format::Csv, _) => table.write_as(format, record, out),
        (_, None) => layout::write_no_puzzle(head, format, Wording::default(), out),
        (Format::Line, Some((body, puzzle))) => {
            let marked = body.position.as_ref().filter(|position| position.has_marks());
            writeln!(out, "{}", marked.map_or(puzzle, Position::as_set));
        }
        (_, Some((body, puzzle))) => {
            out.push(body.position.as_ref().unwrap_or(&puzzle).to_string());
            if let Some(names) = entry.comment() {
                write!(out, " {}", safe::for_terminal(&names));
            }
            out.push("\n");
        }
    }
}
