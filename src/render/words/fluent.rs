//! Asks Fluent for a message's words, with a slot wherever an argument goes.
//!
//! Fluent would flatten a cell into a string, and knows no lists. So it is handed one character of
//! private use for each such argument, and the writer fills those slots afterwards.

use std::borrow::Cow;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::step::Arg;

/// The functions that join a list, and the message that holds the words of each.
pub(super) const JOINS: [(&str, &str); 7] = [
    ("AND", "list-and"),
    ("OR", "list-or"),
    ("NOR", "list-nor"),
    ("SERIES", "list-series"),
    ("COMMAS", "list-commas"),
    ("CLAUSES", "list-clauses"),
    ("SENTENCES", "list-sentences"),
];

/// The words between the items of a list.
pub(super) struct Join {
    pub between: String,
    /// By what the last item starts with: each of [`INITIALS`], and then anything else.
    before_last: Vec<String>,
}

/// The digits and row letters, whose sound may change the word before them: `7 u 8` in Spanish.
const INITIALS: &str = "123456789ABCDEFGHI";

impl Join {
    pub fn before_last(&self, initial: Option<char>) -> &str {
        &self.before_last[initial.and_then(|it| INITIALS.find(it)).unwrap_or(INITIALS.len())]
    }
}

/// One language's messages.
pub(super) struct Catalog {
    bundle: FluentBundle<FluentResource>,
    /// In the order of [`JOINS`].
    pub joins: Vec<Join>,
    /// What a line break of the file stands for, and what parts two sentences.
    pub space: String,
}

impl Catalog {
    pub fn new(code: &str, source: &str) -> Self {
        // A test holds every file to be well formed, with no id twice.
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(rest, _)| rest);
        let mut bundle = FluentBundle::new_concurrent(code.parse().into_iter().collect());
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(resource);
        let _ = bundle.add_function("COUNT", |values, _| match Placeholder::of(values) {
            Some(slot) => slot.length.into(),
            None => FluentValue::Error,
        });
        for (join, (name, _)) in JOINS.into_iter().enumerate() {
            let _ = bundle.add_function(name, move |values, _| match Placeholder::of(values) {
                Some(slot) => Placeholder { join, ..slot }.into(),
                None => FluentValue::Error,
            });
        }
        let mut catalog = Self { bundle, joins: Vec::new(), space: String::new() };
        let _ = catalog.bundle.add_function("WORDS", |values, _| match values {
            [FluentValue::Number(number)] => Placeholder::spelling(number.value as usize).into(),
            _ => FluentValue::Error,
        });
        catalog.space = catalog.words("space", &[]).unwrap_or_default().into_owned();
        catalog.joins = JOINS.iter().map(|(_, id)| catalog.join(id)).collect();
        catalog
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id)
    }

    /// The words of a message, with its slots still to fill.
    pub fn words(&self, id: &str, arguments: &[(&'static str, Arg)]) -> Option<Cow<'_, str>> {
        let pattern = self.bundle.get_message(id)?.value()?;
        let mut values = FluentArgs::with_capacity(arguments.len());
        for (index, (name, argument)) in arguments.iter().enumerate() {
            values.set(*name, value(index, argument));
        }
        let mut errors = Vec::new();
        let words = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(words)
    }

    fn join(&self, id: &str) -> Join {
        let words = |is_last: bool, initial: &'static str| {
            let next = initial.parse().map_or(Arg::Choice(initial), Arg::Number);
            self.words(id, &[("last", is_last.into()), ("next", next)]).unwrap_or_default().into()
        };
        let initials = (0..=INITIALS.len()).map(|at| INITIALS.get(at..=at).unwrap_or_default());
        Join {
            between: words(false, ""),
            before_last: initials.map(|it| words(true, it)).collect(),
        }
    }
}

fn value(index: usize, argument: &Arg) -> FluentValue<'static> {
    let slot = |length| Placeholder { index, length, join: 0 }.into();
    match argument {
        Arg::Number(number) => (*number).into(),
        Arg::Choice(choice) => (*choice).into(),
        Arg::List(items) => slot(items.len()),
        _ => slot(1),
    }
}

/// Where an argument goes: which one, how many items it has, and which of [`JOINS`] they take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placeholder {
    pub index: usize,
    pub length: usize,
    pub join: usize,
}

impl Placeholder {
    /// The first character of Unicode's private planes, whose 17 bits hold a slot.
    const FIRST: u32 = 0xF_0000;
    /// The `join` of a slot that stands for its `length`, spelt out.
    const SPELLING: usize = 7;

    fn spelling(number: usize) -> Self {
        Self { index: 0, length: number, join: Self::SPELLING }
    }

    /// The number to spell out, if the slot is one of `WORDS`.
    pub fn spelt(self) -> Option<usize> {
        (self.join == Self::SPELLING).then_some(self.length)
    }

    pub fn from_char(character: char) -> Option<Self> {
        let bits = u32::from(character).checked_sub(Self::FIRST)? as usize;
        Some(Self { index: bits & 15, join: bits >> 4 & 7, length: bits >> 7 })
    }

    fn of(values: &[FluentValue<'_>]) -> Option<Self> {
        let [FluentValue::String(text)] = values else { return None };
        text.chars().next().and_then(Self::from_char)
    }
}

impl From<Placeholder> for FluentValue<'static> {
    fn from(Placeholder { index, length, join }: Placeholder) -> Self {
        debug_assert!(index < 16, "a message has at most 16 arguments");
        let bits = (length.min(999) << 7 | join << 4 | index) as u32;
        char::from_u32(Placeholder::FIRST + bits)
            .map_or(Self::Error, |slot| slot.to_string().into())
    }
}
