//! A run of new puzzles.

use rand::seq::IteratorRandom;

use super::constraints::{ANY_TENTHS, Constraints, Scale};
use super::measure::Measure;
use super::random::seeded_for;
use super::search::{FoundDraft, Patience, PuzzleSearch};
use super::spread::Spread;
use super::{Distinct, GenerateError, Impossible, Morph, Random, Request, variant};
use crate::board::{Grid, Position, Rules};
use crate::engine::{Grade, Outcome, Settings, Solver, TechniqueSet};
use crate::sort::CompactSort;
use crate::step::{Level, Message, Step, message};
use crate::stop::Stop;

/// How many typical puzzles show where an open range of a rising run ends.
const PILOTS: usize = 20;
/// A likeness is soon given up, since a looser one will do.
const FOR_A_WISH: Patience = Patience::Rounds(3);
/// So is a puzzle that a learner can finish, where its technique seldom comes without harder ones.
const FOR_A_LEARNER: Patience = Patience::Rounds(5);
/// How often a search starts afresh that has found only earlier puzzles.
const MOST_REPEATS: usize = 20;
/// With so many clues, two puzzles that were drawn apart might be equivalent by chance.
const CROWDED: usize = 50;

/// The puzzles of one request and seed, of which no two are equivalent.
///
/// As an iterator it ends only if the request is [rising](Request::rising), or after an error.
/// To share a run among threads, give each a clone and ask it for puzzles [by number](Self::make).
#[derive(Clone, Debug)]
pub struct Generator {
    seed: u64,
    /// Of the request as a whole.
    measure: Measure,
    spread: Spread,
    exercise: Option<TechniqueSet>,
    /// What is tried first, if the request asks for techniques and says no more about difficulty.
    for_learner: Option<Measure>,
    patience: Patience,
    /// Whether one set of techniques is all that is asked for.
    is_one_technique: bool,
    /// Grades what is made.
    solver: Solver,
    /// The number of the iterator's next puzzle, until it ends.
    next: Option<u64>,
    earlier: Distinct,
}

/// A new puzzle.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// Its number in the run, from 1.
    pub index: u64,
    /// The clues.
    pub puzzle: Grid,
    /// The size and the rules.
    pub rules: Rules,
    /// The one solution.
    pub solution: Grid,
    /// The exercise, if the request is [for one](Request::exercise).
    pub exercise: Option<Exercise>,
}

impl Generated {
    /// The clues with their rules.
    pub fn position(&self) -> Position {
        Position::new(self.puzzle, self.rules.clone()).unwrap_or_else(|_| self.puzzle.into())
    }
}

/// A position in which a chosen technique is the very next step.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exercise {
    /// The puzzle, with the digits and pencil marks of all the steps before.
    pub position: Position,
    /// The step. No easier one is on offer, unless the position is the catalogue's example.
    pub answer: Step,
}

impl Exercise {
    /// What a sheet asks as its exercise of this `number`: `Exercise 3. Look for: X-Wing.`
    pub fn task(&self, number: u64) -> Message {
        message!("exercise-task", number = number as usize, name = self.answer.name())
    }
}

impl Generator {
    pub(super) fn new(request: &Request, seed: u64) -> Result<Self, GenerateError> {
        let constraints = &request.settled()?;
        let mut generator = Self {
            seed,
            measure: Measure::new(constraints.clone()),
            spread: Spread::Alike,
            exercise: request.exercise.clone(),
            for_learner: (constraints.for_learner().filter(|_| request.exercise.is_none()))
                .map(Measure::new),
            patience: if request.persists { Patience::Endless } else { Patience::Long },
            is_one_technique: request.constraints.is_one_technique() && request.size.is_none(),
            solver: constraints.settings.solver(),
            next: Some(1),
            earlier: Distinct::default(),
        };
        if let Some(sample) = &request.sample {
            let models = sample.models(constraints);
            models.first().ok_or(Impossible::UnlikeSample)?;
            generator.spread = Spread::Like { models, rising: request.rising };
        } else if let Some(count) = request.rising {
            generator.spread = generator.rising(count, constraints)?;
        }
        Ok(generator)
    }

