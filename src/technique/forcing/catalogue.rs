//! The forcing techniques.

use crate::step::{Family, Rating, Technique};

pub(crate) static NISHIO: Technique = Technique {
    id: "nishio",
    family: Family::Forcing,
    rating: Rating::from_tenths(75),
    example: ":0000:x:+6.....5.74+9+73+6+5+1+2+8.5.....699+7..4.8+528.+457+2.+9.2.5.......4+9.\
              .12...+264.........2.9..:313 814 816 834 659 362 664 666 367 368 669 875 579 88\
              5 388 894 896 398 898 399:::",
};

pub(crate) static CELL_FORCING_CHAIN: Technique = Technique {
    id: "cell-forcing-chain",
    family: Family::Forcing,
    rating: Rating::from_tenths(80),
    example: ":0000:x:+135+4+2.8..9+4+7..8..26...9..4..7...49..+4.96......1.2.+9..4..1..2+45..\
              ...4..8...+43..7.1:683 536:::",
};

pub(crate) static REGION_FORCING_CHAIN: Technique = Technique {
    id: "region-forcing-chain",
    family: Family::Forcing,
    rating: Rating::from_tenths(80),
    example: ":0000:x:.98.+5..41+5.4.+9.8.2.76+4+8.+39+5.....4+58+9+9+516.8.+3+4+4+8.53+9..6+8\
              2+59.74.+3.+4.+8...5+7....4+5..8:241 744 686 297:::",
};

pub(crate) static DYNAMIC_FORCING_CHAIN: Technique = Technique {
    id: "dynamic-forcing-chain",
    family: Family::Forcing,
    rating: Rating::from_tenths(85),
    example: ":0000:x:+8.72..51......9.4.6.......3+7.48+1.3..2+8....+15731......+4+97.5....1..\
              ..7.42.4.8..1...:954 375 376:::",
};

pub(crate) static DYNAMIC_FORCING_CHAIN_PLUS: Technique = Technique {
    id: "dynamic-forcing-chain-plus",
    family: Family::Forcing,
    rating: Rating::from_tenths(90),
    example: ":0000:x:..2.8.3.69..7...1+2...2.6.9.+25..9...3..43.29..3.+9.6..2..2.6.3..+9.9..+\
              21.+374.3.7.2..:112 414 516 437 643 447 847 151 658 159 164 466 587 887 894 898:\
              ::",
};

pub(crate) static NESTED_FORCING_CHAIN: Technique = Technique {
    id: "nested-forcing-chain",
    family: Family::Forcing,
    rating: Rating::from_tenths(95),
    example: ":0000:x:1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4+1.....\
              7..7...3..:974 976 994 996 286 986 126:::",
};

/// The technique of a dynamic chain of Sudoku Explainer's `level`, and its rating before its length.
pub(super) fn of_level(level: u16) -> (&'static Technique, Rating) {
    /// What each level beyond the first nested one adds, in tenths.
    const PER_LEVEL: u16 = 5;
    let technique = match level {
        0 => &DYNAMIC_FORCING_CHAIN,
        1 => &DYNAMIC_FORCING_CHAIN_PLUS,
        _ => &NESTED_FORCING_CHAIN,
    };
    (technique, technique.rating.plus(PER_LEVEL * level.saturating_sub(2)))
}
