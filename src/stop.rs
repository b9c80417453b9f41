//! When a search must give up.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Ends a search early: at a deadline, when a flag is raised, or when a callback says so.
///
/// A search asks at least every 10 ms. Once a stop is due it stays due, and so do its copies. By
/// default it never is.
///
/// ```
/// use std::sync::Arc;
/// use std::sync::atomic::{AtomicBool, Ordering};
///
/// use whydoku::{Grid, Outcome, Settings, Stop};
///
/// let cancelled = Arc::new(AtomicBool::new(false));
/// let mut solver = Settings::default().stop(Stop::on_flag(cancelled.clone())).solver();
///
/// cancelled.store(true, Ordering::Relaxed); // from any thread
/// let puzzle: Grid =
///     "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....".parse()?;
/// assert_eq!(solver.grade(&puzzle.into())?.outcome(), Outcome::Timeout);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Stop(Option<Arc<Condition>>);

struct Condition<Test: ?Sized = dyn Fn() -> bool + Send + Sync> {
    /// A search that was cut short must not pass for a whole one if the test changes its mind.
    was_met: AtomicBool,
    test: Test,
}

impl Stop {
    /// Due once `test` returns true. It is asked very often, so it should be quick.
    pub fn when(test: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(Condition { was_met: AtomicBool::new(false), test })))
    }

    /// Due from this time on.
    pub fn at(deadline: Instant) -> Self {
        Self::when(move || Instant::now() >= deadline)
    }

    /// Due once `flag` is true.
    pub fn on_flag(flag: Arc<AtomicBool>) -> Self {
        Self::when(move || flag.load(Ordering::Relaxed))
    }

    /// Due as soon as either is.
    #[must_use]
    pub fn or(self, other: Self) -> Self {
        match (&self.0, &other.0) {
            (_, None) => self,
            (None, _) => other,
            _ => Self::when(move || self.is_due() || other.is_due()),
        }
    }

    pub(crate) fn is_never_due(&self) -> bool {
        self.0.is_none()
    }

    /// Whether it is time to stop.
    #[inline]
    pub fn is_due(&self) -> bool {
        self.0.as_ref().is_some_and(|condition| {
            if !condition.was_met.load(Ordering::Relaxed) && (condition.test)() {
                condition.was_met.store(true, Ordering::Relaxed);
            }
            condition.was_met.load(Ordering::Relaxed)
        })
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Stop").finish_non_exhaustive()
    }
}

/// A search was ended by its timeout or its [`Stop`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
#[non_exhaustive]
pub struct Stopped;

/// A [`Stop`] as a finder sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Deadline<'a>(Option<&'a Stop>);

impl<'a> From<&'a Stop> for Deadline<'a> {
    #[inline]
    fn from(stop: &'a Stop) -> Self {
        Self(Some(stop))
    }
}

impl Deadline<'_> {
    /// Breaks once the stop is due. Any search that can take 10 ms asks at least that often.
    #[inline]
    pub fn check(self) -> ControlFlow<()> {
        if self.0.is_some_and(Stop::is_due) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stop_that_was_due_stays_due() {
        let flag = Arc::new(AtomicBool::new(false));
        let stop = Stop::on_flag(flag.clone()).or(Stop::when(|| false)).or(Stop::default());
        let mut answers = Vec::new();
        for raised in [false, true, false] {
            flag.store(raised, Ordering::Relaxed);
            answers.push(stop.is_due());
        }
        assert_eq!(answers, [false, true, true]);
    }
}
