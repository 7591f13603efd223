//! Tests of the real binary, each in a scratch folder with its own save.

mod boards;
mod class_view;
mod clues;
mod contract;
mod csv_table;
mod daily;
mod dictionaries;
mod difficulty;
mod docs;
mod durability;
#[cfg(unix)]
mod editor;
mod format;
mod game;
mod harness;
mod help;
mod hint;
mod history;
mod languages;
mod limits;
mod lists;
mod locale;
mod missed_words;
mod options;
mod picture;
mod plain_spellings;
mod play;
mod progress;
mod reader;
mod resume;
mod rounds;
mod save;
mod settings;
mod sharing;
#[cfg(unix)]
mod signals;
mod streak;
#[cfg(unix)]
mod suggestions;
#[cfg(unix)]
mod terminal;
#[cfg(unix)]
mod terminals_and_pipes;
mod time_zone;
#[cfg(target_os = "linux")]
mod users;
mod vocabulary;
#[cfg(unix)]
mod whole_word;
