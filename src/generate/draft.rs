//! Puzzles in the making, and the small changes that lead from one to the next.

use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::SliceRandom;

use super::random::{any_cell, any_of};
use super::{Random, Symmetry, random_solution};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Grid};
use crate::exact;

/// What every draft of a request must be like.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub symmetry: Symmetry,
    /// Spare clues are removed only down to this number.
    pub fewest_clues: usize,
}

/// A puzzle with one solution, whose clues have the symmetry of its layout.
#[derive(Clone, Copy, Debug)]
pub(super) struct Draft {
    pub puzzle: Grid,
    pub solution: Grid,
    layout: Layout,
}

impl Draft {
    /// A random solution, with clues removed in random order for as long as they can be.
    pub fn random(layout: Layout, random: &mut Random) -> Self {
        let solution = random_solution(random);
        let mut draft = Self { puzzle: solution, solution, layout };
        draft.thin(draft.shuffled_orbits(CellSet::ALL, random));
        draft
    }

    /// The draft that is most like `puzzle`. If that has several solutions, one is picked.
    pub fn near(puzzle: &Grid, layout: Layout, random: &mut Random) -> Option<Self> {
        let solution = *exact::two_solutions(puzzle).first()?;
        let mut draft = Self { puzzle: Grid::EMPTY, solution, layout };
        let clues = puzzle.filled();
        let shape: CellSet = layout.symmetry.orbits(clues).collect();
        draft.reveal(shape);
        draft.make_unique(random);
        let lopsided = layout.symmetry.orbits(draft.puzzle.filled() - clues).collect();
        draft.thin(draft.shuffled_orbits(lopsided, random));
        Some(draft)
    }

    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// The same, but its neighbours keep as many clues as it has.
    pub fn keeping_its_clues(self) -> Self {
        self.with_layout(Layout { fewest_clues: self.clue_count(), ..self.layout })
    }

    pub fn clue_count(&self) -> usize {
        self.puzzle.entries().count()
    }

    /// How well it stands up to trial and error: a quick measure of extreme difficulty.
    pub fn resistance(&self) -> u32 {
        exact::resistance(&self.puzzle, &self.solution)
    }

    /// This draft with any number of further clues.
    pub fn padded(mut self, random: &mut Random) -> Self {
        let orbits = self.shuffled_orbits(!self.puzzle.filled(), random);
        let count = random.random_range(0..=orbits.len());
        self.reveal(orbits.into_iter().take(count).collect());
        self
    }

    /// A draft that differs from this one in a few clues.
    pub fn neighbour(&self, random: &mut Random) -> Self {
        let mut next = *self;
        if random.random_ratio(1, 8) {
            // An extra clue dissolves some difficulty, perhaps just the one that is in the way.
            next.reveal(self.any_orbit(!self.puzzle.filled(), random));
            return next;
        }
        for _ in 0..random.random_range(1..=2) {
            next.hide(self.any_orbit(self.puzzle.filled(), random));
        }
        let kept = next.puzzle.filled();
        next.change_solution(random);
        next.make_unique(random);
        if random.random_ratio(7, 8) {
            next.thin(next.shuffled_orbits(kept, random));
        }
        next
    }

    /// This draft with one clue (or orbit) moved or changed, if a short search finds a way.
    pub fn shifted(&self, random: &mut Random) -> Option<Self> {
        const TRIES: usize = 300;
        let clues = self.puzzle.filled();
        (0..TRIES).find_map(|_| {
            let mut next = *self;
            let dropped = self.any_orbit(clues, random);
            next.hide(dropped);
            let cell = any_cell(!clues | dropped, random)?;
            let seen: DigitSet = cell.peers().iter().filter_map(|peer| next.puzzle[peer]).collect();
            next.puzzle[cell] = Some(any_of((!seen).iter(), 9 - seen.len(), random)?);
            let solutions = exact::two_solutions(&next.puzzle);
            next.solution = *solutions.first()?;
            let orbit = self.layout.symmetry.orbit(cell);
            next.reveal(orbit);
            let is_unique = solutions.len() == 1
                || orbit.has_several() && exact::count(&next.puzzle.into(), 2) == 1;
            (is_unique && next.puzzle != self.puzzle).then_some(next)
        })
    }

