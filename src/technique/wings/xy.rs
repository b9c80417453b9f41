//! XY-Wing and XYZ-Wing: a pivot, and two wings of two candidates that share a digit.

use crate::analysis::links::{Node, StrongLink};
use crate::cpu::accelerated;
use crate::technique::chains::{Chain, clauses};
use crate::technique::naming;
use crate::technique::prelude::*;

pub(crate) static XY_WING: Technique = Technique {
    id: "xy-wing",
    family: Family::Wings,
    rating: Rating::from_tenths(42),
    example: ":0000:x:+45..+27+138+3..5..+7+6...+7+3..+54.8..2..95.......+4.37..1..2+8+65128..\
              +3.+463+4.+5+2+8..+97+84+316+2+5:963 466 966 989:::",
};

pub(crate) static XYZ_WING: Technique = Technique {
    id: "xyz-wing",
    family: Family::Wings,
    rating: Rating::from_tenths(44),
    example: ":0000:x:+6+5+8+1+792+347+24+5+8+3.6..3.+4+2+68+7+5...6+15....1.2+4+8.97.8.+39+7.\
              1...5+9+3.....6.8+5....89.+764.+5.:243 249 261 667 279 283 289:::",
};

/// Three cells with three digits between them, one of which must be `digit`.
struct Wing {
    pivot: Cell,
    wings: [Cell; 2],
    /// The other digit of each wing.
    shared: [Digit; 2],
    digit: Digit,
}

/// Finds the wings whose pivot has `N` candidates.
pub(crate) fn find<const N: usize>(search: &Search, sink: &mut Sink) -> Flow {
    find_wings::<N>(false, search, sink)
}

/// Goes by pivot, then by wing in the order of peers. A triple has wings that see each other.
pub(crate) fn find_wings<const N: usize>(
    takes_triples: bool,
    search: &Search,
    sink: &mut Sink,
) -> Flow {
    let board = search.board;
    accelerated!({
        let (bivalue, changed) = (board.bivalue_cells(), search.changed().cells());
        for pivot in if N == 2 { bivalue } else { board.cells_with(N) } {
            let peers = board.peers(pivot) & bivalue;
            if !peers.has_several() || !peers.with(pivot).intersects(changed) {
                continue;
            }
            let digits = board.candidates(pivot);
            let wings = match digits.pair() {
                Some(pair) if N == 2 => xy_wings(board, pair, peers),
                _ => xyz_wings(board, digits, peers),
            };
            if wings.has_several() {
                pair_up::<N>(board, pivot, wings, takes_triples, sink)?;
            }
        }
        CONTINUE
    })
}

/// Those of `peers` with one of `x` and `y`, and a third digit that goes with each of them.
#[inline(always)]
fn xy_wings(board: &Board, [x, y]: [Digit; 2], peers: CellSet) -> CellSet {
    let (with_x, with_y) = (peers & board.places(x), peers & board.places(y));
    let (with_x, with_y) = (with_x - with_y, with_y - with_x);
    if with_x.is_empty() || with_y.is_empty() {
        return CellSet::EMPTY;
    }
    let thirds = board.candidates_in(with_x) & board.candidates_in(with_y);
    thirds.iter().map(|z| (with_x | with_y) & board.places(z)).collect()
}

/// Those of `peers` with two of `digits`.
#[inline(always)]
fn xyz_wings(board: &Board, digits: DigitSet, peers: CellSet) -> CellSet {
    let (mut some, mut two) = (CellSet::EMPTY, CellSet::EMPTY);
    for digit in digits {
        two |= some & board.places(digit);
        some |= board.places(digit);
    }
    peers & two
}

#[inline(always)]
fn pair_up<const N: usize>(
    board: &Board,
    pivot: Cell,
    mut wings: CellSet,
    takes_triples: bool,
    sink: &mut Sink,
) -> Flow {
    let technique = [&XY_WING, &XYZ_WING][N - 2];
    for first in pivot.in_order(wings) {
        wings.remove(first);
        let mut seconds = if takes_triples { wings } else { wings - board.peers(first) };
        // The second wing has the digit that the first lacks, and shares its other with the first.
        let first_digits = board.candidates(first);
        for lacking in board.candidates(pivot) - first_digits {
            seconds &= board.places(lacking);
        }
        if seconds.is_empty() {
            continue;
        }
        for second in pivot.in_order(seconds) {
            let Some(digit) = (first_digits & board.candidates(second)).single() else { continue };
            let mut targets = board.places(digit) & board.peers(first) & board.peers(second);
            if N == 3 {
                targets &= board.peers(pivot);
            }
            let other_digit = |wing| board.candidates(wing).without(digit).first();
            if !targets.is_empty()
                && let [Some(x), Some(y)] = [first, second].map(other_digit)
            {
                let wing = Wing { pivot, wings: [first, second], shared: [x, y], digit };
                sink.offer(technique, CandidateSet::of(targets, digit), &wing)?;
            }
        }
    }
    CONTINUE
}

