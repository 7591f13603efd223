//! A single game: its state, and the moves that change it.
//!
//! The status, the pattern and the remaining lives are computed rather than stored, so they can
//! never be inconsistent with the guesses.

mod attempt;
pub(super) mod board;
pub(super) mod candidates;
mod evil;
pub(super) mod guess;
pub(super) mod lives;
pub(super) mod moves;
pub(super) mod provenance;
pub(super) mod view;

use std::collections::BTreeSet;

use jiff::civil::Date;

use crate::engine::letters::clue::Clue;
use crate::engine::letters::language::Language;
use crate::engine::letters::letter::Letter;
use crate::engine::letters::list::WordList;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::seed::lowest_hash;
use crate::engine::letters::word::Word;
use board::Board;
use candidates::Candidates;
use guess::{Guess, Outcome};
use lives::Lives;
use moves::MoveError;
use provenance::{ListName, Provenance};
use view::View;

/// The raw state of a game, including the secret. The fields are not validated until
/// [`Game::restore`] turns them into a [`Game`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameData {
    /// The word to guess. In evil mode, a guess may replace it with another word that is consistent
    /// with all earlier answers.
    pub(crate) secret: Word,
    pub(crate) lives: Lives,
    pub(crate) clue: Option<Clue>,
    pub(crate) evil: bool,
    pub(crate) rules: LetterRules,
    /// The date of a daily game, or `None` for any other game.
    pub(crate) day: Option<Date>,
    /// The available letters, starting with the most frequent in the word list.
    pub(crate) alphabet: Vec<Letter>,
    pub(crate) candidates: Candidates,
    pub(crate) guesses: Vec<Guess>,
    pub(crate) gave_up: bool,
    /// Whether a player chose the secret, with `--word` or `--code`. Such a secret cannot be dealt
    /// again from the list. This is also assumed for a game from an older save that names no list.
    pub(crate) is_supplied: bool,
    /// `None` for a game from a save in format 3 or earlier, or one that was made by [`Game::new`].
    /// Hints are not counted in such a game either.
    pub(crate) provenance: Option<Provenance>,
    /// The boards for which the player asked for a hint. A board is identified by the number of
    /// guesses that had been made.
    pub(crate) hinted_after: BTreeSet<usize>,
}

impl GameData {
    pub(crate) fn list(&self) -> Option<&ListName> {
        self.provenance.as_ref()?.list.as_ref()
    }

    /// Returns the language to which the result of this game belongs.
    pub(super) fn language(&self) -> Option<Language> {
        ListName::language_of_results(self.list(), self.rules.language)
    }
}

/// A game of hangman. A `Game` is always in a state that legal moves can reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game(GameData);

/// Whether a game is in progress, won or lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The game is in progress: there are still blanks and lives left.
    Playing,
    /// Every letter has been revealed.
    Won,
    /// The player ran out of lives or gave up.
    Lost,
}

impl Game {
    /// Starts a game. `list` determines the available letters and the words that a hint considers.
    /// The list does not have to contain `secret`.
    pub fn new(secret: Word, lives: Lives, list: &WordList) -> Self {
        Self::with_rules(secret, lives, list, LetterRules::default(), true)
    }

