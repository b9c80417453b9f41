//! The morphs that have everyday names.

use std::array;

use super::Morph;
use super::morph::{IN_ORDER, LineOrder};
use crate::board::{Digit, DigitSet};

const REVERSED: LineOrder = [8, 7, 6, 5, 4, 3, 2, 1, 0];

/// Which lines a move is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Rows, and bands of them.
    Rows,
    /// Columns, and stacks of them.
    Columns,
}

impl Direction {
    const fn lines(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Columns => "columns",
        }
    }

    const fn chutes(self) -> &'static str {
        match self {
            Self::Rows => "bands",
            Self::Columns => "stacks",
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImpossibleMove {
    /// It names something that the grid lacks.
    #[error("{what} are numbered from 1 to {last}")]
    OutOfRange {
        /// What was numbered, in the plural.
        what: &'static str,
        /// The highest number.
        last: u8,
    },
    /// It swaps lines of different bands or stacks.
    #[error(
        "{} {} and {} lie in different {}, so swapping them would break the boxes; \
         swap two of 1-3, of 4-6 or of 7-9, or whole {}",
        .direction.lines(), .lines[0], .lines[1], .direction.chutes(), .direction.chutes()
    )]
    BreaksBoxes {
        /// Whether they are rows or columns.
        direction: Direction,
        /// Their numbers.
        lines: [u8; 2],
    },
    /// It would change what a rule of a variant says. This is the rule's id, or `boxes`.
    #[error("this move would break the {} of this puzzle", broken(.0))]
    BreaksRule(&'static str),
    /// Its labels are not the nine digits.
    #[error("the new labels must be the digits from 1 to the size of the grid, each once")]
    Labels,
}

fn broken(id: &str) -> String {
    if matches!(id, "boxes" | "regions") { id.into() } else { format!("{id} rule") }
}

impl Morph {
    /// Reflects in the diagonal from r1c1 to r9c9.
    pub fn transposition() -> Self {
        Self::rearranging(true, IN_ORDER, IN_ORDER)
    }

    /// Turns clockwise by this many right angles.
    pub fn rotation(quarter_turns: u16) -> Self {
        let quarter = Self::rearranging(true, IN_ORDER, REVERSED);
        (0..quarter_turns % 4).fold(Self::identity(), |turned, _| turned.then(&quarter))
    }

    /// Reverses the order of the rows, or of the columns.
    pub fn mirror(direction: Direction) -> Self {
        Self::reordering(direction, REVERSED)
    }

    /// Swaps two rows of a band or two columns of a stack, numbered from 1.
    pub fn line_swap(direction: Direction, lines: [u8; 2]) -> Result<Self, ImpossibleMove> {
        let [one, other] = indices(lines, direction.lines(), 9)?;
        if one / 3 != other / 3 {
            return Err(ImpossibleMove::BreaksBoxes { direction, lines });
        }
        let mut order = IN_ORDER;
        order.swap(one, other);
        Ok(Self::reordering(direction, order))
    }

    /// Swaps two bands or two stacks, numbered from 1.
    pub fn chute_swap(direction: Direction, chutes: [u8; 2]) -> Result<Self, ImpossibleMove> {
        let [one, other] = indices(chutes, direction.chutes(), 3)?;
        let mut order = IN_ORDER;
        order.as_chunks_mut::<3>().0.swap(one, other);
        Ok(Self::reordering(direction, order))
    }

    /// Swaps two digits wherever they stand.
    pub fn digit_swap(digits: [u8; 2]) -> Result<Self, ImpossibleMove> {
        let [one, other] = indices(digits, "digits", 9)?;
        let mut labels = array::from_fn(Digit::from_index);
        labels.swap(one, other);
        Ok(Self::relabelling(labels))
    }

    /// Turns 1 into the first character of `labels`, 2 into the second, and so on.
    pub fn with_labels(labels: &str) -> Result<Self, ImpossibleMove> {
        // A smaller grid has fewer digits to name.
        let unused = Digit::all().skip(labels.len().max(4)).map(Some);
        let digits: Option<Vec<Digit>> =
            labels.bytes().map(Digit::from_ascii).chain(unused).collect();
        let digits = digits.and_then(|digits| <[Digit; Digit::COUNT]>::try_from(digits).ok());
        let digits = digits.filter(|&digits| DigitSet::from(digits) == DigitSet::ALL);
        digits.map(Self::relabelling).ok_or(ImpossibleMove::Labels)
    }

    fn reordering(direction: Direction, order: LineOrder) -> Self {
        match direction {
            Direction::Rows => Self::rearranging(false, order, IN_ORDER),
            Direction::Columns => Self::rearranging(false, IN_ORDER, order),
        }
    }
}

/// Two numbers from 1 to `last`, counted from 0 instead.
fn indices(numbers: [u8; 2], what: &'static str, last: u8) -> Result<[usize; 2], ImpossibleMove> {
    if numbers.iter().all(|number| (1..=last).contains(number)) {
        Ok(numbers.map(|number| usize::from(number) - 1))
    } else {
        Err(ImpossibleMove::OutOfRange { what, last })
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{Columns, Rows};
    use super::*;
    use crate::board::{Candidate, Cell};

    #[test]
    fn each_move_goes_the_way_that_its_name_says() {
        let moves = [
            (Morph::rotation(1), "3 in r2c9"),
            (Morph::rotation(2), "3 in r9c8"),
            (Morph::rotation(3), "3 in r8c1"),
            (Morph::transposition(), "3 in r2c1"),
            (Morph::mirror(Rows), "3 in r9c2"),
            (Morph::mirror(Columns), "3 in r1c8"),
            (Morph::line_swap(Rows, [3, 1]).unwrap(), "3 in r3c2"),
            (Morph::line_swap(Columns, [2, 3]).unwrap(), "3 in r1c3"),
            (Morph::chute_swap(Rows, [1, 2]).unwrap(), "3 in r4c2"),
            (Morph::chute_swap(Columns, [1, 3]).unwrap(), "3 in r1c8"),
            (Morph::digit_swap([3, 8]).unwrap(), "8 in r1c2"),
            (Morph::with_labels("234567891").unwrap(), "4 in r1c2"),
        ];
        let clue = Candidate::new(Cell::new(1, 2).unwrap(), Digit::new(3).unwrap());
        for (morph, expected) in moves {
            assert_eq!(morph.candidate(clue).to_string(), expected);
        }
    }

    #[test]
    fn what_is_no_morph_is_refused() {
        assert!(matches!(Morph::line_swap(Rows, [3, 4]), Err(ImpossibleMove::BreaksBoxes { .. })));
        assert!(Morph::line_swap(Columns, [0, 1]).is_err());
        assert!(Morph::chute_swap(Rows, [1, 4]).is_err());
        for labels in ["12345679", "123", "1234567891", "123456788", "12345678é"] {
            assert_eq!(Morph::with_labels(labels), Err(ImpossibleMove::Labels));
        }
    }
}
