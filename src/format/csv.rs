//! Cutting a row of CSV into its fields.

use std::borrow::Cow;

/// The fields of one row of CSV, trimmed and without their quotes.
///
/// A parser of whole files would let one stray quote swallow the puzzles after it.
pub(super) fn split_fields(text: &str, delimiter: char) -> impl Iterator<Item = Cow<'_, str>> {
    let mut scanner = Scanner::new(delimiter);
    let fields = text.split(move |character| scanner.ends_field(character));
    fields.map(str::trim).map(|field| {
        match field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inside) => inside.trim().replace("\"\"", "\"").into(),
            None => field.into(),
        }
    })
}

/// Whether the text stops inside a quoted field.
pub(super) fn ends_in_quotes(text: &str, delimiter: char) -> bool {
    let mut scanner = Scanner::new(delimiter);
    if text.contains('"') {
        text.chars().for_each(|character| _ = scanner.ends_field(character));
    }
    scanner.is_quoted
}

/// Follows the quotes of a row.
struct Scanner {
    delimiter: char,
    is_quoted: bool,
    is_at_start: bool,
}

impl Scanner {
    fn new(delimiter: char) -> Self {
        Self { delimiter, is_quoted: false, is_at_start: true }
    }

    /// Takes the next character, and says whether it ends a field.
    fn ends_field(&mut self, character: char) -> bool {
        // A quote opens only at the start of a field, or as the second of a doubled pair.
        let is_quote = character == '"' && (self.is_quoted || self.is_at_start);
        self.is_quoted ^= is_quote;
        let is_end = character == self.delimiter && !self.is_quoted;
        self.is_at_start = is_end || is_quote || (self.is_at_start && character == ' ');
        is_end
    }
}

/// One row of CSV with these fields, and commas between them.
pub(super) fn join_fields(fields: impl Iterator<Item = impl AsRef<str>>) -> String {
    let field = |text: &str| match text.trim() {
        text if text.contains([',', '"', '\n']) => format!("\"{}\"", text.replace('"', "\"\"")),
        text => text.to_owned(),
    };
    fields.map(|it| field(it.as_ref())).collect::<Vec<_>>().join(",")
}
