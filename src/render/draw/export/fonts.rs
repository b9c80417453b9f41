//! Which font sets which character.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use resvg::usvg::fontdb::{Database, FaceInfo, Style};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Group, Node, Options, Resolvers, Tree};
use skrifa::instance::{LocationRef, Size};
use skrifa::raw::TableProvider;
use skrifa::{FontRef, MetadataProvider};

use super::ExportError;

/// The embedded faces, and the publisher's. The keys of the system's follow.
const REGULAR: FontKey = FontKey(0);
const BOLD: FontKey = FontKey(1);
const OWN_REGULAR: FontKey = FontKey(2);
const OWN_BOLD: FontKey = FontKey(3);
const FIRST_OF_SYSTEM: u64 = 4;

/// The system's families to try first: Linux's, macOS's and Windows's Japanese without serifs.
/// Chinese fonts have most of the same characters, but in shapes that look wrong in Japanese.
const PREFERRED: [&str; 8] = [
    "Noto Sans CJK JP",
    "Noto Sans JP",
    "Source Han Sans",
    "IPAexGothic",
    "IPAPGothic",
    "Hiragino Sans",
    "Yu Gothic",
    "Meiryo",
];

/// The fonts that PNG and PDF set text in. Keep one for many pictures.
///
/// DejaVu Sans Condensed is embedded, and has the Latin, Greek and Cyrillic alphabets among others.
#[derive(Debug)]
pub struct Fonts {
    system: LazyLock<Database>,
    /// With a publisher's font, the share of its size at which text is set.
    own_scale: Option<f32>,
    /// The system's face for each character and weight that has been asked for.
    chosen: Mutex<BTreeMap<(char, u16), Option<FontKey>>>,
    loaded: Mutex<BTreeMap<FontKey, Option<FontData>>>,
}

/// Why a file is no font that a book can be set in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FontError {
    /// It cannot be read.
    #[error("it is not a TrueType or OpenType font")]
    Unreadable,
    /// It lacks a digit.
    #[error("it has no outlines for the digits")]
    NoDigits,
    /// PDF does not know variable fonts.
    #[error("a variable font cannot be embedded; use one of its static instances")]
    Variable,
    /// Its maker forbids it.
    #[error("its licence does not allow it to be embedded")]
    Restricted,
}

/// How wide a usual line is in a font, in ems. That is an error unless the font can be embedded.
fn measure(file: &[u8]) -> Result<f32, FontError> {
    const SAMPLE: &str = "Puzzle 1234567890: each row, column and box holds one digit";
    let font = FontRef::from_index(file, 0).map_err(|_| FontError::Unreadable)?;
    let has_outline = |digit: char| font.outline_glyphs().get(font.charmap().map(digit)?);
    if !font.axes().is_empty() {
        return Err(FontError::Variable);
    } else if !may_be_embedded(&font) {
        return Err(FontError::Restricted);
    } else if !('0'..='9').all(|digit| has_outline(digit).is_some()) {
        return Err(FontError::NoDigits);
    }
    let metrics = font.glyph_metrics(Size::new(1000.0), LocationRef::default());
    let widths = SAMPLE.chars().filter_map(|it| metrics.advance_width(font.charmap().map(it)?));
    Ok(widths.sum::<f32>() / 1000.0)
}

impl Fonts {
    /// The embedded font alone. It opens no file, and gives the same result on every machine.
    pub fn embedded() -> Self {
        Self::falling_back_on(Database::new)
    }

