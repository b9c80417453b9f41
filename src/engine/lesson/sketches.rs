//! The conditions of each pattern that has a fixed shape, in a few words.
//!
//! | Word | Meaning |
//! |---|---|
//! | `r1c25:xy` | r1c2 and r1c5 have just the candidates x and y |
//! | `r1c25:xy+` | they have x and y, and may have others |
//! | `r1c2=x` | the cell is solved |
//! | `r1c789/x`, `r25/x`, `b1/x` | these cells lack x, but for those that another word gives it |
//!
//! Every other cell may hold anything.

use crate::board::{Board, CandidateSet, Cell, CellSet, Digit, DigitSet, Grid, House, Position};

/// By the id of a lesson or a family. A lesson's letters are those of its rule.
pub(super) const SKETCHES: &[(&str, &str)] = &[
    ("hidden-single", "r1c5=x r3c8=x r5c1=x r8c3=x"),
    ("pointing", "r1c123:x+ b1/x"),
    ("claiming", "r1c123:x+ r1/x"),
    ("naked-pair", "r2c25:xy"),
    ("locked-pair", "r2c12:xy"),
    ("hidden-pair", "r2c25:xy+ r2/xy"),
    ("naked-triple", "r2c2:xy r2c5:yz r2c7:xyz"),
    ("locked-triple", "r2c1:xy r2c2:yz r2c3:xyz"),
    ("hidden-triple", "r2c2:xy+ r2c5:yz+ r2c7:xyz+ r2/xyz"),
    ("naked-quad", "r2c2:wx r2c4:xy r2c6:yz r2c8:wxyz"),
    ("hidden-quad", "r2c2:wx+ r2c4:xy+ r2c6:yz+ r2c8:wz+ r2/wxyz"),
    ("x-wing", "r25c27:x+ r25/x"),
    ("finned-x-wing", "r2c27:x+ r5c278:x+ r25/x"),
    ("sashimi-x-wing", "r2c27:x+ r5c289:x+ r25/x"),
    ("swordfish", "r2c25:x+ r5c58:x+ r8c28:x+ r258/x"),
    ("finned-swordfish", "r2c25:x+ r5c58:x+ r8c289:x+ r258/x"),
    ("sashimi-swordfish", "r2c25:x+ r5c58:x+ r8c279:x+ r258/x"),
    ("jellyfish", "r1c14:x+ r4c48:x+ r6c68:x+ r9c16:x+ r1469/x"),
    ("finned-jellyfish", "r1c14:x+ r4c48:x+ r6c68:x+ r9c126:x+ r1469/x"),
    ("sashimi-jellyfish", "r1c14:x+ r4c48:x+ r6c68:x+ r9c236:x+ r1469/x"),
    ("chute-remote-pair", "r1c1:xy r2c4:xy r3c789/x"),
    ("remote-pair", "r2c25:xy r5c58:xy"),
    ("skyscraper", "r2c25:x+ r5c26:x+ r25/x"),
    ("two-string-kite", "r1c27:x+ r27c1:x+ r1/x c1/x"),
    ("turbot-fish", "r1c37:x+ r3c1:x+ r5c7:x+ b1/x c7/x"),
    ("empty-rectangle", "r2c123:x+ r13c2:x+ r25c7:x+ b1/x c7/x"),
    ("xy-wing", "r1c1:xy r1c5:xz r3c2:yz"),
    ("xyz-wing", "r1c1:xyz r1c5:xz r3c2:yz"),
    ("w-wing", "r1c2:xz r3c8:xz r5c28:x+ r5/x"),
    ("wxyz-wing-a", "r1c12:wxy r1c7:wyz r3c3:xz"),
    ("wxyz-wing-b", "r1c1:wxy r1c78:wyz r3c3:xz"),
    ("wxyz-wing-c", "r1c1:wxy r1c5:wyz r1c8:wy r3c3:xz"),
    ("wxyz-wing-d", "r1c1:wxy r1c3:wyz r1c7:wy r5c1:xz"),
    ("wxyz-wing-e", "r1c1:wxy r2c2:wy r3c3:wyz r1c7:xz"),
    ("wxyz-wing-f", "r1c12:wxyz r1c7:xz r3c3:wy"),
    ("wxyz-wing", "r1c12:wxyz r1c7:wyz r3c3:xz"),
    ("uniqueness", "r12c15:xy"),
    ("unique-rectangle-1", "r12c1:xy r1c5:xy r2c5:xy+"),
    ("unique-rectangle-2", "r12c1:xy r12c5:xyz"),
    ("unique-rectangle-3", "r12c1:xy r1c5:wxy r2c5:xyz r5c5:wz"),
    ("unique-rectangle-4", "r12c1:xy r12c5:xy+ b2/x"),
    ("unique-rectangle-5", "r1c1:xy r1c5:xyz r2c1:xyz r2c5:xy"),
    ("unique-rectangle-6", "r1c1:xy r1c5:xy+ r2c1:xy+ r2c5:xy r12/x"),
    ("hidden-rectangle", "r1c1:xy r1c5:xy+ r2c15:xy+ r2/x c5/x"),
    ("unique-loop-1", "r12c1:xy r13c4:xy r2c7:xy r3c7:xy+"),
    ("unique-loop-2", "r12c1:xy r13c4:xy r23c7:xyz"),
    ("unique-loop-3", "r12c1:xy r13c4:xy r2c7:wxy r3c7:xyz r5c7:wz"),
    ("unique-loop-4", "r12c1:xy r13c4:xy r23c7:xy+ b3/x"),
    ("avoidable-rectangle-1", "r1c1=x r2c1=y r1c5=y r2c5:x+"),
    ("avoidable-rectangle-2", "r1c1=x r2c1=y r1c5:yz r2c5:xz"),
    ("avoidable-rectangle-3", "r1c1=x r2c1=y r1c5:wy r2c5:xz r5c5:wz"),
    ("extended-rectangle", "r123c1:xyz r12c5:xyz r3c5:xyz+"),
    ("fireworks", "r2c25:x+ r5c2:x+ r2c456789/x r456789c2/x"),
    ("firework-triple", "r2c25:xyz+ r5c2:xyz+ r2c456789/xyz r456789c2/xyz"),
    ("firework-l-wing", "r2c25:xy+ r5c2:xyz+ r5c5:z+ r2c456789/xy r456789c2/xy r5/z"),
    ("firework-alp", "r2c25:xy+ r5c2:xy+ r5c5:xy r2c456789/xy r456789c2/xy"),
    ("firework-w-wing", "r2c25:xy+ r5c2:xy+ r5c8:xy r8c5:xy r2c456789/xy r456789c2/xy"),
    (
        "firework-quadruple",
        "r2c2:xy+ r5c5:wz+ r2c5:wxyz+ r5c2:wxyz+ r2c456789/xy r456789c2/xy \
         r5c123789/wz r123789c5/wz",
    ),
    (
        "firework-double-alp",
        "r2c25:xy+ r5c28:xy+ r8c58:xy+ r5c5:xy r2c456789/xy r456789c2/xy \
         r8c123456/xy r123456c8/xy",
    ),
    ("sue-de-coq", "r1c12:wxyz r1c7:wx r3c3:yz"),
    ("wxyz-wing-als", "r1c1:wxz r1c5:wz r2c2:xy r2c8:yz"),
    ("x-cycle", "r1c25:x+ r37c6:x+ r9c24:x+ r19/x c6/x"),
    ("xy-ring", "r2c2:wz r2c5:wx r5c5:xy r5c2:yz"),
    ("m-ring", "r2c2:xy r2c5:y+ r5c5:xy+ r5c2:x+ c5/y r5/x"),
    ("w-ring", "r2c2:xz r5c8:xz r8c28:x+ r25c5:z+ r8/x c5/z"),
    ("x-chain", "r1c25:x+ r37c6:x+ r9c14:x+ r19/x c6/x"),
    ("xy-chain", "r2c2:wz r2c5:wx r5c5:xy r5c8:yz"),
    ("m-wing", "r2c2:xy r2c5:y+ r5c5:xy+ r5c8:x+ c5/y r5/x"),
    ("s-wing", "r5c2:xy r2c28:x+ r25c5:y+ r2/x c5/y"),
    ("h-wing", "r2c2:xy r5c2:yz r25c5:z+ c5/z"),
    ("l-wing", "r2c2:x+ r5c2:xy+ r5c5:yz+ r2c5:z+ c2/x r5/y c5/z"),
    ("grouped-skyscraper", "r2c245:x+ r5c26:x+ r25/x"),
    ("grouped-kite", "r1c237:x+ r237c1:x+ r1/x c1/x"),
    ("tridagon", "r1c1:xyz+ r2c25:xyz r3c36:xyz r1c4:xyz r4c16:xyz r5c25:xyz r6c34:xyz"),
    ("junior-exocet", "r1c12:xyz r2c4:xyz+ r3c7:xyz+ r58c347:xyz+ r23456789c47/xyz r456789c3/xyz"),
    ("direct-pointing", "r1c12345:x+ r3c6:x+ b12/x"),
    ("direct-claiming", "r1c123:x+ r2c127:x+ r12/x"),
    ("direct-hidden-pair", "r2c25:xyz+ r2c8:z+ r2/xyz"),
    ("direct-hidden-triple", "r2c257:wxyz+ r2c9:z+ r2/wxyz"),
];