impl Pattern for Wing {
    fn explain(&self, board: &Board, effect: &Effect) -> Reason {
        let Self { pivot, wings: wings @ [first, second], shared: [x, y], digit } = *self;
        let options = board.candidates(pivot);
        let mut highlights = Highlights::new()
            .group(Role::Primary, board.select(pivot, options))
            .group(Role::Secondary, board.select(wings, DigitSet::ALL))
            .label(Role::Primary, message!("chains-key-pivot"))
            .label(Role::Secondary, message!("chains-key-wing"));
        for (wing, shared) in [(first, x), (second, y)] {
            let lost = Candidate::new(wing, shared);
            highlights = highlights.link(LinkKind::Weak, Candidate::new(pivot, shared), lost).link(
                LinkKind::Strong,
                lost,
                Candidate::new(wing, digit),
            );
        }
        let mut links = vec![StrongLink::in_cell(first, digit, x)];
        if options.contains(digit) {
            links.push(StrongLink::through(board, [pivot, second].into(), x, digit));
        } else {
            links.extend([StrongLink::in_cell(pivot, x, y), StrongLink::in_cell(second, y, digit)]);
        }
        let holders = Node::within(board, [pivot, first, second].into(), digit);
        Reason::of(
            [
                message!("xy-wing", pivot, options, x, y, first, second, digit),
                clauses::verdict(holders, effect),
            ]
            .into_iter()
            .chain(naming::reach(
                board,
                CandidateSet::of(wings, digit) | holders.candidates(),
                effect.eliminations() | CandidateSet::of(pivot, digit),
            )),
            prove::by_propagation(effect, Truth::cells([first, second, pivot])),
            highlights,
        )
        .with_eureka(Chain::open(&links).eureka(board))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Workspace;
    use crate::technique::{Finder, Finding, Goal};
    use crate::testing::{effects, search, sketch, steps, truths};

    #[test]
    fn an_xy_wing_clears_what_both_wings_see() {
        let wing = sketch("r4c2:38 r4c7:35 r6c1:58");
        assert_eq!(effects(&XY_WING, &wing), ["r4c1-5 r4c3-5 r6c7-5 r6c8-5 r6c9-5"]);
        let step = &steps(&XY_WING, &wing)[0];
        assert_eq!(truths(step), ["r4c2", "r4c7", "r6c1"]);
        assert_eq!(
            step.eureka().as_deref(),
            Some("(5=8)r6c1 - (8=3)r4c2 - (3=5)r4c7 => r4c13,r6c789<>5")
        );
    }

    #[test]
    fn the_wings_must_share_a_digit_and_answer_both_of_the_pivot_s() {
        for near_miss in ["r4c7:35 r6c1:68", "r4c7:35 r6c1:35", "r4c7:35 r6c1:568"] {
            assert!(effects(&XY_WING, &sketch(&format!("r4c2:38 {near_miss}"))).is_empty());
        }
    }

    #[test]
    fn an_xyz_wing_clears_only_what_the_pivot_sees_too() {
        let wing = sketch("r4c2:358 r4c7:35 r6c1:58");
        assert_eq!(effects(&XYZ_WING, &wing), ["r4c1-5 r4c3-5"]);
        assert_eq!(truths(&steps(&XYZ_WING, &wing)[0]), ["r4c2", "r4c7", "r6c1"]);
        assert!(effects(&XYZ_WING, &sketch("r4c2:358 r4c7:35 r9c2:58")).is_empty());
        assert!(effects(&XYZ_WING, &sketch("r4c2:358 r4c7:35 r6c1:35")).is_empty());
    }

    #[test]
    fn only_sudoku_explainer_takes_wings_that_see_each_other() {
        let (board, workspace) = (sketch("r1c1:12 r1c4:13 r1c7:23").board(), Workspace::default());
        let is_found = |find: Finder| {
            let mut ignore = |_: &Finding, _: &dyn Pattern| {};
            let allowed = [&XY_WING];
            let mut sink = Sink::new(Goal::Cheapest, &allowed, Rating::UNLIMITED, &mut ignore);
            find(&search(&board, &workspace), &mut sink).is_break()
        };
        assert!(is_found(crate::technique::explainer::shared::find_wings::<2>));
        assert!(!is_found(find::<2>));
    }
}
