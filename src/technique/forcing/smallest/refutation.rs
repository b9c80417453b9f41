//! The part of a trail that a conflict needs, as a net.

use std::rc::Rc;

use super::super::net::{Ground, Inference, Inner, Net, Reasoning};
use super::super::{catalogue, proof, text};
use super::event::Event;
use super::trail::{Trail, TrailEntry, indices};
use crate::technique::Finding;
use crate::technique::prelude::*;

/// A candidate, and the consequences by which it leads to a conflict.
pub(crate) struct Refutation {
    pub(super) target: Candidate,
    /// The candidates that the enclosing cases must have ruled out.
    pub(super) premises: CandidateSet,
    /// Each event that is needed, with what must be gone for it and what it is needed to rule out.
    events: Vec<(Event, [CandidateSet; 2])>,
    size: u32,
}

impl Refutation {
    /// Goes back from `conflict` to the entry at `start`, which assumes `target`.
    pub(super) fn new(
        trail: &Trail,
        start: usize,
        target: Candidate,
        conflict: &TrailEntry,
    ) -> Self {
        let premises_of = |event: &Event, shows| match event {
            Event::Clue(event) => event.needed(&trail.root, shows),
            _ => trail.premises(event),
        };
        let mut lost = premises_of(&conflict.event, CandidateSet::EMPTY);
        let mut events = vec![(conflict.event.clone(), [lost, CandidateSet::EMPTY])];
        // Each loss is put down to its first cause, which so comes before every use of it.
        let first_cause = |candidate| indices(trail.causes(candidate) & conflict.support).next();
        let mut causes: Vec<_> = lost.iter().map(|it| (first_cause(it), it)).collect();
        for index in (start..trail.now.len).rev() {
            let own = causes.iter().filter(|(cause, _)| *cause == Some(index));
            let shows: CandidateSet = own.map(|&(_, candidate)| candidate).collect();
            if !shows.is_empty() || index == start {
                let event = &trail.entries[index].event;
                let premises = premises_of(event, shows);
                causes.extend((premises - lost).iter().map(|it| (first_cause(it), it)));
                lost |= premises;
                events.push((event.clone(), [premises, shows]));
            }
        }
        events.reverse();
        let outer = causes.iter().filter(|(cause, _)| *cause < Some(start));
        let size = events.iter().map(|(event, _)| event.size()).sum();
        Self { target, premises: outer.map(|&(_, it)| it).collect(), size, events }
    }

    /// How many premises its proof cites.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// The step, named and rated as the search for forcing chains would the same net.
    pub fn finding(&self) -> Finding {
        let (technique, rating) = catalogue::of_level(self.level());
        let rating = rating.plus_length(self.nodes());
        Finding { technique, rating, effect: Fact::off(self.target).into() }
    }

    /// The least level of dynamic chain that may take all of its inner steps: 0 with singles
    /// alone, 1 with patterns, 4 or 5 with an inner net of those two kinds, and 3 more for each
    /// further depth of nesting.
    fn level(&self) -> u16 {
        let levels = self.events.iter().map(|(event, _)| match event {
            Event::Locked(..) | Event::Pair(..) => 1,
            Event::Refuted(inner) => inner.level() + if inner.level() < 2 { 4 } else { 3 },
            _ => 0,
        });
        levels.max().unwrap_or(0)
    }

    /// How many candidates it turns on and off.
    fn nodes(&self) -> u32 {
        let nodes = self.events.iter().map(|(event, [_, shows])| match event {
            Event::Locked(..) | Event::Pair(..) => shows.len() as u32,
            Event::Refuted(inner) => inner.nodes() + 1,
            _ => shows.len() as u32 + 1,
        });
        nodes.sum()
    }

    fn net(&self, board: &Board) -> Net {
        let mut case = Vec::new();
        for (event, [premises, shows]) in &self.events {
            let shows = shows.iter().map(Fact::off);
            let mut turn_on = |candidate, ground| {
                case.push(Inference { fact: Fact::on(candidate), ground });
                Ground::Rival(candidate)
            };
            let inner = |reasoning| {
                let (premises, shows) = (premises.iter().collect(), shows.clone().collect());
                Ground::Inner(Rc::new(Inner { premises, reasoning, shows }))
            };
            let ground = match *event {
                Event::Assumed(candidate) => turn_on(candidate, Ground::Assumed),
                Event::Forced(candidate, truth) => turn_on(candidate, Ground::Last(truth)),
                Event::Conflict(truth) => {
                    turn_on(premises.iter().next().unwrap_or(self.target), Ground::Last(truth))
                }
                Event::Locked(digit, houses) => {
                    let [base, cover] = houses.map(|house| Truth::House(house, digit));
                    inner(Reasoning::Locked { base, cover })
                }
                Event::Pair(truths, cells, digits) => {
                    let members = board.select(cells, digits).iter().collect();
                    inner(Reasoning::Twins { truths, members })
                }
                Event::Refuted(ref refutation) => inner(Reasoning::Net(refutation.net(board))),
                Event::Clue(ref event) => {
                    let ground = inner(Reasoning::Clue(event.clue.clone(), event.clue.name(board)));
                    if event.losses.is_none() {
                        case.push(Inference {
                            fact: Fact::off(self.target),
                            ground: ground.clone(),
                        });
                    }
                    ground
                }
            };
            case.extend(shows.map(|fact| Inference { fact, ground: ground.clone() }));
        }
        Net { truth: None, cases: vec![case], conclusion: Fact::off(self.target) }
    }
}

impl Pattern for Refutation {
    fn explain(&self, board: &Board, _: &Effect) -> Reason {
        let net = self.net(board);
        text::tell(board, &net, proof::prove_net(board, &net))
    }
}
