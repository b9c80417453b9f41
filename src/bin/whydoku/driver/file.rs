//! The file of a batch, and the note beside it by which a later run resumes.
//!
//! The note says how many bytes of the file are done, and holds checksums of those bytes and of the
//! items that they came from. `--resume` goes on from there if all of that still holds. It trusts
//! nothing else: without a note that fits, every record is worked out again.
//!
//! The file is untouched until there is something to write. If its content may still be wanted, the
//! records go to a draft beside it, which takes its place at the end. That is so when the input is
//! a pipe, which may come from this very file, and when `--resume` has to start again.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use flate2::{Crc, CrcReader};
use serde::{Deserialize, Serialize};
use whydoku::record::Status;

use super::feed::Feed;
use super::job::Report;
use crate::arguments::invocation;
use crate::exit::complain;
use crate::files::{self, cannot_write};

/// The items that are done.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Progress {
    pub(super) last_index: u64,
    /// The sum of their digests.
    pub(super) digest: u64,
    pub(super) report: Report,
}

/// How far a run had got when its records had this length and checksum.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Note {
    version: u32,
    settings: String,
    pub(super) seed: Option<u64>,
    /// Whether the records are in the draft.
    is_draft: bool,
    length: u64,
    crc: u32,
    progress: Progress,
}

impl Note {
    const VERSION: u32 = 2;

    /// The note beside the output at `path`.
    pub(super) fn load(path: &Path) -> Option<Self> {
        let note: Self = serde_json::from_slice(&fs::read(note_of(path)).ok()?).ok()?;
        (note.version == Self::VERSION).then_some(note)
    }

    /// The note, if its records are as it says, and the file that holds them, if it has any.
    pub(super) fn fitting(path: &Path) -> Option<(Self, Option<PathBuf>)> {
        let note = Self::load(path)?;
        if note.length == 0 {
            return Some((note, None));
        }
        let target = files::ordinary_file(path).ok()??;
        let holder = if note.is_draft { draft_of(&target) } else { target };
        let crc = checksum(&holder, note.length).ok()?;
        (crc.sum() == note.crc).then_some((note, Some(holder)))
    }

    /// Replaces the note in one step, so that a kill or a power cut leaves the old one or the new.
    fn save(&self, path: &Path) {
        let new = beside(path, ".whydoku-resume-new");
        let saved = File::create(&new).and_then(|mut file| {
            file.write_all(&serde_json::to_vec(self)?)?;
            file.sync_data()
        });
        // Without a note resuming is only slower, which is no reason to stop.
        if saved.and_then(|()| fs::rename(&new, note_of(path))).is_err() {
            let _ = fs::remove_file(new);
        }
    }
}

/// The checksum of the first `length` bytes of a file, which must have so many.
fn checksum(path: &Path, length: u64) -> io::Result<Crc> {
    let mut reader = CrcReader::new(File::open(path)?.take(length));
    if io::copy(&mut reader, &mut io::sink())? < length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    let mut crc = Crc::new();
    crc.combine(reader.crc());
    Ok(crc)
}

fn note_of(path: &Path) -> PathBuf {
    beside(path, ".whydoku-resume")
}

fn draft_of(target: &Path) -> PathBuf {
    beside(target, ".whydoku-draft")
}

fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// An ordinary file that records are written to.
pub(super) struct OutputFile {
    /// As the user named it.
    path: PathBuf,
    /// Where that leads, through any links.
    target: PathBuf,
    /// The file as it was found, locked, until it is written or replaced.
    old: Option<File>,
    /// The file or its draft, once writing has begun.
    file: Option<File>,
    length: u64,
    crc: Crc,
    /// As it was last saved, or as it starts.
    note: Note,
    keeps_note: bool,
    /// Whether the input is a pipe, which may come from this very file.
    may_be_input: bool,
}

impl OutputFile {
    /// Locks the file, or makes sure that it can be made. If the run `resumes` from a note, the
    /// `feed` is moved past the items that are done.
    pub(super) fn open(
        path: &Path,
        target: PathBuf,
        resumes: bool,
        seed: Option<u64>,
        feed: &mut Feed<'_>,
    ) -> anyhow::Result<Self> {
        let old = files::open_existing(path, &mut File::options());
        let old = old.with_context(|| cannot_write(path))?;
        let has_content = old.as_ref().is_some_and(|it| it.metadata().is_ok_and(|it| it.len() > 0));
        let is_draft = has_content && (resumes || feed.is_piped());
        if old.is_none() || is_draft {
            tempfile::tempfile_in(files::folder_of(&target)).with_context(|| cannot_write(path))?;
        }
        let settings = invocation().settings.clone();
        let note = Note { version: Note::VERSION, settings, seed, is_draft, ..Note::default() };
        let (path, crc) = (path.to_owned(), Crc::new());
        let mut file = Self {
            path,
            target,
            old,
            file: None,
            length: 0,
            crc,
            note,
            keeps_note: resumes,
            may_be_input: feed.is_piped(),
        };
        if resumes {
            file.pick_up(feed).with_context(|| format!("cannot resume {}", file.path.display()))?;
        }
        Ok(file)
    }