/// What the digits from 1 are called.
const LETTERS: &str = "wxyz";

pub(super) struct Sketch {
    /// The candidates that the words give to cells.
    pub named: CandidateSet,
    /// The cells that may have others besides.
    pub open: CellSet,
    pub absent: CandidateSet,
    pub solved: Grid,
}

impl Sketch {
    /// The sketch of the lesson or family with this id.
    pub fn of(id: &str) -> Option<Self> {
        let (_, words) = SKETCHES.iter().find(|&&(it, _)| it == id)?;
        let (named, absent) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        let mut sketch = Self { named, open: CellSet::EMPTY, absent, solved: Grid::EMPTY };
        for word in words.split_whitespace() {
            let (place, letters) = word.split_at(word.find([':', '=', '/'])?);
            let cells: CellSet = Cell::all().filter(|&cell| is_at(cell, place)).collect();
            let indices = letters.chars().filter_map(|letter| LETTERS.find(letter));
            let digits: DigitSet = indices.map(Digit::from_index).collect();
            match &letters[..1] {
                ":" => sketch.named |= CandidateSet::of(cells, digits),
                "/" => sketch.absent |= CandidateSet::of(cells, digits),
                _ => sketch.solved[cells.first()?] = digits.first(),
            }
            if letters.ends_with('+') {
                sketch.open |= cells;
            }
        }
        sketch.absent -= sketch.named;
        Some(sketch)
    }

