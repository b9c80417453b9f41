//! Pictures as the pages of a PDF, with vector lines and embedded fonts.

mod paint;
mod subset;

use std::collections::BTreeSet;
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, TextStr};

use super::{ExportError, Fonts, MissingFont};
use crate::render::draw::board::{DigitStyle, Symbol};
use crate::render::draw::drawing::Digits;
use crate::render::draw::geometry::{CELL, MILLIMETRE, Point};
use crate::render::draw::{Ink, Picture};
use crate::render::text::Language;
use paint::Painter;

/// The points in a unit of a page, and in one of any other picture, where it is a pixel.
const PAGE_SCALE: f32 = 72.0 / 25.4 / MILLIMETRE;
const PIXEL_SCALE: f32 = 72.0 / 96.0;

/// A file of PDF with a page for each picture, whose title is that of the first.
///
/// ```
/// use whydoku::draw::{self, Fonts, Options};
///
/// let position =
///     "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79".parse()?;
/// let file = draw::pdf([draw::position(&position, Options::default())], &Fonts::embedded())?;
/// assert!(file.starts_with(b"%PDF-"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If there is no picture, or if none of the `fonts` has some character of their text.
pub fn pdf(
    pages: impl IntoIterator<Item = Picture>,
    fonts: &Fonts,
) -> Result<Vec<u8>, ExportError> {
    let mut pages = pages.into_iter().peekable();
    let first = pages.peek().ok_or_else(|| ExportError::failed("a PDF needs a page"))?;
    let mut document = Document::new(first, fonts);
    pages.try_for_each(|page| document.add_page(&page))?;
    document.finish()
}

/// A PDF, and the numbers of its objects.
struct File {
    pdf: Pdf,
    next: Ref,
}

impl File {
    fn reserve(&mut self) -> Ref {
        self.next.bump()
    }
}

struct Document<'a> {
    file: File,
    fonts: &'a Fonts,
    painter: Painter,
    missing: BTreeSet<char>,
    page_tree: Ref,
    /// What every page and symbol shares: the fonts, the opacities and the symbols.
    resources: Ref,
    pages: Vec<Ref>,
    language: Language,
    /// The name of each part of a book, and its first page.
    bookmarks: Vec<(String, Ref)>,
    /// Each is set once, and boards refer to it. Its name is `S` and its place here.
    symbols: Vec<((DigitStyle, Ink, Symbol), Ref)>,
}

impl<'a> Document<'a> {
    fn new(first: &Picture, fonts: &'a Fonts) -> Self {
        let mut file = File { pdf: Pdf::new(), next: Ref::new(1) };
        let [info, page_tree, resources] = [(); 3].map(|()| file.reserve());
        file.pdf.document_info(info).title(TextStr(&first.title)).producer(TextStr("whydoku"));
        let (painter, missing, pages, bookmarks, symbols) = Default::default();
        let language = first.language;
        Self {
            file,
            fonts,
            painter,
            missing,
            page_tree,
            resources,
            pages,
            language,
            bookmarks,
            symbols,
        }
    }

