//! A workbook, `.xlsx` or `.ods`, as lines of CSV: one sheet after another, and one line a row.
//!
//! Both are zip archives of XML. Only the texts of the cells and their places are read, so a
//! formula counts as its last result.

use std::collections::BTreeMap;
use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive};

use super::csv::join_fields;
use super::error::Problem;
use super::grid::SIDE;
use super::tree::{LONGEST_DOCUMENT, Node, TEXT_KEY, Tree, read_xml};

/// The most bytes of a workbook: packed, unpacked, or as the texts of its cells. One text may be
/// repeated without end, so the first two say nothing about the third.
pub(super) const LONGEST_WORKBOOK: usize = LONGEST_DOCUMENT;

/// The most cells of all sheets, each from A1 to its last row and column with something in them.
const MOST_CELLS: usize = 4_000_000;

/// The sheets of a workbook, each as its rows. `None` if the bytes are some other zip archive.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Vec<Vec<String>>, Problem>> {
    if bytes.len() > LONGEST_WORKBOOK {
        return Some(Err(too_long()));
    }
    let sheets = |parts: Parts| {
        let mut book = Book::default();
        match parts.get(&part_key("content.xml")) {
            Some(content) => book.add_ods(parse(content)?.root())?,
            None => book.add_xlsx(&parts)?,
        }
        Ok(book.sheets)
    };
    let parts = unpack(ZipArchive::from_slice(bytes).ok()?);
    Some(parts.and_then(sheets)).filter(|it| !it.as_ref().is_ok_and(Vec::is_empty))
}

/// The parts of an archive by their names, in an order that puts `sheet2` before `sheet10`.
type Parts = BTreeMap<(usize, String), Vec<u8>>;

fn part_key(name: &str) -> (usize, String) {
    (name.len(), name.into())
}

const SHEET_FOLDER: &str = "xl/worksheets/";
const SHARED_STRINGS: &str = "xl/sharedStrings.xml";

/// The parts that have cells in them.
fn unpack(archive: rawzip::ZipSliceArchive<&[u8]>) -> Result<Parts, Problem> {
    let (mut parts, mut entries, mut room) = (Parts::new(), archive.entries(), LONGEST_WORKBOOK);
    while let Some(header) = entries.next_entry().map_err(damaged)? {
        let name = String::from_utf8_lossy(header.file_path().as_bytes()).replace('\\', "/");
        let is_sheet = name.starts_with(SHEET_FOLDER) && name.ends_with(".xml");
        if !is_sheet && name != SHARED_STRINGS && name != "content.xml" {
            continue;
        }
        let entry = archive.get_entry(header.wayfinder()).map_err(damaged)?;
        let unpacked: Box<dyn Read> = match header.compression_method() {
            CompressionMethod::STORE => Box::new(entry.data()),
            _ => Box::new(DeflateDecoder::new(entry.data())),
        };
        let mut part = Vec::new();
        entry
            .verifying_reader(unpacked)
            .take(room as u64 + 1)
            .read_to_end(&mut part)
            .map_err(damaged)?;
        room = room.checked_sub(part.len()).ok_or_else(too_long)?;
        parts.insert(part_key(&name), part);
    }
    Ok(parts)
}

fn parse(part: &[u8]) -> Result<Tree, Problem> {
    read_xml(1, &String::from_utf8_lossy(part)).map_err(|(_, problem)| problem)
}

/// The sheets so far, and the cells of the one that is being read.
#[derive(Default)]
struct Book {
    sheets: Vec<Vec<String>>,
    /// The texts of the open sheet, by row. Columns count from 0, and so do rows.
    rows: Vec<Vec<String>>,
    width: usize,
    cells_of_earlier_sheets: usize,
    bytes: usize,
}

impl Book {
    /// `<c r="B7" t="s"><v>3</v></c>` is the cell B7, with the fourth of the shared strings.
    fn add_xlsx(&mut self, parts: &Parts) -> Result<(), Problem> {
        let strings = parts.get(&part_key(SHARED_STRINGS)).map(|part| parse(part)).transpose()?;
        let strings: Vec<_> = strings.iter().flat_map(|it| elements(it.root(), &["si"])).collect();
        for (_, part) in parts.iter().filter(|((_, name), _)| name.starts_with(SHEET_FOLDER)) {
            let (sheet, mut row) = (parse(part)?, 0_usize);
            for row_node in elements(sheet.root(), &["row"]) {
                row = number(row_node, "r").unwrap_or(row.saturating_add(1));
                let mut column = 0_usize;
                for cell in elements(row_node, &["c"]) {
                    let place = cell.text_of("r").and_then(place_of);
                    (row, column) = place.unwrap_or((row, column.saturating_add(1)));
                    let value = cell.get("v").and_then(Node::content).unwrap_or_default();
                    let text = match cell.text_of("t") {
                        Some("s") => value
                            .parse()
                            .ok()
                            .and_then(|at: usize| strings.get(at))
                            .map_or(String::new(), |&it| runs(it)),
                        Some("inlineStr") => cell.get("is").map_or(String::new(), runs),
                        Some("str") => value.into(),
                        _ => number_as_shown(value),
                    };
                    self.put(row.saturating_sub(1), column.saturating_sub(1), &text)?;
                }
            }
            self.end_sheet();
        }
        Ok(())
    }

