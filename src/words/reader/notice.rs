//! What the reader has to say about a file: the cause, then the remedy.

use std::fmt;

const USE_A_HEADER: &str =
    "Write one word a line, or add a first line: `word,clue` for columns, `phrase` for phrases.";

/// Why a file cannot be used. Numbers are line numbers.
#[derive(Debug, PartialEq)]
pub(in crate::words) enum Refusal {
    NotText,
    UnknownEncoding,
    MixedEncodings,
    Json(String),
    Separator(&'static str),
    Sentences,
    TwoWordColumns(usize),
    ExtraCells(usize),
    OpenQuote(usize),
    ClueAlone(usize),
    MostSkipped(Skipped),
    Empty,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotText => f.write_str("it is not plain text. Save it as text or CSV, in UTF-8."),
            Self::UnknownEncoding => {
                f.write_str("it is not in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
            }
            Self::MixedEncodings => {
                f.write_str("it is partly UTF-8 and partly not. Save it all as UTF-8.")
            }
            Self::Json(fault) => write!(
                f,
                "it starts like JSON, but {fault}. Use an array of words or of {{\"word\": …, \"clue\": …}} objects, or one word a line."
            ),
            Self::Separator(sign) => {
                write!(
                    f,
                    "most lines hold `{sign}`, so they could be columns or phrases. {USE_A_HEADER}"
                )
            }
            Self::Sentences => {
                write!(
                    f,
                    "every line has five words or more, so they could be lists or phrases. {USE_A_HEADER}"
                )
            }
            Self::TwoWordColumns(line) => {
                write!(f, "the header on line {line} names two columns of words. Rename one.")
            }
            Self::ExtraCells(line) => write!(
                f,
                "line {line} has more columns than expected. Name every column in a header such as `word,clue`, and put quotes round a cell that holds the separator."
            ),
            Self::OpenQuote(line) => {
                write!(f, "a quote on line {line} is never closed. Close or remove it.")
            }
            Self::ClueAlone(line) => {
                write!(
                    f,
                    "line {line} starts with a tab, so it could be a clue with no word. Add the word, or remove the tab."
                )
            }
            Self::MostSkipped(skipped) => {
                write!(f, "most entries cannot be played: {skipped}. {USE_A_HEADER}")
            }
            Self::Empty => f.write_str("it has no words. Write one word a line."),
        }
    }
}

/// A doubt about a file that is used all the same. Numbers are line numbers.
#[derive(Debug, PartialEq)]
pub(in crate::words) enum Warning {
    Skipped(Skipped),
    SplitAtSpaces,
    TakenAsTitle(usize),
    TakenAsPhrase(usize),
    TakenAsPhrases(&'static str),
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skipped(skipped) => write!(f, "{skipped}."),
            Self::SplitAtSpaces => f.write_str(
                "its single line was split into words. If it is one phrase, use --word, or add a first line `phrase`.",
            ),
            Self::TakenAsTitle(line) => {
                write!(f, "line {line} was left out as a title. If it is an entry, move it further down.")
            }
            Self::TakenAsPhrase(line) => {
                write!(f, "line {line} was read as a phrase. If it is a title, start it with `#`.")
            }
            Self::TakenAsPhrases(sign) => write!(
                f,
                "lines that hold `{sign}` were read as phrases. If that is right, make the header `phrase`; if not, write one word a line."
            ),
        }
    }
}

/// The entries that cannot be played, and the first of them.
#[derive(Debug, PartialEq)]
pub(in crate::words) struct Skipped {
    pub(super) count: usize,
    pub(super) line: usize,
    pub(super) reason: String,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self { count: 1, line, reason } => {
                write!(f, "skipped 1 entry, on line {line}, as {reason}")
            }
            Self { count, line, reason } => {
                write!(f, "skipped {count} entries, the first on line {line}, as {reason}")
            }
        }
    }
}
