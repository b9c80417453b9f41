//! What a terminal shows of a run's progress: a bar, and a word about a slow puzzle.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::feed::Counts;
use crate::arguments::invocation;

/// A run that is over by then shows no bar.
const BAR_DELAY: Duration = Duration::from_millis(500);

/// An item is slow once nothing has come of it for this long.
const SLOW: Duration = Duration::from_secs(2);

/// One line on standard error, which is gone when this is dropped.
pub(super) struct Meter {
    counts: Arc<Counts>,
    /// Records that appear on the terminal show the progress well enough.
    has_bar: bool,
    began: Instant,
    /// The items done and the bytes of the next that are written, and since when.
    reached: ((u64, u64), Instant),
    line: Option<ProgressBar>,
}

impl Meter {
    pub(super) fn new(counts: Arc<Counts>, has_bar: bool) -> Self {
        let began = Instant::now();
        Self { counts, has_bar, began, reached: ((0, 0), began), line: None }
    }

    pub(super) fn show(&mut self, done: u64, streamed: u64) {
        let awaits_input = done == self.counts.read.load(Relaxed);
        if awaits_input || self.reached.0 != (done, streamed) {
            self.reached = ((done, streamed), Instant::now());
        }
        let (waited, expected) = (self.reached.1.elapsed(), self.counts.expected.load(Relaxed));
        let has_bar = self.has_bar && done > 0 && self.began.elapsed() >= BAR_DELAY;
        let template = match (has_bar, waited >= SLOW) {
            (false, false) => return self.clear(),
            (true, false) if expected == 0 => "{spinner} {human_pos} done",
            (true, false) => "{wide_bar} {human_pos} of {human_len}, {eta} left",
            (false, true) => "{spinner} working on {wide_msg}",
            (true, true) => "{spinner} {human_pos} done; working on {wide_msg}",
        };
        let line = self.line.get_or_insert_with(|| ProgressBar::no_length().with_position(done));
        if let Ok(style) = ProgressStyle::with_template(template) {
            line.set_style(style);
        }
        if waited >= SLOW {
            let advice = if invocation().lacks_timeout { " (--timeout sets a limit)" } else { "" };
            line.set_message(format!("one slow puzzle for {} s{advice}", waited.as_secs()));
        }
        line.update(|state| {
            state.set_len(expected.max(done));
            state.set_pos(done);
        });
    }

    /// Takes the line away until the next [`Self::show`].
    pub(super) fn clear(&mut self) {
        if let Some(line) = self.line.take() {
            line.finish_and_clear();
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.clear();
    }
}
