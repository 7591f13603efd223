//! Converts typed text to a canonical upper-case form, so that each word has one spelling.

use std::borrow::Cow;
use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::language::Language;
use super::unicode::{is_mark, needs_no_composing, push_uppercase};

/// A language's replacement rules. Each rule pairs a character with the upper-case text that
/// replaces it.
#[derive(Debug)]
pub(super) struct Spelling(Vec<(char, &'static str)>);

impl Spelling {
    pub(super) const NONE: &Self = &Self(Vec::new());

    /// Parses space-separated rules such as `œ=OE æ=AE`.
    pub(super) fn parse(rules: &'static str) -> Self {
        let pairs = rules.split_whitespace().filter_map(|rule| rule.split_once('='));
        Self(pairs.filter_map(|(from, to)| Some((from.parse().ok()?, to))).collect())
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = (char, &'static str)> {
        self.0.iter().copied()
    }

    /// Returns only the rules that give a letter its own capital, as for the Turkish `i` and `ı`.
    pub(super) fn only_capitals(&self) -> Self {
        Self(self.rules().filter(|(from, _)| from.to_uppercase().eq(['I'])).collect())
    }

    pub(super) fn replacement(&self, c: char) -> Option<&'static str> {
        self.0.iter().find(|&&(from, _)| from == c).map(|&(_, to)| to)
    }

    /// Returns `text` in upper case and NFC, with the replacement rules applied. Normalising the
    /// result again does not change it.
    pub(super) fn normalise(&self, text: &str) -> CompactString {
        if text.is_ascii() && !self.0.iter().any(|(from, _)| from.is_ascii()) {
            let mut uppercase = CompactString::new(text);
            uppercase.make_ascii_uppercase();
            return uppercase;
        }
        if text.chars().all(needs_no_composing) {
            let uppercase = self.to_uppercase(&self.apply_rules(text.into()));
            return CompactString::new(self.apply_rules(uppercase.into()));
        }
        let mut typed = self.apply_rules(text.nfc().collect());
        if typed.contains(is_mark) {
            // The Greek `ᾳ` becomes two upper-case letters. Decomposing it first keeps any other
            // marks attached to the first of the two.
            typed = typed.nfd().collect();
        }
        // Converting to upper case can leave text that is not in NFC, so compose again.
        let uppercase = self.to_uppercase(&typed).nfc().collect();
        CompactString::new(self.apply_rules(uppercase))
    }

    fn to_uppercase(&self, text: &str) -> String {
        let mut uppercase = String::with_capacity(text.len());
        for c in text.chars() {
            if self.is_produced_by_a_rule(c) {
                uppercase.push(c);
            } else {
                push_uppercase(&mut uppercase, c);
            }
        }
        uppercase
    }

    /// Returns whether `c` is a non-ASCII character that one of the rules produces. Case conversion
    /// must leave these alone, or the German `ẞ` would become `SS`.
    fn is_produced_by_a_rule(&self, c: char) -> bool {
        !c.is_ascii() && self.0.iter().any(|(_, to)| to.contains(c))
    }

    /// Applies the replacement rules to `text`. A rule may match a lower-case or an upper-case
    /// character.
    fn apply_rules<'a>(&self, text: Cow<'a, str>) -> Cow<'a, str> {
        if self.0.is_empty() { text } else { replace(text, |c| self.replacement(c)) }
    }
}

/// Respells a normalised `word` so that the result is the same whichever language's rules were
/// used to normalise it. For example, the Turkish KİTAP becomes KITAP, and STRAẞE becomes STRASSE.
pub(in crate::engine) fn neutral_spelling(word: &str) -> Cow<'_, str> {
    static REPLACEMENTS: LazyLock<FxHashMap<char, &str>> = LazyLock::new(|| {
        let rules = Language::all().flat_map(|language| language.spelling().rules());
        // `İ` and `ẞ` are what a rule produces, so they are turned back instead. Turkish and Romanian
        // replace `Ș` and `Ş` with each other, so `Ș` is kept to give both one spelling.
        rules.chain([('İ', "I"), ('ẞ', "SS"), ('Ș', "Ș")]).collect()
    });
    if word.is_ascii() {
        return word.into();
    }
    replace(word.into(), |c| REPLACEMENTS.get(&c).copied())
}

/// Replaces each character of `text` for which `replacement` returns a text.
fn replace(text: Cow<'_, str>, replacement: impl Fn(char) -> Option<&'static str>) -> Cow<'_, str> {
    if !text.chars().any(|c| replacement(c).is_some()) {
        return text;
    }
    let mut replaced = String::new();
    for c in text.chars() {
        match replacement(c) {
            Some(replacement) => replaced.push_str(replacement),
            None => replaced.push(c),
        }
    }
    replaced.into()
}

/// Converts a name to lower case and removes its accents, so that names can be compared.
pub(crate) fn fold(name: &str) -> String {
    let letters = name.trim().nfd().filter(|&c| !is_mark(c));
    // Convert to upper case first, so that `ı` matches `I` and `ß` matches `SS`.
    letters.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}
