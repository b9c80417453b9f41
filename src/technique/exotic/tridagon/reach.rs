//! What each guardian would rule out, by the shortest chain of weak and strong links.

use crate::analysis::links::{LinkGraph, LinkKinds, Paths, StrongLink};
use crate::technique::prelude::*;

const MOST_STRONG_LINKS: usize = 5;

/// The reach of the guardians met so far on one board. Tridagons that overlap share theirs.
#[derive(Default)]
pub(super) struct GuardianReaches {
    known: Vec<GuardianReach>,
    graph: LinkGraph,
    paths: Paths,
}

pub(super) struct GuardianReach {
    guardian: Candidate,
    /// The candidates that are ruled out by so many strong links, or fewer.
    off: [CandidateSet; MOST_STRONG_LINKS + 1],
}

impl GuardianReaches {
    pub fn clear(&mut self) {
        self.known.clear();
    }

    /// Works out the reach of those of `guardians` that are new.
    pub fn follow(&mut self, board: &Board, guardians: &CandidateSet) {
        for guardian in guardians.iter() {
            if self.of(guardian).is_some() {
                continue;
            }
            self.start(board, guardian);
            let mut off = [CandidateSet::excluded_by(guardian); MOST_STRONG_LINKS + 1];
            for links in 1..=MOST_STRONG_LINKS {
                self.paths.advance(&self.graph);
                let ends = self.paths.end_nodes(&self.graph);
                off[links] = ends.fold(off[links - 1], |all, (_, end)| all | end.rivals());
            }
            self.known.push(GuardianReach { guardian, off });
        }
    }

    pub fn of(&self, guardian: Candidate) -> Option<&GuardianReach> {
        self.known.iter().find(|reach| reach.guardian == guardian)
    }

    /// The strong links from `guardian` to a candidate that excludes `target`, if it needs any.
    pub fn chain(
        &mut self,
        board: &Board,
        guardian: Candidate,
        target: Candidate,
    ) -> Vec<StrongLink> {
        let mut links = Vec::new();
        if !guardian.excludes(target) {
            self.start(board, guardian);
            while links.is_empty() && self.paths.advance(&self.graph) {
                let mut ends = self.paths.end_nodes(&self.graph);
                if let Some((end, _)) = ends.find(|(_, end)| end.rivals().contains(target)) {
                    self.paths.trace(&self.graph, end, &mut links);
                }
            }
        }
        links
    }

    fn start(&mut self, board: &Board, guardian: Candidate) {
        if self.known.is_empty() {
            let kinds = LinkKinds { cells: true, houses: true, ..LinkKinds::default() };
            self.graph.rebuild(board, kinds, None);
        }
        let excluded = CandidateSet::excluded_by(guardian);
        self.paths.start_where(&self.graph, |node| node.cells.is_subset(excluded[node.digit]));
    }
}

impl GuardianReach {
    pub fn ruled_out(&self) -> CandidateSet {
        self.off[MOST_STRONG_LINKS]
    }

    /// The number of candidates in the chain that rules out `target`, both ends included.
    pub fn nodes_to(&self, target: Candidate) -> u32 {
        2 * self.off.iter().take_while(|off| !off.contains(target)).count() as u32 + 2
    }
}
