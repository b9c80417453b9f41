//! What follows once the targets are known to hold the digits of the base.

use super::{Exocet, JUNIOR_EXOCET, LockedDigit, Target, View, cover};
use crate::technique::prelude::*;

/// One consequence of an exocet.
#[derive(Clone, Copy, Debug)]
pub(super) enum Rule {
    /// The targets lose the digits that the base lacks.
    Targets,
    /// The base loses the digits that the targets lack.
    Base,
    /// A target cell loses the digits that its mirror cells lack.
    NoMirror { cell: Cell, other: Target },
    /// The one mirror cell that can repeat a target's digit has only the target's candidates.
    OneMirror { cell: Cell, other: Target },
    /// The mirror cells hold a target's digit and a locked one, and nothing else.
    FullMirror { cell: Cell, other: Target, locked: LockedDigit },
    /// A target loses a digit that could then not fill both other cross-lines.
    Crowded { target: Target, digit: Digit, house: Option<House> },
    /// The digit is in the base, since a target has no other base digit, or the base no third.
    Certain { digit: Digit, target: Option<Target> },
    /// A second exocet takes the other two of four digits.
    Double(Exocet),
}

pub(super) struct ExocetStep<'a> {
    pub exocet: &'a Exocet,
    pub rule: Rule,
}

pub(super) fn offer_single(view: &View, exocet: &Exocet, sink: &mut Sink) -> Flow {
    let (board, digits) = (view.board, exocet.digits);
    let mut offer =
        |rule, targets| sink.offer(&JUNIOR_EXOCET, targets, &ExocetStep { exocet, rule });
    let others = exocet.targets.map(|target| {
        let locked: DigitSet = target.locked.iter().map(|locked| locked.digit).collect();
        board.select(target.cells, !digits - locked)
    });
    offer(Rule::Targets, others[0] | others[1])?;
    offer(Rule::Base, board.select(exocet.base, digits - view.digits(exocet.target_cells())))?;
    for (target, other) in exocet.sides() {
        for cell in target.cells {
            let lacking = digits - view.digits(exocet.mirror(cell, other));
            offer(Rule::NoMirror { cell, other }, board.select(cell, lacking))?;
        }
        if let Some((rule, targets)) = in_mirror(view, exocet, target, other) {
            offer(rule, targets)?;
        }
        for digit in digits {
            let places = (view.possible[digit] & exocet.outside) - target.cross_line.cells();
            if let Some(cover) = cover::smallest(places, HouseSet::CLASSIC, 1) {
                let rule = Rule::Crowded { target, digit, house: cover.first() };
                offer(rule, board.select(target.cells, digit))?;
            }
        }
    }
    for digit in digits {
        let has_no_other = |target: &Target| view.digits(target.cells) & digits == digit.into();
        let target = exocet.targets.into_iter().find(has_no_other);
        if target.is_some() || digits.is_pair() {
            let cleared = CandidateSet::of(cleared_by(view, exocet, digit), digit);
            offer(Rule::Certain { digit, target }, cleared)?;
        }
    }
    CONTINUE
}

/// What the mirror cells of a one-cell `target` lose, and why.
fn in_mirror(
    view: &View,
    exocet: &Exocet,
    target: Target,
    other: Target,
) -> Option<(Rule, CandidateSet)> {
    let cell = target.cells.single()?;
    let (mirror, digits) = (exocet.mirror(cell, other), view.digits(target.cells) & exocet.digits);
    if let Some(only) = (mirror & view.places(digits)).single() {
        return Some((Rule::OneMirror { cell, other }, view.board.select(only, !digits)));
    }
    let locked = LockedDigit::of(view.board, mirror, exocet.digits)?;
    let targets = view.board.select(mirror, !digits.with(locked.digit));
    Some((Rule::FullMirror { cell, other, locked }, targets))
}

/// The cells that see all the places of `digit` in the base, or all those in the targets.
pub(super) fn in_sight(view: &View, exocet: &Exocet, digit: Digit) -> CellSet {
    let places = view.possible[digit];
    (places & exocet.base).seen_by_all() | (places & exocet.target_cells()).seen_by_all()
}

/// The cells that lose `digit` if it is in the base. It is then in just one target, so the cross-
/// lines outside the band have it twice: once in each of any two houses that cover them.
fn cleared_by(view: &View, exocet: &Exocet, digit: Digit) -> CellSet {
    let places = view.possible[digit];
    let mut cleared = in_sight(view, exocet, digit);
    let _ = cover::each_cover(places & exocet.outside, HouseSet::CLASSIC, 2, &mut |cover| {
        if cover.is_pair() {
            cleared |= cover.cells() - exocet.outside;
        }
        CONTINUE
    });
    cleared & view.board.places(digit)
}

pub(super) fn offer_double(view: &View, [first, second]: [&Exocet; 2], sink: &mut Sink) -> Flow {
    let digits = first.digits | second.digits;
    if digits.len() != 4 || first.base.intersects(second.base) || can_share(first, second) {
        return CONTINUE;
    }
    let mut targets = CandidateSet::EMPTY;
    for digit in digits {
        let holders = [first, second].into_iter().filter(|each| each.digits.contains(digit));
        targets[digit] =
            holders.fold(CellSet::ALL, |all, each| all & cleared_by(view, each, digit));
    }
    sink.offer(&JUNIOR_EXOCET, targets, &ExocetStep { exocet: first, rule: Rule::Double(*second) })
}

/// Whether the layout lets one digit be in both bases, and so in a target of each.
fn can_share(first: &Exocet, second: &Exocet) -> bool {
    let [mine, theirs] = [(first, second), (second, first)]
        .map(|(one, other)| one.target_cells() - other.base.seen_by_all());
    first.line != second.line && mine.iter().any(|cell| !theirs.is_subset(cell.peers()))
}
