//! The vocabulary: a row for each meaning, and a column for each language that it teaches.
//!
//! A cell is empty where a language lacks the word. Seeds depend on each column's words.

use crate::engine::{Clue, ClueKind, Entry, Language, LetterRules, Word, WordList, gives_away};

const TABLE: &str = include_str!("vocabulary.tsv");

/// The columns before those of the languages.
const THEME: usize = 0;
/// The English meaning, where the bare word would not do: `to open`, `back of the body`.
const SENSE: usize = 1;

/// What a host can say about a word without giving it away.
pub(crate) enum ClueText {
    Meaning(&'static str),
    /// In English. It serves where the meaning is missing or is the word itself.
    Theme(&'static str),
}

#[derive(Clone, Copy)]
struct Row(&'static str);

/// The names of the languages, which are also those of their lists.
pub(super) fn names() -> impl Iterator<Item = &'static str> {
    header().skip(SENSE + 1)
}

/// The words of `language`, each with its clue in English.
pub(super) fn list(language: Language, rules: LetterRules) -> Option<WordList> {
    let own = column(language)?;
    let english = column(Language::named("english")?)?;
    let mut entries = Vec::new();
    for row in rows() {
        let Ok(word) = rules.word(row.cell(own)) else { continue };
        let text = match row.clue(&word, rules, english) {
            ClueText::Meaning(_) if !row.cell(SENSE).is_empty() => row.cell(SENSE),
            ClueText::Meaning(text) | ClueText::Theme(text) => text,
        };
        entries.push(Entry { word, clue: Clue::of_kind(ClueKind::Meaning, text).ok()? });
    }
    Some(WordList { entries })
}

/// What a host who speaks `host` says about `word`, which `rules` spelled.
/// `None` if it is not in the vocabulary.
pub(crate) fn clue(word: &Word, rules: LetterRules, host: Language) -> Option<ClueText> {
    let own = column(rules.language?)?;
    let row = rows().find(|row| rules.word(row.cell(own)).is_ok_and(|listed| listed == *word))?;
    Some(match column(host) {
        Some(hosts) => row.clue(word, rules, hosts),
        None => ClueText::Theme(row.cell(THEME)),
    })
}

impl Row {
    fn cell(self, column: usize) -> &'static str {
        self.0.split('\t').nth(column).unwrap_or_default()
    }

    /// For `word`, by the cell in the column `meaning`.
    fn clue(self, word: &Word, rules: LetterRules, meaning: usize) -> ClueText {
        let meaning = self.cell(meaning);
        if meaning.is_empty() || gives_away(meaning, word, rules) {
            ClueText::Theme(self.cell(THEME))
        } else {
            ClueText::Meaning(meaning)
        }
    }
}

fn header() -> impl Iterator<Item = &'static str> {
    TABLE.lines().next().unwrap_or_default().split('\t')
}

fn rows() -> impl Iterator<Item = Row> {
    TABLE.lines().skip(1).map(Row)
}

fn column(language: Language) -> Option<usize> {
    header().position(|name| name == language.name())
}

#[cfg(test)]
mod tests {
    use super::{column, header, list, names, rows};
    use crate::engine::Language;

    #[test]
    fn each_row_is_whole_and_each_cell_is_a_different_word() {
        assert!(rows().all(|row| row.0.split('\t').count() == header().count()));
        for language in names().map(|name| Language::named(name).unwrap()) {
            let own = column(language).unwrap();
            let mut words = list(language, language.into()).unwrap();
            words.sort_and_dedup();
            let filled = rows().filter(|row| !row.cell(own).is_empty()).count();
            assert_eq!(words.entries.len(), filled, "{language}");
        }
    }
}
