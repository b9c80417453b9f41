//! The order in which techniques are tried: the registry.

use super::als::{chain, death_blossom, sue_de_coq, xz};
use super::chains::{AIC, ALS_AIC, CONTINUOUS_LOOP, GROUPED_AIC, X_CHAIN, XY_CHAIN, alternating};
use super::chains::{CAGE_CHAIN, VARIANT_CHAIN, by_rules};
use super::clues::{catalogue as clue, inside, killer_subset, narrowed, needed};
use super::coloring::{medusa, single_digit};
use super::exotic::{exocet, msls, sk_loop, tridagon};
use super::explainer::{self, direct_locked, direct_subset};
use super::fireworks::{almost_locked_pair, locked_set, wing};
use super::fish::{basic, complex, finned};
use super::forcing::smallest::variant;
use super::pairs::{marked_cell, partner, whole};
use super::regions::{crossover, leftovers, peer_subset};
use super::remote_pairs::{chute, classic};
use super::single_digit::{empty_rectangle, overlay, turbot};
use super::singles::{full_house, hidden as hidden_single, naked as naked_single};
use super::subsets::{hidden, naked};
use super::uniqueness::{bug, extended, loops, rectangle};
use super::wings::{w, wxyz, xy};
use super::{Layout, Rung, aligned, forcing, intersections};
use crate::sort::CompactSort;
use crate::step::{Subtype, Technique};

/// Which techniques are tried, and in what order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "request", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Profile {
    /// Every named technique, easiest first.
    #[default]
    Human,
    /// Exactly the steps of Sudoku Explainer 1.2.1.
    Se,
}

impl Profile {
    /// Every profile.
    pub const ALL: &[Self] = &[Self::Human, Self::Se];

    /// The name that options and JSON use: `human` or `se`.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Se => "se",
        }
    }

    /// Its rungs for a kind of puzzle, in order. Sudoku Explainer has none for a variant.
    pub(crate) fn rungs(self, layout: Layout) -> Vec<&'static Rung> {
        match (self, layout) {
            (Self::Human, Layout::Classic) => HUMAN.iter().chain(LAST_RESORTS).collect(),
            (Self::Se, Layout::Classic) => SE.iter().chain(LAST_RESORTS).collect(),
            (Self::Se, _) => Vec::new(),
            (Self::Human, _) => {
                let classic = HUMAN.iter().filter(|rung| rung.reach >= layout);
                let mut rungs: Vec<_> = classic.chain(VARIANTS).collect();
                rungs.compact_sort_by_key(|rung| rung.floor());
                rungs
            }
        }
    }

    /// Whether the profile ever makes a step of `technique`.
    pub fn uses(self, technique: &Technique) -> bool {
        let own: &[_] = match self {
            Self::Human => &[HUMAN, LAST_RESORTS, VARIANTS],
            Self::Se => &[SE, LAST_RESORTS],
        };
        own.iter().copied().flatten().any(|rung| rung.techniques.contains(&technique))
    }
}

impl Technique {
    /// Whether it has steps only in a variant, such as a killer or a jigsaw.
    pub fn needs_rules(&self) -> bool {
        [HUMAN, SE, LAST_RESORTS].into_iter().flatten().all(|rung| !rung.techniques.contains(&self))
    }
}

/// Every technique of every profile, by family and then by rating.
pub fn techniques() -> impl Iterator<Item = &'static Technique> {
    let mut all = Vec::new();
    for technique in
        [HUMAN, LAST_RESORTS, SE, VARIANTS].into_iter().flatten().flat_map(|rung| rung.techniques)
    {
        if !all.contains(technique) {
            all.push(*technique);
        }
    }
    all.compact_sort_by_key(|technique| (technique.family, technique.rating));
    all.into_iter()
}

/// Every special case that has a name of its own.
pub fn subtypes() -> impl Iterator<Item = &'static Subtype> {
    let families = [
        super::als::SUBTYPES,
        super::chains::SUBTYPES,
        super::coloring::SUBTYPES,
        super::exotic::SUBTYPES,
        super::fish::SUBTYPES,
        super::subsets::SUBTYPES,
        super::uniqueness::SUBTYPES,
    ];
    families.into_iter().flatten().copied()
}

