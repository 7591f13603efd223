//! Hangman as a command-line tool, one command per guess.
//!
//! The [`engine`] module contains the rules of the game, and [`run`] runs the whole program.

mod cli;
mod commands;
pub mod engine;
mod error;
mod home;
mod lists;
mod output;
mod shell_command;
mod store;

pub use commands::run;
