//! Which fields of one record hold its puzzles. Objects, elements and rows of tables share this.
//!
//! Whatever looks like a puzzle is kept, in its order, unless it belongs to a puzzle beside it: as
//! its solution, or as a later stage of the same game. The other fields may name the puzzle, or
//! show that it is not what it seems.
//!
//! ```text
//! {"id": 7,               its id
//!  "clues": 30,           no damaged puzzle, since another field has a whole one
//!  "start": "53..7…",     the puzzle
//!  "board": "534.7…",     a later stage, since it has all the givens of the puzzle
//!  "answer": "53467…",    its solution, which must agree with it
//!  "type": "killer"}      a variant, so the puzzle is refused
//! ```

use std::collections::HashSet;

use super::cell_objects::{marks_beside, truth};
use crate::board::{Cell, DigitSet, Grid, Position};
use crate::format::entry::{Found, Names};
use crate::format::error::Problem;
use crate::format::grid::{FEWEST_GIVENS, Reading, SIDE, are_the_boxes};
use crate::format::role::{Role, simplified};
use crate::format::solution::{completes, disagreement, is_full};
use crate::format::tree::{Node, NodeKind, TEXT_KEY};

/// So many fields of a record are looked at for its names and rules. An object may have a million.
pub(super) const MOST_NAMED_FIELDS: usize = 1000;

/// How many fields with puzzles in them may be between a puzzle and its solution.
const REACH: usize = 8;

/// The most givens of a grid that is a puzzle although its key says that it is something else.
const MOST_GIVENS: usize = 60;

/// Keys whose fields are about the puzzle beside them.
const SETTINGS: [&str; 6] = ["settings", "options", "config", "meta", "metadata", "info"];

/// The fields of a record, each with its role.
pub(super) type Keyed<'a> = [(Node<'a>, Option<Role>)];

/// A field that has something like a puzzle in it.
pub(super) struct Field<'a> {
    pub(super) node: Node<'a>,
    pub(super) key: &'a str,
    pub(super) role: Option<Role>,
    pub(super) found: Vec<Found>,
}

impl Field<'_> {
    fn is_named(&self) -> bool {
        self.role.is_some_and(Role::is_puzzle)
    }

    fn is_sure(&self) -> bool {
        self.found.iter().any(|found| found.is_sure)
    }

    /// The puzzle that is its value, rather than one that is somewhere inside it.
    fn value(&self) -> Option<&Reading> {
        let is_container = self.node.kind() == NodeKind::Record
            || self.node.children().take(SIDE).count() < 3
                && self.node.children().any(|it| it.kind() == NodeKind::Record);
        match &self.found[..] {
            [only] if !is_container || self.key.is_empty() => Some(&only.position),
            _ => None,
        }
    }

    fn full_grid(&self) -> Option<&Position> {
        self.value()?.as_ref().ok().filter(|position| is_full(position))
    }

    /// Whether it is many ones among blanks, which pick out cells of the grid beside it.
    fn is_mask(&self) -> bool {
        let Some(Ok(position)) = self.value() else { return false };
        let digits = || position.digits().entries().map(|entry| entry.digit.get());
        digits().all(|digit| digit == 1) && digits().count() >= FEWEST_GIVENS
    }
}

