//! Doing the items, on one thread or on several, and handing their records to the sink in order.
//!
//! Threads claim the items of a chunk one at a time, so a slow item holds up no other work. Each
//! leaves its records in the item's slot. Whoever runs out of items then delivers the slots that
//! are filled, from the front, and so does the driver's watch at every tick.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use std::{process, thread};

use anyhow::Context;
use whydoku::Solver;

use super::feed::{Chunk, digest};
use super::job::{Job, Output, lock};
use super::sink::{Done, Sink};
use crate::exit::OrExit;

/// Work pauses while records of this many bytes wait for an earlier, slow item.
const MOST_HELD: usize = 32 << 20;

/// About what an item and its slot take, beside its records.
const ITEM_SIZE: usize = 512;

/// As much as the main thread usually has, so that a search may go as deep on any thread.
const STACK_SIZE: usize = 8 << 20;

type Chunks<'c, 'a> = &'c mut (dyn Iterator<Item = Box<dyn Chunk + 'a>> + Send);

pub(super) struct Pool<'a> {
    job: &'a Job,
    sink: &'a Mutex<Sink>,
    is_file: bool,
    waiting: Mutex<Waiting>,
    /// The memory that the filled slots take.
    held: AtomicUsize,
}

/// A slot for each item of a chunk.
type Slots = Arc<[Mutex<Option<Done<Vec<u8>>>>]>;

/// The slots of the chunks that are begun and not all delivered.
#[derive(Default)]
struct Waiting {
    chunks: VecDeque<Slots>,
    /// How many slots of the first are delivered.
    delivered: usize,
}

/// A chunk that the threads share.
struct Shared<'a> {
    chunk: Box<dyn Chunk + 'a>,
    slots: Slots,
    claimed: AtomicUsize,
}

impl<'a> Pool<'a> {
    pub(super) fn new(job: &'a Job, sink: &'a Mutex<Sink>, is_file: bool) -> Self {
        Self { job, sink, is_file, waiting: Mutex::default(), held: AtomicUsize::new(0) }
    }

    /// Does the items on this thread.
    pub(super) fn run_here(&self, chunks: Chunks<'_, '_>, is_only_item: bool) {
        let mut worker = Worker::new(self, is_only_item);
        for chunk in chunks {
            for at in 0..chunk.len() {
                let done = worker.work(&*chunk, at, &|| ());
                lock(self.sink).take(done).or_exit();
            }
            // The next items may be long in coming, and their sender may be waiting for these.
            lock(self.sink).flush().or_exit();
        }
    }

    pub(super) fn run_in_parallel(&self, chunks: Chunks<'_, '_>, threads: usize) {
        let supply = Mutex::new((chunks, None::<Arc<Shared<'_>>>));
        // The chunk with items to claim. While one thread waits for input, the idle ones wait for it.
        let open_chunk = || {
            let (chunks, latest) = &mut *lock(&supply);
            if latest.as_ref().is_none_or(|it| it.claimed.load(Relaxed) >= it.slots.len()) {
                *latest = chunks.next().map(|chunk| self.share(chunk));
            }
            latest.clone()
        };
        let work = || {
            let (_guard, mut worker) = (AbortOnPanic, Worker::new(self, false));
            while let Some(shared) = open_chunk() {
                self.claim_all(&shared, &mut worker);
                self.deliver();
            }
        };
        thread::scope(|scope| {
            for _ in 0..threads {
                let thread =
                    thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work);
                thread
                    .map(drop)
                    .with_context(|| format!("cannot start {threads} threads"))
                    .or_exit();
            }
        });
    }

    fn share<'c>(&self, chunk: Box<dyn Chunk + 'c>) -> Arc<Shared<'c>> {
        let slots: Slots = (0..chunk.len()).map(|_| Mutex::default()).collect();
        lock(&self.waiting).chunks.push_back(Arc::clone(&slots));
        Arc::new(Shared { chunk, slots, claimed: AtomicUsize::new(0) })
    }

    fn claim_all(&self, shared: &Shared<'_>, worker: &mut Worker<'_>) {
        while let at = shared.claimed.fetch_add(1, Relaxed)
            && let Some(slot) = shared.slots.get(at)
        {
            let is_next = || {
                let Waiting { chunks, delivered } = &*lock(&self.waiting);
                *delivered == at && chunks.front().is_some_and(|it| Arc::ptr_eq(it, &shared.slots))
            };
            let done = worker.work(&*shared.chunk, at, &|| self.wait_until(&is_next));
            let held = self.held.fetch_add(ITEM_SIZE + done.bytes.len(), Relaxed);
            *lock(slot) = Some(done.with(done.bytes.to_vec()));
            if held >= MOST_HELD {
                self.wait_until(&|| self.held.load(Relaxed) < MOST_HELD);
            }
        }
    }

    /// Writes the records that no unfinished item comes before.
    pub(super) fn deliver(&self) {
        let (waiting, sink) = (&mut *lock(&self.waiting), &mut *lock(self.sink));
        let mut freed = 0;
        while let Some(slots) = waiting.chunks.front() {
            let Some(done) = lock(&slots[waiting.delivered]).take() else { break };
            sink.take(done.with(&done.bytes)).or_exit();
            freed += ITEM_SIZE + done.bytes.len();
            waiting.delivered += 1;
            if waiting.delivered == slots.len() {
                waiting.chunks.pop_front();
                waiting.delivered = 0;
            }
        }
        self.held.fetch_sub(freed, Relaxed);
        sink.flush().or_exit();
    }

    /// Delivers until the `condition` holds. That is soon or else takes long, so the pauses grow.
    fn wait_until(&self, condition: &dyn Fn() -> bool) {
        let mut pause = Duration::from_micros(20);
        self.deliver();
        while !condition() {
            thread::sleep(pause);
            pause = (pause * 3 / 2).min(Duration::from_millis(10));
            self.deliver();
        }
    }
}

