//! Hangman as a command-line tool, one command per guess.
//!
//! [`engine`] holds the rules; [`run`] is the whole program.

mod cli;
mod commands;
pub mod engine;
mod error;
mod lists;
mod output;
mod store;

pub use commands::run;
