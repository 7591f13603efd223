//! Builds the list from words and clues. It tidies each entry, keeps the playable ones, and warns
//! about the rest.

use std::collections::HashSet;

use super::notice::{Ambiguity, Refusal, Skipped, Warning};
use super::{Options, tidy};
use crate::engine::{Clue, ClueTooLong, Entry, Language, LetterRules, Word, WordList};

/// Once the list has this many entries, duplicates are removed before it grows again. An entry is
/// many times larger than a short line, so a file full of duplicates would otherwise use too much
/// memory.
const COMPACT_FROM: usize = 1 << 21;

/// A list with no clues and more words than this is a dictionary.
const DICTIONARY_SIZE: usize = 1000;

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
    rules: LetterRules,
    kept: WordList,
    /// The number of playable entries including duplicates, and how many of them came with a clue.
    playable: usize,
    with_clue: usize,
    skipped: Option<Skipped>,
    /// The number of entries whose clue was too long, and the line of the first.
    long_clues: Option<(usize, usize)>,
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

    /// Adds an entry without its dictionary notes, or counts it as skipped.
    pub(super) fn add(&mut self, entry: &str, clue: ParsedClue, line: usize) {
        if self.rules.language.is_none() && has_turkish_i(entry) {
            self.warn(Warning::LooksTurkish);
        }
        // Every note has a comma or makes the word invalid, so most words need not be searched for one.
        let has_separator = entry.bytes().any(|byte| matches!(byte, b',' | b';'));
        let plain = self.rules.word(entry).ok().filter(|_| !has_separator);
        let word = match plain.map_or_else(|| self.rules.word(&tidy::headword(entry)), Ok) {
            Ok(word) => word,
            Err(reason) => {
                let first = || Skipped { count: 0, line, reason: reason.to_string() };
                return self.skipped.get_or_insert_with(first).count += 1;
            }
        };
        if clue != Ok(None) {
            self.with_clue += 1;
        } else if has_separator && !self.allows_separators && looks_unsplit(word.as_str()) {
            self.warn(Ambiguity::Unsplit(line));
        }
        if clue.is_err() {
            self.long_clues.get_or_insert((0, line)).0 += 1;
        }
        // Consecutive entries with the same clue, as in a theme, share one copy of it.
        let (clue, last) = (clue.unwrap_or_default(), self.kept.entries.last());
        let clue = last.filter(|last| last.clue == clue).map_or(clue, |last| last.clue.clone());
        self.keep(Entry { word, clue });
    }

    /// Adds `warning`, unless there is already one of its kind.
    pub(super) fn warn(&mut self, warning: impl Into<Warning>) {
        let warning = warning.into();
        if !self.warnings.iter().any(|it| it.is_same_kind(&warning)) {
            self.warnings.push(warning);
        }
    }

    pub(super) fn finish(mut self) -> Result<(WordList, Vec<Warning>), Refusal> {
        match self.skipped.take() {
            Some(skipped) if skipped.count > self.playable => {
                return Err(Ambiguity::MostSkipped(skipped).into());
            }
            Some(skipped) => self.warn(Warning::Skipped(skipped)),
            None if self.playable == 0 => return Err(Refusal::Empty),
            None => {}
        }
        self.warnings
            .extend(self.long_clues.map(|(count, line)| Warning::LongClues { count, line }));
        self.warnings.retain(|warning| match warning {
            // A third is enough, because each definition may be wrapped over three lines.
            Warning::NoClue(_) => self.with_clue > 1 && 3 * self.with_clue >= self.playable,
            Warning::Ambiguity(Ambiguity::UnreadText(_)) => self.with_clue == 0,
            _ => true,
        });
        if let Some(separator) =
            separator_in_most_words(&self.kept).filter(|_| !self.allows_separators)
        {
            self.warn(Ambiguity::SeparatorInWords(separator));
        }
        if self.with_clue == 0 && self.rules.language.is_none_or(Language::is_english) {
            drop_possessives_of_dictionary(&mut self.kept);
        }
        self.kept.entries.shrink_to_fit();
        Ok((self.kept, self.warnings))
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

/// Returns whether `word` has a `,` or `;` that is neither before a space, as in a phrase, nor after
/// a digit, as in `1,000 islands`.
fn looks_unsplit(word: &str) -> bool {
    let is_separator =
        |it: &[u8]| !it[0].is_ascii_digit() && b",;".contains(&it[1]) && it[2] != b' ';
    word.as_bytes().windows(3).any(is_separator)
}

/// Returns a separator that most words contain, which suggests that the rows were not split.
fn separator_in_most_words(list: &WordList) -> Option<char> {
    // 0xE2 is the first byte of a dash in UTF-8.
    let has_any = |word: &&str| word.bytes().any(|byte| matches!(byte, b',' | b';' | b':' | 0xE2));
    let with_separators: Vec<&str> = list.words().map(Word::as_str).filter(has_any).collect();
    let count_containing =
        |separator: char| with_separators.iter().filter(|word| word.contains(separator)).count();
    [',', ';', ':', '–', '—']
        .into_iter()
        .find(|&separator| 2 * count_containing(separator) > list.entries.len())
}

/// Returns whether `word` has an `ı` or an `İ`. Only the Turkish rules distinguish those from
/// `I`.
fn has_turkish_i(word: &str) -> bool {
    !word.is_ascii() && (word.contains(['ı', 'İ']) || word.contains("I\u{307}"))
}

/// Removes `cat's` if `cat` is also listed and the list is as long as a dictionary. English
/// dictionaries are full of such pairs, whereas a lesson means both `it` and `it's`.
fn drop_possessives_of_dictionary(list: &mut WordList) {
    let owner = |word: &Word| {
        let text = word.as_str();
        text.strip_suffix("'S").or_else(|| text.strip_suffix("’S")).map(str::to_owned)
    };
    let owners: HashSet<String> = list.words().filter_map(owner).collect();
    let mut seen = HashSet::new();
    if !owners.is_empty()
        && list.words().filter(|&it| seen.insert(it)).nth(DICTIONARY_SIZE).is_some()
    {
        let listed = list.words().filter_map(|word| owners.get(word.as_str()));
        let listed: HashSet<&String> = listed.collect();
        list.entries.retain(|entry| !owner(&entry.word).is_some_and(|it| listed.contains(&it)));
    }
}
