//! How large and how small a cell of a sum can be, when the others are at their extremes.
//!
//! In a cage of 20 in three cells, two of them make at most 8+9 = 17, so the third is at least 3.

use std::ops::RangeInclusive;

use crate::analysis::clue::{Combinations, Fillings};
use crate::technique::prelude::*;

/// Cells of one weight that all differ, and the least and the most that their digits add up to.
struct Part {
    cells: CellSet,
    weight: i32,
    sums: [i32; 2],
}

/// One cell of a sum, and the rest of it in parts.
pub(super) struct Range {
    cell: Cell,
    weight: i32,
    total: i32,
    parts: Vec<Part>,
}

impl Range {
    pub fn of(board: &Board, fillings: &Fillings, cell: Cell) -> Option<Self> {
        let (weights, total) = fillings.sum()?;
        let weight = weights[fillings.cells.iter().position(|&it| it == cell)?];
        let mut parts = Vec::<Part>::new();
        for (&other, &weight) in fillings.cells.iter().zip(weights).filter(|(it, _)| **it != cell) {
            let sees_all = |part: &&mut Part| {
                part.weight == weight && part.cells.is_subset(board.peers(other))
            };
            match parts.iter_mut().find(sees_all) {
                Some(part) => part.cells.insert(other),
                None => parts.push(Part { cells: other.into(), weight, sums: [0; 2] }),
            }
        }
        for part in &mut parts {
            let options: Vec<_> = part.cells.iter().map(|cell| board.candidates(cell)).collect();
            let sums = Combinations::fitting(&options).iter().map(DigitSet::sum);
            part.sums = [sums.clone().min()?, sums.max()?];
        }
        Some(Self { cell, weight, total, parts })
    }

    /// The values that the cell can have.
    pub fn bounds(&self) -> RangeInclusive<i32> {
        let scaled = |highest: bool| {
            let others: i32 =
                self.parts.iter().map(|it| it.weight * it.sums[self.extreme(it, highest)]).sum();
            (self.total - others) * self.weight.signum()
        };
        let weight = self.weight.abs();
        // The lower bound is rounded up, and the upper one down.
        -(-scaled(false)).div_euclid(weight)..=scaled(true).div_euclid(weight)
    }

    /// Which of a part's two sums lets the cell be at its `highest`, or else at its lowest.
    fn extreme(&self, part: &Part, highest: bool) -> usize {
        usize::from(highest != (part.weight.signum() == self.weight.signum()))
    }

    /// A sentence for each bound that some of the `lost` digits lie beyond.
    pub fn sentences(&self, lost: DigitSet) -> impl Iterator<Item = Message> {
        let (cell, (least, most)) = (self.cell, self.bounds().into_inner());
        let is_passed = move |&highest: &bool| {
            if highest { lost.highest() > most } else { lost.lowest() < least }
        };
        [false, true].into_iter().filter(is_passed).map(move |highest| {
            let part = |part: &Part| {
                let extreme = self.extreme(part, highest);
                let (cells, bound) = (part.cells, part.sums[extreme] as usize);
                message!("sum-part", cells, bound, is_most = extreme == 1)
            };
            let limit = match highest {
                true => message!("cell-at-most", cell, bound = most.max(0) as usize),
                false => message!("cell-at-least", cell, bound = least as usize),
            };
            message!("sum-range", parts = Arg::list(self.parts.iter().map(part)), limit)
        })
    }
}
