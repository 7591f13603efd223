//! A word that has been played, and the rule that says when a listed word is the same word.

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use crate::engine::letters::language::Language;
use crate::engine::letters::spelling::neutral_spelling;
use crate::engine::letters::word::Word;

/// The number of games that the history keeps, and the number of dealt and of missed words.
pub(crate) const MAX_KEPT: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PlayedWord {
    /// This is not a [`Word`], because an earlier release may have spelled it by other rules.
    pub(crate) spelling: CompactString,
    pub(crate) language: Option<Language>,
}

impl PlayedWord {
    pub(crate) fn new(word: &Word, language: Option<Language>) -> Self {
        Self { spelling: word.as_str().into(), language }
    }

    /// Returns whether this is the word `spelling` of `language`.
    ///
    /// German MOND and Dutch MOND are two words, and so are the Turkish KIR and KİR. A word with no
    /// language can be a word of any language, so KITAP is the Turkish KİTAP.
    pub(super) fn is(&self, spelling: &str, language: Option<Language>) -> bool {
        match (self.language, language) {
            (Some(own), Some(other)) => self.spelling == spelling && own == other,
            _ => neutral_spelling(&self.spelling) == neutral_spelling(spelling),
        }
    }
}

/// Numbered played words, arranged for looking up every word of a list in one language.
pub(in crate::engine) struct Index {
    by_neutral_spelling: FxHashMap<CompactString, Vec<(usize, PlayedWord)>>,
    language: Option<Language>,
}

impl Index {
    pub(in crate::engine) fn new(
        played: impl Iterator<Item = (usize, PlayedWord)>,
        language: Option<Language>,
    ) -> Self {
        let mut by_neutral_spelling = FxHashMap::<_, Vec<_>>::default();
        for (position, word) in played {
            let key = neutral_spelling(&word.spelling).into();
            by_neutral_spelling.entry(key).or_default().push((position, word));
        }
        Self { by_neutral_spelling, language }
    }

    pub(in crate::engine) fn contains(&self, word: &Word) -> bool {
        self.positions(word).next().is_some()
    }

    /// Returns the numbers of the played words that are `word`.
    pub(in crate::engine) fn positions(&self, word: &Word) -> impl Iterator<Item = usize> {
        // Respelling a whole dictionary is slow, so skip it if nothing has been played.
        let map = Some(&self.by_neutral_spelling).filter(|map| !map.is_empty());
        let similar = map.and_then(|map| map.get(&*neutral_spelling(word.as_str())));
        let same = similar.into_iter().flatten().filter(|it| it.1.is(word.as_str(), self.language));
        same.map(|&(position, _)| position)
    }

    /// Returns the played words among `words`, without duplicates and starting with the oldest.
    pub(super) fn among<'a>(&self, words: impl Iterator<Item = &'a Word>) -> Vec<&'a Word> {
        let mut found: Vec<(usize, &Word)> =
            words.filter_map(|word| Some((self.positions(word).max()?, word))).collect();
        found.sort_unstable();
        found.dedup();
        found.into_iter().map(|(_, word)| word).collect()
    }
}

/// Appends `newest` to `items`, and drops the oldest if there are then more than [`MAX_KEPT`].
pub(super) fn push_within_limit<T>(items: &mut Vec<T>, newest: T) {
    items.push(newest);
    items.drain(..items.len().saturating_sub(MAX_KEPT));
}
