//! ALS-XZ held against a search that tries every two sets, and the sets of an ALS chain.

use std::collections::BTreeSet;

use super::chain::{ALS_CHAIN, ALS_XY_WING};
use super::xz::ALS_XZ;
use crate::analysis::Derived;
use crate::analysis::almost_locked::AlsIndex;
use crate::technique::prelude::*;
use crate::testing::{assert_complete, position, steps};

#[test]
fn every_two_linked_sets_are_found() {
    assert_complete(&[&ALS_XZ], |board, found| {
        let mut index = AlsIndex::default();
        index.rebuild(board);
        let seen = |cells: CellSet, digit| (cells & board.places(digit)).seen_by_all();
        for (a, b) in index.iter().flat_map(|a| index.iter().map(move |b| (a, b))) {
            let (common, cells) = (a.digits & b.digits, a.cells | b.cells);
            if !common.has_several() || cells.shared_houses().next().is_some() {
                continue;
            }
            let is_link = |&x: &Digit| (b.cells & board.places(x)).is_subset(seen(a.cells, x));
            let links: DigitSet = common.iter().filter(is_link).collect();
            for z in a.digits.iter().filter(|&z| !links.without(z).is_empty()) {
                if links.is_pair() && !links.contains(z) {
                    found[z] |= seen(a.cells, z) & board.places(z);
                } else if common.contains(z) {
                    found[z] |= seen(cells, z) & board.places(z);
                }
            }
        }
    });
}

#[test]
fn a_chain_never_has_the_same_cells_as_two_sets() {
    for technique in [&ALS_XY_WING, &ALS_CHAIN] {
        let listed = steps(technique, &position(technique.example));
        assert!(!listed.is_empty());
        for step in listed {
            let eureka = step.eureka().unwrap();
            let sets = eureka.split(" => ").next().unwrap().split(" - ");
            let cells: Vec<_> = sets.map(|set| set.split_once(')').unwrap().1).collect();
            assert_eq!(BTreeSet::from_iter(&cells).len(), cells.len(), "{cells:?}");
        }
    }
}
