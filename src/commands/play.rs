//! `hangman play`: the same transactions at a prompt.
//!
//! No lock is held and nothing is unsaved while it waits for a line, so Ctrl-C
//! needs no handling and another terminal can play the same game meanwhile.

use std::io::{self, IsTerminal};

use super::dealer::Dealer;
use super::moves::Move;
use super::transaction::{SaveFile, Turn};
use super::{input, settings};
use crate::cli::DealOptions;
use crate::engine::{MoveError, Player};
use crate::error::{Error, Result};
use crate::output::{Console, Event, prompt};
use crate::words::Source;

pub(super) fn run(options: DealOptions, file: &SaveFile<'_>, console: &Console) -> Result<()> {
    if settings::list(options.list.as_ref()) == Some(Source::Stdin) {
        return Err(Error::Usage("play reads moves from standard input, so the list cannot come from there. Put it in a file.".into()));
    }
    let asks_for_deal = options != DealOptions { force: options.force, ..DealOptions::default() };
    let mut dealer = Dealer::new(options, console)?;
    let Turn { mut player, mut event } = dealer.deal(file, asks_for_deal)?;

    Console::print(&prompt::title(console.look))?;
    let mut goes_on = offer_rules(&player, console)?;
    while goes_on {
        Console::print(&prompt::turn(&player.game.view(), &event, console.look))?;
        let next = if player.is_playing() {
            take_turn(file, player.number())?
        } else if confirm(prompt::PLAY_AGAIN, true)? == Some(true) {
            dealer.switch_to_random();
            Some(dealer.deal(file, false)?)
        } else {
            None
        };
        match next {
            Some(turn) => Turn { player, event } = turn,
            None => goes_on = false,
        }
    }
    Console::print(prompt::goodbye(player.is_playing()))
}

/// Whether the player stays on after the offer.
fn offer_rules(player: &Player, console: &Console) -> Result<bool> {
    let answer = confirm(prompt::OFFER_RULES, false)?;
    if answer != Some(true) {
        return Ok(answer.is_some());
    }
    Console::print(&prompt::rules(player.game.view().lives(), console.look))?;
    Ok(ask(prompt::PRESS_ENTER)?.is_some())
}

/// Asks until there is a new board to show, or `None` if the player leaves.
fn take_turn(file: &SaveFile<'_>, game: u64) -> Result<Option<Turn>> {
    while let Some(line) = ask(prompt::YOUR_GUESS)? {
        let refusal = match obey(&line, file, game) {
            Ok(turn) => return Ok(Some(turn)),
            Err(Error::Move(MoveError::GameOver)) => {
                return Ok(Some(Turn { player: file.current()?, event: Event::EndedElsewhere }));
            }
            Err(
                error @ (Error::Move(_)
                | Error::BadLetter(_)
                | Error::BadAttempt(_)
                | Error::Busy { .. }),
            ) => error,
            Err(error) => return Err(error),
        };
        Console::print(&prompt::refusal(refusal))?;
    }
    Ok(None)
}

fn obey(line: &str, file: &SaveFile<'_>, game: u64) -> Result<Turn> {
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let action = match (verb.to_lowercase().as_str(), rest) {
        ("?", "") => {
            let player = file.current()?;
            let event = if player.number() == game {
                Event::Hinted(player.game.view().hint()?)
            } else {
                Event::DealtElsewhere
            };
            return Ok(Turn { player, event });
        }
        ("solve", attempt) => Move::solve(attempt)?,
        ("give-up", "") => Move::GiveUp,
        _ => Move::guess(line)?,
    };
    file.play(&action, Some(game))
}

/// Yes or no, with `default` for a bare Enter, or `None` if the player leaves.
fn confirm(question: &str, default: bool) -> Result<Option<bool>> {
    while let Some(line) = ask(question)? {
        match line.to_lowercase().as_str() {
            "" => return Ok(Some(default)),
            "y" | "yes" => return Ok(Some(true)),
            "n" | "no" => return Ok(Some(false)),
            _ => Console::print(prompt::YES_OR_NO)?,
        }
    }
    Ok(None)
}

/// The answer, or `None` for `quit` and the end of input.
fn ask(question: &str) -> Result<Option<String>> {
    // Only a person's Enter ends the prompt's line.
    if io::stdin().is_terminal() {
        Console::print(question)?;
    } else {
        Console::print(&format!("{}\n", question.trim_end()))?;
    }
    let line = input::line()?;
    if line.is_none() {
        Console::print("\n")?;
    }
    Ok(line.filter(|line| !line.eq_ignore_ascii_case("quit")))
}
