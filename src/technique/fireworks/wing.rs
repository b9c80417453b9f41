//! Firework W-Wings and L-Wings: a candidate that would keep a pair out of both its leaves.

use super::firework::{Firework, Fireworks};
use crate::technique::prelude::*;

pub(crate) static L_WING: Technique = Technique {
    id: "firework-l-wing",
    family: Family::Fireworks,
    rating: Rating::from_tenths(60),
    example: ":0000:x:..32+9+8+1+6.+281.6+5.+93+69...+15+2+8..+25+17.+8+6..69+8+321..+18\
              +6+24.+3.+8..+1.+264+9.+29.7+68+5+11+6.+8.9+37+2:434 572:::",
};

pub(crate) static W_WING: Technique = Technique {
    id: "firework-w-wing",
    family: Family::Fireworks,
    rating: Rating::from_tenths(61),
    example: ":0000:x:....9.3..9..+3..+4.66.+34.5.1+9..1..3+945.9+6+541...5....+9+6.+1..\
              5...8+9+7+16+973+85+2+47..9+54+1+63:212 412 712 812 814 222 722 822 725 735 245 \
              845 251 262 762 862 865 768 271 272 274:::",
};

/// A pair, and a third digit that a line has only in the corner and a leaf.
struct LWing {
    pair: Firework,
    digit: Digit,
}

struct WWing {
    pair: Firework,
    /// Cells with just the pair's digits: one in the corner's column, one in its row.
    wings: [Cell; 2],
}

/// Each of the corner's lines, with the leaf in it and the leaf outside it.
fn sides(pair: Firework) -> [(House, Cell, Cell); 2] {
    let Firework { row_leaf, column_leaf, .. } = pair;
    [(column_leaf.row(), column_leaf, row_leaf), (row_leaf.column(), row_leaf, column_leaf)]
}

pub(crate) fn find_l_wings(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    for &pair in &search.derived::<Fireworks>().pairs {
        let corner = pair.corner();
        let in_leaves = board.candidates(pair.row_leaf) & board.candidates(pair.column_leaf);
        for digit in (in_leaves & board.candidates(corner)) - pair.digits {
            let sides = sides(pair).into_iter();
            let linked = sides.filter(|&(line, ..)| board.slots(line, digit).is_pair());
            let targets: CellSet = linked.map(|(_, _, target)| target).collect();
            sink.offer(&L_WING, CandidateSet::of(targets, digit), &LWing { pair, digit })?;
        }
    }
    CONTINUE
}

pub(crate) fn find_w_wings(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    let bivalue = board.bivalue_cells();
    for &pair in &search.derived::<Fireworks>().pairs {
        let corner = pair.corner();
        let others = bivalue - pair.leaves().with(corner);
        let twins = pair.digits.iter().fold(others, |twins, digit| twins & board.places(digit));
        let twin_in = |line: House| (twins & line.cells()).first();
        if let (Some(p), Some(q)) = (twin_in(corner.column()), twin_in(corner.row())) {
            sink.offer(&W_WING, board.select(corner, pair.digits), &WWing { pair, wings: [p, q] })?;
        }
    }
    CONTINUE
}

/// Says and shows that one of the pair needs a leaf, which each of `targets` would prevent.
fn opening(board: &Board, pair: Firework, targets: CandidateSet) -> (Vec<Message>, Highlights) {
    let highlights = pair.highlight(board, Highlights::new()).candidates(Role::Assumed, targets);
    (vec![pair.described(), message!("firework-needs-leaf", digits = pair.digits)], highlights)
}

