//! `hangman play`: the same transactions at a prompt.
//!
//! No lock is held and nothing is unsaved while it waits for a line, so Ctrl-C
//! loses nothing and another terminal can play the same game meanwhile.
//!
//! Scripts pipe in answers by position, so only a terminal gets other questions.

use super::code::Challenge;
use super::dealer::Dealer;
use super::keyboard::Keyboard;
use super::moves::Move;
use super::settings;
use super::transaction::SaveFile;
use crate::cli::DealOptions;
use crate::engine::{Event, IfRunning, MoveError, Player, Record, Turn};
use crate::error::{Error, Result};
use crate::output::{Console, Look, history, prompt};
use crate::words::Source;

struct Session<'a> {
    file: &'a SaveFile<'a>,
    look: Look,
    dealer: Dealer,
    keyboard: Keyboard,
    finished: Vec<Record>,
}

pub(super) fn run(options: &DealOptions, file: &SaveFile<'_>, console: &Console) -> Result<()> {
    if settings::list(options.list.as_ref()) == Some(Source::Stdin) {
        return Err(Error::Usage("play reads moves from standard input, so the list cannot come from there. Put it in a file.".into()));
    }
    let dealer = Dealer::new(options, console)?;
    let asks_for_word = *options != DealOptions { force: options.force, ..DealOptions::default() };
    let resumes = options.resume || !asks_for_word;
    // A running game goes on even in a language that has no list to deal from.
    let stranded = (resumes && !dealer.has_list()).then(|| file.current().ok()).flatten();
    let turn = match stranded.filter(Player::is_playing) {
        Some(player) => Turn { player, event: Event::Shown },
        None => dealer.deal(file, if resumes { IfRunning::Resume } else { IfRunning::Abandon })?,
    };
    Session { file, look: console.look, dealer, keyboard: Keyboard::new(), finished: Vec::new() }
        .play(turn)
}

impl Session<'_> {
    fn play(mut self, Turn { mut player, mut event }: Turn) -> Result<()> {
        Console::print(&prompt::title(self.look))?;
        let is_resumed = self.keyboard.is_terminal() && !matches!(event, Event::Dealt(_));
        if is_resumed && matches!(event, Event::Shown) {
            event = Event::Resumed;
        }
        let mut goes_on = is_resumed || !player.is_playing() || self.offer_rules(&player)?;
        while goes_on {
            Console::print(&prompt::turn(&player.game.view(), &event, self.look))?;
            let next = match player.record() {
                None => self.take_turn(&player)?,
                Some(record) => self.next_game(&player, record)?,
            };
            match next {
                Some(turn) => Turn { player, event } = turn,
                None => goes_on = false,
            }
        }
        if self.keyboard.is_terminal() && self.finished.len() > 1 {
            Console::print(&history::summary(&self.finished))?;
        }
        match self.finished.last().filter(|record| self.is_todays(record)) {
            Some(record) => {
                let text = history::share(Some(record), &Challenge::from(record).code(), self.look);
                Console::print(&format!("\n{text}\n"))
            }
            None => Console::print(prompt::goodbye(player.is_playing())),
        }
    }

    /// Whether the player stays on after the offer.
    fn offer_rules(&mut self, player: &Player) -> Result<bool> {
        match self.keyboard.confirm(prompt::OFFER_RULES, false)? {
            Some(true) => self.show_rules(player),
            answer => Ok(answer.is_some()),
        }
    }

    /// Whether the player stays on after reading them.
    fn show_rules(&mut self, player: &Player) -> Result<bool> {
        Console::print(&prompt::rules(player.game.view().lives(), self.look))?;
        Ok(self.keyboard.ask(prompt::PRESS_ENTER)?.is_some())
    }

    /// After a game has ended: the next, or `None` if there is to be none.
    fn next_game(&mut self, player: &Player, record: Record) -> Result<Option<Turn>> {
        let is_last = self.is_todays(&record) || !self.dealer.has_list();
        self.finished.push(record);
        if self.keyboard.is_terminal() && self.dealer.words_left(player) == Some(0) {
            Console::print(prompt::USED_UP)?;
        }
        let waits = self.dealer.day().is_some();
        let question = if waits { prompt::PLAY_DAILY } else { prompt::PLAY_AGAIN };
        if is_last || self.keyboard.confirm(question, true)? != Some(true) {
            return Ok(None);
        } else if !waits {
            self.dealer.switch_to_random();
        }
        self.dealer.deal(self.file, IfRunning::Resume).map(Some)
    }

    fn is_todays(&self, record: &Record) -> bool {
        record.day.is_some() && record.day == self.dealer.day()
    }

    /// Asks until there is a new board to show, or `None` if the player leaves.
    fn take_turn(&mut self, player: &Player) -> Result<Option<Turn>> {
        while let Some(line) = self.keyboard.ask(prompt::YOUR_GUESS)? {
            let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
            let file = self.file;
            let make = |action: Result<Move<'_>>| file.play(&action?, Some(player.number()));
            let result = match (verb.to_lowercase().as_str(), rest, self.keyboard.is_terminal()) {
                ("?", "", _) | ("hint", "", true) => self.hint(player.number()),
                ("solve", attempt, _) => make(Move::solve(attempt)),
                ("give-up", "", _) => make(Ok(Move::GiveUp)),
                ("help", "", true) => {
                    Console::print(prompt::HELP)?;
                    continue;
                }
                ("rules", "", true) if self.show_rules(player)? => self.look_again(player.number()),
                ("rules", "", true) => break,
                (.., false) => make(Move::guess(&line)),
                (.., true) => match player.game.view().attempt(&line) {
                    None => make(Move::guess(&line)),
                    Some(word) => match self.keyboard.confirm(&prompt::solve_with(&word), true)? {
                        Some(true) => make(Move::solve(&line)),
                        Some(false) => continue,
                        None => break,
                    },
                },
            };
            match result {
                Err(Error::Move(MoveError::GameOver)) => {
                    return Ok(Some(Turn {
                        player: self.file.current()?,
                        event: Event::EndedElsewhere,
                    }));
                }
                Err(
                    error @ (Error::Move(_)
                    | Error::BadLetter(_)
                    | Error::BadAttempt(_)
                    | Error::Busy { .. }),
                ) => {
                    Console::print(&prompt::refusal(error))?;
                }
                other => return other.map(Some),
            }
        }
        Ok(None)
    }

    fn hint(&self, game: u64) -> Result<Turn> {
        let mut turn = self.look_again(game)?;
        if turn.player.number() == game {
            turn.event = Event::Hinted(turn.player.game.view().hint()?);
        }
        Ok(turn)
    }

    /// The board as it is now, which another terminal may have changed.
    fn look_again(&self, game: u64) -> Result<Turn> {
        let player = self.file.current()?;
        let event = if player.number() == game { Event::Shown } else { Event::DealtElsewhere };
        Ok(Turn { player, event })
    }
}
