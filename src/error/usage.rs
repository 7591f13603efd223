//! The errors with the code `usage`: mistakes in the command line or the environment, input or
//! output that is too large, and an impossible clock.

use crate::engine::{ClueTooLong, Language};
use crate::shell_command::ShellCommand;

/// A usage error. Each message names the cause and then the next step.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Usage {
    /// Clap's own message, which has several lines.
    #[error("{0}")]
    Arguments(String),
    #[error("`{typed}` is not a command. {advice}, run `{instead}`.")]
    NotACommand { typed: String, advice: String, instead: ShellCommand },
    #[error("`{command}` takes only options. Did you mean `{instead}`?")]
    ValueWithoutFlag { command: &'static str, instead: ShellCommand },
    #[error(
        "`{command}` takes only options, and `{value}` is not a list or a file. For the options, run `hangman {command} --help`."
    )]
    StrayValue { command: &'static str, value: String },
    #[error("`{command}` takes only options. To play a challenge, put --code before the code.")]
    CodeWithoutFlag { command: &'static str },
    #[error("the environment variable {name} is `{value}`, but {expected}. Change or unset it.")]
    BadVariable { name: &'static str, value: String, expected: String },

    #[error("the messages are not available in `{asked}`. Choose one of {supported}.")]
    UnknownLocale { asked: String, supported: String },

    #[error("you cannot use --json and --format together. Choose one.")]
    JsonAndFormat,
    #[error("--json and --format need a command, as in `hangman show --json`.")]
    FieldsWithoutCommand,
    #[error("you cannot use --json or --format with {0}. Remove the option.")]
    FieldsWith(&'static str),
    #[error(
        "--format has an unmatched brace. Write a field as {{pattern}}, and a brace as {{{{ or }}}}."
    )]
    UnmatchedBrace,
    #[error("--format has the unknown field {{{name}}}. The fields of this command are: {}.", known.join(", "))]
    UnknownField { name: String, known: Vec<String> },
    #[error(
        "the output would be over the limit of {mib} MiB. Ask for fewer saves, words or fields at a time."
    )]
    AnswerTooLong { mib: usize },

    #[error("{0}. Shorten it.")]
    ClueTooLong(ClueTooLong),
    #[error(
        "the list `{list}` is in {own}, not {asked}. Change the list or the language, or leave one of them out."
    )]
    ListInOtherLanguage { list: String, own: Language, asked: Language },
    #[error(
        "the list `{list}` is in {own}. For that theme in {asked}, choose the list `{instead}`."
    )]
    ThemeInOtherLanguage { list: String, own: Language, asked: Language, instead: String },
    #[error(
        "--columns is for a file, not a built-in list. Give a file with --list, or remove --columns."
    )]
    ColumnsWithoutFile,
    #[error("there is no built-in list in {0}. Give your own word file with --list.")]
    NoListIn(Language),
    #[error("the word and the list cannot both come from standard input. Put the list in a file.")]
    WordAndListPiped,
    #[error(
        "play reads moves from standard input, so the list cannot come from there. Put the list in a file."
    )]
    MovesAndListPiped,
    #[error("standard input cannot be saved as the list. Put the words in a file.")]
    SavingStdin,
    #[error(
        "the path of that list is not valid Unicode, so it cannot be saved. Rename or move it."
    )]
    SavingNonUnicodePath,
    #[error("that value of --{option} cannot be saved. Choose another one.")]
    UnsavableValue { option: &'static str },
    #[error("{0} To forget the saved options first, add --clear.")]
    ConflictWithSettings(Box<Self>),
    #[error("a line of input is over the limit of {mib} MiB. Send one move per line.")]
    LineTooLong { mib: u64 },
    #[error("the computer's clock has an impossible date. Correct it, or use --seed.")]
    ClockFarOff,
}
