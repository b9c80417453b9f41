//! Reading the JSON of f-puzzles.

use std::iter;

use serde_json::Value;

use super::{DIRECTIONS, FLAGS, FORMAT, NEGATIVES};
use crate::board::{Cell, CellSet, Digit, DigitSet, Rule, Rules};
use crate::format::variant::error::shortened;
use crate::format::variant::json::{digit, is_blank, is_set, items, number, text};
use crate::format::variant::{Draft, Result, VariantError};

/// The keys of a cell. By these a grid of f-puzzles is told from those of other apps.
#[rustfmt::skip]
const CELL_KEYS: [&str; 10] = [
    "value", "given", "region", "centerPencilMarks", "cornerPencilMarks", "givenPencilMarks",
    "c", "cArray", "highlight", "highlightArray",
];

/// The keys that are read by themselves, or that say nothing about the solution.
#[rustfmt::skip]
const OTHER_KEYS: [&str; 9] = [
    "grid", "solution", "negative", "killercage", "disabledlogic", "truecandidatesoptions",
    "highlightConflicts", "fogofwar", "foglight",
];

/// The keys of what is only drawn.
const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];

pub(in crate::format::variant) fn is_puzzle(object: &Value) -> bool {
    let is_cell = |cell: &Value| {
        cell.as_object().is_some_and(|cell| cell.keys().all(|key| CELL_KEYS.contains(&&**key)))
    };
    let mut cells = items(&object["grid"]).iter().flat_map(items).peekable();
    object.get("size").is_some() && cells.peek().is_some() && cells.all(is_cell)
}

pub(in crate::format::variant) fn read(puzzle: &Value) -> Result {
    let rows = items(&puzzle["grid"]);
    let mut draft = Draft::new(number(&puzzle["size"]).map_or(rows.len(), usize::from))?;
    let size = usize::from(draft.size());
    if rows.len() != size || rows.iter().any(|row| items(row).len() != size) {
        return Err(damaged(format!("its grid is not {size} rows of {size} cells")));
    }
    let cells: Vec<_> = draft.cells().zip(rows.iter().flat_map(items)).collect();
    read_regions(&mut draft, &cells);
    read_rules(&mut draft, puzzle)?;
    read_cells(&mut draft, &cells)?;
    draft.title = text(&puzzle["title"]).into();
    draft.prose = text(&puzzle["ruleset"]).into();
    draft.set_solution(items(&puzzle["solution"]).iter().map(digit));
    draft.finish()
}

fn damaged(flaw: String) -> VariantError {
    VariantError::damaged(FORMAT, flaw)
}

/// A cell that names no region lies in its usual box, and one whose region is null lies in none.
fn read_regions(draft: &mut Draft, cells: &[(Cell, &Value)]) {
    let (rows, columns) = Rules::box_shape(draft.size());
    let usual =
        |cell: Cell| (cell.row_number() - 1) / rows * rows + (cell.column_number() - 1) / columns;
    let region = |&(cell, it): &(Cell, &Value)| it.get("region").map_or(Some(usual(cell)), number);
    if cells.iter().any(|it| region(it) != Some(usual(it.0))) {
        draft.add_regions(cells.iter().map(region));
    }
}

fn read_cells(draft: &mut Draft, cells: &[(Cell, &Value)]) -> Result<()> {
    // Without rules the digits alone are the puzzle, even if nothing calls them givens.
    let is_plain = draft.rules.is_empty();
    let are_all_given = is_plain && cells.iter().all(|(_, it)| it.get("given").is_none());
    for &(cell, object) in cells {
        let value = &object["value"];
        if !is_blank(value) && number(value) != Some(0) {
            let wrong = || damaged(format!("{cell} has {}", shortened(&value.to_string())));
            let is_given = are_all_given || is_set(&object["given"]);
            let grid = if is_given { &mut draft.givens } else { &mut draft.placed };
            grid[cell] = Some(digit(value).ok_or_else(wrong)?);
        }
        let marks = |key| {
            let marks: DigitSet = items(&object[key]).iter().filter_map(digit).collect();
            (!marks.is_empty()).then_some(marks)
        };
        draft.marks[cell] = marks("centerPencilMarks");
        match marks("givenPencilMarks") {
            // That is classic sudoku with pencil marks, for which more techniques are known.
            Some(digits) if is_plain && draft.size() == 9 => {
                draft.marks[cell].get_or_insert(digits);
            }
            Some(digits) => draft.rules.push(Rule::OneOf { cell, digits: digits.iter().collect() }),
            None => {}
        }
    }
    Ok(())
}

