//! The names of the types, for each technique whose types experts tell apart.

use super::argument::{DeadlyArgument, UniquenessStep};
use super::bug::BUG;
use super::deadly::DeadlyShape;
use super::loops::UNIQUE_LOOP;
use super::rectangle::{AVOIDABLE_RECTANGLE, UNIQUE_RECTANGLE};
use crate::technique::prelude::*;

pub(crate) static SUBTYPES: &[&Subtype] = &[
    &RECTANGLE_1,
    &RECTANGLE_2,
    &RECTANGLE_3,
    &RECTANGLE_4,
    &RECTANGLE_5,
    &RECTANGLE_6,
    &LOOP_1,
    &LOOP_2,
    &LOOP_3,
    &LOOP_4,
    &AVOIDABLE_1,
    &AVOIDABLE_2,
    &AVOIDABLE_3,
    &BUG_1,
    &BUG_2,
    &BUG_3,
    &BUG_4,
];

impl UniquenessStep {
    /// The type by name. Hidden and extended rectangles have none.
    pub(super) fn named_type(&self, board: &Board) -> Option<&'static Subtype> {
        let cells = self.deadly.members.cells();
        let types: &[&'static Subtype] = match self.deadly.shape {
            DeadlyShape::Ladder(_) => &[],
            DeadlyShape::Grave => &[&BUG_1, &BUG_2, &BUG_3, &BUG_4],
            DeadlyShape::Loop(_) if cells.len() > 4 => &[&LOOP_1, &LOOP_2, &LOOP_3, &LOOP_4],
            DeadlyShape::Loop(_) if !cells.is_subset(board.empty_cells()) => {
                &[&AVOIDABLE_1, &AVOIDABLE_2, &AVOIDABLE_3]
            }
            DeadlyShape::Loop(_) => {
                let is_across = self.deadly.roof.shared_houses().next().is_none();
                if is_across && matches!(self.argument, DeadlyArgument::SameDigit(_)) {
                    return Some(&RECTANGLE_5);
                }
                &[
                    &RECTANGLE_1,
                    &RECTANGLE_2,
                    &RECTANGLE_3,
                    &RECTANGLE_4,
                    &RECTANGLE_5,
                    &RECTANGLE_6,
                ]
            }
        };
        types.get(self.argument.type_number() - 1).copied()
    }
}

static RECTANGLE_1: Subtype = Subtype {
    id: "unique-rectangle-1",
    techniques: &[&UNIQUE_RECTANGLE],
    example: ":0000:x:+32+57+8+4+619+1+89..6+45+76+7+4..+1+83+2+592+6+48+3+7+1+837.1.+9+4+64+6+1\
              ...2+8+5.1+3+8..56+4+2+4+61..+798.+584+6.1+2+3::::",
};

static RECTANGLE_2: Subtype = Subtype {
    id: "unique-rectangle-2",
    techniques: &[&UNIQUE_RECTANGLE],
    example: ":0000:x:+2..+4+3+718+9+79+8+521...34+1+8+697+5+2+1+29+348+5..57+3+1+9+64+2+86+8+4+\
              2+7+5+91+3..76...9+1.1.+9.3...+9..7+1.+8.5::::",
};

static RECTANGLE_3: Subtype = Subtype {
    id: "unique-rectangle-3",
    techniques: &[&UNIQUE_RECTANGLE],
    example: ":0000:x:49+6+2.37...5+2.1..6.+1.7....+2.+5.+4+1.+26+97.+61.79..2+2+7+95..+18+37+2.\
              4+9.+8..64..219759+1....2..:824 834 394 894:::",
};

static RECTANGLE_4: Subtype = Subtype {
    id: "unique-rectangle-4",
    techniques: &[&UNIQUE_RECTANGLE],
    example: ":0000:x:.6.4+7+82+1+57+25+36+148+9+4+81.+9.+7+3+6...7536+2+88.+26+1+4+9+5..+5.+8+2\
              914.5...+4.8.2.9+8.+3.+57+4....8.+3.1::::",
};

static RECTANGLE_5: Subtype = Subtype {
    id: "unique-rectangle-5",
    techniques: &[&UNIQUE_RECTANGLE],
    example: ":0000:x:9+6....+32......3....+3...5971.1....+7+3657......+9.+931.7...+35.8+294.+7.\
              ....6.+93.4+9..+1.52:413 813 221 421 821 223 423 823 624 625 827 831 434 435 244 4\
              44 445 845 254 857 565 867 281 881 784 785 791:::",
};

