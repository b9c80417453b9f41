//! From the bytes of an input to its lines: gzip, UTF-16 and line ends, one read at a time.

use std::io::{self, Chain, Cursor, Read, Take};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use flate2::read::MultiGzDecoder;

use super::error::ReadError;

/// Small enough that what is made of one read stays in the processor's cache.
const READ_SIZE: usize = 32 << 10;

/// So many bytes tell the kinds of file apart. A pipe is not kept waiting for more.
const LONGEST_SIGNATURE: usize = 8;

/// What an input is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Text,
    /// A zip archive, which may be an `.xlsx` or `.ods` file.
    Zip,
    /// A PNG, JPEG or WebP file, which may show a puzzle.
    Picture,
    /// One that is not read, by its name in the message `input-foreign`.
    Foreign(&'static str),
}

impl Kind {
    /// This is the one place where the binary kinds are told apart.
    fn of(start: &[u8]) -> Self {
        const SIGNATURES: [(&[&[u8]], Kind); 9] = [
            (&[b"PK\x03\x04"], Kind::Zip),
            (&[b"\x89PNG", b"\xff\xd8\xff", b"RIFF"], Kind::Picture),
            (&[b"GIF8"], Kind::Foreign("picture")),
            (&[b"\xd0\xcf\x11\xe0"], Kind::Foreign("office")),
            (&[b"BZh9", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc"], Kind::Foreign("compressed")),
            (&[b"%PDF"], Kind::Foreign("pdf")),
            (&[b"PAR1\x15"], Kind::Foreign("parquet")),
            (&[b"SQLite f"], Kind::Foreign("sqlite")),
            (&[b"\xff\xfe\0\0", b"\0\0\xfe\xff"], Kind::Foreign("utf32")),
        ];
        match SIGNATURES.iter().find(|(marks, _)| marks.iter().any(|it| start.starts_with(it))) {
            Some(&(_, kind)) => kind,
            None if start.get(4..) == Some(b"ftyp") => Self::Foreign("heic"),
            None if start.contains(&0) && wide_encoding(start).is_none() => Self::Foreign("binary"),
            None => Self::Text,
        }
    }
}

/// A reader that is unpacked or not. Unlike a boxed one, it is `Send` if the one inside is.
enum Unpacked<R> {
    Plain(R),
    Gzip(Box<MultiGzDecoder<R>>),
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(reader) => reader.read(buffer),
            Self::Gzip(reader) => reader.read(buffer),
        }
    }
}

type Peeked<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

/// The first few bytes, and a reader that still has them.
fn peek<R: Read>(mut input: R) -> io::Result<(Vec<u8>, Peeked<R>)> {
    let mut start = Vec::new();
    input.by_ref().take(LONGEST_SIGNATURE as u64).read_to_end(&mut start)?;
    // A terminal would wait for a second end of file.
    let rest = input.take(if start.len() < LONGEST_SIGNATURE { 0 } else { u64::MAX });
    Ok((start.clone(), Cursor::new(start).chain(rest)))
}

/// UTF-16, told by its byte-order mark or by the zero half of ASCII characters.
fn wide_encoding(start: &[u8]) -> Option<&'static Encoding> {
    match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// An input that is being read.
pub(super) struct Lines<R> {
    name: Arc<str>,
    bytes: DecodeReaderBytes<Peeked<Unpacked<Peeked<R>>>, Vec<u8>>,
    splitter: Splitter,
    buffer: Box<[u8]>,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    /// Opens an input whose lines may have `longest` bytes, and says what kind of file it is.
    pub(super) fn open(name: &str, input: R, longest: usize) -> Result<(Kind, Self), ReadError> {
        let unreadable = |error| ReadError::Io { input: name.into(), error };
        let (start, input) = peek(input).map_err(unreadable)?;
        let input = match start[..] {
            [0x1f, 0x8b, ..] => Unpacked::Gzip(MultiGzDecoder::new(input).into()),
            _ => Unpacked::Plain(input),
        };
        let (start, input) = peek(input).map_err(unreadable)?;
        let kind = Kind::of(&start);
        if let Kind::Foreign(kind) = kind {
            return Err(ReadError::Foreign { input: name.into(), kind });
        }
        let mut decoder = DecodeReaderBytesBuilder::new();
        let bytes = decoder.encoding(wide_encoding(&start)).utf8_passthru(true).build(input);
        let (splitter, buffer) = (Splitter::new(longest), vec![0; READ_SIZE].into());
        Ok((kind, Self { name: name.into(), bytes, splitter, buffer, has_ended: false }))
    }

