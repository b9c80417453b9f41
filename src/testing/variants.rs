//! Random variants of every size and rule, and the plain meaning of the rules to test them against.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::board::{Cell, Digit, Grid, House, Position, Rule, Rules};
use crate::exact::{self, Budget, Search};
use crate::generate::{Random, seeded};

/// Rules of this size, mixed at random from every kind, and a grid that meets them.
pub fn random_rules(size: u8, seed: u64) -> (Rules, Grid) {
    let random = &mut seeded(seed);
    let (mut rules, solution) = loop {
        let rules = random_layout(size, random);
        let mut search = Search::new(&rules);
        search.prefer(std::array::from_fn(|_| {
            Digit::from_index(random.random_range(0..size.into())).into()
        }));
        let start = exact::options(&Grid::EMPTY.into());
        if let Ok([solution, ..]) = search.two_solutions(&start, &mut Budget::of(200)).as_deref() {
            break (rules, *solution);
        }
    };
    let kinds: Vec<usize> = (0..4).map(|_| random.random_range(0..LOCAL_KINDS)).collect();
    for _ in 0..random.random_range(0..3 * size) {
        let kind = *kinds.choose(random).unwrap();
        let add = |_| {
            let more = rules.and([local_rule(kind, &rules, &solution, random)?]).ok()?;
            is_met(more.list().last()?, &more, &solution).then_some(more)
        };
        if let Some(more) = (0..12).find_map(add).filter(|more| obeys(more, &solution)) {
            rules = more;
        }
    }
    (rules, solution)
}

/// A puzzle with [`random_rules`] and few givens, and its one solution. From 7×7 on it has some to
/// spare, since a large grid with just enough can need minutes of nets.
pub fn random_variant(size: u8, seed: u64) -> (Position, Grid) {
    let (rules, solution) = random_rules(size, seed);
    let mut givens = Grid::from_fn(|it| solution[it].filter(|_| size >= 7 && it.index() % 4 == 0));
    let (mut search, random) = (Search::new(&rules), &mut seeded(seed));
    loop {
        let found =
            search.two_solutions(&exact::options(&givens.into()), &mut Budget::of(u64::MAX));
        let Some(rival) = found.unwrap().into_iter().find(|&it| it != solution) else {
            return (Position::new(givens, rules).unwrap(), solution);
        };
        let differing: Vec<_> = rules.cells().filter(|&it| rival[it] != solution[it]).collect();
        let &cell = differing.choose(random).unwrap();
        givens[cell] = solution[cell];
    }
}

/// Regions, and rules of the whole grid. They may leave no solution.
fn random_layout(size: u8, random: &mut Random) -> Rules {
    use Rule::*;
    let mut list = vec![RisingDiagonal, FallingDiagonal, Windoku, Disjoint, AntiKnight, AntiKing];
    list.extend([NonConsecutive, AllBlackDots, AllXv, Regions { regions: Vec::new() }]);
    list.retain(|_| random.random_ratio(1, 8));
    if random.random_ratio(1, 3) {
        let mut cells: Vec<_> = Rules::new(size, Vec::new()).unwrap().cells().collect();
        for _ in 0..size {
            let at = random.random_range(usize::from(size)..cells.len());
            cells[at - usize::from(size)..=at].shuffle(random);
        }
        list.push(Regions { regions: cells.chunks(size.into()).map(<[_]>::to_vec).collect() });
    }
    Rules::new(size, list).unwrap_or_else(|_| random_layout(size, random))
}

const LOCAL_KINDS: usize = 23;

