//! Finds the word and clue columns from the names in a header, or the keys of a JSON object.

use super::columns::Columns;
use super::names::{self, Name, Role, TRANSLATED};
use super::row::Cell;
use crate::engine::Language;

/// The kind of names that a header uses.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming {
    /// Two languages by their English or their own names, as in `Spanish,English`.
    TwoLanguages,
    /// Two languages, with at least one named in another language, as in `Englisch;Deutsch`.
    TranslatedLanguages,
    /// English names for both columns, as in `word,clue`.
    WordAndClue,
    /// Only the word column has an exact name. There may be no clue column, as in `no,word,level`,
    /// or one with a longer name, as in `Term,English translation`.
    WordOnly,
    /// Names for both columns in another language, as in `palabra,pista`.
    Translated,
    /// An exact name for the clue and a longer one for the word, as in `Spelling word,Definition`.
    LongerWordName,
}

/// Returns the kind of names in `header` and the columns that they select, or `None` if no name
/// identifies the word column. `language` is the language of the game.
pub(super) fn recognize(
    header: &[Cell<'_>],
    language: Option<Language>,
) -> Option<(Naming, Columns)> {
    // Translated language names come last, so that `Wort;Bedeutung;Englisch;Spanisch` has its
    // words under `Wort`.
    two_languages(header, language)
        .map(|columns| (Naming::TwoLanguages, columns))
        .or_else(|| by_column_names(header, language))
        .or_else(|| Some((Naming::TranslatedLanguages, translated_languages(header, language)?)))
        .or_else(|| Some((Naming::LongerWordName, by_longer_word_name(header)?)))
}

fn by_longer_word_name(header: &[Cell<'_>]) -> Option<Columns> {
    let named = |is_name: fn(&str) -> bool| {
        (0..header.len()).filter(move |&index| is_name(header[index].entry()))
    };
    let clues: Vec<usize> =
        named_clues(header).into_iter().chain(named(names::is_clue_name)).collect();
    let [word] = named(names::contains_word_name).collect::<Vec<_>>()[..] else { return None };
    (!clues.is_empty()).then_some(Columns { word, clues })
}

fn by_column_names(header: &[Cell<'_>], language: Option<Language>) -> Option<(Naming, Columns)> {
    let word = match by_english_names(header) {
        Some(columns) if !columns.clues.is_empty() => return Some((Naming::WordAndClue, columns)),
        Some(columns) => columns.word,
        None => match by_translated_names(header) {
            Some(columns) => return Some((Naming::Translated, columns)),
            None => term_with_longer_clue_name(header, language)?,
        },
    };
    let clues = clue_by_longer_name(header, word, language).into_iter().collect();
    Some((Naming::WordOnly, Columns { word, clues }))
}

/// Returns the columns for a row that is certainly a header, such as a Markdown table's.
///
/// Known names are used where possible. Otherwise the word is the first column that is neither
/// `skipped` nor named as a clue. The clue comes from a column that is named as one, or else from
/// the next free column. Returns `None` if no column is left for the word.
pub(super) fn columns_under(
    header: &[Cell<'_>],
    skipped: &[usize],
    language: Option<Language>,
) -> Option<Columns> {
    // Do not trust `term` or `answer` as the word column unless another column has an exact clue
    // name, because it might contain the meanings.
    if let Some((naming, columns)) = recognize(header, language)
        && (naming != Naming::WordOnly || by_english_names(header).is_some())
    {
        return Some(columns);
    }
    let mut clues = named_clues(header);
    let is_free = |index: &usize| !skipped.contains(index) && !clues.contains(index);
    let mut free = (0..header.len()).filter(is_free);
    let (word, next) = (free.next()?, free.next());
    if clues.is_empty() {
        clues.extend(clue_by_longer_name(header, word, language));
    }
    clues.extend(next);
    Some(Columns { word, clues })
}

/// Finds the columns by exact English names. Returns `None` if the word column has no such name.
pub(super) fn by_english_names(header: &[Cell<'_>]) -> Option<Columns> {
    let &(best, word) = named_columns(header).first()?;
    let clues = named_clues(header);
    let names_word = best.role == Role::Word || (best.role == Role::Term && !clues.is_empty());
    names_word.then_some(Columns { word, clues })
}

fn by_translated_names(header: &[Cell<'_>]) -> Option<Columns> {
    let cells: Vec<String> = header.iter().map(|cell| names::folded(cell.entry())).collect();
    let find = |name: &String| cells.iter().position(|cell| cell == name);
    TRANSLATED.iter().find_map(|names| {
        let word = names.word.iter().find_map(find)?;
        let clues: Vec<_> = names.clue.iter().filter_map(find).collect();
        (!clues.is_empty()).then_some(Columns { word, clues })
    })
}

/// Finds the columns of a header that has the English or own names of two languages.
fn two_languages(header: &[Cell<'_>], language: Option<Language>) -> Option<Columns> {
    let pair @ [first, second] = language_pair(header, Language::from_english_or_own_name)?;
    // A row such as `español,Spanish` is a word and its meaning, not a header.
    let is_own_name = |index: usize| Language::from_english_name(header[index].entry()).is_none();
    let is_entry =
        first.language == second.language && is_own_name(first.index) != is_own_name(second.index);
    (!is_entry).then(|| columns_of_pair(header, pair, language))
}

/// Finds the columns of a header with two language names, which may be translated.
fn translated_languages(header: &[Cell<'_>], language: Option<Language>) -> Option<Columns> {
    let pair @ [first, second] = language_pair(header, names::language_by_any_name)?;
    // A row such as `anglais,Englisch` is a word and its meaning, not a header.
    (first.language != second.language).then(|| columns_of_pair(header, pair, language))
}

#[derive(Clone, Copy)]
struct LanguageColumn {
    index: usize,
    language: Language,
}

/// Returns the columns whose name is a language according to `look_up`, if there are exactly two
/// and no other column is named as the word.
fn language_pair(
    header: &[Cell<'_>],
    look_up: fn(&str) -> Option<Language>,
) -> Option<[LanguageColumn; 2]> {
    if count_of(Role::Word, header) > 0 {
        return None;
    }
    let columns = header.iter().enumerate().filter_map(|(index, cell)| {
        Some(LanguageColumn { index, language: look_up(names::only_other_word(cell.entry())?)? })
    });
    columns.collect::<Vec<_>>().try_into().ok()
}

/// Makes the first language the word and the second the clue, unless the second is the
/// `language` of the game.
fn columns_of_pair(
    header: &[Cell<'_>],
    [first, second]: [LanguageColumn; 2],
    language: Option<Language>,
) -> Columns {
    let (word, meaning) =
        if language == Some(second.language) { (second, first) } else { (first, second) };
    let mut clues = named_clues(header);
    clues.push(meaning.index);
    Columns { word: word.index, clues }
}

/// Returns the column of `Term` in a header such as `Term,English translation`.
fn term_with_longer_clue_name(header: &[Cell<'_>], language: Option<Language>) -> Option<usize> {
    let &(name, word) = named_columns(header).first()?;
    let has_clue = clue_by_longer_name(header, word, language).is_some();
    (name.role == Role::Term && has_clue).then_some(word)
}

/// Returns how many cells of `header` have a name with this role.
pub(super) fn count_of(role: Role, header: &[Cell<'_>]) -> usize {
    named_columns(header).iter().filter(|(name, _)| name.role == role).count()
}

/// Returns each known name with its column, in order of preference.
fn named_columns(header: &[Cell<'_>]) -> Vec<(Name, usize)> {
    let name_of = |(index, cell): (usize, &Cell<'_>)| Some((Name::of(cell.entry())?, index));
    let mut named: Vec<_> = header.iter().enumerate().filter_map(name_of).collect();
    named.sort_unstable();
    named
}

fn named_clues(header: &[Cell<'_>]) -> Vec<usize> {
    let clues = named_columns(header).into_iter().filter(|(name, _)| name.role == Role::Clue);
    clues.map(|(_, index)| index).collect()
}

/// Finds a clue column whose name contains a known clue name, as `Short definition` does.
///
/// If there is none, this falls back to a column whose name contains a language, and prefers one
/// that is not the `language` of the game. The `word` column is never chosen.
fn clue_by_longer_name(
    header: &[Cell<'_>],
    word: usize,
    language: Option<Language>,
) -> Option<usize> {
    let mut by_name = Vec::new();
    let mut by_language = Vec::new();
    for (index, cell) in header.iter().enumerate().filter(|&(index, _)| index != word) {
        by_name.extend(Name::find_clue_name(cell.entry()).map(|name| (name, index)));
        by_language
            .extend(names::find_language(cell.entry()).map(|it| (Some(it) == language, index)));
    }
    let best_name = by_name.into_iter().min().map(|(_, index)| index);
    let best_language = by_language.into_iter().min().map(|(_, index)| index);
    best_name.or(best_language)
}
