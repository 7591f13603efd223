//! What the host says above the board.

use super::gallows;
use super::look::{BAD, GOOD, Look, STRONG, Style};
use super::text::{count, join};
use crate::engine::{Abandoned, BLANK, Dealt, Event, Guess, Hint, Outcome, View};

const NUMBERS: [&str; 10] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

impl Event {
    /// One line, and one more for each further part that a miss draws.
    pub(super) fn lines(&self, view: &View<'_>, style: Style) -> Vec<String> {
        let line = match self {
            Self::Shown => return Vec::new(),
            Self::Dealt(Dealt { abandoned, evil, .. }) => dealt(view, *abandoned, *evil),
            Self::Resumed => "Welcome back. Type a letter, or help.".into(),
            Self::DailyWaits => "Today's word waits until this game has ended.".into(),
            Self::DailyOver => "You have played today's word. See also `hangman share`.".into(),
            Self::Guessed(guess, Outcome::Miss) => return miss(guess, view, style),
            Self::Guessed(guess, Outcome::Repeat) => {
                format!("You already tried {guess}, so that costs nothing.")
            }
            Self::Guessed(Guess::Word(_), Outcome::Hit(_)) => "Yes, that's it!".into(),
            Self::Guessed(Guess::Letter(letter), Outcome::Hit(1)) => format!("Yes: one {letter}."),
            Self::Guessed(Guess::Letter(letter), Outcome::Hit(matches)) => {
                match NUMBERS.get(*matches) {
                    Some(number) => format!("Yes: {number} {letter}'s."),
                    None => format!("Yes: {matches} {letter}'s."),
                }
            }
            Self::GaveUp => "You gave up. Better luck next time!".into(),
            Self::Hinted(hint) => advice(*hint),
            Self::DealtElsewhere => {
                "Another terminal dealt a new word, so that move was not played.".into()
            }
            Self::EndedElsewhere => "Another terminal finished this game.".into(),
        };
        vec![line]
    }

    pub(super) fn text(&self, view: &View<'_>, look: Look) -> String {
        let ink = match self {
            Self::Guessed(_, Outcome::Hit(_)) => GOOD,
            Self::Guessed(_, Outcome::Miss) => BAD,
            _ => STRONG,
        };
        join(self.lines(view, look.style).iter().map(|line| look.paint(ink, line)), "\n")
    }
}

/// `word` or `phrase`, whichever the secret is.
pub(super) fn noun(view: &View<'_>) -> &'static str {
    if view.pattern().contains(' ') { "phrase" } else { "word" }
}

/// ` in Spanish`, or nothing.
pub(super) fn in_language(view: &View<'_>) -> String {
    let name = view.language().and_then(|language| language.name().split_at_checked(1));
    name.map(|(first, rest)| format!(" in {}{rest}", first.to_uppercase())).unwrap_or_default()
}

fn dealt(view: &View<'_>, abandoned: Abandoned, evil: bool) -> String {
    let before = match abandoned {
        Abandoned::AsLost => "Last game abandoned, as lost. ",
        Abandoned::Unplayed => "Last game abandoned, unplayed. ",
        Abandoned::Nothing => "",
    };
    let letters = count(view.pattern().matches(BLANK).count(), "letter", "letters");
    let after = if evil { ", for now" } else { "" };
    format!("{before}I'm thinking of a {} of {letters}{after}.", noun(view))
}

fn advice(hint: Hint) -> String {
    match (hint.letter, hint.candidates) {
        (None, _) => "No listed word fits, and every letter on offer has been tried.".into(),
        (Some(letter), 0) => format!("No listed word fits. By letter frequency, try {letter}."),
        (Some(letter), words) => {
            format!("Try {letter}: {}.", count(words, "word still fits", "words still fit"))
        }
    }
}

fn miss(guess: &Guess, view: &View<'_>, style: Style) -> Vec<String> {
    let verdict = match guess {
        Guess::Letter(letter) => format!("Sorry, no {letter}."),
        Guess::Word(word) => format!("Sorry, it isn't {word}."),
    };
    let drawn =
        |misses| if style == Style::Plain { 0 } else { gallows::parts(misses, view.lives()) };
    let misses = view.wrong().len();
    let parts = gallows::PARTS.iter().take(drawn(misses)).skip(drawn(misses.saturating_sub(1)));
    let mut parts = parts.map(ToString::to_string);
    let first = join([verdict].into_iter().chain(parts.next()), " ");
    [first].into_iter().chain(parts).collect()
}

/// Guesses in a row, with quotes round a phrase so that it reads as one.
pub(super) fn listed<'a>(guesses: impl IntoIterator<Item = &'a Guess>, gap: &str) -> String {
    let texts = guesses.into_iter().map(Guess::to_string);
    join(texts.map(|text| if text.contains(' ') { format!("\"{text}\"") } else { text }), gap)
}
