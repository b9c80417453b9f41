//! What each rule of a variant means, read from its JSON with code of the checker's own.

use serde::Deserialize;
use serde_json::Value;

use super::Refusal;
use super::geometry::{Fact, Geometry};
use super::relation::{Condition, Relation};
use crate::proof::Truth;

/// The most rules of a record, and the most cells that one of them lists.
const MOST_RULES: usize = 400;
const MOST_CELLS: usize = 162;

/// One rule as JSON has it. Fields that play the same part in different kinds share a name here.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    rule: String,
    cell: Option<Truth>,
    #[serde(alias = "bulb")]
    cells: Vec<Truth>,
    #[serde(alias = "shaft")]
    copy: Vec<Truth>,
    regions: Vec<Vec<Truth>>,
    digits: Vec<u8>,
    #[serde(alias = "difference", alias = "ratio")]
    sum: Option<u8>,
}

/// A rule whose cells are known to be on the grid.
struct Rule<'a> {
    kind: &'a str,
    cells: Vec<usize>,
    /// A clone's copy, or an arrow's shaft.
    second: Vec<usize>,
    regions: Vec<Vec<usize>>,
    digits: Vec<i64>,
    /// Its sum, difference or ratio.
    value: Option<i64>,
}

/// The grid of this `size` under `rules`, a JSON list.
pub(super) fn read(size: u8, rules: &Value) -> Result<Geometry, Refusal> {
    let written = Vec::<Written>::deserialize(rules).ok().filter(|it| it.len() <= MOST_RULES);
    let written = written.filter(|_| (4..=9).contains(&size)).ok_or(Refusal::UnreadableRules)?;
    let mut geometry = Geometry::of_lines(size.into());
    let rules = (1..).zip(&written).map(|(n, it)| locate(it, &geometry).ok_or(Refusal::BadRule(n)));
    let rules = rules.collect::<Result<Vec<_>, _>>()?;
    match rules.iter().find(|rule| rule.kind == "regions") {
        Some(rule) => {
            let letter = if rule.regions.iter().all(|cells| is_box(cells)) { b'b' } else { b'j' };
            (0..).zip(&rule.regions).for_each(|(at, cells)| geometry.add_house(letter, at, cells));
        }
        None => geometry.add_boxes(),
    }
    for (number, rule) in (1..).zip(&rules) {
        let relation = geometry.add_rule(rule, &rules).ok_or(Refusal::BadRule(number))?;
        geometry.relations.push(relation);
    }
    Ok(geometry)
}

fn locate<'a>(written: &'a Written, geometry: &Geometry) -> Option<Rule<'a>> {
    let may_repeat = matches!(&written.rule[..], "whisper" | "renban" | "clone");
    let cell = |&name: &Truth| match name {
        Truth::Cell { .. } => Some(geometry.members(name).ok()?[0].cell()),
        Truth::House { .. } => None,
    };
    let cells = |names: &[Truth]| {
        let cells: Vec<_> = names.iter().map(cell).collect::<Option<_>>()?;
        (cells.len() <= MOST_CELLS && (may_repeat || distinct(&cells).len() == cells.len()))
            .then_some(cells)
    };
    (written.regions.len() <= 9 && written.digits.len() <= 9).then_some(Rule {
        kind: &written.rule,
        cells: cells(&[written.cell.as_slice(), &written.cells].concat())?,
        second: cells(&written.copy)?,
        regions: written.regions.iter().map(|region| cells(region)).collect::<Option<_>>()?,
        digits: written.digits.iter().map(|&digit| digit.into()).collect(),
        value: written.sum.map(Into::into),
    })
}

/// Whether the cells fill the rectangle around them. Regions that all do are called boxes.
fn is_box(cells: &[usize]) -> bool {
    let extent = |line: fn(&usize) -> usize| {
        let (first, last) = (cells.iter().map(line).min(), cells.iter().map(line).max());
        first.zip(last).map_or(0, |(first, last)| last - first + 1)
    };
    extent(|cell| cell / 9) * extent(|cell| cell % 9) == cells.len()
}

