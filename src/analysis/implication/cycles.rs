//! Where a cycle of two-candidate cells might remove something.
//!
//! Such cycles are rare, and their search would otherwise run to its last wave every time.

use arrayvec::ArrayVec;

use super::{Graph, Group, GroupSet, Id, IdSet, Side, State};
use crate::board::SlotSet;

/// The candidates of the cells, numbered so that the two of a cell differ in the lowest bit.
type Ends = u64;

const CAPACITY: usize = Ends::BITS as usize;

/// The other candidate of the cell of each.
#[inline]
fn mates(ends: Ends) -> Ends {
    const FIRSTS: Ends = Ends::MAX / 3;
    (ends & FIRSTS) << 1 | ends >> 1 & FIRSTS
}

/// The cells with two candidates, less those that lie on no cycle of such cells that has a target.
#[inline(always)]
pub(crate) fn cells_on_useful_cycles<const W: usize>(
    graph: &Graph<W>,
    state: &State<W>,
) -> GroupSet {
    let cells = state.groups_where(Group::CELLS, SlotSet::is_pair);
    if 2 * cells.len() as usize > CAPACITY {
        return cells;
    }
    let mut ids = ArrayVec::<Id, CAPACITY>::new();
    for cell in cells {
        if let Some([a, b]) = state.slots(cell).pair() {
            ids.push(graph.member_at(cell, a));
            ids.push(graph.member_at(cell, b));
        }
    }
    let turns_on = closure(graph, &ids);
    let mut on_cycles = (0..ids.len()).fold(0, |ends, end| ends | turns_on[end] & 1 << end);
    let mut useful = GroupSet::EMPTY;
    while on_cycles != 0 {
        // What turns an end on is, read backwards, what its mate turns on.
        let first = on_cycles.trailing_zeros() as usize;
        let mut component = turns_on[first] & mates(turns_on[first ^ 1]);
        on_cycles &= !(component | mates(component));
        let (mut sees_on, mut sees_off, mut cells) = (IdSet::EMPTY, IdSet::EMPTY, GroupSet::EMPTY);
        while component != 0 {
            let end = component.trailing_zeros() as usize;
            component &= component - 1;
            sees_on |= graph.rivals(ids[end]);
            sees_off |= graph.rivals(ids[end ^ 1]);
            cells.insert(graph.group(ids[end], Side::Cell));
        }
        if state.live.intersects(sees_on & sees_off) {
            useful |= cells;
        }
    }
    useful
}

/// For each of `ids`, those that it turns on in one link or more, by Warshall's algorithm.
#[inline(always)]
fn closure<const W: usize>(graph: &Graph<W>, ids: &[Id]) -> [Ends; CAPACITY] {
    const HOUSES: [Side; 3] = [Side::Box, Side::Row, Side::Column];
    let mut by_group: [Ends; Group::COUNT] = [0; Group::COUNT];
    for (end, &id) in ids.iter().enumerate() {
        for side in HOUSES {
            by_group[graph.group(id, side).index()] |= 1 << end;
        }
    }
    let mut turns_on = [0; CAPACITY];
    for (end, &id) in ids.iter().enumerate() {
        let seen = |n: usize| by_group[graph.group(id, HOUSES[n]).index()];
        turns_on[end] = mates((seen(0) | seen(1) | seen(2)) & !(1 << end));
    }
    for via in 0..ids.len() {
        let onward = turns_on[via];
        for reached in &mut turns_on[..ids.len().next_multiple_of(16)] {
            *reached |= onward & (*reached >> via & 1).wrapping_neg();
        }
    }
    turns_on
}
