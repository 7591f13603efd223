//! The definition of the command line.
//!
//! Clap turns the doc comments in this module into the help, the man page and the completion
//! scripts. After you change one, a test in `tests/cli/help.rs` prints the command that updates
//! the committed scripts.
//!
//! Environment variables and saved settings are applied in `commands::options`.

#![expect(clippy::doc_markdown, reason = "these comments are help text, not Markdown")]

mod deal;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use crate::engine::{Difficulty, Language, Lives};
use crate::lists::ColumnChoice;
use crate::output::reply::csv_table::Separator;
use crate::output::{Color, Style};
pub(crate) use deal::DealOptions;

const EXAMPLE: &str = "\
The word game, one command per guess. A game goes like this:

  hangman new            I think of a word:   _ _ _ _ _
  hangman guess t        Yes: two T's.        _ T T _ _
  hangman guess a        Sorry, no A.         _ T T _ _
  hangman solve otter    You won!             O T T E R

Each command saves the game, so any terminal or script can carry on.";

/// The clap template for what `hangman` prints without a command. It must fit in 24 rows.
pub(crate) const FIRST_SCREEN: &str = "\
{about}. Start with `hangman new`, then
`hangman guess e`. For a game under way, run `hangman show`.

Commands:
{subcommands}

For options, see `hangman new -h`, and for an example, `hangman --help`.";

pub(crate) const EXIT_STATUS: &str = "\
Exit status:
  0  The command did its job, a miss or a loss included
  1  There is no game, or it is over
  2  Bad usage or input
  3  The save or the output failed";

#[derive(Debug, Parser)]
#[command(
    name = "hangman",
    bin_name = "hangman",
    version,
    about = "The word game, one command per guess",
    long_about = EXAMPLE,
    after_long_help = EXIT_STATUS,
    args_override_self = true
)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    #[command(flatten)]
    pub(crate) common: Common,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Deal a word and print the board
    ///
    /// A running game is abandoned, and counts as lost if it had a guess.
    #[command(after_help = "Then guess a letter, as in `hangman guess e`.")]
    New(DealOptions),

    /// Play one letter
    #[command(override_usage = "hangman guess [OPTIONS] <LETTER>")]
    Guess {
        /// The letter, in either case
        #[arg(allow_negative_numbers = true, value_hint = ValueHint::Other)]
        letter: Vec<OsString>,
    },

    /// Print the board
    Show,

    /// Explain the game
    Rules,

    /// Play at a prompt
    ///
    /// Resumes the running game. If an option here asks for a new word, a
    /// terminal is first asked whether to go on with the old one.
    #[command(verbatim_doc_comment)]
    Play(DealOptions),

    /// Try the whole word or phrase
    ///
    /// A wrong one costs a life. One of the wrong length is refused for free.
    #[command(override_usage = "hangman solve [OPTIONS] <WORD>...")]
    Solve {
        /// The answer; only its letters are compared
        #[arg(allow_negative_numbers = true, value_hint = ValueHint::Other)]
        word: Vec<OsString>,
    },

    /// End the game as lost and show the word
    GiveUp,

    /// Name the best letter to try, for free
    Hint,

    /// Print your record
    Stats,

    /// List your last 200 games
    ///
    /// --format is applied to each game, a line each.
    History(HistoryOptions),

    /// Print your last result and a code that challenges a friend
    ///
    /// It shows no letter and no clue. With --word, it prints only a challenge,
    /// and needs no save.
    #[command(verbatim_doc_comment)]
    Share(ShareOptions),

    /// Name the built-in lists, or print the words of one list
    Lists(ListsOptions),

    /// Remember options for this save, or print them
    ///
    /// It remembers the options below, and --locale and --style. Each then acts
    /// as its variable would, but gives way to a flag or a variable. So a lesson
    /// is set once, and `hangman play` alone goes on with it.
    #[command(verbatim_doc_comment, after_help = "It remembers --locale and --style too.")]
    Set(SetOptions),

    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: Shell,
    },

    /// Print the man page
    ///
    /// To read it, save it with `hangman man > hangman.1`, and run
    /// `man ./hangman.1`. To install it, move that file to a folder of man
    /// pages, such as ~/.local/share/man/man1.
    #[command(verbatim_doc_comment)]
    Man,
}

#[derive(Debug, Args)]
pub(crate) struct HistoryOptions {
    /// Print a table for a spreadsheet
    #[arg(long)]
    pub(crate) csv: bool,

    /// With --csv: , (default), ';' or tab
    ///
    /// Excel expects ';' where the decimal sign is a comma.
    #[arg(long, requires = "csv", value_name = "SIGN", value_hint = ValueHint::Other)]
    pub(crate) separator: Option<Separator>,

