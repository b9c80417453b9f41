//! The outline that opens a short explanation.

use std::cmp::Reverse;

use super::cost::cost;
use crate::engine::is_basic;
use crate::sort::CompactSort;
use crate::step::{Arg, Family, Message, Step, message};

/// A plot names no more steps than this.
const MOST_KEY_STEPS: usize = 4;

/// The outline of a path that reaches the solution: how far basics go, the key steps, and where
/// singles take over. Steps are given by their indices in the path.
///
/// The basics are locked candidates, pairs, triples and the X-Wing. Any other step that is not a
/// single is *advanced*.
///
/// ```
/// use whydoku::text::Wording;
/// use whydoku::{Profile, Solver};
///
/// let puzzle =
///     "5....8..........71..3.12.5.7..8.5.4..962....5.4...6.8...7...4.......92.....37....".parse()?;
/// let short = Solver::new(Profile::Human).explain_short(&puzzle)?;
/// let plot = short.plot.unwrap();
/// assert_eq!(short.steps[plot.key_steps[0]].technique().id(), "pointing");
/// println!("{}", Wording::default().paragraph(plot.messages()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plot {
    /// The first advanced step, if there is one.
    pub first_advanced: Option<usize>,
    /// The few steps that the path turns on, in order: its large patterns, those that are most to
    /// read, and the last that is advanced. In a path with none of that kind, they are basics.
    pub key_steps: Vec<usize>,
    /// The first of the singles that finish the puzzle.
    pub finish: usize,
    messages: Vec<Message>,
}

impl Plot {
    pub(super) fn of(steps: &[Step]) -> Self {
        let beyond_singles =
            (0..steps.len()).filter(|&it| steps[it].technique.family != Family::Singles);
        let finish = beyond_singles.clone().next_back().map_or(0, |last| last + 1);
        let (basics, advanced): (Vec<_>, Vec<_>) =
            beyond_singles.partition(|&it| is_basic(steps[it].technique));
        let (first_advanced, count) = (advanced.first().copied(), advanced.len());
        let placed = |steps: &[Step]| steps.iter().flat_map(Step::placements).count();
        let mut messages = vec![match first_advanced {
            Some(first) => message!("plot-opening", digits = placed(&steps[..first]), count),
            None if basics.is_empty() => message!("plot-singles"),
            None => message!("plot-basics"),
        }];
        let key_steps = key_steps(steps, if advanced.is_empty() { basics } else { advanced });
        if !key_steps.is_empty() {
            let named =
                |&it: &usize| message!("plot-step", number = it + 1, name = steps[it].name());
            messages.push(message!("plot-key", steps = Arg::list(key_steps.iter().map(named))));
            messages.push(message!(
                "plot-finish",
                number = finish,
                digits = placed(&steps[finish..])
            ));
        }
        Self { first_advanced, key_steps, finish, messages }
    }

    /// The plot, sentence by sentence.
    pub fn messages(&self) -> &[Message] {
        &self.messages
    }
}

fn key_steps(steps: &[Step], mut indices: Vec<usize>) -> Vec<usize> {
    let last = indices.last().copied();
    indices.compact_sort_by_key(|&index| {
        let step = &steps[index];
        Reverse((Some(index) == last, step.technique.family == Family::Exotic, cost(step)))
    });
    indices.truncate(MOST_KEY_STEPS);
    indices.compact_sort_by(Ord::cmp);
    indices
}
