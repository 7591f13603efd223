//! The options of `new` and `play`.

use std::ffi::OsString;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, ValueHint};

use crate::engine::{Difficulty, Language, Lives};
use crate::lists::ColumnChoice;

const FROM: &str = "Choosing the words";
const WORD: &str = "Instead of a random word";
const GAME: &str = "The game";
const SAVE: &str = "The save";

#[derive(Debug, Default, PartialEq, Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct DealOptions {
    /// A built-in list or a word file [default: all]
    ///
    /// `hangman lists` shows the built-in lists. A value that contains a dot
    /// or a slash is a file. Write one word per line, or start with a header
    /// to add clues:
    ///
    ///   word,clue
    ///   otter,swims in rivers
    ///
    /// With `new`, the value - reads the list from standard input.
    ///
    /// Environment variable: HANGMAN_LIST
    #[arg(long, help_heading = FROM, verbatim_doc_comment)]
    pub(crate) list: Option<OsString>,

    /// Which columns of the file have the words and the clues
    ///
    /// Give column numbers (2,1), or names from the header or the JSON keys
    /// (espanol,ingles). Give `all` if every cell is a word.
    #[arg(long, help_heading = FROM, value_name = "WORD[,CLUE]", verbatim_doc_comment)]
    #[arg(value_hint = ValueHint::Other)]
    #[arg(hide_short_help = true)]
    pub(crate) columns: Option<ColumnChoice>,

    /// The language of the words, such as german or sv
    ///
    /// This sets the alphabet. If you have not given or saved a list, it
    /// also chooses that language's built-in list. To change the language
    /// of the messages instead, use --locale.
    ///
    /// Environment variable: HANGMAN_LANGUAGE
    #[arg(long, help_heading = FROM, value_name = "NAME", verbatim_doc_comment)]
    pub(crate) language: Option<Language>,

    /// Deal an easy, medium or hard word
    ///
    /// Each level uses one third of the list. Easy has 10 lives, medium has
    /// 8, and hard has 6 and no clue. This works with any list, and is not
    /// the same as the built-in list named `hard`.
    #[arg(long, help_heading = FROM, value_name = "LEVEL", hide_possible_values = true)]
    #[arg(conflicts_with_all = ["seed", "daily", "word"], verbatim_doc_comment)]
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

    /// Play today's word
    ///
    /// Everyone with the same list gets the same word on the same date. If
    /// you have already started today's word of any list, this shows that
    /// game. If you have made a guess in another game, or that game has a
    /// friend's word, you must finish it first.
    #[arg(long, help_heading = WORD, conflicts_with_all = ["seed", "word"], verbatim_doc_comment)]
    pub(crate) daily: bool,

    /// Practise the words that you missed in this list
    ///
    /// You start with the word that you missed first. A word stays missed
    /// until you win it, and `play` continues until none is left. You cannot
    /// add --seed, --daily, --word, --code or --difficulty.
    #[arg(long, help_heading = WORD, verbatim_doc_comment)]
    #[arg(conflicts_with_all = ["seed", "daily", "word", "code", "difficulty"])]
    #[arg(hide_short_help = true)]
    pub(crate) missed: bool,

    /// Deal a repeatable word: the same TEXT and list give the same word
    #[arg(long, help_heading = WORD, value_name = "TEXT", allow_hyphen_values = true, value_hint = ValueHint::Other)]
    #[arg(hide_short_help = true)]
    pub(crate) seed: Option<String>,

    /// Choose the secret, or give - to type it hidden
    ///
    /// If standard input is not a terminal, - reads its first line.
    #[arg(long, help_heading = WORD, conflicts_with_all = ["evil", "seed"], value_hint = ValueHint::Other)]
    pub(crate) word: Option<OsString>,

    /// Play a challenge code from `hangman share`
    ///
    /// The code contains the word, its clue, the lives and the language.
    #[arg(long, help_heading = WORD, value_hint = ValueHint::Other, conflicts_with_all = [
        "language", "min_length", "max_length", "difficulty", "daily", "seed", "word",
        "lives", "clue", "no_clue", "strict_accents", "evil",
    ])]
    #[arg(hide_short_help = true)]
    pub(crate) code: Option<OsString>,

    /// The number of lives, 1 to 26 [default: 10]
    ///
    /// Each wrong guess costs one life.
    ///
    /// Environment variable: HANGMAN_LIVES
    #[arg(long, help_heading = GAME, value_name = "N", allow_negative_numbers = true, value_hint = ValueHint::Other)]
    pub(crate) lives: Option<Lives>,

    /// Show this text as the clue
    #[arg(long, help_heading = GAME, value_name = "TEXT", allow_hyphen_values = true, value_hint = ValueHint::Other)]
    #[arg(hide_short_help = true)]
    pub(crate) clue: Option<String>,

    /// Do not show the list's clue
    #[arg(long, help_heading = GAME, conflicts_with = "clue")]
    #[arg(hide_short_help = true)]
    pub(crate) no_clue: bool,

    /// Guess accented letters separately, so that e does not reveal é
    #[arg(long, help_heading = GAME)]
    #[arg(hide_short_help = true)]
    pub(crate) strict_accents: bool,

    /// Let the game change the secret to avoid your guesses
    ///
    /// The new secret is always a word of the list that agrees with every
    /// answer so far.
    #[arg(long, help_heading = GAME, verbatim_doc_comment)]
    #[arg(hide_short_help = true)]
    pub(crate) evil: bool,

    /// Start a game only if there is no unfinished one
    #[arg(long, help_heading = SAVE)]
    #[arg(hide_short_help = true)]
    pub(crate) resume: bool,

    /// If the save is damaged, rename it and start a new one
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
