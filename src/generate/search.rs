//! The search for a puzzle that meets a request.
//!
//! Common requests are met by luck. For the rest, the search climbs: it changes a few clues at a
//! time and keeps the changes that bring the puzzle closer. It starts in turn from the luckiest
//! random puzzle and from the catalogue's example of a suitable technique, which already holds the
//! pattern. From an example it also has to get well away, so that the result is a new puzzle.
//!
//! The hardest puzzles take too long to grade for that, so the search goes by a quicker measure. It
//! is far easier to come down to them from a harder example than to climb up from a random puzzle.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::draft::{Draft, Layout};
use super::measure::{Distance, Gap, Measure};
use super::{GenerateError, Miss, Morph, Random};
use crate::board::{Cell, Grid, Position};
use crate::engine::Lesson;
use crate::step::{Family, Rating};
use crate::technique::Stop;

/// The random puzzles tried in each round.
const DRAWS: usize = 100;
/// The first round's climbs end after this many neighbours without progress; later ones go on longer.
const CLIMB: usize = 1000;
/// The number of cells in which a new solution should differ from that of its example. Patterns
/// that leave little freedom would never get so far, so each round asks for less.
const NOVELTY: [usize; 6] = [40, 32, 24, 18, 12, 8];
/// From this rating on, the climb goes by [`Draft::resistance`].
const SUMMITS: Rating = Rating::from_tenths(92);
/// Such a climb grades no puzzle that resists less than this.
const PROMISING: u32 = 150;
/// The techniques whose examples have many other very hard puzzles around them.
const MASSIFS: [&str; 3] = ["sk-loop", "tridagon", "nested-forcing-chain"];
/// A walk from one of those at first keeps to puzzles that resist this much, as those rated 9.5 do.
const RIDGE: u32 = 500;
/// It tries this many moves, a few seconds' worth, and must change the solution in this many cells.
const WALK: usize = 20_000;
const WALK_NOVELTY: usize = 24;

/// A long search gives up after this many climbs, which are eight rounds.
const CLIMBS: usize = 36;
/// One that has come within half a point of rating goes on for twenty rounds.
const CLOSE: Distance = 5;
const CLIMBS_IF_CLOSE: usize = 210;

/// When a search gives up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Patience {
    /// After so many rounds.
    Rounds(usize),
    /// After so many puzzles have been measured.
    Puzzles(usize),
    /// After seconds, and later if it has come close.
    Long,
    Endless,
}

impl Patience {
    /// `climbed` is the sum of the rounds' lengths, in [`CLIMB`]s.
    fn lasts(self, rounds: usize, climbed: usize, nearest: Distance) -> bool {
        match self {
            Self::Rounds(most) => rounds < most,
            Self::Long => climbed < if nearest <= CLOSE { CLIMBS_IF_CLOSE } else { CLIMBS },
            Self::Puzzles(_) | Self::Endless => true,
        }
    }
}

/// What a search ends with.
pub(super) struct FoundDraft {
    pub draft: Draft,
    /// Whether it descends from an example, as other puzzles may too.
    pub is_from_example: bool,
}

/// The search for one puzzle. Which one it finds depends only on its random numbers.
pub(super) struct PuzzleSearch<'a> {
    measure: &'a mut Measure,
    layout: Layout,
    random: &'a mut Random,
    stop: &'a Stop,
    /// Of the draft that has come nearest.
    nearest: Gap,
    /// How many more puzzles it may measure.
    allowance: usize,
}

/// A draft, and how far it is from the goal.
#[derive(Clone, Copy)]
struct Attempt {
    draft: Draft,
    distance: Distance,
    is_too_hard: bool,
}

impl Attempt {
    fn found(self) -> Option<Draft> {
        (self.distance == 0).then_some(self.draft)
    }
}

/// A solution to get away from.
#[derive(Clone, Copy)]
struct KnownSolution {
    solution: Grid,
    novelty: usize,
}

impl KnownSolution {
    /// For a climb that may end anywhere.
    const NONE: Self = Self { solution: Grid::EMPTY, novelty: 0 };

    fn pull(&self, draft: &Draft) -> Distance {
        let differing = Cell::all().filter(|&cell| draft.solution[cell] != self.solution[cell]);
        self.novelty.saturating_sub(differing.count()).div_ceil(2)
    }
}

impl<'a> PuzzleSearch<'a> {
    pub fn new(measure: &'a mut Measure, random: &'a mut Random, stop: &'a Stop) -> Self {
        let symmetry = measure.constraints.symmetry.unwrap_or_default();
        let layout = Layout { symmetry, fewest_clues: *measure.constraints.clues.start() };
        let nearest = Gap { distance: Distance::MAX, ..Gap::default() };
        Self { measure, layout, random, stop, nearest, allowance: usize::MAX }
    }