/// The puzzles of a record, given what was found in its fields.
pub(super) fn puzzles(
    record: Node<'_>,
    keyed: &Keyed<'_>,
    mut fields: Vec<Field<'_>>,
) -> Vec<Found> {
    let has_solution = keyed.iter().any(|&(_, role)| role == Some(Role::Solution));
    if fields.is_empty() && !has_solution {
        return Vec::new();
    }
    unmask(&mut fields);
    let variant = declared_variant(keyed, &mut fields);
    let solution = take_asides(&mut fields);
    let mut found = joined(keyed, choose(fields));
    if found.is_empty() && has_solution {
        let missing = Found::new(record.line(), Err(Problem::missing())).sure_if(false);
        found.push(missing.named(names(keyed)));
    }
    if let Some(problem) = variant {
        found.iter_mut().for_each(|found| found.position = Err(problem.clone()));
    }
    if let [Found { position: reading, .. }] = &mut found[..]
        && let Ok(position) = reading
    {
        if is_full(position) {
            // Flags beside a full grid say which of its cells are the puzzle, in some way or other.
            let mask = keyed.iter().find(|&&(node, _)| is_mask(node));
            *reading =
                mask.map_or(reading.clone(), |(node, _)| Err(Problem::unknown_flag(node.key)));
        } else if let Some(problem) = solution.and_then(|it| disagreement(&it, position)) {
            *reading = Err(problem);
        } else if let Some(marks) = marks_beside(record).filter(|_| position.marks().is_none()) {
            *position = position.replayed(*position.givens(), *position.digits(), Some(marks));
        }
    }
    found
}

/// The id and the label that a record gives its puzzle.
pub(super) fn names(keyed: &Keyed<'_>) -> Names {
    let name = |is_wanted: fn(Role) -> bool| {
        let named = keyed.iter().filter_map(|&(node, role)| {
            Some((
                role.filter(|&it| is_wanted(it))?,
                node.text().filter(|it| !["", "null"].contains(it))?,
            ))
        });
        named.min_by_key(|&(role, _)| role).map_or("", |(_, text)| text)
    };
    // A line has its moves in its label, after a name and a colon.
    let parts = [name(Role::is_label), name(|role| role == Role::Moves)];
    let label = parts.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(": ");
    Names::new(name(Role::is_id), &label)
}

/// Web Sudoku's page has only the answer, and an `editmask` in which 1 hides a digit.
fn unmask(fields: &mut [Field<'_>]) {
    let mask =
        fields.iter().find(|field| field.key.eq_ignore_ascii_case("editmask") && field.is_mask());
    let Some(Some(Ok(mask))) = mask.map(|field| field.value().cloned()) else { return };
    if let Some(field) = fields.iter_mut().find(|field| field.full_grid().is_some())
        && let Ok(answer) = &mut field.found[0].position
    {
        *answer =
            Grid::from_fn(|it| answer.givens()[it].filter(|_| mask.givens()[it].is_none())).into();
    }
}

/// The variant that the record declares. The fields that hold its rules are no puzzles, and go.
fn declared_variant(keyed: &Keyed<'_>, fields: &mut Vec<Field<'_>>) -> Option<Problem> {
    let is_rule = |field: &Field<'_>| matches!(field.role, Some(Role::Rule(_)));
    // Under `killer` there may as well be a collection of such puzzles.
    let is_collection = |field: &Field<'_>| {
        field.is_sure()
            && (field.value().is_none() || !field.key.to_ascii_lowercase().contains("region"))
    };
    let has_other = fields.iter().any(|field| !is_rule(field) && field.is_sure());
    fields.retain(|field| {
        !is_rule(field) || (is_collection(field) && (field.value().is_none() || !has_other))
    });
    for field in fields.iter_mut().filter(|field| is_rule(field)) {
        field.found.iter_mut().for_each(|found| found.position = Err(Problem::variant(field.key)));
    }
    keyed.iter().find_map(|&(node, role)| match role {
        Some(Role::Rule(_)) if fields.iter().any(|field| field.key == node.key) => None,
        Some(role) => variant_in(node, role),
        None if node.size() > 1 && SETTINGS.contains(&&*simplified(node.key)) => {
            node.children().find_map(|setting| variant_in(setting, Role::of(setting.key)?))
        }
        None => None,
    })
}

