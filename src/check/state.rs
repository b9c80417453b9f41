//! What is known about each candidate.

use std::rc::Rc;

use super::geometry::{CANDIDATES, Fact, Geometry};
use super::limits::Budget;
use super::relation::Relation;
use super::{Fault, Refusal};

/// For each candidate: it holds, it does not, or it is open.
///
/// Whenever one holds, the others of its cell and its digit in its peers are known not to.
#[derive(Clone, Debug)]
pub(super) struct State {
    values: [Option<bool>; CANDIDATES],
    geometry: Rc<Geometry>,
}

/// What a lemma cites.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cited<'a> {
    /// Facts of which at least one is so.
    Clause(&'a [Fact]),
    Relation(&'a Relation),
}

/// How a premise stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    Met,
    /// It has just forced something.
    Forcing,
    /// It leaves a choice of so many facts, and this is the first.
    Open {
        count: usize,
        first: Fact,
    },
    /// It cannot be met.
    Broken,
}

impl Cited<'_> {
    /// The work of looking it over.
    pub fn work(self) -> usize {
        1 + match self {
            Self::Clause(facts) => facts.len(),
            Self::Relation(relation) => relation.cells.len(),
        }
    }
}

impl State {
    /// The empty grid.
    pub fn blank(geometry: Rc<Geometry>) -> Self {
        let mut values = [Some(false); CANDIDATES];
        for fact in geometry.cells().flat_map(|cell| geometry.candidates_of(cell)) {
            values[fact.candidate()] = None;
        }
        Self { values, geometry }
    }

    pub fn geometry(&self) -> &Rc<Geometry> {
        &self.geometry
    }

    /// Whether `fact` is so, if that is known.
    pub fn value(&self, fact: Fact) -> Option<bool> {
        self.values[fact.candidate()].map(|holds| holds == fact.holds)
    }

    /// Writes `fact` into the position, and says whether it could. If not, nothing changes.
    #[must_use]
    pub fn record(&mut self, fact: Fact) -> bool {
        if let Some(is_so) = self.value(fact) {
            return is_so;
        }
        if fact.holds {
            self.values[9 * fact.cell()..][..9].fill(Some(false));
            for &peer in &self.geometry.peers[fact.cell()] {
                self.values[9 * peer + fact.digit()] = Some(false);
            }
        }
        self.values[fact.candidate()] = Some(fact.holds);
        true
    }

    /// Supposes `fact` within a lemma, where a new digit also strikes its open conflicts.
    /// Says whether that is conceivable.
    #[must_use]
    pub fn assume(&mut self, fact: Fact) -> bool {
        let is_new = fact.holds && self.value(fact).is_none();
        let is_conceivable = self.record(fact);
        if is_new {
            self.strike_conflicts(fact);
        }
        is_conceivable
    }

    /// Strikes what conflicts with `fact`, which holds. Says whether none of that holds too.
    fn strike_conflicts(&mut self, fact: Fact) -> bool {
        let mut is_clear = true;
        for rival in &self.geometry.conflicts[fact.candidate()] {
            is_clear &= !*self.values[rival.candidate()].get_or_insert(false);
        }
        is_clear
    }

    /// Looks at a premise, and takes to be so whatever it forces.
    pub fn enforce(&mut self, premise: Cited, budget: &mut Budget) -> Result<Standing, Fault> {
        match premise {
            Cited::Clause(facts) => Ok(self.enforce_clause(facts)),
            Cited::Relation(relation) => self.enforce_relation(relation, budget),
        }
    }

    /// A clause forces its one open fact. Where a digit of the position meets it, citing it is
    /// what brings in that digit's conflicts.
    fn enforce_clause(&mut self, clause: &[Fact]) -> Standing {
        let (mut count, mut first) = (0, None);
        for &fact in clause {
            match self.value(fact) {
                Some(true) if fact.holds && !self.strike_conflicts(fact) => {
                    return Standing::Broken;
                }
                Some(true) => return Standing::Met,
                Some(false) => {}
                None => (count, first) = (count + 1, first.or(Some(fact))),
            }
        }
        match first {
            Some(first) if count > 1 => Standing::Open { count, first },
            Some(last) if self.assume(last) => Standing::Forcing,
            _ => Standing::Broken,
        }
    }

