//! Pages to print: numbered puzzles with their answers at the back, and walkthroughs.

mod caption;
mod front;
mod layout;
mod paper;
mod puzzle;
mod sections;
mod walkthrough;

pub use caption::{Caption, ParseCaptionError};
pub use front::{Front, FrontError};
pub use layout::{Answers, BookLayout};
use layout::{CAPTION, PageGrid};
pub use paper::{Paper, ParsePaperError};
pub use puzzle::Puzzle;
pub(super) use puzzle::level;
pub use sections::Sections;
use sections::{Section, Typesetter};
pub use walkthrough::{TitledPath, exercise_pages, walkthrough_pages};

use super::board::Diagram;
use super::column::Block;
use super::drawing::{Anchor, Drawing};
use super::font::Font;
use super::geometry::{BOARD, Point, point};
use super::{Options, Picture};
use crate::step::{Arg, Message, message};

/// Opening pages if there are any, puzzles on numbered pages, and then their answers. Each page of
/// boards is drawn when it is asked for.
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
    pages: Vec<Page<'a>>,
    /// How many pages come before the answers.
    before_answers: usize,
    /// Whether a caption must say what kind its puzzle is, since no heading does.
    names_kinds: bool,
}

#[derive(Clone, Debug)]
struct Page<'a> {
    content: Content<'a>,
    /// What runs along its top.
    heading: String,
    /// The name of the part that starts on it, for the contents and the outline.
    part: Option<String>,
}

#[derive(Clone, Debug)]
enum Content<'a> {
    /// An opening page, which has neither a heading nor a number.
    Front(Block),
    Words(Block),
    Puzzles(Vec<Numbered<'a>>),
    Answers(Vec<Numbered<'a>>),
}

/// A puzzle, and its number in the book.
type Numbered<'a> = (u64, &'a Puzzle);

