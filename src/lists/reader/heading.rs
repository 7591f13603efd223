//! What the names in a header, or the keys of a JSON object, say of its columns.

use super::columns::Columns;
use super::names::{Name, Role, TRANSLATED, folded, language_inside, language_named};
use super::row::Cell;
use crate::engine::Language;

/// How a row names its columns.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming {
    /// `Spanish,English`
    TwoLanguages,
    /// `word,clue`
    WordAndClue,
    /// `no,word,level` or `Term,English translation`: no exact name for the clue.
    WordAlone,
    /// `palabra,pista`
    Translated,
}

/// How `header` names the column of the words, and the columns that it then has.
pub(super) fn known(header: &[Cell<'_>], language: Option<Language>) -> Option<(Naming, Columns)> {
    if let Some(columns) = two_languages(header, language) {
        return Some((Naming::TwoLanguages, columns));
    }
    let word = match english(header) {
        Some(columns) if !columns.clues.is_empty() => return Some((Naming::WordAndClue, columns)),
        Some(columns) => columns.word,
        None => match translated(header) {
            Some(columns) => return Some((Naming::Translated, columns)),
            None => term_beside_longer_name(header, language)?,
        },
    };
    let clues = clue_by_longer_name(header, word, language).into_iter().collect();
    Some((Naming::WordAlone, Columns { word, clues }))
}

/// The columns under a row that is surely a header: by its names as far as they are known,
/// and else by position among the columns that are not `skipped`.
pub(super) fn columns_under(
    header: &[Cell<'_>],
    skipped: &[usize],
    language: Option<Language>,
) -> Option<Columns> {
    // Beside no exact name for a clue, `term` may as well head the meanings.
    if let Some((naming, columns)) = known(header, language)
        && (naming != Naming::WordAlone || english(header).is_some())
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

/// By exact English names. `None` if none of them is for the words.
pub(super) fn english(header: &[Cell<'_>]) -> Option<Columns> {
    let &(best, word) = named_columns(header).first()?;
    let clues = named_clues(header);
    let names_word = best.role == Role::Word || (best.role == Role::Term && !clues.is_empty());
    names_word.then_some(Columns { word, clues })
}

fn translated(header: &[Cell<'_>]) -> Option<Columns> {
    let cells: Vec<String> = header.iter().map(|cell| folded(cell.entry())).collect();
    let find = |name: &String| cells.iter().position(|cell| cell == name);
    TRANSLATED.iter().find_map(|names| {
        let word = names.word.iter().find_map(find)?;
        let clues: Vec<_> = names.clue.iter().filter_map(find).collect();
        (!clues.is_empty()).then_some(Columns { word, clues })
    })
}

/// The first language is the word and the second its clue, unless the second is the
/// `language` of the game.
fn two_languages(header: &[Cell<'_>], language: Option<Language>) -> Option<Columns> {
    if count_of(Role::Word, header) > 0 {
        return None;
    }
    let mut languages = Vec::new();
    for (index, cell) in header.iter().enumerate() {
        languages.extend(language_named(cell.entry()).map(|named| (index, named)));
    }
    let [(first, first_language), (second, second_language)] = languages[..] else {
        return None;
    };
    // `español,Spanish` is a word with its meaning.
    let is_own_name = |index: usize| Language::from_english_name(header[index].entry()).is_none();
    if first_language == second_language && is_own_name(first) != is_own_name(second) {
        return None;
    }
    let (word, meaning) =
        if language == Some(second_language) { (second, first) } else { (first, second) };
    let mut clues = named_clues(header);
    clues.push(meaning);
    Some(Columns { word, clues })
}

/// The column of `Term` in `Term,English translation`.
fn term_beside_longer_name(header: &[Cell<'_>], language: Option<Language>) -> Option<usize> {
    let &(name, word) = named_columns(header).first()?;
    let has_clue = clue_by_longer_name(header, word, language).is_some();
    (name.role == Role::Term && has_clue).then_some(word)
}

/// How many cells of `header` have a name with this role.
pub(super) fn count_of(role: Role, header: &[Cell<'_>]) -> usize {
    named_columns(header).iter().filter(|(name, _)| name.role == role).count()
}

/// Each known name with its column, the best first.
fn named_columns(header: &[Cell<'_>]) -> Vec<(Name, usize)> {
    let mut named = Vec::new();
    for (index, cell) in header.iter().enumerate() {
        named.extend(Name::of(cell.entry()).map(|name| (name, index)));
    }
    named.sort_unstable();
    named
}

fn named_clues(header: &[Cell<'_>]) -> Vec<usize> {
    let clues = named_columns(header).into_iter().filter(|(name, _)| name.role == Role::Clue);
    clues.map(|(_, index)| index).collect()
}

/// The column with a clue's name inside its own, or else with the name of a language,
/// other than that of the game if there is a choice.
fn clue_by_longer_name(
    header: &[Cell<'_>],
    word: usize,
    language: Option<Language>,
) -> Option<usize> {
    let mut by_name = Vec::new();
    let mut by_language = Vec::new();
    for (index, cell) in header.iter().enumerate().filter(|&(index, _)| index != word) {
        by_name.extend(Name::of_clue_inside(cell.entry()).map(|name| (name, index)));
        by_language.extend(language_inside(cell.entry()).map(|it| (Some(it) == language, index)));
    }
    let best_name = by_name.into_iter().min().map(|(_, index)| index);
    let best_language = by_language.into_iter().min().map(|(_, index)| index);
    best_name.or(best_language)
}
