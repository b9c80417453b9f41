//! Hints in terms of what a player knows.

use crate::board::{Board, Position};
use crate::engine::needs::PathStart;
use crate::engine::{Lesson, Outcome, Settings, TechniqueSet};
use crate::sort::CompactSort;
use crate::step::{Step, Technique};

/// The way to the next digit by what is `known` to a player, and as little else as will do.
///
/// Wherever that is stuck, she learns the easiest technique that has a step there. Once a digit
/// is reached, she unlearns each that turns out to be a detour.
pub(super) fn to_next_digit(
    settings: &Settings,
    position: &Position,
    origin: &PathStart,
    known: &TechniqueSet,
) -> Result<Vec<Step>, Outcome> {
    // All the attempts share one clock.
    let settings = settings.clone().stop(settings.start_clock());
    let attempt = |learnt: &[&'static Technique]| {
        let usable = known.lessons().chain(learnt.iter().map(|&it| Lesson::from(it))).collect();
        let mut solver = settings.clone().only(&usable).solver();
        let mut walk =
            solver.walk(position).map_err(|_| (Outcome::Stuck, Box::new(origin.board.clone())))?;
        super::to_next_digit(&mut walk, origin)
            .map_err(|outcome| (outcome, Box::new(walk.board().clone())))
    };
    let mut learnt = Vec::new();
    let mut steps = loop {
        match attempt(&learnt) {
            Ok(steps) => break steps,
            Err((Outcome::Stuck, board)) => match easiest_on(&settings, position, &board)? {
                technique if learnt.contains(&technique) => return Err(Outcome::Stuck),
                technique => learnt.push(technique),
            },
            Err((outcome, _)) => return Err(outcome),
        }
    };
    learnt.compact_sort_by_key(|technique| technique.rating);
    for index in (0..learnt.len()).rev() {
        let technique = learnt.remove(index);
        match attempt(&learnt) {
            Ok(without) => steps = without,
            Err((Outcome::Stuck, _)) => learnt.insert(index, technique),
            Err((outcome, _)) => return Err(outcome),
        }
    }
    Ok(steps)
}

fn easiest_on(
    settings: &Settings,
    position: &Position,
    board: &Board,
) -> Result<&'static Technique, Outcome> {
    let mut solver = settings.solver();
    let mut walk = solver.walk(position).map_err(|_| Outcome::Stuck)?;
    walk.set_board(board);
    walk.advance().map(|finding| finding.technique).ok_or_else(|| walk.grade().outcome())
}
