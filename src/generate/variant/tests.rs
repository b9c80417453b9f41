use super::*;
use crate::board::{CellSet, Rule, Rules};
use crate::engine::{Outcome, Settings};
use crate::exact;
use crate::generate::{Generated, Impossible, Pattern, Request, Symmetry, minimize_with};
use crate::step::{Family, Level};

fn first(request: Request) -> Generated {
    let made = request.generator(1).unwrap().next().unwrap().unwrap();
    assert_eq!(exact::solve(&made.position()), Ok(made.solution));
    made
}

fn cells_of(made: &Generated, id: &str) -> Vec<CellSet> {
    let rules = made.rules.list().iter().filter(|rule| rule.id() == id);
    rules.map(|rule| rule.cells().into_iter().collect()).collect()
}

#[test]
fn every_kind_has_its_rules_and_needs_no_net() {
    use RuleKind::*;
    let small = [Diagonals, AntiKnight, AntiKing, NonConsecutive, Jigsaw, Killer, Kropki];
    let small = small.into_iter().chain([GreaterThan, OddEven, Thermo, Arrow]).map(|it| (6, it));
    for (size, kind) in small.chain([(4, Disjoint), (5, Jigsaw), (7, Jigsaw), (9, Windoku)]) {
        let made = first(Request::new().size(size).rule(kind));
        assert!(made.rules.list().iter().any(|rule| RuleKind::of(rule) == Some(kind)), "{kind:?}");
        let grade = Settings::default().solver().grade(&made.position()).unwrap();
        assert_eq!((made.rules.size(), grade.outcome()), (size, Outcome::Solved), "{kind:?}");
        assert!(grade.techniques().all(|(it, _)| it.family != Family::Forcing), "{kind:?}");
    }
}

#[test]
fn a_killer_has_no_givens_and_its_cages_cover_the_grid_symmetrically() {
    let made = first(Request::new().size(6).rule(RuleKind::Killer).symmetry(Symmetry::HalfTurn));
    let cages = cells_of(&made, "cage");
    assert_eq!((made.puzzle, cages.iter().map(|it| it.len()).sum()), (Grid::EMPTY, 36));
    for &cage in &cages {
        assert!(cage.is_connected());
        assert!(Symmetry::HalfTurn.images(cage, 6).all(|image| cages.contains(&image)));
    }
}

#[test]
fn regions_are_in_one_piece_at_every_size() {
    for size in Rules::SIZES {
        let jigsaw = regions::jigsaw(size, &mut crate::generate::seeded(size.into()));
        let rules = Rules::new(size, vec![jigsaw]).unwrap();
        assert!(matches!(rules.list(), [Rule::Regions { .. }]));
        assert!(
            rules.boxes().all(|it| rules.cells_of(it).collect::<CellSet>().is_connected()),
            "{size}"
        );
    }
}

#[test]
fn lines_share_no_cell() {
    let made = first(Request::new().size(6).rule(RuleKind::Thermo).rule(RuleKind::Arrow));
    let lines = [cells_of(&made, "thermometer"), cells_of(&made, "arrow")].concat();
    let covered: CellSet = lines.iter().copied().collect();
    assert_eq!(covered.len(), lines.iter().map(|line| line.len()).sum::<usize>());
}

#[test]
fn a_pattern_has_its_clues_and_keeps_its_digits() {
    let text = "5x..x....x..xxx....xx....x.x...x...xx..x.x..xx...x...x.x....xx....xxx..x....x..x9";
    let pattern: Pattern = text.parse().unwrap();
    let made = first(Request::new().pattern(pattern).level(Level::Easy));
    assert_eq!(made.puzzle.filled(), pattern.cells());
    assert!(made.puzzle.to_string().starts_with('5') && made.puzzle.to_string().ends_with('9'));
    let binary = text.replace(['x', '5', '9'], "1").replace('.', "0").parse::<Pattern>().unwrap();
    assert_eq!((binary.cells(), binary.kept), (pattern.cells(), Grid::EMPTY));
}

#[test]
fn what_cannot_be_made_is_named() {
    let refusal = |request: Request| request.generator(1).unwrap_err();
    let small = || Request::new().size(4);
    assert_eq!(refusal(small().rule(RuleKind::AntiKing)), Impossible::NoGrid.into());
    assert_eq!(refusal(small().minutes(..5.0)), Impossible::NoTimes.into());
    assert_eq!(refusal(small().clues(16..)), Impossible::TooManyClues(15).into());
    assert!(refusal(small().rule(RuleKind::Windoku)).to_string().contains("needs a 9×9 grid"));
    let failure = |request: Request| request.generator(1).unwrap().next().unwrap().unwrap_err();
    let sparse = small().pattern("1.2. .... .... ....".parse().unwrap());
    assert_eq!(failure(sparse), Miss::Solutions.into());
}

#[test]
fn minimizing_keeps_the_rules_and_gives_the_symmetry() {
    let made = first(Request::new().size(6).rule(RuleKind::Diagonals));
    let full = made.position().with_givens(made.solution);
    let lean = [1, 2].map(|seed| minimize_with(&full, seed, Symmetry::HalfTurn).unwrap());
    assert_ne!(lean[0], lean[1]);
    for puzzle in lean {
        assert_eq!(exact::solve(&puzzle), Ok(made.solution));
        for orbit in Symmetry::HalfTurn.orbits_at(puzzle.givens().filled(), 6) {
            assert!(orbit.is_subset(puzzle.givens().filled()));
            assert_eq!(
                exact::count(&orbit.iter().fold(puzzle.clone(), Position::forgetting), 2),
                2
            );
        }
    }
}
