//! The parts of a record that say something checkable, as the verifier reads them.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{DeserializeOwned, Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::Cause;
use crate::check::Checker;
use crate::proof::{Literal, Proof, Truth};
pub(super) use crate::record::{Status, StepsKind};

/// The layouts of records: 1 for classic sudoku, and 2 for a variant.
pub(super) const KNOWN_VERSIONS: RangeInclusive<u64> = 1..=2;

/// A path has at most 729 steps, and the longest lists of alternatives have some thousands.
const MOST_STEPS: usize = 100_000;

/// The longest text of a proof, or of a grade's `techniques`. Once read, it takes many times that.
const LONGEST_PART: usize = 4 << 20;

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub(super) struct ClaimedRecord<'a> {
    version: u64,
    pub status: Status,
    size: Option<u8>,
    #[serde(borrow)]
    rules: Option<&'a RawValue>,
    pub puzzle: String,
    #[serde(default)]
    pub unfinished: bool,
    pub kind: StepsKind,
    pub placed: Option<String>,
    pub candidates: Option<String>,
    pub solution: Option<String>,
    #[serde(borrow, deserialize_with = "not_too_many")]
    pub steps: Vec<ClaimedStep<'a>>,

    // The grade of `explain`. `why` has the rating alone.
    pub rating: Option<f64>,
    pub pearl: Option<f64>,
    pub diamond: Option<f64>,
    pub level: Option<String>,
    pub hardest: Option<String>,
    pub step_count: Option<usize>,
    #[serde(borrow)]
    techniques: Option<&'a RawValue>,
    pub minutes: Option<f64>,
    /// Only a short path has one.
    pub plot: Option<ClaimedPlot>,
    /// Only an exercise has one.
    pub seed: Option<u64>,

    // Of `hint` and `why`.
    #[serde(default)]
    pub mistakes: Vec<Literal>,
    #[serde(default)]
    pub missing_marks: Vec<Truth>,
    #[serde(default)]
    pub stale_marks: Vec<Literal>,
    pub key: Option<ClaimedKey>,
    pub claim: Option<String>,
    pub holds: Option<bool>,
    pub digit: Option<u8>,
}

#[derive(Deserialize)]
pub(super) struct ClaimedStep<'a> {
    pub technique: Option<String>,
    pub name: Option<IgnoredAny>,
    pub rating: Option<f64>,
    #[serde(default)]
    pub placements: Vec<Literal>,
    #[serde(default)]
    pub eliminations: Vec<Literal>,
    pub board: Option<String>,
    #[serde(default)]
    pub narrow: bool,
    /// Left as text, so that only one proof is in memory at a time.
    #[serde(borrow)]
    proof: &'a RawValue,
}

/// The hardest step of a hint.
#[derive(Deserialize)]
pub(super) struct ClaimedKey {
    pub technique: Option<String>,
    pub rating: Option<f64>,
}

/// The steps, by their indices, that the plot of a short path points at.
#[derive(Deserialize)]
pub(super) struct ClaimedPlot {
    pub first_advanced: Option<u16>,
    #[serde(default)]
    pub key_steps: Vec<u16>,
    pub finish: Option<u16>,
}

impl ClaimedStep<'_> {
    pub fn proof(&self) -> serde_json::Result<Proof> {
        read_part(self.proof)
    }
}

impl<'a> ClaimedRecord<'a> {
    pub fn read(text: &'a str) -> Result<Self, Cause> {
        /// What tells the likeliest reasons why a record does not have the known layout.
        #[derive(Deserialize)]
        struct Outline {
            version: u64,
            steps: Option<IgnoredAny>,
        }
        let error = match serde_json::from_str::<Self>(text) {
            Ok(claims) if KNOWN_VERSIONS.contains(&claims.version) => return Ok(claims),
            Ok(claims) => return Err(Cause::UnknownVersion(claims.version)),
            Err(error) => error,
        };
        Err(match serde_json::from_str(text) {
            Ok(Outline { version, .. }) if !KNOWN_VERSIONS.contains(&version) => {
                Cause::UnknownVersion(version)
            }
            Ok(Outline { steps: None, .. }) => Cause::NoSteps,
            _ => Cause::NotARecord(error),
        })
    }

    pub fn is_classic(&self) -> bool {
        self.version == 1
    }

    /// A checker at its puzzle, with these digits and candidates.
    pub fn checker(
        &self,
        placed: Option<&str>,
        candidates: Option<&str>,
    ) -> Result<Checker, Cause> {
        match (self.is_classic(), self.size, self.rules) {
            (true, None, None) => Ok(Checker::new(&self.puzzle, placed, candidates)?),
            (false, Some(size), Some(rules)) => {
                let rules = read_part(rules).map_err(Cause::NotARecord)?;
                Ok(Checker::under(size, &rules, &self.puzzle, placed, candidates)?)
            }
            _ => Err(Cause::Disagrees("version", "its `size` and `rules`")),
        }
    }

    /// The number of steps of each technique, by the record's grade.
    pub fn techniques(&self) -> Result<Option<BTreeMap<String, u32>>, Cause> {
        self.techniques.map(read_part).transpose().map_err(Cause::NotARecord)
    }

    /// The place of a literal's cell in the record's grids, unless they lack that cell.
    pub fn place_of(&self, Literal { row, column, .. }: Literal) -> Option<usize> {
        let size = self.size.unwrap_or(9);
        (row.max(column) <= size)
            .then(|| usize::from(row - 1) * usize::from(size) + usize::from(column - 1))
    }

    /// How many wrong digits and struck answers it names.
    pub fn mistake_count(&self) -> usize {
        self.mistakes.len() + self.missing_marks.len()
    }
}

fn read_part<T: DeserializeOwned>(part: &RawValue) -> serde_json::Result<T> {
    if part.get().len() > LONGEST_PART {
        return Err(Error::custom(format_args!("a field of over {} MiB", LONGEST_PART >> 20)));
    }
    serde_json::from_str(part.get())
}

fn not_too_many<'de: 'a, 'a, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<ClaimedStep<'a>>, D::Error> {
    struct Steps;
    impl<'de> Visitor<'de> for Steps {
        type Value = Vec<ClaimedStep<'de>>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list of steps")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
            let mut steps = Vec::new();
            while let Some(step) = list.next_element()? {
                if steps.len() == MOST_STEPS {
                    return Err(Error::custom(format_args!("more than {MOST_STEPS} steps")));
                }
                steps.push(step);
            }
            Ok(steps)
        }
    }
    from.deserialize_seq(Steps)
}