    fn add_page(&mut self, picture: &Picture) -> Result<(), ExportError> {
        let pixel = PIXEL_SCALE * picture.pixels().x / picture.size.x;
        let scale = if picture.is_page { PAGE_SCALE } else { pixel };
        let Point { x: width, y: height } = picture.size * scale;
        let [width, height] = [width, height].map(|side| (side * 100.0).round() / 100.0);

        let mut content = Content::new();
        content.transform([scale, 0.0, 0.0, -scale, 0.0, height]);
        self.paint(picture, &picture.drawing.shapes, &mut content)?;
        for Digits { symbols, origin, scale } in &picture.drawing.digits {
            content.save_state().transform([*scale, 0.0, 0.0, *scale, origin.x, origin.y]);
            for &(symbol, Point { x, y }) in symbols {
                let name = format!("S{}", self.symbol(picture, symbol)?);
                content.save_state().transform([1.0, 0.0, 0.0, 1.0, x, y]);
                content.x_object(Name(name.as_bytes())).restore_state();
            }
            content.restore_state();
        }

        let [page, stream] = [(); 2].map(|()| self.file.reserve());
        self.file.pdf.stream(stream, &deflate(&content.finish())?).filter(Filter::FlateDecode);
        let mut entry = self.file.pdf.page(page);
        entry.parent(self.page_tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        entry.pair(Name(b"Resources"), self.resources);
        self.pages.push(page);
        self.bookmarks.extend(picture.bookmark.clone().map(|name| (name, page)));
        Ok(())
    }

    /// The number of a symbol in the style of `picture`.
    fn symbol(&mut self, picture: &Picture, symbol: Symbol) -> Result<usize, ExportError> {
        let key = (picture.digit_style, picture.ink, symbol);
        if let Some(number) = self.symbols.iter().position(|(known, _)| *known == key) {
            return Ok(number);
        }
        let (mut content, id) = (Content::new(), self.file.reserve());
        self.paint(picture, picture.digit_style.shape(symbol), &mut content)?;
        let content = content.finish();
        let mut form = self.file.pdf.form_xobject(id, &content);
        form.bbox(Rect::new(0.0, 0.0, CELL, CELL)).pair(Name(b"Resources"), self.resources);
        self.symbols.push((key, id));
        Ok(self.symbols.len() - 1)
    }

    /// Paints elements of SVG as they would look in `picture`.
    fn paint(
        &mut self,
        picture: &Picture,
        elements: impl std::fmt::Display,
        content: &mut Content,
    ) -> Result<(), ExportError> {
        let tree =
            self.fonts.set(&picture.document(picture.size, "", elements), &mut self.missing)?;
        self.painter.paint(&tree, content);
        Ok(())
    }

    /// Writes the outline that a viewer shows beside the pages, unless the file is all one part.
    fn write_outline(&mut self) -> Option<Ref> {
        let count = Some(self.bookmarks.len()).filter(|&count| count > 1)?;
        let root = self.file.reserve();
        let items: Vec<_> = (0..count).map(|_| self.file.reserve()).collect();
        self.file.pdf.outline(root).first(items[0]).last(items[count - 1]).count(count as i32);
        for (at, (name, page)) in self.bookmarks.iter().enumerate() {
            let mut item = self.file.pdf.outline_item(items[at]);
            item.title(TextStr(name)).parent(root).dest().page(*page).fit();
            if at > 0 {
                item.prev(items[at - 1]);
            }
            if let Some(&next) = items.get(at + 1) {
                item.next(next);
            }
        }
        Some(root)
    }

    fn finish(mut self) -> Result<Vec<u8>, ExportError> {
        let (outline, id) = (self.write_outline(), self.file.reserve());
        let mut catalog = self.file.pdf.catalog(id);
        catalog.pages(self.page_tree).lang(TextStr(self.language.code()));
        if let Some(outline) = outline {
            catalog.outlines(outline);
        }
        catalog.finish();

        let Painter { subsets, opacities } = self.painter;
        let embed = |subset: &subset::Subset| Ok((subset.name(), subset.embed(&mut self.file)?));
        let fonts = subsets.values().map(embed).collect::<Result<Vec<_>, ExportError>>()?;

        let mut resources = self.file.pdf.indirect(self.resources).dict();
        let mut names = resources.insert(Name(b"Font")).dict();
        names.pairs(fonts.iter().map(|(name, id)| (Name(name.as_bytes()), *id)));
        names.finish();
        let mut names = resources.insert(Name(b"XObject")).dict();
        for (number, (_, id)) in self.symbols.iter().enumerate() {
            names.pair(Name(format!("S{number}").as_bytes()), *id);
        }
        names.finish();
        let mut names = resources.insert(Name(b"ExtGState")).dict();
        for opacity in opacities {
            let mut state = names.insert(Name(opacity.name().as_bytes())).dict();
            state.pair(Name(b"ca"), opacity.fill()).pair(Name(b"CA"), opacity.stroke());
        }
        names.finish();
        resources.finish();

        self.file.pdf.pages(self.page_tree).count(self.pages.len() as i32).kids(self.pages);
        MissingFont::check(self.missing).map(|()| self.file.pdf.finish())
    }
}

fn deflate(data: &[u8]) -> Result<Vec<u8>, ExportError> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    encoder.write_all(data).and_then(|()| encoder.finish()).map_err(ExportError::failed)
}
