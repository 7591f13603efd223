//! The vocabulary: a row for each meaning, and a column for each language that it teaches.
//!
//! A cell is a word as a dictionary gives it: `[der] Hund`, or `[l']eau (f)`. A `*` before
//! it puts it in the list that has the language's name. Seeds depend on those lists.

use crate::engine::letters::clue::{Clue, ClueKind, gives_away};
use crate::engine::letters::language::Language;
use crate::engine::letters::list::{Entry, WordList};
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::Word;

const TABLE: &str = include_str!("vocabulary.tsv");

/// The columns before those of the languages.
const THEME: usize = 0;
/// The English meaning, where the bare word would not do: `to open`, `back of the body`.
const SENSE: usize = 1;

/// Which of a language's words make a list.
#[derive(Clone, Copy)]
pub(super) enum Selection {
    /// The list that has the language's name.
    Starred,
    All,
    Theme(&'static str),
}

/// What a host can say about a word without giving it away.
pub(crate) enum ClueText {
    Meaning(&'static str),
    /// In English. It serves where the meaning is missing or is the word itself.
    Theme(&'static str),
}

/// One meaning in every language.
#[derive(Clone, Copy)]
pub(crate) struct Row(&'static str);

/// A word with its marks.
#[derive(Clone, Copy)]
struct Cell(&'static str);

/// The names of the languages, which are also those of their lists.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    header().skip(SENSE + 1)
}

/// In English, and in the order of the table.
pub(super) fn themes() -> Vec<&'static str> {
    let mut themes: Vec<&str> = rows().map(Row::theme).collect();
    themes.dedup();
    themes
}

/// As the table has them, and none if it lacks `language`.
pub(super) fn words(language: Language) -> Vec<&'static str> {
    let Some(own) = column(language) else { return Vec::new() };
    rows().map(|row| row.cell(own).word()).collect()
}

/// Those words of `language`, each with its clue in English.
pub(super) fn list(
    language: Language,
    selection: Selection,
    rules: LetterRules,
) -> Option<WordList> {
    let own = column(language)?;
    let mut entries = Vec::new();
    for row in rows() {
        let cell = row.cell(own);
        // One letter is no game, but a starred list cannot lose a word.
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

/// The meaning of `word`, which `rules` spelled. Of several, the one that has `english_clue`.
pub(crate) fn find(word: &Word, rules: LetterRules, english_clue: Option<&str>) -> Option<Row> {
    let own = column(rules.language?)?;
    let has_word = |row: &Row| rules.word(row.cell(own).word()).is_ok_and(|it| it == *word);
    // A search for the clue is much quicker than spelling the word of every row.
    let by_clue = english_clue.and_then(|clue| {
        let mut likely = rows().filter(|row| row.0.contains(clue)).filter(has_word);
        likely.find(|row| row.english_clue(word, rules) == clue)
    });
    by_clue.or_else(|| rows().find(has_word))
}

impl Row {
    /// What a host who speaks `host` says about `word`, which is in this row.
    pub(crate) fn clue(self, word: &Word, rules: LetterRules, host: Language) -> ClueText {
        match self.meaning(host) {
            Some(meaning) if !gives_away(self.word_in(host), word, rules) => {
                ClueText::Meaning(meaning)
            }
            _ => ClueText::Theme(self.theme()),
        }
    }

    /// As a speaker of `language` would be told it.
    pub(crate) fn meaning(self, language: Language) -> Option<&'static str> {
        let sense = if language.is_english() { self.text(SENSE) } else { "" };
        [sense, self.word_in(language)].into_iter().find(|text| !text.is_empty())
    }

    /// The word in `language`, with any article and gender: `der Hund`.
    pub(crate) fn headword(self, language: Language) -> Option<String> {
        Some(self.cell(column(language)?).0.replace(['*', '[', ']'], ""))
    }

    fn english_clue(self, word: &Word, rules: LetterRules) -> &'static str {
        match self.clue(word, rules, Language::english()) {
            ClueText::Meaning(text) | ClueText::Theme(text) => text,
        }
    }

    fn theme(self) -> &'static str {
        self.text(THEME)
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

    /// Without its star, article and gender.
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
    fn each_row_is_whole_and_stands_with_its_theme() {
        assert!(rows().all(|row| row.0.split('\t').count() == header().count()));
        assert_eq!(HashSet::<_>::from_iter(themes()).len(), themes().len());
    }

    /// A save keeps only the word and its English clue, so those must tell the row.
    #[test]
    fn each_cell_is_a_word_that_its_english_clue_tells_from_any_like_it() {
        for language in names().map(|name| Language::from_english_name(name).unwrap()) {
            let (own, rules) = (column(language).unwrap(), LetterRules::from(language));
            let mut seen = HashSet::new();
            for row in rows() {
                let word = rules.word(row.cell(own).word()).unwrap();
                assert!(seen.insert((word.clone(), row.english_clue(&word, rules))), "{word}");
            }
        }
    }
}