    /// Here the cells follow one another, and a row or a cell says how often it is repeated.
    fn add_ods(&mut self, content: Node<'_>) -> Result<(), Problem> {
        for table in elements(content, &["table"]) {
            let mut top = 0_usize;
            for row in elements(table, &["table-row"]) {
                let bottom = top.saturating_add(number(row, "number-rows-repeated").unwrap_or(1));
                let mut left = 0_usize;
                for cell in elements(row, &["table-cell", "covered-table-cell"]) {
                    let right =
                        left.saturating_add(number(cell, "number-columns-repeated").unwrap_or(1));
                    let paragraphs = elements(cell, &["p"]).into_iter().map(paragraph);
                    let shown = || paragraphs.collect::<Vec<_>>().join("\n");
                    let text = cell.text_of("value").map_or_else(shown, number_as_shown);
                    for row in (top..bottom).take_while(|_| !text.trim().is_empty() && left < right)
                    {
                        (left..right).try_for_each(|column| self.put(row, column, &text))?;
                    }
                    left = right;
                }
                top = bottom;
            }
            self.end_sheet();
        }
        Ok(())
    }

    fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), Problem> {
        self.bytes += text.len();
        if self.bytes > LONGEST_WORKBOOK {
            return Err(too_long());
        } else if text.trim().is_empty() {
            return Ok(());
        }
        let height = self.rows.len().max(row.saturating_add(1));
        self.width = self.width.max(column.saturating_add(1));
        if height.saturating_mul(self.width)
            > MOST_CELLS.saturating_sub(self.cells_of_earlier_sheets)
        {
            return Err(Problem::Limit { what: "this workbook", limit: MOST_CELLS, unit: "cells" });
        }
        self.rows.resize_with(height, Vec::new);
        let cells = &mut self.rows[row];
        if cells.len() <= column {
            cells.reserve_exact(self.width - cells.len());
            cells.resize(column + 1, String::new());
        }
        cells[column] = text.into();
        Ok(())
    }

    fn end_sheet(&mut self) {
        let (mut rows, mut width) =
            (std::mem::take(&mut self.rows), std::mem::take(&mut self.width));
        self.cells_of_earlier_sheets += rows.len() * width;
        // A workbook does not keep an empty last row or column, so a classic puzzle gets them back.
        let is_nearly_nine = |length| (SIDE - 3..SIDE).contains(&length);
        if rows.iter().flatten().any(|text| text == "9") {
            width = if is_nearly_nine(width) { SIDE } else { width };
            rows.resize(if is_nearly_nine(rows.len()) { SIDE } else { rows.len() }, Vec::new());
        }
        let line = |mut cells: Vec<String>| {
            cells.resize(width, String::new());
            join_fields(cells.iter())
        };
        self.sheets.push(rows.into_iter().map(line).collect());
    }
}

/// The outermost elements of these names below a node, in their order. Those in a comment on a
/// cell, and the reading aids of Japanese text, are left out.
fn elements<'a>(node: Node<'a>, names: &[&str]) -> Vec<Node<'a>> {
    let mut found = Vec::new();
    for child in node.children().filter(|child| !["annotation", "rPh"].contains(&child.key)) {
        match (names.contains(&child.key), child.is_siblings()) {
            (true, true) => found.extend(child.children()),
            (true, false) => found.push(child),
            (false, _) => found.append(&mut elements(child, names)),
        }
    }
    found
}

/// The text of a string of `.xlsx`, whose runs may each have a style.
fn runs(node: Node<'_>) -> String {
    elements(node, &["t"]).into_iter().filter_map(Node::content).collect()
}

/// The text of a paragraph of OpenDocument, whose parts may each have a style.
fn paragraph(node: Node<'_>) -> String {
    let is_content = |part: &Node<'_>| [TEXT_KEY, "span", "a", ""].contains(&part.key);
    node.text()
        .map_or_else(|| node.children().filter(is_content).map(paragraph).collect(), String::from)
}

fn number(node: Node<'_>, key: &str) -> Option<usize> {
    node.text_of(key)?.parse().ok()
}

/// The row and column of a name such as `AB7`, both from 1.
fn place_of(name: &str) -> Option<(usize, usize)> {
    let (letters, row) = name.split_at(name.find(|it: char| !it.is_ascii_uppercase())?);
    let add = |column: usize, letter: u8| {
        column.checked_mul(26)?.checked_add(usize::from(letter - b'A') + 1)
    };
    Some((row.parse().ok()?, letters.bytes().try_fold(0, add)?))
}

/// A puzzle that was typed into one cell as a number has been rounded, and must not pass for whole.
fn number_as_shown(value: &str) -> String {
    match value.parse::<f64>() {
        Ok(number) if number >= 1e16 => format!("{number:.5E}").replace('E', "E+"),
        _ => value.into(),
    }
}

fn too_long() -> Problem {
    Problem::too_long("this workbook", LONGEST_WORKBOOK)
}

fn damaged(flaw: impl ToString) -> Problem {
    Problem::Encoding { format: "workbook", flaw: flaw.to_string().chars().take(200).collect() }
}