    pub fn run(mut self, patience: Patience) -> Result<FoundDraft, GenerateError> {
        if let Patience::Puzzles(most) = patience {
            self.allowance = most;
        }
        let (mut round, mut climbed) = (0, 0);
        while patience.lasts(round, climbed / CLIMB, self.nearest.distance) {
            // Towards a summit, many fresh starts do more than a few long climbs.
            let longest = if self.measure.floor < SUMMITS { usize::MAX } else { 3 };
            let length = CLIMB * longest.min(round + 1);
            if let Some(draft) = self.descend()? {
                return Ok(FoundDraft { draft: self.trim(draft)?, is_from_example: true });
            }
            let lucky = self.draw()?;
            if let Some(draft) = lucky.found() {
                return Ok(FoundDraft { draft, is_from_example: false });
            }
            let mut found = self.explore(lucky.draft, length)?;
            let is_from_example = found.is_none();
            if is_from_example && let Some((start, origin)) = self.example(round) {
                found = self.climb(start, &origin, length)?.found();
            }
            if let Some(draft) = found {
                return Ok(FoundDraft { draft: self.trim(draft)?, is_from_example });
            }
            (round, climbed) = (round + 1, climbed + length);
        }
        // With nothing to blame, only an example met the constraints, and none got away from it.
        let miss: Option<Miss> = self.nearest.worst.map(|(_, miss)| miss);
        Err(miss.map_or(GenerateError::Exhausted, GenerateError::NotFound))
    }

    /// What is tried with the best random puzzle of a round.
    fn explore(&mut self, lucky: Draft, length: usize) -> Result<Option<Draft>, GenerateError> {
        // Some requests are for something easier than any minimal puzzle.
        let mut start = self.attempt(lucky, &KnownSolution::NONE, Distance::MAX)?;
        let is_timed = self.measure.constraints.limits_effort();
        for _ in 0..DRAWS {
            let padded = lucky.padded(self.random);
            let padded = self.attempt(
                padded,
                &KnownSolution::NONE,
                if is_timed { start.distance } else { 0 },
            )?;
            if padded.distance == 0 {
                return Ok(Some(padded.draft));
            }
            if is_timed && padded.distance < start.distance {
                start = Attempt { draft: padded.draft.keeping_its_clues(), ..padded };
            }
        }
        if self.measure.floor < SUMMITS {
            let summit = self.climb(start.draft, &KnownSolution::NONE, length)?;
            Ok(summit.found().map(|draft| draft.with_layout(self.layout)))
        } else {
            let camp = self.climb(lucky, &KnownSolution::NONE, CLIMB / 4)?;
            self.harden(camp, 8 * length)
        }
    }

    /// The first random puzzle that meets the request, or else the closest of a number of them.
    fn draw(&mut self) -> Result<Attempt, GenerateError> {
        let draft = Draft::random(self.layout, self.random);
        let mut best = self.attempt(draft, &KnownSolution::NONE, Distance::MAX)?;
        for _ in 1..DRAWS {
            if best.distance == 0 {
                break;
            }
            let draft = Draft::random(self.layout, self.random);
            let next = self.attempt(draft, &KnownSolution::NONE, best.distance)?;
            best = std::cmp::min_by_key(best, next, |attempt| attempt.distance);
        }
        Ok(best)
    }

    /// A draft like the example of a suitable technique, in disguise.
    fn example(&mut self, round: usize) -> Option<(Draft, KnownSolution)> {
        let Measure { constraints, floor, .. } = &*self.measure;
        let mut lessons: Vec<_> = constraints.with.iter().flat_map(|set| set.lessons()).collect();
        if lessons.is_empty() && *floor > Rating::default() {
            lessons.extend(constraints.deciders().map(Lesson::from));
        }
        lessons.retain(|lesson| {
            // Their examples are lone peaks, with nothing else so hard nearby.
            let is_peak = lesson.technique().family == Family::Forcing && *floor >= SUMMITS;
            constraints.settings.allows(lesson.technique()) && !is_peak
        });
        self.disguised(&lessons, NOVELTY[round.min(NOVELTY.len() - 1)])
    }

    fn disguised(&mut self, lessons: &[Lesson], novelty: usize) -> Option<(Draft, KnownSolution)> {
        let example: Position = lessons.choose(self.random)?.example().parse().ok()?;
        let disguised = Morph::random(self.random).grid(example.givens());
        let draft = Draft::near(&disguised, self.layout, self.random)?;
        Some((draft, KnownSolution { solution: draft.solution, novelty }))
    }

    /// Moves from neighbour to neighbour, until the goal is reached or progress stops.
    fn climb(
        &mut self,
        start: Draft,
        origin: &KnownSolution,
        length: usize,
    ) -> Result<Attempt, GenerateError> {
        let mut current = self.attempt(start, origin, Distance::MAX)?;
        let (mut record, mut idle) = (current.distance, 0);
        while current.distance > 0 && idle < length {
            // A step back is allowed, each unit of it a quarter as often, to get off a false summit.
            let slack = (self.random.random::<u16>().trailing_zeros() / 2) as Distance;
            let cutoff = current.distance + slack;
            let neighbour = current.draft.neighbour(self.random);
            if neighbour.puzzle != current.draft.puzzle {
                let next = self.attempt(neighbour, origin, cutoff)?;
                current = if next.distance <= cutoff { next } else { current };
            }
            idle = if current.distance < record { 0 } else { idle + 1 };
            record = record.min(current.distance);
        }
        Ok(current)
    }

