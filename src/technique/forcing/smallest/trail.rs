//! Follows an assumption cheapest consequence first, so that the conflict it meets is a small one.
//!
//! Each consequence knows the set of entries that it rests on, and costs as many premises as those
//! cite. This is Dijkstra's search, with the union of sets in place of the sum of lengths.
//!
//! Say that assuming A forces B, and that B forces both C and D. Then C and D each rest on {A, B}.
//! A conflict that needs both rests on {A, B, C, D}: the shared start is paid for once, just as a
//! reader reads it once.

use std::collections::HashMap;
use std::rc::Rc;

use super::event::{ClueEvent, Event};
use crate::analysis::clue::leftovers::LeftoverSums;
use crate::analysis::clue::{self, Clue};
use crate::technique::prelude::*;

/// A set of the entries of a trail, a bit each.
pub(super) type Support = u128;

/// Beyond this many entries only digits are placed, so that every entry has its bit.
const SPARE_ENTRIES: usize = Support::BITS as usize - 1;

/// The most open cells of a derived sum that a net may use.
const MOST_DERIVED: usize = 3;

/// Trying this many digits in a clue takes about as long as following one consequence.
const TRIES_FOR_A_CONSEQUENCE: u64 = 6;

/// The most results of clues that are kept, which is about 12 MB.
const MOST_REMEMBERED: usize = 50_000;

#[derive(Clone)]
pub(super) struct TrailEntry {
    pub event: Event,
    /// The earlier entries that it rests on.
    pub support: Support,
}

/// Where a trail stands, which is all that it takes to go back there.
#[derive(Clone)]
pub(super) struct Mark {
    pub board: Board,
    /// The candidates that entries have placed.
    placed: CandidateSet,
    /// The entries that place no digit, which cost two premises and not one.
    heavy: Support,
    /// The entries that an inner net has needed already, and so cost nothing to use again.
    paid: Support,
    pub len: usize,
}

/// The consequences of some assumptions, in order.
pub(super) struct Trail {
    pub root: Board,
    pub now: Mark,
    pub entries: Vec<TrailEntry>,
    pub uses_patterns: bool,
    /// No consequence is followed that costs more premises than this.
    pub most: u32,
    /// How many consequences have been weighed.
    pub work: u64,
    /// A variant's relations, its joined pairs, and its derived sums of few cells.
    clues: Vec<Rc<Clue>>,
    /// What each of those has ruled out, by the options of its cells, since many assumptions leave
    /// it the same ones.
    consulted: HashMap<(usize, u128), Option<CandidateSet>>,
    /// The consequences that wait their turn, with their [ranks](Self::queue).
    pending: Vec<(u32, TrailEntry)>,
    /// The entry that first ruled out each candidate, and that placed each cell's digit.
    removed_by: [u8; Candidate::COUNT],
    placed_by: [u8; Cell::COUNT],
}

impl Trail {
    pub fn new(board: &Board, uses_patterns: bool) -> Self {
        let mut clues: Vec<_> = clue::relations(board.tables()).map(Rc::new).collect();
        clues.extend(clue::joined(board.tables()).filter(|it| it.cells.is_pair()).map(Rc::new));
        clues.extend(
            LeftoverSums::default().with_at_most(MOST_DERIVED, board).iter().cloned().map(Rc::new),
        );
        Self {
            most: u32::MAX,
            work: 0,
            clues,
            consulted: HashMap::new(),
            root: board.clone(),
            now: Mark {
                board: board.clone(),
                placed: CandidateSet::EMPTY,
                heavy: 0,
                paid: 0,
                len: 0,
            },
            entries: Vec::new(),
            uses_patterns,
            pending: Vec::new(),
            removed_by: [0; Candidate::COUNT],
            placed_by: [0; Cell::COUNT],
        }
    }

    pub fn go_back(&mut self, mark: &Mark) {
        self.now = mark.clone();
        self.entries.truncate(mark.len);
    }

    /// Whether there is room for an entry that places no digit.
    pub fn has_room(&self) -> bool {
        // The nets of a killer are mostly such entries, and start from a grid with no digit.
        let reserved = if self.clues.is_empty() { self.now.board.empty_cells().len() } else { 0 };
        self.now.len + reserved < SPARE_ENTRIES
    }

