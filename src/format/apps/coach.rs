//! The state of sudoku.coach: JSON, or `SCv7_32_` and then that JSON deflated and in base 32.

use data_encoding::BASE32_DNSSEC;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::board::{Cell, Grid, Position};
use crate::format::error::Problem;
use crate::format::grid::{Digits, Reading, SIDE, WrittenGrid, are_the_boxes, digits_of_mask};
use crate::format::tree::{Node, read_json};
use crate::format::written::Written;

const PAGE: &str = "https://sudoku.coach/en/solver/";
const HEADER: &str = "SCv7_32_";

/// The most bytes that a code may inflate to. A classic position takes under a thousand.
const LONGEST_STATE: usize = 1 << 20;

fn flaw(flaw: impl ToString) -> Problem {
    Problem::damaged("sudoku.coach code", flaw)
}

pub(super) fn read_code(word: &str) -> Option<Reading> {
    let word = word.to_ascii_lowercase();
    let (version, rest) = word.split_once("scv")?.1.split_once('_')?;
    version.parse::<u8>().ok()?;
    Some(match rest.strip_prefix("32_") {
        Some(rest) => unpack(rest.split(|it: char| !it.is_ascii_alphanumeric()).next()?),
        None => Err(Problem::unsupported("a sudoku.coach code that is not in base 32")),
    })
}

fn unpack(code: &str) -> Reading {
    let bytes = BASE32_DNSSEC.decode(code.as_bytes());
    let bytes = bytes.map_err(|_| flaw("it is cut short, or has a stray character"))?;
    let json = decompress_to_vec_zlib_with_limit(&bytes, LONGEST_STATE).map_err(flaw)?;
    let json = String::from_utf8_lossy(&json);
    let tree = read_json(&json).ok_or_else(|| flaw("it is cut short, or holds no JSON"))?;
    read_state(tree.root()).unwrap_or_else(|| Err(flaw("it has no givenDigits")))
}

/// The position of a record that is such a state.
pub(in crate::format) fn read_state(state: Node<'_>) -> Option<Reading> {
    state.text_of("givenDigits").map(|givens| read(state, givens))
}

fn read(state: Node<'_>, givens: &str) -> Reading {
    if let Some(size) = state.text_of("gridSize").and_then(|it| it.parse().ok())
        && size != SIDE
    {
        return Err(if size > SIDE {
            Problem::Size(size)
        } else {
            Problem::unsupported("a small puzzle of sudoku.coach")
        });
    }
    if let Some(rules) = state.get("givenConstraints").filter(|rules| rules.is_set()) {
        let kind = rules.children().find_map(|rule| rule.text_of("type"));
        return Err(Problem::variant(kind.unwrap_or("extra constraints")));
    }
    if state.get("custom_constraints").is_some_and(Node::is_set) {
        return Err(Problem::variant("custom constraints"));
    }
    // An empty list of regions means that there are no boxes.
    if let Some(regions) = state.get("regions").filter(|it| it.text().is_none())
        && !are_the_boxes(&regions.leaves().collect::<Vec<_>>())
    {
        return Err(Problem::RegionMap);
    }
    let field = |key| state.text_of(key).filter(|text| !["", "null"].contains(text));
    let givens = digits(givens)?;
    let played = field("userDigits").map_or(Ok(Grid::EMPTY), digits)?;
    // Corner marks are only reminders, so a puzzle is not refused for them.
    let corners = field("userBoxCandidates").and_then(|text| marks(text).ok());
    let marks = field("userCellCandidates").map_or(Ok(vec![Written::EMPTY; Cell::COUNT]), marks)?;
    let written = |cell: Cell| {
        let digit = givens[cell].map(Written::Digit).or(played[cell].map(Written::Played));
        digit.unwrap_or(marks[cell.index()])
    };
    let position = WrittenGrid::new(&Cell::all().map(written).collect::<Vec<_>>())?
        .position(Digits::Givens)?;
    Ok(corners
        .iter()
        .fold(position, |position, corners| position.with_notes(|it| corners[it.index()].marks())))
}

fn digits(text: &str) -> Result<Grid, Problem> {
    Ok(WrittenGrid::new(&Written::of_characters(text))?.digits())
}

/// Reads 81 masks, in which the digit d is `1 << d`.
fn marks(text: &str) -> Result<Vec<Written>, Problem> {
    let written = |mask: &str| {
        let marks = digits_of_mask(mask.parse::<u32>().ok().filter(|it| it % 2 == 0)? >> 1)?;
        Some(if marks.is_empty() { Written::EMPTY } else { Written::Unplaced(marks) })
    };
    let cells = text.split('-').map(written).collect::<Option<Vec<_>>>();
    cells
        .filter(|it| it.len() == Cell::COUNT)
        .ok_or_else(|| flaw("its candidates are not 81 masks"))
}

pub(in crate::format) fn write(position: &Position) -> String {
    let zeros = |grid: Grid| grid.to_string().replace('.', "0");
    let givens = *position.givens();
    if position.is_untouched() {
        return format!("{PAGE}{}", zeros(givens));
    }
    let played = Grid::from_fn(|cell| position.digits()[cell].filter(|_| givens[cell].is_none()));
    let mut state = serde_json::json!({
        "gridSize": SIDE,
        "givenDigits": zeros(givens),
        "userDigits": zeros(played),
    });
    if let Some(marks) = position.marks() {
        let masks = marks.map(|marks| (marks.bits() << 1).to_string());
        state["userCellCandidates"] = masks.join("-").into();
    }
    // Not by flate2, whose bytes depend on the features that other crates ask of it.
    let bytes = compress_to_vec_zlib(state.to_string().as_bytes(), 9);
    format!("{PAGE}{HEADER}{}", BASE32_DNSSEC.encode(&bytes))
}