impl Geometry {
    /// Adds what `rule` says of groups and pairs, and returns the relation that citing it gives, if
    /// it has one. The outer `None` is for a rule that is unknown, or lacks a part.
    fn add_rule(&mut self, rule: &Rule, all: &[Rule]) -> Option<Option<Relation>> {
        let (size, cells) = (self.size, &rule.cells[..]);
        let relation =
            |cells: &[usize], condition| Some(Some(Relation { cells: cells.to_vec(), condition }));
        let weighing = |weight: i64| move |&cell: &usize| (cell, weight);
        let total = |sum| Relation::sum(cells.iter().map(weighing(1)), sum);
        let two = <[usize; 2]>::try_from(cells).ok();
        let is_marked = |kinds: &[&str], a, b| {
            let mut marks = all.iter().filter(|it| kinds.contains(&it.kind));
            marks.any(|it| it.cells.contains(&a) && it.cells.contains(&b))
        };
        let lacks_dot = |a, b| !is_marked(&["white-dot", "black-dot"], a, b);
        match rule.kind {
            "regions" if all.iter().filter(|it| it.kind == "regions").count() == 1 => {}
            "falling-diagonal" => self.add_house(b'd', 0, &self.cells_where(|r, c| r == c)),
            "rising-diagonal" => {
                self.add_house(b'd', 1, &self.cells_where(|r, c| r + c + 1 == size))
            }
            "windoku" if size == 9 => {
                for window in 0..4 {
                    let is_in = |r, c| r % 4 != 0 && c % 4 != 0 && r / 4 * 2 + c / 4 == window;
                    self.add_house(b'w', window, &self.cells_where(is_in));
                }
            }
            "disjoint" => {
                let boxes: Vec<_> =
                    self.houses_lettered(b"bj").iter().map(|it| distinct(it)).collect();
                for place in 0..size {
                    let cells: Vec<_> = boxes.iter().map(|cells| cells[place]).collect();
                    self.add_house(b'p', place, &distinct(&cells));
                }
            }
            "anti-knight" => self.apart([1, 2]).iter().for_each(|cells| self.add_group(cells)),
            "anti-king" => self.apart([1, 1]).iter().for_each(|cells| self.add_group(cells)),
            "extra-region" => self.add_house(b'x', self.houses_lettered(b"x").len(), cells),
            "cage" => {
                self.add_group(cells);
                return Some(rule.value.map(total));
            }
            "odd" => return relation(cells, Condition::OneOf(vec![1, 3, 5, 7, 9])),
            "even" => return relation(cells, Condition::OneOf(vec![2, 4, 6, 8])),
            "one-of" => return relation(cells, Condition::OneOf(rule.digits.clone())),
            "minimum" | "maximum" => {
                let is_alike =
                    |cell| all.iter().any(|it| it.kind == rule.kind && it.cells == [cell]);
                let is_greater = rule.kind == "maximum";
                let edges = self.apart([0, 1]).into_iter().flat_map(|[a, b]| [[a, b], [b, a]]);
                for edge in edges.filter(|&[a, b]| cells == [a] && !is_alike(b)) {
                    self.add_pair(edge, |a, b| a != b && (a > b) == is_greater);
                }
            }
            "greater-than" => self.add_pair(two?, |a, b| a > b),
            "white-dot" => self.add_pair(two?, |a, b| Some((a - b).abs()) == rule.value),
            "black-dot" => {
                let ratio = rule.value?;
                self.add_pair(two?, |a, b| a == ratio * b || b == ratio * a);
            }
            "xv" => self.add_pair(two?, |a, b| Some(a + b) == rule.value),
            "non-consecutive" => self.add_edges(lacks_dot, |a, b| (a - b).abs() != 1),
            "all-black-dots" => {
                let dots = all.iter().filter(|it| it.kind == "black-dot");
                let mut ratios: Vec<_> = dots.filter_map(|it| it.value).collect();
                ratios.extend(ratios.is_empty().then_some(2));
                self.add_edges(lacks_dot, |a, b| ratios.iter().all(|r| a != r * b && b != r * a));
            }
            "all-xv" => {
                self.add_edges(|a, b| !is_marked(&["xv"], a, b), |a, b| a + b != 5 && a + b != 10);
            }
            "thermometer" if cells.len() <= size => {
                for high in 0..cells.len() {
                    for low in 0..high {
                        self.add_pair([cells[low], cells[high]], |a, b| {
                            b - a >= (high - low) as i64
                        });
                    }
                }
            }
            "whisper" => {
                let least = rule.value?;
                for ends in cells.windows(2) {
                    self.add_pair([ends[0], ends[1]], |a, b| (a - b).abs() >= least);
                }
            }
            "palindrome" | "clone" => {
                let mirror: Vec<_> = cells.iter().rev().copied().collect();
                let twins = if rule.kind == "clone" { &rule.second } else { &mirror };
                cells.iter().zip(twins).for_each(|(&a, &b)| self.add_pair([a, b], |a, b| a == b));
            }
            "arrow" if cells.len() <= 3 => {
                let bulb = cells.iter().rev().copied().zip([-1, -10, -100]);
                return Some(Some(Relation::sum(
                    rule.second.iter().map(weighing(1)).chain(bulb),
                    0,
                )));
            }
            "little-killer" => return Some(Some(total(rule.value?))),
            "sandwich" => {
                return relation(cells, Condition::Sandwich { top: size as i64, sum: rule.value? });
            }
            "quadruple" if rule.digits.len() <= 4 => {
                return relation(cells, Condition::Holds(rule.digits.clone()));
            }
            "renban" => {
                self.add_group(cells);
                return relation(&distinct(cells), Condition::Run);
            }
            "between-line" => {
                let [first, inner @ .., last] = cells else { return None };
                return relation(&[&[*first, *last], inner].concat(), Condition::Between);
            }
            "region-sum-line" => {
                let regions = self.houses_lettered(b"bj");
                let region = |at: usize| regions.iter().position(|it| it.contains(&cells[at]));
                let ends =
                    (1..=cells.len()).map(|at| at == cells.len() || region(at) != region(at - 1));
                return relation(cells, Condition::EqualPieces(ends.collect()));
            }
            _ => return None,
        }
        Some(None)
    }