    /// A relation strikes what lies on none of its paths, and fills a cell that has one digit left.
    fn enforce_relation(
        &mut self,
        relation: &Relation,
        budget: &mut Budget,
    ) -> Result<Standing, Fault> {
        let Some(supported) = relation.supported(self, budget)? else {
            return Ok(Standing::Broken);
        };
        let mut has_struck = false;
        for (&cell, kept) in relation.cells.iter().zip(supported) {
            has_struck |= self.options(cell) != kept;
            for digit in (0..9).filter(|digit| kept >> digit & 1 == 0) {
                self.values[9 * cell + digit] = Some(false);
            }
        }
        Ok(match relation.narrowest(self) {
            None => Standing::Met,
            Some((1, last)) if self.assume(last) => Standing::Forcing,
            Some(_) if has_struck => Standing::Forcing,
            // A search tries the cells that are cited before those that are only in a relation.
            Some((count, first)) => Standing::Open { count: count + 9, first },
        })
    }

    /// The digits that `cell` has or may have, a bit each.
    pub fn options(&self, cell: usize) -> u16 {
        let values = self.values[9 * cell..][..9].iter().rev();
        values.fold(0, |bits, &value| bits << 1 | u16::from(value != Some(false)))
    }

    /// The digit placed in `cell`, from 0.
    pub fn digit(&self, cell: usize) -> Option<usize> {
        self.values[9 * cell..][..9].iter().position(|&value| value == Some(true))
    }

    /// The placed digits, a character for each cell.
    pub fn written_digits(&self) -> String {
        self.geometry.cells().map(|cell| write(self.digit(cell))).collect()
    }

    /// The candidates that are not ruled out, nine characters for each cell.
    pub fn written_candidates(&self) -> String {
        let left = |at: usize| (self.values[at] != Some(false)).then_some(at % 9);
        self.geometry.cells().flat_map(|cell| 9 * cell..9 * cell + 9).map(left).map(write).collect()
    }

    /// The one open candidate of each truth that has just one.
    pub fn singles(&self) -> impl Iterator<Item = Fact> {
        self.geometry.truths().filter_map(|truth| {
            let mut open = truth.iter().filter(|&&fact| self.value(fact).is_none());
            open.next().copied().filter(|_| open.next().is_none())
        })
    }

    /// This state with the digits of a grid placed, which has a character for each cell.
    pub fn with_digits(mut self, grid: &str) -> Result<Self, Refusal> {
        for (cell, digit) in self.geometry.cells().zip(read(grid, self.geometry.size.pow(2))?) {
            if let Some(fact) = digit.map(|digit| Fact::new(cell, digit))
                && !self.record(fact)
            {
                return Err(Refusal::Clash(fact.into()));
            }
        }
        Ok(self)
    }

    /// This state without the open candidates that marks leave out, nine characters for each cell.
    pub fn with_candidates(mut self, marks: &str) -> Result<Self, Refusal> {
        let length = 9 * self.geometry.size.pow(2);
        let candidates = self.geometry.cells().flat_map(|cell| 9 * cell..9 * cell + 9);
        for (candidate, mark) in candidates.zip(read(marks, length)?) {
            match mark {
                None => _ = self.values[candidate].get_or_insert(false),
                Some(digit) if digit == candidate % 9 => {}
                Some(_) => return Err(Refusal::Unreadable { length }),
            }
        }
        Ok(self)
    }
}

/// States are compared only within one puzzle.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

fn write(digit: Option<usize>) -> char {
    digit.map_or('.', |digit| char::from(b'1' + digit as u8))
}

/// The digits, from 0, and the blanks of a text that must have `length` characters.
fn read(text: &str, length: usize) -> Result<Vec<Option<usize>>, Refusal> {
    let symbol = |byte| match byte {
        b'1'..=b'9' => Some(Some(usize::from(byte - b'1'))),
        b'.' | b'0' => Some(None),
        _ => None,
    };
    let symbols = (text.len() == length).then(|| text.bytes().map(symbol).collect());
    symbols.flatten().ok_or(Refusal::Unreadable { length })
}