/// The variant that a field of this role declares.
fn variant_in(node: Node<'_>, role: Role) -> Option<Problem> {
    let is_house =
        |text: &str| ["row", "col", "box", "block"].iter().any(|it| text.starts_with(it));
    let is_usual = || {
        let regions: Vec<_> = node.leaves().take(Cell::COUNT + 1).collect();
        let letters: Vec<_> =
            node.text().unwrap_or_default().chars().take(Cell::COUNT + 1).collect();
        are_the_boxes(&regions) || are_the_boxes(&letters) || node.leaves().all(is_house)
    };
    match role {
        Role::Rule(_) if is_usual() => None,
        Role::Rule(kind) if node.size() > 1 => Some(Problem::variant(kind)),
        Role::Rule(_) | Role::Variant | Role::Kind => {
            // Rules may be a list of names, or an object with a flag for each.
            let named =
                node.leaves().take(MOST_NAMED_FIELDS).find_map(|text| role.variant_in(text));
            let is_rules = role == Role::Variant || simplified(node.key).starts_with("rule");
            let flag = || {
                node.children()
                    .find(|it| is_rules && !it.key.is_empty() && it.is_set() && !is_house(it.key))
            };
            named.or_else(|| Some(Problem::variant(flag()?.key)))
        }
        _ => None,
    }
}

/// Drops what a key calls a solution or a name, unless it is plainly a puzzle. Gives the solution.
fn take_asides(fields: &mut Vec<Field<'_>>) -> Option<Position> {
    // `user_solution` and `output` may be somebody's attempt.
    let is_stated = |field: &&Field<'_>| {
        field.role == Some(Role::Solution)
            && ["solution", "solutions", "solved", "answer", "answers"]
                .contains(&&*simplified(field.key))
    };
    let solution = fields.iter().filter(is_stated).find_map(Field::full_grid).cloned();
    let is_open = |found: &Found| {
        found
            .position
            .as_ref()
            .is_ok_and(|it| !is_full(it) && it.givens().entries().count() <= MOST_GIVENS)
    };
    fields.retain_mut(|field| {
        match field.role {
            Some(Role::Solution) => field.found.retain(is_open),
            // A title that mentions a puzzle is still a title.
            Some(Role::Id { .. } | Role::Label { .. } | Role::Moves)
                if field.node.kind() == NodeKind::Text =>
            {
                field.found.retain(|it| {
                    is_open(it)
                        && it.names.is_none()
                        && field.node.text().is_some_and(|it| it.len() >= Cell::COUNT)
                });
            }
            _ => {}
        }
        !field.found.is_empty()
    });
    solution
}