    /// What a sketch calls `digit`.
    pub fn letter(digit: Digit) -> char {
        LETTERS.chars().nth(digit.index()).unwrap_or('?')
    }

    /// The digits that it speaks of.
    pub fn digits(&self) -> DigitSet {
        self.named.digits() | self.solved.entries().map(|it| it.digit).collect()
    }

    /// What the cells lack that are shown only for that, if they all lack the same.
    pub fn absent_alike(&self) -> Option<DigitSet> {
        let cells = self.absent.cells() - self.named.cells();
        let digits = self.absent.digits_in(cells.first()?);
        cells.iter().all(|cell| self.absent.digits_in(cell) == digits).then_some(digits)
    }

    pub fn board(&self) -> Board {
        let closed = self.named.cells() - self.open;
        let marks = std::array::from_fn(|index| match Cell::from_index(index) {
            cell if closed.contains(cell) => self.named.digits_in(cell),
            cell => !self.absent.digits_in(cell),
        });
        Position::played(Grid::EMPTY, self.solved, Some(marks)).board()
    }
}

/// Whether `cell` lies in one of the rows, one of the columns and one of the boxes that `place`
/// lists, such as `r25c7`.
fn is_at(cell: Cell, place: &str) -> bool {
    let lies_in = |(sign, house): (char, House)| match place.split_once(sign) {
        Some((_, rest)) => (rest.chars().map_while(|it| it.to_digit(10)))
            .any(|number| number == u32::from(house.number())),
        None => true,
    };
    [('r', cell.row()), ('c', cell.column()), ('b', cell.block())].into_iter().all(lies_in)
}
