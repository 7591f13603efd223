//! The player's view of a game.

use jiff::civil::Date;

use super::board::Board;
use super::candidates::Candidates;
use super::guess::Guess;
use super::lives::Lives;
use super::moves::MoveError;
use super::provenance::ListName;
use super::{GameData, Status};
use crate::engine::builtin::vocabulary::Definition;
use crate::engine::letters::clue::Clue;
use crate::engine::letters::language::Language;
use crate::engine::letters::letter::Letter;
use crate::engine::letters::rules::LetterRules;
use crate::engine::letters::word::{Word, cells};
use crate::engine::solver::spelling::SpellingModel;
use crate::engine::{builtin, solver};

/// Everything about a game that may be shown to the player. A view contains the secret only after
/// the game has ended, so output that is built from a view cannot leak it.
#[derive(Clone, Debug)]
pub struct View<'a> {
    board: Board<'a>,
    status: Status,
    lives: Lives,
    word: Option<&'a Word>,
    /// The clue to display, which may be a translation.
    clue: Option<Clue>,
    /// The clue as it was dealt, in English if it is a built-in one.
    original_clue: Option<&'a Clue>,
    definitions: Vec<Definition>,
    day: Option<Date>,
    list: Option<&'a ListName>,
    hints: usize,
    streaks: Streaks,
    alphabet: &'a [Letter],
    candidates: &'a Candidates,
    needs_other_letters: bool,
    is_right_to_left: bool,
}

impl<'a> View<'a> {
    pub(super) fn new(data: &'a GameData, board: Board<'a>, status: Status) -> Self {
        let is_available_or_tried =
            |letter| data.alphabet.contains(&letter) || board.has_tried(letter);
        let needs_other_letters = !data.secret.letters(data.rules).all(is_available_or_tried);
        Self {
            board,
            status,
            lives: data.lives,
            word: (status != Status::Playing).then_some(&data.secret),
            clue: data.clue.clone(),
            original_clue: data.clue.as_ref(),
            definitions: Vec::new(),
            day: data.day,
            list: data.list(),
            hints: data.hinted_after.len(),
            streaks: Streaks::default(),
            alphabet: &data.alphabet,
            candidates: &data.candidates,
            needs_other_letters,
            is_right_to_left: data.secret.is_right_to_left(),
        }
    }

    /// Returns the secret with `_` for each hidden letter.
    pub fn pattern(&self) -> &str {
        &self.board.pattern
    }

