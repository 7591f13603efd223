//! One game: the facts that define it, and the moves that change them.
//!
//! The status, the pattern and the lives left are computed, never stored, so
//! they cannot disagree with the guesses.

use std::fmt;

use super::board::Board;
use super::{Clue, Guess, Letter, Lives, Outcome, Packed, View, Word, WordList, evil};

/// Everything about a game except its moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) secret: Word,
    pub(crate) lives: Lives,
    pub(crate) clue: Option<Clue>,
    pub(crate) evil: bool,
    /// The letters on offer, the most used first.
    pub(crate) alphabet: Vec<Letter>,
    /// The listed words that fit the board: all that a game needs of its list.
    pub(crate) candidates: Packed,
}

impl Setup {
    pub(super) fn new(secret: Word, lives: Lives, list: &WordList) -> Self {
        let board = Board::new(&secret, &[]);
        Self {
            candidates: Packed::new(list.words().filter(|word| board.fits(word))),
            alphabet: list.alphabet(),
            secret,
            lives,
            clue: None,
            evil: false,
        }
    }
}

/// A game in any state that legal moves can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    guesses: Vec<Guess>,
    gave_up: bool,
}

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
        Self::start(Setup::new(secret, lives, list))
    }

    pub(super) fn start(setup: Setup) -> Self {
        Self { setup, guesses: Vec::new(), gave_up: false }
    }

    /// Rebuilds a game by replaying its moves, or says why no game has them.
    pub(crate) fn restore(
        setup: Setup,
        guesses: Vec<Guess>,
        gave_up: bool,
    ) -> Result<Self, &'static str> {
        let mut game = Self::start(setup);
        for guess in guesses {
            if game.has_tried(&guess) || game.check(&guess).is_err() {
                return Err("it holds a guess that could not have been played");
            }
            game.guesses.push(guess);
        }
        if gave_up && game.give_up().is_err() {
            return Err("it gives up a game that was over");
        }
        let Setup { secret, candidates, alphabet, evil, .. } = &game.setup;
        let mut letters = alphabet.clone();
        letters.sort_unstable();
        if letters.is_empty() || !letters.is_sorted_by(|a, b| a < b) {
            return Err("its alphabet is empty or holds a letter twice");
        }
        if *evil
            && game.status() == Status::Playing
            && !candidates.words().any(|word| word == *secret)
        {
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
        self.play(Guess::Letter(letter))
    }

    /// Tries the whole secret; only letters are compared. A repeat is free.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`] or [`MoveError::WrongLength`], which change nothing.
    pub fn solve(&mut self, attempt: Word) -> Result<Outcome, MoveError> {
        if self.status() == Status::Playing {
            self.check_length(&attempt)?;
        }
        self.play(attempt.into())
    }

    /// Ends the game as lost.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`], which changes nothing.
    pub fn give_up(&mut self) -> Result<(), MoveError> {
        self.check_running()?;
        self.gave_up = true;
        self.narrow();
        Ok(())
    }

    /// Whether the game goes on, and if not, how it ended.
    pub fn status(&self) -> Status {
        if self.gave_up || self.misses() >= usize::from(self.setup.lives.get()) {
            Status::Lost
        } else if self.board().blanks() == 0 {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// What the player may know.
    pub fn view(&self) -> View<'_> {
        View::new(&self.setup, self.board(), self.status())
    }

    /// The facts for a save, secret and all: what [`Game::restore`] takes.
    pub(crate) fn facts(&self) -> (&Setup, &[Guess], bool) {
        (&self.setup, &self.guesses, self.gave_up)
    }

    pub(super) fn misses(&self) -> usize {
        self.guesses.iter().filter(|guess| !guess.hits(&self.setup.secret)).count()
    }

    fn board(&self) -> Board<'_> {
        Board::new(&self.setup.secret, &self.guesses)
    }

    fn play(&mut self, guess: Guess) -> Result<Outcome, MoveError> {
        if self.has_tried(&guess) {
            return Ok(Outcome::Repeat);
        }
        self.check(&guess)?;
        if self.setup.evil {
            let last_life = self.misses() + 1 == usize::from(self.setup.lives.get());
            let words = self.board().fitting(&self.setup.candidates);
            self.setup.secret = evil::dodge(&self.setup.secret, &words, &guess, last_life).clone();
        }
        let blanks = self.board().blanks();
        self.guesses.push(guess);
        self.narrow();
        Ok(match blanks - self.board().blanks() {
            0 => Outcome::Miss,
            matches => Outcome::Hit(matches),
        })
    }

    fn has_tried(&self, guess: &Guess) -> bool {
        self.guesses.iter().any(|earlier| guess.repeats(earlier))
    }

    fn check(&self, guess: &Guess) -> Result<(), MoveError> {
        self.check_running()?;
        match guess {
            Guess::Letter(_) => Ok(()),
            Guess::Word(attempt) => self.check_length(attempt),
        }
    }

    fn check_running(&self) -> Result<(), MoveError> {
        (self.status() == Status::Playing).then_some(()).ok_or(MoveError::GameOver)
    }

    fn check_length(&self, attempt: &Word) -> Result<(), MoveError> {
        let (expected, given) = (self.setup.secret.letters().count(), attempt.letters().count());
        (expected == given).then_some(()).ok_or(MoveError::WrongLength { expected, given })
    }

    /// Drops the candidates that no longer fit. A finished game needs none.
    fn narrow(&mut self) {
        self.setup.candidates = match self.status() {
            Status::Playing => Packed::new(&self.board().fitting(&self.setup.candidates)),
            Status::Won | Status::Lost => Packed::default(),
        };
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The game has ended.
    GameOver,
    /// An attempt at the secret has the wrong number of letters.
    WrongLength {
        /// The number of letters in the secret.
        expected: usize,
        /// The number of letters in the attempt.
        given: usize,
    },
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("this game is over"),
            Self::WrongLength { expected: 1, given } => {
                write!(f, "the word has 1 letter, not {given}")
            }
            Self::WrongLength { expected, given } => {
                write!(f, "the word has {expected} letters, not {given}")
            }
        }
    }
}

impl std::error::Error for MoveError {}
