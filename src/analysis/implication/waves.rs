//! The static consequences of every candidate at once.
//!
//! A chain alternates weak and strong links, so only the ends of strong links can be inside one.
//! For each such end, wave `n` holds two sets of *starts*, each being a candidate assumed true:
//! those that turn it on, and those that turn it off, within `n` strong links. One wave follows
//! from the last by a few vector ORs a link, with no search. The first wave in which a start
//! appears is its distance, and a route is rebuilt only when somebody asks for it.
//!
//! "A on turns B off" is the same chain as "B on turns A off", read backwards. So the starts
//! that turn an end off are also the candidates that it turns off.
//!
//! Say that r1c1=2 turns off r1c5=2, in a cell that is 2 or 7. After one wave, r1c1=2 is among the
//! starts that turn r1c5=7 on. If r4c5 is 7 or 9, it is after two among those that turn r4c5=9 on.

use super::{Assertion, Edge, Graph, Group, GroupSet, Id, IdSet, Side, State};

/// Which links a chain may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Pass {
    /// One digit: no link within a cell.
    X,
    /// Strong links only within cells.
    Y,
    /// Every link.
    #[default]
    Xy,
}

impl Pass {
    /// The groups that may be its strong links.
    pub const fn groups(self) -> GroupSet {
        match self {
            Self::X => Group::HOUSES,
            Self::Y => Group::CELLS,
            Self::Xy => GroupSet::FULL,
        }
    }
}

/// The place of a strong link's end in each wave. The place after the last is always empty.
type Place = u16;

#[derive(Default)]
pub(crate) struct Waves<const W: usize> {
    /// The edition of the graph, the candidates and the links that the waves are for.
    stamp: (u64, IdSet<W>, GroupSet),
    /// The ends of the strong links, in the groups through which they are weakly linked.
    linked: State<W>,
    ends: Vec<Id>,
    places: Vec<Place>,
    /// For each end, the other end of its strong link on each side.
    partners: Vec<[Place; 4]>,
    weak_links: Vec<[Place; 2]>,
    /// Wave after wave, for each end: the starts that turn it on, and that turn it off.
    on_by: Vec<IdSet<W>>,
    off_by: Vec<IdSet<W>>,
    /// Likewise, those that turn on a rival of it, other than themselves, in no earlier wave.
    arriving: Vec<IdSet<W>>,
    /// For each end, the set of itself, and the other starts that the last wave brought to it.
    itself: Vec<IdSet<W>>,
    newly_on_by: Vec<IdSet<W>>,
    /// For each wave, the starts that turn themselves off.
    refuted: Vec<IdSet<W>>,
    is_settled: bool,
}

impl<const W: usize> Waves<W> {
    /// Starts again from wave 0, with strong links in `groups` only, unless the waves are already
    /// those of `state`. A cell gives weak links only if some cell may give a strong one.
    #[inline(always)]
    pub fn prepare(&mut self, graph: &Graph<W>, state: &State<W>, groups: GroupSet) {
        let stamp = (graph.edition(), state.live, groups);
        if self.stamp == stamp {
            return;
        }
        (self.stamp, self.is_settled) = (stamp, false);
        let linked = self.find_strong_links(graph, state, state.pairs() & groups);
        let turns_in_cells = groups.intersects(Group::CELLS);
        self.linked.copy_from(&State::EMPTY);
        self.linked.live = linked;
        self.weak_links.clear();
        let width = self.width();
        for sets in [
            &mut self.on_by,
            &mut self.off_by,
            &mut self.arriving,
            &mut self.itself,
            &mut self.newly_on_by,
        ] {
            grow(sets, width);
        }
        self.on_by[..width].fill(IdSet::EMPTY);
        self.off_by[width - 1] = IdSet::EMPTY;
        for (place, &end) in (0..).zip(&self.ends) {
            let mut rivals = graph.rivals(end) & state.live;
            if !turns_in_cells {
                rivals -= graph.cell_mates(end);
            }
            self.off_by[usize::from(place)] = rivals;
            self.itself[usize::from(place)] = graph.only(end);
            for earlier in graph.rivals_in(&self.linked, end) {
                self.weak_links.push([self.places[earlier.node.id.index()], place]);
            }
            self.linked.insert(graph.memberships(end));
            if !turns_in_cells {
                self.linked.clear(graph.group(end, Side::Cell));
            }
        }
        self.refuted.clear();
        self.refuted.push(IdSet::EMPTY);
    }

