//! The limit on the size of a command's output.
//!
//! A small input can produce a huge output. A word file can give one long clue to millions of
//! words, and a short `--format` template can repeat a large field many times.

use std::io::{self, Write};

use serde::Serialize;

use crate::error::{Error, Result, Usage};

const MAX_MIB: usize = 256;

/// A text buffer that returns an error instead of growing beyond [`MAX_MIB`] mebibytes.
#[derive(Default)]
pub(super) struct LimitedBuffer(Vec<u8>);

impl LimitedBuffer {
    /// Serializes `fields` as JSON, or fails if the result would exceed the limit.
    pub(super) fn json(fields: &impl Serialize) -> Result<String> {
        let mut text = Self::default();
        serde_json::to_writer(&mut text, fields).map_err(|_| too_long())?;
        text.finish()
    }

    pub(super) fn push(&mut self, text: &str) -> Result<()> {
        self.write_all(text.as_bytes()).map_err(|_| too_long())
    }

    pub(super) fn finish(self) -> Result<String> {
        String::from_utf8(self.0).map_err(|error| Error::Output(io::Error::other(error)))
    }
}

impl Write for LimitedBuffer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_MIB << 20 {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Returns the error for output that exceeds the limit.
pub(super) fn too_long() -> Error {
    Usage::AnswerTooLong { mib: MAX_MIB }.into()
}
