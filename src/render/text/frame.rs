//! The lines of a grid in a terminal.
//!
//! Boxes alone need lines only between them. Regions, cages and dots need room on every edge:
//!
//! ```text
//! +3======+9======+
//! # .   . # .   . #     `|` and `-` are the walls of a cage, `#` and `=` where those of a box
//! +5--+5--+-o-+   +     run there too, and `:` and `.` where a box ends inside a cage.
//! ```

use anstyle::Style;

use super::Notation;
use crate::board::rules::Tables;
use crate::board::{Cell, CellSet, HouseKind, Rule, Rules};
use crate::step::{Arg, Message, message};

/// What one cell shows, and how many columns that takes.
#[derive(Default)]
pub(super) struct Label {
    text: String,
    width: usize,
}

impl Label {
    pub fn push(&mut self, text: &str, style: Style) {
        self.text += &format!("{style}{text}{style:#}");
        self.width += text.len();
    }

    fn padded(&self, width: usize) -> String {
        format!("{}{}", self.text, " ".repeat(width - self.width))
    }
}

/// Sets the labels of the 81 cells in columns, as far as the grid has them, with names along the edges.
pub(super) fn frame(
    labels: &[Label],
    tables: &Tables,
    notation: Notation,
    column_name: &dyn Fn(u8) -> String,
) -> Vec<String> {
    let size = usize::from(tables.size);
    let head = |column| {
        let mut label = Label::default();
        label.push(&column_name(column), Style::new());
        label
    };
    let heads: Vec<_> = (1..=tables.size).map(head).collect();
    let rows: Vec<_> = labels.chunks(9).take(size).map(|row| &row[..size]).collect();
    let width = |at: usize| rows.iter().map(|row| row[at].width).fold(heads[at].width, usize::max);
    let widths = (0..size).map(width).collect();
    let table = Table { heads, widths, rows, notation };
    let needs_edges = |rule: &Rule| matches!(rule, Rule::Regions { .. }) || shows(rule, tables);
    let mut lines = match tables.rules.iter().any(needs_edges) {
        true => table.with_edges(&Walls::of(tables)),
        false => table.with_boxes(Rules::box_shape(tables.size)),
    };
    lines.iter_mut().for_each(|line| line.truncate(line.trim_end().len()));
    lines
}

/// Whether the grid shows all that there is to a rule.
pub(super) fn shows(rule: &Rule, tables: &Tables) -> bool {
    match rule {
        Rule::Regions { .. } => true,
        // One that is in pieces, or that overlaps another, could be misread.
        Rule::Cage { cells, .. } => {
            let shares_a_cell = |other: &&Rule| matches!(other, Rule::Cage { cells: its, .. } if its.iter().any(|it| cells.contains(it)));
            Rule::pieces(cells).len() == 1 && tables.rules.iter().filter(shares_a_cell).count() == 1
        }
        // An edge has room for one sign.
        _ => sign(rule).is_some_and(|(edge, _)| {
            tables.rules.iter().filter_map(sign).filter(|(its, _)| *its == edge).count() == 1
        }),
    }
}

/// What the signs of the grid stand for, if it has any that need saying.
pub(super) fn key(tables: &Tables) -> Vec<Message> {
    let has =
        |ids: &[&str]| tables.rules.iter().any(|it| ids.contains(&it.id()) && shows(it, tables));
    let cages = (has(&["cage"]) && !tables.boxes().is_empty()).then(|| message!("frame-key-cages"));
    let dots = has(&["white-dot", "black-dot"]).then(|| message!("frame-key-dots"));
    let regions = tables.present & HouseKind::Region.houses();
    let corners = Arg::list(regions.iter().filter_map(|region| tables.houses[region].first()));
    let regions = (!regions.is_empty()).then(|| message!("frame-key-regions", corners));
    regions.into_iter().chain(cages).chain(dots).collect()
}