    /// Shifts clues towards more resistance, and grades the best that it meets on the way.
    fn harden(&mut self, start: Attempt, length: usize) -> Result<Option<Draft>, GenerateError> {
        let (mut current, mut found) = (start.draft, start.found());
        let (mut height, mut record, mut idle) = (0, 0, 0);
        // Drafts that resist alike are nearly always one puzzle with a spare clue moved.
        let mut graded = BTreeSet::new();
        while found.is_none() && idle < length {
            idle += 1;
            let (next, resistance) = self.shift(&current)?;
            // A step back is allowed, each sixteenth of the height half as often.
            let slack = height * self.random.random::<u16>().trailing_zeros() / 16;
            if resistance + slack < height || self.fits_worse(&next, &current) {
                continue;
            }
            (current, height) = (next, resistance);
            if height > record {
                (record, idle) = (height, 0);
            }
            if height >= PROMISING.max(record / 4 * 3) && graded.insert(height) {
                found = self.attempt(current, &KnownSolution::NONE, 0)?.found();
            }
        }
        Ok(found)
    }

    /// Wanders from a very hard example among puzzles that resist enough, and grades those that have
    /// got well away from it. What is enough rises while they prove too easy, and falls while too hard.
    fn descend(&mut self) -> Result<Option<Draft>, GenerateError> {
        if self.measure.floor < SUMMITS || !self.measure.constraints.with.is_empty() {
            return Ok(None);
        }
        let lessons: Vec<_> = Lesson::all().filter(|it| MASSIFS.contains(&it.id())).collect();
        let Some((mut current, origin)) = self.disguised(&lessons, WALK_NOVELTY) else {
            return Ok(None);
        };
        let (mut height, mut enough) = (current.resistance(), RIDGE);
        // The clues that a symmetry adds nearly always make the example easy.
        let length = if height < enough { 0 } else { WALK };
        let mut graded = BTreeSet::new();
        for _ in 0..length {
            let (next, resistance) = self.shift(&current)?;
            if resistance < height.min(enough) || self.fits_worse(&next, &current) {
                continue;
            }
            (current, height) = (next, resistance);
            if origin.pull(&current) == 0 && graded.insert(height) {
                let attempt = self.attempt(current, &KnownSolution::NONE, 0)?;
                if attempt.distance == 0 {
                    return Ok(Some(current));
                }
                enough = if attempt.is_too_hard { enough.saturating_sub(2) } else { enough + 2 };
            }
        }
        Ok(None)
    }

    /// A draft with one clue moved if that can be done, and how much it resists.
    fn shift(&mut self, draft: &Draft) -> Result<(Draft, u32), GenerateError> {
        self.check_stop()?;
        let next = draft.shifted(self.random).unwrap_or_else(|| draft.neighbour(self.random));
        Ok((next, next.resistance()))
    }

    /// Whether the `next` draft's number of clues is further from that asked for.
    fn fits_worse(&self, next: &Draft, current: &Draft) -> bool {
        self.measure.clue_distance(&next.puzzle) > self.measure.clue_distance(&current.puzzle)
    }

    /// Removes the clues that neither the solution nor the request needs.
    fn trim(&mut self, mut draft: Draft) -> Result<Draft, GenerateError> {
        for orbit in draft.shuffled_orbits(draft.puzzle.filled(), self.random) {
            if let Some(sparer) = draft.sparing(orbit)
                && self.attempt(sparer, &KnownSolution::NONE, 0)?.distance == 0
            {
                draft = sparer;
            }
        }
        Ok(draft)
    }

    /// Measures `draft`: exactly, unless its distance is above `cutoff`.
    fn attempt(
        &mut self,
        draft: Draft,
        origin: &KnownSolution,
        cutoff: Distance,
    ) -> Result<Attempt, GenerateError> {
        self.allowance = self.allowance.checked_sub(1).ok_or(GenerateError::Exhausted)?;
        let (mut distance, mut is_too_hard) = (origin.pull(&draft), false);
        if let Some(rest) = cutoff.checked_sub(distance) {
            let gap = self.measure.gap(&draft.puzzle.into(), rest);
            distance += gap.distance;
            is_too_hard = !gap.open.is_empty();
            if gap.distance <= rest && gap.distance < self.nearest.distance {
                self.nearest = gap;
            }
        }
        // What was measured as the time ran out depends on the clock, so it must not count.
        self.check_stop()?;
        Ok(Attempt { draft, distance, is_too_hard })
    }

    fn check_stop(&self) -> Result<(), GenerateError> {
        if self.stop.is_due() { Err(GenerateError::Stopped) } else { Ok(()) }
    }
}
