//! The vocabulary table, which has a row for each meaning and a column for each language.
//!
//! Each cell contains a word in dictionary form, with any article in square brackets and any gender
//! in parentheses: `[der] Hund` or `[l']eau (f)`. A leading `*` adds the word to the list that is
//! named after the language, such as `german`. The word that a seed picks depends on the contents
//! of those lists.

use crate::engine::letters::clue::{Clue, ClueKind, gives_away};
use crate::engine::letters::language::Language;
use crate::engine::letters::list::{Entry, WordList};
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;

const TABLE: &str = include_str!("vocabulary.tsv");

/// The index of the column that contains the theme.
const THEME_COLUMN: usize = 0;
/// The index of the column that explains the meaning in English, such as `to open` or
/// `back of the body`. The cell is empty if the English word is clear enough. The language columns
/// follow this one.
const SENSE_COLUMN: usize = 1;

/// Which of a language's words to include in a list.
#[derive(Clone, Copy)]
pub(super) enum Selection {
    /// The words marked with `*`, which make up the list that is named after the language.
    Starred,
    All,
    Theme(&'static str),
}

/// A clue that the host (the voice that answers the player) can show without revealing the word.
pub(crate) enum ClueText {
    Meaning(&'static str),
    /// The word's theme, in English. This is the fallback when the meaning is missing in the host's
    /// language, or is spelled the same as the word.
    Theme(&'static str),
}

/// A line of the table, which contains one meaning in every language.
#[derive(Clone, Copy)]
pub(crate) struct Row(&'static str);

/// The raw text of a cell: a word with any star, article and gender.
#[derive(Clone, Copy)]
struct Cell(&'static str);

/// Returns the English names of the table's languages. Each is also the name of a list.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    header().skip(SENSE_COLUMN + 1)
}

/// Returns the English names of the themes, in table order.
pub(super) fn themes() -> Vec<&'static str> {
    let mut themes: Vec<&str> = rows().map(Row::theme).collect();
    themes.dedup();
    themes
}

/// Returns the words of `language` without normalising them. The result is empty if the table has
/// no column for `language`.
pub(super) fn words(language: Language) -> Vec<&'static str> {
    let Some(language_column) = column(language) else { return Vec::new() };
    rows().map(|row| row.cell(language_column).word()).collect()
}

/// Returns the words of `language` in `theme`, or no words if there is no such theme. A word that
/// means the theme's name, such as `Zeit` for `time`, has the same clue and is included too.
pub(super) fn words_of_theme(language: Language, theme: &str) -> Vec<&'static str> {
    if !rows().any(|row| row.theme() == theme) {
        return Vec::new();
    }
    let means_theme = |row: &Row| row.meaning(Language::english()).is_some_and(|it| it == theme);
    let rows = rows().filter(|row| row.theme() == theme || means_theme(row));
    rows.map(|row| row.word_in(language)).collect()
}

/// Builds a list of the selected words of `language`, each with its clue in English. Returns `None`
/// if the table has no column for `language`.
pub(super) fn list(
    language: Language,
    selection: Selection,
    rules: LetterRules,
) -> Option<WordList> {
    let language_column = column(language)?;
    let mut entries = Vec::new();
    for row in rows() {
        let cell = row.cell(language_column);
        // One-letter words are too short to play, so skip them. Starred lists are the exception,
        // because removing a word would change what seeds pick.
        let is_selected = match selection {
            Selection::Starred => cell.is_starred(),
            _ if cell.word().chars().count() == 1 => false,
            Selection::All => true,
            Selection::Theme(theme) => row.theme() == theme,
        };
        if is_selected && let Ok(word) = rules.word(cell.word()) {
            let clue = Clue::of_kind(ClueKind::Meaning, row.english_clue(&word, rules)).ok()?;
            entries.push(Entry { word, clue });
        }
    }
    Some(WordList { entries })
}

/// Finds the row for `word` in the language of `rules`. The word must have been parsed with the
/// same `rules`. If several rows contain it, the row whose clue is `english_clue` is preferred.
pub(crate) fn find(word: &Word, rules: LetterRules, english_clue: Option<&str>) -> Option<Row> {
    let language_column = column(rules.language?)?;
    let has_word =
        |row: &Row| rules.word(row.cell(language_column).word()).is_ok_and(|it| it == *word);
    // Searching for the clue first is much faster than normalising the word in every row.
    let by_clue = english_clue.and_then(|clue| {
        let mut matching = rows().filter(|row| row.0.contains(clue)).filter(has_word);
        matching.find(|row| row.english_clue(word, rules) == clue)
    });
    by_clue.or_else(|| rows().find(has_word))
}

impl Row {
    /// Returns the clue for `word`, which must be in this row, for a host that speaks `host`.
    pub(crate) fn clue(self, word: &Word, rules: LetterRules, host: Language) -> ClueText {
        match self.meaning(host) {
            Some(meaning) if !gives_away(self.word_in(host), word, rules) => {
                ClueText::Meaning(meaning)
            }
            _ => ClueText::Theme(self.theme()),
        }
    }

