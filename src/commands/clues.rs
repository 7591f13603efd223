//! Built-in clues and meanings in the host's language.
//!
//! A save keeps them in English, so that a script gets English whoever dealt the game.
//! Finding the translation takes the secret, which is why `output` cannot do it.

use crate::engine::builtin::vocabulary::{self, ClueText};
use crate::engine::{
    Clue, ClueKind, Definition, FinishedGame, GameData, Language, LetterRules, Player, View, Word,
    WordList,
};
use crate::output::Host;

/// What the player sees of the current game.
pub(super) fn view<'a>(player: &'a Player, host: &Host) -> View<'a> {
    let facts = player.game.data();
    let clue = for_game(facts.clue.as_ref(), &facts.secret, facts.rules, host);
    let definition = if player.is_playing() { None } else { definition(facts, host) };
    player.view().with_clue(clue).with_definition(definition)
}

/// The secret as a dictionary gives it, if it is from the vocabulary. A clue of another kind
/// shows that it is not.
fn definition(facts: &GameData, host: &Host) -> Option<Definition> {
    if facts.clue.as_ref().is_some_and(|clue| clue.kind() != ClueKind::Meaning) {
        return None;
    }
    let row = vocabulary::find(&facts.secret, facts.rules, facts.clue.as_ref().map(Clue::as_str))?;
    let (language, hosts) = (facts.rules.language?, host.locale.language());
    let meaning = if hosts == language { None } else { row.meaning(hosts) };
    Some(Definition { headword: row.headword(language)?, meaning })
}

pub(super) fn finished_game(finished: FinishedGame, host: &Host) -> FinishedGame {
    FinishedGame {
        clue: for_game(finished.clue.as_ref(), &finished.word, finished.rules, host),
        ..finished
    }
}

pub(super) fn list(mut list: WordList, language: Option<Language>, host: &Host) -> WordList {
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

/// A translation must not give the secret away either.
fn for_game(clue: Option<&Clue>, secret: &Word, rules: LetterRules, host: &Host) -> Option<Clue> {
    match translate(clue?, secret, rules, host) {
        Some(translated) => translated.masking(secret, rules),
        None => clue.cloned(),
    }
}

/// `None` if the clue stays as it is.
fn translate(clue: &Clue, word: &Word, rules: LetterRules, host: &Host) -> Option<Clue> {
    let language = host.locale.foreign()?;
    let text = match clue.kind() {
        ClueKind::Text => return None,
        ClueKind::Theme => host.theme(clue.as_str())?,
        ClueKind::Meaning => {
            match vocabulary::find(word, rules, Some(clue.as_str()))?.clue(word, rules, language) {
                ClueText::Meaning(meaning) => meaning.to_owned(),
                ClueText::Theme(theme) => host.theme(theme)?,
            }
        }
    };
    Clue::new(&text).ok()?
}