    /// With --csv: the saves to list, instead of the usual one
    #[arg(requires = "csv", value_name = "SAVE", value_hint = ValueHint::FilePath)]
    pub(crate) saves: Vec<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct ListsOptions {
    /// A built-in name, a file, or - for standard input
    pub(crate) list: Option<OsString>,

    /// Spell the words as this language does
    ///
    /// Variable: HANGMAN_LANGUAGE
    #[arg(long, value_name = "NAME")]
    pub(crate) language: Option<Language>,

    /// The file's columns of words and clues
    #[arg(long, requires = "list", value_name = "WORD[,CLUE]", value_hint = ValueHint::Other)]
    pub(crate) columns: Option<ColumnChoice>,
}

#[derive(Debug, Args)]
pub(crate) struct ShareOptions {
    /// Share your newest daily game, whatever came after it
    #[arg(long, conflicts_with = "word")]
    pub(crate) daily: bool,

    /// Make a challenge of this word; - asks for it unseen
    #[arg(long, value_hint = ValueHint::Other)]
    pub(crate) word: Option<OsString>,

    /// The clue of that word
    #[arg(long, requires = "word", value_name = "TEXT")]
    #[arg(allow_hyphen_values = true, value_hint = ValueHint::Other)]
    pub(crate) clue: Option<String>,

    /// The lives for that word, 1 to 26 [default: 10]
    #[arg(long, requires = "word", value_name = "N")]
    #[arg(allow_negative_numbers = true, value_hint = ValueHint::Other)]
    pub(crate) lives: Option<Lives>,

    /// The language of that word
    #[arg(long, requires = "word", value_name = "NAME")]
    pub(crate) language: Option<Language>,

    /// Make each accented letter a letter of its own
    #[arg(long, requires = "word")]
    pub(crate) strict_accents: bool,
}

#[derive(Debug, Args)]
pub(crate) struct SetOptions {
    /// A built-in list or a file
    #[arg(long)]
    pub(crate) list: Option<OsString>,

    /// That file's columns of words and clues
    #[arg(long, value_name = "WORD[,CLUE]", value_hint = ValueHint::Other)]
    pub(crate) columns: Option<ColumnChoice>,

    /// The language of the words
    #[arg(long, value_name = "NAME")]
    pub(crate) language: Option<Language>,

    /// Easy, medium or hard
    #[arg(long, value_name = "LEVEL", hide_possible_values = true)]
    pub(crate) difficulty: Option<Difficulty>,

    /// Wrong guesses that lose, 1 to 26
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_hint = ValueHint::Other)]
    pub(crate) lives: Option<Lives>,

    /// Forget every option first
    #[arg(long)]
    pub(crate) clear: bool,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Common {
    /// The save; one file is one player
    ///
    /// By default, game.json in the hangman user data directory.
    ///
    /// Variable: HANGMAN_STATE
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(hide_short_help = true)]
    pub(crate) state: Option<PathBuf>,

    /// Print one line of JSON instead of text
    ///
    /// Like --format, it does not go with play, completions, man or --csv.
    #[arg(long, global = true)]
    pub(crate) json: bool,

    /// Print fields, as in '{pattern} {lives_left}'
    ///
    /// The fields are those of --json. Lists are joined by spaces, null is
    /// empty, and {{ and }} are braces.
    #[arg(long, global = true, value_name = "TEMPLATE", verbatim_doc_comment)]
    #[arg(allow_hyphen_values = true, value_hint = ValueHint::Other)]
    #[arg(hide_short_help = true)]
    pub(crate) format: Option<String>,

    /// The host's language, such as Deutsch or pl
    ///
    /// By default, the system's for text on a terminal, and else English.
    /// It changes messages and built-in clues, never the words.
    ///
    /// Variable: HANGMAN_LOCALE
    #[arg(long, global = true, value_name = "NAME", value_hint = ValueHint::Other)]
    #[arg(verbatim_doc_comment)]
    pub(crate) locale: Option<String>,

    /// The board: full, classic, plain or flower
    ///
    /// The default is full. Plain is short sentences, for screen readers, and
    /// flower has a picture but no gallows.
    ///
    /// Variable: HANGMAN_STYLE
    #[arg(long, global = true, hide_possible_values = true, verbatim_doc_comment)]
    #[arg(hide_short_help = true)]
    pub(crate) style: Option<Style>,

    /// Colour: auto (default), always or never
    ///
    /// Auto colours a terminal, unless NO_COLOR is set or TERM is dumb.
    #[arg(long, global = true, value_name = "WHEN", hide_possible_values = true)]
    #[arg(hide_short_help = true)]
    pub(crate) color: Option<Color>,
}
