//! The ways to ask for something that makes no sense.

use crate::engine::{ClueTooLong, Language};

/// Displays as the cause, then the next step.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Usage {
    /// Clap's own message, which has several lines.
    #[error("{0}")]
    Arguments(String),
    #[error("`{0}` is not a command. To guess that letter, run `hangman guess {0}`.")]
    LetterAsCommand(String),
    #[error(
        "`{command}` takes only options. To choose the words, run `hangman {command} --list {list}`."
    )]
    ListWithoutFlag { command: &'static str, list: String },
    #[error("`{command}` takes only options. To take a challenge, put --code before its code.")]
    CodeWithoutFlag { command: &'static str },
    #[error("{name} is `{value}`, but {expected}. Change or unset it.")]
    BadVariable { name: &'static str, value: String, expected: String },

    #[error("the host does not speak `{asked}`. Choose one of {spoken}.")]
    UnknownLocale { asked: String, spoken: String },

    #[error("--json and --format do not go together. Choose one.")]
    JsonAndFormat,
    #[error("--json and --format need a command, as in `hangman show --json`.")]
    FieldsWithoutCommand,
    #[error("--json and --format do not go with {0}. Leave them out.")]
    FieldsWith(&'static str),
    #[error(
        "--format has an unmatched brace. Write a field as {{pattern}}, and a brace as {{{{ or }}}}."
    )]
    UnmatchedBrace,
    #[error("--format has the unknown field {{{name}}}. This command has: {}.", known.join(", "))]
    UnknownField { name: String, known: Vec<String> },
    #[error(
        "the answer is over the limit of {mib} MiB. Ask for fewer saves, words or fields at a time."
    )]
    AnswerTooLong { mib: usize },

    #[error("{0}. Shorten it.")]
    ClueTooLong(ClueTooLong),
    #[error("the list `{list}` is in {own}, not {asked}. Choose another list, or none.")]
    ListInOtherLanguage { list: String, own: Language, asked: Language },
    #[error(
        "the list `{list}` is in {own}. For that theme in {asked}, choose the list `{instead}`."
    )]
    ThemeInOtherLanguage { list: String, own: Language, asked: Language, instead: String },
    #[error("--columns is for a file, not a built-in list. Name a file, or leave it out.")]
    ColumnsWithoutFile,
    #[error("there is no built-in list in {0}. Name a file of words with --list.")]
    NoListIn(Language),
    #[error("the word and the list cannot both come from standard input. Put the list in a file.")]
    WordAndListPiped,
    #[error(
        "play reads moves from standard input, so the list cannot come from there. Put it in a file."
    )]
    MovesAndListPiped,
    #[error("standard input cannot be remembered as a list. Put the words in a file.")]
    RememberingStdin,
    #[error("the path of that list is not Unicode, so it cannot be remembered. Rename or move it.")]
    RememberingOddPath,
    #[error("{0} To forget the remembered options first, add --clear.")]
    WithRemembered(Box<Self>),
    #[error("a line of input is over the limit of {mib} MiB. Send one move a line.")]
    LineTooLong { mib: u64 },
    #[error("the clock is far off. Set it, or use --seed.")]
    ClockFarOff,
}
