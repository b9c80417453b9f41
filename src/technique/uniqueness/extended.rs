//! Extended rectangles: three digits in three cells of each of two parallel lines.

use std::array;

use super::deadly::{Deadly, DeadlyShape};
use crate::board::{Slot, SlotSet};
use crate::technique::prelude::*;

pub(crate) static EXTENDED_RECTANGLE: Technique = Technique {
    id: "extended-rectangle",
    family: Family::Uniqueness,
    rating: Rating::from_tenths(51),
    example: ":0000:x:+6...1.4...38+6.+7.92........6.+6+147+92...97+2+86...+28+4+13+5..9712+8+\
              6+49+53+8+4+65+9+3.+2.9+537+2+1...:521 531:::",
};

/// Two cells that face each other across two parallel lines.
#[derive(Clone, Copy)]
struct Facing {
    cells: [Cell; 2],
    /// The starting candidates of both, which they could trade.
    tradable: DigitSet,
}

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    let mut start = [DigitSet::EMPTY; Cell::COUNT];
    for digit in Digit::all() {
        for cell in search.start[digit] & board.empty_cells() {
            start[cell].insert(digit);
        }
    }
    for kind in [HouseKind::Row, HouseKind::Column] {
        let lines: [House; 9] = array::from_fn(|line| House::new(kind, line));
        let starts = lines.map(|line| line.members().map(|cell| start[cell]));
        let empty = lines.map(|line| board.slots_by_digit(line).into_iter().collect::<SlotSet>());
        for first in 0..9 {
            for second in first + 1..9 {
                let share_boxes = first / 3 == second / 3;
                let tradable = |slot: Slot| starts[first][slot] & starts[second][slot];
                let slots = usable(empty[first] & empty[second], share_boxes);
                let slots = slots.iter().filter(|&slot| tradable(slot).has_several()).collect();
                each_triple(slots, share_boxes, |slots| {
                    // Each digit stands in different slots of the two lines.
                    let [a, b, c] = slots.map(tradable);
                    if ((a & b) | (c & (a | b))).rest().has_several() {
                        let lines = [lines[first], lines[second]];
                        let cells = |slot| lines.map(|line| line.cell(slot));
                        let pairs = slots
                            .map(|slot| Facing { cells: cells(slot), tradable: tradable(slot) });
                        bid_ladder(board, lines, pairs, sink);
                    }
                });
            }
        }
    }
    CONTINUE
}

/// Those of `slots` across which two lines could trade digits. Lines that share no boxes can trade
/// only a whole third, or else a box would change its digits.
#[inline]
fn usable(slots: SlotSet, share_boxes: bool) -> SlotSet {
    let bits = slots.bits();
    let whole_thirds = (bits & bits >> 1 & bits >> 2 & 0b001_001_001) * 0b111;
    if share_boxes { slots } else { SlotSet::from_bits(whole_thirds) }
}

/// Visits each three of `slots` that are [`usable`] together.
#[inline]
fn each_triple(slots: SlotSet, share_boxes: bool, mut visit: impl FnMut([Slot; 3])) {
    for a in slots {
        for b in slots.after(a) {
            for c in slots.after(b).iter().filter(|c| share_boxes || c.index() / 3 == a.index() / 3)
            {
                visit([a, b, c]);
            }
        }
    }
}

/// Tries each three digits that take in all the candidates of three of the six cells.
fn bid_ladder(board: &Board, lines: [House; 2], pairs: [Facing; 3], sink: &mut Sink) {
    let marks = pairs.map(|pair| pair.cells.map(|cell| board.candidates(cell)));
    let is_small = |marks: &&DigitSet| !marks.rest().rest().has_several();
    if marks.as_flattened().iter().filter(is_small).count() < 3 {
        return;
    }
    let in_line =
        |line: usize| (0..3).map(|n| marks[n][line] & pairs[n].tradable).collect::<DigitSet>();
    let (shared, marks) = (in_line(0) & in_line(1), marks.as_flattened());
    for a in shared {
        for b in shared.after(a) {
            for digits in shared.after(b).iter().map(|c| DigitSet::from([a, b, c])) {
                if marks.iter().filter(|marks| marks.is_subset(digits)).count() >= 3
                    && can_fill(board, pairs, digits)
                {
                    let members =
                        pairs.map(|pair| CandidateSet::of(pair.cells, pair.tradable & digits));
                    let deadly = Deadly::new(
                        board,
                        DeadlyShape::Ladder(lines),
                        members[0] | members[1] | members[2],
                    );
                    deadly.bid_all((&EXTENDED_RECTANGLE, EXTENDED_RECTANGLE.rating), board, sink);
                }
            }
        }
    }
}

/// Whether the six cells can still take `digits` in a way that could be traded.
fn can_fill(board: &Board, pairs: [Facing; 3], digits: DigitSet) -> bool {
    let fillings = |line: usize| {
        let [a, b, c] =
            pairs.map(|pair| digits & pair.tradable & board.candidates(pair.cells[line]));
        let two = a.iter().flat_map(move |x| b.without(x).iter().map(move |y| (x, y)));
        two.filter_map(move |(x, y)| Some([x, y, c.without(x).without(y).first()?]))
    };
    let differ = |one: [Digit; 3], other: [Digit; 3]| (0..3).all(|n| one[n] != other[n]);
    fillings(0).any(|one| fillings(1).any(|other| differ(one, other)))
}
