//! The two things that one cluster can show: a trap, and a colour that is false.

use super::catalogue::{COLOR_TRAP, COLOR_WRAP};
use super::cluster::{Cluster, NamedCluster, clashing};
use super::way::{Color, Way, drawn, exclusion, grouped, refutation};
use crate::proof::Proof;
use crate::technique::prelude::*;

/// What the colours mean.
fn introduction(cluster: &Cluster) -> Message {
    cluster.digit().map_or_else(|| message!("medusa"), |digit| message!("coloring", digit))
}

/// Candidates that clash with both colours of a cluster.
pub(super) struct Trap(pub Cluster);

impl Pattern for Trap {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let (Self(cluster), targets) = (self, effect.eliminations());
        let ([a, b], named) = (cluster.colors, cluster.named(board, [Color::A, Color::B]));
        let groups = grouped(targets, |target| named.way(clashing(a, target), clashing(b, target)));
        let mut told = Vec::new();
        let branch =
            |(way, targets): &(Way, CandidateSet)| {
                let (mut sentences, ends) =
                    (way.news(&mut told), [way.start, way.end()].map(|it| way.name(it)));
                sentences.push(match cluster.digit() {
                    Some(_) => message!("coloring-both-see", ends, cells = targets.cells()),
                    None => message!("medusa-both-clash", ends, targets = *targets),
                });
                let highlights = drawn([way])
                    .link(LinkKind::Weak, way.start.candidate, *targets)
                    .link(LinkKind::Weak, way.end().candidate, *targets);
                Branch::new(message!("coloring-line", sentences), highlights)
            };
        let conclusion = match cluster.digit() {
            Some(digit) => message!("coloring-trap", cells = targets.cells(), digit),
            None => message!("medusa-trap", targets),
        };
        let lemmas =
            groups.iter().map(|(way, targets)| exclusion(*targets, way.truths())).collect();
        let highlights = drawn(groups.iter().map(|(way, _)| way));
        Reason::of([introduction(cluster), conclusion], Proof { lemmas }, highlights)
            .with_branches(groups.iter().map(branch))
    }

    fn subtype(&self, _: &Board, _: &Effect) -> Option<&'static Subtype> {
        self.0.digit().map(|_| &COLOR_TRAP)
    }
}

/// A cluster whose first colour cannot be true. The step calls that colour B.
pub(super) struct Wrap(pub Cluster);

/// What is wrong with a colour.
struct Flaw {
    text: Message,
    /// The cell or house that the colour would leave with two digits, or none.
    place: Truth,
    /// The member that the `ways` start from.
    root: Candidate,
    /// They join the members that are to blame.
    ways: Vec<Way>,
}

impl Flaw {
    /// The two members of `color` that clash and are closest to each other.
    fn clash(cluster: &NamedCluster, color: CandidateSet) -> Option<Self> {
        let rivals = color.iter().map(|member| (member, clashing(color, member)));
        let ways = rivals.filter(|(_, rivals)| !rivals.is_empty());
        let way =
            ways.filter_map(|(it, rivals)| cluster.way(it.into(), rivals)).min_by_key(Way::len)?;
        let (root @ Candidate { cell, digit }, other) = (way.start.candidate, way.end().candidate);
        let (text, place) = if cell == other.cell {
            (message!("medusa-two-digits", cell, digits = [digit, other.digit]), Truth::Cell(cell))
        } else {
            let cells = CellSet::from([cell, other.cell]);
            let house = cells.shared_houses().last()?;
            (message!("coloring-twice", digit, house, cells), Truth::House(house, digit))
        };
        Some(Self { text, place, root, ways: vec![way] })
    }

    /// The first cell whose every candidate clashes with a member of `color`.
    fn emptied_cell(board: &Board, cluster: &NamedCluster, color: CandidateSet) -> Option<Self> {
        board.empty_cells().iter().find_map(|cell| {
            let candidates = Truth::Cell(cell).members(board).iter();
            let culprits: CandidateSet = candidates
                .map(|each| clashing(color, each).iter().next())
                .collect::<Option<_>>()?;
            let root = culprits.iter().next()?;
            let text = message!("medusa-empties", cell, culprits);
            let ways = cluster.ways_on(root.into(), culprits);
            Some(Self { text, place: Truth::Cell(cell), root, ways })
        })
    }
}

impl Pattern for Wrap {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self(cluster) = self;
        let (color, named) = (cluster.colors[0], cluster.named(board, [Color::B, Color::A]));
        let clash = Flaw::clash(&named, color);
        let needs_place = clash.is_none();
        let Flaw { text, place, root, mut ways } = clash
            .or_else(|| Flaw::emptied_cell(board, &named, color))
            .expect("a finder offers a wrap only for one of these flaws");
        let fatal: Vec<_> =
            ways.iter().flat_map(Way::truths).chain(needs_place.then_some(place)).collect();
        let known =
            ways.iter().fold(root.into(), |known: CandidateSet, way| known | way.candidates());
        ways.extend(named.ways_on(known, effect.eliminations()));
        let proof = refutation(root, fatal, ways.iter().flat_map(Way::truths), effect);
        let highlights = match place {
            Truth::Cell(cell) => drawn(&ways).cells(Role::Conflict, cell),
            Truth::House(house, _) => drawn(&ways).houses(Role::Conflict, house),
        };
        let highlights = highlights.label(Role::Conflict, message!("coloring-key-conflict"));
        Reason::of([introduction(cluster), text], proof, highlights)
            .with_branches(ways.iter().filter_map(Way::branch))
    }

    fn subtype(&self, _: &Board, _: &Effect) -> Option<&'static Subtype> {
        self.0.digit().map(|_| &COLOR_WRAP)
    }
}
