//! Translating built-in clues and meanings into the host's language.
//!
//! A save stores built-in clues in English, so that a script gets English no matter who dealt
//! the game. Looking up a translation requires the secret, which the `output` module is not given
//! while the game is running, so the translation happens here.

use crate::engine::builtin::vocabulary::{self, ClueText};
use crate::engine::{
    Clue, ClueKind, Definition, FinishedGame, Language, LetterRules, PlayerState, View, Word,
    WordList,
};
use crate::output::Host;

/// Returns the view of the current game, with its clue translated.
pub(in crate::commands) fn view<'a>(state: &'a PlayerState, host: &Host) -> View<'a> {
    let data = state.game.data();
    let clue = for_game(data.clue.as_ref(), &data.secret, data.rules, host);
    let view = state.view().with_clue(clue);
    if state.is_playing() {
        return view;
    }
    view.with_definitions(definitions(&data.secret, data.clue.as_ref(), data.rules, host))
}

/// Looks up a secret in the vocabulary. A game whose untranslated `clue` is a theme or the user's
/// own text was not dealt from the vocabulary, so it has no entries.
pub(in crate::commands) fn definitions(
    secret: &Word,
    clue: Option<&Clue>,
    rules: LetterRules,
    host: &Host,
) -> Vec<Definition> {
    if clue.is_some_and(|clue| clue.kind() != ClueKind::Meaning) {
        return Vec::new();
    }
    vocabulary::define(secret, rules, clue.map(Clue::as_str), host.locale.language())
}

/// Translates the clue of a finished game.
pub(in crate::commands) fn finished_game(finished: FinishedGame, host: &Host) -> FinishedGame {
    FinishedGame {
        clue: for_game(finished.clue.as_ref(), &finished.word, finished.rules, host),
        ..finished
    }
}

/// Translates the clues of a whole list.
pub(in crate::commands) fn list(
    mut list: WordList,
    language: Option<Language>,
    host: &Host,
) -> WordList {
    let rules = LetterRules::new(language, false);
    for entry in &mut list.entries {
        if let Some(clue) =
            entry.clue.as_ref().and_then(|it| translate(it, &entry.word, rules, host))
        {
            entry.clue = Some(clue);
        }
    }
    list
}

/// Translates the clue of a game, and masks the secret if the translation contains it.
fn for_game(clue: Option<&Clue>, secret: &Word, rules: LetterRules, host: &Host) -> Option<Clue> {
    match translate(clue?, secret, rules, host) {
        Some(translated) => translated.with_secret_masked(secret, rules),
        None => clue.cloned(),
    }
}

/// Translates a built-in clue. Returns `None` if the host speaks English or the clue is the
/// user's own text.
fn translate(clue: &Clue, word: &Word, rules: LetterRules, host: &Host) -> Option<Clue> {
    let language = host.locale.non_english()?;
    let text = match clue.kind() {
        ClueKind::Text => return None,
        ClueKind::Theme => host.theme(clue.as_str())?,
        ClueKind::Meaning => {
            match vocabulary::find(word, rules, clue.as_str())?.clue(word, rules, language) {
                ClueText::Meaning(meaning) => meaning,
                ClueText::Theme(theme) => host.theme(theme)?,
            }
        }
    };
    Clue::of_kind(clue.kind(), &text).ok()?
}
