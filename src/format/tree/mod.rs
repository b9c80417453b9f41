//! Any nested input as one kind of tree: JSON, a literal in source code, XML, or a row of a table.
//!
//! `{"id": 7, "grid": [5, 3]}` and `<a id="7"><grid>5</grid><grid>3</grid></a>` are both a record
//! with a text under the key `id`, and a list of two texts under `grid`.
//!
//! The nodes lie in one vector in the order of the input, at 12 bytes each, so that no document
//! takes more than about ten times its own size.

mod code;
mod lexer;
mod xml;

use std::iter;

pub(super) use code::{closing_bracket, find_value, read_code, read_json};
use serde_json::Value;
pub(super) use xml::{declared_encoding, read_xml};

use super::error::Problem;

/// Trees are built and searched by recursion, which this keeps within the stack.
const DEEPEST_NESTING: usize = 100;

/// The key under which the text of an XML element stands beside its attributes and children.
pub(super) const TEXT_KEY: &str = "#text";

/// So many characters of a key are kept. A puzzle may be a key, even as 729 pencil marks.
const LONGEST_KEY: usize = 1000;

fn too_deep() -> Problem {
    Problem::over_limit("the nesting", DEEPEST_NESTING, "levels")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NodeKind {
    /// A string, a number or a word, as it is written.
    Text,
    List,
    /// An object, or an element with attributes or children.
    Record,
}

struct StoredNode {
    /// Where its key starts in the pool. Its text follows, up to the next node's key.
    start: u32,
    /// The index of the first node after its descendants.
    end: u32,
    key_length: u16,
    kind: NodeKind,
    origin: Origin,
}

/// How a node was written, where its kind does not say.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    Plain,
    /// A text without quotes in code: a number, a truth value or a null.
    Unquoted,
    /// A list of neighbouring XML elements of one name. A list of one stands for that one.
    Siblings,
}

/// A document. Its text is under 4 GiB, so offsets fit 32 bits.
pub(super) struct Tree {
    slots: Vec<StoredNode>,
    pool: String,
    first_line: u64,
    /// Each slot that is the first on its line, and how far that line is from the first.
    lines: Vec<(u32, u32)>,
}

impl Tree {
    pub(super) fn new(first_line: u64) -> Self {
        Self { slots: Vec::new(), pool: String::new(), first_line, lines: vec![(0, 0)] }
    }

    /// Starts a node, whose children are all the nodes that follow until it is closed.
    pub(super) fn open(&mut self, kind: NodeKind, key: &str, line: u64) -> usize {
        let (at, distance) = (self.slots.len(), line.saturating_sub(self.first_line) as u32);
        if self.lines.last().is_none_or(|&(_, last)| last != distance) {
            self.lines.push((at as u32, distance));
        }
        let key = key.char_indices().nth(LONGEST_KEY).map_or(key, |(end, _)| &key[..end]);
        let (start, end) = (self.pool.len() as u32, at as u32 + 1);
        self.slots.push(StoredNode {
            start,
            end,
            key_length: key.len() as u16,
            kind,
            origin: Origin::Plain,
        });
        self.pool.push_str(key);
        at
    }

    pub(super) fn close(&mut self, at: usize) {
        self.slots[at].end = self.slots.len() as u32;
    }

    pub(super) fn push_text(&mut self, key: &str, text: &str, line: u64) {
        self.open(NodeKind::Text, key, line);
        self.pool.push_str(text);
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.node(0)
    }

    fn node(&self, at: usize) -> Node<'_> {
        let slot = &self.slots[at];
        let key = &self.pool[slot.start as usize..][..slot.key_length.into()];
        let is_alone = slot.origin == Origin::Siblings && self.slots[at + 1].end == slot.end;
        Node { tree: self, at: at + usize::from(is_alone), key }
    }
}

/// A value in a tree.
#[derive(Clone, Copy)]
pub(super) struct Node<'a> {
    tree: &'a Tree,
    at: usize,
    /// Its name in the record that holds it.
    pub(super) key: &'a str,
}

impl<'a> Node<'a> {
    fn slot(self) -> &'a StoredNode {
        &self.tree.slots[self.at]
    }

    pub(super) fn kind(self) -> NodeKind {
        self.slot().kind
    }

    pub(super) fn line(self) -> u64 {
        let lines = &self.tree.lines;
        let (_, distance) = lines[lines.partition_point(|&(at, _)| at as usize <= self.at) - 1];
        self.tree.first_line + u64::from(distance)
    }

    /// Whether it is a list of XML elements of one name.
    pub(super) fn is_siblings(self) -> bool {
        self.slot().origin == Origin::Siblings
    }

    /// The number of nodes in and below it.
    pub(super) fn size(self) -> usize {
        self.slot().end as usize - self.at
    }

    pub(super) fn text(self) -> Option<&'a str> {
        let (slot, Tree { slots, pool, .. }) = (self.slot(), self.tree);
        let end = slots.get(self.at + 1).map_or(pool.len(), |next| next.start as usize);
        (slot.kind == NodeKind::Text)
            .then(|| &pool[slot.start as usize..end][slot.key_length.into()..])
    }

    /// Its text, even if it is an element with attributes.
    pub(super) fn content(self) -> Option<&'a str> {
        self.text().or_else(|| self.text_of(TEXT_KEY))
    }

    pub(super) fn children(self) -> impl Iterator<Item = Self> + Clone {
        let (tree, end) = (self.tree, self.slot().end as usize);
        let inside = move |at: usize| (at < end).then_some(at);
        iter::successors(inside(self.at + 1), move |&at| inside(tree.slots[at].end as usize))
            .map(move |at| tree.node(at))
    }

    /// The texts in and below it.
    pub(super) fn leaves(self) -> impl Iterator<Item = &'a str> + Clone {
        (self.at..self.at + self.size()).filter_map(move |at| Self { at, ..self }.text())
    }

    /// The field of this name, in any letter case.
    pub(super) fn get(self, key: &str) -> Option<Self> {
        let is_record = self.kind() == NodeKind::Record;
        is_record.then(|| self.children().find(|child| child.key.eq_ignore_ascii_case(key)))?
    }

    pub(super) fn text_of(self, key: &str) -> Option<&'a str> {
        self.get(key)?.text()
    }

    /// Whether it is `true`, or a list or record with something in it.
    pub(super) fn is_set(self) -> bool {
        self.size() > 1 || self.text().is_some_and(|text| text.eq_ignore_ascii_case("true"))
    }

    /// The same as JSON, for a decoder that wants its types.
    pub(super) fn to_json(self) -> Value {
        match (self.text(), self.kind()) {
            (Some(text), _) if self.slot().origin == Origin::Unquoted => {
                serde_json::from_str(&text.to_ascii_lowercase()).unwrap_or(Value::Null)
            }
            (Some(text), _) => text.into(),
            (None, NodeKind::List) => self.children().map(Self::to_json).collect(),
            (None, _) => self.children().map(|field| (field.key, field.to_json())).collect(),
        }
    }
}
