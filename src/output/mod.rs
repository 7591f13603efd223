//! Everything that the user sees: boards, messages, JSON and templates.
//!
//! A command builds a [`Reply`], which holds both the text for people and the
//! fields for scripts, and the [`Console`] prints whichever was asked for.
//! No sentence that a player meets is here: the [`Host`] has them all.

mod board;
mod console;
mod error;
mod event;
mod host;
mod limit;
mod look;
pub(crate) mod prompt;
pub(crate) mod reply;
mod template;
mod text;
mod verb;

pub(crate) use console::{Console, Mode};
pub(crate) use host::{Host, Locale};
pub(crate) use look::{Color, Look, Style};
pub(crate) use reply::Reply;
pub(crate) use verb::Verb;
