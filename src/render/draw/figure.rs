//! Pictures of a board or of steps, with what goes above and below them.

use super::board::{AXIS, COLOR_KEY, Diagram};
use super::column::Column;
use super::drawing::Drawing;
use super::font::Font;
use super::geometry::{BOARD, point};
use super::overlay::Focus;
use super::{Options, Picture, key};
use crate::board::{Board, Position, Rules};
use crate::render::Wording;
use crate::step::{Arg, Branch, Step, message};

const MARGIN: f32 = 12.0;
/// The space between two steps.
pub(super) const GAP: f32 = 30.0;
/// The most lines of an argument in one picture. A walkthrough has them all.
const MOST_BRANCHES: usize = 40;

/// A position as it was written, under the title if there is one, and above the rules of a variant.
/// It need not have a solution.
pub fn position<'a>(position: &Position, options: impl Into<Options<'a>>) -> Picture {
    let options = options.into();
    let diagram = Diagram::of(position, options.marks);
    let (side, rules) = (diagram.side(), position.rules());
    let mut column = titled_column(options.title, side);
    column.add(diagram.draw(""), side, 0.0, 1.0);
    add_color_key(&mut column, options, 0.0, side / BOARD);
    add_rules(&mut column, rules, options.wording);
    Picture { description: diagram.describe(options.wording), ..framed(column, MARGIN, options) }
}

/// A position with nothing around it, for a page that is laid out elsewhere.
pub fn cropped<'a>(position: &Position, options: impl Into<Options<'a>>) -> Picture {
    /// Half of the frame's width lies outside the grid.
    const EDGE: f32 = 2.0;
    let (options, mut drawing) = (options.into(), Drawing::default());
    let diagram = Diagram::of(position, options.marks);
    drawing.place(diagram.draw(""), point(EDGE, EDGE), 1.0);
    let picture = Picture::new(drawing, point(1.0, 1.0) * (diagram.side() + 2.0 * EDGE), options);
    Picture { description: diagram.describe(options.wording), ..picture }
}

/// The step of this `number` in the position that it is taken from, with its reason beneath.
///
/// A title stands in place of the number.
pub fn step<'a>(
    number: usize,
    step: &Step,
    position: &Position,
    options: impl Into<Options<'a>>,
) -> Picture {
    let options = options.into();
    let heading = match options.title {
        Some(title) => options.wording.phrase(&message!(
            "topic-and-text",
            topic = Arg::Text(title.into()),
            text = Arg::Text(options.wording.title(step))
        )),
        None => numbered(number, step, options.wording),
    };
    let figure = StepFigure { step, puzzle: position, board: &position.board(), options };
    let mut column = Column::new(width(position));
    figure.add_to(&mut column, &heading);
    add_rules(&mut column, position.rules(), options.wording);
    let picture = framed(column, MARGIN + AXIS, options);
    Picture { title: heading, description: figure.describe(), ..picture }
}

/// Steps that follow one another from `position`, such as a hint, each below the one before.
///
/// With no step it is the position with its candidates.
pub fn steps<'a>(steps: &[Step], position: &Position, options: impl Into<Options<'a>>) -> Picture {
    let options = options.into();
    let Some(last) = steps.last() else {
        return self::position(position, Options { marks: true, ..options });
    };
    let (mut column, mut board) = (titled_column(options.title, width(position)), position.board());
    let mut descriptions = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let heading = match steps {
            [only] => options.wording.title(only),
            _ => numbered(number, step, options.wording),
        };
        let figure = StepFigure { step, puzzle: position, board: &board, options };
        column.start_block(if number > 1 { GAP } else { 0.0 });
        figure.add_to(&mut column, &heading);
        descriptions.push(figure.describe());
        step.effect.apply(&mut board);
    }
    add_rules(&mut column, position.rules(), options.wording);
    let title = options.title.map_or_else(|| options.wording.title(last), String::from);
    Picture { title, description: descriptions.join(" "), ..framed(column, MARGIN + AXIS, options) }
}

/// `Step 12: XY-Wing (4.2)`.
pub(super) fn numbered(number: usize, step: &Step, wording: Wording) -> String {
    wording.phrase(&message!("picture-step", number, title = Arg::Text(wording.title(step))))
}