    /// Each two cells that lie so many rows and columns apart, in either order, the smaller first.
    fn apart(&self, distances: [usize; 2]) -> Vec<[usize; 2]> {
        let pairs = self.cells().flat_map(|a| self.cells().map(move |b| [a, b]));
        let is_apart = |&[a, b]: &[usize; 2]| {
            let [down, across] = [(a / 9).abs_diff(b / 9), (a % 9).abs_diff(b % 9)];
            a < b && [down.min(across), down.max(across)] == distances
        };
        pairs.filter(is_apart).collect()
    }

    /// Notes which digits of the two cells do not `fit` together.
    fn add_pair(&mut self, [a, b]: [usize; 2], fit: impl Fn(i64, i64) -> bool) {
        for x in 0..self.size {
            for y in (0..self.size).filter(|&y| !fit(x as i64 + 1, y as i64 + 1)) {
                let (x, y) = (Fact::new(a, x), Fact::new(b, y));
                self.conflicts[x.candidate()].push(y);
                self.conflicts[y.candidate()].push(x);
            }
        }
    }

    /// The same, for each two cells side by side that the rule `applies` to.
    fn add_edges(
        &mut self,
        applies: impl Fn(usize, usize) -> bool,
        fit: impl Fn(i64, i64) -> bool,
    ) {
        for edge in self.apart([0, 1]).into_iter().filter(|&[a, b]| applies(a, b)) {
            self.add_pair(edge, &fit);
        }
    }
}

/// The cells in order, each once.
fn distinct(cells: &[usize]) -> Vec<usize> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells.dedup();
    cells
}
