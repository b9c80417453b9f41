//! What the steps about clues say, show and cite alike.

use crate::analysis::clue::{Clue, ClueSource, Combinations, Filling, Fillings};
use crate::board::rules::Condition;
use crate::proof::{Lemma, Premise, Proof, Summand};
use crate::technique::naming;
use crate::technique::prelude::*;

impl Clue {
    /// `the 17 cage at r1c1`, `the sum r1c3 + r2c3 = 9 from box 1`.
    pub(crate) fn name(&self, board: &Board) -> Message {
        match (&self.source, self.on(board).as_ref().and_then(equation)) {
            (ClueSource::Rule(rule), _) => naming::rule(board.tables(), *rule),
            (ClueSource::Derived(derivation), Some(equation)) => {
                message!("the-derived-sum", equation, houses = derivation.houses())
            }
            _ => message!("the-joined-cells", cells = self.cells & board.empty_cells()),
        }
    }

    /// The sentences that say what its open cells must do, and for a derived sum, why.
    pub(super) fn opening(&self, board: &Board) -> Vec<Message> {
        let (name, cells) = (self.name(board), self.cells & board.empty_cells());
        let (placed, equation) = (self.cells - cells, self.on(board).as_ref().and_then(equation));
        let mut sentences = self.derivation(board);
        sentences.extend(match (&self.condition, equation) {
            (_, Some(_)) if placed.is_empty() && !sentences.is_empty() => None,
            (_, Some(equation)) if !sentences.is_empty() => {
                Some(message!("sum-with-placed", equation))
            }
            (_, Some(equation)) if placed.is_empty() => Some(message!("sum-says", name, equation)),
            (_, Some(equation)) => {
                Some(message!("sum-leaves", name, placed = digits_of(board, placed), equation))
            }
            (Some(Condition::Run), _) => Some(message!("run-says", name, count = self.cells.len())),
            (Some(Condition::Holds(digits)), _) => {
                Some(message!("quadruple-says", cells = self.cells, digits = digits.clone()))
            }
            (Some(Condition::Sandwich(sum)), _) => {
                let (line, top) = (board.tables().shared_houses(self.cells), board.tables().size);
                Some(message!(
                    "sandwich-says",
                    line,
                    top = usize::from(top),
                    sum = usize::from(*sum)
                ))
            }
            (Some(Condition::Between(ends)), _) => {
                let inner = self.cells - (*ends).into();
                Some(message!(
                    "between-says",
                    inner,
                    ends = Arg::list(ends.map(|it| with_options(board, it)))
                ))
            }
            _ => Some(message!("joined-says", cells, rules = joining_rules(board, cells))),
        });
        sentences
    }

    /// The arithmetic from which a derived sum follows.
    pub(crate) fn derivation(&self, board: &Board) -> Vec<Message> {
        let (ClueSource::Derived(derivation), Some(Condition::Sum(left))) =
            (&self.source, &self.condition)
        else {
            return Vec::new();
        };
        let (tables, houses) = (board.tables(), derivation.houses());
        let (mut sums, mut arrows) = (Vec::new(), Vec::new());
        for relation in derivation.taken().map(|index| &tables.relations[index]) {
            match &relation.condition {
                Condition::Sum(equation) if equation.is_plain() => sums.push(equation.total),
                _ => arrows.push(naming::rule(tables, relation.rule)),
            }
        }
        let total = tables.house_sum() as usize * houses.len();
        let overlaps = derivation.cells().len() < houses.len() * usize::from(tables.size);
        let mut sentences = vec![message!("sum-of-houses", houses, total, overlaps)];
        if !sums.is_empty() {
            let terms: Vec<_> = sums.iter().map(i32::to_string).collect();
            let (count, total) = (sums.len(), sums.iter().sum::<i32>() as usize);
            sentences.push(message!(
                "sum-of-cages",
                count,
                terms = Arg::Text(terms.join("+")),
                total
            ));
        }
        sentences.extend((!arrows.is_empty()).then(|| message!("sum-of-arrows", arrows)));
        sentences.push(message!(
            "sum-left-over",
            equation = written(left.terms.iter().copied(), left.total)
        ));
        sentences
    }

    /// What to cite for it, with any lemma that this needs added to `proof`.
    pub(crate) fn cite(&self, board: &Board, proof: &mut Proof) -> Vec<Premise> {
        match &self.source {
            ClueSource::Rule(rule) => vec![Premise::Rule(rule + 1)],
            ClueSource::Joined => Truth::cells(self.cells).map(Into::into).collect(),
            ClueSource::Derived(derivation) => {
                let add = derivation.houses().iter().map(|it| Summand::House(it.into())).collect();
                let rule = |index: usize| Summand::Rule(board.tables().relations[index].rule + 1);
                vec![
                    proof.add(Lemma::Sum { add, subtract: derivation.taken().map(rule).collect() }),
                ]
            }
        }
    }

    /// The same with its cells, so that a search by cases tries their digits first.
    pub(crate) fn cite_with_cells(&self, board: &Board, proof: &mut Proof) -> Vec<Premise> {
        let mut cited = self.cite(board, proof);
        if self.source != ClueSource::Joined {
            let cells = self.on(board).map_or(CellSet::EMPTY, |fillings| fillings.cell_set());
            cited.extend(Truth::cells(cells).map(Premise::from));
        }
        cited
    }