    /// The draft less the clues of `orbit`, if it can do without them.
    pub fn sparing(&self, orbit: CellSet) -> Option<Self> {
        let mut sparer = *self;
        sparer.hide(orbit);
        // A second solution would have to differ in one of the cells that were just emptied.
        let mut clues = orbit.iter().filter_map(|c| Some(Candidate::new(c, self.puzzle[c]?)));
        let floor = self.layout.fewest_clues;
        let is_spare = (floor == 0 || sparer.clue_count() >= floor)
            && !clues.any(|clue| exact::is_avoidable(&sparer.puzzle, clue));
        is_spare.then_some(sparer)
    }

    /// The orbits of `cells`, in random order.
    pub fn shuffled_orbits(
        &self,
        cells: CellSet,
        random: &mut Random,
    ) -> ArrayVec<CellSet, { Cell::COUNT }> {
        let mut orbits: ArrayVec<_, _> = self.layout.symmetry.orbits(cells).collect();
        orbits.shuffle(random);
        orbits
    }

    /// Removes each of `orbits` in turn, if it can be spared.
    fn thin(&mut self, orbits: impl IntoIterator<Item = CellSet>) {
        for orbit in orbits {
            if let Some(sparer) = self.sparing(orbit) {
                *self = sparer;
            }
        }
    }

    /// Adds a clue that leads to another solution, and for choice to only one.
    fn change_solution(&mut self, random: &mut Random) {
        const TRIES: usize = 40;
        let empty = !self.puzzle.filled();
        let mut found = None;
        for _ in 0..TRIES {
            let Some(cell) = any_cell(empty, random) else { return };
            let mut puzzle = self.puzzle;
            puzzle[cell] = Digit::new(random.random_range(1..=9));
            if puzzle[cell] == self.solution[cell] {
                continue;
            }
            let solutions = exact::two_solutions(&puzzle);
            found = solutions.first().map(|&solution| (cell, solution)).or(found);
            if solutions.len() == 1 {
                break;
            }
        }
        if let Some((cell, solution)) = found {
            self.solution = solution;
            self.reveal(self.layout.symmetry.orbit(cell));
        }
    }

    /// Adds clues that rule out the other solutions, until there are none.
    fn make_unique(&mut self, random: &mut Random) {
        let solution = self.solution;
        let is_rival = |other: &Grid| *other != solution;
        while let Some(rival) = exact::two_solutions(&self.puzzle).into_iter().find(is_rival) {
            let disputed = Cell::all().filter(|&cell| rival[cell] != solution[cell]).collect();
            self.reveal(self.any_orbit(disputed, random));
        }
    }

    fn any_orbit(&self, cells: CellSet, random: &mut Random) -> CellSet {
        any_cell(cells, random).map_or(CellSet::EMPTY, |cell| self.layout.symmetry.orbit(cell))
    }

    fn reveal(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.puzzle[cell] = self.solution[cell]);
    }

    fn hide(&mut self, cells: CellSet) {
        cells.iter().for_each(|cell| self.puzzle[cell] = None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate::{minimize, random_puzzle, seeded};

    fn is_minimal(puzzle: &Grid) -> bool {
        puzzle.filled().iter().all(|clue| {
            let fewer = Grid::from_fn(|cell| puzzle[cell].filter(|_| cell != clue));
            exact::count(&fewer.into(), 2) == 2
        })
    }

    #[test]
    fn random_and_minimized_puzzles_need_every_clue() {
        let mut random = seeded(8);
        for _ in 0..10 {
            let puzzle = random_puzzle(&mut random);
            let solution = exact::solve(&puzzle.into()).unwrap();
            assert!(is_minimal(&puzzle) && !is_minimal(&solution));
            let minimized = *minimize(&solution.into()).unwrap().givens();
            assert!(is_minimal(&minimized));
            assert_eq!(exact::solve(&minimized.into()), Ok(solution));
        }
    }

    #[test]
    fn neighbours_keep_one_solution_and_their_symmetry() {
        let mut random = seeded(9);
        for symmetry in [Symmetry::None, Symmetry::HalfTurn, Symmetry::Full] {
            let layout = Layout { symmetry, fewest_clues: 0 };
            let first = Draft::near(&random_puzzle(&mut random), layout, &mut random).unwrap();
            let mut draft = first;
            for step in 0..100 {
                assert_eq!(exact::solve(&draft.puzzle.into()), Ok(draft.solution));
                let clues = draft.puzzle.filled();
                assert_eq!(clues, symmetry.orbits(clues).collect());
                draft = draft.neighbour(&mut random);
                draft = draft.shifted(&mut random).filter(|_| step % 2 == 0).unwrap_or(draft);
            }
            assert_ne!(draft.solution, first.solution);
        }
    }
}
