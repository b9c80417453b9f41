//! What kind of file an input is, going by its first bytes, and unpacking it.

use std::io::{self, Chain, Cursor, Read, Take};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use flate2::read::MultiGzDecoder;

/// The bytes of an input, without gzip, and with UTF-16 turned into UTF-8.
pub(super) type Bytes<R> = Layer<Unpacked<R>, DecodeReaderBytes<Unpacked<R>, Vec<u8>>>;

type Unpacked<R> = Peeked<Layer<Peeked<R>, MultiGzDecoder<Peeked<R>>>>;
type Peeked<R> = Chain<Cursor<Vec<u8>>, Take<R>>;

/// A reader, with or without a decoder round it. Unlike a boxed one, it is `Send` if that one is.
pub(super) enum Layer<R, D> {
    Plain(R),
    Decoded(Box<D>),
}

impl<R: Read, D: Read> Read for Layer<R, D> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(reader) => reader.read(buffer),
            Self::Decoded(reader) => reader.read(buffer),
        }
    }
}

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

/// The kind of `input`, and its bytes.
pub(super) fn open<R: Read>(input: R) -> io::Result<(Kind, Bytes<R>)> {
    let (start, input) = peek(input)?;
    let (start, input) = peek(if start.starts_with(b"\x1f\x8b") {
        Layer::Decoded(MultiGzDecoder::new(input).into())
    } else {
        Layer::Plain(input)
    })?;
    let bytes = match wide_encoding(&start) {
        None => Layer::Plain(input),
        wide => Layer::Decoded(DecodeReaderBytesBuilder::new().encoding(wide).build(input).into()),
    };
    Ok((Kind::of(&start), bytes))
}

/// The first few bytes, and a reader that still has them. It waits for as little as it can.
fn peek<R: Read>(mut input: R) -> io::Result<(Vec<u8>, Peeked<R>)> {
    let mut start = Vec::new();
    input.by_ref().take(8).read_to_end(&mut start)?;
    // A terminal would wait for a second end of file.
    let rest = input.take(if start.len() < 8 { 0 } else { u64::MAX });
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
