//! What a command gives the driver, and what it gets back.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{fmt, io};

use flate2::Crc;
use serde::{Deserialize, Serialize};
use whydoku::format::{Entry, JsonRecord};
use whydoku::record::Status;
use whydoku::{Settings, Solver};

use crate::diagnosis::DiagnosisStyle;
use crate::exit::TROUBLE;
use crate::output::Format;

/// What all the items of a batch have in common.
#[derive(Default)]
pub(crate) struct Job {
    /// Each thread has a solver with these.
    pub(crate) settings: Settings,
    /// What comes before the first record, such as the header of CSV.
    pub(crate) header: String,
    /// What comes between the outputs of two items, such as a blank line.
    pub(crate) separator: &'static str,
    /// What comes after the last record.
    pub(crate) footer: &'static str,
    /// The seed of a random job, which a resumed run must use too.
    pub(crate) seed: Option<u64>,
    /// How to tell the diagnosis of a lone puzzle that has no solution or several, if at all.
    pub(crate) diagnosis: Option<DiagnosisStyle>,
    /// Whether it is for drafts, in which several solutions are no fault.
    pub(crate) takes_drafts: bool,
}

impl Job {
    /// The same job, which diagnoses a lone puzzle after its output in this `format`.
    pub(crate) fn diagnosing(self, format: Format, style: impl Into<DiagnosisStyle>) -> Self {
        let style = DiagnosisStyle { continues_output: format.is_prose(), ..style.into() };
        Self { diagnosis: Some(style), ..self }
    }
}

/// Writes the records of one item: none, one or several.
pub(crate) type Work<'a, T> = &'a (dyn Fn(&mut Solver, &T, &mut Output<'_>) -> ItemResult + Sync);

/// What a batch is made of: a puzzle, a record to verify, or the number of a puzzle to make.
pub(crate) trait Item: Send + Sync + 'static {
    /// Its number in the batch, from 1.
    fn index(&self) -> u64;

    /// Adds to a checksum all of it that could show in its records.
    fn add_to(&self, crc: &mut Crc);

    /// The entry that it is, if that was read from a picture.
    fn as_photo(&self) -> Option<&Entry> {
        None
    }
}

impl Item for Entry {
    fn index(&self) -> u64 {
        self.index
    }

    fn add_to(&self, crc: &mut Crc) {
        match &self.position {
            Ok(position) if position.is_untouched() && position.is_classic() => {
                crc.update(&position.givens().to_ascii())
            }
            other => crc.update(format!("{other:?}").as_bytes()),
        }
        let prose = self.position.iter().filter_map(|position| position.rules().prose());
        prose.for_each(|prose| crc.update(prose.as_bytes()));
        crc.update(self.comment().unwrap_or_default().as_bytes());
    }

    fn as_photo(&self) -> Option<&Entry> {
        self.photo().map(|_| self)
    }
}

impl Item for JsonRecord {
    fn index(&self) -> u64 {
        self.index
    }

    fn add_to(&self, crc: &mut Crc) {
        crc.update(self.place.to_string().as_bytes());
        crc.update(self.text.as_deref().unwrap_or_default().as_bytes());
    }
}

impl Item for u64 {
    fn index(&self) -> u64 {
        *self
    }

    fn add_to(&self, _: &mut Crc) {}
}

/// An item's output is passed on in parts of about this many bytes, rather than held whole.
const LARGE: usize = 4 << 20;

/// The output of one item. It is memory, so writing cannot fail: `write!` gives no `Result`.
pub(crate) struct Output<'a> {
    pub(super) bytes: &'a mut Vec<u8>,
    /// Writes the beginning of the output for good, once that of all earlier items is written.
    pub(super) send: &'a dyn Fn(&[u8]),
    pub(super) has_sent: bool,
    /// Whether the run has no other item.
    pub(crate) is_only_item: bool,
    pub(super) is_file: bool,
}

impl Output<'_> {
    #[inline]
    pub(crate) fn push(&mut self, text: impl AsRef<[u8]>) {
        self.bytes().extend_from_slice(text.as_ref());
    }

    /// What `write!` and `writeln!` call.
    pub(crate) fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        // A vector takes whatever it is given.
        let _ = io::Write::write_fmt(self.bytes(), text);
    }

    /// The buffer, to append to. What was written before may have left it.
    #[inline]
    pub(crate) fn bytes(&mut self) -> &mut Vec<u8> {
        if self.bytes.len() >= LARGE && self.bytes.ends_with(b"\n") {
            self.send();
        }
        self.bytes
    }

    /// Shows what is written so far, if this item is the only one and goes to no file.
    /// Otherwise it does nothing, so that records stay whole.
    pub(crate) fn stream(&mut self) {
        if self.is_only_item && !self.is_file {
            self.send();
        }
    }

    /// Waits until the output of all earlier items is written for good.
    pub(crate) fn wait_for_turn(&self) {
        (self.send)(&[]);
    }

    #[cold]
    fn send(&mut self) {
        (self.send)(self.bytes);
        self.bytes.clear();
        self.has_sent = true;
    }
}

/// How one item went. `status.into()` makes one that counts in no histogram.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ItemResult {
    pub(crate) status: Status,
    /// Where it counts in [`Report::histogram`]: a rating in tenths, say.
    pub(crate) bin: Option<u32>,
}

impl From<Status> for ItemResult {
    #[inline]
    fn from(status: Status) -> Self {
        Self { status, bin: None }
    }
}

/// How a batch went, the part before a `--resume` included.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Report {
    statuses: [u64; Status::ALL.len()],
    /// The number of items in each [`ItemResult::bin`].
    pub(crate) histogram: BTreeMap<u32, u64>,
    /// Whether some input could not be read.
    #[serde(skip)]
    had_trouble: bool,
}

impl Report {
    #[inline]
    pub(super) fn add(&mut self, outcome: ItemResult) {
        self.statuses[outcome.status as usize] += 1;
        if let Some(bin) = outcome.bin {
            *self.histogram.entry(bin).or_default() += 1;
        }
    }

    pub(super) fn with_trouble(self, had_trouble: bool) -> Self {
        Self { had_trouble, ..self }
    }

    /// The number of items.
    pub(crate) fn total(&self) -> u64 {
        self.statuses.iter().sum()
    }

    /// The statuses that occurred, each with its number of items.
    pub(crate) fn statuses(&self) -> impl Iterator<Item = (Status, u64)> {
        Status::ALL.iter().copied().zip(self.statuses).filter(|&(_, count)| count > 0)
    }

    /// 0 if every item succeeded, 1 if some did not, and 2 if an input could not be read.
    pub(crate) fn exit_code(&self) -> ExitCode {
        if self.had_trouble {
            return TROUBLE.into();
        }
        if self.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }

    pub(super) fn is_success(&self) -> bool {
        !self.had_trouble && self.statuses().all(|(status, _)| status.is_success())
    }
}

/// Locks a mutex whether or not its last holder panicked, since that panic ends the run anyway.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
