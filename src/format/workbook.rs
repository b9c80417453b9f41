//! The sheets of a workbook, `.xlsx` or `.ods`, as lines of text. A formula counts as its last result.
//!
//! calamine reads them. What is here besides keeps a small file from asking for a huge sheet, as
//! one does that has a cell in XFD1000000, or that says "repeat this row a million times".

use std::io::{self, BufReader, Cursor, Read};

use calamine::{Data, DataRef, Ods, Reader, SheetType, Xlsx};
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::error::Problem;
use super::sheet::{Lines, Sheet};

/// The most bytes of a workbook: packed, unpacked, or as the texts of its cells. One text may be
/// repeated without end, so the first two say nothing about the third.
pub(super) const LONGEST_WORKBOOK: usize = 64 << 20;

/// The most cells of all sheets, each from A1 to its last row and column with something in them.
const MOST_CELLS: usize = 4_000_000;

/// A spreadsheet keeps 15 digits of a number, so one from here on has been rounded.
const SMALLEST_ROUNDED: f64 = 1e15;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// The sheets of a workbook, each as its lines. `None` if the bytes are some other zip archive.
pub(super) fn read(bytes: &[u8]) -> Option<Result<Vec<Lines>, Problem>> {
    if bytes.len() > LONGEST_WORKBOOK {
        return Some(Err(too_long()));
    }
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let is_ods = is_ods(&mut archive);
    if !is_ods && archive.index_for_name("xl/workbook.xml").is_none() {
        return None;
    }
    let sheets = || if is_ods { read_ods(bytes) } else { read_xlsx(bytes) };
    Some(weigh(&mut archive, is_ods).and_then(|()| sheets()))
}

fn is_ods(archive: &mut Archive<'_>) -> bool {
    const TYPE: &str = "application/vnd.oasis.opendocument.spreadsheet";
    let start =
        archive.by_name("mimetype").map(|it| io::read_to_string(it.take(TYPE.len() as u64)));
    matches!(start, Ok(Ok(start)) if start == TYPE)
}

fn read_xlsx(bytes: &[u8]) -> Result<Vec<Lines>, Problem> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut size, mut sheets) = (Size::default(), Vec::new());
    for about in book.sheets_metadata().to_vec().iter().filter(|it| it.typ == SheetType::WorkSheet)
    {
        let mut cells = book.worksheet_cells_reader(&about.name).map_err(damaged)?;
        let mut sheet = Sheet::default();
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            if *cell.get_value() != DataRef::Empty {
                let (row, column) = cell.get_position();
                let text = shown(&cell.get_value().clone().into());
                size.add(row as usize + 1, column as usize + 1, text.len())?;
                sheet.put(row as usize, column as usize, text);
            }
        }
        size.end_sheet();
        sheets.push(sheet.lines());
    }
    Ok(sheets)
}

fn read_ods(bytes: &[u8]) -> Result<Vec<Lines>, Problem> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in book.sheet_names() {
        let range = book.worksheet_range(&name).map_err(damaged)?;
        let ((top, left), mut sheet) = (range.start().unwrap_or_default(), Sheet::default());
        for (row, column, value) in range.used_cells() {
            sheet.put(top as usize + row, left as usize + column, shown(value));
        }
        sheets.push(sheet.lines());
    }
    Ok(sheets)
}

/// A puzzle that was typed into one cell as a number has been rounded, and must not pass for whole.
fn shown(value: &Data) -> String {
    match value {
        Data::Float(it) if *it >= SMALLEST_ROUNDED => format!("{it:.5E}").replace('E', "E+"),
        _ => value.to_string(),
    }
}

/// Holds an archive to the limits before calamine, which has none as low, builds anything from it.
fn weigh(archive: &mut Archive<'_>, is_ods: bool) -> Result<(), Problem> {
    let mut room = LONGEST_WORKBOOK as u64;
    for index in 0..archive.len() {
        // The size that a part declares may be a lie.
        let mut part = archive.by_index(index).map_err(damaged)?.take(room + 1);
        let size = io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(too_long)?;
    }
    if is_ods { weigh_repeats(archive.by_name("content.xml").map_err(damaged)?) } else { Ok(()) }
}

/// calamine gives the cells of `.xlsx` one by one, but writes out all the repeats of `.ods` at once.
fn weigh_repeats(content: impl Read) -> Result<(), Problem> {
    let repeats = |tag: &BytesStart<'_>, key| {
        let count = tag.try_get_attribute(key).ok().flatten().and_then(|it| it.value.parse().ok());
        count.unwrap_or(1_usize).clamp(1, MOST_CELLS + 1)
    };
    let (mut reader, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(content)), vec![]);
    let mut size = Size::default();
    let (mut height, mut width, mut rows, mut copies) = (0_usize, 0_usize, 1, 0);
    loop {
        buffer.clear();
        let mut bytes = 0;
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Eof => return Ok(()),
            Event::End(tag) if tag.name().into_inner() == "table:table" => {
                size.end_sheet();
                (height, copies) = (0, 0);
            }
            Event::Start(tag) | Event::Empty(tag) => match tag.name().into_inner() {
                "table:table-row" => {
                    rows = repeats(&tag, "table:number-rows-repeated");
                    (height, width, copies) = (height.saturating_add(rows), 0, 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    let columns = repeats(&tag, "table:number-columns-repeated");
                    let is_used = tag.contains("value") || tag.contains("formula");
                    width = width.saturating_add(columns);
                    copies = if is_used { columns.saturating_mul(rows) } else { 0 };
                    let texts =
                        tag.attributes().flatten().filter(|it| is_text(it.key.into_inner()));
                    bytes = texts.map(|it| it.value.len()).sum();
                }
                "text:s" => bytes = repeats(&tag, "text:c"),
                _ => bytes = 1,
            },
            Event::End(_) => {}
            text => bytes = text.len(),
        }
        if copies > 0 {
            size.add(height, width, bytes.saturating_mul(copies))?;
        }
    }
}

/// Whether calamine keeps this attribute of a cell as text.
fn is_text(attribute: &str) -> bool {
    attribute.ends_with("-value") || attribute == "table:formula"
}

/// How much the sheets hold so far.
#[derive(Default)]
struct Size {
    cells_of_earlier_sheets: usize,
    height: usize,
    width: usize,
    bytes: usize,
}

impl Size {
    /// Counts so many bytes of text in a row and a column, both from 1.
    fn add(&mut self, row: usize, column: usize, bytes: usize) -> Result<(), Problem> {
        (self.height, self.width) = (self.height.max(row), self.width.max(column));
        self.bytes = self.bytes.saturating_add(bytes);
        if self.height.saturating_mul(self.width) > MOST_CELLS - self.cells_of_earlier_sheets {
            return Err(Problem::over_limit("this workbook", MOST_CELLS, "cells"));
        }
        if self.bytes > LONGEST_WORKBOOK { Err(too_long()) } else { Ok(()) }
    }

    fn end_sheet(&mut self) {
        self.cells_of_earlier_sheets += self.height * self.width;
        (self.height, self.width) = (0, 0);
    }
}

fn too_long() -> Problem {
    Problem::too_long("this workbook", LONGEST_WORKBOOK)
}

fn damaged(flaw: impl ToString) -> Problem {
    Problem::damaged("workbook", flaw)
}
