//! What the catalogue says about each type of WXYZ-Wing.

use crate::technique::prelude::*;

/// The six named types, then the general form.
pub(crate) static TECHNIQUES: [&Technique; 7] =
    [&TYPE_A, &TYPE_B, &TYPE_C, &TYPE_D, &TYPE_E, &TYPE_F, &GENERAL];

pub(crate) static TYPE_A: Technique = Technique {
    id: "wxyz-wing-a",
    family: Family::Wings,
    rating: Rating::from_tenths(55),
    example: ":0000:x:+195....+46..341..........1.3.1.98.4.24..1.5.......+47.+1..6.3..5...2..7\
              .8.1.......2.:826 834 836 538 988 797 997:::",
};

pub(crate) static TYPE_B: Technique = Technique {
    id: "wxyz-wing-b",
    family: Family::Wings,
    rating: Rating::from_tenths(55),
    example: ":0000:x:..241+3....31.7.2.........3+1+1..+7.45+2.6...2+1..3..7...19......+7.19.1\
              6....+579+7.+185..2:817 619 629 934 935 936 837 857 677:::",
};

pub(crate) static TYPE_C: Technique = Technique {
    id: "wxyz-wing-c",
    family: Family::Wings,
    rating: Rating::from_tenths(55),
    example: ":0000:x:+97+12+86.+4.+63+5+419+2878+42+3....+635..+6+84.+2+4+1+672.+8.9..+8....6\
              .+163+8.2..458.+6...+21...5.+1+6.+8:537 538 365 965 367 567 386 798:::",
};

pub(crate) static TYPE_D: Technique = Technique {
    id: "wxyz-wing-d",
    family: Family::Wings,
    rating: Rating::from_tenths(55),
    example: ":0000:x:+9+4.8..+3+2..+12+9.36.4.35.+42.9..6.598.3.5.3...+9...9..+3....17.4+2+95\
              .+3....+8..19..9.1...2:516 716 658 858 861 166 668 891:::",
};

pub(crate) static TYPE_E: Technique = Technique {
    id: "wxyz-wing-e",
    family: Family::Wings,
    rating: Rating::from_tenths(55),
    example: ":0000:x:.+47+5.....3568..4...2.4.....4...5.12.....32..+4....4.9.6...27..8.....+8\
              .6.9..8..5+2+47:115 746 851 861 766 173 376 386:::",
};

pub(crate) static TYPE_F: Technique = Technique {
    id: "wxyz-wing-f",
    family: Family::Wings,
    rating: Rating::from_tenths(55),
    example: ":0000:x:...+79+3..+4.47...+23...521+4+8.+727....4..+58.+4...7...+45+76.+2+8.....\
              .74.+7...4.1.346+13.+7.8.:613 621 821 529 629 362 979 988:::",
};

pub(crate) static GENERAL: Technique = Technique {
    id: "wxyz-wing",
    family: Family::Wings,
    rating: Rating::from_tenths(56),
    example: ":0000:x:+3.+2....6.9..32+6....6...+53+921.7+25.6..+2+36...+589..5+6.32....\
              +39.28....4+5+37+9+2.52+91.....:112 812 714 815 816 417 119 122 822 128 129 831 \
              435 835 442 446 862 165 465 765 468 469 478 778 679 779 495 498 499:::",
};
