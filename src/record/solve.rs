//! The record of `solve`.

use serde::{Deserialize, Serialize};

use super::grid::candidates_line;
use super::{Head, Options, Record, SizedGrid, Status};
use crate::board::{Candidate, Digit, Position};
use crate::engine::{Outcome, Settings};
use crate::exact::{self, Budget, Search, Survey};
use crate::format::Entry;
use crate::sort::CompactSort;
use crate::step::{Arg, Message, message};
use crate::stop::Stop;

/// The solution, and what else was asked about the solutions.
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
    /// Those that were counted, in ascending order, if a list was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solutions: Option<Vec<SizedGrid>>,
    /// The digits that each cell has in some solution, as nine characters a cell.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub true_candidates: Option<String>,
    /// After `timeout`, those of the true candidates that may yet prove false.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub undecided: Vec<Candidate>,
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
}

impl SolveBody {
    /// `position` with its true candidates for pencil marks, if they were asked for.
    pub fn marked(&self, position: &Position) -> Option<Position> {
        let mut marked = position.clone();
        let marks = self.true_candidates.as_ref()?.as_bytes().chunks(9);
        for (cell, marks) in position.rules().cells().zip(marks) {
            marked.set_marks(cell, marks.iter().filter_map(|&it| Digit::from_ascii(it)));
        }
        Some(marked)
    }
}

/// What to find out about a puzzle's solutions, beyond whether there is just one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Inquiry {
    /// Count them, up to this limit.
    pub count: Option<u64>,
    /// List those that are counted.
    pub lists: bool,
    /// Find the true candidates.
    pub candidates: bool,
}

/// Solves the entry by search. A variant in which a player has gone wrong is solved from its givens,
/// and the message names her cells.
pub fn solve(entry: &Entry, options: Options) -> Record<SolveBody> {
    inquire(&Settings::default(), entry, Inquiry::default(), options)
}

/// The solution of a variant's givens, where the player's digits or marks leave none. A link keeps
/// whatever its last solver wrote, and that must not cast doubt on the rules.
fn from_givens(stop: &Stop, entry: &Entry, options: Options) -> Option<Record<SolveBody>> {
    let position =
        entry.position.as_ref().ok().filter(|it| !it.is_classic() && !it.is_untouched())?;
    let solution = exact::solve_until(&position.puzzle(), stop).ok()?;
    let is_wrong = |it: &Candidate| match (position.digits()[it.cell], position.marks()) {
        (Some(digit), _) => digit != it.digit,
        (None, marks) => marks.is_some_and(|marks| !marks[it.cell].contains(it.digit)),
    };
    let cells: Vec<_> = solution.entries().filter(is_wrong).map(|it| it.cell).collect();
    let message = options.wording.phrase(&message!("solved-from-givens", cells));
    let solution = Some(SizedGrid::new(solution, position.rules()));
    let head = Head::of(entry, Status::Solved).with_message(message);
    Some(Record::new(head, SolveBody { solution, ..Default::default() }))
}

fn solve_until(stop: &Stop, entry: &Entry, options: Options) -> Record<SolveBody> {
    match Head::attempt(entry, options.wording, |position| exact::solve_until(position, stop)) {
        Ok((position, solution)) => {
            let solution = Some(SizedGrid::new(solution, position.rules()));
            Record::new(
                Head::of(entry, Status::Solved),
                SolveBody { solution, ..Default::default() },
            )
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
    inquire(settings, entry, Inquiry { count: Some(limit), ..Inquiry::default() }, options)
}

/// Solves the entry, and answers the `inquiry`. If the `settings` say to stop, or the
/// [work](crate::solve) runs out, the status is `timeout` and what was found is kept.
pub fn inquire(
    settings: &Settings,
    entry: &Entry,
    inquiry: Inquiry,
    options: Options,
) -> Record<SolveBody> {
    let (stop, halfway) = (settings.start_clock(), settings.start_half_clock());
    let Record { mut head, body } = solve_until(&stop, entry, options);
    let (Ok(position), true) = (&entry.position, inquiry != Inquiry::default()) else {
        let rescued =
            (head.status == Status::NoSolution).then(|| from_givens(&stop, entry, options));
        return rescued.flatten().unwrap_or(Record { head, body });
    };
    let (mut body, mut is_cut_short) = (body.unwrap_or_default(), head.status == Status::Timeout);
    let is_open = head.status == Status::Multiple;
    let budget = |solutions: u64| {
        // Each solution takes a guess or two.
        Budget::of(Budget::AMPLE.saturating_add(solutions.saturating_mul(4))).until(&stop)
    };
    if let Some(limit) = inquiry.count {
        let mut listed: Vec<_> = body.solution.into_iter().collect();
        let count = if !is_open {
            Count { count: listed.len() as u64, count_is_exact: !is_cut_short }
        } else if inquiry.lists {
            list(position, limit, &mut budget(limit), &mut listed)
        } else {
            tally(position, limit, &mut budget(limit), &halfway)
        };
        is_cut_short |= !count.count_is_exact && count.count < limit;
        (body.count, body.solutions) = (Some(count), inquiry.lists.then_some(listed));
    }
    if inquiry.candidates && (is_open || body.solution.is_some()) {
        let (possible, undecided) = match body.solution {
            Some(solution) => (solution.entries().collect(), Default::default()),
            None => {
                let Survey { enough, undecided, .. } = Survey::of_truth(position, &mut budget(0));
                (enough | undecided, undecided - position.digits().entries().collect())
            }
        };
        body.true_candidates = Some(candidates_line(&possible, position.rules()));
        body.undecided = undecided.iter().collect();
        is_cut_short |= !undecided.is_empty();
    }
    if is_cut_short {
        head = Head::after(entry, Outcome::Timeout, options.wording);
    }
    Record::new(head, body)
}

fn list(
    position: &Position,
    limit: u64,
    budget: &mut Budget,
    listed: &mut Vec<SizedGrid>,
) -> Count {
    let mut has_more = false;
    let end = Search::new(position.rules()).each(&exact::options(position), budget, &mut |&grid| {
        has_more = listed.len() as u64 == limit;
        listed.extend((!has_more).then(|| SizedGrid::new(grid, position.rules())));
        !has_more
    });
    listed.compact_sort_by(|a, b| (**a).cmp(b));
    Count { count: listed.len() as u64, count_is_exact: end.is_ok() && !has_more }
}

/// The classic search asks no stop, so it counts to ever higher limits. A round takes as long as
/// all before it, so none begins after `halfway`.
fn tally(position: &Position, limit: u64, budget: &mut Budget, halfway: &Stop) -> Count {
    let (mut search, start) = (Search::new(position.rules()), exact::options(position));
    let is_in_rounds = position.is_classic() && !halfway.is_never_due();
    let mut round = if is_in_rounds { limit.min(1024) } else { limit };
    loop {
        let (found, end) = search.tally(&start, round, budget);
        if found.count < round || round == limit || halfway.is_due() {
            return Count {
                count: found.count,
                count_is_exact: found.count < round && end.is_ok(),
            };
        }
        round = limit.min(round.saturating_mul(2));
    }
}
