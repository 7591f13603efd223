//! Parsing the command line, with directions for the mistakes that newcomers make.

use std::env;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser};

use super::code;
use crate::cli::{Cli, FIRST_SCREEN};
use crate::engine::Letter;
use crate::error::Usage;

pub(super) enum Parsed {
    Command(Box<Cli>),
    /// The help or the version, which is all that was asked for.
    Text(String),
}

pub(super) fn parse() -> Result<Parsed, Usage> {
    match Cli::try_parse() {
        Ok(cli) => Ok(Parsed::Command(cli.into())),
        Err(_) if env::args_os().skip(1).eq(["-h"]) => Ok(Parsed::Text(first_screen())),
        Err(help) if !help.use_stderr() => Ok(Parsed::Text(help.to_string())),
        Err(error) => {
            let directions = letter_as_command(&error).or_else(|| value_without_flag(&error));
            Err(directions.unwrap_or_else(|| in_claps_words(error)))
        }
    }
}

pub(super) fn first_screen() -> String {
    Cli::command().help_template(FIRST_SCREEN).render_help().to_string()
}

/// Whether errors are wanted as JSON, judged before the arguments are understood.
pub(super) fn mention_json() -> bool {
    env::args_os().take_while(|arg| arg != "--").any(|arg| arg == "--json")
}

/// `hangman e`
fn letter_as_command(error: &clap::Error) -> Option<Usage> {
    let typed = quoted(error, ContextKind::InvalidSubcommand)?;
    typed.parse::<Letter>().ok()?;
    Some(Usage::LetterAsCommand(typed))
}

/// `hangman new animals`, or the same with a challenge code
fn value_without_flag(error: &clap::Error) -> Option<Usage> {
    let value = quoted(error, ContextKind::InvalidArg)?;
    if error.kind() != ErrorKind::UnknownArgument || value.is_empty() || value.starts_with('-') {
        return None;
    }
    let usage = quoted(error, ContextKind::Usage)?;
    let command = ["new", "play"].into_iter().find(|name| usage.contains(&format!(" {name} ")))?;
    if code::looks_like_one(&value) {
        Some(Usage::CodeWithoutFlag { command })
    } else {
        Some(Usage::ListWithoutFlag { command, list: value })
    }
}

fn quoted(error: &clap::Error, kind: ContextKind) -> Option<String> {
    error.get(kind).map(ContextValue::to_string)
}

/// The message has line breaks of its own, so those in what it quotes are escaped here.
fn in_claps_words(mut error: clap::Error) -> Usage {
    let on_one_line = |text: &dyn ToString| text.to_string().replace('\n', "\\u000a");
    let mut escaped = Vec::new();
    for (kind, value) in error.context() {
        match value {
            ContextValue::String(text) => {
                escaped.push((kind, ContextValue::String(on_one_line(text))));
            }
            ContextValue::StyledStrs(tips) => {
                let tips = tips.iter().map(|tip| on_one_line(tip).into());
                escaped.push((kind, ContextValue::StyledStrs(tips.collect())));
            }
            _ => {}
        }
    }
    for (kind, value) in escaped {
        error.insert(kind, value);
    }
    let message = error.to_string();
    Usage::Arguments(message.trim_start_matches("error: ").trim_end().to_owned())
}