/// By rating. Of two steps that rate alike, the earlier rung's is taken.
static HUMAN: &[Rung] = &[
    Rung::new(&[&full_house::FULL_HOUSE], full_house::find).anywhere(),
    Rung::new(&[&hidden_single::HIDDEN_SINGLE], hidden_single::find).anywhere(),
    Rung::new(&[&naked_single::NAKED_SINGLE], naked_single::find).anywhere(),
    Rung::new(&[&intersections::POINTING], intersections::find_pointing).anywhere(),
    Rung::new(&[&intersections::CLAIMING], intersections::find_claiming).anywhere(),
    Rung::new(&[&naked::NAKED_PAIR], naked::find::<2>).anywhere(),
    Rung::new(&[&basic::X_WING], basic::find::<2>).anywhere(),
    Rung::new(&[&hidden::HIDDEN_PAIR], hidden::find::<2>).anywhere(),
    Rung::new(&[&naked::NAKED_TRIPLE], naked::find::<3>).anywhere(),
    Rung::new(&[&chute::CHUTE_REMOTE_PAIR], chute::find),
    Rung::new(&[&basic::SWORDFISH], basic::find::<3>).anywhere(),
    // Before the turbot fish, which would hide it.
    Rung::new(&[&classic::REMOTE_PAIR], classic::find),
    Rung::new(&[&hidden::HIDDEN_TRIPLE], hidden::find::<3>).anywhere(),
    Rung::new(&[&turbot::SKYSCRAPER], turbot::find_skyscrapers),
    Rung::new(&[&turbot::KITE], turbot::find_kites),
    Rung::new(&[&xy::XY_WING], xy::find::<2>).anywhere(),
    Rung::new(&[&turbot::TURBOT_FISH], turbot::find_turbot_fish),
    Rung::new(&[&finned::FINNED_X_WING], finned::find::<2>),
    Rung::new(&[&empty_rectangle::EMPTY_RECTANGLE], empty_rectangle::find),
    Rung::new(&[&xy::XYZ_WING], xy::find::<3>).anywhere(),
    Rung::new(&[&w::W_WING], w::find),
    Rung::new(&[&rectangle::UNIQUE_RECTANGLE, &rectangle::HIDDEN_RECTANGLE], rectangle::find_open)
        .classic_only(),
    Rung::new(&[&loops::UNIQUE_LOOP], loops::find).classic_only(),
    Rung::new(&[&rectangle::AVOIDABLE_RECTANGLE], rectangle::find_avoidable).classic_only(),
    Rung::new(&[&single_digit::SIMPLE_COLORING], single_digit::find_simple),
    Rung::new(&[&naked::NAKED_QUAD], naked::find::<4>).anywhere(),
    Rung::new(&[&extended::EXTENDED_RECTANGLE], extended::find).classic_only(),
    Rung::new(&[&basic::JELLYFISH], basic::find::<4>).anywhere(),
    Rung::new(&[&finned::FINNED_SWORDFISH], finned::find::<3>),
    Rung::new(&[&hidden::HIDDEN_QUAD], hidden::find::<4>).anywhere(),
    Rung::new(&wxyz::TECHNIQUES, wxyz::find),
    Rung::new(&[&bug::BUG], bug::find).classic_only(),
    Rung::new(&[&locked_set::TRIPLE], locked_set::find_triples),
    Rung::new(&[&wing::L_WING], wing::find_l_wings),
    Rung::new(&[&almost_locked_pair::ALP], almost_locked_pair::find_single),
    Rung::new(&[&single_digit::MULTI_COLORING], single_digit::find_multi),
    Rung::new(&[&wing::W_WING], wing::find_w_wings),
    Rung::new(&[&aligned::PAIR_EXCLUSION], aligned::find_pairs),
    Rung::new(&[&finned::FINNED_JELLYFISH], finned::find::<4>),
    Rung::new(&[&locked_set::QUADRUPLE], locked_set::find_quadruples),
    Rung::new(&[&almost_locked_pair::DOUBLE_ALP], almost_locked_pair::find_double),
    // After the fireworks, which it would hide.
    Rung::new(&[&sue_de_coq::SUE_DE_COQ], sue_de_coq::find),
    Rung::new(&[&CONTINUOUS_LOOP, &X_CHAIN, &XY_CHAIN, &AIC], alternating::find_plain),
    Rung::flat(&[&xz::ALS_XZ], xz::find),
    Rung::new(&[&medusa::MEDUSA], medusa::find),
    Rung::new(&[&GROUPED_AIC], alternating::find_grouped),
    Rung::new(&[&complex::FRANKEN_FISH], complex::find_franken).classic_only(),
    Rung::new(&[&aligned::TRIPLE_EXCLUSION], aligned::find_triples).classic_only(),
    Rung::new(&[&chain::ALS_XY_WING, &chain::ALS_CHAIN], chain::find),
    Rung::new(&[&ALS_AIC], alternating::find_with_sets),
    Rung::new(&[&death_blossom::DEATH_BLOSSOM], death_blossom::find),
    Rung::new(&[&complex::MUTANT_FISH], complex::find_mutant).classic_only(),
    // Out of turn, so that a named pattern wins where the two rate alike.
    Rung::new(&[&forcing::NISHIO], forcing::find_nishio).classic_only(),
    Rung::new(&[&overlay::PATTERN_OVERLAY], overlay::find).classic_only(),
    Rung::new(&[&tridagon::TRIDAGON], tridagon::find).classic_only(),
    Rung::new(&[&sk_loop::SK_LOOP], sk_loop::find).classic_only(),
    // Rated alike, but a locked set clears far more in one step.
    Rung::new(&[&msls::MSLS], msls::find).classic_only(),
    Rung::new(&[&exocet::JUNIOR_EXOCET, &exocet::INCOMPATIBLE_PAIR], exocet::find).classic_only(),
    Rung::fallback(
        &[&forcing::CELL_FORCING_CHAIN, &forcing::REGION_FORCING_CHAIN],
        forcing::find_multiple::<false>,
    )
    .classic_only(),
];

