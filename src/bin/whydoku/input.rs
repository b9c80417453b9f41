//! What the arguments name, and reading those inputs one after another.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Cursor, IsTerminal, Read};
use std::iter;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use anyhow::bail;
use whydoku::format::{Entry, InputFormat, JsonRecord, JsonRecordReader, ReadError, Reader};
use whydoku::request::{Reading, Request};
use whydoku::text::Wording;

use super::arguments::invocation;
use super::diagnosis::OnlyPuzzle;
use super::driver::Item;
use super::photos;

/// The puzzles to read.
#[derive(Debug, clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct InputArgs {
    /// A puzzle, a file of puzzles in any usual format, a photo or screenshot, or - for standard input (the default)
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
}

impl InputArgs {
    /// Puts an input before the others.
    pub(super) fn prepend(&mut self, argument: OsString) {
        self.inputs.insert(0, argument);
    }

    /// Every entry of every input.
    pub(super) fn open(&self, reading: &Reading) -> anyhow::Result<Source<Entry>> {
        Ok(Source::puzzles(Input::from_arguments(&or_stdin(&self.inputs)?)?, reading))
    }

    /// The same for a `request`. An entry is invalid if the request has no meaning for it.
    pub(super) fn open_for(
        &self,
        request: &(impl Request + Clone + Send + 'static),
    ) -> anyhow::Result<Source<Entry>> {
        let (entries, request) = (self.open(request.reading())?, request.clone());
        Ok(entries.map(move |entries| entries.iter_mut().for_each(|it| request.admit(it))))
    }
}

/// No input is named, and standard input is a terminal: show help rather than wait.
#[derive(Debug, thiserror::Error)]
#[error("no input")]
pub(super) struct NoInput;

/// The arguments, or `-` if there are none.
pub(super) fn or_stdin(arguments: &[OsString]) -> Result<Vec<&OsStr>, NoInput> {
    match arguments {
        [] if io::stdin().is_terminal() => Err(NoInput),
        [] => Ok(vec!["-".as_ref()]),
        _ => Ok(arguments.iter().map(OsString::as_os_str).collect()),
    }
}

/// Something to read.
#[derive(Clone, Debug)]
pub(super) enum Input {
    Stdin,
    File(PathBuf),
    /// An argument that is itself a puzzle, in whatever encoding the shell gave it.
    Text(Vec<u8>),
}

#[derive(Debug, thiserror::Error)]
#[error("{}", Wording::from(invocation().language).unknown_argument(.0))]
pub(super) struct UnknownArgument(String);

impl Input {
    /// What the arguments stand for. A shell splits a puzzle that is typed in rows or threes
    /// without quotes, so words that are no files and make just one puzzle are that puzzle.
    fn from_arguments(arguments: &[&OsStr]) -> Result<Vec<Self>, UnknownArgument> {
        const LONGEST_PIECE: usize = 27;
        let is_piece = |word: &&OsStr| {
            let is_drawn =
                word.as_encoded_bytes().iter().all(|it| b"0123456789._-*xX?,".contains(it));
            is_drawn && word.len() <= LONGEST_PIECE && !Path::new(word).is_file()
        };
        if arguments.len() >= 3 && arguments.iter().all(is_piece) {
            // As rows, a grid that has lost one is still one entry.
            let texts = [" ", "\n"].map(|gap| arguments.join(OsStr::new(gap)).into_encoded_bytes());
            if let Some(text) = texts.into_iter().find(|text| count_entries(text) == 1) {
                return Ok(vec![Self::Text(text)]);
            }
        }
        arguments.iter().map(|argument| Self::from_argument(argument)).collect()
    }

    /// What an argument that cannot be a puzzle stands for: standard input or a file.
    pub(super) fn named(argument: &OsStr) -> Self {
        if argument == "-" { Self::Stdin } else { Self::File(argument.into()) }
    }

    /// What an argument stands for: standard input, a file, or a puzzle.
    pub(super) fn from_argument(argument: &OsStr) -> Result<Self, UnknownArgument> {
        if argument == "-" {
            return Ok(Self::Stdin);
        }
        let Err(error) = fs::metadata(argument) else { return Ok(Self::File(argument.into())) };
        if count_entries(argument.as_encoded_bytes()) > 0 {
            Ok(Self::Text(argument.as_encoded_bytes().into()))
        } else if error.kind() == io::ErrorKind::PermissionDenied {
            Ok(Self::File(argument.into()))
        } else {
            Err(UnknownArgument(argument.to_string_lossy().chars().take(200).collect()))
        }
    }

    /// What messages call it. A text that was typed needs no name.
    fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".into(),
            Self::File(path) => path.to_string_lossy().into(),
            Self::Text(_) => String::new(),
        }
    }

    /// Its size in bytes, if that is known beforehand.
    fn size(&self) -> Option<u64> {
        let path = match self {
            Self::Stdin => Path::new("/dev/stdin"),
            Self::File(path) => path,
            Self::Text(text) => return Some(text.len() as u64),
        };
        fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|metadata| metadata.len())
    }

    fn open(&self) -> io::Result<Box<dyn Read + Send>> {
        Ok(match self {
            Self::Stdin => Box::new(io::stdin()),
            Self::File(path) => Box::new(File::open(path)?),
            Self::Text(text) => Box::new(Cursor::new(text.clone())),
        })
    }
}

fn count_entries(text: &[u8]) -> usize {
    Reader::new("", text, InputFormat::Auto).map_or(0, |reader| reader.flatten().count())
}

/// What a batch is made of, in groups as they come to hand.
pub(super) struct Source<T> {
    /// After an error it goes on with the next input.
    pub(super) groups: Groups<T>,
    pub(super) extent: Extent,
    pub(super) only_puzzle: OnlyPuzzle,
}

