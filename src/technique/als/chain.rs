//! ALS-XY-Wing and ALS Chain: three or more almost locked sets in a row.

use super::describe::{introduction, letter, marked};
use crate::analysis::links::{LinkKinds, StrongLink};
use crate::technique::chains::{Chain, ChainKind, Label, search};
use crate::technique::prelude::*;

pub(crate) static ALS_XY_WING: Technique = Technique {
    id: "als-xy-wing",
    family: Family::Als,
    rating: Rating::from_tenths(75),
    example: ":0000:x:...+6..+1.9.1.54.....+681+92.7...7.+562.+165..+2....8..93....1.63.+9.5..\
              ...65.1..7.2+1.9..:628 229 531:::",
};

pub(crate) static ALS_CHAIN: Technique = Technique {
    id: "als-chain",
    family: Family::Als,
    rating: Rating::from_tenths(77),
    example: ":0000:x:+15..67+2+437....+4.5...4...7..+2+1...5..+4+49.2........14...2.+4..9+2..\
              6..24..+938+9.1...42.:824 127 934 138 938 159:::",
};

pub(crate) fn find(search: &Search, sink: &mut Sink) -> Flow {
    let kind =
        SetsOnly { has_wings: sink.allows(&ALS_XY_WING), has_chains: sink.allows(&ALS_CHAIN) };
    search::find(&kind, search, sink)
}

/// Chains whose every strong link is a set, if only of one cell.
struct SetsOnly {
    has_wings: bool,
    has_chains: bool,
}

impl SetsOnly {
    /// The label of the shortest allowed chain of at least so many sets.
    fn at_least(&self, sets: usize) -> Option<Label> {
        if sets <= 3 && self.has_wings {
            return Some(Label { technique: &ALS_XY_WING, rating: ALS_XY_WING.rating });
        }
        // Each set counts as one node, and the removed candidate as two.
        let rating = ALS_CHAIN.rating.plus_length(sets as u32 + 2);
        self.has_chains.then_some(Label { technique: &ALS_CHAIN, rating })
    }
}

impl ChainKind for SetsOnly {
    fn links(&self) -> LinkKinds {
        LinkKinds { cells: true, sets: true, ..LinkKinds::default() }
    }

    fn has_loops(&self) -> bool {
        false
    }

    fn floor(&self, length: usize) -> Rating {
        self.at_least(length).map_or(Rating::UNLIMITED, |label| label.rating)
    }

    fn label(&self, chain: Chain) -> Option<Label> {
        let ([first, last], sets) = (chain.ends(), chain.links.len());
        let is_ours = first.digit == last.digit && sets >= if self.has_wings { 3 } else { 4 };
        self.at_least(sets).filter(|_| is_ours)
    }

    fn explain(&self, chain: Chain, board: &Board, effect: &Effect) -> Reason {
        let sets: Vec<_> = chain.links.iter().map(StrongLink::cells).collect();
        let nodes = chain.links.iter().flat_map(|link| [link.from, link.to]);
        let shown = nodes.fold(CandidateSet::EMPTY, |all, node| all | node.candidates());
        let mut reason = chain.explain_calling(board, effect, letter);
        reason.sentences.splice(..0, introduction(board, &sets));
        Reason { highlights: chain.draw_links(marked(&sets, shown)), ..reason }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{effects, sketch, steps, truths};

    const OPENING: &str = "r1c1:15 r1c4:25 r5c4:26 r5c7:36";

    #[test]
    fn three_sets_make_a_wing() {
        let sets = sketch(&format!("{OPENING} r8c7:37 r8c9:17"));
        assert_eq!(effects(&ALS_XY_WING, &sets), ["r1c9-1 r8c1-1"]);
        assert_eq!(truths(&steps(&ALS_XY_WING, &sets)[0]).len(), 6);
        assert!(effects(&ALS_XY_WING, &sketch(&format!("{OPENING} r8c7:37 r8c9:137"))).is_empty());
    }

    #[test]
    fn four_sets_make_a_chain() {
        let sets = sketch(&format!("{OPENING} r8c7:37 r8c5:47 r3c5:48 r3c9:18"));
        let found = steps(&ALS_CHAIN, &sets);
        assert_eq!(found[0].eliminations().count(), 6);
        assert_eq!(found[0].rating, ALS_CHAIN.rating);
        assert!(truths(&found[0]).iter().all(|truth| truth.starts_with('r')), "only cells");
        let broken = sketch(&format!("{OPENING} r8c7:37 r8c5:479 r3c5:48 r3c9:18"));
        assert!(effects(&ALS_CHAIN, &broken).is_empty());
    }
}
