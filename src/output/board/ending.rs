//! What a board adds once its game has ended.

use crate::engine::{Definition, Status, View, Word};
use crate::output::Host;
use crate::output::look::{BAD, GOOD, Look};
use crate::output::text::{listed, wrap};

/// The result and the guesses made, or nothing while the game is running.
pub(super) fn lines(view: &View<'_>, look: &Look) -> Vec<String> {
    let Some(result) = result(view, look) else { return Vec::new() };
    let guesses = match view.guesses() {
        [] => look.host.message("guesses-none"),
        all => look
            .host
            .message("guesses")
            .count("count", all.len())
            .text("guesses", listed(all, ", ")),
    };
    let mut lines = vec![result];
    lines.extend(definition(view, &look.host));
    lines.push(guesses.to_string());
    lines.iter().map(|line| wrap(line)).collect()
}

/// `der Hund: perro`
pub(in crate::output) fn definition(view: &View<'_>, host: &Host) -> Option<String> {
    let Definition { headword, meaning } = view.definition()?;
    Some(match meaning {
        Some(meaning) => {
            host.message("definition").text("word", headword).text("meaning", meaning).to_string()
        }
        None => headword.clone(),
    })
}

/// Whether the game was won, its secret, and any streak of days that it adds to.
pub(in crate::output) fn result(view: &View<'_>, look: &Look) -> Option<String> {
    let word = view.word()?;
    let verdict = match view.status() {
        Status::Won => look.paint(GOOD, &look.host.say("you-won")),
        Status::Lost | Status::Playing => look.paint(BAD, &look.host.say("you-lost")),
    };
    let mut sentences = vec![verdict, reveal(word, view, &look.host)];
    if view.streak() > 0 {
        sentences.push(look.host.message("streak").count("days", view.streak()).to_string());
    }
    Some(sentences.join(" "))
}

fn reveal(word: &Word, view: &View<'_>, host: &Host) -> String {
    let key = match (view.is_phrase(), view.language()) {
        (false, None) => "was-word",
        (true, None) => "was-phrase",
        (false, Some(_)) => "was-word-in",
        (true, Some(_)) => "was-phrase-in",
    };
    let language = view.language().map(|language| host.name_of(language)).unwrap_or_default();
    let mut sentence = host.message(key).text("word", word).text("language", language).to_string();
    // A secret such as `GO!` ends the sentence by itself.
    if word.as_str().ends_with(['.', '!', '?', '؟']) && sentence.ends_with(&format!("{word}.")) {
        sentence.pop();
    }
    sentence
}
