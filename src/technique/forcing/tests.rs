//! Hits and near misses for each forcing chain, and the fast searches held against plain ones.

use proptest::prelude::*;

use super::dynamic::Tracer;
use super::plain::{self, Forcing};
use super::ranking::{Rank, Split, Support};
use super::trace::Trace;
use super::*;
use crate::analysis::Workspace;
use crate::board::Position;
use crate::engine::Solver;
use crate::step::Step;
use crate::technique::{Finder, Finding, Goal};
use crate::testing::{
    self, assert_proved, checker, effects, hard_positions, literals, position, sketch, steps,
    truths,
};

/// Random puzzles that Sudoku Explainer rates 8.4, 8.9 and 9.1.
const HARD: [&str; 3] = [
    ".....8.6...2........3..497.6....27...973....8.......4..7..3.18..4.8......5..7...9",
    "..5.3....9..8.61...16..24...5.....91.9.2.8......3.....8..5.9..7.3.6...48......2..",
    ".1..2...6.....9.822..6.37..34...8.....2.....17.....4.......6......53..4...694..53",
];

const AI_ESCARGOT: &str =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";

fn found(board: &Board, goal: Goal, finder: Finder) -> Vec<(Rating, Effect)> {
    let (workspace, mut found) = (Workspace::default(), Vec::new());
    let allowed: Vec<_> = crate::techniques().collect();
    let mut keep =
        |finding: &Finding, _: &dyn Pattern| found.push((finding.rating, finding.effect));
    let search = testing::search(board, &workspace);
    let _ = finder(&search, &mut Sink::new(goal, &allowed, Rating::UNLIMITED, &mut keep));
    found
}

/// The same search, in the width that only sparse positions would otherwise reach.
fn find_dynamic_wide(search: &Search, sink: &mut Sink) -> Flow {
    find_in_width::<12>(search, sink, Method::Dynamic(Depth::Level(0)))
}

fn assert_takes_the_same_steps(board: &Board, fast: Finder, plain: &[(Rating, Effect)]) {
    assert_eq!(found(board, Goal::All, fast), plain);
    assert_eq!(found(board, Goal::Cheapest, fast).first(), plain.first());
}

fn assert_agrees_with_plain(board: &Board, with_dynamic: bool) {
    let chains = plain::chains(board);
    assert_takes_the_same_steps(board, find_chains, &chains);
    assert_takes_the_same_steps(board, find_nishio, &plain::forcing(board, Forcing::Nishio));
    if chains.is_empty() {
        assert_takes_the_same_steps(
            board,
            find_multiple::<true>,
            &plain::forcing(board, Forcing::Static),
        );
    }
    if with_dynamic {
        let dynamic = plain::forcing(board, Forcing::Dynamic);
        assert_takes_the_same_steps(board, find_dynamic::<0>, &dynamic);
        assert_takes_the_same_steps(board, find_dynamic_wide, &dynamic);
    }
}

/// Checks each step of Sudoku Explainer's path, and returns the techniques' ids.
fn proved_path(mut solver: Solver, puzzle: &Position) -> Vec<&'static str> {
    let explanation = solver.explain(puzzle).unwrap();
    let mut checker = checker(puzzle);
    for step in &explanation.steps {
        assert_proved(&checker, step);
        checker.apply(&literals(&step.effect));
    }
    assert_eq!(checker.digits(), explanation.solution.to_string());
    explanation.steps.iter().map(|step| step.technique.id).collect()
}

proptest! {
    #![proptest_config(testing::seeded(12))]

    #[test]
    fn the_fast_searches_take_the_plain_ones_steps(seed: u64) {
        if let Some(position) = hard_positions(&testing::puzzle(seed)).last() {
            assert_agrees_with_plain(&position.board(), true);
        }
    }
}

