//! What the rules of a variant are called in a step, since "sees" is no longer obvious under them.

use super::prelude::*;
use crate::board::Rule;
use crate::board::rules::{Origin, Tables};

impl Rule {
    /// `the 17 cage at r1c1`, `the black dot between r4c5 and r4c6`, `the rule “anti-king”`.
    pub(crate) fn name(&self) -> Message {
        let (kind, cells) = (Arg::Choice(self.id()), self.cells());
        let (Some(&first), Some(&corner)) = (cells.first(), cells.iter().min()) else {
            return message!("the-rule-called", id = Arg::Text(self.id().into()));
        };
        match *self {
            Self::Cage { sum: Some(sum), .. } => {
                message!("the-cage", sum = usize::from(sum), cell = corner)
            }
            Self::Xv { sum, cells } => {
                message!(
                    "the-mark-between",
                    kind = Arg::Choice(if sum == 10 { "x" } else { "v" }),
                    cells
                )
            }
            Self::WhiteDot { cells, .. }
            | Self::BlackDot { cells, .. }
            | Self::GreaterThan { cells } => {
                message!("the-mark-between", kind, cells)
            }
            _ => message!("the-rule-at", kind, cell = first),
        }
    }
}

/// Its [name](Rule::name); or for a rule of the whole grid, what it does: `a knight's move`.
pub(super) fn rule(tables: &Tables, index: usize) -> Message {
    match &tables.rules[index] {
        rule if rule.cells().is_empty() => message!("the-rule", kind = Arg::Choice(rule.id())),
        rule => rule.name(),
    }
}

/// The rule by which two candidates exclude each other, unless any player would see it: they share
/// a cell, or are one digit in a row, a column or a box.
pub(super) fn link(board: &Board, a: Candidate, b: Candidate) -> Option<Message> {
    let (tables, cells) = (board.tables(), CellSet::from([a.cell, b.cell]));
    if board.is_classic() || a.cell == b.cell {
        return None;
    }
    if a.digit != b.digit || !tables.peers[a.cell].contains(b.cell) {
        let pairs = tables.pairs[a.cell].iter().filter(|pair| pair.other == b.cell);
        let mut forbidding = pairs.filter(|pair| !pair.fits[a.digit].contains(b.digit));
        return forbidding.next().map(|pair| rule(tables, pair.rule));
    }
    if board.plain_peers(a.cell).contains(b.cell) {
        return None;
    }
    match tables.groups.iter().find(|group| cells.is_subset(group.cells)).map(|it| it.origin) {
        Some(Origin::House(house)) => Some(message!("the-house", house)),
        Some(Origin::Rule(index)) => Some(rule(tables, index)),
        None => {
            let touches = a.cell.row_number().abs_diff(b.cell.row_number()) == 1
                && a.cell.column_number().abs_diff(b.cell.column_number()) == 1;
            let chess = if touches { Rule::AntiKing } else { Rule::AntiKnight };
            Some(message!("the-rule", kind = Arg::Choice(chess.id())))
        }
    }
}

/// The sentence that names the rules by which `targets` clash with some of `holders`, if any do.
pub(super) fn reach(
    board: &Board,
    holders: CandidateSet,
    targets: CandidateSet,
) -> Option<Message> {
    if board.is_classic() {
        return None;
    }
    let mut rules = Vec::new();
    for holder in holders.iter() {
        for rule in targets.iter().filter_map(|target| link(board, holder, target)) {
            rules.extend((!rules.contains(&rule)).then_some(rule));
        }
    }
    (!rules.is_empty()).then(|| message!("rules-reach", rules))
}

/// The sentence that says which candidates a rule keeps from holding together.
pub(super) fn clashes(rule: Message, clashes: &[[Candidate; 2]]) -> Message {
    let clause = |&[first, second]: &[Candidate; 2]| message!("rules-clash", first, second);
    message!("rules-link", rule, clashes = Arg::list(clashes.iter().map(clause)))
}
