//! Sums that follow from the rule of 45: some houses, less the cages that lie in them.
//!
//! Say that whole cages of 11, 12 and 15 cover box 1 but for r3c3, whose cage of 10 goes on to r3c4.
//! Taking the three from 45 leaves the *innie*, r3c3 = 7. Taking the fourth too overshoots by the
//! *outie*, r3c4 = 3. Each cage that crosses the border can be taken or not, and every choice gives
//! an equation. Those with few open cells are the ones that a person would use.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Clue, ClueSource};
use crate::board::rules::{Condition, Equation, Relation, Tables};
use crate::board::{Board, Cell, CellSet, Grid, House, HouseKind, HouseSet, Rule};

/// The most open cells of a derived sum, and of one that has both innies and outies.
pub(crate) const MOST_LEFT: usize = 5;
const MOST_MIXED: usize = 4;

/// The most boxes that are taken together.
const MOST_BOXES: usize = 5;

/// Some houses, and how the cages lie in them. An arrow or a little killer counts as a cage.
#[derive(Debug, PartialEq, Eq, Hash)]
struct Area {
    houses: HouseSet,
    cells: CellSet,
    /// The cages that lie within, by the index of their relation.
    whole: Vec<usize>,
    /// What is left of the houses without those, and without the cells of the crossing cages.
    rest: Equation,
    crossing: Vec<Cage>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Cage {
    relation: usize,
    /// The cells that it adds up: for an arrow, the shaft.
    cells: CellSet,
}

/// How a sum follows: from an area, and a choice of the crossing cages to take away too.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Derivation {
    area: Arc<Area>,
    /// A bit for each of the area's crossing cages.
    taken: u128,
}

impl Derivation {
    pub fn houses(&self) -> HouseSet {
        self.area.houses
    }

    /// The cells of the houses.
    pub fn cells(&self) -> CellSet {
        self.area.cells
    }

    /// The relations that are taken away from the houses, by index.
    pub fn taken(&self) -> impl Iterator<Item = usize> {
        let crossing = (0..).zip(&self.area.crossing).filter(|(bit, _)| self.taken >> bit & 1 == 1);
        self.area.whole.iter().copied().chain(crossing.map(|(_, cage)| cage.relation))
    }

    fn equation(&self, tables: &Tables) -> Equation {
        let Area { cells, rest, crossing, .. } = &*self.area;
        let (mut terms, mut total) = (rest.terms.clone(), rest.total);
        for (bit, cage) in crossing.iter().enumerate() {
            terms.extend((cage.cells & *cells).iter().map(|cell| (cell, 1)));
            if self.taken >> bit & 1 == 1 {
                take_away(tables, cage.relation, &mut terms, &mut total);
            }
        }
        Equation::new(terms, total)
    }
}

fn take_away(tables: &Tables, relation: usize, terms: &mut Vec<(Cell, i32)>, total: &mut i32) {
    if let Condition::Sum(equation) = &tables.relations[relation].condition {
        terms.extend(equation.terms.iter().map(|&(cell, weight)| (cell, -weight)));
        *total -= equation.total;
    }
}

/// The derived sums of one puzzle, which change only when a digit is placed.
#[derive(Default)]
pub(crate) struct LeftoverSums {
    areas: Option<Vec<Arc<Area>>>,
    /// For each limit on the open cells, the sums and the digits that they were found with.
    found: [(Option<Grid>, Vec<Clue>); MOST_LEFT],
}

impl LeftoverSums {
    /// The sums with from one to `most` open cells, each by its fewest houses.
    pub fn with_at_most(&mut self, most: usize, board: &Board) -> &[Clue] {
        let areas = self.areas.get_or_insert_with(|| areas(board.tables()));
        let (digits, clues) = &mut self.found[most - 1];
        if digits.replace(*board.digits()).as_ref() != Some(board.digits()) {
            let open = |relation: &Relation| relation.cells & board.empty_cells();
            // A sum over just the open cells of a cage or of a house is known already.
            let houses = board.tables().full_groups().map(|it| it.cells & board.empty_cells());
            let known = board.tables().relations.iter().map(open).chain(houses);
            let known =
                known.filter(|it| it.len() <= most).map(|it| [CellSet::EMPTY, it]).collect();
            let mut search = ChoiceSearch { board, most, known, clues: Vec::new() };
            for area in areas.iter() {
                let open = area.rest.cells() & board.empty_cells();
                search.choose(area, 0, 0, [open, CellSet::EMPTY]);
            }
            *clues = search.clues;
        }
        clues
    }
}

/// Tries the choices of crossing cages that leave few open cells.
struct ChoiceSearch<'a> {
    board: &'a Board,
    most: usize,
    /// The open cells of each sum so far, on its two sides.
    known: HashSet<[CellSet; 2]>,
    clues: Vec<Clue>,
}

