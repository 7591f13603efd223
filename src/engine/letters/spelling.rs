//! From text as it was typed to capitals, in one form for each word.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::unicode::{is_mark, needs_no_composing, push_capitals};

/// The characters that a language writes its own way, each with the capitals that replace it.
#[derive(Debug)]
pub(super) struct Spelling(Vec<(char, &'static str)>);

impl Spelling {
    pub(super) const NONE: &Self = &Self(Vec::new());

    /// Reads rules such as `œ=OE æ=AE`.
    pub(super) fn parse(rules: &'static str) -> Option<Self> {
        let mut replacements = Vec::new();
        for rule in rules.split_whitespace() {
            let (from, to) = rule.split_once('=')?;
            replacements.push((from.parse().ok()?, to));
        }
        Some(Self(replacements))
    }

    pub(super) fn replacement(&self, c: char) -> Option<&'static str> {
        self.0.iter().find(|&&(from, _)| from == c).map(|&(_, to)| to)
    }

    /// `text` in upper case and NFC. Doing this a second time changes nothing.
    pub(super) fn capitals(&self, text: &str) -> String {
        if text.chars().all(needs_no_composing) {
            let capitals = self.upper_case(&self.respell(text.into()));
            return self.respell(capitals.into()).into_owned();
        }
        let mut typed = self.respell(text.nfc().collect());
        if typed.contains(is_mark) {
            // Greek `ᾳ` becomes two capitals. Decomposed, its other marks stay with the first.
            typed = typed.nfd().collect();
        }
        // Upper-casing can undo NFC, so compose once more.
        let capitals = self.upper_case(&typed).nfc().collect();
        self.respell(capitals).into_owned()
    }

    fn upper_case(&self, text: &str) -> String {
        let mut capitals = String::with_capacity(text.len());
        for c in text.chars() {
            if self.is_own_capital(c) {
                capitals.push(c);
            } else {
                push_capitals(&mut capitals, c);
            }
        }
        capitals
    }

    /// Whether a rule gives `c`, as German's gives `ẞ`, which must not then become `SS`.
    fn is_own_capital(&self, c: char) -> bool {
        !c.is_ascii() && self.0.iter().any(|(_, to)| to.contains(c))
    }

    /// `text` with the rules applied. A rule may name a small letter or a capital.
    fn respell<'a>(&self, text: Cow<'a, str>) -> Cow<'a, str> {
        if self.0.is_empty() || !text.chars().any(|c| self.replacement(c).is_some()) {
            return text;
        }
        let mut respelled = String::new();
        for c in text.chars() {
            match self.replacement(c) {
                Some(replacement) => respelled.push_str(replacement),
                None => respelled.push(c),
            }
        }
        respelled.into()
    }
}

/// A form in which names are compared: lower case, and without accents.
pub(crate) fn fold(name: &str) -> String {
    let letters = name.trim().nfd().filter(|&c| !is_mark(c));
    // By way of upper case, so that `ı` and `I` agree, and `ß` and `SS`.
    letters.flat_map(char::to_uppercase).flat_map(char::to_lowercase).collect()
}
