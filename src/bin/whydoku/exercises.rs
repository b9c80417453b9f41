//! The sheets of `generate --exercise`: first the tasks, and then their answers.

use std::collections::BTreeMap;
use std::mem;
use std::sync::Mutex;

use whydoku::draw::{self, BookLayout, TitledPath};
use whydoku::generate::Exercise;
use whydoku::text::{Printer, Wording};

use super::driver::{Output, lock};
use super::output::{Format, OutputArg};
use super::pictures::{CellSizeArg, PictureWriter};

/// The exercises whose answers are still to be written, by their numbers.
pub(super) struct Sheet {
    wording: Wording,
    waiting: Mutex<BTreeMap<u64, Exercise>>,
}

impl Sheet {
    pub(super) fn new(wording: Wording) -> Self {
        Self { wording, waiting: Mutex::default() }
    }

    pub(super) fn add(&self, number: u64, exercise: &Exercise) {
        lock(&self.waiting).insert(number, exercise.clone());
    }

    /// Adds an exercise, and writes its task as text.
    pub(super) fn write_task(&self, number: u64, exercise: &Exercise, out: &mut Output<'_>) {
        self.add(number, exercise);
        writeln!(out, "{}", self.wording.sentence(&exercise.task(number)));
        out.push(Printer::from(self.wording).marks(&exercise.position));
    }

    /// Writes as text the answers of the exercises up to the one of this `number`.
    pub(super) fn write_answers(&self, number: u64, out: &mut Output<'_>) {
        out.wait_for_turn();
        let mut waiting = lock(&self.waiting);
        let later = waiting.split_off(&number.saturating_add(1));
        let due = mem::replace(&mut *waiting, later);
        drop(waiting);
        let printer = Printer::from(self.wording);
        out.push(if due.is_empty() { String::new() } else { printer.answers_heading() });
        for (number, Exercise { position, answer, .. }) in due {
            out.push(printer.step(number as usize, &answer, &position));
        }
    }

    /// Writes all the tasks as pages, with each step drawn at the back.
    pub(super) fn write_pdf(&self, output: &OutputArg) -> anyhow::Result<()> {
        let titled = |(number, exercise): (u64, Exercise)| {
            let task = self.wording.sentence(&exercise.task(number));
            (number, TitledPath::new(task, exercise.position, vec![exercise.answer]))
        };
        let exercises: Vec<_> =
            mem::take(&mut *lock(&self.waiting)).into_iter().map(titled).collect();
        let layout = BookLayout::default();
        let writer = PictureWriter {
            format: Format::Pdf,
            cell_size: CellSizeArg::default(),
            output,
            fonts: &whydoku::draw::Fonts::with_system(),
        };
        writer.write_pages(draw::exercise_pages(&exercises, &layout, self.wording).into_iter())
    }
}
