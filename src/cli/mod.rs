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

use clap::{Args, CommandFactory, Parser, Subcommand, ValueHint};
use clap_complete::Shell;

use crate::engine::{Difficulty, Language, Lives};
use crate::lists::ColumnChoice;
use crate::output::reply::csv_table::Separator;
use crate::output::{Color, Style};
pub(crate) use deal::DealOptions;

const EXAMPLE: &str = "\
The word game, one command per guess. A game goes like this:

  hangman new            The secret word:     _ _ _ _ _
  hangman guess t        Yes: two T's.        _ T T _ _
  hangman guess a        Sorry, no A.         _ T T _ _
  hangman guess otter    You won!             O T T E R

Every move is saved, so you can continue from any terminal or script.";

/// The clap template for what `hangman` prints without a command. It must fit in 24 rows.
pub(crate) const FIRST_SCREEN: &str = "\
{about}. Start with `hangman new`, then
`hangman guess e`. To see a game in progress, run `hangman show`.

Commands:
{subcommands}

For options, see `hangman new -h`, and for an example, `hangman --help`.";

pub(crate) const EXIT_STATUS: &str = "\
Exit status:
  0  The command worked, even if the guess was wrong or the game was lost
  1  There is no game, the game is over, or the daily game is unfinished
  2  The command line or the input is invalid
  3  The save could not be used, or the output could not be written";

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

impl Cli {
    /// Returns the command line with the options of `new` and `play` already described. Otherwise clap
    /// adds them only when it parses that command, and the help lists them after the common options.
    pub(crate) fn with_deal_options() -> clap::Command {
        let describe = |command: clap::Command| DealOptions::augment_args(command.defer(|it| it));
        Self::command().mut_subcommands(|it| {
            if ["new", "play"].contains(&it.get_name()) { describe(it) } else { it }
        })
    }
}

// With `defer`, clap builds the options of only the subcommand that is run. Building them all
// would take a tenth of the time of `show`.
#[derive(Debug, Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Start a game
    ///
    /// This abandons any game in progress. If you had made a guess in that game, it
    /// counts as lost. The exception is a daily game that counts for your streak:
    /// once you have started it, you must finish it or give it up.
    #[command(verbatim_doc_comment, after_help = "Then guess a letter, as in `hangman guess e`.")]
    New(DealOptions),

    /// Guess a letter, or the whole word
    ///
    /// Capital letters make no difference. A wrong guess costs a life, and a guess
    /// that you already tried is free. A WORD is played only if the board shows at
    /// least one letter and the word fits it. To try any other word, use `solve`.
    #[command(verbatim_doc_comment, override_usage = "hangman guess [OPTIONS] <LETTER|WORD>")]
    Guess {
        // A missing letter must be an `invalid_guess` error, so clap cannot require it. It is
        // hidden because the help would otherwise show it as optional.
        #[arg(hide = true, allow_negative_numbers = true, value_hint = ValueHint::Other)]
        letter: Vec<OsString>,
    },

    /// Show the board
    Show,

    /// Explain the game
    Rules,

    /// Play at a prompt, without typing a command for each guess
    ///
    /// This continues the game in progress. With an option such as --list, `play`
    /// at a terminal first asks whether to continue the old game.
    ///
    /// With piped input, `play` asks nothing. Each line is a move, and `play` stops
    /// when the game ends.
    #[command(verbatim_doc_comment)]
    Play(DealOptions),

    /// Guess the whole word, even if it does not fit the board
    ///
    /// Only the letters of WORD are compared. A wrong answer costs a life, unless it
    /// has the wrong number of letters.
    #[command(verbatim_doc_comment, override_usage = "hangman solve [OPTIONS] <WORD>...")]
    Solve {
        // This is hidden for the same reason as the argument of `guess`.
        #[arg(hide = true, allow_negative_numbers = true, value_hint = ValueHint::Other)]
        word: Vec<OsString>,
    },

    /// End the game as lost and show the word
    GiveUp,

    /// Suggest a letter to try
    ///
    /// A hint costs no life, but your results show how many you used. The hint does
    /// not know the secret. It chooses among the words of the game's list that fit
    /// the board. If the secret is not in that list, it goes by how the list's
    /// words are spelled.
    #[command(verbatim_doc_comment)]
    Hint,

    /// Show your wins, losses, streaks and progress
    ///
    /// If you give a list, or have saved one, this also shows how many of its words
    /// you have won, and the words that you still need to practise.
    ///
    /// A teacher can name the pupils' saves, as in `hangman stats class/*.json`. This
    /// shows one row for each save, and the words that the most pupils have lost.
    #[command(verbatim_doc_comment)]
    Stats(StatsOptions),

    /// List your finished games
    ///
    /// With --format, each game is printed on its own line.
    History(HistoryOptions),

    /// Share your last result, with a code for the same word
    ///
    /// The result shows no letters and no clue, so it does not spoil the word. For
    /// today's word of a built-in list, it invites your friend to play --daily
    /// instead. With --word, this prints a challenge for that word, and needs no
    /// game.
    #[command(verbatim_doc_comment)]
    Share(ShareOptions),

    /// Show the built-in lists, or the words of one list
    Lists(ListsOptions),

    /// Save options for later commands, or show the saved ones
    ///
    /// You can save --list, --columns, --language, --difficulty, --lives, --locale
    /// and --style. After you set a lesson, `hangman play` needs no options. An
    /// option that you type, or its environment variable if it has one, overrides
    /// the saved value.
    ///
    /// A word file is saved by its full path, and must be an ordinary file. The saved
    /// columns apply only to that file, and are removed when you set another list.
    ///
    /// A saved difficulty is ignored with --seed, --daily, --word, --code and
    /// --missed. Saved lives override those of a saved difficulty, but not those of
    /// a difficulty that you type.
    #[command(
        verbatim_doc_comment,
        after_help = "You can also save --locale and --style.",
        after_long_help = ""
    )]
    Set(SetOptions),

    /// Print a tab completion script for a shell
    Completions {
        /// The shell
        shell: Shell,
    },

    /// Print the man page
    ///
    /// To read it, save it with `hangman man > hangman.1`, and run
    /// `man ./hangman.1`. To install it, move that file to
    /// ~/.cargo/share/man/man1, which `man` finds if ~/.cargo/bin is on the PATH.
    #[command(verbatim_doc_comment)]
    Man,
}

