//! From bytes to text whose lines end in `\n`.

use std::borrow::Cow;

use encoding_rs::Encoding;

use super::{Entries, Refusal, code_page};
use crate::engine::Language;

/// Besides CR: the line and page breaks of word processors.
const BREAKS: [char; 6] = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];

pub(super) fn text<'a>(
    bytes: &'a [u8],
    language: Option<Language>,
    entries: &mut Entries,
) -> Result<Cow<'a, str>, Refusal> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, bom)) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[bom..])
            .ok_or(Refusal::UnknownEncoding)?,
        None if bytes.contains(&0) => return Err(Refusal::NotText),
        None => str::from_utf8(bytes)
            .map(Cow::Borrowed)
            .or_else(|_| code_page::text(bytes, language, entries))?,
    };
    // One quick pass clears most files of NUL and of every break but `\n`.
    let suspect =
        text.bytes().fold(false, |seen, byte| seen | matches!(byte, 0 | 0x0B..=0x0D | 0xC2 | 0xE2));
    match suspect {
        false => Ok(text),
        true if text.contains('\0') => Err(Refusal::NotText),
        true => Ok(text.replace("\r\n", "\n").replace(BREAKS, "\n").into()),
    }
}
