//! What is written for one cell: a digit, a blank, pencil marks, or something that is none of them.

use super::characters::{is_blank, is_cell};
use crate::board::{Digit, DigitSet};

/// How a cell with no candidate left is written among pencil marks.
pub(super) const NO_MARKS: &str = "∅";

/// What programs print for an empty cell, in any letter case.
const NULLS: [&str; 10] =
    ["-1", "null", "None", "nan", "np.nan", "NA", "nil", "undefined", "Nothing", "missing"];

/// What is written for one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Written {
    /// An empty cell, and the character that stands for it.
    Blank(char),
    Digit(Digit),
    /// A digit that the format marks as the player's.
    Played(Digit),
    /// Several digits, or none: pencil marks, or a slip of the finger.
    Marks(DigitSet),
    /// What can only be the marks of an empty cell, even if there is just one: `{3}`.
    Unplaced(DigitSet),
    /// Something else, by its first character.
    Stray(char),
}

impl Written {
    /// A field with nothing in it, which may be a cell or only a margin.
    pub(super) const EMPTY: Self = Self::Blank(' ');

    /// A word such as `None`.
    pub(super) const NULL: Self = Self::Blank('∅');

    pub(super) fn of_character(character: char) -> Self {
        match u8::try_from(character).ok().and_then(Digit::from_ascii) {
            Some(digit) => Self::Digit(digit),
            None if is_blank(character) || character == ' ' => Self::Blank(character),
            None => Self::Stray(character),
        }
    }

    /// One cell for each character.
    pub(super) fn of_characters(text: &str) -> Vec<Self> {
        text.chars().map(Self::of_character).collect()
    }

    /// Reads a word that is one digit or blank, as programs print them: `5`, `5.0e+00`, `None`.
    pub(super) fn of_value(word: &str) -> Option<Self> {
        match *word.as_bytes() {
            [] => Some(Self::EMPTY),
            [byte] => is_cell(byte.into()).then(|| Self::of_character(byte.into())),
            // R and C put a type after an integer.
            [digit @ b'0'..=b'9', b'L'] => Some(Self::of_character(digit.into())),
            [digit @ b'0'..=b'9', b'.' | b'e' | b'E', ..] if is_whole_number(&word[1..]) => {
                Some(Self::of_character(digit.into()))
            }
            [b'-', b'1', ..] if is_whole_number(&word[2..]) => Some(Self::NULL),
            _ => NULLS.iter().any(|null| word.eq_ignore_ascii_case(null)).then_some(Self::NULL),
        }
    }

    /// Reads a word of its own: a value, or pencil marks with whatever a forum put round them.
    pub(super) fn of_word(word: &str) -> Self {
        if let Some(cell) = Self::of_value(word).or_else(|| Self::in_braces(word)) {
            return cell;
        }
        let first = word.chars().next().unwrap_or(' ');
        let digits: DigitSet = word.bytes().filter_map(Digit::from_ascii).collect();
        let is_each_once = digits.len() == word.bytes().filter(u8::is_ascii_digit).count();
        let is_name = word.chars().take(3).filter(|it| it.is_alphabetic()).count() == 3;
        match digits.single() {
            _ if word == NO_MARKS => Self::Marks(DigitSet::EMPTY),
            _ if digits.is_empty() && word.chars().all(|it| it == first) => {
                Self::of_character(first)
            }
            _ if Self::positional(word.as_bytes()).is_some() => Self::of_marks(digits),
            _ if digits.is_empty() || !is_each_once || is_name => Self::Stray(first),
            // This is how `.sdx` marks the user's digits.
            Some(digit) if first == 'u' => Self::Played(digit),
            _ => Self::of_marks(digits),
        }
    }

    /// A cell of a grid of pencil marks, in which a lone digit may be placed.
    pub(super) fn of_marks(marks: DigitSet) -> Self {
        marks.single().map_or(Self::Marks(marks), Self::Digit)
    }

    /// Reads marks in braces: `{47}`, `{4,7}`, `{3}`.
    fn in_braces(word: &str) -> Option<Self> {
        let inside = word.strip_prefix('{')?.strip_suffix('}')?;
        let digits = inside.bytes().filter(|byte| !b", ".contains(byte)).map(Digit::from_ascii);
        let marks: DigitSet = digits.clone().collect::<Option<_>>()?;
        let cell = if marks.is_empty() { Self::EMPTY } else { Self::Unplaced(marks) };
        (marks.len() == digits.count()).then_some(cell)
    }

    /// The cells of a text such as `{47}1{3}`, if it has braces and nothing but cells and gaps.
    pub(super) fn among_braces(text: &str) -> Option<Vec<Self>> {
        let (mut rest, mut cells) = (text.contains('{').then_some(text)?, Vec::new());
        loop {
            rest = rest.trim_start_matches([' ', '\t', ',', ';', '|']);
            let Some(first) = rest.chars().next() else { return Some(cells) };
            let length = if first == '{' { rest.find('}')? + 1 } else { first.len_utf8() };
            let (word, after) = rest.split_at(length);
            cells.push(Self::of_value(word).or_else(|| Self::in_braces(word))?);
            rest = after;
        }
    }

    /// The marks of nine characters in which each digit has its own place: `1.3....8.`.
    pub(super) fn positional(bytes: &[u8]) -> Option<DigitSet> {
        let fits = |(digit, &byte): (Digit, &u8)| byte == digit.to_ascii() || is_blank(byte.into());
        (bytes.len() == Digit::COUNT && Digit::all().zip(bytes).all(fits))
            .then(|| bytes.iter().copied().filter_map(Digit::from_ascii).collect())
    }

    pub(super) fn digit(self) -> Option<Digit> {
        match self {
            Self::Digit(digit) | Self::Played(digit) => Some(digit),
            Self::Blank(_) | Self::Marks(_) | Self::Unplaced(_) | Self::Stray(_) => None,
        }
    }

    /// Its digit as a number, with `0` for zero.
    pub(super) fn number(self) -> Option<u8> {
        self.digit().map(Digit::get).or((self == Self::Blank('0')).then_some(0))
    }

    pub(super) fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// Its pencil marks, if it has any.
    pub(super) fn marks(self) -> DigitSet {
        match self {
            Self::Marks(marks) | Self::Unplaced(marks) => marks,
            _ => DigitSet::EMPTY,
        }
    }

    pub(super) fn is_marks(self) -> bool {
        matches!(self, Self::Marks(_) | Self::Unplaced(_))
    }

    pub(super) fn is_stray(self) -> bool {
        matches!(self, Self::Stray(_))
    }
}

/// Whether this end of a number leaves it as it is: `.`, `.0`, `.000e+00`.
fn is_whole_number(end: &str) -> bool {
    let (fraction, exponent) = end.split_once(['e', 'E']).unwrap_or((end, "0"));
    let zeros = fraction.strip_prefix('.').unwrap_or(fraction);
    (fraction.is_empty() || fraction.starts_with('.'))
        && zeros.bytes().all(|byte| byte == b'0')
        && ["+00", "+0", "0"].contains(&exponent)
}
