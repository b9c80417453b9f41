//! The arguments of the process: what users may leave out, and what is known of them as a whole.

use std::any::TypeId;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::Context;
use clap::builder::{OsStringValueParser, TypedValueParser};
use clap::{Arg, ArgMatches, Command, FromArgMatches, ValueHint};
use whydoku::request::{Puzzles, Reasoning};
use whydoku::text::Language;
use whydoku::{Position, Settings};

use crate::exit;
use crate::input::Source;

/// How alike a word and a command must be for clap to suggest the one for the other.
const LIKENESS: f64 = 0.7;

/// A command line, and the program that is to make sense of it.
pub(super) struct Arguments {
    program: Command,
    words: Vec<OsString>,
}

impl Arguments {
    pub(super) fn of_process(program: Command) -> Self {
        let program = program.mut_subcommands(|command| command.mut_args(taking_files));
        let mut arguments = Self { program, words: wild::args_os().map(shielded).collect() };
        arguments.supply_command();
        arguments
    }

    /// What the arguments ask for. Wrong usage or a request for help ends the process.
    pub(super) fn parse<T: FromArgMatches>(&mut self) -> T {
        let matches = self.program.try_get_matches_from_mut(&self.words);
        let mut matches = matches.unwrap_or_else(|error| error.exit());
        if let Some((name, matches)) = matches.subcommand()
            && let Some(command) = self.program.find_subcommand(name)
        {
            INVOCATION.get_or_init(|| Invocation::new(command, matches));
        }
        T::from_arg_matches_mut(&mut matches).unwrap_or_else(|error| error.exit())
    }

    /// Shows the help of the command that was called.
    pub(super) fn show_help(&mut self) {
        let request = self.words.iter().take(2).cloned().chain(["-h".into()]);
        if let Err(help) = self.program.try_get_matches_from_mut(request) {
            // The exit status says that something is wrong, even if this cannot.
            let _ = help.print();
        }
    }

    /// Puts in `explain` where no command is named.
    fn supply_command(&mut self) {
        let is_complete = match self.words.get(1) {
            Some(first) => self.is_for_clap(&first.to_string_lossy()),
            None => io::stdin().is_terminal(),
        };
        if !is_complete {
            self.words.insert(self.words.len().min(1), "explain".into());
        }
    }

    /// Whether a first argument is a command, a request for help, or a misspelt command.
    fn is_for_clap(&self, word: &str) -> bool {
        let is_near_a_command = || {
            let mut names = self.program.get_subcommands().map(Command::get_name).chain(["help"]);
            names.any(|name| strsim::jaro(word, name) > LIKENESS)
        };
        self.program.find_subcommand(word).is_some()
            || ["help", "-h", "--help", "-V", "--version"].contains(&word)
            || (word.chars().all(char::is_alphabetic)
                && !Path::new(word).exists()
                && is_near_a_command())
    }
}

/// Lets an option whose value is puzzles also take the name of a file, which it then reads.
fn taking_files(option: Arg) -> Arg {
    let holds = |kind| option.get_value_parser().type_id() == kind;
    if holds(TypeId::of::<Position>()) {
        option.value_parser(
            OsStringValueParser::new().try_map(|value| {
                anyhow::Ok(Source::of_option(&value)?.only("this option")?.position?)
            }),
        )
    } else if holds(TypeId::of::<Puzzles>()) {
        option.value_parser(OsStringValueParser::new().try_map(|value| {
            anyhow::Ok(Puzzles(Source::of_option(&value)?.items().collect::<Result<_, _>>()?))
        }))
    } else {
        option
    }
}

/// What the plumbing needs to know of the command line, whichever command it names.
#[derive(Default)]
pub(super) struct Invocation {
    /// Every argument that may name a file to read, with None for standard input. An option is
    /// among them if its `value_hint` is `FilePath`.
    pub(super) inputs: Vec<Option<PathBuf>>,
    /// The release, the command and all that shapes its output, spelt in one fixed way. A resumed
    /// run must have this in common with the run that it continues.
    pub(super) settings: String,
    /// Whether the command has `--timeout`, and was not given it.
    pub(super) lacks_timeout: bool,
    /// For messages about input.
    pub(super) language: Language,
}