    /// Starts a game like [`Game::new`], but with the given letter rules. Unless the secret
    /// `is_supplied`, it must be in `list`.
    ///
    /// Create the secret, the words of the list and the guesses with the same `rules`. Using
    /// `parse` instead would apply the default rules, which read `ñ` as `N`.
    pub(crate) fn with_rules(
        secret: Word,
        lives: Lives,
        list: &WordList,
        rules: LetterRules,
        is_supplied: bool,
    ) -> Self {
        let board = Board::new(&secret, &[], rules);
        let candidates = Candidates::from_list(list, &board, is_supplied);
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
            is_supplied,
            provenance: None,
            hinted_after: BTreeSet::new(),
        })
    }

    /// Sets the options that come from a deal on a newly created game. If `evil` is true, the
    /// secret must be in the game's word list.
    pub(super) fn with_deal_options(
        self,
        clue: Option<Clue>,
        evil: bool,
        day: Option<Date>,
        provenance: Provenance,
    ) -> Self {
        Self(GameData { clue, evil, day, provenance: Some(provenance), ..self.0 })
    }

    /// Validates saved data by replaying its moves, and returns the game. If legal play could not
    /// have produced the data, the error says why.
    pub(crate) fn restore(data: GameData) -> Result<Self, &'static str> {
        let mut game = Self(GameData { guesses: Vec::new(), gave_up: false, ..data });
        for guess in data.guesses {
            if game.has_tried(&guess) || game.check(&guess).is_err() {
                return Err("it contains a guess that could not have been played");
            }
            game.0.guesses.push(guess);
        }
        if data.gave_up && game.give_up().is_err() {
            return Err("it says that the player gave up after the game had ended");
        }
        game.drop_candidates_if_over();
        let GameData { secret, candidates, alphabet, evil, .. } = &game.0;
        if alphabet.is_empty() || BTreeSet::from_iter(alphabet).len() < alphabet.len() {
            return Err("its alphabet is empty or contains a letter twice");
        }
        if *evil && game.status() == Status::Playing && !candidates.contains(secret) {
            return Err("its secret is not among the words that evil mode can choose from");
        }
        if game.0.hinted_after.last().is_some_and(|&guesses| guesses > game.0.guesses.len()) {
            return Err("it contains a hint for a board that the game has not reached");
        }
        Ok(game)
    }

    /// Guesses one letter. Repeating a guess costs nothing and is not an error, even after the game
    /// has ended.
    ///
    /// # Errors
    ///
    /// Returns [`MoveError::GameOver`] if the game has ended. The game is left unchanged.
    pub fn guess(&mut self, letter: Letter) -> Result<Outcome, MoveError> {
        // The letter may have been parsed with other rules, and so may still have an accent that
        // this game ignores.
        let letter = self.0.rules.letter_of(letter.as_char()).unwrap_or(letter);
        self.play(Guess::Letter(letter))
    }

    /// Guesses the whole secret. Punctuation is not compared, and repeating a guess costs nothing.
    pub(crate) fn solve(&mut self, mut attempt: Word) -> Result<Outcome, MoveError> {
        let GameData { secret, rules, .. } = &self.0;
        // With `has_old_letters`, `ʼ` is a letter, but `DON'T` must still solve `DONʼT`.
        let new_rules = LetterRules { has_old_letters: false, ..*rules };
        let matches_attempt = |it: Word| it.essentials(new_rules).eq(attempt.essentials(new_rules));
        if rules.has_old_letters && new_rules.word(secret.as_str()).is_ok_and(matches_attempt) {
            attempt = secret.clone();
        }
        if self.status() == Status::Playing {
            self.check_length(&attempt)?;
        }
        self.play(Guess::new(attempt, self.0.rules))
    }

    /// Ends the game as a loss.
    pub(crate) fn give_up(&mut self) -> Result<(), MoveError> {
        self.check_running()?;
        self.0.gave_up = true;
        self.drop_candidates_if_over();
        Ok(())
    }

    /// Returns whether a hint would be counted for the board as it was after the first `guesses`
    /// guesses. Only the first hint on each board is.
    pub(crate) fn is_new_hint(&self, guesses: usize) -> bool {
        self.0.provenance.is_some()
            && guesses <= self.0.guesses.len()
            && !self.0.hinted_after.contains(&guesses)
    }

    /// Counts a hint if [`Game::is_new_hint`] is true. Returns whether the count changed.
    pub(crate) fn count_hint(&mut self, guesses: usize) -> bool {
        self.is_new_hint(guesses) && self.0.hinted_after.insert(guesses)
    }

    /// Returns whether the game is in progress, won or lost.
    pub fn status(&self) -> Status {
        if self.0.gave_up || self.misses() >= usize::from(self.0.lives.get()) {
            Status::Lost
        } else if self.board().blanks() == 0 {
            Status::Won
        } else {
            Status::Playing
        }
    }

    /// Returns the parts of the game that the player is allowed to see.
    pub fn view(&self) -> View<'_> {
        View::new(&self.0, self.board(), self.status())
    }

    /// Returns the raw state, which can be saved and later passed to [`Game::restore`].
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
            self.swap_secret(&guess);
        }
        let blanks = self.board().blanks();
        self.0.guesses.push(guess);
        self.drop_candidates_if_over();
        Ok(match blanks - self.board().blanks() {
            0 => Outcome::Miss,
            matches => Outcome::Hit(matches),
        })
    }

    /// Replaces the secret with a word that gives the least helpful answer to `guess`, and keeps
    /// only the candidates that give the same answer. This is the host's move in evil mode.
    fn swap_secret(&mut self, guess: &Guess) {
        let words = self.0.candidates.matching(&self.board());
        let is_last_life = self.misses() + 1 == usize::from(self.0.lives.get());
        let family = evil::best_family(&words, guess, self.0.rules, is_last_life);
        // Any word in the family would be valid. Seeding the choice with the old secret means that
        // the same guesses do not always lead to the same word.
        if let Some(secret) = lowest_hash(self.0.secret.as_str(), family.iter().copied()) {
            self.0.secret = secret.clone();
            self.0.candidates = Candidates::from_words(family);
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
        let expected = self.0.secret.letters(self.0.rules).count();
        let given = attempt.letters(self.0.rules).count();
        if given == expected { Ok(()) } else { Err(MoveError::WrongLength { expected, given }) }
    }

    fn drop_candidates_if_over(&mut self) {
        if self.status() != Status::Playing {
            self.0.candidates = Candidates::default();
        }
    }
}
