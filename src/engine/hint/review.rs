//! Reads a player's position as she means it, and finds what is amiss in it.

use super::{Marking, Mistake, NoHelp, Player};
use crate::board::{Candidate, CandidateSet, Cell, DigitSet, Grid, Position};
use crate::engine::{Diagnosis, Outcome};
use crate::exact::{self, Unsolvable};
use crate::stop::Stop;

/// A player's position as it is understood, and what is amiss in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Review {
    /// The position that steps start from. It has no marks if they are [notes](Marking::Notes).
    pub position: Position,
    /// Her wrong digits, then the true candidates that she struck. With any, there are no steps.
    pub mistakes: Vec<Mistake>,
    /// Her marks that a digit rules out. Steps take them as gone.
    pub stale_marks: Vec<StaleMark>,
    /// Whether the mistakes may be no more than [notes](Marking::Notes) taken for complete marks.
    pub looks_like_notes: bool,
    /// Whether a lone mark may be a digit that she has written, which a grid of marks cannot tell.
    pub(crate) may_hide_digits: bool,
}

/// A pencil mark that should have been rubbed out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StaleMark {
    /// The mark.
    pub mark: Candidate,
    /// The cell whose digit rules it out.
    pub ruled_out_by: Cell,
}

impl Review {
    pub(in crate::engine) fn new(
        written: &Position,
        player: &Player,
        stop: &Stop,
    ) -> Result<Self, NoHelp> {
        let mut marked = with_givens(written, player.givens)?;
        let solution = match exact::solve_until(&marked.puzzle(), stop) {
            Err(Unsolvable::Undecided) => return Err(NoHelp::GaveUp(Outcome::Timeout)),
            solution => solution.ok(),
        };
        let mut position = match player.marking {
            Marking::Notes => marked.replayed(*marked.givens(), *marked.digits(), None),
            Marking::Complete if solution.is_some() => with_unmarked_cells_open(&marked),
            Marking::Complete => marked.clone(),
        };
        let mistakes = solution.map_or(Vec::new(), |it| Mistake::all(&position, &it));
        if !mistakes.is_empty() {
            let looks_like_notes = looks_like_notes(&position, &mistakes);
            let (stale_marks, may_hide_digits) = (Vec::new(), false);
            return Ok(Self { position, mistakes, stale_marks, looks_like_notes, may_hide_digits });
        }
        // Only a position that does not tell givens from other digits can have lost any.
        let may_hide_digits = position.marks().is_some() && written.givens() == written.digits();
        if may_hide_digits {
            let digits = with_lone_marks_placed(&position);
            position = position.replayed(*position.givens(), digits, position.marks().copied());
            marked = marked.replayed(*marked.givens(), digits, marked.marks().copied());
        }
        let stale_marks = stale_marks(&marked);
        Ok(Self { position, mistakes, stale_marks, looks_like_notes: false, may_hide_digits })
    }

    /// What there is to say when the position has no solution, or several.
    pub(in crate::engine) fn unsolvable(&self, why: Unsolvable) -> NoHelp {
        let may_be_notes = !matches!(why, Unsolvable::Multiple { .. } | Unsolvable::Undecided)
            && is_sparse(&self.position)
            && exact::solve(&self.position.with_givens(*self.position.digits())).is_ok();
        NoHelp::Unsolvable { diagnosis: Diagnosis::new(&self.position, why), may_be_notes }
    }
}

/// `position` as a state of the puzzle with these `givens`.
fn with_givens(position: &Position, givens: Option<Grid>) -> Result<Position, NoHelp> {
    let Some(givens) = givens else { return Ok(position.clone()) };
    for given in givens.entries() {
        let tables = position.rules().tables();
        if !tables.cells.contains(given.cell) || !tables.digits.contains(given.digit) {
            return Err(NoHelp::OutsideGrid { size: tables.size });
        }
        if let Some(found) = position.digits()[given.cell].filter(|&it| it != given.digit) {
            return Err(NoHelp::OtherPuzzle { given, found });
        }
    }
    Ok(position.replayed(givens, *position.digits(), position.marks().copied()))
}

/// A cell without marks has yet to be marked, and may be anything.
fn with_unmarked_cells_open(position: &Position) -> Position {
    let allowed = position.unmarked_board();
    let marks = position.marks().map(|marks| {
        std::array::from_fn(|at| if marks[at].is_empty() { allowed.marks()[at] } else { marks[at] })
    });
    position.replayed(*position.givens(), *position.digits(), marks)
}

/// The digits of `position`, and those that a stale mark disguises as naked singles.
///
/// A grid of marks writes both alike. But placing a digit clears its cell and its peers, so a lone
/// mark counts as placed if only a mark or two that it rules out are left, and more are gone.
fn with_lone_marks_placed(position: &Position) -> Grid {
    let (mut digits, allowed, board) =
        (*position.digits(), position.unmarked_board(), position.board());
    for lone in board.select(board.cells_with(1), DigitSet::ALL).iter() {
        let rivals = board.tables().excluded_by(lone) & *allowed.live();
        let (left, gone) = (rivals & *board.live(), rivals - *board.live());
        // What is gone from its own cell counts for less: that is how a naked single arises too.
        let evidence = gone.len() + gone[lone.digit].len();
        let has_rival = left.cells().iter().any(|cell| board.candidates(cell).is_single());
        if (1..=2).contains(&left.len()) && evidence > left.len() && !has_rival {
            digits[lone.cell] = Some(lone.digit);
        }
    }
    digits
}

fn stale_marks(position: &Position) -> Vec<StaleMark> {
    let Some(marks) = position.marks() else { return Vec::new() };
    let stale = |mark| Some(StaleMark { mark, ruled_out_by: ruled_out_by(mark, position)?.cell });
    // All the digits are how some formats write a cell that has not been marked.
    let all = position.rules().tables().digits;
    let marked = position.rules().cells().filter(|&cell| !all.is_subset(marks[cell]));
    let written =
        marked.flat_map(|cell| marks[cell].iter().map(move |it| Candidate::new(cell, it)));
    written.filter_map(stale).collect()
}

/// The digit of `position` that rules `candidate` out: the same one in sight of it, or else one that
/// a rule on the two cells does not allow beside it.
pub(in crate::engine) fn ruled_out_by(
    candidate: Candidate,
    position: &Position,
) -> Option<Candidate> {
    let rivals = position.rules().tables().excluded_by(candidate);
    let placed = position.digits().entries().filter(|&it| rivals.contains(it));
    placed.min_by_key(|it| !is_in_sight(candidate, *it, position))
}

pub(in crate::engine) fn is_in_sight(a: Candidate, b: Candidate, position: &Position) -> bool {
    a.digit == b.digit && position.rules().tables().peers[a.cell].contains(b.cell)
}

/// Slips are few, among marks that are mostly whole. Notes leave out much, and often the answer.
fn looks_like_notes(position: &Position, mistakes: &[Mistake]) -> bool {
    let struck = mistakes.iter().filter(|mistake| mistake.is_struck()).count();
    struck >= 4 || (is_sparse(position) && 6 * struck >= missing(position).cells().len())
}

/// Whether the cells that lack any candidate lack two in five.
fn is_sparse(position: &Position) -> bool {
    let missing = missing(position);
    let allowed = position.unmarked_board().select(missing.cells(), DigitSet::ALL);
    missing.len() >= 2 && 5 * missing.len() >= 2 * allowed.len()
}

/// The candidates that the digits allow and the marks leave out.
fn missing(position: &Position) -> CandidateSet {
    *position.unmarked_board().live() - *position.board().live()
}
