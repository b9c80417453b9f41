//! The opening pages of a book, from Markdown.

use std::mem;
use std::str::FromStr;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::render::draw::column::{Block, Column};
use crate::render::draw::font::Font;
use crate::render::draw::geometry::Point;

/// Opening pages are a few thousand characters.
const LONGEST: usize = 200_000;

/// The title page, the copyright page and whatever else comes before the puzzles.
///
/// It parses from Markdown with headings, paragraphs and lists. `---` starts a new page, and so does
/// a `#` heading; the first of those makes the title page. Emphasis is set as plain text, and a
/// link with its address.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Front {
    pages: Vec<Vec<Paragraph>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Paragraph {
    /// With a line end wherever a line must break.
    text: String,
    heading: Option<HeadingLevel>,
    /// The number of lists and quotations that it stands in.
    depth: u8,
}

/// Why some Markdown makes no opening pages.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FrontError {
    /// It has something that cannot be set.
    #[error("line {line} has {what}; opening pages take headings, paragraphs and lists")]
    Unsupported {
        /// From 1.
        line: usize,
        /// Such as `an image`.
        what: &'static str,
    },
    /// It has no text.
    #[error("it has no text")]
    Empty,
    /// It has too much.
    #[error("it is over the limit of {LONGEST} bytes")]
    TooLong,
}

impl FromStr for Front {
    type Err = FrontError;

    fn from_str(markdown: &str) -> Result<Self, FrontError> {
        if markdown.len() > LONGEST {
            return Err(FrontError::TooLong);
        }
        let markdown = markdown.trim_start_matches('\u{feff}');
        // Elsewhere than at the start, `---` parts two pages.
        let mut options = Options::ENABLE_TABLES | Options::ENABLE_SMART_PUNCTUATION;
        options.set(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS, markdown.starts_with("---"));
        let mut setter = Typesetter::default();
        for (event, range) in Parser::new_ext(markdown, options).into_offset_iter() {
            let line = || markdown[..range.start].matches('\n').count() + 1;
            setter.take(event).map_err(|what| FrontError::Unsupported { line: line(), what })?;
        }
        setter.end_page();
        Some(setter.front).filter(|front| !front.pages.is_empty()).ok_or(FrontError::Empty)
    }
}

/// Gathers paragraphs into pages.
#[derive(Default)]
struct Typesetter {
    front: Front,
    page: Vec<Paragraph>,
    open: Paragraph,
    /// For each list or quotation that is open, its next number if it has numbers.
    lists: Vec<Option<u64>>,
    /// Where the latest link leads.
    address: String,
}

impl Typesetter {
    /// The error is what cannot be set.
    fn take(&mut self, event: Event<'_>) -> Result<(), &'static str> {
        match event {
            Event::Text(text) | Event::Code(text) => self.open.text += &text,
            Event::SoftBreak => self.open.text.push(' '),
            Event::HardBreak => self.open.text.push('\n'),
            Event::Rule => self.end_page(),
            Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }) => {
                self.end_page();
                let has_title = self.front.title().is_some();
                self.open.heading =
                    Some(if has_title { HeadingLevel::H2 } else { HeadingLevel::H1 });
            }
            Event::Start(Tag::Heading { level, .. }) => self.open.heading = Some(level),
            Event::Start(Tag::Link { dest_url, .. }) => self.address = dest_url.into_string(),
            Event::End(TagEnd::Link) if !self.open.text.ends_with(&self.address) => {
                self.open.text += &format!(" ({})", self.address);
            }
            Event::Start(Tag::List(first)) => self.open_list(first),
            Event::Start(Tag::BlockQuote(_)) => self.open_list(None),
            Event::Start(Tag::Item) => {
                self.open.text = match self.lists.last_mut() {
                    Some(Some(number)) => format!("{}. ", mem::replace(number, *number + 1)),
                    _ => "• ".into(),
                };
            }
            Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_)) => drop(self.lists.pop()),
            Event::End(
                TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::CodeBlock,
            ) => {
                self.end_paragraph();
            }
            Event::Html(html) | Event::InlineHtml(html) if html.starts_with("<br") => {
                self.open.text.push('\n');
            }
            Event::Html(html) | Event::InlineHtml(html) if html.starts_with("<!--") => {}
            Event::Html(_) | Event::InlineHtml(_) => return Err("HTML"),
            Event::Start(Tag::Image { .. }) => return Err("an image"),
            Event::Start(Tag::Table(_)) => return Err("a table"),
            Event::Start(Tag::MetadataBlock(_)) => return Err("a block of YAML"),
            _ => {}
        }
        Ok(())
    }

    fn open_list(&mut self, first: Option<u64>) {
        self.end_paragraph();
        self.lists.push(first);
    }

    fn end_paragraph(&mut self) {
        let paragraph =
            Paragraph { depth: self.lists.len().min(4) as u8, ..mem::take(&mut self.open) };
        self.page.extend(Some(paragraph).filter(|it| !it.text.trim().is_empty()));
    }

    fn end_page(&mut self) {
        self.end_paragraph();
        self.front.pages.extend(Some(mem::take(&mut self.page)).filter(|page| !page.is_empty()));
    }
}

