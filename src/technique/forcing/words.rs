//! The clauses that the lines of a net are made of.

use super::net::{Ground, Inference, Net, Reasoning};
use crate::technique::prelude::*;

/// What a line cites as having ruled out a candidate within its case.
#[derive(Clone, PartialEq, Eq)]
pub(super) enum Citation {
    /// A rival that is assumed or forced, or the assumption that the candidate itself is false.
    Fact(Fact),
    /// The inner step with this number.
    Step(usize),
    /// A candidate that holds, and the rule of a variant by which it is a rival.
    Rule(Candidate, Message),
}

impl From<Citation> for Arg {
    fn from(cause: Citation) -> Self {
        Self::Message(match cause {
            Citation::Fact(Fact { candidate: Candidate { cell, digit }, holds: true }) => {
                message!("net-cause-is", cell, digit)
            }
            Citation::Fact(Fact { candidate: Candidate { cell, digit }, holds: false }) => {
                message!("net-cause-is-not", cell, digit)
            }
            Citation::Step(number) => message!("net-cause-step", number),
            Citation::Rule(Candidate { cell, digit }, rule) => {
                message!("net-cause-rule", cell, digit, rule)
            }
        })
    }
}

/// The sentences that sum up a net.
pub(super) fn summary(net: &Net) -> Vec<Message> {
    let conclusion = net.conclusion;
    if let Some([first, .., last]) = net.refuted_case() {
        let (assumed, conflict) = (first.fact, conflict(last));
        return vec![message!("net-refuted", assumed, conflict, conclusion)];
    }
    let ends: Option<CandidateSet> = net.cases.iter().map(|case| last_rival(case)).collect();
    let verdict = match ends.filter(|_| net.cases.iter().any(|case| case.len() > 2)) {
        Some(ends) => {
            let one_of = |digit| message!("net-one-of-cells", cells = ends[digit], digit);
            let ends = Arg::list(ends.digits().iter().map(one_of));
            message!("net-cases-end-in", ends, conclusion)
        }
        None => message!("net-cases-agree", conclusion),
    };
    vec![given(alternatives(net), Vec::new()), verdict]
}

/// The candidate by which a case rules out the target, if it ends that way.
pub(super) fn last_rival(case: &[Inference]) -> Option<Candidate> {
    if let Ground::Rival(rival) = case.last()?.ground { Some(rival) } else { None }
}

/// The sentence that states a clause, with what it rests on.
pub(super) fn given(clause: Message, causes: Vec<Citation>) -> Message {
    if causes.is_empty() {
        message!("net-stated", clause)
    } else {
        message!("net-given", clause, causes)
    }
}

/// That `last` is all that is left of `truth`.
pub(super) fn forced(truth: Truth, Candidate { cell, digit }: Candidate) -> Message {
    match truth {
        Truth::Cell(_) => message!("net-last-digit", cell, digit),
        Truth::House(house, _) => message!("net-last-place", cell, digit, house),
    }
}

/// What has gone wrong, given the inference that contradicts an earlier one.
pub(super) fn conflict(last: &Inference) -> Message {
    let Candidate { cell, digit } = last.fact.candidate;
    if let Ground::Inner(inner) = &last.ground
        && let Reasoning::Clue(_, name) = &inner.reasoning
    {
        return message!("net-clue-fails", name = name.clone());
    }
    match last.ground {
        Ground::Last(Truth::Cell(_)) => message!("net-no-digit", cell),
        Ground::Last(Truth::House(house, _)) => message!("net-no-place", house, digit),
        Ground::Rival(rival) if rival.cell == cell => {
            message!("net-two-digits", cell, digits = [digit, rival.digit])
        }
        Ground::Rival(rival) => message!("net-digit-twice", cells = [cell, rival.cell], digit),
        Ground::Assumed | Ground::Inner(_) => message!("net-is-and-is-not", cell, digit),
    }
}

/// Why one of the cases must hold.
pub(super) fn alternatives(net: &Net) -> Message {
    let assumed: CandidateSet = net.cases.iter().map(|case| case[0].fact.candidate).collect();
    let Candidate { cell, digit } = net.cases[0][0].fact.candidate;
    let either_way = || message!("net-is-or-is-not", cell, digit);
    net.truth.map_or_else(either_way, |truth| choices(truth, assumed))
}

/// That `truth` has only these members `left`.
pub(super) fn choices(truth: Truth, left: CandidateSet) -> Message {
    match truth {
        Truth::Cell(cell) => message!("net-digits-left", cell, digits = left.digits()),
        Truth::House(house, digit) => {
            message!("net-places-left", house, digit, cells = left.cells())
        }
    }
}

/// That what is left of `base` lies in `cover`.
pub(super) fn locked(base: Truth, cover: Truth, left: CandidateSet) -> Message {
    match (base, cover) {
        (Truth::House(house, digit), Truth::House(other, _)) => {
            message!("net-locked", digit, house, other)
        }
        _ => choices(base, left),
    }
}

/// The pair or X-Wing that two truths make, with these `members` left.
pub(super) fn twins(truths: [Truth; 2], members: CandidateSet) -> Message {
    let (cells, digits) = (members.cells(), members.digits());
    match truths {
        [Truth::House(house, _), Truth::House(other, _)] if house == other => {
            message!("net-hidden-pair", digits, house, cells)
        }
        [Truth::House(a, digit), Truth::House(b, _)] => {
            message!("net-x-wing", digit, houses = [a, b], cells)
        }
        _ => message!("net-naked-pair", cells, digits),
    }
}

/// What an inner step shows: one placement, or removals.
pub(super) fn outcome(shows: &[Fact]) -> Message {
    match shows {
        [fact] => (*fact).into(),
        _ => Message::losses(shows.iter().map(|fact| fact.candidate).collect()),
    }
}
