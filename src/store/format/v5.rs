//! Save format 5, which is read but no longer written. It has the fields of format 6, but its
//! recent words have no rounds, and a list's name does not say whether the list is a file.

use std::collections::{HashMap, HashSet};

use super::base64::Base64Text;
use super::{Damage, v6};
use crate::engine::{
    Clue, ClueKind, FinishedGame, LetterRules, ListName, PlayedWords, Scope, Word, builtin,
};

/// Converts a save from format 5 to format 6.
pub(super) fn upgrade(mut save: v6::Save<'_>) -> Result<v6::Save<'_>, Damage> {
    let game = save.game.restore(save.details.as_ref(), save.origin)?;
    let data = game.data();
    let games: Vec<FinishedGame> = save.history.games().collect();
    let dealt = games.iter().filter_map(|game| Some((game.list()?, &game.word)));
    let files = file_names(dealt.chain(data.list().map(|list| (list, &data.secret))));
    // A player may have used both a file and a built-in list with the same name. A game with a
    // built-in clue is from the built-in list.
    let identify = |list: &ListName, clue: Option<&Clue>| match list.as_str() {
        name if files.contains(name) && clue.is_none_or(|it| it.kind() == ClueKind::Text) => {
            ListName::File(name.into())
        }
        name => ListName::Builtin(name.into()),
    };
    let list = data.list().map(|list| identify(list, data.clue.as_ref()));
    if let Some(details) = &mut save.details {
        details.list = list.as_ref().map(ListName::to_argument);
    }

    // Each map ends up with the latest game of each word.
    let (mut dealt_from, mut lost_in) = (HashMap::new(), HashMap::new());
    for game @ FinishedGame { word, clue, .. } in &games {
        let list = game.list().map(|it| identify(it, clue.as_ref()));
        if !game.is_won() {
            let language = ListName::language_of_results(list.as_ref(), game.rules.language);
            lost_in.insert(word.as_str(), language);
        }
        dealt_from.extend(list.map(|list| (word.as_str(), list)));
    }
    let missed = PlayedWords::from_lines(save.missed.decode_text()?)
        .rescoped(|word, language| Some(Scope::results(language.or(*lost_in.get(word)?))));
    save.missed = Base64Text::encode(missed.as_lines().as_bytes());

    // A word of unknown list joins the current game's round, or every round if that game has none.
    let round = |dealt: Option<&ListName>, language| {
        let dealt = dealt.or(list.as_ref());
        (dealt.is_some() || !data.is_supplied).then(|| Scope::round(dealt, language))
    };
    let mut recent = PlayedWords::from_lines(save.earlier.recent.decode_text()?)
        .rescoped(|word, language| round(dealt_from.get(word), language));
    // Format 5 added a word to the recent words when its game was replaced, not when it was dealt.
    let every_round = save.details.is_none().then(|| Scope::results(data.rules.language));
    if let Some(scope) = round(None, data.rules.language).or(every_round) {
        recent.push(&data.secret, &scope);
    }
    save.earlier.recent = Base64Text::encode(recent.as_lines().as_bytes());
    Ok(save)
}

/// Returns the names of the lists that must have been files, because no built-in list with that name
/// has every word that was `dealt` from them.
fn file_names<'a>(dealt: impl Iterator<Item = (&'a ListName, &'a Word)>) -> HashSet<&'a str> {
    let mut builtins: HashMap<&str, HashSet<Word>> = HashMap::new();
    let is_foreign = |(list, word): &(&'a ListName, &Word)| {
        let name = list.as_str();
        let words = builtins.entry(name).or_insert_with(|| {
            let rules = LetterRules::new(builtin::vocabulary_language(name), false);
            let list = builtin::load(name, rules).filter(|_| name == name.to_ascii_lowercase());
            list.unwrap_or_default().words().cloned().collect()
        });
        !words.contains(*word)
    };
    dealt.filter(is_foreign).map(|(list, _)| list.as_str()).collect()
}
