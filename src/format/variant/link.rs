//! The links of f-puzzles and SudokuPad, which hold a puzzle packed by lz-string.

use super::{Result, VariantError, fpuzzles, sudokupad};

/// Unpacking may square the length. A puzzle with a clue on every edge takes under 5,000.
const LONGEST_CODE: usize = 8000;

/// An id of SudokuPad up to this length only names a puzzle that the site keeps.
const LONGEST_NAME: usize = 40;

const SUDOKUPAD: [&str; 3] =
    ["sudokupad.app/", "crackingthecryptic.com/", "sudokupad.svencodes.com/"];

pub(super) fn read(link: &str) -> Option<Result> {
    let path = SUDOKUPAD.iter().find_map(|site| Some(link.split_once(site)?.1));
    let id = path.map_or(link, |path| path.strip_prefix("sudoku/").unwrap_or(path));
    let id = id.split_once("puzzleid=").map_or(id, |(_, id)| id);
    let after = |marks: [&str; 2]| marks.into_iter().find_map(|mark| id.strip_prefix(mark));
    // lz-string packs the opening `{` of any object as `N4`.
    let is_packed = |code: &&str| code.starts_with("N4") || link.contains("f-puzzles");
    let code = link.split_once("?load=").map(|(_, code)| code).or(after(["fpuzzles", "fpuz"]));
    if let Some(code) = code.filter(is_packed) {
        return Some(unpack(fpuzzles::FORMAT, code).and_then(|text| {
            let json = serde_json::from_str(&text).map_err(|_| not_packed(fpuzzles::FORMAT))?;
            fpuzzles::read(&json)
        }));
    }
    let code = after(["scl", "ctc"]).filter(is_packed).filter(|code| code.len() > LONGEST_NAME)?;
    Some(unpack(sudokupad::FORMAT, code).and_then(|text| {
        let json = serde_json::from_str(&text).ok().or_else(|| sudokupad::expand(&text));
        sudokupad::read(&json.ok_or_else(|| not_packed(sudokupad::FORMAT))?)
    }))
}

fn unpack(format: &'static str, code: &str) -> Result<String> {
    let code = code.split(['&', '#', '?']).next().unwrap_or_default();
    let escapes = [("%2B", "+"), ("%2F", "/"), ("%3D", "="), ("%20", "+")];
    let code = escapes.iter().fold(code.to_owned(), |code, (escape, sign)| {
        code.replace(escape, sign).replace(&escape.to_ascii_lowercase(), sign)
    });
    if code.len() > LONGEST_CODE {
        return Err(VariantError::TooLong(LONGEST_CODE));
    }
    let text = lz_str::decompress_from_base64(&code).ok_or_else(|| not_packed(format))?;
    Ok(String::from_utf16_lossy(&text))
}

fn not_packed(format: &'static str) -> VariantError {
    VariantError::damaged(format, "it does not unpack")
}