    /// Returns this row's meaning in `language`, or `None` if the table does not have it.
    pub(crate) fn meaning(self, language: Language) -> Option<&'static str> {
        let sense = if language.is_english() { self.text(SENSE_COLUMN) } else { "" };
        [sense, self.word_in(language)].into_iter().find(|text| !text.is_empty())
    }

    /// Returns the word in `language` with any article and gender, such as `der Hund`.
    pub(crate) fn headword(self, language: Language) -> Option<String> {
        Some(self.cell(column(language)?).0.replace(['*', '[', ']'], ""))
    }

    fn english_clue(self, word: &Word, rules: LetterRules) -> &'static str {
        match self.clue(word, rules, Language::english()) {
            ClueText::Meaning(text) | ClueText::Theme(text) => text,
        }
    }

    fn theme(self) -> &'static str {
        self.text(THEME_COLUMN)
    }

    fn word_in(self, language: Language) -> &'static str {
        column(language).map_or("", |column| self.cell(column).word())
    }

    fn cell(self, column: usize) -> Cell {
        Cell(self.text(column))
    }

    fn text(self, column: usize) -> &'static str {
        self.0.split('\t').nth(column).unwrap_or_default()
    }
}

impl Cell {
    fn is_starred(self) -> bool {
        self.0.starts_with('*')
    }

    /// Returns the word without its star, article and gender.
    fn word(self) -> &'static str {
        let text = self.0.trim_start_matches('*');
        let text = text.split_once(']').map_or(text, |(_article, rest)| rest);
        text.split_once('(').map_or(text, |(rest, _gender)| rest).trim()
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
    use std::collections::HashSet;

    use super::{column, header, names, rows, themes};
    use crate::engine::{Language, LetterRules};

    #[test]
    fn rows_are_complete_and_grouped_by_theme() {
        assert!(rows().all(|row| row.0.split('\t').count() == header().count()));
        assert_eq!(HashSet::<_>::from_iter(themes()).len(), themes().len());
    }

    #[test]
    fn every_article_in_the_table_may_start_an_attempt() {
        for language in names().map(|name| Language::from_english_name(name).unwrap()) {
            for row in rows().filter(|row| row.text(column(language).unwrap()).contains('[')) {
                let headword = row.headword(language).unwrap();
                assert!(language.strip_article(&headword).is_some(), "{headword}");
            }
        }
    }

    /// A save stores only the word and its English clue, so that pair must identify the row.
    #[test]
    fn each_cell_is_a_valid_word_and_is_unique_together_with_its_english_clue() {
        for language in names().map(|name| Language::from_english_name(name).unwrap()) {
            let (language_column, rules) = (column(language).unwrap(), LetterRules::from(language));
            let mut seen = HashSet::new();
            for row in rows() {
                let word = rules.word(row.cell(language_column).word()).unwrap();
                assert!(seen.insert((word.clone(), row.english_clue(&word, rules))), "{word}");
            }
        }
    }
}
