//! Where to look for a step, without saying what is there.

use crate::board::{
    Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Rules,
};
use crate::step::{Family, Role, Step};

/// More digits than this narrow nothing down.
const FEW_DIGITS: usize = 4;

/// A pattern's own digits, and a place small enough to search for it.
///
/// It never names the cell that is to be filled, nor its digit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Whereabouts {
    /// The digits that the pattern is made of, or that a chain starts with. There may be none.
    pub digits: Vec<Digit>,
    /// The house that has the pattern, or a part of it.
    pub house: House,
    /// Whether the whole pattern is in that house.
    pub is_within: bool,
    /// The cell of that house where a chain starts.
    pub start: Option<Cell>,
}

impl Whereabouts {
    /// Where `step` is, on the way to placing `answer` if there is one.
    pub(super) fn new(step: &Step, answer: Option<Candidate>, rules: &Rules) -> Option<Self> {
        let tables = rules.tables();
        // A Latin square has no boxes.
        let box_of = |cell: Cell| {
            (tables.homes[cell] & tables.boxes()).first().unwrap_or(cell.house(HouseKind::Row))
        };
        let shown = step.highlights();
        let heart = heart(step);
        let cells = shown.cells.iter().map(|it| it.1).collect::<CellSet>() | heart.cells();
        let discreet = |digits: DigitSet| {
            let is_secret = |digit| answer.is_some_and(|answer| answer.digit == digit);
            digits.iter().filter(|&it| digits.len() <= FEW_DIGITS && !is_secret(it)).collect()
        };
        if let Some(Candidate { cell, digit }) = chain_start(step, answer.map(|it| it.cell)) {
            let (digits, house) = (discreet(digit.into()), box_of(cell));
            return Some(Self { digits, house, is_within: false, start: Some(cell) });
        }
        let mut named: HouseSet = shown.houses_in(Role::Primary).collect();
        if named.is_empty() && step.technique.needs_rules() {
            // A sum comes from its houses, and a sandwich fills its line.
            named = shown.houses_in(Role::Secondary).collect();
            named |= tables.present.iter().filter(|&it| tables.houses[it] == cells).collect();
        }
        let effect_cell = step.effect.facts().map(|fact| fact.candidate.cell).next();
        let is_single = step.technique.family == Family::Singles;
        let digits: Vec<_> = if is_single { Vec::new() } else { discreet(heart.digits()) };
        // She will look for these digits in the house, so a cell that has them comes first.
        let places: CellSet = digits.iter().flat_map(|&digit| heart[digit]).collect();
        let primary = || shown.cells_in(Role::Primary);
        let with_digits = primary().find(|&cell| places.contains(cell)).or(places.first());
        let first_cell = with_digits.or(primary().next()).or(heart.cells().first());
        let house = named.first().or(first_cell.or(cells.first()).or(effect_cell).map(box_of))?;
        let is_within = is_single || (named.len() <= 1 && cells.is_subset(tables.houses[house]));
        Some(Self { digits, house, is_within, start: None })
    }
}

/// The candidates that make the pattern what it is, without its fins and extras.
fn heart(step: &Step) -> CandidateSet {
    let shown = step.highlights();
    let in_roles = |roles: &[Role]| -> CandidateSet {
        roles.iter().flat_map(|&role| shown.candidates_in(role)).collect()
    };
    let primary = in_roles(&[Role::Primary]);
    if primary.is_empty() || step.technique.family == Family::Wings {
        return in_roles(&[Role::Primary, Role::Secondary, Role::Tertiary]);
    }
    primary
}

/// An end of the step's chain, or its supposition, that is not in the cell to `avoid`.
fn chain_start(step: &Step, avoid: Option<Cell>) -> Option<Candidate> {
    if !matches!(step.technique.family, Family::Chains | Family::Forcing | Family::Coloring) {
        return None;
    }
    let shown = step.highlights();
    // The links to a target are no part of the chain, but a supposition is about its target.
    let targets = step.effect.eliminations();
    let links = || shown.links().iter();
    let starts = || links().flat_map(|link| link.from()).filter(|&it| !targets.contains(it));
    let ends = links().rev().flat_map(|link| link.to()).filter(|&it| !targets.contains(it));
    let in_order = starts().take(1).chain(ends.take(1)).chain(starts());
    shown
        .candidates_in(Role::Assumed)
        .chain(in_order)
        .find(|candidate| Some(candidate.cell) != avoid)
}