/// Leaves the fields that hold puzzles of their own.
fn choose(mut fields: Vec<Field<'_>>) -> Vec<Field<'_>> {
    if fields.len() < 2 {
        return fields;
    }
    if !fields.iter().all(Field::is_mask) {
        fields.retain(|field| !field.is_mask());
    }
    drop_unlikely(&mut fields);
    if fields.iter().any(|field| field.value() == Some(&Err(Problem::RegionMap))) {
        fields.retain(|field| field.value().is_none_or(Result::is_err));
    }
    let mut is_dropped = vec![false; fields.len()];
    for at in (0..fields.len()).rev() {
        let near = at.saturating_sub(REACH)..fields.len().min(at + REACH + 1);
        let mut others = near.filter(|&other| other != at && !is_dropped[other]);
        if let Some(owner) = others.find(|&other| belongs_to(&fields[at], &fields[other])) {
            is_dropped[at] = true;
            if let (Some(Ok(later)), Some(Ok(puzzle))) = (fields[at].value(), fields[owner].value())
                && !later.is_untouched()
            {
                let (digits, marks) = (*later.digits(), later.marks().copied());
                let game = puzzle.replayed(*puzzle.givens(), digits, marks);
                fields[owner].found[0].position = Ok(game);
            }
        }
    }
    fields
        .into_iter()
        .zip(is_dropped)
        .filter_map(|(it, is_gone)| (!is_gone).then_some(it))
        .collect()
}

/// Drops what is a damaged puzzle only by its key, such as a count of `clues` beside a `grid`.
fn drop_unlikely(fields: &mut Vec<Field<'_>>) {
    let sure = || fields.iter().filter(|field| field.is_sure());
    let has_named = sure().any(Field::is_named);
    let keys: HashSet<_> = sure().map(|field| field.key).collect();
    if keys.is_empty() {
        let is_count =
            |field: &Field<'_>| matches!(field.value(), Some(Err(Problem::Length(..=SIDE))));
        let likeliest = fields.iter().min_by_key(|it| (!it.is_named(), is_count(it), it.role));
        let key = likeliest.map(|field| field.key);
        fields.retain(|field| Some(field.key) == key);
    } else {
        fields.retain(|field| {
            let is_a_record_of_its_own = field.value().is_none() && field.role.is_none();
            keys.contains(field.key) || (is_a_record_of_its_own && !has_named)
        });
    }
}

/// Whether a field has the solution of the puzzle in `owner`, or a later stage of its game.
fn belongs_to(field: &Field<'_>, owner: &Field<'_>) -> bool {
    let is_solution = |(it, puzzle): (&Found, &Found)| match (&it.position, &puzzle.position) {
        (Ok(it), Ok(puzzle)) => completes(it, puzzle),
        // A full grid does not stand in for a damaged puzzle, whose message says enough.
        (Ok(it), Err(_)) => is_full(it) && puzzle.is_sure,
        (Err(_), _) => false,
    };
    if field.found.len() == owner.found.len()
        && field.found.iter().zip(&owner.found).all(is_solution)
    {
        return true;
    }
    let (Some(Ok(position)), Some(Ok(puzzle))) = (field.value(), owner.value()) else {
        return false;
    };
    // Under two names that mean nothing, they may be one puzzle at two levels.
    let is_one_game = owner.is_named() || field.role.is_some_and(|role| !role.is_puzzle());
    let givens = puzzle.givens();
    let has_likelier_key = (!field.is_named(), field.role) < (!owner.is_named(), owner.role);
    let is_only_entries = || givens.entries().all(|given| position.digits()[given.cell].is_none());
    is_one_game
        && *givens != Grid::EMPTY
        && if position.givens() == givens {
            !has_likelier_key
        } else {
            shows(position, givens) || (!field.is_named() && is_only_entries())
        }
}

/// Whether the position has these givens, as digits or as lone marks.
fn shows(position: &Position, givens: &Grid) -> bool {
    let lone = |cell: Cell| position.marks().map(|marks| marks[cell]).and_then(DigitSet::single);
    givens.entries().all(|it| position.digits()[it.cell].or(lone(it.cell)) == Some(it.digit))
}

/// The puzzles of the fields, with the record's names for its own puzzle and keys for the others.
fn joined(keyed: &Keyed<'_>, mut fields: Vec<Field<'_>>) -> Vec<Found> {
    let are_keys_labels = fields.len() > 1;
    let own = fields.iter().position(Field::is_named).or((fields.len() == 1).then_some(0));
    if let Some(found) = own.map(|at| &mut fields[at].found).filter(|found| found.len() == 1) {
        let named = found.pop().map(|only| only.named(names(keyed)));
        found.extend(named);
    }
    let labelled = |Field { key, role, found, .. }| {
        let label = if are_keys_labels && role.is_none() && key != TEXT_KEY { key } else { "" };
        found.into_iter().map(move |found: Found| found.labelled(label))
    };
    fields.into_iter().flat_map(labelled).collect()
}

/// Whether it picks out cells: with a yes or no for each of the 81, or by their numbers.
fn is_mask(node: Node<'_>) -> bool {
    let is_place = |text: &str| text.trim().parse().is_ok_and(|it: usize| it <= Cell::COUNT);
    let is_bits =
        |text: &str| text.len() == Cell::COUNT && text.bytes().all(|it| b"01".contains(&it));
    match node.leaves().count() {
        Cell::COUNT => node.leaves().all(|flag| truth(flag).is_some()),
        count if (FEWEST_GIVENS..2 * Cell::COUNT).contains(&count) => node.leaves().all(is_place),
        _ => node.text().is_some_and(is_bits),
    }
}