/// The two cells of a rule that is a sign on the edge between them, and that sign.
fn sign(rule: &Rule) -> Option<(CellSet, char)> {
    let ([first, second], sign) = match *rule {
        Rule::WhiteDot { cells, difference: 1 } => (cells, 'o'),
        Rule::BlackDot { cells, ratio: 2 } => (cells, '@'),
        Rule::Xv { cells, sum } => (cells, if sum == 5 { 'V' } else { 'X' }),
        Rule::GreaterThan { cells: [high, low] } => {
            let signs = if high.row() == low.row() { ['<', '>'] } else { ['^', 'v'] };
            ([high, low], signs[usize::from(high < low)])
        }
        _ => return None,
    };
    first.shares_an_edge(second).then(|| ([first, second].into(), sign))
}

struct Table<'a> {
    heads: Vec<Label>,
    rows: Vec<&'a [Label]>,
    widths: Vec<usize>,
    notation: Notation,
}

impl Table<'_> {
    /// A grid whose boxes have so many rows and columns. Boxes of one row are none.
    fn with_boxes(&self, (rows, columns): (u8, u8)) -> Vec<String> {
        let rows = if rows == 1 { columns } else { rows };
        let line = |name: &str, labels: &[Label], wall: char| {
            let mut line = format!("{name:2} {wall}");
            for (column, (label, &width)) in (1..).zip(labels.iter().zip(&self.widths)) {
                line.extend([" ", &label.padded(width)]);
                if column % columns == 0 {
                    line.extend([' ', wall]);
                }
            }
            line
        };
        let dashes =
            |stack: &[usize]| "-".repeat(stack.iter().sum::<usize>() + stack.len() + 1) + "+";
        let rule =
            format!("   +{}", self.widths.chunks(columns.into()).map(dashes).collect::<String>());
        let mut lines = vec![line("", &self.heads, ' '), rule.clone()];
        for (number, row) in (1..).zip(&self.rows) {
            lines.push(line(&self.notation.row_label(number), row, '|'));
            if number % rows == 0 {
                lines.push(rule.clone());
            }
        }
        lines
    }

    fn with_edges(&self, walls: &Walls) -> Vec<String> {
        let line = |name: &str, labels: &[Label], wall: &dyn Fn(u8) -> char| {
            let cells = (1..).zip(labels.iter().zip(&self.widths));
            let cells =
                cells.map(|(at, (it, &width))| format!(" {} {}", it.padded(width), wall(at)));
            format!("{name:2} {}{}", wall(0), cells.collect::<String>())
        };
        let below = |row: u8| {
            let columns = (1..).zip(&self.widths);
            let edges =
                columns.map(|(at, width)| walls.below(row, at, width + 2) + walls.joint(row, at));
            format!("   {}{}", walls.joint(row, 0), edges.collect::<String>())
        };
        let mut lines = vec![line("", &self.heads, &|_| ' '), below(0)];
        for (row, labels) in (1..).zip(&self.rows) {
            let name = self.notation.row_label(row);
            lines.extend([line(&name, labels, &|column| walls.beside(row, column)), below(row)]);
        }
        lines
    }
}

/// What lies on the edges of a grid. A place is a row and a column, and may be just outside it.
struct Walls {
    grid: CellSet,
    boxes: Vec<CellSet>,
    cages: Vec<(CellSet, Option<u8>)>,
    signs: Vec<(CellSet, char)>,
}

impl Walls {
    fn of(tables: &Tables) -> Self {
        let shown = || tables.rules.iter().filter(|rule| shows(rule, tables));
        let cage = |rule: &Rule| match rule {
            Rule::Cage { cells, sum } => Some((cells.iter().copied().collect(), *sum)),
            _ => None,
        };
        let boxes = HouseKind::Box.houses() | HouseKind::Region.houses();
        Self {
            grid: tables.cells,
            boxes: boxes.iter().map(|it| tables.houses[it]).chain([tables.cells]).collect(),
            cages: shown().filter_map(cage).collect(),
            signs: shown().filter_map(sign).collect(),
        }
    }

