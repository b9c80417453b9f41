//! What lies beneath a board's digits: its lines, and its rules as setters draw them.

use super::board::{SumSize, numeral};
use super::geometry::{CELL, MarkRows, Point, centre, corner, point, tenths};
use super::markup::Markup;
use super::outline::{along, loops, outline};
use crate::board::{Cell, CellSet, Digit, HouseKind, Rule, Rules};

/// The room on each side of a grid that has clues outside it.
const MARGIN: f32 = 45.0;
/// How far inside its cells a cage runs, and how much further for each cage that it overlaps.
const CAGE_INSET: f32 = 4.0;
const OVERLAP_INSET: f32 = 3.0;
/// The radius of an arrow's circle, and of those that end a between line.
const RING: f32 = 24.0;

/// A grid's lines and rules, for a program that draws the digits itself.
///
/// ```
/// let killer: whydoku::Position = "variant 4x4; cage 7 r1c1 r1c2".parse()?;
/// assert!(whydoku::draw::underlay(killer.rules()).svg.contains(">7</text>"));
/// # Ok::<(), whydoku::format::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Underlay {
    /// Elements of SVG with the classes of our pictures. A cell's side is 60, and the origin is the
    /// corner of r1c1.
    pub svg: String,
    /// How far it reaches beyond the grid on each side.
    pub margin: f32,
    /// How far below the top of a cell the middles of its three rows of pencil marks should be.
    pub mark_rows: [f32; 3],
}

/// The lines and the rules of a grid, with room for pencil marks.
pub fn underlay(rules: &Rules) -> Underlay {
    let Shapes { mut markup, sums } = Shapes::of(rules, SumSize::Small);
    for (sum, origin) in sums {
        markup.push_moved([SumSize::Small.shape(sum)].into_iter().collect(), origin, 1.0);
    }
    let mark_rows = MarkRows::under(rules.tables()).0;
    Underlay { svg: markup.to_string(), margin: margin(rules), mark_rows }
}

/// The room that the clues outside the grid need on each side of it.
pub(super) fn margin(rules: &Rules) -> f32 {
    let is_outside =
        |rule: &Rule| matches!(rule, Rule::LittleKiller { .. } | Rule::Sandwich { .. });
    if rules.list().iter().any(is_outside) { MARGIN } else { 0.0 }
}

/// An underlay whose sums are still apart, since a book has thousands and sets each number once.
pub(super) struct Shapes {
    pub markup: Markup,
    /// Each with the corner that it is written from.
    pub sums: Vec<(u8, Point)>,
}

impl Shapes {
    pub fn of(rules: &Rules, sum_size: SumSize) -> Self {
        let mut pen = Pen {
            rules,
            sum_size,
            layers: Default::default(),
            cages: Vec::new(),
            sums: Vec::new(),
            letters: 0,
        };
        pen.grid();
        rules.list().iter().for_each(|rule| pen.rule(rule));
        Self { markup: pen.layers.iter().collect(), sums: pen.sums }
    }
}

/// From the bottom up.
#[derive(Clone, Copy)]
enum Layer {
    Shading,
    Lines,
    Circles,
    Grid,
    Clues,
}

struct Pen<'a> {
    rules: &'a Rules,
    sum_size: SumSize,
    layers: [Markup; 5],
    /// Those so far, each with its inset.
    cages: Vec<(CellSet, f32)>,
    sums: Vec<(u8, Point)>,
    /// How many shaded areas have been given a letter.
    letters: u8,
}

