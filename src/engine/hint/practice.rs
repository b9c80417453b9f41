//! An exercise: judges a player's try at a technique, and leads her to the instance she is after.

use std::fmt;

use crate::board::{Board, CandidateSet, Grid, Position};
use crate::engine::{Outcome, Settings, TechniqueSet, Walk};
use crate::step::{Effect, Fact, Rating, Step, Technique};

/// Nets from this rating on are too many to list, so one is sought for each move instead.
const TOO_MANY_TO_LIST: Rating = Rating::from_tenths(90);

/// What a player's moves in an exercise come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Attempt {
    /// They are all true, and do all that some instance of the technique does.
    Right,
    /// Each belongs to an instance.
    SoFar {
        /// How many more moves the nearest instance has.
        left: usize,
    },
    /// This one, the first, contradicts the solution.
    False(Fact),
    /// This one is true, but no instance of the technique gives it.
    Unfounded(Fact),
}

/// One word: `right`, `so-far:2`, `false:r1c2-5` or `unfounded:r1c2-5`.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Right => f.write_str("right"),
            Self::SoFar { left } => write!(f, "so-far:{left}"),
            Self::False(fact) => write!(f, "false:{fact}"),
            Self::Unfounded(fact) => write!(f, "unfounded:{fact}"),
        }
    }
}

/// The techniques of an exercise, and what the player has done in it.
#[derive(Clone, Debug)]
pub(super) struct Practice {
    pub techniques: TechniqueSet,
    pub moves: Vec<Fact>,
}

impl Practice {
    /// The instance in `position` that is nearest to her moves, and what they come to if there are
    /// any. The position has one solution.
    pub fn judge(
        &self,
        settings: &Settings,
        position: &Position,
    ) -> Result<(Step, Option<Attempt>), Outcome> {
        let mut solver =
            settings.clone().able_to_use(&self.techniques).only(&self.techniques).solver();
        let mut walk = solver.walk(position).or(Err(Outcome::Stuck))?;
        let (board, solution) = (walk.board().clone(), *walk.solution());
        let easiest = walk.next_step().ok_or_else(|| walk.grade().outcome())?;
        // What the position shows already is no move.
        let is_true = |fact: &Fact| is_so(*fact, &solution);
        let moves = self.moves.iter().filter(|it| board.has(it.candidate) || !is_true(it));
        let (true_moves, false_moves): (Vec<Fact>, Vec<Fact>) = moves.partition(|it| is_true(it));

        let mut nearest = Nearest::new(&board, &true_moves, easiest);
        if nearest.left > 0 && !true_moves.is_empty() {
            walk.set_board(&board);
            nearest.search(&mut walk, &self.techniques)?;
        }
        let stray = true_moves.iter().find(|it| !nearest.founded.contains(it.candidate));
        let attempt = match (false_moves.first(), stray) {
            (Some(&fact), _) => Some(Attempt::False(fact)),
            _ if nearest.left == 0 => Some(Attempt::Right),
            (_, Some(&fact)) => Some(Attempt::Unfounded(fact)),
            _ if true_moves.is_empty() => self.moves.first().copied().map(Attempt::Unfounded),
            _ => Some(Attempt::SoFar { left: nearest.left }),
        };
        Ok((nearest.step, attempt))
    }
}

fn is_so(fact: Fact, solution: &Grid) -> bool {
    (solution[fact.candidate.cell] == Some(fact.candidate.digit)) == fact.holds
}

/// Of the instances seen so far, the one that some true moves come nearest to.
struct Nearest<'a> {
    board: &'a Board,
    moves: &'a [Fact],
    step: Step,
    /// How many of the moves it accounts for, and how many of its own are still to make.
    shared: usize,
    left: usize,
    /// The candidates that any of the instances settles.
    founded: CandidateSet,
}

impl<'a> Nearest<'a> {
    fn new(board: &'a Board, moves: &'a [Fact], step: Step) -> Self {
        let (effect, founded) = (step.effect, CandidateSet::EMPTY);
        let mut nearest = Self { board, moves, step, shared: 0, left: usize::MAX, founded };
        nearest.is_nearer(&effect);
        nearest
    }

