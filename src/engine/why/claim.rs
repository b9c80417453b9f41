//! What a player may ask about.

use std::fmt;
use std::str::FromStr;

use crate::board::{Candidate, Cell, Digit, Grid};
use crate::proof::Literal;
use crate::step::{Arg, Fact, Message, message};

/// Something to settle about one cell. It reads and displays as `r3c4=7`, `r3c4-7` or `r3c4`.
///
/// Reading also takes capitals, spaces, `<>`, `!=` or `≠` for the minus, and `C4` for the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Claim {
    /// The cell has this digit.
    Is(Candidate),
    /// The cell does not have this digit.
    IsNot(Candidate),
    /// The question which digit the cell has.
    DigitOf(Cell),
}

impl Claim {
    /// The claims of a text, with commas, semicolons or spaces between them.
    ///
    /// # Errors
    ///
    /// If any part is not a claim, or there is none.
    pub fn list(text: &str) -> Result<Vec<Self>, ParseClaimError> {
        let mut parts = Vec::<String>::new();
        for item in text.split([',', ';']) {
            // A claim starts with a letter, and may have spaces of its own: `r3c4 <> 7`.
            for (index, word) in item.split_whitespace().enumerate() {
                match parts.last_mut() {
                    Some(part) if index > 0 && !word.starts_with(char::is_alphabetic) => {
                        *part += word
                    }
                    _ => parts.push(word.to_owned()),
                }
            }
        }
        if parts.is_empty() {
            parts.push(String::new());
        }
        parts.iter().map(|part| part.parse()).collect()
    }

    /// The same, but cells and digits may share a sign, as a step's result is printed:
    /// `r6c9, r7c4 ≠ 3, 8; r1c1 = 5`.
    ///
    /// # Errors
    ///
    /// As for [`list`](Self::list).
    pub fn moves(text: &str) -> Result<Vec<Self>, ParseClaimError> {
        let mut claims = Vec::new();
        for group in text.replace("<>", "≠").split(';') {
            match group.split_once('≠').filter(|(_, it)| !it.contains(char::is_alphabetic)) {
                Some((cells, digits)) if !cells.contains(['=', '-']) => {
                    for (cell, digit) in cells
                        .split(',')
                        .flat_map(|cell| digits.split(',').map(move |it| (cell, it)))
                    {
                        claims.push(format!("{cell}-{digit}").parse()?);
                    }
                }
                _ if group.trim().is_empty() => {}
                _ => claims.extend(Self::list(group)?),
            }
        }
        Ok(claims)
    }

    /// The cell that it is about.
    pub fn cell(self) -> Cell {
        match self {
            Self::Is(candidate) | Self::IsNot(candidate) => candidate.cell,
            Self::DigitOf(cell) => cell,
        }
    }

    /// What it asserts, unless it only asks.
    pub fn fact(self) -> Option<Fact> {
        match self {
            Self::Is(candidate) => Some(Fact::on(candidate)),
            Self::IsNot(candidate) => Some(Fact::off(candidate)),
            Self::DigitOf(_) => None,
        }
    }

    /// What is to be proved: the claim or its opposite, or the cell's digit.
    pub(super) fn truth(self, solution: &Grid) -> Option<Fact> {
        let answer = Candidate::new(self.cell(), solution[self.cell()]?);
        let candidate = self.fact().map_or(answer, |fact| fact.candidate);
        Some(Fact { candidate, holds: candidate == answer })
    }
}

/// Text that is not a [`Claim`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseClaimError {
    found: String,
    flaw: &'static str,
}

impl ParseClaimError {
    /// What is wrong, for a [`Wording`](crate::text::Wording).
    pub fn message(&self) -> Message {
        let (found, flaw) = (Arg::Text(format!("{:?}", self.found)), Arg::Choice(self.flaw));
        message!("not-a-claim", found, flaw)
    }
}

impl FromStr for Claim {
    type Err = ParseClaimError;

    fn from_str(text: &str) -> Result<Self, ParseClaimError> {
        let error = |flaw| ParseClaimError { found: text.chars().take(20).collect(), flaw };
        let plain = text.to_lowercase().replace(char::is_whitespace, "");
        let plain = plain.replace("<>", "-").replace("!=", "-").replace(['≠', '−'], "-");
        let (row, column, rest) = match *plain.as_bytes() {
            [b'r', row @ b'0'..=b'9', b'c', column @ b'0'..=b'9', ref rest @ ..] => {
                (row - b'0', column - b'0', rest)
            }
            // Rows are lettered with or without an I.
            [row @ b'a'..=b'j', column @ b'0'..=b'9', ref rest @ ..] => {
                ((row - b'a' + 1).min(9), column - b'0', rest)
            }
            _ => return Err(error("cell")),
        };
        let cell = Cell::new(row, column).ok_or(error("range"))?;
        let candidate = |digit: &[u8]| {
            let digit = if let [byte] = *digit { Digit::from_ascii(byte) } else { None };
            Ok(Candidate::new(cell, digit.ok_or(error("digit"))?))
        };
        match rest {
            [] => Ok(Self::DigitOf(cell)),
            [b'=', digit @ ..] => candidate(digit).map(Self::Is),
            [b'-', digit @ ..] => candidate(digit).map(Self::IsNot),
            _ => Err(error("sign")),
        }
    }
}

impl fmt::Display for Claim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.fact() {
            Some(fact) => Literal::from(fact).fmt(f),
            None => self.cell().fmt(f),
        }
    }
}
