//! What each clue does for a puzzle, and which clues would finish a draft.

use super::{Grade, Solver};
use crate::board::{Candidate, Grid, Position, Rule, Rules};
use crate::exact::{self, Budget, Search, Survey, Unsolvable};

/// A given or a rule.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clue {
    /// A digit in a cell.
    Given(Candidate),
    /// A rule, after its place in the puzzle's [list](Rules::list), from 1.
    Rule(usize, Rule),
}

/// What becomes of a puzzle without one of its clues, or of a draft with one more.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The clue.
    pub clue: Clue,
    /// The grade after the change; none if the puzzle needs the clue.
    pub grade: Option<Grade>,
}

/// What [`Solver::clues`] finds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Clues {
    /// The puzzle's grade; none if it is a draft, with several solutions.
    pub grade: Option<Grade>,
    /// The puzzle's givens and then its rules, each taken away alone. For a draft, each given that
    /// would leave one solution.
    pub changes: Vec<Change>,
    /// False if the time or the work ran out, so that some are missing.
    pub is_complete: bool,
}

impl Solver {
    /// Tells which clues a puzzle needs [as it was set](Position::as_set), or which would finish a
    /// draft. A [timeout](super::Settings::timeout) is on the whole of that.
    ///
    /// ```
    /// use whydoku::{Profile, Solver};
    ///
    /// let draft = "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
    /// let clues = Solver::new(Profile::Human).clues(&draft.parse()?)?;
    /// assert_eq!((clues.grade, clues.changes.len()), (None, 8));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the position has no solution, or that is undecided.
    pub fn clues(&self, position: &Position) -> Result<Clues, Unsolvable> {
        let (position, stop) = (&position.as_set(), self.settings().start_clock());
        let mut solver = self.settings().clone().stop(stop.clone()).without_effort().solver();
        let budget = &mut Budget::of(Budget::AMPLE).until(&stop);
        let mut clues = Clues { grade: None, changes: Vec::new(), is_complete: true };
        let (changed, solution) = match exact::solve_until(position, &stop) {
            Ok(solution) => {
                clues.grade = Some(solver.grade(position)?);
                (removals(position), Some(solution))
            }
            Err(Unsolvable::Multiple { .. }) => {
                let survey = Survey::of_finishes(position, budget);
                clues.is_complete = survey.undecided.is_empty();
                (survey.once.iter().map(|it| (Clue::Given(it), with(position, it))).collect(), None)
            }
            Err(why) => return Err(why),
        };
        for (clue, changed) in changed {
            let found = match solution {
                Some(solution) => has_only(&changed, solution, budget),
                None => Some(true),
            };
            // A grade that the clock cut short is a lower bound, and still shows the one solution.
            match found.map(|is_unique| is_unique.then(|| solver.grade(&changed)).transpose()) {
                Some(Ok(grade)) => clues.changes.push(Change { clue, grade }),
                _ => clues.is_complete = false,
            }
        }
        clues.is_complete &= !stop.is_due();
        Ok(clues)
    }
}

/// Whether `solution` is the only one, unless the budget is too small to tell. Without a dot that
/// lifts a negative rule, a puzzle may have one solution, but another.
fn has_only(position: &Position, solution: Grid, budget: &mut Budget) -> Option<bool> {
    let start = exact::options(position);
    let mut search = Search::new(position.rules());
    search.prefer(exact::options(&solution.into()));
    search.two_solutions(&start, budget).ok().map(|found| found[..] == [solution])
}

/// The puzzle without each of its clues. The regions are its layout, and no clue.
fn removals(position: &Position) -> Vec<(Clue, Position)> {
    let rules = position.rules();
    let without_given = |it: Candidate| (Clue::Given(it), position.clone().forgetting(it.cell));
    let without_rule = |index| {
        let mut rest = rules.list().to_vec();
        let rule = Some(rest.remove(index)).filter(|it| !matches!(it, Rule::Regions { .. }))?;
        let looser = position.clone().under(Rules::new(rules.size(), rest).ok()?).ok()?;
        Some((Clue::Rule(index + 1, rule), looser))
    };
    let givens = position.givens().entries().map(without_given);
    givens.chain((0..rules.list().len()).filter_map(without_rule)).collect()
}

fn with(position: &Position, Candidate { cell, digit }: Candidate) -> Position {
    let mut givens = *position.givens();
    givens[cell] = Some(digit);
    position.replayed(givens, *position.digits(), position.marks().copied())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::CandidateSet;
    use crate::engine::{Outcome, Settings};
    use crate::stop::Stop;
    use crate::testing::variants::{brute_force, random_variant};

    #[test]
    fn clues_and_true_candidates_agree_with_brute_force() {
        let solver = Settings::default().keeping(|it| it.id == "naked-single").solver();
        let (mut spare, mut finishes) = (0, 0);
        for seed in 0..24 {
            let (puzzle, solution) = random_variant(4 + u8::from(seed % 4 == 0), seed);
            let clues = solver.clues(&puzzle).unwrap();
            assert!(clues.is_complete && clues.changes.len() == removals(&puzzle).len());
            for (change, (_, draft)) in clues.changes.iter().zip(removals(&puzzle)).take(4) {
                let solutions = brute_force(&draft);
                assert_eq!(change.grade.is_some(), solutions == [solution], "{seed}: {change:?}");
                spare += usize::from(change.grade.is_some());

                let all: CandidateSet = solutions.iter().flat_map(Grid::entries).collect();
                let survey = Survey::of_truth(&draft, &mut Budget::of(u64::MAX));
                assert_eq!((survey.enough, survey.undecided), (all, CandidateSet::EMPTY), "{seed}");
                if solutions.len() > 1 {
                    let count = |it: &Candidate| {
                        solutions.iter().filter(|grid| grid[it.cell] == Some(it.digit)).count()
                    };
                    let once: Vec<_> =
                        all.iter().filter(|it| count(it) == 1).map(Clue::Given).collect();
                    let found = solver.clues(&draft).unwrap().changes.into_iter().map(|it| it.clue);
                    assert_eq!(found.collect::<Vec<_>>(), once, "{seed}");
                    finishes += once.len();
                }
            }
        }
        assert!(spare > 10 && finishes > 10, "{spare} and {finishes}");
    }

    #[test]
    fn a_player_s_digits_are_no_clues() {
        let (solver, puzzle) = (Settings::default().solver(), crate::testing::puzzle(1));
        let played = puzzle.replayed(*puzzle.givens(), exact::solve(&puzzle).unwrap(), None);
        assert_eq!(solver.clues(&played).unwrap().changes, solver.clues(&puzzle).unwrap().changes);
    }

    #[test]
    fn no_one_clue_finishes_an_empty_grid() {
        let clues = Settings::default().solver().clues(&Grid::EMPTY.into()).unwrap();
        assert!(clues.is_complete && clues.grade.is_none() && clues.changes.is_empty());
    }

    #[test]
    fn a_stop_keeps_what_is_known() {
        let solver = Settings::default().stop(Stop::when(|| true)).solver();
        let clues = solver.clues(&crate::testing::puzzle(1)).unwrap();
        assert!(!clues.is_complete && clues.changes.iter().all(|it| it.grade.is_none()));
        assert_eq!(clues.grade.map(|it| it.outcome()), Some(Outcome::Timeout));
    }
}
