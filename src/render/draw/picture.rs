//! A finished picture, and its SVG.

use std::fmt::Display;

use super::board::DigitStyle;
use super::drawing::Drawing;
use super::geometry::{CELL, MILLIMETRE, Point, point, tenths};
use super::{Ink, Options};
use crate::format::safe::for_markup;
use crate::render::text::Language;
use crate::step::message;

/// The classes of everything that is drawn.
pub(super) const STYLE: &str = include_str!("picture.css");

/// A picture, or one page of a book.
#[derive(Clone, Debug)]
pub struct Picture {
    pub(super) size: Point,
    /// Whether it is a page, whose size is one of paper.
    pub(super) is_page: bool,
    pub(super) cell_size: Option<u16>,
    pub(super) language: Language,
    /// What a screen reader calls the picture, and then says about it.
    pub(super) title: String,
    pub(super) description: String,
    /// What the outline of a PDF calls the part of a book that starts on this page.
    #[cfg_attr(not(feature = "pdf"), expect(dead_code))]
    pub(super) bookmark: Option<String>,
    pub(super) digit_style: DigitStyle,
    pub(super) ink: Ink,
    pub(super) drawing: Drawing,
}

impl Picture {
    pub(super) fn new(drawing: Drawing, size: Point, options: Options<'_>) -> Self {
        let untitled = || options.wording.phrase(&message!("picture-untitled"));
        Self {
            size,
            is_page: false,
            cell_size: None,
            language: options.wording.language,
            title: options.title.map_or_else(untitled, String::from),
            description: String::new(),
            bookmark: None,
            ink: options.ink,
            digit_style: options.digit_style(),
            drawing,
        }
    }

    /// The pictures as one, each below the one before, if there are any.
    pub fn joined(pictures: impl IntoIterator<Item = Self>) -> Option<Self> {
        pictures.into_iter().reduce(|mut all, next| {
            write!(all.drawing, r#"<path class="thin" d="M0 {}h{}"/>"#, all.size.y, next.size.x);
            all.drawing.place(next.drawing, point(0.0, all.size.y), 1.0);
            all.description += &format!(" {}", next.description);
            all.size = point(all.size.x.max(next.size.x), all.size.y + next.size.y);
            all
        })
    }

    /// The same, scaled so that a cell of the usual 60 pixels has this many.
    #[must_use]
    pub fn with_cell_size(self, pixels: u16) -> Self {
        Self { cell_size: Some(pixels.max(1)), ..self }
    }

    /// A file of SVG. Its text stays text, which the viewer sets.
    pub fn svg(&self) -> String {
        let (size, unit) = match self.cell_size {
            None if self.is_page => (self.size * MILLIMETRE.recip(), "mm"),
            _ => (self.pixels(), ""),
        };
        let mut elements = String::new();
        if !self.drawing.digits.is_empty() {
            elements =
                format!("<defs>{}</defs>\n", self.digit_style.definitions(&self.drawing.digits));
        }
        elements += r#"<rect class="paper" width="100%" height="100%"/>"#;
        self.document(size, unit, format_args!("{elements}\n{}", self.drawing))
    }

    pub(super) fn pixels(&self) -> Point {
        self.size * self.cell_size.map_or(1.0, |pixels| f32::from(pixels) / CELL)
    }

    /// A file of SVG with this picture's frame and styles around `elements`.
    pub(super) fn document(&self, size: Point, unit: &str, elements: impl Display) -> String {
        let Self { size: view, language, .. } = self;
        let (title, description) = (for_markup(&self.title), for_markup(&self.description));
        let [width, height] = [size.x, size.y].map(tenths);
        let style = self.ink.style();
        let class = if self.is_page || self.ink == Ink::Black { r#" class="print""# } else { "" };
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" role="img" xml:lang="{language}"{class} width="{width}{unit}" height="{height}{unit}" viewBox="0 0 {view}">
<title>{title}</title>
<desc>{description}</desc>
<style>
{style}</style>
{elements}
</svg>
"#
        )
    }
}
