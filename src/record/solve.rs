//! The record of `solve`.

use serde::{Deserialize, Serialize};

use super::{Head, Options, Record, SizedGrid, Status};
use crate::board::Position;
use crate::engine::{Outcome, Settings};
use crate::exact;
use crate::format::Entry;
use crate::step::{Arg, Message, message};
use crate::technique::Stop;

/// The solution, and the number of solutions if that was asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SolveBody {
    /// The solution, if there is just one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<SizedGrid>,
    /// How many there are.
    #[serde(flatten)]
    pub count: Option<Count>,
}

/// A number of solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Count {
    /// How many were found.
    pub count: u64,
    /// False if the limit or the clock stopped the search, so that there may be more.
    pub count_is_exact: bool,
}

impl Count {
    /// `solutions: 2`, or `solutions: 500 or more`, for a [`Wording`](crate::text::Wording).
    pub fn message(self) -> Message {
        let count = Arg::Text(self.count.to_string());
        message!("solution-count", count, exact = self.count_is_exact)
    }

    fn up_to(limit: u64, position: &Position) -> Self {
        let count = exact::count(position, limit);
        Self { count, count_is_exact: count < limit }
    }

    /// The search itself asks no stop, so this counts to ever higher limits.
    fn until(stop: &Stop, limit: u64, position: &Position) -> Self {
        let first_round = if stop.is_never_due() { limit } else { limit.min(1024) };
        let mut found = Self::up_to(first_round, position);
        while !found.count_is_exact && found.count < limit && !stop.is_due() {
            found = Self::up_to(limit.min(found.count.saturating_mul(2)), position);
        }
        found
    }
}

/// Solves the entry by search.
pub fn solve(entry: &Entry, options: Options) -> Record<SolveBody> {
    match Head::attempt(entry, options.wording, exact::solve) {
        Ok((position, solution)) => {
            let solution = SizedGrid::new(solution, position.rules());
            let body = SolveBody { solution: Some(solution), count: None };
            Record::new(Head::of(entry, Status::Solved), body)
        }
        Err(head) => head.into(),
    }
}

/// Solves the entry, and counts its solutions up to `limit`, or until the `settings` say to stop.
pub fn count(
    settings: &Settings,
    entry: &Entry,
    limit: u64,
    options: Options,
) -> Record<SolveBody> {
    // A round of counting takes as long as all before it, so none begins after half the time.
    let stop = settings.start_half_clock();
    let Record { mut head, body } = solve(entry, options);
    let Ok(position) = &entry.position else { return head.into() };
    let count = match head.status {
        Status::Multiple => Count::until(&stop, limit, position),
        status => Count { count: u64::from(status == Status::Solved), count_is_exact: true },
    };
    if !count.count_is_exact && count.count < limit {
        head = Head::after(entry, Outcome::Timeout, options.wording);
    }
    Record::new(head, SolveBody { count: Some(count), ..body.unwrap_or_default() })
}
