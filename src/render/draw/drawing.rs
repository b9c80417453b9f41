//! Shapes, boards' digits and text, which can be placed within other drawings.

use std::fmt;

use super::board::Symbol;
use super::font::Font;
use super::geometry::{Point, tenths};
use super::markup::Markup;
use crate::format::safe::for_markup;

/// Which point of its baseline a text is placed by.
#[derive(Clone, Copy, Debug)]
pub(super) enum Anchor {
    Start,
    Middle,
    End,
}

/// The digits, pencil marks and sums of one board, and where that board is.
#[derive(Clone, Debug)]
pub(super) struct Digits {
    /// Each with the corner that it is written from.
    pub symbols: Vec<(Symbol, Point)>,
    pub origin: Point,
    pub scale: f32,
}

/// Part of a picture. `write!` adds shapes to it, and it displays as elements of SVG.
#[derive(Clone, Debug, Default)]
pub(super) struct Drawing {
    pub shapes: Markup,
    /// They lie over the shapes, and are kept apart so that a PDF need set each digit only once.
    pub digits: Vec<Digits>,
}

impl Drawing {
    /// What `write!` calls.
    pub fn write_fmt(&mut self, shapes: fmt::Arguments<'_>) {
        self.shapes.write_fmt(shapes);
    }

    pub fn label(&mut self, text: &str, font: Font, anchor: Anchor, at: Point) {
        let [x, y, size] = [at.x, at.y, font.size].map(tenths);
        let anchor = match anchor {
            Anchor::Start => "",
            Anchor::Middle => r#" text-anchor="middle""#,
            Anchor::End => r#" text-anchor="end""#,
        };
        write!(self, r#"<text class="{}" x="{x}" y="{y}" font-size="{size}"{anchor}>"#, font.class);
        write!(self, "{}</text>", for_markup(text));
    }

    /// Adds `part`, scaled, with its origin at `origin`.
    pub fn place(&mut self, part: Self, origin: Point, scale: f32) {
        self.shapes.push_moved(part.shapes, origin, scale);
        self.digits.extend(part.digits.into_iter().map(|digits| Digits {
            origin: origin + digits.origin * scale,
            scale: digits.scale * scale,
            ..digits
        }));
    }
}

impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut all = self.shapes.clone();
        for Digits { symbols, origin, scale } in &self.digits {
            let uses = symbols.iter().map(|(symbol, Point { x, y })| {
                format!(r##"<use href="#{symbol}" x="{x}" y="{y}"/>"##)
            });
            all.push_moved(uses.collect(), *origin, *scale);
        }
        all.fmt(f)
    }
}
