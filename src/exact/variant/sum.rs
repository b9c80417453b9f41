//! Sums in which digits may repeat or be subtracted: arrows, little killers, innies less outies.
//!
//! It works by bounds. For the arrow `a + b = c` with `a` and `b` in one row, the shaft makes at least
//! 1+2, so `c` is at least 3. When one part is left open it is treated as a cage, and when few cells
//! are, every total that they can make is worked out.

use arrayvec::ArrayVec;

use super::combinations::{combinations, fit, sum_of};
use super::domains::Domains;
use crate::board::rules::{Equation, Tables};
use crate::board::{Cell, CellSet, Digit, DigitSet};

/// A digit and its mirror image add up to this.
const MIRROR: i32 = 10;

/// An equation, cut into parts whose cells all differ.
///
/// Subtracting a digit is adding its mirror image, 10 less the digit, so all weights are positive.
pub(super) struct Sum {
    parts: Vec<Part>,
    total: i32,
}

struct Part {
    cells: ArrayVec<Cell, { Digit::COUNT }>,
    weight: i32,
    is_mirrored: bool,
}

static MIRRORED: [DigitSet; 1 << Digit::COUNT] = {
    let (mut table, mut bits) = ([DigitSet::EMPTY; 1 << Digit::COUNT], 0);
    while bits < table.len() {
        table[bits] = DigitSet::from_bits((bits as u16).reverse_bits() >> (16 - Digit::COUNT));
        bits += 1;
    }
    table
};

#[inline(always)]
fn mirrored(digits: DigitSet) -> DigitSet {
    MIRRORED[usize::from(digits.bits())]
}

impl Part {
    /// Turns a cell's digits into what they add, or back.
    #[inline(always)]
    fn turned(&self, digits: DigitSet) -> DigitSet {
        if self.is_mirrored { mirrored(digits) } else { digits }
    }

    /// Different digits, one for each cell, whose sum is no more than what the part adds. Then the
    /// same for its mirror image.
    #[inline(always)]
    fn lowest(&self, domains: &Domains) -> Option<[DigitSet; 2]> {
        let (mut low, mut high) = (0u32, 0u32);
        // Adds the lowest digit not yet taken that is no less than the cell's least.
        let take = |taken: u32, digits: DigitSet| {
            let bits = u32::from(digits.bits());
            let free = (bits | bits.wrapping_neg()) & !taken;
            taken | (free & free.wrapping_neg())
        };
        for &cell in &self.cells {
            (low, high) = (take(low, domains[cell]), take(high, mirrored(domains[cell])));
        }
        let ends = if self.is_mirrored { [high, low] } else { [low, high] };
        ((low | high) >> Digit::COUNT == 0).then(|| ends.map(|it| DigitSet::from_bits(it as u16)))
    }
}

impl Sum {
    pub fn new(equation: &Equation, tables: &Tables) -> Self {
        let (mut parts, mut total, mut left) = (Vec::new(), equation.total, equation.cells());
        while let Some(&(_, weight)) = equation.terms.iter().find(|term| left.contains(term.0)) {
            let alike = equation.terms.iter().filter(|term| term.1 == weight).map(|term| term.0);
            let cells = large_clique(left & alike.collect(), tables);
            left -= cells;
            total += (-weight).max(0) * MIRROR * cells.len() as i32;
            let cells = cells.iter().collect();
            parts.push(Part { cells, weight: weight.abs(), is_mirrored: weight < 0 });
        }
        Self { parts, total }
    }

