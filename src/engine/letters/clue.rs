//! The text shown beside the blanks.

use std::ops::Range;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::letter::Letter;
use super::rules::LetterRules;
use super::unicode::is_mark;
use super::word::Word;

/// One line of any text, of 1 to 200 characters. Cheap to clone, and one
/// pointer wide (`Arc<str>` is two), as every entry of a dictionary has room for one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue(Arc<(String, ClueKind)>);

/// Where a clue is from. A built-in one is kept in English, and translated when it is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClueKind {
    /// Somebody's own words, which stay as they are.
    Text,
    /// The name of a built-in theme.
    Theme,
    /// What the vocabulary gives for the secret.
    Meaning,
}

impl Clue {
    const MAX_CHARS: usize = 200;

    /// Evens out white space, line breaks included. Blank text is no clue.
    pub(crate) fn new(text: &str) -> Result<Option<Self>, ClueTooLong> {
        Self::of_kind(ClueKind::Text, text)
    }

    pub(crate) fn of_kind(kind: ClueKind, text: &str) -> Result<Option<Self>, ClueTooLong> {
        let mut line = String::new();
        for part in text.split_whitespace() {
            // No normalising could save such a text, and trying could take much memory.
            if line.len() + part.len() > 40 * Self::MAX_CHARS {
                return Err(ClueTooLong);
            }
            if !line.is_empty() {
                line.push(' ');
            }
            line.extend(part.nfc());
        }
        match line.chars().count() {
            0 => Ok(None),
            1..=Self::MAX_CHARS => Ok(Some(Self(Arc::new((line, kind))))),
            _ => Err(ClueTooLong),
        }
    }

    pub(crate) fn as_str(&self) -> &str {
        let (text, _) = &*self.0;
        text
    }

    pub(crate) fn kind(&self) -> ClueKind {
        let (_, kind) = *self.0;
        kind
    }

    /// This clue with `…` wherever it has `secret` as a whole word, whatever its case,
    /// accents, hyphens and apostrophes. `None` if it says nothing else.
    pub(crate) fn masking(&self, secret: &Word, rules: LetterRules) -> Option<Self> {
        let mut text = self.as_str().to_owned();
        while let Some(mention) = find_mention(&text, secret, rules) {
            text.replace_range(mention, "…");
        }
        if text == self.as_str() {
            return Some(self.clone());
        }
        text.contains(is_in_word).then(|| Self(Arc::new((text, self.kind()))))
    }
}

/// Whether `text` spells `word` and nothing more, so that it could be no clue to it.
pub(crate) fn gives_away(text: &str, word: &Word, rules: LetterRules) -> bool {
    lenient(rules).into_iter().any(|rules| bare(text, rules) == bare(word.as_str(), rules))
}

/// The rules by which a clue is compared: the game's with accents set aside, and the
/// default ones, for which `STRASSE` is `STRAẞE` and `ANO` is `AÑO`.
fn lenient(rules: LetterRules) -> [LetterRules; 2] {
    [LetterRules { strict_accents: false, ..rules }, LetterRules::default()]
}

/// The first run of whole words in `text` that spells `secret`.
fn find_mention(text: &str, secret: &Word, rules: LetterRules) -> Option<Range<usize>> {
    let words = word_ranges(text);
    let secrets_breaks = word_ranges(secret.as_str()).len().saturating_sub(1);
    for rules in lenient(rules) {
        let secret = bare(secret.as_str(), rules);
        for (index, first) in words.iter().enumerate() {
            for last in &words[index..] {
                let run = &text[first.start..last.end];
                let spelled = bare(run, rules);
                // `e-mail` gives EMAIL away, but `to get her` is no mention of TOGETHER.
                if !secret.starts_with(&spelled) || run.matches(' ').count() > secrets_breaks {
                    break;
                }
                if spelled == secret {
                    return Some(first.start..last.end);
                }
            }
        }
    }
    None
}

/// The letters and digits of `text`, each letter as the guess that reveals it.
fn bare(text: &str, rules: LetterRules) -> String {
    let mut bare = String::new();
    for c in rules.capitals(text).chars().filter(|&c| is_in_word(c) && !is_mark(c)) {
        bare.push(rules.letter_of(c).map_or(c, Letter::as_char));
    }
    bare
}

/// Where each run of letters and digits lies in `text`.
fn word_ranges(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (at, c) in text.char_indices().filter(|&(_, c)| is_in_word(c)) {
        let end = at + c.len_utf8();
        match words.last_mut() {
            Some(word) if word.end == at => word.end = end,
            _ => words.push(at..end),
        }
    }
    words
}

fn is_in_word(c: char) -> bool {
    // Unicode counts the apostrophe `ʼ` as a letter.
    (c.is_alphanumeric() && c != 'ʼ') || is_mark(c)
}

#[derive(Debug, thiserror::Error)]
#[error("the clue is over the limit of {} characters", Clue::MAX_CHARS)]
pub(crate) struct ClueTooLong;