    /// Returns the secret, or `None` while the game is in progress.
    pub(crate) fn word(&self) -> Option<&'a Word> {
        self.word
    }

    /// Returns how many more misses would lose the game.
    pub(crate) fn lives_left(&self) -> usize {
        usize::from(self.lives.get()).saturating_sub(self.board.wrong.len())
    }

    /// Suggests the letter with the best chance of winning.
    ///
    /// The hint depends only on the board with its clue, the word list and the built-in words.
    ///
    /// # Errors
    ///
    /// Returns [`MoveError::GameOver`] if the game has ended.
    pub fn hint(&self) -> Result<Hint, MoveError> {
        self.hint_with(&mut None)
    }

    /// Works like [`View::hint`], but keeps the model of spelling in `model` once it is needed. A
    /// program that plays many games with one list then builds the model only once.
    ///
    /// # Errors
    ///
    /// Returns [`MoveError::GameOver`] if the game has ended.
    pub fn hint_with(&self, model: &mut Option<SpellingModel>) -> Result<Hint, MoveError> {
        if self.status != Status::Playing {
            return Err(MoveError::GameOver);
        }
        let mut words = self.candidates.matching(&self.board);
        let candidates = words.len();
        // If the clue is a built-in theme, the secret is one of that theme's words.
        let theme = self.original_clue.map(|clue| builtin::words_of_theme(clue, self.board.rules));
        if let Some(theme) = theme.filter(|theme| words.iter().any(|word| theme.contains(word))) {
            words.retain(|word| theme.contains(word));
        }
        let is_tried = |letter| self.board.has_tried(letter);
        let best = solver::best_letter(&words, self.board.rules, is_tried, self.lives_left());
        Ok(Hint {
            letter: best.or_else(|| self.hint_for_unlisted_word(model)),
            candidates,
            considered: words.len(),
        })
    }

    /// Suggests a letter when no word of the list fits the board, from the spelling of the game's
    /// candidates and of the built-in words.
    fn hint_for_unlisted_word(&self, model: &mut Option<SpellingModel>) -> Option<Letter> {
        let model = model.get_or_insert_with(|| {
            let built_in = builtin::words(self.board.rules);
            let words = self.candidates.sample().chain(built_in.iter().map(Word::as_str));
            SpellingModel::new(words, self.alphabet, self.board.rules)
        });
        let untried: Vec<Letter> =
            self.alphabet.iter().copied().filter(|&letter| !self.board.has_tried(letter)).collect();
        model.likeliest_letter(self.pattern(), &untried)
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

    /// Returns the name of the list that the secret came from, if that is known.
    pub(crate) fn list(&self) -> Option<&'a ListName> {
        self.list
    }

    /// Returns the number of hints that have been counted.
    pub(crate) fn hints(&self) -> usize {
        self.hints
    }

    pub(crate) fn streaks(&self) -> Streaks {
        self.streaks
    }

    pub(in crate::engine) fn with_streaks(self, streaks: Streaks) -> Self {
        Self { streaks, ..self }
    }

    pub(super) fn rules(&self) -> LetterRules {
        self.board.rules
    }

    /// Returns whether `letter` has been guessed on its own.
    pub(crate) fn has_tried(&self, letter: Letter) -> bool {
        self.board.has_tried(letter)
    }

    pub(crate) fn status(&self) -> Status {
        self.status
    }

    pub(crate) fn clue(&self) -> Option<&str> {
        self.clue.as_ref().map(Clue::as_str)
    }

    /// Replaces the clue, for example with a translation.
    pub(crate) fn with_clue(self, clue: Option<Clue>) -> Self {
        Self { clue, ..self }
    }

    pub(crate) fn definitions(&self) -> &[Definition] {
        &self.definitions
    }

    /// Attaches the secret's dictionary entries. They contain the secret, so they are discarded
    /// while the game is in progress.
    pub(crate) fn with_definitions(self, definitions: Vec<Definition>) -> Self {
        if self.word.is_some() { Self { definitions, ..self } } else { self }
    }

    pub(crate) fn is_phrase(&self) -> bool {
        self.pattern().contains(' ')
    }

    /// Returns the positions where `letter` has been revealed. Positions start at 1, and count only
    /// letters, as the length of the secret does.
    pub(crate) fn positions_of(&self, letter: Letter) -> Vec<usize> {
        let is_letter = |cell: &&str| cell.starts_with(|c| self.is_slot(c));
        let numbered_cells = (1..).zip(cells(self.pattern()).into_iter().filter(is_letter));
        numbered_cells
            .filter(|(_, cell)| self.letter_in(cell) == Some(letter))
            .map(|(position, _)| position)
            .collect()
    }

    /// Returns the guess that reveals one position of the secret, or `None` if that position is a
    /// blank or is not a letter.
    pub(crate) fn letter_in(&self, cell: &str) -> Option<Letter> {
        self.board.rules.letter_of(cell.chars().next()?)
    }

    pub(crate) fn guesses(&self) -> &[Guess] {
        self.board.guesses
    }

    pub(crate) fn wrong(&self) -> &[&Guess] {
        &self.board.wrong
    }

    /// Returns the game's alphabet in order, with `None` instead of each letter already guessed.
    pub(crate) fn available_letters(&self) -> impl Iterator<Item = Option<Letter>> {
        let mut letters = self.alphabet.to_vec();
        letters.sort_by_cached_key(|&letter| self.board.rules.sort_key(letter));
        letters.into_iter().map(|letter| (!self.board.has_tried(letter)).then_some(letter))
    }

    /// Returns whether the secret still hides letters that are outside the game's alphabet, which
    /// can happen when a player chose the secret.
    ///
    /// This flag and the writing direction are the only facts that a view gives about the hidden
    /// letters. The player needs both for the game to be fair.
    pub(crate) fn needs_other_letters(&self) -> bool {
        self.needs_other_letters
    }

    /// Returns the first letter of `guess` that is outside the game's alphabet and has not been
    /// guessed before. The player can tell from the board that this letter cannot be a hit.
    ///
    /// Always returns `None` if the game has ended or [`View::needs_other_letters`] is true.
    pub(super) fn letter_outside_alphabet(&self, guess: &Guess) -> Option<Letter> {
        if self.needs_other_letters || self.status != Status::Playing {
            return None;
        }
        let letters = match guess {
            Guess::Letter(letter) => vec![*letter],
            Guess::Word(word) => word.letters(self.board.rules).collect(),
        };
        letters.into_iter().find(|&it| !self.alphabet.contains(&it) && !self.board.has_tried(it))
    }

    /// Returns a letter to use in an example command: E if the game's alphabet has it, and
    /// otherwise the first letter of the alphabet.
    pub(crate) fn example_letter(&self) -> Option<Letter> {
        let rank = |letter: &Letter| (letter.as_char() != 'E', self.board.rules.sort_key(*letter));
        self.alphabet.iter().copied().min_by_key(rank)
    }

    pub(crate) fn is_right_to_left(&self) -> bool {
        self.is_right_to_left
    }
}

/// The streaks that a game has extended. Both are 0 unless the game was won.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Streaks {
    /// The number of consecutive games won, up to and including this one.
    pub(crate) wins: u32,
    /// The number of consecutive days won, or 0 if this is not a daily game.
    pub(crate) days: u32,
}

/// A suggestion for the next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The letter to try, or `None` if every available letter has been guessed. If no word of the
    /// list fits the board, this is the likeliest letter given how words are spelled.
    pub letter: Option<Letter>,
    /// The number of words in the list that fit the board, whether or not they fit the clue.
    pub candidates: usize,
    /// The number of those words that the hint considered, which a theme as the clue can reduce.
    pub considered: usize,
}
