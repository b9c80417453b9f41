use std::io::Write;

use super::*;
use crate::format::Reader;

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn xlsx(cells: &str) -> Vec<u8> {
    let link = |kind, target| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            "<Relationships><Relationship Id='a' Type='{kind}' Target='{target}'/></Relationships>"
        )
    };
    let sheet = format!("<worksheet><sheetData><row>{cells}</row></sheetData></worksheet>");
    zipped(&[
        ("_rels/.rels", &link("officeDocument", "xl/workbook.xml")),
        ("xl/workbook.xml", "<workbook><sheets><sheet name='A' r:id='a'/></sheets></workbook>"),
        ("xl/_rels/workbook.xml.rels", &link("worksheet", "worksheets/sheet1.xml")),
        ("xl/worksheets/sheet1.xml", &sheet),
    ])
}

fn ods(rows: &str) -> Vec<u8> {
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<table:table table:name='A'>{rows}</table:table>")),
    ])
}

fn entries(bytes: &[u8]) -> Vec<String> {
    let describe = |entry: Result<Entry, _>| match entry.map(|it| it.position) {
        Ok(Ok(position)) => position.givens().to_string(),
        Ok(Err(error)) => error.to_string(),
        Err(error) => format!("{error}"),
    };
    Reader::new("book", bytes, InputFormat::Auto).unwrap().map(describe).collect()
}

/// The cells of a puzzle whose corner is so many rows and columns from A1.
fn grid_at(puzzle: &str, margin: usize) -> String {
    let size = puzzle.len().isqrt();
    let cell = |(at, digit): (usize, char)| {
        let column = char::from(b'A' + (margin + at % size) as u8);
        format!("<c r='{column}{}'><v>{digit}</v></c>", margin + at / size + 1)
    };
    puzzle.char_indices().filter(|&(_, it)| it != '.').map(cell).collect()
}

#[test]
fn a_sheet_may_hold_a_grid_or_a_table() {
    assert_eq!(entries(&xlsx(&grid_at(PUZZLE, 0))), [PUZZLE]);
    assert_eq!(entries(&xlsx(&grid_at(PUZZLE, 3))), [PUZZLE]);
    assert_eq!(entries(&xlsx(&grid_at(HOLLOW, 0))), [HOLLOW]);

    let narrow: String = PUZZLE
        .char_indices()
        .map(|(at, it)| if at % 9 == 8 || it == '9' { '.' } else { it })
        .collect();
    assert_eq!(entries(&xlsx(&grid_at(&narrow, 0))), [narrow]);

    let cell = |text: &str| {
        format!(
            "<table:table-cell office:value-type='string'><text:p>{text}</text:p></table:table-cell>"
        )
    };
    let row =
        |id, puzzle| format!("<table:table-row>{}{}</table:table-row>", cell(id), cell(puzzle));
    let table = [row("id", "puzzle"), row("1", PUZZLE), row("2", &PUZZLE[1..])].concat();
    assert_eq!(entries(&ods(&table)), [PUZZLE, "book:3: 80 characters, where a puzzle has 81"]);

    let rounded = xlsx(&format!("<c r='A1'><v>{}</v></c>", PUZZLE.replace('.', "0")));
    assert!(entries(&rounded)[0].contains("into the number 5.30070E+80"));
}

#[test]
fn a_grid_keeps_its_size_and_place_whatever_its_margin() {
    let no_last_column =
        "..1...9..9......2...35..64.82.49..................647.....5.......1.....367..42..";
    let no_last_row: String =
        (0..81).map(|at| &no_last_column[at % 9 * 9 + at / 9..][..1]).collect();
    let six = ".1234.......4.6.3115.2.4.......6412.";
    for puzzle in [no_last_column, &no_last_row, six, "1..4.4....434..1"] {
        let expected = puzzle.parse::<crate::Position>().unwrap().givens().to_string();
        for margin in 0..4 {
            assert_eq!(entries(&xlsx(&grid_at(puzzle, margin))), [&*expected], "{margin}");
        }
    }
    let four = entries(b"1..4.4....434..1");
    assert_eq!(entries(b",,,,\n,1,,,4\n,,4,,\n,,,4,3\n,4,,,1\n"), four);

    let mistyped = no_last_column.replacen("..1", "9.1", 1);
    assert!(entries(&xlsx(&grid_at(&mistyped, 1)))[0].starts_with("book:1: "));
}

#[test]
fn a_small_file_cannot_ask_for_a_huge_sheet() {
    let far = xlsx("<c r='A1'><v>1</v></c><c r='XFD1000000'><v>1</v></c>");
    let repeated = ods("<table:table-row table:number-rows-repeated='5000'>\
         <table:table-cell table:number-columns-repeated='1000' office:value='1'/></table:table-row>");
    for bytes in [far, repeated] {
        assert_eq!(entries(&bytes), ["book:1: this workbook is over the limit of 4000000 cells"]);
    }
    let long = ods(&format!(
        "<table:table-row><table:table-cell table:number-columns-repeated='10000' \
         office:value-type='string'><text:p>{}</text:p></table:table-cell></table:table-row>",
        "a".repeat(10_000)
    ));
    assert_eq!(entries(&long), ["book:1: this workbook is over the limit of 64 MiB"]);
}

#[test]
fn other_binary_files_are_named() {
    assert!(entries(&zipped(&[("a.txt", PUZZLE)]))[0].contains("a zip archive"));
    for (start, kind) in [(&b"PAR1\x15\x04\0\0"[..], "Parquet"), (b"SQLite format 3\0", "SQLite")] {
        let error = Reader::new("data", start, InputFormat::Auto).err().unwrap();
        assert!(error.to_string().contains(kind), "{error}");
    }
}