#[test]
fn the_fast_searches_take_the_plain_ones_steps_where_chains_run_out() {
    for puzzle in HARD {
        let mut solver = Solver::new(Profile::Se);
        let mut walk = solver.walk(&position(puzzle)).unwrap();
        let mut board = walk.board().clone();
        while let Some(step) = walk.advance() {
            if step.rating >= CELL_FORCING_CHAIN.rating {
                assert_agrees_with_plain(&board, step.technique == &DYNAMIC_FORCING_CHAIN);
            }
            board = walk.board().clone();
        }
    }
}

#[test]
fn a_monster_is_proved_through_its_inner_patterns_and_chains() {
    let path = proved_path(Solver::new(Profile::Se), &position(AI_ESCARGOT));
    assert!(path.contains(&"dynamic-forcing-chain-plus") && path.contains(&"nested-forcing-chain"));
}

#[test]
fn chains_of_every_depth_are_proved() {
    let puzzle = position(NESTED_FORCING_CHAIN.example);
    let (board, checker, workspace) = (puzzle.board(), checker(&puzzle), Workspace::default());
    for level in [3, 4] {
        let mut steps = Vec::new();
        let mut keep = |finding: &Finding, pattern: &dyn Pattern| {
            steps.push(finding.explained(pattern, &board))
        };
        let allowed = [&NESTED_FORCING_CHAIN];
        let mut sink = Sink::new(Goal::All, &allowed, Rating::UNLIMITED, &mut keep);
        let search = testing::search(&board, &workspace);
        let _ = find(&search, &mut sink, Method::Dynamic(Depth::Level(level)));
        assert!(
            steps.iter().flat_map(Step::cases).any(|line| line.contains("because if")),
            "level {level}"
        );
        let floor = NESTED_FORCING_CHAIN.rating.plus(5 * (u16::from(level) - 2));
        for step in &steps {
            assert!(step.rating >= floor, "level {level}");
            assert_proved(&checker, step);
            assert_well_told(step, &board);
        }
    }
}

/// The checked step that refutes `supposed` at `level`, if there is one. A whole search of a deep
/// level or of a sketch takes seconds, so this follows the one assumption.
fn refutation<const W: usize>(position: &Position, supposed: Fact, level: u8) -> Option<Step> {
    let (board, workspace) = (position.board(), Workspace::default());
    let (search, mut graph) = (testing::search(&board, &workspace), Graph::<W>::default());
    let state = graph.state_of(&board);
    let id = state.live.iter().find(|&id| graph.candidate(id) == supposed.candidate)?;
    let (start, depth) = (Assertion { id, is_on: supposed.holds }, Depth::Level(level));
    let (context, mut trace) = (Context { graph: &graph, search: &search }, Trace::default());
    let _ = Tracer::default().follow(&context, &state, depth, start, &mut trace);
    trace.clash?;
    let argument = Argument::Dynamic { depth, split: Split::Contradiction, conclusion: !start };
    let removals = graph.removals(&state, !start);
    let deduction =
        RankedStep { rank: Rank::new(0, 0, 0), argument, removals, support: Support::default() };
    let found = ForcingPattern { context: &context, state: &state, deduction: &deduction };
    let (technique, rating) = found.technique()?;
    let step = Finding { technique, rating, effect: found.effect() }.explained(&found, &board);
    assert_proved(&checker(position), &step);
    assert_well_told(&step, &board);
    Some(step)
}

#[test]
fn level_five_refutes_an_assumption_that_level_four_cannot() {
    let puzzle = position(NESTED_FORCING_CHAIN.example);
    let solution = crate::exact::solve(&puzzle).unwrap();
    let denials = solution.entries().map(Fact::off);
    let beyond_four = |&denial: &Fact| refutation::<4>(&puzzle, denial, 4).is_none();
    let step = denials.filter(beyond_four).find_map(|denial| refutation::<4>(&puzzle, denial, 5));
    assert_eq!(step.map(|step| step.rating), Some(Rating::from_tenths(110)));
}

