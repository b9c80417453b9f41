//! The names that chains go by.

use crate::technique::prelude::*;

pub(crate) static X_CHAIN: Technique = Technique {
    id: "x-chain",
    family: Family::Chains,
    rating: Rating::from_tenths(66),
    example: ":0000:x:2491+8+6.....+63..+2+4+11+37+5+246+8+9+36+2..8...9.+5+4.+3+826+4.82+6..3\
              ...18.2.+6...+3+6+4+15.+2624....1+8:747 749 767 772 575 975 377 777 782 997:::",
};

pub(crate) static XY_CHAIN: Technique = Technique {
    id: "xy-chain",
    family: Family::Chains,
    rating: Rating::from_tenths(66),
    example: ":0000:x:.....2.....4+97..8....3....1+2318+5+7+6499+5+6+2..+837+7+486+9+3+5+1216+\
              7...+92+3...+139...4+9+37+2+61+58:521 436:::",
};

pub(crate) static CONTINUOUS_LOOP: Technique = Technique {
    id: "continuous-loop",
    family: Family::Chains,
    rating: Rating::from_tenths(65),
    example: ":0000:x:6+2+5+4+3+9+7+1+8.84...53.+3+7.8+5.+6+4...3...+2+6+474+2+5+639+81.\
              ..2..+375.....5.2+3..7+32..+962+3.98..+57:124 126 141 941 145 165 173 487:::",
};

pub(crate) static AIC: Technique = Technique {
    id: "aic",
    family: Family::Chains,
    rating: Rating::from_tenths(70),
    example: ":0000:x:...4+63.+9...6+9..+42.9+4....6+3.....+8+4+9+6+3.9.5.+6.846+8+4.39+\
              5.+2+4..+6+9+28..1+2+9+875+34+6+768+34+125+9:522 729 233 734:::",
};

pub(crate) static GROUPED_AIC: Technique = Technique {
    id: "grouped-aic",
    family: Family::Chains,
    rating: Rating::from_tenths(72),
    example: ":0000:x:7+4+81+63+5+29.62.+49.+8+3..+3+28..6+4.8..+2+4+6.+5.+24+8+5.3....5\
              9..24+8+25.4.8+9+3.+4....285.+83..9.+4.+2:151 161 766 683 784 696:::",
};

pub(crate) static ALS_AIC: Technique = Technique {
    id: "als-aic",
    family: Family::Chains,
    rating: Rating::from_tenths(76),
    example: ":0000:x:...7+6+8.9+4..+9+12+4..7...+935..2.95.+16+74.7..+5..6....38.7..+59\
              1.4+5...+64....1.5.3+5...+94.+1:632 832 133 633 833 138 858 262 167 682 283 887 \
              889:::",
};

pub(crate) static VARIANT_CHAIN: Technique = Technique {
    id: "variant-chain",
    family: Family::Chains,
    rating: Rating::from_tenths(43),
    example: "variant 9x9; givens .....97../79.3....6/.......38/....6..9./...2...../...1..2../\
              1..824.../........./....71.4.; falling-diagonal; rising-diagonal; placed ........./\
              ........./......9../........./........./....9..../........9/........./.........",
};

pub(crate) static CAGE_CHAIN: Technique = Technique {
    id: "cage-chain",
    family: Family::Chains,
    rating: Rating::from_tenths(48),
    example: "variant 9x9; cages AABCCDDDE/AABCCFGEE/HHHIFFGJK/LMNIOPPJK/LMNOOQQRK/LSNTORRRU/\
              SSNTVWWXU/YZaaVXXXb/YZccVdddb; sums 16 14 22 14 9 20 9 15 6 16 19 20 5 18 19 10 5 \
              15 13 16 11 10 8 26 10 14 10 11 12 12; placed .....2.../.......5./..315..../\
              ...5...../........./........./........./........./.........; marks 123456789 \
              123456789 568 1234568 123456789 . 24589 23458 135/123456789 123456789 5689 1234568 \
              123456789 5678 357 . 135/3458 3458 . . . 35789 2356 79 23456789/3456789 1234 \
              123456789 . 123456789 12346789 1234679 79 23456789/3456789 1234 123456789 1234568 \
              123456789 1234 124 1234568 23456789/3456789 123456789 123456789 79 123456789 \
              123456789 123456789 1234568 23456789/123456789 123456789 123456789 79 123567 \
              123567 12357 234568 23456789/12346789 5689 234678 123468 123567 23456789 3456789 \
              234568 23456789/12346789 5689 3489 3458 123567 123456789 123456789 1234568 23456789",
};

pub(crate) static SUBTYPES: &[&Subtype] = &[
    &X_CYCLE,
    &XY_RING,
    &M_RING,
    &W_RING,
    &M_WING,
    &S_WING,
    &H_WING,
    &L_WING,
    &GROUPED_SKYSCRAPER,
    &GROUPED_KITE,
    &GROUPED_X_CHAIN,
    &ALS_W_WING,
];

