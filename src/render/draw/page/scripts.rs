//! The scripts of a page, and the messages that they say.

use std::collections::BTreeMap;

use crate::render::Wording;
use crate::step::{Arg, Message};

/// The text of these modules of `src/web`, each of which must follow those that it imports.
macro_rules! modules {
    ($($name:literal),*) => {
        &[$(include_str!(concat!("../../../web/", $name, ".js"))),*]
    };
}

const SHARED: &[&str] = modules![
    "words",
    "dom",
    "screen",
    "records",
    "layout",
    "board",
    "paint",
    "board-view",
    "key",
    "rules",
    "reason",
    "page"
];
pub(super) const WALKTHROUGH: &[&str] = modules!["walkthrough", "walkthrough-page"];
pub(super) const PLAY: &[&str] = modules![
    "storage",
    "game",
    "keypad",
    "advice",
    "questions",
    "game-menu",
    "player",
    "stored-hints",
    "play-page"
];

/// The names that the arguments of a script's message may have.
const ARGUMENTS: [&str; 10] =
    ["cell", "cells", "count", "digit", "digits", "level", "name", "number", "rating", "text"];

/// The shared modules and `others` as one. No two declare the same name, so they need no imports.
pub(super) fn joined(others: &[&str]) -> String {
    SHARED.iter().chain(others).flat_map(|module| without_imports(module)).collect()
}

fn without_imports(module: &str) -> impl Iterator<Item = &str> {
    let mut pieces = module.split("\nimport ");
    let opening = pieces.next();
    opening.into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once(';')?.1)))
}

/// Every `web-` message, with `{name}` in place of an argument.
pub(super) fn messages(wording: Wording) -> BTreeMap<&'static str, String> {
    let slots = ARGUMENTS.map(|name| (name, Arg::Text(format!("{{{name}}}"))));
    let ids = wording.language.source().lines().filter(|line| line.starts_with("web-"));
    let ids = ids.filter_map(|line| Some(line.split_once('=')?.0.trim_end()));
    ids.map(|id| (id, wording.phrase(&Message::new(id, slots.to_vec())))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Language;

    #[test]
    fn every_language_has_each_message_that_the_scripts_name() {
        let scripts = joined(&[WALKTHROUGH, PLAY].concat());
        let ids: Vec<_> = scripts.split('"').filter(|text| text.starts_with("web-")).collect();
        assert!(ids.len() > 50, "{ids:?}");
        for language in Language::all() {
            let messages = messages(language.into());
            let missing: Vec<_> = ids.iter().filter(|id| !messages.contains_key(*id)).collect();
            assert!(missing.is_empty(), "{language}: {missing:?}");
        }
        assert_eq!(messages(Wording::default())["web-step-of"], "Step {number} of {count}");
    }
}