static INVOCATION: OnceLock<Invocation> = OnceLock::new();

/// That of this process.
pub(super) fn invocation() -> &'static Invocation {
    INVOCATION.get_or_init(Invocation::default)
}

impl Invocation {
    /// The arguments that make no difference to the records. The content of inputs does, and the
    /// driver checks that.
    const INDIFFERENT: [&str; 5] = ["inputs", "output", "jobs", "resume", "quiet"];

    fn new(command: &Command, matches: &ArgMatches) -> Self {
        let settings = format!("whydoku {} {}", env!("CARGO_PKG_VERSION"), command.get_name());
        let given = matches.try_get_one::<Language>("lang").ok().flatten().copied();
        let language = given.or_else(|| std::env::var("WHYDOKU_LANG").ok()?.parse().ok());
        let mut invocation =
            Self { settings, language: language.unwrap_or_default(), ..Self::default() };
        let mut words = Vec::new();
        for option in command.get_arguments() {
            let id = option.get_id().as_str();
            let values = || matches.try_get_raw(id).ok().flatten().into_iter().flatten();
            let is_given = values().next().is_some();
            if option.get_value_hint() == ValueHint::FilePath {
                invocation.inputs.extend(values().map(|it| (it != "-").then(|| it.into())));
                invocation.inputs.extend((id == "inputs" && !is_given).then_some(None));
            }
            invocation.lacks_timeout |= id == "timeout" && !is_given;
            if is_given && !Self::INDIFFERENT.contains(&id) {
                let (name, content) = (option.get_long().unwrap_or(id), content_of(id, matches));
                let places = matches.indices_of(id).into_iter().flatten();
                words.extend(places.zip(values()).map(|(place, value)| {
                    let place = option.get_help_heading().filter(|&it| it == MOVES).map(|_| place);
                    (place, format!(" --{name}={}{content}", value.display()))
                }));
            }
        }
        words.sort_by_key(|&(place, _)| place);
        invocation.settings.extend(words.into_iter().map(|(_, word)| word));
        invocation
    }
}

/// The heading of the options that take effect in the order in which they are written.
pub(super) const MOVES: &str = "Moves, made in the order given";

/// A checksum of the puzzles that an option has read, since its file may change.
fn content_of(id: &str, matches: &ArgMatches) -> String {
    let content = match (matches.try_get_one::<Position>(id), matches.try_get_one::<Puzzles>(id)) {
        (Ok(Some(position)), _) => format!("{position:?}"),
        (_, Ok(Some(puzzles))) => format!("{puzzles:?}"),
        _ => return String::new(),
    };
    let mut crc = flate2::Crc::new();
    crc.update(content.as_bytes());
    format!("#{:08x}", crc.sum())
}

/// The settings that `reasoning` asks for. It warns of techniques that are asked for in vain.
pub(super) fn settings(reasoning: &Reasoning) -> anyhow::Result<Settings> {
    let settings = reasoning.settings()?;
    reasoning.lack().into_iter().for_each(|lack| exit::complain(lack.reason));
    Ok(settings)
}

/// A seed that differs each time, and is short enough for any reader of JSON.
pub(super) fn fresh_seed() -> anyhow::Result<u64> {
    let bits = getrandom::u64().context("the system gives no random seed; use --seed")?;
    Ok(bits >> (u64::BITS - f64::MANTISSA_DIGITS))
}

/// Puts a space before a puzzle that starts with a dash, lest it pass for an option.
fn shielded(argument: OsString) -> OsString {
    let is_puzzle = |text: &&str| {
        let is_drawn = text.len() > 40 && !text.contains(|it: char| it.is_alphabetic());
        text.starts_with('-') && is_drawn
    };
    let shielded = argument.to_str().filter(is_puzzle).map(|puzzle| format!(" {puzzle}").into());
    shielded.unwrap_or(argument)
}