fn read_rules(draft: &mut Draft, puzzle: &Value) -> Result<()> {
    let size = draft.size();
    draft.rules.extend(FLAGS.into_iter().filter(|(key, _)| is_set(&puzzle[key])).map(|it| it.1));
    for word in items(&puzzle["negative"]).iter().map(text).filter(|it| !it.starts_with("fog")) {
        let known = NEGATIVES.into_iter().find(|(name, _)| *name == word);
        let unknown = || VariantError::unknown_rule(&format!("negative {word}"));
        draft.rules.push(known.ok_or_else(unknown)?.1);
    }
    let cages = items(&puzzle["killercage"]).iter().map(|fields| {
        let cage = Clue { key: "killercage", fields, size };
        Ok((cage.cells("cells")?, cage.value()?))
    });
    draft.add_cages(cages.collect::<Result<_>>()?);
    for (key, list) in puzzle.as_object().into_iter().flatten().filter(|(_, it)| is_set(it)) {
        if DRAWINGS.contains(&&**key) {
            draft.drawings += items(list).iter().filter(|it| !repeats_a_rule(it)).count();
        } else if !OTHER_KEYS.contains(&&**key) && !FLAGS.iter().any(|(flag, _)| flag == key) {
            for fields in list.as_array().ok_or_else(|| VariantError::unknown_rule(key))? {
                Clue { key, fields, size }.add_to(&mut draft.rules)?;
            }
        }
    }
    name_windoku(&mut draft.rules);
    name_greater_than(&mut draft.rules);
    Ok(())
}

/// Whether a drawing is the picture of a rule that has a key of its own.
fn repeats_a_rule(drawing: &Value) -> bool {
    drawing.as_object().is_some_and(|it| it.keys().any(|key| key.ends_with("Constraint")))
}

/// The format has no key for a windoku, and lists its four windows.
fn name_windoku(rules: &mut Vec<Rule>) {
    let windows = Rule::windows().map(|cells| cells.into_iter().collect::<CellSet>());
    let window_of = |rule: &Rule| match rule {
        Rule::ExtraRegion { cells } => {
            windows.iter().position(|it| *it == cells.iter().copied().collect())
        }
        _ => None,
    };
    if (0..windows.len()).all(|at| rules.iter().any(|rule| window_of(rule) == Some(at))) {
        rules.retain(|rule| window_of(rule).is_none());
        rules.insert(0, Rule::Windoku);
    }
}

/// Nor has it one for signs between cells, so they come as thermometers of two cells. Unlike real
/// ones, some of those start where another ends.
fn name_greater_than(rules: &mut [Rule]) {
    let mut ends = [CellSet::EMPTY; 2];
    for rule in &*rules {
        match rule {
            Rule::Thermometer { cells } => match cells[..] {
                [bulb, tip] if bulb.shares_an_edge(tip) => {
                    ends = [ends[0].with(bulb), ends[1].with(tip)];
                }
                _ => return,
            },
            _ => continue,
        }
    }
    for rule in rules.iter_mut().filter(|_| ends[0].intersects(ends[1])) {
        if let Rule::Thermometer { cells } = rule {
            *rule = Rule::GreaterThan { cells: [cells[1], cells[0]] };
        }
    }
}

/// One object in the list of a key.
struct Clue<'a> {
    key: &'a str,
    fields: &'a Value,
    size: u8,
}

