//! What the reader has to say about a file: the cause, then the remedy. Nothing here quotes
//! an entry, which could be the secret.

use super::columns::ColumnsOption;

const USE_JSON: &str = "Use an array of words, or name the keys with --columns WORD,CLUE.";
const USE_PHRASE: &str = "If each line is one phrase, head the list with the line `phrase`.";

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
pub(in crate::lists) enum Refusal {
    #[error("it is not plain text. Save it as text or CSV, in UTF-8.")]
    NotText,
    #[error("it has no words. Write one word a line.")]
    Empty,
    #[error(
        "most entries cannot be played: {0}. Write one word a line, or say which column has them with --columns."
    )]
    MostSkipped(Skipped),

    #[error("it starts like JSON, but is not valid: {0}. Mend that, or write one word a line.")]
    Json(#[from] serde_json::Error),
    #[error("one of its JSON keys holds no array, or names a column and not a theme. {USE_JSON}")]
    JsonKey,
    #[error("a JSON item on line {0} is not a word with or without a clue. {USE_JSON}")]
    JsonItem(usize),
    #[error("its JSON is nested more than {0} levels deep. Use a plain array of words.")]
    JsonTooDeep(usize),

    #[error(
        "most lines hold several commas, so it could be read in several ways. {0} Use {1} for a word and its clue, or `--columns all` if every cell is a word. {USE_PHRASE}"
    )]
    SeveralCommas(NoHeader, ColumnsOption),
    #[error(
        "every line has five words or more, so it may not be a word list. {0} To play each line as a phrase, use `--columns 1`."
    )]
    Sentences(NoHeader),
    #[error(
        "its single line starts with a label. {0} Remove the label, or use `--columns 1,2` if it is a word with its clue."
    )]
    Label(NoHeader),
    #[error("the header on line {0} names two columns of words. Choose one, as with {1}.")]
    TwoWordColumns(usize, ColumnsOption),
    #[error(
        "line {0} has more columns than the header. Put any cell that holds the separator in quotes, or use {1} to ignore the rest."
    )]
    ExtraCells(usize, ColumnsOption),
    #[error("a quote on line {0} is never closed. Close or remove it.")]
    OpenQuote(usize),
    #[error("line {0} starts with a tab, like a clue with no word. Add the word, or drop the tab.")]
    ClueAlone(usize),
    #[error(
        "the separator on line {0} is not one that Anki has. Write one character, or Comma, Semicolon, Tab, Space, Pipe or Colon."
    )]
    AnkiSeparator(usize),

    #[error("it has no column {number}, only {width}. Give --columns numbers up to that.")]
    NoSuchColumn { number: usize, width: usize },
    #[error(
        "no row has a column named `{0}` with the others asked for. Check the spelling, or give --columns numbers from 1."
    )]
    NoSuchName(String),
    #[error(
        "no JSON object has the key `{0}` with the others asked for. Check the spelling of --columns."
    )]
    NoSuchKey(String),
}

/// A doubt about a file that is used all the same.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::lists) enum Warning {
    #[error(
        "it is not Unicode, and was read as Windows-1252. If any letters are wrong, name its --language, or save it as UTF-8."
    )]
    NotUnicode,
    #[error(
        "it has a dotless or a dotted I, both played as I. If it is Turkish, add `--language turkish`."
    )]
    LooksTurkish,
    #[error("{0}.")]
    Skipped(Skipped),
    #[error(
        "line {0} starts with `#`, so it and any like it were left out as comments. If it is an entry, put its first cell in quotes."
    )]
    TakenAsComment(usize),

    #[error("line {0} was left out as a title. If it is an entry, move it further down.")]
    TakenAsTitle(usize),
    #[error("line {0} was read as a phrase. If it is a title, start it with `#`.")]
    TakenAsPhrase(usize),
    #[error(
        "line {line} was left out, like all above the header on line {header}. If there are entries, use {columns} or move them down; if titles, start each with `#`."
    )]
    AboveHeader { line: usize, header: usize, columns: ColumnsOption },

    #[error(
        "its single line was split into words. {0} To be sure, use `--columns all`, or `--columns 1` if it is one phrase."
    )]
    SplitAtSpaces(NoHeader),
    #[error(
        "its lines look like columns, but were read whole. For a word and its clue, use {0}. {USE_PHRASE}"
    )]
    TakenAsPhrases(ColumnsOption),
    #[error(
        "each line was read as a word, then its clue. {0} To be sure, use {1}, or the names of its columns. {USE_PHRASE}"
    )]
    TakenAsPairs(NoHeader, ColumnsOption),
    #[error("the number beside each word was dropped. {0} To be sure, use {1}. {USE_PHRASE}")]
    NumbersDropped(NoHeader, ColumnsOption),
    #[error(
        "line {line} has extra columns, which were left out. {start} To be sure, use {columns}, or the names of its columns."
    )]
    ColumnsIgnored { line: usize, start: NoHeader, columns: ColumnsOption },
}

/// The first line of a file that has no header. The user may think that it is one.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("No header of columns was found, so line {0} is played.")]
pub(in crate::lists) struct NoHeader(pub(super) usize);

/// The entries that cannot be played, and the first of them.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("skipped {count} {} on line {line}, as {reason}", if *count == 1 { "entry," } else { "entries, the first" })]
pub(in crate::lists) struct Skipped {
    pub(super) count: usize,
    pub(super) line: usize,
    pub(super) reason: String,
}
