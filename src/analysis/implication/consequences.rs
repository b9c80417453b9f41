//! The nodes derived from one assumption, and on what each rests.
//!
//! A node's *lineage* is the node and all that it rests on. If r1c1=2 turns off r1c5=2, which leaves
//! r1c5=7, the lineage of the last is those three. Its size is what a chain is rated by.

use super::{Assertion, Graph, Group, Id, IdSet, State};

/// Why a node holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    AssumedOn,
    AssumedOff,
    /// It is off, because this rival is on.
    Rival(Id),
    /// It is on, because the rest of its group is off; `served` went last.
    Last {
        group: Group,
        served: Id,
    },
    /// It is off by a rule of the caller's, who gave the use this number.
    Inner(u16),
}

/// A node and its cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) struct Derivation {
    pub id: Id,
    pub cause: Cause,
}

impl Derivation {
    #[inline]
    pub const fn node(self) -> Assertion {
        Assertion {
            id: self.id,
            is_on: matches!(self.cause, Cause::AssumedOn | Cause::Last { .. }),
        }
    }
}

/// What a [`Propagation`](super::Propagation) has derived.
///
/// It holds each candidate at most once, on or off. So a set of its nodes is a set of ids.
#[derive(Default)]
pub(crate) struct Consequences<const W: usize> {
    pub on: IdSet<W>,
    pub off: IdSet<W>,
    pub(super) origins: Vec<Origin<W>>,
    /// Meaningful for the candidates that are on or off.
    pub(super) records: Vec<NodeRecord>,
    pub(super) count: u16,
}

/// Something that turns candidates off: an "on" node, an inner step, or an assumption. All that it
/// turns off have the same ancestors, so those are worked out once.
pub(super) struct Origin<const W: usize> {
    pub derivation: Derivation,
    /// The nodes that it rests on, and an "on" node itself.
    pub lineage: IdSet<W>,
    pub size: u32,
}

#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct NodeRecord {
    /// How many nodes were derived before.
    pub place: u16,
    /// The origin that it is, or that turned it off.
    pub origin: u16,
}

impl<const W: usize> Consequences<W> {
    #[inline]
    pub(super) fn clear(&mut self, candidates: usize) {
        (self.on, self.off, self.count) = (IdSet::EMPTY, IdSet::EMPTY, 0);
        self.origins.clear();
        self.records.resize(candidates, NodeRecord::default());
    }

    /// Adds an origin, and returns its number.
    #[inline(always)]
    pub(super) fn add_origin(&mut self, derivation: Derivation, lineage: IdSet<W>) -> u16 {
        self.origins.push(Origin { derivation, lineage, size: lineage.len() });
        self.origins.len() as u16 - 1
    }

    #[inline]
    fn origin(&self, id: Id) -> &Origin<W> {
        &self.origins[usize::from(self.records[id.index()].origin)]
    }

    /// The nodes of `parents`, and their ancestors.
    #[inline(always)]
    pub fn lineages(&self, parents: IdSet<W>) -> IdSet<W> {
        let mut lineages = parents;
        for parent in parents {
            lineages |= self.origin(parent).lineage;
        }
        lineages
    }

    /// The lineage of `last`, which is on since the rest of `group` is off.
    #[inline(always)]
    pub(super) fn lineage_of_last(
        &self,
        graph: &Graph<W>,
        source: &State<W>,
        group: Group,
        last: Id,
    ) -> IdSet<W> {
        let mut lineage = graph.members(group) & source.live;
        for parent in graph.live_members_but(source, group, last) {
            lineage |= self.origin(parent).lineage;
        }
        lineage
    }

    /// The nodes that a node rests on, directly or not, which clashed with one of these.
    #[inline(always)]
    pub fn ancestors(&self, graph: &Graph<W>, source: &State<W>, clash: Derivation) -> IdSet<W> {
        match clash.cause {
            Cause::Rival(parent) => self.origin(parent).lineage,
            Cause::Last { group, .. } => {
                self.lineages((graph.members(group) & source.live) - graph.only(clash.id))
            }
            Cause::AssumedOn | Cause::AssumedOff | Cause::Inner(_) => IdSet::EMPTY,
        }
    }

    /// The node of `id` and its ancestors.
    #[inline]
    pub fn lineage(&self, id: Id) -> IdSet<W> {
        self.origin(id).lineage | IdSet::of(id)
    }

    /// The size of the lineage of `node`.
    #[inline]
    pub fn size(&self, node: Assertion) -> u32 {
        self.origin(node.id).size + u32::from(!node.is_on)
    }

    /// How many nodes were derived before that of `id`.
    #[inline]
    pub fn place(&self, id: Id) -> usize {
        usize::from(self.records[id.index()].place)
    }

    #[inline]
    pub fn derivation(&self, id: Id) -> Derivation {
        let origin = self.origin(id).derivation;
        let is_rival = origin.node().is_on && origin.id != id;
        Derivation { id, cause: if is_rival { Cause::Rival(origin.id) } else { origin.cause } }
    }

    /// The derivations of `nodes`, in order.
    pub fn derivations_of(&self, nodes: IdSet<W>) -> impl Iterator<Item = Derivation> {
        let mut ids: Vec<Id> = nodes.iter().collect();
        ids.sort_unstable_by_key(|&id| self.place(id));
        ids.into_iter().map(|id| self.derivation(id))
    }
}