    fn search(&mut self, walk: &mut Walk<'_>, techniques: &TechniqueSet) -> Result<(), Outcome> {
        let is_net = |technique: &Technique| technique.rating >= TOO_MANY_TO_LIST;
        let (has_nets, has_patterns) = techniques.lessons().fold((false, false), |has, it| {
            (has.0 || is_net(it.technique()), has.1 || !is_net(it.technique()))
        });
        if has_patterns {
            let ceiling = if has_nets { TOO_MANY_TO_LIST } else { Rating::UNLIMITED };
            walk.each_finding(ceiling, |finding, pattern| {
                if self.is_nearer(&finding.effect) {
                    self.step = finding.explained(pattern, self.board);
                }
            })?;
        }
        for &fact in self.moves {
            if has_nets
                && self.left > 0
                && let Some(net) = walk.refutation(!fact, Rating::UNLIMITED)?
                && self.is_nearer(&net.effect)
            {
                self.step = net;
            }
        }
        Ok(())
    }

    /// Takes note of an instance with this effect, and says whether it is now the nearest.
    fn is_nearer(&mut self, effect: &Effect) -> bool {
        let mut after = self.board.clone();
        effect.apply(&mut after);
        let settled = *self.board.live() - *after.live();
        self.founded |= settled;
        let shared = self.moves.iter().filter(|it| settled.contains(it.candidate)).count();
        let left = effect.facts().filter(|fact| !self.moves.contains(fact)).count();
        let rank = |shared: usize, left: usize| (left > 0, usize::MAX - shared, left);
        // With nothing in common, the easiest instance stays.
        let is_nearer = self.left == usize::MAX
            || (shared > 0 && rank(shared, left) < rank(self.shared, self.left));
        if is_nearer {
            (self.shared, self.left) = (shared, left);
        }
        is_nearer
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Candidate;
    use crate::engine::{Hint, Lesson, Player, Reach, Solver};
    use crate::exact;
    use crate::technique::Profile;
    use crate::testing::position;

    fn hint(set: &TechniqueSet, position: &Position, moves: &[Fact]) -> Hint {
        let player = Player::new().practising(set.clone(), moves.to_vec());
        Solver::new(Profile::Human).hint(position, &player).unwrap()
    }

    #[test]
    fn every_exercise_accepts_its_own_hint_and_no_false_strike() {
        for lesson in Lesson::all() {
            let (set, position) = (TechniqueSet::from_iter([lesson]), position(lesson.example()));
            let Hint { steps, attempt, .. } = hint(&set, &position, &[]);
            assert_eq!((attempt, steps.len()), (None, 1), "{}", lesson.id());
            assert!(set.contains(&steps[0]), "{}", lesson.id());
            let mut moves: Vec<_> = steps[0].facts().collect();
            let judged = |moves: &[Fact]| hint(&set, &position, moves).attempt;
            assert_eq!(judged(&moves), Some(Attempt::Right), "{}", lesson.id());

            let cell = moves[0].candidate.cell;
            let answer = exact::solve(&position).unwrap()[cell].unwrap();
            let false_strike = Fact::off(Candidate::new(cell, answer));
            moves.push(false_strike);
            assert_eq!(judged(&moves), Some(Attempt::False(false_strike)), "{}", lesson.id());
        }
    }

    #[test]
    fn any_instance_counts_and_a_part_of_one_is_right_so_far() {
        let basics = TechniqueSet::named(&["basics"]).unwrap();
        let stuck = position(
            "5...68.2.....53.71..3.12.5.7..8.5.4.896247..5.451.678...7.214......892.7...3745..",
        );
        let only = Settings::default().only(&basics);
        let instances = only.solver().walk(&stuck).unwrap().alternatives(Reach::All).unwrap();
        assert!(instances.len() > 1);
        let mut parts = 0;
        for instance in &instances {
            let moves: Vec<_> = instance.facts().collect();
            assert_eq!(hint(&basics, &stuck, &moves).attempt, Some(Attempt::Right));
            let begun = hint(&basics, &stuck, &moves[..1]);
            if let Some(Attempt::SoFar { left }) = begun.attempt {
                assert!(begun.steps[0].facts().any(|fact| fact == moves[0]));
                assert_eq!(left, begun.steps[0].facts().count() - 1);
                parts += 1;
            }
        }
        assert!(parts > 0);

        let solution = exact::solve(&stuck).unwrap();
        let is_stray = |fact: &Fact| {
            is_so(*fact, &solution) && instances.iter().flat_map(Step::facts).all(|it| it != *fact)
        };
        let stray = stuck.board().live().iter().map(Fact::off).find(is_stray).unwrap();
        assert_eq!(hint(&basics, &stuck, &[stray]).attempt, Some(Attempt::Unfounded(stray)));
        let idle = Fact::on(stuck.givens().entries().next().unwrap());
        assert_eq!(hint(&basics, &stuck, &[idle]).attempt, Some(Attempt::Unfounded(idle)));
    }
}
