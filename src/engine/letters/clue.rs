//! The clue that is shown next to the blanks, and how it is kept from revealing the secret.

use std::ops::Range;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::letter::Letter;
use super::rules::LetterRules;
use super::unicode::{is_essential_mark, is_mark, is_modifier};
use super::word::Word;

/// The endings with which a word of a clue still gives the secret away, as in `Knights` for KNIGHT.
/// The secret's last letter may be doubled before the ending, as in `stopped`.
const ENDINGS: [&str; 5] = ["S", "ES", "D", "ED", "ING"];

/// A single line of arbitrary text, 1 to 200 characters long.
///
/// A clue is cheap to clone. Every entry of a word list has room for a clue, so the type is kept
/// one pointer wide, whereas an `Arc<str>` would be two.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue(Arc<(String, ClueKind)>);

/// Where a clue comes from. Built-in clues are stored in English and translated when shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ClueKind {
    /// Text that a user wrote. This kind is never translated.
    Text,
    /// The name of a built-in theme.
    Theme,
    /// The clue that the built-in vocabulary provides for the secret.
    Meaning,
}

impl Clue {
    const MAX_CHARS: usize = 200;

    /// Creates a clue from a user's text. See [`Clue::of_kind`].
    pub(crate) fn new(text: &str) -> Result<Option<Self>, ClueTooLong> {
        Self::of_kind(ClueKind::Text, text)
    }

    /// Creates a clue in NFC, replacing each run of white space or line breaks with one space.
    /// Returns `Ok(None)` if `text` is empty or only white space.
    pub(crate) fn of_kind(kind: ClueKind, text: &str) -> Result<Option<Self>, ClueTooLong> {
        let mut line = String::new();
        for part in text.split_whitespace() {
            // Reject very long text before normalising it. Normalisation could not shrink it to the
            // limit, and could use a lot of memory.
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

    /// Returns this clue with each whole-word mention of `secret` replaced by `…`. Matching ignores
    /// case, accents, hyphens and apostrophes, and allows one of the [`ENDINGS`].
    ///
    /// Returns `None` if the replacement leaves no letter or digit in the clue.
    pub(crate) fn with_secret_masked(&self, secret: &Word, rules: LetterRules) -> Option<Self> {
        let mut text = self.as_str().to_owned();
        while let Some(mention) = find_mention(&text, secret, rules) {
            text.replace_range(mention, "…");
        }
        if text == self.as_str() {
            return Some(self.clone());
        }
        text.contains(is_word_char).then(|| Self(Arc::new((text, self.kind()))))
    }
}

/// Returns whether `text` is just a form of `word`, which makes it useless as a clue.
pub(crate) fn gives_away(text: &str, word: &Word, rules: LetterRules) -> bool {
    lenient_rules(rules).into_iter().any(|rules| {
        is_form_of(&comparison_key(text, rules), &comparison_key(word.as_str(), rules))
    })
}

/// Returns whether `spelled` is `secret`, alone or with an ending. Both are comparison keys.
fn is_form_of(spelled: &str, secret: &str) -> bool {
    let Some(ending) = spelled.strip_prefix(secret) else { return false };
    let after_doubling = ending.strip_prefix(|c| secret.ends_with(c));
    ending.is_empty() || ENDINGS.iter().any(|&it| it == ending || Some(it) == after_doubling)
}

/// Returns the two sets of rules under which a clue is compared with the secret: the game's rules
/// without strict accents, and the default rules, under which `STRASSE` equals `STRAẞE` and `ANO`
/// equals `AÑO`.
fn lenient_rules(rules: LetterRules) -> [LetterRules; 2] {
    [LetterRules { strict_accents: false, ..rules }, LetterRules::default()]
}

/// Returns the byte range of the first run of whole words in `text` that spells `secret`.
fn find_mention(text: &str, secret: &Word, rules: LetterRules) -> Option<Range<usize>> {
    let words = word_ranges(text);
    let breaks_in_secret = word_ranges(secret.as_str()).len().saturating_sub(1);
    for rules in lenient_rules(rules) {
        let secret = comparison_key(secret.as_str(), rules);
        for (index, first) in words.iter().enumerate() {
            for last in &words[index..] {
                let run = &text[first.start..last.end];
                let spelled = comparison_key(run, rules);
                // A mention may not have more spaces than the secret has word breaks. For example,
                // `e-mail` reveals EMAIL, but `to get her` is not a mention of TOGETHER.
                if run.matches(' ').count() > breaks_in_secret {
                    break;
                }
                if is_form_of(&spelled, &secret) {
                    return Some(first.start..last.end);
                }
                if !secret.starts_with(&spelled) {
                    break;
                }
            }
        }
    }
    None
}

/// Returns only the letters, digits and essential marks of `text`, with each letter replaced by the
/// guess that would reveal it.
fn comparison_key(text: &str, rules: LetterRules) -> String {
    let mut key = String::new();
    let is_compared = |&c: &char| if is_mark(c) { is_essential_mark(c) } else { is_word_char(c) };
    for c in rules.normalise(text).chars().filter(is_compared) {
        key.push(rules.letter_of(c).map_or(c, Letter::as_char));
    }
    key
}

/// Returns the byte range of each run of letters and digits in `text`.
fn word_ranges(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (offset, c) in text.char_indices().filter(|&(_, c)| is_word_char(c)) {
        let end = offset + c.len_utf8();
        match words.last_mut() {
            Some(word) if word.end == offset => word.end = end,
            _ => words.push(offset..end),
        }
    }
    words
}

fn is_word_char(c: char) -> bool {
    (c.is_alphanumeric() && !is_modifier(c)) || is_mark(c)
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("the clue is over the limit of {} characters", Clue::MAX_CHARS)]
pub(crate) struct ClueTooLong;