impl Front {
    /// The first `#` heading.
    pub(super) fn title(&self) -> Option<&str> {
        self.pages.iter().flatten().find(|it| it.is_title()).map(|it| it.text.as_str())
    }

    /// The pages, in a body of this size. What does not fit one goes on over the page.
    pub(super) fn blocks(&self, body: Point) -> Vec<Block> {
        let set = |page: &Vec<Paragraph>| {
            let (mut column, is_title_page) = (Column::new(body.x), page[0].is_title());
            column.skip(if is_title_page { body.y / 4.0 } else { 0.0 });
            page.iter().for_each(|paragraph| paragraph.add_to(&mut column, is_title_page));
            column.pages(body.y)
        };
        self.pages.iter().flat_map(set).collect()
    }
}

impl Paragraph {
    fn is_title(&self) -> bool {
        self.heading == Some(HeadingLevel::H1)
    }

    fn add_to(&self, column: &mut Column, is_centred: bool) {
        let font = match self.heading {
            Some(HeadingLevel::H1) => Font::HEADING.sized(48.0),
            Some(HeadingLevel::H2) => Font::HEADING.sized(25.0),
            Some(_) => Font::HEADING.sized(19.0),
            None if is_centred => Font::BODY.sized(20.0),
            None => Font::BODY,
        };
        let indent = f32::from(self.depth) * font.size;
        for (index, line) in self.text.lines().enumerate() {
            let gap = if is_centred { 1.2 } else { 0.6 } * font.size;
            column.start_block(if index == 0 { gap } else { 0.0 });
            if is_centred {
                column.centred(line, font);
            } else {
                column.paragraph(line, font, [indent / 2.0, indent * 1.25]);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rule_or_a_title_starts_a_page() {
        let front: Front = "Half\n\n# Title\n*By* me\n\n---\n\n1. one\n2. two\n".parse().unwrap();
        let texts =
            |page: &Vec<Paragraph>| page.iter().map(|it| it.text.clone()).collect::<Vec<_>>();
        let pages: Vec<_> = front.pages.iter().map(texts).collect();
        assert_eq!(pages, [&["Half"][..], &["Title", "By me"], &["1. one", "2. two"]]);
        assert_eq!(front.title(), Some("Title"));
        let front: Front = "# Title\n<!-- note -->\n\n# Preface\n[Us](us.example)".parse().unwrap();
        assert_eq!(texts(&front.pages[1]), ["Preface", "Us (us.example)"]);
        assert!(!front.pages[1][0].is_title());
    }

    #[test]
    fn what_cannot_be_set_is_refused_with_its_line() {
        let image = FrontError::Unsupported { line: 3, what: "an image" };
        assert_eq!("# Title\n\n![logo](a.png)".parse::<Front>(), Err(image));
        assert_eq!("\n".parse::<Front>(), Err(FrontError::Empty));
    }
}
