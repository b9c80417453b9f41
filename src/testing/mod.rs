//! What the unit tests share: positions, and checks that hold for every technique.

pub mod variants;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};

use crate::analysis::Workspace;
use crate::board::{
    Board, Candidate, CandidateSet, Cell, Digit, DigitSet, Grid, House, HouseKind, Position, Slot,
};
use crate::check::Checker;
use crate::engine::{Reach, Settings, Solver};
use crate::proof::{Lemma, Literal, Premise};
use crate::step::{Effect, Rating, Step, Technique};
use crate::technique::{Deadline, Finding, Goal, Layout, Pattern, Profile, Search, Sink};
use crate::{exact, format, generate};

/// A property test's settings: this many cases, the same on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(81), failure_persistence: None, ..Config::default() }
}

/// A position in any format that the program reads.
pub fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// The random puzzle of this seed.
pub fn puzzle(seed: u64) -> Position {
    generate::random_puzzle(&mut generate::seeded(seed)).into()
}

/// A position that holds a pattern and nothing else: the empty grid, narrowed by these words.
///
/// | Word | Meaning |
/// |---|---|
/// | `r4c7:358` | the cell has only these candidates |
/// | `5r4:c17`, `5c7:r24`, `5b6:p159` | the digit has only these places in the house |
/// | `r4c7=5` | a given |
/// | `12.4..789` | the next row of givens, from the top |
pub fn sketch(words: &str) -> Position {
    let (mut givens, mut marks) = (Grid::EMPTY, [DigitSet::ALL; Cell::COUNT]);
    let mut rows = HouseKind::Row.houses().iter();
    let cell = |row: u8, column: u8| Cell::new(row - b'0', column - b'0').unwrap();
    let digit = |byte: &u8| Digit::from_ascii(*byte).unwrap();
    for word in words.split_whitespace() {
        match word.as_bytes() {
            [b'r', row, b'c', column, b'=', given] => {
                givens[cell(*row, *column)] = Some(digit(given))
            }
            [b'r', row, b'c', column, b':', kept @ ..] => {
                marks[cell(*row, *column)] &= kept.iter().map(digit).collect();
            }
            [confined, kind, number, b':', _, kept @ ..] => {
                let kind = match kind {
                    b'r' => HouseKind::Row,
                    b'c' => HouseKind::Column,
                    _ => HouseKind::Box,
                };
                let house = House::new(kind, digit(number).index());
                let kept = kept.iter().map(|slot| Slot::from_index(digit(slot).index())).collect();
                for cell in house.cells() - house.cells_at(kept) {
                    marks[cell].remove(digit(confined));
                }
            }
            row => {
                assert_eq!(row.len(), 9, "{word} is not a word of a sketch");
                for (cell, byte) in rows.next().unwrap().cells().iter().zip(row) {
                    givens[cell] = Digit::from_ascii(*byte);
                }
            }
        }
    }
    Position::played(givens, givens, Some(marks))
}

/// The profile that has `technique`, the human one for choice.
pub fn profile_of(technique: &Technique) -> Profile {
    if Profile::Human.uses(technique) { Profile::Human } else { Profile::Se }
}

/// Every step of `technique` in `position`, each accepted by the checker.
///
/// The position may be a [`sketch`] with many solutions, unless the technique needs uniqueness.
pub fn steps(technique: &'static Technique, position: &Position) -> Vec<Step> {
    let profile = profile_of(technique);
    let board = position.board();
    let steps = if exact::count(position, 2) == 1 {
        let mut solver = Settings::new(profile).keeping(|each| each == technique).solver();
        solver.walk(position).unwrap().alternatives(Reach::All).unwrap()
    } else {
        assert!(!technique.needs_uniqueness(), "the position must have one solution");
        let mut steps = Vec::<Step>::new();
        let mut keep = |finding: &Finding, pattern: &dyn Pattern| {
            if steps.iter().all(|step| step.effect != finding.effect) {
                steps.push(finding.explained(pattern, &board));
            }
        };
        find_all(technique, &search(&board, &Workspace::default()), profile, &mut keep);
        steps
    };
    let checker = checker(position);
    steps.iter().for_each(|step| assert_proved(&checker, step));
    steps
}

/// Every step of `technique` in `position`, cut down to each of its eliminations in turn, as a
/// hint may ask. Each is accepted by the checker.
pub fn trimmed_steps(technique: &'static Technique, position: &Position) -> Vec<Step> {
    let (board, profile, mut steps) = (position.board(), profile_of(technique), Vec::new());
    let mut keep = |finding: &Finding, pattern: &dyn Pattern| {
        for effect in finding.effect.facts().map(Effect::from) {
            steps.push(Finding { effect, ..*finding }.explained(pattern, &board));
        }
    };
    find_all(technique, &search(&board, &Workspace::default()), profile, &mut keep);
    let checker = checker(position);
    steps.iter().for_each(|step| assert_proved(&checker, step));
    steps
}

