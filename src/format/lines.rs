//! The lines of an input, whatever their line ends, one read at a time.

use std::io::{self, Read};
use std::sync::Arc;

use super::error::ReadError;
use super::input::{self, Bytes, Kind};

/// Small enough that what is made of one read stays in the processor's cache.
const READ_SIZE: usize = 32 << 10;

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

/// An input that is being read.
pub(super) struct Lines<R> {
    name: Arc<str>,
    bytes: Bytes<R>,
    splitter: Splitter,
    buffer: Box<[u8]>,
    has_ended: bool,
}

impl<R: Read> Lines<R> {
    /// Opens an input whose lines may have `longest` bytes, and says what kind of file it is.
    pub(super) fn open(name: &str, input: R, longest: usize) -> Result<(Kind, Self), ReadError> {
        let (kind, bytes) =
            input::open(input).map_err(|error| ReadError::Io { input: name.into(), error })?;
        if let Kind::Foreign(kind) = kind {
            return Err(ReadError::Foreign { input: name.into(), kind });
        }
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
