//! The languages, each of which is a folder of Fluent files.

use std::fmt;
use std::str::FromStr;
use std::sync::OnceLock;

use super::fluent::Catalog;

/// All the messages of a language: the file of each topic in its folder of `src/locales`.
macro_rules! messages {
    ($code:literal) => {
        messages!($code:
            "als"
            "app"
            "basics"
            "chains"
            "coloring"
            "drafts"
            "exotic"
            "fireworks"
            "fish"
            "forcing"
            "hints"
            "input"
            "lessons"
            "photos"
            "pictures"
            "results"
            "statements"
            "uniqueness"
            "variant-lessons"
            "variants"
            "wings"
            "words"
        )
    };
    ($code:literal: $($topic:literal)*) => {
        concat!($(include_str!(concat!("../../locales/", $code, "/", $topic, ".ftl")), "\n"),*)
    };
}

/// Each language's code, and its messages. The first is the default.
const LANGUAGES: &[(&str, &str)] =
    &[("en", messages!("en")), ("es", messages!("es")), ("ja", messages!("ja"))];

/// A language that explanations can be given in. It parses from its code, and is English by default.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// Its code, such as `en`.
    pub fn code(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    /// Its Fluent files, one after another.
    pub(in crate::render) fn source(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    /// Its messages, which are parsed when text is first wanted.
    pub(super) fn catalog(self) -> &'static Catalog {
        static CATALOGS: [OnceLock<Catalog>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        CATALOGS[self.0].get_or_init(|| Catalog::new(self.code(), self.source()))
    }
}

/// A code that names no language of ours.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a known language; those are {codes}", codes = codes())]
pub struct UnknownLanguage(String);

fn codes() -> String {
    Language::all().map(Language::code).collect::<Vec<_>>().join(", ")
}

/// Case and a region make no difference: `es-MX` and `es_ES.UTF-8` are `es`.
impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        let code = tag.split(['-', '_', '.']).next().unwrap_or(tag);
        let known = Self::all().find(|language| language.code().eq_ignore_ascii_case(code));
        known.ok_or_else(|| UnknownLanguage(tag.to_owned()))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.code())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
