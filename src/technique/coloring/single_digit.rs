//! Simple Coloring and Multi-Coloring: the clusters of one digit.

use arrayvec::ArrayVec;

pub(crate) use super::catalogue::{MULTI_COLORING, SIMPLE_COLORING};
use super::cluster::Cluster;
use super::explain::{Trap, Wrap};
use super::multi;
use crate::technique::prelude::*;

/// One digit's cluster, with the cells that see each colour.
#[derive(Clone, Copy)]
struct DigitCluster {
    digit: Digit,
    colors: [CellSet; 2],
    seen: [CellSet; 2],
}

impl DigitCluster {
    /// The cluster with either colour first.
    fn both_ways(self) -> [Self; 2] {
        let flip = |[a, b]: [CellSet; 2]| [b, a];
        [self, Self { colors: flip(self.colors), seen: flip(self.seen), ..self }]
    }

    /// The same as sets of candidates.
    fn to_cluster(self) -> Cluster {
        Cluster { colors: self.colors.map(|cells| CandidateSet::of(cells, self.digit)) }
    }
}

/// The clusters of `digit`. Each uses up a house or more.
fn clusters(board: &Board, digit: Digit) -> ArrayVec<DigitCluster, { House::CLASSIC }> {
    let mut clusters = ArrayVec::new();
    let mut unused = board.conjugate_houses(digit);
    while let Some(root) = unused.first().and_then(|house| board.places_in(house, digit).first()) {
        let mut cluster =
            DigitCluster { digit, colors: [CellSet::EMPTY; 2], seen: [CellSet::EMPTY; 2] };
        let (mut front, mut color) = (CellSet::of(root), 0);
        while !front.is_empty() {
            cluster.colors[color] |= front;
            cluster.seen[color] |= front.seen_by_any();
            let houses = front.houses() & unused;
            unused -= houses;
            front = (houses.cells() & board.places(digit)) - cluster.colors[0] - cluster.colors[1];
            color = 1 - color;
        }
        clusters.push(cluster);
    }
    clusters
}

pub(crate) fn find_simple(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    for digit in search.changed().digits() {
        for cluster in clusters(board, digit) {
            for cluster in cluster.both_ways() {
                if cluster.colors[0].intersects(cluster.seen[0]) {
                    let wrap = Wrap(cluster.to_cluster());
                    sink.offer(&SIMPLE_COLORING, wrap.0.colors[0], &wrap)?;
                }
            }
            let DigitCluster { colors, seen, .. } = cluster;
            let targets = (seen[0] & seen[1] & board.places(digit)) - colors[0] - colors[1];
            // One pair alone is a case of locked candidates.
            if !targets.is_empty() && !(colors[0] | colors[1]).is_pair() {
                let targets = CandidateSet::of(targets, digit);
                sink.offer(&SIMPLE_COLORING, targets, &Trap(cluster.to_cluster()))?;
            }
        }
    }
    CONTINUE
}

pub(crate) fn find_multi(search: &Search, sink: &mut Sink) -> Flow {
    let board = search.board;
    for digit in search.changed().digits() {
        let clusters = clusters(board, digit);
        for (index, a) in clusters.iter().enumerate() {
            for b in &clusters[..index] {
                if (a.seen[0] | a.seen[1]).intersects(b.colors[0] | b.colors[1]) {
                    offer_pair(board, *a, *b, sink)?;
                }
            }
        }
    }
    CONTINUE
}

fn offer_pair(board: &Board, a: DigitCluster, b: DigitCluster, sink: &mut Sink) -> Flow {
    for (a, b) in [(a, b), (b, a)] {
        for a in a.both_ways() {
            if b.colors.iter().all(|color| color.intersects(a.seen[0])) {
                let pattern = multi::Wrap([a.to_cluster(), b.to_cluster()]);
                sink.offer(&MULTI_COLORING, pattern.0[0].colors[0], &pattern)?;
            }
        }
    }
    for (a, b) in a.both_ways().into_iter().flat_map(|a| b.both_ways().map(|b| (a, b))) {
        let targets = a.seen[1] & b.seen[1] & board.places(a.digit);
        if a.seen[0].intersects(b.colors[0]) && !targets.is_empty() {
            let targets = CandidateSet::of(targets, a.digit);
            sink.offer(&MULTI_COLORING, targets, &multi::Trap([a.to_cluster(), b.to_cluster()]))?;
        }
    }
    CONTINUE
}

#[cfg(test)]
mod tests {
    use super::super::catalogue::{COLOR_TRAP, COLOR_WRAP};
    use super::*;
    use crate::testing::{effects, hard_positions, puzzle, sketch, steps, trimmed_steps, truths};

