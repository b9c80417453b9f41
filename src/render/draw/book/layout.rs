//! Where things go on a page.

use std::num::NonZeroU8;
use std::str::FromStr;

use super::{Caption, Front, Paper, Sections};
use crate::render::draw::board::COLOR_KEY;
use crate::render::draw::drawing::{Anchor, Drawing};
use crate::render::draw::font::Font;
use crate::render::draw::geometry::{BOARD, MILLIMETRE, Point, point};
use crate::render::draw::{Options, Picture};

/// The height of a board's caption with the space above it, and the least space between two
/// boards side by side, both at the board's own scale.
pub(super) const CAPTION: f32 = 72.0;
const SPACE: f32 = 50.0;

/// The scale at which the text of a step has about 9½ points.
const TEXT_SCALE: f32 = 1.45;

/// Unless told how many boards a page has, we fit as many as keep these sides, in millimetres.
const PUZZLE_SIDE: f32 = 68.0;
const ANSWER_SIDE: f32 = 46.0;

/// The paper of a book, and what goes on each page.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct BookLayout {
    /// The size of a page.
    pub paper: Paper,
    /// The puzzles on a page. By default up to six, as the paper allows. One is large print, and
    /// makes the answers larger too.
    pub per_page: Option<NonZeroU8>,
    /// What stands beside each puzzle's number. By default its label, its level and its time.
    pub caption: Option<Caption>,
    /// The millimetres that are added to the inner margin: left on odd pages, right on even ones.
    pub gutter: u8,
    /// The pages before the puzzles.
    pub front: Front,
    /// What divides the book. With sections it has a table of contents, and the rules of each kind.
    pub sections: Option<Sections>,
    /// The answers on a page, if any.
    pub answers: Answers,
    /// The number of the first puzzle, where that is not 1.
    pub first_number: Option<u32>,
}

/// How many answers go on a page. It parses from a number, or `none`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answers {
    /// Up to twelve, as the paper allows.
    #[default]
    Fitting,
    /// So many.
    PerPage(NonZeroU8),
    /// The book has no answers.
    None,
}

impl FromStr for Answers {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let count = text.parse().ok().filter(|count: &NonZeroU8| count.get() <= 24);
        let none = (text == "none").then_some(Self::None);
        count.map(Self::PerPage).or(none).ok_or("it is a number from 1 to 24, or none")
    }
}

impl BookLayout {
    pub(super) fn puzzle_table(&self) -> PageGrid {
        match self.per_page {
            Some(count) => PageGrid::new(count.get().into(), self.body()),
            None => self.fullest_table(&[6, 4, 2], PUZZLE_SIDE),
        }
    }

    pub(super) fn answer_table(&self) -> PageGrid {
        if let Answers::PerPage(count) = self.answers {
            return PageGrid::new(count.get().into(), self.body());
        }
        let side = if self.per_page == Some(NonZeroU8::MIN) { PUZZLE_SIDE } else { ANSWER_SIDE };
        let (answers, puzzles) = (self.fullest_table(&[12, 9, 6, 4, 2], side), self.puzzle_table());
        if answers.count < puzzles.count { puzzles } else { answers }
    }

    /// The table of the first of `counts` whose boards have this side, or else of one board.
    fn fullest_table(&self, counts: &[usize], side: f32) -> PageGrid {
        let mut tables = counts.iter().map(|&count| PageGrid::new(count, self.body()));
        let fullest = tables.find(|table| table.scale * BOARD >= side * MILLIMETRE);
        fullest.unwrap_or_else(|| PageGrid::new(1, self.body()))
    }

    /// The size of what lies between the margins, below the heading and above the page's number.
    pub(in crate::render::draw) fn body(&self) -> Point {
        let margin = self.margin();
        self.paper.size() - point(2.0 * margin + self.gutter(), 2.75 * margin)
    }

    /// The size of the body for words, and the scale at which they are set in it.
    pub(super) fn text_body(&self) -> (Point, f32) {
        let body = self.body();
        let scale = TEXT_SCALE.min(body.x.min(body.y) / BOARD);
        (body * scale.recip(), scale)
    }

    /// A page with nothing but its `body`, as the opening pages are.
    pub(super) fn bare_page(&self, number: usize, body: Drawing, options: Options<'_>) -> Picture {
        let mut drawing = Drawing::default();
        drawing.place(body, point(self.left(number), 1.45 * self.margin()), 1.0);
        Picture { is_page: true, ..Picture::new(drawing, self.paper.size(), options) }
    }

