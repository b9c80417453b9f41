//! A plain, bounded search for the ways to meet a list of premises.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Fault;
use super::limits::{Budget, MAX_OPEN_PREMISES, MAX_SPLITS};
use super::state::{Cited, Standing, State};

/// How large a search may grow.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    /// The premises that may be open at a split.
    premises: usize,
    splits: usize,
}

/// For reasoning by cases.
pub(super) const CASES: Extent = Extent { premises: MAX_OPEN_PREMISES, splits: MAX_SPLITS };

/// For filling a deadly pattern, which may take in every empty cell.
pub(super) const FILLINGS: Extent = Extent { splits: MAX_SPLITS, ..ANY };

/// For counting solutions, which only the budget bounds.
pub(super) const ANY: Extent = Extent { premises: usize::MAX, splits: usize::MAX };

/// Calls `visit` on each way to meet all of `premises` from `state`, until it says to stop.
///
/// No two of the ways overlap, and between them they leave nothing out.
pub(super) fn each_way(
    state: State,
    premises: &[Cited],
    extent: Extent,
    budget: &mut Budget,
    visit: impl FnMut(&State) -> ControlFlow<()>,
) -> Result<ControlFlow<()>, Fault> {
    CaseSearch { extent, budget, visit, splits: 0 }.explore(state, premises.to_vec())
}

struct CaseSearch<'a, V> {
    extent: Extent,
    budget: &'a mut Budget,
    visit: V,
    splits: usize,
}

impl<V: FnMut(&State) -> ControlFlow<()>> CaseSearch<'_, V> {
    fn explore(
        &mut self,
        mut state: State,
        mut unmet: Vec<Cited>,
    ) -> Result<ControlFlow<()>, Fault> {
        loop {
            self.budget.spend(unmet.iter().map(|premise| premise.work()).sum())?;
            let choice = match sweep(&mut state, &mut unmet, self.budget)? {
                Standing::Broken => return Ok(Continue(())),
                Standing::Met => return Ok((self.visit)(&state)),
                Standing::Forcing => continue,
                Standing::Open { first, .. } => first,
            };
            if unmet.len() > self.extent.premises {
                return Err(Fault::TooManyPremises);
            }
            self.splits += 1;
            if self.splits > self.extent.splits {
                return Err(Fault::TooManyCases);
            }
            let mut branch = state.clone();
            if branch.assume(choice) && self.explore(branch, unmet.clone())?.is_break() {
                return Ok(Break(()));
            }
            if !state.assume(!choice) {
                return Ok(Continue(()));
            }
        }
    }
}

/// Enforces each premise once, and drops those that are met. Returns how the most pressing stands:
/// a broken one, one that forced something, or else the one with the fewest choices.
fn sweep(
    state: &mut State,
    unmet: &mut Vec<Cited>,
    budget: &mut Budget,
) -> Result<Standing, Fault> {
    let urgency = |standing| match standing {
        Standing::Broken => 0,
        Standing::Forcing => 1,
        Standing::Open { count, .. } => count,
        Standing::Met => usize::MAX,
    };
    let (mut most_pressing, mut kept) = (Standing::Met, 0);
    for at in 0..unmet.len() {
        match state.enforce(unmet[at], budget)? {
            Standing::Broken => return Ok(Standing::Broken),
            Standing::Met => continue,
            standing if urgency(standing) < urgency(most_pressing) => most_pressing = standing,
            _ => {}
        }
        unmet.swap(kept, at);
        kept += 1;
    }
    unmet.truncate(kept);
    Ok(most_pressing)
}
