//! The page to play in.

use super::chapter::Data;
use super::{Chapter, Page, scripts};
use crate::engine::{Explanation, Outcome, Solver};
use crate::exact::Unsolvable;
use crate::format::safe::for_markup;
use crate::record::{SizedGrid, Start, StepsKind};
use crate::render::Wording;
use crate::render::draw::markup::Markup;
use crate::render::draw::{Book, BookLayout, Options, Picture, Puzzle};
use crate::step::message;

/// A puzzle to [`play`], with the path that its hints come from.
#[derive(Clone, Debug)]
pub struct Game {
    puzzle: Puzzle,
    outcome: Outcome,
    chapter: Chapter,
}

impl Game {
    /// Explains the puzzle.
    ///
    /// # Errors
    ///
    /// If it has no solution, or more than one.
    pub fn new(
        mut puzzle: Puzzle,
        solver: &mut Solver,
        wording: Wording,
    ) -> Result<Self, Unsolvable> {
        let start = puzzle.position().as_set();
        let Explanation { steps, grade, solution, .. } = solver.explain(&start)?;
        let outcome = puzzle.settle(&solution, grade);
        let mut data = Data::new(&puzzle.title(true, wording), &steps, &start, wording, false);
        // The path may start from the givens alone, but the game has the player's digits too.
        data.start = Start::new(StepsKind::Path, puzzle.position());
        data.solution = Some(SizedGrid::new(solution, start.rules()));
        Ok(Self { chapter: Chapter::of(&data, &steps, wording), puzzle, outcome })
    }

    /// Whether the hints reach the solution, or else why not.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }
}

/// One self-contained page of HTML in which to play `games`. Several print as a book.
pub fn play<'a>(games: &[Game], options: impl Into<Options<'a>>) -> String {
    let options: Options<'_> = options.into();
    let [untitled, needs_script] = [message!("picture-untitled"), message!("web-needs-script")]
        .map(|message| options.wording.phrase(&message));
    let page = Page {
        title: options.title.unwrap_or(&untitled),
        options,
        chapters: games.iter().map(|game| &game.chapter).collect(),
        scripts: scripts::PLAY,
        fallback: [format!("<p>{}</p>", for_markup(&needs_script))].into_iter().collect(),
        sheets: if games.len() > 1 { sheets(games, options) } else { Markup::default() },
    };
    page.html()
}

fn sheets(games: &[Game], options: Options<'_>) -> Markup {
    let layout = BookLayout::default();
    let book = Book::new(games.iter().map(|game| &game.puzzle), &layout, options);
    let svg = |Picture { size, drawing, .. }| {
        format!(r#"<svg class="print" viewBox="0 0 {size}">{drawing}</svg>"#)
    };
    book.pages().map(svg).collect()
}
