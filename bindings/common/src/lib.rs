//! A command of whydoku as a function from JSON to JSON, for the packages of other languages.
//!
//! A package only carries values across its border. The options are those of
//! [`whydoku::request`], which the program has too.

mod command;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use whydoku::format::{ReadError, Reader};
use whydoku::generate::Generator;
use whydoku::record::{self, Options};
use whydoku::request::{self, Reading, Words, WrongOption};

pub use command::Command;
pub use whydoku::Stop;

/// Why a call gives no record. A puzzle with no solution or several is not among the reasons.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The input is not readable as one puzzle.
    #[error("{0}")]
    Input(String),
    /// An option is unknown, or its value is wrong, or no puzzle can meet the request.
    #[error("{0}")]
    Option(String),
}

impl From<WrongOption> for Error {
    fn from(wrong: WrongOption) -> Self {
        Self::Option(wrong.to_string())
    }
}

fn unreadable(error: impl ToString) -> Error {
    Error::Input(error.to_string())
}

/// The value as the program would write it.
fn json(value: &impl serde::Serialize) -> String {
    // Records are plain data, whose keys are all strings.
    serde_json::to_string(value).unwrap_or_default()
}

/// The request that a JSON object of options makes. A null counts as absent.
fn parse_request<R: DeserializeOwned>(options: &str) -> Result<R, Error> {
    let options: Option<Map<String, Value>> = serde_json::from_str(options)
        .map_err(|_| Error::Option("the options must be an object of named values".into()))?;
    let mut known = Map::new();
    let mut request = R::deserialize(&known);
    // serde does not say which option is at fault, so they are added one at a time.
    for (name, value) in options.into_iter().flatten().filter(|(_, value)| !value.is_null()) {
        known.insert(snake_case(&name), value);
        request = R::deserialize(&known);
        match request.as_ref().map_err(ToString::to_string) {
            Ok(_) => {}
            Err(why) if why.starts_with("unknown field") => {
                return Err(Error::Option(format!("{name:?} is not an option")));
            }
            Err(why) => return Err(Error::Option(format!("{name}: {why}"))),
        }
    }
    request.map_err(|why| Error::Option(why.to_string()))
}

/// `from_givens` for JavaScript's `fromGivens`, and `with` for Python's `with_`.
fn snake_case(name: &str) -> String {
    let letters = name.trim_end_matches('_').chars();
    letters
        .flat_map(|it| it.is_uppercase().then_some('_').into_iter().chain(it.to_lowercase()))
        .collect()
}

/// The JSON records of new puzzles. They end early with an error, or with the status `timeout`.
pub struct Generate {
    generator: Generator,
    indices: RangeInclusive<u64>,
    options: Options,
}

impl Generate {
    /// Takes the options of a JSON object. The library has no chance of its own, so the package
    /// supplies a `fresh_seed`, for a caller who names none.
    ///
    /// # Errors
    ///
    /// If an option is unknown or wrong, or no puzzle can meet them all.
    pub fn new(options: &str, fresh_seed: u64, stop: Stop) -> Result<Self, Error> {
        let asked: request::Generate = parse_request(options)?;
        let mut left_out = Vec::new();
        let settings = asked.reasoning.settings()?.stop(stop);
        let request = asked.request(settings, &mut |puzzle| left_out.push(puzzle));
        // A call has no way to warn.
        let request = left_out.into_iter().next().map_or(request, Err)?;
        Ok(Self {
            generator: request.generator(asked.seed.unwrap_or(fresh_seed)).map_err(refusal)?,
            indices: 1..=asked.count(),
            options: asked.steps.options(asked.words),
        })
    }
}

impl Iterator for Generate {
    type Item = Result<String, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let (index, made) = (self.indices.next()?, self.generator.next()?);
        let record = record::generate(&mut self.generator, index, made, self.options);
        Some(record.map(|record| json(&record)).map_err(refusal))
    }
}

fn refusal(error: impl std::fmt::Display) -> Error {
    Error::Option(format!("cannot make such a puzzle: {error}"))
}

/// The options of [`read`].
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Read {
    /// What messages call the input. A text that was typed or pasted needs no name.
    name: Option<String>,
    /// Whether to search for each solution, as by default.
    solve: Option<bool>,
    #[serde(flatten)]
    reading: Reading,
    #[serde(flatten)]
    words: Words,
}

/// A JSON array with a record for each entry in `bytes`, the damaged ones too.
///
/// # Errors
///
/// If an option is unknown or wrong, or the bytes are no kind of text.
pub fn read(bytes: &[u8], options: &str) -> Result<String, Error> {
    let Read { name, solve, reading, words } = parse_request(options)?;
    let name = name.as_deref().unwrap_or_default();
    let unreadable = |error: ReadError| unreadable(words.wording().phrase(&error.message()));
    let entries = Reader::new(name, bytes, reading.input_format).map_err(unreadable)?;
    let mut entries = entries.collect::<Result<Vec<_>, _>>().map_err(unreadable)?;
    reading.add_rules(&mut entries);
    let read = if solve == Some(false) { record::read_unsolved } else { record::read };
    Ok(json(&entries.iter().map(|it| read(it, words.options())).collect::<Vec<_>>()))
}

/// The record of [`read`] for the puzzle in rows of RGBA pixels, with the `corners` of its grid.
///
/// # Errors
///
/// If an option is unknown or wrong, or no puzzle can be read there.
#[cfg(feature = "photo")]
pub fn read_picture(
    pixels: &[u8],
    width: usize,
    height: usize,
    options: &str,
) -> Result<String, Error> {
    let words: Words = parse_request(options)?;
    let reading = whydoku::photo::read_rgba(pixels, width, height);
    let reading = reading.map_err(|error| unreadable(words.wording().phrase(&error.message())))?;
    let mut record = serde_json::json!(record::read(&reading.position.into(), words.options()));
    record["corners"] = serde_json::json!(reading.corners);
    if !reading.doubtful.is_empty() {
        record["doubtful"] = serde_json::json!(reading.doubtful);
    }
    Ok(json(&record))
}