    #[test]
    fn a_cell_that_sees_both_colours_loses_the_digit() {
        let chain = sketch("5r1:c14 5c4:r17 5r7:c24");
        assert_eq!(effects(&SIMPLE_COLORING, &chain), ["r2c2-5 r3c2-5 r8c1-5 r9c1-5"]);
        assert_eq!(truths(&steps(&SIMPLE_COLORING, &chain)[0]), ["5c4", "5r1", "5r7"]);
        assert!(effects(&SIMPLE_COLORING, &sketch("5r1:c14 5c4:r157 5r7:c24")).is_empty());
    }

    #[test]
    fn a_colour_twice_in_a_house_is_false() {
        let found = effects(&SIMPLE_COLORING, &sketch("5r1:c14 5c4:r17 5r7:c24 5c2:r27"));
        assert!(found.contains(&"r1c1-5 r2c2-5 r7c4-5".to_owned()), "{found:?}");
    }

    #[test]
    fn colours_that_clash_leave_one_of_their_opposites_true() {
        let clusters = sketch("5r1:c14 5r7:c24");
        assert_eq!(effects(&MULTI_COLORING, &clusters), ["r2c2-5 r3c2-5 r8c1-5 r9c1-5"]);
        assert_eq!(truths(&steps(&MULTI_COLORING, &clusters)[0]), ["5r1", "5r7"]);
        assert!(effects(&MULTI_COLORING, &sketch("5r1:c14 5r7:c25")).is_empty());
    }

    #[test]
    fn a_colour_that_sees_both_of_another_cluster_is_false() {
        let found = effects(&MULTI_COLORING, &sketch("5r1:c14 5c4:r17 5r9:c15"));
        assert!(found.contains(&"r1c1-5 r7c4-5".to_owned()), "{found:?}");
    }

    #[test]
    fn traps_and_wraps_are_named() {
        let names = |words| -> Vec<_> {
            steps(&SIMPLE_COLORING, &sketch(words)).iter().map(|step| step.subtype()).collect()
        };
        assert_eq!(names("5r1:c14 5c4:r17 5r7:c24"), [Some(&COLOR_TRAP)]);
        assert!(names("5r1:c14 5c4:r17 5r7:c24 5c2:r27").contains(&Some(&COLOR_WRAP)));
    }

    #[test]
    fn a_link_off_the_way_is_neither_told_nor_cited() {
        let with_spur = sketch("5r1:c14 5c4:r17 5r7:c24 5b2:p15");
        let parts = trimmed_steps(&SIMPLE_COLORING, &with_spur);
        let part = parts.iter().find(|part| part.text().contains("r8c1")).unwrap();
        assert_eq!(truths(part), ["5c4", "5r1", "5r7"]);
        let [way] = part.branches() else { panic!("one way") };
        assert_eq!(way.highlights().links().len(), 3 + 2);
    }

    #[test]
    fn the_fourth_colour_is_called_so_in_the_key() {
        let step = &steps(&MULTI_COLORING, &sketch("5r1:c14 5r7:c24"))[0];
        let label = step.highlights().label_of(Role::Exception);
        assert_eq!(crate::text::Wording::default().phrase(&label), "colour D");
    }

    /// The places of `digit` an even and an odd number of strong links away from `root`.
    fn plain_colors(board: &Board, digit: Digit, root: Cell) -> [CellSet; 2] {
        let pairs = House::all().filter_map(|house| board.places_in(house, digit).pair());
        let mut colors = [CellSet::of(root), CellSet::EMPTY];
        for [a, b] in pairs.cycle().take(House::CLASSIC * House::CLASSIC) {
            for (from, to, side) in [(a, b, 0), (a, b, 1), (b, a, 0), (b, a, 1)] {
                if colors[side].contains(from) {
                    colors[1 - side].insert(to);
                }
            }
        }
        colors
    }

    #[test]
    fn every_strongly_linked_place_is_in_its_cluster() {
        let mut met = 0;
        for board in (0..6).flat_map(|seed| hard_positions(&puzzle(seed))).map(|it| it.board()) {
            for Candidate { cell, digit } in board.live().iter() {
                let plain = plain_colors(&board, digit, cell);
                let mut found =
                    clusters(&board, digit).into_iter().flat_map(DigitCluster::both_ways);
                assert_eq!(found.any(|it| it.colors == plain), !plain[1].is_empty());
                met += usize::from(plain[1].has_several());
            }
        }
        assert!(met >= 50, "{met}");
    }
}
