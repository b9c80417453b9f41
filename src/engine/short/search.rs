//! The search for a cheap plan.
//!
//! It goes in passes. Each raises an allowance in even strides up to the cost of the best plan so
//! far, and at each stride extends the part-plan that leaves least to decide among those that the
//! allowance pays for. So a pass is a greedy descent that can change its mind, and each later pass
//! takes up what the earlier ones left.

use std::rc::Rc;

use super::choices::Chooser;
use super::cost::Priced;
use super::plan::Plan;
use super::repertoire::Repertoire;
use crate::board::Board;
use crate::engine::Outcome;
use crate::technique::openness;

/// How many strides raise the allowance to the cost of the best plan.
const STRIDES: u32 = 9;

/// Some moves from the start, and the board that they leave once singles and basics run out.
struct Partial {
    moves: Vec<Rc<Priced>>,
    board: Board,
    /// Many basics will prove needless, so they count for half.
    cost: u32,
    left: u32,
}

impl Partial {
    /// Goes on from `board`, which `moves` have led to for this `cost`.
    fn new(
        repertoire: &mut Repertoire,
        mut moves: Vec<Rc<Priced>>,
        board: &Board,
        cost: u32,
    ) -> Result<Self, Outcome> {
        let known = moves.len();
        let board = repertoire.after_basics(board, &mut moves)?;
        let basics: u32 = moves[known..].iter().map(|basic| basic.cost).sum();
        Ok(Self { moves, cost: cost + basics / 2, left: openness(&board), board })
    }

    fn then(&self, repertoire: &mut Repertoire, next: Priced) -> Result<Self, Outcome> {
        let (mut board, cost) = (self.board.clone(), self.cost + next.cost);
        next.play.step.effect.apply(&mut board);
        let moves = self.moves.iter().cloned().chain([Rc::new(next)]).collect();
        Self::new(repertoire, moves, &board, cost)
    }
}

/// The cheapest plan from `start` that is found within so much `work`, or else the `best` known.
/// The first pass may take three times as much, since half a pass is of no use.
pub(super) fn improve(
    repertoire: &mut Repertoire,
    chooser: &mut Chooser,
    start: &Board,
    mut best: Plan,
    work: u32,
) -> Result<Plan, Outcome> {
    let first = Partial::new(repertoire, Vec::new(), start, 0)?;
    if first.board.is_solved() {
        return Ok(best.or_cheaper(Plan::pruned(repertoire, start, first.moves)?));
    }
    // What a plan may cost before it is pruned, and still be worth finishing.
    let bound = |best: &Plan| best.cost() + best.cost() / 4;
    let (mut open, mut met, mut allowance) = (vec![first], Vec::<(Board, u32)>::new(), 0);
    let mut has_finished = false;
    while !open.is_empty() && chooser.work < if has_finished { work } else { 3 * work } {
        let stride = best.cost() / STRIDES + 1;
        allowance = if allowance > bound(&best) && has_finished { 0 } else { allowance + stride };
        let affordable = (0..open.len()).filter(|&index| open[index].cost <= allowance);
        let Some(index) = affordable.min_by_key(|&it| (open[it].left, open[it].cost)) else {
            continue;
        };
        let partial = open.swap_remove(index);
        // Pruning is dear, so of the plans that finish here it is tried only on the likeliest.
        let mut is_first_to_finish = true;
        for choice in chooser.choices(
            repertoire,
            &partial.board,
            bound(&best).saturating_sub(partial.cost),
        )? {
            let next = partial.then(repertoire, choice)?;
            if next.cost >= bound(&best) {
                continue;
            }
            if next.board.is_solved() {
                if std::mem::take(&mut is_first_to_finish) || next.cost < best.cost() {
                    best = best.or_cheaper(Plan::pruned(repertoire, start, next.moves)?);
                    has_finished = true;
                }
            } else if !met
                .iter()
                .any(|(board, cost)| *cost <= next.cost && board.live() == next.board.live())
            {
                met.push((next.board.clone(), next.cost));
                open.push(next);
            }
        }
        let bound = bound(&best);
        open.retain(|partial| partial.cost < bound);
    }
    Ok(best)
}
