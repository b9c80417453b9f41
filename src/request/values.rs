//! How the value of an option is read.
//!
//! A command line has only text. JSON has the same text, or the number or list that it stands for:
//! `"x-wing,fish"` and `["x-wing", "fish"]` are the same, and so are `"8..12"` and `[8, 12]`.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

use clap::ValueEnum;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::board::Position;
use crate::engine::{Marking, TechniqueSet, UnknownTechnique};
use crate::format::{Entry, InputFormat, OutputFormat, ParseError, parse_entry, parse_file};
use crate::generate::{Bounds, Pattern, Symmetry};
use crate::record::Fields;
use crate::render::draw::Palette;
use crate::render::text::{Language, Notation, Reveal};

/// What a command line would have for this JSON.
fn as_text(value: Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text,
        Value::Array(items) => items.into_iter().map(as_text).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

/// Reads JSON as `parse` reads a command line.
pub(super) fn parsed<'de, D: Deserializer<'de>, T, E: Display>(
    from: D,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, D::Error> {
    parse(&as_text(Value::deserialize(from)?)).map_err(Error::custom)
}

/// Has serde read each of these types with the function that clap uses.
macro_rules! deserialize_by {
    ($($name:ty => $parse:expr),* $(,)?) => {$(
        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                parsed(from, $parse)
            }
        }
    )*};
}

deserialize_by! {
    Fields => str::parse,
    Language => language,
    Palette => str::parse,
    Pattern => str::parse,
    Symmetry => str::parse,
    Marking => choice,
    Notation => choice,
    Reveal => choice,
    InputFormat => |word| named(word, Self::names),
    OutputFormat => |word| named(word, Self::names),
}

/// The variant that is called so.
fn choice<T: ValueEnum>(word: &str) -> Result<T, String> {
    let values = T::value_variants().iter().filter_map(T::to_possible_value);
    T::from_str(word, false).map_err(|_| none_of(word, values.map(|it| it.get_name().into())))
}

/// The variant that has this among its `names`.
fn named<T: ValueEnum + Copy>(word: &str, names: Names<T>) -> Result<T, String> {
    let all = || T::value_variants().iter().copied();
    let found = all().find(|&it| names(it).contains(&word));
    found.ok_or_else(|| none_of(word, all().map(|it| names(it)[0].into())))
}

/// Gives a variant's name, and then the others that it goes by.
type Names<T> = fn(T) -> &'static [&'static str];

fn none_of(word: &str, choices: impl Iterator<Item = String>) -> String {
    format!("{word:?} is none of {}", choices.collect::<Vec<_>>().join(", "))
}

/// Has clap offer each of these enums by its own `names`, with its doc comments for help.
macro_rules! offered_by_names {
    ($($name:ty),*) => {$(
        impl $name {
            /// Every variant, as a command line offers it.
            pub fn possible_values() -> impl Iterator<Item = PossibleValue> {
                Self::value_variants().iter().filter_map(|it| {
                    let (name, aliases) = it.names().split_first()?;
                    let help = it.to_possible_value()?.get_help()?.clone();
                    Some(PossibleValue::new(name).aliases(aliases).help(help))
                })
            }

            /// The parser of an option that takes any of its names.
            pub fn parser() -> impl TypedValueParser<Value = Self> {
                let words = PossibleValuesParser::new(Self::possible_values());
                words.try_map(|word| named(&word, Self::names))
            }
        }
    )*};
}

offered_by_names!(InputFormat, OutputFormat, Symmetry);

/// An empty code, as of a variable that is set to nothing, means the default.
fn language(code: &str) -> Result<Language, <Language as FromStr>::Err> {
    if code.is_empty() { Ok(Language::default()) } else { code.parse() }
}

/// Offers the languages' codes to help and completion, yet also takes `es-MX`.
#[derive(Clone)]
pub(super) struct LanguageParser;

impl TypedValueParser for LanguageParser {
    type Value = Language;

