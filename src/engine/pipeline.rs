//! The ordered rungs of a profile, and the rule for choosing among their steps.

use super::{Outcome, Settings};
use crate::analysis::Workspace;
use crate::board::{Board, CandidateSet};
use crate::step::{Fact, Rating, Subtype, Technique};
use crate::technique::{
    Filter, Finder, Finding, Goal, HOUSE_SINGLES, Layout, Pattern, Profile, Search, Sink, Stop,
    Turn,
};

/// Receives a step and the pattern behind it.
pub(super) type Consumer<'a> = &'a mut dyn FnMut(&Finding, &dyn Pattern);

/// A profile less the techniques that are switched off, with a thread's memory for running it.
pub(super) struct Pipeline {
    settings: Settings,
    /// The kind of puzzle that the stages are for.
    layout: Layout,
    stages: Vec<Stage>,
    workspace: Workspace,
}

/// A rung that has some technique switched on.
struct Stage {
    find: Finder,
    allowed: Vec<&'static Technique>,
    /// The instances of those that are switched off, by subtype.
    refused: Vec<(&'static Technique, Option<&'static Subtype>)>,
    floor: Rating,
    /// The lowest floor of this stage and all later ones.
    floor_onward: Rating,
    turn: Turn,
    is_flat: bool,
    last_miss: Option<CandidateSet>,
}

/// The puzzle being worked on, as it now stands.
pub(super) struct Task {
    pub board: Board,
    pub start: CandidateSet,
    pub stop: Stop,
    /// The search gives up when only steps rated above this could be left.
    pub limit: Rating,
}

impl Pipeline {
    pub fn new(settings: &Settings) -> Self {
        let (layout, workspace) = (Layout::Classic, Workspace::default());
        Self {
            stages: Self::stages(settings, layout),
            settings: settings.clone(),
            layout,
            workspace,
        }
    }

    fn stages(settings: &Settings, layout: Layout) -> Vec<Stage> {
        let profile = settings.profile();
        let mut stages = Vec::new();
        let mut floor_onward = Rating::UNLIMITED;
        for rung in profile.rungs(layout).into_iter().rev() {
            let mut allowed = rung.techniques.to_vec();
            allowed.retain(|technique| settings.allows(technique));
            let refused_of = |&of| settings.refused(of).into_iter().map(move |it| (of, it));
            let refused = allowed.iter().flat_map(refused_of).collect();
            if let Some(floor) = allowed.iter().map(|technique| technique.rating).min() {
                let floor = floor.max(rung.floor());
                floor_onward = floor_onward.min(floor);
                let (find, is_flat) = (rung.find, rung.is_flat);
                // Sudoku Explainer takes the first rung that has a step, whatever a later one has.
                let turn =
                    if profile == Profile::Se { rung.turn.max(Turn::Fallback) } else { rung.turn };
                stages.push(Stage {
                    find,
                    allowed,
                    refused,
                    floor,
                    floor_onward,
                    turn,
                    is_flat,
                    last_miss: None,
                });
            }
        }
        stages.reverse();
        stages
    }

    /// Makes the stages those for the kind of puzzle that is at hand.
    #[inline]
    fn fit(&mut self, task: &Task) {
        let layout = Layout::of(&task.board);
        if layout != self.layout {
            (self.stages, self.layout) = (Self::stages(&self.settings, layout), layout);
        }
    }

    /// Whether every single of a house is taken before any other step, in a classic puzzle.
    #[inline]
    pub fn starts_with_house_singles(&self) -> bool {
        let is_whole =
            |(stage, single): (&Stage, _)| stage.allowed == [single] && stage.refused.is_empty();
        self.layout == Layout::Classic
            && self.stages.iter().zip(HOUSE_SINGLES).filter(|&pair| is_whole(pair)).count()
                == HOUSE_SINGLES.len()
    }

    /// Forgets what was searched in the last puzzle, and makes ready for this one.
    pub fn reset(&mut self, task: &Task) {
        // What is derived under one puzzle's rules does not hold under another's.
        if self.layout != Layout::Classic || !task.board.is_classic() {
            self.workspace = Workspace::default();
        }
        self.fit(task);
        self.stages.iter_mut().for_each(|stage| stage.last_miss = None);
    }

