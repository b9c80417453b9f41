//! Where the crusts of a sandwich can stand: the 1 and the highest digit of its line.

use arrayvec::ArrayVec;

use super::Combinations;
use crate::board::{Digit, DigitSet};

/// Two places for the crusts, and the digits that may then fill the cells between them.
pub(crate) struct Crusts {
    pub places: [usize; 2],
    pub fillings: Combinations,
    /// What each cell of the line may then hold.
    options: ArrayVec<DigitSet, { Digit::COUNT }>,
}

/// The digits that can lie in a sandwich, in a line of so many cells.
pub(crate) fn filling_digits(length: usize) -> DigitSet {
    DigitSet::within(2, length as i32 - 1)
}

/// Each way to place the crusts in a line whose cells have these `options`.
pub(crate) fn crusts(options: &[DigitSet], sum: u8) -> impl Iterator<Item = Crusts> {
    let length = options.len();
    let inner = filling_digits(length);
    let crust = DigitSet::within(1, length as i32) - inner;
    let places = (0..length).flat_map(move |a| (a + 1..length).map(move |b| [a, b]));
    places.filter_map(move |places @ [a, b]| {
        let mut ends = [options[a] & crust, options[b] & crust];
        if ends.contains(&DigitSet::EMPTY) || !Combinations::ALL.lay_out(&mut ends) {
            return None;
        }
        let mut line: ArrayVec<_, { Digit::COUNT }> =
            options.iter().map(|&it| it & inner).collect();
        let mut outside: ArrayVec<_, { Digit::COUNT }> =
            line[..a].iter().chain(&line[b + 1..]).copied().collect();
        let fitting = Combinations::with_sum(sum.into()) & Combinations::fitting(&line[a + 1..b]);
        if fitting.is_empty() {
            return None;
        }
        let around = Combinations::fitting(&outside);
        let fillings = fitting.keeping(|digits| around.contains(inner - digits));
        fillings
            .iter()
            .map(|digits| inner - digits)
            .collect::<Combinations>()
            .lay_out(&mut outside);
        fillings.lay_out(&mut line[a + 1..b]);
        line[..a].copy_from_slice(&outside[..a]);
        line[b + 1..].copy_from_slice(&outside[a..]);
        [line[a], line[b]] = ends;
        (!fillings.is_empty()).then_some(Crusts { places, fillings, options: line })
    })
}

/// Keeps of the `options` the digits with which the line can be filled, and says whether it can be.
pub(super) fn lay_out(options: &mut [DigitSet], sum: u8) -> bool {
    let mut kept = [DigitSet::EMPTY; Digit::COUNT];
    for way in crusts(options, sum) {
        kept.iter_mut().zip(way.options).for_each(|(kept, digits)| *kept |= digits);
    }
    options.copy_from_slice(&kept[..options.len()]);
    !kept[0].is_empty()
}
