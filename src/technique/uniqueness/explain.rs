//! The prose, proof and picture of every uniqueness step.

use super::argument::{DeadlyArgument, Forced, UniquenessStep};
use super::deadly::{Deadly, DeadlyShape};
use super::sets::Set;
use crate::proof::{Lemma, Premise, Proof};
use crate::technique::prelude::*;

impl Pattern for UniquenessStep {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { deadly, argument } = *self;
        let consequence = self.consequence(effect.eliminations());
        let sentences = [Some(deadly.threat()), deadly.caveat(board), Some(consequence)];
        let mut proof = Proof::default();
        let way_out = proof.add(prove::deadly(deadly.members));
        let premises = self.truths().into_iter().map(Premise::from).chain([way_out]);
        proof.add(Lemma::Cases(prove::claim([], effect.facts(), premises)));
        let reason = Reason::of(sentences.into_iter().flatten(), proof, self.highlights(board));
        match deadly.shape {
            DeadlyShape::Ladder(_) => reason
                .with_name(message!("extended-rectangle-type", number = argument.type_number())),
            _ => reason,
        }
    }

    fn subtype(&self, board: &Board, _: &Effect) -> Option<&'static Subtype> {
        self.named_type(board)
    }
}

impl Deadly {
    /// Why the pattern must not come about.
    fn threat(&self) -> Message {
        let cells = self.members.cells();
        match self.shape {
            DeadlyShape::Loop(digits) if cells.len() > 4 => message!("deadly-loop", cells, digits),
            DeadlyShape::Loop(digits) => {
                let boxes = cells.houses() & HouseKind::Box.houses();
                message!("deadly-rectangle", cells, boxes, digits)
            }
            DeadlyShape::Ladder(lines) => {
                let [first, second] = lines.map(|line| cells & line.cells());
                message!("deadly-extended", first, second, digits = self.members.digits())
            }
            DeadlyShape::Grave => message!("deadly-grave", extras = self.extras),
        }
    }

    /// Why the pattern is not quite what the pencil marks suggest, if it is not.
    fn caveat(&self, board: &Board) -> Option<Message> {
        let solved = self.members.cells() - board.empty_cells();
        let gone = self.members - *board.live();
        match self.shape {
            DeadlyShape::Loop(_) if !solved.is_empty() => {
                Some(message!("deadly-solved", cells = solved))
            }
            DeadlyShape::Loop(_) if !gone.is_empty() => {
                Some(message!("deadly-gone", candidates = gone))
            }
            DeadlyShape::Ladder(_) => {
                let candidates = self.extras & CandidateSet::of(self.roof, self.members.digits());
                (!candidates.is_empty()).then(|| message!("deadly-untradable", candidates))
            }
            _ => None,
        }
    }
}

impl UniquenessStep {
    /// How avoiding the pattern removes the `targets`.
    fn consequence(&self, targets: CandidateSet) -> Message {
        let (roof, extras) = (self.deadly.roof, self.deadly.extras.digits());
        match self.argument {
            DeadlyArgument::LoneCell => message!("deadly-lone-cell", roof, extras),
            DeadlyArgument::SameDigit(digit) => {
                message!("deadly-same-digit", roof, digit, targets = targets.cells())
            }
            DeadlyArgument::Naked(Set { house, cells, digits }) => {
                let (count, targets) = (digits.len(), targets.cells());
                message!("deadly-naked-set", roof, extras, cells, count, digits, house, targets)
            }
            DeadlyArgument::Hidden(Set { house, cells, digits }) => {
                message!(
                    "deadly-hidden-set",
                    roof,
                    extras,
                    digits,
                    house,
                    cells,
                    losses = Message::losses(targets)
                )
            }
            DeadlyArgument::Conjugate(house, digit) => {
                message!("deadly-conjugate", roof, digit, house, losses = Message::losses(targets))
            }
            DeadlyArgument::XWing(houses, digit) => {
                let floor = self.deadly.members.cells() - roof;
                let other = self.deadly.members.digits().without(digit);
                message!("deadly-x-wing", houses, digit, roof, floor, other)
            }
            DeadlyArgument::Forces(cause, forced) => {
                let [first, second, third] = forced.map(Forced::described);
                message!("deadly-forced", cause, first, second, third)
            }
        }
    }