    /// The seed that it was made with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The settings of its request.
    pub fn settings(&self) -> &Settings {
        &self.measure.constraints.settings
    }

    /// Puzzle number `index`, from 1, whichever were made before.
    ///
    /// Nearly all puzzles are too unlike any other to need checking. For the rest it asks
    /// `is_new`, which should answer for the puzzles with lower numbers, as a [`Distinct`] does.
    ///
    /// # Errors
    ///
    /// If the search gives up or is stopped.
    pub fn make(
        &mut self,
        index: u64,
        mut is_new: impl FnMut(&Position) -> bool,
    ) -> Result<Generated, GenerateError> {
        let stop = self.settings().start_clock();
        // With one seed, the kinds of a variety book would otherwise share their solutions.
        let kinds = self.measure.constraints.kinds.iter().map(|&kind| 1 << (63 - kind as u32));
        let random = &mut seeded_for(self.seed ^ kinds.sum::<u64>(), index);
        // The first puzzle has shown that the request can be met, so later ones get more tries.
        let mut tries = if index > 1 { 3 } else { 1 };
        let hurry = self.hurry().filter(|_| index == 1);
        for _ in 0..MOST_REPEATS {
            let mut search = |measure: &mut _, patience| find(measure, random, &stop, patience);
            let is_given_up = |result: &Result<_, _>| {
                matches!(result, Err(GenerateError::NotFound(_) | GenerateError::Exhausted))
            };
            let found = if let Some(patience) = hurry {
                match search(&mut self.measure, patience) {
                    result if is_given_up(&result) => return self.shuffled_example(index, random),
                    result => result,
                }
            } else if let Spread::Alike = self.spread {
                let wish = self.for_learner.as_mut().map(|goal| search(goal, FOR_A_LEARNER));
                let settled = wish.filter(|result| !is_given_up(result));
                settled.unwrap_or_else(|| search(&mut self.measure, self.patience))
            } else {
                let mut goals = self.spread.goals(index, &self.measure.constraints);
                let must = goals.pop().unwrap_or_default();
                let wishes = goals.into_iter().filter(|goal| goal.check().is_ok());
                let mut results = wishes.map(|goal| search(&mut Measure::new(goal), FOR_A_WISH));
                let settled = results.find(|result| !is_given_up(result));
                settled.unwrap_or_else(|| search(&mut Measure::new(must), self.patience))
            };
            let found = match found {
                Err(GenerateError::NotFound(_)) if tries > 1 => {
                    tries -= 1;
                    continue;
                }
                found => found?,
            };
            let Found { position, solution, may_repeat } = found;
            if !may_repeat || is_new(&position) {
                let (puzzle, rules) = (*position.givens(), position.rules().clone());
                let exercise = self.exercise_in(&position)?;
                return Ok(Generated { index, puzzle, rules, solution, exercise });
            }
        }
        Err(GenerateError::Exhausted)
    }

    /// The grade of a puzzle by the request's settings, if they get to its end.
    pub fn grade(&mut self, puzzle: &Position) -> Option<Grade> {
        self.solver.grade(puzzle).ok().filter(|grade| grade.outcome() == Outcome::Solved)
    }

    fn rising(&mut self, count: u64, constraints: &Constraints) -> Result<Spread, GenerateError> {
        let by_score = constraints.minutes == ANY_TENTHS && constraints.scores != ANY_TENTHS;
        let scale = if by_score { Scale::Score } else { Scale::Minutes };
        let (mut low, mut high) = constraints.range(scale).clone().into_inner();
        if low == 0 || high == u32::MAX {
            let mut typical = Vec::new();
            // Numbers from the top are those of no puzzle of the run.
            for index in (0..=u64::MAX).rev().take(PILOTS) {
                let puzzle = self.make(index, |_| true)?.position();
                let grade = self.grade(&puzzle).ok_or(GenerateError::Stopped)?;
                typical.push(scale.tenths(grade.effort().ok_or(Impossible::NoEffort)?));
            }
            typical.compact_sort_by(Ord::cmp);
            low = if low == 0 { typical[0] } else { low };
            high = if high == u32::MAX { typical[PILOTS - 1] } else { high };
        }
        Ok(Spread::Rising { count, scale, range: low..=high })
    }

