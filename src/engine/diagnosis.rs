//! Finds the slip in a puzzle that was copied wrongly, and so has no solution or several.
//!
//! The source had exactly one solution. So each slip that a copyist makes is undone in every place
//! where she may have made it, and those repairs that leave one solution point at the suspects.
//!
//! Say that r2c1 should be 4, and is typed as 3. Erasing it need not leave one solution, since the
//! puzzle may need a clue there; but one of the eight other digits does. A few innocent cells pass
//! the same test by luck. Most printed puzzles have a symmetric pattern of clues, so a repair that
//! keeps or restores such a pattern is far likelier than one that does not.

use std::cmp::Reverse;

use super::Mistake;
use crate::board::{Cell, CellSet, Grid, HouseKind, Position, Rule, Rules};
use crate::exact::{self, Unsolvable};
use crate::sort::CompactSort;

/// Nobody compares more cells than this one by one.
const MOST_SUSPECTS: usize = 10;

// How likely each single slip is, against the others. A clue can be left out in one way, but put
// beside its cell in four, and mistyped in eight.
const LEFT_OUT: u32 = 32;
const ONE_CELL_OFF: u32 = 8;
const MISTYPED: u32 = 4;
const RARER: u32 = 1;

/// A repair that leaves a symmetric pattern counts this many times.
const SYMMETRIC: u32 = 10_000;

/// A cell is not named if the likeliest is so many times likelier.
const NEGLIGIBLE: u32 = 200;

/// A pattern is taken to be meant as symmetric if at most this many clues lack their twins.
const MOST_LONE_CLUES: usize = 3;

/// The guesses that the search may make for all the repairs of a variant, which take about a second,
/// and for any one of them. Classic sudoku needs no such bound.
const GUESSES: u64 = 500_000;
const GUESSES_FOR_ONE: u64 = 20_000;

/// Why a position does not have one solution, and where to look for the cause.
///
/// ```
/// use whydoku::{Cell, Diagnosis};
///
/// let typed = "1.6.4.9..3...8..5.58..2163..31.58..665.4....8...13.2.5..75.3.4.4189..5.......472.";
/// let diagnosis = Diagnosis::of(&typed.parse()?).unwrap();
/// assert!(diagnosis.suspects.contains(&Cell::new(2, 1).unwrap()));
/// # Ok::<(), whydoku::format::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The plainest evidence.
    pub why: Unsolvable,
    /// The cells to compare with the source, likeliest first. There may be none.
    pub suspects: Vec<Cell>,
    /// Whether the clues have one solution, so that the fault is in the player's digits or marks.
    pub are_clues_sound: bool,
    /// Whether a 6×6 or an 8×8 has one solution once its boxes are stood on end.
    pub has_tall_boxes: bool,
}

impl Diagnosis {
    /// The diagnosis of `position`, unless it has exactly one solution or that is undecided.
    ///
    /// It takes about as long as solving a thousand puzzles.
    pub fn of(position: &Position) -> Option<Self> {
        let why = exact::solve(position).err().filter(|why| *why != Unsolvable::Undecided)?;
        Some(Self::new(position, why))
    }

    pub(super) fn new(position: &Position, why: Unsolvable) -> Self {
        let plain =
            Self { why, suspects: Vec::new(), are_clues_sound: false, has_tall_boxes: false };
        if plain.why == Unsolvable::Undecided {
            return plain;
        }
        let (clues, trials) = (position.puzzle(), &mut Trials { guesses: GUESSES });
        if let Some(Ok(solution)) = (!position.is_untouched()).then(|| exact::solve(&clues)) {
            let mistakes = Mistake::all(position, &solution);
            let suspects = mistakes.iter().map(|it| it.belief().candidate.cell).collect();
            return Self { suspects, are_clues_sound: true, ..plain };
        }
        if with_tall_boxes(&clues).is_some_and(|tall| trials.solutions(&tall) == Some(1)) {
            return Self { has_tall_boxes: true, ..plain };
        }
        let mut suspects = after_one_slip(&clues, trials);
        if suspects.is_empty() && !plain.why.is_multiple() {
            suspects = after_wrong_rules(&clues, trials).iter().collect();
        }
        if suspects.is_empty() {
            suspects = after_several_slips(position, &plain.why, trials).iter().collect();
        }
        suspects.truncate(MOST_SUSPECTS);
        Self { suspects, ..plain }
    }
}