#[derive(Debug, Args)]
pub(crate) struct StatsOptions {
    #[command(flatten)]
    pub(crate) list: ListOptions,

    /// The saves of a class, to show instead of your own
    #[arg(value_name = "SAVE", value_hint = ValueHint::FilePath)]
    pub(crate) saves: Vec<PathBuf>,
}

// The options that choose a list. A doc comment would replace the help of `stats` and `set`.
#[derive(Debug, Default, PartialEq, Args)]
pub(crate) struct ListOptions {
    /// A built-in list or a word file
    ///
    /// Environment variable: HANGMAN_LIST
    #[arg(long)]
    pub(crate) list: Option<OsString>,

    /// The columns that have the words and the clues
    #[arg(long, value_name = "WORD[,CLUE]", value_hint = ValueHint::Other)]
    pub(crate) columns: Option<ColumnChoice>,

    /// The language of the words
    ///
    /// Environment variable: HANGMAN_LANGUAGE
    #[arg(long, value_name = "NAME")]
    pub(crate) language: Option<Language>,
}

#[derive(Debug, Args)]
pub(crate) struct HistoryOptions {
    /// Print a CSV table for a spreadsheet
    #[arg(long)]
    pub(crate) csv: bool,

    /// The separator for --csv: ',' (default), ';' or tab
    ///
    /// Excel expects ';' in countries that write decimals with a comma.
    #[arg(long, requires = "csv", value_name = "SEP", value_hint = ValueHint::Other)]
    pub(crate) separator: Option<Separator>,

    /// With --csv, the saves to read instead of your own
    #[arg(requires = "csv", value_name = "SAVE", value_hint = ValueHint::FilePath)]
    pub(crate) saves: Vec<PathBuf>,
}

#[derive(Debug, Args)]
pub(crate) struct ListsOptions {
    /// A built-in list, a word file, or - for standard input
    pub(crate) list: Option<OsString>,

    /// The language of the words
    ///
    /// Environment variable: HANGMAN_LANGUAGE
    #[arg(long, value_name = "NAME")]
    pub(crate) language: Option<Language>,