    /// The embedded font, and the system's for what it lacks, such as Japanese. Their files are
    /// read only once such a character comes up.
    pub fn with_system() -> Self {
        Self::falling_back_on(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        })
    }

    /// The same, with a publisher's font in place of the embedded one, which still sets what that
    /// lacks. Without a `bold` file, headings and givens are in the regular one. Lines are laid out
    /// for the embedded font, so a wider one is set that much smaller.
    ///
    /// # Errors
    ///
    /// If a file is no font, or cannot be embedded in a PDF.
    pub fn with_own(self, regular: Vec<u8>, bold: Option<Vec<u8>>) -> Result<Self, FontError> {
        let bold = bold.map(|bold| measure(&bold).map(|_| FontData::new(bold, 0))).transpose()?;
        let scale = measure(dejavu::sans_condensed::regular())? / measure(&regular)?;
        lock(&self.loaded)
            .extend([(OWN_REGULAR, Some(FontData::new(regular, 0))), (OWN_BOLD, bold)]);
        Ok(Self { own_scale: Some(scale.min(1.0)), ..self })
    }

    /// The picture with its text at the size that the publisher's font needs.
    fn fitted<'a>(&self, svg: &'a str) -> Cow<'a, str> {
        const SIZE: &str = r#" font-size=""#;
        let Some(scale) = self.own_scale.filter(|&scale| scale < 1.0) else { return svg.into() };
        let scaled = |part: &str| {
            let (size, rest) = part.split_once('"')?;
            Some(format!("{SIZE}{}\"{rest}", size.parse::<f32>().ok()? * scale))
        };
        let mut parts = svg.split(SIZE);
        parts.next().map(String::from).into_iter().chain(parts.filter_map(scaled)).collect()
    }

    fn falling_back_on(system: fn() -> Database) -> Self {
        Self {
            system: LazyLock::new(system),
            own_scale: None,
            chosen: Mutex::default(),
            loaded: Mutex::default(),
        }
    }

    /// Parses `svg` and sets its text, adding to `missing` the characters that come out as boxes.
    pub(super) fn set(&self, svg: &str, missing: &mut BTreeSet<char>) -> Result<Tree, ExportError> {
        let resolvers = Resolvers { font: &Resolver(self), ..Resolvers::default() };
        let tree = Tree::from_str(&self.fitted(svg), &Options::default(), &resolvers);
        tree.inspect(|tree| note_boxes(tree.root(), missing)).map_err(ExportError::failed)
    }

    fn read(&self, key: FontKey) -> Option<FontData> {
        match key {
            REGULAR => Some(FontData::new(dejavu::sans_condensed::regular(), 0)),
            BOLD => Some(FontData::new(dejavu::sans_condensed::bold(), 0)),
            FontKey(key) => {
                let face = self
                    .system
                    .faces()
                    .nth(usize::try_from(key.checked_sub(FIRST_OF_SYSTEM)?).ok()?)?;
                self.system
                    .with_face_data(face.id, |data, index| FontData::new(data.to_vec(), index))
            }
        }
    }
}

/// The best of the system's faces that has an outline for `character`, and may be embedded.
fn search(system: &Database, character: char, weight: u16) -> Option<FontKey> {
    let rank = |face: &FaceInfo| {
        let is_in = |family: &&str| face.families.iter().any(|(name, _)| name == family);
        let preference = PREFERRED.iter().position(is_in).unwrap_or(PREFERRED.len());
        let is_plain = face.style == Style::Normal && !face.monospaced;
        (preference, !is_plain, face.weight.0.abs_diff(weight), face.post_script_name.clone())
    };
    let has_outline = |data: &[u8], index| {
        let font = FontRef::from_index(data, index).ok().filter(may_be_embedded)?;
        let glyph = font.charmap().map(character)?;
        font.outline_glyphs().get(glyph).filter(|_| font.color_glyphs().get(glyph).is_none())?;
        Some(())
    };
    let mut faces: Vec<_> = (FIRST_OF_SYSTEM..).zip(system.faces()).collect();
    faces.sort_by_cached_key(|(_, face)| rank(face));
    let fits = |face: &FaceInfo| system.with_face_data(face.id, has_outline).flatten();
    faces.into_iter().find(|(_, face)| fits(face).is_some()).map(|(key, _)| FontKey(key))
}

/// Whether the licence that a font states in its `fsType` lets a document hold a part of it.
fn may_be_embedded(font: &FontRef<'_>) -> bool {
    const RESTRICTED: u16 = 0x0002;
    const PRINTING_OR_EDITING: u16 = 0x000c;
    const NO_SUBSETS_OR_ONLY_BITMAPS: u16 = 0x0300;
    let flags = font.os2().map_or(0, |table| table.fs_type());
    // Old fonts set several kinds of use, and then the least restrictive holds.
    let is_restricted = flags & (RESTRICTED | PRINTING_OR_EDITING) == RESTRICTED;
    !is_restricted && flags & NO_SUBSETS_OR_ONLY_BITMAPS == 0
}

/// Keeps resvg's trait out of our public interface.
struct Resolver<'a>(&'a Fonts);

