//! Builds the list from words and clues. It tidies each entry, keeps the playable ones, and warns
//! about the rest.

use super::notice::{Ambiguity, Guess, Refusal, Skipped, Tally, Warning};
use super::options::Options;
use super::{checks, tidy};
use crate::engine::{Clue, ClueTooLong, Entry, Language, LetterRules, WordList};

/// Once the list has this many entries, duplicates are removed before it grows again. An entry is
/// many times larger than a short line, so a file full of duplicates would otherwise use too much
/// memory.
const COMPACT_FROM: usize = 1 << 21;

/// A clue from a file. If it is too long, its word is played without it.
pub(super) type ParsedClue = Result<Option<Clue>, ClueTooLong>;

/// Where in a file the words and the clues were found, such as "column 2".
pub(in crate::lists) struct Origin {
    pub(in crate::lists) words: String,
    pub(in crate::lists) clues: String,
}

impl Origin {
    pub(super) fn new(words: &str, clues: &str) -> Self {
        Self { words: words.to_owned(), clues: clues.to_owned() }
    }
}

#[derive(Default)]
pub(super) struct Collector {
    /// The first warning of each kind. [`Collector::finish`] drops any that turn out not to matter.
    pub(super) warnings: Vec<Warning>,
    /// Whether the user or the file has declared that commas and the like are part of the words.
    pub(super) allows_separators: bool,
    /// What was guessed about a table with no header. The first entry that is played reports it.
    pub(super) guess: Option<Guess>,
    /// The number of rows with text that gave no playable entry.
    pub(super) unread_rows: usize,
    rules: LetterRules,
    kept: WordList,
    /// The number of playable entries, including duplicates.
    playable: usize,
    with_clue: usize,
    /// The number of entries with a slash and no clue, as in `otter / swims`.
    with_slash: usize,
    skipped: Option<Skipped>,
    long_clues: Option<Tally>,
    /// The first line with a letter from another script than that of the language.
    other_script: Option<usize>,
}

impl Collector {
    pub(super) fn new(options: Options<'_>) -> Self {
        let rules = LetterRules::new(options.language, false);
        Self { rules, allows_separators: options.columns.is_some(), ..Self::default() }
    }

    /// Adds an entry that has no clue, unless it is only decoration.
    pub(super) fn add_word(&mut self, word: &str, line: usize) {
        if !tidy::is_decoration(word) {
            self.add(word, Ok(None), line);
        }
    }

    /// Adds an entry without its dictionary notes, or counts it as skipped. Returns whether it can
    /// be played.
    pub(super) fn add(&mut self, entry: &str, clue: ParsedClue, line: usize) -> bool {
        if self.rules.language.is_none() && checks::has_turkish_i(entry) {
            self.warn(Warning::LooksTurkish);
        }
        // Searching for notes is slow. A valid word can contain a note only if it has one of these marks.
        let has_mark = entry.bytes().any(|byte| matches!(byte, b',' | b';' | b'/'));
        let plain = if has_mark { None } else { self.rules.word(entry).ok() };
        let word = match plain.map_or_else(|| self.rules.word(&tidy::headword(entry)), Ok) {
            Ok(word) => word,
            Err(reason) => {
                let first = || Skipped { entries: Tally { count: 0, line }, reason };
                self.skipped.get_or_insert_with(first).entries.count += 1;
                self.unread_rows += usize::from(entry.contains(char::is_alphabetic));
                return false;
            }
        };
        if let Some(guess) = self.guess.take() {
            self.warn(Ambiguity::NoHeader { line, guess });
        }
        if self.rules.language.is_some_and(|language| !word.is_in_script_of(language)) {
            self.other_script.get_or_insert(line);
        }
        if clue != Ok(None) {
            self.with_clue += 1;
        } else if has_mark && !self.allows_separators {
            self.with_slash += usize::from(tidy::without_notes(entry).contains('/'));
            if checks::looks_unsplit(word.as_str()) {
                self.warn(Ambiguity::Unsplit(line));
            }
        }
        if clue.is_err() {
            Tally::count(&mut self.long_clues, line);
        }
        // Consecutive entries with the same clue, as in a theme, share one copy of it.
        let (clue, last) = (clue.unwrap_or_default(), self.kept.entries.last());
        let clue = last.filter(|last| last.clue == clue).map_or(clue, |last| last.clue.clone());
        self.keep(Entry { word, clue });
        true
    }

    /// Adds `warning`, unless there is already one of its kind.
    pub(super) fn warn(&mut self, warning: impl Into<Warning>) {
        let warning = warning.into();
        if !self.warnings.iter().any(|it| it.is_same_kind(&warning)) {
            self.warnings.push(warning);
        }
    }

    pub(super) fn finish(mut self) -> Result<(WordList, Vec<Warning>), Refusal> {
        let first_skipped = self.skipped.as_ref().map(|skipped| skipped.entries.line);
        match self.skipped.take() {
            Some(skipped) if skipped.entries.count > self.playable => {
                return Err(Ambiguity::MostSkipped(skipped).into());
            }
            Some(skipped) => self.warn(Warning::Skipped(skipped)),
            None if self.playable == 0 => return Err(Refusal::Empty),
            None => {}
        }
        self.warnings.extend(self.long_clues.map(Warning::LongClues));
        self.warnings.retain(|warning| match warning {
            // A third is enough, because each definition may be wrapped over three lines.
            Warning::NoClue(_) => self.with_clue > 1 && 3 * self.with_clue >= self.playable,
            Warning::Ambiguity(Ambiguity::UnreadText(_)) => self.with_clue == 0,
            Warning::MayBeTitle(line) => Some(*line) != first_skipped,
            _ => true,
        });
        let slash = (2 * self.with_slash > self.playable).then_some('/');
        let separator = checks::separator_in_most_words(&self.kept).or(slash);
        if let Some(separator) = separator.filter(|_| !self.allows_separators) {
            self.warn(Ambiguity::SeparatorInWords(separator));
        }
        // The user sees only the first ambiguity, and a wrong result matters more than a guess.
        if let Some(fault) = self.fault_in_result() {
            self.warnings.insert(0, fault.into());
        }
        if self.with_clue == 0 && self.rules.language.is_none_or(Language::is_english) {
            checks::drop_possessives_of_dictionary(&mut self.kept);
        }
        self.kept.entries.shrink_to_fit();
        Ok((self.kept, self.warnings))
    }

    fn fault_in_result(&self) -> Option<Ambiguity> {
        let rows = self.playable + self.unread_rows;
        if !checks::has_different_words(&self.kept, rows.div_ceil(2)) {
            return Some(Ambiguity::FewWords(rows));
        }
        Some(Ambiguity::OtherScript { line: self.other_script?, language: self.rules.language? })
    }

    fn keep(&mut self, entry: Entry) {
        let count = self.kept.entries.len();
        if count >= COMPACT_FROM && count == self.kept.entries.capacity() {
            self.kept.sort_and_dedup();
            // Double the capacity, so that a list with few duplicates is not sorted for every
            // entry.
            self.kept.entries.reserve(self.kept.entries.len());
        }
        self.kept.entries.push(entry);
        self.playable += 1;
    }
}
