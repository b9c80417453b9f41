//! Looks for the argument for one fact that is least work to follow.
//!
//! Three kinds compete: the easiest steps, as far as the fact; a pattern that bears on it, with
//! the singles that follow; and a chain from its opposite to a contradiction.

use std::collections::HashSet;

use crate::board::{Board, Candidate};
use crate::engine::needs::PathStart;
use crate::engine::prune::prune;
use crate::engine::walk::PATTERN_CEILING;
use crate::engine::{Outcome, Walk, singles};
use crate::step::{Fact, Family, Rating, Step};

/// The hardest of the steps that players take before they look for a pattern.
const HARDEST_BASIC: Rating = Rating::from_tenths(40);

/// Just above a chain that nests no other, which may be tried however easy the puzzle is.
const PLAIN_CHAIN_CEILING: Rating = Rating::from_tenths(95);

/// Which of several arguments wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prefer {
    /// For someone who wants to be shown.
    LeastReading,
    /// For saying how hard the fact was to find.
    LowestRating,
}

/// The steps that best prove `goal`, a true fact about an open candidate of the walk's board.
pub(super) fn argue(
    walk: &mut Walk<'_>,
    origin: &PathStart,
    goal: Fact,
    limit: Rating,
    prefer: Prefer,
) -> Result<Vec<Step>, Outcome> {
    let mut search =
        ClaimSearch { walk, origin, goal, limit, path: Vec::new(), arguments: Vec::new() };
    search.try_singles(0, origin.board.clone(), Vec::new())?;
    let basics = search.walk_on()?;
    let direct = search.try_patterns(0, origin.board.clone())?;
    if let Some((length @ 1.., board)) = basics {
        search.try_patterns(length, board)?;
    }
    // Whatever is shorter, nothing harder is needed than a pattern that says so outright.
    let fair =
        search.arguments.into_iter().filter(|it| direct.is_none_or(|most| it.hardest <= most));
    let rank = |it: &Argument| ((prefer == Prefer::LowestRating).then_some(it.hardest), it.cost);
    let best = fair.min_by_key(rank).ok_or(Outcome::Stuck)?;
    search.path.truncate(best.shared);
    search.path.extend(best.ending);
    prune(search.walk, origin, search.path, &[goal])
}

struct ClaimSearch<'a, 'w> {
    walk: &'a mut Walk<'w>,
    origin: &'a PathStart,
    goal: Fact,
    /// No step may be rated above this.
    limit: Rating,
    /// The easiest steps from the origin, which every argument starts with some of.
    path: Vec<Step>,
    arguments: Vec<Argument>,
}

/// So many steps of the easiest path, and then some of its own.
struct Argument {
    shared: usize,
    ending: Vec<Step>,
    /// The rating and the cost of those steps that it needs.
    hardest: Rating,
    cost: usize,
}

impl ClaimSearch<'_, '_> {
    /// Takes the easiest steps until the goal is reached, or they get as hard as another argument.
    /// Returns the length of the path, and its board, where the basic steps ran out.
    fn walk_on(&mut self) -> Result<Option<(usize, Board)>, Outcome> {
        let (mut board, mut hardest, mut basics) =
            (self.origin.board.clone(), Rating::default(), None);
        self.try_contradiction(board.clone(), PLAIN_CHAIN_CEILING)?;
        while !is_so(self.goal, &board) {
            self.walk.set_board(&board);
            let step = self.walk.next_step();
            if step.is_none() && self.walk.grade().outcome() == Outcome::Timeout {
                return Err(Outcome::Timeout);
            }
            let rating = step.as_ref().map_or(Rating::UNLIMITED, Step::rating);
            if rating > HARDEST_BASIC {
                basics.get_or_insert((self.path.len(), board.clone()));
            }
            let is_a_new_try = !self.path.is_empty() || rating >= PLAIN_CHAIN_CEILING;
            if rating >= singles::CEILING
                && is_a_new_try
                && (rating > hardest || self.arguments.is_empty())
            {
                self.try_contradiction(board.clone(), rating.plus(1).max(PLAIN_CHAIN_CEILING))?;
            }
            let is_outdone = self.arguments.iter().any(|it| it.hardest <= rating);
            let Some(step) = step.filter(|_| !is_outdone) else { return Ok(basics) };
            hardest = hardest.max(rating);
            step.effect.apply(&mut board);
            self.path.push(step);
        }
        self.offer(self.path.len(), Vec::new());
        Ok(basics)
    }

    /// Supposes the goal false on `board`, which is where the path ends.
    fn try_contradiction(&mut self, board: Board, ceiling: Rating) -> Result<(), Outcome> {
        // A chain does not see a single that was there before its supposition.
        if rounds_to(self.goal, board.clone(), 1).is_some() {
            return Ok(());
        }
        self.walk.set_board(&board);
        if let Some(step) = self.walk.refutation(!self.goal, ceiling)? {
            self.offer(self.path.len(), vec![step]);
        }
        Ok(())
    }

