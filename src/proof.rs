//! Proofs as plain data: what techniques write and the checker reads.
//!
//! Everything here counts from 1, as it is printed, and knows no geometry. Each type reads and
//! writes the JSON form that `docs/proofs.md` describes.

use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Lemmas in order. Each effect of the step must be shown by a lemma that assumes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(transparent)]
pub(crate) struct Proof {
    pub lemmas: Vec<Lemma>,
}

impl Proof {
    /// Appends `lemma`, and returns the premise by which later lemmas cite it.
    pub fn add(&mut self, lemma: Lemma) -> Premise {
        self.lemmas.push(lemma);
        Premise::Lemma(self.lemmas.len())
    }

    /// How many things it cites, each cell of a deadly pattern being one.
    pub fn premise_count(&self) -> usize {
        let cited = self.lemmas.iter().map(|lemma| match lemma {
            Lemma::Propagate(claim) | Lemma::Cases(claim) | Lemma::Count { claim, .. } => {
                claim.from.len()
            }
            Lemma::Sum { add, subtract } => add.len() + subtract.len(),
            Lemma::Deadly { pattern } => {
                pattern.chunk_by(|a, b| (a.row, a.column) == (b.row, b.column)).count()
            }
        });
        cited.sum()
    }

    /// The truths that it cites, or `None` if it also rests on a rule, or on there being one solution.
    pub fn truths(&self) -> Option<Vec<Truth>> {
        let mut truths = Vec::new();
        for lemma in &self.lemmas {
            let (Lemma::Propagate(claim) | Lemma::Cases(claim) | Lemma::Count { claim, .. }) =
                lemma
            else {
                return None;
            };
            for premise in &claim.from {
                match premise {
                    Premise::Truth(truth) => truths.push(*truth),
                    Premise::Lemma(_) => {}
                    Premise::Rule(_) => return None,
                }
            }
        }
        Some(truths)
    }

    /// How many facts and premises it lists. A rule or a sum counts as the candidates of a house.
    pub fn size(&self) -> usize {
        const RULE: usize = 81;
        let of_premise = |it: &Premise| if let Premise::Rule(_) = it { RULE } else { 1 };
        let of_claim = |Inference { assume, show, from }: &Inference| {
            assume.len() + show.len() + from.iter().map(of_premise).sum::<usize>()
        };
        let of_lemma = |lemma: &Lemma| match lemma {
            Lemma::Propagate(claim) | Lemma::Cases(claim) => of_claim(claim),
            Lemma::Count { claim, links } => of_claim(claim) + links.len(),
            Lemma::Sum { add, subtract } => RULE + add.len() + subtract.len(),
            Lemma::Deadly { pattern } => pattern.len(),
        };
        self.lemmas.iter().map(of_lemma).sum()
    }
}

impl From<Lemma> for Proof {
    fn from(lemma: Lemma) -> Self {
        Self { lemmas: vec![lemma] }
    }
}

/// One claim, and the rule that establishes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "rule", rename_all = "kebab-case")]
pub(crate) enum Lemma {
    /// Suppose the claim false. Each premise in turn forces a literal, until one fails.
    Propagate(Inference),
    /// Suppose the claim false. A bounded search over the premises alone finds no way to meet them.
    Cases(Inference),
    /// Suppose the claim false. The premises, all truths, then need more true candidates than
    /// the `links` that cover them can hold, at one each.
    Count {
        #[serde(flatten)]
        claim: Inference,
        links: Vec<Truth>,
    },
    /// The sums of the houses and rules to `add`, less those to `subtract`, make a new equation.
    Sum {
        add: Vec<Summand>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        subtract: Vec<Summand>,
    },
    /// Every way to fill the cells of `pattern` from its candidates has a twin. So in a puzzle
    /// with one solution, one of those cells holds a digit that the pattern does not list for it.
    Deadly { pattern: Vec<Literal> },
}

/// "If all of `assume` hold, so does each of `show`." With nothing to show, the assumptions
/// cannot all hold.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) struct Inference {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assume: Vec<Literal>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub show: Vec<Literal>,
    pub from: Vec<Premise>,
}

/// A candidate holds (`r1c2=5`) or does not (`r1c2-5`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Literal {
    pub row: u8,
    pub column: u8,
    pub digit: u8,
    pub holds: bool,
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// A set of candidates of which exactly one holds: a cell (`r1c2`), or a digit in a house (`5b3`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Truth {
    Cell { row: u8, column: u8 },
    House { digit: u8, house: HouseName },
}

