//! Lessons as pictures and as pages: the rule beside its schematic, then the worked example.

use super::board::AXIS;
use super::column::{Block, Column};
use super::drawing::Drawing;
use super::figure::{GAP, StepFigure, add_heading, add_rules, width};
use super::font::Font;
use super::geometry::{BOARD, Point, point};
use super::{BookLayout, Options, Picture};
use crate::engine::{Lesson, Schematic, Section};
use crate::step::{Arg, Family, message};

/// The width of a lesson, which has two halves.
const WIDTH: f32 = 930.0;
const HALF: f32 = (WIDTH - GAP) / 2.0;
/// That of a board in one half, with the names of its rows.
const SCALE: f32 = HALF / (AXIS + BOARD);
const TITLE: Font = Font::HEADING.sized(30.0);
const SUBTITLE: Font = Font::HEADING.sized(17.0);

/// The lessons as one picture, each below the one before, if there are any.
///
/// A whole family is drawn as the comparison of its members alone. Its
/// [pages](lesson_pages) go on to each lesson.
pub fn lessons<'a>(lessons: &[Lesson], options: impl Into<Options<'a>>) -> Option<Picture> {
    /// A lesson's boards are small beside a step's, so it is drawn larger.
    const CELL_SIZE: u16 = 80;
    let options = options.into();
    let mut compared = Vec::new();
    let is_drawn = |section: &Section<'_>| match *section {
        Section::Family(_, members) => {
            compared.extend_from_slice(members);
            true
        }
        Section::Lesson(lesson) => !compared.contains(&lesson),
    };
    let pictures = Section::outline(lessons).into_iter().filter(is_drawn).map(|section| {
        let Sheet { title, description, column, .. } = Sheet::of(section, options);
        let (block, mut drawing) = (column.whole(), Drawing::default());
        drawing.place(block.drawing, point(GAP, GAP / 2.0), 1.0);
        let size = point(WIDTH + 2.0 * GAP, block.height + 1.5 * GAP);
        Picture { title, description, ..Picture::new(drawing, size, options) }
    });
    Some(Picture::joined(pictures)?.with_cell_size(CELL_SIZE))
}

/// The lessons on paper. Each starts a page, and a whole family opens with its comparison.
pub fn lesson_pages<'a>(
    lessons: &'a [Lesson],
    layout: &'a BookLayout,
    options: impl Into<Options<'a>>,
) -> impl Iterator<Item = Picture> {
    let (options, body) = (options.into(), layout.body());
    let scale = body.x / WIDTH;
    let pages = Section::outline(lessons).into_iter().flat_map(move |section| {
        let Sheet { column, .. } = Sheet::of(section, options);
        column.pages(body.y / scale)
    });
    (1..).zip(pages).map(move |(number, block)| {
        let mut drawing = Drawing::default();
        drawing.place(block.drawing, Point::default(), scale.min(body.y / block.height));
        layout.page(number, options.title.unwrap_or_default(), drawing, options)
    })
}

/// One section, laid out from the top down.
struct Sheet<'a> {
    title: String,
    description: String,
    column: Column,
    options: Options<'a>,
}

impl<'a> Sheet<'a> {
    fn of(section: Section<'_>, options: Options<'a>) -> Self {
        let wording = options.wording;
        let (title, description) = match section {
            Section::Family(it, _) => {
                (wording.family(it), wording.introduction(it).unwrap_or_default())
            }
            Section::Lesson(it) => (wording.name(it.id()), wording.rule(it.id())),
        };
        let mut column = Column::new(WIDTH);
        column.paragraph(&title, TITLE, [0.0; 2]);
        let mut sheet = Self { title, description, column, options };
        match section {
            Section::Family(family, members) => sheet.add_family(family, members),
            Section::Lesson(lesson) => sheet.add_lesson(lesson),
        }
        sheet
    }

    fn add_family(&mut self, family: Family, members: &[Lesson]) {
        self.add_description(family.schematic());
        self.add_comparison(members);
    }

