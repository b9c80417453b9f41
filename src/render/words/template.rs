//! A message's words with their slots, remembered so that Fluent is asked only once.
//!
//! "In { $house }, { $digit } fits only in { $cell }" has the same words whichever the cell is. They
//! vary only with what Fluent can see of the arguments: numbers, choices and the lengths of lists.

use std::cell::RefCell;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::Language;
use super::fluent::Placeholder;
use crate::step::Arg;

/// Numbers make endless templates, so a thread starts afresh when it has this many.
const MOST_REMEMBERED: usize = 10_000;

/// A part of a template.
pub(super) enum Piece {
    Words(String),
    Slot(Placeholder),
}

#[derive(Default)]
struct Memory {
    templates: FxHashMap<Vec<u8>, Rc<[Piece]>>,
    /// The last key, kept to save allocating it.
    key: Vec<u8>,
}

thread_local! {
    static MEMORY: RefCell<Memory> = RefCell::default();
}

/// The template of the message whose id is the `id_parts` in a row.
pub(super) fn template(
    language: Language,
    id_parts: &[&str],
    arguments: &[(&'static str, Arg)],
) -> Rc<[Piece]> {
    MEMORY.with_borrow_mut(|Memory { templates, key }| {
        key.clear();
        key.extend(language.code().as_bytes());
        id_parts.iter().for_each(|part| key.extend(part.as_bytes()));
        for (name, argument) in arguments {
            key.push(b'$');
            key.extend(name.as_bytes());
            key.push(if matches!(argument, Arg::List(_)) { b'*' } else { b'=' });
            match argument {
                Arg::Number(number) => key.extend_from_slice(&number.to_le_bytes()),
                Arg::Choice(choice) => key.extend(choice.as_bytes()),
                Arg::List(items) => key.extend_from_slice(&items.len().to_le_bytes()),
                _ => {}
            }
        }
        if let Some(template) = templates.get(key) {
            return template.clone();
        }
        if templates.len() == MOST_REMEMBERED {
            templates.clear();
        }
        let template = pieces(language, &id_parts.concat(), arguments);
        templates.insert(key.clone(), template.clone());
        template
    })
}

fn pieces(language: Language, id: &str, arguments: &[(&'static str, Arg)]) -> Rc<[Piece]> {
    let catalog = language.catalog();
    let in_english = || Language::default().catalog().words(id, arguments);
    let words = catalog.words(id, arguments).or_else(in_english);
    debug_assert!(words.is_some(), "there is no message {id}");
    let mut pieces = Vec::new();
    for character in words.unwrap_or(id.into()).replace('\n', &catalog.space).chars() {
        match (Placeholder::from_char(character), pieces.last_mut()) {
            (Some(slot), _) => pieces.push(Piece::Slot(slot)),
            (None, Some(Piece::Words(words))) => words.push(character),
            (None, _) => pieces.push(Piece::Words(character.into())),
        }
    }
    pieces.into()
}
