//! Finned and sashimi fish: rows against columns, with a few places to spare in one box.

pub(crate) use super::catalogue::{FINNED_JELLYFISH, FINNED_SWORDFISH, FINNED_X_WING};
use super::general::FishKind;
use super::search;
use crate::technique::prelude::*;

pub(crate) fn find<const N: usize>(search: &Search, sink: &mut Sink) -> Flow {
    let technique = [&FINNED_X_WING, &FINNED_SWORDFISH, &FINNED_JELLYFISH][N - 2];
    search::find(technique, FishKind::Basic, N, search, sink)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    #[test]
    fn a_fin_narrows_an_x_wing_to_its_box() {
        let fish = sketch("5r1:c14 5r5:c145");
        assert_eq!(effects(&FINNED_X_WING, &fish), ["r4c4-5 r6c4-5"]);
        assert_eq!(truths(&steps(&FINNED_X_WING, &fish)[0]), ["5r1", "5r5"]);
    }

    #[test]
    fn a_sashimi_fish_lacks_the_corner_by_its_fins() {
        let fish = sketch("5c1:r14 5c5:r156");
        assert_eq!(effects(&FINNED_X_WING, &fish), ["r4c4-5 r4c6-5"]);
        let step = &steps(&FINNED_X_WING, &fish)[0];
        assert_eq!(step.eureka().as_deref(), Some("5 c15 r14 fr56c5 => r4c46<>5"));
        assert_eq!(step.subtype.map(Subtype::id), Some("sashimi-x-wing"));
        assert_eq!(steps(&FINNED_X_WING, &sketch("5r1:c14 5r5:c145"))[0].subtype, None);
    }

    #[test]
    fn no_fin_or_fins_in_two_boxes_make_no_finned_fish() {
        for words in ["5r1:c14 5r5:c14", "5r1:c14 5r5:c1245", "5r1:c14 5r5:c149"] {
            assert!(effects(&FINNED_X_WING, &sketch(words)).is_empty(), "{words}");
        }
    }

    #[test]
    fn a_finned_swordfish_rests_on_three_lines() {
        let fish = sketch("5r1:c147 5r4:c147 5r7:c1478");
        assert_eq!(effects(&FINNED_SWORDFISH, &fish), ["r8c7-5 r9c7-5"]);
        assert_eq!(truths(&steps(&FINNED_SWORDFISH, &fish)[0]), ["5r1", "5r4", "5r7"]);
        assert!(effects(&FINNED_SWORDFISH, &sketch("5r1:c1247 5r4:c147 5r7:c1478")).is_empty());
    }

    #[test]
    fn a_finned_jellyfish_rests_on_four_lines() {
        let lines = "5r1:c1247 5r2:c1247 5r4:c1247";
        let fish = sketch(&format!("{lines} 5r7:c12478"));
        assert_eq!(effects(&FINNED_JELLYFISH, &fish), ["r8c7-5 r9c7-5"]);
        assert_eq!(truths(&steps(&FINNED_JELLYFISH, &fish)[0]), ["5r1", "5r2", "5r4", "5r7"]);
        assert!(effects(&FINNED_JELLYFISH, &sketch(&format!("{lines} 5r7:c124578"))).is_empty());
    }
}
