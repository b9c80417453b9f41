//! The chains family's five searches, each with more links switched on than the last.

use super::catalogue::{AIC, ALS_AIC, CONTINUOUS_LOOP, GROUPED_AIC, X_CHAIN, XY_CHAIN};
use super::chain::{Chain, ChainKind, Label};
use super::search;
use crate::analysis::links::{Basis, LinkKinds};
use crate::technique::prelude::*;

/// What a chain is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ChainClass {
    OneDigit,
    PairCells,
    Mixed,
    Grouped,
    WithSets,
}

impl ChainClass {
    fn of(chain: Chain) -> Self {
        let is_in_cells = || chain.links.iter().all(|link| matches!(link.basis, Basis::Cell(_)));
        let [first, last] = chain.ends();
        if chain.has_set() {
            Self::WithSets
        } else if chain.has_group() {
            Self::Grouped
        } else if chain.has_one_digit() {
            Self::OneDigit
        } else if first.digit == last.digit && is_in_cells() {
            Self::PairCells
        } else {
            Self::Mixed
        }
    }

    /// The name of an open chain of this class.
    fn open(self) -> &'static Technique {
        match self {
            Self::OneDigit => &X_CHAIN,
            Self::PairCells => &XY_CHAIN,
            Self::Mixed => &AIC,
            Self::Grouped => &GROUPED_AIC,
            Self::WithSets => &ALS_AIC,
        }
    }

    /// The name of a loop of this class, and its rating before the charge for length.
    fn closed(self) -> Label {
        let (technique, rated_as) = match self {
            Self::OneDigit | Self::PairCells => (&CONTINUOUS_LOOP, &CONTINUOUS_LOOP),
            Self::Mixed => (&CONTINUOUS_LOOP, &AIC),
            Self::Grouped | Self::WithSets => (self.open(), self.open()),
        };
        Label { technique, rating: rated_as.rating }
    }
}

/// The search for one class, given which names are switched on.
struct Pass {
    class: ChainClass,
    has_loops: bool,
    has_open_chains: bool,
    /// The simpler classes that this pass stands in for. An X-Chain or an XY-Chain is also an
    /// alternating inference chain, and goes by that name when its own is switched off.
    stands_in_for: [Option<ChainClass>; 2],
}

impl Pass {
    fn run(class: ChainClass, search: &Search, sink: &mut Sink) -> Flow {
        let is_switched_off =
            |other: &ChainClass| class == ChainClass::Mixed && !sink.allows(other.open());
        let pass = Self {
            class,
            has_loops: sink.allows(class.closed().technique),
            has_open_chains: sink.allows(class.open()),
            stands_in_for: [ChainClass::OneDigit, ChainClass::PairCells]
                .map(|other| Some(other).filter(is_switched_off)),
        };
        if pass.has_loops || pass.has_open_chains {
            search::find(&pass, search, sink)
        } else {
            CONTINUE
        }
    }
}

impl ChainKind for Pass {
    fn links(&self) -> LinkKinds {
        LinkKinds {
            cells: self.class != ChainClass::OneDigit,
            houses: self.class != ChainClass::PairCells,
            groups: matches!(self.class, ChainClass::Grouped | ChainClass::WithSets),
            sets: self.class == ChainClass::WithSets,
            ..LinkKinds::default()
        }
    }

    fn has_loops(&self) -> bool {
        self.has_loops
    }

    fn floor(&self, length: usize) -> Rating {
        let base =
            if self.has_loops { self.class.closed().rating } else { self.class.open().rating };
        base.plus_length(2 * length as u32)
    }

    fn label(&self, chain: Chain) -> Option<Label> {
        let class = ChainClass::of(chain);
        let Label { technique, rating } = if chain.is_loop {
            Some(class.closed()).filter(|_| class == self.class)?
        } else {
            let is_ours = class == self.class || self.stands_in_for.contains(&Some(class));
            let technique = Some(self.class.open()).filter(|_| is_ours && self.has_open_chains)?;
            Label { technique, rating: technique.rating }
        };
        Some(Label { technique, rating: rating.plus_length(chain.node_count()) })
    }
}

/// Finds the chains and loops whose nodes are single candidates.
pub(crate) fn find_plain(search: &Search, sink: &mut Sink) -> Flow {
    let classes = [ChainClass::PairCells, ChainClass::OneDigit, ChainClass::Mixed];
    classes.into_iter().try_for_each(|class| Pass::run(class, search, sink))
}

pub(crate) fn find_grouped(search: &Search, sink: &mut Sink) -> Flow {
    Pass::run(ChainClass::Grouped, search, sink)
}

pub(crate) fn find_with_sets(search: &Search, sink: &mut Sink) -> Flow {
    Pass::run(ChainClass::WithSets, search, sink)
}