    /// Adds `event` and all that follows from it. Returns the cheapest conflict, with its cost.
    pub fn follow(&mut self, event: Event) -> Option<(u32, TrailEntry)> {
        self.pending.clear();
        if self.now.len >= SPARE_ENTRIES {
            return None;
        }
        let support = self.support(&event);
        if let Event::Refuted(_) = event {
            self.now.paid |= support | 1 << self.now.len;
        }
        self.add(TrailEntry { event, support });
        loop {
            let next = (0..self.pending.len()).min_by_key(|&index| self.pending[index].0)?;
            match self.pending.swap_remove(next) {
                (rank, entry) if entry.event.is_conflict() => return Some((rank / 2, entry)),
                _ if self.now.len > SPARE_ENTRIES => {}
                (_, entry) => self.add(entry),
            }
        }
    }

    /// The candidates of the root that must be gone for `event` to come about.
    pub fn premises(&self, event: &Event) -> CandidateSet {
        let root = &self.root;
        match *event {
            Event::Assumed(_) => CandidateSet::EMPTY,
            Event::Forced(last, truth) => truth.members(root) - last.into(),
            Event::Locked(digit, [base, cover]) => {
                root.select(root.cells_of(base) - root.cells_of(cover), digit)
            }
            Event::Pair([a, b], cells, digits) => {
                (a.members(root) | b.members(root)) - CandidateSet::of(cells, digits)
            }
            Event::Refuted(ref refutation) => refutation.premises,
            Event::Conflict(truth) => truth.members(root),
            Event::Clue(ref event) => event.gone,
        }
    }

    /// The entries that rule out a candidate which is gone.
    #[inline]
    pub fn causes(&self, lost @ Candidate { cell, digit }: Candidate) -> Support {
        let is_filled = !self.now.board.empty_cells().contains(cell);
        let own = Support::from(is_filled) << self.placed_by[cell];
        let peers = (self.now.placed[digit] & self.root.peers(cell)).iter();
        peers.fold(own | 1 << self.removed_by[lost.index()], |all, peer| {
            all | 1 << self.placed_by[peer]
        })
    }

    /// What `event` rests on. Of the entries that rule out a premise, it takes the one that adds least.
    fn support(&self, event: &Event) -> Support {
        let mut support = 0;
        let mut add = |lost: Candidate| {
            let causes = self.causes(lost);
            if causes & support == 0 {
                let with = |index: usize| support | self.entries[index].support | 1 << index;
                support = indices(causes).map(with).min_by_key(|&it| self.cost(it)).unwrap_or(0);
            }
        };
        // Singles are most of the work, and are read without making a set.
        match *event {
            Event::Forced(Candidate { cell, digit }, Truth::Cell(_)) => {
                let lost = self.root.candidates(cell).without(digit);
                lost.iter().for_each(|digit| add(Candidate::new(cell, digit)));
            }
            Event::Forced(Candidate { cell, digit }, Truth::House(house, _)) => {
                let lost = self.root.places_in(house, digit).without(cell);
                lost.iter().for_each(|cell| add(Candidate::new(cell, digit)));
            }
            _ => {
                let lost = self.premises(event);
                for digit in Digit::all() {
                    lost[digit].iter().for_each(|cell| add(Candidate::new(cell, digit)));
                }
            }
        }
        support
    }

    #[inline]
    fn cost(&self, support: Support) -> u32 {
        let unpaid = support & !self.now.paid;
        unpaid.count_ones() + (unpaid & self.now.heavy).count_ones()
    }

    /// Queues a consequence. Its rank is twice its cost, and one more unless it is a conflict, so
    /// that of equal ones a conflict is first.
    fn queue(&mut self, event: Event) {
        let support = self.support(&event);
        let is_conflict = event.is_conflict();
        let rank = 2 * (self.cost(support) + event.size()) + u32::from(!is_conflict);
        self.work += 1;
        if rank / 2 <= self.most {
            self.pending.push((rank, TrailEntry { event, support }));
        }
    }

    /// Makes a consequence the next entry, unless it has nothing left to rule out.
    fn add(&mut self, entry: TrailEntry) {
        let (board, index) = (&self.now.board, self.now.len);
        let (lost, placed) = match entry.event {
            Event::Assumed(candidate) | Event::Forced(candidate, _) if board.has(candidate) => {
                (board.excluded_by(candidate), Some(candidate))
            }
            Event::Refuted(ref refutation) => (refutation.target.into(), None),
            Event::Locked(..) | Event::Pair(..) if self.has_room() => {
                (entry.event.targets(board), None)
            }
            Event::Clue(ref event) => (event.losses.unwrap_or_default(), None),
            _ => return,
        };
        let lost = lost & *board.live();
        if let Some(candidate) = placed {
            self.now.board.place(candidate);
            // What a dot or a line forbids with it goes too.
            if !self.root.is_classic() {
                self.now.board.eliminate_all(&(lost & *self.now.board.live()));
            }
            self.now.placed.insert(candidate);
            self.placed_by[candidate.cell] = index as u8;
        } else if lost.is_empty() {
            return;
        } else {
            self.now.board.eliminate_all(&lost);
            self.now.heavy |= 1 << index;
        }
        self.entries.push(entry);
        self.now.len += 1;
        let mut houses = [HouseSet::EMPTY; Digit::COUNT];
        for digit in Digit::all() {
            for cell in lost[digit] {
                self.removed_by[Candidate::new(cell, digit).index()] = index as u8;
                houses[digit] |= self.root.houses_of(cell);
            }
        }
        (lost.cells() & self.now.board.empty_cells()).iter().for_each(|cell| self.look_at(cell));
        for digit in Digit::all() {
            houses[digit].iter().for_each(|house| self.look_in(house, digit));
        }
        let touched = lost.cells();
        for index in 0..self.clues.len() {
            if self.clues[index].cells.intersects(touched) {
                self.consult(index);
            }
        }
    }

