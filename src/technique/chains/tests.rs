//! Hits and near misses for each kind of chain, and the search held against a plain one.

use super::*;
use crate::engine::Reach;
use crate::step::Step;
use crate::testing::{self, effects, position, positions_beyond_basics, sketch, steps, truths};

/// The step of `technique` in a sketch that removes `target`, written as in `5 in r4c7`.
fn removing(technique: &'static Technique, words: &str, target: &str) -> Option<Step> {
    let removes = |step: &Step| step.eliminations().any(|each| each.to_string() == target);
    steps(technique, &sketch(words)).into_iter().find(removes)
}

#[test]
fn an_x_chain_clears_what_sees_both_ends() {
    let step = removing(&X_CHAIN, "5r1:c14 5r4:c47 5r7:c27", "5 in r2c2").unwrap();
    assert_eq!(step.rating, Rating::from_tenths(67));
    assert_eq!(truths(&step), ["5r1", "5r4", "5r7"]);
    assert_eq!(step.eliminations().count(), 4);
    assert!(effects(&X_CHAIN, &sketch("5r1:c14 5r4:c478 5r7:c27")).is_empty());
}

#[test]
fn an_xy_chain_reads_cell_by_cell() {
    let step = removing(&XY_CHAIN, "r1c1:12 r1c5:23 r5c5:34 r5c9:14", "1 in r1c9").unwrap();
    assert_eq!(step.rating, Rating::from_tenths(68));
    assert_eq!(
        step.text(),
        "If r1c1 is not 1, it is 2. Then r1c5 is not 2, so it is 3. Then r5c5 is not 3, so it is \
         4. Then r5c9 is not 4, so it is 1. So r1c1 or r5c9 is 1, and either way r1c9 and r5c1 \
         are not 1."
    );
    assert_eq!(
        step.eureka().unwrap(),
        "(1=2)r1c1 - (2=3)r1c5 - (3=4)r5c5 - (4=1)r5c9 => r1c9,r5c1<>1"
    );
    assert!(effects(&XY_CHAIN, &sketch("r1c1:12 r1c5:23 r5c5:345 r5c9:14")).is_empty());
}

#[test]
fn a_loop_clears_along_every_weak_link() {
    let cells = "r1c1:12 r1c5:23 r5c5:34 r5c1:14";
    let [step] = &steps(&CONTINUOUS_LOOP, &sketch(cells))[..] else { panic!("not one loop") };
    assert_eq!((step.rating, step.eliminations().count()), (Rating::from_tenths(66), 28));
    assert_eq!(truths(step), ["r1c1", "r1c5", "r5c1", "r5c5"]);
    assert!(effects(&CONTINUOUS_LOOP, &sketch("r1c1:12 r1c5:23 r5c5:34 r5c9:14")).is_empty());
}

#[test]
fn a_mixed_loop_is_dearer_and_clears_inside_cells() {
    let step = removing(&CONTINUOUS_LOOP, "1r1:c15 2c5:r15 r5c1:12", "9 in r1c5").unwrap();
    assert_eq!((step.rating, step.eliminations().count()), (Rating::from_tenths(70), 21));
}

#[test]
fn an_aic_may_end_on_another_digit() {
    let step = removing(&AIC, "1r1:c15 r5c5:12 2r4:c14", "2 in r1c1").unwrap();
    assert_eq!(step.rating, Rating::from_tenths(71));
    assert_eq!(truths(&step), ["1r1", "2r4", "r5c5"]);
    assert_eq!(effects(&AIC, &sketch("1r1:c15 r5c5:12 2r4:c14")), ["r1c1-2 r4c1-1"]);
    assert!(effects(&AIC, &sketch("1r1:c15 r5c5:123 2r4:c14")).is_empty());
}

#[test]
fn a_chain_that_ends_where_it_began_places_a_digit() {
    let found = effects(&AIC, &sketch("1r1:c15 2c5:r15 3r5:c15 1c1:r15"));
    assert!(found.contains(&"r1c1=1".to_owned()), "{found:?}");
}

#[test]
fn a_group_acts_as_one_node() {
    let step = removing(&GROUPED_AIC, "5r1:c125 5r7:c35", "5 in r2c3").unwrap();
    assert_eq!(step.rating, Rating::from_tenths(72));
    assert_eq!(truths(&step), ["5r1", "5r7"]);
    assert!(effects(&GROUPED_AIC, &sketch("5r1:c1258 5r7:c35")).is_empty());
    assert!(effects(&GROUPED_AIC, &sketch("5r1:c15 5r7:c35")).is_empty());
}

#[test]
fn a_grouped_loop_clears_along_every_weak_link() {
    let step = removing(&GROUPED_AIC, "5r1:c125 5c3:r27 5r8:c25", "5 in r4c5").unwrap();
    assert!(step.eureka().unwrap().contains("loop"));
    assert!(step.effect.eliminations().iter().any(|each| each.to_string() == "5 in r9c1"));
}

