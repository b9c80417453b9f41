//! When a search gives up.

use crate::stop::{Stop, Stopped};

/// A search asks its stop after this many guesses, which take about a millisecond.
const GUESSES_BETWEEN_LOOKS: u64 = 256;

/// The work that some searches may still do. Guesses are the same on every machine, so a result
/// that is bounded by them is too.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    pub guesses: u64,
    stop: Stop,
}

impl Budget {
    /// Enough for any published puzzle many times over, and spent in a few minutes.
    pub const AMPLE: u64 = 40_000_000;

    /// This many guesses.
    pub fn of(guesses: u64) -> Self {
        Self { guesses, stop: Stop::default() }
    }

    /// The same, but no more once `stop` is due.
    pub fn until(self, stop: &Stop) -> Self {
        Self { stop: stop.clone(), ..self }
    }

    /// Whether nothing is left.
    pub fn is_spent(&self) -> bool {
        self.guesses == 0 || self.stop.is_due()
    }

    /// Lets `work` use at most this many of the guesses.
    pub fn lend<T>(&mut self, most: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let kept = self.guesses.saturating_sub(most);
        self.guesses -= kept;
        let result = work(self);
        self.guesses += kept;
        result
    }

    /// Pays for one guess.
    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), Stopped> {
        self.guesses = self.guesses.checked_sub(1).ok_or(Stopped)?;
        let is_due = self.guesses.is_multiple_of(GUESSES_BETWEEN_LOOKS) && self.stop.is_due();
        if is_due { Err(Stopped) } else { Ok(()) }
    }
}
