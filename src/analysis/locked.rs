//! Locked candidates: a digit whose places in one house all lie in another.

use std::ops::ControlFlow;

use crate::board::{Board, CellSet, Digit, DigitSet, House, HouseKind};

/// Every place of `digit` in `base` lies in `cover`, so the rest of `cover` cannot have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Locked {
    pub base: House,
    pub cover: House,
    pub digit: Digit,
}

impl Locked {
    /// The cells that lose the digit.
    #[inline]
    pub fn targets(self, board: &Board) -> CellSet {
        board.places_in(self.cover, self.digit) - board.cells_of(self.base)
    }
}

/// Which of the two houses is the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Direction {
    /// From a box into a line.
    Pointing,
    /// From a line into a box.
    Claiming,
}

/// For each line of one kind, the digits in each of its thirds, side by side in a word.
struct Thirds([u64; 9]);

impl Thirds {
    #[inline(always)]
    fn new(board: &Board, kind: HouseKind) -> Self {
        let (across, along) = if kind == HouseKind::Row { (9, 1) } else { (1, 9) };
        let mut lines = [0; 9];
        for (line, thirds) in lines.iter_mut().enumerate() {
            for third in 0..3 {
                let mark =
                    |offset: usize| board.marks()[line * across + (third * 3 + offset) * along];
                *thirds |= u64::from((mark(0) | mark(1) | mark(2)).bits()) << (16 * third);
            }
        }
        Self(lines)
    }

    /// Of each third's digits, those that occur in just one of the rest of its box and of its line.
    #[inline(always)]
    fn locked(&self, direction: Direction) -> Self {
        let mut locked = self.0;
        for (line, locked) in locked.iter_mut().enumerate() {
            let beside = |steps: usize| self.0[line / 3 * 3 + (line + steps) % 3];
            let (own, rest_of_box) = (*locked, beside(1) | beside(2));
            let rest_of_line = own << 16 | own << 32 | own >> 16 | own >> 32;
            *locked &= match direction {
                Direction::Pointing => rest_of_line & !rest_of_box,
                Direction::Claiming => rest_of_box & !rest_of_line,
            };
        }
        Self(locked)
    }

    #[inline]
    fn digits(&self, (line, third): (usize, usize)) -> DigitSet {
        DigitSet::from_bits((self.0[line] >> (16 * third)) as u16)
    }
}

/// Visits the locked candidates that remove something and have two or more places in their base:
/// those on columns before those on rows, then by base, cover and digit.
#[inline(always)]
pub(crate) fn each_locked_candidate<B>(
    board: &Board,
    direction: Direction,
    mut visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    each_on_lines(board, HouseKind::Column, direction, &mut visit)?;
    each_on_lines(board, HouseKind::Row, direction, &mut visit)
}

/// The same for any houses, in a variant. Whatever does not start from a box or a region claims.
pub(crate) fn each_in_variant<B>(
    board: &Board,
    direction: Direction,
    mut visit: impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let tables = board.tables();
    let boxes = tables.boxes();
    for base in if direction == Direction::Pointing { boxes } else { tables.present - boxes } {
        for digit in tables.digits {
            let places = board.places_in(base, digit);
            let (Some(first), Some(second)) = (places.first(), places.rest().first()) else {
                continue;
            };
            for cover in (tables.homes[first] & tables.homes[second]).without(base) {
                if places.is_subset(tables.houses[cover]) {
                    visit(Locked { base, cover, digit })?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

#[inline(always)]
fn each_on_lines<B>(
    board: &Board,
    kind: HouseKind,
    direction: Direction,
    visit: &mut impl FnMut(Locked) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let locked = Thirds::new(board, kind).locked(direction);
    if locked.0.iter().fold(0, |any, line| any | line) == 0 {
        return ControlFlow::Continue(());
    }
    let locate = |crossing: usize| locate(kind, direction, crossing / 3, crossing % 3);
    let mut crossings = 0_u32;
    for crossing in 0..27 {
        crossings |= u32::from(!locked.digits(locate(crossing)).is_empty()) << crossing;
    }
    while crossings != 0 {
        let (line, third) = locate(crossings.trailing_zeros() as usize);
        crossings &= crossings - 1;
        let (along, block) = (House::new(kind, line), box_on(kind, line, third));
        let (base, cover) = match direction {
            Direction::Pointing => (block, along),
            Direction::Claiming => (along, block),
        };
        for digit in locked.digits((line, third)) {
            if board.slots(base, digit).has_several() {
                visit(Locked { base, cover, digit })?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// The line, and the third of it, where the `base`th house meets the `cover`th that crosses it.
#[inline]
fn locate(kind: HouseKind, direction: Direction, base: usize, cover: usize) -> (usize, usize) {
    match (direction, kind) {
        (Direction::Claiming, _) => (base, cover),
        (Direction::Pointing, HouseKind::Row) => (base / 3 * 3 + cover, base % 3),
        (Direction::Pointing, _) => (base % 3 * 3 + cover, base / 3),
    }
}

#[inline]
fn box_on(kind: HouseKind, line: usize, third: usize) -> House {
    let (band, stack) = if kind == HouseKind::Row { (line / 3, third) } else { (third, line / 3) };
    House::new(HouseKind::Box, band * 3 + stack)
}