#[test]
fn a_set_acts_as_a_strong_link() {
    let step = removing(&ALS_AIC, "r1c1:13 r1c4:23 2r7:c48 1c8:r57", "1 in r5c1").unwrap();
    assert_eq!(truths(&step), ["1c8", "2r7", "r1c1", "r1c4"]);
    assert!(removing(&ALS_AIC, "r1c1:134 r1c4:23 2r7:c48 1c8:r57", "1 in r5c1").is_none());
}

#[test]
fn a_loop_locks_the_other_digits_of_its_set() {
    let words = "r1c1:13 r1c4:23 2r7:c48 r7c1:19 9c8:r57 9r5:c18";
    assert!(removing(&ALS_AIC, words, "3 in r1c9").is_none());
    let step = removing(&ALS_AIC, "r1c1:13 r1c4:23 2r7:c48 1r7:c18", "3 in r1c9").unwrap();
    assert!(step.cases().any(|line| line.contains("r1c1 or r1c4 is 3, so")), "{}", step.text());
    assert!(step.eureka().unwrap().contains("loop"));
}

fn five((row, column): (u8, u8)) -> Candidate {
    Candidate::new(Cell::new(row, column).unwrap(), Digit::new(5).unwrap())
}

#[test]
fn a_plain_chain_can_be_explained_from_its_candidates() {
    let position = sketch("5r1:c14 5r7:c24");
    let effect = Effect::Eliminate(five((2, 2)).into());
    let nodes = [(1, 1), (1, 4), (7, 4), (7, 2)].map(five);
    let reason = explain_plain(&position.board(), &effect, &nodes, false);
    assert_eq!(reason.highlights.links().len(), 3);
    testing::checker(&position).check(&testing::literals(&effect), &reason.proof).unwrap();
}

#[test]
fn a_loop_explains_a_removal_that_lies_on_none_of_its_links() {
    let board = sketch("5r1:c14 5r4:c34 5r6:c28 5r9:c18").board();
    let places = [(1, 1), (1, 4), (4, 4), (4, 3), (6, 2), (6, 8), (9, 8), (9, 1)];
    let effect = Effect::Eliminate(five((2, 3)).into());
    let text = crate::text::Wording::default()
        .paragraph(&explain_plain(&board, &effect, &places.map(five), true).sentences);
    assert!(text.ends_with("r1c1 or r4c3 is 5, so r2c3 is not 5."), "{text}");
}

/// The names of the steps of `technique` in a sketch.
fn names(technique: &'static Technique, words: &str) -> Vec<String> {
    let listed = steps(technique, &sketch(words));
    listed.iter().map(|step| crate::text::Wording::default().phrase(&step.name())).collect()
}

#[test]
fn short_chains_and_loops_have_their_experts_names() {
    for (technique, words, name) in [
        (&AIC, "r1c1:12 2r5:c15 1c5:r59", "M-Wing"),
        (&AIC, "1r1:c15 r5c5:12 2r4:c14", "S-Wing"),
        (&AIC, "r1c1:12 r1c5:23 3r5:c15", "H-Wing"),
        (&AIC, "1r1:c15 2c5:r15 3r5:c15", "L-Wing"),
        (&AIC, "r1c1:12 r1c5:23 3r5:c59 4c9:r59 1r9:c19", "Alternating Inference Chain"),
        (&CONTINUOUS_LOOP, "5r1:c14 5r4:c47 5r7:c17", "X-Cycle"),
        (&CONTINUOUS_LOOP, "r1c1:12 r1c5:23 r5c5:34 r5c1:14", "XY-Ring"),
        (&CONTINUOUS_LOOP, "1r1:c15 2c5:r15 r5c1:12", "M-Ring"),
        (&CONTINUOUS_LOOP, "r1c1:12 r5c5:12 1r9:c15 2c9:r15", "W-Ring"),
        (&GROUPED_AIC, "5r1:c125 5r7:c35", "Grouped Skyscraper"),
        (&GROUPED_AIC, "5r1:c236 5c1:r237", "Grouped Two-String Kite"),
        (&GROUPED_AIC, "5b1:p12347 5c6:r17", "Grouped X-Chain"),
        (&GROUPED_AIC, "5r1:c125 5c3:r27 5r8:c25", "Grouped X-Cycle"),
        (&GROUPED_AIC, "r1c1:12 2r2:c235 1c5:r29", "Grouped M-Wing"),
        (&ALS_AIC, "r1c1:13 r1c4:23 2r7:c48 r5c8:12", "ALS-W-Wing"),
    ] {
        let found = names(technique, words);
        assert!(found.contains(&name.to_owned()), "{words}: {found:?}");
    }
}

