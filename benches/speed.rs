//! How long each technique takes to search its example, and how long whole puzzles take.

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use whydoku::generate::{Request, RuleKind};
use whydoku::{
    Cell, Claim, Lesson, Level, Player, Position, Profile, Settings, Solver, Step, solve,
    techniques,
};

/// The collection of a level.
fn puzzles(level: Level) -> Vec<Position> {
    let path = format!("{}/../puzzles/{level}.txt", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).expect("each level has a collection");
    text.lines().filter_map(|line| line.parse().ok()).collect()
}

/// Listing every step of one technique, with the reasons and proofs.
fn each_technique(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("technique");
    for technique in techniques() {
        let example: Position = technique.example().parse().expect("examples are positions");
        let profile = if Profile::Human.uses(technique) { Profile::Human } else { Profile::Se };
        let mut solver =
            Settings::new(profile).only(&[Lesson::from(technique)].into_iter().collect()).solver();
        group.bench_function(technique.id(), |bencher| {
            bencher.iter(|| solver.steps(black_box(&example)));
        });
    }
}

fn each_level(criterion: &mut Criterion) {
    for &level in Level::ALL {
        let puzzles = puzzles(level);
        let mut group = criterion.benchmark_group(level.name());
        group.throughput(Throughput::Elements(puzzles.len() as u64));
        let mut measure = |name: &str, job: &mut dyn FnMut(&Position)| {
            group.bench_function(name, |bencher| {
                bencher.iter(|| puzzles.iter().for_each(&mut *job))
            });
        };
        measure("solve", &mut |puzzle| drop(black_box(solve(puzzle))));
        for profile in [Profile::Human, Profile::Se] {
            let (mut solver, id) = (Solver::new(profile), profile.id());
            measure(&format!("grade/{id}"), &mut |puzzle| drop(black_box(solver.grade(puzzle))));
            measure(&format!("explain/{id}"), &mut |puzzle| {
                drop(black_box(solver.explain(puzzle)))
            });
        }
    }
}

/// The puzzle with the digits that come before its hardest step, and no marks.
fn stuck(solver: &mut Solver, puzzle: &Position) -> Position {
    let explanation = solver.explain(puzzle).expect("the collections have proper puzzles");
    let easier = explanation.steps.iter().take_while(|it| it.rating() < explanation.grade.rating());
    let mut position = puzzle.clone();
    easier.flat_map(Step::placements).for_each(|placed| position.place(placed));
    position
}

/// A hint where each puzzle is hardest, and the digit of the last empty cell there.
fn coaching(criterion: &mut Criterion) {
    let (mut solver, player) = (Solver::new(Profile::Human), Player::new());
    for &level in Level::ALL {
        let positions: Vec<_> = puzzles(level).iter().map(|it| stuck(&mut solver, it)).collect();
        let mut group = criterion.benchmark_group(level.name());
        group.throughput(Throughput::Elements(positions.len() as u64));
        group.bench_function("hint", |bencher| {
            bencher
                .iter(|| positions.iter().for_each(|it| drop(black_box(solver.hint(it, &player)))));
        });
        let mut ask = |position: &Position| {
            let cell = Cell::all().rfind(|&cell| position.digits()[cell].is_none());
            drop(black_box(cell.map(|cell| solver.why(Claim::DigitOf(cell), position, &player))));
        };
        group.bench_function("why", |bencher| bencher.iter(|| positions.iter().for_each(&mut ask)));
    }
}

/// The hardest known puzzles, by name.
const FAMOUS: [(&str, &str); 6] = [
    (
        "easter-monster",
        "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1",
    ),
    ("loki", "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6.."),
    (
        "fata-morgana",
        "........3..1..56...9..4..7......9.5.7.......8.5.4.2....8..2..9...35..1..6........",
    ),
    (
        "golden-nugget",
        ".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....",
    ),
    (
        "inkala-2012",
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ),
    (
        "ai-escargot",
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
    ),
];

/// A short explanation of each collection, and of each famous puzzle.
fn short_paths(criterion: &mut Criterion) {
    let (mut solver, mut group) = (Solver::new(Profile::Human), criterion.benchmark_group("short"));
    group.sample_size(10);
    let famous = FAMOUS.map(|(name, line)| (name, vec![line.parse().expect("it is a puzzle")]));
    let collections = Level::ALL.iter().map(|&level| (level.name(), puzzles(level)));
    for (name, puzzles) in collections.chain(famous) {
        group.throughput(Throughput::Elements(puzzles.len() as u64));
        group.bench_function(name, |bencher| {
            bencher
                .iter(|| puzzles.iter().for_each(|it| drop(black_box(solver.explain_short(it)))));
        });
    }
}

/// A hundred puzzles of each kind of variant, a third each easy, medium and hard.
fn variants(criterion: &mut Criterion) {
    use RuleKind::*;
    let mut group = criterion.benchmark_group("generate");
    group.sample_size(10);
    let global = [Diagonals, Windoku, Disjoint, AntiKnight, AntiKing, NonConsecutive];
    for kind in
        global.into_iter().chain([Jigsaw, Killer, Kropki, GreaterThan, OddEven, Thermo, Arrow])
    {
        let make = |(level, count)| {
            let generator = Request::new().rule(kind).level(level).generator(1);
            generator.expect("every kind has these levels").take(count).flatten().count()
        };
        let levels = [(Level::Easy, 34), (Level::Medium, 33), (Level::Hard, 33)];
        group.bench_function(format!("{kind:?}"), |bencher| bencher.iter(|| levels.map(make)));
    }
}

/// The first hint on each of twenty medium killers.
fn killer_hints(criterion: &mut Criterion) {
    let request = Request::new().rule(RuleKind::Killer).level(Level::Medium);
    let made = request.generator(1).expect("killers have that level").take(20).flatten();
    let killers: Vec<_> = made.map(|it| it.position()).collect();
    let (mut solver, mut group) =
        (Solver::new(Profile::Human), criterion.benchmark_group("killer"));
    let mut hint = |killer| drop(black_box(solver.hint(killer, &Player::new())));
    group.throughput(Throughput::Elements(killers.len() as u64));
    group.bench_function("hint", |bencher| bencher.iter(|| killers.iter().for_each(&mut hint)));
}

criterion_group!(
    benches,
    variants,
    killer_hints,
    each_technique,
    each_level,
    coaching,
    short_paths
);
criterion_main!(benches);