/// What a variant has besides. These take their turn among the others by rating.
static VARIANTS: &[Rung] = &[
    Rung::flat(&[&marked_cell::MARKED_CELL], marked_cell::find),
    Rung::new(&partner::TECHNIQUES, partner::find),
    Rung::new(&partner::TECHNIQUES, whole::find).surcharged(2),
    Rung::new(&clue::OF_STATED_CLUES, inside::find_in_stated),
    Rung::new(&[&clue::INNIE, &clue::OUTIE], inside::find_in_lone_leftovers),
    Rung::new(&clue::OF_NEEDS_IN_STATED_CLUES, needed::find_in_stated).surcharged(8),
    Rung::new(&[&clue::DOT_CHAIN], inside::find_in_joined),
    Rung::new(&[&clue::DOT_CHAIN], needed::find_in_joined).surcharged(8),
    Rung::new(&clue::OF_LEFTOVERS, inside::find_in_leftovers),
    Rung::flat(&[&crossover::CROSSOVER], crossover::find),
    Rung::new(&[&leftovers::HIDDEN_WINDOW, &leftovers::LEFTOVERS], leftovers::find),
    Rung::new(&clue::OF_OBJECTIONS, narrowed::find_in_stated),
    Rung::new(&clue::OF_NEEDS, needed::find_in_leftovers).surcharged(11),
    Rung::new(&[&peer_subset::PEER_SUBSET], peer_subset::find),
    Rung::new(&[&clue::KILLER_PAIR, &clue::KILLER_TRIPLE], killer_subset::find),
    Rung::new(&[&VARIANT_CHAIN], by_rules::find),
    Rung::new(&clue::OF_OBJECTIONS, narrowed::find_in_all).surcharged(11),
    Rung::new(&[&CAGE_CHAIN], by_rules::find_through_clues),
    Rung::fallback(
        &[&forcing::DYNAMIC_FORCING_CHAIN, &forcing::DYNAMIC_FORCING_CHAIN_PLUS],
        variant::find_flat,
    ),
    Rung::deeper(&[&forcing::NESTED_FORCING_CHAIN], 0, variant::find_nested),
];

