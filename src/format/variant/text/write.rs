//! Writing the text form, so that it is read back as the same position.

use super::{HEADER, clue};
use crate::board::{Cell, CellSet, Grid, Position, Rule, Rules};

const CAGE_LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/// Fewer cages are shorter as lists of cells than as a map.
const FEWEST_MAPPED_CAGES: usize = 6;

/// The width up to which clues of one kind share a line.
const LINE_WIDTH: usize = 80;

/// The position on one line, without a line end.
pub(crate) fn write_line(position: &Position) -> String {
    let statements = statements(position).into_iter().map(|statement| match statement {
        Statement::Map(keyword, rows) => format!("{keyword} {}", rows.join("/")),
        Statement::Clues(keyword, clues) => format!("{keyword} {}", clues.join(", ")),
    });
    let body: String = statements.map(|it| format!("; {}", it.trim_end())).collect();
    // The semicolon says that the puzzle ends with its line.
    header(position.rules()) + if body.is_empty() { ";" } else { &body }
}

/// The position as a person would type it. The setter's prose is kept as comments.
pub(crate) fn write_lines(position: &Position) -> String {
    let rules = position.rules();
    let mut lines = vec![header(rules)];
    let prose = rules.prose().into_iter().flat_map(str::lines).filter(|it| !it.trim().is_empty());
    lines.extend(prose.map(|line| format!("# {}", crate::format::safe::for_terminal(line))));
    if rules.drawings_left_out() > 0 {
        let count = rules.drawings_left_out();
        lines.push(format!(
            "# Left out, as only drawn: {count} lines or shapes. Add a line for each clue."
        ));
    }
    for statement in statements(position) {
        match statement {
            Statement::Map(keyword, rows) => lines.extend([keyword.into()].into_iter().chain(rows)),
            Statement::Clues(keyword, clues) => {
                let start = lines.len();
                for clue in clues {
                    match lines[start..].last_mut() {
                        Some(line) if line.len() + clue.len() < LINE_WIDTH => {
                            line.extend([", ", &clue]);
                        }
                        _ => lines.push(format!("{keyword} {clue}").trim_end().into()),
                    }
                }
            }
        }
    }
    lines.join("\n") + "\n"
}

fn header(rules: &Rules) -> String {
    format!("{HEADER} {0}x{0}", rules.size())
}

/// A keyword and what follows it.
enum Statement {
    Map(&'static str, Vec<String>),
    Clues(&'static str, Vec<String>),
}

/// The rules keep their order, since proofs cite them by their places.
fn statements(position: &Position) -> Vec<Statement> {
    let (rules, mut statements) = (position.rules(), Vec::new());
    let digits = |keyword, grid: Grid| {
        let characters = grid.to_ascii();
        (grid != Grid::EMPTY)
            .then(|| map(keyword, rules, "", |it| char::from(characters[it]).into()))
    };
    statements.extend(digits("givens", *position.givens()));
    let is_cage = |rule: &Rule| matches!(rule, Rule::Cage { .. });
    let mut has_cage_map = false;
    for run in rules.list().chunk_by(|a, b| is_cage(a) && is_cage(b)) {
        if !has_cage_map && let Some(cages) = cage_map(run, rules) {
            has_cage_map = true;
            statements.extend(cages);
        } else {
            run.iter().for_each(|rule| add_rule(&mut statements, rule, rules));
        }
    }
    let is_placed = |cell| position.givens()[cell].is_none();
    let placed = Grid::from_fn(|cell| position.digits()[cell].filter(|_| is_placed(cell)));
    statements.extend(digits("placed", placed));
    statements.extend(position.marks().map(|marks| {
        map("marks", rules, " ", |cell| match marks[cell] & rules.tables().digits {
            _ if position.digits()[cell].is_some() => ".".into(),
            marks if marks.is_empty() => "0".into(),
            marks => marks.to_string(),
        })
    }));
    statements
}

fn add_rule(statements: &mut Vec<Statement>, rule: &Rule, rules: &Rules) {
    if let Rule::Regions { regions } = rule {
        let (columns, rows) = Rules::box_shape(rules.size());
        return statements.push(if regions.is_empty() {
            Statement::Clues("boxes", vec!["none".into()])
        } else if *rule == Rule::boxes(rows, columns) {
            Statement::Clues("boxes", vec![format!("{rows}x{columns}")])
        } else {
            lettered("regions", regions, rules)
        });
    }
    let (keyword, clue) = clue::write(rule, rules.size());
    match statements.last_mut() {
        Some(Statement::Clues(last, clues)) if *last == keyword => clues.push(clue),
        _ => statements.push(Statement::Clues(keyword, vec![clue])),
    }
}

/// A map and its sums, if these are cages that one would be read back as.
fn cage_map(run: &[Rule], rules: &Rules) -> Option<[Statement; 2]> {
    let (mut cages, mut sums, mut covered) = (Vec::new(), Vec::new(), CellSet::EMPTY);
    for rule in run {
        let Rule::Cage { cells, sum } = rule else { return None };
        if Rule::pieces(cells) != [cells.clone()] || cells.iter().any(|&it| covered.contains(it)) {
            return None;
        }
        covered |= cells.iter().copied().collect();
        cages.push(cells.clone());
        sums.push(sum.map_or("?".into(), |sum| sum.to_string()));
    }
    let fits = (FEWEST_MAPPED_CAGES..=CAGE_LETTERS.len()).contains(&cages.len());
    (fits && cages.is_sorted())
        .then(|| [lettered("cages", &cages, rules), Statement::Clues("sums", vec![sums.join(" ")])])
}

fn lettered(keyword: &'static str, groups: &[Vec<Cell>], rules: &Rules) -> Statement {
    map(keyword, rules, "", |cell| {
        let mut lettered = CAGE_LETTERS.chars().zip(groups);
        lettered.find(|(_, cells)| cells.contains(&cell)).map_or('.', |it| it.0).into()
    })
}

fn map(
    keyword: &'static str,
    rules: &Rules,
    gap: &str,
    word: impl Fn(Cell) -> String,
) -> Statement {
    let words: Vec<_> = rules.cells().map(word).collect();
    Statement::Map(keyword, words.chunks(rules.size().into()).map(|row| row.join(gap)).collect())
}