/// A row (`r1`), column (`c2`) or box (`b3`), or a house of a variant, such as a diagonal (`d1`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct HouseName {
    pub letter: u8,
    pub number: u8,
}

/// Something with a known sum: a house, or a rule of the puzzle (`@1` is the first).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Summand {
    House(HouseName),
    Rule(usize),
}

/// What a lemma may cite: a truth, an earlier lemma of the same proof (`#1` is the first), or a
/// rule of the puzzle (`@1`).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Premise {
    Truth(Truth),
    Lemma(usize),
    Rule(usize),
}

impl From<Truth> for Premise {
    fn from(truth: Truth) -> Self {
        Self::Truth(truth)
    }
}

/// Text that is not the piece of a proof that it should be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not {expected}")]
pub(crate) struct NotationError {
    found: String,
    expected: &'static str,
}

impl NotationError {
    fn new(text: &str, expected: &'static str) -> Self {
        let found = text.chars().take(20).collect();
        Self { found, expected }
    }
}

impl FromStr for Literal {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match *text.as_bytes() {
            [
                b'r',
                row @ b'1'..=b'9',
                b'c',
                column @ b'1'..=b'9',
                sign @ (b'=' | b'-'),
                digit @ b'1'..=b'9',
            ] => {
                let [row, column, digit] = [row, column, digit].map(|byte| byte - b'0');
                Ok(Self { row, column, digit, holds: sign == b'=' })
            }
            _ => Err(NotationError::new(text, "a fact such as r1c2=5 or r1c2-5")),
        }
    }
}

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.holds { '=' } else { '-' };
        write!(f, "r{}c{}{sign}{}", self.row, self.column, self.digit)
    }
}

/// The letters that the names of houses start with.
const LETTERS: &[u8] = b"rcbjdwpx";

impl FromStr for Truth {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        match *text.as_bytes() {
            [b'r', row @ b'1'..=b'9', b'c', column @ b'1'..=b'9'] => {
                Ok(Self::Cell { row: row - b'0', column: column - b'0' })
            }
            [digit @ b'1'..=b'9', letter, number @ b'1'..=b'9'] if LETTERS.contains(&letter) => {
                Ok(Self::House {
                    digit: digit - b'0',
                    house: HouseName { letter, number: number - b'0' },
                })
            }
            _ => Err(NotationError::new(text, "a truth such as r1c2 or 5b3")),
        }
    }
}

impl fmt::Display for Truth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell { row, column } => write!(f, "r{row}c{column}"),
            Self::House { digit, house } => write!(f, "{digit}{house}"),
        }
    }
}

impl fmt::Display for HouseName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.letter), self.number)
    }
}

impl FromStr for Summand {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let found = match *text.as_bytes() {
            [b'@', ..] => text[1..].parse().ok().map(Self::Rule),
            [letter, number @ b'1'..=b'9'] if LETTERS.contains(&letter) => {
                Some(Self::House(HouseName { letter, number: number - b'0' }))
            }
            _ => None,
        };
        found.ok_or_else(|| NotationError::new(text, "a house such as b3, or a rule such as @1"))
    }
}

impl fmt::Display for Summand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::House(house) => house.fmt(f),
            Self::Rule(number) => write!(f, "@{number}"),
        }
    }
}

impl FromStr for Premise {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        let number = |expected| text[1..].parse().map_err(|_| NotationError::new(text, expected));
        match text.bytes().next() {
            Some(b'#') => number("a lemma such as #1").map(Self::Lemma),
            Some(b'@') => number("a rule such as @1").map(Self::Rule),
            _ => text.parse().map(Self::Truth),
        }
    }
}

impl fmt::Display for Premise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Truth(truth) => truth.fmt(f),
            Self::Lemma(number) => write!(f, "#{number}"),
            Self::Rule(number) => write!(f, "@{number}"),
        }
    }
}

/// Stores each type as the string that it displays as, which matches this pattern.
macro_rules! stored_as_text {
    ($($name:ident: $pattern:literal,)*) => {$(
        impl Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        #[cfg(feature = "schema")]
        impl schemars::JsonSchema for $name {
            fn schema_name() -> std::borrow::Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                schemars::json_schema!({"type": "string", "pattern": $pattern})
            }
        }
    )*};
}

stored_as_text! {
    Literal: "^r[1-9]c[1-9][=-][1-9]$",
    Truth: "^(r[1-9]c[1-9]|[1-9][rcbjdwpx][1-9])$",
    Premise: "^(r[1-9]c[1-9]|[1-9][rcbjdwpx][1-9]|[#@][0-9]+)$",
    Summand: "^([rcbjdwpx][1-9]|@[0-9]+)$",
}