    /// Finds the step to take: the last one that `consumer` receives.
    ///
    /// That is the first rung's cheapest step, unless a later rung that competes has a cheaper one.
    #[inline]
    pub fn cheapest(&mut self, task: &Task, consumer: Consumer) -> Result<(), Outcome> {
        self.fit(task);
        let mut ceiling = Rating::UNLIMITED;
        for index in 0..self.stages.len() {
            let stage = &self.stages[index];
            if ceiling == Rating::UNLIMITED {
                if stage.floor_onward > task.limit {
                    return Err(Outcome::AboveLimit);
                }
            } else if stage.turn != Turn::Competing || stage.floor_onward >= ceiling {
                break;
            } else if stage.floor >= ceiling {
                continue;
            }
            ceiling = self.run(index, task, Goal::Cheapest, ceiling, consumer)?.unwrap_or(ceiling);
        }
        if ceiling == Rating::UNLIMITED { Err(Outcome::Stuck) } else { Ok(()) }
    }

    /// Hands `consumer` every step rated below `ceiling`, perhaps with repeats, from each rung
    /// whose floor `is_wanted` accepts. It is also told whether any step has been found so far.
    pub fn all(
        &mut self,
        task: &Task,
        ceiling: Rating,
        is_wanted: impl Fn(Rating, bool) -> bool,
        consumer: Consumer,
    ) -> Result<(), Outcome> {
        self.fit(task);
        let mut has_found = false;
        for index in 0..self.stages.len() {
            let Stage { floor, turn, .. } = self.stages[index];
            if floor < ceiling
                && is_wanted(floor, has_found)
                && !(has_found && turn == Turn::Deeper)
            {
                has_found |= self.run(index, task, Goal::All, ceiling, consumer)?.is_some();
            }
        }
        Ok(())
    }

    /// Hands `consumer` every step below `ceiling` from the rungs that report `technique`, but for deeper searches.
    pub fn all_like(
        &mut self,
        task: &Task,
        technique: &Technique,
        ceiling: Rating,
        consumer: Consumer,
    ) -> Result<(), Outcome> {
        self.fit(task);
        for index in 0..self.stages.len() {
            let stage = &self.stages[index];
            if stage.allowed.contains(&technique) && stage.turn != Turn::Deeper {
                self.run(index, task, Goal::All, ceiling, consumer)?;
            }
        }
        Ok(())
    }

    /// Hands `consumer` a chain below `ceiling` from `supposed` to a contradiction, if there is one.
    pub fn refute(
        &mut self,
        task: &Task,
        supposed: Fact,
        ceiling: Rating,
        consumer: Consumer,
    ) -> Result<(), Outcome> {
        self.fit(task);
        let allowed: Vec<_> = self.stages.iter().flat_map(|stage| stage.allowed.clone()).collect();
        let search = Search {
            board: &task.board,
            start: &task.start,
            last_miss: None,
            workspace: &self.workspace,
            deadline: (&task.stop).into(),
        };
        let mut sink =
            Sink::new(Goal::Cheapest, &allowed, ceiling.min(task.limit.plus(1)), consumer);
        let _ = search.find_refutation(&mut sink, supposed);
        if task.stop.is_due() { Err(Outcome::Timeout) } else { Ok(()) }
    }

    /// Runs one stage. If it had a step, returns the ceiling that it left.
    #[inline]
    fn run(
        &mut self,
        index: usize,
        task: &Task,
        goal: Goal,
        ceiling: Rating,
        consumer: Consumer,
    ) -> Result<Option<Rating>, Outcome> {
        let stage = &mut self.stages[index];
        let search = Search {
            board: &task.board,
            start: &task.start,
            last_miss: stage.last_miss.as_ref(),
            workspace: &self.workspace,
            deadline: (&task.stop).into(),
        };
        let is_wanted = |found: &Finding, pattern: &dyn Pattern| {
            !stage.refused.contains(&(found.technique, pattern.subtype(&task.board, &found.effect)))
        };
        let filter = (!stage.refused.is_empty()).then_some::<Filter>(&is_wanted);
        let mut sink = Sink::new(goal, &stage.allowed, ceiling, consumer).filtered(filter);
        let _ = (stage.find)(&search, &mut sink);
        // What an interrupted search found depends on the clock, so none of it is used.
        if task.stop.is_due() {
            return Err(Outcome::Timeout);
        }
        if sink.has_taken() {
            return Ok(Some(sink.ceiling()));
        }
        // Under a ceiling or a filter, a step may have been passed over.
        if (ceiling == Rating::UNLIMITED || stage.is_flat) && filter.is_none() {
            stage.last_miss = Some(*task.board.live());
        }
        Ok(None)
    }
}