/// A rule on a few cells, with the numbers that the `solution` has there. It may not be met.
fn local_rule(kind: usize, rules: &Rules, solution: &Grid, random: &mut Random) -> Option<Rule> {
    let grid: Vec<_> = rules.cells().collect();
    let mut cells = vec![*grid.choose(random)?];
    for _ in 0..random.random_range(1..5) {
        let is_next = |it: &&Cell| gap(**it, cells[cells.len() - 1]).1 == 1 && !cells.contains(it);
        cells.extend(grid.iter().filter(is_next).collect::<Vec<_>>().choose(random).copied());
    }
    let value = |cell: Cell| solution[cell].unwrap().get();
    let total = |cells: &[Cell]| cells.iter().map(|&cell| value(cell)).sum::<u8>();
    let (cell, pair) = (cells[0], [cells[0], cells[1]]);
    let [a, b] = pair.map(value);
    let twin = |&cell: &Cell| grid.iter().copied().rfind(|&it| value(it) == value(cell));
    Some(match kind {
        0 => Rule::ExtraRegion { cells },
        1 => Rule::Cage { cells, sum: None },
        2 | 3 => Rule::Cage { sum: Some(total(&cells)), cells },
        4 if a % 2 == 1 => Rule::Odd { cell },
        4 => Rule::Even { cell },
        5 => Rule::OneOf { cell, digits: vec![solution[cell]?, solution[pair[1]]?] },
        6 if a < b => Rule::Minimum { cell },
        6 => Rule::Maximum { cell },
        7 => Rule::GreaterThan { cells: pair },
        8 => Rule::WhiteDot { cells: pair, difference: a.abs_diff(b) },
        9 => Rule::BlackDot { cells: pair, ratio: a.max(b) / a.min(b) },
        10 => Rule::Xv { cells: pair, sum: a + b },
        11 => Rule::Thermometer { cells },
        12 => Rule::Whisper { cells, difference: rules.size().div_ceil(2) },
        13 => Rule::Palindrome { cells },
        14 => Rule::Clone { copy: cells.iter().filter_map(twin).collect(), cells },
        15 => Rule::Arrow { bulb: vec![cell], shaft: cells[1..].to_vec() },
        16 => {
            let holding = |digit| grid.iter().copied().find(|&it| value(it) == digit);
            let bulb = vec![holding(total(&cells) / 10)?, holding(total(&cells) % 10)?];
            Rule::Arrow { bulb, shaft: cells }
        }
        17 => {
            let falls = |it: &Cell| it.index().abs_diff(cell.index()) % 10 == 0;
            let cells: Vec<_> = grid
                .iter()
                .copied()
                .filter(|it| falls(it) && gap(*it, cell).0 == gap(*it, cell).1)
                .collect();
            Rule::LittleKiller { sum: total(&cells), cells }
        }
        18 => {
            let cells: Vec<_> =
                rules.cells_of(*[cell.row(), cell.column()].choose(random)?).collect();
            Rule::Sandwich {
                sum: filling(&cells.iter().map(|&it| value(it)).collect::<Vec<_>>()),
                cells,
            }
        }
        19 => {
            let corner =
                [0, 1, 9, 10].map(|it| grid.iter().find(|c| c.index() == cell.index() + it));
            let cells: Vec<_> =
                corner.into_iter().flatten().copied().filter(|&it| gap(it, cell).1 < 2).collect();
            let listed = cells.iter().filter(|_| random.random_ratio(2, 3));
            Rule::Quadruple { digits: listed.filter_map(|&it| solution[it]).collect(), cells }
        }
        20 => Rule::Renban { cells },
        21 => Rule::BetweenLine { cells },
        _ => Rule::RegionSumLine { cells },
    })
}

/// How far apart two cells are: the lesser and the greater of the rows' and the columns' distance.
fn gap(a: Cell, b: Cell) -> (u8, u8) {
    let rows = a.row_number().abs_diff(b.row_number());
    let columns = a.column_number().abs_diff(b.column_number());
    (rows.min(columns), rows.max(columns))
}

/// The sum between the 1 and the highest digit of a line.
fn filling(line: &[u8]) -> u8 {
    let is_crust = |&digit: &u8| digit == 1 || usize::from(digit) == line.len();
    line.split(is_crust).nth(1).map_or(0, |digits| digits.iter().sum())
}

/// Every solution, by trying each digit in each cell and reading the rules as they are written.
pub fn brute_force(position: &Position) -> Vec<Grid> {
    fn fill(position: &Position, grid: &mut Grid, solutions: &mut Vec<Grid>) {
        if !obeys(position.rules(), grid) {
            return;
        }
        let Some(cell) = position.rules().cells().find(|&cell| grid[cell].is_none()) else {
            return solutions.push(*grid);
        };
        let marks = exact::options(position)[cell];
        for digit in marks.iter().filter(|digit| digit.get() <= position.rules().size()) {
            let lines = cell.row().cells() | cell.column().cells();
            if lines.iter().all(|it| grid[it] != Some(digit)) {
                grid[cell] = Some(digit);
                fill(position, grid, solutions);
                grid[cell] = None;
            }
        }
    }
    let mut solutions = Vec::new();
    fill(position, &mut position.digits().clone(), &mut solutions);
    solutions
}

/// Whether the digits of `grid` break no rule. One that has an empty cell may pass for met.
fn obeys(rules: &Rules, grid: &Grid) -> bool {
    House::all().chain(rules.boxes()).all(|house| differ(rules.cells_of(house), grid))
        && rules.list().iter().all(|rule| is_met(rule, rules, grid))
}

fn differ(cells: impl Iterator<Item = Cell>, grid: &Grid) -> bool {
    let mut is_seen = [false; Digit::COUNT];
    cells.filter_map(|cell| grid[cell]).all(|digit| !std::mem::replace(&mut is_seen[digit], true))
}