/// Counts the solutions of repaired puzzles, for as long as its guesses last.
struct Trials {
    guesses: u64,
}

impl Trials {
    /// 0, 1, or 2 for several, unless that takes too long to tell.
    fn solutions(&mut self, position: &Position) -> Option<u64> {
        let allowed = Some(self.guesses.min(GUESSES_FOR_ONE)).filter(|&it| it > 0)?;
        let mut left = allowed;
        let count = exact::count_within(position, 2, &mut left);
        self.guesses -= allowed - left;
        count
    }
}

/// The same clues in boxes that are taller than they are wide, if the usual ones are not square.
fn with_tall_boxes(clues: &Position) -> Option<Position> {
    let (columns, rows) = Some(Rules::box_shape(clues.rules().size())).filter(|it| it.0 != it.1)?;
    Position::new(*clues.givens(), clues.rules().and([Rule::boxes(rows, columns)]).ok()?).ok()
}

/// The first cells of the rules without which there is a solution. If no one rule will do, they are
/// left out two at a time, as when a killer's sums are swapped: either follows from the other cages.
fn after_wrong_rules(clues: &Position, trials: &mut Trials) -> CellSet {
    let (size, list) = (clues.rules().size(), clues.rules().list());
    for count in [1, 2] {
        let mut suspects = CellSet::EMPTY;
        for (at, dropped) in list.windows(count).enumerate() {
            let corners: Option<CellSet> =
                dropped.iter().map(|it| it.cells().into_iter().min()).collect();
            let rest = Rules::new(size, [&list[..at], &list[at + count..]].concat());
            if let (Some(corners), Ok(rest)) = (corners, rest)
                && rest.boxes().eq(clues.rules().boxes())
                && let Ok(looser) = Position::new(*clues.givens(), rest)
                && trials.solutions(&looser).is_some_and(|count| count > 0)
            {
                suspects |= corners;
            }
        }
        if !suspects.is_empty() {
            return suspects;
        }
    }
    CellSet::EMPTY
}

/// The cells that a single repair changes, likeliest first.
fn after_one_slip(clues: &Position, trials: &mut Trials) -> Vec<Cell> {
    let (typed, rules) = (clues.givens(), clues.rules());
    // Where the rules stand alone, as in most killers, no clue is missed.
    let mut repairs = if *typed == Grid::EMPTY { Vec::new() } else { repairs(typed, rules) };
    for (repaired, likelihood) in &mut repairs {
        *likelihood *= if lone_clues(repaired.filled(), rules).is_empty() { SYMMETRIC } else { 1 };
    }
    repairs.compact_sort_by_key(|&(_, likelihood)| Reverse(likelihood));
    let mut likelihoods = [0; Cell::COUNT];
    for (repaired, likelihood) in repairs {
        if trials.solutions(&clues.with_givens(repaired)) == Some(1) {
            for cell in Cell::all().filter(|&cell| repaired[cell] != typed[cell]) {
                likelihoods[cell] += likelihood;
            }
        }
    }
    let least = likelihoods.iter().max().map_or(0, |most| most / NEGLIGIBLE);
    let mut cells: Vec<_> = Cell::all().filter(|&cell| likelihoods[cell] > least).collect();
    cells.compact_sort_by_key(|&cell| Reverse(likelihoods[cell]));
    cells
}

/// Each grid that one slip turns into `typed`, with the likelihood of that slip.
fn repairs(typed: &Grid, rules: &Rules) -> Vec<(Grid, u32)> {
    let mut repairs = Vec::new();
    for cell in rules.cells() {
        for digit in rules.tables().digits.iter().map(Some).chain([None]) {
            let mut repaired = *typed;
            repaired[cell] = digit;
            repairs.push(match (typed[cell], digit) {
                (None, _) => (repaired, LEFT_OUT),
                (Some(_), Some(_)) => (repaired, MISTYPED),
                (Some(_), None) => (repaired, RARER),
            });
        }
    }
    for line in rules.houses().filter(|it| matches!(it.kind(), HouseKind::Row | HouseKind::Column))
    {
        let cells: Vec<_> = rules.cells_of(line).collect();
        // A blank too many or too few, made up for later in its row, slides all that lies between.
        let longest = if line.kind() == HouseKind::Row { cells.len() } else { 2 };
        for run in (2..=longest).flat_map(|length| cells.windows(length)) {
            let has_blank = run.iter().any(|&cell| typed[cell].is_none());
            let likelihood = if run.len() == 2 && has_blank { ONE_CELL_OFF } else { RARER };
            for (by, moved) in [(1, run[0]), (run.len() - 1, run[run.len() - 1])] {
                if run.len() == 2 || typed[moved].is_none() {
                    let mut repaired = *typed;
                    for (index, &cell) in run.iter().enumerate() {
                        repaired[cell] = typed[run[(index + by) % run.len()]];
                    }
                    repairs.push((repaired, likelihood));
                }
            }
        }
    }
    repairs.retain(|(repaired, _)| repaired != typed);
    repairs.compact_sort_by_key(|&(repaired, likelihood)| (repaired, Reverse(likelihood)));
    repairs.dedup_by_key(|(repaired, _)| *repaired);
    repairs
}