/// Checks that `techniques` remove just what the plain search `twin` adds to its set, in random
/// positions where the basics have run out, and that this is something in several of them.
pub fn assert_complete(
    techniques: &[&'static Technique],
    twin: impl Fn(&Board, &mut CandidateSet),
) {
    let mut hits = 0;
    for position in positions_beyond_basics() {
        let (board, workspace) = (position.board(), Workspace::default());
        let (mut found, mut expected) = (CandidateSet::EMPTY, CandidateSet::EMPTY);
        for technique in techniques {
            let mut note = |it: &Finding, _: &dyn Pattern| found |= it.effect.eliminations();
            find_all(technique, &search(&board, &workspace), Profile::Human, &mut note);
        }
        twin(&board, &mut expected);
        assert_eq!(found, expected, "{}", format::OutputFormat::Hodoku.write(position));
        hits += usize::from(!found.is_empty());
    }
    assert!(hits >= 3, "only {hits} positions have the pattern");
}

/// Forty random positions with no single, intersection, subset or X-Wing left.
pub fn positions_beyond_basics() -> &'static [Position] {
    static POSITIONS: LazyLock<Vec<Position>> = LazyLock::new(|| {
        let basics = ["singles", "intersections", "subsets", "x-wing"];
        let mut solver = solver_with(Profile::Human, &basics);
        let stuck = |puzzle: Position| {
            let mut walk = solver.walk(&puzzle).unwrap();
            while walk.advance().is_some() {}
            (!walk.board().is_solved()).then(|| reached(&puzzle, walk.board()))
        };
        (0..).map(puzzle).filter_map(stuck).take(40).collect()
    });
    &POSITIONS
}

/// Hands `consumer` all that the finders of `technique` offer.
fn find_all(
    technique: &'static Technique,
    search: &Search,
    profile: Profile,
    consumer: &mut dyn FnMut(&Finding, &dyn Pattern),
) {
    for rung in profile
        .rungs(Layout::of(search.board))
        .into_iter()
        .filter(|rung| rung.techniques.contains(&technique))
    {
        let _ = (rung.find)(
            search,
            &mut Sink::new(Goal::All, &[technique], Rating::UNLIMITED, consumer),
        );
    }
}

/// A first search of `board`, with no deadline.
pub fn search<'a>(board: &'a Board, workspace: &'a Workspace) -> Search<'a> {
    let (start, deadline) = (board.live(), Deadline::default());
    Search { board, start, last_miss: None, workspace, deadline }
}

/// The effects of [`steps`], sorted and [`written`].
pub fn effects(technique: &'static Technique, position: &Position) -> Vec<String> {
    let mut effects: Vec<_> =
        steps(technique, position).iter().map(|step| written(&step.effect)).collect();
    effects.sort();
    effects
}

/// The distinct truths that a step's proof cites, sorted, each written as in `r1c2` or `5b3`.
pub fn truths(step: &Step) -> Vec<String> {
    let premises = step.reason.proof.lemmas.iter().flat_map(|lemma| match lemma {
        Lemma::Propagate(claim) | Lemma::Cases(claim) | Lemma::Count { claim, .. } => {
            &claim.from[..]
        }
        Lemma::Sum { .. } | Lemma::Deadly { .. } => &[],
    });
    let truths = premises.filter(|premise| matches!(premise, Premise::Truth(_)));
    truths.map(ToString::to_string).collect::<BTreeSet<_>>().into_iter().collect()
}

/// An effect as in `r1c2=5` or `r5c5-2 r5c6-2`.
pub fn written(effect: &Effect) -> String {
    literals(effect).iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub fn literals(effect: &Effect) -> Vec<Literal> {
    effect.facts().map(Literal::from).collect()
}

/// A checker that stands at `position`.
pub fn checker(position: &Position) -> Checker {
    if !position.is_classic() {
        return crate::engine::PathStart::new(position).checker;
    }
    let marks = position.marks().map(|marks| {
        let mark = |Candidate { cell, digit }| {
            let is_there = marks[cell].contains(digit) || position.digits()[cell] == Some(digit);
            if is_there { char::from(digit.to_ascii()) } else { '.' }
        };
        CandidateSet::ALL.iter().map(mark).collect::<String>()
    });
    let (givens, digits) = (position.givens().to_string(), position.digits().to_string());
    Checker::new(&givens, Some(&digits), marks.as_deref()).unwrap()
}

pub fn assert_proved(checker: &Checker, step: &Step) {
    if let Err(refusal) = checker.check(&literals(&step.effect), &step.reason.proof) {
        panic!("{}: {refusal}\n{}\n{:?}", step.technique.id, step.text(), step.reason.proof);
    }
}

/// The position that `puzzle` has become on `board`.
pub fn reached(puzzle: &Position, board: &Board) -> Position {
    puzzle.replayed(*puzzle.givens(), *board.digits(), Some(*board.marks()))
}

/// The positions on the human path of `puzzle` in which no single is left.
pub fn hard_positions(puzzle: &Position) -> Vec<Position> {
    let mut solver = Solver::new(Profile::Human);
    let mut walk = solver.walk(puzzle).unwrap();
    let mut positions = Vec::new();
    loop {
        let board = walk.board().clone();
        let step = walk.advance();
        if !board.is_solved() && step.is_none_or(|step| step.rating > Rating::from_tenths(23)) {
            positions.push(reached(puzzle, &board));
        }
        if step.is_none() {
            return positions;
        }
    }
}

/// A solver with just the techniques that have these names.
pub(crate) fn solver_with(profile: Profile, names: &[&str]) -> Solver {
    crate::Settings::new(profile).only(&crate::TechniqueSet::named(names).unwrap()).solver()
}
