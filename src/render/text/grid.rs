//! Grids for a terminal: of digits alone, or of pencil marks with a step's pattern picked out.

use anstyle::{AnsiColor, Style};

use super::frame::{Label, frame};
use super::{Notation, Wording};
use crate::board::rules::Tables;
use crate::board::{Board, Candidate, Cell, Digit, DigitSet, Grid};
use crate::step::{Role, Step, message};

/// What a digit of the grid has to do with the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Part(Role),
    Placed,
    Eliminated,
}

/// Each mark, in the order shown, with the sign that stands for it where colour is off.
pub(super) const MARKS: [(Mark, char, Style); 8] = [
    (Mark::Part(Role::Primary), '*', AnsiColor::Cyan.on_default().bold()),
    (Mark::Part(Role::Secondary), '+', AnsiColor::Yellow.on_default().bold()),
    (Mark::Part(Role::Tertiary), '~', AnsiColor::Blue.on_default().bold()),
    (Mark::Part(Role::Exception), '#', AnsiColor::Magenta.on_default().bold()),
    (Mark::Part(Role::Assumed), '?', AnsiColor::Cyan.on_default().invert()),
    (Mark::Part(Role::Conflict), '!', AnsiColor::Red.on_default().bold().underline()),
    (Mark::Placed, '=', AnsiColor::Green.on_default().invert()),
    (Mark::Eliminated, '-', AnsiColor::Red.on_default().invert()),
];

/// The lines of a grid of digits. Those that are `bold` stand out.
pub(super) fn digits(grid: &Grid, bold: &Grid, tables: &Tables, notation: Notation) -> Vec<String> {
    let label = |cell| {
        let style = if bold[cell].is_some() { Style::new().bold() } else { Style::new() };
        let mut label = Label::default();
        label.push(&grid[cell].map_or(".".to_owned(), |digit| digit.to_string()), style);
        label
    };
    frame(&Cell::all().map(label).collect::<Vec<_>>(), tables, notation, &|it| it.to_string())
}

/// The lines of a grid of pencil marks, and a key to what `step` picks out in it.
pub(super) fn marks(
    board: &Board,
    step: Option<&Step>,
    wording: Wording,
    color: bool,
) -> Vec<String> {
    let notation = wording.notation;
    let painter = Painter { board, step, color };
    let labels: Vec<_> = Cell::all().map(|cell| painter.label(cell)).collect();
    let mut lines =
        frame(&labels, board.tables(), notation, &|column| notation.column_label(column));
    lines.extend(step.map(|step| painter.key(step, wording)));
    lines
}

struct Painter<'a> {
    board: &'a Board,
    step: Option<&'a Step>,
    color: bool,
}

impl Painter<'_> {
    /// A placed digit in brackets, or the candidates.
    fn label(&self, cell: Cell) -> Label {
        let is_placed = self.board.digits()[cell].is_some();
        let written = |digits| if is_placed { format!("[{digits}]") } else { digits };
        let mut label = Label::default();
        if self.color {
            let unmarked = if is_placed { Style::new().dimmed() } else { Style::new() };
            for digit in self.shown(cell) {
                let entry = MARKS.iter().find(|entry| Some(entry.0) == self.mark(cell, digit));
                label.push(&written(digit.to_string()), entry.map_or(unmarked, |entry| entry.2));
            }
            return label;
        }
        // A sign holds for the digits after it, so those without one come first.
        let signs = MARKS.map(|(mark, sign, ..)| (Some(mark), sign.to_string()));
        for (mark, sign) in [(None, String::new())].into_iter().chain(signs) {
            let digits = self.marked(cell, mark);
            if !digits.is_empty() {
                label.push(&(sign + &written(digits.to_string())), Style::new());
            }
        }
        label
    }

    fn key(&self, step: &Step, wording: Wording) -> String {
        let is_used = |mark| Cell::all().any(|cell| !self.marked(cell, Some(mark)).is_empty());
        let used = MARKS.into_iter().filter(|&(mark, ..)| is_used(mark));
        let entries = used.map(|(mark, sign, style)| {
            let name = wording.phrase(&match mark {
                Mark::Part(role) => step.highlights().label_of(role),
                Mark::Placed => message!("mark-placed"),
                Mark::Eliminated => message!("mark-eliminated"),
            });
            if self.color { format!("{style}{name}{style:#}") } else { format!("{sign} {name}") }
        });
        format!("   {}", entries.collect::<Vec<_>>().join("   "))
    }

    /// The digits shown in `cell` that have this mark.
    fn marked(&self, cell: Cell, mark: Option<Mark>) -> DigitSet {
        self.shown(cell).iter().filter(|&digit| self.mark(cell, digit) == mark).collect()
    }

    fn shown(&self, cell: Cell) -> DigitSet {
        self.board.digits()[cell].map_or(self.board.candidates(cell), DigitSet::of)
    }

    fn mark(&self, cell: Cell, digit: Digit) -> Option<Mark> {
        let (step, candidate) = (self.step?, Candidate::new(cell, digit));
        if step.effect.placement() == Some(candidate) {
            return Some(Mark::Placed);
        }
        if step.effect.eliminations().contains(candidate) {
            return Some(Mark::Eliminated);
        }
        // A cell's own role shows only where none of its candidates has one.
        let (candidates, cells) =
            (&step.reason.highlights.candidates, &step.reason.highlights.cells);
        let is_placed = self.board.digits()[cell].is_some();
        let role = if !is_placed && candidates.iter().any(|(_, set)| set.cells().contains(cell)) {
            Role::foremost(candidates, |set| set.contains(candidate))
        } else {
            Role::foremost(cells, |set| set.contains(cell))
        };
        role.map(Mark::Part)
    }
}
