//! Building a tree from XML.
//!
//! An element is a record of its attributes, children and text, in their order, or just its text
//! if it has nothing else. Neighbouring elements of one name make a list, as rows and cells do.

use encoding_rs::{Encoding, UTF_8};
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::{DEEPEST_NESTING, NodeKind, Origin, TEXT_KEY, Tree, too_deep};
use crate::format::error::Problem;
use crate::step::message;

/// The encoding other than Unicode that a line declares, as the first of a document may.
pub(in crate::format) fn declared_encoding(line: &[u8]) -> Option<&'static Encoding> {
    match Reader::from_reader(line.trim_ascii_start()).read_event() {
        Ok(Event::Decl(it)) => it.encoder().filter(|it| it.output_encoding() != UTF_8),
        _ => None,
    }
}

/// The tree of a document that starts on this line, or its first fault and the line of that.
pub(in crate::format) fn read_xml(first_line: u64, text: &str) -> Result<Tree, (u64, Problem)> {
    let mut reader = Reader::from_str(text);
    // One bare ampersand in a title should not cost a whole collection.
    reader.config_mut().allow_dangling_amp = true;
    reader.config_mut().expand_empty_elements = true;
    let (mut builder, mut counted) = (Builder::new(first_line), 0);
    loop {
        let at = (reader.buffer_position() as usize).clamp(counted, text.len());
        builder.line += memchr::memchr_iter(b'\n', &text.as_bytes()[counted..at]).count() as u64;
        counted = at;
        let outcome = match reader.read_event() {
            Ok(Event::Eof) if builder.open.len() == 1 => return Ok(builder.finish()),
            Ok(event) => builder.take(event),
            Err(error) => Err(flaw(error)),
        };
        outcome.map_err(|cause| (builder.line, cause))?;
    }
}

fn flaw(flaw: impl ToString) -> Problem {
    Problem::damaged("XML document", flaw)
}

/// An element whose end has not come.
struct Open {
    element: usize,
    /// The list of its latest children.
    run: Option<usize>,
}

struct Builder {
    tree: Tree,
    /// The document itself, and then the open elements.
    open: Vec<Open>,
    line: u64,
    /// The text since the last tag, and its line.
    text: String,
    text_line: u64,
}

impl Builder {
    fn new(line: u64) -> Self {
        let mut tree = Tree::new(line);
        let open = vec![Open { element: tree.open(NodeKind::Record, "", line), run: None }];
        Self { tree, open, line, text: String::new(), text_line: line }
    }

    fn take(&mut self, event: Event<'_>) -> Result<(), Problem> {
        if self.text.is_empty() {
            self.text_line = self.line;
        }
        match event {
            Event::Start(start) => self.start(&start)?,
            Event::End(_) => self.end(),
            Event::Text(text) => self.text.push_str(&text.into_inner()),
            Event::CData(text) => self.text.push_str(&text.into_inner()),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", name.into_inner());
                self.text.push_str(unescape(&reference).as_deref().unwrap_or(&reference));
            }
            Event::DocType(text) if text.contains("<!ENTITY") => {
                return Err(message!("input-entities").into());
            }
            Event::Eof => return Err(flaw("it ends inside an element")),
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, start: &BytesStart<'_>) -> Result<(), Problem> {
        if self.open.len() > DEEPEST_NESTING {
            return Err(too_deep());
        }
        self.flush_text();
        self.join_run(start.local_name().into_inner());
        let element = self.tree.open(NodeKind::Record, "", self.line);
        self.open.push(Open { element, run: None });
        // The check for doubled attributes takes time with the square of their number.
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(flaw)?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.as_deref().unwrap_or(&attribute.value);
            self.tree.push_text(attribute.key.local_name().into_inner(), value, self.line);
        }
        Ok(())
    }

    /// Goes on with the list of the last element if that had this name, and else starts one.
    fn join_run(&mut self, name: &str) {
        let Some(parent) = self.open.last_mut() else { return };
        if parent.run.is_none_or(|run| self.tree.node(run).key != name) {
            let run = self.tree.open(NodeKind::List, name, self.line);
            self.tree.slots[run].origin = Origin::Siblings;
            parent.run = Some(run);
        }
    }

    fn end(&mut self) {
        if self.open.last().is_some_and(|open| open.element + 1 == self.tree.slots.len()) {
            let last = self.tree.slots.len() - 1;
            self.tree.slots[last].kind = NodeKind::Text;
            self.tree.pool.push_str(&self.text);
            self.text.clear();
        }
        self.flush_text();
        let element = self.open.pop().map(|open| open.element);
        let run = self.open.last().and_then(|parent| parent.run);
        element.into_iter().chain(run).for_each(|at| self.tree.close(at));
    }

    fn flush_text(&mut self) {
        if let Some(open) = self.open.last_mut().filter(|_| !self.text.trim().is_empty()) {
            self.tree.push_text(TEXT_KEY, &self.text, self.text_line);
            open.run = None;
        }
        self.text.clear();
    }

    fn finish(mut self) -> Tree {
        self.end();
        self.tree
    }
}