/// Each line of a net cites only what is known where it stands, and is drawn truly.
pub(super) fn assert_well_told(step: &Step, board: &Board) {
    let mut known = Vec::<(usize, String)>::new();
    for ((depth, branch), line) in Branch::lines(step.branches()).zip(step.cases()) {
        known.retain(|&(stated_at, _)| stated_at <= depth);
        let labels = line.split('[').skip(1).filter_map(|rest| rest.split(']').next());
        let states_one = ["[", "Lemma ["].iter().any(|start| line.trim_start().starts_with(start));
        for (index, label) in labels.map(String::from).enumerate() {
            let is_known = known.iter().any(|(_, each)| *each == label);
            assert!(is_known || (index == 0 && states_one), "[{label}] in {line}");
            known.push((depth, label));
        }
        assert_drawn_truly(branch.highlights(), board);
    }
    assert_drawn_truly(step.highlights(), board);
}

/// Strong and weak links hold on the board as it stands, and no candidate has two roles.
fn assert_drawn_truly(highlights: &Highlights, board: &Board) {
    assert_ne!(*highlights, Highlights::new());
    let marked: Vec<_> = Role::ALL.iter().flat_map(|&it| highlights.candidates_in(it)).collect();
    assert!(marked.iter().all(|&candidate| board.has(candidate)));
    assert_eq!(marked.iter().copied().collect::<CandidateSet>().len(), marked.len());
    for link in highlights.links() {
        let ends = link.from | link.to;
        assert!((ends - *board.live()).is_empty());
        let truths = Truth::cells(ends.cells()).chain(Truth::houses(House::all(), ends.digits()));
        assert!(match link.kind {
            LinkKind::Strong => truths.into_iter().any(|truth| truth.members(board) == ends),
            LinkKind::Weak => link.from().all(|from| link.to().all(|to| from.excludes(to))),
            LinkKind::Implies => true,
        });
    }
}

#[test]
fn a_monster_s_nets_mark_what_they_assume_and_where_it_fails() {
    let puzzle = position(AI_ESCARGOT);
    let (mut board, mut refutations, mut splits) = (puzzle.board(), 0, 0);
    for step in Solver::new(Profile::Human).explain(&puzzle).unwrap().steps {
        if step.technique.family == Family::Forcing {
            assert_well_told(&step, &board);
            let marks = step.highlights();
            let assumed = marks.candidates_in(Role::Assumed).count();
            let conflicts = marks.cells_in(Role::Conflict).count();
            let conflicts = conflicts + marks.houses_in(Role::Conflict).count();
            if step.messages()[0].id() == "net-refuted" {
                assert!(assumed == 1 && conflicts > 0, "{}", step.text());
                refutations += 1;
            } else {
                assert!(assumed > 0 && conflicts == 0, "{}", step.text());
                splits += 1;
            }
        }
        step.effect.apply(&mut board);
    }
    assert!(refutations > 10 && splits > 5, "{refutations} and {splits}");
}

/// The step of `technique` whose one effect is `effect`, written as in `r1c1-5`.
fn step_with(technique: &'static Technique, position: &Position, effect: &str) -> Option<Step> {
    steps(technique, position).into_iter().find(|step| testing::written(&step.effect) == effect)
}

#[test]
fn nishio_needs_its_digit_to_run_out_of_places() {
    let with = |places| sketch(&format!("5r2:c147 5r5:c14 5r8:{places}"));
    assert!(effects(&NISHIO, &with("c47")).contains(&"r1c1-5".to_owned()));
    assert!(effects(&NISHIO, &with("c479")).iter().all(|effect| effect != "r1c1-5"));
    for step in steps(&NISHIO, &with("c47")) {
        assert!(truths(&step).iter().all(|truth| truth.starts_with('5')));
    }
}

