//! The screens of `play`, and the questions that the host asks.

use unicode_width::UnicodeWidthStr;

use super::look::{Look, STRONG, Style};
use super::reply::rules;
use super::reply::share::{self, SharedGame};
use super::text::{HEIGHT, WIDTH, escape, fit_height, join, printable_name, wrap};
use super::{Host, board};
use crate::engine::{Event, ListName, MoveError, Status, StreakAtStake, View, Word};
use crate::error::{Error, PlayError};

/// Moves the cursor home and erases the screen, but not the scrollback.
const CLEAR: &str = "\x1b[H\x1b[2J";

/// A question whose answer is any line of text.
#[derive(Clone, Copy)]
pub(crate) enum Prompt {
    Guess,
    Secret,
    Clue,
    PressEnter,
    /// Asks for Enter after a key that was not UTF-8.
    EndGarbledLine,
}

impl Prompt {
    pub(crate) fn text(self, host: &Host) -> String {
        let key = match self {
            Self::Guess => "ask-guess",
            Self::Secret => "ask-secret",
            Self::Clue => "ask-clue",
            Self::PressEnter => "ask-enter",
            Self::EndGarbledLine => "ask-end-line",
        };
        format!("{} ", host.say(key))
    }
}

/// A question whose answer is yes or no.
pub(crate) enum Question {
    /// Whether to continue the running game instead of dealing a new one.
    GoOn,
    Rules,
    SolveWith(Word),
    /// Whether to solve with a word that does not fit the board, which is sure to cost a life.
    SolveAnyway(Word),
    GiveUp,
    PlayAgain,
    /// Whether to play again once the list is used up.
    StartOver,
    PlayDaily,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Answer {
    Yes,
    No,
    /// The player typed `quit`, or the input ended.
    Leave,
}

impl Question {
    pub(crate) fn text(&self, host: &Host) -> String {
        let question = match self {
            Self::GoOn => host.message("ask-go-on"),
            Self::Rules => host.message("ask-rules"),
            Self::SolveWith(word) | Self::SolveAnyway(word) => {
                host.message("ask-solve").text("word", word)
            }
            Self::PlayAgain | Self::StartOver => host.message("ask-again"),
            Self::GiveUp => host.message("ask-give-up"),
            Self::PlayDaily => host.message("ask-daily"),
        };
        let choice = if self.on_enter() == Answer::Yes { "choice-yes" } else { "choice-no" };
        format!("{question} {} ", host.say(choice))
    }

    /// Parses `line` as yes or no, in English or in the host's language. Returns `None` if it is
    /// neither.
    pub(crate) fn answer(&self, line: &str, host: &Host) -> Option<Answer> {
        match line.to_lowercase().as_str() {
            "" => Some(self.on_enter()),
            "y" | "yes" => Some(Answer::Yes),
            "n" | "no" => Some(Answer::No),
            _ if host.locale.non_english().is_none() => None,
            _ if host.accepts("answers-yes", line) => Some(Answer::Yes),
            _ if host.accepts("answers-no", line) => Some(Answer::No),
            _ => None,
        }
    }

    /// Returns the answer that an empty line stands for.
    fn on_enter(&self) -> Answer {
        match self {
            Self::SolveAnyway(_) | Self::GiveUp | Self::Rules | Self::StartOver => Answer::No,
            Self::GoOn | Self::SolveWith(_) | Self::PlayAgain | Self::PlayDaily => Answer::Yes,
        }
    }
}

/// A line above the board that says why the prompt shows this game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Notice {
    /// The game was started before this run of `play`.
    Resumed,
    /// A move was meant for a game that another process has since replaced.
    DealtElsewhere,
    /// A move was meant for a game that another process has since finished.
    EndedElsewhere,
}

impl Notice {
    fn text(self, look: &Look) -> String {
        let key = match self {
            Self::Resumed => "resumed",
            Self::DealtElsewhere => "dealt-elsewhere",
            Self::EndedElsewhere => "ended-elsewhere",
        };
        look.paint(STRONG, &wrap(&look.host.say(key)))
    }
}

/// A line that the host says between boards.
#[derive(Clone, Copy)]
pub(crate) enum Remark {
    Moves,
    YesOrNo,
    ListUsedUp,
    PracticeDone,
    Goodbye,
    /// This goodbye and the next two also say how to resume the running game.
    GoodbyeUntilPlay,
    GoodbyeUntilSameCommand,
    GoodbyeUntilResume,
}

