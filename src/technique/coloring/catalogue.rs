//! The names that the colourings of one digit go by.

use crate::technique::prelude::*;

pub(crate) static SIMPLE_COLORING: Technique = Technique {
    id: "simple-coloring",
    family: Family::Coloring,
    rating: Rating::from_tenths(49),
    example: ":0000:x:+4.18.97+6+3.3..4.+9..79+8+13+6+2+45..2.8+4+3..+3+8....4..1+4.6.+38..5.+\
              3+4.81.2...+3.5+6.+4..4...+53.:544 158 159 292:::",
};

pub(crate) static SUBTYPES: &[&Subtype] = &[&COLOR_TRAP, &COLOR_WRAP];

pub(super) static COLOR_TRAP: Subtype = Subtype {
    id: "color-trap",
    techniques: &[&SIMPLE_COLORING],
    example: ":0000:x:7..+6+4+5+38+9+3.+6+92.5..+5.9.7+3.6.+63..+1+495.9+543+6.8.1.+7.5+9.+64+3+\
              4+9+7.+8+6.+3+5.65.3.4+9+88.+34+597.+6:122 132 232 184:::",
};

pub(super) static COLOR_WRAP: Subtype = Subtype {
    id: "color-wrap",
    techniques: &[&SIMPLE_COLORING],
    example: ":0000:x:+76..9+2+3.+8+8+2....7+9.+95...8+246..2.6.9+83+3+9.+284..7.+781+3+9.+2...9\
              .2....2.......9.+87+9..53+2:524 526 541 153 461 183 383 483 687:::",
};

pub(crate) static MULTI_COLORING: Technique = Technique {
    id: "multi-coloring",
    family: Family::Coloring,
    rating: Rating::from_tenths(60),
    example: ":0000:x:4.8..31.+2.....23.........8.8..+194.2...1+32.....4.65...+1.15......6+8..\
              .+5.+19.2...15.7:736 757 361 474 874 875 776 876:::",
};
