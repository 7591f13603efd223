//! The text of the fields `recent` and `missed`, which have one word on each line.
//!
//! After the word come a tab and a language code, and in `recent` a tab and the list. Empty fields
//! at the end of a line are left out.

use std::collections::HashMap;

use super::Damage;
use super::base64::Base64Text;
use crate::engine::{
    DealtFrom, DealtWord, Deferred, Language, ListName, MAX_KEPT, MissedWords, PlayedWord, Rounds,
};

pub(super) fn decode_rounds(field: &Base64Text<'_>) -> Result<Deferred<Rounds>, Damage> {
    let parse = |text: &str| {
        Rounds(lines(text).map(|(word, list)| DealtWord { word, from: parse_list(list) }).collect())
    };
    Ok(Deferred::Saved { text: field.decode_text()?, parse })
}

pub(super) fn decode_missed(field: &Base64Text<'_>) -> Result<Deferred<MissedWords>, Damage> {
    let parse = |text: &str| MissedWords(lines(text).map(|(word, _)| word).collect());
    Ok(Deferred::Saved { text: field.decode_text()?, parse })
}

pub(super) fn encode_rounds(rounds: &Deferred<Rounds>) -> Base64Text<'static> {
    encode(rounds, |Rounds(words), text| {
        for DealtWord { word, from } in words {
            push_line(text, word, &list_field(from));
        }
    })
}

pub(super) fn encode_missed(missed: &Deferred<MissedWords>) -> Base64Text<'static> {
    encode(missed, |MissedWords(words), text| words.iter().for_each(|it| push_line(text, it, "")))
}

fn encode<T>(words: &Deferred<T>, write: fn(&T, &mut String)) -> Base64Text<'static> {
    match words {
        Deferred::Saved { text, .. } => Base64Text::encode(text.as_bytes()),
        Deferred::Parsed(words) => {
            let mut text = String::new();
            write(words, &mut text);
            Base64Text::encode(text.as_bytes())
        }
    }
}

/// Parses the last [`MAX_KEPT`] lines of `text` into a word and the field for its list.
fn lines(text: &str) -> impl Iterator<Item = (PlayedWord, &str)> {
    let languages: HashMap<&str, Language> = Language::all().map(|it| (it.code(), it)).collect();
    let newest_first: Vec<&str> = text.lines().rev().take(MAX_KEPT).collect();
    newest_first.into_iter().rev().map(move |line| {
        let mut fields = line.splitn(3, '\t');
        let spelling = fields.next().unwrap_or_default().into();
        let language = fields.next().and_then(|code| languages.get(code).copied());
        (PlayedWord { spelling, language }, fields.next().unwrap_or_default())
    })
}

fn push_line(text: &mut String, word: &PlayedWord, list: &str) {
    text.push_str(&word.spelling);
    match (word.language.map_or("", Language::code), list) {
        ("", "") => text.push('\n'),
        (code, "") => text.extend(["\t", code, "\n"]),
        (code, list) => text.extend(["\t", code, "\t", list, "\n"]),
    }
}

/// Writes a list's name on one line. No file name has a `/`, so the escapes are unambiguous.
fn list_field(from: &DealtFrom) -> String {
    match from {
        DealtFrom::Unknown => String::new(),
        DealtFrom::Pipe => "-".into(),
        DealtFrom::List(name) => name.to_argument().replace('\n', "/n").replace('\r', "/r"),
    }
}

fn parse_list(field: &str) -> DealtFrom {
    match field {
        "" => DealtFrom::Unknown,
        "-" => DealtFrom::Pipe,
        // The `./` of `./names` is removed first, because its `/n` is not an escape.
        _ => DealtFrom::List(match ListName::from_argument(field) {
            ListName::File(name) if name.contains('/') => {
                ListName::File(name.replace("/n", "\n").replace("/r", "\r"))
            }
            name => name,
        }),
    }
}
