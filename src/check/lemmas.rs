//! The ways in which a lemma is established.

use std::collections::HashSet;
use std::ops::ControlFlow::Break;

use super::geometry::{CANDIDATES, Fact, Geometry};
use super::limits::Budget;
use super::relation::{Condition, Relation};
use super::state::{Cited, Standing, State};
use super::{Fault, deadly, search};
use crate::proof::{Inference, Literal, Premise, Summand, Truth};

/// Facts of which at least one is so.
pub(super) type Clause = Vec<Fact>;

/// What keeping one fact of a clause is charged as, so that the budget bounds memory too.
const STORAGE_WORK: usize = 64;

/// What citing a lemma gives.
enum Established {
    Clauses(Vec<Clause>),
    Equation(Relation),
}

/// The lemmas of one proof that have been established so far.
pub(super) struct Lemmas<'a> {
    position: &'a State,
    established: Vec<Established>,
    /// What lemmas without assumptions show.
    shown: HashSet<Fact>,
    budget: Budget,
}

impl<'a> Lemmas<'a> {
    pub fn new(position: &'a State, budget: Budget) -> Self {
        Self { position, established: Vec::new(), shown: HashSet::new(), budget }
    }

    /// Whether a lemma shows `fact` outright.
    pub fn show(&self, fact: Fact) -> bool {
        self.shown.contains(&fact)
    }

    pub fn by_propagation(&mut self, claim: &Inference) -> Result<(), Fault> {
        self.establish(claim, |mut state, premises, budget| {
            for &premise in premises {
                if state.enforce(premise, budget)? == Standing::Broken {
                    return Ok(true);
                }
            }
            Ok(false)
        })
    }

    pub fn by_cases(&mut self, claim: &Inference) -> Result<(), Fault> {
        self.establish(claim, |state, premises, budget| {
            let ways = search::each_way(state, premises, search::CASES, budget, |_| Break(()))?;
            Ok(ways.is_continue())
        })
    }

    pub fn by_counting(&mut self, claim: &Inference, links: &[Truth]) -> Result<(), Fault> {
        if claim.from.iter().any(|premise| !matches!(premise, Premise::Truth(_))) {
            return Err(Fault::CountsALemma);
        }
        let geometry = self.position.geometry();
        let links: Vec<_> =
            links.iter().map(|&link| geometry.members(link)).collect::<Result<_, _>>()?;
        self.establish(claim, |state, truths, budget| {
            budget.spend(9 * links.len())?;
            outnumber(&state, truths, &links)
        })
    }

    pub fn by_uniqueness(&mut self, pattern: &[Literal], start: &State) -> Result<(), Fault> {
        let way_out = deadly::way_out(&facts(pattern)?, start, &mut self.budget)?;
        self.budget.spend(STORAGE_WORK * way_out.len())?;
        self.established.push(Established::Clauses(vec![way_out]));
        Ok(())
    }

    /// Adds up the equations of some houses and rules, less those of others.
    pub fn by_adding(&mut self, add: &[Summand], subtract: &[Summand]) -> Result<(), Fault> {
        self.budget.spend(STORAGE_WORK * CANDIDATES + CANDIDATES * (add.len() + subtract.len()))?;
        let (geometry, mut terms, mut sum) = (self.position.geometry(), Vec::new(), 0);
        for (&summand, sign) in
            add.iter().map(|it| (it, 1)).chain(subtract.iter().map(|it| (it, -1)))
        {
            match summand {
                Summand::House(house) => {
                    let places = geometry.members(Truth::House { digit: 1, house })?;
                    terms.extend(places.iter().map(|place| (place.cell(), sign)));
                    sum += sign * (1..=geometry.size as i64).sum::<i64>();
                }
                Summand::Rule(number) => {
                    let Relation { cells, condition: Condition::Sum { weights, total } } =
                        geometry.relation(number)?
                    else {
                        return Err(Fault::NotASum(number));
                    };
                    terms.extend(
                        cells.iter().zip(weights).map(|(&cell, weight)| (cell, sign * weight)),
                    );
                    sum += sign * total;
                }
            }
        }
        self.established.push(Established::Equation(Relation::sum(terms, sum)));
        Ok(())
    }