impl<'a> Book<'a> {
    /// A book of these puzzles. Those that are not [solved](Puzzle::solve) have no answer.
    ///
    /// Each keeps its number, unless sections put them in another order.
    pub fn new(
        puzzles: impl IntoIterator<Item = &'a Puzzle>,
        layout: &'a BookLayout,
        options: impl Into<Options<'a>>,
    ) -> Self {
        let (puzzles, mut options): (Vec<_>, Options<'a>) =
            (puzzles.into_iter().collect(), options.into());
        options.title = options.title.or(layout.front.title());
        let kinds = Sections::Kind.divide(&puzzles);
        let names_kinds = kinds.len() > 1 && layout.sections != Some(Sections::Kind);
        let mut book = Self { layout, options, pages: Vec::new(), before_answers: 0, names_kinds };

        let front = layout.front.blocks(layout.text_body().0);
        book.add(None, String::new(), front.into_iter().map(Content::Front));
        let contents_at = book.pages.len();
        let skipped = u64::from(layout.first_number.unwrap_or(1).saturating_sub(1));
        let numbered = match layout.sections {
            Some(sections) => book.add_sections(sections, &puzzles, &kinds, skipped),
            None => {
                let numbered: Vec<_> =
                    puzzles.iter().map(|&it| (it.number() + skipped, it)).collect();
                book.add_puzzles(book.title(), &numbered);
                numbered
            }
        };
        let answer_pages = book.add_answers(numbered);
        if layout.sections.is_some() {
            book.insert_contents(contents_at);
        }
        book.before_answers = book.pages.len() - answer_pages;
        book
    }

    /// Every page, in order.
    pub fn pages(&self) -> impl Iterator<Item = Picture> {
        self.puzzle_pages().chain(self.answer_pages())
    }

    /// The pages before the answers.
    pub fn puzzle_pages(&self) -> impl ExactSizeIterator<Item = Picture> {
        (0..self.before_answers).map(|index| self.draw(index))
    }

    /// The pages of answers, whose numbers follow those of the puzzles' pages.
    pub fn answer_pages(&self) -> impl ExactSizeIterator<Item = Picture> {
        (self.before_answers..self.pages.len()).map(|index| self.draw(index))
    }

    /// Adds pages under one heading, with which a `part` of that name starts.
    fn add(
        &mut self,
        mut part: Option<String>,
        heading: String,
        pages: impl Iterator<Item = Content<'a>>,
    ) {
        self.pages.extend(pages.map(|content| Page {
            content,
            heading: heading.clone(),
            part: part.take(),
        }));
    }

    fn add_words(&mut self, part: Option<String>, blocks: Vec<Block>) {
        self.add(part, String::new(), blocks.into_iter().map(Content::Words));
    }

    fn add_puzzles(&mut self, heading: String, puzzles: &[Numbered<'a>]) {
        let pages = puzzles.chunks(self.layout.puzzle_table().count);
        self.add(None, heading, pages.map(|it| Content::Puzzles(it.to_vec())));
    }

    /// The rules of a kind open its section if it has one, and else come before all sections.
    fn add_sections(
        &mut self,
        sections: Sections,
        puzzles: &[&'a Puzzle],
        kinds: &[Section<'a>],
        skipped: u64,
    ) -> Vec<Numbered<'a>> {
        let (typesetter, mut all) = (self.typesetter(), Vec::new());
        let how_to_play = self.words(&message!("book-how-to-play"));
        let mut part = Some(how_to_play.clone());
        for kind in kinds.iter().filter(|_| sections != Sections::Kind) {
            let name = self.words(&kind.heading);
            self.add_words(part.take(), typesetter.rules(&how_to_play, &name, &kind.puzzles));
        }
        for Section { heading, puzzles } in sections.divide(puzzles) {
            let (heading, first) = (self.words(&heading), skipped + all.len() as u64 + 1);
            let count = puzzles.len();
            let [first_number, last] =
                [first, first + count as u64 - 1].map(|it| Arg::Text(it.to_string()));
            let range = self.words(&message!("book-range", count, first = first_number, last));
            let opening = match sections {
                Sections::Kind => typesetter.rules(&heading, &range, &puzzles),
                _ => typesetter.divider(&heading, &range),
            };
            let numbered: Vec<_> = (first..).zip(puzzles).collect();
            self.add_words(Some(heading.clone()), opening);
            self.add_puzzles(heading, &numbered);
            all.extend(numbered);
        }
        all
    }

    /// Adds the pages of answers, and returns how many there are.
    fn add_answers(&mut self, mut puzzles: Vec<Numbered<'a>>) -> usize {
        puzzles.retain(|(_, it)| it.solution().is_some() && self.layout.answers != Answers::None);
        let name = self.words(&message!("book-answers"));
        let heading = self.options.title.map_or(name.clone(), |title| {
            self.words(&message!("book-answers-to", title = Arg::Text(title.into())))
        });
        let pages = puzzles.chunks(self.layout.answer_table().count);
        self.add(Some(name), heading, pages.clone().map(|it| Content::Answers(it.to_vec())));
        pages.len()
    }

    fn insert_contents(&mut self, at: usize) {
        let (name, rest) = (self.words(&message!("book-contents")), self.pages.split_off(at));
        let contents = |own_pages: usize| {
            let pages = (at + own_pages + 1..).zip(&rest);
            let parts = pages.filter_map(|(number, page)| Some((page.part.as_deref()?, number)));
            self.typesetter().contents(&name, &parts.collect::<Vec<_>>())
        };
        // The numbers of the pages depend on how many the contents take.
        let blocks = contents(contents(0).len());
        self.add_words(Some(name), blocks);
        self.pages.extend(rest);
    }

    fn typesetter(&self) -> Typesetter {
        Typesetter { body: self.layout.text_body().0, wording: self.options.wording }
    }

    fn words(&self, message: &Message) -> String {
        self.options.wording.sentence(message)
    }

    fn title(&self) -> String {
        self.options.title.map_or_else(|| self.words(&message!("picture-untitled")), String::from)
    }

    fn draw(&self, index: usize) -> Picture {
        let (Page { content, heading, part }, layout) = (&self.pages[index], self.layout);
        let (mut body, mut description) = (Drawing::default(), String::new());
        match content {
            Content::Front(block) | Content::Words(block) => {
                body.place(block.drawing.clone(), Point::default(), layout.text_body().1);
            }
            Content::Puzzles(puzzles) => {
                let boards = puzzles.iter().map(|&it| self.puzzle(it));
                description = self.draw_boards(&mut body, layout.puzzle_table(), boards);
            }
            Content::Answers(puzzles) => {
                let boards = puzzles.iter().filter_map(|&it| self.answer(it));
                description = self.draw_boards(&mut body, layout.answer_table(), boards);
            }
        }
        let page = match content {
            Content::Front(_) => layout.bare_page(index + 1, body, self.options),
            _ => layout.page(index + 1, heading, body, self.options),
        };
        let title = if heading.is_empty() { self.title() } else { heading.clone() };
        Picture { title, description, bookmark: part.clone(), ..page }
    }

    /// Draws the boards of a page, and returns their description in words.
    fn draw_boards(
        &self,
        body: &mut Drawing,
        table: PageGrid,
        boards: impl Iterator<Item = CaptionedBoard>,
    ) -> String {
        let descriptions = boards.enumerate().map(|(index, board)| {
            board.draw(body, table.corner(index), table.scale);
            let digits = board.diagram.describe(self.options.wording);
            format!("{} {} {digits}", board.title, board.caption)
        });
        descriptions.collect::<Vec<_>>().join(" ")
    }

    fn puzzle(&self, (number, puzzle): Numbered<'_>) -> CaptionedBoard {
        let (wording, rules) = (self.options.wording, puzzle.position().rules());
        // Without sections nothing else tells of a rule that cannot be seen.
        let is_unexplained = self.layout.sections.is_none() && !rules.list().is_empty();
        let caption = match &self.layout.caption {
            Some(caption) => caption.of(puzzle, wording),
            None if self.names_kinds || is_unexplained => {
                let level = Arg::Text(puzzle.difficulty(wording));
                wording.phrase(&message!("book-kind-and-level", kind = rules.kind(), level))
            }
            None => puzzle.difficulty(wording),
        };
        let title = puzzle.title_as(number, self.layout.caption.is_none(), wording);
        CaptionedBoard {
            title,
            caption,
            diagram: Diagram::of(puzzle.position(), self.options.marks),
        }
    }

    fn answer(&self, (number, puzzle): Numbered<'_>) -> Option<CaptionedBoard> {
        let title = puzzle.title_as(number, self.layout.caption.is_none(), self.options.wording);
        let diagram = Diagram::of(&puzzle.bare_solution()?, false);
        Some(CaptionedBoard { title, caption: String::new(), diagram })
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
        page.place(self.diagram.draw(""), corner, scale * BOARD / self.diagram.side());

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