    /// Returns their ends.
    #[inline(always)]
    fn find_strong_links(
        &mut self,
        graph: &Graph<W>,
        state: &State<W>,
        pairs: GroupSet,
    ) -> IdSet<W> {
        let mut linked = IdSet::EMPTY;
        for group in pairs {
            linked |= graph.members(group);
        }
        linked &= state.live;
        self.places.resize(graph.len(), 0);
        self.ends.clear();
        for end in linked {
            self.places[end.index()] = self.ends.len() as Place;
            self.ends.push(end);
        }
        self.partners.clear();
        self.partners.resize(self.ends.len(), [self.ends.len() as Place; 4]);
        let (places, partners) = (&self.places[..], &mut self.partners[..]);
        for group in pairs {
            if let Some([a, b]) = state.slots(group).pair() {
                let a = places[graph.member_at(group, a).index()];
                let b = places[graph.member_at(group, b).index()];
                partners[usize::from(a)][group.side() as usize] = b;
                partners[usize::from(b)][group.side() as usize] = a;
            }
        }
        linked
    }

    /// Computes the waves up to `wave`. False if they settled before it, so that it adds nothing.
    #[inline(always)]
    pub fn reach(&mut self, wave: usize) -> bool {
        while self.last() < wave && !self.is_settled {
            self.add_wave();
        }
        wave <= self.last()
    }

    /// Computes every wave.
    #[inline(always)]
    pub fn settle(&mut self) {
        self.reach(usize::MAX);
    }

    #[inline(always)]
    fn add_wave(&mut self) {
        let (count, width) = (self.ends.len(), self.width());
        let start = self.refuted.len() * width;
        for sets in [&mut self.on_by, &mut self.off_by, &mut self.arriving] {
            grow(sets, start + width);
        }
        let (was_on_by, on_by) = self.on_by[start - width..].split_at_mut(width);
        let (earlier, off_by) = self.off_by.split_at_mut(start);
        let (rivals, was_off_by) = (&earlier[..count], &earlier[start - width..]);
        let (was_on_by, on_by) = (&was_on_by[..count], &mut on_by[..count]);
        let (arriving, newly) =
            (&mut self.arriving[start..][..count], &mut self.newly_on_by[..count]);
        let (partners, itself) = (&self.partners[..count], &self.itself[..count]);

        let (mut grown, mut refuted) = (IdSet::<W>::EMPTY, IdSet::EMPTY);
        for end in 0..count {
            let via = |side: usize| was_off_by[usize::from(partners[end][side])];
            let starts = via(0) | via(1) | via(2) | via(3);
            grown |= starts - was_on_by[end];
            refuted |= starts & rivals[end];
            newly[end] = starts - was_on_by[end] - itself[end];
            (on_by[end], arriving[end]) = (starts, IdSet::EMPTY);
        }
        self.is_settled = grown.is_empty();
        if !self.is_settled {
            for &[a, b] in &self.weak_links {
                let (a, b) = (usize::from(a), usize::from(b));
                arriving[a] |= newly[b];
                arriving[b] |= newly[a];
            }
        }
        off_by[count] = IdSet::EMPTY;
        for ((off_by, &before), &arriving) in off_by.iter_mut().zip(was_off_by).zip(&*arriving) {
            *off_by = before | arriving;
        }
        self.refuted.push(refuted);
    }

    #[inline]
    fn width(&self) -> usize {
        self.ends.len() + 1
    }

    /// The last wave computed.
    #[inline]
    pub fn last(&self) -> usize {
        self.refuted.len() - 1
    }

    /// The ends of the strong links, in order.
    #[inline]
    pub fn ends(&self) -> &[Id] {
        &self.ends
    }

    /// The same, as a set.
    #[inline]
    pub fn linked(&self) -> IdSet<W> {
        self.linked.live
    }

    /// The starts that turn themselves off within `wave` strong links.
    #[inline]
    pub fn refuted(&self, wave: usize) -> IdSet<W> {
        self.refuted[wave]
    }

