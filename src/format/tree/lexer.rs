//! The tokens of JSON, and of the literals of most programming languages.
//!
//! It knows no language, and refuses nothing. `{'a': [5, None]} // x` and `(a = c(5, NA)) # x` are
//! both a bracket, a word or a string, a colon, and so on.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// `[`, `{` or `(`.
    Open,
    Close,
    /// What is between two quotes, with its escapes still in it.
    Quoted(&'a str),
    Word(&'a str),
    /// `:`, `=` or `=>`, after a key.
    Colon,
    Comma,
    /// `;` or `|`, which part the rows of a matrix.
    Semicolon,
}

/// The tokens of a text, less its comments.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    /// Where the next token is looked for.
    pub(super) at: usize,
    /// The line that the last token ended on.
    pub(super) line: u64,
    /// Up to here, an apostrophe is known to open no string.
    apostrophes_until: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str, line: u64) -> Self {
        Self { text, at: 0, line, apostrophes_until: 0 }
    }

    pub(super) fn peek(&self) -> Option<Token<'a>> {
        self.clone().next()
    }

    /// Whether the last token and the next are `{}`.
    pub(super) fn is_inside_empty_braces(&self) -> bool {
        self.text[..self.at].ends_with('{') && self.peek() == Some(Token::Close)
    }

    /// Takes the next `length` bytes.
    fn take_bytes(&mut self, length: usize) -> &'a str {
        let taken = &self.text[self.at..self.at + length];
        self.at += length;
        self.line += memchr::memchr_iter(b'\n', taken.as_bytes()).count() as u64;
        taken
    }

    /// Takes the string that starts here, if its closing quote comes. Only a string in backticks or
    /// in triple quotes runs over a line end.
    fn quoted(&mut self) -> Option<Token<'a>> {
        let rest = &self.text[self.at..];
        let is_triple = rest.starts_with("\"\"\"") || rest.starts_with("'''");
        let (quote, inside) = rest.split_at(if is_triple { 3 } else { 1 });
        let length = if is_triple || quote == "`" {
            inside.find(quote)?
        } else {
            let (bytes, mut at) = (inside.as_bytes(), 0);
            loop {
                at += memchr::memchr3(quote.as_bytes()[0], b'\\', b'\n', bytes.get(at..)?)?;
                match bytes[at] {
                    b'\\' => at += 2,
                    b'\n' => return None,
                    _ => break at,
                }
            }
        };
        self.take_bytes(length + 2 * quote.len());
        Some(Token::Quoted(&inside[..length]))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = &self.text.as_bytes()[self.at..];
            let line_length = || memchr::memchr(b'\n', rest).unwrap_or(rest.len());
            let (token, length) = match *rest {
                [] => return None,
                [b'[' | b'{' | b'(', ..] => (Some(Token::Open), 1),
                [b']' | b'}' | b')', ..] => (Some(Token::Close), 1),
                [b'=', b'>', ..] => (Some(Token::Colon), 2),
                [b':' | b'=', ..] => (Some(Token::Colon), 1),
                [b',', ..] => (Some(Token::Comma), 1),
                [b';' | b'|', ..] => (Some(Token::Semicolon), 1),
                [b'\'', ..] if self.at < self.apostrophes_until => (None, 1),
                [b'"' | b'\'' | b'`', ..] => match self.quoted() {
                    None if rest[0] == b'"' => (None, line_length()),
                    None => {
                        self.apostrophes_until = self.at + line_length();
                        (None, 1)
                    }
                    string => return string,
                },
                [b'/', b'/', ..] | [b'#' | b'%', b' ', ..] => (None, line_length()),
                [b'/', b'*', ..] => {
                    let end = memchr::memmem::find(rest, b"*/").map_or(rest.len(), |at| at + 2);
                    self.take_bytes(end);
                    continue;
                }
                [byte, ..] if byte.is_ascii_whitespace() => {
                    self.line += u64::from(byte == b'\n');
                    (None, 1)
                }
                _ => {
                    let ends =
                        |it: &u8| it.is_ascii_whitespace() || b"[]{}():=,;|\"'`".contains(it);
                    let length = rest.iter().position(ends).unwrap_or(rest.len());
                    (Some(Token::Word(&self.text[self.at..self.at + length])), length)
                }
            };
            self.at += length;
            if token.is_some() {
                return token;
            }
        }
    }
}