impl Clue<'_> {
    /// Adds the rules that it states. A clue that its setter has left blank states none.
    fn add_to(&self, rules: &mut Vec<Rule>) -> Result<()> {
        let mut lines = |rule: &dyn Fn(Vec<Cell>) -> Rule| {
            self.lines().map(|lines| rules.extend(lines.into_iter().map(rule)))
        };
        let rule = match self.key {
            "thermometer" => return lines(&|cells| Rule::Thermometer { cells }),
            "palindrome" => return lines(&|cells| Rule::Palindrome { cells }),
            "betweenline" => return lines(&|cells| Rule::BetweenLine { cells }),
            "renban" => return lines(&|cells| Rule::Renban { cells }),
            "regionsumline" => return lines(&|cells| Rule::RegionSumLine { cells }),
            "whispers" => {
                let difference = self.value()?.unwrap_or(self.size.div_ceil(2));
                return lines(&|cells| Rule::Whisper { cells, difference });
            }
            "arrow" => {
                let bulb = self.cells("cells")?;
                return lines(&|line| Rule::Arrow { bulb: bulb.clone(), shaft: line[1..].into() });
            }
            "extraregion" => Some(Rule::ExtraRegion { cells: self.cells("cells")? }),
            "odd" => Some(Rule::Odd { cell: self.cell()? }),
            "even" => Some(Rule::Even { cell: self.cell()? }),
            "minimum" => Some(Rule::Minimum { cell: self.cell()? }),
            "maximum" => Some(Rule::Maximum { cell: self.cell()? }),
            "difference" => {
                Some(Rule::WhiteDot { cells: self.pair()?, difference: self.value()?.unwrap_or(1) })
            }
            "ratio" => {
                Some(Rule::BlackDot { cells: self.pair()?, ratio: self.value()?.unwrap_or(2) })
            }
            "xv" => self.xv()?,
            "clone" => {
                Some(Rule::Clone { cells: self.cells("cells")?, copy: self.cells("cloneCells")? })
            }
            "quadruple" => self.quadruple()?,
            "littlekillersum" => self.value()?.map(|sum| self.little_killer(sum)).transpose()?,
            "sandwichsum" => self.value()?.map(|sum| self.sandwich(sum)).transpose()?,
            unknown => return Err(VariantError::unknown_rule(unknown)),
        };
        rules.extend(rule);
        Ok(())
    }

    fn xv(&self) -> Result<Option<Rule>> {
        let sum = match text(&self.fields["value"]) {
            "X" | "x" => 10,
            "V" | "v" => 5,
            _ if is_blank(&self.fields["value"]) => return Ok(None),
            _ => return Err(self.wrong(&self.fields["value"])),
        };
        Ok(Some(Rule::Xv { cells: self.pair()?, sum }))
    }

    fn quadruple(&self) -> Result<Option<Rule>> {
        let digits = items(&self.fields["values"]).iter().map(|it| digit(it).ok_or(self.wrong(it)));
        let digits = digits.collect::<Result<Vec<Digit>>>()?;
        let cells = self.cells("cells")?;
        Ok((!digits.is_empty()).then_some(Rule::Quadruple { cells, digits }))
    }

    fn little_killer(&self, sum: u8) -> Result<Rule> {
        let direction = &self.fields["direction"];
        let known = DIRECTIONS.iter().find(|(name, _)| *name == text(direction));
        let (_, step) = known.ok_or_else(|| self.wrong(direction))?;
        Ok(Rule::LittleKiller { cells: self.ray(self.place(&self.fields["cell"])?, *step), sum })
    }

    fn sandwich(&self, sum: u8) -> Result<Rule> {
        let cells = match self.place(&self.fields["cell"])? {
            (row, column) if row == 0 || row > self.size => self.ray((0, column), (1, 0)),
            (row, _) => self.ray((row, 0), (0, 1)),
        };
        Ok(Rule::Sandwich { cells, sum })
    }

    /// The cells that one meets in steps from a place outside the grid.
    fn ray(&self, start: (u8, u8), (down, right): (i8, i8)) -> Vec<Cell> {
        let next = |&(row, column): &(u8, u8)| {
            row.checked_add_signed(down).zip(column.checked_add_signed(right))
        };
        let inside = |(row, column): (u8, u8)| {
            Cell::new(row, column).filter(|_| row.max(column) <= self.size)
        };
        iter::successors(next(&start), next).map_while(inside).collect()
    }

    fn value(&self) -> Result<Option<u8>> {
        let value = Some(&self.fields["value"]).filter(|value| !is_blank(value));
        value.map(|value| number(value).ok_or_else(|| self.wrong(value))).transpose()
    }

    fn lines(&self) -> Result<Vec<Vec<Cell>>> {
        let lines = self.list(&self.fields["lines"])?.iter().map(|line| self.named_cells(line));
        lines.filter(|line| !line.as_ref().is_ok_and(|cells| cells.len() < 2)).collect()
    }

    fn cell(&self) -> Result<Cell> {
        self.named_cell(&self.fields["cell"])
    }

    fn pair(&self) -> Result<[Cell; 2]> {
        self.cells("cells")?.try_into().map_err(|_| self.wrong(&self.fields["cells"]))
    }

    fn cells(&self, field: &str) -> Result<Vec<Cell>> {
        self.named_cells(&self.fields[field])
    }

    fn named_cells(&self, names: &Value) -> Result<Vec<Cell>> {
        self.list(names)?.iter().map(|name| self.named_cell(name)).collect()
    }

    fn named_cell(&self, name: &Value) -> Result<Cell> {
        let (row, column) = self.place(name)?;
        Cell::new(row, column).ok_or_else(|| self.wrong(name))
    }

    /// The row and the column of a name such as `R0C4`.
    fn place(&self, name: &Value) -> Result<(u8, u8)> {
        let parts = text(name).strip_prefix(['R', 'r']).and_then(|it| it.split_once(['C', 'c']));
        let place = parts.and_then(|(row, column)| row.parse().ok().zip(column.parse().ok()));
        place.ok_or_else(|| self.wrong(name))
    }

    fn list<'v>(&self, value: &'v Value) -> Result<&'v Vec<Value>> {
        value.as_array().ok_or_else(|| self.wrong(value))
    }

    fn wrong(&self, value: &Value) -> VariantError {
        damaged(format!("{} makes no sense in {:?}", shortened(&value.to_string()), self.key))
    }
}
