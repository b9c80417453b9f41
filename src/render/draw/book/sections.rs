//! How a book is divided, and the pages of words that go with that.

use super::Puzzle;
use crate::board::{HouseKind, Position};
use crate::render::Wording;
use crate::render::draw::board::Diagram;
use crate::render::draw::column::{Block, Column};
use crate::render::draw::drawing::{Anchor, Drawing};
use crate::render::draw::font::Font;
use crate::render::draw::geometry::{Point, point};
use crate::sort::CompactSort;
use crate::step::{Level, Message, Rating, message};

/// The most minutes of each section by time but the last.
const MINUTES: [usize; 4] = [5, 10, 20, 40];

const TITLE: Font = Font::HEADING.sized(34.0);

/// What the puzzles of one section of a book have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Sections {
    /// Their level, from the easiest up.
    Level,
    /// The time that they take, from the quickest up.
    Minutes,
    /// Their size and rules, in the order in which each kind first comes.
    Kind,
}

/// Puzzles under one heading.
pub(super) struct Section<'a> {
    pub heading: Message,
    pub puzzles: Vec<&'a Puzzle>,
}

impl Sections {
    /// The puzzles in their sections. Each section rises in difficulty.
    pub(super) fn divide<'a>(self, puzzles: &[&'a Puzzle]) -> Vec<Section<'a>> {
        let mut sections: Vec<Section<'a>> = Vec::new();
        let mut puzzles = puzzles.to_vec();
        match self {
            Self::Level => puzzles.compact_sort_by_key(|it| level_order(it)),
            Self::Minutes => {
                puzzles.compact_sort_by_key(|it| {
                    (it.minutes().unwrap_or(usize::MAX), level_order(it))
                });
            }
            Self::Kind => {}
        }
        for puzzle in puzzles {
            let heading = self.heading(puzzle);
            match sections.iter_mut().find(|section| section.heading == heading) {
                Some(section) => section.puzzles.push(puzzle),
                None => sections.push(Section { heading, puzzles: vec![puzzle] }),
            }
        }
        for section in sections.iter_mut().filter(|_| self == Self::Kind) {
            section.puzzles.compact_sort_by_key(|it| level_order(it));
        }
        sections
    }

    /// A puzzle that has no time, as a variant has none, goes by its level.
    fn heading(self, puzzle: &Puzzle) -> Message {
        match (self, puzzle.minutes()) {
            (Self::Kind, _) => puzzle.position().rules().kind(),
            (Self::Minutes, Some(minutes)) => {
                match MINUTES.iter().position(|&most| minutes <= most) {
                    Some(0) => message!("book-up-to-minutes", most = MINUTES[0]),
                    Some(at) => {
                        message!("book-minutes", least = MINUTES[at - 1] + 1, most = MINUTES[at])
                    }
                    None => message!("book-over-minutes", least = MINUTES[MINUTES.len() - 1]),
                }
            }
            _ => puzzle.level().unwrap_or_else(|| message!("book-no-single-solution")),
        }
    }
}

/// By level, and within it by time and rating. Puzzles without a grade come last.
fn level_order(puzzle: &Puzzle) -> (bool, Option<(Level, Option<usize>, Rating)>) {
    let order = puzzle.grade().map(|grade| (grade.level(), puzzle.minutes(), grade.rating()));
    (order.is_none(), order)
}

/// Sets pages of words in a body of this size.
pub(super) struct Typesetter {
    pub body: Point,
    pub wording: Wording,
}

impl Typesetter {
    /// A page with a heading, and a line beneath it.
    pub fn divider(&self, heading: &str, line: &str) -> Vec<Block> {
        self.headed(self.body.y / 3.0, heading, line).pages(self.body.y)
    }

    /// The same, with the rules of these puzzles, which are of one kind, and a solved example.
    pub fn rules(&self, heading: &str, line: &str, puzzles: &[&Puzzle]) -> Vec<Block> {
        let mut column = self.headed(0.0, heading, line);
        let boxes = puzzles.iter().flat_map(|it| it.position().rules().boxes());
        let has_boxes = boxes.take(1).any(|it| it.kind() == HouseKind::Box);
        let mut statements = vec![message!("book-task", has_boxes)];
        for statement in puzzles.iter().flat_map(|it| it.position().rules().statements()) {
            if !statements.contains(&statement) {
                statements.push(statement);
            }
        }
        column.skip(Font::BODY.size);
        for statement in &statements {
            column.start_block(6.0);
            column.paragraph(&self.wording.sentence(statement), Font::BODY, [0.0; 2]);
        }
        if let Some(example) = puzzles.last().and_then(|it| it.as_example()) {
            self.add_example(&mut column, &example);
        }
        column.pages(self.body.y)
    }

    /// A puzzle and its solution, side by side.
    fn add_example(&self, column: &mut Column, solved: &Position) {
        let side = (0.47 * self.body.x).min(0.6 * self.body.y);
        let boards = [
            (message!("book-example"), solved.puzzle()),
            (message!("book-example-solved"), solved.clone()),
        ];
        let (mut both, top) = (Drawing::default(), 1.6 * Font::BODY.size);
        for ((caption, position), left) in boards.iter().zip([0.0, self.body.x - side]) {
            let (diagram, font) =
                (Diagram::of(position, false), Font::HEADING.sized(Font::BODY.size));
            both.label(
                &self.wording.sentence(caption),
                font,
                Anchor::Start,
                point(left, font.size),
            );
            both.place(diagram.draw(""), point(left, top), side / diagram.side());
        }
        column.start_block(30.0);
        column.add(both, top + side, 0.0, 1.0);
    }

    /// The table of contents, from each part's heading and page.
    pub fn contents(&self, heading: &str, parts: &[(&str, usize)]) -> Vec<Block> {
        let (mut column, font) = (self.headed(0.0, heading, ""), Font::BODY.sized(19.0));
        let (left, right) = (0.08 * self.body.x, 0.92 * self.body.x);
        for (name, page) in parts {
            let (mut row, baseline) = (Drawing::default(), font.size);
            let name = font.shorten(name, right - left - 3.0 * font.size);
            row.label(&name, font, Anchor::Start, point(left, baseline));
            row.label(&page.to_string(), font, Anchor::End, point(right, baseline));
            write!(
                row,
                r#"<path class="thin" d="M{}H{right}"/>"#,
                point(left, font.leading() + 2.0)
            );
            column.start_block(12.0);
            column.add(row, font.leading() + 2.0, 0.0, 1.0);
        }
        column.pages(self.body.y)
    }

    fn headed(&self, above: f32, heading: &str, line: &str) -> Column {
        let mut column = Column::new(self.body.x);
        column.skip(above);
        column.centred(heading, TITLE);
        column.centred(line, Font::BODY.sized(19.0));
        column
    }
}
