//! The end of the line: records in order, which leave the process only whole.

use std::io::{self, IsTerminal, Write};
use std::mem;
use std::path::Path;

use anyhow::{Context, ensure};

use super::feed::Feed;
use super::file::{OutputFile, Progress};
use super::job::{ItemResult, Job, Report};
use super::meter::Meter;
use crate::files::{self, cannot_write};

/// Records are written once there are this many bytes of them, if nothing else asks sooner.
const BUFFER_SIZE: usize = 64 << 10;

/// What came of one item.
#[derive(Clone, Copy)]
pub(super) struct Done<Bytes> {
    /// Its records behind the job's separator, or nothing.
    pub(super) bytes: Bytes,
    pub(super) result: ItemResult,
    pub(super) index: u64,
    pub(super) digest: u64,
}

impl<Bytes> Done<Bytes> {
    /// The same, with its bytes held in another way.
    pub(super) fn with<Other>(&self, bytes: Other) -> Done<Other> {
        Done { bytes, result: self.result, index: self.index, digest: self.digest }
    }
}

/// Where the records of a batch go.
pub(super) enum Destination {
    /// Standard output, a device or a named pipe.
    Stream {
        stream: Box<dyn Write + Send>,
        name: String,
        is_terminal: bool,
    },
    File(Box<OutputFile>),
}

impl Destination {
    /// Makes sure that the file at `path`, or else standard output, may be written. If the run
    /// `resumes`, the `feed` is moved past what is done.
    pub(super) fn open(
        path: Option<&Path>,
        resumes: bool,
        seed: Option<u64>,
        feed: &mut Feed<'_>,
    ) -> anyhow::Result<Self> {
        // Records are no picture.
        files::ensure_may_write(path, b"")?;
        let Some(path) = path else {
            let (stream, name) = (Box::new(files::standard_output()), "standard output".into());
            return Ok(Self::Stream { stream, name, is_terminal: io::stdout().is_terminal() });
        };
        files::survive_size_limit()?;
        if let Some(target) = files::ordinary_file(path).with_context(|| cannot_write(path))? {
            return Ok(Self::File(OutputFile::open(path, target, resumes, seed, feed)?.into()));
        }
        ensure!(!resumes, "cannot resume {}: it is not a file", path.display());
        let stream = files::open_stream(path).with_context(|| cannot_write(path))?;
        let (name, is_terminal) = (path.display().to_string(), stream.is_terminal());
        Ok(Self::Stream { stream: Box::new(stream), name, is_terminal })
    }

    /// For a job that has no records.
    pub(super) fn nowhere() -> Self {
        Self::Stream { stream: Box::new(io::sink()), name: String::new(), is_terminal: false }
    }

    pub(super) fn is_file(&self) -> bool {
        matches!(self, Self::File(_))
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self, Self::Stream { is_terminal: true, .. })
    }

    /// Writes the bytes through to the system.
    fn write(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        match self {
            Self::File(file) => file.write(bytes),
            Self::Stream { stream, name, .. } => {
                let written = stream.write_all(bytes).and_then(|()| stream.flush());
                written.with_context(|| format!("cannot write {name}"))
            }
        }
    }
}

/// Gathers records, writes them, and keeps count.
pub(super) struct Sink {
    destination: Destination,
    meter: Option<Meter>,
    buffer: Vec<u8>,
    /// Of the records that are written or in the buffer.
    progress: Progress,
    /// The job's header, until the first record brings it out.
    header: Option<String>,
    /// The length of the job's separator, which the first record does without.
    separator: usize,
    /// How many bytes of an unfinished item are written.
    streamed: u64,
}

impl Sink {
    pub(super) fn new(job: &Job, destination: Destination, meter: Option<Meter>) -> Self {
        let (progress, has_records) = match &destination {
            Destination::File(file) => file.start(),
            Destination::Stream { .. } => (Progress::default(), false),
        };
        let (header, separator) = ((!has_records).then(|| job.header.clone()), job.separator.len());
        Self { destination, meter, buffer: Vec::new(), progress, header, separator, streamed: 0 }
    }

    /// Takes what came of the next item.
    #[inline]
    pub(super) fn take(&mut self, done: Done<&[u8]>) -> anyhow::Result<()> {
        self.push(done.bytes);
        self.progress.report.add(done.result);
        self.progress.last_index = done.index;
        self.progress.digest = self.progress.digest.wrapping_add(done.digest);
        self.streamed = 0;
        if self.buffer.len() < BUFFER_SIZE { Ok(()) } else { self.flush() }
    }

    /// Writes part of the output of the next item.
    pub(super) fn stream(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        if !bytes.is_empty() {
            // This is the last chance of a note until the item is done.
            self.note_progress()?;
        }
        self.push(bytes);
        self.streamed += bytes.len() as u64;
        self.flush()
    }

    /// Adds bytes that start with a separator or go on with an item.
    #[inline]
    fn push(&mut self, mut bytes: &[u8]) {
        if let Some(header) = self.header.take_if(|_| !bytes.is_empty()) {
            self.buffer.extend_from_slice(header.as_bytes());
            bytes = &bytes[self.separator..];
        }
        self.buffer.extend_from_slice(bytes);
    }

    pub(super) fn flush(&mut self) -> anyhow::Result<()> {
        if !self.buffer.is_empty() {
            if let Some(meter) = self.meter.as_mut().filter(|_| self.destination.is_terminal()) {
                meter.clear();
            }
            self.destination.write(&self.buffer)?;
            self.buffer.clear();
        }
        Ok(())
    }

    pub(super) fn show_progress(&mut self) {
        let count = self.progress.report.total();
        self.meter.iter_mut().for_each(|meter| meter.show(count, self.streamed));
    }

    /// Writes what there is, and notes how far that is if the output is a file.
    pub(super) fn note_progress(&mut self) -> anyhow::Result<()> {
        self.flush()?;
        if let (Destination::File(file), 0) = (&mut self.destination, self.streamed) {
            file.note(&self.progress);
        }
        Ok(())
    }

    /// Leaves the output with whole records, ready to be resumed.
    pub(super) fn interrupt(&mut self) -> anyhow::Result<()> {
        self.meter = None;
        self.note_progress()
    }

    /// Ends the output. A run that has failed without a single record leaves a file as it was.
    pub(super) fn finish(&mut self, footer: &str, had_trouble: bool) -> anyhow::Result<Report> {
        self.meter = None;
        self.flush()?;
        let progress = mem::take(&mut self.progress);
        let report = progress.report.clone().with_trouble(had_trouble);
        let has_failed = self.header.is_some() && !report.is_success();
        let tail = self.header.take().unwrap_or_default() + footer;
        match &mut self.destination {
            Destination::File(file) if has_failed => file.abandon(),
            Destination::File(file) => file.finish(progress, tail.as_bytes())?,
            stream => stream.write(tail.as_bytes())?,
        }
        Ok(report)
    }
}
