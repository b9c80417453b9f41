//! The ways to fill the cells of a clue from their candidates.
//!
//! A cage of 9 over two cells with the candidates 124 and 578 has the fillings (1,8), (2,7) and (4,5).
//! Once the second cell loses its 5, the first cell's 4 is in no filling: it is a
//! [loss](Fillings::losses).
//!
//! Where the cells all differ and only their digits as a set matter, [`Combinations`] answers without
//! a search. A [`sandwich`] is worked out from the places of its crusts. Everything else is searched
//! digit by digit, up to a limit, and a search that is cut short rules nothing out.

use std::ops::ControlFlow::{self, Break, Continue};

use arrayvec::ArrayVec;

use super::{Clue, Combinations, sandwich};
use crate::board::rules::{Condition, Tables};
use crate::board::{Board, Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet};

/// A clue with more open cells than this is passed over until some are filled.
const MOST_CELLS: usize = 16;

/// In a larger cage, the dots between its own cells are not heeded, since that takes a search.
const MOST_SEARCHED: usize = 5;

/// How many digits one search may try. If that does not settle it, there is taken to be a way.
const SEARCH_WORK: u32 = 1500;

/// Digits for each cell of a clue, in the order of those cells.
type Options = [DigitSet; MOST_CELLS];

/// One digit for each cell of a clue.
pub(crate) type Filling = ArrayVec<Digit, MOST_CELLS>;

/// A clue as it stands on a board.
#[derive(Clone)]
pub(crate) struct Fillings<'a> {
    tables: &'a Tables,
    /// The open cells; for a clue whose filled cells matter by their place, those too.
    pub cells: ArrayVec<Cell, MOST_CELLS>,
    options: Options,
    /// If the cells all differ and only their digits as a set matter, the sets that will do.
    pub sets: Option<Combinations>,
    demand: Demand<'a>,
    /// Whether any layout of one of the `sets` is a filling, so that no search is needed.
    is_settled_by_sets: bool,
}

/// A clue's [`Condition`], as it bears on the cells of its [`Fillings`].
#[derive(Clone, Copy)]
enum Demand<'a> {
    Nothing,
    /// The weight of each open cell, and what the filled ones leave of the total.
    Sum([i32; MOST_CELLS], i32),
    Holds(&'a [Digit]),
    Sandwich(u8),
    /// The first two cells are the ends.
    Between,
}

impl Clue {
    /// Its fillings on `board`, unless it has too many cells left or none.
    pub fn on<'a>(&'a self, board: &'a Board) -> Option<Fillings<'a>> {
        let (tables, open) = (board.tables(), self.cells & board.empty_cells());
        let by_place = matches!(
            self.condition,
            Some(Condition::Holds(_) | Condition::Sandwich(_) | Condition::Between(_))
        );
        let members = if by_place { self.cells } else { open };
        if open.is_empty() || members.len() > MOST_CELLS {
            return None;
        }
        let ends = match self.condition {
            Some(Condition::Between(ends)) => ends.into(),
            _ => CellSet::EMPTY,
        };
        let cells: ArrayVec<_, MOST_CELLS> = ends.iter().chain(members - ends).collect();
        let mut options = [DigitSet::EMPTY; MOST_CELLS];
        cells.iter().zip(&mut options).for_each(|(&cell, digits)| *digits = board.options(cell));
        let differ = tables.all_differ(open);
        let (sets, demand) = match &self.condition {
            None => (differ.then_some(Combinations::ALL), Demand::Nothing),
            Some(Condition::Sum(equation)) => {
                let (mut weights, mut total, mut count) = ([0; MOST_CELLS], equation.total, 0);
                for &(cell, weight) in &equation.terms {
                    match board.digits()[cell] {
                        Some(digit) => total -= weight * i32::from(digit.get()),
                        None => (weights[count], count) = (weight, count + 1),
                    }
                }
                if weights.iter().all(|&weight| weight <= 0) {
                    (weights, total) = (weights.map(|weight| -weight), -total);
                }
                let is_cage = differ && weights[..count].iter().all(|&weight| weight == 1);
                (is_cage.then(|| Combinations::with_sum(total)), Demand::Sum(weights, total))
            }
            Some(Condition::Run) => {
                let (placed, length) = (board.placed_in(self.cells), self.cells.len());
                let run = |low: usize| DigitSet::from_bits(((1 << length) - 1) << low);
                let runs = (0..=usize::from(tables.size) - length).map(run);
                let rests = runs.filter(|&run| placed.is_subset(run)).map(|run| run - placed);
                (Some(rests.collect()), Demand::Nothing)
            }
            Some(Condition::Holds(digits)) => (None, Demand::Holds(digits)),
            Some(Condition::Sandwich(sum)) => (None, Demand::Sandwich(*sum)),
            Some(Condition::Between(_)) => (None, Demand::Between),
        };
        let has_pair = |cell: Cell| tables.pairs[cell].iter().any(|pair| open.contains(pair.other));
        let heeds_pairs = cells.len() <= MOST_SEARCHED && open.iter().any(has_pair);
        let is_settled_by_sets = sets.is_some() && !heeds_pairs;
        Some(Fillings { tables, cells, options, sets, demand, is_settled_by_sets })
    }
}