    /// The page of this number, with `body` between its heading and its number.
    pub(in crate::render::draw) fn page(
        &self,
        number: usize,
        heading: &str,
        body: Drawing,
        options: Options<'_>,
    ) -> Picture {
        let (size, margin, width) = (self.paper.size(), self.margin(), self.body().x);
        let mut page = self.bare_page(number, Drawing::default(), options.with_title(heading));
        let (drawing, left, mut room) = (&mut page.drawing, self.left(number), width);
        if let Some(key) = options.digit_style().key() {
            let scale = 0.45 * width.min(10.0 * margin) / COLOR_KEY.x;
            room -= COLOR_KEY.x * scale;
            drawing.place(key, point(left + room, 1.3 * margin - COLOR_KEY.y * scale), scale);
        }
        let (font, head) =
            (Font::HEADING.sized(0.28 * margin), point(left + room / 2.0, 1.1 * margin));
        drawing.label(&font.shorten(heading, room), font, Anchor::Middle, head);
        drawing.place(body, point(left, 1.45 * margin), 1.0);
        let foot = point(left + width / 2.0, size.y - 0.75 * margin);
        let font = Font::BODY.sized((0.2 * margin).max(20.0).min(0.4 * margin));
        drawing.label(&number.to_string(), font, Anchor::Middle, foot);
        page
    }

    /// Where the body of this page starts.
    fn left(&self, number: usize) -> f32 {
        self.margin() + if number % 2 == 1 { self.gutter() } else { 0.0 }
    }

    fn margin(&self) -> f32 {
        let Point { x, y } = self.paper.size();
        0.085 * x.min(y)
    }

    /// The gutter, which leaves most of even a small page to its body.
    fn gutter(&self) -> f32 {
        (f32::from(self.gutter) * MILLIMETRE).min(self.paper.size().x / 3.0)
    }
}

/// Boards in rows and columns, as large as the body of a page allows.
#[derive(Clone, Copy, Debug)]
pub(super) struct PageGrid {
    pub count: usize,
    pub scale: f32,
    columns: usize,
    body: Point,
}

impl PageGrid {
    fn new(count: usize, body: Point) -> Self {
        let with = |columns: usize| {
            let width = columns as f32 * (BOARD + SPACE) - SPACE;
            let height = count.div_ceil(columns) as f32 * (BOARD + CAPTION);
            Self { count, scale: (body.x / width).min(body.y / height), columns, body }
        };
        (2..=count)
            .map(with)
            .fold(with(1), |best, it| if it.scale > best.scale { it } else { best })
    }

    /// The corner of the board at this place on the page. Spare room is shared out.
    pub fn corner(&self, index: usize) -> Point {
        let Point { x: column, y: row } = Point::in_table(index, self.columns);
        let (side, caption) = (BOARD * self.scale, CAPTION * self.scale);
        let share = if self.columns == 1 { 0.5 } else { column / (self.columns - 1) as f32 };
        let down = self.body.y / self.count.div_ceil(self.columns) as f32;
        let spare = down - side - caption;
        point(share * (self.body.x - side), row * down + caption + spare / 3.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn on(paper: &str) -> BookLayout {
        BookLayout { paper: paper.parse().unwrap(), gutter: 7, ..BookLayout::default() }
    }

    #[test]
    fn the_paper_decides_how_many_boards_a_page_has() {
        let counts =
            |layout: BookLayout| [layout.puzzle_table().count, layout.answer_table().count];
        assert_eq!(counts(on("a4")), [6, 12]);
        assert_eq!(counts(on("6x9")), [2, 6]);
        assert_eq!(counts(BookLayout { per_page: NonZeroU8::new(1), ..on("a4") }), [1, 6]);
    }

    #[test]
    fn boards_stay_within_the_body_and_apart() {
        for paper in ["a3", "letter", "a6", "9x6", "50x1200mm"] {
            for count in 1..=24 {
                let body = on(paper).body();
                let table = PageGrid::new(count, body);
                let side = table.scale * BOARD;
                let corners: Vec<_> = (0..count).map(|index| table.corner(index)).collect();
                for (index, &Point { x, y }) in corners.iter().enumerate() {
                    let is_within = |at: f32, end: f32| at > -0.1 && at + side < end + 0.1;
                    assert!(is_within(x, body.x) && is_within(y, body.y), "{paper} {count}");
                    let is_apart = |it: &Point| (it.x - x).abs().max((it.y - y).abs()) > side;
                    assert!(corners[..index].iter().all(is_apart), "{paper} {count}");
                }
            }
        }
    }
}
