//! Finds the places where a clue would show the secret.

use std::ops::Range;

use frostem::Stemmer;
use unicode_script::{Script, UnicodeScript};

use super::language::Language;
use super::letter::Letter;
use super::rules::LetterRules;
use super::spelling::fold;
use super::unicode::{is_essential_mark, is_mark, is_modifier};
use super::word::{DASHES, Word};

/// A clue with fewer words is usually a translation, in which a similar word is what the player needs.
const WORDS_IN_A_SENTENCE: usize = 3;

/// Returns whether all of `text` is spelled like `word`, which makes it useless as a clue.
pub(in crate::engine) fn is_spelled_like(text: &str, word: &Word, rules: LetterRules) -> bool {
    let is_equal = |rules| comparison_key(text, rules) == comparison_key(word.as_str(), rules);
    lenient_rules(rules).into_iter().any(is_equal)
}

/// Replaces `secret` with `…` wherever it stands as a word in `text`. Case, accents, hyphens and
/// apostrophes make no difference.
pub(super) fn hide_word(text: &str, secret: &str, rules: LetterRules) -> String {
    let mut text = text.to_owned();
    while let Some(mention) = find(&text, secret, rules) {
        let end = text.len() - text[mention.end..].trim_start_matches(is_mark).len();
        text.replace_range(mention.start..end, "…");
    }
    text
}

/// Hides `secret` and its longest word. In a sentence, also hides any word with that word's stem.
pub(super) fn hide_forms(text: &str, secret: &Word, rules: LetterRules) -> String {
    let letter_count = |word: &&str| word.chars().filter_map(Letter::exactly).count();
    let longest = words(secret.as_str()).max_by_key(letter_count).unwrap_or_default();
    let mut hidden = hide_word(&hide_word(text, secret.as_str(), rules), longest, rules);

    let language = rules.language.unwrap_or_else(Language::english);
    let word_count = text.split(' ').filter(|word| word.contains(is_word_char)).count();
    if word_count >= WORDS_IN_A_SENTENCE
        && let Ok(stemmer) = Stemmer::try_from_name(language.name())
    {
        let stem = |word: &str| fold(&stemmer.stem(&language.to_lowercase(&rules.normalise(word))));
        let secret_stem = stem(longest);
        for word in ranges(&hidden, is_script_change).into_iter().rev() {
            if stem(&hidden[word.clone()]) == secret_stem {
                hidden.replace_range(word, "…");
            }
        }
    }
    hidden
}

/// Returns the byte range of the first run of whole words in `text` that spells `secret`.
fn find(text: &str, secret: &str, rules: LetterRules) -> Option<Range<usize>> {
    // A script without capital letters may have no spaces, or may attach particles to its words, so a
    // mention can start and end at any of its letters.
    let pieces = ranges(text, |before, c| {
        is_script_change(before, c) || is_essential_mark(c) || (is_caseless(before) && !is_mark(c))
    });
    // A mention may not have more words than the secret. For example, `e-mail` shows EMAIL, but
    // `to get her` does not show TOGETHER.
    let is_gap =
        |c: char| !is_word_char(c) && !is_modifier(c) && !DASHES.contains(c) && !"'’".contains(c);
    let is_too_long =
        |run: &str| run.split(is_gap).filter(|it| !it.is_empty()).count() > words(secret).count();
    for rules in lenient_rules(rules) {
        let secret = comparison_key(secret, rules);
        for (index, first) in pieces.iter().enumerate() {
            for last in &pieces[index..] {
                let run = &text[first.start..last.end];
                let spelled = comparison_key(run, rules);
                if spelled.is_empty() || is_too_long(run) || !secret.starts_with(&spelled) {
                    break;
                } else if spelled == secret {
                    return Some(first.start..last.end);
                }
            }
        }
    }
    None
}

/// Returns the two sets of rules under which a clue is compared with the secret: the game's rules
/// without strict accents, and the default rules, under which `STRASSE` equals `STRAẞE` and `ANO`
/// equals `AÑO`.
fn lenient_rules(rules: LetterRules) -> [LetterRules; 2] {
    [LetterRules { strict_accents: false, ..rules }, LetterRules::default()]
}

/// Returns only the letters, digits and essential marks of `text`, with each letter replaced by the
/// guess that would reveal it.
fn comparison_key(text: &str, rules: LetterRules) -> String {
    let is_compared = |&c: &char| if is_mark(c) { is_essential_mark(c) } else { is_word_char(c) };
    let guess_for = |c| rules.letter_of(c).map_or(c, Letter::as_char);
    rules.normalise(text).chars().filter(is_compared).map(guess_for).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_word_char(c)).filter(|word| !word.is_empty())
}

/// Returns the byte range of each run of letters and digits in `text`. A run also ends before a
/// character if `is_break` is true of the previous letter or digit and that character.
fn ranges(text: &str, is_break: impl Fn(char, char) -> bool) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    let mut before = ' ';
    for (offset, c) in text.char_indices().filter(|&(_, c)| is_word_char(c)) {
        let end = offset + c.len_utf8();
        match ranges.last_mut() {
            Some(range) if range.end == offset && !is_break(before, c) => range.end = end,
            _ => ranges.push(offset..end),
        }
        before = if is_mark(c) { before } else { c };
    }
    ranges
}

/// Returns whether a new script starts at `c`. Digits and accents continue a word that has capitals.
fn is_script_change(before: char, c: char) -> bool {
    let script =
        |c: char| Some(c.script()).filter(|it| ![Script::Common, Script::Inherited].contains(it));
    match (script(before), script(c)) {
        (Some(one), Some(other)) => one != other,
        _ => !is_mark(c) && is_caseless(before) != is_caseless(c),
    }
}

fn is_caseless(c: char) -> bool {
    c.is_alphabetic() && !c.is_uppercase() && !c.is_lowercase()
}

pub(super) fn is_word_char(c: char) -> bool {
    (c.is_alphanumeric() && !is_modifier(c)) || is_mark(c)
}
