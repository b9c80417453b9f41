//! Building a tree from JSON, or from a literal in source code.
//!
//! Brackets make a list, and a list with a key in it is a record. The names of types and functions
//! are left out, so `Grid(rows = vec![Some(5), None])` is a record with a list of two under `rows`.

use std::borrow::Cow;

use super::lexer::{Lexer, Token};
use super::{DEEPEST_NESTING, NodeKind, Origin, Tree, too_deep};
use crate::format::characters::{count_digits, is_cell};
use crate::format::error::Problem;
use crate::format::written::Written;

/// So many bytes after a bracket show what it opens. More would make a long line slow.
const LOOK_AHEAD: usize = 2000;

/// Where the first bracket of a line is that may open data: one that is followed by a cell, a
/// string, a key, or the end of the line. Those of `f(x)` and `[code]` are not.
pub(in crate::format) fn find_value(line: &str) -> Option<usize> {
    memchr::memchr3_iter(b'[', b'{', b'(', line.as_bytes()).find(|&at| {
        let end =
            (at..line.len().min(at + LOOK_AHEAD) + 1).rfind(|&end| line.is_char_boundary(end));
        let tokens = Lexer::new(&line[at..end.unwrap_or(at)], 0);
        let mut tokens =
            tokens.skip_while(|&token| matches!(token, Token::Open | Token::Semicolon));
        match (tokens.next(), tokens.next()) {
            (None | Some(Token::Quoted(_) | Token::Comma), _) => true,
            (Some(Token::Word(word)), _) if Written::of_value(word).is_some() => true,
            (Some(Token::Word(_)), Some(Token::Colon)) => line.as_bytes()[at] == b'{',
            // Each digit may be wrapped in something: `Just 5`, `np.int64(5)`.
            (Some(Token::Word("Just")), _) => true,
            (Some(Token::Word(_)), Some(Token::Open)) => {
                let digit = tokens.next().filter(|_| tokens.next() == Some(Token::Close));
                matches!(digit, Some(Token::Word(it)) if Written::of_value(it).is_some())
            }
            _ => false,
        }
    })
}

/// Follows the nesting through a line, and gives the end of the bracket that brings it to zero.
pub(in crate::format) fn closing_bracket(line: &str, depth: &mut usize) -> Option<usize> {
    let mut tokens = Lexer::new(line, 0);
    loop {
        match tokens.next()? {
            Token::Open => *depth += 1,
            Token::Close if *depth <= 1 => {
                *depth = 0;
                return Some(tokens.at);
            }
            Token::Close => *depth -= 1,
            _ => {}
        }
    }
}

/// The tree of a text that is one JSON value.
pub(in crate::format) fn read_json(text: &str) -> Option<Tree> {
    let mut tree = Tree::new(1);
    read_code(&mut tree, "", text.trim_start(), 1).ok()?.map(|_| tree)
}

/// Adds the value in brackets that starts `text` to the tree, and gives its length in bytes.
/// If it never closes, the tree gets what there is, and the length is `None`.
pub(in crate::format) fn read_code(
    tree: &mut Tree,
    key: &str,
    text: &str,
    line: u64,
) -> Result<Option<usize>, Problem> {
    let mut builder = Builder { tree, tokens: Lexer::new(text, line) };
    let is_closed = builder.tokens.next() == Some(Token::Open) && builder.group(key, 1)?;
    Ok(is_closed.then_some(builder.tokens.at))
}

struct Builder<'a> {
    tree: &'a mut Tree,
    tokens: Lexer<'a>,
}

impl Builder<'_> {
    /// Adds the group whose opening bracket was just taken. False if the text ends inside it.
    fn group(&mut self, key: &str, depth: usize) -> Result<bool, Problem> {
        if depth > DEEPEST_NESTING {
            return Err(too_deep());
        }
        let is_empty_object = self.tokens.is_inside_empty_braces();
        let kind = if is_empty_object { NodeKind::Record } else { NodeKind::List };
        let group = self.tree.open(kind, key, self.tokens.line);
        let (mut key, mut previous) = (Cow::from(""), Token::Open);
        let is_closed = loop {
            let line = self.tokens.line;
            let Some(token) = self.tokens.next() else { break false };
            match token {
                Token::Close => break true,
                // These are the brackets of a type: `new int[]{5, 3}`.
                Token::Open if self.is_after_name(previous) => _ = self.tokens.next(),
                Token::Open => _ = self.group(&std::mem::take(&mut key), depth + 1)?,
                // JavaScript may leave a slot of an array empty: `[5,,3]`.
                Token::Comma if matches!(previous, Token::Open | Token::Comma) => {
                    self.tree.push_text("", "", line);
                }
                Token::Comma | Token::Semicolon | Token::Colon => {}
                Token::Quoted(text) | Token::Word(text) => {
                    let (next, is_word) = (self.tokens.peek(), token == Token::Word(text));
                    if next == Some(Token::Colon) {
                        self.tree.slots[group].kind = NodeKind::Record;
                        key = unescaped(text);
                    } else if !is_word {
                        let line = self.tokens.line - text.matches('\n').count() as u64;
                        self.tree.push_text(&std::mem::take(&mut key), &unescaped(text), line);
                    } else if is_data(text, next) {
                        let node = self.tree.slots.len();
                        self.tree.push_text(&std::mem::take(&mut key), text, self.tokens.line);
                        self.tree.slots[node].origin = Origin::Unquoted;
                    }
                }
            }
            previous = if token == Token::Open { Token::Close } else { token };
        };
        self.tree.close(group);
        Ok(is_closed)
    }

    /// Whether the bracket that was just taken is the first of an empty pair after a type.
    fn is_after_name(&self, previous: Token<'_>) -> bool {
        let mut next = self.tokens.clone();
        matches!(previous, Token::Word(_) | Token::Close)
            && next.next() == Some(Token::Close)
            && next.next() == Some(Token::Open)
    }
}

/// Whether a word is a value, rather than an operator or the name of a type or a function.
fn is_data(word: &str, next: Option<Token<'_>>) -> bool {
    let is_last = matches!(next, None | Some(Token::Comma | Token::Semicolon | Token::Close));
    // MATLAB goes on to the next line after three dots.
    let is_cells = word.chars().all(is_cell) && word != "...";
    is_last || is_cells || Written::of_value(word).is_some() || count_digits(word) > word.len() / 2
}

/// The text of a string. Most languages have JSON's escapes.
fn unescaped(text: &str) -> Cow<'_, str> {
    let as_json = || serde_json::from_str::<String>(&format!("\"{text}\"")).ok();
    text.contains('\\').then(as_json).flatten().map_or(text.into(), Cow::from)
}