    /// Queues what follows from a clue whose cells have lost a candidate.
    fn consult(&mut self, index: usize) {
        let (clue, board) = (&self.clues[index], &self.now.board);
        let open = clue.cells & self.root.empty_cells();
        let mut tried = 0;
        let mut work_out = || match clue.on(&self.root) {
            Some(it) => it.keeping(|cell| board.options(cell)).losses_counting(&mut tried),
            None => Some(CandidateSet::EMPTY),
        };
        if self.consulted.len() >= MOST_REMEMBERED {
            self.consulted.clear();
        }
        let options = open.iter().try_fold(1_u128, |key, cell| {
            Some(key.checked_mul(1 << Digit::COUNT)? | u128::from(board.options(cell).bits()))
        });
        let losses = match options {
            Some(options) => *self.consulted.entry((index, options)).or_insert_with(work_out),
            None => work_out(),
        };
        self.work += 1 + tried / TRIES_FOR_A_CONSEQUENCE;
        if losses.is_none_or(|lost| !lost.is_empty()) {
            let gone =
                self.root.select(clue.cells, DigitSet::ALL) - *board.live() - self.now.placed;
            self.queue(Event::Clue(Rc::new(ClueEvent { clue: clue.clone(), gone, losses })));
        }
    }

    /// Queues what follows from a cell that has lost a candidate.
    #[inline]
    fn look_at(&mut self, cell: Cell) {
        let (digits, truth) = (self.now.board.candidates(cell), Truth::Cell(cell));
        match digits.first() {
            None => self.queue(Event::Conflict(truth)),
            Some(digit) if digits.is_single() => {
                self.queue(Event::Forced(Candidate::new(cell, digit), truth));
            }
            Some(_) if digits.is_pair() && self.uses_patterns => {
                let board = &self.now.board;
                let alike = digits.iter().fold(board.peers(cell), |all, it| all & board.places(it));
                for twin in alike {
                    if self.now.board.candidates(twin) == digits {
                        let truths = [truth, Truth::Cell(twin)];
                        self.queue_pattern(Event::Pair(truths, [cell, twin].into(), digits));
                    }
                }
            }
            Some(_) => {}
        }
    }

    /// Queues what follows from a digit that has lost a place in a house.
    #[inline]
    fn look_in(&mut self, house: House, digit: Digit) {
        let board = &self.now.board;
        let (places, truth) = (board.places_in(house, digit), Truth::House(house, digit));
        match places.first() {
            None if board.missing(house).contains(digit) => self.queue(Event::Conflict(truth)),
            Some(cell) if places.is_single() => {
                self.queue(Event::Forced(Candidate::new(cell, digit), truth));
            }
            Some(cell) if self.uses_patterns && places.len() <= 3 => {
                let is_twin = |&other: &Digit| board.places_in(house, other) == places;
                let others = board.candidates(cell).without(digit);
                if let Some(twin) = others.iter().filter(|_| places.is_pair()).find(is_twin) {
                    let truths = [truth, Truth::House(house, twin)];
                    self.queue_pattern(Event::Pair(truths, places, [digit, twin].into()));
                }
                for cover in self.root.houses_of(cell) {
                    if cover != house
                        && places.is_subset(self.root.cells_of(cover))
                        && self.now.board.places_in(cover, digit) != places
                    {
                        self.queue(Event::Locked(digit, [house, cover]));
                    }
                }
            }
            _ => {}
        }
    }

    fn queue_pattern(&mut self, event: Event) {
        if !(event.targets(&self.root) & *self.now.board.live()).is_empty() {
            self.queue(event);
        }
    }
}

/// The members of a set of entries, in order.
pub(super) fn indices(mut set: Support) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        first
    })
}
