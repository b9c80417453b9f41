//! The nets of a variant: the last resort, where no named technique has a step.

use super::{Refuter, openness};
use crate::sort::CompactSort;
use crate::technique::forcing::{
    DYNAMIC_FORCING_CHAIN, DYNAMIC_FORCING_CHAIN_PLUS, NESTED_FORCING_CHAIN,
};
use crate::technique::prelude::*;

/// The sizes, in premises, up to which nets are sought in turn. Small ones are quick to rule out.
const SIZES: [u32; 7] = [3, 5, 8, 13, 21, 34, u32::MAX];

/// The most premises of a nested net's inner nets.
const LARGEST_NESTED: u32 = 600;

/// Each depth of nesting, and how many candidates are tried at it.
const NESTED_TRIES: [(u8, usize); 4] = [(1, 60), (2, 30), (3, 30), (6, 30)];

/// The consequences that the nets of one puzzle may follow in all. That takes 10 to 30 seconds.
const PUZZLE_WORK: u64 = 48_000_000;

/// How many they have followed. A workspace serves one variant puzzle.
#[derive(Default)]
struct Spent(u64);

/// Offers nets that follow one assumption, with locked candidates and pairs on the way if allowed.
pub(crate) fn find_flat(search: &Search, sink: &mut Sink) -> Flow {
    let patterns = sink.allows(&DYNAMIC_FORCING_CHAIN_PLUS);
    let mut suspects: Vec<_> = search.board.live().iter().collect();
    // Striking a digit where few are left is likeliest to lead on.
    suspects.compact_sort_by_key(|it| search.board.candidates(it.cell).len());
    with_refuter(search, patterns, |refuter| {
        for size in SIZES {
            refuter.trail.most = size;
            for &suspect in &suspects {
                offer(refuter, suspect, 0, sink)?;
            }
            if sink.has_taken() {
                break;
            }
        }
        CONTINUE
    })
}

/// Offers a net that has nets within it, against a candidate whose assumption decides much.
pub(crate) fn find_nested(search: &Search, sink: &mut Sink) -> Flow {
    with_refuter(search, true, |refuter| {
        let mut suspects = Vec::new();
        for suspect in search.board.live().iter() {
            refuter.deadline.check()?;
            let mut without = search.board.clone();
            without.eliminate(suspect);
            // The likely size of the net, for each thousand of the openness that it takes away.
            let gain = openness(search.board) - openness(&without);
            suspects.push((refuter.probe(suspect).size.saturating_mul(1000) / (gain + 1), suspect));
        }
        suspects.compact_sort_by_key(|&(cost, _)| cost);
        for (nesting, tries) in NESTED_TRIES {
            for &(_, suspect) in suspects.iter().take(tries) {
                offer(refuter, suspect, nesting, sink)?;
            }
        }
        CONTINUE
    })
}

/// Offers the net by which `suspect` fails, if there is one.
pub(crate) fn find_against(search: &Search, sink: &mut Sink, suspect: Candidate) -> Flow {
    let patterns = sink.allows(&DYNAMIC_FORCING_CHAIN_PLUS);
    let nesting = u8::from(sink.wants(&NESTED_FORCING_CHAIN, NESTED_FORCING_CHAIN.rating));
    if !sink.wants(&DYNAMIC_FORCING_CHAIN, DYNAMIC_FORCING_CHAIN.rating) {
        return CONTINUE;
    }
    with_refuter(search, patterns, |refuter| offer(refuter, suspect, nesting, sink))
}

/// Runs a search with what is left of the puzzle's work.
fn with_refuter(search: &Search, patterns: bool, run: impl FnOnce(&mut Refuter) -> Flow) -> Flow {
    let mut spent = search.scratch::<Spent>();
    let mut refuter = Refuter::new(search.board, patterns, search.deadline);
    refuter.allowance = PUZZLE_WORK.saturating_sub(spent.0);
    let flow = run(&mut refuter);
    spent.0 += refuter.trail.work;
    flow
}

fn offer(refuter: &mut Refuter, suspect: Candidate, nesting: u8, sink: &mut Sink) -> Flow {
    refuter.may_go_on()?;
    let Some(refutation) = refuter.refute(suspect, nesting, LARGEST_NESTED)? else {
        return CONTINUE;
    };
    let found = refutation.finding();
    sink.offer_rated(found.technique, found.rating, found.effect, &refutation)
}
