//! The cages of a killer.

use rand::seq::{IndexedRandom, IteratorRandom};

use super::value;
use crate::board::{Cell, CellSet, DigitSet, Grid, Rule};
use crate::generate::{Random, Symmetry};

/// The sizes that cages grow towards. Many are hemmed in before that, so the mix that comes of
/// `USUAL` is about that of newspapers: mostly two or three cells.
const SMALL: &[usize] = &[2, 2, 2, 3];
const USUAL: &[usize] = &[2, 2, 2, 3, 3, 3, 4, 4, 5];
const LARGE: &[usize] = &[3, 3, 4, 4, 5];

/// No cage has this many cells, even when it merges with its own image.
const TOO_LARGE: usize = 7;

/// The best of this many ways to cut is taken.
const TRIES: usize = 6;

/// A cage of one cell is a given in disguise. Against the [slack](Cutter::slack) of the others, it
/// counts as this much.
const LONE_CELL: usize = 8;

/// What a new cut is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// Small cages, whose sums have few combinations.
    Easier,
    Any,
    Harder,
}

/// Cuts a solution into cages in which no digit repeats, and whose layout has a symmetry.
pub(super) struct Cutter<'a> {
    pub solution: &'a Grid,
    pub size: u8,
    pub symmetry: Symmetry,
}

impl Cutter<'_> {
    pub fn rule(&self, cage: CellSet) -> Rule {
        Rule::Cage { cells: cage.iter().collect(), sum: Some(self.sum(cage)) }
    }

    /// Cages that cover `cells`, which have the symmetry.
    pub fn cut(&self, cells: CellSet, aim: Aim, random: &mut Random) -> Vec<CellSet> {
        let cost = |&cage: &CellSet| match cage.len() {
            1 => LONE_CELL,
            _ if aim == Aim::Easier => self.slack(cage),
            _ => 0,
        };
        let cuts = (0..TRIES).map(|_| self.cut_once(cells, aim, random));
        cuts.min_by_key(|cages| cages.iter().map(cost).sum::<usize>()).unwrap_or_default()
    }

    /// Cuts the cage of `cell` afresh, with two of those beside it and the images of all three.
    pub fn recut(&self, cages: &mut Vec<CellSet>, cell: Cell, aim: Aim, random: &mut Random) {
        let mut patch: CellSet = cages.iter().copied().filter(|cage| cage.contains(cell)).collect();
        for _ in 0..2 {
            let near = cages.iter().filter(|cage| cage.intersects(patch.beside()));
            patch |= near.choose(random).copied().unwrap_or_default();
        }
        let patch: CellSet = self.symmetry.images(patch, self.size).collect();
        cages.retain(|cage| !cage.intersects(patch));
        cages.extend(self.cut(patch, aim, random));
    }

    fn cut_once(&self, mut free: CellSet, aim: Aim, random: &mut Random) -> Vec<CellSet> {
        let sizes = match aim {
            Aim::Easier => SMALL,
            Aim::Any => USUAL,
            Aim::Harder => LARGE,
        };
        let mut cages = Vec::new();
        // The cell with the least room goes first, or it would be left alone.
        while let Some(seed) = free.iter().min_by_key(|&it| (CellSet::of(it).beside() & free).len())
        {
            let wanted = sizes.choose(random).map_or(2, |&it| it.min(usize::from(self.size) - 1));
            let mut cage = CellSet::of(seed);
            while cage.len() < wanted {
                let grown =
                    (cage.beside() & free).iter().filter_map(|it| self.closed(cage.with(it)));
                let strands = |&grown: &CellSet| {
                    let rest = free - self.symmetry.images(grown, self.size).collect();
                    !(grown.beside() & rest)
                        .iter()
                        .all(|it| CellSet::of(it).beside().intersects(rest))
                };
                let (poor, good): (Vec<_>, Vec<_>) = grown.partition(strands);
                let last_resort = poor.first().filter(|_| cage.len() == 1);
                let Some(&grown) = good.choose(random).or(last_resort) else { break };
                cage = grown;
            }
            for image in self.symmetry.images(cage, self.size) {
                cages.extend(image.is_subset(free).then_some(image));
                free -= image;
            }
        }
        cages
    }

    /// `cells` with those of their images that they overlap, if that and its images can be cages.
    fn closed(&self, cells: CellSet) -> Option<CellSet> {
        let images = |cells| self.symmetry.images(cells, self.size);
        let cage: CellSet = images(cells).filter(|image| image.intersects(cells)).collect();
        let is_fit = |image: CellSet| {
            let digits: DigitSet = image.iter().filter_map(|cell| self.solution[cell]).collect();
            digits.len() == image.len() && (image == cage || !image.intersects(cage))
        };
        (cage.len() < usize::from(self.size).min(TOO_LARGE) && images(cage).all(is_fit))
            .then_some(cage)
    }

    fn sum(&self, cage: CellSet) -> u8 {
        cage.iter().map(|cell| value(self.solution, cell)).sum()
    }

    /// How far the cage's sum is from the least or the greatest, which have one combination.
    fn slack(&self, cage: CellSet) -> usize {
        let (cells, sum) = (cage.len(), usize::from(self.sum(cage)));
        let least = cells * (cells + 1) / 2;
        (sum - least).min(cells * (usize::from(self.size) + 1) - least - sum)
    }
}
