//! Everything that the user sees: boards, messages, JSON and templates.
//!
//! A command builds a [`Reply`], which holds both the text for people and the
//! fields for scripts, and the [`Console`] prints whichever was asked for.

mod board;
mod console;
mod gallows;
pub(crate) mod history;
mod limit;
mod lists;
mod look;
mod message;
mod plain;
pub(crate) mod prompt;
pub(crate) mod reply;
mod rules;
mod sheet;
mod stats;
mod template;
mod text;

pub(crate) use console::{Console, Mode};
pub(crate) use look::{Color, Look, Style, is_screen};
pub(crate) use reply::Reply;
pub(crate) use sheet::Sheet;
