//! An explanation on paper.

use super::BookLayout;
use crate::board::{Board, Position};
use crate::render::draw::board::{AXIS, Diagram};
use crate::render::draw::column::Column;
use crate::render::draw::drawing::Drawing;
use crate::render::draw::figure::{GAP, StepFigure, add_heading, add_rules, numbered};
use crate::render::draw::font::Font;
use crate::render::draw::geometry::{BOARD, MILLIMETRE, Point};
use crate::render::draw::{Options, Picture};
use crate::step::{Arg, Family, Step, message};

/// The side of a board on paper that has room for it.
const SIDE: f32 = 92.0 * MILLIMETRE;
/// The least width of text beside a board, which is about 40 letters.
const NARROWEST_TEXT: f32 = 280.0;

/// Steps that follow one another from a position, under a heading. There may be none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TitledPath {
    /// What to call the puzzle, or what the steps come to.
    pub title: String,
    /// Where the steps start.
    pub position: Position,
    /// The steps, in order.
    pub steps: Vec<Step>,
}

impl TitledPath {
    /// The `steps` from `position`.
    pub fn new(title: impl Into<String>, position: Position, steps: Vec<Step>) -> Self {
        Self { title: title.into(), position, steps }
    }
}

/// The pages that walk through each path. The title of the options, if there is one, heads every
/// page in place of the path's.
///
/// Each step beyond singles has a picture and its whole argument. Singles are listed in between.
/// A path is taken only when its pages are asked for.
pub fn walkthrough_pages<'a>(
    paths: impl IntoIterator<Item = TitledPath>,
    layout: &'a BookLayout,
    options: impl Into<Options<'a>>,
) -> impl Iterator<Item = Picture> {
    let options = options.into();
    let pages = paths.into_iter().flat_map(move |TitledPath { title, position, steps }| {
        let bodies = bodies(layout, options, |text| text.add_path(&position, &steps));
        bodies.into_iter().map(move |body| (title.clone(), body))
    });
    (1..).zip(pages).map(move |(number, (title, body))| {
        layout.page(number, options.title.unwrap_or(&title), body, options)
    })
}

/// Pages of numbered exercises: each position under its title, which says what to find, and at the
/// back each step, drawn.
pub fn exercise_pages<'a>(
    exercises: &[(u64, TitledPath)],
    layout: &BookLayout,
    options: impl Into<Options<'a>>,
) -> Vec<Picture> {
    let options = options.into();
    let tasks = bodies(layout, options, |text| {
        for (_, TitledPath { title, position, .. }) in exercises {
            text.column.start_block(GAP);
            add_heading(&mut text.column, title);
            text.add_board(&Diagram::of(position, true));
        }
    });
    let answers = bodies(layout, options, |text| {
        for (number, TitledPath { position, steps, .. }) in exercises {
            for step in steps {
                text.column.start_block(GAP);
                let title = Arg::Text(options.wording.title(step));
                let heading = message!("exercise-answer", number = *number as usize, title);
                let heading = options.wording.phrase(&heading);
                text.add_step(&heading, step, position, &position.board());
            }
        }
    });
    let parts = [(message!("book-exercises"), tasks), (message!("book-answers"), answers)];
    let pages =
        parts.into_iter().filter(|_| !exercises.is_empty()).flat_map(|(heading, bodies)| {
            bodies.into_iter().map(move |body| (options.wording.phrase(&heading), body))
        });
    let page =
        |(number, (heading, body)): (_, (String, _))| layout.page(number, &heading, body, options);
    (1..).zip(pages).map(page).collect()
}

