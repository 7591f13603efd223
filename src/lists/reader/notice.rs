//! The reader's errors and warnings. They never quote an entry, because it could be the secret.

/// The reason why a file cannot be used. Each message states the cause, then the next step.
#[derive(Debug, thiserror::Error)]
pub(in crate::lists) enum Refusal {
    #[error("it is not plain text. Save it as text or CSV, in UTF-8.")]
    NotText,
    #[error("it has no words. Write one word a line.")]
    Empty,
    #[error("it starts like JSON, but is not valid: {0}. Mend that, or write one word a line.")]
    Json(#[from] serde_json::Error),
    #[error("its JSON is nested more than {0} levels deep. Use a plain array of words.")]
    JsonTooDeep(usize),
    #[error("a quote on line {0} is never closed. Close or remove it.")]
    OpenQuote(usize),
    #[error("line {0} starts with a tab, like a clue with no word. Add the word, or drop the tab.")]
    ClueWithoutWord(usize),
    #[error(
        "the separator on line {0} is not one that Anki has. Write one character, or Comma, Semicolon, Tab, Space, Pipe or Colon."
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
        "it is not Unicode, and was read as {0}, the code page of the words' --language or the default. If any letters are wrong, save it as UTF-8."
    )]
    NotUnicode(String),
    #[error(
        "it has a dotless or a dotted I, both played as I. If it is Turkish, add `--language turkish`."
    )]
    LooksTurkish,
    #[error("{0}.")]
    Skipped(Skipped),
    #[error(
        "line {0} starts with `#`, so it and any like it were left out as comments. If it is an entry, put its first cell in quotes."
    )]
    ReadAsComment(usize),
    #[error("line {0} was left out as a title. If it is an entry, move it further down.")]
    ReadAsTitle(usize),
    #[error("line {0} was read as a phrase. If it is a title, start it with `#`.")]
    ReadAsPhrase(usize),
    #[error("{0}.")]
    Ambiguity(#[from] Ambiguity),
}

/// The reason why it is unclear where a file's words and clues are.
///
/// These messages have no next step of their own, because it could only repeat the reader's
/// guess. The caller appends the advice, which shows the cells to the user.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub(in crate::lists) enum Ambiguity {
    #[error("most entries cannot be played: {0}")]
    MostSkipped(Skipped),
    #[error("most of its words hold `{0}`, so they may be rows that were not split")]
    SeparatorInWords(char),

    #[error("it has no known header, and most lines hold several commas")]
    SeveralCommas,
    #[error("every line has five words or more, so it may not be a word list")]
    Sentences,
    #[error("its single line starts with a label, or with a word and its clue")]
    Label,
    #[error("its single line was split into words at the spaces")]
    SplitAtSpaces,
    #[error("its lines look like columns, but were read whole")]
    ReadAsPhrases,
    #[error("it has no known header, so line {0} is played like the rest, as a word and its clue")]
    ReadAsPairs(usize),
    #[error(
        "it has no known header, so line {0} is played, and the number beside each word was dropped"
    )]
    NumbersDropped(usize),
    #[error(
        "it has no known header, so line {first} is played, and the extra columns of line {wide} were left out"
    )]
    ColumnsIgnored { first: usize, wide: usize },

    #[error("line {line} was left out, like all above the header on line {header}")]
    AboveHeader { line: usize, header: usize },
    #[error("the header on line {0} names two columns of words")]
    TwoWordColumns(usize),
    #[error("line {0} has more columns than the header, as if a cell lacked its quotes")]
    ExtraCells(usize),
    #[error("it has no column {number}, only {width}")]
    NoSuchColumn { number: usize, width: usize },
    #[error("no row has a column named `{0}` with the others asked for")]
    NoSuchName(String),

    #[error("one of its JSON keys holds no array, or names a column and not a theme")]
    JsonKey,
    #[error("a JSON item on line {0} is not a word with or without a clue")]
    JsonItem(usize),
    #[error("no JSON object has the key `{0}` with the others asked for")]
    NoSuchKey(String),
}

/// The number of entries that cannot be played, with the line and the reason for the first one.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("skipped {count} {} on line {line}, as {reason}", if *count == 1 { "entry," } else { "entries, the first" })]
pub(in crate::lists) struct Skipped {
    pub(super) count: usize,
    pub(super) line: usize,
    pub(super) reason: String,
}