#[test]
fn a_cell_forcing_chain_needs_every_branch() {
    let with = |start| sketch(&format!("r1c1:{start} r1c4:19 r1c5:29 r2c2:34 r2c6:49"));
    let hit = steps(&CELL_FORCING_CHAIN, &with("123"));
    let target = Candidate::new(Cell::new(3, 4).unwrap(), Digit::new(9).unwrap());
    let step = hit.iter().find(|step| step.eliminations().eq([target])).unwrap();
    assert_eq!(truths(step), ["r1c1", "r1c4", "r1c5", "r2c2", "r2c6"]);
    assert_eq!(
        step.text(),
        "r1c1 is 1, 2 or 3. Following each case shows that r1c4, r1c5 or r2c6 is 9. So r3c4 is not 9."
    );
    assert!(effects(&CELL_FORCING_CHAIN, &with("1235")).is_empty());
}

#[test]
fn a_region_forcing_chain_needs_every_branch() {
    let with = |places| sketch(&format!("5r1:{places} r5c1:59 r4c4:59 r9c5:59"));
    let step = step_with(&REGION_FORCING_CHAIN, &with("c145"), "r5c5-9").unwrap();
    assert_eq!(truths(&step), ["5r1", "r4c4", "r5c1", "r9c5"]);
    assert!(step_with(&REGION_FORCING_CHAIN, &with("c1457"), "r5c5-9").is_none());
}

#[test]
fn cases_that_force_nothing_are_told_in_a_line_each() {
    let step = step_with(&REGION_FORCING_CHAIN, &sketch("5r1:c123"), "r2c1-5").unwrap();
    assert_eq!(step.text(), "The 5 of row 1 is in r1c1, r1c2 or r1c3. In each case r2c1 is not 5.");
    assert_eq!(step.cases().next().unwrap(), "If r1c1 is 5, then r2c1 is not 5.");
}

#[test]
fn a_dynamic_chain_combines_what_it_has_ruled_out() {
    let with = |last| sketch(&format!("r1c1:167 r1c5:12 r5c1:13 r5c5:234 r5c9:{last}"));
    let step = step_with(&DYNAMIC_FORCING_CHAIN, &with("34"), "r1c1-1").unwrap();
    assert_eq!(truths(&step), ["r1c5", "r5c1", "r5c5", "r5c9"]);
    assert!(step_with(&DYNAMIC_FORCING_CHAIN, &with("345"), "r1c1-1").is_none());
}

#[test]
fn only_a_chain_plus_sees_the_pair_that_its_assumption_makes() {
    // With 1 in r1c1, three cells of its row are left with 2 and 3.
    let with = |last| sketch(&format!("r1c1:189 r1c4:123 r1c5:123 r1c7:{last}"));
    let step = step_with(&DYNAMIC_FORCING_CHAIN_PLUS, &with("123"), "r1c1-1").unwrap();
    assert_eq!(truths(&step), ["r1c4", "r1c5", "r1c7"]);
    assert!(step_with(&DYNAMIC_FORCING_CHAIN, &with("123"), "r1c1-1").is_none());
    assert!(step_with(&DYNAMIC_FORCING_CHAIN_PLUS, &with("12345"), "r1c1-1").is_none());
}

#[test]
fn only_a_nested_chain_sees_the_chains_that_its_assumption_makes() {
    // With 1 in r1c1, two XY-Wings take 2 and 5 from r1c9.
    let wings = "r1c1:189 r1c4:123 r5c4:34 r5c9:24 r1c5:156 r9c5:67 r9c9:57";
    let supposed = Fact::on(Candidate::new(Cell::new(1, 1).unwrap(), Digit::new(1).unwrap()));
    let refuted =
        |last, level| refutation::<12>(&sketch(&format!("{wings} r1c9:{last}")), supposed, level);
    let step = refuted("125", 2).unwrap();
    // The chains clear all the 2s of box 3, and that is the first contradiction met.
    assert_eq!(truths(&step), ["2b3", "r1c4", "r1c5", "r1c9", "r5c4", "r5c9", "r9c5", "r9c9"]);
    assert!(refuted("125", 1).is_none());
    assert!(refuted("12589", 2).is_none());
}
