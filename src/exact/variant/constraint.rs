//! What a relation says about its cells.

use super::combinations::{Combinations, combinations, fit, only_if};
use super::domains::{Domains, Peers};
use super::sum::Sum;
use crate::board::rules::{Condition, Equation, Tables};
use crate::board::{Cell, CellSet, Digit, DigitSet};

/// A condition on some cells, ready to narrow their digits.
pub(super) struct Constraint {
    pub cells: Vec<Cell>,
    kind: Kind,
}

enum Kind {
    /// They differ, and hold one of these sets: a cage, or a run.
    OneOf(Combinations),
    Sum(Sum),
    Holds(Vec<Digit>),
    Sandwich(i32),
    Between([Cell; 2]),
}

impl Constraint {
    pub fn sum(equation: &Equation, tables: &Tables) -> Self {
        let cells = equation.cells();
        let is_cage = (1..=Digit::COUNT).contains(&cells.len())
            && equation.is_plain()
            && tables.all_differ(cells);
        let kind = if is_cage {
            Kind::OneOf(*combinations(cells.len(), equation.total))
        } else {
            Kind::Sum(Sum::new(equation, tables))
        };
        Self { cells: cells.iter().collect(), kind }
    }

    pub fn new(cells: CellSet, condition: &Condition, tables: &Tables) -> Self {
        let kind = match condition {
            Condition::Sum(equation) => return Self::sum(equation, tables),
            Condition::Run => Kind::OneOf(std::array::from_fn(|lane| {
                let run = DigitSet::within(lane as i32 + 1, (lane + cells.len()) as i32);
                only_if(run.len() == cells.len(), run)
            })),
            Condition::Holds(digits) => Kind::Holds(digits.clone()),
            Condition::Sandwich(sum) => Kind::Sandwich((*sum).into()),
            Condition::Between(ends) => Kind::Between(*ends),
        };
        Self { cells: cells.iter().collect(), kind }
    }

    /// Removes digits that cannot meet the condition, and returns `None` if nothing can. It may
    /// also just leave a cell without a digit. Once the cells are filled, it misses nothing.
    #[inline(always)]
    pub fn narrow(&self, domains: &mut Domains, peers: &Peers) -> Option<()> {
        let cells = &self.cells[..];
        let needed = match &self.kind {
            Kind::OneOf(sets) => fit(domains, cells, sets)?,
            Kind::Sum(sum) => return sum.narrow(domains),
            Kind::Holds(digits) => holds(domains, cells, digits)?,
            Kind::Sandwich(sum) => return sandwich(domains, cells, *sum),
            Kind::Between(ends) => return between(domains, cells, *ends),
        };
        if !needed.is_empty() {
            peers.lock(domains, cells, needed);
        }
        Some(())
    }
}

/// The cells hold each of `listed`, which may repeat. Returns those digits.
fn holds(domains: &mut Domains, cells: &[Cell], listed: &[Digit]) -> Option<DigitSet> {
    let (mut missing, mut lacking) = (DigitSet::EMPTY, 0);
    let digits: DigitSet = listed.iter().copied().collect();
    for digit in digits {
        let wanted = listed.iter().filter(|&&it| it == digit).count();
        let places: CellSet =
            cells.iter().copied().filter(|&it| domains[it].contains(digit)).collect();
        if places.len() < wanted {
            return None;
        }
        if places.len() == wanted {
            places.iter().for_each(|cell| domains[cell] = digit.into());
        }
        let filled = places.iter().filter(|&cell| domains[cell].is_single()).count();
        lacking += wanted.saturating_sub(filled);
        missing |= only_if(filled < wanted, digit.into());
    }
    let is_free = |digits: DigitSet| digits.has_several() && digits.intersects(missing);
    let free: CellSet = cells.iter().copied().filter(|&cell| is_free(domains[cell])).collect();
    if free.len() == lacking {
        free.iter().for_each(|cell| domains[cell] &= missing);
    }
    (free.len() >= lacking).then_some(digits)
}

/// Tries each two places for the crusts of a whole line, with each filling that has the `sum`.
#[inline(always)]
fn sandwich(domains: &mut Domains, line: &[Cell], sum: i32) -> Option<()> {
    let size = line.len() as i32;
    let (low, high, middle) =
        (DigitSet::within(1, 1), DigitSet::within(size, size), DigitSet::within(2, size - 1));
    let mut kept = [DigitSet::EMPTY; Digit::COUNT];
    for start in 0..line.len() {
        for end in start + 1..line.len() {
            let (first, last) = (domains[line[start]], domains[line[end]]);
            let rising = first.intersects(low) && last.intersects(high);
            let falling = first.intersects(high) && last.intersects(low);
            if !rising && !falling {
                continue;
            }
            let inside = &line[start + 1..end];
            let sets = combinations(inside.len(), sum).iter().take_while(|set| !set.is_empty());
            let nothing = (inside.is_empty() && sum == 0).then_some(DigitSet::EMPTY);
            for filling in sets.copied().chain(nothing).filter(|set| set.is_subset(middle)) {
                let outside = line[..start].iter().chain(&line[end + 1..]);
                if may_hold(domains, inside.iter(), filling)
                    && may_hold(domains, outside, middle - filling)
                {
                    for (place, kept) in kept.iter_mut().enumerate() {
                        *kept |= match place {
                            _ if place == start => only_if(rising, low) | only_if(falling, high),
                            _ if place == end => only_if(rising, high) | only_if(falling, low),
                            _ if start < place && place < end => filling,
                            _ => middle - filling,
                        };
                    }
                }
            }
        }
    }
    line.iter().zip(kept).for_each(|(&cell, kept)| domains[cell] &= kept);
    (!kept[0].is_empty()).then_some(())
}

/// Whether each of `cells` has a digit of `set`, and each digit a cell.
#[inline(always)]
fn may_hold<'a>(
    domains: &Domains,
    mut cells: impl Iterator<Item = &'a Cell>,
    set: DigitSet,
) -> bool {
    let add = |all, &cell: &Cell| domains[cell].intersects(set).then(|| all | domains[cell]);
    cells.try_fold(DigitSet::EMPTY, add).is_some_and(|all| set.is_subset(all))
}

/// Either end may be the low one.
fn between(domains: &mut Domains, cells: &[Cell], ends: [Cell; 2]) -> Option<()> {
    let inner = cells.iter().copied().filter(|cell| !ends.contains(cell));
    let ceiling = inner.clone().map(|cell| domains[cell].highest()).min()?;
    let floor = inner.clone().map(|cell| domains[cell].lowest()).max()?;
    let (mut kept, mut within) = ([DigitSet::EMPTY; 2], DigitSet::EMPTY);
    for (bottom, top) in [(0, 1), (1, 0)] {
        let (low, high) = (domains[ends[bottom]], domains[ends[top]]);
        let low = low & DigitSet::within(1, ceiling.min(high.highest() - 1) - 1);
        let high = high & DigitSet::within(floor.max(low.lowest() + 1) + 1, 9);
        if !low.is_empty() && !high.is_empty() {
            kept[bottom] |= low;
            kept[top] |= high;
            within |= DigitSet::within(low.lowest() + 1, high.highest() - 1);
        }
    }
    ends.into_iter().zip(kept).for_each(|(end, kept)| domains[end] = kept);
    inner.for_each(|cell| domains[cell] &= within);
    (!within.is_empty()).then_some(())
}
