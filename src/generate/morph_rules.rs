//! Moving a variant's rules with its grid.
//!
//! Turning or mirroring the grid keeps every rule, since lines, cages and chess moves turn with it.
//! Swapping lines tears them, so only a puzzle with nothing but its boxes takes that. Renaming the
//! digits keeps the rules that only ask for digits to be the same or to differ.

use std::collections::BTreeSet;

use super::{ImpossibleMove, Morph};
use crate::board::{Cell, Position, Rule, Rules};

impl Morph {
    /// The same as [`position`](Self::position), but it says so if the rules forbid the move.
    ///
    /// # Errors
    ///
    /// If the result would not be the same puzzle.
    pub fn try_position(&self, position: &Position) -> Result<Position, ImpossibleMove> {
        if position.is_classic() {
            return Ok(self.classic_position(position));
        }
        let morph = self.within(position.rules());
        let rules = morph.rules(position.rules())?;
        let prose = position.rules().prose().unwrap_or_default();
        morph.classic_position(position).under(rules.with_prose(prose)).map_err(|_| BREAKS_BOXES)
    }

    /// The same move for a smaller grid, which stays in the top left corner of the 81 cells.
    fn within(&self, rules: &Rules) -> Self {
        let order = |number: fn(Cell) -> u8| {
            let used: BTreeSet<_> = rules.cells().map(|cell| number(self.cell(cell)) - 1).collect();
            let mut lines = used.iter().copied().chain((0..9).filter(|it| !used.contains(it)));
            std::array::from_fn(|_| lines.next().unwrap_or_default())
        };
        self.then(&Self::rearranging(false, order(Cell::row_number), order(Cell::column_number)))
    }

    fn rules(&self, rules: &Rules) -> Result<Rules, ImpossibleMove> {
        let digits = rules.tables().digits;
        if digits.iter().any(|digit| !digits.contains(self.digit(digit))) {
            return Err(ImpossibleMove::OutOfRange { what: "digits", last: rules.size() });
        }
        let renames = digits.iter().any(|digit| self.digit(digit) != digit);
        let is_rigid = self.is_rigid(rules);
        let is_broken = |rule: &&Rule| !is_rigid || (renames && !rule.ignores_values());
        if let Some(rule) = rules.list().iter().find(is_broken) {
            return Err(ImpossibleMove::BreaksRule(rule.id()));
        }
        let moved = |house| rules.cells_of(house).map(|cell| self.cell(cell));
        let mut list: Vec<_> = rules.list().iter().map(|rule| self.rule(rule)).collect();
        if is_rigid && !list.iter().any(|rule| matches!(rule, Rule::Regions { .. })) {
            // A quarter turn stands boxes of 2×3 on end.
            list.push(Rule::Regions {
                regions: rules.boxes().map(|it| moved(it).collect()).collect(),
            });
        }
        let result = Rules::new(rules.size(), list).map_err(|_| BREAKS_BOXES)?;
        let before: BTreeSet<BTreeSet<_>> = rules.houses().map(|it| moved(it).collect()).collect();
        let after = result.houses().map(|house| result.cells_of(house).collect()).collect();
        if before == after { Ok(result) } else { Err(BREAKS_BOXES) }
    }

    /// Whether cells that touch still do, which only turning and mirroring achieve.
    fn is_rigid(&self, rules: &Rules) -> bool {
        let touch = Cell::shares_an_edge;
        let keeps = |a, b| touch(a, b) == touch(self.cell(a), self.cell(b));
        rules.cells().all(|a| rules.cells().all(|b| keeps(a, b)))
    }

    /// A rule after a rigid move.
    fn rule(&self, rule: &Rule) -> Rule {
        let corner = self.cell(Cell::from_index(0));
        let swaps_diagonals = corner.row_number() != corner.column_number();
        match rule {
            Rule::RisingDiagonal if swaps_diagonals => Rule::FallingDiagonal,
            Rule::FallingDiagonal if swaps_diagonals => Rule::RisingDiagonal,
            _ => rule.moved(&|cell| self.cell(cell)),
        }
    }
}

const BREAKS_BOXES: ImpossibleMove = ImpossibleMove::BreaksRule("boxes");

#[cfg(test)]
mod tests {
    use super::*;
    use crate::exact;
    use crate::generate::Direction::{Columns, Rows};
    use crate::testing::variants::random_rules;

    #[test]
    fn a_turned_solution_keeps_the_turned_rules_and_four_turns_change_nothing() {
        let (mut turned, quarter) = (0, Morph::rotation(1));
        for seed in 0..60 {
            let (rules, solution) = random_rules(4 + (seed % 6) as u8, seed);
            let solved = Position::new(solution, rules).unwrap();
            for morph in [quarter, Morph::rotation(2), Morph::transposition(), Morph::mirror(Rows)]
            {
                let Ok(moved) = morph.try_position(&solved) else { continue };
                assert_eq!(exact::count(&moved, 2), 1, "{solved}");
                turned += 1;
            }
            let round = (0..4).fold(solved.clone(), |it, _| quarter.position(&it));
            assert_eq!(round.givens(), solved.givens());
            assert_eq!(round.rules().list().len(), solved.rules().list().len(), "{solved}");
        }
        assert!(turned > 200, "{turned}");
    }

    #[test]
    fn only_a_move_that_breaks_a_rule_is_refused() {
        let attempt = |morph: Result<Morph, _>, size, rule: Option<Rule>| {
            let rules = Rules::new(size, rule.into_iter().collect()).unwrap();
            let position = Position::new(crate::Grid::EMPTY, rules).unwrap();
            Result::<_, ImpossibleMove>::unwrap(morph).try_position(&position).err()
        };
        let (swap, breaks) = (Morph::digit_swap, |id| Some(ImpossibleMove::BreaksRule(id)));
        assert_eq!(attempt(swap([1, 5]), 9, Some(Rule::AntiKnight)), None);
        assert_eq!(attempt(swap([1, 5]), 9, Some(Rule::NonConsecutive)), breaks("non-consecutive"));
        assert!(attempt(swap([1, 7]), 6, None).is_some());
        assert_eq!(attempt(Morph::line_swap(Rows, [1, 2]), 6, None), None);
        assert_eq!(attempt(Morph::line_swap(Rows, [1, 3]), 6, None), breaks("boxes"));
        let columns = Morph::line_swap(Columns, [1, 2]);
        assert_eq!(attempt(columns, 9, Some(Rule::AntiKing)), breaks("anti-king"));
    }
}