    /// The columns that have the words and the clues
    #[arg(long, requires = "list", value_name = "WORD[,CLUE]", value_hint = ValueHint::Other)]
    pub(crate) columns: Option<ColumnChoice>,
}

#[derive(Debug, Args)]
pub(crate) struct ShareOptions {
    /// Share your latest daily game instead of your last game
    #[arg(long, conflicts_with = "word")]
    pub(crate) daily: bool,

    /// The word for a challenge, or - to type it hidden
    #[arg(long, value_hint = ValueHint::Other)]
    pub(crate) word: Option<OsString>,

    /// The clue for the challenge
    #[arg(long, requires = "word", value_name = "TEXT")]
    #[arg(allow_hyphen_values = true, value_hint = ValueHint::Other)]
    pub(crate) clue: Option<String>,

    /// The lives for the challenge, 1 to 26 [default: 10]
    #[arg(long, requires = "word", value_name = "N")]
    #[arg(allow_negative_numbers = true, value_hint = ValueHint::Other)]
    pub(crate) lives: Option<Lives>,

    /// The language of the word
    #[arg(long, requires = "word", value_name = "NAME")]
    pub(crate) language: Option<Language>,

    /// Guess accented letters separately in the challenge
    #[arg(long, requires = "word")]
    pub(crate) strict_accents: bool,
}

#[derive(Debug, Args)]
pub(crate) struct SetOptions {
    #[command(flatten)]
    pub(crate) list: ListOptions,

    /// The difficulty: easy, medium or hard
    #[arg(long, value_name = "LEVEL", hide_possible_values = true)]
    pub(crate) difficulty: Option<Difficulty>,

    /// The number of lives, 1 to 26
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_hint = ValueHint::Other)]
    pub(crate) lives: Option<Lives>,

    /// Remove all saved options first
    #[arg(long)]
    pub(crate) clear: bool,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Common options")]
pub(crate) struct Common {
    /// The file that stores the game and your results
    ///
    /// The default is game.json in hangman's user data directory.
    ///
    /// Environment variable: HANGMAN_STATE
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    #[arg(hide_short_help = true)]
    pub(crate) state: Option<PathBuf>,

    /// Print one line of JSON instead of text
    ///
    /// --json and --format do not work with play, completions, man or --csv.
    #[arg(long, global = true)]
    pub(crate) json: bool,

    /// Print chosen fields, as in '{pattern} {lives_left}'
    ///
    /// The fields are the same as with --json. A list is joined with spaces,
    /// and null is printed as nothing. Write {{ or }} for a literal brace.
    #[arg(long, global = true, value_name = "TEMPLATE", verbatim_doc_comment)]
    #[arg(allow_hyphen_values = true, value_hint = ValueHint::Other)]
    #[arg(hide_short_help = true)]
    pub(crate) format: Option<String>,

    /// The language of the messages, such as de or pl
    ///
    /// This also translates built-in clues, but it never changes the words.
    /// The default is your system's language at a terminal, and otherwise
    /// English.
    ///
    /// Environment variable: HANGMAN_LOCALE
    #[arg(long, global = true, value_name = "NAME", value_hint = ValueHint::Other)]
    #[arg(verbatim_doc_comment)]
    pub(crate) locale: Option<String>,

    /// The style of the board: full (default), classic, plain or flower
    ///
    /// `plain` uses short sentences, for screen readers. `flower` draws a
    /// flower instead of a gallows.
    ///
    /// Environment variable: HANGMAN_STYLE
    #[arg(long, global = true, hide_possible_values = true, verbatim_doc_comment)]
    #[arg(hide_short_help = true)]
    pub(crate) style: Option<Style>,

    /// When to use colour: auto (default), always or never
    ///
    /// `auto` uses colour at a terminal. If TERM is dumb or unset, it does so
    /// only if CLICOLOR=1 or CI is set. CLICOLOR=0 turns colour off, and
    /// CLICOLOR_FORCE turns it on, even in a pipe. NO_COLOR overrides both.
    #[arg(long, global = true, value_name = "WHEN", hide_possible_values = true)]
    #[arg(hide_short_help = true, verbatim_doc_comment)]
    pub(crate) color: Option<Color>,
}
