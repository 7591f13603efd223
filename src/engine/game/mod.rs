//! One game: the facts that define it, and the moves that change them.
//!
//! The status, the pattern and the lives left are computed, never stored, so
//! they cannot disagree with the guesses.

pub(super) mod board;
pub(super) mod candidates;
mod evil;
pub(super) mod guess;
pub(super) mod lives;
pub(super) mod view;

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::engine::letters::clue::Clue;
use crate::engine::letters::letter::Letter;
use crate::engine::letters::list::WordList;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::seed::lowest_hash;
use crate::engine::letters::word::Word;
use board::Board;
use candidates::Candidates;
use guess::{Guess, Outcome};
use lives::Lives;
use view::View;

/// All that defines a game, secret included. Anyone may build these, but only
/// a check makes a [`Game`] of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameData {
    /// An evil host swaps it for another that gives the same answers.
    pub(crate) secret: Word,
    pub(crate) lives: Lives,
    pub(crate) clue: Option<Clue>,
    pub(crate) evil: bool,
    pub(crate) rules: LetterRules,
    /// The date whose word this is.
    pub(crate) day: Option<Date>,
    /// The letters on offer, the most used first.
    pub(crate) alphabet: Vec<Letter>,
    pub(crate) candidates: Candidates,
    pub(crate) guesses: Vec<Guess>,
    pub(crate) gave_up: bool,
}

/// A game in any state that legal moves can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(GameData);

/// Whether a game goes on, and if not, how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// There are blanks and lives left.
    Playing,
    /// No blank is left.
    Won,
    /// No life is left, or the player gave up.
    Lost,
}

impl Game {
    /// Starts a game. `list` gives the letters on offer and the words that a
    /// hint considers; it need not hold `secret`.
    pub fn new(secret: Word, lives: Lives, list: &WordList) -> Self {
        Self::with_rules(secret, lives, list, LetterRules::default())
    }

    /// As [`Game::new`], by other rules. Make the secret, the list's words and the guesses
    /// with the same `rules`: `parse` follows the default ones, and would read `ñ` as `N`.
    pub fn with_rules(secret: Word, lives: Lives, list: &WordList, rules: LetterRules) -> Self {
        let board = Board::new(&secret, &[], rules);
        let candidates = Candidates::of(list.words().filter(|word| board.fits(word)));
        Self(GameData {
            secret,
            lives,
            clue: None,
            evil: false,
            rules,
            day: None,
            alphabet: list.alphabet(rules),
            candidates,
            guesses: Vec::new(),
            gave_up: false,
        })
    }

    /// This new game with what only a deal decides. An evil host's secret must be listed.
    pub(super) fn dealt_with(self, clue: Option<Clue>, evil: bool, day: Option<Date>) -> Self {
        Self(GameData { clue, evil, day, ..self.0 })
    }