impl FontResolver for Resolver<'_> {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(match (self.0.own_scale, font.weight() > 500) {
            (None, _) => embedded(font),
            (_, true) if self.load(OWN_BOLD).is_some() => OWN_BOLD,
            _ => OWN_REGULAR,
        })
    }

    fn select_fallback(&self, character: char, font: &Font, tried: &[FontKey]) -> Option<FontKey> {
        let has_it = |file| {
            FontRef::new(file).is_ok_and(|it: FontRef<'_>| it.charmap().map(character).is_some())
        };
        if !tried.contains(&embedded(font)) && has_it(dejavu::sans_condensed::bold()) {
            return Some(embedded(font));
        }
        let find = || search(&self.0.system, character, font.weight());
        *lock(&self.0.chosen).entry((character, font.weight())).or_insert_with(find)
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        lock(&self.0.loaded).entry(key).or_insert_with(|| self.0.read(key)).clone()
    }
}

fn embedded(font: &Font) -> FontKey {
    if font.weight() > 500 { BOLD } else { REGULAR }
}

/// A cache stays sound even if a thread that held it panicked.
fn lock<T>(cache: &Mutex<T>) -> MutexGuard<'_, T> {
    cache.lock().unwrap_or_else(PoisonError::into_inner)
}

fn note_boxes(group: &Group, missing: &mut BTreeSet<char>) {
    for node in group.children() {
        match node {
            Node::Group(group) => note_boxes(group, missing),
            Node::Text(text) => {
                let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
                missing.extend(glyphs.filter(|it| it.id.0 == 0).flat_map(|it| it.text.chars()));
            }
            _ => {}
        }
    }
}

#[cfg(all(test, feature = "png"))]
mod tests {
    use super::*;
    use crate::board::Grid;
    use crate::render::draw::font::Font;
    use crate::render::draw::{self, Picture};
    use crate::render::text::{Language, Wording};
    use crate::technique::techniques;

    fn titled(title: &str) -> Picture {
        draw::position(&Grid::EMPTY.into(), draw::Options::default().with_title(title))
    }

    /// The characters of `svg` that the embedded font lacks, and the widths of its texts.
    fn set(svg: &str) -> (String, Vec<f32>) {
        let mut missing = BTreeSet::new();
        let tree = Fonts::embedded().set(svg, &mut missing).unwrap();
        let widths =
            tree.root().children().iter().filter_map(|text| Some(text.bounding_box()?.width()));
        (missing.into_iter().collect(), widths.collect())
    }

    #[test]
    fn the_embedded_font_has_the_signs_of_spanish_and_of_effects() {
        assert_eq!(set(&titled("¿Mañana? ¡Sí! ≠ … · «ü» 数独").svg()).0, "数独");
    }

    #[test]
    fn a_missing_font_is_an_error_that_names_one() {
        let picture = titled("数独").with_cell_size(8);
        let Err(ExportError::MissingFont(missing)) = picture.png(&Fonts::embedded()) else {
            panic!("boxes were drawn in silence");
        };
        assert!(
            missing.to_string().contains("'数' (U+6570), '独' (U+72EC); install Noto Sans CJK JP")
        );
    }

    #[test]
    fn a_font_that_forbids_embedding_is_passed_over() {
        let mut data = dejavu::sans_condensed::regular().to_vec();
        let font = FontRef::new(&data).unwrap();
        let os2 = font
            .table_directory()
            .table_records()
            .iter()
            .find(|it| it.tag().to_be_bytes() == *b"OS/2");
        let fs_type = os2.unwrap().offset() as usize + 8;
        for (flags, is_used) in
            [(0u16, true), (2, false), (4, true), (10, true), (0x100, false), (0x208, false)]
        {
            data[fs_type..][..2].copy_from_slice(&flags.to_be_bytes());
            let mut database = Database::new();
            database.load_font_data(data.clone());
            assert_eq!(search(&database, 'a', 400).is_some(), is_used, "{flags:#x}");
        }
    }

    #[test]
    fn lines_are_hardly_wider_than_they_are_estimated() {
        const ROOM: f32 = 540.0;
        let in_alphabet = Language::all().filter(|language| language.code() != "ja");
        for (language, font) in in_alphabet.flat_map(|it| [(it, Font::BODY), (it, Font::HEADING)]) {
            let rules = techniques().step_by(4).map(|it| Wording::from(language).rule(it.id));
            let mut lines = draw::drawing::Drawing::default();
            for line in rules.flat_map(|rule| font.wrap(&rule, ROOM)) {
                lines.label(&line, font, draw::drawing::Anchor::Start, Default::default());
            }
            let page = titled("");
            let (missing, widths) = set(&page.document(page.size, "", lines));
            let widest = widths.into_iter().fold(0.0, f32::max);
            assert_eq!(missing, "", "{language}");
            assert!((0.93 * ROOM..1.03 * ROOM).contains(&widest), "{language} {font:?}: {widest}");
        }
    }
}
