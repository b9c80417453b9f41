//! A step's picture as data, for a program that has only to paint it.

use serde::{Deserialize, Serialize};

use super::SpanRecord;
use crate::board::{Board, Candidate};
use crate::render::Wording;
use crate::render::draw::{Focus, KeyEntry, Mark, Overlay, Supposed, full_key};
use crate::step::{Branch, Step};

/// The marks of a step on a board whose cells are 60 wide, and what they mean.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct DrawingRecord {
    /// The step at a glance. Of a large net, that is only its ends.
    pub marks: Vec<MarkRecord>,
    /// The marks of each line of a longer argument, in the order of reading.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Vec<MarkRecord>>,
    /// An entry for each kind of mark among all those.
    pub key: Vec<KeyRecord>,
}

/// One shape, to be painted over those before it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct MarkRecord {
    /// Its kind and its colour, such as `badge primary`: the classes that it has in an SVG picture.
    pub style: String,
    /// The data of an SVG path.
    pub path: String,
    /// The candidates that it marks or joins. The marks of a line do not say.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub on: Vec<Candidate>,
}

/// What one kind of mark means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct KeyRecord {
    /// The mark, within 36 to the right of the origin and 14 above and below it.
    pub sample: Vec<MarkRecord>,
    /// Its name in the step's own words.
    pub name: Vec<SpanRecord>,
}

impl DrawingRecord {
    pub(super) fn new(step: &Step, board: &Board, wording: Wording) -> Self {
        let mut key: Vec<KeyEntry> = Vec::new();
        let mut draw = |focus: &Focus<'_>| {
            for entry in full_key(focus) {
                if key.iter().all(|known| known.sample != entry.sample) {
                    key.push(entry);
                }
            }
            focus.overlay(board)
        };
        let marks = records(draw(&Focus::overview(step)));

        // What is supposed at each depth above the line in hand.
        let mut open: Vec<Supposed> = Vec::new();
        let lines = Branch::lines(step.branches()).map(|(depth, line)| {
            open.truncate(depth);
            let focus = Focus::line(line, open.last().copied().unwrap_or_default());
            open.push(focus.supposed());
            records(draw(&focus).merged())
        });
        let lines = lines.collect();

        let entry = |KeyEntry { sample, name, .. }| KeyRecord {
            sample: records(sample),
            name: wording.phrase_spans(&name).into_iter().map(Into::into).collect(),
        };
        Self { marks, lines, key: key.into_iter().map(entry).collect() }
    }
}

fn records(Overlay(marks): Overlay) -> Vec<MarkRecord> {
    let record =
        |Mark { class, path, on }| MarkRecord { style: class, path, on: on.iter().collect() };
    marks.into_iter().map(record).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::CandidateSet;
    use crate::step::{Fact, Highlights, LinkKind, Role, message};
    use crate::{Profile, Solver, testing};

    #[test]
    fn a_case_opens_with_its_supposition_alone_which_its_lines_keep() {
        let puzzle = testing::puzzle(1);
        let mut step = Solver::new(Profile::Human).walk(&puzzle).unwrap().next().unwrap();
        let board = puzzle.board();
        let [assumed, forced] = [0, 1].map(|at| board.live().iter().nth(20 * at).unwrap());
        let follows = Highlights::new().candidates(Role::Primary, CandidateSet::from(forced));
        let all = follows.clone().candidates(Role::Assumed, assumed).link(
            LinkKind::Implies,
            assumed,
            forced,
        );
        for (fact, badge) in
            [(Fact::on(assumed), "badge assumed"), (Fact::off(assumed), "badge denied")]
        {
            let line = Branch::new(Fact::on(forced).into(), follows.clone());
            let opening = Branch::new(message!("net-suppose", assumed = fact), all.clone());
            step.reason.branches = vec![opening.with_branches([line])];
            let DrawingRecord { lines, key, .. } =
                DrawingRecord::new(&step, &board, Wording::default());
            let styles = |line: usize| lines[line].iter().map(|it| &it.style).collect::<Vec<_>>();
            assert_eq!(styles(0), [badge]);
            assert!(styles(1).len() == 2 && styles(1).iter().any(|it| *it == badge));
            assert!(key.iter().any(|entry| entry.sample[0].style == badge));
        }
    }
}