pub(super) static X_CYCLE: Subtype = Subtype {
    id: "x-cycle",
    techniques: &[&CONTINUOUS_LOOP, &GROUPED_AIC],
    example: ":0000:x:..+3+7.94...+4.+32+57+9.+9+7.1.4.3.7+51+2+9+6+38+4.+9.+843+1..+38+4+\
              5+1+79+62+42+76+3+8+51+9.39+4+5.8.....+97..+4+3:111 611 811 519 829 633 833 \
              191 691 693:::",
};

pub(super) static XY_RING: Subtype = Subtype {
    id: "xy-ring",
    techniques: &[&CONTINUOUS_LOOP],
    example: ":0000:x:+61+53....+4+342+7+1....9+7+8+465+1321.+79+5..+4..+94.....7..+3.7+4.\
              9.+4812+375+6+9+7+36+5+914+2+82+5+98+4+6...:817 827 647 856 858 669:::",
};

pub(super) static M_RING: Subtype = Subtype {
    id: "m-ring",
    techniques: &[&CONTINUOUS_LOOP, &GROUPED_AIC],
    example: ":0000:x:.9..2.8......+791.+2...8+1.5+93...73..+84..8.6.3+5.4...58...3.5..7..\
              ...62...+3...7.4..1.:711 313 614 616 621 422 324 432 941 142 242 243 951 154 \
              969 872 974 977 478 679 882 889 989 994:::",
};

pub(super) static W_RING: Subtype = Subtype {
    id: "w-ring",
    techniques: &[&CONTINUOUS_LOOP, &GROUPED_AIC],
    example: ":0000:x:.4.26.1.5+62.+57.+8.9...3...+2+6+2....+6.9..76..+2.+1...+485.26.4...\
              ..6+5+17+69+145+38+21..+6.3+9..:811 931 132 533 833 836 842 143 349 449 351 \
              951 966 873:::",
};

pub(super) static M_WING: Subtype = Subtype {
    id: "m-wing",
    techniques: &[&AIC, &GROUPED_AIC],
    example: ":0000:x:4+17+5+3+68+9+2+392.......+8.....3.17+9.....3.3.1.9.7..+4.6+73..9.+2\
              +13....6.+64.+15+3+2.8+5+32+6+79+41:424 426 727 528 436 537 637 539 445 447 \
              551 553 455 657 567 568:::",
};

pub(super) static S_WING: Subtype = Subtype {
    id: "s-wing",
    techniques: &[&AIC, &GROUPED_AIC],
    example: ":0000:x:+1358.6.+7.7+8+9..+2...62+4.7..+85.51.+2+8+7.6.+6.7....+8+8+7.6.4.9.\
              +5+1.2+894..+2984.....3+4....8+2+9:324 428 134 555 356 367 185 585 186 586 3\
              87 388 389 195:::",
};

pub(super) static H_WING: Subtype = Subtype {
    id: "h-wing",
    techniques: &[&AIC, &GROUPED_AIC],
    example: ":0000:x:+8.+47.5..+22.+54..+8..9.1+83+2...+6+4+29+58+17+3+7+196+2+34+5+8+5+8\
              +3+1+7+4.2.+4563..28.+1+9+7+2+86...+328+54...1:125 628 639 739:::",
};

pub(super) static L_WING: Subtype = Subtype {
    id: "l-wing",
    techniques: &[&AIC, &GROUPED_AIC],
    example: ":0000:x:+8...7425+3....+8..96....+6.8....9+5.8.3.+31..+965.+8528...+9+6..+73\
              6...+8+5.8..57+3.....+83.+679:522 123 723 326 131 931 432 133 934 445 471 17\
              6 181 281 481 283 483 284 193:::",
};

pub(super) static GROUPED_SKYSCRAPER: Subtype = Subtype {
    id: "grouped-skyscraper",
    techniques: &[&GROUPED_AIC],
    example: ":0000:x:+4.9.8+23+61+32+6.+4+1+9.....+9+36+2.4...+6.4+7+1.+6.41+2+78.9...3.+\
              8+42+6...+4+15+69..4.2+69+5.7+96+5+8+7+31+4+2:838 343 372:::",
};

pub(super) static GROUPED_KITE: Subtype = Subtype {
    id: "grouped-kite",
    techniques: &[&GROUPED_AIC],
    example: ":0000:x:.8.+9..6+2.2.9..4....+7.82..+959.7..2+5...1+2+65+7.3+9...1.+97.26...\
              98....+2.7..9+83+7+98....5+6:411 119 322 729 333 336 449 374 474 179 186:::",
};

pub(super) static GROUPED_X_CHAIN: Subtype = Subtype {
    id: "grouped-x-chain",
    techniques: &[&GROUPED_AIC],
    example: ":0000:x:...9.35..+5...8....93.7+541.......7+4..6...+4+8+7.1..459.86.2+89+4+7\
              .......8..9.7..5..+9248:711 712 622 722 229 329 629 142 242 243 548 948 249 \
              349 252 258 358 676 578 181 186 388:::",
};

pub(super) static ALS_W_WING: Subtype = Subtype {
    id: "als-w-wing",
    techniques: &[&ALS_AIC],
    example: ":0000:x:+6+95+8+14372.+78.......+42.67..945+7+139.+2.+8+19..+64+3+7+2+3+674+\
              8+9519+2+348+17+6+5+5+6+4.+7.1..7816..2..:524:::",
};
