//! The requests that need no technique: `solve` and `verify`.

use std::time::Duration;

use serde::{Deserialize, Deserializer};

use super::{Reading, Request, Words, WrongOption, values};
use crate::engine::{Settings, Solver};
use crate::format::Entry;
use crate::record::{self, Record, SolveBody};
use crate::verify::Verifier;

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

    /// Stop counting a puzzle's solutions after about this long; finding one never takes long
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
    values::parsed(from, |text| match text {
        "false" => Ok(None),
        "true" => Ok(Some(1_000_000)),
        limit => limit.parse().ok().filter(|&it| it > 0).map(Some).ok_or("expected 1 or more"),
    })
}

impl Request for Solve {
    type Answer = Record<SolveBody>;

    fn reading(&self) -> &Reading {
        &self.reading
    }

    fn settings(&self) -> Result<Settings, WrongOption> {
        Ok(self.timeout.into_iter().fold(Settings::default(), Settings::timeout))
    }

    fn answer(&self, solver: &mut Solver, entry: &Entry) -> Self::Answer {
        match self.count {
            None => record::solve(entry, self.words.options()),
            Some(limit) => record::count(solver.settings(), entry, limit, self.words.options()),
        }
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