fn is_met(rule: &Rule, rules: &Rules, grid: &Grid) -> bool {
    let (size, list) = (rules.size(), rules.list());
    let values = rule.cells().into_iter().map(|cell| grid[cell].map(Digit::get));
    let Some(values) = values.collect::<Option<Vec<u8>>>() else { return true };
    let total = |values: &[u8]| values.iter().map(|&it| u32::from(it)).sum::<u32>();
    let differ_where = |is_in: &dyn Fn(u8, u8) -> bool| {
        differ(rules.cells().filter(|it| is_in(it.row_number(), it.column_number())), grid)
    };
    let all_at = |distance, fit: &dyn Fn([Cell; 2], u8, u8) -> bool| {
        let filled: Vec<_> = grid.entries().collect();
        filled.iter().all(|a| {
            let near = |it: &&crate::Candidate| it.cell.index().abs_diff(a.cell.index()) < 20;
            let mut others = filled.iter().filter(near).filter(|b| gap(a.cell, b.cell) == distance);
            others.all(|b| fit([a.cell, b.cell], a.digit.get(), b.digit.get()))
        })
    };
    let is_marked = |[a, b]: [Cell; 2], ids: &[&str]| {
        list.iter()
            .any(|it| ids.contains(&it.id()) && (it.cells() == [a, b] || it.cells() == [b, a]))
    };
    let dots = ["white-dot", "black-dot"];
    let boxes = || rules.boxes().map(|house| rules.cells_of(house));
    match *rule {
        Rule::Regions { .. } => true,
        Rule::RisingDiagonal => differ_where(&|row, column| row + column == size + 1),
        Rule::FallingDiagonal => differ_where(&|row, column| row == column),
        Rule::Windoku => [(2, 2), (2, 6), (6, 2), (6, 6)].iter().all(|&(top, left)| {
            differ_where(&|r, c| (top..top + 3).contains(&r) && (left..left + 3).contains(&c))
        }),
        Rule::Disjoint => (0..9).all(|at| differ(boxes().filter_map(|mut it| it.nth(at)), grid)),
        Rule::AntiKnight => all_at((1, 2), &|_, a, b| a != b),
        Rule::AntiKing => all_at((1, 1), &|_, a, b| a != b),
        Rule::NonConsecutive => all_at((0, 1), &|at, a, b| a + 1 != b || is_marked(at, &dots)),
        Rule::AllBlackDots => {
            let is_in_use = |wanted| {
                list.iter().any(|it| matches!(*it, Rule::BlackDot { ratio, .. } if ratio == wanted))
            };
            let is_barred = |it| is_in_use(it) || it == 2 && !(2..=9).any(is_in_use);
            all_at((0, 1), &|at, a, b| a % b != 0 || !is_barred(a / b) || is_marked(at, &dots))
        }
        Rule::AllXv => {
            all_at((0, 1), &|at, a, b| ![5, 10].contains(&(a + b)) || is_marked(at, &["xv"]))
        }
        Rule::ExtraRegion { ref cells } => differ(cells.iter().copied(), grid),
        Rule::Cage { ref cells, sum } => {
            differ(cells.iter().copied(), grid)
                && sum.is_none_or(|it| total(&values) == u32::from(it))
        }
        Rule::Odd { .. } => values[0] % 2 == 1,
        Rule::Even { .. } => values[0] % 2 == 0,
        Rule::OneOf { ref digits, .. } => digits.iter().any(|digit| digit.get() == values[0]),
        Rule::Minimum { cell } => all_at((0, 1), &|[at, other], a, b| {
            at != cell || a < b || list.contains(&Rule::Minimum { cell: other })
        }),
        Rule::Maximum { cell } => all_at((0, 1), &|[at, other], a, b| {
            at != cell || a > b || list.contains(&Rule::Maximum { cell: other })
        }),
        Rule::GreaterThan { .. } => values[0] > values[1],
        Rule::WhiteDot { difference, .. } => values[0].abs_diff(values[1]) == difference,
        Rule::BlackDot { ratio, .. } => {
            values[0] * ratio == values[1] || values[1] * ratio == values[0]
        }
        Rule::Xv { sum, .. } | Rule::LittleKiller { sum, .. } => total(&values) == u32::from(sum),
        Rule::Thermometer { .. } => values.is_sorted_by(|a, b| a < b),
        Rule::Whisper { difference, .. } => {
            values.is_sorted_by(|a, b| a.abs_diff(*b) >= difference)
        }
        Rule::Palindrome { .. } => values.iter().eq(values.iter().rev()),
        Rule::Clone { ref cells, .. } => values[..cells.len()] == values[cells.len()..],
        Rule::Arrow { ref bulb, .. } => {
            let (bulb, shaft) = values.split_at(bulb.len());
            bulb.iter().fold(0, |number, &digit| 10 * number + u32::from(digit)) == total(shaft)
        }
        Rule::Sandwich { sum, .. } => filling(&values) == sum,
        Rule::Quadruple { ref digits, .. } => digits.iter().all(|digit| {
            let held = values.iter().filter(|&&it| it == digit.get()).count();
            held >= digits.iter().filter(|&it| it == digit).count()
        }),
        Rule::Renban { .. } => {
            let mut values = values;
            values.sort_unstable();
            values.is_sorted_by(|a, b| a + 1 == *b)
        }
        Rule::BetweenLine { .. } => {
            let (a, b, inner) = (values[0], values[values.len() - 1], &values[1..values.len() - 1]);
            inner.iter().all(|&it| a.min(b) < it && it < a.max(b))
        }
        Rule::RegionSumLine { ref cells } => {
            let region = |cell| boxes().position(|mut cells| cells.any(|it| it == cell));
            let pieces = cells.chunk_by(|&a, &b| region(a) == region(b));
            let sum =
                |piece: &[Cell]| piece.iter().filter_map(|&it| grid[it]).map(Digit::get).sum();
            pieces.map(sum).is_sorted_by(|a: &u8, b| a == b)
        }
    }
}