    /// Adds `claim`, if `refute` finds that its premises fail wherever it is supposed false.
    fn establish(
        &mut self,
        claim: &Inference,
        refute: impl Fn(State, &[Cited], &mut Budget) -> Result<bool, Fault>,
    ) -> Result<(), Fault> {
        let (assumed, shown) = (facts(&claim.assume)?, facts(&claim.show)?);
        let premises =
            cite(&claim.from, self.position.geometry(), &self.established, &mut self.budget)?;
        let work = CANDIDATES + premises.iter().map(|premise| premise.work()).sum::<usize>();
        let goals = shown.iter().copied().map(Some).chain(shown.is_empty().then_some(None));
        let mut clauses = Vec::new();
        for goal in goals {
            self.budget.spend(work + STORAGE_WORK * (assumed.len() + 1))?;
            let clause = distinct(assumed.iter().map(|&fact| !fact).chain(goal).collect());
            let mut state = self.position.clone();
            let is_conceivable = clause.iter().all(|&fact| state.assume(!fact));
            if is_conceivable && !refute(state, &premises, &mut self.budget)? {
                return Err(goal.map_or(Fault::NoContradiction, |g| Fault::NotReached(g.into())));
            }
            clauses.push(clause);
        }
        self.established.push(Established::Clauses(clauses));
        if assumed.is_empty() {
            self.shown.extend(shown);
        }
        Ok(())
    }
}

/// What `premises` stand for, in order.
fn cite<'a>(
    premises: &[Premise],
    geometry: &'a Geometry,
    lemmas: &'a [Established],
    budget: &mut Budget,
) -> Result<Vec<Cited<'a>>, Fault> {
    let mut cited = Vec::with_capacity(premises.len());
    for &premise in premises {
        match premise {
            Premise::Truth(truth) => cited.push(Cited::Clause(geometry.members(truth)?)),
            Premise::Rule(number) => cited.push(Cited::Relation(geometry.relation(number)?)),
            Premise::Lemma(number) => {
                let lemma = number.checked_sub(1).and_then(|index| lemmas.get(index));
                match lemma.ok_or(Fault::NoSuchLemma(number))? {
                    Established::Equation(relation) => cited.push(Cited::Relation(relation)),
                    Established::Clauses(clauses) => {
                        budget.spend(2 * STORAGE_WORK * clauses.len())?;
                        cited.extend(clauses.iter().map(|clause| Cited::Clause(clause)));
                    }
                }
            }
        }
    }
    Ok(cited)
}

/// Whether the unmet `truths` need more true candidates than the `links` have room for.
fn outnumber(state: &State, truths: &[Cited], links: &[&[Fact]]) -> Result<bool, Fault> {
    let has = |set: &[Fact], value| set.iter().any(|&fact| state.value(fact) == value);
    let truths = truths.iter().filter_map(|premise| match premise {
        Cited::Clause(truth) => Some(truth),
        Cited::Relation(_) => None,
    });
    let unmet: Vec<_> = truths.filter(|truth| !has(truth, Some(true))).collect();
    let mut cover = [0_usize; CANDIDATES];
    for fact in links.iter().copied().flatten() {
        cover[fact.candidate()] += 1;
    }
    for &fact in unmet.iter().copied().copied().flatten() {
        if state.value(fact).is_none() {
            let left = &mut cover[fact.candidate()];
            *left = left.checked_sub(1).ok_or_else(|| Fault::Uncovered(fact.into()))?;
        }
    }
    Ok(links.iter().filter(|link| has(link, None)).count() < unmet.len())
}

fn facts(literals: &[Literal]) -> Result<Vec<Fact>, Fault> {
    literals.iter().map(|&literal| Fact::try_from(literal)).collect::<Result<_, _>>().map(distinct)
}

fn distinct(mut facts: Vec<Fact>) -> Vec<Fact> {
    facts.sort_unstable();
    facts.dedup();
    facts
}