    /// What the argument needs besides the pattern.
    fn truths(&self) -> Vec<Truth> {
        match self.argument {
            DeadlyArgument::LoneCell | DeadlyArgument::SameDigit(_) => Vec::new(),
            DeadlyArgument::Naked(set) => Truth::cells(set.cells).collect(),
            DeadlyArgument::Hidden(set) => Truth::houses([set.house], set.digits).collect(),
            DeadlyArgument::Conjugate(house, digit) => vec![Truth::House(house, digit)],
            DeadlyArgument::XWing(houses, digit) => Truth::houses(houses, digit).collect(),
            DeadlyArgument::Forces(_, forced) => forced.map(Forced::truth).to_vec(),
        }
    }

    fn highlights(&self, board: &Board) -> Highlights {
        let Deadly { shape, members, extras, roof } = self.deadly;
        let cells = if matches!(shape, DeadlyShape::Grave) { roof } else { members.cells() };
        let mut shown = members & board.select(cells, DigitSet::ALL);
        if let DeadlyArgument::Forces(cause, _) = self.argument {
            shown.remove(cause);
        }
        let highlights = Highlights::new()
            .cells(Role::Primary, cells)
            .candidates(Role::Primary, shown)
            .candidates(Role::Exception, extras)
            .label(Role::Primary, message!("deadly-key"))
            .label(Role::Exception, message!("deadly-key-extra"));
        let confined = |highlights, house, digit| with_confinement(highlights, board, house, digit);
        match self.argument {
            DeadlyArgument::LoneCell | DeadlyArgument::SameDigit(_) => highlights,
            DeadlyArgument::Naked(set) | DeadlyArgument::Hidden(set) => highlights
                .houses(Role::Secondary, set.house)
                .group(Role::Secondary, board.select(set.cells, set.digits))
                .label(Role::Secondary, message!("deadly-key-set", digits = set.digits)),
            DeadlyArgument::Conjugate(house, digit) => confined(highlights, house, digit),
            DeadlyArgument::XWing([first, second], digit) => {
                confined(confined(highlights, first, digit), second, digit)
            }
            DeadlyArgument::Forces(cause, forced) => {
                let (mut highlights, mut last) =
                    (highlights.candidates(Role::Assumed, cause), cause);
                for Forced { candidate, house } in forced {
                    highlights = highlights.link(LinkKind::Implies, last, candidate);
                    if let Some(house) = house {
                        highlights = highlights
                            .houses(Role::Secondary, house)
                            .label(Role::Secondary, message!("deadly-key-last-place"));
                    }
                    last = candidate;
                }
                highlights
            }
        }
    }
}

/// Adds a house in which `digit` fits only in the pattern.
fn with_confinement(
    highlights: Highlights,
    board: &Board,
    house: House,
    digit: Digit,
) -> Highlights {
    let highlights = highlights
        .houses(Role::Secondary, house)
        .label(Role::Secondary, message!("deadly-key-confined", digit));
    let Some(ends) = board.places_in(house, digit).pair() else { return highlights };
    let [from, to] = ends.map(|cell| Candidate::new(cell, digit));
    highlights.link(LinkKind::Strong, from, to)
}

impl Forced {
    fn truth(self) -> Truth {
        let Candidate { cell, digit } = self.candidate;
        self.house.map_or(Truth::Cell(cell), |house| Truth::House(house, digit))
    }

    fn described(self) -> Message {
        let Candidate { cell, digit } = self.candidate;
        match self.house {
            Some(house) => message!("deadly-last-place", cell, digit, house),
            None => message!("deadly-last-digit", cell, digit),
        }
    }
}