    /// The proof that no way to fill it goes against `effect`.
    pub(super) fn proof(&self, board: &Board, effect: &Effect) -> Proof {
        let mut proof = Proof::default();
        let from = self.cite_with_cells(board, &mut proof);
        proof.add(Lemma::Cases(prove::claim([], effect.facts(), from)));
        proof
    }

    /// Marks its cells; for a derived sum, the houses, the innies and the outies.
    pub(crate) fn highlights(&self, board: &Board) -> Highlights {
        let ClueSource::Derived(derivation) = &self.source else {
            return Highlights::new()
                .cells(Role::Primary, self.cells)
                .label(Role::Primary, self.name(board));
        };
        let (houses, inside) = (derivation.houses(), derivation.cells());
        let mut highlights = Highlights::new()
            .houses(Role::Secondary, houses)
            .label(Role::Secondary, message!("all-of", clauses = houses));
        for (role, cells, label) in [
            (Role::Primary, self.cells & inside, message!("sum-key-innies")),
            (Role::Exception, self.cells - inside, message!("sum-key-outies")),
        ] {
            if !cells.is_empty() {
                highlights = highlights.cells(role, cells).label(role, label);
            }
        }
        highlights
    }

    /// Each of some combinations of its open cells: `1+2+4` for a sum, and otherwise `{124}`.
    pub(super) fn listed(&self, board: &Board, combinations: Combinations) -> Arg {
        let placed = board.placed_in(self.cells);
        let mut sets: Vec<Vec<Digit>> = combinations.iter().map(|it| it.iter().collect()).collect();
        sets.sort();
        Arg::list(sets.into_iter().map(|digits| {
            let set: DigitSet = digits.iter().copied().collect();
            Arg::Text(match self.condition {
                Some(Condition::Sum(_) | Condition::Sandwich(_)) => joined(&digits, "+"),
                Some(Condition::Run) => format!("{{{}}}", set | placed),
                _ => format!("{{{set}}}"),
            })
        }))
    }
}

/// The clause that lists every way to fill the cells.
pub(crate) fn ways(fillings: &Fillings, list: &[Filling]) -> Message {
    let ways = Arg::list(list.iter().map(|digits| Arg::Text(format!("({})", joined(digits, ",")))));
    message!("clue-ways", cells = Arg::list(fillings.cells.iter().copied()), ways)
}

/// The same as a sentence.
pub(super) fn only_ways(fillings: &Fillings, list: &[Filling]) -> Message {
    message!("clue-only-ways", ways = ways(fillings, list))
}

/// `r1c2 (357)`.
pub(super) fn with_options(board: &Board, cell: Cell) -> Message {
    message!("cell-with-options", cell, options = Arg::Text(board.options(cell).to_string()))
}

/// The sentence that ends a step.
pub(super) fn conclusion(effect: &Effect) -> Message {
    message!("so", outcome = Message::outcome(effect))
}

/// What the open cells of a sum must make: `r1c1 + r1c2 = r2c3 + 4`.
fn equation(fillings: &Fillings) -> Option<Message> {
    let (weights, total) = fillings.sum()?;
    Some(written(fillings.cells.iter().copied().zip(weights.iter().copied()), total))
}

/// An equation with every term on the side where it is positive.
fn written(terms: impl Iterator<Item = (Cell, i32)>, total: i32) -> Message {
    let mut sides = [Vec::new(), Vec::new()];
    for (cell, weight) in terms {
        sides[usize::from(weight < 0)].push(match weight.unsigned_abs() as usize {
            1 => Arg::Cell(cell),
            weight => message!("sum-times", weight, cell).into(),
        });
    }
    let is_turned = sides[0].is_empty();
    if total != 0 || sides.iter().any(Vec::is_empty) {
        sides[usize::from(total >= 0 && !is_turned)]
            .push(Arg::Number(total.unsigned_abs() as usize));
    }
    let sum = |side: Vec<Arg>| {
        let sum =
            side.into_iter().reduce(|first, second| message!("sum-plus", first, second).into());
        sum.unwrap_or(Arg::Number(0))
    };
    let [mut left, mut right] = sides.map(sum);
    if is_turned {
        std::mem::swap(&mut left, &mut right);
    }
    message!("sum-equals", left, right)
}

fn digits_of(board: &Board, cells: CellSet) -> Arg {
    Arg::list(cells.iter().filter_map(|cell| board.digits()[cell]))
}

/// The names of the rules that pair some of `cells` with each other.
fn joining_rules(board: &Board, cells: CellSet) -> Arg {
    let pairs = cells.iter().flat_map(|cell| &board.tables().pairs[cell]);
    let mut rules: Vec<_> = pairs.filter(|it| cells.contains(it.other)).map(|it| it.rule).collect();
    rules.sort_unstable();
    rules.dedup();
    Arg::list(rules.into_iter().map(|rule| naming::rule(board.tables(), rule)))
}

fn joined(digits: &[Digit], sign: &str) -> String {
    digits.iter().map(Digit::to_string).collect::<Vec<_>>().join(sign)
}
