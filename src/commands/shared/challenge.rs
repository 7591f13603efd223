//! Challenge codes, which let a friend play the same word.
//!
//! Every later release must accept the codes that this one makes. `docs/internals/formats.md` describes
//! the layout.

use data_encoding::BASE32_NOPAD;

use crate::engine::{Clue, FinishedGame, Language, LetterRules, Lives, Word};
use crate::error::{Error, Result};

const VERSION: u8 = 1;

/// Everything that is needed to deal the same game again.
#[derive(Debug, PartialEq)]
pub(in crate::commands) struct Challenge {
    pub(in crate::commands) word: Word,
    pub(in crate::commands) clue: Option<Clue>,
    pub(in crate::commands) lives: Lives,
    pub(in crate::commands) rules: LetterRules,
}

impl From<&FinishedGame> for Challenge {
    fn from(FinishedGame { word, clue, lives, rules, .. }: &FinishedGame) -> Self {
        Self { word: word.clone(), clue: clue.clone(), lives: *lives, rules: *rules }
    }
}

impl Challenge {
    pub(in crate::commands) fn code(&self) -> String {
        let language = self.rules.language.map_or("", Language::code);
        let clue = self.clue.as_ref().map_or("", Clue::as_str);
        let mut bytes = vec![VERSION, self.lives.get(), self.rules.strict_accents.into()];
        bytes.extend(format!("{language}\t{}\t{clue}\n", self.word).bytes());
        bytes.extend(crc32fast::hash(&bytes).to_be_bytes());
        BASE32_NOPAD.encode(&bytes)
    }

    /// Parses a code. The CRC-32 detects any single mistyped character, and the line break at the
    /// end of the body detects a code that was cut short.
    pub(in crate::commands) fn from_code(code: &str) -> Result<Self> {
        let code = code.trim().to_ascii_uppercase();
        let bytes = BASE32_NOPAD.decode(code.as_bytes()).map_err(|_| Error::BadCode)?;
        let (body, checksum) = bytes.split_last_chunk().ok_or(Error::BadCode)?;
        if crc32fast::hash(body).to_be_bytes() != *checksum {
            return Err(Error::BadCode);
        }
        match body {
            [VERSION, rest @ ..] => Self::decode(rest).ok_or(Error::BadCode),
            [version, ..] if *version > VERSION => Err(Error::NewerCode),
            _ => Err(Error::BadCode),
        }
    }

    fn decode(body: &[u8]) -> Option<Self> {
        let [lives, strict @ (0 | 1), text @ .., b'\n'] = body else { return None };
        let (language, text) = str::from_utf8(text).ok()?.split_once('\t')?;
        let (word, clue) = text.split_once('\t')?;
        let language = if language.is_empty() { None } else { Some(language.parse().ok()?) };
        let rules = LetterRules::new(language, *strict == 1);
        Some(Self {
            word: rules.word(word).ok()?,
            clue: Clue::new(clue).ok()?,
            lives: Lives::try_from(*lives).ok()?,
            rules,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Challenge;

    #[test]
    fn a_truncated_code_or_one_with_a_changed_character_is_refused() {
        for word in ["a", "ox", "cat", "newt", "otter"] {
            let (word, clue) = (word.parse().unwrap(), None);
            let (lives, rules) = Default::default();
            let challenge = Challenge { word, clue, lives, rules };
            let code = challenge.code();
            assert_eq!(Challenge::from_code(&code).unwrap(), challenge);
            for at in 0..code.len() {
                let (start, end) = (&code[..at], &code[at + 1..]);
                let changes = ('0'..='z').map(|c| format!("{start}{c}{end}"));
                for bad in changes.chain([start.into(), end.into(), [start, end].concat()]) {
                    assert!(
                        bad.eq_ignore_ascii_case(&code) || Challenge::from_code(&bad).is_err(),
                        "{bad}"
                    );
                }
            }
        }
    }
}