    fn cells(&self, places: [(u8, u8); 2]) -> CellSet {
        places.iter().filter_map(|&(row, column)| Cell::new(row, column)).collect::<CellSet>()
            & self.grid
    }

    /// Which of the characters for no wall, a box's, a cage's and both goes between two places.
    fn wall(&self, places: [(u8, u8); 2], characters: [char; 4]) -> char {
        let cells = self.cells(places);
        let parts = |area: &CellSet| (*area & cells).len() == 1;
        let (is_box, is_cage) =
            (self.boxes.iter().any(parts), self.cages.iter().any(|it| parts(&it.0)));
        let is_in_cage = self.cages.iter().any(|it| it.0.intersects(cells));
        characters[match (is_box, is_cage) {
            (false, false) => 0,
            (true, false) if is_in_cage => 1,
            (true, _) if !self.cages.is_empty() => 3,
            _ => 2,
        }]
    }

    fn sign(&self, places: [(u8, u8); 2]) -> Option<char> {
        self.signs.iter().find(|(cells, _)| *cells == self.cells(places)).map(|it| it.1)
    }

    /// What stands to the right of a place.
    fn beside(&self, row: u8, column: u8) -> char {
        let places = [(row, column), (row, column + 1)];
        self.sign(places).unwrap_or_else(|| self.wall(places, [' ', ':', '|', '#']))
    }

    /// What lies below a place, with the sum of a cage that starts under it.
    fn below(&self, row: u8, column: u8, width: usize) -> String {
        let places = [(row, column), (row + 1, column)];
        let mut edge = vec![self.wall(places, [' ', '.', '-', '=']); width];
        let cage = self.cages.iter().find(|it| it.0.first() == Cell::new(row + 1, column));
        let sum = cage.and_then(|it| it.1).map(|sum| sum.to_string()).unwrap_or_default();
        edge.splice(..sum.len(), sum.chars());
        if let Some(sign) = self.sign(places) {
            edge[sum.len().max(1)] = sign;
        }
        edge.into_iter().collect()
    }

    /// What stands at the bottom right corner of a place: a joint, unless a wall runs straight on.
    fn joint(&self, row: u8, column: u8) -> &'static str {
        let is_wall = |places| self.wall(places, [' ', '+', '+', '+']) == '+';
        let standing = [row, row + 1].map(|row| is_wall([(row, column), (row, column + 1)]));
        let lying = [column, column + 1].map(|column| is_wall([(row, column), (row + 1, column)]));
        match (standing.contains(&true), lying.contains(&true)) {
            (false, false) => " ",
            (true, false) if self.cages.is_empty() => "|",
            (false, true) if self.cages.is_empty() => "-",
            _ => "+",
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::board::Position;
    use crate::render::text::Printer;

    fn printed(line: &str) -> String {
        let (puzzle, printer): (Position, _) = (line.parse().unwrap(), Printer::default());
        printer.digits(puzzle.givens(), puzzle.rules()) + &printer.rules(puzzle.rules())
    }

    #[test]
    fn a_grid_shows_its_cages_and_signs() {
        let text = printed("variant 4x4; cage 10 r1c1 r1c2 r1c3 r2c1; greater-than r4c4 r4c3");
        let lines: Vec<_> = text.lines().map(|line| line.get(5..).unwrap_or_default()).collect();
        assert_eq!(lines[1..4], ["+10=+===+===+===+", "# .   . : . | . #", "+   +---+---+   +"]);
        assert_eq!(lines[8], "# .   . # . < . #");
    }

    #[test]
    fn a_clue_that_the_grid_cannot_show_is_listed() {
        let text = printed("variant 6x6; cage 3 r1c1 r3c3; thermometer r2c1 r2c2, r5c5 r6c6");
        assert!(
            text.contains("| . . . | . . . |") && text.contains("Cages: 3 at r1c1, r3c3."),
            "{text}"
        );
        assert!(text.contains("Thermometers, from the bulb: r2c1, r2c2; r5c5, r6c6."), "{text}");
    }
}
