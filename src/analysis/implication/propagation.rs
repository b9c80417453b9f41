//! The dynamic consequences of one assumption, in the order in which Sudoku Explainer finds them.
//!
//! That order decides which chain is found, and so its rating. An "on" node turns its rivals off at
//! once. The "off" nodes wait in a queue, and when one is *served*, it turns on whatever it has left
//! alone in its groups. Say that r1c1=2 turns off r1c1=7 and then r1c5=2: all that the first leaves
//! alone is turned on, and all their rivals are queued, before the second is served.
//!
//! Here an "off" node leaves its groups at once, and is queued only if that leaves some member
//! alone. Since the queue is served in order, the result is the same.

use std::ops::ControlFlow;

use super::consequences::NodeRecord;
use super::memberships::SideSlots;
use super::{Assertion, Cause, Consequences, Derivation, Graph, Id, IdSet, State};

/// The memory in which assumptions are followed.
pub(crate) struct Propagation<const W: usize> {
    /// The candidates that are not off, less the groups that have their true candidate.
    state: State<W>,
    /// The candidates that the assumption can reach.
    scope: IdSet<W>,
    /// The "off" nodes that left a group with one candidate, and the slots of those.
    queue: [(Id, SideSlots); Id::TABLE],
    queued: usize,
    served: usize,
}

impl<const W: usize> Default for Propagation<W> {
    fn default() -> Self {
        let (state, queue) = (State::default(), [Default::default(); Id::TABLE]);
        Self { state, scope: IdSet::EMPTY, queue, queued: 0, served: 0 }
    }
}

/// Breaks with the first node whose opposite is known. That node is not among those derived.
type Progress = ControlFlow<Derivation>;

impl<const W: usize> Propagation<W> {
    /// Assumes a node of `source`. With `one_digit`, the links within cells are left out.
    #[inline(always)]
    pub fn start(
        &mut self,
        graph: &Graph<W>,
        source: &State<W>,
        Assertion { id, is_on }: Assertion,
        one_digit: bool,
        nodes: &mut Consequences<W>,
    ) {
        self.state.copy_from(source);
        (self.scope, self.queued, self.served) = (source.live, 0, 0);
        if one_digit {
            self.state.clear_cells();
            self.scope &= graph.of_digit(graph.candidate(id).digit);
        }
        nodes.clear(graph.len());
        if is_on {
            let assumed = Derivation { id, cause: Cause::AssumedOn };
            Self::turn_on(graph, assumed, graph.only(id), nodes);
            self.turn_off_rivals(graph, id, 0, nodes);
        } else {
            self.turn_off(graph, graph.only(id), Cause::AssumedOff, IdSet::EMPTY, nodes);
        }
    }

    /// Serves the queue until it is empty.
    #[inline(always)]
    pub fn follow(
        &mut self,
        graph: &Graph<W>,
        source: &State<W>,
        nodes: &mut Consequences<W>,
    ) -> Progress {
        while self.served < self.queued {
            let (served, singles) = self.queue[self.served % Id::TABLE];
            self.served += 1;
            let known = nodes.origins.len();
            for (side, slot) in singles {
                let group = graph.group(served, side);
                let id = graph.member_at(group, slot);
                let derivation = Derivation { id, cause: Cause::Last { group, served } };
                if nodes.off.contains(id) {
                    return Progress::Break(derivation);
                } else if !nodes.on.contains(id) {
                    let lineage = nodes.lineage_of_last(graph, source, group, id);
                    Self::turn_on(graph, derivation, lineage, nodes);
                }
            }
            for origin in known..nodes.origins.len() {
                let id = nodes.origins[origin].derivation.id;
                if graph.rivals(id).intersects(nodes.on) {
                    return self.turn_off_until_clash(graph, id, origin as u16, nodes);
                }
                self.turn_off_rivals(graph, id, origin as u16, nodes);
            }
        }
        // Whatever is on now has no rival left, and can take no further part.
        self.state.live = source.live - nodes.off - nodes.on;
        Progress::Continue(())
    }

    /// Turns off candidates that are neither on nor off, for a `cause` that rests on `ancestors`.
    #[inline(always)]
    pub fn turn_off(
        &mut self,
        graph: &Graph<W>,
        ids: IdSet<W>,
        cause: Cause,
        ancestors: IdSet<W>,
        nodes: &mut Consequences<W>,
    ) {
        let origin = nodes.add_origin(Derivation { id: Id::default(), cause }, ancestors);
        nodes.off |= ids;
        self.remove(graph, ids.iter(), origin, nodes);
    }

    #[inline(always)]
    fn turn_on(
        graph: &Graph<W>,
        derivation: Derivation,
        lineage: IdSet<W>,
        nodes: &mut Consequences<W>,
    ) {
        let origin = nodes.add_origin(derivation, lineage);
        nodes.on |= graph.only(derivation.id);
        nodes.records[derivation.id.index()] = NodeRecord { place: nodes.count, origin };
        nodes.count += 1;
    }

    #[inline(always)]
    fn turn_off_rivals(
        &mut self,
        graph: &Graph<W>,
        id: Id,
        origin: u16,
        nodes: &mut Consequences<W>,
    ) {
        let rivals = graph.rivals_in(&self.state, id).map(|edge| edge.node.id);
        self.state.settle(graph.memberships(id));
        nodes.off |= graph.rivals(id) & self.scope;
        self.remove(graph, rivals, origin, nodes);
    }

    /// One "off" node has turned on both `id` and a rival of it.
    #[cold]
    fn turn_off_until_clash(
        &mut self,
        graph: &Graph<W>,
        id: Id,
        origin: u16,
        nodes: &mut Consequences<W>,
    ) -> Progress {
        for rival in graph.rivals_in(&self.state, id).map(|edge| edge.node.id) {
            if nodes.on.contains(rival) {
                return Progress::Break(Derivation { id: rival, cause: Cause::Rival(id) });
            }
            nodes.off |= graph.only(rival);
            nodes.records[rival.index()] = NodeRecord { place: nodes.count, origin };
            nodes.count += 1;
        }
        unreachable!("the rival that is on has not left its groups")
    }

    /// Takes candidates that are off from their groups. Whether that leaves any alone is hard to
    /// predict, so each is written to the queue, and only then kept or not.
    #[inline(always)]
    fn remove(
        &mut self,
        graph: &Graph<W>,
        ids: impl Iterator<Item = Id>,
        origin: u16,
        nodes: &mut Consequences<W>,
    ) {
        let (mut queued, mut place, records) = (self.queued, nodes.count, &mut nodes.records[..]);
        for id in ids {
            let singles = self.state.remove(graph.memberships(id)).singles();
            self.queue[queued % Id::TABLE] = (id, singles);
            queued += usize::from(!singles.is_empty());
            records[id.index()] = NodeRecord { place, origin };
            place += 1;
        }
        (self.queued, nodes.count) = (queued, place);
    }

    /// The candidates that are still undecided, once the queue has run empty.
    #[inline]
    pub fn state(&self) -> &State<W> {
        &self.state
    }
}