    /// The starts that turn `end` on within `wave` strong links.
    #[inline]
    pub fn on_by(&self, wave: usize, end: Id) -> &IdSet<W> {
        &self.on_by[self.index(wave, end)]
    }

    /// The starts that turn `end` off, or that it turns off, within `wave` strong links.
    #[inline]
    pub fn off_by(&self, wave: usize, end: Id) -> &IdSet<W> {
        &self.off_by[self.index(wave, end)]
    }

    /// The starts that turn on a rival of `end`, other than themselves, in just `wave` strong links.
    #[inline]
    pub fn arriving(&self, wave: usize, end: Id) -> &IdSet<W> {
        &self.arriving[self.index(wave, end)]
    }

    #[inline]
    fn index(&self, wave: usize, end: Id) -> usize {
        wave * self.width() + usize::from(self.places[end.index()])
    }

    /// What turns on when `end` is off, in order. A partner in two houses comes twice.
    #[inline]
    pub fn partners(&self, end: Id) -> impl Iterator<Item = Edge> + Clone {
        let partners = &self.partners[usize::from(self.places[end.index()])];
        Side::ALL.into_iter().filter_map(|side| {
            let &partner = self.ends.get(usize::from(partners[side as usize]))?;
            Some(Edge { side, node: Assertion::on(partner) })
        })
    }

    /// Whether `end` being on leads to `goal` within `wave` strong links.
    #[inline]
    pub fn leads_to(&self, end: Id, goal: Assertion, wave: usize) -> bool {
        if goal.is_on {
            end == goal.id || self.on_by(wave, goal.id).contains(end)
        } else {
            self.off_by(wave, end).contains(goal.id)
        }
    }

    /// The edges from `start` to `goal`, which is exactly `links` strong links away.
    ///
    /// Taking the first edge that stays on course gives the route that a breadth-first search
    /// would have found first.
    #[inline]
    pub fn route<'a>(
        &'a self,
        graph: &'a Graph<W>,
        start: Assertion,
        goal: Assertion,
        links: usize,
    ) -> Route<'a, W> {
        Route { waves: self, graph, at: start, goal, links, is_over: start == goal }
    }
}

/// Makes room for `count` sets. Those that were there are kept, and are overwritten before use.
#[inline]
fn grow<const W: usize>(sets: &mut Vec<IdSet<W>>, count: usize) {
    if sets.len() < count {
        sets.resize(count, IdSet::EMPTY);
    }
}

/// See [`Waves::route`].
#[derive(Clone)]
pub(crate) struct Route<'a, const W: usize> {
    waves: &'a Waves<W>,
    graph: &'a Graph<W>,
    at: Assertion,
    goal: Assertion,
    links: usize,
    is_over: bool,
}

impl<const W: usize> Route<'_, W> {
    #[inline(always)]
    fn strong_edge(&self, from: Id) -> Option<Edge> {
        let mut partners = self.waves.partners(from);
        partners.find(|edge| self.waves.leads_to(edge.node.id, self.goal, self.links - 1))
    }

    #[inline(always)]
    fn weak_edge(&self, from: Id) -> Option<Edge> {
        let Self { waves, goal, links, .. } = *self;
        if links == 0 {
            return Some(Edge { side: self.graph.side_between(from, goal.id), node: goal });
        }
        for edge in self.graph.rivals_in(&waves.linked, from) {
            let is_on_course = match goal.is_on {
                true => self.strong_edge(edge.node.id).is_some(),
                false => waves.on_by(links, edge.node.id).contains(goal.id),
            };
            if is_on_course {
                return Some(edge);
            }
        }
        None
    }
}

impl<const W: usize> Iterator for Route<'_, W> {
    type Item = Edge;

    #[inline(always)]
    fn next(&mut self) -> Option<Edge> {
        if self.is_over {
            return None;
        }
        let edge =
            if self.at.is_on { self.weak_edge(self.at.id) } else { self.strong_edge(self.at.id) }?;
        self.links -= usize::from(edge.node.is_on);
        (self.at, self.is_over) = (edge.node, edge.node == self.goal);
        Some(edge)
    }
}