/// Sudoku Explainer's order.
static SE: &[Rung] = &[
    Rung::new(&[&full_house::FULL_HOUSE], full_house::find),
    Rung::new(&[&hidden_single::HIDDEN_SINGLE], hidden_single::find),
    Rung::new(&[&direct_locked::DIRECT_POINTING], direct_locked::find_pointing),
    Rung::new(&[&direct_locked::DIRECT_CLAIMING], direct_locked::find_claiming),
    Rung::new(&[&direct_subset::DIRECT_HIDDEN_PAIR], direct_subset::find::<2>),
    Rung::new(&[&naked_single::NAKED_SINGLE], naked_single::find),
    Rung::new(&[&direct_subset::DIRECT_HIDDEN_TRIPLE], direct_subset::find::<3>),
    Rung::new(&[&intersections::POINTING], intersections::find_pointing),
    Rung::new(&[&intersections::CLAIMING], intersections::find_claiming),
    Rung::new(&[&naked::NAKED_PAIR], explainer::shared::find_naked::<2>),
    Rung::new(&[&basic::X_WING], explainer::shared::find_fish::<2>),
    Rung::new(&[&hidden::HIDDEN_PAIR], explainer::shared::find_hidden::<2>),
    Rung::new(&[&naked::NAKED_TRIPLE], explainer::shared::find_naked::<3>),
    Rung::new(&[&basic::SWORDFISH], explainer::shared::find_fish::<3>),
    Rung::new(&[&hidden::HIDDEN_TRIPLE], explainer::shared::find_hidden::<3>),
    Rung::new(&[&xy::XY_WING], explainer::shared::find_wings::<2>),
    Rung::new(&[&xy::XYZ_WING], explainer::shared::find_wings::<3>),
    Rung::new(&[&rectangle::UNIQUE_RECTANGLE, &loops::UNIQUE_LOOP], explainer::loops::find),
    Rung::new(&[&naked::NAKED_QUAD], explainer::shared::find_naked::<4>),
    Rung::new(&[&basic::JELLYFISH], explainer::shared::find_fish::<4>),
    Rung::new(&[&hidden::HIDDEN_QUAD], explainer::shared::find_hidden::<4>),
    Rung::new(&[&bug::BUG], explainer::bug::find),
    Rung::new(&[&aligned::PAIR_EXCLUSION], aligned::find_pairs),
    Rung::new(&[&CONTINUOUS_LOOP, &X_CHAIN, &AIC], forcing::find_chains),
    Rung::new(&[&aligned::TRIPLE_EXCLUSION], aligned::find_triples),
    Rung::new(&[&forcing::NISHIO], forcing::find_nishio),
    Rung::fallback(
        &[&forcing::CELL_FORCING_CHAIN, &forcing::REGION_FORCING_CHAIN],
        forcing::find_multiple::<true>,
    ),
];

/// The end of both profiles.
static LAST_RESORTS: &[Rung] = &[
    Rung::fallback(&[&forcing::DYNAMIC_FORCING_CHAIN], forcing::find_dynamic::<0>),
    Rung::fallback(&[&forcing::DYNAMIC_FORCING_CHAIN_PLUS], forcing::find_dynamic::<1>),
    Rung::fallback(&[&forcing::NESTED_FORCING_CHAIN], forcing::find_dynamic::<2>),
    Rung::deeper(&[&forcing::NESTED_FORCING_CHAIN], 5, forcing::find_dynamic::<3>),
    Rung::deeper(&[&forcing::NESTED_FORCING_CHAIN], 10, forcing::find_dynamic::<4>),
    Rung::deeper(&[&forcing::NESTED_FORCING_CHAIN], 15, forcing::find_deepest),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn named_patterns_stand_in_order_of_rating() {
        for rungs in [HUMAN, SE] {
            let named =
                rungs.iter().filter(|rung| rung.techniques[0].family != crate::Family::Forcing);
            let lowest = named.map(Rung::floor);
            assert!(lowest.is_sorted());
        }
    }
}
