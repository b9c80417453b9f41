//! The requests that need no technique: `solve` and `verify`.

use std::time::Duration;

use serde::{Deserialize, Deserializer};

use super::{Reading, Request, Words, WrongOption, values};
use crate::engine::{Settings, Solver};
use crate::format::Entry;
use crate::record::{self, Inquiry, Record, SolveBody};
use crate::verify::Verifier;

/// A list is one record, and this many solutions make it 8 MB.
const LONGEST_LIST: u64 = 100_000;

/// The options of `solve`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Solve {
    /// Count the solutions, stopping at LIMIT [default: 1000000]
    #[arg(long, value_name = "LIMIT", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "1000000", value_parser = clap::value_parser!(u64).range(1..))]
    #[serde(deserialize_with = "count_limit")]
    pub count: Option<u64>,

    /// List the solutions, stopping at LIMIT, which may be up to 100000 [default: 1000]
    #[arg(long, value_name = "LIMIT", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "1000", value_parser = clap::value_parser!(u64).range(1..=LONGEST_LIST))]
    #[arg(conflicts_with = "count")]
    #[serde(deserialize_with = "list_limit")]
    pub list: Option<u64>,

    /// Show the digits that each cell has in some solution
    #[arg(long)]
    pub candidates: bool,

    /// Keep what is found about a puzzle in about this long
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    #[serde(deserialize_with = "values::timeout")]
    pub timeout: Option<Duration>,

    /// How to read the puzzles.
    #[command(flatten)]
    #[serde(flatten)]
    pub reading: Reading,

    /// The language.
    #[command(flatten)]
    #[serde(flatten)]
    pub words: Words,
}

/// `true` is the option without a value.
fn count_limit<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u64>, D::Error> {
    values::parsed(from, |text| limit(text, 1_000_000, u64::MAX).ok_or("expected 1 or more"))
}

fn list_limit<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u64>, D::Error> {
    values::parsed(from, |text| limit(text, 1000, LONGEST_LIST).ok_or("expected 1 to 100000"))
}

fn limit(text: &str, usual: u64, most: u64) -> Option<Option<u64>> {
    match text {
        "false" => Some(None),
        "true" => Some(Some(usual)),
        limit => limit.parse().ok().filter(|it| (1..=most).contains(it)).map(Some),
    }
}

impl Solve {
    /// What is asked beyond the solution.
    pub fn inquiry(&self) -> Inquiry {
        let Self { count, list, candidates, .. } = *self;
        Inquiry { count: list.or(count), lists: list.is_some(), candidates }
    }
}

impl Request for Solve {
    type Answer = Record<SolveBody>;

    fn reading(&self) -> &Reading {
        &self.reading
    }

    fn settings(&self) -> Result<Settings, WrongOption> {
        if self.count.is_some() && self.list.is_some() {
            return Err(WrongOption::new("list", "a list has its own count"));
        }
        Ok(self.timeout.into_iter().fold(Settings::default(), Settings::timeout))
    }

    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer {
        record::inquire(solver.settings(), entry, self.inquiry(), self.words.options())
    }
}

/// The options of `verify`.
#[derive(Clone, Debug, Default, clap::Args, Deserialize)]
#[command(about = None, long_about = None)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Verify {
    /// Refuse a record that starts from further digits or struck candidates, which it only states
    #[arg(long)]
    pub from_givens: bool,
}

impl Verify {
    /// The verifier that these options ask for.
    pub fn verifier(&self) -> Verifier {
        Verifier::new().from_givens(self.from_givens)
    }
}
