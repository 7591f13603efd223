//! Checks on the words that were read, which find a misread file whatever the cause was, and the
//! removal of a dictionary's possessives.

use rustc_hash::FxHashSet;

use crate::engine::{Word, WordList};

/// A list with no clues and more words than this is a dictionary.
const DICTIONARY_SIZE: usize = 1000;

/// Returns whether `list` has at least `count` different words.
pub(super) fn has_different_words(list: &WordList, count: usize) -> bool {
    let mut seen = FxHashSet::default();
    seen.reserve(count.min(list.entries.len()));
    list.words().filter(|&word| seen.insert(word)).take(count).count() == count
}

/// Returns whether `word` has a `,` or `;` that is neither before a space, as in a phrase, nor after
/// a digit, as in `1,000 islands`.
pub(super) fn looks_unsplit(word: &str) -> bool {
    let is_separator =
        |it: &[u8]| !it[0].is_ascii_digit() && b",;".contains(&it[1]) && it[2] != b' ';
    word.as_bytes().windows(3).any(is_separator)
}

/// Returns a separator that most words contain, which suggests that the rows were not split.
pub(super) fn separator_in_most_words(list: &WordList) -> Option<char> {
    // 0xE2 is the first byte of a dash in UTF-8.
    let has_any = |word: &&str| word.bytes().any(|byte| matches!(byte, b',' | b';' | b':' | 0xE2));
    let with_separators: Vec<&str> = list.words().map(Word::as_str).filter(has_any).collect();
    let count_containing =
        |separator: char| with_separators.iter().filter(|word| word.contains(separator)).count();
    [',', ';', ':', '–', '—']
        .into_iter()
        .find(|&separator| 2 * count_containing(separator) > list.entries.len())
}

/// Returns whether `word` has an `ı` or an `İ`. Only the Turkish rules distinguish those from
/// `I`.
pub(super) fn has_turkish_i(word: &str) -> bool {
    !word.is_ascii() && (word.contains(['ı', 'İ']) || word.contains("I\u{307}"))
}

/// Removes `cat's` if `cat` is also listed and the list is as long as a dictionary. English
/// dictionaries are full of such pairs, whereas a lesson means both `it` and `it's`.
pub(super) fn drop_possessives_of_dictionary(list: &mut WordList) {
    let owner = |word: &Word| {
        let text = word.as_str();
        text.strip_suffix("'S").or_else(|| text.strip_suffix("’S")).map(str::to_owned)
    };
    let owners: FxHashSet<String> = list.words().filter_map(owner).collect();
    if !owners.is_empty() && has_different_words(list, DICTIONARY_SIZE + 1) {
        let listed = list.words().filter_map(|word| owners.get(word.as_str()));
        let listed: FxHashSet<&String> = listed.collect();
        list.entries.retain(|entry| !owner(&entry.word).is_some_and(|it| listed.contains(&it)));
    }
}
