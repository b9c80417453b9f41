//! What a dot or a line rules out when it is taken as a whole, and not cell by cell.

use super::partner::{THERMOMETER, technique_of};
use crate::board::Rule;
use crate::technique::prelude::*;

/// What these steps add to a rating, in tenths, since they do not start from a filled cell.
const SURCHARGE: u16 = 2;

/// The least and the greatest digits that can rise along a thermometer.
struct Range<'a> {
    rule: &'a Rule,
    cells: &'a [Cell],
}

/// The digits that go with no other under a rule: 5 on a whisper; 5, 7 and 9 at a black dot.
struct Unpaired<'a> {
    rule: &'a Rule,
    cells: CellSet,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let (board, changed) = (search.board, search.changed().cells());
    for (index, rule) in board.tables().rules.iter().enumerate() {
        let cells: &[Cell] = match rule {
            Rule::Thermometer { cells } | Rule::Whisper { cells, .. } => cells,
            Rule::WhiteDot { cells, .. }
            | Rule::BlackDot { cells, .. }
            | Rule::Xv { cells, .. } => cells,
            _ => continue,
        };
        let set: CellSet = cells.iter().copied().collect();
        if !set.intersects(changed) {
            continue;
        }
        let technique = technique_of(rule);
        let rating = technique.rating.plus(SURCHARGE);
        if technique == &THERMOMETER {
            let range = Range { rule, cells };
            sink.bid(technique, rating, range.losses(board), &range);
        } else if let Some(pair) = board.tables().pairs[cells[0]].iter().find(|it| it.rule == index)
        {
            let unpaired = board.select(set, !pair.fitting(board.tables().digits));
            sink.bid(technique, rating, unpaired, &Unpaired { rule, cells: set });
        }
    }
    CONTINUE
}

impl Range<'_> {
    /// The least digit of each cell, and the greatest, both from the bulb to the tip.
    fn bounds(&self, board: &Board) -> [Vec<i32>; 2] {
        let raise = |below: &mut i32, &cell: &Cell| {
            *below = (board.options(cell) & DigitSet::within(*below + 1, 9)).lowest();
            Some(*below)
        };
        let lower = |above: &mut i32, &cell: &Cell| {
            *above = (board.options(cell) & DigitSet::within(1, *above - 1)).highest();
            Some(*above)
        };
        let mut greatest: Vec<_> = self.cells.iter().rev().scan(10, lower).collect();
        greatest.reverse();
        [self.cells.iter().scan(0, raise).collect(), greatest]
    }

    fn losses(&self, board: &Board) -> CandidateSet {
        let [least, greatest] = self.bounds(board);
        let beyond =
            |at: usize| board.select(self.cells[at], !DigitSet::within(least[at], greatest[at]));
        (0..self.cells.len()).map(beyond).fold(CandidateSet::EMPTY, |all, it| all | it)
    }
}

impl Pattern for Range<'_> {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let ([least, greatest], lost) = (self.bounds(board), effect.eliminations());
        let cells = || Arg::list(self.cells.iter().copied());
        let mut sentences = vec![message!("thermometer-rises", cells = cells())];
        for (bounds, is_most) in [(least, false), (greatest, true)] {
            let is_passed = |(&cell, &bound): (&Cell, &i32)| {
                let beyond = if is_most {
                    DigitSet::within(bound + 1, 9)
                } else {
                    DigitSet::within(1, bound - 1)
                };
                lost.digits_in(cell).intersects(beyond)
            };
            if self.cells.iter().zip(&bounds).any(is_passed) {
                let digits = Arg::list(bounds.iter().map(|&bound| bound as usize));
                sentences.push(message!("thermometer-bounds", digits, is_most));
            }
        }
        let proof = prove::by_cases(effect, Truth::cells(self.cells.iter().copied()));
        Reason::of(sentences, proof, marking(self.rule, self.cells.iter().copied().collect()))
    }
}

impl Pattern for Unpaired<'_> {
    fn explain(&self, _: &Board, effect: &Effect) -> Reason {
        let (lost, name) = (effect.eliminations(), self.rule.name());
        Reason::of(
            [message!("pair-never", name, digits = lost.digits(), losses = Message::losses(lost))],
            prove::by_propagation(effect, Truth::cells(self.cells)),
            marking(self.rule, self.cells),
        )
    }
}

fn marking(rule: &Rule, cells: CellSet) -> Highlights {
    Highlights::new().cells(Role::Primary, cells).label(Role::Primary, rule.name())
}
