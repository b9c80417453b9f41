//! The items that this run has to do: those of its shard that no earlier run has done.

use std::collections::VecDeque;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use flate2::Crc;
use whydoku::Solver;
use whydoku::format::ReadError;

use super::job::{Item, ItemResult, Output, Work};
use crate::exit::complain_in_language;
use crate::input::{Extent, Source};

/// Consecutive items of any type, with the function that does them.
pub(super) trait Chunk: Send + Sync {
    fn len(&self) -> usize;
    fn item(&self, at: usize) -> &dyn Item;
    fn retain(&mut self, keep: &mut dyn FnMut(&dyn Item) -> bool);
    fn work(&self, at: usize, solver: &mut Solver, out: &mut Output<'_>) -> ItemResult;
}

impl<T: Item> Chunk for (Vec<T>, Work<'_, T>) {
    fn len(&self) -> usize {
        self.0.len()
    }

    fn item(&self, at: usize) -> &dyn Item {
        &self.0[at]
    }

    fn retain(&mut self, keep: &mut dyn FnMut(&dyn Item) -> bool) {
        self.0.retain(|item| keep(item));
    }

    fn work(&self, at: usize, solver: &mut Solver, out: &mut Output<'_>) -> ItemResult {
        self.1(solver, &self.0[at], out)
    }
}

/// The checksum of an item and its index. By the sum of these a resumed run knows its input.
pub(super) fn digest(item: &dyn Item) -> u64 {
    let mut crc = Crc::new();
    crc.update(&item.index().to_le_bytes());
    item.add_to(&mut crc);
    // An odd factor loses no bits, and keeps two items that swap places from cancelling out.
    u64::from(crc.sum()).wrapping_mul(item.index() << 1 | 1)
}

/// The numbers of items, for another thread to show.
#[derive(Default)]
pub(super) struct Counts {
    /// Those read so far.
    pub(super) read: AtomicU64,
    /// The likely number of all, or 0 if there is no telling.
    pub(super) expected: AtomicU64,
}

/// Gives the items of a source in chunks, and reports the inputs that cannot be read.
pub(super) struct Feed<'a> {
    chunks: Box<dyn Iterator<Item = Result<Box<dyn Chunk + 'a>, ReadError>> + Send + 'a>,
    extent: Extent,
    shard: Option<Shard>,
    /// What is read and not yet given. No chunk here is empty.
    ready: VecDeque<Box<dyn Chunk + 'a>>,
    counts: Arc<Counts>,
    had_trouble: bool,
}

impl<'a> Feed<'a> {
    pub(super) fn new<T: Item>(source: Source<T>, work: Work<'a, T>, shard: Option<Shard>) -> Self {
        let chunk = move |items| Box::new((items, work)) as Box<dyn Chunk + 'a>;
        let chunks = Box::new(source.groups.map(move |group| group.map(chunk)).fuse());
        let (ready, counts) = Default::default();
        Self { chunks, extent: source.extent, shard, ready, counts, had_trouble: false }
    }

    pub(super) fn counts(&self) -> Arc<Counts> {
        Arc::clone(&self.counts)
    }

    pub(super) fn had_trouble(&self) -> bool {
        self.had_trouble
    }

    pub(super) fn is_piped(&self) -> bool {
        self.extent.size.is_none()
    }

    /// Waits until this many items are ready. False if there are fewer in all.
    pub(super) fn has(&mut self, count: usize) -> bool {
        while self.ready.iter().map(|chunk| chunk.len()).sum::<usize>() < count {
            match self.chunks.next() {
                None => return false,
                Some(Ok(chunk)) => self.add(chunk),
                Some(Err(error)) => {
                    complain_in_language(&error.message());
                    self.had_trouble = true;
                }
            }
        }
        true
    }

    fn add(&mut self, mut chunk: Box<dyn Chunk + 'a>) {
        if let Some(shard) = self.shard {
            chunk.retain(&mut |item| shard.has(item.index()));
        }
        let read = self.counts.read.fetch_add(chunk.len() as u64, Relaxed) + chunk.len() as u64;
        if let Some(size) = self.extent.size {
            let share = self.extent.taken.load(Relaxed).max(1) as f64 / size.max(1) as f64;
            self.counts.expected.store((read as f64 / share).round() as u64, Relaxed);
        }
        self.ready.extend((chunk.len() > 0).then_some(chunk));
    }

    /// Drops the items up to this index, and gives the sum of their [digests](digest).
    pub(super) fn skip_through(&mut self, last_index: u64) -> u64 {
        let mut sum = 0u64;
        while let Some(mut chunk) = self.next() {
            chunk.retain(&mut |item| {
                let is_done = item.index() <= last_index;
                sum = sum.wrapping_add(if is_done { digest(item) } else { 0 });
                !is_done
            });
            if chunk.len() > 0 {
                self.ready.push_front(chunk);
                break;
            }
        }
        sum
    }
}

impl<'a> Iterator for Feed<'a> {
    type Item = Box<dyn Chunk + 'a>;

    fn next(&mut self) -> Option<Self::Item> {
        self.has(1).then(|| self.ready.pop_front())?
    }
}

/// One of several equal shares of a batch, dealt out like cards.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shard {
    number: u64,
    count: u64,
}

impl Shard {
    /// Whether the item at this index, from 1, belongs to the share.
    fn has(self, index: u64) -> bool {
        index % self.count == self.number % self.count
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (number, count) = text.split_once('/')?;
            let shard = Self { number: number.parse().ok()?, count: count.parse().ok()? };
            (1..=shard.count).contains(&shard.number).then_some(shard)
        };
        parse().ok_or("expected I/N with I from 1 to N, such as 3/8")
    }
}