impl Fillings<'_> {
    /// The digits that each cell may hold.
    pub fn options(&self) -> &[DigitSet] {
        &self.options[..self.cells.len()]
    }

    pub fn cell_set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    /// If it is a sum, the weight of each cell and what they must make.
    pub fn sum(&self) -> Option<(&[i32], i32)> {
        match &self.demand {
            Demand::Sum(weights, total) => Some((&weights[..self.cells.len()], *total)),
            _ => None,
        }
    }

    /// The same, once each cell keeps only the digits that `kept` gives for it.
    #[must_use]
    pub fn keeping(&self, kept: impl Fn(Cell) -> DigitSet) -> Self {
        let mut fewer = self.clone();
        self.cells.iter().zip(&mut fewer.options).for_each(|(&cell, digits)| *digits &= kept(cell));
        fewer
    }

    /// The same, once `cells` have lost `digits`.
    #[must_use]
    pub fn without(&self, cells: CellSet, digits: DigitSet) -> Self {
        self.keeping(|cell| if cells.contains(cell) { !digits } else { DigitSet::ALL })
    }

    /// The same, with only these sets of digits.
    #[must_use]
    pub fn narrowed(&self, sets: Combinations) -> Self {
        Self { sets: self.sets.map(|all| all & sets), ..self.clone() }
    }

    /// Whether there is a way to fill the cells.
    pub fn is_possible(&self) -> bool {
        match (self.sets, self.demand) {
            (Some(sets), _) if self.is_settled_by_sets => {
                !(sets & Combinations::fitting(self.options())).is_empty()
            }
            (_, Demand::Sandwich(_)) => self.losses().is_some(),
            _ => self.each(self.options, &mut |_| Break(())).is_break(),
        }
    }

    /// The candidates that are in no filling; or `None` if there is no filling at all.
    pub fn losses(&self) -> Option<CandidateSet> {
        self.losses_counting(&mut 0)
    }

    /// The same, and adds to `tried` the digits that a search for them tries.
    pub fn losses_counting(&self, tried: &mut u64) -> Option<CandidateSet> {
        let mut kept = self.options;
        let is_possible = match (self.sets, self.demand) {
            (Some(sets), _) if self.is_settled_by_sets => {
                sets.lay_out(&mut kept[..self.cells.len()])
            }
            (_, Demand::Sandwich(sum)) => sandwich::lay_out(&mut kept[..self.cells.len()], sum),
            _ => self.search_for_each_candidate(&mut kept, tried),
        };
        let mut losses = CandidateSet::EMPTY;
        for ((&cell, &had), kept) in self.cells.iter().zip(&self.options).zip(kept) {
            (had - kept).iter().for_each(|digit| losses[digit].insert(cell));
        }
        is_possible.then_some(losses)
    }

    /// The [`sets`](Self::sets) that can be laid out over the candidates.
    pub fn combinations(&self) -> Option<Combinations> {
        let sets = self.sets? & Combinations::fitting(self.options());
        if self.is_settled_by_sets {
            return Some(sets);
        }
        Some(sets.keeping(|digits| self.keeping(|_| digits).is_possible()))
    }

    /// Every filling, if there are no more than `most`.
    pub fn list(&self, most: usize) -> Option<Vec<Filling>> {
        if matches!(self.demand, Demand::Sandwich(_)) {
            return None;
        }
        let (mut found, mut options) = (Vec::new(), self.options);
        if let Some(sets) = self.sets.filter(|_| self.is_settled_by_sets) {
            // Each combination has a filling, and so has each digit that is left.
            sets.lay_out(&mut options[..self.cells.len()]);
            if (sets & Combinations::fitting(self.options())).len() > most {
                return None;
            }
        }
        let ended = self.each(options, &mut |filling| {
            found.push(filling.iter().filter_map(|digits| digits.first()).collect());
            if found.len() > most { Break(()) } else { Continue(()) }
        });
        ended.is_continue().then_some(found)
    }

    /// Keeps in `kept` the digits that some filling has, and says whether there is any.
    fn search_for_each_candidate(&self, kept: &mut Options, tried: &mut u64) -> bool {
        let mut seen = [DigitSet::EMPTY; MOST_CELLS];
        for at in 0..self.cells.len() {
            while let Some(digit) = (kept[at] - seen[at]).first() {
                let (mut options, mut work) = (*kept, SEARCH_WORK);
                options[at] = digit.into();
                let ended = self.extend(0, options, &mut work, &mut |filling| {
                    seen.iter_mut().zip(filling).for_each(|(seen, &digit)| *seen |= digit);
                    Break(())
                });
                *tried += u64::from(SEARCH_WORK - work);
                if ended.is_break() { seen[at].insert(digit) } else { kept[at].remove(digit) }
            }
            if kept[at].is_empty() {
                return false;
            }
        }
        true
    }

    /// Visits each filling from `options`. It breaks if `visit` does, or if it takes too long.
    fn each(
        &self,
        options: Options,
        visit: &mut dyn FnMut(&[DigitSet]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut work = SEARCH_WORK;
        self.extend(0, options, &mut work, visit)
    }

    fn extend(
        &self,
        at: usize,
        options: Options,
        work: &mut u32,
        visit: &mut dyn FnMut(&[DigitSet]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let now = &options[..self.cells.len()];
        if now.contains(&DigitSet::EMPTY) || !self.demand.may_be_met(now) {
            return Continue(());
        }
        let Some(&cell) = self.cells.get(at) else {
            let is_allowed =
                self.sets.is_none_or(|sets| sets.contains(now.iter().copied().collect()));
            return if is_allowed { visit(now) } else { Continue(()) };
        };
        for digit in options[at] {
            let Some(left) = work.checked_sub(1) else { return Break(()) };
            let mut next = options;
            (*work, next[at]) = (left, digit.into());
            for (later, &other) in next.iter_mut().zip(&self.cells).skip(at + 1) {
                *later &= self.tables.fitting(Candidate::new(cell, digit), other);
            }
            self.extend(at + 1, next, work, visit)?;
        }
        Continue(())
    }
}

impl Demand<'_> {
    /// Whether these options do not plainly fail. With one digit for each cell, it is exact.
    fn may_be_met(&self, options: &[DigitSet]) -> bool {
        match self {
            Self::Nothing | Self::Sandwich(_) => true,
            Self::Sum(weights, total) => {
                let (mut least, mut most) = (0, 0);
                for (&digits, weight) in options.iter().zip(weights) {
                    let [a, b] = [weight * digits.lowest(), weight * digits.highest()];
                    (least, most) = (least + a.min(b), most + a.max(b));
                }
                (least..=most).contains(total)
            }
            Self::Holds(listed) => listed.iter().all(|digit| {
                let places = options.iter().filter(|digits| digits.contains(*digit));
                places.count() >= listed.iter().filter(|&other| other == digit).count()
            }),
            Self::Between => {
                let (ends, inner) = (options[0] | options[1], &options[2..]);
                let between = DigitSet::within(ends.lowest() + 1, ends.highest() - 1);
                inner.iter().all(|digits| digits.intersects(between))
            }
        }
    }
}
