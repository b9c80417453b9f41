//! The commands that answer one input with one record.

use std::borrow::Cow;
use std::sync::Arc;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use whydoku::draw::{self, Puzzle};
use whydoku::format::{Entry, OutputFormat};
use whydoku::record::{Head, Record, Status};
use whydoku::request::{self, Reading, Request, TechniqueName, Words};
use whydoku::{Outcome, Settings, Solver, Stop};

use crate::{Error, json, parse_request, unreadable};

/// Gives the JSON for an input, which has an index among its like.
type Answer = dyn Fn(&mut Solver, &Value, u64) -> Result<String, Error> + Send + Sync;

/// What a command makes of its options: the settings of its solver, and its way to answer.
type Prepared = Result<(Settings, Arc<Answer>), Error>;

/// A command with its options. It keeps its working memory, so give each thread a copy.
#[derive(Clone)]
pub struct Command {
    solver: Solver,
    answer: Arc<Answer>,
}

impl Command {
    /// The command of this name, with the options of a JSON object. Its searches end at `stop`.
    ///
    /// # Errors
    ///
    /// If an option is unknown, or has a wrong value.
    pub fn new(name: &str, options: &str, stop: Stop) -> Result<Self, Error> {
        let (settings, answer) = match name {
            "solve" => for_each_puzzle::<request::Solve>(options, json),
            "grade" => for_each_puzzle::<request::Grade>(options, json),
            "explain" => for_each_puzzle::<request::Explain>(options, json),
            "steps" => for_each_puzzle::<request::Steps>(options, json),
            "clues" => for_each_puzzle::<request::Clues>(options, json),
            "hint" => for_each_puzzle::<request::Hint>(options, json),
            "why" => for_each_puzzle::<request::Why>(options, |records| match &records[..] {
                [only] => json(only),
                several => json(&several),
            }),
            "verify" => verify(parse_request(options)?),
            "techniques" => techniques(parse_request(options)?),
            "svg" => svg(parse_request(options)?),
            "convert" => convert(parse_request(options)?),
            _ => Err(Error::Option(format!("{name:?} is not a command"))),
        }?;
        Ok(Self { solver: settings.stop(stop).into(), answer })
    }

    /// The JSON record for an input, which is JSON too, and has this `index` among its like.
    ///
    /// # Errors
    ///
    /// If the input is not readable.
    pub fn run(&mut self, input: &str, index: u64) -> Result<String, Error> {
        (self.answer)(&mut self.solver, &serde_json::from_str(input).map_err(unreadable)?, index)
    }

    /// The record that takes the place of an unreadable input, so that the rest of a batch goes on.
    pub fn refusal(error: &Error, index: u64) -> String {
        json(&Record::<()>::from(Head::numbered(index, Status::Invalid).with_message(error)))
    }
}

fn for_each_puzzle<R>(options: &str, write: fn(&R::Answer) -> String) -> Prepared
where
    R: Request + DeserializeOwned + Send + Sync + 'static,
{
    let request: R = parse_request(options)?;
    let (settings, wording) = (request.settings()?, parse_request::<Words>(options)?.wording());
    let answer = move |solver: &mut Solver, input: &Value, index| {
        let entry = request.reading().entry(input);
        let mut entry = entry.map_err(|error| unreadable(wording.phrase(&error.message())))?;
        entry.index = index;
        request.admit(&mut entry);
        Ok(write(&request.answer(solver, &entry)))
    };
    Ok((settings, Arc::new(answer)))
}

fn verify(request: request::Verify) -> Prepared {
    let answer = move |_: &mut Solver, record: &Value, _| {
        Ok(json(&Record::from(&request.verifier().verify(&text(record)))))
    };
    Ok((Settings::default(), Arc::new(answer)))
}

fn techniques(request: request::Techniques) -> Prepared {
    let answer = move |_: &mut Solver, name: &Value, _| {
        let name = (!name.is_null()).then(|| text(name).parse::<TechniqueName>());
        Ok(json(&request.records(name.transpose().map_err(unreadable)?.as_ref())))
    };
    Ok((Settings::default(), Arc::new(answer)))
}

/// A picture has no status, so a step or a solution that the position lacks is an error.
fn svg(request: request::Svg) -> Prepared {
    let settings = request.settings()?;
    let answer = move |solver: &mut Solver, input: &Value, _| {
        let mut entry = entry(&request.reading, input)?;
        request.reasoning.admit(&mut entry);
        let (picture, position) = (&request.picture, entry.position.map_err(unreadable)?);
        let options = picture.options(request.words.wording());
        let drawn = match picture.step {
            Some(number) => {
                match picture.find_step(solver, &position, number).map_err(unreadable)? {
                    Ok((before, step)) => draw::step(number.get(), &step, &before, options),
                    Err(end) => {
                        let why = match end.outcome {
                            Outcome::Solved => "the puzzle is solved",
                            _ => "the allowed techniques or the time ran out",
                        };
                        return Err(Error::Option(format!("step: {why} after step {}", end.count)));
                    }
                }
            }
            None if picture.solution => {
                let solved = Puzzle::new(1, None, position).find_solution().map_err(unreadable)?;
                draw::position(&solved, options)
            }
            None => draw::position(&position, options),
        };
        Ok(json(&drawn.svg()))
    };
    Ok((settings, Arc::new(answer)))
}

/// The options of `convert`, which here writes one position rather than a file.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Convert {
    to: Option<OutputFormat>,
    #[serde(flatten)]
    reading: Reading,
    /// No format has words, but a caller may give every command her language.
    #[serde(flatten)]
    _words: Words,
}

fn convert(Convert { to, reading, .. }: Convert) -> Prepared {
    let answer = move |_: &mut Solver, input: &Value, _| {
        let position = entry(&reading, input)?.position.map_err(unreadable)?;
        let format = to.unwrap_or(OutputFormat::Line);
        format.check(&position).map_err(unreadable)?;
        Ok(json(&format.write(&position)))
    };
    Ok((Settings::default(), Arc::new(answer)))
}

fn entry(reading: &Reading, input: &Value) -> Result<Entry, Error> {
    reading.entry(input).map_err(unreadable)
}

/// A string as it is, and anything else as JSON.
fn text(value: &Value) -> Cow<'_, str> {
    value.as_str().map_or_else(|| value.to_string().into(), Cow::from)
}
