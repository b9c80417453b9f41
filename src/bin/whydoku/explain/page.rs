//! `explain --format html`: one page for all the puzzles, written when the last is explained.

use std::collections::BTreeMap;
use std::process::ExitCode;
use std::sync::Mutex;

use anyhow::ensure;
use whydoku::draw::{self, Chapter};
use whydoku::format::Entry;
use whydoku::record::Status;

use super::Explainer;
use crate::driver::{BatchArgs, Job, lock};
use crate::exit;
use crate::input::Source;

/// A page is held in memory, by us and then by the browser. The number of puzzles is known before
/// any work is done, but hard ones reach the size first.
const MOST_PUZZLES: usize = 1000;
const MOST_MEGABYTES: usize = 64;

pub(super) fn run(
    explainer: &Explainer<'_>,
    entries: Source<Entry>,
    job: &Job,
    batch: &BatchArgs,
) -> anyhow::Result<ExitCode> {
    let chapters = Mutex::new(Chapters::with_room(MOST_MEGABYTES << 20));
    let wording = explainer.printer.wording;
    let report = batch.gather(entries, job, MOST_PUZZLES, &|solver, entry, _| {
        if lock(&chapters).has_overflowed() {
            // There will be no page, so the refusal need not wait for this puzzle.
            return Status::Ok.into();
        }
        let (head, path) = explainer.explain(solver, entry);
        if !head.status.is_success() {
            exit::complain(head.summary(wording));
        }
        if let (Some(path), Ok(position)) = (&path, &entry.position) {
            let chapter = Chapter::graded(&head.title(wording), path, position, wording);
            lock(&chapters).add(entry.index, chapter);
        }
        head.status.into()
    })?;
    let chapters = lock(&chapters);
    ensure!(
        !chapters.has_overflowed(),
        "a page holds at most {MOST_MEGABYTES} MB of steps; make several with --shard, or use \
         another format"
    );
    if !chapters.by_index.is_empty() {
        batch.output.write(draw::walkthrough(chapters.by_index.values(), wording).as_bytes())?;
    }
    Ok(report.exit_code())
}

/// The chapters so far, by the index of their puzzles; or none, once they are too large.
struct Chapters {
    by_index: BTreeMap<u64, Chapter>,
    /// The bytes that are left.
    room: Option<usize>,
}

impl Chapters {
    fn with_room(bytes: usize) -> Self {
        Self { by_index: BTreeMap::new(), room: Some(bytes) }
    }

    fn add(&mut self, index: u64, chapter: Chapter) {
        self.room = self.room.and_then(|room| room.checked_sub(chapter.size()));
        self.by_index.insert(index, chapter);
        if self.has_overflowed() {
            self.by_index.clear();
        }
    }

    fn has_overflowed(&self) -> bool {
        self.room.is_none()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use whydoku::text::Wording;

    #[test]
    fn chapters_that_are_too_large_leave_no_part_of_a_page() {
        let position = ".".repeat(81).parse().unwrap();
        let chapter = || Chapter::new("Empty", &[], &position, Wording::default());
        let mut chapters = Chapters::with_room(2 * chapter().size());
        let counts = [1, 2, 3, 4].map(|index| {
            chapters.add(index, chapter());
            (chapters.by_index.len(), chapters.has_overflowed())
        });
        assert_eq!(counts, [(1, false), (2, false), (0, true), (0, true)]);
    }
}
