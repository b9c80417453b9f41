//! The one way to run a batch. A command says what to write for one item, and the driver does the
//! threads, the order, the shards, the progress bar, resuming and signals.
//!
//! ```text
//! Source ──► feed ──► pool ──► sink ──► standard output, or a file and its note
//!          chunks   threads   in order
//! ```
//!
//! Only [`BatchArgs::run`] knows the type of the items. It pairs each group of them with the
//! command's function as a [`Chunk`], so that all the rest is compiled once.

mod feed;
mod file;
mod job;
mod meter;
mod pool;
mod sink;

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{mem, thread};

use anyhow::{Context, ensure};
use whydoku::Solver;
use whydoku::record::Status;

use feed::{Chunk, Feed, Shard};
use file::Note;
use job::Work;
pub(super) use job::{Item, ItemResult, Job, Output, Report, lock};
use meter::Meter;
use pool::Pool;
use sink::{Destination, Sink};

use crate::arguments::fresh_seed;
use crate::diagnosis::OnlyPuzzle;
use crate::exit::{self, OrExit};
use crate::input::Source;
use crate::output::OutputArg;
use crate::photos;
use crate::signals::SignalGuard;

/// More threads than any machine has cores would only use up its memory.
const MOST_THREADS: usize = 1024;

/// How long to wait for a pipe to show whether its first item is also its last.
const PATIENCE: Duration = Duration::from_millis(100);

/// How often finished records are written, however slow the item that follows them.
const TICK: Duration = Duration::from_millis(50);

/// How many ticks pass between saves of the note that `--resume` reads.
const TICKS_TO_A_NOTE: u32 = 20;

/// How to run a batch.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct BatchArgs {
    #[command(flatten)]
    pub(super) output: OutputArg,

    /// The number of threads; the output does not depend on it [default: all cores]
    #[arg(short, long, value_name = "N", help_heading = BATCHES)]
    jobs: Option<NonZeroUsize>,

    /// Continue the file of -o from where an interrupted run left it
    #[arg(long, requires = "output", help_heading = BATCHES)]
    resume: bool,

    /// Do only the I-th of every N puzzles, to share a file among N machines
    #[arg(long, value_name = "I/N", help_heading = BATCHES)]
    shard: Option<Shard>,

    /// Show no progress bar and no summary
    #[arg(short, long, help_heading = BATCHES)]
    pub(super) quiet: bool,
}

const BATCHES: &str = "Batches";

/// The same work, which first shows what was read from a picture.
fn showing_photos<T: Item>(
    work: Work<'_, T>,
    job: &Job,
) -> impl Fn(&mut Solver, &T, &mut Output<'_>) -> ItemResult + Sync {
    let style = job.diagnosis.unwrap_or_default();
    move |solver, item, out| {
        if let Some(entry) = item.as_photo() {
            photos::show(entry, style, out);
        }
        work(solver, item, out)
    }
}

impl BatchArgs {
    /// Has `work` write the records of every item of `source`, and puts them out in order.
    ///
    /// An input that cannot be read is reported, and the others go on. If the output cannot be
    /// written the process ends there and then, since a search may be minutes from its end.
    pub(super) fn run<T: Item>(
        &self,
        source: Source<T>,
        job: &Job,
        work: Work<'_, T>,
    ) -> anyhow::Result<Report> {
        let only_puzzle = source.only_puzzle.clone();
        let work = showing_photos(work, job);
        let report = self.write_records(Feed::new(source, &work, self.shard), job)?;
        self.diagnose(&only_puzzle, job, report)
    }

    /// The same for a page, whose parts `work` keeps for the caller to write whole. More than
    /// `most` items are refused before any work is done.
    pub(super) fn gather<T: Item>(
        &self,
        source: Source<T>,
        job: &Job,
        most: usize,
        work: Work<'_, T>,
    ) -> anyhow::Result<Report> {
        ensure!(!self.resume, "a page is written whole, so --resume cannot continue one");
        let only_puzzle = source.only_puzzle.clone();
        let work = showing_photos(work, job);
        let mut feed = Feed::new(source, &work, self.shard);
        ensure!(
            !feed.has(most + 1),
            "a page holds at most {most} puzzles; make several with --shard, or use another format"
        );
        let report = self.drive(feed, job, Destination::nowhere())?;
        self.diagnose(&only_puzzle, job, report)
    }

    fn diagnose(&self, puzzle: &OnlyPuzzle, job: &Job, report: Report) -> anyhow::Result<Report> {
        let is_unsolvable = |(status, _)| {
            status == Status::NoSolution || (status == Status::Multiple && !job.takes_drafts)
        };
        if let Some(mut style) = job.diagnosis.filter(|_| report.statuses().any(is_unsolvable)) {
            style.continues_output &= self.output.file().is_none();
            if style.continues_output || !self.quiet {
                puzzle.diagnose(style)?;
            }
        }
        Ok(report)
    }

    /// Whether the run is neither resumed nor a shard.
    pub(super) fn is_whole(&self) -> bool {
        !self.resume && self.shard.is_none()
    }

