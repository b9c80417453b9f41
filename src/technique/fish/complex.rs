//! Franken and mutant fish: fish whose houses are not just rows against columns.

use std::ops::RangeInclusive;

pub(crate) use super::catalogue::{FRANKEN_FISH, MUTANT_FISH};
use super::general::FishKind;
use super::search;
use crate::technique::prelude::*;

const SIZES: RangeInclusive<usize> = 2..=4;

pub(crate) fn find_franken(search: &Search, sink: &mut Sink) -> Flow {
    SIZES
        .into_iter()
        .try_for_each(|size| search::find(&FRANKEN_FISH, FishKind::Franken, size, search, sink))
}

pub(crate) fn find_mutant(search: &Search, sink: &mut Sink) -> Flow {
    SIZES
        .into_iter()
        .try_for_each(|size| search::find(&MUTANT_FISH, FishKind::Mutant, size, search, sink))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    #[test]
    fn a_box_may_stand_in_for_a_row() {
        let fish = sketch("5r1:c124 5r4:c124 5b7:p124578");
        let found = steps(&FRANKEN_FISH, &fish);
        // Four cells of column 1, four of column 2 and seven of column 4.
        let step = found.iter().find(|step| step.eliminations().count() == 15).unwrap();
        assert_eq!(truths(step), ["5b7", "5r1", "5r4"]);
        assert!(effects(&FRANKEN_FISH, &sketch("5r1:c1247 5r4:c1247 5b7:p124578")).is_empty());
    }

    #[test]
    fn a_row_and_a_column_in_the_base_make_a_mutant() {
        let fish = sketch("5r1:c236 5c1:r237");
        assert_eq!(effects(&MUTANT_FISH, &fish), ["r7c6-5"]);
        assert_eq!(truths(&steps(&MUTANT_FISH, &fish)[0]), ["5c1", "5r1"]);
    }

    #[test]
    fn a_place_in_two_base_houses_is_a_fin_that_the_target_must_see() {
        let fish = sketch("5c1:r478 5r7:c124 5b5:p12347");
        assert!(effects(&MUTANT_FISH, &fish).contains(&"r8c2-5 r8c3-5 r9c2-5 r9c3-5".to_owned()));
        assert!(effects(&MUTANT_FISH, &sketch("5r1:c1236 5c1:r1237")).is_empty());
    }

    #[test]
    fn a_place_of_the_base_in_two_cover_houses_goes_too() {
        let found = steps(&MUTANT_FISH, &sketch("5b9:p369 5b3:p3456"));
        let step = found.iter().find(|step| truths(step) == ["5b3", "5b9"]).unwrap();
        assert!(step.eliminations().any(|lost| lost.to_string() == "5 in r2c9"));
    }
}
