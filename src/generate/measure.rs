//! How far a puzzle is from meeting its constraints: what the search drives down to zero.

use std::cmp::Reverse;

use super::Miss;
use super::constraints::{Constraints, MOST_CLUES, Scale};
use super::wanted::{ABSENT, Wanted};
use crate::board::{CellSet, Grid, Position};
use crate::engine::{Effort, Outcome, Settings, Solver, singles};
use crate::sort::CompactSort;
use crate::step::Rating;

/// A shortfall, in units that are about as hard to make up as a tenth of a rating.
pub(super) type Distance = usize;

const PER_CLUE: Distance = 6;

/// How far a puzzle is from its constraints, and which of them is most to blame.
#[derive(Clone, Debug, Default)]
pub(super) struct Gap {
    pub distance: Distance,
    pub worst: Option<(Distance, Miss)>,
    /// The cells that were still empty where the puzzle proved too hard, if it did.
    pub open: CellSet,
}

impl Gap {
    fn add(&mut self, distance: Distance, miss: impl FnOnce() -> Miss) {
        self.distance += distance;
        if distance > self.worst.as_ref().map_or(0, |(most, _)| *most) {
            self.worst = Some((distance, miss()));
        }
    }
}

/// Measures puzzles against one set of constraints.
#[derive(Clone, Debug)]
pub(super) struct Measure {
    pub constraints: Constraints,
    /// No puzzle that rates below this is looked for.
    pub floor: Rating,
    /// Whether nothing can be too hard, so that a puzzle need not be followed to its end.
    is_open_ended: bool,
    /// Goes as far as the constraints allow.
    solver: Solver,
    /// Stops at the floor, so that misses are cheap.
    scout: Solver,
    wanted: Vec<Wanted>,
}

impl Measure {
    pub fn new(mut constraints: Constraints) -> Self {
        if !constraints.is_classic() {
            constraints.keep_variant_gentle();
        }
        let Constraints { settings, ratings, with, .. } = &constraints;
        let wanted: Vec<_> = with.iter().map(|set| Wanted::new(set, &constraints)).collect();
        let floor = wanted.iter().map(|wanted| wanted.rating).fold(*ratings.start(), Rating::max);
        let quick = settings.clone().without_effort();
        let thorough = if constraints.limits_effort() { settings } else { &quick };
        let thorough = constraints.known.iter().fold(thorough.clone(), Settings::only);
        Self {
            floor,
            is_open_ended: thorough.allows_all()
                && *ratings.end() == Rating::UNLIMITED
                && !constraints.limits_effort(),
            solver: thorough.max_rating(*ratings.end()).solver(),
            scout: quick.max_rating(floor).solver(),
            wanted,
            constraints,
        }
    }

    /// No distance if `position`, which has one solution, meets the constraints. Once it is sure to
    /// be above `cutoff`, the rest is not worked out.
    pub fn gap(&mut self, position: &Position, cutoff: Distance) -> Gap {
        let (mut gap, puzzle) = (Gap::default(), position.givens());
        gap.add(self.clue_distance(puzzle), || Miss::Clues(puzzle.entries().count()));
        if gap.distance > cutoff {
            return gap;
        }
        let for_clues = gap.distance;
        let measured = self.add_techniques(position, &mut gap).and_then(|()| {
            if gap.distance == for_clues {
                return self.add_difficulty(position, &mut gap);
            }
            // Enough for the rating that was not worked out that finding the techniques is progress.
            let wanted = self.wanted.iter().map(|wanted| wanted.rating).max().unwrap_or_default();
            gap.distance += shortfall(wanted, *self.constraints.ratings.start()) + 2;
            gap.distance += if self.constraints.limits_effort() { ABSENT } else { 0 };
            Some(())
        });
        gap.add(measured.map_or(ABSENT, |()| 0), || Miss::Stuck);
        gap
    }

    /// The part of the distance that comes from the number of clues.
    pub fn clue_distance(&self, puzzle: &Grid) -> Distance {
        let (count, clues) = (puzzle.entries().count(), &self.constraints.clues);
        PER_CLUE * count.abs_diff(count.max(*clues.start()).min(*clues.end()).min(MOST_CLUES))
    }

    fn add_difficulty(&mut self, position: &Position, gap: &mut Gap) -> Option<()> {
        let easiest = *self.constraints.ratings.start();
        if self.is_open_ended && easiest == Rating::default() {
            return Some(());
        }
        let mut walk = self.solver.walk(position).ok()?;
        if self.is_open_ended && walk.reaches(easiest) {
            return Some(());
        }
        while walk.advance().is_some() {}
        let (outcome, rating) = (walk.grade().outcome(), walk.grade().rating());
        if outcome == Outcome::Solved {
            gap.add(shortfall(rating, easiest), || Miss::TooEasy(rating));
        } else {
            // How much too hard it is would be dear to learn. How far it got is a free stand-in.
            let miss = if outcome == Outcome::AboveLimit { Miss::TooHard } else { Miss::Stuck };
            gap.open = walk.board().empty_cells();
            gap.add(1 + gap.open.len() / 8, || miss);
        }
        if self.constraints.limits_effort() {
            add_effort(&self.constraints, walk.finish().effort()?, gap);
        }
        Some(())
    }

    fn add_techniques(&mut self, position: &Position, gap: &mut Gap) -> Option<()> {
        if self.wanted.is_empty() {
            return Some(());
        }
        let mut walk = self.scout.walk(position).ok()?;
        let mut unused: Vec<_> = self.wanted.iter_mut().collect();
        let mut stalls = Vec::new();
        while !unused.is_empty() {
            let board = walk.board().clone();
            let Some((step, subtype)) = walk.advance_named() else { break };
            unused.retain(|wanted| !wanted.set.has(step.technique, subtype));
            // Rare patterns are looked for only where singles run out.
            if step.rating >= singles::CEILING {
                stalls.push((step.rating, board));
            }
        }
        stalls.compact_sort_by_key(|&(rating, _)| Reverse(rating));
        for wanted in unused {
            let distance = wanted.distance(position, walk.grade(), &stalls);
            gap.add(distance, || Miss::Unused(wanted.name.clone()));
        }
        Some(())
    }
}

fn add_effort(constraints: &Constraints, effort: Effort, gap: &mut Gap) {
    // The distance of a value that is infinitely far off. Scores vary much more than minutes.
    for (scale, furthest) in [(Scale::Minutes, 50), (Scale::Score, 20)] {
        let (value, range) = (scale.tenths(effort), constraints.range(scale));
        let nearest = value.max(*range.start()).min(*range.end());
        let (off, of) = (u64::from(value.abs_diff(nearest)), u64::from(value.max(nearest).max(1)));
        gap.add((furthest * off).div_ceil(of) as Distance, || match scale {
            Scale::Minutes => Miss::Minutes(effort.minutes()),
            Scale::Score => Miss::Effort(effort.score()),
        });
    }
}

/// The tenths by which `rating` is below `goal`.
pub(super) fn shortfall(rating: Rating, goal: Rating) -> Distance {
    goal.tenths().saturating_sub(rating.tenths()).into()
}
