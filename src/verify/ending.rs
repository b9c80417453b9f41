//! What a record says that its steps come to: a full grid or not, and the answer to a claim.

use super::Cause;
use super::claims::{ClaimedRecord, Status};
use crate::check::Checker;
use crate::proof::{Literal, Truth};

/// `end` is the position that the steps lead to.
pub(super) fn check(claims: &ClaimedRecord, end: &Checker) -> Result<(), Cause> {
    match (claims.status, end.digits().matches('.').count()) {
        (Status::Solved, empty @ 1..) => return Err(Cause::Unfinished(empty)),
        (Status::Stuck, 0) => return Err(Cause::NotStuck),
        _ => {}
    }
    if is_settled(claims, end) { Ok(()) } else { Err(Cause::Unsettled) }
}

/// Whether the answer of `why` is so at the end. Other records have nothing to settle.
fn is_settled(claims: &ClaimedRecord, end: &Checker) -> bool {
    let Some(claim) = &claims.claim else {
        return claims.holds.is_none() && claims.digit.is_none();
    };
    let placed = |row, column| {
        (1..=9).find(|&digit| end.value(Literal { row, column, digit, holds: true }) == Some(true))
    };
    let (is_answered, digit) = match (claim.parse::<Literal>(), claim.parse(), claims.holds) {
        (Ok(it), _, Some(holds)) => (end.value(it) == Some(holds), placed(it.row, it.column)),
        (_, Ok(Truth::Cell { row, column }), None) => {
            (placed(row, column).is_some(), placed(row, column))
        }
        _ => return false,
    };
    is_answered && (claims.digit.is_none() || claims.digit == digit)
}
