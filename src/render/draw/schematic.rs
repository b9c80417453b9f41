//! A lesson's schematic as a drawing, in the colours of a step.

use super::column::Column;
use super::drawing::{Anchor, Drawing};
use super::font::Font;
use super::geometry::{BOARD, CELL, HALF_CELL, Point, corner, point, tenths};
use super::shape::RoleStyle;
use crate::board::Cell;
use crate::engine::{Schematic, SchematicCell, Sign};
use crate::render::{Notation, Wording};
use crate::step::{LinkKind, Role};

const LETTERS: Font = Font::HEADING.sized(23.0);
/// The height of a row of the key, and the width of a sample in it.
const ROW: f32 = 24.0;

impl Schematic {
    pub(super) fn height(&self) -> f32 {
        self.rows as f32 * CELL
    }

    /// The grid as elements of SVG, with its origin at the top left.
    pub(crate) fn svg(&self) -> String {
        self.draw().to_string()
    }

    pub(super) fn draw(&self) -> Drawing {
        let (mut drawing, height) = (Drawing::default(), self.height());
        for cell in Cell::all().take(9 * self.rows) {
            if let Some(role) = Role::foremost(&self.houses, |house| house.cells().contains(cell)) {
                square(&mut drawing, "wash", role, corner(cell), CELL);
            }
        }
        for (role, cell) in self.cells.iter().filter_map(|it| Some((it.role?, it.cell))) {
            square(&mut drawing, "tint", role, corner(cell), CELL);
        }
        for (class, every) in [("thin", 1), ("thick", 3)] {
            let offsets = |count| (0..=count).step_by(every).map(|line| line as f32 * CELL);
            let down = offsets(9).map(|x| format!("M{x} 0V{height}"));
            let lines: String =
                down.chain(offsets(self.rows).map(|y| format!("M0 {y}H{BOARD}"))).collect();
            write!(drawing, r#"<path class="{class}" d="{lines}"/>"#);
        }
        for &(kind, ends) in &self.links {
            link(&mut drawing, kind, between_letters(ends));
        }
        self.cells.iter().for_each(|shown| write_in(&mut drawing, shown));
        drawing
    }

    /// The names of its rows and columns, just outside it.
    pub(super) fn axes(&self, notation: Notation) -> Drawing {
        let (mut axes, middle) = (Drawing::default(), |line| (f32::from(line) - 0.5) * CELL);
        for line in 1..=9 {
            let at = point(middle(line), -9.0);
            axes.label(&notation.column_label(line), Font::NOTE, Anchor::Middle, at);
        }
        for line in 1..=self.rows as u8 {
            let at = point(-8.0, middle(line) + 4.5);
            axes.label(&notation.row_label(line), Font::NOTE, Anchor::End, at);
        }
        axes
    }

    /// Adds what its signs mean, in as many rows as that needs.
    pub(super) fn add_key(&self, column: &mut Column, wording: Wording) {
        let (mut row, mut x) = (Drawing::default(), 0.0);
        for (sign, name) in &self.key {
            let name = wording.phrase(name);
            let width = ROW + 4.0 + Font::NOTE.width(&name);
            if x > 0.0 && x + width > column.width {
                column.add(std::mem::take(&mut row), ROW, 0.0, 1.0);
                x = 0.0;
            }
            let centre = point(x + ROW / 2.0, ROW / 2.0);
            let font = LETTERS.sized(15.0);
            match *sign {
                Sign::Role(role) => square(&mut row, "tint", role, centre - point(9.0, 9.0), 18.0),
                Sign::Link(kind) => {
                    link(&mut row, kind, format!("M{}h20", centre - point(10.0, 0.0)))
                }
                Sign::Eliminated => {
                    letters(&mut row, "−", Font { class: "removal", ..font }, centre)
                }
                Sign::Text(text) => {
                    letters(&mut row, text, Font { class: "plain", ..font }, centre)
                }
            }
            row.label(&name, Font::NOTE, Anchor::Start, point(x + ROW + 4.0, ROW / 2.0 + 4.5));
            x += width + 12.0;
        }
        column.add(row, ROW, 0.0, 1.0);
    }
}

/// Writes what stays in the cell above what goes.
fn write_in(drawing: &mut Drawing, shown: &SchematicCell) {
    let SchematicCell { cell, text, eliminated, absent, .. } = shown;
    let struck = if eliminated.is_empty() { String::new() } else { format!("−{eliminated}") };
    let lines = [(text, LETTERS.class), (&struck, "removal"), (absent, Font::NOTE.class)];
    let lines: Vec<_> = lines.into_iter().filter(|(text, _)| !text.is_empty()).collect();
    for (index, (text, class)) in lines.iter().enumerate() {
        let down = (index as f32 - (lines.len() - 1) as f32 / 2.0) * LETTERS.size;
        let size = LETTERS.size * ((CELL - 6.0) / LETTERS.width(text)).min(1.0);
        let size = if absent.is_empty() { size } else { size.min(Font::BODY.size) };
        letters(drawing, text, Font { size, class }, corner(*cell) + HALF_CELL + point(0.0, down));
    }
}

fn letters(drawing: &mut Drawing, text: &str, font: Font, centre: Point) {
    /// The height of a small letter, as a share of its font's size.
    const HEIGHT: f32 = 0.55;
    drawing.label(text, font, Anchor::Middle, centre + point(0.0, font.size * HEIGHT / 2.0));
}

fn square(drawing: &mut Drawing, kind: &str, role: Role, corner: Point, side: f32) {
    let (class, side) = (RoleStyle::of(role).class, tenths(side));
    write!(drawing, r#"<path class="{kind} {class}" d="M{corner}h{side}v{side}h-{side}z"/>"#);
}

/// The path from one cell to the other. It stops short of the letters in both, and swerves round
/// those of the cells between.
fn between_letters(cells: [Cell; 2]) -> String {
    let [from, to] = cells.map(|cell| corner(cell) + HALF_CELL);
    let forward = from.direction(to) * CELL;
    if from.distance(to) < 1.5 * CELL {
        return format!("M{}L{}", from + forward * 0.3, to - forward * 0.3);
    }
    let aside = forward.turned() * 0.35;
    let (start, end) = (from + forward * 0.3 + aside * 0.6, to - forward * 0.3 + aside * 0.6);
    let (first, last) = (from + forward * 0.6 + aside, to - forward * 0.6 + aside);
    format!("M{start}L{first} {last} {end}")
}

fn link(drawing: &mut Drawing, kind: LinkKind, path: String) {
    let class = if kind == LinkKind::Strong { "strong" } else { "weak" };
    write!(drawing, r#"<path class="{class} link" d="{path}"/>"#);
}