static RECTANGLE_6: Subtype = Subtype {
    id: "unique-rectangle-6",
    techniques: &[&UNIQUE_RECTANGLE],
    example: ":0000:x:.+6.457+1..+4+5.+8+31+2.+6.8.+6+9+24..7+231+8+4+56+9+59+4+76+38+12+816.2.+\
              3+4+7+6+45+2+789+3+1.+7.+3+1.+6.4.3..+4+6+72.::::",
};

static LOOP_1: Subtype = Subtype {
    id: "unique-loop-1",
    techniques: &[&UNIQUE_LOOP],
    example: ":0000:x:6.+8+3+47...+3+1+7+9+52+864.+49+1+6+8+73.4+85+29+6+1739+3+6+7+1+5...+1+72+\
              48+3.5.8+9+4+6+31+5+27..3+8+7+9...76+15+24+3..::::",
};

static LOOP_2: Subtype = Subtype {
    id: "unique-loop-2",
    techniques: &[&UNIQUE_LOOP],
    example: ":0000:x:.7.+83.+4+161..+74.+8+9+3+3+8+4+6+9+1275..5+2+87..+4...4+5..8+2+42+891.+5.\
              +7.9..+287+41.+4.+16+935+88...+7+4+6+2+9::::",
};

static LOOP_3: Subtype = Subtype {
    id: "unique-loop-3",
    techniques: &[&UNIQUE_LOOP],
    example: ":0000:x:.+9..1....62....4..+84...3..7....798+6+55+8.2+46.9.9.6....+4+2.695..2.41..\
              7....6..8......:818 925 828 535 341 143 343 153 362 167 383 583 385 885 391 791 39\
              5 797:::",
};

static LOOP_4: Subtype = Subtype {
    id: "unique-loop-4",
    techniques: &[&UNIQUE_LOOP],
    example: ":0000:x:1+6+4+2....8..+864.5.+2..5.7..6+4..9+4..+2.3.+461..98.3.+25...+4+64+5+1+7.\
              .8+3+9..3914+6..+6+9+7...+421:728 756:::",
};

static AVOIDABLE_1: Subtype = Subtype {
    id: "avoidable-rectangle-1",
    techniques: &[&AVOIDABLE_RECTANGLE],
    example: ":0000:x:28+3.....9+754+2+8+91+3+6...3+5+4+27+8+8.....6.+3+3...9...7.+7.8.3.2+1...9\
              7+8+3+64+43+7+1+26..+569+8+4+35+7+1+2::::",
};

static AVOIDABLE_2: Subtype = Subtype {
    id: "avoidable-rectangle-2",
    techniques: &[&AVOIDABLE_RECTANGLE],
    example: ":0000:x:1+65+4+2+97+3+82..+518+964+89+4+3+6+7+2+1+53..+2.4+1+8.+4.8.36+52....+87.+\
              3+4.+74...2..3......+471...74...2:163 663 192:::",
};

static AVOIDABLE_3: Subtype = Subtype {
    id: "avoidable-rectangle-3",
    techniques: &[&AVOIDABLE_RECTANGLE],
    example: ":0000:x:.+193.+4+2+6868+3+2.+9..4+4.+21+86...32.+6+47...+9.78+2+1.3+61..5+9+3.....\
              .+4.+8...+8+9.7.26+4.+2+34+965+87+1:527 547:::",
};

static BUG_1: Subtype = Subtype {
    id: "bug-1",
    techniques: &[&BUG],
    example: ":0000:x:+86.+7.3+2+1+5+1+2..+6+58+7+3+57+3..8964+7+1+56+8+4+32+9+9+8+6+3..+4+51432\
              5..+7+8+6+291+836+547+3+58...+69+2+6+4+7.5.+1+3+8::::",
};

static BUG_2: Subtype = Subtype {
    id: "bug-2",
    techniques: &[&BUG],
    example: ":0000:x:.....9..14..1....+39+2+1+437+5+6+8..+2.1...9.1+974..2668+4+3+9+2+15+7+2+4+\
              69+8+17+3+58+9+3+5+7+46+1+2+15+72+63..4:511 712 526 341:::",
};

static BUG_3: Subtype = Subtype {
    id: "bug-3",
    techniques: &[&BUG],
    example: ":0000:x:..3+865+4+9+1..19+4+26+37...+3+1+728+5..+5+4+83972.4.+75.+3+1.+3.+7+1+2.+5\
              +4....6+9+8+7+5+3.3.+574+1+2+9..92+3+186+4:651 653 662:::",
};

static BUG_4: Subtype = Subtype {
    id: "bug-4",
    techniques: &[&BUG],
    example: ":0000:x:+582+7.13..+3+965+2+4.+8.+41+7+3.+8.5.8+6+3+257...2+7+5+4+1+9+6+38+149+83+\
              6+5..+6+2+1+98+5..+39+34+1+7+2+8+65+7+5+86+43..9::::",
};