type Groups<T> = Box<dyn Iterator<Item = Result<Vec<T>, ReadError>> + Send>;

/// Appends the items that one read makes whole, even if there is an error too. False at the end.
type ReadSome<T> = Box<dyn FnMut(&mut Vec<T>) -> Result<bool, ReadError> + Send>;

/// How much of a source there is, and how much of that is read.
#[derive(Clone, Default)]
pub(super) struct Extent {
    /// None if it comes through a pipe.
    pub(super) size: Option<u64>,
    pub(super) taken: Arc<AtomicU64>,
}

impl Source<Entry> {
    pub(super) fn puzzles(inputs: Vec<Input>, reading: &Reading) -> Self {
        let format = reading.input_format;
        let open = move |name: &str, bytes| {
            let mut reader = Reader::new(name, bytes, format)?;
            Ok(Box::new(move |entries: &mut _| reader.read_some(entries)) as ReadSome<Entry>)
        };
        let source = Self::read(inputs, open, |entry| &mut entry.index);
        let (only_puzzle, reading) = (source.only_puzzle.clone(), reading.clone());
        source
            .map(move |entries| reading.add_rules(entries))
            .map(move |entries| only_puzzle.see(entries))
    }

    /// The puzzles that the value of an option holds or names.
    pub(super) fn of_option(value: &OsStr) -> Result<Self, UnknownArgument> {
        Ok(Self::puzzles(vec![Input::from_argument(value)?], &Reading::default()))
    }

    /// The one entry that `taker`, such as an option, needs.
    pub(super) fn only(self, taker: &str) -> anyhow::Result<Entry> {
        let mut entries = self.items();
        match (entries.next().transpose()?, entries.next()) {
            (Some(entry), None) => Ok(entry),
            _ => bail!("{taker} takes exactly one puzzle"),
        }
    }
}

impl Source<JsonRecord> {
    pub(super) fn records(inputs: Vec<Input>) -> Self {
        let open = |name: &str, bytes| {
            let mut reader = JsonRecordReader::new(name, bytes)?;
            Ok(Box::new(move |records: &mut _| reader.read_some(records)) as ReadSome<JsonRecord>)
        };
        Self::read(inputs, open, |record| &mut record.index)
    }
}

impl Source<u64> {
    /// The numbers from 1, for a command that makes its puzzles rather than reads them.
    pub(super) fn numbers(count: u64) -> Self {
        const AT_A_TIME: usize = 1024;
        let extent = Extent { size: Some(count), ..Extent::default() };
        let (mut numbers, taken) = (1..=count, Arc::clone(&extent.taken));
        let groups = iter::from_fn(move || {
            let group: Vec<_> = numbers.by_ref().take(AT_A_TIME).collect();
            taken.store(*group.last()?, Relaxed);
            Some(Ok(group))
        });
        Self { groups: Box::new(groups), extent, only_puzzle: OnlyPuzzle::default() }
    }
}

impl<T: Item> Source<T> {
    /// The items of several inputs, numbered throughout.
    fn read(
        inputs: Vec<Input>,
        open: impl Fn(&str, Counted) -> Result<ReadSome<T>, ReadError> + Send + 'static,
        index: fn(&mut T) -> &mut u64,
    ) -> Self {
        let extent = Extent { size: inputs.iter().map(Input::size).sum(), ..Extent::default() };
        let (taken, mut count) = (Arc::clone(&extent.taken), 0);
        let groups = inputs.into_iter().flat_map(move |input| {
            let (name, taken) = (input.name(), Arc::clone(&taken));
            let bytes =
                input.open().map_err(|error| ReadError::Io { input: name.as_str().into(), error });
            groups_of(bytes.and_then(|bytes| open(&name, Counted { bytes, taken })))
        });
        Self { groups: Box::new(groups), extent, only_puzzle: OnlyPuzzle::default() }.map(
            move |items| {
                for item in items {
                    count += 1;
                    *index(item) = count;
                }
            },
        )
    }

    /// The same source, with each group passed through `change`.
    pub(super) fn map(self, mut change: impl FnMut(&mut Vec<T>) + Send + 'static) -> Self {
        let groups = self.groups.map(move |mut group| {
            group.iter_mut().for_each(&mut change);
            group
        });
        Self { groups: Box::new(groups), ..self }
    }

    /// The items one by one, for a command that runs no batch.
    pub(super) fn items(self) -> impl Iterator<Item = Result<T, ReadError>> {
        self.groups.flat_map(|group| match group {
            Ok(items) => {
                let pictures = items.iter().filter_map(Item::as_photo);
                pictures.for_each(|entry| photos::warn(entry, Wording::default()));
                items.into_iter().map(Ok).collect()
            }
            Err(error) => vec![Err(error)],
        })
    }
}

/// The groups of one input, and then the error that ended it, if one did.
fn groups_of<T>(
    reader: Result<ReadSome<T>, ReadError>,
) -> impl Iterator<Item = Result<Vec<T>, ReadError>> {
    let mut state = Some(reader);
    iter::from_fn(move || {
        Some(state.take()?.map(|mut read_some| {
            let mut items = Vec::new();
            state = read_some(&mut items).map(|more| more.then_some(read_some)).transpose();
            items
        }))
    })
}

/// A reader that adds the bytes taken from it to a sum.
struct Counted {
    bytes: Box<dyn Read + Send>,
    taken: Arc<AtomicU64>,
}

impl Read for Counted {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.taken.fetch_add(count as u64, Relaxed);
        Ok(count)
    }
}
