//! Passes the texts of a JSON file to the collector, each with its line number.

use std::ops::Range;

use memchr::memchr_iter;

use super::node;
use crate::lists::reader::collector::{Collector, ParsedClue};
use crate::lists::reader::notice::{Tally, Warning};

pub(super) struct Entries<'r> {
    pub(super) collector: &'r mut Collector,
    text: &'r str,
    /// The offset and the line of the previous value. Each count of lines starts there, so that the
    /// whole file is not counted again for each word.
    previous: (usize, usize),
    left_out: Option<Tally>,
}

impl<'r> Entries<'r> {
    pub(super) fn new(text: &'r str, collector: &'r mut Collector) -> Self {
        Self { collector, text, previous: (0, 1), left_out: None }
    }

    /// Returns the line of `json`, which must be a slice of the file's text.
    pub(super) fn line_of(&mut self, json: &str) -> usize {
        let (from, line) = self.previous;
        let to = json.as_ptr().addr().saturating_sub(self.text.as_ptr().addr());
        let breaks = |range: Range<usize>| {
            memchr_iter(b'\n', self.text.as_bytes().get(range).unwrap_or_default()).count()
        };
        self.previous = (to, line + breaks(from..to) - breaks(to..from));
        self.previous.1
    }

    /// Adds `json` as a word if it is a text. A blank text is ignored.
    pub(super) fn add(&mut self, json: &str, clue: ParsedClue) {
        let (word, line) = (node::cell(json), self.line_of(json));
        if node::is_text(json) && !word.text().is_empty() {
            self.collector.add(word.entry(), clue, line);
        }
    }

    /// Counts `json` in a warning, if it has any text.
    pub(super) fn leave_out(&mut self, json: &str) {
        if json.contains('"') {
            let line = self.line_of(json);
            Tally::count(&mut self.left_out, line);
            self.collector.unread_rows += 1;
        }
    }

    pub(super) fn finish(self) {
        self.collector.warnings.extend(self.left_out.map(Warning::JsonLeftOut));
    }
}
