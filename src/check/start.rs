//! The position that a record starts from, and its solutions.

use std::cell::OnceCell;
use std::ops::ControlFlow::{Break, Continue};

use super::limits::Budget;
use super::state::{Cited, State};
use super::{Fault, search};

/// The solutions of a position, as far as they matter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solutions {
    None,
    /// Its digits.
    One(String),
    Several,
    /// Counting them takes more work than is allowed.
    Unknown,
}

/// The givens, and the position stated beside them. Each is searched when first asked about.
#[derive(Debug)]
pub(crate) struct Start {
    givens: State,
    stated: State,
    of_givens: OnceCell<Solutions>,
    of_stated: OnceCell<Solutions>,
}

impl Start {
    pub(super) fn new(givens: State, stated: State) -> Self {
        Self { givens, stated, of_givens: OnceCell::new(), of_stated: OnceCell::new() }
    }

    /// Whether the stated position says nothing that the givens do not.
    pub fn is_givens(&self) -> bool {
        self.givens == self.stated
    }

    /// The solutions of the givens alone.
    fn solutions_of_givens(&self) -> &Solutions {
        self.of_givens.get_or_init(|| solve(&self.givens))
    }

    /// The solutions of the stated position.
    pub fn solutions(&self) -> &Solutions {
        if self.is_givens() {
            return self.solutions_of_givens();
        }
        self.of_stated.get_or_init(|| solve(&self.stated))
    }

    /// Whether `digits`, one for each cell, solve the stated position. That takes no search.
    pub fn is_solved_by(&self, digits: &str) -> bool {
        let filled = self.stated.clone().with_digits(digits);
        filled.is_ok_and(|it| {
            it.written_digits() == digits
                && !digits.contains('.')
                && matches!(solve(&it), Solutions::One(_))
        })
    }

    /// The candidates among which there is exactly one solution: all that the givens allow if
    /// they alone have one, and otherwise those of the stated position.
    pub(super) fn starting_candidates(&self) -> Result<&State, Fault> {
        if !self.givens.geometry().is_classic {
            return Err(Fault::UniquenessUnderRules);
        }
        if let Solutions::One(_) = self.solutions_of_givens() {
            return Ok(&self.givens);
        }
        match self.solutions() {
            Solutions::One(_) => Ok(&self.stated),
            Solutions::None => Err(Fault::NoSolution),
            Solutions::Several => Err(Fault::SeveralSolutions),
            Solutions::Unknown => Err(Fault::TooMuchWork),
        }
    }
}

fn solve(state: &State) -> Solutions {
    let geometry = state.geometry();
    let relations = geometry.relations.iter().flatten().map(Cited::Relation);
    let premises: Vec<_> = geometry.truths().map(Cited::Clause).chain(relations).collect();
    let (mut found, budget) = (None, &mut Budget::for_position(geometry.is_classic));
    let ended = search::each_way(state.clone(), &premises, search::ANY, budget, |solution| {
        if found.replace(solution.written_digits()).is_none() { Continue(()) } else { Break(()) }
    });
    match ended {
        Ok(Continue(())) => found.map_or(Solutions::None, Solutions::One),
        Ok(Break(())) => Solutions::Several,
        Err(_) => Solutions::Unknown,
    }
}