    /// The seed that was `given`, or that of the run which this one resumes, or else a fresh one.
    pub(super) fn seed(&self, given: Option<u64>) -> anyhow::Result<u64> {
        let resumed = self.output.file().filter(|_| self.resume);
        if let Some(seed) = given.or_else(|| Note::load(resumed?)?.seed) {
            return Ok(seed);
        }
        if let Some(path) = resumed.filter(|path| path.metadata().is_ok_and(|it| it.len() > 0)) {
            anyhow::bail!("cannot resume {}: no note tells its seed; add --seed", path.display());
        }
        fresh_seed()
    }

    /// The file that holds the records which this run will go on from, if there are any.
    pub(super) fn records_so_far(&self) -> Option<PathBuf> {
        Note::fitting(self.output.file().filter(|_| self.resume)?).and_then(|(_, file)| file)
    }

    fn write_records(&self, mut feed: Feed<'_>, job: &Job) -> anyhow::Result<Report> {
        if !feed.has(1) && feed.had_trouble() {
            return Ok(Report::default().with_trouble(true));
        }
        let destination = Destination::open(self.output.file(), self.resume, job.seed, &mut feed)?;
        self.drive(feed, job, destination)
    }

    fn drive(&self, mut feed: Feed<'_>, job: &Job, to: Destination) -> anyhow::Result<Report> {
        let has_meter = !self.quiet && io::stderr().is_terminal();
        let meter = has_meter.then(|| Meter::new(feed.counts(), !to.is_terminal()));
        let is_file = to.is_file();
        let sink = Arc::new(Mutex::new(Sink::new(job, to, meter)));
        let threads = self.jobs.or_else(|| thread::available_parallelism().ok());
        let threads = threads.map_or(1, NonZeroUsize::get).min(MOST_THREADS);
        let pool = Pool::new(job, &sink, is_file);

        let first = feed.next();
        let may_be_alone = first.as_ref().is_some_and(|chunk| chunk.len() == 1);
        let patience = if feed.is_piped() { PATIENCE } else { Duration::MAX };
        thread::scope(|scope| {
            if threads == 1 && !may_be_alone {
                let _watch = watch(scope, &pool, &sink)?;
                pool.run_here(&mut first.into_iter().chain(&mut feed), false);
                return Ok(());
            }
            let rest = read_ahead(scope, &mut feed)?;
            let second = may_be_alone.then(|| rest.recv_timeout(patience));
            let is_alone = matches!(second, Some(Err(RecvTimeoutError::Disconnected)));
            // What a stream was sent of a single item cannot be taken back, so a signal would
            // leave nothing to do.
            let needs_watch = !is_alone || is_file || has_meter;
            let _watch = needs_watch.then(|| watch(scope, &pool, &sink)).transpose()?;
            let mut chunks = first.into_iter().chain(second.and_then(Result::ok)).chain(rest);
            if threads == 1 || is_alone {
                pool.run_here(&mut chunks, is_alone);
            } else {
                pool.run_in_parallel(&mut chunks, threads);
            }
            io::Result::Ok(())
        })
        .context("cannot start a thread")?;
        lock(&sink).finish(job.footer, feed.had_trouble())
    }
}

/// Reads on a thread of its own, so that the work does not wait for it.
fn read_ahead<'scope, 'a: 'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    feed: &'scope mut Feed<'a>,
) -> io::Result<mpsc::Receiver<Box<dyn Chunk + 'a>>> {
    let (send, chunks) = mpsc::sync_channel(1);
    thread::Builder::new().spawn_scoped(scope, move || {
        let _ = feed.try_for_each(|chunk| send.send(chunk));
    })?;
    Ok(chunks)
}

/// Sees to what goes on beside the work, until the result is dropped: writing finished records
/// while a slow item is in hand, the note, the progress bar, and signals.
fn watch<'scope>(
    scope: &'scope thread::Scope<'scope, '_>,
    pool: &'scope Pool<'_>,
    sink: &'scope Arc<Mutex<Sink>>,
) -> io::Result<(SignalGuard, mpsc::Sender<()>)> {
    let (hang_up, hung_up) = mpsc::channel();
    thread::Builder::new().spawn_scoped(scope, move || {
        let is_time = |_: &u32| hung_up.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout);
        for tick in (1..).take_while(is_time) {
            pool.deliver();
            let mut sink = lock(sink);
            // Early notes let even a run that is always cut short get further each time.
            let is_early = tick < TICKS_TO_A_NOTE && tick.is_power_of_two();
            if is_early || tick.is_multiple_of(TICKS_TO_A_NOTE) {
                sink.note_progress().or_exit();
            }
            sink.show_progress();
        }
    })?;
    let sink = Arc::clone(sink);
    let signals = SignalGuard::new(move || {
        let mut sink = lock(&sink);
        if let Err(error) = sink.interrupt() {
            exit::report(&error);
        }
        // The lock is held to the end, so that no other thread begins another write.
        mem::forget(sink);
    })?;
    Ok((signals, hang_up))
}