impl Pattern for LWing {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (&Self { pair, digit }, targets) = (self, effect.eliminations());
        let (corner, digits) = (pair.corner(), pair.digits);
        let (mut sentences, mut highlights) = opening(board, pair, targets);
        let mut truths: Vec<_> = pair.truths().collect();
        for (line, leaf, target) in sides(pair) {
            if targets[digit].contains(target) {
                let text = message!("firework-l-wing", line, digit, corner, leaf, target, digits);
                sentences.push(text);
                truths.push(Truth::House(line, digit));
                let [target, corner, leaf] =
                    [target, corner, leaf].map(|it| Candidate::new(it, digit));
                highlights = highlights
                    .houses(Role::Tertiary, line)
                    .candidates(Role::Tertiary, board.select(line.cells(), digit) - targets)
                    .link(LinkKind::Weak, target, corner)
                    .link(LinkKind::Strong, corner, leaf);
            }
        }
        let highlights = highlights
            .cells(Role::Tertiary, corner)
            .label(Role::Tertiary, message!("firework-key-link", digit));
        Reason::of(sentences, prove::by_cases(effect, truths), highlights)
    }
}

impl Pattern for WWing {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (&Self { pair, wings }, targets) = (self, effect.eliminations());
        let (corner, digits) = (pair.corner(), pair.digits);
        let (mut sentences, mut highlights) = opening(board, pair, targets);
        let mut lost = targets.digits().iter();
        if let Some(digit) = lost.next() {
            let other = digits.without(digit);
            sentences.push(message!("firework-w-wing", wings, digits, corner, digit, other));
            for wing in wings {
                let shared = Candidate::new(wing, digit);
                highlights = highlights
                    .link(LinkKind::Weak, Candidate::new(corner, digit), shared)
                    .link(LinkKind::Strong, shared, CandidateSet::of(wing, other));
            }
        }
        sentences.extend(lost.map(|digit| message!("firework-w-wing-again", corner, digit)));
        let highlights = highlights
            .group(Role::Tertiary, board.select(wings, digits))
            .label(Role::Tertiary, message!("firework-key-wings"));
        let truths = pair.truths().chain(Truth::cells(wings));
        Reason::of(sentences, prove::by_cases(effect, truths), highlights)
    }
}

#[cfg(test)]
mod tests {
    use super::super::firework::PAIR;
    use super::*;
    use crate::testing::{effects, sketch, steps, trimmed_steps, truths};

    #[test]
    fn each_link_of_an_l_wing_clears_the_leaf_outside_it() {
        let by_row = sketch(&format!("{PAIR} 3r5:c15"));
        assert_eq!(effects(&L_WING, &by_row), ["r1c5-3"]);
        assert_eq!(truths(&steps(&L_WING, &by_row)[0]), ["1c1", "1r1", "2c1", "2r1", "3r5"]);
        assert_eq!(effects(&L_WING, &sketch(&format!("{PAIR} 3c5:r15"))), ["r5c1-3"]);
        assert_eq!(
            effects(&L_WING, &sketch(&format!("{PAIR} 3r5:c15 3c5:r15"))),
            ["r1c5-3 r5c1-3"]
        );
    }

    #[test]
    fn one_leaf_s_loss_cites_one_link() {
        let parts = trimmed_steps(&L_WING, &sketch(&format!("{PAIR} 3r5:c15 3c5:r15")));
        let links: Vec<_> = parts.iter().map(|part| truths(part)[4..].join(" ")).collect();
        assert_eq!(links, ["3r5", "3c5"]);
    }

    #[test]
    fn a_firework_at_the_corner_is_no_link() {
        assert!(effects(&L_WING, &sketch(&format!("{PAIR} 3r5:c145 3c5:r145"))).is_empty());
    }

    #[test]
    fn a_w_wing_clears_the_corner() {
        let wing = sketch(&format!("{PAIR} r8c5:12 r5c8:12"));
        assert_eq!(effects(&W_WING, &wing), ["r5c5-1 r5c5-2"]);
        assert_eq!(truths(&steps(&W_WING, &wing)[0]), ["1c1", "1r1", "2c1", "2r1", "r5c8", "r8c5"]);
    }

    #[test]
    fn a_leaf_cannot_be_its_own_wing() {
        assert!(effects(&W_WING, &sketch(&format!("{PAIR} r1c5:12 r5c8:12"))).is_empty());
    }
}