    fn add_lesson(&mut self, lesson: Lesson) {
        let wording = self.options.wording;
        if let Some(summary) = wording.summary(lesson.id()) {
            self.column.paragraph(&summary, Font::NOTE.sized(Font::BODY.size), [0.0; 2]);
        }
        self.add_description(lesson.schematic());
        self.add_example(lesson);
        let cases = lesson.special_cases();
        if !cases.is_empty() {
            self.column.start_block(GAP);
            add_heading(&mut self.column, &wording.phrase(&message!("lesson-special-cases")));
            self.add_comparison(&cases);
        }
        let needs_uniqueness = lesson.technique().needs_uniqueness();
        let caveat =
            needs_uniqueness.then(|| wording.sentence(&message!("lesson-needs-uniqueness")));
        for note in caveat.into_iter().chain(wording.note(lesson.id())) {
            self.column.start_block(GAP / 2.0);
            self.column.paragraph(&note, Font::NOTE, [0.0; 2]);
        }
    }

    /// Adds the rule or the introduction, beside its schematic if it has one.
    fn add_description(&mut self, schematic: Option<Schematic>) {
        self.column.skip(GAP / 3.0);
        let Some(schematic) = schematic else {
            return self.column.paragraph(&self.description, Font::BODY, [0.0; 2]);
        };
        let (mut figure, mut words) = (Column::new(HALF), Column::new(HALF));
        self.add_schematic(&mut figure, &schematic);
        words.skip(AXIS * SCALE - 4.0);
        words.paragraph(&self.description, Font::BODY, [0.0; 2]);
        self.add_halves([figure.whole(), words.whole()]);
    }

    fn add_schematic(&self, column: &mut Column, schematic: &Schematic) {
        let (wording, indent) = (self.options.wording, AXIS * SCALE);
        column.skip(indent);
        column.add(schematic.axes(wording.notation), 0.0, indent, SCALE);
        column.add(schematic.draw(), schematic.height() + 8.0, indent, SCALE);
        schematic.add_key(column, wording);
    }

    /// The words go beside the board, unless they would run on far below it.
    fn add_example(&mut self, lesson: Lesson) {
        let Some((position, step)) = lesson.worked_example() else { return };
        let (options, wording) = (self.options, self.options.wording);
        let figure =
            StepFigure { step: &step, puzzle: &position, board: &position.board(), options };
        let topic = message!("lesson-example");
        let heading = message!("topic-and-text", topic, text = Arg::Text(wording.title(&step)));
        self.column.start_block(GAP / 1.5);
        add_heading(&mut self.column, &wording.phrase(&heading));

        let (mut board, mut words) = (Column::new(HALF), Column::new(HALF));
        let scale = SCALE * BOARD / width(&position);
        figure.add_board(&mut board, AXIS * SCALE, scale);
        add_rules(&mut board, position.rules(), wording);
        figure.add_words(&mut words, usize::MAX);
        match [board.whole(), words.whole()] {
            [board, words] if words.height > 1.5 * board.height => {
                self.column.add(board.drawing, board.height, 0.0, 1.0);
                figure.add_words(&mut self.column, usize::MAX);
            }
            halves => self.add_halves(halves),
        }
    }

    /// Adds each lesson's name, summary and schematic, two abreast.
    fn add_comparison(&mut self, lessons: &[Lesson]) {
        for (index, pair) in lessons.chunks(2).enumerate() {
            let halves: Vec<_> = pair.iter().map(|&lesson| self.compared(lesson)).collect();
            // The first pair stays on the page of its heading.
            if index == 0 {
                self.column.skip(GAP / 2.0);
            } else {
                self.column.start_block(GAP / 2.0);
            }
            self.add_halves(halves);
        }
    }

    fn compared(&self, lesson: Lesson) -> Block {
        let (mut column, wording) = (Column::new(HALF), self.options.wording);
        let (name, rating) = (Arg::Name(lesson.id()), lesson.technique().rating);
        column.paragraph(
            &wording.phrase(&message!("step-title", name, rating)),
            SUBTITLE,
            [0.0; 2],
        );
        let (summary, font) =
            (wording.summary(lesson.id()).unwrap_or_default(), Font::BODY.sized(14.0));
        column.paragraph(&summary, font, [0.0; 2]);
        if let Some(schematic) = lesson.schematic() {
            // Room for a second line keeps two schematics level.
            if font.wrap(&summary, HALF).len() == 1 {
                column.skip(font.leading());
            }
            self.add_schematic(&mut column, &schematic);
        }
        column.whole()
    }

    fn add_halves(&mut self, halves: impl IntoIterator<Item = Block>) {
        let mut height = 0.0_f32;
        for (half, left) in halves.into_iter().zip([0.0, HALF + GAP]) {
            height = height.max(half.height);
            self.column.add(half.drawing, 0.0, left, 1.0);
        }
        self.column.skip(height);
    }
}