/// The bodies of the pages that `write` fills.
fn bodies(
    layout: &BookLayout,
    options: Options<'_>,
    write: impl FnOnce(&mut Walkthrough<'_>),
) -> Vec<Drawing> {
    let (room, scale) = layout.text_body();
    let side = (SIDE / scale).min(room.x - 2.0 * AXIS).min(room.y / 2.0);
    let mut text = Walkthrough { column: Column::new(room.x), side, options };
    write(&mut text);
    let fitted = text.column.pages(room.y).into_iter().map(|block| {
        let mut drawing = Drawing::default();
        drawing.place(block.drawing, Point::default(), scale * (room.y / block.height).min(1.0));
        drawing
    });
    fitted.collect()
}

struct Walkthrough<'a> {
    column: Column,
    /// That of a full board.
    side: f32,
    options: Options<'a>,
}

impl Walkthrough<'_> {
    fn add_path(&mut self, position: &Position, steps: &[Step]) {
        let wording = self.options.wording;
        let (mut board, mut number) = (position.board(), 1);
        self.add_board(&Diagram::of(position, self.options.marks));
        add_rules(&mut self.column, position.rules(), wording);
        for run in steps.chunk_by(|a, b| is_single(a) && is_single(b)) {
            self.column.start_block(GAP / 1.5);
            match run {
                [step] if !is_single(step) => {
                    self.add_step(&numbered(number, step, wording), step, position, &board)
                }
                singles => self.add_singles(number, singles),
            }
            run.iter().for_each(|step| step.effect.apply(&mut board));
            number += run.len();
        }
        let count = steps.len();
        let ending = if board.is_solved() {
            message!("path-solved", count)
        } else {
            message!("book-unsolved")
        };
        self.column.start_block(GAP);
        add_heading(&mut self.column, &wording.sentence(&ending));
        self.add_board(&Diagram::marked(position, &board));
    }

    /// The words go beside the board if there is room for them, and else beneath it.
    fn add_step(&mut self, heading: &str, step: &Step, puzzle: &Position, board: &Board) {
        // The page has the key of the colours at its top.
        let options = Options { palette: None, ..self.options };
        let figure = StepFigure { step, puzzle, board, options };
        add_heading(&mut self.column, heading);

        let (side, scale) = self.fit(&Diagram::of(puzzle, false));
        let (left, height) = (2.0 * AXIS + side, AXIS * scale + side);
        let beside = (self.column.width - left >= NARROWEST_TEXT).then(|| {
            let mut words = Column::new(self.column.width - left);
            figure.add_words(&mut words, usize::MAX);
            words.whole()
        });
        if let Some(words) = beside.filter(|words| words.height <= height) {
            self.column.add(words.drawing, 0.0, left, 1.0);
            figure.add_board(&mut self.column, AXIS, scale);
        } else {
            let indent = (self.column.width - side) / 2.0;
            figure.add_board(&mut self.column, indent, scale);
            figure.add_words(&mut self.column, usize::MAX);
        }
    }

    fn add_singles(&mut self, first: usize, singles: &[Step]) {
        let wording = self.options.wording;
        let effect = |step| Arg::Text(wording.effect(step).replace(' ', "\u{a0}"));
        let (count, placements) = (singles.len(), Arg::list(singles.iter().map(effect)));
        let text = message!("book-singles", count, first, last = first + count - 1, placements);
        self.column.paragraph(&wording.sentence(&text), Font::BODY, [0.0; 2]);
    }

    fn add_board(&mut self, diagram: &Diagram) {
        let (side, scale) = self.fit(diagram);
        let indent = (self.column.width - side) / 2.0;
        self.column.skip(AXIS * scale);
        self.column.add(diagram.axes(self.options.wording.notation), 0.0, indent, scale);
        self.column.add(diagram.draw(""), diagram.side(), indent, scale);
    }

    /// The side of a board on the page, and the scale at which it has that.
    fn fit(&self, diagram: &Diagram) -> (f32, f32) {
        let scale = self.side / diagram.side().max(BOARD);
        (diagram.side() * scale, scale)
    }
}

fn is_single(step: &Step) -> bool {
    step.technique().family() == Family::Singles
}