impl ChoiceSearch<'_> {
    fn choose(&mut self, area: &Arc<Area>, at: usize, taken: u128, [innies, outies]: [CellSet; 2]) {
        let is_mixed = !innies.is_empty() && !outies.is_empty();
        if (innies | outies).len() > if is_mixed { self.most.min(MOST_MIXED) } else { self.most } {
            return;
        }
        let Some(cage) = area.crossing.get(at) else {
            return self.note(area, taken, [innies.min(outies), innies.max(outies)]);
        };
        let open = cage.cells & self.board.empty_cells();
        let (inside, outside) = (open & area.cells, open - area.cells);
        // Where one choice leaves nothing open, the other only adds the cage's own sum to it.
        if inside.is_empty() || !outside.is_empty() {
            self.choose(area, at + 1, taken, [innies | inside, outies]);
        }
        if !inside.is_empty() {
            self.choose(area, at + 1, taken | 1 << at, [innies, outies | outside]);
        }
    }

    fn note(&mut self, area: &Arc<Area>, taken: u128, open: [CellSet; 2]) {
        if open[1].is_empty() || !self.known.insert(open) {
            return;
        }
        let derivation = Derivation { area: area.clone(), taken };
        let equation = derivation.equation(self.board.tables());
        let (cells, source) = (equation.cells(), ClueSource::Derived(derivation));
        // Taking an arrow away brings in its bulb, which `choose` has not counted.
        if (cells & self.board.empty_cells()).len() <= self.most {
            self.clues.push(Clue { cells, condition: Some(Condition::Sum(equation)), source });
        }
    }
}

/// The areas worth trying, those of the fewest houses first.
fn areas(tables: &Tables) -> Vec<Arc<Area>> {
    let mut cages = Vec::<Cage>::new();
    for (index, relation) in tables.relations.iter().enumerate() {
        let (
            Condition::Sum(equation),
            Rule::Cage { .. } | Rule::Arrow { .. } | Rule::LittleKiller { .. },
        ) = (&relation.condition, &tables.rules[relation.rule])
        else {
            continue;
        };
        let added = equation.terms.iter().filter(|(_, weight)| *weight == 1);
        cages.push(Cage { relation: index, cells: added.map(|&(cell, _)| cell).collect() });
    }
    if cages.is_empty() {
        return Vec::new();
    }
    let mut choices = house_choices(tables);
    choices.sort_by_key(|houses| houses.len());
    choices.into_iter().filter_map(|houses| area(tables, houses, &cages)).map(Arc::new).collect()
}

/// Each house; lines side by side; boxes that touch; and two houses that cross.
fn house_choices(tables: &Tables) -> Vec<HouseSet> {
    let mut choices: Vec<_> = tables.present.iter().map(HouseSet::of).collect();
    choices.extend(tables.bands().filter(|band| band.has_several()));
    let mut neighbours = [HouseSet::EMPTY; House::COUNT];
    for a in tables.boxes() {
        let beside = tables.houses[a].beside();
        neighbours[a] =
            tables.boxes().iter().filter(|&b| beside.intersects(tables.houses[b])).collect();
    }
    let mut clusters: Vec<_> = tables.boxes().iter().map(HouseSet::of).collect();
    for _ in 1..MOST_BOXES {
        let grown = |&cluster: &HouseSet| {
            let near = cluster.iter().map(|it| neighbours[it]).collect::<HouseSet>() - cluster;
            near.iter().map(move |next| cluster.with(next))
        };
        clusters = clusters.iter().flat_map(grown).collect();
        clusters.sort_unstable();
        clusters.dedup();
        choices.extend(&clusters);
    }
    let crossing = tables.present
        & (HouseKind::Row.houses() | HouseKind::Column.houses() | HouseKind::Diagonal.houses());
    for a in crossing {
        let others = (crossing.after(a) | tables.boxes()).iter();
        choices.extend(
            others
                .filter(|&b| tables.houses[a].intersects(tables.houses[b]))
                .map(|b| HouseSet::from([a, b])),
        );
    }
    choices
}

/// The area of `houses`, if it has any cage. Of cages that overlap it takes the first.
fn area(tables: &Tables, houses: HouseSet, cages: &[Cage]) -> Option<Area> {
    let cells: CellSet = houses.iter().map(|house| tables.houses[house]).collect();
    let mut terms: Vec<_> =
        houses.iter().flat_map(|house| tables.houses[house]).map(|cell| (cell, 1)).collect();
    let mut total = tables.house_sum() * houses.len() as i32;
    let (mut whole, mut crossing, mut covered) = (Vec::new(), Vec::new(), CellSet::EMPTY);
    for is_whole in [true, false] {
        for cage in cages.iter().filter(|cage| cage.cells.is_subset(cells) == is_whole) {
            if !cage.cells.intersects(cells) || cage.cells.intersects(covered) {
                continue;
            }
            covered |= cage.cells;
            if is_whole {
                take_away(tables, cage.relation, &mut terms, &mut total);
                whole.push(cage.relation);
            } else {
                terms.extend((cage.cells & cells).iter().map(|cell| (cell, -1)));
                crossing.push(*cage);
            }
        }
    }
    (!covered.is_empty()).then(|| Area {
        houses,
        cells,
        whole,
        rest: Equation::new(terms, total),
        crossing,
    })
}
