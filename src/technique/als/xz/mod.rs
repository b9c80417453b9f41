//! ALS-XZ: two almost locked sets that cannot both have some digit.
//!
//! Say that set A is r1c1, with 1 and 2, and set B is r1c5 and r2c5, with 1, 2 and 3, where only r1c5
//! has the 1 and only r2c5 the 2. Row 1 has one 1, so one set goes without it, and then holds all its
//! other digits, the 2 among them. A cell that sees r1c1 and r2c5 is not 2.

mod explain;

use super::smallest::Smallest;
use crate::analysis::almost_locked::{Als, AlsIndex};
use crate::analysis::wide_set::Bits;
use crate::cpu::accelerated;
use crate::technique::prelude::*;

pub(crate) static ALS_XZ: Technique = Technique {
    id: "als-xz",
    family: Family::Als,
    rating: Rating::from_tenths(68),
    example: ":0000:x:+7.+54+1.+9...+1.+39.+7.5.93+7+65+1+8.+12.5+4+9.7.+5.9+17+3...+3+7\
              +4+8+26+519+95+2+68+1..7+8+41+9+3+7+2566+3+72+54+891:658:::",
};

pub(crate) static SUBTYPES: &[&Subtype] = &[&DOUBLY_LINKED, &WXYZ_WING, &VWXYZ_WING, &UVWXYZ_WING];

static DOUBLY_LINKED: Subtype = Subtype {
    id: "doubly-linked-als-xz",
    techniques: &[&ALS_XZ],
    example: ":0000:x:+7.+9...24+33.+6..9+5+71+2.1..78+96+96.1..7+5.+1+3+5.+7..+6.4+7..5.+\
              3+1.+8+2+4+79..35517....8.+69+38.+5.+2+7:815 425 445 459 959 684 686:::",
};

static WXYZ_WING: Subtype = Subtype {
    id: "wxyz-wing-als",
    techniques: &[&ALS_XZ],
    example: ":0000:x:+29..+1.+7+65+71+6+9..8.33.576..9+15+2+71..+9.+6+96...7...+4..629..+\
              71.+9.8+6.7.+6+72.9.1.+885..+7+1+6.9:416 436 346 448 354 454 455 557 458 558 \
              368 474 277 488 494:::",
};

static VWXYZ_WING: Subtype = Subtype {
    id: "vwxyz-wing",
    techniques: &[&ALS_XZ],
    example: ":0000:x:2..7+9+4+35+13+7+5.+8.49+2+4+19+53+2..8....435.+95.+4.6...7..185+7..\
              +48.+3+47.1+2+5.42+3+1+5..6+15..+28.+43:642 643 848 852 952 662:::",
};

static UVWXYZ_WING: Subtype = Subtype {
    id: "uvwxyz-wing",
    techniques: &[&ALS_XZ],
    example: ":0000:x:3...+7+5+6..7.93+618+5.+6...+89..74+9+375+8+12+6.6...+3+7.+8.+7...6.\
              .5.+3+4.1+7.6.+217+69+4+5+8+3+9.6.+324+7+1:212 213 418 233 438 153 254 454 1\
              63 264 464:::",
};

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    let (index, table) = (search.derived::<AlsIndex>(), &mut *search.scratch::<SetBatch>());
    let (changed, mut best) = (search.changed().cells(), Smallest::new(sink));
    accelerated!({
        // The sets that can take part, each with its exposed digits.
        let mut sets = Vec::with_capacity(Bits::CAPACITY);
        for set in index.iter() {
            let exposed = set.exposed(board);
            if exposed.has_several() {
                sets.push((set, exposed));
            }
        }
        for batch in sets.chunks(Bits::CAPACITY) {
            table.fill(board, batch);
            for (set, exposed) in &sets {
                if set.cells.intersects(changed) && best.has_room(set.cells.len() + 1) {
                    for partner in table.partners(board, set, *exposed).iter() {
                        consider(board, [set, batch[partner].0], &mut best);
                    }
                }
            }
        }
    });
    best.bid();
    CONTINUE
}

/// A batch of sets, a bit for each, so that one set is tried against all of them at once.
struct SetBatch {
    /// For each candidate, the sets from which it would take its digit.
    robbed: [[Bits; Cell::COUNT]; Digit::COUNT],
    /// The sets with an exposed digit beyond two that might link them.
    rich: Bits,
}

impl Default for SetBatch {
    fn default() -> Self {
        Self { robbed: [[Bits::EMPTY; Cell::COUNT]; Digit::COUNT], rich: Bits::EMPTY }
    }
}

impl SetBatch {
    #[inline(always)]
    fn fill(&mut self, board: &Board, batch: &[(&Als, DigitSet)]) {
        self.robbed.as_flattened_mut().fill(Bits::EMPTY);
        self.rich = Bits::EMPTY;
        for (number, (set, exposed)) in batch.iter().enumerate() {
            let bit = Bits::of(number);
            for digit in *exposed {
                let robbed = &mut self.robbed[digit];
                for cell in set.rivals(board, digit) {
                    robbed[cell] |= bit;
                }
            }
            self.rich |= if exposed.is_pair() { Bits::EMPTY } else { bit };
        }
    }

