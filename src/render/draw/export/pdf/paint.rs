//! Paths and text as operators of PDF. Our pictures have no gradient, clip or image.

use std::collections::{BTreeMap, BTreeSet};

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str};
use resvg::tiny_skia::{PathSegment, Point, Transform};
use resvg::usvg::layout::PositionedGlyph;
use resvg::usvg::{Fill, FontKey, Group, LineCap, LineJoin, Node, Paint, Path, Stroke, Text, Tree};

use super::subset::Subset;

/// Paints trees of SVG, and keeps what the operators refer to.
#[derive(Default)]
pub(super) struct Painter {
    pub subsets: BTreeMap<FontKey, Subset>,
    pub opacities: BTreeSet<Opacity>,
}

/// The opacities of filling and of stroking, out of 255.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Opacity(u8, u8);

impl Opacity {
    const OPAQUE: Self = Self(u8::MAX, u8::MAX);

    pub fn name(self) -> String {
        format!("O{}-{}", self.0, self.1)
    }

    pub fn fill(self) -> f32 {
        share(self.0)
    }

    pub fn stroke(self) -> f32 {
        share(self.1)
    }
}

impl Painter {
    pub fn paint(&mut self, tree: &Tree, content: &mut Content) {
        self.group(tree.root(), tree, content);
    }

    fn group(&mut self, group: &Group, tree: &Tree, content: &mut Content) {
        for node in group.children() {
            content.save_state();
            match node {
                Node::Group(inner) => {
                    content.transform(matrix(inner.transform()));
                    self.group(inner, tree, content);
                }
                Node::Path(path) => self.path(path, content),
                Node::Text(text) => self.text(text, tree, content),
                Node::Image(_) => {}
            }
            content.restore_state();
        }
    }

    fn path(&mut self, path: &Path, content: &mut Content) {
        self.choose_paints(path.fill(), path.stroke(), content);
        let mut at = Point::zero();
        for segment in path.data().segments() {
            at = trace(segment, at, content);
        }
        match (path.fill(), path.stroke()) {
            (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
            (Some(_), None) => content.fill_nonzero(),
            (None, Some(_)) => content.stroke(),
            (None, None) => content.end_path(),
        };
    }

    fn text(&mut self, text: &Text, tree: &Tree, content: &mut Content) {
        let glyphs = || text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
        if !glyphs().all(|glyph| self.subset(glyph.font, tree).is_some()) {
            return self.group(text.flattened(), tree, content);
        }
        for span in text.layouted() {
            self.choose_paints(span.fill.as_ref(), None, content);
            content.begin_text();
            let baseline = |glyph: &PositionedGlyph| (glyph.font, glyph.transform().ty);
            for run in span.positioned_glyphs.chunk_by(|a, b| baseline(a) == baseline(b)) {
                if let Some(subset) = self.subset(run[0].font, tree) {
                    show(run, subset, content);
                }
            }
            content.end_text();
        }
    }

    /// The subset of this font, unless it cannot be embedded, and must be drawn as outlines.
    fn subset(&mut self, key: FontKey, tree: &Tree) -> Option<&mut Subset> {
        if !self.subsets.contains_key(&key) {
            self.subsets.insert(key, Subset::new(tree.font(key)?, self.subsets.len())?);
        }
        self.subsets.get_mut(&key)
    }

    fn choose_paints(
        &mut self,
        fill: Option<&Fill>,
        stroke: Option<&Stroke>,
        content: &mut Content,
    ) {
        let mut opacity = Opacity::OPAQUE;
        if let Some(fill) = fill {
            // A press prints a grey that is given as red, green and blue with all of its inks.
            match color(fill.paint()) {
                [red, green, blue] if red == green && green == blue => content.set_fill_gray(red),
                [red, green, blue] => content.set_fill_rgb(red, green, blue),
            };
            opacity.0 = fill.opacity().to_u8();
        }
        if let Some(stroke) = stroke {
            match color(stroke.paint()) {
                [red, green, blue] if red == green && green == blue => content.set_stroke_gray(red),
                [red, green, blue] => content.set_stroke_rgb(red, green, blue),
            };
            content.set_line_width(stroke.width().get());
            content.set_line_cap(match stroke.linecap() {
                LineCap::Butt => LineCapStyle::ButtCap,
                LineCap::Round => LineCapStyle::RoundCap,
                LineCap::Square => LineCapStyle::ProjectingSquareCap,
            });
            if stroke.linejoin() == LineJoin::Round {
                content.set_line_join(LineJoinStyle::RoundJoin);
            }
            if let Some(dashes) = stroke.dasharray() {
                content.set_dash_pattern(dashes.iter().copied(), 0.0);
            }
            opacity.1 = stroke.opacity().to_u8();
        }
        if opacity != Opacity::OPAQUE {
            content.set_parameters(Name(opacity.name().as_bytes()));
            self.opacities.insert(opacity);
        }
    }
}

/// Adds a segment that starts `at` to the current path, and gives its end.
fn trace(segment: PathSegment, at: Point, content: &mut Content) -> Point {
    let (_, end) = match segment {
        PathSegment::MoveTo(to) => (content.move_to(to.x, to.y), to),
        PathSegment::LineTo(to) => (content.line_to(to.x, to.y), to),
        PathSegment::CubicTo(a, b, to) => (content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y), to),
        PathSegment::QuadTo(Point { x, y }, to) => {
            let near =
                |end: Point| Point::from_xy((end.x + 2.0 * x) / 3.0, (end.y + 2.0 * y) / 3.0);
            return trace(PathSegment::CubicTo(near(at), near(to), to), at, content);
        }
        PathSegment::Close => (content.close_path(), at),
    };
    end
}

/// Shows glyphs of one font and one baseline, each where the layout has put it.
fn show(run: &[PositionedGlyph], subset: &mut Subset, content: &mut Content) {
    let (size, start) = (run[0].font_size(), run[0].transform());
    content.set_font(Name(subset.name().as_bytes()), size);
    content.set_text_matrix([1.0, 0.0, 0.0, -1.0, start.tx, start.ty]);
    let mut shown = content.show_positioned();
    let mut items = shown.items();
    // In thousandths of the font's size, as all lengths within text are.
    let mut pen = 0.0;
    for glyph in run {
        let back = (pen - (glyph.transform().tx - start.tx) * 1000.0 / size).round();
        if back != 0.0 {
            items.adjust(back);
        }
        let (code, width) = subset.add(glyph);
        items.show(Str(&code.to_be_bytes()));
        pen += width - back;
    }
}

fn color(paint: &Paint) -> [f32; 3] {
    match paint {
        Paint::Color(color) => [color.red, color.green, color.blue].map(share),
        _ => [0.0; 3],
    }
}

fn share(of_255: u8) -> f32 {
    (f32::from(of_255) / 0.255).round() / 1000.0
}

fn matrix(Transform { sx, ky, kx, sy, tx, ty }: Transform) -> [f32; 6] {
    [sx, ky, kx, sy, tx, ty]
}
