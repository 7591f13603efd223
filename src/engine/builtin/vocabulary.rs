//! The vocabulary table, which has a row for each meaning and a column for each language.
//!
//! Each cell contains a word in dictionary form, with any article in square brackets and any gender
//! in parentheses: `[der] Hund` or `[l']eau (f)`. A leading `*` adds the word to the list that is
//! named after the language, such as `german`. The word that a seed picks depends on the contents
//! of those lists.
//!
//! Where a language has one word for two rows of a theme, a note in braces tells them apart:
//! `[ett] ben {i skelettet}`. The note appears when the word is a clue, and never in a secret.

use std::sync::LazyLock;

use memchr::memchr_iter;

use crate::engine::letters::clue::{Clue, ClueKind};
use crate::engine::letters::language::Language;
use crate::engine::letters::list::{Entry, WordList};
use crate::engine::letters::mention::is_spelled_like;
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
    Meaning(String),
    /// The word's theme, in English. This is the fallback when the meaning is missing in the host's
    /// language, or is spelled the same as the word.
    Theme(&'static str),
}

/// A dictionary entry for a secret.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    /// The word with any article and gender, such as `der Hund`.
    pub(crate) headword: String,
    /// The meanings in the host's language. There are none if the word is in that language.
    pub(crate) meanings: Vec<String>,
}

/// A line of the table, which contains one meaning in every language.
#[derive(Clone, Copy)]
pub(crate) struct Row(&'static str);

/// The raw text of a cell: a word with any star, article, gender and note.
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

/// Returns the words of `language` in `theme`, or no words if there is no such theme. Also includes
/// any word whose English meaning is the theme's name, such as `Zeit` for `time`, because its clue
/// looks like the theme.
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
    let entry = |(row, word): (Row, Word)| {
        let clue = Clue::of_kind(ClueKind::Meaning, &row.english_clue(&word, rules));
        Entry { word, clue: clue.unwrap_or_default() }
    };
    Some(WordList { entries: selected(language, selection, rules)?.map(entry).collect() })
}

/// Returns the selected words of `language` with their rows, or `None` if the table lacks `language`.
pub(super) fn selected(
    language: Language,
    selection: Selection,
    rules: LetterRules,
) -> Option<impl Iterator<Item = (Row, Word)>> {
    let language_column = column(language)?;
    Some(rows().filter_map(move |row| {
        let cell = row.cell(language_column);
        // One-letter words are too short to play, so skip them. Starred lists are the exception,
        // because removing a word would change what seeds pick.
        let is_selected = match selection {
            Selection::Starred => cell.is_starred(),
            Selection::Theme(theme) if row.theme() != theme => false,
            _ => cell.word().chars().count() > 1,
        };
        Some((row, is_selected.then(|| rules.word(cell.word()))?.ok()?))
    }))
}

/// Finds the row for `word` in the language of `rules`. The word must have been parsed with the
/// same `rules`. If several rows contain it, the row whose clue is `english_clue` is preferred.
pub(crate) fn find(word: &Word, rules: LetterRules, english_clue: &str) -> Option<Row> {
    // Searching for the clue first is much faster than normalising the word in every row.
    let likely = rows().filter(|row| row.0.contains(english_clue));
    let by_clue =
        with_word(likely, word, rules).find(|row| row.english_clue(word, rules) == english_clue);
    by_clue.or_else(|| with_word(rows(), word, rules).next())
}

/// Returns every meaning that the table has for the spelling `word`, for a host that speaks `host`.
/// The meanings are grouped by headword, and the one whose clue is `english_clue` comes first.
pub(crate) fn define(
    word: &Word,
    rules: LetterRules,
    english_clue: Option<&str>,
    host: Language,
) -> Vec<Definition> {
    let Some(language) = rules.language else { return Vec::new() };
    let mut matching: Vec<Row> = with_word(rows(), word, rules).collect();
    matching.sort_by_key(|row| Some(row.english_clue(word, rules).as_str()) != english_clue);
    let mut definitions: Vec<Definition> = Vec::new();
    for row in matching {
        let Some(headword) = row.headword(language) else { continue };
        let meaning = row.meaning(host).filter(|_| host != language);
        match definitions.iter_mut().find(|known| known.headword == headword) {
            Some(known) => known.meanings.extend(meaning.filter(|it| !known.meanings.contains(it))),
            None => definitions.push(Definition { headword, meanings: Vec::from_iter(meaning) }),
        }
    }
    definitions
}

