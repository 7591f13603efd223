//! From bytes to text whose lines end in `\n`.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};

use super::Refusal;

/// Besides CR: the line and page breaks of word processors.
const BREAKS: [char; 6] = ['\r', '\x0B', '\x0C', '\u{85}', '\u{2028}', '\u{2029}'];

pub(super) fn text(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    let text = match Encoding::for_bom(bytes) {
        Some((encoding, bom)) => encoding
            .decode_without_bom_handling_and_without_replacement(&bytes[bom..])
            .ok_or(Refusal::UnknownEncoding)?,
        None if bytes.contains(&0) => return Err(Refusal::NotText),
        None => str::from_utf8(bytes).map(Cow::Borrowed).or_else(|_| windows_1252(bytes))?,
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

/// Any bytes decode as Windows-1252, so the look of the text must vouch for it.
fn windows_1252(bytes: &[u8]) -> Result<Cow<'_, str>, Refusal> {
    // `É’` is valid UTF-8 by chance, but not as a common letter, and seldom.
    let utf8 =
        || bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars()).filter(|c| !c.is_ascii());
    let stray = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    if utf8().count() > stray || utf8().any(|c| ('À'..='ž').contains(&c)) {
        return Err(Refusal::MixedEncodings);
    }
    // Cyrillic or Greek would come out as little but accented letters.
    let accented = bytes.iter().filter(|&&byte| byte >= 0xC0).count();
    let other_alphabet =
        accented > 2 * bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count() + 2;
    // Mac and DOS accents would come out as controls, or as Š, Œ, Ž or Ÿ after a small letter.
    let other_accents = bytes
        .windows(2)
        .any(|pair| matches!(pair, [b'a'..=b'z', 0x81 | 0x8A | 0x8C..=0x90 | 0x9D | 0x9F]));
    if other_alphabet || other_accents {
        return Err(Refusal::UnknownEncoding);
    }
    Ok(WINDOWS_1252.decode_without_bom_handling(bytes).0)
}
