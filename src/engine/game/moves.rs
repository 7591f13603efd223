//! A move as the player typed it, and the reasons for refusing one.
//!
//! A move that is probably a mistake is refused instead of costing a life.

use super::Game;
use super::guess::{Guess, Outcome};
use crate::engine::letters::letter::{Letter, LetterError};
use crate::engine::letters::word::{Word, WordError};

/// A move. The text is parsed by the letter rules of the game in which the move is played.
#[derive(Clone, Copy)]
pub(crate) enum Move<'a> {
    /// One letter, or a whole word that fits the board.
    Guess(&'a str),
    /// A whole word, even one that does not fit the board.
    Solve(&'a str),
    GiveUp,
}

/// The reason why a move was refused. A refused move changes nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The game has ended.
    GameOver,
    /// The text contains U+FFFD, which stands for bytes that were not UTF-8.
    NotUtf8,
    /// The guess is neither a letter nor a word.
    BadLetter {
        /// What is wrong with the guess.
        fault: LetterError,
        /// A letter of the game's alphabet, to show as an example.
        example: Option<Letter>,
    },
    /// The letter is not in the game's alphabet, so it probably comes from the wrong keyboard
    /// layout.
    OutsideAlphabet(Letter),
    /// The attempt at the secret is not a valid word.
    BadAttempt(WordError),
    /// The attempt at the secret has the wrong number of letters.
    WrongLength {
        /// The number of letters in the secret.
        expected: usize,
        /// The number of letters in the attempt.
        given: usize,
    },
    /// The guessed word has the right length, but the guesses so far have ruled it out.
    DoesNotFit(Word),
    /// The guessed word could be right, but the board shows no letter yet, so any typing mistake
    /// of the right length could be right too.
    NoLetterShown {
        /// The word as the game spells it.
        word: Word,
        /// The word as the player typed it, for use in a suggested command.
        typed: String,
    },
}

impl Game {
    /// Plays a move. Returns the guess and its outcome, or `None` if the player gave up.
    pub(crate) fn apply(
        &mut self,
        action: Move<'_>,
    ) -> Result<Option<(Guess, Outcome)>, MoveError> {
        let guessed = match action {
            Move::Guess(text) | Move::Solve(text) if text.contains(char::REPLACEMENT_CHARACTER) => {
                return Err(MoveError::NotUtf8);
            }
            Move::Guess(text) => match self.0.rules.letter(text) {
                Ok(letter) => {
                    let guess = self.in_alphabet(Guess::Letter(letter))?;
                    (guess, self.guess(letter)?)
                }
                Err(LetterError::Several) => {
                    self.refuse_likely_mistake(text)?;
                    self.play_attempt(text)?
                }
                Err(fault) => {
                    let example = self.view().example_letter();
                    return Err(MoveError::BadLetter { fault, example });
                }
            },
            Move::Solve(text) => self.play_attempt(text)?,
            Move::GiveUp => return self.give_up().map(|()| None),
        };
        Ok(Some(guessed))
    }

    /// Plays `text` as the whole word. If plain spellings give it several readings, the first of these
    /// is played: the secret, an earlier guess, a word that fits the board, or any of the right length.
    fn play_attempt(&mut self, text: &str) -> Result<(Guess, Outcome), MoveError> {
        let (view, rules) = (self.view(), self.0.rules);
        let text = view.without_article(text);
        let reading = rules
            .read_as(text, self.0.secret.as_str(), |_| false)
            .or_else(|| view.repeated_attempt(text))
            .or_else(|| view.fitting_attempt(text));
        let attempt = reading.map_or_else(|| self.any_attempt(text), Ok)?;
        let guess = self.in_alphabet(Guess::new(attempt.clone(), rules))?;
        Ok((guess, self.solve(attempt)?))
    }

    /// Reads `text` with the length of the secret if that is possible, and otherwise as it was typed.
    fn any_attempt(&self, text: &str) -> Result<Word, MoveError> {
        let as_typed = || self.0.rules.attempt(text).map_err(MoveError::BadAttempt);
        self.view().attempt(text).map_or_else(as_typed, Ok)
    }

    /// Refuses a guess of several letters, unless it repeats an earlier one or fits a board that
    /// shows a letter. A typing mistake is very unlikely to do either.
    fn refuse_likely_mistake(&self, text: &str) -> Result<(), MoveError> {
        let view = self.view();
        let text = view.without_article(text);
        if view.repeated_attempt(text).is_some() {
            return Ok(());
        }
        self.check_running()?;
        match view.fitting_attempt(text) {
            Some(_) if view.shows_a_letter() => Ok(()),
            Some(word) => Err(MoveError::NoLetterShown { word, typed: as_argument(text) }),
            None => {
                let attempt = self.any_attempt(text)?;
                self.check_length(&attempt)?;
                self.in_alphabet(Guess::Word(attempt.clone()))?;
                Err(MoveError::DoesNotFit(attempt))
            }
        }
    }

    /// Returns `guess`, unless it has a letter that is outside the game's alphabet.
    fn in_alphabet(&self, guess: Guess) -> Result<Guess, MoveError> {
        match self.view().letter_outside_alphabet(&guess) {
            Some(letter) => Err(MoveError::OutsideAlphabet(letter)),
            None => Ok(guess),
        }
    }
}

/// Removes the characters that a word may not contain, and any leading hyphens, so that `text` can
/// be the argument of a suggested command. The letters stay as they were typed, as in `n~`.
fn as_argument(text: &str) -> String {
    let allowed: String = text.chars().filter(|&c| Word::allows(c) || c == '~').collect();
    allowed.trim_start_matches(['-', ' ']).trim_end().to_owned()
}