    /// Rebuilds a game by replaying its moves, or says why no game has them.
    pub(crate) fn restore(data: GameData) -> Result<Self, &'static str> {
        let mut game = Self(GameData { guesses: Vec::new(), gave_up: false, ..data });
        for guess in data.guesses {
            if game.has_tried(&guess) || game.check(&guess).is_err() {
                return Err("it holds a guess that could not have been played");
            }
            game.0.guesses.push(guess);
        }
        if data.gave_up && game.give_up().is_err() {
            return Err("it gives up a game that was over");
        }
        game.drop_candidates_if_over();
        let GameData { secret, candidates, alphabet, evil, .. } = &game.0;
        if alphabet.is_empty() || BTreeSet::from_iter(alphabet).len() < alphabet.len() {
            return Err("its alphabet is empty or holds a letter twice");
        }
        if *evil && game.status() == Status::Playing && !candidates.contains(secret) {
            return Err("its evil host has an unlisted word");
        }
        Ok(game)
    }

    /// Plays one letter. A repeat is free, even after the game has ended.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`], which changes nothing.
    pub fn guess(&mut self, letter: Letter) -> Result<Outcome, MoveError> {
        // Other rules may have made the letter, and kept an accent that this game ignores.
        let letter = self.0.rules.letter_of(letter.as_char()).unwrap_or(letter);
        self.play(Guess::Letter(letter))
    }

    /// Tries the whole secret; only letters are compared. A repeat is free.
    /// `SS` does for the German `ẞ` where that makes the attempt right.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`] or [`MoveError::WrongLength`], which change nothing.
    pub fn solve(&mut self, mut attempt: Word) -> Result<Outcome, MoveError> {
        if attempt.spells_out(&self.0.secret, self.0.rules) {
            attempt = self.0.secret.clone();
        }
        if self.status() == Status::Playing {
            self.check_length(&attempt)?;
        }
        self.play(Guess::new(attempt, self.0.rules))
    }

    /// Ends the game as lost.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`], which changes nothing.
    pub fn give_up(&mut self) -> Result<(), MoveError> {
        self.check_running()?;
        self.0.gave_up = true;
        self.drop_candidates_if_over();
        Ok(())
    }

    /// Whether the game goes on, and if not, how it ended.
    pub fn status(&self) -> Status {
        if self.0.gave_up || self.misses() >= usize::from(self.0.lives.get()) {
            Status::Lost
        } else if self.board().blanks() == 0 {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        View::new(&self.0, self.board(), self.status())
    }

    /// What a save keeps, and [`Game::restore`] takes.
    pub(crate) fn data(&self) -> &GameData {
        &self.0
    }

    pub(super) fn misses(&self) -> usize {
        self.0.guesses.iter().filter(|guess| !guess.hits(&self.0.secret, self.0.rules)).count()
    }

    fn board(&self) -> Board<'_> {
        Board::new(&self.0.secret, &self.0.guesses, self.0.rules)
    }

    fn play(&mut self, guess: Guess) -> Result<Outcome, MoveError> {
        if self.has_tried(&guess) {
            return Ok(Outcome::Repeat);
        }
        self.check(&guess)?;
        if self.0.evil {
            self.dodge(&guess);
        }
        let blanks = self.board().blanks();
        self.0.guesses.push(guess);
        self.drop_candidates_if_over();
        Ok(match blanks - self.board().blanks() {
            0 => Outcome::Miss,
            matches => Outcome::Hit(matches),
        })
    }

    /// Swaps the secret for the one with which an evil host answers `guess`.
    fn dodge(&mut self, guess: &Guess) {
        let words = self.0.candidates.that_fit(&self.board());
        let is_last_life = self.misses() + 1 == usize::from(self.0.lives.get());
        let family = evil::dodge(&words, guess, self.0.rules, is_last_life);
        // Any word of the family would do. Going by the old secret varies how games end.
        if let Some(secret) = lowest_hash(self.0.secret.as_str(), family.iter().copied()) {
            self.0.secret = secret.clone();
            self.0.candidates = Candidates::of(family);
        }
    }

    fn has_tried(&self, guess: &Guess) -> bool {
        self.0.guesses.iter().any(|earlier| guess.repeats(earlier, self.0.rules))
    }

    fn check(&self, guess: &Guess) -> Result<(), MoveError> {
        self.check_running()?;
        match guess {
            Guess::Letter(_) => Ok(()),
            Guess::Word(attempt) => self.check_length(attempt),
        }
    }

    fn check_running(&self) -> Result<(), MoveError> {
        if self.status() == Status::Playing { Ok(()) } else { Err(MoveError::GameOver) }
    }

    fn check_length(&self, attempt: &Word) -> Result<(), MoveError> {
        let expected = self.0.secret.length();
        let given = attempt.length();
        if given == expected { Ok(()) } else { Err(MoveError::WrongLength { expected, given }) }
    }

    fn drop_candidates_if_over(&mut self) {
        if self.status() != Status::Playing {
            self.0.candidates = Candidates::default();
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    #[error("this game is over")]
    GameOver,
    /// An attempt at the secret has the wrong number of letters.
    #[error("the word has {expected} letter{}, not {given}", if *expected == 1 { "" } else { "s" })]
    WrongLength {
        /// The number of letters in the secret.
        expected: usize,
        /// The number of letters in the attempt.
        given: usize,
    },
}
