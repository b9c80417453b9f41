//! X-Wing, Swordfish and Jellyfish: rows covered by columns, or columns by rows.

pub(crate) use super::catalogue::{JELLYFISH, SWORDFISH, X_WING};
use super::general::Fish;
use crate::analysis::subset::{BasicFish, basic_fish};
use crate::cpu::accelerated;
use crate::technique::prelude::*;

pub(crate) fn find<const N: usize>(search: &Search, sink: &mut Sink) -> Flow {
    find_fish::<N>(N + 1, search, sink)
}

/// Finds the fish of the digits that are missing from at least `fewest_open` rows.
pub(crate) fn find_fish<const N: usize>(
    fewest_open: usize,
    search: &Search,
    sink: &mut Sink,
) -> Flow {
    let technique = [&X_WING, &SWORDFISH, &JELLYFISH][N - 2];
    let board = search.board;
    accelerated!({
        let digits = search.changed().digits();
        basic_fish::<N, _>(board, digits, fewest_open, |fish| {
            sink.offer(technique, CandidateSet::of(fish.targets(board), fish.digit), &fish)
        })
    })
}

impl Pattern for BasicFish {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { base, cover, digit } = *self;
        Fish { base, cover, digit }.explain(board, effect)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    #[test]
    fn an_x_wing_clears_its_cover() {
        let x_wing = sketch("5r1:c14 5r5:c14 5c1:r159 5c4:r158");
        assert_eq!(effects(&X_WING, &x_wing), ["r8c4-5 r9c1-5"]);
        assert!(effects(&X_WING, &sketch("5r1:c14 5r5:c145")).is_empty());
        let step = &steps(&X_WING, &x_wing)[0];
        assert!(step.text().contains("r1c1 and r5c4, or r1c4 and r5c1"), "{}", step.text());
        assert_eq!(step.eureka().as_deref(), Some("5 r15 c14 => r8c4,r9c1<>5"));
    }

    #[test]
    fn a_swordfish_needs_no_line_with_three_places() {
        let swordfish = sketch("5c1:r14 5c5:r47 5c9:r17 5r1:c19 5r4:c15 5r7:c259");
        assert_eq!(effects(&SWORDFISH, &swordfish), ["r7c2-5"]);
        assert!(effects(&SWORDFISH, &sketch("5c1:r14 5c5:r47 5c9:r18")).is_empty());
    }

    #[test]
    fn a_jellyfish_needs_exactly_four_covers() {
        let lines = "5r1:c14 5r4:c47 5r7:c78 5c1:r19 5c4:r14 5c7:r47 5c8:r279";
        assert_eq!(effects(&JELLYFISH, &sketch(&format!("{lines} 5r9:c18"))), ["r2c8-5"]);
        assert!(effects(&JELLYFISH, &sketch(&format!("{lines} 5r9:c128"))).is_empty());
    }

    #[test]
    fn the_proof_cites_the_base_alone() {
        assert_eq!(truths(&steps(&X_WING, &sketch("5r1:c14 5r5:c14"))[0]), ["5r1", "5r5"]);
        assert_eq!(
            truths(&steps(&SWORDFISH, &sketch("5c1:r14 5c5:r47 5c9:r17"))[0]),
            ["5c1", "5c5", "5c9"]
        );
        assert_eq!(
            truths(&steps(&JELLYFISH, &sketch("5r1:c14 5r4:c47 5r7:c78 5r9:c18"))[0]),
            ["5r1", "5r4", "5r7", "5r9"]
        );
    }
}
