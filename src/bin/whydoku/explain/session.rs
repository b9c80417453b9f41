//! Stepping through a puzzle by hand: what each key does, and what is then on the screen.

use whydoku::text::Printer;
use whydoku::{Position, Reach, Solver, Step};

/// What the user asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Next,
    Back,
    ToggleGrid,
    ToggleAlternatives,
    Up,
    Down,
    SetCheckpoint,
    RestoreCheckpoint,
}

/// The alternatives that are listed at a time.
const LISTED: usize = 7;

/// The steps taken so far, each with the position that it was found in.
type Trail = Vec<(Position, Step)>;

pub(super) struct Session {
    solver: Solver,
    printer: Printer,
    trail: Trail,
    position: Position,
    /// The step on show, which [`Action::Next`] takes.
    offer: Option<Step>,
    /// The list of alternatives, and which of them is on show.
    menu: Option<(Vec<Step>, usize)>,
    checkpoint: Option<(Trail, Position)>,
    notice: &'static str,
}

impl Session {
    pub fn new(mut solver: Solver, position: Position, mut printer: Printer) -> Self {
        printer.grids = true;
        let (trail, offer) = (Vec::new(), easiest(&mut solver, &position));
        Self { solver, printer, trail, position, offer, menu: None, checkpoint: None, notice: "" }
    }

    pub fn act(&mut self, action: Action) {
        self.notice = "";
        match action {
            Action::Next => self.take(),
            Action::Back => match self.trail.pop() {
                Some((position, step)) => {
                    (self.position, self.offer, self.menu) = (position, Some(step), None)
                }
                None => self.notice = "This is the start.",
            },
            Action::ToggleGrid => self.printer.grids ^= true,
            Action::ToggleAlternatives if self.menu.is_some() => self.menu = None,
            Action::ToggleAlternatives => self.list(),
            Action::Up => self.select(|chosen| chosen.saturating_sub(1)),
            Action::Down => self.select(|chosen| chosen + 1),
            Action::SetCheckpoint => {
                self.checkpoint = Some((self.trail.clone(), self.position.clone()));
                self.notice = "Checkpoint set.";
            }
            Action::RestoreCheckpoint => match self.checkpoint.clone() {
                Some((trail, position)) => {
                    (self.trail, self.notice) = (trail, "Back at the checkpoint.");
                    self.go_to(position);
                }
                None => self.notice = "No checkpoint is set.",
            },
        }
    }

    /// What the last action has to say, if anything.
    pub fn notice(&self) -> &'static str {
        self.notice
    }

    /// Whether the arrows choose among alternatives.
    pub fn is_listing(&self) -> bool {
        self.menu.is_some()
    }

    /// What to show on a screen of this many columns.
    pub fn screen(&self, width: usize) -> String {
        let (mut screen, mut printer) = (String::new(), self.printer);
        printer.width = Some(width);
        if let Some((steps, chosen)) = &self.menu {
            screen += &format!("Alternative {} of {}\n", chosen + 1, steps.len());
            for (at, step) in steps.iter().enumerate().skip(chosen / LISTED * LISTED).take(LISTED) {
                let pointer = if at == *chosen { '>' } else { ' ' };
                let (title, effect) = (printer.wording.title(step), printer.wording.effect(step));
                screen += &format!(" {pointer} {title}  {effect}\n");
            }
            screen += "\n";
        }
        let digits = self.position.digits();
        screen += &match &self.offer {
            Some(step) => printer.step(self.trail.len() + 1, step, &self.position),
            None if digits.entries().count() == 81 => {
                format!("Solved.\n\n{}", printer.digits(digits, self.position.rules()))
            }
            None => format!("No allowed technique applies.\n\n{}", printer.marks(&self.position)),
        };
        screen
    }

    fn take(&mut self) {
        let Some(step) = self.offer.clone() else { return };
        let mut next = self.position.clone();
        step.apply(&mut next);
        self.trail.push((self.position.clone(), step));
        self.go_to(next);
    }

    fn go_to(&mut self, position: Position) {
        (self.offer, self.menu) = (easiest(&mut self.solver, &position), None);
        self.position = position;
    }

    fn list(&mut self) {
        let walk = self.solver.walk(&self.position).ok();
        let steps = walk.and_then(|mut walk| walk.alternatives(Reach::Ordinary).ok());
        self.menu = steps.filter(|steps| !steps.is_empty()).map(|steps| (steps, 0));
        self.select(|first| first);
    }

    fn select(&mut self, choose: impl Fn(usize) -> usize) {
        if let Some((steps, chosen)) = &mut self.menu
            && let Some(step) = steps.get(choose(*chosen))
        {
            (*chosen, self.offer) = (choose(*chosen), Some(step.clone()));
        }
    }
}

fn easiest(solver: &mut Solver, position: &Position) -> Option<Step> {
    solver.walk(position).ok()?.next()
}

#[cfg(test)]
mod tests {
    use super::Action::*;
    use super::*;
    use whydoku::Profile;

    /// The screen after these actions, on a puzzle that singles solve in 51 steps.
    fn after(actions: &[Action]) -> String {
        let puzzle =
            "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
        let solver = Solver::new(Profile::Human);
        let mut session = Session::new(solver, puzzle.parse().unwrap(), Printer::default());
        actions.iter().for_each(|&action| session.act(action));
        session.screen(80)
    }

    #[test]
    fn back_undoes_next_and_both_stop_at_the_ends() {
        assert_ne!(after(&[Next]), after(&[]));
        assert_eq!(after(&[Next, Next, Back]), after(&[Next]));
        assert_eq!(after(&[Back]), after(&[]));
        assert!(after(&[Next; 60]).starts_with("Solved."));
        assert!(
            after(&[&[Next; 60][..], &[ToggleAlternatives, Back]].concat()).starts_with(" 51.")
        );
    }

    #[test]
    fn a_checkpoint_survives_a_detour_through_an_alternative() {
        let detour = [Next, SetCheckpoint, Back, ToggleAlternatives, Down, Next];
        assert_ne!(after(&detour), after(&[Next]));
        assert_eq!(after(&[&detour[..], &[RestoreCheckpoint]].concat()), after(&[Next]));
    }

    #[test]
    fn the_grid_can_be_hidden() {
        assert!(after(&[]).contains("+--") && !after(&[ToggleGrid]).contains("+--"));
    }
}
