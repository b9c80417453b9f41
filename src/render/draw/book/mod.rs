//! Pages to print: numbered puzzles with their answers at the back, and walkthroughs.

mod caption;
mod layout;
mod paper;
mod puzzle;
mod walkthrough;

pub use caption::{Caption, ParseCaptionError};
pub use layout::BookLayout;
use layout::{CAPTION, PageGrid};
pub use paper::{Paper, ParsePaperError};
pub use puzzle::Puzzle;
pub(super) use puzzle::level;
pub use walkthrough::{TitledPath, exercise_pages, walkthrough_pages};

use super::board::Diagram;
use super::drawing::{Anchor, Drawing};
use super::font::Font;
use super::geometry::{BOARD, Point, point};
use super::markup::Markup;
use super::{Options, Picture};
use crate::step::{Arg, message};

/// Puzzles on numbered pages, and then their answers. Each page is drawn when it is asked for.
///
/// ```
/// use whydoku::draw::{Book, BookLayout, Options, Puzzle};
/// use whydoku::{Profile, Solver};
///
/// let position =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let mut puzzles = [Puzzle::new(1, Some("Monday"), position)];
/// puzzles[0].solve(&mut Solver::new(Profile::Human))?;
///
/// let mut layout = BookLayout::default();
/// layout.paper = "6x9".parse()?;
/// let book = Book::new(&puzzles, &layout, Options::default().with_title("Week 7"));
/// let pages: Vec<String> = book.pages().map(|page| page.svg()).collect();
/// assert!(pages[0].contains("1. Monday") && pages[1].contains("Answers: Week 7"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Book<'a> {
    layout: &'a BookLayout,
    options: Options<'a>,
    puzzles: Vec<&'a Puzzle>,
    answered: Vec<&'a Puzzle>,
}

impl<'a> Book<'a> {
    /// A book of these puzzles. Those that are not [solved](Puzzle::solve) have no answer.
    pub fn new(
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        layout: &'a BookLayout,
        options: impl Into<Options<'a>>,
    ) -> Self {
        let puzzles: Vec<_> = puzzles.into_iter().collect();
        let answered = puzzles.iter().copied().filter(|it| it.solution().is_some()).collect();
        Self { layout, options: options.into(), puzzles, answered }
    }

    /// Every page, in order.
    pub fn pages(&self) -> impl Iterator<Item = Picture> {
        self.puzzle_pages().chain(self.answer_pages())
    }

    /// The pages of puzzles.
    pub fn puzzle_pages(&self) -> impl ExactSizeIterator<Item = Picture> {
        let (table, wording) = (self.layout.puzzle_table(), self.options.wording);
        let untitled = || wording.phrase(&message!("picture-untitled"));
        let heading = self.options.title.map_or_else(untitled, String::from);
        self.puzzles.chunks(table.count).enumerate().map(move |(index, puzzles)| {
            let boards = puzzles.iter().map(|puzzle| CaptionedBoard {
                title: puzzle.title(self.layout.caption.is_none(), wording),
                caption: match &self.layout.caption {
                    Some(caption) => caption.of(puzzle, wording),
                    None => puzzle.difficulty(wording),
                },
                diagram: Diagram::of(puzzle.position(), self.options.marks),
            });
            self.page(index + 1, &heading, table, boards)
        })
    }

    /// The pages of answers, whose numbers follow those of the puzzles' pages.
    pub fn answer_pages(&self) -> impl ExactSizeIterator<Item = Picture> {
        let (table, wording) = (self.layout.answer_table(), self.options.wording);
        let heading = wording.phrase(&match self.options.title {
            Some(title) => message!("book-answers-to", title = Arg::Text(title.into())),
            None => message!("book-answers"),
        });
        let first = self.puzzle_pages().len() + 1;
        self.answered.chunks(table.count).enumerate().map(move |(index, puzzles)| {
            let boards = puzzles.iter().filter_map(|puzzle| {
                let title = puzzle.title(self.layout.caption.is_none(), wording);
                let diagram = Diagram::of(puzzle.solution()?, false);
                Some(CaptionedBoard { title, caption: String::new(), diagram })
            });
            self.page(first + index, &heading, table, boards)
        })
    }

    fn page(
        &self,
        number: usize,
        heading: &str,
        table: PageGrid,
        boards: impl Iterator<Item = CaptionedBoard>,
    ) -> Picture {
        let (mut body, mut descriptions) = (Drawing::default(), Vec::new());
        for (index, board) in boards.enumerate() {
            board.draw(&mut body, table.corner(index), table.scale);
            let digits = board.diagram.describe(self.options.wording);
            descriptions.push(format!("{} {} {digits}", board.title, board.caption));
        }
        let page = self.layout.page(number, heading, body, self.options);
        Picture { description: descriptions.join(" "), ..page }
    }
}

/// A board, with its title above it on the left and its caption on the right.
struct CaptionedBoard {
    title: String,
    caption: String,
    diagram: Diagram,
}

impl CaptionedBoard {
    fn draw(&self, page: &mut Drawing, corner: Point, scale: f32) {
        page.place(self.diagram.draw(&Markup::default()), corner, scale);

        // The words keep a legible size above a small board, and shrink a little to stay whole.
        let (room, size) = (BOARD * scale, (24.0 * scale).max(21.0).min(0.6 * CAPTION * scale));
        let fonts = |size: f32| (Font::HEADING.sized(size), Font::BODY.sized(0.9 * size));
        let (bold, faint) = fonts(size);
        let needed = bold.width(&self.title) + size + faint.width(&self.caption);
        let (bold, faint) = fonts(size * (room / needed).clamp(0.75, 1.0));

        let beside_title = room - bold.width(&self.title) - bold.size / 2.0;
        let caption = faint.shorten(&self.caption, beside_title.max(room / 2.0));
        let title = bold.shorten(&self.title, room - faint.width(&caption) - bold.size / 4.0);
        let baseline = corner - point(0.0, 0.55 * size);
        page.label(&title, bold, Anchor::Start, baseline);
        if !caption.is_empty() {
            page.label(&caption, faint, Anchor::End, baseline + point(room, 0.0));
        }
    }
}
