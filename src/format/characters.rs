//! The characters of puzzles, and undoing what editors do to them.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};

/// Whether the character may stand for an empty cell.
pub(super) fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '?')
}

/// Whether it is a blank that may as well be a slip of the finger, if the other blanks differ.
pub(super) fn is_odd_blank(character: char) -> bool {
    matches!(character, 'x' | 'X' | '?')
}

/// Whether it is a digit or a blank.
pub(super) fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

/// Whether it is a letter that does not stand for a blank.
pub(super) fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !is_blank(character)
}

/// The number of characters in the text that are digits from 0 to 9.
pub(super) fn count_digits(text: &str) -> usize {
    text.bytes().filter(u8::is_ascii_digit).count()
}

/// The ASCII character that this one stands for, or else itself.
#[inline]
pub(super) fn fold(character: char) -> char {
    match character {
        '\t' | ' '..='~' => character,
        '！'..='～' => char::from((u32::from(character) - u32::from('！')) as u8 + b'!'),
        '·' | '•' | '∙' | '⋅' | '․' | '・' | '。' | '□' | '◦' => '.',
        '‐' | '‑' | '‒' | '–' | '−' => '-',
        '×' => 'x',
        '‘' | '’' | '‚' | '‹' | '›' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' => '|',
        // The rest of box drawing makes rules, and must not pass for dashes that are blanks.
        '\u{2500}'..='\u{257f}' => '=',
        // Ctrl-Z ends the files of DOS.
        _ if character.is_whitespace() || character == '\u{1a}' => ' ',
        _ => character,
    }
}

/// Whether the character takes no room, as a byte-order mark or a soft hyphen does.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}')
        || matches!(character, '\u{2060}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
}

/// The text as it was typed, before a word processor or an input method improved it.
pub(super) fn plain(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return text.into();
    }
    let mut typed = String::with_capacity(text.len());
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        match character {
            '…' | '⋯' => typed.push_str("..."),
            '‥' => typed.push_str(".."),
            '—' => typed.push_str("--"),
            _ => typed.push(fold(character)),
        }
    }
    typed.into()
}

/// The bytes as UTF-8 if they are, since an editor that saves a file so leaves its declaration as
/// it was. Else they are in the `declared` encoding, or in Windows-1252, which includes Latin-1.
pub(super) fn decode<'a>(bytes: &'a [u8], declared: Option<&'static Encoding>) -> Cow<'a, str> {
    match str::from_utf8(bytes) {
        Ok(text) => text.trim_start_matches('\u{feff}').into(),
        Err(_) => {
            let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
            declared.unwrap_or(WINDOWS_1252).decode_without_bom_handling(bytes).0
        }
    }
}

/// The line without the zero bytes that a shell leaves when it appends UTF-16 to narrower text.
/// `None` if it has zero bytes of another kind, as a damaged file does.
pub(super) fn without_zero_bytes(line: &[u8]) -> Option<Cow<'_, [u8]>> {
    if !line.contains(&0) {
        return Some(line.into());
    }
    let line = line.strip_prefix(b"\xff\xfe").or(line.strip_prefix(b"\xfe\xff")).unwrap_or(line);
    let alternates = line.windows(2).all(|pair| (pair[0] == 0) != (pair[1] == 0));
    alternates.then(|| line.iter().copied().filter(|&byte| byte != 0).collect())
}

/// Whether it has a run of what cells turn into when they are appended to a file in UTF-16.
pub(super) fn has_paired_cells(text: &str) -> bool {
    let is_pair = |it: char| {
        u16::try_from(it)
            .is_ok_and(|it| it.to_be_bytes().iter().all(|it| b"0123456789.".contains(it)))
    };
    // That is half a puzzle. Each pair is a real character too, so a few mean nothing.
    const FEWEST_PAIRS: usize = 20;
    !text.is_ascii() && text.chars().filter(|&it| is_pair(it)).count() >= FEWEST_PAIRS
}
