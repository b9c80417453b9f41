//! Lays things out from the top down, in one picture or over several pages.

use super::drawing::{Anchor, Drawing};
use super::font::Font;
use super::geometry::point;

/// Rows of one width. They come in blocks, and a page may end only between two blocks.
#[derive(Debug)]
pub(super) struct Column {
    pub width: f32,
    blocks: Vec<Block>,
}

/// What stays together on one page.
#[derive(Clone, Debug, Default)]
pub(super) struct Block {
    pub drawing: Drawing,
    pub height: f32,
    /// The space above it, unless it starts a page.
    gap: f32,
}

impl Column {
    pub fn new(width: f32) -> Self {
        Self { width, blocks: Vec::new() }
    }

    /// Starts a block, this far below the last.
    pub fn start_block(&mut self, gap: f32) {
        self.blocks.push(Block { gap, ..Block::default() });
    }

    pub fn skip(&mut self, height: f32) {
        self.last_block().height += height;
    }

    /// Adds a drawing of this height, scaled, with its origin `indent` from the left.
    pub fn add(&mut self, part: Drawing, height: f32, indent: f32, scale: f32) {
        let block = self.last_block();
        block.drawing.place(part, point(indent, block.height), scale);
        block.height += height * scale;
    }

    /// Adds `text`, whose first line starts at `indents[0]` and the others at `indents[1]`.
    pub fn paragraph(&mut self, text: &str, font: Font, indents: [f32; 2]) {
        /// A longer paragraph may go on over the page.
        const MOST_LINES_TOGETHER: usize = 6;
        for (index, line) in font.wrap(text, self.width - indents[1]).iter().enumerate() {
            if index > 0 && index % MOST_LINES_TOGETHER == 0 {
                self.start_block(0.0);
            }
            let block = self.last_block();
            let at = point(indents[index.min(1)], block.height + font.size);
            block.drawing.label(line, font, Anchor::Start, at);
            block.height += font.leading();
        }
    }

    /// Adds `text`, with each line in the middle.
    pub fn centred(&mut self, text: &str, font: Font) {
        let middle = self.width / 2.0;
        for line in font.wrap(text, self.width) {
            let block = self.last_block();
            block.drawing.label(
                &line,
                font,
                Anchor::Middle,
                point(middle, block.height + font.size),
            );
            block.height += font.leading();
        }
    }

    /// The blocks, joined into pages of at most this height. A block that is taller has its own.
    pub fn pages(self, height: f32) -> Vec<Block> {
        let mut pages = Vec::<Block>::new();
        for block in self.blocks {
            match pages.last_mut() {
                Some(page) if page.height + block.gap + block.height <= height => {
                    page.drawing.place(block.drawing, point(0.0, page.height + block.gap), 1.0);
                    page.height += block.gap + block.height;
                }
                _ => pages.push(block),
            }
        }
        pages
    }

    /// All of it as one block.
    pub fn whole(self) -> Block {
        self.pages(f32::INFINITY).pop().unwrap_or_default()
    }

    fn last_block(&mut self) -> &mut Block {
        if self.blocks.is_empty() {
            self.start_block(0.0);
        }
        let last = self.blocks.len() - 1;
        &mut self.blocks[last]
    }
}
