//! The names that fish go by.

use crate::technique::prelude::*;

pub(crate) static X_WING: Technique = Technique {
    id: "x-wing",
    family: Family::Fish,
    rating: Rating::from_tenths(32),
    example: ":0000:x:8.+17.9..4..+6......3.7.2..8...9.1..+4.1.4......+7.32+9+415.+97+8..+2+61\
              5+4+12.5..396+3+5+9.+14..:222 522 532:::",
};

pub(crate) static SWORDFISH: Technique = Technique {
    id: "swordfish",
    family: Family::Fish,
    rating: Rating::from_tenths(38),
    example: ":0000:x:+2+8+463+59+7+1+7+61..+9+358+953+8+17....47..+1+8+9.5+927.+8.1+3.+1+8.9.\
              ...+8+3.1+7..6.1+2..8..+3.47.9.+3+1+8.::::",
};

pub(crate) static JELLYFISH: Technique = Technique {
    id: "jellyfish",
    family: Family::Fish,
    rating: Rating::from_tenths(52),
    example: ":0000:x:69+3..18.+2+8.+1.9+2...2.48..1..+4.+7..3.+81+13...+8..7985+1...2..+4+821\
              .6..719..4+2.+8....8..+1.:736 638 645 655 592 694 994 696 397 597 599:::",
};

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
    example: ":0000:x:47..+3...2.8+1.+25+47+33.+24+7...+82...1.+78..17.8.3..+8.+3+7.61+2\
              .+73..6.8.1.+2+8+1.7+6+3.+1.6...25+7:914 916 918 932 938 442 942 543 449 549 951 \
              554 658 459 959 562 965 974 976 994 496 996:::",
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

pub(crate) static FRANKEN_FISH: Technique = Technique {
    id: "franken-fish",
    family: Family::Fish,
    rating: Rating::from_tenths(74),
    example: ":0000:x:4.2+361.+7.73+5..2+14+6+6+1.+4+75.+3.3.4..+6.2+7+1....3+684..67..+\
              31.5+6.....+9.2.1..97+63...6...+5.:874 475 875 495 895:::",
};

pub(crate) static MUTANT_FISH: Technique = Technique {
    id: "mutant-fish",
    family: Family::Fish,
    rating: Rating::from_tenths(79),
    example: ":0000:x:+3.+2.71+694+16.+4.97+32+7+4+9+2+6+3+8+1+5..4+325.+7.+2+31+7+9+645\
              +8..7..+4..3+42.+9.+7.8..+7..4...9+91.63..+4+7:861 862 167 573 681 583 883 884:::",
};
