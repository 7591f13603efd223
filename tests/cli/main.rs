//! Tests of the real binary, each in a scratch folder with its own save.

mod boards;
mod class_view;
mod classroom;
mod clues;
mod contract;
mod daily;
mod dictionaries;
mod docs;
mod durability;
#[cfg(unix)]
mod editor;
#[cfg(unix)]
mod fair_play;
mod format;
mod game;
mod harness;
mod help;
mod hint;
mod languages;
mod limits;
mod lists;
mod locale;
#[cfg(unix)]
mod one_game;
mod options;
mod picture;
mod plain_spellings;
mod play;
mod progress;
mod reader;
#[cfg(unix)]
mod results;
mod rounds;
mod save;
mod settings;
mod sharing;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod suggestions;
#[cfg(unix)]
mod terminal;
#[cfg(target_os = "linux")]
mod users;
mod vocabulary;
#[cfg(unix)]
mod whole_word;