/// One step on the board that it is taken from.
pub(super) struct StepFigure<'a> {
    pub step: &'a Step,
    pub puzzle: &'a Position,
    pub board: &'a Board,
    pub options: Options<'a>,
}

impl StepFigure<'_> {
    /// Adds the heading, the board, the key, the reason and the effect.
    fn add_to(&self, column: &mut Column, heading: &str) {
        add_heading(column, heading);
        self.add_board(column, 0.0, 1.0);
        self.add_words(column, MOST_BRANCHES);
    }

    /// Adds the board, with the names of its rows left of `indent`.
    pub fn add_board(&self, column: &mut Column, indent: f32, scale: f32) {
        let diagram = Diagram::marked(self.puzzle, self.board);
        column.skip(AXIS * scale);
        column.add(diagram.axes(self.options.wording.notation), 0.0, indent, scale);
        let overlay = Focus::whole(self.step).overlay(self.board);
        column.add(diagram.draw(overlay), diagram.side(), indent, scale);
        add_color_key(column, self.options, indent, scale);
    }

    /// Adds the key, the reason and the effect.
    pub fn add_words(&self, column: &mut Column, most_branches: usize) {
        let (step, wording) = (self.step, self.options.wording);
        column.skip(MARGIN);
        key::add_to(column, step, wording);
        column.skip(MARGIN / 2.0);
        column.paragraph(&wording.paragraph(step.messages()), Font::BODY, [0.0; 2]);

        let (mut lines, font) = (Branch::lines(step.branches()), Font::BODY.sized(14.0));
        for (depth, line) in lines.by_ref().take(most_branches) {
            let indent = ((depth + 1) as f32 * font.size).min(column.width / 2.0);
            column.start_block(2.0);
            column.paragraph(&wording.sentence(line.message()), font, [indent, indent + 8.0]);
        }
        if let count @ 1.. = lines.count() {
            let note = wording.sentence(&message!("picture-lines-left-out", count));
            column.paragraph(&note, Font::NOTE, [font.size; 2]);
        }
        column.skip(4.0);
        let bold = Font::HEADING.sized(Font::BODY.size);
        column.paragraph(&wording.unbroken_effect(&step.effect), bold, [0.0; 2]);
    }

    fn describe(&self) -> String {
        let (step, wording) = (self.step, self.options.wording);
        wording.phrase(&message!(
            "picture-step-description",
            reason = Arg::Text(wording.paragraph(step.messages())),
            effect = Arg::Text(wording.effect(step)),
            board = Arg::Text(Diagram::marked(self.puzzle, self.board).describe(wording)),
        ))
    }
}

/// The width of a step's picture. Its words need that of a full board even under a small one.
pub(super) fn width(position: &Position) -> f32 {
    Diagram::of(position, false).side().max(BOARD)
}

/// Says what a variant adds to rows, columns and boxes, since not every rule can be seen.
pub(super) fn add_rules(column: &mut Column, rules: &Rules, wording: Wording) {
    if !rules.list().is_empty() {
        column.skip(MARGIN);
        column.paragraph(&wording.rules(rules).join(" "), Font::NOTE, [0.0; 2]);
    }
}

fn titled_column(title: Option<&str>, width: f32) -> Column {
    let mut column = Column::new(width);
    if let Some(title) = title {
        add_heading(&mut column, title);
        column.skip(MARGIN / 2.0);
    }
    column
}

pub(super) fn add_heading(column: &mut Column, text: &str) {
    const MOST_LINES: f32 = 3.0;
    let text = Font::HEADING.shorten(text, MOST_LINES * column.width);
    column.paragraph(&text, Font::HEADING, [0.0; 2]);
}

fn add_color_key(column: &mut Column, options: Options<'_>, indent: f32, scale: f32) {
    if let Some(key) = options.digit_style().key() {
        column.skip(MARGIN);
        column.add(key, COLOR_KEY.y, indent, scale);
    }
}

/// The column as a picture, with this `margin` on either side.
fn framed(column: Column, margin: f32, options: Options<'_>) -> Picture {
    let (width, block) = (column.width, column.whole());
    let mut drawing = Drawing::default();
    drawing.place(block.drawing, point(margin, MARGIN), 1.0);
    Picture::new(drawing, point(width + 2.0 * margin, block.height + 2.0 * MARGIN), options)
}
