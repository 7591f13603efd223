//! The lines that are added below the board once the game has ended.

use crate::engine::{Definition, Language, Status, Streaks, View, Word, fold};
use crate::output::Host;
use crate::output::look::{BAD, GOOD, Look};
use crate::output::text::{join, join_guesses, wrap};

/// Returns the result, the secret's definition if it has one, and the guesses that were made.
/// Returns no lines while the game is in progress.
pub(super) fn lines(view: &View<'_>, look: &Look) -> Vec<String> {
    let Some(result) = result(view, look) else { return Vec::new() };
    let guesses = match view.guesses() {
        [] => look.host.message("guesses-none"),
        all => look
            .host
            .message("guesses")
            .count("count", all.len())
            .text("guesses", join_guesses(all, ", ")),
    };
    let mut lines = vec![result];
    lines.extend(definition(view, &look.host));
    lines.push(guesses.to_string());
    lines.iter().map(|line| wrap(line)).collect()
}

/// Returns only whether the game was won, its secret, and the secret's definition.
pub(super) fn short_lines(view: &View<'_>, look: &Look) -> Vec<String> {
    let lines = verdict(view, look).into_iter().chain(definition(view, &look.host));
    lines.map(|line| wrap(&line)).collect()
}

/// Returns the dictionary line of a finished game, unless it would only repeat the secret.
pub(in crate::output) fn definition(view: &View<'_>, host: &Host) -> Option<String> {
    let line = dictionary_line(view.definitions(), host)?;
    (fold(&line) != fold(view.word()?.as_str())).then_some(line)
}

/// Formats dictionary entries, such as `der Hund: perro` or `yüz: face; hundred`. Returns `None` if
/// there are none.
pub(in crate::output) fn dictionary_line(
    definitions: &[Definition],
    host: &Host,
) -> Option<String> {
    let entry = |Definition { headword, meanings }: &Definition| {
        if meanings.is_empty() {
            return headword.clone();
        }
        host.message("definition")
            .text("word", headword)
            .text("meaning", meanings.join("; "))
            .to_string()
    };
    (!definitions.is_empty()).then(|| join(definitions.iter().map(entry), "; "))
}

/// Returns the sentences that say whether the game was won, what the secret was, how many hints
/// were used, and which streak the game extended. Returns `None` while the game is in progress.
pub(in crate::output) fn result(view: &View<'_>, look: &Look) -> Option<String> {
    let mut sentences = vec![verdict(view, look)?];
    if view.hints() > 0 {
        sentences.push(look.host.message("hints-used").count("hints", view.hints()).to_string());
    }
    let Streaks { wins, days } = view.streaks();
    if wins >= 2 && view.day().is_none() {
        let message = look.host.message("wins-in-a-row").count("wins", wins);
        sentences.push(look.paint(GOOD, &message.to_string()));
    }
    if days > 0 {
        sentences.push(look.host.message("streak").count("days", days).to_string());
    }
    Some(sentences.join(" "))
}

/// Says whether the game was won, and what the secret was.
fn verdict(view: &View<'_>, look: &Look) -> Option<String> {
    let verdict = match view.status() {
        Status::Won => look.paint(GOOD, &look.host.say("you-won")),
        Status::Lost | Status::Playing => look.paint(BAD, &look.host.say("you-lost")),
    };
    Some(format!("{verdict} {}", reveal_secret(view.word()?, view.language(), &look.host)))
}

pub(in crate::output) fn reveal_secret(
    word: &Word,
    language: Option<Language>,
    host: &Host,
) -> String {
    let key = match (word.as_str().contains(' '), language) {
        (false, None) => "was-word",
        (true, None) => "was-phrase",
        (false, Some(_)) => "was-word-in",
        (true, Some(_)) => "was-phrase-in",
    };
    let language = language.map(|language| host.name_of(language)).unwrap_or_default();
    let mut sentence = host.message(key).text("word", word).text("language", language).to_string();
    // A secret such as `GO!` already ends the sentence, so drop the message's own full stop.
    if word.as_str().ends_with(['.', '…', '!', '?', '؟', '。', '！', '？'])
        && sentence.ends_with(&format!("{word}."))
    {
        sentence.pop();
    }
    sentence
}
