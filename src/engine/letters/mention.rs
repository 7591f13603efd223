//! Finds the places where a clue would show the secret.

use std::ops::Range;

use super::language::Language;
use super::letter::Letter;
use super::rules::LetterRules;
use super::unicode::{is_essential_mark, is_invisible, is_mark, is_modifier, script};
use super::word::{DASHES, Word};

/// The fewest letters that a word of a clue needs to count as a form of the secret.
const MIN_LETTERS_OF_FORM: usize = 4;

/// Returns whether all of `text` is spelled like `word`, which makes it useless as a clue.
pub(in crate::engine) fn is_spelled_like(text: &str, word: &Word, rules: LetterRules) -> bool {
    let is_equal = |rules| essentials(text, rules) == essentials(word.as_str(), rules);
    lenient_rules(rules).into_iter().any(is_equal)
}

/// Replaces `secret` with `…` wherever it stands as a word in `text`. Case, accents, hyphens and
/// apostrophes make no difference.
pub(super) fn hide_word(text: &str, secret: &str, rules: LetterRules) -> String {
    let mut text = text.to_owned();
    while let Some(mention) = find(&text, secret, rules) {
        let end = text.len() - text[mention.end..].trim_start_matches(is_attached).len();
        text.replace_range(mention.start..end, "…");
    }
    text
}

/// Hides `secret`, its longest word, and any word that starts with the first two-thirds of that word.
pub(super) fn hide_forms(text: &str, secret: &Word, rules: LetterRules) -> String {
    let longest = longest_word(secret, rules);
    let mut hidden = hide_word(&hide_word(text, secret.as_str(), rules), longest, rules);
    if is_translation(text) {
        return hidden;
    }
    // A clue that has the secret itself probably needs no other form of it, so a form must then
    // match more letters. BAKE hides "baking", but THEN keeps "they" in "Then they left".
    let min_matching = if hidden == text { 3 } else { 4 };
    for rules in lenient_rules(rules) {
        let letters = essentials(longest, rules);
        let matching = (2 * letters.len()).div_ceil(3).max(min_matching);
        let Some(start) = letters.get(..matching) else { continue };
        let is_form = |word: &str| {
            let letters = essentials(word, rules);
            letters.len() >= MIN_LETTERS_OF_FORM && letters.starts_with(start)
        };
        for word in words(&hidden).into_iter().rev() {
            // In `d'abeilles`, the form starts after the apostrophe.
            let whole = &hidden[word.clone()];
            let after_apostrophe = whole.split_once(is_apostrophe).map(|(_, rest)| rest);
            let form = [whole].into_iter().chain(after_apostrophe).find(|it| is_form(it));
            if let Some(length) = form.map(str::len) {
                hidden.replace_range(word.end - length..word.end, "…");
            }
        }
    }
    hidden
}

/// Returns the word of `secret` with the most letters, not counting articles.
fn longest_word(secret: &Word, rules: LetterRules) -> &str {
    let text = secret.as_str();
    let words = words(text).into_iter().filter_map(|word| {
        let noun =
            strip_article(&text[word.start..], rules.language).unwrap_or(&text[word.start..]);
        text.get(text.len() - noun.len()..word.end)
    });
    words.max_by_key(|word| word.chars().filter_map(Letter::exactly).count()).unwrap_or(text)
}

/// Returns whether `clue` is one word, with or without an article. Such a clue is a translation, in
/// which a similar word is what the player needs.
fn is_translation(clue: &str) -> bool {
    let visible = clue.replace(is_invisible, "");
    let rest = strip_article(&visible, None).unwrap_or(&visible);
    rest.split(' ').filter(|word| word.contains(is_word_char)).count() <= 1
}

/// Returns the rest of `text` if it starts with `to`, or with an article of `language`. If there is
/// no language, an article of any language counts. An article needs a word after it, so the DIE of
/// TO DIE is not one.
fn strip_article(text: &str, language: Option<Language>) -> Option<&str> {
    let mut languages = Language::all().filter(|&it| language.is_none_or(|own| own == it));
    let after_to = text.split_once(' ').filter(|(first, _)| first.eq_ignore_ascii_case("to"));
    let rest = languages.find_map(|it| it.strip_article(text)).or(after_to.map(|(_, rest)| rest));
    rest.filter(|rest| rest.contains(is_word_char))
}

/// Returns the byte range of the first run of whole words in `text` that spells `secret`.
fn find(text: &str, secret: &str, rules: LetterRules) -> Option<Range<usize>> {
    // A script without capital letters may have no spaces, or may attach particles to its words, so a
    // mention can start and end at any of its letters.
    let pieces = ranges(text, |before, c| {
        is_script_change(before, c)
            || is_essential_mark(c)
            || (is_caseless(before) && !is_attached(c))
    });
    // A mention may not have more words than the secret. For example, `e-mail` shows EMAIL, but
    // `to get her` does not show TOGETHER.
    let is_gap = |c: char| !is_in_word(c) && !is_apostrophe(c) && !DASHES.contains(c);
    let word_count = secret.split(|c| !is_word_char(c)).filter(|it| !it.is_empty()).count();
    let is_too_long =
        |run: &str| run.split(is_gap).filter(|it| !it.is_empty()).count() > word_count;
    for rules in lenient_rules(rules) {
        let secret = essentials(secret, rules);
        for (index, first) in pieces.iter().enumerate() {
            for last in &pieces[index..] {
                let run = &text[first.start..last.end];
                let spelled = essentials(run, rules);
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

fn essentials(text: &str, rules: LetterRules) -> Vec<char> {
    rules.essentials(rules.normalise(text).chars()).collect()
}

/// Returns the byte range of each word of `text`. An apostrophe inside a word does not end it.
fn words(text: &str) -> Vec<Range<usize>> {
    let mut words = ranges(text, is_script_change);
    words.dedup_by(|next, word| {
        let is_joined = text[word.end..next.start].parse().is_ok_and(is_apostrophe);
        word.end = if is_joined { next.end } else { word.end };
        is_joined
    });
    words
}

/// Returns the byte range of each run of letters and digits in `text`. A run also ends before a
/// character if `is_break` is true of the previous letter or digit and that character.
fn ranges(text: &str, is_break: impl Fn(char, char) -> bool) -> Vec<Range<usize>> {
    let mut ranges: Vec<Range<usize>> = Vec::new();
    let mut before = ' ';
    for (offset, c) in text.char_indices().filter(|&(_, c)| is_in_word(c)) {
        let end = offset + c.len_utf8();
        match ranges.last_mut() {
            Some(range) if range.end == offset && !is_break(before, c) => range.end = end,
            _ => ranges.push(offset..end),
        }
        before = if is_attached(c) { before } else { c };
    }
    ranges
}

/// Returns whether a new script starts at `c`. Digits and accents continue a word that has capitals.
fn is_script_change(before: char, c: char) -> bool {
    match (script(before), script(c)) {
        (Some(one), Some(other)) => one != other,
        _ => !is_attached(c) && is_caseless(before) != is_caseless(c),
    }
}

fn is_caseless(c: char) -> bool {
    c.is_alphabetic() && !c.is_uppercase() && !c.is_lowercase()
}

pub(super) fn is_word_char(c: char) -> bool {
    (c.is_alphanumeric() && !is_modifier(c)) || is_mark(c)
}

fn is_in_word(c: char) -> bool {
    is_word_char(c) || is_invisible(c)
}

/// Returns whether `c` belongs to the letter before it.
fn is_attached(c: char) -> bool {
    is_mark(c) || is_invisible(c)
}

fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '’') || is_modifier(c)
}