impl Remark {
    pub(crate) fn text(self, host: &Host) -> String {
        let key = match self {
            Self::Moves => "moves",
            Self::YesOrNo => "answer-again",
            Self::ListUsedUp => "used-up",
            Self::PracticeDone => "practice-done",
            Self::Goodbye => "goodbye",
            Self::GoodbyeUntilPlay => "goodbye-play",
            Self::GoodbyeUntilSameCommand => "goodbye-same",
            Self::GoodbyeUntilResume => "goodbye-resume",
        };
        wrap(&host.say(key))
    }
}

/// Warns that dealing would lose a daily game, and would end the streak if there is one.
pub(crate) fn at_stake(
    StreakAtStake { day, is_today, streak }: StreakAtStake,
    host: &Host,
) -> String {
    let warning = if is_today {
        host.message("at-stake")
    } else {
        host.message("at-stake-day").text("day", day)
    };
    let mut lines = vec![wrap(&warning.to_string())];
    if streak > 0 {
        lines.push(wrap(&host.message("at-stake-streak").count("days", streak).to_string()));
    }
    lines.join("\n")
}

/// Says that the running game is from `list`, which is not the list in the settings.
pub(crate) fn other_list_in_play(list: &ListName, host: &Host) -> String {
    let name = printable_name(list.as_str());
    wrap(&host.message("previous-lesson").text("list", name).to_string())
}

pub(crate) fn title(look: &Look) -> String {
    let title = look.host.say(if look.style.is_gentle() { "title-gentle" } else { "title" });
    look.paint(STRONG, &title) + "\n"
}

pub(crate) fn rules(view: &View<'_>, look: &Look) -> String {
    format!("\n{}\n", rules::text(view.lives(), view.language(), look))
}

/// Lists the moves, and the plain spellings of the game's language.
pub(crate) fn help(view: &View<'_>, host: &Host) -> String {
    let lines = [host.say("help")].into_iter().chain(rules::plain_spellings(view.language(), host));
    wrap(&join(lines, "\n"))
}

/// Renders the board, with the line that says what has just happened.
pub(crate) fn turn(view: &View<'_>, event: &Event, notice: Option<Notice>, look: &Look) -> String {
    // The prompt comes below the board. After a game there may be a remark above the prompt too.
    let reserved = if view.status() == Status::Playing { 1 } else { 2 };
    let notice = notice.map(|notice| notice.text(look)).unwrap_or_default();
    let screen = board::paragraphs([notice, board::with_message(view, event, look)]);
    on_new_screen(&fit_height(&screen, reserved), look)
}

/// Renders the last screen of `play --daily`, which ends with the text to send to a friend.
pub(crate) fn daily_result(
    view: &View<'_>,
    event: &Event,
    shared: &SharedGame,
    look: &Look,
) -> String {
    let shared = share::text(shared, look);
    // A line with a long challenge code takes more than one row.
    let shared_rows: usize = shared.lines().map(|line| line.width().div_ceil(WIDTH)).sum();
    // Reserve a row for the gap above the shared text, and one for the shell's prompt. Drop the gap
    // only if removing the board's blank lines is not enough.
    let board = fit_height(&board::above_shared_text(view, event, look), shared_rows + 2);
    let gap = if board.lines().count() + shared_rows + 2 <= HEIGHT { "\n\n" } else { "\n" };
    on_new_screen(&format!("{board}{gap}{shared}"), look)
}

/// Puts `text` on a cleared screen, or after a blank line if the output is not a terminal. The
/// plain style never clears the screen, because a screen reader would lose its position.
fn on_new_screen(text: &str, look: &Look) -> String {
    let start = if look.is_screen && look.style != Style::Plain { CLEAR } else { "\n" };
    format!("{start}{text}")
}

/// Whether one more line and the prompt fit under `screen`.
pub(crate) fn has_room_below(screen: &str) -> bool {
    screen.lines().count() + 2 <= HEIGHT
}

/// Explains why a line at the prompt could not be played, and what to type instead.
pub(crate) fn refusal(error: &Error, host: &Host) -> String {
    let advice = match error {
        Error::Play(
            error @ PlayError::Move(
                MoveError::OutsideAlphabet(_)
                | MoveError::NotUtf8
                | MoveError::WrongLength { .. }
                | MoveError::DoesNotFit(_),
            ),
        ) => wrap(&super::error::play_error_next_step(error, host)),
        _ => Remark::Moves.text(host),
    };
    format!("{}\n{advice}", sorry(error, host))
}

/// Says why a line at the prompt could not be played.
pub(crate) fn sorry(error: &Error, host: &Host) -> String {
    let cause = escape(&super::error::cause(error, host), &[]);
    wrap(&host.message("sorry").text("cause", cause).to_string())
}