/// The clues that lack their twins, and those twins, under the symmetry that fits `clues` best.
fn lone_clues(clues: CellSet, rules: &Rules) -> CellSet {
    let last = usize::from(rules.size()) - 1;
    let mirrors: [&dyn Fn(usize, usize) -> (usize, usize); 5] = [
        &|row, column| (last - row, last - column),
        &|row, column| (row, last - column),
        &|row, column| (last - row, column),
        &|row, column| (column, row),
        &|row, column| (last - column, last - row),
    ];
    let unmatched = mirrors.map(|mirror| {
        let twins = clues.iter().map(|cell| mirror(cell.index() / 9, cell.index() % 9));
        clues ^ twins.map(|(row, column)| Cell::from_index(9 * row + column)).collect::<CellSet>()
    });
    unmatched.into_iter().min_by_key(|cells| cells.len()).unwrap_or(CellSet::EMPTY)
}

/// Where no single repair helps, the first of these that there are: the cells that spoil a
/// symmetric pattern; those, alone or in pairs, without which there is a solution; those that clash.
fn after_several_slips(position: &Position, why: &Unsolvable, trials: &mut Trials) -> CellSet {
    let (clues, digits) = (position.givens().filled(), position.digits());
    let lone = lone_clues(clues, position.rules());
    // A handful of clues is nearly symmetric however they lie.
    if (1..=2 * MOST_LONE_CLUES).contains(&lone.len()) && clues.len() > 3 * lone.len() {
        return lone;
    }
    if why.is_multiple() {
        return CellSet::EMPTY;
    }
    // With the digits at fault the marks are too, since they follow from the digits.
    let digits_alone = position.with_givens(*digits);
    let (position, cells) = match trials.solutions(&digits_alone) {
        Some(0) => (&digits_alone, digits.filled()),
        _ => (position, position.rules().tables().cells),
    };
    let singly: Vec<_> = cells.iter().map(CellSet::of).collect();
    let pairs = cells.iter().flat_map(|a| cells.after(a).iter().map(move |b| [a, b].into()));
    for (erasures, solutions) in [(&singly, 1), (&pairs.collect(), 1), (&singly, 2)] {
        let helps = |erased: &CellSet| {
            let without = erased.iter().fold(position.clone(), Position::forgetting);
            trials.solutions(&without) == Some(solutions)
        };
        let suspects: CellSet = erasures.iter().copied().filter(helps).collect();
        if !suspects.is_empty() {
            return suspects;
        }
    }
    let clashes = |&cell: &Cell| position.rules().peers(cell).any(|it| digits[it] == digits[cell]);
    digits.filled().iter().filter(clashes).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Board, Candidate, Digit, DigitSet};
    use crate::generate::{Request, Symmetry};
    use crate::testing::{position, puzzle};

    fn symmetric_puzzles() -> impl Iterator<Item = Grid> {
        let request = Request::new().symmetry(Symmetry::HalfTurn);
        request.generator(1).unwrap().take(3).map(|made| made.unwrap().puzzle)
    }

    /// The suspects of `grid` with these cells changed, unless that does no harm.
    fn suspects(mut grid: Grid, slips: &[(Cell, Option<Digit>)]) -> Option<Vec<Cell>> {
        slips.iter().for_each(|&(cell, digit)| grid[cell] = digit);
        Diagnosis::of(&grid.into()).map(|diagnosis| diagnosis.suspects)
    }

    #[test]
    fn a_mistyped_clue_is_a_suspect_even_if_the_puzzle_needs_it() {
        let (minimal, mut count) = (*puzzle(1).givens(), 0);
        for Candidate { cell, digit } in minimal.entries().step_by(3) {
            let seen: DigitSet = cell.peers().iter().filter_map(|peer| minimal[peer]).collect();
            let mut typed = minimal;
            typed[cell] = (!seen).without(digit).first();
            if exact::count(&typed.into(), 1) == 0 {
                assert!(suspects(typed, &[]).unwrap().contains(&cell), "{typed}");
                count += 1;
            }
        }
        assert!(count >= 3, "{count}");
    }

    #[test]
    fn the_pattern_points_at_a_clue_that_is_left_out_or_one_cell_off() {
        let mut count = 0;
        for grid in symmetric_puzzles() {
            for cell in grid.filled().iter().take(3) {
                if let Some(suspects) = suspects(grid, &[(cell, None)]) {
                    assert_eq!(suspects, [cell], "{grid}");
                    count += 1;
                }
                let beside = Cell::new(cell.row_number(), cell.column_number() + 1);
                let Some(beside) = beside.filter(|&it| grid[it].is_none()) else { continue };
                if let Some(suspects) = suspects(grid, &[(cell, None), (beside, grid[cell])]) {
                    assert!(
                        suspects.iter().take(3).any(|&it| it == cell || it == beside),
                        "{grid}"
                    );
                    count += 1;
                }
            }
        }
        assert!(count >= 8, "{count}");
    }

    #[test]
    fn a_row_that_has_slid_is_found() {
        let slid = position(
            "53..7....6...195...98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
        );
        let suspects = Diagnosis::of(&slid).unwrap().suspects;
        assert!(!suspects.is_empty() && suspects.iter().all(|cell| cell.row_number() == 2));
    }

    #[test]
    fn with_two_slips_the_cells_that_spoil_the_pattern_are_named() {
        let grid = symmetric_puzzles().next().unwrap();
        let lost: Vec<_> = grid.filled().iter().take(3).map(|cell| (cell, None)).collect();
        let suspects = suspects(grid, &lost).unwrap();
        assert!(lost.iter().any(|(cell, _)| suspects.contains(cell)), "{suspects:?}");
    }

    #[test]
    fn sound_clues_are_never_blamed_for_a_player_s_mistake() {
        let mut played = puzzle(2);
        let solution = exact::solve(&played).unwrap();
        let is_false = |it: &Candidate| solution[it.cell] != Some(it.digit);
        let wrong = Board::new(played.digits()).live().iter().find(is_false).unwrap();
        played.place(wrong);
        let diagnosis = Diagnosis::of(&played).unwrap();
        assert_eq!((diagnosis.are_clues_sound, diagnosis.suspects), (true, vec![wrong.cell]));
    }

    #[test]
    fn a_slip_is_found_under_rules_and_in_a_smaller_grid() {
        let mut count = 0;
        for seed in 0..6 {
            let (puzzle, _) = crate::testing::variants::random_variant(6, seed);
            let Some(Candidate { cell, digit }) = puzzle.givens().entries().next() else {
                continue;
            };
            let mut typed = *puzzle.givens();
            typed[cell] = Digit::new(digit.get() % 6 + 1);
            let Some(diagnosis) = Diagnosis::of(&puzzle.with_givens(typed)) else { continue };
            let is_inside = |it: &Cell| puzzle.rules().cells().any(|cell| cell == *it);
            assert!(diagnosis.suspects.iter().all(is_inside));
            count += usize::from(diagnosis.suspects.contains(&cell));
        }
        assert!(count >= 3, "{count}");
    }

    #[test]
    fn swapped_sums_and_tall_boxes_are_found() {
        let swapped = position("variant 4x4; cages ABBC/ADDC/AEDC/EEFF; sums 9 3 6 7 8 7");
        assert!(Diagnosis::of(&swapped).unwrap().suspects.contains(&Cell::new(2, 2).unwrap()));
        let tall = position("variant 6x6; givens ...6../.45.1./5.416./.135.6/.5.23./..1...");
        let diagnosis = Diagnosis::of(&tall).unwrap();
        assert!(diagnosis.has_tall_boxes && diagnosis.suspects.is_empty());
    }

    #[test]
    fn an_empty_grid_has_no_suspect_and_a_proper_puzzle_no_diagnosis() {
        assert_eq!(Diagnosis::of(&Grid::EMPTY.into()).unwrap().suspects, []);
        assert_eq!(Diagnosis::of(&puzzle(3)), None);
    }
}
