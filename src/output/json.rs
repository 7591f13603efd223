//! Fields as JSON text, of a bounded size: one long clue for millions of words is small
//! in a file, but not in an answer.

use std::io::{self, Write};

use serde::Serialize;

use crate::error::{Error, Result, Usage};

const MAX_MIB: usize = 256;

pub(super) fn text(fields: &impl Serialize) -> Result<String> {
    let mut bounded = Bounded(Vec::new());
    serde_json::to_writer(&mut bounded, fields)
        .map_err(|_| Usage::AnswerTooLong { mib: MAX_MIB })?;
    String::from_utf8(bounded.0).map_err(|error| Error::Output(io::Error::other(error)))
}

struct Bounded(Vec<u8>);

impl Write for Bounded {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > MAX_MIB << 20 { Ok(0) } else { self.0.write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
