//! Finds where two grid lines cross, near a place where they should.
//!
//! A line may be dark, light, or only the edge between two shades, and far fainter than the digits
//! beside it. What tells it from them is that it goes on: the brightness changes in the same way
//! all along it. So each sample counts for about the same, however strong its change.

use super::image::{Image, Pyramid};
use super::point::{Frame, Point};

/// Samples across a line are this share of a cell apart.
const STEP: f32 = 1.0 / 36.0;
/// How many steps to either side are searched.
const REACH: usize = 10;
const ACROSS: usize = 2 * REACH + 1;
/// Half the width of a bold line, in steps.
const HALF_WIDTH: usize = 4;
/// Where an arm is sampled, in cells from the crossing.
const ALONG: [f32; 8] = [0.12, 0.2, 0.28, 0.36, 0.44, 0.52, 0.62, 0.74];

/// An arm of this strength is taken for a line. Digits and grain seldom reach it.
pub const LINE: f32 = 0.42;

/// A place where lines meet.
#[derive(Clone, Copy, Debug)]
pub struct Crossing {
    pub at: Point,
    /// How surely a line leaves it to the left, right, top and bottom, each from 0 to 1.
    pub arms: [f32; 4],
}

impl Crossing {
    /// The crossing within a quarter of a cell of the frame's origin, if there is one.
    pub fn near(frame: &Frame, pyramid: &Pyramid) -> Option<Self> {
        let image = pyramid.showing(frame.pitch(), 1.4 / STEP);
        let (down, [left_arm, right_arm]) = line(image, frame.origin, frame.right, frame.down)?;
        let (right, [top_arm, bottom_arm]) = line(image, frame.origin, frame.down, frame.right)?;
        Some(Self { at: frame.at(right, down), arms: [left_arm, right_arm, top_arm, bottom_arm] })
    }

    /// How far to trust its place.
    pub fn weight(&self) -> f32 {
        let [left, right, top, bottom] = self.arms;
        (left + right) * (top + bottom)
    }
}

/// The line that runs `along`: how many cells `across` it lies, and the strength of its two arms.
fn line(image: &Image, origin: Point, along: Point, across: Point) -> Option<(f32, [f32; 2])> {
    let arms = [-1.0, 1.0].map(|side| arm(image, origin, along * side, across));
    let around =
        |middle: usize| middle.saturating_sub(HALF_WIDTH)..(middle + HALF_WIDTH + 1).min(ACROSS);
    let edge = |step: usize| arms[0][step] * arms[0][step] + arms[1][step] * arms[1][step];
    let offset = |step: usize| (step as f32 - REACH as f32) * STEP;
    // A line has an edge on each side, and the nearer of two lines is the likelier.
    let promise = |middle: usize| {
        let nearness = |step: usize| (2 * HALF_WIDTH - step.abs_diff(middle)) as f32;
        let edges: f32 = around(middle).map(|step| edge(step) * nearness(step)).sum();
        edges * (1.0 - 6.0 * offset(middle) * offset(middle))
    };
    let promises = (0..ACROSS).map(|step| (promise(step), step));
    let (_, best) = promises.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let strengths = arms.map(|arm| arm[around(best)].iter().copied().fold(0.0, f32::max));
    let moment: f32 = around(best).map(|step| edge(step) * offset(step)).sum();
    let middle = moment / around(best).map(edge).sum::<f32>();
    (strengths[0].max(strengths[1]) >= LINE).then_some((middle, strengths))
}

/// For each step across an arm, how well the samples along it agree that there is an edge.
fn arm(image: &Image, origin: Point, along: Point, across: Point) -> [f32; ACROSS] {
    let mut changes = [[0.0_f32; ACROSS]; ALONG.len()];
    let mut grain = 0.0;
    for (changes, distance) in changes.iter_mut().zip(ALONG) {
        let start = origin + along * distance - across * ((REACH + 1) as f32 * STEP);
        let sample = |step: usize| image.grey(start + across * (step as f32 * STEP));
        let (mut before, mut here) = (sample(0), sample(1));
        for (step, change) in changes.iter_mut().enumerate() {
            let after = sample(step + 2);
            if let (Some(before), Some(after)) = (before, after) {
                *change = after - before;
                grain += change.abs().min(6.0);
            }
            (before, here) = (here, after);
        }
    }
    // A change of this size counts for half. Beside a strong line, its blur must count for little.
    let strongest = (0..ACROSS).map(|step| steady(changes.map(|it| it[step]))).fold(0.0, f32::max);
    let half = 0.8 + 0.7 * grain / (ACROSS * ALONG.len()) as f32 + 0.15 * strongest;
    let votes: [f32; ACROSS] = std::array::from_fn(|step| {
        let votes = changes.iter().map(|changes| changes[step] / (changes[step].abs() + half));
        votes.sum::<f32>() / ALONG.len() as f32
    });
    // Uneven light votes alike at every step.
    let slope = votes.iter().sum::<f32>() / ACROSS as f32;
    votes.map(|vote| (vote - slope).abs().min(vote.abs()))
}

/// The change in brightness that holds all along a line, forgiving one sample of each two.
#[inline]
pub fn steady(changes: [f32; 8]) -> f32 {
    let (mut rise, mut fall) = (f32::MAX, f32::MAX);
    for pair in changes.chunks_exact(2) {
        (rise, fall) = (rise.min(pair[0].max(pair[1])), fall.min(-pair[0].min(pair[1])));
    }
    rise.max(fall).max(0.0)
}
