//! What the commands print: boards, messages, JSON and `--format` templates.
//!
//! A command builds a [`Reply`], which contains both the human-readable text and the fields for
//! scripts. The [`Console`] then prints the form that the user asked for.
//!
//! The sentences of the game are not written in Rust. They come from the [`Host`], the voice that
//! answers the player, which looks them up in the message file for its language.

mod board;
mod console;
mod error;
mod host;
mod limit;
mod look;
pub(crate) mod prompt;
pub(crate) mod reply;
mod summary;
mod template;
mod terminals;
mod text;
mod verb;

pub(crate) use console::{Console, Mode};
pub(crate) use host::{Host, Locale};
pub(crate) use look::{Color, Look, Style};
pub(crate) use reply::Reply;
pub(crate) use summary::summary;
pub(crate) use terminals::Terminals;
pub(crate) use verb::Verb;