impl Pen<'_> {
    fn grid(&mut self) {
        let (rules, size) = (self.rules, self.rules.size());
        let side = f32::from(size) * CELL;
        let lines = (0..=size).map(|line| f32::from(line) * CELL);
        let thin: String = lines.map(|at| format!("M{at} 0V{side}M0 {at}H{side}")).collect();
        let areas = rules.boxes().map(|it| rules.tables().houses[it]).chain([rules.tables().cells]);
        self.path(Layer::Grid, "thin", &thin);
        self.path(Layer::Grid, "thick", &areas.map(|it| outline(it, 0.0)).collect::<String>());
    }

    fn rule(&mut self, rule: &Rule) {
        let (size, side) = (self.rules.size(), f32::from(self.rules.size()) * CELL);
        match rule {
            Rule::RisingDiagonal => {
                self.path(Layer::Lines, "diagonal", &format!("M0 {side} {side} 0"))
            }
            Rule::FallingDiagonal => {
                self.path(Layer::Lines, "diagonal", &format!("M0 0 {side} {side}"))
            }
            Rule::Windoku => {
                let houses = &self.rules.tables().houses;
                let windows = HouseKind::Window.houses().iter().map(|it| houses[it]).collect();
                self.path(Layer::Shading, "shaded", &outline(windows, 0.0));
            }
            Rule::ExtraRegion { cells } => self.extra_region(cells),
            Rule::Clone { cells, copy } => self.lettered(&[cells, copy]),
            Rule::Cage { cells, sum } => self.cage(set_of(cells), *sum),
            Rule::Odd { cell } => self.path(Layer::Shading, "parity", &disc(centre(*cell), 24.0)),
            Rule::Even { cell } => {
                self.path(Layer::Shading, "parity", &outline((*cell).into(), 7.0))
            }
            Rule::OneOf { cell, digits } => {
                self.text(&figures(digits), 10.0, centre(*cell) + point(0.0, 25.0));
            }
            Rule::Minimum { cell } => self.extreme(*cell, |cell| Rule::Minimum { cell }, -1.0),
            Rule::Maximum { cell } => self.extreme(*cell, |cell| Rule::Maximum { cell }, 1.0),
            Rule::GreaterThan { cells } => {
                let (at, way) = (middle(cells), centre(cells[0]).direction(centre(cells[1])));
                self.path(Layer::Clues, "paper", &disc(at, 7.0));
                self.path(Layer::Clues, "sign", &chevron(at + way * 5.0, way, 10.0, 7.0));
            }
            Rule::WhiteDot { cells, difference } => self.dot(cells, "white-dot", *difference, 1),
            Rule::BlackDot { cells, ratio } => self.dot(cells, "black-dot", *ratio, 2),
            Rule::Xv { cells, sum } => {
                self.path(Layer::Clues, "paper", &disc(middle(cells), 8.5));
                self.text(if *sum == 5 { "V" } else { "X" }, 17.0, middle(cells));
            }
            Rule::Thermometer { cells } => {
                self.path(Layer::Lines, "thermometer", &through(&centres(cells)));
                self.path(Layer::Lines, "bulb", &disc(centre(cells[0]), 23.0));
            }
            Rule::Whisper { cells, .. } => {
                self.path(Layer::Lines, "whisper", &through(&centres(cells)))
            }
            Rule::Palindrome { cells } => {
                self.path(Layer::Lines, "palindrome", &through(&centres(cells)))
            }
            Rule::Renban { cells } => self.path(Layer::Lines, "renban", &through(&centres(cells))),
            Rule::RegionSumLine { cells } => {
                self.path(Layer::Lines, "region-sum", &through(&centres(cells)));
            }
            Rule::BetweenLine { cells } => {
                self.path(Layer::Lines, "between", &through(&centres(cells)));
                let ends = [cells[0], cells[cells.len() - 1]].map(|it| disc(centre(it), RING));
                self.path(Layer::Circles, "ring", &ends.concat());
            }
            Rule::Arrow { bulb, shaft } => self.arrow(bulb, shaft),
            Rule::LittleKiller { cells, sum } => {
                let (first, way) = (centre(cells[0]), heading(cells, size));
                let tip = first - way * 35.0;
                let head = chevron(tip, Point::default().direction(way), 6.0, 4.0);
                self.path(Layer::Clues, "sign", &(through(&[first - way * 44.0, tip]) + &head));
                self.text(&sum.to_string(), 22.0, first - way * 57.0);
            }
            Rule::Sandwich { cells, sum } => {
                self.text(&sum.to_string(), 26.0, centre(cells[0]) - heading(cells, size) * 53.0);
            }
            Rule::Quadruple { cells, digits } => self.quadruple(middle(cells), digits),
            // The regions are the grid's own lines, and setters draw none of the others.
            Rule::Regions { .. }
            | Rule::Disjoint
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::NonConsecutive
            | Rule::AllBlackDots
            | Rule::AllXv => {}
        }
    }

    /// Dashes, with a gap at the first corner for the sum.
    fn cage(&mut self, cells: CellSet, sum: Option<u8>) {
        let overlapped = self.cages.iter().filter(|(other, _)| other.intersects(cells));
        let inset =
            overlapped.map(|(_, it)| it + OVERLAP_INSET).fold(CAGE_INSET, f32::max).min(16.0);
        self.cages.push((cells, inset));
        let mut loops = loops(cells, inset);
        loops.iter_mut().for_each(|corners| corners.push(corners[0]));
        if let (Some(sum), Some(first), Some(corners)) = (sum, cells.first(), loops.first_mut()) {
            // Sums that share a cell stand side by side.
            let mut origin = corner(first);
            while let Some((other, _)) = self.sums.iter().find(|(_, at)| *at == origin) {
                origin.x += self.sum_size.extent(*other).x;
            }
            self.sums.push((sum, origin));
            let (end, last) = (origin + self.sum_size.extent(sum), corners.len() - 1);
            corners[0].x = end.x.clamp(corners[0].x, corners[1].x);
            corners[last].y = end.y.max(corners[last].y);
        }
        self.path(Layer::Clues, "cage", &loops.iter().map(|it| along(it)).collect::<String>());
    }

    /// One in several pieces gets a letter, if there are others that they might belong to.
    fn extra_region(&mut self, cells: &[Cell]) {
        let all = self.rules.list().iter().filter(|it| matches!(it, Rule::ExtraRegion { .. }));
        if all.count() > 1 && loops(set_of(cells), 0.0).len() > 1 {
            self.lettered(&[cells]);
        } else {
            self.path(Layer::Shading, "shaded", &outline(set_of(cells), 3.5));
        }
    }

    /// Shades the areas, and writes the same letter in each piece of them.
    fn lettered(&mut self, areas: &[&[Cell]]) {
        let letter = char::from(b'a' + self.letters).to_string();
        self.letters = (self.letters + 1) % 26;
        for cells in areas.iter().map(|cells| set_of(cells)) {
            self.path(Layer::Shading, "shaded", &outline(cells, 3.5));
            for corners in loops(cells, 0.0) {
                self.text(&letter, 13.0, corners[0] + point(39.0, 10.0));
            }
        }
    }

    /// A shaded cell, with a sign towards each neighbour that it beats. `outwards` is 1 or -1.
    fn extreme(&mut self, cell: Cell, mark: fn(Cell) -> Rule, outwards: f32) {
        self.path(Layer::Shading, "shaded", &outline(cell.into(), 0.0));
        let (here, rules) = (centre(cell), self.rules);
        let beside = rules.cells().filter(|&other| here.distance(centre(other)) == CELL);
        let signs = beside.filter(|&other| !rules.list().contains(&mark(other))).map(|other| {
            let way = here.direction(centre(other));
            chevron(here + way * (24.5 + 2.0 * outwards), way * outwards, 4.0, 6.0)
        });
        self.path(Layer::Clues, "sign", &signs.collect::<String>());
    }

    /// It has its number only if that is not the usual one.
    fn dot(&mut self, cells: &[Cell; 2], class: &str, number: u8, usual: u8) {
        let radius = if number == usual { 5.5 } else { 8.5 };
        self.path(Layer::Clues, class, &disc(middle(cells), radius));
        if number != usual {
            let number = numeral(number, &format!("clue on-{class}"), 12.5, middle(cells));
            self.layers[Layer::Clues as usize].push(number);
        }
    }

    fn arrow(&mut self, bulb: &[Cell], shaft: &[Cell]) {
        let start = Rule::shaft_start(bulb, shaft[0]);
        let mut points =
            centres(&start.into_iter().chain(shaft.iter().copied()).collect::<Vec<_>>());
        let last = points.len() - 1;
        let way = points[last - 1].direction(points[last]);
        // The head stops short, so that two arrows may end in one cell.
        points[last] = points[last] - way * 4.0;
        self.path(
            Layer::Lines,
            "shaft",
            &(through(&points) + &chevron(points[last], way, 11.0, 9.0)),
        );
        let [first, last] = [bulb[0], bulb[bulb.len() - 1]].map(centre);
        self.path(
            Layer::Circles,
            "ring",
            &if first == last { disc(first, RING) } else { pill(first, last) },
        );
    }

    /// Two digits go on a line.
    fn quadruple(&mut self, at: Point, digits: &[Digit]) {
        self.path(Layer::Clues, "white-dot", &disc(at, 14.0));
        let first = if digits.len() > 2 { -5.3 } else { 0.0 };
        for (line, down) in digits.chunks(2).zip([first, 5.3]) {
            self.text(&figures(line), 12.5, at + point(0.0, down));
        }
    }

    fn path(&mut self, layer: Layer, class: &str, data: &str) {
        if !data.is_empty() {
            write!(self.layers[layer as usize], r#"<path class="{class}" d="{data}"/>"#);
        }
    }

    /// Figures or letters of our own, about their centre.
    fn text(&mut self, text: &str, size: f32, at: Point) {
        self.layers[Layer::Clues as usize].push(numeral(text, "clue", size, at));
    }
}