    /// Reads a binary file to its end, or to one byte past `limit`.
    pub(super) fn read_whole(&mut self, limit: usize) -> Result<Vec<u8>, ReadError> {
        let mut whole = Vec::new();
        self.has_ended = true;
        match self.bytes.by_ref().take(limit as u64 + 1).read_to_end(&mut whole) {
            Ok(_) => Ok(whole),
            Err(error) => Err(ReadError::Io { input: Arc::clone(&self.name), error }),
        }
    }

    pub(super) fn name(&self) -> &Arc<str> {
        &self.name
    }

    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Reads once, and calls `on_line` with the lines that are then whole. An error ends the input.
    pub(super) fn read(
        &mut self,
        on_line: impl FnMut(u64, Option<&[u8]>),
    ) -> Result<(), ReadError> {
        match self.bytes.read(&mut self.buffer) {
            Ok(0) => {
                self.has_ended = true;
                self.splitter.finish(on_line);
            }
            Ok(count) => self.splitter.push(&self.buffer[..count], on_line),
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => {
                self.has_ended = true;
                return Err(ReadError::Io { input: Arc::clone(&self.name), error });
            }
        }
        Ok(())
    }
}

/// Cuts a stream of bytes into lines, at LF, CR or both. A line over the limit is given as `None`.
pub(super) struct Splitter {
    longest: usize,
    /// The start of a line whose end has not come yet, or `None` once it is over the limit.
    partial: Option<Vec<u8>>,
    count: u64,
    follows_cr: bool,
}

impl Splitter {
    pub(super) fn new(longest: usize) -> Self {
        Self { longest, partial: Some(Vec::new()), count: 0, follows_cr: false }
    }

    fn is_between_lines(&self) -> bool {
        self.partial.as_ref().is_some_and(Vec::is_empty)
    }

    /// Calls `on_line` with each line that these bytes complete, and its number.
    #[inline]
    pub(super) fn push(&mut self, mut bytes: &[u8], mut on_line: impl FnMut(u64, Option<&[u8]>)) {
        while let Some(end) = memchr::memchr2(b'\n', b'\r', bytes) {
            let is_whole = self.is_between_lines() && end <= self.longest;
            let is_second_half = self.follows_cr && bytes[0] == b'\n' && is_whole;
            self.follows_cr = bytes[end] == b'\r';
            if !is_second_half {
                self.count += 1;
                if is_whole {
                    on_line(self.count, Some(&bytes[..end]));
                } else {
                    self.keep(&bytes[..end]);
                    on_line(self.count, self.partial.replace(Vec::new()).as_deref());
                }
            }
            bytes = &bytes[end + 1..];
        }
        self.keep(bytes);
    }

    fn keep(&mut self, bytes: &[u8]) {
        self.partial.take_if(|partial| partial.len() + bytes.len() > self.longest);
        if let Some(partial) = &mut self.partial {
            partial.extend_from_slice(bytes);
        }
    }

    /// Calls `on_line` with the last line, if it has no line end.
    pub(super) fn finish(&mut self, on_line: impl FnMut(u64, Option<&[u8]>)) {
        if !self.is_between_lines() {
            self.push(b"\n", on_line);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_over_the_limit_costs_only_itself() {
        for size in 1..20 {
            let (mut splitter, mut lines) = (Splitter::new(4), Vec::new());
            let mut on_line =
                |line, bytes: Option<&[u8]>| lines.push((line, bytes.map(<[u8]>::len)));
            b"abcd\r\nabcde\r\nab\nabcdefgh"
                .chunks(size)
                .for_each(|it| splitter.push(it, &mut on_line));
            splitter.finish(on_line);
            assert_eq!(lines, [(1, Some(4)), (2, None), (3, Some(2)), (4, None)]);
        }
    }
}