    fn parse_ref(
        &self,
        command: &clap::Command,
        option: Option<&clap::Arg>,
        value: &std::ffi::OsStr,
    ) -> Result<Language, clap::Error> {
        language.parse_ref(command, option, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Language::all().map(|language| language.code().into())))
    }
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("expected a number of seconds, such as 0.5")
}

pub(super) fn timeout<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Duration>, D::Error> {
    parsed(from, seconds).map(Some)
}

/// Reads a list, or text with commas.
pub(super) fn list<'de, D: Deserializer<'de>, T>(from: D) -> Result<Vec<T>, D::Error>
where
    T: FromStr<Err: Display>,
{
    parsed(from, |text| text.split_terminator(',').map(str::parse).collect())
}

/// Reads a list of an enum's names, or text with commas.
pub(super) fn choices<'de, D: Deserializer<'de>, T: ValueEnum>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    parsed(from, |text| text.split_terminator(',').map(choice).collect())
}

/// A [`list`], where an empty list does not mean what no list does.
pub(super) fn some_list<'de, D: Deserializer<'de>, T>(from: D) -> Result<Option<Vec<T>>, D::Error>
where
    T: FromStr<Err: Display>,
{
    list(from).map(Some)
}

/// Reads a range as a command line writes it, or as a list of its two ends.
pub(super) fn range<'de, D: Deserializer<'de>, T>(from: D) -> Result<Option<Bounds<T>>, D::Error>
where
    Bounds<T>: FromStr<Err: Display>,
{
    parsed(from, |text| text.replace(',', "..").parse()).map(Some)
}

/// A technique, a subtype or a family, as somebody named it in any of the languages.
#[derive(Clone, Debug)]
pub struct TechniqueName {
    text: String,
    set: TechniqueSet,
}

impl TechniqueName {
    /// What it stands for.
    pub fn set(&self) -> &TechniqueSet {
        &self.set
    }

    /// What these stand for together.
    pub fn union(names: &[Self]) -> TechniqueSet {
        names.iter().flat_map(|name| name.set.lessons()).collect()
    }
}

impl FromStr for TechniqueName {
    type Err = UnknownTechnique;

    fn from_str(text: &str) -> Result<Self, UnknownTechnique> {
        Ok(Self { text: text.into(), set: TechniqueSet::named(&[text])? })
    }
}

impl Display for TechniqueName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// The puzzles that an option holds. The program also takes the name of a file for these, and for
/// a [`Position`].
#[derive(Clone, Debug)]
pub struct Puzzles(pub Vec<Entry>);

impl FromStr for Puzzles {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Ok(Self(vec![parse_entry(text, InputFormat::Auto)?]))
    }
}

impl<'de> Deserialize<'de> for Puzzles {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let numbered = |(index, puzzle)| {
            let mut entry = entry(&puzzle, InputFormat::Auto)
                .map_err(|why| Error::custom(format_args!("puzzle {index}: {why}")))?;
            entry.index = index;
            Ok(entry)
        };
        (1..)
            .zip(Vec::<Value>::deserialize(from)?)
            .map(numbered)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

/// The one puzzle in a string. Other JSON, such as nine rows, is read as a file of it would be.
pub(super) fn entry(puzzle: &Value, format: InputFormat) -> Result<Entry, ParseError> {
    match puzzle {
        Value::String(text) => parse_entry(text, format),
        other => match file_bytes(other) {
            Some(bytes) => parse_file(&bytes, format),
            None => parse_entry(&other.to_string(), format),
        },
    }
}

/// JSON has no bytes, so a package passes a file as `{"$bytes": BASE64}`.
fn file_bytes(value: &Value) -> Option<Vec<u8>> {
    data_encoding::BASE64.decode(value.get("$bytes")?.as_str()?.as_bytes()).ok()
}

pub(super) fn position<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Position>, D::Error> {
    let entry = entry(&Value::deserialize(from)?, InputFormat::Auto);
    entry.and_then(|entry| entry.position).map(Some).map_err(Error::custom)
}
