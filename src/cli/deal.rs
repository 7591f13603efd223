//! The options of `new` and `play`.

use std::ffi::OsString;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, ValueHint};

use crate::engine::{Difficulty, Language, Lives};
use crate::lists::ColumnChoice;

const FROM: &str = "The words to deal from";
const WORD: &str = "Instead of a random word";
const GAME: &str = "The game";
const SAVE: &str = "The save";

#[derive(Debug, Default, PartialEq, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct DealOptions {
    /// A built-in list or a file [default: all]
    ///
    /// A value with a dot or a slash is a file. `new` also takes -, for
    /// standard input; `play` reads its moves from there.
    /// `hangman lists` names the built-in lists. A file has a word a line,
    /// or a header and then a word and its clue on each line:
    ///
    ///   word,clue
    ///   otter,swims in rivers
    ///
    /// Variable: HANGMAN_LIST
    #[arg(long, help_heading = FROM, verbatim_doc_comment)]
    pub(crate) list: Option<OsString>,

    /// The file's columns of words and clues
    ///
    /// By number (2,1), by the names in its header or its JSON keys
    /// (espanol,ingles), or `all` if every cell is a word.
    #[arg(long, help_heading = FROM, value_name = "WORD[,CLUE]", verbatim_doc_comment)]
    #[arg(value_hint = ValueHint::Other)]
    #[arg(hide_short_help = true)]
    pub(crate) columns: Option<ColumnChoice>,

    /// Play in a language, such as Deutsch or sv
    ///
    /// `hangman lists` names those that have words; others need --list.
    ///
    /// Variable: HANGMAN_LANGUAGE
    #[arg(long, help_heading = FROM, value_name = "NAME")]
    pub(crate) language: Option<Language>,

    /// Deal an easy, medium or hard word
    ///
    /// Each is a third of the list. Medium has 8 lives; hard 6 and no clue.
    #[arg(long, help_heading = FROM, value_name = "LEVEL", hide_possible_values = true)]
    #[arg(conflicts_with_all = ["seed", "daily", "word"])]
    #[arg(hide_short_help = true)]
    pub(crate) difficulty: Option<Difficulty>,

    /// Deal a word of at least N letters
    #[arg(long, help_heading = FROM, value_name = "N", allow_negative_numbers = true, value_hint = ValueHint::Other)]
    #[arg(hide_short_help = true)]
    pub(crate) min_length: Option<usize>,

    /// Deal a word of at most N letters
    #[arg(long, help_heading = FROM, value_name = "N", allow_negative_numbers = true, value_hint = ValueHint::Other)]
    #[arg(hide_short_help = true)]
    pub(crate) max_length: Option<usize>,

    /// Deal today's word, once a day
    ///
    /// It is the word of --seed YYYY-MM-DD for the local date. Run again, it
    /// shows today's game. It waits for any other game that has a guess.
    #[arg(long, help_heading = WORD, conflicts_with_all = ["seed", "word"], verbatim_doc_comment)]
    pub(crate) daily: bool,

    /// Practise a word of the list that you missed
    ///
    /// A word waits until you win it, and the oldest miss comes first.
    /// `play` goes on until none is left.
    #[arg(long, help_heading = WORD, verbatim_doc_comment)]
    #[arg(conflicts_with_all = ["seed", "daily", "word", "code", "difficulty"])]
    #[arg(hide_short_help = true)]
    pub(crate) missed: bool,

    /// Deal the same word for the same text and list
    #[arg(long, help_heading = WORD, value_name = "TEXT", allow_hyphen_values = true, value_hint = ValueHint::Other)]
    #[arg(hide_short_help = true)]
    pub(crate) seed: Option<String>,

    /// Choose the secret; - asks for it unseen
    ///
    /// With -, the secret is the first line of standard input.
    #[arg(long, help_heading = WORD, conflicts_with_all = ["evil", "seed"], value_hint = ValueHint::Other)]
    pub(crate) word: Option<OsString>,

    /// Take a challenge from `hangman share`
    ///
    /// The code holds the word, its clue, the lives and the language.
    #[arg(long, help_heading = WORD, value_hint = ValueHint::Other, conflicts_with_all = [
        "language", "min_length", "max_length", "difficulty", "daily", "seed", "word",
        "lives", "clue", "no_clue", "strict_accents", "evil",
    ])]
    #[arg(hide_short_help = true)]
    pub(crate) code: Option<OsString>,

    /// Wrong guesses that lose, 1 to 26 [default: 10]
    ///
    /// Variable: HANGMAN_LIVES
    #[arg(long, help_heading = GAME, value_name = "N", allow_negative_numbers = true, value_hint = ValueHint::Other)]
    pub(crate) lives: Option<Lives>,

    /// Show this text on the board
    #[arg(long, help_heading = GAME, value_name = "TEXT", allow_hyphen_values = true, value_hint = ValueHint::Other)]
    #[arg(hide_short_help = true)]
    pub(crate) clue: Option<String>,

    /// Leave out the list's clue
    #[arg(long, help_heading = GAME, conflicts_with = "clue")]
    #[arg(hide_short_help = true)]
    pub(crate) no_clue: bool,

    /// Make each accented letter a letter of its own
    #[arg(long, help_heading = GAME)]
    #[arg(hide_short_help = true)]
    pub(crate) strict_accents: bool,

    /// Face a host who dodges, but never lies
    ///
    /// At each guess the host may swap the secret for another listed word
    /// that fits the board.
    #[arg(long, help_heading = GAME, verbatim_doc_comment)]
    #[arg(hide_short_help = true)]
    pub(crate) evil: bool,

    /// If a game is running, show it and deal nothing
    #[arg(long, help_heading = SAVE)]
    #[arg(hide_short_help = true)]
    pub(crate) resume: bool,

    /// Move a damaged save aside, then start
    #[arg(long, help_heading = SAVE)]
    #[arg(hide_short_help = true)]
    pub(crate) force: bool,
}

impl ValueEnum for Difficulty {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Easy, Self::Medium, Self::Hard]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }))
    }
}
