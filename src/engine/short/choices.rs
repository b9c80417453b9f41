//! The steps worth trying on a board: those that leave least to decide for what they cost.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::ControlFlow::{Break, Continue};

use super::cost::{PREMISE, Priced, least_cost};
use super::repertoire::Repertoire;
use crate::board::{Board, Candidate, Grid};
use crate::engine::Outcome;
use crate::engine::singles::SinglesTracker;
use crate::sort::CompactSort;
use crate::step::{Effect, Fact, Rating, Step};
use crate::technique::{Finding, NetKind, Refuter, openness};

/// The work of listing the named steps of a board, in assumptions followed.
const LISTING_WORK: u32 = 400;

/// Nested nets are dear to find, so only this many candidates of a board are tried.
const NESTED_TRIES: usize = 4;

/// Hardly any nested net cites fewer premises than this.
const SMALLEST_NESTED: u32 = 12;

/// Finds the choices of one puzzle's boards.
pub(super) struct Chooser {
    /// Only a false candidate can be refuted, so no other is tried.
    solution: Grid,
    /// The nets that may be sought.
    nets: Option<NetKind>,
    /// What each finding cost when it was last explained, which saves explaining most again.
    costs: HashMap<(&'static str, Rating, Effect), u32>,
    /// How much has been searched so far, which stands in for time.
    pub work: u32,
}

/// Steps, of which none has two others that cost no more and leave no more to decide.
#[derive(Default)]
struct Shortlist(Vec<(Priced, u32)>);

impl Shortlist {
    fn betters(&self, cost: u32, left: u32) -> u32 {
        self.0.iter().filter(|(it, leaves)| it.cost <= cost && *leaves <= left).count() as u32
    }

    fn admits(&self, cost: u32, left: u32) -> bool {
        self.betters(cost, left) < 2
    }

    /// Offers a step that was found on `board`, and returns its cost.
    fn offer(&mut self, step: Step, board: &Board, left: u32) -> u32 {
        let priced = Priced::new(step, board);
        let cost = priced.cost;
        if self.admits(cost, left) {
            self.0.push((priced, left));
        }
        cost
    }

    fn finish(mut self) -> Vec<Priced> {
        self.0.compact_sort_by_key(|(priced, left)| (priced.cost, *left));
        let mut kept = Self::default();
        for (priced, left) in self.0 {
            if kept.admits(priced.cost, left) {
                kept.0.push((priced, left));
            }
        }
        kept.0.into_iter().map(|(priced, _)| priced).collect()
    }
}

impl Chooser {
    pub fn new(solution: Grid, nets: Option<NetKind>) -> Self {
        Self { solution, nets, costs: HashMap::new(), work: 0 }
    }

    /// The choices on a board that has no single or basic left. No net is sought that costs `most`.
    pub fn choices(
        &mut self,
        repertoire: &mut Repertoire,
        board: &Board,
        most: u32,
    ) -> Result<Vec<Priced>, Outcome> {
        let (mut list, mut seen) = (Shortlist::default(), HashMap::new());
        self.work += LISTING_WORK;
        repertoire.each_named(board, &mut |finding, pattern| {
            let Finding { technique, rating, effect } = *finding;
            let (left, easiest) =
                seen.entry(effect).or_insert_with(|| (left_by(effect, board), Rating::UNLIMITED));
            let known =
                self.costs.entry((technique.id, rating, effect)).or_insert(least_cost(rating, 2));
            if rating < *easiest && list.admits(*known, *left) {
                *known = list.offer(finding.explained(pattern, board), board, *left);
            }
            *easiest = rating.min(*easiest);
        })?;
        if let Some(kind) = self.nets {
            let mut refuter = Refuter::new(board, kind.patterns, repertoire.deadline());
            self.add_nets(
                &mut refuter,
                board,
                kind.nesting,
                repertoire,
                most / PREMISE,
                &mut list,
            )?;
            self.work += refuter.work;
        }
        if list.0.is_empty()
            && let Some(step) = repertoire.easiest(board)?
        {
            self.work += 4 * LISTING_WORK;
            list.offer(step, board, 0);
        }
        Ok(list.finish())
    }

    /// Offers every net that needs no inner one, and the few that promise most of those that do.
    fn add_nets(
        &self,
        refuter: &mut Refuter,
        board: &Board,
        nesting: u8,
        repertoire: &Repertoire,
        most: u32,
        list: &mut Shortlist,
    ) -> Result<(), Outcome> {
        let is_false = |it: &Candidate| self.solution[it.cell] != Some(it.digit);
        let probed = |it| (refuter.probe(it), left_by(Fact::off(it).into(), board), it);
        let (mut flat, mut nested): (Vec<_>, Vec<_>) =
            board.live().iter().filter(is_false).map(probed).partition(|(probe, ..)| probe.fails);
        flat.compact_sort_by_key(|(probe, ..)| probe.size);
        let open = openness(board);
        nested.compact_sort_by_key(|(probe, left, _)| Reverse(100 * (open - left) / probe.size));
        nested.truncate(if nesting > 0 { NESTED_TRIES } else { 0 });
        for (probe, left, target) in flat.into_iter().chain(nested) {
            let least = PREMISE * if probe.fails { probe.size + 1 } else { SMALLEST_NESTED };
            if !list.admits(least, left) {
                continue;
            }
            let refutation = match refuter.refute(target, nesting, most) {
                Continue(Some(refutation)) => refutation,
                Continue(None) => continue,
                Break(()) => return Err(Outcome::Timeout),
            };
            let finding = refutation.finding();
            if repertoire.allows(&finding)
                && list.admits(least_cost(finding.rating, refutation.size() + 1), left)
            {
                list.offer(finding.explained(&refutation, board), board, left);
            }
        }
        Ok(())
    }
}

/// How much is left to decide after `effect` and the singles that follow.
fn left_by(effect: Effect, board: &Board) -> u32 {
    let mut after = board.clone();
    effect.apply(&mut after);
    openness(&SinglesTracker::new(&after).played_out())
}
