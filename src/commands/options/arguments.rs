//! Parsing the command line, with specific advice for the mistakes that newcomers make.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};

use super::suggested_command;
use crate::cli::{Cli, FIRST_SCREEN};
use crate::engine::{Letter, Word, builtin};
use crate::error::Usage;
use crate::lists::Source;
use crate::output::{Host, Verb};
use crate::shell_command::ShellCommand;

/// Words that newcomers try in order to start a game.
pub(in crate::commands) const START_WORDS: [&str; 2] = ["start", "restart"];

/// Whether `word` is one that newcomers try in order to leave a game. `stop` is not among the words
/// of [`Verb::Quit`], because at the prompt it could be a guess of the secret.
pub(in crate::commands) fn means_quit(word: &str, host: &Host) -> bool {
    word == "stop" || Verb::Quit.matches(word, host)
}

pub(in crate::commands) enum Parsed {
    Command(Box<Cli>),
    /// The help or the version. Printing this text is all that remains to be done.
    Text(String),
}

pub(in crate::commands) fn parse() -> Result<Parsed, Usage> {
    match Cli::try_parse() {
        Ok(cli) => Ok(Parsed::Command(cli.into())),
        Err(_) if env::args_os().skip(1).eq(["-h"]) => Ok(Parsed::Text(first_screen())),
        Err(help) if !help.use_stderr() => {
            let in_order = Cli::with_deal_options().try_get_matches().err();
            Ok(Parsed::Text(in_order.unwrap_or(help).to_string()))
        }
        Err(error) => {
            let advice = unknown_command(&error).or_else(|| value_without_flag(&error));
            Err(advice.unwrap_or_else(|| from_clap(error)))
        }
    }
}

/// Returns the short help that `hangman` prints when it has no command.
pub(in crate::commands) fn first_screen() -> String {
    Cli::command().help_template(FIRST_SCREEN).render_help().to_string()
}

/// Joins the arguments of `guess` or `solve` with spaces. Bytes that are not valid Unicode become
/// U+FFFD, which the engine refuses.
pub(in crate::commands) fn joined(arguments: &[OsString]) -> String {
    arguments.join(OsStr::new(" ")).to_string_lossy().into_owned()
}

/// Whether the arguments include `--json`. This works without clap, so that an error in the
/// arguments can be reported as JSON too.
pub(super) fn mention_json() -> bool {
    env::args_os().take_while(|arg| arg != "--").any(|arg| arg == "--json")
}

/// Returns the start of a suggested command. Clap has rejected the arguments, so this looks for
/// `--state` itself.
fn hangman() -> ShellCommand {
    let arguments: Vec<String> = env::args_os().map(|it| it.display().to_string()).collect();
    let state = arguments.windows(2).rev().find_map(|pair| match pair {
        [flag, value] if flag == "--state" => Some(value.as_str()),
        [_, argument] => argument.strip_prefix("--state="),
        _ => None,
    });
    suggested_command(state.map(Path::new))
}

/// Recognizes a near miss in place of the command, as in `hangman start` or `hangman e`.
fn unknown_command(error: &clap::Error) -> Option<Usage> {
    let typed = context(error, ContextKind::InvalidSubcommand)?;
    let guess = hangman().arg("guess").arg(&typed);
    let (advice, instead) = match typed.to_lowercase().as_str() {
        word if START_WORDS.contains(&word) => ("To start a game".into(), hangman().arg("new")),
        "status" | "state" | "board" => ("To see your game".into(), hangman().arg("show")),
        word if means_quit(word, &Host::default()) => {
            let advice = "Your game is already saved, so you can simply leave it. To end it and see the word";
            (advice.into(), hangman().arg("give-up"))
        }
        word if word.parse::<Letter>().is_ok() => ("To guess that letter".into(), guess),
        word if word.parse::<Word>().is_ok() => match error.get(ContextKind::SuggestedSubcommand) {
            // Clap puts the most similar command last.
            Some(ContextValue::Strings(similar)) => {
                (format!("Did you mean `{}`? If it is your guess", similar.last()?), guess)
            }
            _ => ("The commands are listed by --help. To guess that word".into(), guess),
        },
        _ => return None,
    };
    Some(Usage::NotACommand { typed, advice, instead })
}

/// Recognizes an option or a value that lacks its flag, as in `hangman new animals`.
fn value_without_flag(error: &clap::Error) -> Option<Usage> {
    let value = context(error, ContextKind::InvalidArg)?;
    if error.kind() != ErrorKind::UnknownArgument || value.is_empty() || value.starts_with('-') {
        return None;
    }
    let usage = context(error, ContextKind::Usage)?;
    let command = ["new", "play"].into_iter().find(|name| usage.contains(&format!(" {name} ")))?;
    Some(match with_option_for(&value, command) {
        Some(instead) => Usage::ValueWithoutFlag { command, instead },
        // The shortest code has 18 characters. This also recognizes one that is mistyped.
        None if value.len() >= 18 && value.bytes().all(|byte| byte.is_ascii_alphanumeric()) => {
            Usage::CodeWithoutFlag { command }
        }
        None => Usage::StrayValue { command, value },
    })
}

/// Returns `command` with the option that `value` stands for, if there is one. That is a built-in
/// list, a flag such as `daily`, a choice such as `easy`, or an existing file.
fn with_option_for(value: &str, command: &str) -> Option<ShellCommand> {
    let (start, name) = (hangman().arg(command), value.to_lowercase());
    if builtin::language(value).is_some() {
        return Some(start.option("--list", value));
    }
    for option in Cli::with_deal_options().find_subcommand(command)?.get_arguments() {
        let long = option.get_long()?;
        if !option.get_action().takes_values() {
            if long == name {
                return Some(start.arg(format!("--{long}")));
            }
        } else if option.get_possible_values().iter().any(|it| it.matches(&name, false)) {
            return Some(start.option(&format!("--{long}"), name));
        }
    }
    let file =
        if Source::new(value.as_ref()).is_user_list() { value } else { &format!("./{value}") };
    Path::new(file).is_file().then(|| start.option("--list", file))
}

fn context(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ContextValue::to_string)
}

/// Converts clap's error to ours. Clap's message is printed with its line breaks intact, so any
/// line break inside the user's own text has to be escaped here.
fn from_clap(mut error: clap::Error) -> Usage {
    let on_one_line = |text: &dyn ToString| text.to_string().replace('\n', "\\u000a");
    let context: Vec<_> = error.context().map(|(kind, value)| (kind, value.clone())).collect();
    for (kind, value) in context {
        let escaped = match value {
            ContextValue::String(text) => ContextValue::String(on_one_line(&text)),
            ContextValue::StyledStrs(tips) => {
                ContextValue::StyledStrs(tips.iter().map(|tip| on_one_line(tip).into()).collect())
            }
            other => other,
        };
        error.insert(kind, escaped);
    }
    let message = error.to_string();
    Usage::Arguments(message.trim_start_matches("error: ").trim_end().to_owned())
}