#[test]
fn a_weak_link_in_a_cell_stays_in_its_brackets() {
    let step = removing(&AIC, "r1c1:12 2r5:c15 1c5:r59", "1 in r9c1").unwrap();
    assert_eq!(
        step.eureka().as_deref(),
        Some("(1=2)r1c1 - (2)r5c1 = (2-1)r5c5 = (1)r9c5 => r9c1<>1")
    );
}

#[test]
fn a_long_chain_has_a_line_for_each_link() {
    let cells = "r1c1:12 r1c5:23 r5c5:34 r5c9:45 r9c9:56 r9c2:16";
    let step = removing(&XY_CHAIN, cells, "1 in r9c1").unwrap();
    assert_eq!((step.messages().len(), step.branches().len()), (2, 6));
}

#[test]
fn a_list_leaves_out_what_is_only_a_subset_or_an_x_wing() {
    for words in ["r1c1:12 r1c5:12", "r1c1:12 r1c5:23 r1c9:13"] {
        for technique in [&XY_CHAIN, &CONTINUOUS_LOOP, &AIC, &ALS_AIC] {
            assert_eq!(names(technique, words), [""; 0], "{words}");
        }
    }
    for words in ["1r1:c15 2r1:c15", "5r1:c14 5r5:c14"] {
        assert_eq!(names(&CONTINUOUS_LOOP, words), [""; 0], "{words}");
    }
}

#[test]
fn chains_keep_to_their_shape() {
    for (technique, in_cells) in [(&X_CHAIN, false), (&XY_CHAIN, true)] {
        for step in steps(technique, &position(technique.example)) {
            let digit = step.effect.facts().next().unwrap().candidate.digit.to_string();
            let start = if in_cells { "r" } else { &digit };
            assert!(truths(&step).iter().all(|truth| truth.starts_with(start)));
        }
    }
}

/// The fewest strong links by which supposing `target` leads to a candidate that clashes with it.
fn links_to_refute(board: &Board, target: Candidate) -> Option<usize> {
    let rivals = |candidate| CandidateSet::excluded_by(candidate) & *board.live();
    let partners = |off: Candidate| {
        let houses = off.cell.houses().map(|house| Truth::House(house, off.digit));
        let truths = houses.into_iter().chain([Truth::Cell(off.cell)]);
        let others = truths.map(move |truth| truth.members(board) - off.into());
        others.filter(|others| others.len() == 1).flat_map(|others| others.iter())
    };
    let (mut on, mut news) = (CandidateSet::from(target), CandidateSet::from(target));
    for links in 1.. {
        let off: CandidateSet = news.iter().flat_map(|each| rivals(each).iter()).collect();
        news = off.iter().flat_map(partners).collect::<CandidateSet>() - on;
        on |= news;
        if !(news & rivals(target)).is_empty() {
            return Some(links);
        } else if news.is_empty() {
            break;
        }
    }
    None
}

#[test]
fn chains_remove_just_what_a_plain_search_refutes() {
    let mut hits = 0;
    for position in positions_beyond_basics() {
        let (board, listed) = (position.board(), steps(&AIC, position));
        let refute = |target| Some((target, links_to_refute(&board, target)?));
        let (refuted, lengths): (Vec<_>, Vec<_>) = board.live().iter().filter_map(refute).unzip();
        let shortest = lengths.into_iter().min();
        let rating = shortest.map(|links| AIC.rating.plus_length(2 * links as u32 + 2));
        assert_eq!(listed.first().map(Step::rating), rating);
        let removed = listed.iter().flat_map(|step| match step.effect {
            Effect::Place(placed) => (CandidateSet::excluded_by(placed) & *board.live()).iter(),
            Effect::Eliminate(targets) => targets.iter(),
        });
        assert_eq!(removed.collect::<CandidateSet>(), CandidateSet::from_iter(refuted));
        hits += usize::from(rating.is_some());
    }
    assert!(hits >= 20, "only {hits} positions have a chain");
}

#[test]
fn the_step_taken_is_the_cheapest_on_offer() {
    for name in ["chains", "grouped-aic", "als-aic", "als-chain", "m-wing", "vwxyz-wing"] {
        let (mut solver, mut hits) = (crate::testing::solver_with(Profile::Human, &[name]), 0);
        for position in &positions_beyond_basics()[..8] {
            let mut walk = solver.walk(position).unwrap();
            let cheapest = walk.alternatives(Reach::All).unwrap().first().map(Step::rating);
            assert_eq!(walk.advance().map(|step| step.rating), cheapest, "{name}");
            hits += usize::from(cheapest.is_some());
        }
        assert!(hits > 0, "no position has a step of {name}");
    }
}

#[test]
fn every_chain_like_pattern_proves_each_of_its_eliminations_alone() {
    use Family::*;
    for technique in crate::technique::techniques() {
        if matches!(technique.family, Fish | RemotePairs | SingleDigit | Wings | Als | Chains) {
            let trimmed = testing::trimmed_steps(technique, &position(technique.example));
            assert!(!trimmed.is_empty(), "{}", technique.id);
        }
    }
}
