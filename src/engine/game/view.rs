//! A game as its player sees it.

use jiff::civil::Date;

use super::board::Board;
use super::candidates::Candidates;
use super::guess::Guess;
use super::lives::Lives;
use super::{GameData, MoveError, Status};
use crate::engine::letters::clue::Clue;
use crate::engine::letters::language::Language;
use crate::engine::letters::letter::Letter;
use crate::engine::letters::word::{Word, cells};
use crate::engine::{builtin, solver};

/// All that may be shown of a game. The secret is in it only once the game has
/// ended, so nothing built from a view can leak it.
#[derive(Clone, Debug)]
pub struct View<'a> {
    board: Board<'a>,
    status: Status,
    lives: Lives,
    word: Option<&'a Word>,
    clue: Option<Clue>,
    definition: Option<Definition>,
    day: Option<Date>,
    streak: u32,
    alphabet: &'a [Letter],
    candidates: &'a Candidates,
    needs_other_letters: bool,
    is_right_to_left: bool,
}

impl<'a> View<'a> {
    pub(super) fn new(data: &'a GameData, board: Board<'a>, status: Status) -> Self {
        let is_findable = |letter| data.alphabet.contains(&letter) || board.has_tried(letter);
        let needs_other_letters = !data.secret.letters(data.rules).all(is_findable);
        Self {
            board,
            status,
            lives: data.lives,
            word: (status != Status::Playing).then_some(&data.secret),
            clue: data.clue.clone(),
            definition: None,
            day: data.day,
            streak: 0,
            alphabet: &data.alphabet,
            candidates: &data.candidates,
            needs_other_letters,
            is_right_to_left: data.secret.is_right_to_left(),
        }
    }

    /// The secret with `_` for each hidden letter.
    pub fn pattern(&self) -> &str {
        &self.board.pattern
    }

    /// The secret, once the game has ended.
    pub fn word(&self) -> Option<&'a Word> {
        self.word
    }

    /// How many more wrong guesses would lose the game.
    pub fn lives_left(&self) -> usize {
        usize::from(self.lives.get()).saturating_sub(self.board.wrong.len())
    }

    /// The letter with the best chance of winning. It depends only on the board, the list
    /// and the built-in words; which letter it is may improve between releases.
    ///
    /// # Errors
    ///
    /// [`MoveError::GameOver`].
    pub fn hint(&self) -> Result<Hint, MoveError> {
        if self.status != Status::Playing {
            return Err(MoveError::GameOver);
        }
        let words = self.candidates.that_fit(&self.board);
        let is_tried = |letter| self.board.has_tried(letter);
        let best = solver::best_letter(&words, self.board.rules, is_tried, self.lives_left());
        Ok(Hint { letter: best.or_else(|| self.hint_for_unlisted_word()), candidates: words.len() })
    }

    fn hint_for_unlisted_word(&self) -> Option<Letter> {
        let rules = self.board.rules;
        let listed = self.candidates.sample(solver::MAX_WORDS, rules);
        let built_in = builtin::words(rules);
        let untried: Vec<Letter> =
            self.alphabet.iter().copied().filter(|&letter| !self.board.has_tried(letter)).collect();
        solver::likeliest_letter(self.pattern(), listed.iter().chain(&built_in), &untried, rules)
    }

    pub(crate) fn lives(&self) -> Lives {
        self.lives
    }

    pub(crate) fn language(&self) -> Option<Language> {
        self.board.rules.language
    }

    pub(crate) fn day(&self) -> Option<Date> {
        self.day
    }

    /// The days won in a row up to this game's, if it is a daily game that was won. Else 0.
    pub(crate) fn streak(&self) -> u32 {
        self.streak
    }

    pub(in crate::engine) fn with_streak(self, streak: u32) -> Self {
        Self { streak, ..self }
    }

    /// `text` as a whole word, if it has as many letters as the secret.
    pub(crate) fn attempt(&self, text: &str) -> Option<Word> {
        let shown = self.pattern().chars().filter_map(Letter::exactly).count();
        let word = self.board.rules.attempt(text).ok()?;
        (word.length() == shown + self.board.blanks()).then_some(word)
    }

    pub(crate) fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn clue(&self) -> Option<&str> {
        self.clue.as_ref().map(Clue::as_str)
    }

    /// The same view with its clue in other words.
    pub(crate) fn with_clue(self, clue: Option<Clue>) -> Self {
        Self { clue, ..self }
    }

    pub(crate) fn definition(&self) -> Option<&Definition> {
        self.definition.as_ref()
    }

    /// It spells the secret, so the view of a running game does not take it.
    pub(crate) fn with_definition(self, definition: Option<Definition>) -> Self {
        Self { definition: definition.filter(|_| self.word.is_some()), ..self }
    }

    pub(crate) fn is_phrase(&self) -> bool {
        self.pattern().contains(' ')
    }

    /// Where `letter` shows, counting every place of the pattern from 1.
    pub(crate) fn positions_of(&self, letter: Letter) -> Vec<usize> {
        let shows =
            |cell: &str| cell.starts_with(|c| self.board.rules.letter_of(c) == Some(letter));
        let places = (1..).zip(cells(self.pattern()));
        places.filter(|(_, cell)| shows(cell)).map(|(place, _)| place).collect()
    }

    pub(crate) fn guesses(&self) -> &[Guess] {
        self.board.guesses
    }

    pub(crate) fn wrong(&self) -> &[&Guess] {
        &self.board.wrong
    }

    /// The letters on offer in alphabetical order, with `None` for each one tried.
    pub(crate) fn available_letters(&self) -> impl Iterator<Item = Option<Letter>> {
        let mut letters = self.alphabet.to_vec();
        letters.sort_by_cached_key(|&letter| self.board.rules.sort_key(letter));
        letters.into_iter().map(|letter| (!self.board.has_tried(letter)).then_some(letter))
    }

    /// Whether a chosen secret still hides letters that are not on offer. For fairness,
    /// a view gives away this and their direction, and nothing else of the hidden letters.
    pub(crate) fn needs_other_letters(&self) -> bool {
        self.needs_other_letters
    }

    /// A letter of `guess` that the board itself rules out, as it is of no alphabet in play.
    pub(crate) fn letter_outside_alphabet(&self, guess: &Guess) -> Option<Letter> {
        if self.needs_other_letters || self.status != Status::Playing {
            return None;
        }
        let letters = match guess {
            Guess::Letter(letter) => vec![*letter],
            Guess::Word(word) => word.letters(self.board.rules).collect(),
        };
        letters.into_iter().find(|&it| !self.alphabet.contains(&it) && !self.board.has_tried(it))
    }

    /// A letter of this game to show in an example: E, or else the first of its alphabet.
    pub(crate) fn example_letter(&self) -> Option<Letter> {
        let rank = |letter: &Letter| (letter.as_char() != 'E', self.board.rules.sort_key(*letter));
        self.alphabet.iter().copied().min_by_key(rank)
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }
}

/// A secret as a dictionary gives it.
#[derive(Clone, Debug)]
pub(crate) struct Definition {
    /// With any article and gender.
    pub(crate) headword: String,
    /// In the host's language, unless that is the word's own.
    pub(crate) meaning: Option<&'static str>,
}

/// Advice on the next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The letter to try, unless none is left on offer. If no listed word fits,
    /// it is the likeliest beside the letters that show.
    pub letter: Option<Letter>,
    /// How many listed words fit the board.
    pub candidates: usize,
}