/// What a thread keeps from item to item.
struct Worker<'a> {
    pool: &'a Pool<'a>,
    solver: Solver,
    bytes: Vec<u8>,
    is_only_item: bool,
}

impl<'a> Worker<'a> {
    fn new(pool: &'a Pool<'a>, is_only_item: bool) -> Self {
        Self { pool, solver: pool.job.settings.solver(), bytes: Vec::new(), is_only_item }
    }

    /// Does one item. `wait_for_turn` returns once all earlier items are delivered.
    #[inline]
    fn work(&mut self, chunk: &dyn Chunk, at: usize, wait_for_turn: &dyn Fn()) -> Done<&[u8]> {
        let Self { pool: &Pool { job, sink, is_file, .. }, is_only_item, .. } = *self;
        let send = |bytes: &[u8]| {
            wait_for_turn();
            lock(sink).stream(bytes).or_exit();
        };
        let bytes = &mut self.bytes;
        bytes.clear();
        bytes.extend_from_slice(job.separator.as_bytes());
        let mut out = Output { bytes, send: &send, has_sent: false, is_only_item, is_file };
        let result = chunk.work(at, &mut self.solver, &mut out);
        // An item without output needs no separator.
        if !out.has_sent && bytes.len() == job.separator.len() {
            bytes.clear();
        }
        let item = chunk.item(at);
        // Only a file can be resumed.
        Done { bytes, result, index: item.index(), digest: if is_file { digest(item) } else { 0 } }
    }
}

/// Ends the process if its thread panics, as a release build does, lest the others wait for ever.
struct AbortOnPanic;

impl Drop for AbortOnPanic {
    fn drop(&mut self) {
        if thread::panicking() {
            process::abort();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Write};
    use std::sync::atomic::AtomicU64;
    use std::time::Instant;

    use whydoku::record::Status;

    use super::super::feed::Feed;
    use super::super::sink::Destination;
    use super::*;
    use crate::input::Source;

    /// Checks that the records of `size` bytes that it is given are numbered in order.
    struct InOrder {
        size: usize,
        count: Arc<AtomicU64>,
    }

    impl Write for InOrder {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            for record in bytes.chunks(self.size) {
                assert_eq!(record[..8], self.count.fetch_add(1, Relaxed).to_le_bytes());
            }
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    /// Gives each number below `count` a record of `size` bytes. `work` sees each number, how many
    /// records are written, and its output.
    fn run(
        threads: usize,
        count: u64,
        size: usize,
        work: impl Fn(u64, &AtomicU64, &Output<'_>) + Sync,
    ) {
        let (job, written) = (Job::default(), Arc::new(AtomicU64::new(0)));
        let stream = Box::new(InOrder { size, count: Arc::clone(&written) });
        let destination = Destination::Stream { stream, name: String::new(), is_terminal: false };
        let sink = Mutex::new(Sink::new(&job, destination, None));
        let work = |_: &mut Solver, index: &u64, out: &mut Output<'_>| {
            work(index - 1, &written, out);
            out.push([&(index - 1).to_le_bytes()[..], &vec![0; size - 8]].concat());
            Status::Ok.into()
        };
        let mut feed = Feed::new(Source::numbers(count), &work, None);
        Pool::new(&job, &sink, false).run_in_parallel(&mut feed, threads);
        assert_eq!(written.load(Relaxed), count);
    }

    fn wait_until(what: &str, condition: impl Fn() -> bool) {
        let patience = Instant::now() + Duration::from_secs(60);
        while !condition() {
            assert!(Instant::now() < patience, "never: {what}");
            thread::sleep(Duration::from_millis(1));
        }
    }

    #[test]
    fn order_is_kept() {
        for (threads, count) in [(1, 1000), (2, 0), (3, 1), (4, 100_000), (16, 5000)] {
            run(threads, count, 8, |_, _, _| ());
        }
    }

    #[test]
    fn a_slow_item_holds_up_neither_earlier_records_nor_later_work() {
        let worked = AtomicU64::new(0);
        run(2, 6000, 8, |number, written, _| {
            if number == 3000 {
                wait_until("all earlier records are out", || written.load(Relaxed) == 3000);
                wait_until("all other items are done", || worked.load(Relaxed) == 5999);
            }
            worked.fetch_add(1, Relaxed);
        });
    }

    #[test]
    fn records_behind_a_slow_item_are_bounded() {
        let (worked, bound) = (AtomicU64::new(0), (MOST_HELD >> 12) as u64);
        run(3, 4 * bound, 1 << 12, |number, written, _| {
            if number == 0 {
                wait_until("the others run ahead", || worked.load(Relaxed) > bound / 3);
                thread::sleep(Duration::from_millis(100));
            }
            worked.fetch_add(1, Relaxed);
            assert!(number - written.load(Relaxed) < 2 * bound);
        });
    }

    #[test]
    fn an_item_that_waits_for_its_turn_is_next() {
        run(4, 20_000, 8, |number, written, out| {
            if number % 500 < 3 {
                out.wait_for_turn();
                assert_eq!(written.load(Relaxed), number);
            }
        });
    }
}
