//! Save format 5, which is read but no longer written. It has the fields of format 6, but its
//! recent words have no rounds, and a list's name does not say whether the list is a file.

use std::collections::{HashMap, HashSet};

use super::{Damage, v6, words};
use crate::engine::{
    Clue, ClueKind, DealtFrom, DealtWord, Deferred, FinishedGame, GameData, LetterRules, ListName,
    MissedWords, Round, Rounds, Word, builtin,
};

/// Converts a save from format 5 to format 6.
pub(super) fn upgrade(mut save: v6::Save<'_>) -> Result<v6::Save<'_>, Damage> {
    mark_files(&mut save)?;
    let current = save.game.restore(save.details.as_ref(), save.origin)?;
    let games: Vec<FinishedGame> = save.history.games().collect();

    let missed = with_languages(words::decode_missed(&save.missed)?.into_value(), &games);
    save.missed = words::encode_missed(&Deferred::Parsed(missed));
    let recent = words::decode_rounds(&save.earlier.recent)?.into_value();
    let rounds = with_lists(recent, &games, current.data());
    save.earlier.recent = words::encode_rounds(&Deferred::Parsed(rounds));
    Ok(save)
}

/// Turns a list such as `animals` into `./animals` in each game that was dealt from a file.
fn mark_files(save: &mut v6::Save<'_>) -> Result<(), Damage> {
    let current = save.game.restore(save.details.as_ref(), save.origin)?;
    let current = current.data();
    let earlier = save.history.games().map(|game| (game.list().cloned(), game.word));
    let files = file_names(earlier.chain([(current.list().cloned(), current.secret.clone())]));
    if files.is_empty() {
        return Ok(());
    }
    // A player may have used both a file and a built-in list with the same name. A game with a
    // built-in clue is from the built-in list.
    let file_of = |list: Option<&ListName>, clue: Option<&Clue>| {
        let name = files.get(list?.as_str())?;
        clue.is_none_or(|it| it.kind() == ClueKind::Text).then(|| ListName::File(name.clone()))
    };
    if let (Some(details), Some(file)) =
        (&mut save.details, file_of(current.list(), current.clue.as_ref()))
    {
        details.list = Some(file.to_argument());
    }
    Ok(save.history.to_mut().rename_lists(|game| file_of(game.list(), game.clue.as_ref()))?)
}

/// Returns the names that look like those of built-in lists, but must have been files, because no
/// such built-in list has every word that was `dealt` from them.
fn file_names(dealt: impl Iterator<Item = (Option<ListName>, Word)>) -> HashSet<String> {
    let mut builtins: HashMap<String, HashSet<Word>> = HashMap::new();
    let mut files = HashSet::new();
    for (list, word) in dealt {
        let Some(ListName::Builtin(name)) = list else { continue };
        let words = builtins.entry(name.clone()).or_insert_with(|| {
            let rules = LetterRules::new(builtin::vocabulary_language(&name), false);
            let list = builtin::load(&name, rules).filter(|_| name == name.to_ascii_lowercase());
            list.unwrap_or_default().words().cloned().collect()
        });
        if !words.contains(&word) {
            files.insert(name);
        }
    }
    files
}

/// Gives each missed word that has no language the language of its latest loss.
fn with_languages(mut missed: MissedWords, games: &[FinishedGame]) -> MissedWords {
    let losses = games.iter().filter(|game| !game.is_won());
    let lost_in: HashMap<_, _> = losses.map(|game| (game.word.as_str(), game.language())).collect();
    for word in &mut missed.0 {
        word.language = word.language.or_else(|| *lost_in.get(word.spelling.as_str())?);
    }
    missed
}

/// Puts each recent word in the round of the game that last dealt it from a list, or else in the
/// round of the `current` game.
fn with_lists(mut rounds: Rounds, games: &[FinishedGame], current: &GameData) -> Rounds {
    let list = match current.list() {
        Some(name) => DealtFrom::List(name.clone()),
        None if current.is_supplied => DealtFrom::Unknown,
        None => DealtFrom::Pipe,
    };
    let current_round = Round { list, language: current.rules.language };
    let mut last_round = HashMap::new();
    for game in games {
        let Some(list) = game.list().cloned().map(DealtFrom::List) else { continue };
        last_round.insert(game.word.as_str(), Round { list, language: game.rules.language });
    }
    for DealtWord { word, from } in &mut rounds.0 {
        let round = last_round.get(word.spelling.as_str()).unwrap_or(&current_round);
        if round.list != DealtFrom::Unknown {
            (*from, word.language) = (round.list.clone(), word.language.or(round.language));
        }
    }
    // Format 5 added a word to the recent words when its game was replaced, not when it was dealt.
    // A game with no provenance is marked as supplied but may have been dealt, so add its word too.
    if !current.is_supplied || current.provenance.is_none() {
        rounds.push(&current_round, &current.secret);
    }
    rounds
}
