//! Words that have been played, such as the recent words and the missed words.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use crate::engine::letters::language::Language;
use crate::engine::letters::spelling::neutral_spelling;
use crate::engine::letters::word::Word;

/// The number of games that the history keeps, and the number of recent and of missed words.
pub(crate) const MAX_KEPT: usize = 10_000;

/// The latest [`MAX_KEPT`] words of some kind, one per line and oldest first. If the word's game had
/// a language, a tab and the language's code follow the word.
///
/// A word is recognized even when another language spells it differently, as with KITAP and the
/// Turkish KİTAP. Within one language, two spellings are two words, as with KIR and KİR.
///
/// The words are stored as text, so that a command that does not need them does not parse them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct PlayedWords(String);

#[derive(Clone, Copy)]
struct Line<'a> {
    word: &'a str,
    language_code: Option<&'a str>,
}

impl<'a> Line<'a> {
    fn new(word: &'a Word, language: Option<Language>) -> Self {
        Self { word: word.as_str(), language_code: language.map(Language::code) }
    }

    fn parse(line: &'a str) -> Self {
        match line.split_once('\t') {
            Some((word, code)) => Self { word, language_code: Some(code) },
            None => Self { word: line, language_code: None },
        }
    }

    /// Returns whether this word is known to be spelled by the rules of `language`.
    fn is_in(self, language: Option<Language>) -> bool {
        self.language_code.is_some_and(|code| Some(code) == language.map(Language::code))
    }

    fn is_same_word(self, word: &Word, language: Option<Language>) -> bool {
        self.word == word.as_str()
            || (!self.is_in(language)
                && neutral_spelling(self.word) == neutral_spelling(word.as_str()))
    }
}

impl PlayedWords {
    /// Collects `words`, each with the language of its game. The oldest must come first.
    pub(crate) fn new<'a>(words: impl Iterator<Item = (&'a Word, Option<Language>)>) -> Self {
        Self::write(words.map(|(word, language)| Line::new(word, language)))
    }

    pub(crate) fn from_lines(lines: String) -> Self {
        Self(lines)
    }

    pub(crate) fn as_lines(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds `word` as the newest, or moves it there.
    pub(in crate::engine) fn push(&mut self, word: &Word, language: Option<Language>) {
        let others = self.lines().filter(|line| !line.is_same_word(word, language));
        *self = Self::write(others.chain([Line::new(word, language)]));
    }

    pub(in crate::engine) fn remove(&mut self, word: &Word, language: Option<Language>) {
        *self = Self::write(self.lines().filter(|line| !line.is_same_word(word, language)));
    }

    /// Removes all of `words`, which are in `language`.
    pub(super) fn remove_all<'a>(
        &mut self,
        words: impl Iterator<Item = &'a Word>,
        language: Option<Language>,
    ) {
        let mut lines: Vec<Option<Line<'_>>> = self.lines().map(Some).collect();
        let index = self.index(language);
        for position in words.flat_map(|word| index.positions(word)) {
            lines[position] = None;
        }
        *self = Self::write(lines.into_iter().flatten());
    }

    /// Returns the played words among `words`, which are in `language`. The result has no
    /// duplicates, and starts with the oldest.
    pub(crate) fn among<'a>(
        &self,
        words: impl Iterator<Item = &'a Word>,
        language: Option<Language>,
    ) -> Vec<&'a Word> {
        let index = self.index(language);
        let mut found: Vec<(usize, &Word)> =
            words.filter_map(|word| Some((index.positions(word).max()?, word))).collect();
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|(_, word)| word).collect()
    }

    /// Prepares to look up many words that are in `language`.
    pub(in crate::engine) fn index(&self, language: Option<Language>) -> Index<'_> {
        let mut index = Index::default();
        for (position, line) in self.lines().enumerate() {
            let (map, spelling) = if line.is_in(language) {
                (&mut index.same_language, line.word.into())
            } else {
                (&mut index.other_languages, neutral_spelling(line.word))
            };
            map.entry(spelling).or_default().push(position);
        }
        index
    }

    fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        let newest_first: Vec<&str> = self.0.lines().rev().take(MAX_KEPT).collect();
        newest_first.into_iter().rev().map(Line::parse)
    }

    fn write<'a>(lines: impl Iterator<Item = Line<'a>>) -> Self {
        let lines: Vec<Line<'_>> = lines.collect();
        let mut text = String::new();
        for Line { word, language_code } in &lines[lines.len().saturating_sub(MAX_KEPT)..] {
            match language_code {
                Some(code) => text.extend([word, "\t", code, "\n"]),
                None => text.extend([word, "\n"]),
            }
        }
        Self(text)
    }
}

/// The positions of the [`PlayedWords`], by spelling.
#[derive(Default)]
pub(in crate::engine) struct Index<'a> {
    same_language: FxHashMap<Cow<'a, str>, Vec<usize>>,
    /// The keys of this map are neutral spellings.
    other_languages: FxHashMap<Cow<'a, str>, Vec<usize>>,
}

impl Index<'_> {
    pub(in crate::engine) fn contains(&self, word: &Word) -> bool {
        self.positions(word).next().is_some()
    }

    fn positions(&self, word: &Word) -> impl Iterator<Item = usize> {
        let respelled = self.other_languages.get(&*neutral_spelling(word.as_str()));
        self.same_language.get(word.as_str()).into_iter().chain(respelled).flatten().copied()
    }
}
