//! Making each puzzle of a run, and writing it.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use serde::Serialize;
use whydoku::format::{InputFormat, ReadError};
use whydoku::generate::{Distinct, Exercise, GenerateError, Generated, Generator, Miss};
use whydoku::record::{self, GenerateBody, Options, Record, Status};
use whydoku::text::{Printer, Wording};
use whydoku::{Grid, Level, Rating};

use super::Args;
use crate::driver::{ItemResult, Job, Numbers, Output, Source, lock};
use crate::exit::OrExit;
use crate::input::{Entries, Input};
use crate::layout::{self, Text};
use crate::making::write_bare;
use crate::options::Format;

pub(super) const REFUSAL: &str = "cannot make such a puzzle";

pub(super) struct Generate {
    /// Each thread works with a copy.
    generator: Mutex<Generator>,
    earlier: Mutex<Earlier>,
    format: Format,
    wording: Wording,
    has_exercises: bool,
}

#[derive(Default, Serialize)]
struct Columns<'a> {
    seed: u64,
    clues: Option<usize>,
    rating: Option<Rating>,
    level: Option<Level>,
    hardest: Option<&'a str>,
    effort: Option<f64>,
    minutes: Option<f64>,
    solution: Option<whydoku::record::SizedGrid>,
}

#[derive(Default, Serialize)]
struct ExerciseColumns {
    position: Text<'static>,
    answer: Text<'static>,
    text: Text<'static>,
}

impl Job for Generate {
    type Item = u64;
    type State = Generator;

    fn state(&self) -> Generator {
        lock(&self.generator).clone()
    }

    fn header(&self) -> String {
        match (self.format, self.has_exercises) {
            (Format::Csv, false) => layout::csv_header::<Columns>(),
            (Format::Csv, true) => layout::csv_header::<(Columns, ExerciseColumns)>(),
            _ => String::new(),
        }
    }

    fn separator(&self) -> &'static str {
        if self.has_exercises { self.format.separator() } else { "" }
    }

    fn process(&self, generator: &mut Generator, &index: &u64, out: &mut Output<'_>) -> ItemResult {
        let made = generator.make(index, |puzzle| {
            out.wait_for_turn();
            lock(&self.earlier).insert(puzzle)
        });
        // Bare lines need no grade, which may take longer than the making.
        if let (Ok(made), Format::Text | Format::Line) = (&made, self.format) {
            self.write_plainly(made, out);
            return Status::Ok.into();
        }
        let exercise = made.as_ref().ok().and_then(|made| made.exercise.clone());
        match record::generate(
            generator,
            index,
            made,
            Options::default().with_wording(self.wording),
        ) {
            Ok(record) => {
                self.write(&record, exercise, out);
                record.head.status.into()
            }
            Err(error) => {
                // The rest would fare no better, but what came before is kept.
                out.wait_for_turn();
                Err(give_up(index, &error)).or_exit();
                Status::Stuck.into()
            }
        }
    }
}

impl Generate {
    pub(super) fn new(generator: Generator, args: &Args) -> Self {
        let resumed = args.batch.output.file().filter(|_| args.batch.resume).map(Path::to_owned);
        Self {
            generator: generator.into(),
            earlier: Mutex::new(Earlier { resumed, ..Earlier::default() }),
            format: args.format.format,
            wording: args.wording.wording_of(args.format.format),
            has_exercises: !args.exercise.is_empty(),
        }
    }

    fn write_plainly(&self, made: &Generated, out: &mut Output<'_>) {
        match (&made.exercise, self.format) {
            (None, _) => writeln!(out, "{}", made.puzzle),
            (Some(exercise), Format::Line) => writeln!(out, "{}", exercise.position),
            (Some(Exercise { position, answer, .. }), _) => {
                let printer = Printer::from(self.wording);
                out.push(printer.marks(position));
                out.push(printer.step(made.index as usize, answer, position));
            }
        }
    }

    fn write(
        &self,
        record: &Record<GenerateBody>,
        exercise: Option<Exercise>,
        out: &mut Output<'_>,
    ) {
        let Record { head, body } = record;
        let columns = || body.as_ref().map(Columns::from).unwrap_or_default();
        match self.format {
            Format::Json => layout::write_json(record, out),
            Format::Csv if self.has_exercises => {
                let more = exercise.map(|Exercise { position, answer, .. }| ExerciseColumns {
                    position: Some(position.to_string()).into(),
                    answer: Some(layout::step_word(&answer)).into(),
                    text: Some(self.wording.paragraph(answer.messages())).into(),
                });
                layout::write_csv(head, (columns(), more.unwrap_or_default()), out);
            }
            Format::Csv => layout::write_csv(head, columns(), out),
            format => write_bare(head, format, self.wording, out),
        }
    }
}

impl<'a> From<&'a GenerateBody> for Columns<'a> {
    fn from(body: &'a GenerateBody) -> Self {
        let grade = body.grade.as_ref();
        Self {
            seed: body.seed,
            clues: body.clues,
            rating: grade.map(|grade| grade.rating),
            level: grade.map(|grade| grade.level),
            hardest: grade.and_then(|grade| grade.hardest.as_deref()),
            effort: grade.and_then(|grade| grade.effort),
            minutes: grade.and_then(|grade| grade.minutes),
            solution: body.solution,
        }
    }
}

fn give_up(index: u64, error: &GenerateError) -> anyhow::Error {
    let advice = match error {
        GenerateError::NotFound(Miss::Unused(id)) => {
            format!(", and --only singles,{id} lets no easier technique stand in for it")
        }
        _ => String::new(),
    };
    anyhow::anyhow!(
        "gave up on puzzle {index}: {error}; --timeout SECONDS searches for longer{advice}"
    )
}

/// The puzzles of the run so far that a later one might repeat.
#[derive(Default)]
struct Earlier {
    /// The file of an interrupted run, until it is read.
    resumed: Option<PathBuf>,
    /// Its puzzles, the last of which are made again and are no repeats of themselves.
    written: BTreeSet<Grid>,
    forms: Distinct,
}

impl Earlier {
    fn insert(&mut self, puzzle: &Grid) -> bool {
        if let Some(file) = self.resumed.take() {
            let entries = Entries::new(vec![Input::named(file.as_os_str())], InputFormat::Auto);
            for position in entries.flatten().filter_map(|entry| entry.position.ok()) {
                self.forms.insert(&(*position.givens()).into());
                self.written.insert(*position.givens());
            }
        }
        self.forms.insert(&(*puzzle).into()) || self.written.remove(puzzle)
    }
}

/// The numbers of the puzzles, and the sample, which the output must not overwrite.
pub(super) struct Indices {
    numbers: Numbers,
    sample: Option<Input>,
}

impl Indices {
    pub(super) fn new(count: u64, sample: Option<Input>) -> Self {
        Self { numbers: Numbers::up_to(count), sample }
    }
}

impl Source for Indices {
    type Item = u64;

    fn fill(&mut self, items: &mut Vec<u64>) -> Result<bool, ReadError> {
        self.numbers.fill(items)
    }

    fn inputs(&self) -> &[Input] {
        self.sample.as_slice()
    }

    fn share_given(&self) -> Option<f64> {
        self.numbers.share_given()
    }
}