    /// How long to search for an exercise of which nothing is asked but its technique. Someone is
    /// waiting to practise, and the harder the technique, the longer each puzzle takes to measure.
    fn hurry(&self) -> Option<Patience> {
        let is_plain = self.exercise.is_some()
            && matches!((&self.spread, self.patience), (Spread::Alike, Patience::Long))
            && self.is_one_technique;
        is_plain.then(|| {
            Patience::Puzzles(match self.measure.floor.level() {
                Level::Easy | Level::Medium | Level::Hard => 3000,
                Level::Expert => 1500,
                Level::Extreme => 400,
                Level::Monster => 0,
            })
        })
    }

    /// The exercise that the catalogue's example makes, in disguise.
    fn shuffled_example(
        &self,
        index: u64,
        random: &mut Random,
    ) -> Result<Generated, GenerateError> {
        let lessons = self.exercise.iter().flat_map(TechniqueSet::lessons);
        let lesson = lessons.filter(|it| self.settings().allows(it.technique())).choose(random);
        let lesson = lesson.ok_or(GenerateError::Exhausted)?;
        let example: Position = lesson.example().parse().or(Err(GenerateError::Exhausted))?;
        let example = Morph::random(random).position(&example);
        let mut solver = self.settings().clone().only(&[lesson].into_iter().collect()).solver();
        let mut walk = solver.walk(&example).or(Err(GenerateError::Exhausted))?;
        let (puzzle, board, solution) = (*example.givens(), walk.board().clone(), *walk.solution());
        let position = example.replayed(puzzle, *board.digits(), Some(*board.marks()));
        let answer = walk.next().ok_or(GenerateError::Stopped)?;
        let (rules, exercise) = (example.rules().clone(), Some(Exercise { position, answer }));
        Ok(Generated { index, puzzle, rules, solution, exercise })
    }

    fn exercise_in(&mut self, puzzle: &Position) -> Result<Option<Exercise>, GenerateError> {
        let Some(set) = &self.exercise else { return Ok(None) };
        // The search has been this way, so only a stop can keep the step from coming.
        let mut walk = self.solver.walk(puzzle).or(Err(GenerateError::Stopped))?;
        loop {
            let board = walk.board().clone();
            let answer = walk.next().ok_or(GenerateError::Stopped)?;
            if set.contains(&answer) {
                let position =
                    puzzle.replayed(*puzzle.givens(), *board.digits(), Some(*board.marks()));
                return Ok(Some(Exercise { position, answer }));
            }
        }
    }
}

/// What a search ends with.
struct Found {
    position: Position,
    solution: Grid,
    /// Whether other puzzles of the run might be the same.
    may_repeat: bool,
}

/// Runs the search that suits the constraints.
fn find(
    measure: &mut Measure,
    random: &mut Random,
    stop: &Stop,
    patience: Patience,
) -> Result<Found, GenerateError> {
    let constraints = &measure.constraints;
    if constraints.is_classic() && constraints.pattern.is_none() {
        let FoundDraft { draft, is_from_example } =
            PuzzleSearch::new(measure, random, stop).run(patience)?;
        let may_repeat = is_from_example || draft.clue_count() >= CROWDED;
        return Ok(Found { position: draft.puzzle.into(), solution: draft.solution, may_repeat });
    }
    // A small grid has few puzzles, and so may a pattern.
    let may_repeat = constraints.size < 7 || constraints.pattern.is_some();
    let (position, solution) = variant::search(measure, random, stop, patience)?;
    Ok(Found { position, solution, may_repeat })
}

impl Iterator for Generator {
    type Item = Result<Generated, GenerateError>;

    fn next(&mut self) -> Option<Self::Item> {
        let index =
            self.next.filter(|&index| self.spread.count().is_none_or(|last| index <= last))?;
        let mut earlier = std::mem::take(&mut self.earlier);
        let made = self.make(index, |puzzle| earlier.insert(puzzle));
        (self.earlier, self.next) = (earlier, made.is_ok().then_some(index + 1));
        Some(made)
    }
}
