//! The search for finned, franken and mutant fish, which works back from what they could remove.
//!
//! A fish can remove only a place that no template of the digit uses, and there are seldom any.
//! Suppose that such a target holds the digit: that rules out the fins and one cover house. What is
//! left of the base then lies in one house too few, and that is what the search looks for.
//!
//! Say that rows 1 and 5 have their 5s in r1c14 and r5c145. If the target r4c4 were 5, just r1c1 and
//! r5c1 would be left: two base rows in one column. That column and the target's own are the cover,
//! and r5c5 is a fin.

use super::general::{Fish, FishKind};
use crate::analysis::templates::Stranded;
use crate::technique::prelude::*;

/// Offers the fish of this kind and size as steps of `technique`.
pub(super) fn find(
    technique: &'static Technique,
    kind: FishKind,
    size: usize,
    search: &Search,
    sink: &mut Sink,
) -> Flow {
    let board = search.board;
    let mut offer = |fish: Fish| {
        if fish.kind() != kind || kind == FishKind::Basic && fish.fins(board).is_empty() {
            return CONTINUE;
        }
        sink.offer(technique, CandidateSet::of(fish.targets(board), fish.digit), &fish)
    };
    for (digit, stranded) in search.derived::<Stranded>().by_digit(search.changed()) {
        let places = board.places(digit);
        for target in stranded {
            search.deadline.check()?;
            let left = places.without(target) - target.peers();
            let houses = HouseSet::meeting(left);
            for [bases, covers] in kind.sides() {
                let by_target = TargetSearch { size, places, target, left, covers };
                let empty = Fish { base: HouseSet::EMPTY, cover: HouseSet::EMPTY, digit };
                by_target.add_base(empty, PartialFish::default(), bases & houses, &mut offer)?;
            }
        }
    }
    CONTINUE
}

/// The search for the fish that remove one target.
struct TargetSearch {
    size: usize,
    places: CellSet,
    target: Cell,
    /// The places that the target does not rule out.
    left: CellSet,
    /// The houses that may be in the cover.
    covers: HouseSet,
}

/// How far a partial fish has come.
#[derive(Clone, Copy, Default)]
struct PartialFish {
    /// The places left in its base.
    body: CellSet,
    /// The cells of its cover.
    covered: CellSet,
    bases: usize,
    covers: usize,
}

impl TargetSearch {
    /// Grows `fish`, whose body is covered, by each of `bases` in turn.
    fn add_base(
        &self,
        fish: Fish,
        progress: PartialFish,
        bases: HouseSet,
        visit: &mut impl FnMut(Fish) -> Flow,
    ) -> Flow {
        let is_cover_full = progress.covers + 1 == self.size;
        let barred = if is_cover_full { progress.body | !progress.covered } else { progress.body };
        for house in bases - fish.cover {
            let places = self.left & house.cells();
            if !places.intersects(barred) {
                let fish = Fish { base: fish.base.with(house), ..fish };
                let progress = PartialFish {
                    body: progress.body | places,
                    bases: progress.bases + 1,
                    ..progress
                };
                self.add_cover(fish, progress, bases.after(house), visit)?;
            }
        }
        CONTINUE
    }

    /// Covers the body of `fish` in each way, then goes on with `bases`.
    fn add_cover(
        &self,
        fish: Fish,
        progress: PartialFish,
        bases: HouseSet,
        visit: &mut impl FnMut(Fish) -> Flow,
    ) -> Flow {
        let is_cover_full = progress.covers + 1 == self.size;
        match (progress.body - progress.covered).first() {
            Some(_) if is_cover_full => CONTINUE,
            Some(cell) => {
                for house in (self.covers & cell.houses().into()) - fish.base {
                    let fish = Fish { cover: fish.cover.with(house), ..fish };
                    let covered = progress.covered | house.cells();
                    let progress = PartialFish { covered, covers: progress.covers + 1, ..progress };
                    self.add_cover(fish, progress, bases, visit)?;
                }
                CONTINUE
            }
            // With fewer covers than bases so far, a smaller fish already removes the target.
            None if progress.covers < progress.bases && progress.bases < self.size => CONTINUE,
            None if progress.bases < self.size => self.add_base(fish, progress, bases, visit),
            None if is_cover_full && self.is_minimal(fish) => self.finish(fish, visit),
            None => CONTINUE,
        }
    }

    /// Whether `fish` holds no smaller one: no part of its cover takes in more bases than it has
    /// houses.
    fn is_minimal(&self, Fish { base, cover, .. }: Fish) -> bool {
        (1..(1_u32 << cover.len()) - 1).all(|part| {
            let chosen = cover.iter().enumerate().filter(|(index, _)| part >> index & 1 == 1);
            let outside = self.left - chosen.map(|(_, house)| house.cells()).collect();
            let inside = base.iter().filter(|house| !house.cells().intersects(outside));
            inside.count() <= part.count_ones() as usize
        })
    }

    /// Completes the cover with each house of the target that holds part of the base.
    fn finish(&self, fish: Fish, visit: &mut impl FnMut(Fish) -> Flow) -> Flow {
        let body = self.places & fish.base.cells();
        let last = self.covers & self.target.houses().into();
        let mut last = last.iter().filter(|house| house.cells().intersects(body));
        last.try_for_each(|house| visit(Fish { cover: fish.cover.with(house), ..fish }))
    }
}
