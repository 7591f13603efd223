//! Hangman as a command-line tool, one command per guess.
//!
//! [`engine`] holds the rules; [`run`] is the whole program.

mod cli;
mod commands;
pub mod engine;
mod error;
mod output;
mod store;
mod words;

pub use commands::run;
