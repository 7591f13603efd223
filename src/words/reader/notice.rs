//! What the reader has to say about a file: the cause, then the remedy. Numbers are line
//! numbers. Nothing here quotes an entry, which could be the secret.

use super::rows::Row;
use crate::engine::{Language, Word};

const USE_JSON: &str = r#"Use an array of words or of {"word": …, "clue": …}, or one word a line."#;

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
pub(in crate::words) enum Refusal {
    #[error("it is not plain text. Save it as text or CSV, in UTF-8.")]
    NotText,
    #[error(
        "it is not in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8, or name its --language."
    )]
    UnknownEncoding,
    #[error("it seems partly UTF-8 and partly not. Save it all as UTF-8, or name its --language.")]
    MixedEncodings,
    #[error("it starts like JSON, but is not valid: {0}. {USE_JSON}")]
    Json(#[from] serde_json::Error),
    #[error("one of its JSON keys holds no array, or names a column and not a theme. {USE_JSON}")]
    JsonKey,
    #[error("a JSON item on line {0} is not a word with or without a clue. {USE_JSON}")]
    JsonItem(usize),
    #[error("{0}, so it could be read in several ways. Write one word a line, or {1}.")]
    Ambiguous(&'static str, Choice),
    #[error("the header on line {0} names two columns of words. Rename one.")]
    TwoWordColumns(usize),
    #[error("line {0} has more columns than the header. Name them all, or quote its cells.")]
    ExtraCells(usize),
    #[error("a quote on line {0} is never closed. Close or remove it.")]
    OpenQuote(usize),
    #[error("line {0} starts with a tab, like a clue with no word. Add the word, or drop the tab.")]
    ClueAlone(usize),
    #[error("most entries cannot be played: {0}. Write one word a line, or match the header.")]
    MostSkipped(Skipped),
    #[error("it has no words. Write one word a line.")]
    Empty,
}

/// A doubt about a file that is used all the same.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(in crate::words) enum Warning {
    #[error("{0}.")]
    Skipped(Skipped),
    #[error("its single line was split into words. If it is one phrase, use --word, or {0}.")]
    SplitAtSpaces(Choice),
    #[error("line {0} was left out as a title. If it is an entry, move it further down.")]
    TakenAsTitle(usize),
    #[error("line {0} was read as a phrase. If it is a title, start it with `#`.")]
    TakenAsPhrase(usize),
    #[error("its lines look like columns, but were read whole. Make the header {}.", .0.headers)]
    TakenAsPhrases(Choice),
    #[error("each line was read as a word, then its clue. To be sure, {0}.")]
    TakenAsPairs(Choice),
    #[error("the number beside each word was dropped. To keep it, {0}.")]
    NumbersDropped(Choice),
    #[error("line {0} has extra columns, left out. To confirm, add a first line `#separator:tab`.")]
    ColumnsIgnored(usize),
    #[error(
        "it was read as Windows-1252, but may be in another code page. Name its language, as in `--language {0}`, or save it as UTF-8."
    )]
    OtherCodePage(Language),
    #[error(
        "it has a dotless or a dotted I, both played as I. If it is Turkish, add `--language turkish`."
    )]
    LooksTurkish,
}

/// The headers that would settle how the rows from `line` on are read.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("add {} {headers}", if *line == 1 { "a first line".into() } else { format!("above line {line} a line") })]
pub(in crate::words) struct Choice {
    line: usize,
    headers: String,
}

impl Choice {
    /// `phrase` is offered beside `columns` only if the `first` row could be played as one.
    pub(super) fn new(first: Row<'_>, columns: Option<&str>) -> Self {
        let playable = first.entry().parse::<Word>().is_ok();
        let headers = match columns {
            Some(header) if playable => format!("`{header}` for columns, or `phrase` for phrases"),
            columns => format!("`{}`", columns.unwrap_or("phrase")),
        };
        Self { line: first.line, headers }
    }
}

/// The entries that cannot be played, and the first of them.
#[derive(Debug, PartialEq, thiserror::Error)]
#[error("skipped {count} {} on line {line}, as {reason}", if *count == 1 { "entry," } else { "entries, the first" })]
pub(in crate::words) struct Skipped {
    pub(super) count: usize,
    pub(super) line: usize,
    pub(super) reason: String,
}
