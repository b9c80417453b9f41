//! What the explanations of all chain-like patterns say alike.

use crate::analysis::links::Node;
use crate::technique::prelude::*;

/// The most conclusions that stay in a paragraph. Any more get a line each.
const MOST_INLINE: usize = 2;

/// `r1c2 is 5`, `r1c2 or r1c3 is 5`.
pub(crate) fn holds(Node { cells, digit }: Node) -> Message {
    message!("node-holds", cells, digit)
}

/// `r1c2 is not 5`, `r1c2 and r1c3 are not 5`.
pub(crate) fn fails(Node { cells, digit }: Node) -> Message {
    message!("cells-are-not", cells, digits = DigitSet::of(digit))
}

/// That one of two nodes holds.
pub(crate) fn either(a: Node, b: Node) -> Message {
    let cells = a.cells | b.cells;
    match cells.single() {
        _ if a.digit == b.digit => holds(Node { cells, ..a }),
        Some(cell) => message!("node-cell-is-either", cell, digits = [a.digit, b.digit]),
        None => {
            let grouped = a.cells.has_several() || b.cells.has_several();
            message!("node-either", first = holds(a), second = holds(b), grouped)
        }
    }
}

/// `The 5 of row 1 is in r1c1 or r1c4; the 5 of row 5 is in r5c1 or r5c4.`
pub(crate) fn places(
    board: &Board,
    houses: impl IntoIterator<Item = House>,
    digit: Digit,
) -> Message {
    let clause = |house| place(house, Node::within(board, House::cells(house), digit));
    message!("node-places", clauses = Arg::list(houses.into_iter().map(clause)))
}

/// `the 5 of row 1 is in r1c1 or r1c4`.
pub(crate) fn place(house: House, Node { cells, digit }: Node) -> Message {
    message!("node-place", digit, house, cells)
}

/// `So r1c1 or r5c5 is 5. r1c5 sees both, so it cannot be 5.`
pub(crate) fn verdict(Node { cells: holders, digit }: Node, effect: &Effect) -> Message {
    message!("node-verdict", holders, digit, targets = effect.eliminations()[digit])
}

/// Ends an argument with what follows from it.
pub(crate) fn concluded(mut reason: Reason, conclusions: Vec<Branch>) -> Reason {
    if conclusions.len() > MOST_INLINE {
        return reason.with_branches(conclusions);
    }
    reason.sentences.extend(conclusions.into_iter().map(|line| line.message));
    reason
}
