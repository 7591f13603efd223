//! A move as the player typed it, and the reasons for refusing one.
//!
//! A move that is probably a mistake is refused instead of costing a life.

use super::guess::{Guess, Outcome};
use super::{Game, Status};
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
                Err(LetterError::Several) => self.play_attempt(self.clear_attempt(text)?)?,
                Err(fault) => {
                    let example = self.view().example_letter();
                    return Err(MoveError::BadLetter { fault, example });
                }
            },
            Move::Solve(text) => {
                let attempt = self.0.rules.attempt(self.view().without_article(text));
                self.play_attempt(attempt.map_err(MoveError::BadAttempt)?)?
            }
            Move::GiveUp => return self.give_up().map(|()| None),
        };
        Ok(Some(guessed))
    }

    fn play_attempt(&mut self, attempt: Word) -> Result<(Guess, Outcome), MoveError> {
        let guess = self.in_alphabet(Guess::new(attempt.clone(), self.0.rules))?;
        Ok((guess, self.solve(attempt)?))
    }

    /// Parses a guess of several letters. The guess is accepted only if it repeats an earlier one,
    /// or if it fits a board that shows a letter. A typing mistake is very unlikely to do either.
    fn clear_attempt(&self, text: &str) -> Result<Word, MoveError> {
        let (view, rules) = (self.view(), self.0.rules);
        let text = view.without_article(text);
        let typed = rules.attempt(text).map_err(MoveError::BadAttempt)?;
        let is_repeat = |word: &Word| self.has_tried(&Guess::new(word.clone(), rules));
        if let Some(repeat) = view.readings(text).find(is_repeat) {
            return Ok(repeat);
        }
        if view.status() != Status::Playing {
            return Err(MoveError::GameOver);
        }
        match view.readings(text).find(|word| view.fits(word)) {
            Some(word) if view.shows_a_letter() => Ok(word),
            Some(word) => Err(MoveError::NoLetterShown { word, typed: without_symbols(text) }),
            None => {
                if view.readings(text).next().is_none() {
                    self.check_length(&typed)?;
                }
                self.in_alphabet(Guess::Word(typed.clone()))?;
                Err(MoveError::DoesNotFit(typed))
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
/// be the argument of a suggested command. The letters stay as they were typed.
fn without_symbols(text: &str) -> String {
    let allowed: String = text.chars().filter(|&c| Word::allows(c)).collect();
    allowed.trim_start_matches(['-', ' ']).trim_end().to_owned()
}
