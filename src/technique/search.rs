//! What a finder is given, and how it hands back what it finds.

use std::ops::{ControlFlow, Deref};

use super::Deadline;
use crate::analysis::{Derived, Lease, Workspace};
use crate::board::{Board, CandidateSet, HouseSet};
use crate::step::{Effect, Rating, Reason, Step, Subtype, Technique};

/// Whether a search goes on. Finders pass a `Break` up with `?`.
pub(crate) type Flow = ControlFlow<()>;

/// The search goes on, or has ended with nothing more to report.
pub(crate) const CONTINUE: Flow = Flow::Continue(());

/// Looks for patterns, and offers each to the sink.
pub(crate) type Finder = fn(&Search<'_>, &mut Sink<'_>) -> Flow;

/// An instance of a technique. It is explained only on demand, so grading never pays for prose.
pub(crate) trait Pattern {
    /// Why `effect` follows from this pattern on `board`.
    fn explain(&self, board: &Board, effect: &Effect) -> Reason;

    /// The special case that this is, if it has a name. Grading asks only where a filter needs it.
    fn subtype(&self, _board: &Board, _effect: &Effect) -> Option<&'static Subtype> {
        None
    }
}

/// A position that has exactly one solution, and the means to search it.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub board: &'a Board,
    /// The starting candidates, on which uniqueness arguments rest. A given has none.
    pub start: &'a CandidateSet,
    /// The candidates when this finder last came up empty, if it has.
    pub last_miss: Option<&'a CandidateSet>,
    pub workspace: &'a Workspace,
    pub deadline: Deadline<'a>,
}

impl<'a> Search<'a> {
    /// The candidates lost since this finder last came up empty; at first, all there are.
    ///
    /// Losing a candidate gives no old pattern a new target. So a finder may skip every pattern
    /// whose conditions involve none of these.
    #[inline]
    pub fn changed(&self) -> CandidateSet {
        match self.last_miss {
            Some(before) if (*self.board.live() - *before).is_empty() => {
                *before - *self.board.live()
            }
            _ => CandidateSet::ALL,
        }
    }

    /// The houses with a [`changed`](Self::changed) candidate.
    #[inline]
    pub fn changed_houses(&self) -> HouseSet {
        HouseSet::meeting(self.changed().cells())
    }

    /// The shared structure `T` of this board.
    pub fn derived<T: Derived>(&self) -> impl Deref<Target = T> + use<'a, T> {
        self.workspace.derived(self.board)
    }

    /// Scratch memory that outlives the search. It holds whatever its last user left.
    pub fn scratch<T: Default + Send + 'static>(&self) -> Lease<'a, T> {
        self.workspace.lease()
    }
}

/// A step without its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub technique: &'static Technique,
    pub rating: Rating,
    pub effect: Effect,
}

impl Finding {
    /// The whole step, given the pattern that was found on `board`.
    pub fn explained(self, pattern: &dyn Pattern, board: &Board) -> Step {
        let Self { technique, rating, effect } = self;
        let (subtype, reason) = (pattern.subtype(board, &effect), pattern.explain(board, &effect));
        Step { technique, subtype, rating, effect, reason }
    }
}

/// How many steps the consumer wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The cheapest. The consumer may get several, each cheaper than the last.
    Cheapest,
    /// Every one. The consumer drops repeats.
    All,
}

/// Takes the patterns that a finder finds, and tells it whether to go on.
///
/// It drops what is of no use: an empty effect, a technique that is switched off, a rating that
/// is not below the ceiling. A finder need only ask about those where that saves it work.
pub(crate) struct Sink<'a> {
    goal: Goal,
    allowed: &'a [&'static Technique],
    ceiling: Rating,
    consumer: &'a mut dyn FnMut(&Finding, &dyn Pattern),
    filter: Option<Filter<'a>>,
    has_taken: bool,
}

/// Says whether an instance is wanted, where that depends on more than its technique.
pub(crate) type Filter<'a> = &'a dyn Fn(&Finding, &dyn Pattern) -> bool;

impl<'a> Sink<'a> {
    #[inline]
    pub fn new(
        goal: Goal,
        allowed: &'a [&'static Technique],
        ceiling: Rating,
        consumer: &'a mut dyn FnMut(&Finding, &dyn Pattern),
    ) -> Self {
        Self { goal, allowed, ceiling, consumer, filter: None, has_taken: false }
    }

    #[inline]
    pub fn filtered(self, filter: Option<Filter<'a>>) -> Self {
        Self { filter, ..self }
    }

    /// Offers a pattern at its technique's own rating.
    #[inline]
    pub fn offer(
        &mut self,
        technique: &'static Technique,
        effect: impl Into<Effect>,
        pattern: &dyn Pattern,
    ) -> Flow {
        self.offer_rated(technique, technique.rating, effect, pattern)
    }

    /// Offers a pattern, from a finder that will find none cheaper.
    #[inline]
    pub fn offer_rated(
        &mut self,
        technique: &'static Technique,
        rating: Rating,
        effect: impl Into<Effect>,
        pattern: &dyn Pattern,
    ) -> Flow {
        let is_taken = self.bid(technique, rating, effect, pattern);
        if is_taken && !self.wants_all() { Flow::Break(()) } else { CONTINUE }
    }

    /// Offers a pattern, from a finder that may yet find a cheaper one. Says whether it was taken.
    #[inline]
    pub fn bid(
        &mut self,
        technique: &'static Technique,
        rating: Rating,
        effect: impl Into<Effect>,
        pattern: &dyn Pattern,
    ) -> bool {
        let effect = effect.into();
        let finding = Finding { technique, rating, effect };
        if !self.accepts(&finding, pattern) {
            return false;
        }
        (self.consumer)(&finding, pattern);
        self.has_taken = true;
        if !self.wants_all() {
            self.ceiling = rating;
        }
        true
    }

    /// Whether this very instance would be taken.
    #[inline]
    pub fn accepts(&self, finding: &Finding, pattern: &dyn Pattern) -> bool {
        !finding.effect.is_empty()
            && self.wants(finding.technique, finding.rating)
            && self.filter.is_none_or(|is_wanted| is_wanted(finding, pattern))
    }

    /// Whether a step of this technique and rating would be taken.
    #[inline]
    pub fn wants(&self, technique: &Technique, rating: Rating) -> bool {
        rating < self.ceiling && self.allows(technique)
    }

    #[inline]
    pub fn allows(&self, technique: &Technique) -> bool {
        self.allowed.contains(&technique)
    }

    #[inline]
    pub fn wants_all(&self) -> bool {
        self.goal == Goal::All
    }

    /// Only steps rated below this are taken.
    #[inline]
    pub fn ceiling(&self) -> Rating {
        self.ceiling
    }

    #[inline]
    pub fn has_taken(&self) -> bool {
        self.has_taken
    }
}
