//! Finned and sashimi fish: rows against columns, with a few places to spare in one box.

use super::general::FishKind;
use super::search;
use crate::technique::prelude::*;

pub(crate) static FINNED_X_WING: Technique = Technique {
    id: "finned-x-wing",
    family: Family::Fish,
    rating: Rating::from_tenths(43),
    example: ":0000:x:+4.9.8+23+61+32+6.+4+1+9.....+9+36+2.4...+6.4+7+1.+6.41+2+78.9...3.+8+42\
              +6...+4+15+69..4.2+69+5.7+96+5+8+7+31+4+2:838 343 372:::",
};

pub(crate) static FINNED_SWORDFISH: Technique = Technique {
    id: "finned-swordfish",
    family: Family::Fish,
    rating: Rating::from_tenths(53),
    example: ":0000:x:+57...3..4...7....5.8..5.2+7.7...6.8....5.+7.....34.....7..+7.8.3.+1..9.\
              ..+76+8.1+8..7.2+9:321 621 622 331 631 244 481 384 394:::",
};

pub(crate) static FINNED_JELLYFISH: Technique = Technique {
    id: "finned-jellyfish",
    family: Family::Fish,
    rating: Rating::from_tenths(63),
    example: ":0000:x:...9..3.8......+24.3.528.+9.1.54...8.9+17...+8.2......6...9+3...1.+8.+5.\
              8.3.1+9..+17+8.95+32:611 515 621 622 524 525 354 262 364 675:::",
};

/// By size.
pub(crate) static SUBTYPES: &[&Subtype] =
    &[&SASHIMI_X_WING, &SASHIMI_SWORDFISH, &SASHIMI_JELLYFISH];

static SASHIMI_X_WING: Subtype = Subtype {
    id: "sashimi-x-wing",
    techniques: &[&FINNED_X_WING],
    example: ":0000:x:.+4.9+38+7.2.+8...2+4.332.+46.8.19.8+3.+6..+4+25+38+41+9+7+6.6+4.2+9\
              .3+8.+9.6+8..4.8+3...4+6.94.6.+9..+8.:121 123 147 548 577 183 588 794 197 59\
              7:::",
};

static SASHIMI_SWORDFISH: Subtype = Subtype {
    id: "sashimi-swordfish",
    techniques: &[&FINNED_SWORDFISH],
    example: ":0000:x:+29..+1.+7+65+71+6+9..8.33.576..9+15+2+71..+9.+6+96...7...+4..629..+\
              71.+9.8+6.7.+6+72.9.1..85..+7+1+6.9:416 346 354 557 558 368 474 277:::",
};

static SASHIMI_JELLYFISH: Subtype = Subtype {
    id: "sashimi-jellyfish",
    techniques: &[&FINNED_JELLYFISH],
    example: ":0000:x:...9..3.8......+24.3.528.+9.1.54...8.9+17...+8.2......6...9+3...1.+8\
              .+5.8.3.1+9..+17+8.95+32:611 515 621 622 524 525 354 262 364 675:::",
};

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
        assert_eq!(step.subtype, Some(&SASHIMI_X_WING));
        assert_eq!(step.eureka().as_deref(), Some("5 c15 r14 fr56c5 => r4c46<>5"));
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