/// Keeps the `rows` that contain `word` in the language of `rules`.
fn with_word(
    rows: impl Iterator<Item = Row>,
    word: &Word,
    rules: LetterRules,
) -> impl Iterator<Item = Row> {
    let language_column = rules.language.and_then(column);
    rows.filter(move |row| {
        language_column
            .is_some_and(|at| rules.word(row.cell(at).word()).is_ok_and(|it| it == *word))
    })
}

impl Row {
    /// Returns the clue for `word`, which must be in this row, for a host that speaks `host`.
    pub(crate) fn clue(self, word: &Word, rules: LetterRules, host: Language) -> ClueText {
        match self.meaning(host) {
            Some(meaning) if !is_spelled_like(self.word_in(host), word, rules) => {
                ClueText::Meaning(meaning)
            }
            _ => ClueText::Theme(self.theme()),
        }
    }

    /// Returns this row's meaning in `language` with any note, or `None` if the table does not have
    /// that language.
    fn meaning(self, language: Language) -> Option<String> {
        let (sense, cell) = (self.text(SENSE_COLUMN), self.cell(column(language)?));
        Some(match cell.note() {
            _ if language.is_english() && !sense.is_empty() => sense.to_owned(),
            Some(note) => format!("{} ({note})", cell.word()),
            None => cell.word().to_owned(),
        })
    }

    /// Returns the word in `language` with any article and gender, such as `der Hund`.
    fn headword(self, language: Language) -> Option<String> {
        Some(self.cell(column(language)?).without_note().replace(['*', '[', ']'], ""))
    }

    fn english_clue(self, word: &Word, rules: LetterRules) -> String {
        match self.clue(word, rules, Language::english()) {
            ClueText::Meaning(text) => text,
            ClueText::Theme(text) => text.to_owned(),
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
        let mut starts =
            [0].into_iter().chain(memchr_iter(b'\t', self.0.as_bytes()).map(|tab| tab + 1));
        let start = starts.nth(column).unwrap_or(self.0.len());
        &self.0[start..starts.next().map_or(self.0.len(), |next| next - 1)]
    }
}

impl Cell {
    fn is_starred(self) -> bool {
        self.0.starts_with('*')
    }

    fn note(self) -> Option<&'static str> {
        self.0.split_once('{')?.1.strip_suffix('}')
    }

    fn without_note(self) -> &'static str {
        self.0.split_once('{').map_or(self.0, |(rest, _note)| rest.trim_end())
    }

    /// Returns the word without its star, article, gender and note.
    fn word(self) -> &'static str {
        let text = self.without_note().trim_start_matches('*');
        let text = text.split_once(']').map_or(text, |(_article, rest)| rest);
        text.split_once('(').map_or(text, |(rest, _gender)| rest).trim()
    }
}

fn header() -> impl Iterator<Item = &'static str> {
    static HEADER: LazyLock<Vec<&str>> =
        LazyLock::new(|| TABLE.lines().take(1).flat_map(|line| line.split('\t')).collect());
    HEADER.iter().copied()
}

fn rows() -> impl Iterator<Item = Row> {
    static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| TABLE.lines().skip(1).map(Row).collect());
    ROWS.iter().copied()
}

fn column(language: Language) -> Option<usize> {
    header().position(|name| name == language.name())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::{Cell, SENSE_COLUMN, column, header, names, rows, themes};
    use crate::engine::{Language, LetterRules};

    #[test]
    fn rows_are_complete_and_grouped_by_theme() {
        assert!(rows().all(|row| row.0.split('\t').count() == header().count()));
        assert_eq!(HashSet::<_>::from_iter(themes()).len(), themes().len());
    }

    #[test]
    fn no_two_words_of_a_theme_have_the_same_meaning_in_any_language() {
        let mut clashes = Vec::new();
        for host in names().map(|name| Language::from_english_name(name).unwrap()) {
            let mut seen = HashSet::new();
            for row in rows() {
                let meaning = row.meaning(host).unwrap().to_lowercase();
                if !seen.insert((row.theme(), meaning.clone())) {
                    clashes.push(meaning);
                }
            }
        }
        assert_eq!(clashes, [""; 0]);
    }

    #[test]
    fn a_note_does_not_contain_the_word_of_another_language() {
        let words_of = |text: &str| format!(" {} ", text.to_lowercase());
        for row in rows() {
            let cells = (0..header().count()).skip(SENSE_COLUMN + 1).map(|at| row.cell(at));
            for note in cells.clone().filter_map(Cell::note) {
                let mut words = cells.clone().map(|cell| words_of(cell.word()));
                assert!(!words.any(|word| words_of(note).contains(&word)), "{note}");
            }
        }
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
