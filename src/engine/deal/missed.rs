//! The words that wait to be practised.

use super::played::{Index, PlayedWord, push_within_limit};
use crate::engine::letters::language::Language;
use crate::engine::letters::word::Word;

/// The words that were lost and have not been won since, starting with the oldest loss.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct MissedWords(pub(crate) Vec<PlayedWord>);

impl MissedWords {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(in crate::engine) fn contains(&self, word: &PlayedWord) -> bool {
        self.0.iter().any(|it| it.is(&word.spelling, word.language))
    }

    /// Makes `word` the newest loss. A loss with no language does not replace a loss in a language,
    /// or the reverse, because a win may later clear only one of the two.
    pub(in crate::engine) fn push(&mut self, word: PlayedWord) {
        self.0.retain(|it| !(it.is(&word.spelling, word.language) && it.language == word.language));
        push_within_limit(&mut self.0, word);
    }

    pub(in crate::engine) fn remove(&mut self, word: &PlayedWord) {
        self.0.retain(|it| !it.is(&word.spelling, word.language));
    }

    /// Returns the missed words among `words` of `language`, in the order in which they are dealt.
    pub(crate) fn among<'a>(
        &self,
        words: impl Iterator<Item = &'a Word>,
        language: Option<Language>,
    ) -> Vec<&'a Word> {
        Index::new(self.0.iter().cloned().enumerate(), language).among(words)
    }
}