    fn pick_up(&mut self, feed: &mut Feed<'_>) -> anyhow::Result<()> {
        const ADVICE: &str = "leave out --resume to start it again";
        let Some((note, holder)) = Note::fitting(&self.path) else { return Ok(()) };
        let is_alike = (&note.settings, note.seed) == (&self.note.settings, self.note.seed);
        if !is_alike && holder.is_none() {
            return Ok(());
        }
        ensure!(is_alike, "it was begun by `{}`; {ADVICE}", note.settings);
        ensure!(
            feed.skip_through(note.progress.last_index) == note.progress.digest,
            "it was written from other input; {ADVICE}"
        );
        let Some(holder) = holder else {
            self.note.progress = note.progress;
            return Ok(());
        };
        let mut file = match self.old.take_if(|_| !note.is_draft) {
            Some(file) => file,
            None => files::open_locked(&holder, &mut File::options())?,
        };
        // What follows is the end of a file, or records that the run did not get to note.
        file.set_len(note.length)?;
        file.seek(SeekFrom::End(0))?;
        (self.length, self.crc) = (note.length, checksum(&holder, note.length)?);
        (self.file, self.note) = (Some(file), note);
        Ok(())
    }

    /// What an earlier run has done, and whether that left any records.
    pub(super) fn start(&self) -> (Progress, bool) {
        (self.note.progress.clone(), self.length > 0)
    }

    pub(super) fn write(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        self.append(bytes).with_context(|| cannot_write(&self.path))
    }

    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        let file = match self.file.take() {
            Some(file) => file,
            None => self.begin()?,
        };
        let file = self.file.insert(file);
        // A write that fails must not leave part of a record.
        file.write_all(bytes).inspect_err(|_| drop(file.set_len(self.length)))?;
        self.length += bytes.len() as u64;
        self.crc.update(bytes);
        Ok(())
    }

    /// The file or its draft, empty.
    fn begin(&mut self) -> io::Result<File> {
        if self.note.seed.is_some() {
            // Records of a seed that nobody knows could never be continued.
            self.note.save(&self.path);
        }
        let draft = draft_of(&self.target);
        let _ = fs::remove_file(&draft);
        if let Some(old) = self.old.as_ref().filter(|_| self.note.is_draft) {
            let file = files::open_locked(&draft, File::options().create_new(true))?;
            return files::copy_permissions(old, &file).map(|()| file);
        }
        let create = || files::open_locked(&self.path, File::options().create(true));
        let file = self.old.take().map_or_else(create, Ok)?;
        file.set_len(0).map(|()| file)
    }

    /// Notes that what is written comes of this `progress`, once it is safely on the disk.
    pub(super) fn note(&mut self, progress: &Progress) {
        if self.note.progress.last_index < progress.last_index
            && self.file.as_ref().is_none_or(|file| file.sync_data().is_ok())
        {
            (self.note.length, self.note.crc) = (self.length, self.crc.sum());
            self.note.progress = progress.clone();
            self.note.save(&self.path);
        }
    }

    /// Writes the `tail` that follows the last record, and puts the file in its place.
    pub(super) fn finish(&mut self, progress: Progress, tail: &[u8]) -> anyhow::Result<()> {
        // The note leaves out the tail, so that more input can still be added.
        (self.note.length, self.note.crc) = (self.length, self.crc.sum());
        let has_damage = progress.report.statuses().any(|(status, _)| status == Status::Invalid);
        self.append(tail)
            .and_then(|()| self.publish(self.may_be_input && has_damage))
            .with_context(|| cannot_write(&self.path))?;
        (self.note.progress, self.note.is_draft) = (progress, false);
        match self.keeps_note {
            true => self.note.save(&self.path),
            false => drop(fs::remove_file(note_of(&self.path))),
        }
        Ok(())
    }

    /// Puts the draft, if there is one, in place of the file. A copy of the old file `is_kept` where
    /// it may be the only one of a puzzle that was unreadable.
    fn publish(&mut self, is_kept: bool) -> io::Result<()> {
        self.file.as_ref().map_or(Ok(()), File::sync_data)?;
        if self.note.is_draft {
            // Windows renames no open file.
            (self.file, self.old) = (None, None);
            if is_kept {
                let copy = beside(&self.target, ".whydoku-old");
                fs::copy(&self.target, &copy)?;
                let (path, copy) = (self.path.display(), copy.display());
                complain(format_args!(
                    "some input was unreadable, so the old {path} is kept as {copy}"
                ));
            }
            fs::rename(draft_of(&self.target), &self.target)?;
        }
        Ok(())
    }

    /// Leaves no trace of a run that has written nothing.
    pub(super) fn abandon(&mut self) {
        if self.note.progress.last_index > 0 {
            let _ = fs::remove_file(note_of(&self.path));
        }
    }
}
