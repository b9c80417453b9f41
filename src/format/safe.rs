//! Users' text, made harmless for the place where it is written.
//!
//! [`for_terminal`] is the one rule, and each other format adds its own escapes to it.
//!
//! ```
//! use whydoku::format::safe;
//!
//! assert_eq!(safe::for_terminal("a\u{202e}b"), r"a\u{202e}b");
//! assert_eq!(safe::for_csv("=1+1"), "'=1+1");
//! assert_eq!(safe::for_markup("<b>"), "&lt;b&gt;");
//! ```

use std::borrow::Cow;

use serde::Serialize;

/// Whether a terminal would obey the character rather than show it: a control, a line break, or
/// an override of the writing direction.
fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The text on one line, with its control characters spelt out: `\u{1b}`.
pub fn for_terminal(text: &str) -> Cow<'_, str> {
    if !text.contains(is_control) {
        return text.into();
    }
    let mut shown = String::new();
    for character in text.chars() {
        if is_control(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}

/// The start of a long text, on one line and safe for a terminal.
pub(crate) fn as_quotation(text: &str) -> String {
    const LONGEST: usize = 1500;
    let words = text.split_whitespace().collect::<Vec<_>>().join(" ");
    match words.char_indices().nth(LONGEST) {
        Some((end, _)) => for_terminal(&words[..end]).into_owned() + "…",
        None => for_terminal(&words).into_owned(),
    }
}

/// What makes a spreadsheet take a field for a formula.
pub(super) const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// The text as one field of CSV. An apostrophe goes before what would be a formula.
pub fn for_csv(text: &str) -> Cow<'_, str> {
    let mut field = for_terminal(text);
    if field.trim_start().starts_with(FORMULA_SIGNS) {
        field = format!("'{field}").into();
    }
    // In much of Europe a spreadsheet splits at semicolons.
    if field.contains([',', ';', '"']) {
        field = format!("\"{}\"", field.replace('"', "\"\"")).into();
    }
    field
}

/// The text for an element or a quoted attribute of XML or HTML.
pub fn for_markup(text: &str) -> String {
    // XML has no way to write the last two code points of the basic plane.
    let text = for_terminal(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    entities.iter().fold(text, |text, &(character, entity)| text.replace(character, entity))
}

/// Appends `value` as JSON in which no control character is left unescaped.
pub fn write_json(value: &impl Serialize, out: &mut Vec<u8>) {
    let start = out.len();
    let written = serde_json::to_writer(&mut *out, value);
    debug_assert!(written.is_ok(), "records are plain data, and a vector takes any bytes");
    escape_controls(out, start);
}

/// JSON itself escapes only the controls below the space. The others can only be in its strings.
fn escape_controls(json: &mut Vec<u8>, start: usize) {
    let character_at = |at: usize| {
        let bytes = &json[start + at..json.len().min(start + at + 3)];
        String::from_utf8_lossy(bytes).chars().next()
    };
    // In UTF-8, each of them starts with one of these bytes.
    let mut suspects = memchr::memchr3_iter(0x7f, 0xc2, 0xe2, &json[start..]);
    if suspects.any(|at| character_at(at).is_some_and(is_control)) {
        for character in String::from_utf8_lossy(&json.split_off(start)).chars() {
            match is_control(character) {
                true => json.extend(format!("\\u{:04x}", u32::from(character)).bytes()),
                false => json.extend(character.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
    }
}
