//! What a record says of its position: its status, its solution, and the player's mistakes.

use super::claims::{ClaimedRecord, Status};
use super::objection::{Cause, agree};
use crate::check::{Solutions, Start};
use crate::proof::{Literal, Truth};

/// Checks the status and the solution of the position that the steps start from.
///
/// A variant can take any search too long to count. There a stated solution is held to the rules,
/// and the steps hold in every solution; so a path that fills the grid shows that there is just one.
pub(super) fn check_start(claims: &ClaimedRecord, start: &Start) -> Result<(), Cause> {
    match &claims.solution {
        _ if claims.is_classic() || !says_one(claims) => check(claims, start.solutions()),
        Some(solution) => agree("solution", "its rules and digits", start.is_solved_by(solution)),
        None if *start.solutions() == Solutions::Unknown => Ok(()),
        None => check(claims, start.solutions()),
    }
}

fn says_one(claims: &ClaimedRecord) -> bool {
    matches!(claims.status, Status::Solved | Status::Ok | Status::Stuck | Status::Timeout)
}

/// Holds the status and the solution to the `solutions` that the stated position has.
///
/// This comes before any step, since anything at all follows from a position that has none.
pub(super) fn check(claims: &ClaimedRecord, solutions: &Solutions) -> Result<(), Cause> {
    match solutions {
        Solutions::One(_) if !says_one(claims) => Err(Cause::Status("one solution")),
        Solutions::One(solution) => match &claims.solution {
            Some(stated) if stated != solution => Err(Cause::OtherSolution(solution.clone())),
            _ => Ok(()),
        },
        // Only a uniqueness argument could fail in one of them, and a draft's steps may have none.
        Solutions::Several if claims.unfinished && says_one(claims) => {
            let claims_one = claims.solution.is_some() || claims.status == Status::Solved;
            if claims_one { Err(Cause::Status("several solutions")) } else { Ok(()) }
        }
        Solutions::None if claims.status != Status::NoSolution => Err(Cause::Status("no solution")),
        Solutions::Several if claims.status != Status::Multiple => {
            Err(Cause::Status("several solutions"))
        }
        Solutions::Unknown => Err(Cause::Uncounted),
        _ if !claims.steps.is_empty() => Err(Cause::StepsWithoutSolution),
        _ if claims.solution.is_some() => Err(Cause::Disagrees("solution", "its status")),
        _ => Ok(()),
    }
}

/// Checks that the stated position has each of the mistakes, and that the givens' solution does not.
///
/// Its digits are read as text, since a wrong one may well clash with another.
pub(super) fn check_mistakes(claims: &ClaimedRecord) -> Result<(), Cause> {
    let givens = claims.checker(None, None)?;
    let solutions = givens.start().solutions();
    check(claims, solutions)?;
    let Solutions::One(solution) = solutions else {
        return Err(Cause::Disagrees("mistakes", "its status"));
    };
    let answers = claims.holds.is_some() || claims.digit.is_some();
    if claims.status != Status::Ok || answers || !claims.steps.is_empty() {
        return Err(Cause::Disagrees("mistakes", "the rest of it"));
    }
    let marks = claims.checker(None, claims.candidates.as_deref())?;
    let placed = claims.placed.as_ref().unwrap_or(&claims.puzzle).as_bytes();
    let is_blank = |symbol: u8| matches!(symbol, b'.' | b'0');
    let fits = |(&symbol, given): (&u8, u8)| {
        symbol == given || (is_blank(given) && (is_blank(symbol) || symbol.is_ascii_digit()))
    };
    if placed.len() != claims.puzzle.len() || !placed.iter().zip(claims.puzzle.bytes()).all(fits) {
        return Err(Cause::Disagrees("placed", "its `puzzle`"));
    }
    let is_mistake = |mistake: Literal| {
        let Some(cell) = claims.place_of(mistake) else { return false };
        let digit = b'0' + mistake.digit;
        let is_answer = solution.as_bytes()[cell] == digit;
        if mistake.holds {
            placed[cell] == digit && !is_answer
        } else {
            is_blank(placed[cell]) && marks.value(mistake) == Some(true) && is_answer
        }
    };
    let lacks_its_answer = |cell: Truth| {
        let Truth::Cell { row, column } = cell else { return false };
        (1..=9).any(|digit| is_mistake(Literal { row, column, digit, holds: false }))
    };
    let facts = claims.mistakes.iter().filter(|&&it| !is_mistake(it)).map(Literal::to_string);
    let cells = claims.missing_marks.iter().filter(|&&it| !lacks_its_answer(it));
    let other = facts.chain(cells.map(Truth::to_string)).next();
    other.map_or(Ok(()), |named| Err(Cause::NoMistake(named)))
}

/// Checks that the stated digits rule out each mark that is called stale.
pub(super) fn check_stale_marks(claims: &ClaimedRecord) -> Result<(), Cause> {
    if claims.stale_marks.is_empty() {
        return Ok(());
    }
    let digits = claims.checker(claims.placed.as_deref(), None)?;
    let are_stale = claims.stale_marks.iter().all(|&mark| digits.value(mark) == Some(false));
    agree("stale_marks", "its digits", are_stale)
}