    /// Tries the patterns on `board`, where `shared` steps of the path lead: the best that reaches
    /// the goal itself, whose rating is returned, the best that does with one single, and with more.
    fn try_patterns(&mut self, shared: usize, board: Board) -> Result<Option<Rating>, Outcome> {
        // With singles still to play, nearly every pattern would seem to lead to the goal.
        let most_rounds = if singles_on(&board).next().is_some() { 1 } else { usize::MAX };
        let cheapest = self.arguments.iter().map(|it| it.cost).min().unwrap_or(usize::MAX);
        let mut ratings = (0..PATTERN_CEILING.tenths()).map(Rating::from_tenths);
        let too_dear = |&rating: &Rating| STEP + to_spot(rating) + to_learn(rating) >= cheapest;
        let ceiling = ratings.find(too_dear).unwrap_or(PATTERN_CEILING).min(self.limit.plus(1));

        let (goal, mut seen) = (self.goal, HashSet::new());
        let mut best: [Option<(usize, Step)>; 3] = Default::default();
        self.walk.set_board(&board);
        self.walk.each_finding(ceiling, |finding, pattern| {
            if !seen.insert((finding.effect, finding.rating)) {
                return;
            }
            let mut after = board.clone();
            finding.effect.apply(&mut after);
            let Some(rounds) = rounds_to(goal, after, most_rounds) else { return };
            let estimate = to_spot(finding.rating) + 2 * STEP * rounds;
            let best = &mut best[rounds.min(2)];
            if best.as_ref().is_none_or(|(least, _)| estimate < *least) {
                *best = Some((estimate, finding.explained(pattern, &board)));
            }
        })?;
        let direct = best[0].as_ref().map(|(_, step)| step.rating);
        for (_, step) in best.into_iter().flatten() {
            let mut after = board.clone();
            step.effect.apply(&mut after);
            self.try_singles(shared, after, vec![step])?;
        }
        Ok(direct)
    }

    /// Goes on from `board` by all its singles at once, round after round, so that the goal comes
    /// at the end of as few links as can be.
    fn try_singles(
        &mut self,
        shared: usize,
        mut board: Board,
        mut ending: Vec<Step>,
    ) -> Result<(), Outcome> {
        while !is_so(self.goal, &board) {
            let (before, count) = (board.clone(), ending.len());
            self.walk.set_board(&before);
            self.walk.each_finding(singles::CEILING, |finding, pattern| {
                let is_new = finding.effect.placement().is_some_and(|placed| board.has(placed));
                if is_new && finding.technique.family == Family::Singles {
                    ending.push(finding.explained(pattern, &before));
                    finding.effect.apply(&mut board);
                }
            })?;
            if ending.len() == count {
                return Ok(());
            }
        }
        self.offer(shared, ending);
        Ok(())
    }

    fn offer(&mut self, shared: usize, ending: Vec<Step>) {
        let steps: Vec<&Step> = self.path[..shared].iter().chain(&ending).collect();
        let needed = self.origin.needed(&steps, &[self.goal]);
        let needed = needed.iter().map(|it| steps[it.index]);
        let hardest = needed.clone().map(Step::rating).max().unwrap_or_default();
        let cost = needed.map(to_read).sum::<usize>() + to_learn(hardest);
        self.arguments.push(Argument { shared, ending, hardest, cost });
    }
}

/// The cost of a step as such, and of each premise that it cites.
const STEP: usize = 100;

/// A single costs about 2 steps, an XY-Wing 7, and a net of six forced digits 20.
fn to_read(step: &Step) -> usize {
    STEP * (1 + step.reason.proof.premise_count()) + to_spot(step.rating)
}

fn to_spot(rating: Rating) -> usize {
    usize::from(rating.tenths()).pow(2) / 6
}

/// Paid once, for the hardest step. With it a short net is worth about 25 singles.
fn to_learn(rating: Rating) -> usize {
    usize::from(rating.tenths()).pow(2) / 2
}

/// Whether `board` shows the true `fact`.
fn is_so(fact: Fact, board: &Board) -> bool {
    !board.has(fact.candidate)
}

fn singles_on(board: &Board) -> impl Iterator<Item = Candidate> {
    let hidden = board.hidden_singles().map(|(_, single)| single);
    let in_cell = |cell| board.candidates(cell).iter().map(move |it| Candidate::new(cell, it));
    hidden.chain(board.cells_with(1).iter().flat_map(in_cell))
}

/// How many rounds of singles lead from `board` to `goal`, if up to `most` do.
fn rounds_to(goal: Fact, mut board: Board, most: usize) -> Option<usize> {
    let mut rounds = 0;
    while !is_so(goal, &board) {
        let before = board.clone();
        for single in singles_on(&before) {
            if board.has(single) {
                board.place(single);
            }
        }
        if rounds == most || board.live() == before.live() {
            return None;
        }
        rounds += 1;
    }
    Some(rounds)
}
