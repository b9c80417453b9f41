//! A cell that its own mark limits: to odd digits, even ones, or a list.

use crate::board::Rule;
use crate::proof::Premise;
use crate::technique::prelude::*;

pub(crate) static MARKED_CELL: Technique = Technique {
    id: "odd-even",
    family: Family::Pairs,
    rating: Rating::from_tenths(16),
    example: "variant 6x6; givens 2...3./.....2/...3../1...2./...6../..3...; odd r3c2, r1c6; \
              even r3c3, r5c2, r1c2; odd r3c6; even r6c4; placed ....../3...../....../.3..../\
              .....3/...2..",
};

struct MarkedCell {
    cell: Cell,
    rule: usize,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let (board, tables) = (search.board, search.board.tables());
    for (rule, each) in tables.rules.iter().enumerate() {
        if let Some((cell, allowed)) = each.allowed_digits() {
            sink.offer(&MARKED_CELL, board.select(cell, !allowed), &MarkedCell { cell, rule })?;
        }
    }
    CONTINUE
}

impl Pattern for MarkedCell {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (cell, lost) = (self.cell, effect.eliminations().digits());
        let sentence = match &board.tables().rules[self.rule] {
            Rule::OneOf { digits, .. } => {
                message!("cell-is-one-of", cell, digits = digits.clone(), lost)
            }
            rule => message!("odd-even", cell, kind = Arg::Choice(rule.id()), lost),
        };
        Reason::of(
            [sentence],
            prove::by_propagation(effect, [Premise::Rule(self.rule + 1)]),
            Highlights::new()
                .cells(Role::Primary, cell)
                .label(Role::Primary, message!("odd-even-key")),
        )
    }
}