    /// Keeps the digits that leave the total within reach. `None` if it is out of reach.
    #[inline(always)]
    pub fn narrow(&self, domains: &mut Domains) -> Option<()> {
        // How far the total is above the least that the cells can make, and below the greatest.
        let (mut above, mut below) = (self.total, -self.total);
        let mut open = ArrayVec::<_, { Cell::COUNT }>::new();
        for part in &self.parts {
            let [low, high] = part.lowest(domains)?;
            let (least, most) = (sum_of(low), sum_of(mirrored(high)));
            above -= part.weight * least;
            below += part.weight * most;
            if part.cells.iter().any(|&cell| domains[cell].has_several()) {
                open.push((part, low, high));
            }
        }
        if above < 0 || below < 0 {
            return None;
        }
        if let [(part, low, _)] = open[..]
            && part.weight == 1
        {
            let (size, sum) = (part.cells.len(), sum_of(low) + above);
            let sum = if part.is_mirrored { MIRROR * size as i32 - sum } else { sum };
            return fit(domains, &part.cells, combinations(size, sum)).map(drop);
        }
        if above.min(below) < Digit::COUNT as i32 || self.parts.iter().any(|it| it.weight > 1) {
            for &(part, low, high) in &open {
                let rising = part.turned(raised(low, above / part.weight));
                let falling = part.turned(mirrored(raised(high, below / part.weight)));
                part.cells.iter().for_each(|&cell| domains[cell] &= rising & falling);
            }
        }
        if open.len() <= FEW { self.narrow_few(domains) } else { Some(()) }
    }

    /// With few cells open, keeps just the digits with which the others can make the very total.
    #[inline(always)]
    fn narrow_few(&self, domains: &mut Domains) -> Option<()> {
        let (mut open, mut left) = (ArrayVec::<_, FEW>::new(), self.total);
        for part in &self.parts {
            for &cell in &part.cells {
                let digits = part.turned(domains[cell]);
                if !digits.has_several() {
                    left -= part.weight * sum_of(digits);
                } else if part.weight > 1 || open.try_push((part, cell, digits)).is_err() {
                    return Some(());
                }
            }
        }
        // Sets of numbers, as bits: what the cells before each one can make, and what they must.
        let mut made = [1u64; FEW + 1];
        for (place, &(_, _, digits)) in open.iter().enumerate() {
            made[place + 1] = each_digit(digits, |digit| made[place] << digit);
        }
        let mut wanted = made[open.len()] & 1u64.checked_shl(left as u32)?;
        for (place, &(part, cell, digits)) in open.iter().enumerate().rev() {
            let fits = |digit| u64::from(wanted >> digit & made[place] != 0) << (digit - 1);
            domains[cell] = part.turned(DigitSet::from_bits(each_digit(digits, fits) as u16));
            wanted = each_digit(digits, |digit| wanted >> digit);
        }
        (wanted & 1 != 0).then_some(())
    }
}

/// With more open cells than this, nearly every sum within the bounds can be made.
const FEW: usize = 3;

/// The union of `bits` over the values of `digits`.
#[inline(always)]
fn each_digit(digits: DigitSet, bits: impl Fn(u32) -> u64) -> u64 {
    let mut union = 0;
    for index in 0..Digit::COUNT as u32 {
        union |= bits(index + 1) & u64::from(digits.bits() >> index & 1).wrapping_neg();
    }
    union
}

/// The digits that are at most `room` above one of `digits`.
#[inline(always)]
fn raised(digits: DigitSet, mut room: i32) -> DigitSet {
    let mut bits = u32::from(digits.bits());
    // Each step at most doubles the reach so far, and together they reach from 1 to 9.
    for longest in [1, 2, 4, 1] {
        let step = room.min(longest);
        (bits, room) = (bits | bits << step, room - step);
    }
    DigitSet::from_bits(bits as u16 & DigitSet::ALL.bits())
}

/// Many of `cells` that all see each other, and at most a house of them.
fn large_clique(mut cells: CellSet, tables: &Tables) -> CellSet {
    let mut clique = CellSet::EMPTY;
    while let Some(cell) = cells.iter().max_by_key(|&it| (tables.peers[it] & cells).len())
        && clique.len() < Digit::COUNT
    {
        clique.insert(cell);
        cells &= tables.peers[cell];
    }
    clique
}
