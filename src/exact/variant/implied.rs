//! The sums that the rule of 45 implies.
//!
//! Some houses side by side have a known sum. Taking away the cages that lie mostly inside leaves an
//! equation of the cells that those miss (innies) and of their cells outside (outies). If box 1 holds
//! cages of 11, 12 and 15 and one cell more, that cell is 7. A search that lacked such equations
//! would find them out by trial, again and again.

use crate::board::rules::{Condition, Equation, Tables};
use crate::board::{CellSet, HouseKind};

/// An equation of more cells says too little to be worth its time, unless they are in one house.
const MOST_CELLS: usize = 7;

/// The digits of `plus`, less those of `minus`, make `total`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Balance {
    plus: CellSet,
    minus: CellSet,
    total: i32,
}

impl Balance {
    fn of(equation: &Equation) -> Option<Self> {
        let with =
            |weight| equation.terms.iter().filter(|it| it.1 == weight).map(|it| it.0).collect();
        let balance = Self { plus: with(1), minus: with(-1), total: equation.total };
        (balance.len() == equation.terms.len()).then_some(balance)
    }

    pub fn len(self) -> usize {
        (self.plus | self.minus).len()
    }

    fn negated(self) -> Self {
        Self { plus: self.minus, minus: self.plus, total: -self.total }
    }

    /// The difference of the two, unless it would count a cell twice.
    fn less(self, other: Self) -> Option<Self> {
        let is_simple = !self.plus.intersects(other.minus) && !self.minus.intersects(other.plus);
        is_simple.then(|| Self {
            plus: (self.plus - other.plus) | (other.minus - self.minus),
            minus: (self.minus - other.minus) | (other.plus - self.plus),
            total: self.total - other.total,
        })
    }

    pub fn equation(self) -> Equation {
        let (plus, minus) = (self.plus.iter(), self.minus.iter());
        Equation::new(plus.map(|it| (it, 1)).chain(minus.map(|it| (it, -1))), self.total)
    }
}

/// Short equations that hold in every solution, and that no one rule states.
pub(super) fn balances(tables: &Tables) -> Vec<Balance> {
    let stated = tables.relations.iter().filter_map(|relation| match &relation.condition {
        Condition::Sum(equation) => Balance::of(equation),
        _ => None,
    });
    let stated: Vec<_> = stated.collect();
    let mut found = Vec::new();
    for area in if stated.is_empty() { Vec::new() } else { areas(tables) } {
        let total = tables.house_sum() * (area.len() / usize::from(tables.size)) as i32;
        let whole = Balance { plus: area, minus: CellSet::EMPTY, total };
        let subtract = |rest: Balance, &sum: &Balance| {
            rest.less(sum).filter(|shorter| shorter.len() < rest.len()).unwrap_or(rest)
        };
        let inside = stated.iter().filter(|sum| (sum.plus | sum.minus).is_subset(area));
        let take_away = |rest: Balance, &sum: &Balance| match sum.plus.is_subset(rest.plus) {
            true if sum.minus.is_empty() => rest.less(sum).unwrap_or(rest),
            _ => subtract(rest, &sum),
        };
        let innies = inside.fold(whole, take_away);
        let crossing = stated.iter().filter(|sum| sum.plus.intersects(innies.plus));
        let mixed = crossing.clone().fold(innies, subtract);
        let outies = crossing.fold(innies, |rest, &sum| rest.less(sum).unwrap_or(rest));
        for balance in [innies, mixed, outies] {
            let balance = if balance.plus.is_empty() { balance.negated() } else { balance };
            let is_known = |it: &Balance| [balance, balance.negated()].contains(it);
            let is_empty = balance.len() == 0 && balance.total == 0;
            let is_in_house = balance == innies && total == tables.house_sum();
            if balance != whole
                && (balance.len() <= MOST_CELLS || is_in_house)
                && !is_empty
                && !stated.iter().chain(&found).any(is_known)
            {
                found.push(balance);
            }
        }
    }
    found
}

/// Unions of full groups that do not overlap: each alone, runs of rows and of columns, and regions
/// that touch.
fn areas(tables: &Tables) -> Vec<CellSet> {
    let of_kind = |kind: HouseKind| {
        let houses = kind.houses().iter().map(|house| tables.houses[house]);
        houses.filter(|cells| !cells.is_empty()).collect::<Vec<_>>()
    };
    let mut areas: Vec<_> = tables.full_groups().map(|group| group.cells).collect();
    for lines in [of_kind(HouseKind::Row), of_kind(HouseKind::Column)] {
        for length in 2..=lines.len() {
            areas.extend(lines.windows(length).map(|run| run.iter().copied().collect::<CellSet>()));
        }
    }
    let regions = [of_kind(HouseKind::Box), of_kind(HouseKind::Region)].concat();
    for (place, &first) in regions.iter().enumerate() {
        let beside = regions[place + 1..].iter().filter(|&&it| first.beside().intersects(it));
        areas.extend(beside.map(|&second| first | second));
    }
    areas
}
