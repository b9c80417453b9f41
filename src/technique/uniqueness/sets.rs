//! Type 3: naked and hidden sets in which a pattern's roof counts as one cell.

use arrayvec::ArrayVec;

use super::deadly::Deadly;
use crate::board::SlotSet;
use crate::technique::prelude::*;

/// Digits that fill some cells of a house and one cell of the roof.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Set {
    pub house: House,
    /// The cells outside the roof: one fewer than the digits.
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// Visits the naked sets of up to `largest` digits that the extras form with some of `others`.
/// They come in ascending order of their bit mask over `others`.
pub(crate) fn each_naked(
    board: &Board,
    deadly: &Deadly,
    house: House,
    others: impl IntoIterator<Item = Cell>,
    largest: usize,
    visit: &mut impl FnMut(Set),
) {
    let others = others.into_iter().filter(|&cell| board.candidates(cell).has_several());
    let items: ArrayVec<_, 9> =
        others.map(|cell| (CellSet::of(cell), board.candidates(cell).bits())).collect();
    // A set that leaves the house no other cell removes nothing.
    let largest = largest.min(board.missing(house).len() - deadly.roof.len());
    let start = (CellSet::EMPTY, deadly.extras.digits().bits());
    each_choice(&items, start, largest, &mut |cells, union| {
        let digits = DigitSet::from_bits(union);
        if digits.len() == cells.len() + 1 {
            visit(Set { house, cells, digits });
        }
    });
}

/// Visits the hidden sets of up to `largest` digits that include the members of a roof of two
/// cells, and no extra. They come in ascending order of their digits' bit mask.
pub(crate) fn each_hidden(
    board: &Board,
    deadly: &Deadly,
    house: House,
    largest: usize,
    visit: &mut impl FnMut(Set),
) {
    let (members, extras) = (deadly.roof_members(board).digits(), deadly.extras.digits());
    if !deadly.roof.is_pair() || !members.has_several() || members.intersects(extras) {
        return;
    }
    let slots = |digit| board.slots(house, digit);
    let others = (board.missing(house) - members - extras).iter();
    let items: ArrayVec<_, 9> = others.map(|d| (DigitSet::of(d), slots(d).bits())).collect();
    let start = (members, members.iter().map(slots).collect::<SlotSet>().bits());
    each_choice(&items, start, largest + 1, &mut |digits, union| {
        if union.count_ones() as usize <= digits.len() + 1 {
            let cells = house.cells_at(SlotSet::from_bits(union)) - deadly.roof;
            if digits.len() == cells.len() + 1 && digits.len() <= largest {
                visit(Set { house, cells, digits });
            }
        }
    });
}

/// Visits each way to add `items` to a choice that keeps the union of their masks within `limit`
/// bits, in ascending order of the bit mask of the items added.
fn each_choice<S: Copy + std::ops::BitOr<Output = S>>(
    items: &[(S, u16)],
    (chosen, union): (S, u16),
    limit: usize,
    visit: &mut impl FnMut(S, u16),
) {
    if union.count_ones() as usize <= limit {
        visit(chosen, union);
        for (index, &(item, mask)) in items.iter().enumerate() {
            each_choice(&items[..index], (chosen | item, union | mask), limit, visit);
        }
    }
}
