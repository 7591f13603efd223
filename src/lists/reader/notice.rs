//! The reader's errors and warnings. They never quote an entry, because it could be the secret.

use std::mem::discriminant;

use crate::engine::{ClueTooLong, Language, WordError};

/// The reason why a file cannot be used. Each message states the cause, then the next step.
#[derive(Debug, thiserror::Error)]
pub(in crate::lists) enum Refusal {
    #[error(
        "line {0} is not plain text in UTF-8. Save the file as UTF-8 (\"CSV UTF-8\" in Excel)."
    )]
    NotUtf8(usize),
    #[error("it is a rich text (RTF) document. Save it as plain text.")]
    RichText,
    #[error("it has no words. Write one word per line.")]
    Empty,
    #[error("it looks like JSON but is not valid: {0}. Fix the JSON, or write one word per line.")]
    Json(#[from] serde_json::Error),
    #[error("its JSON is nested more than {0} levels deep. Use a plain array of words.")]
    JsonTooDeep(usize),
    #[error("a quote on line {0} is never closed. Close or remove it.")]
    OpenQuote(usize),
    #[error(
        "line {0} is not a valid Anki separator. Write a single character, or one of Comma, \
         Semicolon, Tab, Space, Pipe or Colon."
    )]
    AnkiSeparator(usize),
    #[error("{0}.")]
    Ambiguity(#[from] Ambiguity),
}

/// A possible problem in a file that is still used. Each message states the cause, then the next
/// step.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::lists) enum Warning {
    #[error(
        "it contains `ı` or `İ`, which are both played as I. If the words are Turkish, add \
         `--language turkish`."
    )]
    LooksTurkish,
    #[error("{0}. Fix or remove any such entry.")]
    Skipped(Skipped),
    #[error(
        "dropped {}, because {}. The word is still played. Shorten any such clue to keep it.",
        .0.of("clue", "clues"),
        ClueTooLong
    )]
    LongClues(Tally),
    #[error(
        "left out {}, which did not match the other entries. To play such a value, write it in the \
         same form as they are.",
        .0.of("JSON value", "JSON values")
    )]
    JsonLeftOut(Tally),
    #[error(
        "the key for the clue is missing from {}. The word is still played. Add that key to any \
         such object.",
        .0.of("object", "objects")
    )]
    NoClueKey(Tally),
    #[error(
        "line {0} starts with `#`, so it was left out as a comment, like any other such line. \
         If it is an entry, put its first cell in quotes."
    )]
    ReadAsComment(usize),
    #[error(
        "{} left out because it looks like a title. Put `#` before each line of a title, and move \
         any entry further down.",
        if first == last { format!("line {first} was") } else { format!("the text from line {first} to line {last} was") }
    )]
    ReadAsTitle { first: usize, last: usize },
    #[error(
        "line {0} was left out because it looks like a title, as does any other line with no number \
         or bullet. Put `#` before each title, and give each entry a number or a bullet."
    )]
    ReadAsHeading(usize),
    #[error(
        "line {0} was left out because it looks like a second header. If it is a header, delete it. \
         If it is an entry, change its clue, so that it is not the name of a column."
    )]
    ReadAsHeader(usize),
    #[error(
        "line {0} is played, but it may be a title. If it is a title, put `#` before it. If it is \
         an entry, move it further down."
    )]
    MayBeTitle(usize),
    #[error(
        "line {0} was left out, like any other text that is not in a table with the chosen columns. \
         Move each entry into such a table, and put `#` before each note."
    )]
    OutsideTable(usize),
    #[error(
        "line {0} is played as a word with no clue, although other lines have clues. If it is the \
         rest of the clue above it, join the two lines. If it is a title, put `#` before it. If it is \
         a word, give it a clue or add a header such as `word,clue`."
    )]
    NoClue(usize),
    #[error("{0}.")]
    Ambiguity(#[from] Ambiguity),
}

impl Warning {
    pub(super) fn is_same_kind(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Ambiguity(one), Self::Ambiguity(two)) => discriminant(one) == discriminant(two),
            _ => discriminant(self) == discriminant(other),
        }
    }
}

/// The reason why it is unclear where a file's words and clues are.
///
/// Most of these messages have no next step of their own, because it could only repeat the reader's
/// guess. The caller appends the advice, which shows the cells to the user.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::lists) enum Ambiguity {
    #[error("fewer than half of its {0} rows gave a new word, so it may need --columns")]
    FewWords(usize),
    #[error(
        "the word on line {line} has a letter from another script than the {language} alphabet, so \
         it has a typing mistake or the file needs --columns"
    )]
    OtherScript { line: usize, language: Language },
    #[error("most entries cannot be played: {0}")]
    MostSkipped(Skipped),
    #[error("most of its words contain `{0}`, so its rows may not have been split into columns")]
    SeparatorInWords(char),
    #[error("line {0} seems to have columns, but it is played as one entry")]
    Unsplit(usize),
    #[error("the words have no clues, although line {0} has more text, so it may need --columns")]
    UnreadText(usize),
    #[error("every line has five words or more, so it may not be a word list")]
    Sentences,
    #[error("it has only one line, which may be a label and a list, or a word and its clue")]
    Label,
    #[error("it has only one line, which was split into words at the spaces")]
    SplitAtSpaces,
    #[error("its only line has both commas and semicolons, and every piece is played as a word")]
    CommasAndSemicolons,
    #[error("it has no known header, so line {line} is played like the rest, and {guess}")]
    NoHeader { line: usize, guess: Guess },

    #[error(
        "line {0} has more columns than the header. If a cell contains the separator, put that cell in double quotes"
    )]
    ExtraCells(usize),
    #[error(
        "line {0} has more columns than the header, which were left out. Write `\\|` for a `|` in a cell"
    )]
    ExtraMarkdownCells(usize),
    #[error("it has no column {number}, only {width}")]
    NoSuchColumn { number: usize, width: usize },
    #[error("no row has all the requested column names: `{0}` is missing")]
    NoSuchName(String),
    #[error("the requested word and clue are the same column")]
    SameColumnTwice,

    #[error("its JSON has no array of words, and no object with a key such as `word`")]
    JsonShape,
    #[error("the array on line {0} is played as words, but its key may be the word instead")]
    KeysMayBeWords(usize),
    #[error("only one object has a key for the word, on line {0}, and its other text was left out")]
    OneRow(usize),
    #[error("no JSON object has all the requested keys: `{0}` is missing")]
    NoSuchKey(String),
}

/// How the reader chose the columns of a table that has no known header.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub(in crate::lists) enum Guess {
    #[error("each line was read as a word and its clue")]
    Pairs,
    #[error("the number next to each word was dropped")]
    NumbersDropped,
    #[error("the extra columns of line {0} were left out")]
    ColumnsIgnored(usize),
}

/// The entries that cannot be played, with the reason for the first one.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("skipped {}, because {reason}", entries.of("entry", "entries"))]
pub(in crate::lists) struct Skipped {
    pub(super) entries: Tally,
    pub(super) reason: WordError,
}

/// How often something happened, and the line on which it first did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::lists) struct Tally {
    pub(super) count: usize,
    pub(super) line: usize,
}

impl Tally {
    pub(super) fn count(tally: &mut Option<Self>, line: usize) {
        tally.get_or_insert(Self { count: 0, line }).count += 1;
    }

    fn of(self, singular: &str, plural: &str) -> String {
        match self {
            Self { count: 1, line } => format!("1 {singular}, on line {line}"),
            Self { count, line } => format!("{count} {plural}, the first on line {line}"),
        }
    }
}
