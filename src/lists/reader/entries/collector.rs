//! From words and clues to a list: keeps what can be played, and counts the rest.

use std::collections::{BTreeSet, HashSet};

use crate::engine::{Clue, Entry, Language, LetterRules, Word, WordList};
use crate::lists::reader::notice::{Doubt, Refusal, Skipped, Warning};

/// From this many entries on, repeats are dropped before the list takes more memory.
/// An entry is many times the size of a short line, so a file of repeats would not fit.
const COMPACT_FROM: usize = 1 << 21;

#[derive(Default)]
pub(super) struct Collector {
    rules: LetterRules,
    kept: WordList,
    /// Repeats included, to weigh against the skipped ones.
    playable: usize,
    skipped: Option<Skipped>,
    /// The first comment that may have been meant as an entry.
    doubtful_comment: Option<usize>,
    /// Shared with the next entry if it has the same, as in a theme.
    last_clue: Option<Clue>,
    has_turkish_i: bool,
    /// Whether the user or the file has said that signs such as commas belong to the words.
    pub(super) expects_signs: bool,
}

impl Collector {
    pub(super) fn new(language: Option<Language>) -> Self {
        Self { rules: LetterRules::new(language, false), ..Self::default() }
    }

    /// `line` is asked where the entry stands only if it is the first to be skipped.
    pub(super) fn add(&mut self, word: &str, clue: Option<Clue>, line: impl FnOnce() -> usize) {
        self.has_turkish_i |= has_turkish_i(word);
        match self.rules.word(word) {
            Ok(word) => self.keep(Entry { word, clue }),
            Err(reason) => self.skip(&reason, line),
        }
    }

    /// `None` if `text` is blank or too long, and the word is then played without it.
    pub(super) fn clue(&mut self, text: &str) -> Option<Clue> {
        if self.last_clue.as_ref().is_none_or(|last| last.as_str() != text) {
            self.last_clue = Clue::new(text).unwrap_or_default();
        }
        self.last_clue.clone()
    }

    pub(super) fn doubt_comment(&mut self, line: usize) {
        self.doubtful_comment.get_or_insert(line);
    }

    pub(super) fn finish(mut self) -> Result<(WordList, Vec<Warning>), Refusal> {
        let mut warnings = Vec::new();
        match self.skipped {
            Some(skipped) if skipped.count > self.playable => {
                return Err(Doubt::MostSkipped(skipped).into());
            }
            Some(skipped) => warnings.push(Warning::Skipped(skipped)),
            None if self.playable == 0 => return Err(Refusal::Empty),
            None => {}
        }
        warnings.extend(self.doubtful_comment.map(Warning::TakenAsComment));
        if !self.expects_signs {
            warnings.extend(sign_in_most(&self.kept).map(|sign| Doubt::SameSign(sign).into()));
        }
        if self.has_turkish_i && self.rules.language.is_none() {
            warnings.push(Warning::LooksTurkish);
        }
        if self.rules.language.is_none_or(Language::is_english) {
            drop_possessives(&mut self.kept);
        }
        self.kept.entries.shrink_to_fit();
        Ok((self.kept, warnings))
    }

    fn keep(&mut self, entry: Entry) {
        let count = self.kept.entries.len();
        if count >= COMPACT_FROM && count == self.kept.entries.capacity() {
            self.kept.sort_and_dedup();
            // Room for as many again, so that a list with few repeats is not sorted at each entry.
            self.kept.entries.reserve(self.kept.entries.len());
        }
        self.kept.entries.push(entry);
        self.playable += 1;
    }

    fn skip(&mut self, reason: &impl ToString, line: impl FnOnce() -> usize) {
        let first = || Skipped { count: 0, line: line(), reason: reason.to_string() };
        self.skipped.get_or_insert_with(first).count += 1;
    }
}

/// A separator that most words hold, as when rows were not split.
fn sign_in_most(list: &WordList) -> Option<char> {
    let has_any = |word: &&str| word.bytes().any(|byte| matches!(byte, b',' | b';' | b':'));
    let with_signs: Vec<&str> = list.words().map(Word::as_str).filter(has_any).collect();
    let holding = |sign: char| with_signs.iter().filter(|word| word.contains(sign)).count();
    [',', ';', ':'].into_iter().find(|&sign| 2 * holding(sign) > list.entries.len())
}

/// Whether `word` has an `ı` or an `İ`, which only Turkish rules tell from `I`.
fn has_turkish_i(word: &str) -> bool {
    word.char_indices().any(|(at, c)| match c {
        'ı' | 'İ' => true,
        // The dot of a decomposed `İ`.
        '\u{307}' => word[..at].ends_with('I'),
        _ => false,
    })
}

/// Drops `cat's` where `cat` is listed: such pairs fill English dictionaries.
fn drop_possessives(list: &mut WordList) {
    let owners: BTreeSet<&str> = list.words().filter_map(owner).collect();
    if owners.is_empty() {
        return;
    }
    let listed: HashSet<String> =
        list.words().filter(|word| owners.contains(word.as_str())).map(Word::to_string).collect();
    list.entries.retain(|entry| !owner(&entry.word).is_some_and(|owner| listed.contains(owner)));
}

/// The `CAT` of `CAT'S`.
fn owner(word: &Word) -> Option<&str> {
    let text = word.as_str();
    text.strip_suffix("'S").or_else(|| text.strip_suffix("’S"))
}