fn set_of(cells: &[Cell]) -> CellSet {
    cells.iter().copied().collect()
}

fn centres(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| centre(cell)).collect()
}

/// The edge between two cells, or the corner between four.
fn middle(cells: &[Cell]) -> Point {
    let sum = cells.iter().fold(Point::default(), |sum, &cell| sum + centre(cell));
    sum * (cells.len() as f32).recip()
}

/// The way from a clue outside the grid to its first cell, in cells.
fn heading(cells: &[Cell], size: u8) -> Point {
    let (down, right) = Rule::heading(cells, size);
    point(right.into(), down.into())
}

fn figures(digits: &[Digit]) -> String {
    digits.iter().map(Digit::to_string).collect()
}

fn through(points: &[Point]) -> String {
    format!("M{}", points.iter().map(Point::to_string).collect::<Vec<_>>().join(" "))
}

fn disc(centre: Point, radius: f32) -> String {
    let (left, width) = (centre - point(radius, 0.0), tenths(2.0 * radius));
    format!("M{left}a{radius} {radius} 0 0 0 {width} 0a{radius} {radius} 0 0 0-{width} 0z")
}

/// The bulb of an arrow, from the centre of its first cell to that of its last.
fn pill(first: Point, last: Point) -> String {
    let (aside, arc) = (first.direction(last).turned() * RING, format!("A{RING} {RING} 0 0 0 "));
    format!(
        "M{}L{}{arc}{}L{}{arc}{}z",
        first + aside,
        last + aside,
        last - aside,
        first - aside,
        first + aside
    )
}

/// Two strokes that meet at `tip` and point this `way`. They start `back` behind it and `aside`.
fn chevron(tip: Point, way: Point, back: f32, aside: f32) -> String {
    let (base, aside) = (tip - way * back, way.turned() * aside);
    through(&[base + aside, tip, base - aside])
}