    /// The sets of the batch that remove something together with `set`.
    #[inline(always)]
    fn partners(&self, board: &Board, set: &Als, exposed: DigitSet) -> Bits {
        let [mut linked, mut overlapping, mut fruitful, mut doubly] = [Bits::EMPTY; 4];
        for digit in exposed {
            let by_cell = &self.robbed[digit];
            let robbed = |cell: Cell| by_cell[cell];
            let own = (set.cells & board.places(digit)).iter();
            let by_link = own.fold(Bits::FULL, |all, cell| all & robbed(cell));
            let rivals = set.rivals(board, digit).iter();
            let by_rival = rivals.fold(Bits::EMPTY, |any, cell| any | robbed(cell));
            fruitful |= (by_link & overlapping) | (by_rival & linked);
            doubly |= by_link & linked;
            linked |= by_link;
            overlapping |= by_rival;
        }
        fruitful | if exposed.is_pair() { doubly & self.rich } else { doubly }
    }
}

fn consider(board: &Board, mut sets: [&Als; 2], best: &mut Smallest<LinkedSets>) {
    if !sets.is_sorted_by_key(|set| (set.cells.len(), set.cells)) {
        sets.reverse();
    }
    let [a, b] = sets;
    let size = a.cells.len() + b.cells.len();
    // Two sets of one house are only a naked subset.
    if !best.has_room(size) || (a.cells | b.cells).shared_houses().next().is_some() {
        return;
    }
    let (of_a, of_b) = (a.all_rivals(board), b.all_rivals(board));
    let is_link = |&digit: &Digit| (b.cells & board.places(digit)).is_subset(of_a[digit]);
    let links: DigitSet = (a.digits & b.digits).iter().filter(is_link).take(2).collect();
    let targets = CandidateSet::from_fn(|digit| match (links.is_pair(), links.contains(digit)) {
        (true, true) | (false, false) => of_a[digit] & of_b[digit],
        (true, false) => of_a[digit] | of_b[digit],
        (false, true) => CellSet::EMPTY,
    });
    best.add_sized(&ALS_XZ, size, targets, LinkedSets { sets: [a.cells, b.cells], links });
}

/// Two sets, and the one or two digits that only one of them can have.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct LinkedSets {
    sets: [CellSet; 2],
    links: DigitSet,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    #[test]
    fn one_link_removes_what_sees_a_common_digit() {
        let sets = sketch("r1c1:13 r1c4:23 r5c4:24 r5c7:14");
        let found = steps(&ALS_XZ, &sets);
        assert_eq!(effects(&ALS_XZ, &sets), ["r1c7-1 r5c1-1"]);
        assert_eq!(truths(&found[0]), ["r1c1", "r1c4", "r5c4", "r5c7"]);
        assert_eq!(found[0].reason.proof.lemmas.len(), 3);
    }

    #[test]
    fn a_link_must_see_every_place() {
        assert!(effects(&ALS_XZ, &sketch("r1c1:123 r1c4:23 r5c4:24 r5c7:14")).is_empty());
    }

    #[test]
    fn two_links_lock_every_digit() {
        let found = steps(&ALS_XZ, &sketch("r1c1:13 r1c4:23 r5c4:24 r5c1:14"));
        let widest = found.iter().map(|step| step.effect.eliminations()).max_by_key(|t| t.len());
        assert_eq!(widest.map(|targets| targets.len()), Some(28));
    }

    #[test]
    fn the_subtypes_count_links_cells_and_digits() {
        let subtype = |words| steps(&ALS_XZ, &sketch(words))[0].subtype.map(Subtype::id);
        assert_eq!(subtype("r1c1:13 r1c4:23 r5c4:24 r5c1:14"), Some("doubly-linked-als-xz"));
        assert_eq!(subtype("r1c1:13 r1c4:23 r5c4:24 r5c7:14"), Some("wxyz-wing-als"));
        assert_eq!(subtype("r1c1:13 r1c4:23 r5c4:245 r5c7:145 r5c8:45"), Some("vwxyz-wing"));
        assert_eq!(subtype("r1c1:13 r1c4:23 r5c4:23 r5c7:13"), None);
    }

    #[test]
    fn eureka_lists_every_digit_of_both_sets() {
        let found = steps(&ALS_XZ, &sketch("r1c1:13 r1c4:23 r5c4:24 r5c7:14"));
        assert_eq!(found[0].eureka().as_deref(), Some("(1=32)r1c14 - (2=41)r5c47 => r1c7,r5c1<>1"));
    }

    #[test]
    fn a_naked_subset_is_not_two_sets() {
        assert!(effects(&ALS_XZ, &sketch("r1c1:12 r1c5:12")).is_empty());
        assert!(effects(&ALS_XZ, &sketch("r1c1:12 r1c5:23 r1c9:13")).is_empty());
    }
}
